"""JSON: whole, cut short, with lines left out, or one member of an object."""

import json
import re
from collections.abc import Sequence
from typing import Any

from pydantic_core import from_json

from checks.sources.output import openers
from checks.sources.output.output import (
    ELISION,
    Format,
    Parsed,
    cut_at_the_end,
    cut_throughout,
    is_too_deep,
)

MAX_JSON_VALUES = 1_000_000

_LINE = re.compile(r'\s*(?:["{}\[\]]|-?[\d.]+,?\s*$|(?:true|false|null),?\s*$|$)')
_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?')
# What people do to JSON: fold a value into dots, add a remark, and leave a comma before the end.
_BY_HAND = re.compile(rf"({_STRING.pattern})|(\[ *\.+ *\]|\{{ *\.+ *\}})|(?://|#|<-|←).*")
_DANGLING_COMMA = re.compile(rf"({_STRING.pattern})|,(?=\s*+[}}\]])")


def _parse(lines: Sequence[str], start: int, _: tuple[str, ...]) -> Parsed | None:
    end, is_closed = _extent(lines, start)
    kept = [line for line in lines[start:end] if not ELISION.match(line)]
    text = "\n".join(kept).strip()
    if _count_values(text) > MAX_JSON_VALUES:
        return Parsed(None, end)
    if text.startswith('"'):
        text = "{" + text.removesuffix(",") + "}" * is_closed
    has_holes = len(kept) < end - start and (is_closed or not ELISION.match(lines[end - 1]))
    data = _load(text, is_closed)
    if is_edited := data is None:
        text = _BY_HAND.sub(lambda found: found[1] or ("null" if found[2] else ""), text)
        data = _load(_DANGLING_COMMA.sub(r"\1", text), is_closed)
    if data is None or is_too_deep(data):
        return Parsed(None, end)
    if has_holes:
        return Parsed(cut_throughout(data), end, is_cut=True)
    return Parsed(data if is_closed else cut_at_the_end(data), end, is_edited or not is_closed)


def _extent(lines: Sequence[str], start: int) -> tuple[int, bool]:
    """The line after the value, and whether the value closed before it."""
    depth, end = 0, start
    for number in range(start, len(lines)):
        if ELISION.match(line := lines[number]):
            end = number + 1
        elif not _LINE.match(line):
            break
        elif line.strip():
            bare, end = _STRING.sub("", line), number + 1
            depth += bare.count("{") + bare.count("[") - bare.count("}") - bare.count("]")
            if depth <= 0:
                return end, True
    return end, False


def _count_values(text: str) -> int:
    """Without parsing, which is what takes the memory. Marks inside strings count too."""
    return sum(map(text.count, ",[{")) - text.count("[]") - text.count("{}")


def _load(text: str, is_closed: bool) -> Any:
    try:
        if is_closed:
            return json.JSONDecoder(strict=False).raw_decode(text)[0]
        return from_json(text.rstrip("."), allow_partial=True)
    except (ValueError, RecursionError):
        return None


JSON = Format("json", openers.JSON, _parse)
