"""A paste as logs: where each starts and ends, and which of its lines came after which."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise, takewhile

from classifiers.match.timeline.records import PLAIN, Record, read_record, seconds_between
from classifiers.text.lines import stripped_end
from classifiers.text.paste import Paste
from classifiers.text.patterns import at_the_ends, linear
from kb.observation import Span

MAX_LINE_CHARS = 2000
LINES_OF_ONE_ERROR = 14
EARLIER_LINES = 60  # read before a failure
NEXT_LINES = 30  # and after it
LAST_LINES = 170  # and at the end of its log
CLOCK_SLACK = 2  # seconds by which the lines of one log may be out of order
_SAMPLES = 24

# A prompt, a fence or a heading, as stands between two logs.
_DIVIDER = r"^(?:(?:\[?[\w.-]+@[^\n$#]*[$#]|sh-[\d.]+[$#]|\$) \w|```|==> |(?:---|===|###)+ \S)"
_OPENS_AN_ERROR = re.compile(r"\s*(?:Error|error|Warning|panic):")
_TOOL_PROGRESS = re.compile(r"\S+: (?:Still|Creat|Destr|Modif|Read|Refresh)|\w+ complete!")


@dataclass(frozen=True)
class Section:
    """One log."""

    lines: range  # oldest first, whichever way it was printed
    input: range  # the lines of its message or file


class Log:
    """Lines are read only when asked for, and once."""

    def __init__(self, paste: Paste) -> None:
        self._paste = paste
        self._lines = paste.lines
        self._records: dict[int, Record] = {}
        self._whole: dict[int, Record] = {}
        self._sections: dict[int, Section] = {}
        self._found: dict[str, list[int]] = {}

    def record(self, number: int) -> Record:
        if number not in self._records:
            line = self._line(number)
            typed = "" if self._paste.follows_an_escape(number) else self._paste.typed_head(number)
            record = read_record(number, line, typed or line)
            if record.program != PLAIN and self._paste.follows_an_escape(number + 1):
                record = replace(record, text=" ".join([record.text, *self._rest_of(number)]))
            self._records[number] = record
        return self._records[number]

    def record_at(self, position: int) -> Record:
        """The record that holds a letter. An error of several lines is one record."""
        number = self._lines.number_at(self._paste.offset(position))
        if number not in self._whole:
            self._whole[number] = self._whole_record(number)
        return self._whole[number]

    def _whole_record(self, number: int) -> Record:
        own = self.record(number)
        if own.program != PLAIN:
            return own
        floor = max(self._edges[bisect_right(self._edges, number) - 1], number - LINES_OF_ONE_ERROR)
        for first in range(number, floor - 1, -1):
            record = self.record(first)
            if record.program != PLAIN and self._goes_on(first + 1, number):
                return replace(record, text=f"{record.text}\n{own.text}")
            if _OPENS_AN_ERROR.match(record.text):
                return replace(record, text=self._error_from(first), number=number)
            if record.program != PLAIN or _TOOL_PROGRESS.match(record.text):
                break
        return own

    def span(self, record: Record) -> Span:
        start = self._lines.start(record.number)
        end = start + len(self._line(record.number))
        return self._paste.position(start), self._paste.position(end)

    def section(self, number: int) -> Section:
        place = bisect_right(self._edges, number) - 1
        if place not in self._sections:
            lines = range(*self._edges[place : place + 2])
            which = bisect_right(self._inputs, number) - 1
            self._sections[place] = Section(
                lines[::-1] if self._is_newest_first(lines) else lines,
                range(*self._inputs[which : which + 2]),
            )
        return self._sections[place]

    def age(self, record: Record) -> int:
        """Sorts the lines of one log oldest first."""
        return record.number * self.section(record.number).lines.step

    def is_later(self, record: Record, than: Record) -> bool:
        """By the clock where both have the same one, and otherwise by their places."""
        seconds = seconds_between(than, record)
        section = self.section(than.number)
        if record.number in section.lines:
            is_below = self.age(record) > self.age(than)
        else:
            is_below = record.number > than.number
        if seconds is None or abs(seconds) <= CLOCK_SLACK:
            return is_below
        return seconds > 0 and (is_below or record.program == than.program)

    def after(self, failure: Record) -> list[Record]:
        """What any program on its host wrote next, and what they wrote last."""
        lines = self.section(failure.number).lines
        rest = lines[lines.index(failure.number) + 1 :]
        numbers = (*rest[:NEXT_LINES], *rest[NEXT_LINES:][-LAST_LINES:])
        return [
            record
            for record in map(self.record, numbers)
            if record.text.strip()
            and record.shares_host(failure)
            and (seconds_between(failure, record) or 0) >= -CLOCK_SLACK
        ]

    def before(self, failure: Record) -> Iterator[Record]:
        """What the same program wrote shortly before, the newest first."""
        lines = self.section(failure.number).lines
        records = map(self.record, lines[: lines.index(failure.number)][-EARLIER_LINES:][::-1])
        return (r for r in records if r.program == failure.program and r.shares_host(failure))

    def names_before(self, name: str, record: Record) -> bool:
        """Whether an object was there already, shortly before this line."""
        lines = self.section(record.number).lines
        earlier = lines[: lines.index(record.number) + 1][-EARLIER_LINES:]
        return any(name in self._line(number) for number in earlier)

    def last_lines(self, count: int) -> list[Record]:
        """The newest of the paste's last log, oldest first."""
        records = map(self.record, self.section(self._last).lines[-2 * count :])
        return [record for record in records if record.text.strip(" `")][-count:]

    def outer_lines(self, count: int) -> Iterator[Record]:
        """The first and the last of each message or file."""
        for start, end in pairwise(self._inputs):
            yield from map(self.record, {*range(start, end)[:count], *range(start, end)[-count:]})

    def lines_with(self, pattern: str) -> list[int]:
        if pattern not in self._found:
            found = at_the_ends(linear(pattern), self._paste.data)
            self._found[pattern] = sorted({self._lines.number_at(each.end() - 1) for each in found})
        return self._found[pattern]

    def _line(self, number: int) -> str:
        return self._lines.head(number, MAX_LINE_CHARS)

    def _goes_on(self, first: int, last: int) -> bool:
        """Whether these lines are the rest of the record above them."""
        lines = range(first, last + 1)
        return all(self._line(n)[:1] in " \t" or self._paste.follows_an_escape(n) for n in lines)

    def _rest_of(self, number: int) -> Iterator[str]:
        below = range(number + 1, number + LINES_OF_ONE_ERROR)
        for n in takewhile(self._paste.follows_an_escape, below):
            if read_record(n, text := self._line(n), "").program != PLAIN:
                return
            yield text

    def _error_from(self, first: int) -> str:
        lines = [self.record(first).text]
        for line in map(self._line, range(len(self._lines))[first + 1 :][:LINES_OF_ONE_ERROR]):
            if _OPENS_AN_ERROR.match(line) or _TOOL_PROGRESS.match(line):
                break
            lines.append(line)
        return "\n".join(lines)

    def _is_newest_first(self, lines: range) -> bool:
        step = max(len(lines) // _SAMPLES, 1)
        # In JSON only one line of each event has its time.
        nearby = (map(self.record, lines[n : n + step][:10]) for n in range(0, len(lines), step))
        timed = [next((r for r in records if r.time is not None), None) for records in nearby]
        steps = [seconds_between(*pair) or 0 for pair in pairwise(filter(None, timed))]
        return sum(each < 0 for each in steps) > 2 * sum(each > 0 for each in steps)

    @cached_property
    def _last(self) -> int:
        """The last line that holds anything."""
        text = self._paste.text
        return self._lines.number_at(stripped_end(text, 0, len(text), " \n`"))

    @cached_property
    def _inputs(self) -> list[int]:
        return [*map(self._lines.number_at, self._paste.input_starts), len(self._lines)]

    @cached_property
    def _edges(self) -> list[int]:
        return sorted({*self._inputs, *self.lines_with(_DIVIDER)})
