"""The formats of alerts, and the alerts that are well known."""
