"""What kubectl printed, as the Kubernetes part of a snapshot."""

from collections.abc import Sequence
from dataclasses import dataclass

from checks.model.kubernetes import Kubernetes
from checks.sources.output.output import Format, Output
from kb.conditions import Lookup

FORMATS: tuple[Format, ...] = ()


@dataclass(frozen=True)
class Listing:
    """The objects of one output."""


def understand(output: Output) -> Listing | None:
    return None


def objects_of(listings: Sequence[Listing], told: Lookup) -> Kubernetes:
    return Kubernetes()
