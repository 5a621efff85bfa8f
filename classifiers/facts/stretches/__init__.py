"""Finds the stretches of a paste that are about one node group: in code, documents and logs."""
