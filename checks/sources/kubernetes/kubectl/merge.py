"""Joins what several outputs show of the same objects. The later one is the truer."""

from collections.abc import Iterable
from dataclasses import fields, replace
from typing import Any, TypeVar

from checks.model.gap import known
from checks.model.kubernetes import Condition, Object

T = TypeVar("T", bound=Object)


def merged(objects: Iterable[T]) -> tuple[T, ...]:
    by_name: dict[str, dict[str, T]] = {}
    for each in objects:
        namesakes = by_name.setdefault(each.name, {})
        # An output that does not say its namespace is about the namesake that another shows.
        key = next(iter(namesakes), "") if not each.namespace else each.namespace
        earlier = namesakes.pop(key, None) or namesakes.pop("", None)
        joined = _joined(earlier, each) if earlier else each
        namesakes[joined.namespace] = joined
    return tuple(each for namesakes in by_name.values() for each in namesakes.values())


def _joined(earlier: T, later: T) -> T:
    shown: dict[str, Any] = {
        field.name: value
        for field in fields(later)
        if (value := getattr(later, field.name)) != field.default
    }
    conditions = {each.type: each for each in earlier.conditions}
    conditions |= {c.type: _fuller(conditions.get(c.type), c) for c in later.conditions}
    shown["conditions"] = tuple(conditions.values())
    if "labels" in shown and not later.has_all_labels:
        shown["labels"] = {**known(earlier.labels, {}), **shown["labels"]}
    return replace(earlier, **shown)


def _fuller(earlier: Condition | None, later: Condition) -> Condition:
    """A table says only whether a condition holds, and so keeps the reason that is known."""
    if earlier and not later.reason and (earlier.status == "True") == (later.status == "True"):
        return earlier
    return later
