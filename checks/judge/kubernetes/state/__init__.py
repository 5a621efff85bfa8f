"""What the objects add up to, for the judges to share."""
