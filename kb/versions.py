"""Version numbers, as tuples that compare."""

import re

_NUMBER = re.compile(r"[~>= v]*(\d{1,12}(?:\.\d{1,12}){0,3})")


def version(text: str) -> tuple[int, ...]:
    """The number or version that a text starts with; empty if there is none."""
    found = _NUMBER.match(text)
    return tuple(map(int, found[1].split("."))) if found else ()


def dotted(release: tuple[int, ...]) -> str:
    return ".".join(map(str, release))


def next_minor(kubernetes: str) -> str:
    return f"1.{version(kubernetes)[1] + 1}"
