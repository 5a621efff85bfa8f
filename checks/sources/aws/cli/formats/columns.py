"""Gives the cells of a line of text output their keys.

The columns are the sorted keys that happen to be present, so they are matched in order, by look.
"""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from checks.sources.aws.cli.looks import (
    CONFIRMED,
    POSSIBLE,
    TELLING_CHARS,
    UNLIKE,
    look,
    may_hold_spaces,
)
from checks.sources.aws.cli.omissions import always, likely
from checks.sources.aws.cli.shapes import Shape

MAX_CELLS = 400
LONGEST_VALUE = 400  # in lines
_USUAL = 2  # for a member that is always there
_NEVER = -(10**6)

Scores = tuple[int, ...]  # of one cell, for each column


@dataclass(frozen=True)
class Cell:
    text: str
    may_continue: bool = False  # the space before it may be part of a value
    must_continue: bool = False  # that space cannot have been a tab


@dataclass(frozen=True)
class Aligned:
    values: dict[str, str]
    score: int
    is_complete: bool = True  # each cell has its key


def whole_line(lines: Sequence[str], number: int) -> tuple[str, int]:
    """A line in which a policy that is printed over several is one word, and the line after."""
    line = lines[number].rstrip(" ")
    if line.endswith(("\t{", " {")):
        rest = "\n".join(["{", *lines[number + 1 : number + LONGEST_VALUE]])
        with suppress(ValueError, RecursionError):
            value, end = json.JSONDecoder().raw_decode(rest)
            word = json.dumps(value, separators=(",", ":"))
            tail = rest[end:].partition("\n")[0]
            return line[:-1] + word + tail, number + 1 + rest.count("\n", 0, end)
        return line[:-1], number + 1
    return line, number + 1


def cells_of(line: str) -> list[Cell]:
    """A terminal fills a tab up to the next stop, and Slack makes four spaces or one of it."""
    if "\t" in line:
        return [Cell(text.strip()) for text in line.split("\t")]
    words = list(re.finditer(r"(\s*)(\S+)", line.strip()))
    wide = [word for word in words if word[1] and not _is_narrow(word)]
    has_stops = all(word.start(2) % 4 == 0 for word in wide)
    return [
        Cell(word[2], is_narrow, is_narrow and bool(wide) and not (has_stops and is_on_stop))
        for word in words
        for is_narrow, is_on_stop in [(_is_narrow(word), word.start(2) % 4 == 0)]
    ]


def _is_narrow(word: re.Match[str]) -> bool:
    """Auto Scaling puts two spaces after a sentence."""
    return word[1] == " " or (word[1] == "  " and word.string[word.start() - 1] == ".")


def joined(cells: list[Cell]) -> list[Cell]:
    """With the words that must be one value made one cell."""
    groups: list[list[Cell]] = []
    for cell in cells:
        if cell.must_continue and groups:
            groups[-1].append(cell)
        else:
            groups.append([cell])
    return [Cell(" ".join(c.text for c in group), group[0].may_continue) for group in groups]


def align(cells: list[Cell], shape: Shape) -> Aligned | None:
    """The best way to match them, without the cells on which equally good ways differ."""
    tight = _align(joined(cells), shape)
    if not any(cell.must_continue for cell in cells):
        return tight
    # Spacing that somebody tidied says nothing about where the tabs were.
    loose = _align(cells, shape)
    return loose if loose and (not tight or loose.score > tight.score + CONFIRMED) else tight


def printed_keys(shape: Shape) -> list[str]:
    return list(shape.members) if shape.kind == "row" else sorted(shape.members)


@lru_cache(maxsize=1024)
def _columns(shape: Shape) -> dict[str, Shape]:
    """A query prints None in the place of a list or a structure that is missing."""
    members = ((key, shape.members[key]) for key in printed_keys(shape))
    return {key: each for key, each in members if shape.kind != "structure" or each.is_scalar}


def _align(cells: list[Cell], shape: Shape) -> Aligned | None:
    keys, members, usual = [*_columns(shape)], [*_columns(shape).values()], always(shape)
    if not keys or not 0 < len(cells) <= MAX_CELLS:
        return None
    starts = tuple(_starting(cell.text[:TELLING_CHARS], shape) for cell in cells)
    goes_on = tuple(_going_on(cell.may_continue, shape) for cell in cells)
    choices, best = _best_columns(starts, goes_on)
    if best <= _NEVER // 2:
        return None
    doubtful = {column for each in choices if len(each) > 1 for column in each}
    firsts = {at[0]: cell for cell, at in zip(cells[::-1], choices[::-1], strict=True)}
    looks = {column: look(cell.text, members[column]) or 0 for column, cell in firsts.items()}
    if len(cells) != len(keys):  # a value that is unlike its column was only pushed there
        doubtful |= {column for column, found in looks.items() if found == UNLIKE}
    if shape.kind != "structure":
        shown = {keys[column] for each in choices for column in each}
        if not usual <= shown and not (len(usual - shown) == 1 and len(shown) > 1):
            return None  # only an empty value can be lost with the tabs
    words: dict[str, list[str]] = {}
    for cell, (column, *_) in zip(cells, choices, strict=True):
        if column not in doubtful:
            words.setdefault(keys[column], []).append(cell.text)
    values = {key: " ".join(each) for key, each in words.items()}
    is_complete = not any(
        c.text and at[0] in doubtful for c, at in zip(cells, choices, strict=True)
    )
    given = {key: value for key, value in values.items() if value not in ("", "None")}
    return Aligned(given, sum(looks.values()), is_complete)


@lru_cache(maxsize=4096)
def _starting(text: str, shape: Shape) -> Scores:
    usual = always(shape) | likely(shape)
    return tuple(_score(text, member, key in usual) for key, member in _columns(shape).items())


def _score(text: str, member: Shape, is_usual: bool) -> int:
    found = look(text, member)
    if found is None:
        return _NEVER
    is_blank = not text and member.kind != "string"
    return found + (_USUAL if is_usual and found > UNLIKE and not is_blank else 0)


@lru_cache(maxsize=1024)
def _going_on(may_continue: bool, shape: Shape) -> Scores:
    members = _columns(shape).values()
    return tuple(POSSIBLE if may_continue and may_hold_spaces(each) else _NEVER for each in members)


@lru_cache(maxsize=256)  # the lines of one kind differ in their ids, and so score alike
def _best_columns(
    starts: tuple[Scores, ...], goes_on: tuple[Scores, ...]
) -> tuple[list[list[int]], int]:
    """For each cell, the columns that it has in any of the best alignments; and their score.

    A cell either starts a later column than the cell before it, or goes on in the same one.
    """
    forward = [[*starts[0]]]
    for start, stay in zip(starts[1:], goes_on[1:], strict=True):
        earlier = accumulate(forward[-1], max, initial=_NEVER)
        ways = zip(earlier, start, forward[-1], stay, strict=False)
        forward.append([max(a + b, c + d) for a, b, c, d in ways])
    backward = [[0] * len(starts[0])]
    for start, stay in zip(starts[:0:-1], goes_on[:0:-1], strict=True):
        begun = [a + b for a, b in zip(start, backward[-1], strict=True)]
        later = list(accumulate(begun[:0:-1], max, initial=_NEVER))[::-1]
        backward.append([max(a, b + c) for a, b, c in zip(later, stay, backward[-1], strict=True)])
    best = max(forward[-1])
    return [
        [column for column, (a, b) in enumerate(zip(ahead, behind, strict=True)) if a + b == best]
        for ahead, behind in zip(forward, reversed(backward), strict=True)
    ], best
