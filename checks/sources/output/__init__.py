"""Finds and parses what a command printed. What the data means is for a source to say."""
