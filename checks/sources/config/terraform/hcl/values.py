"""Values: None, bool, int, float, str, list and `Settings`, or a `Gap` for any of them.

`Invalid` is raised where Terraform would report an error, and `Undecided` where the answer depends
on what is not known. `try` falls back on the first alone.
"""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from checks.model.gap import Gap, Undecided, need, unknown
from checks.model.settings import NOWHERE, Place, Settings
from checks.model.symbols import SYMBOL, UNKNOWN, Encoded, is_literal
from checks.sources.config.attributes import ZONES

LATER = unknown("it depends on a value that is not known before the apply")
MOST_ITEMS = 20_000
MOST_CHARACTERS = 2_000_000
_KEYS_SHOWN = 8
_NUMBER = re.compile(r"[-+]?(?:\d{1,40}\.?\d{0,40}|\.\d{1,40})(?:[eE][-+]?\d{1,2})?", re.A)


class Fault(NamedTuple):
    """A reference to nothing."""

    kind: str
    name: str
    place: Place
    within: str = ""  # the module or the template that lacks it, or what there is in its place


class Invalid(Exception):
    def __init__(self, why: str = "a value of the wrong type", fault: Fault | None = None) -> None:
        super().__init__(why)
        self.fault = fault


class Set(list[Any]):
    """In Terraform's order. Each item is its own key."""


class Counted(list[Any]):
    """The instances of a block with `count`."""


class Open(list[Any]):
    """A list in which each gap stands for any number of items."""


class OpenSet(Open, Set):
    pass


class Alike(Open):
    """One item and a gap: the instances of an unknown `count`. Any index finds that item."""


class AlikeByKey(Settings):
    """The same of an unknown `for_each`, under the key `UNKNOWN`."""


class Lazy(Settings):
    """An object whose members are worked out when they are asked for."""

    def __init__(self, find: Callable[[str], Any], names: Iterable[str] = (), rest: Gap = LATER):
        super().__init__(rest=rest)
        self.find, self._names = find, names

    def filled(self) -> "Lazy":
        self.update({name: self.find(name) for name in self._names})
        return self


class FileText(str):
    """What is decoded from it has the lines of that file."""

    file = ""

    @classmethod
    def of(cls, content: str, file: str) -> "FileText":
        found = cls(content)
        found.file = file
        return found


def sure(value: Any) -> Any:
    return need(LATER if isinstance(value, str) and value == UNKNOWN else value)


def number(value: Any) -> int | float:
    if isinstance(sure(value), str):
        if not _NUMBER.fullmatch(literal(value)):
            raise Invalid
        value = int(value) if value.lstrip("-+").isdecimal() else float(value)
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise Invalid
    if abs(value) > 1e40 or math.isnan(value):
        raise Undecided("a number is too large")
    return int(value) if value == int(value) else value


def whole(value: Any) -> int:
    if not isinstance(found := number(value), int):
        raise Invalid
    return found


def truth(value: Any) -> bool:
    if isinstance(value, bool):
        return value
    if (written := literal(value)) not in ("true", "false"):
        raise Invalid
    return written == "true"


def text(value: Any) -> str:
    """What is unknown becomes a symbol."""
    if isinstance(value, Gap | Encoded):
        return UNKNOWN
    if isinstance(value, str):
        return value
    return str(value).lower() if isinstance(value, bool) else str(number(value))


def unified(values: Iterable[Any]) -> list[Any]:
    """Beside a text, a number or a bool becomes one too."""
    found = list(values)
    if not any(isinstance(each, str) and each != UNKNOWN for each in found):
        return found
    return [text(each) if isinstance(each, int | float) else each for each in found]


def literal(value: Any) -> str:
    return found if is_literal(found := text(need(value))) else need(LATER)


def joined(parts: list[Any], separator: str = "") -> str | Gap:
    texts = [*map(text, parts)]
    check_size(sum(map(len, texts)) + len(separator) * len(texts), MOST_CHARACTERS)
    found = separator.join(texts)
    return (first_gap(parts) or [LATER])[0] if found and not found.replace(UNKNOWN, "") else found


def first_gap(values: Iterable[Any]) -> list[Gap]:
    """In a list, as a gap cannot be asked for its truth."""
    return [each for each in values if isinstance(each, Gap)][:1]


def check_size(size: float, most: int = MOST_ITEMS) -> None:
    if size > most:
        raise Undecided("a value is too large to work out")


def values_in(json_text: str) -> int:
    """No fewer than it has. Their number, and not its length, is what parsing costs in memory."""
    return sum(map(json_text.count, ",[{"))


def sequence(value: Any) -> list[Any]:
    if not isinstance(found := sure(value), list):
        raise Invalid
    return found


