"""What the readers of kubectl's own formats hand on, and the notations that they share."""

import re
from dataclasses import dataclass, field
from typing import Any

from checks.model.gap import Json
from checks.sources.kubernetes.fields import AGE, duration

# Each object costs some kilobytes by the time that it is judged, however short its row.
MAX_OF_AN_OUTPUT = 10_000
MAX_OF_A_QUESTION = 15_000  # the outputs after that many objects stay lines
LONGEST_LINE = 20_000
NOTHING = ("", "<none>", "<unset>", "<unknown>", "N/A")
SEEN = rf"(?:{AGE}|<unknown>|<invalid>)(?: +\(x\d+ over \S+\))?"


@dataclass(frozen=True)
class Printed:
    """Objects in the API's shape, with only what was printed, and ages in place of some times.

    What kubectl works out and the API does not hold is under the key `printed`.
    """

    objects: list[Json] = field(default_factory=list)
    is_listing: bool = False  # it has its start and its end, so the command says what is in it
    empty_in: str | None = None  # the namespace in which nothing was found
    not_found: tuple[tuple[str, str], ...] = ()  # kinds and names
    version: str = ""
    is_trimmed: bool = False  # it had more objects than are read of one output


def put(target: Json, path: str, value: Any) -> None:
    *parents, last = path.split(".")
    for key in parents:
        if not isinstance(target.get(key), dict):
            target[key] = {}
        target = target[key]
    target[last] = value


def shaped(kind: str, values: dict[str, Any]) -> Json:
    """An object from its values by path. None was not shown."""
    made: Json = {"kind": kind}
    for path, value in values.items():
        if value is not None:
            put(made, path, value)
    return made


def pairs(text: str | None) -> dict[str, str] | None:
    """Of `a=b,c=d`, or the same on several lines."""
    if text is None:
        return None
    found = (each.partition("=") for each in re.split(r"[,\s]+", text))
    return {key: value for key, equals, value in found if equals}


def event(about: Json, type_: str, reason: str, seen: str, message: str) -> Json:
    last, _, repeats = seen.partition(" ")
    return {
        "kind": "Event",
        "involvedObject": about,
        "type": type_,
        "reason": reason,
        "message": message,
        "count": repeats.strip("(x ").partition(" ")[0],
        "lastTimestamp": duration(last),
        "firstTimestamp": duration(repeats.rstrip(")").rpartition(" ")[2]),
    }


def signing_status(text: str) -> Json:
    types = text.split(",")
    return {"conditions": [{"type": each} for each in types], "certificate": "Issued" in types}
