"""Bodies and expressions, whether they were written in HCL or in JSON."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from checks.model.settings import Place


class Literal(NamedTuple):
    value: Any


class Name(NamedTuple):
    name: str
    place: Place


class Splat(NamedTuple):
    steps: tuple["Step", ...]  # taken from each item


class Traversal(NamedTuple):
    base: "Expression"
    steps: tuple["Step", ...]  # `.a` is the same step as `["a"]`


class Call(NamedTuple):
    name: str
    arguments: tuple["Expression", ...]
    place: Place
    spreads_last: bool = False


class Operation(NamedTuple):
    operator: str  # `?` has three operands
    operands: tuple["Expression", ...]


class ListOf(NamedTuple):
    items: tuple["Expression", ...]


class ObjectOf(NamedTuple):
    items: tuple[tuple["Expression", "Expression", Place], ...]
    place: Place


class For(NamedTuple):
    names: tuple[str, ...]  # of the value, or of the key and the value
    source: "Expression"
    value: "Expression"
    place: Place
    key: "Expression | None" = None
    condition: "Expression | None" = None
    groups: bool = False


class Template(NamedTuple):
    parts: tuple["Expression", ...]


Expression = Literal | Name | Traversal | Call | Operation | ListOf | ObjectOf | For | Template
Step = Expression | Splat


@dataclass
class Attribute:
    place: Place
    build: Callable[[], Expression]  # put off, as most attributes are never asked for

    @cached_property
    def expression(self) -> Expression:
        return self.build()


@dataclass(slots=True)
class Block:
    """A file is a block without a type."""

    type: str
    labels: tuple[str, ...]
    place: Place
    attributes: dict[str, Attribute] = field(default_factory=dict)
    blocks: list["Block"] = field(default_factory=list)

    def literal(self, name: str) -> Any:
        """None unless the attribute is written as a constant."""
        found = self.attributes[name].expression if name in self.attributes else None
        return found.value if isinstance(found, Literal) else None


class Parsed(NamedTuple):
    body: Block
    size: int = 0  # in nodes of syntax
    problem: str = ""  # why a part of the file, or all of it, is not in the body
    line: int = 0  # of that problem


def free_names(node: object, bound: tuple[str, ...] = ()) -> Iterator[str]:
    """Those that an expression takes from around it, in any branch."""
    if isinstance(node, Name):
        yield from [node.name] * (node.name not in bound)
    elif isinstance(node, For):
        yield from free_names(node.source, bound)
        yield from free_names((node.key, node.value, node.condition), bound + node.names)
    elif isinstance(node, tuple):
        for each in node:
            yield from free_names(each, bound)
