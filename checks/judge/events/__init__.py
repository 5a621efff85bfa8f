"""What AWS reports, and what changed lately."""
