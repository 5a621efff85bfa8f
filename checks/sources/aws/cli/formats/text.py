"""`--output text`: a line for each structure, which starts with the key that holds it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from typing import Any

from checks.sources.aws.cli.command import command_of
from checks.sources.aws.cli.formats import policy_text
from checks.sources.aws.cli.formats.columns import (
    Aligned,
    Cell,
    align,
    cells_of,
    joined,
    printed_keys,
    whole_line,
)
from checks.sources.aws.cli.looks import CONFIRMED, POSSIBLE, look, may_hold_spaces
from checks.sources.aws.cli.omissions import always
from checks.sources.aws.cli.query.views import view_of
from checks.sources.aws.cli.shapes import Call, Shape, calls
from checks.sources.aws.cli.values import Printed
from checks.sources.output.output import ELISION, Format, Parsed

_END = re.compile(r"\s*(?:$|```|[$#%>❯➜^] |\S{0,80}[$#%] |(?:aws|kubectl|eksctl) )")
_NOT_OUTPUT = re.compile(
    rf"{_END.pattern}|\s*(?:An error occurred|\("
    r"|[{\[|+\"]|-{3}|- |[\w.-]+:(?: |$)|Unable to |Error |Could not connect|Invalid |Bad value )"
)
_ROW = re.compile(r"\t|\S  +\S")
_TAG = re.compile(r"[A-Z][A-Z0-9]+(?:\t|  ++(?![A-Z -]+$))")  # but not a table's heading
_LOOK_AHEAD = 30
_LONGEST_LINE = 200_000  # 10,000 ids of instances
# With no command above it, a first line needs this score, or a tag too long to be a word.
_SURE, _LONG_TAG = CONFIRMED + 1, 11

Way = tuple[tuple[str, Shape], ...]  # the members from an open structure down to a line's own


@dataclass
class _Open:
    shape: Shape
    data: dict[str, Any]
    is_item: bool = False
    last: int = -1  # the position, in the order of printing, of its latest member


@lru_cache(maxsize=1024)
def _order(shape: Shape) -> dict[str, int]:
    return {key: position for position, key in enumerate(printed_keys(shape))}


@lru_cache(maxsize=1024)
def _ways(shape: Shape, skips_lines: bool) -> dict[str, list[Way]]:
    """By a line's tag. A structure with no scalars has no line, so a way may pass through it."""
    ways: dict[str, list[Way]] = {}
    for key, member in shape.members.items():
        if member.is_scalar and key:
            continue
        ways.setdefault("" if shape.kind == "row" else key.upper(), []).append(((key, member),))
        inner = member.item
        if skips_lines or not any(inner.members[each].is_scalar for each in always(inner)):
            for tag, below in _ways(inner, skips_lines).items():
                ways.setdefault(tag, []).extend(((key, member), *way) for way in below)
    return ways


class _Reader:
    def __init__(self, shape: Shape) -> None:
        self._open = [_Open(Shape("record", parts={"": shape}), {})]
        self._policy: tuple[dict[str, Any], str, bool, list[list[str]]] | None = None
        self.first_score: int | None = None
        self.is_cut = self.has_holes = self.lacks_keys = False

    @property
    def data(self) -> Any:
        return self._open[0].data.get("")

    def read(self, lines: Sequence[str], start: int) -> int:
        """Returns the line after the output."""
        number = start
        while number < len(lines):
            line, after = whole_line(lines, number)
            has_begun = self.first_score is not None
            if has_begun and (ELISION.match(line) or line.endswith("...")):
                self._lose_track()
            elif not _NOT_OUTPUT.match(line) and self._take(line):
                self.has_holes |= self.is_cut
                self.is_cut = False
            elif has_begun and _TAG.match(line) and (self.is_cut or not _FIRST_LINE.match(line)):
                self._lose_track()
            else:
                self.is_cut |= has_begun and _goes_on(lines[number : number + _LOOK_AHEAD])
                break
            number = after
        self._close_policy()
        return number

    def _lose_track(self) -> None:
        """What follows a hole may belong to a later item of any open list."""
        self.is_cut = True
        self._close_policy()
        del self._open[next((n for n, o in enumerate(self._open) if o.is_item), len(self._open)) :]

    def _close_policy(self) -> None:
        if self._policy:
            parent, key, is_trust, rows = self._policy
            parent[key] = policy_text.policy_of(rows, is_trust)
        self._policy = None

    def _take(self, line: str) -> bool:
        if len(line) > _LONGEST_LINE or not (cells := cells_of(line)):
            return False
        if self._policy and policy_text.TAG.fullmatch(cells[0].text):
            self._policy[-1].append([cell.text for cell in cells])
            return True
        options = list(self._options(cells, skips_lines=False))
        if not options and self.first_score is None:
            options = list(self._options(cells, skips_lines=True))
            self.has_holes = True
        if not options:
            return False
        rank, way, aligned = max(options, key=lambda option: option[0])
        if sum(other == rank for other, _, _ in options) > 1:
            return False
        is_tagged, is_sentence = rank[0], len(cells) > 1 and not _ROW.search(line)
        if is_sentence and not is_tagged and self.data is not None and aligned.score < CONFIRMED:
            return False  # someone's words below the output
        if self.first_score is None:
            self.first_score = aligned.score
        self._close_policy()
        del self._open[rank[-1] + 1 :]
        self._add(way, aligned)
        return True

    def _options(
        self, cells: list[Cell], skips_lines: bool
    ) -> Iterator[tuple[tuple[int, ...], Way, Aligned]]:
        for depth, parent in enumerate(self._open):
            ways = _ways(parent.shape, skips_lines)
            tagged = [(way, cells[1:]) for way in ways.get(cells[0].text or "?", ())]
            for way, own in [*tagged, *((way, cells) for way in ways.get("", ()))]:
                key, member = way[0]
                if _order(parent.shape)[key] < parent.last + (member.kind != "list"):
                    continue
                is_tagged = own is not cells
                aligned = _aligned(own, way[-1][1], is_tagged, is_again=key in parent.data)
                if aligned and (is_tagged or aligned.score >= POSSIBLE):
                    yield (is_tagged, -len(way), aligned.score, depth), way, aligned

    def _add(self, way: Way, aligned: Aligned) -> None:
        self.lacks_keys |= not aligned.is_complete
        for key, member in way:
            parent = self._open[-1]
            parent.last = _order(parent.shape)[key]
            if member.kind == "document":
                self._policy = parent.data, key, member.key == "AssumeRolePolicyDocument", []
                return
            if member.kind == "map":  # its values are printed without their keys
                self.lacks_keys = True
                return
            if member.item.is_scalar:
                values = list(aligned.values.values())
                if member.kind == "list":
                    parent.data.setdefault(key, []).extend(values)
                else:
                    parent.data[key] = values[0]
                return
            data: dict[str, Any] = {}
            if member.kind == "list":
                parent.data.setdefault(key, []).append(data)
            else:
                parent.data[key] = data
            self._open.append(_Open(member.item, data, member.kind == "list"))
        self._open[-1].data.update(aligned.values)


