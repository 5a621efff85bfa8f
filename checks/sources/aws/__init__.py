"""AWS as a source: its APIs, read-only, and what its CLI printed."""
