"""What holds a node that is to go."""