def _goes_on(lines: Sequence[str]) -> bool:
    """Whether rows follow that were not read, as they do after a value of several lines."""
    below = takewhile(lambda line: not _END.match(line) and not _FIRST_LINE.match(line), lines)
    return any(_ROW.search(line) or ELISION.match(line) for line in below)


def _aligned(cells: list[Cell], member: Shape, is_tagged: bool, is_again: bool) -> Aligned | None:
    if member.kind in ("document", "map"):
        is_version = len(cells) <= 2 and any(cell.text.startswith("20") for cell in cells)
        return Aligned({}, POSSIBLE) if is_tagged or is_version else None
    if not member.item.is_scalar:
        return align(cells, member.item)
    is_one = is_tagged or member.kind != "list"
    are_apart = all(look(cell.text, member.item) == CONFIRMED for cell in cells)
    if is_one or (may_hold_spaces(member.item) and not are_apart):
        cells = joined([Cell(c.text, True, is_one or c.may_continue) for c in cells])
    looks = [look(cell.text, member.item) for cell in cells]
    least = min((-CONFIRMED if each is None else each for each in looks), default=-CONFIRMED)
    values = {str(n): cell.text for n, cell in enumerate(cells) if cell.text not in ("", "None")}
    # Words that follow would pass for more names.
    is_wordy = is_again and not is_tagged and least < CONFIRMED
    return Aligned(values, least) if (values or is_again) and not is_wordy else None


def _read(lines: Sequence[str], start: int, call: Call, shape: Shape) -> tuple[int, Parsed] | None:
    reader = _Reader(shape)
    above = lines[start - 1] if start else ""
    reader.has_holes = "\t" in above or bool(ELISION.match(above))  # it starts in the middle
    end = reader.read(lines, start)
    if reader.first_score is None or reader.data is None:
        return None
    printed = Printed(call, reader.data, reader.has_holes, reader.lacks_keys)
    return reader.first_score, Parsed(printed, end, reader.is_cut)


def _parse_below_command(lines: Sequence[str], start: int, words: tuple[str, ...]) -> Parsed | None:
    if not (command := command_of(words)) or not (call := command.call) or command.is_rewritten:
        return None
    if not (view := view_of(command.query, call.reply, True)):
        return None
    line = lines[start].strip()
    if command.form not in ("text", "") or not (found := _read(lines, start, call, view.shape)):
        return None
    # The format may come from a profile, but so may the line from a person.
    return found[1] if command.form or "\t" in line or found[0] >= CONFIRMED else None


def _parse_tagged(lines: Sequence[str], start: int, _: tuple[str, ...]) -> Parsed | None:
    tag = lines[start].split()[0]
    found = [
        (each[0], call)
        for call in _CALLS_BY_TAG[tag]
        if (each := _read([whole_line(lines, start)[0]], 0, call, call.reply))
    ]
    best = [call for score, call in found if score == max(score for score, _ in found)]
    if len(best) != 1 or not (whole := _read(lines, start, best[0], best[0].reply)):
        return None
    return whole[1] if whole[0] >= _SURE or len(tag) >= _LONG_TAG else None


def _calls_by_tag() -> dict[str, list[Call]]:
    found = {
        "ROUTES": [calls()["ec2:DescribeRouteTables"]],
        "ENTRIES": [calls()["ec2:DescribeNetworkAcls"]],
    }
    for call in calls().values():
        for key, member in call.reply.members.items():
            # An instance's attributes have the names of a launch template's settings.
            if not member.is_scalar and call.name != "ec2:DescribeInstanceAttribute":
                found.setdefault(key.upper(), []).append(call)
    return found


_CALLS_BY_TAG = _calls_by_tag()
_FIRST_LINE = re.compile(rf" *(?:{'|'.join(_CALLS_BY_TAG)})[\t ]+\S")

TEXT_BELOW_COMMAND = Format("aws-text", re.compile(r"\s*\S"), _parse_below_command, True)
TEXT = Format("aws-text", _FIRST_LINE, _parse_tagged)
