"""What could not be read. A gap stands where the data would, so "denied" never reads as "none"."""

from dataclasses import dataclass
from typing import Any, TypeVar

Json = dict[str, Any]
T = TypeVar("T")


@dataclass(frozen=True)
class Gap:
    reason: str
    absent: bool = False  # AWS answered that the resource does not exist
    error: str = ""  # how a call failed: denied, throttled, timeout, credentials or other


class Undecided(Exception):
    """Skips the check that raises it. The message says why."""


def need(value: T | Gap) -> T:
    if isinstance(value, Gap):
        raise Undecided(value.reason)
    return value


def known(value: T | Gap, otherwise: T) -> T:
    return otherwise if isinstance(value, Gap) else value


def is_absent(value: object) -> bool:
    return isinstance(value, Gap) and value.absent
