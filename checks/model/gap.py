"""What is not known. A gap stands where the data would, so "denied" never reads as "none".

Asking a gap for its truth, or a partial list for what it lacks, skips the check that asks.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, TypeVar

Json = dict[str, Any]
T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class Undecided(Exception):
    """Skips the check that raises it. The message says why."""


class NotShown(Undecided):
    """The source leaves it out, as against having tried to read it."""


@dataclass(frozen=True)
class Gap:
    reason: str
    absent: bool = False  # AWS answered that the resource does not exist
    error: str = ""  # how a call failed: denied, throttled, timeout, credentials or other
    why: str = field(default="", compare=False)  # it is not shown

    def __bool__(self) -> bool:
        return bool(need(self))


NOT_SHOWN = Gap("not shown")


def unknown(why: str) -> Gap:
    """Equal to NOT_SHOWN, with a reason to give for the checks that it skips."""
    return Gap(NOT_SHOWN.reason, why=why)


@dataclass(frozen=True)
class Partial(Generic[T_co]):
    """A list that may have more items. A search of it finds one, or is undecided."""

    items: tuple[T_co, ...] = ()
    rest: Gap = NOT_SHOWN

    def __iter__(self) -> Iterator[T_co]:
        yield from self.items
        need(self.rest)

    def __bool__(self) -> bool:
        return bool(self.items or self.rest)


Many = tuple[T, ...] | Partial[T]  # a tuple is complete
UNLISTED: Partial[Any] = Partial()


@dataclass(frozen=True)
class ById(Generic[T_co]):
    """Resources that are looked up. Any other id gives `rest`."""

    found: Mapping[str, T_co | Gap] = field(default_factory=dict)
    rest: Gap = NOT_SHOWN

    def __getitem__(self, name: str) -> T_co | Gap:
        return self.found.get(name, self.rest)

    @cached_property
    def seen(self) -> Sequence[T_co]:
        return [each for each in self.found.values() if not isinstance(each, Gap)]


def need(value: T | Gap) -> T:
    if isinstance(value, Gap):
        raise (NotShown if value == NOT_SHOWN else Undecided)(value.why or value.reason)
    return value


def known(value: T | Gap, otherwise: T) -> T:
    return otherwise if isinstance(value, Gap) else value


def is_absent(value: object) -> bool:
    return isinstance(value, Gap) and value.absent


def seen(items: Many[T]) -> tuple[T, ...]:
    """Those that are known, however many more there are."""
    return items.items if isinstance(items, Partial) else items


def like(model: Many[Any], items: Iterable[T]) -> Many[T]:
    """The items, as complete a list as the one that they were made from."""
    return Partial(tuple(items), model.rest) if isinstance(model, Partial) else tuple(items)


def joined(*lists: Many[T]) -> Many[T]:
    """As complete as the least of them."""
    least = next((each for each in lists if isinstance(each, Partial)), ())
    return like(least, (item for each in lists for item in seen(each)))


def if_shown(ask: Callable[[], T | Gap]) -> T | None:
    """None when the answer needs what is not shown. What could not be read still skips."""
    try:
        return need(ask())
    except NotShown:
        return None


def is_whole(items: Many[Any]) -> bool:
    """Whether nothing of the list is left out. One that could not be read skips the check."""
    return if_shown(lambda: [*items]) is not None
