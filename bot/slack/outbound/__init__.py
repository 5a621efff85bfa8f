"""What leaves for Slack: markup, messages and their delivery."""
