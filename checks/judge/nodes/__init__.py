"""What a pool launches, and who its nodes are."""
