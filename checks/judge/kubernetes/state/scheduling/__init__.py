"""Which pods wait, and what the nodes and NodePools can offer them."""
