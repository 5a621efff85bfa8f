"""Holds data against a shape: how well it fits, and the data in the API's types."""

import json
import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from checks.sources.aws.cli.shapes import UNKNOWN, Call, Shape
from checks.sources.output.output import CutList

SAMPLE = 20
LONGEST_LIST = 20_000  # the rest is cut off
UNSET = object()  # a query asked for it, and printed null

_NUMBER = re.compile(r"-?\d{1,18}(\.\d{1,18})?")


class Section(list[Any]):
    """From a table, which prints a structure and a list of one structure alike."""


@dataclass(frozen=True)
class Printed:
    """What a table or a text held. Its cells are text, and its empty lists are missing."""

    call: Call | None
    data: Any
    has_holes: bool  # more than its end is missing
    lacks_keys: bool = False  # some cell could not be placed


def typed(data: Any, shape: Shape) -> Any:
    """Without what the shape has no place for. None if nothing of the right type is there."""
    if data is UNSET:
        return data
    data = _as_printed_for(data, shape)
    if shape.kind == "document":
        return _document(data)
    if shape.is_scalar:
        return _scalar(data, shape)
    if shape.kind == "list":
        if not isinstance(data, list):
            return None
        found = (typed(each, shape.item) for each in data[:LONGEST_LIST])
        items = [item for item in found if item is not None]
        return CutList(items) if isinstance(data, CutList) or len(items) < len(data) else items
    if not isinstance(data, dict):
        return None
    members = ((str(key), value, shape.member(key)) for key, value in data.items())
    values = ((key, typed(value, member)) for key, value, member in members if member)
    return {key: None if value is UNSET else value for key, value in values if value is not None}


def _as_printed_for(data: Any, shape: Shape) -> Any:
    if shape.kind == "row" and not isinstance(data, dict):
        cells = data if isinstance(data, list) else [data]
        if len(cells) == 1 and isinstance(data, Section) and isinstance(cells[0], list):
            cells = cells[0]
        is_row = len(cells) == len(shape.members) or isinstance(data, CutList)
        return dict(zip(shape.members, cells, strict=False)) if is_row else None
    if not isinstance(data, Section) or shape.kind == "document":
        return data
    if shape.kind != "list":
        return data[0] if len(data) == 1 else None
    if shape.item.is_scalar:
        return [cell for row in data for cell in (row if isinstance(row, list) else [row])]
    return data


def _document(data: Any, key: str = "") -> Any:
    if isinstance(data, Section):
        is_one = len(data) == 1 and isinstance(data[0], dict) and key != "Statement"
        return _document(data[0]) if is_one else list(map(_document, data))
    if isinstance(data, dict):
        return {str(k): _document(value, k) for k, value in data.items()}
    return data


def _scalar(value: Any, shape: Shape) -> Any:
    if isinstance(value, dict) and _holds_json(shape):
        return json.dumps(value, default=str, skipkeys=True)
    if value is None or isinstance(value, dict | list):
        return None
    text = str(value)
    if shape.kind == "boolean":
        return {"true": True, "false": False}.get(text.lower())
    if shape.kind == "string":
        return text.lower() if isinstance(value, bool) else text
    number = _NUMBER.fullmatch(text)
    if shape.kind == "timestamp":
        with suppress(ValueError, OverflowError, OSError):
            if number:  # version 1 prints seconds since 1970
                return datetime.fromtimestamp(float(text), UTC).isoformat()
            return text if datetime.fromisoformat(text) else None
        return None
    if shape.kind == "float":
        return float(text) if number else None
    return int(text) if number and not number[1] else None


def _holds_json(shape: Shape) -> bool:
    """`--output text` prints such a string bare, so it arrives parsed."""
    return shape.is_scalar and shape.key in ("Policy", "PolicyDocument", "configurationValues")


def fit(data: Any, shape: Shape) -> int:
    """How many of its keys the shape knows; 0 if too many are strangers to be a newer API's."""
    return _known_keys(data, shape) or 0


def is_printed_by(data: Any, shape: Shape) -> bool:
    """Like `fit`, but a bare value or an empty list will do, which has no keys."""
    return _known_keys(data, shape) is not None


def _known_keys(data: Any, shape: Shape) -> int | None:
    tally: Counter[bool] = Counter()
    _count(data, shape, tally)
    return tally[True] if tally[True] >= 3 * tally[False] else None


def _count(data: Any, shape: Shape, tally: Counter[bool]) -> None:
    if data is None or shape.kind == "document" or shape is UNKNOWN:
        return
    data = _as_printed_for(data, shape)
    if isinstance(data, list) and shape.kind == "list":
        for item in data[:SAMPLE]:
            _count(item, shape.item, tally)
    elif isinstance(data, dict) and shape.members:
        for key, value in data.items():
            if key != "ResponseMetadata":
                tally[key in shape.members] += 1
            if key in shape.members:
                _count(value, shape.members[key], tally)
    elif isinstance(data, dict):
        tally[False] += shape.kind != "map" and not _holds_json(shape)
    else:
        tally[False] += data is None or isinstance(data, list) or not shape.is_scalar
