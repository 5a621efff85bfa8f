"""`count` and `for_each`. Where they are unknown, one instance stands for all that there may be."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from checks.model.gap import Gap, Undecided, unknown
from checks.model.settings import Settings
from checks.model.symbols import UNKNOWN, is_literal
from checks.sources.config.terraform.evaluation import Evaluation
from checks.sources.config.terraform.hcl.evaluate import Scope
from checks.sources.config.terraform.hcl.syntax import Block
from checks.sources.config.terraform.hcl.values import (
    Alike,
    AlikeByKey,
    Counted,
    Invalid,
    check_size,
    entries,
    text,
    whole,
)
from checks.sources.config.terraform.modules.making import index

_MOST = 500


class Instance(NamedTuple):
    scope: Scope
    suffix: str = ""  # of its address
    key: str = ""  # of `for_each`, if that is known
    is_sure: bool = True


def instances(block: Block, scope: Scope, run: Evaluation, make: Callable[[Instance], Any]) -> Any:
    """What a reference to the block gives: one object, a list of them or a map."""
    if count := block.attributes.get("count"):
        size = run.attempt(count, lambda: _count(run.value(count, scope)))

        def counted(at: Any, suffix: str) -> Any:
            inner = scope.binding({"count": Settings({"index": at})})
            return make(Instance(inner, suffix, is_sure=not isinstance(at, Gap)))

        if isinstance(size, Gap):
            return Alike([counted(size, "[*]"), size])
        return Counted(counted(at, f"[{at}]") for at in range(size))
    if not (for_each := block.attributes.get("for_each")):
        return make(Instance(scope))
    found = Settings()
    for key, value in _keys(run.value(for_each, scope)):
        inner = scope.binding({"each": Settings({"key": key, "value": value})})
        if isinstance(key, Gap):
            only = make(Instance(inner, "[*]", is_sure=False))
            found = Settings(found, rest=key) if found else AlikeByKey({UNKNOWN: only}, rest=key)
        else:
            found[key] = make(Instance(inner, index(key), key * is_literal(key)))
    return found


def _count(value: Any) -> int:
    check_size(size := whole(value), _MOST)
    return size


def _keys(source: Any) -> Iterator[tuple[str | Gap, Any]]:
    """The known ones, and then one for any others."""
    known: dict[str, Any] = {}
    others: list[tuple[Gap, Any]] = []
    try:
        check_size(len(found := [*entries(source)]), _MOST)
        for entry in found:
            if isinstance(entry, Gap):
                others.append((entry, entry))
            elif UNKNOWN in (key := text(entry[isinstance(source, list)])):
                others.append((unknown("a key of `for_each` is not known"), entry[1]))
            else:
                known[key] = entry[1]
    except (Invalid, Undecided) as why:
        others.append((unknown(str(why)), unknown(str(why))))
    yield from known.items()
    if others:
        gap, value = others[0]
        yield gap, value if len(others) == 1 or isinstance(source, Alike | AlikeByKey) else gap
