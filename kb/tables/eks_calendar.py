"""When EKS released each Kubernetes version, and until when it supports it."""

import os
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import cache
from typing import Literal

from kb.data import table
from kb.errors import NodefailError
from kb.versions import dotted, version

Tier = Literal["standard", "extended", "retired", "unknown"]
RUNS: tuple[Tier, ...] = ("standard", "extended")


@dataclass(frozen=True)
class Lifetime:
    released: date
    standard_ends: date
    extended_ends: date


@dataclass(frozen=True)
class Support:
    tier: Tier
    ends: date | None = None


def today() -> date:
    fixed = os.environ.get("NODEFAIL_TODAY")
    try:
        return date.fromisoformat(fixed) if fixed else datetime.now(UTC).date()
    except ValueError:
        raise NodefailError("NODEFAIL_TODAY must be a day, such as 2027-01-04") from None


@cache
def lifetimes() -> dict[str, Lifetime]:
    """Oldest first."""
    rows = table("eks_calendar")["versions"]
    return {name: Lifetime(**rows[name]) for name in sorted(rows, key=version)}


def support_of(kubernetes: str) -> Support:
    minor = version(kubernetes)[:2]
    life = lifetimes().get(dotted(minor))
    if not life:
        is_older = (1, 0) <= minor < version(next(iter(lifetimes())))
        return Support("retired" if is_older else "unknown")
    if today() < life.standard_ends:
        return Support("standard", life.standard_ends)
    return Support("extended" if today() < life.extended_ends else "retired", life.extended_ends)


def newest() -> str:
    return next(reversed(lifetimes()))


def oldest(*tiers: Tier) -> str:
    """Once the calendar has run out, its newest version is the least wrong."""
    return next((name for name in lifetimes() if support_of(name).tier in tiers), newest())


def usable(kubernetes: str) -> str:
    """The version for an example: someone's own, unless it is retired or no version."""
    minor = version(kubernetes)[:2]
    is_usable = len(minor) == 2 and support_of(kubernetes).tier != "retired"
    return dotted(minor) if is_usable else newest()
