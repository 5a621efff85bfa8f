"""Functions of maps and objects. Each key keeps its place."""

from collections.abc import Callable
from typing import Any

from checks.model.gap import Gap, need
from checks.model.settings import Settings
from checks.model.symbols import UNKNOWN
from checks.sources.config.terraform.hcl.values import (
    Invalid,
    closed,
    entries,
    listed,
    literal,
    mapping,
    member,
    text,
    unified,
)


def _merge(*maps: Any) -> Settings:
    found = Settings()
    for each in (each for each in maps if each is not None):
        given = Settings(rest=each) if isinstance(each, Gap) else mapping(each)
        if given.rest is not None:  # it may hold any of the keys so far
            found.update(dict.fromkeys(found, given.rest))
            found.rest = given.rest
        found.update(given)
        found.places |= {key: given.places.get(key, given.place) for key in given}
        # The last is the most particular: defaults come first.
        found.place = given.place if given.place.line and (given or not found) else found.place
    return found


def _lookup(value: Any, key: Any, *default: Any) -> Any:
    try:
        return member(mapping(value), key)
    except Invalid:
        if not default or not isinstance(value, dict):
            raise
        return default[0]


def _to_map(value: Settings) -> Settings:
    if (values := unified(value.values())) == [*value.values()]:
        return value
    return Settings(zip(value, values, strict=True), value.place, value.places, value.rest)


def _column(value: Any, at: int) -> list[Any]:
    return listed((e if isinstance(e, Gap) else e[at] for e in entries(mapping(value))), value)


def _zipmap(keys: Any, values: Any) -> Settings:
    names = (literal(each) if UNKNOWN in text(each) else text(each) for each in closed(keys))
    return Settings(zip(names, closed(values), strict=True))


def _transpose(value: Any) -> Settings:
    found = Settings((), mapping(value).place)
    need(value.rest)
    for key in sorted(value):
        for each in closed(value[key]):
            found.setdefault(literal(each), []).append(key)
    return found


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "keys": lambda value: _column(value, 0),
    "lookup": _lookup,
    "map": lambda *pairs: _zipmap([*pairs[::2]], [*pairs[1::2]]),
    "merge": _merge,
    "tomap": lambda value: value if value is None else _to_map(mapping(value)),
    "transpose": _transpose,
    "values": lambda value: _column(value, 1),
    "zipmap": _zipmap,
}
