"""The values of `when`: globs, ranges and comparisons between facts."""

import operator
import re
from collections.abc import Callable, Mapping, Sequence
from fnmatch import fnmatchcase

from kb.versions import version

Lookup = Callable[[str], Sequence[str]]
Value = Callable[[str], str | None]  # the one value that stands in an answer
Conditions = Mapping[str, Sequence[str | None]]

_BOUND = re.compile(r"(<=|>=|<|>) *(?:\{([\w.]+)\}|(\d+(?:\.\d+)*))[ ,]*")
_OPERATORS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def check_condition(condition: str | None) -> str | None:
    if condition and condition[0] in "<>" and _BOUND.sub("", condition):
        raise ValueError(f"cannot read the range {condition!r}; write it as '>=1.25 <1.30'")
    return condition


def fitting_values(conditions: Conditions, lookup: Lookup) -> dict[str, str] | None:
    """The value of each fact that fits, or None unless all of the conditions hold."""
    fitting = {}
    for name, options in conditions.items():
        values = lookup(name)
        if not values and None in options:
            continue
        fits = (v for v in values for option in options if option and _fits(v, option, lookup))
        if (value := next(fits, None)) is None:
            return None
        fitting[name] = value
    return fitting


def contradicts(conditions: Conditions, lookup: Lookup) -> bool:
    """Whether a fact is known, and none of its values fits."""
    known = {name: options for name, options in conditions.items() if lookup(name)}
    return fitting_values(known, lookup) is None


def _fits(value: str, condition: str, lookup: Lookup) -> bool:
    if condition.startswith("!"):
        return not _fits(value, condition[1:], lookup)
    if condition.startswith(("<", ">")):
        return all(_within(value, bound, lookup) for bound in _BOUND.finditer(condition))
    return fnmatchcase(value.lower(), condition.lower())


def _within(value: str, bound: re.Match[str], lookup: Lookup) -> bool:
    number = version(value)
    limits = [version(text) for text in (lookup(bound[2]) if bound[2] else [bound[3]])]
    # Against a fact with several values, only what holds for them all is certain.
    return all([number, limits, *limits]) and all(
        _OPERATORS[bound[1]]((*number, 0, 0, 0)[: len(limit)], limit) for limit in limits
    )
