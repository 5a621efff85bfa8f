"""The IAM policies that AWS manages, each with those of the judged actions that it allows."""

from functools import cache

from kb.tables.csv_table import csv_table


@cache
def _rows() -> dict[str, tuple[str, str]]:
    return {name: (path, allowed) for name, path, allowed in csv_table("managed_policies").rows}


def arn_path_of(name: str) -> str:
    """What follows `policy/` in its ARN. Empty if the table lacks it."""
    return _rows()[name][0] + name if name in _rows() else ""


def actions_of(name: str) -> tuple[str, ...]:
    """On some resource, and under some condition. A row gives their places in the header."""
    actions = csv_table("managed_policies").columns[-1].split()
    return tuple(actions[int(place)] for place in _rows()[name][1].split())
