"""What the config of one tool means, as both its reader and its judges need to know."""
