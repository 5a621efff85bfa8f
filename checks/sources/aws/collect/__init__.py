"""Reads AWS once into a snapshot. Nothing here judges."""
