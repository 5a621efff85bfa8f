"""What `--query` did to a reply: read from the command or guessed, and then undone."""
