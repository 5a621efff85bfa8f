"""The parser's nodes as expressions.

The grammar has its own idea of precedence, and hangs steps beside what they follow. So operations
are taken apart into a row of operands and operators, and put together again.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from tree_sitter import Node

from checks.model.gap import unknown
from checks.model.settings import Place
from checks.sources.config.terraform.hcl import templates
from checks.sources.config.terraform.hcl.syntax import (
    Call,
    Expression,
    For,
    ListOf,
    Literal,
    Name,
    ObjectOf,
    Operation,
    Splat,
    Step,
    Traversal,
)
from checks.sources.config.terraform.hcl.values import Invalid, number

_LEVELS = ("||", "&&", "== !=", "< <= > >=", "+ -", "* / %")
_BINDING = {operator: n for n, level in enumerate(_LEVELS, 1) for operator in level.split()}
_ROWS = {"expression", "operation", "binary_operation", "unary_operation", "conditional"}
_ROWS |= {"splat", "attr_splat", "full_splat", "index"}
_WRAPPERS = {"literal_value", "collection_value", "template_expr", "for_expr"}
_STEPS = {"get_attr", "new_index", "legacy_index", ".*", "[*]"}
_CONSTANTS = {"true": True, "false": False, "null": None}


@dataclass(frozen=True)
class Source:
    data: bytes
    file: str
    first_line: int = 1
    is_bare: bool = False  # a template that was wrapped in a heredoc to be parsed

    def text(self, node: Node) -> str:
        return self.between(node.start_byte, node.end_byte).strip()

    def between(self, start: int, end: int) -> str:
        return self.data[start:end].decode(errors="replace")

    def place(self, node: Node) -> Place:
        return Place(self.file, self.first_line + node.start_point[0])

    def expression(self, node: Node) -> Expression:
        try:
            return self._conditional(deque(_row(node)))
        except (RecursionError, LookupError, ValueError, Invalid):
            place = self.place(node)
            return Literal(unknown(f"the expression at {place.file}:{place.line} was not read"))

    def _conditional(self, row: deque[Node]) -> Expression:
        condition = self._binary(row, 1)
        if not _takes(row, "?"):
            return condition
        if_true = self._conditional(row)
        _takes(row, ":")
        return Operation("?", (condition, if_true, self._conditional(row)))

    def _binary(self, row: deque[Node], loosest: int) -> Expression:
        left = self._unary(row)
        while row and (binding := _BINDING.get(row[0].type, 0)) >= loosest:
            left = Operation(row.popleft().type, (left, self._binary(row, binding + 1)))
        return left

    def _unary(self, row: deque[Node]) -> Expression:
        if row[0].type in ("-", "!"):
            return Operation(row.popleft().type, (self._unary(row),))
        if _takes(row, "("):
            base = self._conditional(row)
            _takes(row, ")")
        else:
            base = self._operand(row.popleft())
        return Traversal(base, steps) if (steps := self._steps(row, _STEPS)) else base

    def _steps(self, row: deque[Node], kinds: set[str]) -> tuple[Step, ...]:
        steps: list[Step] = []
        while row and row[0].type in kinds:
            node = row.popleft()
            if node.type == "new_index":
                steps += self._inner(node)
            elif node.type == "get_attr":
                steps.append(Literal(self.text(parts_of(node)[0])))
            elif node.type == "legacy_index":
                steps.append(Literal(int(self.text(node)[1:])))
            else:  # an index after the old `.*` is into the result, not into each item
                inner = _STEPS if node.type == "[*]" else {"get_attr", "legacy_index"}
                steps.append(Splat(self._steps(row, inner)))
        return tuple(steps)

    def _operand(self, node: Node) -> Expression:
        while node.type in _WRAPPERS:
            node = parts_of(node)[0]
        match node.type:
            case "variable_expr":
                return Name(self.text(node), self.place(node))
            case "numeric_lit":
                return Literal(number(self.text(node)))
            case "bool_lit" | "null_lit":
                return Literal(_CONSTANTS[self.text(node)])
            case "string_lit" | "quoted_template":
                return templates.quoted(node, self)
            case "heredoc_template":
                return templates.heredoc(node, self)
            case "function_call":
                name, *given = parts_of(node)
                arguments = tuple(each for inside in given for each in self._inner(inside))
                return Call(self.text(name), arguments, self.place(node), any(map(_dots, given)))
            case "tuple":
                return ListOf(self._inner(node))
            case "object":
                items = (self._item(e) for e in parts_of(node) if e.type == "object_elem")
                return ObjectOf(tuple(items), self.place(node))
        return self._for(node)

    def _item(self, node: Node) -> tuple[Expression, Expression, Place]:
        key, value = self._inner(node)
        if isinstance(key, Name | Literal):
            written = self.text(parts_of(node)[0])
            key = Literal(written) if written[0].isalpha() or written[0] == "_" else key
        return key, value, self.place(node)

    def _for(self, node: Node) -> Expression:
        parts = {each.type: each for each in parts_of(node)}
        names, source = self.loop(parts["for_intro"])
        *keys, value = self._inner(node)
        condition = self._inner(parts["for_cond"])[0] if "for_cond" in parts else None
        key = keys[0] if keys else None
        return For(names, source, value, self.place(node), key, condition, _dots(node))

    def loop(self, intro: Node) -> tuple[tuple[str, ...], Expression]:
        names = (self.text(each) for each in parts_of(intro) if each.type == "identifier")
        return tuple(names), self.inside(intro)

    def inside(self, node: Node) -> Expression:
        return self._inner(node)[0]

    def _inner(self, node: Node) -> tuple[Expression, ...]:
        found = (each for each in node.named_children if each.type == "expression")
        return tuple(self._conditional(deque(_row(each))) for each in found)


def _row(node: Node) -> Iterator[Node]:
    waiting = [node]
    while waiting:
        if (node := waiting.pop()).type in _ROWS:
            waiting += reversed(node.children)
        elif node.type != "comment":
            yield node


def _takes(row: deque[Node], token: str) -> bool:
    return bool(row and row[0].type == token and row.popleft())


def parts_of(node: Node) -> list[Node]:
    return [each for each in node.named_children if each.type != "comment"]


def _dots(node: Node) -> bool:
    return any(each.type == "ellipsis" for each in node.children)
