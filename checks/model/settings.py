"""A mapping of a config, which knows the line of each key. Any value in it may be a `Gap`."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple, TypeVar

from checks.model.gap import Gap, Many, Partial, known, unknown
from checks.model.symbols import UNKNOWN, is_literal
from kb.mask import ANY_MASK

T = TypeVar("T")


class Place(NamedTuple):
    file: str = ""
    line: int = 0


NOWHERE = Place()


class Fraction(str):
    """Written as a number and kept as text, or version 1.30 would be 1.3."""


class Settings(dict[str, Any]):
    """A path is keys with dots, and passes through a list of one block as Terraform writes it.

    None is a setting that is not set, for which each reader gives `unset`.
    """

    __slots__ = ("place", "places", "repeated", "rest")  # a large config holds 100,000s of these

    def __init__(
        self,
        values: Mapping[str, Any] | Iterable[tuple[str, Any]] = (),
        place: Place = NOWHERE,
        places: Mapping[str, Place] | None = None,
        rest: Gap | None = None,
    ) -> None:
        super().__init__(values)
        self.place = place
        self.places = dict(places or {})
        self.rest = rest  # what any other key gives: a gap where there may be more
        self.repeated: list[str] = []  # the keys that YAML gave twice, of which the last stands

    def raw(self, path: str) -> Any:
        value: Any = self
        for key in path.split("."):
            value = _first(value)
            if not isinstance(value, dict):
                return value if value is None else _gap(value, path)
            value = value.get(key, getattr(value, "rest", None))
        return value

    def has(self, path: str) -> bool | Gap:
        """Whether it is set, to anything but nothing."""
        value = self.raw(path)
        return value if isinstance(value, Gap) else value not in (None, "", [], {})

    def template(self, path: str, unset: T = "") -> str | T | Gap:  # type: ignore[assignment]
        """Text in which parts may be unknown, such as user data."""
        return unset if (value := self.raw(path)) is None else as_text(value, path)

    def text(self, path: str, unset: T = "") -> str | T | Gap:  # type: ignore[assignment]
        value = self.template(path, unset)
        return _gap(value, path) if isinstance(value, str) and not is_literal(value) else value

    def word(self, path: str) -> str:
        """Empty if it is not set or not known, so nothing follows from its being empty."""
        return known(self.text(path), "")

    def id(self, path: str, unset: T = "") -> str | T | Gap:  # type: ignore[assignment]
        """An id, a name or an ARN, which may be that of a resource that is yet to be made."""
        return unset if (value := self.raw(path)) is None else _as_id(value, path)

    def number(self, path: str, unset: T = None) -> int | T | Gap:  # type: ignore[assignment]
        if (value := self.text(path)) == "":
            return unset
        is_whole = isinstance(value, str) and value.removeprefix("-").isdecimal()
        return int(str(value)) if is_whole and len(str(value)) < 19 else _gap(value, path)

    def flag(self, path: str, unset: T = False) -> bool | T | Gap:  # type: ignore[assignment]
        value = self.text(path)
        meanings: dict[str, bool | T] = {"true": True, "false": False, "": unset}
        return value if isinstance(value, Gap) else meanings.get(value.lower(), _gap(value, path))

    def texts(self, path: str) -> Many[str]:
        found = (as_text(each, path) for each in self._items(path))
        return many(_gap(e, path) if isinstance(e, str) and not is_literal(e) else e for e in found)

    def ids(self, path: str) -> Many[str]:
        return many(_as_id(each, path) for each in self._items(path))

    def block(self, path: str) -> "Settings":
        """Empty if it is not set. If it is unknown, so is everything in it."""
        value = _first(self.raw(path))
        return Settings((), self.place) if value is None else self._as_block(value, path)

    def blocks(self, path: str) -> Many["Settings"]:
        found = (_gap(e, path) if e == UNKNOWN else e for e in self._items(path))
        return many(e if isinstance(e, Gap) else self._as_block(e, path) for e in found)

    def over(self, defaults: "Settings") -> "Settings":
        """These settings, and the defaults for those that are not set."""
        own = {key: value for key, value in self.items() if value is not None}
        if self.rest is not None:
            return Settings(own, self.place, self.places, self.rest)
        places = defaults.places | {key: at for key, at in self.places.items() if key in own}
        return Settings(defaults | own, self.place, places, defaults.rest)

    def walk(self) -> Iterator[tuple[str, Any, Place]]:
        """Each key at any depth, with its value and its place."""
        for key, value in self.items():
            yield key, value, self.places.get(key, self.place)
            for each in value if isinstance(value, list) else [value]:
                if isinstance(each, Settings):
                    yield from each.walk()

    def _items(self, path: str) -> list[Any]:
        value = self.raw(path)
        return [e for e in (value if isinstance(value, list) else [value]) if e is not None]

    def _as_block(self, value: Any, path: str) -> "Settings":
        if isinstance(value, dict):
            return value if isinstance(value, Settings) else Settings(value, self.place)
        return Settings((), self.place, rest=_gap(value, path))


def many(found: Iterable[T | Gap]) -> Many[T]:
    """Those that are known, and as complete a list as that makes."""
    values = list(found)
    items = tuple(each for each in values if not isinstance(each, Gap))
    return next((Partial(items, each) for each in values if isinstance(each, Gap)), items)


def is_unknown(value: object) -> bool:
    """In whole or in part, so that not even its type is sure."""
    return isinstance(value, Gap) or (isinstance(value, str) and not is_literal(value))


def as_text(value: Any, name: str = "a value") -> str | Gap:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return str(value).removesuffix(".0")
    is_text = isinstance(value, str) and value != UNKNOWN and not ANY_MASK.match(value)
    return value if is_text else _gap(value, name)


def _as_id(value: Any, path: str) -> str | Gap:
    text = as_text(value, path)
    is_unclear = isinstance(text, str) and (
        UNKNOWN in text.rpartition("/")[2] or ANY_MASK.search(text)
    )
    return _gap(text, path) if is_unclear else text


def _first(value: Any) -> Any:
    return next(iter(value), None) if isinstance(value, list) else value


def _gap(value: Any, path: str) -> Gap:
    return value if isinstance(value, Gap) else unknown(f"`{path}` is not known before the apply")
