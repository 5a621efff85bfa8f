"""One command's output, parsed."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

MAX_DEPTH = 64
# A line that stands for what somebody left out, or a pager's prompt.
ELISION = re.compile(
    r"""\s*+(?:[#/]++ *+)?(?:\.+|:|[(\[<]+ *\.+ *[)\]>]+|[.\s]*+[(\[<-]++[^"\n]{0,30}"""
    r"""(?:truncated|snip|omitted|cut|more)[^"\n]{0,30}),?\s*$""",
    re.I,
)


class CutList(list[Any]):
    """A list that may have had more items, so nothing follows from what it lacks."""


@dataclass(frozen=True)
class Output:
    form: str  # the name of the format that read it
    data: Any
    command: tuple[str, ...] = ()  # the words of its command line, if that was pasted too
    is_cut: bool = False  # it stops early or has lines left out, so a mapping may lack keys

    def option(self, *names: str) -> list[str]:
        return option_values(self.command, *names)


def option_values(command: Sequence[str], *names: str) -> list[str]:
    """The values that a command gives to an option with one of these names."""
    values: list[str] = []
    is_inside = False
    for word in command:
        name, _, value = word.partition("=")
        if word == "|":
            break
        if word.startswith("-"):
            is_inside = name in names and not value
            values += [value] if name in names and value else []
        elif is_inside:
            values.append(word)
    return values


@dataclass(frozen=True)
class Parsed:
    data: Any  # None for a block that is malformed, and need not be tried again
    end: int  # the first line after it
    is_cut: bool = False


@dataclass(frozen=True)
class Format:
    name: str
    opener: re.Pattern[str]  # fits the first line; no named groups and no flags
    parse: Callable[[Sequence[str], int, tuple[str, ...]], Parsed | None]  # lines, start, command
    needs_command: bool = False  # it has no look of its own, so it is tried only below a command


def cut_at_the_end(data: Any) -> Any:
    """The same data, in which each list that was open when the text stopped is a CutList."""
    if isinstance(data, list):
        return CutList([*data[:-1], *map(cut_at_the_end, data[-1:])])
    if isinstance(data, dict) and data:
        last = next(reversed(data))
        return data | {last: cut_at_the_end(data[last])}
    return data


def cut_throughout(data: Any) -> Any:
    """For a text with lines left out of its middle: any list may lack items."""
    if isinstance(data, list):
        return CutList(map(cut_throughout, data))
    return {k: cut_throughout(v) for k, v in data.items()} if isinstance(data, dict) else data


def is_too_deep(data: Any) -> bool:
    level = [data]
    for _ in range(MAX_DEPTH):
        nested = (each for each in level if isinstance(each, dict | list))
        level = [x for each in nested for x in (each.values() if isinstance(each, dict) else each)]
    return bool(level)
