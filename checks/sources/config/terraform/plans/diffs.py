"""The body of a resource in a printed plan, as its values before and after.

Indentation is not relied on, since a paste may have lost it. Only a heredoc's diff needs it.
"""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from textwrap import dedent
from typing import Any, NamedTuple

from checks.model.gap import Gap
from checks.model.settings import Place, Settings
from checks.model.symbols import UNKNOWN
from checks.sources.config.terraform.plans.entries import HIDDEN, LATER, SENSITIVE

_STRING = r'"(?:[^"\\]|\\.)*+"'
_LINE = re.compile(rf"\s*+(?:([-+~!•*◦▪])\s++)?(?:({_STRING}|[\w:./-]++)\s*+=\s*+)?(.*)")
_VALUE = rf"{_STRING}|\([a-z -]++\)|[\w.+-]++|\[\]|\{{\}}"
_SCALAR = re.compile(rf"({_VALUE})(?: -> ({_VALUE}))?,?")
_CLOSER = re.compile(r"[]})](?: -> (.*?))?,?")
_BLOCK = re.compile(r'([a-z]\w*)(?: "[^"]*")? (\{|\{\}|\(known after apply\))')
_HEREDOC = re.compile(r"<<[-~]?EOT")
_END_OF_HEREDOC = re.compile(r"(\s*+)EOT(?: -> (null|\([a-z ]++\)|\S++))?,?(?: #.*+)?\s*+")
_FORCES = "# forces replacement"
_CLOSES = {"{": "}", "[": "]", "jsonencode(": ")"}
_DEEPEST = 40
_JSON = json.JSONDecoder(strict=False)  # `json.loads` would make one for each value


class Sides(NamedTuple):
    before: Any
    after: Any


@dataclass
class _Open:
    """A collection whose end has not been read."""

    opener: str
    mark: str
    key: str
    place: Place
    is_block: bool = False
    members: list[tuple[str, Sides, Place, bool]] = field(default_factory=list)
    has_more: bool = False
    has_more_blocks: bool = False

    def value(self, side: int) -> Any:
        own = [(key, sides[side], at, is_block) for key, sides, at, is_block in self.members]
        if self.opener == "[":
            return [value for _, value, _, _ in own if value is not None] + [HIDDEN] * self.has_more
        if self.opener == "jsonencode(":
            return HIDDEN if self.has_more or len(own) != 1 else _encoded(own[0][1])
        has_more = self.has_more or self.has_more_blocks
        found = Settings((), self.place, rest=HIDDEN if has_more else None)
        for key, value, at, is_block in own:
            found.places.setdefault(key, at)
            if not is_block or isinstance(value, Gap):
                found[key] = value
            elif isinstance(blocks := found.setdefault(key, []), list) and value is not None:
                blocks.append(value)
        for key in {key for key, _, _, is_block in own if is_block and self.has_more_blocks}:
            if isinstance(found[key], list):
                found[key].append(HIDDEN)
        return found


