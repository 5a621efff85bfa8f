"""The calls that are read, and the shapes of their replies. shapes.json is generated."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

TABLE = Path(__file__).with_name("shapes.json")


@dataclass(frozen=True, eq=False)
class Shape:
    """One of the API's, or one that a query makes: a `record`, a `row` or a list, from `parts`."""

    name: str  # a kind of scalar, `document`, `[item]`, `{value}`, or a name in the table
    key: str = ""  # that of the API's member that has it
    parts: dict[str, "Shape"] | None = None

    @cached_property
    def kind(self) -> str:
        """structure, record, row, list, map, document, or that of a scalar."""
        if "." in self.name and self.name[0].isalpha():
            return "string" if self.values else "structure"
        return {"[": "list", "{": "map"}.get(self.name[0], self.name)

    @cached_property
    def members(self) -> dict[str, "Shape"]:
        if self.kind == "structure":
            return {k: shape_named(name, k) for k, name in _table()["shapes"][self.name].items()}
        return self.parts if self.parts and self.kind != "list" else {}

    @cached_property
    def values(self) -> frozenset[str]:
        """Those of an enum."""
        listed = _table()["shapes"].get(self.name)
        return frozenset(listed if isinstance(listed, list) else ())

    @cached_property
    def item(self) -> "Shape":
        """What a list or a map holds. Any other shape is its own item."""
        if self.kind not in ("list", "map"):
            return self
        return self.parts[""] if self.parts else shape_named(self.name[1:-1], self.key)

    @cached_property
    def is_scalar(self) -> bool:
        return self.kind in ("string", "integer", "float", "boolean", "timestamp")

    def member(self, key: str) -> "Shape | None":
        return self.item if self.kind in ("map", "document") else self.members.get(key)


UNKNOWN = Shape("string")  # what a query works out, such as a length


@dataclass(frozen=True)
class Call:
    name: str  # such as ec2:DescribeSubnets
    command: str  # such as describe-subnets
    request: Shape
    reply: Shape

    @property
    def service(self) -> str:
        return self.name.partition(":")[0]


@cache
def shape_named(name: str, key: str = "") -> Shape:
    return Shape(name, key)


@cache
def _table() -> Any:
    return json.loads(TABLE.read_bytes())


@cache
def calls() -> dict[str, Call]:
    return {
        name: Call(name, each["command"], shape_named(each["request"]), shape_named(each["reply"]))
        for name, each in _table()["calls"].items()
    }


def places(shape: Shape, path: str = "") -> Iterator[tuple[str, Shape]]:
    """Each structure inside a shape, with its path as a query: `RouteTables[].Routes[]`."""
    for key, member in shape.members.items():
        if member.kind != "map" and member.item.kind == "structure":
            inner = f"{path}.{key}".lstrip(".") + "[]" * (member.kind == "list")
            yield inner, member.item
            yield from places(member.item, inner)
