"""Runs a `--query` on a reply's shape, to learn where in the reply each printed value was."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache, reduce
from typing import Any

from jmespath.exceptions import JMESPathError
from jmespath.parser import Parser

from checks.sources.aws.cli.omissions import always
from checks.sources.aws.cli.shapes import UNKNOWN, Shape, shape_named
from checks.sources.aws.cli.values import typed

MAX_COLUMNS = 200

Node = dict[str, Any]


@dataclass(eq=False)
class Pick:
    """A step into a list, to one of its items."""

    is_partial: bool = False  # the query drops some items
    told: list[tuple["Path", Any]] = field(default_factory=list)  # what a filter says of the item


Path = tuple[str | Pick, ...]


@dataclass(frozen=True)
class Part:
    """A part of the reply, printed as it is."""

    path: Path
    shape: Shape
    may_be_null: bool = False  # since the last list on its path


@dataclass(frozen=True)
class Each:
    """A list with an item for each of the reply's. A flattened one has several picks."""

    picks: tuple[Path, ...]  # each ends in its Pick
    item: "View"

    @cached_property
    def shape(self) -> Shape:
        return Shape("[]", parts={"": self.item.shape})


@dataclass(frozen=True)
class Fields:
    """`{a: x, b: y}` is a record, and `[x, y]` a row."""

    kind: str
    members: dict[str, "View"]

    @cached_property
    def shape(self) -> Shape:
        return Shape(self.kind, parts={key: view.shape for key, view in self.members.items()})


@dataclass(frozen=True)
class OneOf:
    """`x || y`. With no options, a value that is not the reply's own."""

    options: tuple[Part, ...] = ()
    shape: Shape = UNKNOWN


View = Part | Each | Fields | OneOf


@lru_cache(maxsize=64)
def view_of(query: str, reply: Shape, is_flat: bool = False) -> View | None:
    """A table or a text `is_flat`: it does not show where one inner list ends."""
    try:
        view = _Run().of(Parser().parse(query or "@").parsed, Part((), reply))
    except (JMESPathError, RecursionError, OverflowError):
        return None
    return None if view == OneOf() else _flat(view) if is_flat else view


def _each(view: View) -> Each | None:
    if isinstance(view, Part) and view.shape.kind == "list":
        path = (*view.path, Pick())
        return Each((path,), Part(path, view.shape.item))
    return view if isinstance(view, Each) else None


def _flattened(outer: Each) -> Each:
    inner = _each(outer.item)
    return Each(outer.picks + inner.picks, inner.item) if inner else outer


def _flat(view: View) -> View:
    if isinstance(view, Fields):
        return Fields(view.kind, {key: _flat(member) for key, member in view.members.items()})
    if isinstance(view, Each):
        is_nested = view.item.shape.kind == "list"
        return _flat(_flattened(view)) if is_nested else Each(view.picks, _flat(view.item))
    return view


def _width(view: View) -> int:
    if isinstance(view, Fields):
        return 1 + sum(map(_width, view.members.values()))
    return _width(view.item) if isinstance(view, Each) else 1


def _partial(*paths: Path) -> Pick:
    picks = [step for path in paths for step in path[-1:] if isinstance(step, Pick)]
    for pick in picks:
        pick.is_partial = True
    return picks[-1]


