"""Text as terms, and their weights in each rule, for matching by similarity."""