def closed(value: Any) -> list[Any]:
    """A list whose length is known."""
    return need((first_gap(value) or [LATER])[0]) if isinstance(value, Open) else sequence(value)


def mapping(value: Any) -> Settings:
    if not isinstance(sure(value), dict):
        raise Invalid
    return value if isinstance(value, Settings) else Settings(value)


def listed(items: Iterable[Any], *models: Any) -> list[Any]:
    """As open as what it was made from."""
    found = list(items)
    if not any(isinstance(e, Open | Gap) or getattr(e, "rest", None) is not None for e in models):
        return found
    is_alike = any(isinstance(each, Alike | AlikeByKey) for each in models) and len(found) == 2
    is_alike = is_alike and isinstance(found[1], Gap) and not isinstance(found[0], Gap)
    return (Alike if is_alike else Open)(found + [LATER] * (not first_gap(found)))


def entries(value: Any) -> Iterator[tuple[Any, Any, Place] | Gap]:
    """Each key, value and place. A gap stands for any number of them."""
    if isinstance(sure(value), dict):
        found = mapping(value)
        yield from ((key, found[key], found.places.get(key, NOWHERE)) for key in sorted(found))
        yield from first_gap([found.rest])
        return
    is_counted = not isinstance(value, Alike)
    for at, each in enumerate(sequence(value)):
        if isinstance(each, Gap) and isinstance(value, Open):
            is_counted = False
            yield each
        else:
            yield each if isinstance(value, Set) else at if is_counted else LATER, each, NOWHERE


def member(value: Any, key: Any) -> Any:
    if isinstance(value, Lazy):
        return value.find(literal(key))
    if isinstance(value, Alike | AlikeByKey):
        return value[0] if isinstance(value, Alike) else value[UNKNOWN]
    if isinstance(sure(value), list):
        if isinstance(key, Gap) and len(value) == 1:
            return value[0]
        at = whole(key)
        if isinstance(value, Open) and (gap := first_gap(value[: at + 1])):
            return gap[0]
        if not 0 <= at < len(value):
            raise Invalid("an index that the list lacks", _lacking_index(value, at))
        return value[at]
    found, name = mapping(value), text(need(key))
    if name in found and UNKNOWN not in name:
        return found[name]
    if found.rest is not None:
        return found.rest
    if (
        found
        and not is_literal(name + "".join(found))
        and any(equal(name, k) is not False for k in found)
    ):
        return LATER
    # An empty key or collection is often a default that whoever applies the config replaces.
    fault = Fault("key", name, NOWHERE, ", ".join(sorted(found)[:_KEYS_SHOWN]))
    raise Invalid("a key that the object lacks", fault if found and name else None)


def _lacking_index(items: list[Any], at: int) -> Fault | None:
    """A list as long as `ZONES` may have been made from them, and a region may have more."""
    is_sure = len(items) != len(ZONES) and (bool(items) or isinstance(items, Counted))
    return Fault("index", f"[{at}]", NOWHERE, str(len(items))) if is_sure else None


def equal(one: Any, other: Any) -> bool | Gap:
    if isinstance(one, Gap) or isinstance(other, Gap):
        return one if isinstance(one, Gap) else other
    if isinstance(one, str) and isinstance(other, str):
        return _equal_texts(one, other)
    if UNKNOWN in (one, other):
        return LATER
    if isinstance(one, list) and isinstance(other, list):
        if isinstance(one, Open) or isinstance(other, Open):
            return LATER
        return len(one) == len(other) and every(map(equal, one, other))
    if isinstance(one, dict) and isinstance(other, dict):
        if first_gap([mapping(one).rest, mapping(other).rest]):
            return LATER
        return one.keys() == other.keys() and every(equal(v, other[k]) for k, v in one.items())
    return isinstance(one, bool) == isinstance(other, bool) and bool(one == other)


def every(answers: Iterable[bool | Gap], decisive: bool = False) -> bool | Gap:
    """Whether all are true; or with `decisive`, whether any is."""
    found = list(answers)
    if any(each is decisive for each in found):
        return decisive
    return next(iter(first_gap(found)), not decisive)


def _equal_texts(one: str, other: str) -> bool | Gap:
    if (is_literal(one) and is_literal(other)) or (one == other and UNKNOWN not in one):
        return one == other
    if not one or not other:  # what AWS gives is never empty
        return False if (one + other).replace(UNKNOWN, "") else LATER
    ours, theirs = SYMBOL.split(one), SYMBOL.split(other)
    ends = (
        *zip(ours[0], theirs[0], strict=False),
        *zip(ours[-1][::-1], theirs[-1][::-1], strict=False),
    )
    return LATER if all(a == b for a, b in ends) else False
