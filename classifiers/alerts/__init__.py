"""Alerts of monitoring tools: where they are in a text, and what they mean."""
