"""Constraints on the shape of a value, and on keys that have a place elsewhere."""

import re
from collections.abc import Callable, Mapping

from checks.judge.check import Outcome, fail
from checks.judge.constraints import Constraint
from checks.model.settings import Settings, is_unknown
from checks.model.symbols import is_literal

FIELD, WRONG_TYPE = "karpenter-crds-outdated", "karpenter-manifest-wrong-type"
QUOTING = "karpenter-value-quoted-wrongly"


def misses(value: object, pattern: str) -> bool:
    """Whether it is known text that does not have that form."""
    return isinstance(value, str) and is_literal(value) and not re.fullmatch(pattern, value)


def holding(path: str, says: Callable[[Settings], object], rule: str | None = None) -> Constraint:
    """`says` is given the block of the path's last key, and tells what is wrong with it, if any."""
    at, _, key = path.rpartition(".")

    def test(block: Settings, _: str) -> Outcome | None:
        return fail(str(said)).about(mark=key) if (said := says(block)) else None

    return Constraint(at, test, rule)


def entries(at: str, says: Callable[[str, object], object], rule: str | None = None) -> Constraint:
    """Of a mapping with keys of its author's choice."""

    def test(block: Settings, _: str) -> Outcome | None:
        for key, value in block.items():
            if is_literal(key) and (said := says(key, value)):
                return fail(f"sets `{key[:120]}` in `{at}`{said}.").about(mark=key)
        return None

    return Constraint(at, test, rule)


def shaped(at: str, shape: type[list[object] | dict[str, object]], keys: str) -> Constraint:
    wanted = "a list, with a `-` before each item" if shape is list else "a mapping"

    def test(block: Settings, path: str) -> Outcome | None:
        for key in keys.split():
            value = block.get(key)
            if not (is_unknown(value) or value is None or isinstance(value, shape)):
                return fail(f"must give `{path}{key}` as {wanted}.").about(mark=key)
        return None

    return Constraint(at, test, WRONG_TYPE)


def items_are_blocks(at: str, keys: str, rule: str = WRONG_TYPE) -> Constraint:
    def test(block: Settings, path: str) -> Outcome | None:
        for key in (key for key in keys.split() if isinstance(block.get(key), list)):
            if any(isinstance(each, str) and is_literal(each) for each in block[key]):
                detail = f"lists plain text in `{path}{key}`, each item of which is a mapping."
                return fail(detail).about(mark=key)
        return None

    return Constraint(at, test, rule)


def quoted(at: str, keys: str = "") -> Constraint:
    """Without keys, every value of the mapping."""

    def test(block: Settings, path: str) -> Outcome | None:
        for key in keys.split() or block:
            for each in value if isinstance(value := block.get(key), list) else [value]:
                if isinstance(each, int | float):
                    kind = "boolean" if isinstance(each, bool) else "number"
                    said = f"gives `{path}{key}` the {kind} {str(each).lower()}"
                    return fail(f"{said}, where only a string is valid.").about(mark=key)
        return None

    return Constraint(at, test, QUOTING)


def unquoted(at: str, keys: str) -> Constraint:
    def test(block: Settings, path: str) -> Outcome | None:
        for key in keys.split():
            value = block.get(key)
            if isinstance(value, str) and re.fullmatch("[0-9]+|true|false", value):
                kind = "an integer" if value.isdecimal() else "a boolean"
                detail = f'gives `{path}{key}` the string "{value[:20]}", and it must be {kind}.'
                return fail(detail).about(mark=key)
        return None

    return Constraint(at, test, QUOTING)


def misplaced(at: str, homes: Mapping[str, str], rule: str = FIELD) -> Constraint:
    """The keys, several to an entry, with what to do about them."""

    def test(block: Settings, path: str) -> Outcome | None:
        for keys, home in homes.items():
            if key := next((key for key in keys.split() if block.get(key) is not None), ""):
                detail = f"sets `{path}{key}`, which is an unknown field there: {home}."
                return fail(detail).about(mark=key)
        return None

    return Constraint(at, test, rule)
