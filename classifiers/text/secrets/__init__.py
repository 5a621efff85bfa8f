"""Finds secrets in a text: by their format, by their name, and by looking random."""
