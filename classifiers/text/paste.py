"""A cleaned paste as matching sees it: its letters and digits, and the way back to its lines."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from copy import copy
from functools import cached_property
from itertools import accumulate, compress

from classifiers.text.clean import SOFT_BREAK
from classifiers.text.lines import Lines, blocks
from classifiers.text.patterns import searchable
from kb.finding import Evidence
from kb.format.signature import squeeze

EVIDENCE_CHARS = 300
EXCERPT_CHARS = 3_000_000

_CHUNK = 256
_KEPT_CHUNKS = 2000
_IS_LETTER = bytes(bool(squeeze(chr(byte))) for byte in range(256))
_NO_BREAK = bytes(byte for byte in range(256) if chr(byte) not in ("\n", SOFT_BREAK))
_DISABLED_CODE = re.compile(r"\s*(?:#|//)\s*(?:- \S+$|(?:- )?[a-z][\w.]*(?: += |:(?: \S+)?$))")


class Paste:
    """A *position* counts in `letters`; an *offset* counts in `text`.

    In `text` an escaped line break is a real one. A *typed* line is one of the input.
    """

    def __init__(
        self,
        cleaned: str,
        typed_head: Callable[[int], str] | None = None,
        input_starts: Sequence[int] = (0,),
        resources: Sequence[tuple[int, int]] = (),
    ) -> None:
        """The offsets are of where each message or file starts, and of each parsed output."""
        self._typed_head = typed_head
        self.input_starts = input_starts
        self.resources = resources
        self.text = cleaned.replace(SOFT_BREAK, "\n")
        # One character for the end of each line, which says how it was typed.
        breaks = (searchable(block).translate(None, _NO_BREAK) for block in blocks(cleaned))
        self._breaks = b"".join(breaks).decode()
        self._offsets: dict[int, list[int]] = {}

    @cached_property
    def letters(self) -> str:
        return "".join(map(squeeze, blocks(self.text)))

    @cached_property
    def data(self) -> bytes:
        """The text for RE2 patterns."""
        return b"".join(map(searchable, blocks(self.text)))

    @cached_property
    def lines(self) -> Lines:
        return Lines(self.text)

    @cached_property
    def _typed_lines(self) -> Lines:
        """In these, an offset is the number of one of `lines`."""
        return Lines(self._breaks)

    @cached_property
    def _chunk_positions(self) -> list[int]:
        data = self.data
        chunks = (data[at : at + _CHUNK] for at in range(0, len(data), _CHUNK))
        return list(accumulate((c.translate(_IS_LETTER).count(1) for c in chunks), initial=0))

    def with_resources(self, resources: Sequence[tuple[int, int]]) -> "Paste":
        paste = copy(self)
        paste.resources = resources
        return paste

    def typed_line_start(self, number: int) -> int:
        """The offset of a typed line, counting from 0."""
        is_past = number >= len(self._typed_lines)
        return len(self.text) if is_past else self.lines.start(self._typed_lines.start(number))

    def typed_head(self, line: int) -> str:
        """The start of the typed line that holds one of `lines`, for its time. It is not masked."""
        return self._typed_head(self._typed_lines.number_at(line)) if self._typed_head else ""

    def follows_an_escape(self, line: int) -> bool:
        """Whether the break before one of `lines` was a `\\n` inside a message."""
        return line > 0 and self._breaks[line - 1 : line] == SOFT_BREAK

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
        inputs, resources = self.input_starts, self.resources
        input_ = bisect_right(inputs, offset)
        resource = bisect_right(resources, offset, key=lambda each: each[0])
        following = (
            *inputs[input_ : input_ + 1],
            *(s for s, _ in resources[resource : resource + 1]),
        )
        return min(following, default=len(self.text))

    def free_text(self) -> list[tuple[int, int]]:
        """The offsets of what no parser took."""
        edges = [0, *(edge for resource in self.resources for edge in resource), len(self.text)]
        return [(a, b) for a, b in zip(edges[::2], edges[1::2], strict=True) if a < b]

    def offset(self, position: int) -> int:
        if position >= len(self.letters):
            return len(self.text)
        chunk = bisect_right(self._chunk_positions, position) - 1
        if chunk not in self._offsets:
            if len(self._offsets) == _KEPT_CHUNKS:
                self._offsets.clear()
            start, end = chunk * _CHUNK, (chunk + 1) * _CHUNK
            are_letters = self.data[start:end].translate(_IS_LETTER)
            self._offsets[chunk] = [*compress(range(start, end), are_letters)]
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
        number = self._typed_lines.number_at(self.lines.number_at(first))
        return Evidence(number + 1, opening + quoted + closing)


def shortened(spans: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    """Their first and last `EXCERPT_CHARS`, since a copy of all could double the memory."""
    sizes = [*accumulate((end - start for start, end in spans), initial=0)]
    if sizes[-1] <= 2 * EXCERPT_CHARS:
        return [*spans]
    kept = ((0, EXCERPT_CHARS), (sizes[-1] - EXCERPT_CHARS, sizes[-1]))
    return [
        (start + max(low - before, 0), min(end, start + high - before))
        for low, high in kept
        for (start, end), before in zip(spans, sizes, strict=False)
        if before < high and low < before + end - start
    ]
