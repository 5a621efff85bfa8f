"""A cleaned paste as matching sees it: its letters and digits, and the way back to its lines."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import accumulate

from classifiers.text.clean import SOFT_BREAK
from classifiers.text.patterns import searchable
from kb.finding import Evidence
from kb.format.signature import squeeze

EVIDENCE_CHARS = 300

_CHUNK = 256
_LETTER = re.compile(r"[A-Za-z0-9]")
_DISABLED_CODE = re.compile(r"\s*(?:#|//)\s*(?:- \S+$|(?:- )?[a-z][\w.]*(?: += |:(?: \S+)?$))")


class Paste:
    """A *position* counts in `letters`; an *offset* counts in `text`."""

    def __init__(
        self,
        cleaned: str,
        typed: Callable[[], str] | None = None,
        input_starts: Sequence[int] = (0,),
        resources: Sequence[tuple[int, int]] = (),
    ) -> None:
        """The offsets are of where each message or file starts, and of each parsed output."""
        self.numbered = cleaned  # its lines are those of the input
        self._typed = typed
        self.input_starts = input_starts
        self.resources = resources
        self.text = cleaned.replace(SOFT_BREAK, "\n")
        chunks = [squeeze(cleaned[n : n + _CHUNK]) for n in range(0, len(cleaned), _CHUNK)]
        self.letters = "".join(chunks)
        self._chunk_positions = list(accumulate(map(len, chunks), initial=0))
        self._offsets: dict[int, list[int]] = {}

    @cached_property
    def data(self) -> bytes:
        """The text for RE2 patterns."""
        return searchable(self.text)

    @cached_property
    def typed(self) -> str:
        """The same lines with the timestamps that cleaning took off their starts."""
        return self._typed() if self._typed else self.numbered

    def input_at(self, position: int) -> int:
        return bisect_right(self.input_starts, self.offset(position)) - 1

    def input_span(self, position: int) -> tuple[int, int]:
        """The positions of the message or file that holds this one."""
        number = self.input_at(position)
        start, end = [*self.input_starts[number : number + 2], len(self.text)][:2]
        return self.position(start), self.position(end)

    def resource_at(self, offset: int) -> tuple[int, int] | None:
        before = bisect_right(self.resources, offset, key=lambda resource: resource[0])
        return (
            self.resources[before - 1]
            if before and offset < self.resources[before - 1][1]
            else None
        )

    def end_of_document(self, offset: int) -> int:
        """The offset at which the next resource or input starts."""
        return self._document_starts[bisect_right(self._document_starts, offset)]

    @cached_property
    def _document_starts(self) -> list[int]:
        return sorted([*self.input_starts, *(start for start, _ in self.resources), len(self.text)])

    def free_text(self) -> list[tuple[int, int]]:
        """The offsets of what no parser took."""
        edges = [0, *(edge for resource in self.resources for edge in resource), len(self.text)]
        return [(a, b) for a, b in zip(edges[::2], edges[1::2], strict=True) if a < b]

    def offset(self, position: int) -> int:
        if position >= len(self.letters):
            return len(self.text)
        chunk = bisect_right(self._chunk_positions, position) - 1
        if chunk not in self._offsets:
            if len(self._offsets) > 1000:
                self._offsets.clear()
            found = _LETTER.finditer(self.text, chunk * _CHUNK, (chunk + 1) * _CHUNK)
            self._offsets[chunk] = [letter.start() for letter in found]
        return self._offsets[chunk][position - self._chunk_positions[chunk]]

    def end_offset(self, end: int) -> int:
        """The offset just past the letters before position `end`."""
        return self.offset(end - 1) + 1 if end else 0

    def position(self, offset: int) -> int:
        chunk = offset // _CHUNK
        return self._chunk_positions[chunk] + len(squeeze(self.text[chunk * _CHUNK : offset]))

    def quoted(self, start: int, end: int) -> str:
        """The text between two positions."""
        return self.text[self.offset(start) : self.end_offset(end)]

    def line_bounds(self, start: int, end: int, reach: int) -> tuple[int, int]:
        """Offsets of the lines that hold these positions, at most `reach` characters beyond."""
        first, last = self.offset(start), self.end_offset(max(end, start + 1))
        left, right = max(first - reach, 0), min(last + reach, len(self.text))
        following = self.text.find("\n", last, right)
        left = max(self.text.rfind("\n", left, first) + 1, left)
        return left, right if following < 0 else following

    def is_escaped_break(self, offset: int) -> bool:
        return self.numbered[offset] == SOFT_BREAK

    def is_commented_out(self, position: int) -> bool:
        """Whether a letter is in a line of config that someone has turned into a comment."""
        left, right = self.line_bounds(position, position, 200)
        return bool(_DISABLED_CODE.match(self.text[left:right]))

    def evidence(self, start: int, end: int) -> Evidence:
        """The line around a match, cut to what a person reads at a glance."""
        first = self.offset(start)
        left, right = self.line_bounds(start, end, EVIDENCE_CHARS)
        left = max(left, min(first - 60, right - EVIDENCE_CHARS))
        right = min(right, left + EVIDENCE_CHARS)
        opening = "" if left == 0 or self.text[left - 1] == "\n" else "…"
        closing = "" if self.text[right : right + 1] in ("", "\n") else "…"
        quoted = " ".join(self.text[left:right].split())
        return Evidence(self.numbered.count("\n", 0, first) + 1, opening + quoted + closing)
