"""Holds a document to a schema of kb/tables.

A schema is a type's name, choices with bars between them, a list of one schema, or a mapping in
which `*` stands for any key.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any

from checks.judge.boot.reading.text import (
    is_plain,
    quoted,
)
from checks.judge.spelling import nearest
from checks.model.gap import Gap

DURATION = r"0|[+-]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:ns|us|µs|ms|s|m|h))+"
_BASE64 = r"[A-Za-z0-9+/=\s]*"
# For each: what holds it in Python, the pattern of a text, and its name in a sentence.
_TYPES: dict[str, tuple[tuple[type, ...], str, str]] = {
    "string": ((str,), "(?s).*", "a string in quotes"),
    "int": ((int,), "", "a whole number without quotes"),
    "number": ((int, float), "", "a number without quotes"),
    "bool": ((bool,), "", "true or false without quotes"),
    "duration": ((str,), DURATION, "a duration with its unit, such as `30s`"),
    "base64": ((str,), _BASE64, "base64"),
    "list": ((list,), "", "a list"),
    "map": ((dict,), "", "a map"),
}
_KINDS = {str: "a string", bool: "a boolean", list: "a list", dict: "a map"}
_MOST_KEYS = 300
_LONGEST_KEY = 100


@dataclass(frozen=True)
class Misfit:
    key: str
    says: str  # after the verb "sets"
    is_unknown: bool = False  # the key, as against its value
    is_sure: bool = True  # or else it may be newer than the schema


def misfits(value: Any, schema: Any, path: str, homes: Mapping[str, str]) -> Iterator[Misfit]:
    """`homes` says where a key belongs that is often put elsewhere."""
    if value is None or isinstance(value, Gap) or schema == "any":
        return
    if isinstance(value, str) and not is_plain(value):
        return
    kind = "map" if isinstance(schema, dict) else "list" if isinstance(schema, list) else schema
    if says := _mistyped(value, kind):
        yield Misfit(path.rpartition(".")[2], f"`{path}` to {says}")
    elif isinstance(schema, list):
        for each in value[:_MOST_KEYS]:
            yield from misfits(each, schema[0], path, homes)
    elif isinstance(schema, dict):
        yield from _in_map(value, schema, path, homes)


def _in_map(
    value: dict[Any, Any], schema: dict[str, Any], path: str, homes: Mapping[str, str]
) -> Iterator[Misfit]:
    for key, each in islice(value.items(), _MOST_KEYS):
        name = str(key)[:_LONGEST_KEY]
        own = f"{path}.{name}".lstrip(".")
        if key in schema or "*" in schema:
            yield from misfits(each, schema.get(key, schema.get("*")), own, homes)
        elif is_plain(key):
            yield _stray(name, own, schema, homes)


def _mistyped(value: Any, kind: str) -> str:
    if "|" in kind:
        choices = ", ".join(f"`{each}`" for each in kind.split("|") if each)
        shown = quoted(value) if isinstance(value, str) else _kind(value)
        return "" if value in kind.split("|") else f"{shown}, and it takes only {choices}"
    types, pattern, wanted = _TYPES[kind]
    if not isinstance(value, types) or (isinstance(value, bool) and kind != "bool"):
        if isinstance(value, dict) and kind == "string":
            wanted = "a string; a key with dots in it needs quotes"
        return f"{_kind(value)}, and it must be {wanted}"
    is_fit = not isinstance(value, str) or re.fullmatch(pattern, value)
    return "" if is_fit else f"text that is not {wanted}"


def _kind(value: Any) -> str:
    if isinstance(value, str) and re.fullmatch(r"\d{1,9}|true|false", value):
        return f'the string "{value}"'
    return next((name for kind, name in _KINDS.items() if isinstance(value, kind)), "a number")


def _stray(key: str, path: str, names: Iterable[str], homes: Mapping[str, str]) -> Misfit:
    by_letters = {_letters(name): name for name in names}
    meant, home = by_letters.get(_letters(key)), homes.get(_letters(key))
    if not meant and home:
        return Misfit(key, f"`{path}`, which is unknown there and belongs in `{home}`", True)
    # A longer name is more likely a new setting than a slip.
    meant = meant or nearest(key, (name for name in names if len(key) <= len(name) + 2), 0.85)
    hint = f"; write `{meant}`" if meant else ""
    return Misfit(key, f"`{path}`, which is unknown there{hint}", True, bool(meant))


def homes_in(schema: Any, path: str = "") -> dict[str, str]:
    """The full name of each key, by its letters. The shallowest has the last word."""
    found: dict[str, str] = {}
    own = {k: f"{path}.{k}".lstrip(".") for k in schema if isinstance(schema, dict) and k != "*"}
    for key, name in own.items():
        found |= homes_in(schema[key], name)
    return found | {_letters(key): name for key, name in own.items()}


def surest(found: Iterable[Misfit]) -> Misfit | None:
    return min(found, key=lambda each: not each.is_sure, default=None)


def _letters(key: str) -> str:
    return re.sub("[-_]", "", key).lower()
