"""What to say back."""
