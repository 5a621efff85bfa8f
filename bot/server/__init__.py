"""The running bot: listeners store requests, and workers answer them."""