class Body:
    """Takes the lines after the one that opens a resource. If not kept, only to find its end."""

    def __init__(self, mark: str, place: Place, is_kept: bool = True) -> None:
        self._is_kept = is_kept
        self._open = [_Open("{", mark, "", place)]
        self._heredoc: tuple[_Open, int, list[str]] | None = None
        self.forced_by: list[str] = []
        self.is_closed = False

    @property
    def is_in_heredoc(self) -> bool:
        return self._heredoc is not None

    def add(self, line: str, place: Place) -> None:
        if self._heredoc:
            self._add_to_heredoc(line, *self._heredoc)
        elif found := line.strip() and _LINE.fullmatch(line):
            self._add_member(found, place)

    def sides(self) -> Sides:
        """What is still open was cut, and may have had more."""
        if self._heredoc:
            self._give(self._heredoc[0], Sides(HIDDEN, HIDDEN))
        for each in () if self.is_closed else self._open:
            each.has_more = each.has_more_blocks = True
        while len(self._open) > 1:
            self._close(None)
        return Sides(self._open[0].value(0), self._open[0].value(1))

    def _add_member(self, found: re.Match[str], place: Place) -> None:
        inner, key = self._open[-1], (found[2] or "").strip('"')
        text, forces, _ = found[3].partition(_FORCES)
        text = text.replace("# whitespace changes", "").strip()
        # Markdown makes the same bullet of a plus and a minus.
        mark = found[1] if found[1] in ("+", "-") else inner.mark * (inner.mark in ("+", "-"))
        block = None if key else _BLOCK.fullmatch(text)
        key, text = (block[1], block[2]) if block else (key, text)
        if forces and self._is_kept:
            self.forced_by.append(".".join(filter(None, (*(e.key for e in self._open), key))))
        member = _Open(text, mark, key, place, bool(block))
        if text in _CLOSES and len(self._open) < _DEEPEST:
            self._open.append(member)
        elif _HEREDOC.fullmatch(text):
            self._heredoc = member, found.start(2 if found[2] else 3), []
        elif (closer := _CLOSER.fullmatch(text)) and text[0] == _CLOSES[inner.opener]:
            self._close(closer[1])
        elif (scalar := _SCALAR.fullmatch(text)) and (key or inner.opener != "{"):
            first = _scalar(scalar[1], place)
            self._give(member, _sides(mark, Sides(first, first), scalar[2]))
        elif key:
            self._give(member, Sides(HIDDEN, HIDDEN))
        # Of what is made or removed as a whole, Terraform hides only the empty strings.
        elif not (inner.mark and "unchanged attribute" in text):
            inner.has_more |= "block" not in text
            inner.has_more_blocks |= "attribute" not in text

    def _close(self, becomes: str | None) -> None:
        if len(self._open) == 1:
            self.is_closed = True
            return
        inner = self._open.pop()
        self._give(inner, _sides(inner.mark, Sides(inner.value(0), inner.value(1)), becomes))

    def _give(self, member: _Open, sides: Sides) -> None:
        if self._is_kept:
            self._open[-1].members.append((member.key, sides, member.place, member.is_block))

    def _add_to_heredoc(self, line: str, member: _Open, column: int, lines: list[str]) -> None:
        if not (end := _END_OF_HEREDOC.fullmatch(line)):
            lines.append(line)
            return
        self._heredoc = None
        texts = _heredoc(lines, (len(end[1]) or column) + 4, member.mark)
        self._give(member, _sides(member.mark, texts, end[2]))


def _sides(mark: str, values: Sides, becomes: str | None) -> Sides:
    if becomes:
        return Sides(values.before, _scalar(becomes, Place()))
    return Sides(None if mark == "+" else values.before, None if mark == "-" else values.after)


def _scalar(text: str, place: Place) -> Any:
    if text.startswith("("):
        return SENSITIVE if "sensitive" in text else LATER if "known after" in text else HIDDEN
    with suppress(ValueError):
        return Settings((), place) if text == "{}" else _JSON.decode(text)
    return HIDDEN


def _heredoc(lines: list[str], margin: int, mark: str) -> Sides:
    """A line's mark stands left of the margin, where no dash of its own YAML can."""
    marks = [line[:margin].strip() for line in lines]
    if not set(marks) <= {"", "+", "-"}:
        is_kept = mark and any(line[:1].isspace() for line in lines[:1])
        text = dedent("\n".join(lines)) + "\n" if is_kept else HIDDEN
        return Sides(text, text)
    pairs = [(own, f"{line[margin:]}\n") for own, line in zip(marks, lines, strict=True)]
    return Sides(*("".join(text for own, text in pairs if own != other) for other in "+-"))


def _encoded(value: Any) -> str | Gap | None:
    if value is None or isinstance(value, Gap) or _has_hidden(value):
        return None if value is None else HIDDEN
    return json.dumps(_without_nulls(value), ensure_ascii=False, default=lambda _: UNKNOWN)


def _has_hidden(value: Any) -> bool:
    if isinstance(value, Settings):
        return value.rest is not None or any(map(_has_hidden, value.values()))
    return any(map(_has_hidden, value)) if isinstance(value, list) else value is HIDDEN


def _without_nulls(value: Any) -> Any:
    """They stand for the keys of the other side."""
    if isinstance(value, dict):
        return {key: _without_nulls(each) for key, each in value.items() if each is not None}
    return [*map(_without_nulls, value)] if isinstance(value, list) else value
