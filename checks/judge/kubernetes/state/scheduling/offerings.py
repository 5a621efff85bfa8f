"""The instance types that meet a NodePool's requirements, or the fewest that leave none."""

import operator
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache, reduce
from itertools import combinations, islice

from checks.judge.kubernetes.state.scheduling.labels import (
    FORMS,
    Traits,
    instance_types,
    may_be,
    told_by,
    trait_of,
)
from checks.model.kubernetes import Requirement

BOUNDS: dict[str, Callable[[float, float], bool]] = {
    "Gt": operator.gt,
    "Lt": operator.lt,
    "Gte": operator.ge,
    "Lte": operator.le,
}
NUMBER = re.compile(r"[0-9]{1,18}")
_VALUE = re.compile(r"[\w.-]{0,63}")
_MOST_REQUIREMENTS = 110  # Karpenter takes 100, and a node class adds a few
_MOST_VALUES = 2000
_UNKNOWN = "?"  # no label has this value


class Offerings:
    """A set of instance types is a number with a bit for each."""

    def __init__(self, requirements: Sequence[Requirement]) -> None:
        self._all = [each for each in requirements[:_MOST_REQUIREMENTS] if _is_well_formed(each)]
        self._unlisted = [*islice(_beyond_the_table(self._all), _MOST_VALUES)]
        self._sets = {each: self._meeting(each) for each in self._all}

    def conflict(self) -> tuple[Requirement, ...]:
        """Nothing if some instance type meets them all, or one that the table lacks may."""
        if self._are_met(self._all):
            return ()
        few = (each for size in (1, 2) for each in combinations(self._all, size))
        if found := next((each for each in few if not self._are_met(each)), None):
            return found
        kept = [*self._sets]
        for each in self._sets:
            if not self._are_met(others := [other for other in kept if other != each]):
                kept = others
        return tuple(kept)

    def types(self) -> list[Traits]:
        """With what is known of those that the table lacks."""
        rows = (*instance_types(), *self._unlisted)
        bits = reduce(operator.and_, self._sets.values(), (1 << len(rows)) - 1)
        return [row for row, bit in zip(rows, f"{bits:b}"[::-1], strict=False) if bit == "1"]

    def _are_met(self, requirements: Sequence[Requirement]) -> bool:
        by_trait: dict[str, list[Requirement]] = defaultdict(list)
        for each in requirements:
            by_trait[trait_of(each.key)].append(each)
        is_left = reduce(operator.and_, (self._sets[each] for each in requirements), -1)
        return bool(is_left) and all(_agree(*each) for each in by_trait.items())

    def _meeting(self, requirement: Requirement) -> int:
        trait, admits = trait_of(requirement.key), _test(requirement)
        others = (admits(row.get(trait, _UNKNOWN)) for row in self._unlisted)
        bits = sum(is_met << place for place, is_met in enumerate(others))
        return _in_the_table(requirement) | bits << len(instance_types())


@lru_cache(maxsize=1024)
def offerings(requirements: tuple[Requirement, ...]) -> Offerings:
    return Offerings(requirements)


def _is_well_formed(requirement: Requirement) -> bool:
    values = requirement.values
    if requirement.operator in BOUNDS:
        return len(values) == 1 and bool(NUMBER.fullmatch(values[0]))
    if not all(map(_VALUE.fullmatch, values)):
        return False
    is_list = requirement.operator in ("In", "NotIn") and 0 < len(values) <= _MOST_VALUES
    return is_list or requirement.operator in ("Exists", "DoesNotExist")


def _test(requirement: Requirement) -> Callable[[str | None], bool]:
    """Of a label's value, or of None where there is no such label."""
    values, how = frozenset(requirement.values), requirement.operator

    def admits(value: str | None) -> bool:
        if value == _UNKNOWN:
            return True
        if how in BOUNDS:
            number = NUMBER.fullmatch(value or "")
            return number is not None and BOUNDS[how](int(number[0]), int(requirement.values[0]))
        if how in ("In", "NotIn"):
            return (value in values) == (how == "In")
        return (value is not None) == (how == "Exists")

    return admits


def _agree(trait: str, requirements: Sequence[Requirement]) -> bool:
    """Whether one label can meet them all, whatever types there are."""
    values: list[str | None]
    if listed := next((each for each in requirements if each.operator == "In"), None):
        values = [each for each in listed.values if may_be(trait, each) or each in _index(trait)]
    elif re.fullmatch(r"[a-z|-]+", FORMS.get(trait, "")) and trait not in instance_types()[0]:
        values = [*FORMS[trait].split("|")]
    else:
        bounds = [int(each.values[0]) for each in requirements if each.operator in BOUNDS]
        values = [None, "any other", *(str(n + step) for n in bounds for step in range(-9, 10))]
    tests = [*map(_test, requirements)]
    return any(all(admits(value) for admits in tests) for value in values)


@cache
def _index(trait: str) -> dict[str | None, int]:
    sets: dict[str | None, int] = defaultdict(int)
    for place, row in enumerate(instance_types()):
        sets[row.get(trait, _UNKNOWN)] |= 1 << place
    return dict(sets)


def _in_the_table(requirement: Requirement) -> int:
    sets = _index(trait_of(requirement.key) if _is_answered(requirement) else _UNKNOWN)
    return sum(sets[value] for value in filter(_test(requirement), sets))


def _is_answered(requirement: Requirement) -> bool:
    return trait_of(requirement.key) in instance_types()[0]


def _beyond_the_table(requirements: Sequence[Requirement]) -> Iterator[Traits]:
    """The types that may exist because the requirements name them, or something of them."""
    lists = [(trait_of(e.key), e.values) for e in requirements if e.operator == "In"]
    new = [
        (trait, value)
        for trait, values in lists
        for value in values
        if trait in FORMS and trait in instance_types()[0]
        if value not in _index(trait) and may_be(trait, value)
    ]
    if by_name := {"type", "family"} & {trait for trait, _ in lists}:
        yield from (told_by(value) for trait, value in new if trait == max(by_name))
    else:
        yield from ({trait: value} for trait, value in new)
        yield from _next_generations(requirements)


def _next_generations(requirements: Sequence[Requirement]) -> Iterator[Traits]:
    """If no type so far will do: each category's next, and any generation that none has yet."""
    own = [each for each in requirements if trait_of(each.key) in ("category", "generation")]
    if reduce(operator.and_, map(_in_the_table, own), -1):
        return
    newest: dict[str | None, int] = defaultdict(int)
    for row in instance_types():
        newest[row["category"]] = max(newest[row["category"]], int(str(row["generation"])))
    alone = (_in_the_table(each) for each in own if trait_of(each.key) == "generation")
    last = max(newest.values())
    future = () if reduce(operator.and_, alone, -1) else range(last + 1, last + 4)
    for category, generation in newest.items():
        for later in {generation + 1, *future}:
            yield {"category": category, "generation": str(later)}
