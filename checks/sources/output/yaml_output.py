"""YAML as `aws` and `kubectl` print it: in block style, whole or cut short."""

import re
from collections.abc import Sequence
from typing import Any

import yaml

from checks.sources.output import openers
from checks.sources.output.output import (
    ELISION,
    MAX_DEPTH,
    Format,
    Parsed,
    cut_at_the_end,
    cut_throughout,
)

MAX_YAML_CHARS = 4_000_000
MAX_YAML_NODES = 500_000  # keys and values
_LONGEST_ALIASED = 100
_LONGEST_INTEGER = 100

_KEY = re.compile(r"([A-Za-z][\w.-]*):(?: |$)")
# Lines such as `Error: the reason` are YAML too, but no program that we read prints them so.
_SENTENCE = re.compile(r"[\w.-]+: +[^\s'\"|>]\S* +\S")


class _Loader(yaml.CSafeLoader):
    """Leaves times as text, as they are in JSON."""


def _integer(loader: _Loader, node: yaml.ScalarNode) -> int | str:
    """Python reads one of any length in hexadecimal, and then refuses to print it."""
    return node.value if len(node.value) > _LONGEST_INTEGER else loader.construct_yaml_int(node)


_Loader.add_constructor("tag:yaml.org,2002:timestamp", lambda _, node: node.value)
_Loader.add_constructor("tag:yaml.org,2002:int", _integer)


def load_yaml(text: str) -> Any:
    """Raises yaml.YAMLError, also past the limits on size and depth."""
    if len(text) > MAX_YAML_CHARS:
        raise yaml.YAMLError("too long")
    depth = nodes = 0
    for event in yaml.parse(text, _Loader):
        if (nodes := nodes + isinstance(event, yaml.NodeEvent)) > MAX_YAML_NODES:
            raise yaml.YAMLError("too many values")
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        # An alias of a list can make a few lines into billions. The CLI aliases only times.
        if depth > MAX_DEPTH or (isinstance(event, yaml.CollectionStartEvent) and event.anchor):
            raise yaml.YAMLError("too deep, or with an anchor on a collection")
        if (
            isinstance(event, yaml.ScalarEvent)
            and event.anchor
            and len(event.value) > _LONGEST_ALIASED
        ):
            raise yaml.YAMLError("an anchor on a long value")
    try:
        return yaml.load(text, _Loader)
    except (ValueError, LookupError, AttributeError) as error:  # a tag that its value does not fit
        raise yaml.YAMLError(str(error)) from error


def _parse(lines: Sequence[str], start: int, _: tuple[str, ...]) -> Parsed | None:
    margin = len(lines[start]) - len(lines[start].lstrip())
    block = [line[margin:] for line in lines[start : _extent(lines, start, margin)]]
    end = start + len(block)
    if len(block) < 2 or (block[0].endswith(":") and _KEY.match(block[1])):
        return None  # someone's heading
    kept = [line for line in block if not ELISION.match(line)]
    has_holes = any(map(ELISION.match, block[:-1]))
    stops_at_a_key = block[-1].rstrip().endswith(":")  # neither CLI prints a key alone
    for is_cut in (len(kept) < len(block) or stops_at_a_key, True):
        try:
            data = load_yaml("\n".join(kept))
        except yaml.YAMLError:
            kept = kept[:-1]  # the text may stop in the middle of a line
            continue
        if has_holes:
            return Parsed(cut_throughout(data), end, is_cut=True)
        return Parsed(cut_at_the_end(data) if is_cut else data, end, is_cut)
    return Parsed(None, end)


def _extent(lines: Sequence[str], start: int, margin: int) -> int:
    """A second `apiVersion`, or any other key that comes again, starts the next document."""
    keys: set[str] = set()
    is_list, end = lines[start].lstrip().startswith("-"), start
    for number in range(start, len(lines)):
        if not (whole := lines[number]).strip():
            continue
        line = whole[margin:]
        if not ELISION.match(whole) and (
            whole[:margin].strip() or not line.startswith((" ", "- "))
        ):
            key = None if whole[:margin].strip() or is_list else _KEY.match(line)
            if not key or key[1] in keys or _SENTENCE.match(line):
                break
            keys.add(key[1])
        end = number + 1
    return end


YAML = Format("yaml", openers.YAML, _parse)
