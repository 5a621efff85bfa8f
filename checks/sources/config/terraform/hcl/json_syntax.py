"""A `.tf.json` file, or one of variables, as blocks. A nested block stays an object or a list."""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from checks.model.gap import unknown
from checks.model.settings import Place, Settings
from checks.sources.config.files import Unreadable
from checks.sources.config.oddities import oddity_near
from checks.sources.config.terraform.hcl.parse import parse_expression, parse_template
from checks.sources.config.terraform.hcl.syntax import (
    Attribute,
    Block,
    Expression,
    ListOf,
    Literal,
    ObjectOf,
    Parsed,
)
from checks.sources.config.terraform.hcl.values import values_in
from checks.sources.config.yaml_settings import documents

_LABELS = {"resource": 2, "data": 2, "module": 1, "variable": 1, "output": 1, "provider": 1}
_LABELS |= {"locals": 0}
_INNER = {"dynamic": 1, "content": 0, "lifecycle": 0}
_MOST_VALUES = 150_000
_NODES_A_VALUE = 5  # as in HCL


def parse_json(text: str, file: str) -> Parsed:
    whole = Block("", (), Place(file, 1))
    if (count := values_in(text)) > _MOST_VALUES:
        return Parsed(whole, problem=f"it has over {_MOST_VALUES:,} values")
    try:
        if isinstance(value := _loaded(text, file), Settings):
            return Parsed(_file(whole, value), count * _NODES_A_VALUE)
        line = 1
    except ValueError as error:
        line = getattr(error, "lineno", 1)
    except RecursionError:
        return Parsed(whole, problem="it is nested too deeply")
    return Parsed(whole, problem=f"not valid JSON{oddity_near(text, line)}", line=line)


def _loaded(text: str, file: str) -> Any:
    value = json.loads(text, object_pairs_hook=partial(Settings, place=Place(file, 1)))
    with suppress(Unreadable):  # YAML knows the lines, and reads nearly all JSON
        return next(documents(text, file))
    return value


def _file(whole: Block, value: Settings) -> Block:
    """A file of variables may have any name."""
    for key, each, place in _entries(value):
        if not place.file.endswith((".tf.json", ".tofu.json")):
            whole.attributes[key] = Attribute(place, partial(Literal, each))
        elif key in _LABELS:
            whole.blocks += _blocks(key, (), each, place, _LABELS[key])
    return whole


def _entries(value: Any) -> Iterator[tuple[str, Any, Place]]:
    for each in value if isinstance(value, list) else [value]:
        if isinstance(each, Settings):
            yield from (
                (k, v, each.places.get(k, each.place)) for k, v in each.items() if k != "//"
            )


def _blocks(kind: str, labels: tuple[str, ...], value: Any, at: Place, count: int) -> list[Block]:
    if len(labels) < count:
        inner = (_blocks(kind, (*labels, k), v, place, count) for k, v, place in _entries(value))
        return [each for blocks in inner for each in blocks]
    bodies = value if isinstance(value, list) else [value]
    return [_filled(Block(kind, labels, at), each) for each in bodies]


def _filled(block: Block, body: Any) -> Block:
    for key, value, place in _entries(body):
        if key in _INNER and isinstance(value, dict | list) and block.type != "locals":
            block.blocks += _blocks(key, (), value, place, _INNER[key])
        elif block.type == "variable" and key == "default":
            block.attributes[key] = Attribute(place, partial(Literal, value))
        else:
            is_code = key in ("depends_on", "iterator") or (block.type, key) == ("variable", "type")
            block.attributes[key] = Attribute(place, partial(_whole, value, place, is_code))
    return block


def _whole(value: Any, place: Place, is_code: bool) -> Expression:
    try:
        return _expression(value, place, is_code)
    except RecursionError:
        return Literal(unknown(f"what is at {place.file}:{place.line} is nested too deeply"))


def _expression(value: Any, place: Place, is_code: bool) -> Expression:
    if isinstance(value, str):
        return (parse_expression if is_code and "${" not in value else parse_template)(value, place)
    if isinstance(value, list):
        return ListOf(tuple(_expression(each, place, is_code) for each in value))
    if isinstance(value, Settings):
        items = (
            (parse_template(k, at), _expression(v, at, False), at) for k, v, at in _entries(value)
        )
        return ObjectOf(tuple(items), value.place)
    return Literal(value)
