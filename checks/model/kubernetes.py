"""The objects inside a cluster."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Kubernetes:
    """Whatever was not read is a Gap."""
