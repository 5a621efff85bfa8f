"""`--output table`: sections inside sections, each a row of bars deeper than its parent."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from typing import Any

from checks.sources.aws.cli.command import command_of
from checks.sources.aws.cli.formats.columns import LONGEST_VALUE
from checks.sources.aws.cli.query.views import view_of
from checks.sources.aws.cli.shapes import Call, calls, places
from checks.sources.aws.cli.values import Printed, Section
from checks.sources.output import openers
from checks.sources.output.output import ELISION, MAX_DEPTH, Format, Parsed

_BORDER = re.compile(r"\|*\+[-+]*\+\|*")
_TITLE = re.compile(r"\s*\|+ *([A-Za-z]\w*) *\|+\s*")
_PADDING = "  "  # before a value; titles and names of columns are centred
_NAME = re.compile(r"[A-Za-z][\w ]*")


@dataclass
class _Part:
    """One section."""

    title: str
    depth: int
    header: list[str] = field(default_factory=list)
    rows: list[list[str]] = field(default_factory=list)
    borders: int = 0
    parts: list["_Part"] = field(default_factory=list)

    @property
    def is_a_grid(self) -> bool:
        """Each row is a whole resource, so that rows after a hole can be read."""
        is_bare = not self.depth and bool(self.rows) and not _NAME.fullmatch(self.rows[0][0])
        return is_bare or (bool(self.header) and self.depth <= 1)


def _parse(lines: Sequence[str], start: int, words: tuple[str, ...]) -> Parsed | None:
    first = start + lines[start].lstrip().startswith("-")
    if first >= len(lines) or not (title := _TITLE.fullmatch(lines[first])):
        return None
    command = command_of(words)
    call = next((c for c in calls().values() if c.name.endswith(f":{title[1]}")), None)
    is_headless = lines[first].lstrip().startswith("||")
    if not call and not is_headless:
        return None
    call = call or (command.call if command else None)
    reader = _Reader(_scalars_by_title(call))
    end = reader.read(lines, first)
    query = command.query if command and command.call == call else ""
    view = view_of(query, call.reply, True) if call and query else None
    has_rows = view.shape.item.kind == "row" or view.shape.item.is_scalar if view else None
    tops = reader.root.parts
    data = _nested(tops) if is_headless else _items(tops, has_rows)
    return Parsed(Printed(call, data, reader.has_holes or is_headless), end, reader.is_cut)


@cache
def _scalars_by_title(call: Call | None) -> dict[str, set[str]]:
    """Under no title are those of all sections."""
    found: dict[str, set[str]] = {"": set()}
    for each in [call] if call else calls().values():
        for _, shape in places(each.reply):
            scalars = {key for key, member in shape.members.items() if member.is_scalar}
            found[""] |= scalars
            found.setdefault(shape.key, set()).update(scalars)
    return found


class _Reader:
    def __init__(self, scalars: dict[str, set[str]]) -> None:
        self.root = _Part("", -1)
        self.is_cut = self.has_holes = False
        self._scalars = scalars
        self._open = [self.root]
        self._border = ""
        self._is_lost = False  # after a hole, until it is clear whose section comes

    def read(self, lines: Sequence[str], start: int) -> int:
        """Returns the line after the table."""
        number = start
        while number < len(lines):
            line, after = _whole_row(lines, number)
            if ELISION.match(line):
                self.is_cut, self._is_lost = True, not self._open[-1].is_a_grid
            elif line.startswith(("|", "+")) and line.count("|", 0, MAX_DEPTH) < MAX_DEPTH:
                self.has_holes |= self.is_cut
                self.is_cut = not self._take(line)
            else:
                break
            number = after
        last = self._open[-1]
        is_closed = last.borders > bool(last.rows) + bool(last.header)
        self.is_cut |= not is_closed or bool(last.header and not last.rows)
        return number

    def _take(self, line: str) -> bool:
        part = self._open[-1]
        if _BORDER.fullmatch(line):
            part.borders += not self._is_lost
            self._border = line
            return True
        bars = len(line) - len(line.lstrip("|"))
        if not bars or len(line) <= 2 * bars or not line.endswith("|" * bars):
            return False
        inside, depth = line[bars:-bars], bars - 1
        if "|" not in inside and self._is_title(inside, depth):
            self._begin(inside.strip(), depth)
            return True
        if self._is_lost:
            return False
        if depth != part.depth or part.borders > 1 + bool(part.header or len(part.rows) == 1):
            if depth or len(self._open) < 2:
                return False
            part = self._begin(self._open[1].title, 0)  # a list of lists repeats no title
            part.borders = 1
        cells = self._cells(line, inside)
        if part.borders == 2 and not part.header and len(part.rows) == 1:
            part.header = part.rows.pop()
        elif part.borders == 1 and part.header and not self.is_cut:  # it only looked like one
            part.header, part.rows = [], [part.header]
        if not part.header and not part.rows and self._is_header(cells, inside):
            part.header = cells
        elif cells and len(cells) == len(part.header or next(iter(part.rows), cells)):
            part.rows.append(cells)
        else:
            return False
        return True

    def _is_title(self, inside: str, depth: int) -> bool:
        part, word = self._open[-1], inside.strip()
        is_centred = len(inside) - len(inside.lstrip()) != len(_PADDING) or word == part.title
        if depth != part.depth or not part.borders:
            return bool(word) and (is_centred or not self._is_lost)
        if part.borders == 1 and not part.rows and not part.header:
            # Below a section with nothing to print comes the next title, not a column's name.
            known = self._scalars.get(part.title)
            return word == part.title or (is_centred and known is not None and word not in known)
        return is_centred and bool(word)

    def _is_header(self, cells: list[str], inside: str) -> bool:
        known = self._scalars.get(self._open[-1].title, self._scalars[""])
        return bool(cells) and (
            known.issuperset(cells) or (inside.startswith(_PADDING + " ") and bool(cells[0]))
        )

    def _begin(self, title: str, depth: int) -> _Part:
        part = _Part(title, depth)
        # After a hole, a section inside a list may belong to a later item of it.
        is_in_list = any(parent.title.endswith("s") for parent in self._open[2:3])
        if self._is_lost and depth > (1 if is_in_list else 2):
            return part
        self._is_lost = False
        while self._open[-1].depth >= depth:
            self._open.pop()
        self._open[-1].parts.append(part)
        self._open.append(part)
        return part

    def _cells(self, line: str, inside: str) -> list[str]:
        corners = [at for at, character in enumerate(self._border) if character == "+"]
        cells = inside.split("|")
        if len(cells) != len(corners) - 1:  # a value holds a bar
            fits = len(line) == len(self._border) and all(line[at] == "|" for at in corners)
            cells = [line[left + 1 : right] for left, right in pairwise(corners)] if fits else []
        return [cell.strip() for cell in cells]


def _whole_row(lines: Sequence[str], start: int) -> tuple[str, int]:
    """With the further lines of a value that has several, and the line after them."""
    first = lines[start].strip()
    if first.startswith("|") and not first.endswith("|"):
        for number in range(start + 1, min(start + LONGEST_VALUE, len(lines))):
            line = lines[number].strip()
            if (line.startswith(("|", "+")) and line.strip("|")) or ELISION.match(line):
                break
            if line.endswith("|"):
                return "\n".join(lines[start : number + 1]).strip(), number + 1
    return first, start + 1


def _items(parts: list[_Part], has_rows: bool | None = False) -> Section:
    """A section with one item is printed on its side, which looks like rows of two values."""
    items = Section()
    for part in parts:
        width = len(part.rows[0]) if part.rows else 2
        names = [row[0] for row in part.rows]
        is_named = names == sorted(set(names)) and all(map(_NAME.fullmatch, names))
        if part.header:
            own = [_record(zip(part.header, row, strict=True)) for row in part.rows]
        elif width == 2 and (is_named if has_rows is None else not has_rows):
            own = [_record(part.rows)]
        else:
            rows = [[None if cell in ("", "None") else cell for cell in row] for row in part.rows]
            items += [row[0] if width == 1 else row for row in rows]
            continue
        if own:
            # Where the items of a list differ, a scalar gets an empty section beside its cell.
            nested = _nested(part.parts).items()
            own[-1] |= {k: v for k, v in nested if v != [{}] or k not in own[-1]}
        items += own
    return items


def _record(pairs: Any) -> dict[str, Any]:
    return {key: None if cell == "None" else cell for key, cell in pairs if cell}


def _nested(parts: list[_Part]) -> dict[str, Section]:
    titled: dict[str, list[_Part]] = {}
    for part in parts:
        titled.setdefault(part.title, []).append(part)
    return {title: _items(each) for title, each in titled.items()}


TABLE = Format("aws-table", openers.AWS_TABLE, _parse)
