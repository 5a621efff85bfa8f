"""Holds data against a shape: how well it fits, and the data in the API's types."""

import re
from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from checks.sources.aws.cli.shapes import Shape
from checks.sources.output.output import CutList

_NUMBER = re.compile(r"-?\d{1,18}(\.\d{1,18})?")
_SAMPLE = 20


def typed(data: Any, shape: Shape) -> Any:
    """Without what the shape has no place for. None if nothing of the right type is there."""
    if shape.kind == "document":
        return data if isinstance(data, dict | list | str) else None
    if shape.is_scalar:
        return None if data is None or isinstance(data, dict | list) else _scalar(data, shape.kind)
    if shape.kind == "list":
        if not isinstance(data, list):
            return None
        items = [item for each in data if (item := typed(each, shape.item)) is not None]
        return CutList(items) if isinstance(data, CutList) or len(items) < len(data) else items
    if not isinstance(data, dict):
        return None
    members = ((str(key), value, shape.member(key)) for key, value in data.items())
    values = ((key, typed(value, member)) for key, value, member in members if member)
    return {key: value for key, value in values if value is not None}


def _scalar(value: Any, kind: str) -> Any:
    text = str(value)
    if kind == "boolean":
        return {"true": True, "false": False}.get(text.lower())
    if kind == "string":
        return text.lower() if isinstance(value, bool) else text
    number = _NUMBER.fullmatch(text)
    if kind == "timestamp":
        with suppress(ValueError, OverflowError, OSError):  # version 1 prints seconds since 1970
            return datetime.fromtimestamp(float(text), UTC).isoformat() if number else text
        return None
    if kind == "float":
        return float(text) if number else None
    return int(text) if number and not number[1] else None


def fit(data: Any, shape: Shape) -> int:
    """How many of its keys the shape knows; 0 if too many are strangers to be a newer API's."""
    tally: Counter[bool] = Counter()
    _count(data, shape, tally)
    return tally[True] if tally[True] >= 3 * tally[False] else 0


def _count(data: Any, shape: Shape, tally: Counter[bool]) -> None:
    if data is None or shape.kind == "document":
        return
    if isinstance(data, list) and shape.kind == "list":
        for item in data[:_SAMPLE]:
            _count(item, shape.item, tally)
    elif isinstance(data, dict) and shape.kind == "structure":
        for key, value in data.items():
            if key != "ResponseMetadata":
                tally[key in shape.members] += 1
            if key in shape.members:
                _count(value, shape.members[key], tally)
    elif isinstance(data, dict):
        tally[False] += shape.kind != "map"
    else:
        tally[False] += isinstance(data, list) or not shape.is_scalar
