"""Expressions as values. What is unknown spoils as little of a value as it can."""

import math
import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from checks.model.gap import Gap, Undecided, need, unknown
from checks.model.settings import NOWHERE, Place, Settings
from checks.model.symbols import UNKNOWN
from checks.sources.config.terraform.hcl import syntax
from checks.sources.config.terraform.hcl.budget import Budget
from checks.sources.config.terraform.hcl.functions import call
from checks.sources.config.terraform.hcl.syntax import Expression
from checks.sources.config.terraform.hcl.values import (
    LATER,
    Alike,
    AlikeByKey,
    Invalid,
    Lazy,
    entries,
    equal,
    joined,
    listed,
    member,
    number,
    sequence,
    sure,
    text,
    truth,
    unified,
)

_ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "%": math.fmod,
}
_ORDER = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


class Surroundings(Protocol):
    budget: Budget

    def named(self, name: str, place: Place) -> Any: ...

    def function(self, name: str, place: Place) -> Callable[..., Any] | None:
        """One that needs more than its arguments, such as `file`."""


@dataclass(frozen=True)
class Scope:
    around: Surroundings
    names: Mapping[str, Any] = field(default_factory=dict)
    is_tried: bool = False  # within `try` or `can`, where a name is given no place to be blamed at

    def binding(self, names: Mapping[str, Any]) -> "Scope":
        return Scope(self.around, {**self.names, **names}, self.is_tried)

    def value(self, expression: Expression) -> Any:
        """Raises `Invalid`."""
        try:
            self.around.budget.spend()
            return _BY_TYPE[type(expression)](self, expression)
        except Undecided as why:
            return unknown(str(why))

    def decision(self, expression: Expression) -> bool | Gap:
        try:
            return truth(self.value(expression))
        except Undecided as why:
            return unknown(str(why))

    def perhaps(self, expression: Expression) -> Any:
        """Of what may never be evaluated, so that an error in it says nothing."""
        try:
            return self.value(expression)
        except Invalid:
            return LATER


def put(target: Settings, key: Any, value: Any, place: Place) -> None:
    """A key that is not known may be any other."""
    name = text(key)
    if UNKNOWN in name:
        target.rest = key if isinstance(key, Gap) else LATER
    if name != UNKNOWN:
        target[name], target.places[name] = value, place


def _name(scope: Scope, e: syntax.Name) -> Any:
    if e.name in scope.names:
        return scope.names[e.name]
    return scope.around.named(e.name, NOWHERE if scope.is_tried else e.place)


def _traversal(scope: Scope, e: syntax.Traversal) -> Any:
    found = _follow(scope, scope.value(e.base), e.steps)
    return found.filled() if isinstance(found, Lazy) else found


def _follow(scope: Scope, value: Any, steps: Sequence[syntax.Step]) -> Any:
    for step in steps:
        if isinstance(value, Gap):
            break
        if isinstance(step, syntax.Splat):
            items = value if isinstance(sure(value), list) else [value] * (value is not None)
            scope.around.budget.spend(len(items))
            value = listed((_follow(scope, each, step.steps) for each in items), items)
        else:
            value = member(value, scope.value(step))
    return value


def _call(scope: Scope, e: syntax.Call) -> Any:
    scope.around.budget.pay_for_time()
    name = e.name.removeprefix("core::")
    if name in ("try", "can"):
        for argument in e.arguments:
            try:
                found = Scope(scope.around, scope.names, is_tried=True).value(argument)
            except Invalid:
                continue
            return found if name == "try" or isinstance(found, Gap) else True
        if name == "can":
            return False
        raise Invalid("a `try` of which nothing succeeds")
    arguments = [*map(scope.value, e.arguments)]
    if e.spreads_last:
        arguments += sequence(arguments.pop())
    return call(name, arguments, e.place, scope.around.budget, scope.around.function(name, e.place))


def _operation(scope: Scope, e: syntax.Operation) -> Any:
    if e.operator == "?":
        return _conditional(scope, *e.operands)
    if e.operator in ("&&", "||"):
        decisive, (left, right) = e.operator == "||", e.operands
        if (first := scope.decision(left)) is decisive:
            return first
        if not isinstance(first, Gap):
            return scope.decision(right)
        return decisive if scope.perhaps(right) is decisive else first
    operands = [*map(scope.value, e.operands)]
    if len(operands) == 1:
        return -number(operands[0]) if e.operator == "-" else not truth(operands[0])
    if e.operator in ("==", "!="):
        if all(isinstance(each, list | dict | str) for each in operands):
            scope.around.budget.weigh(operands)
        return need(equal(*operands)) == (e.operator == "==")
    one, other = map(number, operands)
    if e.operator in _ORDER:
        return _ORDER[e.operator](one, other)
    return (
        LATER if e.operator in "/%" and not other else number(_ARITHMETIC[e.operator](one, other))
    )


def _conditional(scope: Scope, condition: Expression, *branches: Expression) -> Any:
    if not isinstance(choice := scope.decision(condition), Gap):
        found, other = scope.value(branches[not choice]), branches[choice]
        return unified([found, other.value])[0] if isinstance(other, syntax.Literal) else found
    one, other = scope.around.budget.weigh([*map(scope.perhaps, branches)])
    return one if equal(one, other) is True else choice


def _object(scope: Scope, e: syntax.ObjectOf) -> Settings:
    found = Settings((), e.place)
    for key, value, place in e.items:
        put(found, scope.value(key), scope.value(value), place)
    return found


def _for(scope: Scope, e: syntax.For) -> Any:
    source = scope.value(e.source)
    rounds = [*_rounds(scope, e, source)]
    gaps = [each for each in rounds if isinstance(each, Gap)]
    if e.key is None:
        items = (each if isinstance(each, Gap) else each[0].value(e.value) for each in rounds)
        return listed(items, source, *gaps[:1])
    found = Settings((), e.place, rest=next(iter(gaps), None))
    for inner, place in (each for each in rounds if not isinstance(each, Gap)):
        key, value = inner.value(e.key), inner.value(e.value)
        if e.groups:
            value = listed([*found.get(text(key), ()), value], *gaps[:1])
            scope.around.budget.spend(len(value) / 10)
        if isinstance(source, Alike | AlikeByKey) and UNKNOWN in text(key):
            return AlikeByKey({UNKNOWN: value}, e.place, rest=found.rest)
        put(found, key, value, place if place.line else getattr(value, "place", e.place))
    return found


def _rounds(scope: Scope, e: syntax.For, source: Any) -> Iterator[tuple[Scope, Place] | Gap]:
    for entry in entries(source):
        scope.around.budget.spend()
        if isinstance(entry, Gap):
            yield entry
            continue
        inner = scope.binding(dict(zip(e.names[::-1], entry[1::-1], strict=False)))
        is_kept = e.condition is None or inner.decision(e.condition)
        if is_kept is not False:
            yield is_kept if isinstance(is_kept, Gap) else (inner, entry[2])


def _template(scope: Scope, e: syntax.Template) -> str | Gap:
    found = joined([*map(scope.value, e.parts)])
    return scope.around.budget.weigh(found)


_BY_TYPE: dict[type, Callable[[Scope, Any], Any]] = {
    syntax.Literal: lambda _, e: e.value,
    syntax.Name: _name,
    syntax.Traversal: _traversal,
    syntax.Call: _call,
    syntax.Operation: _operation,
    syntax.ListOf: lambda scope, e: [*map(scope.value, e.items)],
    syntax.ObjectOf: _object,
    syntax.For: _for,
    syntax.Template: _template,
}
