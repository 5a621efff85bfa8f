"""Finds the messages and the settings that a rule names, letter for letter."""
