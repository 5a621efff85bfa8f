"""Functions of lists and sets."""

import itertools
import math
from collections.abc import Callable, Iterator
from typing import Any

from checks.model.gap import Gap, need
from checks.model.symbols import UNKNOWN, is_literal
from checks.sources.config.terraform.hcl.values import (
    LATER,
    Alike,
    Invalid,
    Open,
    OpenSet,
    Set,
    check_size,
    closed,
    equal,
    every,
    first_gap,
    listed,
    literal,
    mapping,
    member,
    number,
    sequence,
    sure,
    text,
    truth,
    unified,
    whole,
)

_LONGEST_RANGE = 1024  # Terraform's own limit


def to_set(value: Any) -> list[Any]:
    items = _distinct(_to_list(value))
    if all(isinstance(each, str) for each in items) or all(type(e) in (int, float) for e in items):
        items.sort()
    return (
        items if isinstance(items, Alike) else (OpenSet if isinstance(items, Open) else Set)(items)
    )


def _to_list(value: Any) -> list[Any]:
    return listed(unified(sequence(value)), value)


def _texts(value: Any) -> list[Any]:
    return unified(["", *sequence(value)])[1:]


def _identity(value: Any) -> str:
    if isinstance(value, dict):
        return repr(sorted((key, _identity(each)) for key, each in value.items()))
    if isinstance(value, list):
        return repr([*map(_identity, value)])
    return UNKNOWN if isinstance(value, Gap) else repr(value)


def _distinct(value: Any) -> list[Any]:
    """Two items that are partly unknown may be the same, or may not."""
    found: dict[object, Any] = {}
    for at, each in enumerate(sequence(value)):
        key = _identity(each)
        found.setdefault(at if UNKNOWN in key and key in found else key, each)
    may_repeat = len(found) > 1 and first_gap(value)
    return listed(found.values(), value, *(may_repeat or ()))


def _length(value: Any) -> int:
    if isinstance(sure(value), dict):
        need(mapping(value).rest)
        return len(value)
    return len(literal(value) if isinstance(value, str) else closed(value))


def _element(items: Any, index: Any) -> Any:
    if isinstance(sequence(items), Open) or isinstance(index, Gap) or not items:
        return member(items, index)
    return items[whole(index) % len(items)]


def _concat(*lists: Any) -> list[Any]:
    parts = ([each] if isinstance(each, Gap) else sequence(each) for each in lists)
    return listed(itertools.chain.from_iterable(parts), *lists)


def _flatten(value: Any) -> list[Any]:
    def leaves(items: list[Any]) -> Iterator[Any]:
        for each in items:
            yield from leaves(each) if isinstance(each, list) else [each]

    found = [*leaves(sequence(value))]
    return listed(found, value, *(e for e in value if isinstance(e, Alike)), *first_gap(found))


def _compact(value: Any) -> list[Any]:
    kept = [each for each in _texts(value) if each is not None and each != ""]
    return listed(kept, value, *first_gap(kept))


def _coalesce(*values: Any) -> Any:
    for each in unified(values):
        if each is not None and (not isinstance(each, str) or not need(equal(each, ""))):
            return each
    raise Invalid("a `coalesce` of nothing")


def _coalesce_list(*lists: Any) -> Any:
    for each in lists:
        if each is not None and sequence(each):
            return LATER if isinstance(each, Open) and len(each) == len(first_gap(each)) else each
    raise Invalid("a `coalescelist` of nothing")


def _one(value: Any) -> Any:
    if isinstance(value, Alike):
        return value[0]
    if len(closed(value)) > 1:
        raise Invalid("`one` of several")
    return next(iter(value), None)


def _slice(value: Any, start: Any, end: Any) -> list[Any]:
    if isinstance(value, Alike):
        return value
    if not 0 <= whole(start) <= whole(end) <= len(closed(value)):
        raise Invalid("a `slice` beyond its list")
    return list(value[whole(start) : whole(end)])


def _index(items: Any, wanted: Any) -> int:
    """A symbol is found where the same one stands, and is never surely lacking."""
    is_plain = is_literal(_identity(wanted))
    for at, each in enumerate(sequence(items)):
        if need(equal(each, wanted)) if is_plain else each == need(wanted):
            return at
    if not is_plain:
        need(LATER)
    raise Invalid("an item that the list lacks")


def _range(*bounds: Any) -> list[Any]:
    start, end, *steps = map(number, (0, *bounds) if len(bounds) == 1 else bounds)
    step = steps[0] if steps else -1 if end < start else 1
    check_size(count := math.ceil((end - start) / step), _LONGEST_RANGE)
    return [number(start + at * step) for at in range(count)]


def _product(*lists: Any) -> list[Any]:
    check_size(math.prod(len(closed(each)) for each in lists) * len(lists))
    return [list(each) for each in itertools.product(*lists)]


def _filtered(first: Any, others: tuple[Any, ...], is_kept: bool) -> list[Any]:
    keys = [{_identity(each) for each in closed(items)} for items in (first, *others)]
    if not all(is_literal(key) for each in keys for key in each):
        need(LATER)
    return to_set([e for e in first if all((_identity(e) in each) == is_kept for each in keys[1:])])


def _truths(items: Any) -> list[bool | Gap]:
    return [e if isinstance(e, Gap) else e is not None and truth(e) for e in sequence(items)]


def _chunks(items: Any, size: Any) -> list[Any]:
    step = whole(size) or len(closed(items))
    return [items[at : at + step] for at in range(0, len(closed(items)), step)]


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "alltrue": lambda items: every(_truths(items)),
    "anytrue": lambda items: every(_truths(items), decisive=True),
    "chunklist": _chunks,
    "coalesce": _coalesce,
    "coalescelist": _coalesce_list,
    "compact": _compact,
    "concat": _concat,
    "contains": lambda items, one: every((equal(e, one) for e in sequence(items)), decisive=True),
    "distinct": _distinct,
    "element": _element,
    "flatten": _flatten,
    "index": _index,
    "length": _length,
    "list": lambda *items: list(items),
    "one": _one,
    "range": _range,
    "reverse": lambda items: listed(sequence(items)[::-1], items),
    "setintersection": lambda first, *others: _filtered(first, others, is_kept=True),
    "setproduct": _product,
    "setsubtract": lambda first, other: _filtered(first, (other,), is_kept=False),
    "setunion": lambda *lists: to_set(_concat(*lists)),
    "slice": _slice,
    "sort": lambda items: listed(sorted(_texts(items), key=text), items),
    "tolist": lambda items: items if items is None else _to_list(items),
    "toset": lambda items: items if items is None else to_set(items),
}
