"""What a paste says besides its errors: tool, versions and settings."""
