"""Finds what is only like a rule: a reworded message, a similar text, a few words."""
