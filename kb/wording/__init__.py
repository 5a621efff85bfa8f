"""Words a rule for one asker: chooses its variant, and fills in their values."""
