"""Kubernetes as a source: what kubectl printed."""
