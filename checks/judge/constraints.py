"""The kinds of thing that an API, a schema or a webhook refuses, to make tables of."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from checks.judge.check import Outcome, fail, warn, worst
from checks.judge.spelling import nearest
from checks.model.gap import known
from checks.model.result import listed
from checks.model.settings import Settings


@dataclass(frozen=True)
class Constraint:
    at: str  # a path with dots, through every item of a list on the way
    test: Callable[[Settings, str], Outcome | None]  # given a block there, and its path with a dot
    rule: str | None = None
    is_of_absence: bool = False  # so it does not hold for a patch


def refusal(name: str, settings: Settings, table: Iterable[Constraint]) -> Outcome | None:
    found = [
        Outcome(e.status, f"{name} {e.detail}", constraint.rule, mark=mark_of(block, e.mark))
        for constraint in table
        for block in blocks_at(settings, constraint.at)
        if (e := constraint.test(block, f"{constraint.at}.".lstrip(".")))
    ]
    return worst(found)


def rules_of(*tables: Iterable[Constraint]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.rule for table in tables for each in table if each.rule))


def mark_of(block: Settings, key: str) -> str:
    """Its line comes first, since other blocks may have the same key."""
    return f"@{block.places[key].line}|{key}" if key in block.places else key


def blocks_at(settings: Settings, path: str) -> Iterator[Settings]:
    if not path:
        yield settings
        return
    key, _, rest = path.partition(".")
    for each in value if isinstance(value := settings.get(key), list) else [value]:
        if isinstance(each, Settings):
            yield from blocks_at(each, rest)


def is_set(block: Settings, path: str) -> bool:
    """An empty mapping counts, as it does for a pointer in Go."""
    value = known(block.raw(path), None)
    return value is not None and value is not False and value not in ("", [])


def matching(path: str, pattern: str, wanted: str, rule: str | None = None) -> Constraint:
    at, _, key = path.rpartition(".")

    def test(block: Settings, _: str) -> Outcome | None:
        if (value := block.word(key)) and not re.fullmatch(pattern, value):
            return fail(f"sets `{path}` to `{value[:80]}`; it takes {wanted}.").about(mark=key)
        return None

    return Constraint(at, test, rule)


def one_of(path: str, values: str, rule: str | None = None) -> Constraint:
    names = values.split()
    wanted = "only " + ", ".join(f"`{each}`" for each in names)
    return matching(path, "|".join(map(re.escape, names)), wanted, rule)


def within(path: str, least: int, most: int | None = None, rule: str | None = None) -> Constraint:
    at, _, key = path.rpartition(".")
    wanted = f"at least {least}" if most is None else f"between {least} and {most}"

    def test(block: Settings, _: str) -> Outcome | None:
        value = known(block.number(key), None)
        if value is None or least <= value <= (value if most is None else most):
            return None
        return fail(f"sets `{path}` to {value}, and it must be {wanted}.").about(mark=key)

    return Constraint(at, test, rule)


def required(at: str, keys: str, rule: str | None = None) -> Constraint:
    def test(block: Settings, path: str) -> Outcome | None:
        if missing := [f"`{path}{key}`" for key in keys.split() if block.raw(key) is None]:
            return fail(f"lacks the required {listed(missing)}.").about(mark=at.split(".")[-1])
        return None

    return Constraint(at, test, rule, is_of_absence=True)


def only(at: str, keys: str, strays: str = "", rule: str | None = None) -> Constraint:
    """A key that is neither like one of these nor a known stray may be newer than the table."""
    names = keys.split()

    def test(block: Settings, path: str) -> Outcome | None:
        others = [key for key in block if key not in names]
        for key in others:
            if (meant := nearest(key, names)) or key in strays.split():
                hint = f"; write `{meant}`" if meant else ""
                return fail(f"sets `{path}{key}`, which is unknown there{hint}.").about(mark=key)
        return warn(f"sets `{path}{others[0]}`, which may be unknown there.") if others else None

    return Constraint(at, test, rule)


def apart(at: str, one: str, other: str, rule: str | None = None) -> Constraint:
    """The two exclude each other."""

    def test(block: Settings, path: str) -> Outcome | None:
        if is_set(block, one) and is_set(block, other):
            detail = f"sets both `{path}{one}` and `{path}{other}`, which exclude each other."
            return fail(detail).about(mark=one.split(".")[-1])
        return None

    return Constraint(at, test, rule)


def together(at: str, one: str, other: str, rule: str | None = None) -> Constraint:
    """The one needs the other."""

    def test(block: Settings, path: str) -> Outcome | None:
        if is_set(block, one) and block.has(other) is False:
            detail = f"sets `{path}{one}` without `{path}{other}`, which it needs."
            return fail(detail).about(mark=one.split(".")[-1])
        return None

    return Constraint(at, test, rule, is_of_absence=True)


def never(
    path: str, holds: Callable[[Settings], object], says: str, rule: str | None = None
) -> Constraint:
    """`holds` is given the block of the path's last key, whose value fills the braces of `says`."""
    at, _, key = path.rpartition(".")

    def test(block: Settings, _: str) -> Outcome | None:
        if not holds(block):
            return None
        return fail(says.format(known(block.template(key), "")[:120])).about(mark=key)

    return Constraint(at, test, rule, is_of_absence=True)
