"""Signatures, fuzzy matching and similarity."""
