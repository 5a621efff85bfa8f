"""Reads a log in the order of time: which of its failures passed, stopped or still stand."""
