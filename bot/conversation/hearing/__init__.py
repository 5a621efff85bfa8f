"""What a message or a click does to a thread."""