class _Run:
    def __init__(self) -> None:
        self._indexed: dict[tuple[Path, int], View] = {}  # two of `Subnets[0]` are one subnet

    def of(self, node: Node, view: View) -> View:
        children = node["children"]
        match node["type"]:
            case "identity" | "current":
                return view
            case "field":
                return _field(view, node["value"])
            case "subexpression" | "index_expression" | "pipe":
                return reduce(lambda left, child: self.of(child, left), children, view)
            case "index":
                return self._index(view, node["value"])
            case "slice" if each := _each(view):
                _partial(*each.picks)
                return each
            case "flatten" if each := _each(self.of(children[0], view)):
                return OneOf() if each.item.shape.kind == "row" else _flattened(each)
            case "projection" | "filter_projection" if each := _each(self.of(children[0], view)):
                return self._projection(each, *children[1:])
            case "multi_select_list":
                return self._fields("row", {str(n): each for n, each in enumerate(children)}, view)
            case "multi_select_dict":
                return self._fields(
                    "record", {c["value"]: c["children"][0] for c in children}, view
                )
            case "or_expression":
                return self._first_of(children, view)
            case "function_expression" if children:
                return self._function(node["value"], children, view)
        return OneOf()

    def _index(self, view: View, index: int) -> View:
        if isinstance(view, Fields):
            return view.members.get(str(index), OneOf())
        if not (each := _each(view)):
            return OneOf()
        _partial(*each.picks)
        if isinstance(view, Part):
            return self._indexed.setdefault((view.path, index), each.item)
        return each.item

    def _projection(self, each: Each, right: Node, condition: Node | None = None) -> View:
        if condition:
            _partial(each.picks[-1]).told += self._told(condition, each.item)
        item = self.of(right, each.item)
        if isinstance(item, OneOf) or (isinstance(item, Part) and _may_vanish(item, each)):
            _partial(each.picks[-1])  # a projection drops its nulls
        return Each(each.picks, item)

    def _told(self, condition: Node, item: View) -> list[tuple[Path, Any]]:
        children = condition["children"]
        if condition["type"] == "and_expression":
            return [told for child in children for told in self._told(child, item)]
        value = True
        if condition["type"] == "not_expression":
            if self.of(children[0], item).shape.kind != "boolean":
                return []
            condition, value = children[0], False
        elif condition["type"] == "comparator" and condition["value"] == "eq":
            condition, literal = sorted(children, key=lambda child: child["type"] == "literal")
            if literal["type"] != "literal":
                return []
            value = literal["value"]
        elif isinstance(inner := self.of(condition, item), Each):  # it has such an item
            return [(inner.picks[-1], {})] if inner.item.shape.members else []
        elif inner.shape.kind != "boolean":
            return []
        part = self.of(condition, item)
        return [(part.path, typed(value, part.shape))] if isinstance(part, Part) else []

    def _fields(self, kind: str, nodes: dict[str, Node], view: View) -> View:
        fields = Fields(kind, {key: self.of(node, view) for key, node in nodes.items()})
        if _width(fields) > MAX_COLUMNS:  # each pipe can double it
            raise OverflowError
        return fields

    def _first_of(self, nodes: list[Node], view: View) -> View:
        views = [self.of(node, view) for node in nodes]
        if either := _either_list(views):
            return either
        options = [o for v in views for o in (v.options if isinstance(v, OneOf) else [v])]
        return OneOf(tuple(o for o in options if isinstance(o, Part) and o.shape.is_scalar))

    def _function(self, name: str, arguments: list[Node], view: View) -> View:
        if name == "not_null":
            return self._first_of(arguments, view)
        first = self.of(arguments[0], view)
        if name in ("max_by", "min_by"):
            return self._index(_each(first) or OneOf(), 0)
        is_same = name in ("sort", "sort_by", "reverse") and first.shape.kind == "list"
        return first if is_same or (name == "to_string" and first.shape.is_scalar) else OneOf()


def _either_list(views: list[View]) -> Each | None:
    """`L[?a] || L[?b]` prints some items of L, and does not say which filter chose them."""
    items = [
        view.item
        for view in views
        if isinstance(view, Each)
        and isinstance(view.item, Part)
        and view.picks == (view.item.path,)
    ]
    if len(items) < len(views) or len({item.path[:-1] for item in items}) > 1:
        return None
    path = (*items[0].path[:-1], Pick(is_partial=True))
    return Each((path,), Part(path, items[0].shape))


def _field(view: View, key: str) -> View:
    if isinstance(view, Fields):
        return view.members.get(key, OneOf())
    if not isinstance(view, Part) or not (member := view.shape.member(key)):
        return OneOf()
    if member.kind == "document" and key == "Statement":
        member = shape_named("[document]")
    is_optional = key not in always(view.shape) and member.kind != "list"
    return Part((*view.path, key), member, view.may_be_null or is_optional)


def _may_vanish(item: Part, each: Each) -> bool:
    is_indexed = any(isinstance(step, Pick) for step in item.path[len(each.picks[-1]) :])
    return item.may_be_null or is_indexed
