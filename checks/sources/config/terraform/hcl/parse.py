"""HCL text as blocks. What does not parse is left out, and its line is given."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import zip_longest

import tree_sitter_hcl
from tree_sitter import Language, Node, Parser

from checks.model.gap import unknown
from checks.model.settings import Place
from checks.sources.config.oddities import oddity_near
from checks.sources.config.terraform.hcl.expressions import Source, parts_of
from checks.sources.config.terraform.hcl.syntax import Attribute, Block, Expression, Literal, Parsed

_LONGEST = 500_000  # bytes that are parsed at once: a tree takes up to 500 times as many
_MOST_NODES = 1_500_000
_MOST_ERRORS = 100
_DEEPEST = 30
_MOST_MENDED = 1000
_BEFORE_EXPONENT = re.compile(rb"(?<![\w.])\d+(?=[eE][-+]?\d+\b)")
_MARKER = "END_OF_THE_TEMPLATE_FILE"
_TOP_LEVEL = re.compile(rb'^(?=[a-z]+(?: +"[^"\n]*")* *\{)', re.M)


def parse(text: str, file: str) -> Parsed:
    whole, size = Block("", (), Place(file, 1)), 0
    problems: list[tuple[int, str]] = []
    if "\n" not in text and "\r" in text.strip():  # a first comment would hide all the rest
        problems.append((1, ""))
    for source, root in _trees(Source(_encoded(text), file)):
        if not root:
            problems.append(
                (source.first_line, f"a block is over the limit of {_LONGEST // 1000} KB")
            )
            continue
        if (size := size + root.descendant_count) > _MOST_NODES:
            problems.append((source.first_line, "it has too many blocks and values to read on"))
            break
        if not root.has_error:
            _filled(whole, root, source, 0)
            continue
        row = min(_first_error(root), source.data.rstrip().count(b"\n"))
        problems.append((source.first_line + row, ""))
        if len(problems) > _MOST_ERRORS:
            break
    if not problems:
        return Parsed(whole, size)
    line, why = problems[0]
    return Parsed(whole, size, why or f"not valid HCL{oddity_near(text, line)}", line)


def parse_expression(text: str, place: Place) -> Expression:
    return _value_of(_encoded(f"a = {text}\n"), place)


def parse_template(text: str, place: Place) -> Expression:
    """A template file, or a string of JSON. The grammar only knows them as heredocs."""
    if "${" not in text and "%{" not in text:
        return Literal(text)
    return _value_of(_encoded(f"a = <<{_MARKER}\n{text}\n{_MARKER}\n"), place, is_bare=True)


def _value_of(attribute: bytes, place: Place, is_bare: bool = False) -> Expression:
    if len(attribute) > _LONGEST:
        return Literal(unknown(f"what is at {place.file}:{place.line} is too long to read"))
    if (root := _tree(attribute)).has_error:
        return Literal(unknown(f"what is at {place.file}:{place.line} does not parse"))
    source = Source(attribute, place.file, place.line - is_bare, is_bare)
    return source.expression(parts_of(next(_members(root)))[-1])


def _trees(whole: Source) -> Iterator[tuple[Source, Node | None]]:
    """Of some top-level blocks at a time. None for one that is too long."""
    for several in _cut(whole, _LONGEST):
        if len(several.data) > _LONGEST:
            yield several, None
            continue
        root = _tree(several.data)
        if root.has_error and (mended := _with_points(several.data, root)) != several.data:
            del root  # or two trees are held at once
            several, root = replace(several, data=mended), _tree(mended)
        if root.has_error and _TOP_LEVEL.search(several.data, 1):
            # The parser's own recovery swallows sound blocks, so each is given a fresh start.
            del root
            yield from ((one, _tree(one.data)) for one in _cut(several, 0))
        else:
            yield several, root


def _cut(source: Source, longest: int) -> Iterator[Source]:
    """Between top-level blocks. Only a piece of one block is longer."""
    data, line, start = source.data, source.first_line, 0
    ends = [*(each.start() for each in _TOP_LEVEL.finditer(data, 1)), len(data)]
    for end, following in zip_longest(ends, ends[1:]):
        if following is None or following - start > longest:
            yield Source(data[start:end], source.file, line)
            line, start = line + data.count(b"\n", start, end), end


def _encoded(text: str) -> bytes:
    return text.removeprefix("\ufeff").encode(errors="replace") + b"\n"


@cache
def _language() -> Language:
    return Language(tree_sitter_hcl.language())


def _tree(data: bytes) -> Node:
    return Parser(_language()).parse(data).root_node


def _with_points(data: bytes, root: Node) -> bytes:
    """The grammar takes `1.0e3` and not `1e3`."""

    def mended(digits: re.Match[bytes]) -> bytes:
        node = root.descendant_for_byte_range(*digits.span())
        return digits[0] + b".0" * bool(node and node.type == "numeric_lit")

    return _BEFORE_EXPONENT.sub(mended, data, _MOST_MENDED)


def _first_error(node: Node) -> int:
    while inner := next((each for each in node.children if each.has_error), None):
        node = inner
    return node.start_point[0]


def _filled(block: Block, node: Node, source: Source, depth: int) -> Block:
    for each in _members(node):
        place = source.place(each)
        if each.type == "attribute":
            # Its text is parsed again when it is asked for: a node would keep the whole tree alive.
            build = partial(_value_of, source.data[each.start_byte : each.end_byte] + b"\n", place)
            block.attributes[source.text(each.children[0])] = Attribute(place, build)
        elif depth < _DEEPEST:
            name, *rest = parts_of(each)
            labels = (source.text(e) for e in rest if e.type in ("identifier", "string_lit"))
            inner = Block(source.text(name), (*(e.strip('"') for e in labels),), place)
            block.blocks.append(_filled(inner, each, source, depth + 1))
    return block


def _members(node: Node) -> Iterator[Node]:
    for body in node.named_children:
        if body.type == "body":
            yield from parts_of(body)
