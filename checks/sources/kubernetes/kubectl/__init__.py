"""What kubectl prints, turned back into the API's objects."""
