"""What arrives from Slack: events, messages, files and threads."""
