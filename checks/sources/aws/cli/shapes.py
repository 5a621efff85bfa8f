"""The calls that are read, and the shapes of their replies. shapes.json is generated."""

import json
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

TABLE = Path(__file__).with_name("shapes.json")


@dataclass(frozen=True)
class Shape:
    name: str  # a kind of scalar, `document`, `[item]`, `{value}`, or a name in the table

    @cached_property
    def kind(self) -> str:
        """structure, list, map, document, string, integer, float, boolean or timestamp."""
        if "." in self.name and self.name[0].isalpha():
            return "string" if self.values else "structure"
        return {"[": "list", "{": "map"}.get(self.name[0], self.name)

    @cached_property
    def members(self) -> dict[str, "Shape"]:
        listed = _table()["shapes"][self.name] if self.kind == "structure" else {}
        return {key: shape_named(name) for key, name in listed.items()}

    @cached_property
    def values(self) -> frozenset[str]:
        """Those of an enum."""
        listed = _table()["shapes"].get(self.name)
        return frozenset(listed if isinstance(listed, list) else ())

    @property
    def item(self) -> "Shape":
        return shape_named(self.name[1:-1]) if self.kind in ("list", "map") else DOCUMENT

    @property
    def is_scalar(self) -> bool:
        return self.kind not in ("structure", "list", "map", "document")

    def member(self, key: str) -> "Shape | None":
        return self.item if self.kind in ("map", "document") else self.members.get(key)


@dataclass(frozen=True)
class Call:
    service: str
    operation: str
    command: str
    request: Shape
    reply: Shape

    @property
    def name(self) -> str:
        return f"{self.service}:{self.operation}"


@cache
def shape_named(name: str) -> Shape:
    return Shape(name)


DOCUMENT = shape_named("document")
STRING = shape_named("string")


@cache
def _table() -> Any:
    return json.loads(TABLE.read_bytes())


@cache
def calls() -> dict[str, Call]:
    return {
        name: Call(
            name.partition(":")[0],
            name.partition(":")[2],
            entry["command"],
            shape_named(entry["request"]),
            shape_named(entry["reply"]),
        )
        for name, entry in _table()["calls"].items()
    }
