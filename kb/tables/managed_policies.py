"""The IAM policies that AWS manages, each with those of the judged actions that it allows."""

from functools import cache
from pathlib import Path

TABLE = Path(__file__).with_name("managed_policies.csv")


@cache
def _rows() -> dict[str, list[str]]:
    """The header is the row of the name `name`, and lists the actions."""
    rows = (line.split(",") for line in TABLE.read_text(encoding="utf-8").splitlines()[1:])
    return {name: rest for name, *rest in rows}


def arn_path_of(name: str) -> str:
    """What follows `policy/` in its ARN. Empty if the table lacks it."""
    return _rows()[name][0] + name if name != "name" and name in _rows() else ""


def actions_of(name: str) -> tuple[str, ...]:
    """On some resource, and under some condition."""
    actions = _rows()["name"][1].split()
    return tuple(actions[int(number)] for number in _rows()[name][1].split())
