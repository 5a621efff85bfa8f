"""A large text in blocks and by its lines. A list of all its lines can take 20 times its size."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate, takewhile

BLOCK_CHARS = 1_100_000
SHORTEST_BLOCK = 50_000  # a few lines do not show where a terminal wrapped them
_INDEXED_CHARS = 4096
_KEPT_INDEXES = 500


def blocks(text: str) -> Iterator[str]:
    """Whole lines, or whole words or members of a longer line, or else what fits."""
    start = 0
    while len(text) - start > BLOCK_CHARS + SHORTEST_BLOCK:
        limit = start + BLOCK_CHARS
        ends = (text.rfind(mark, start + SHORTEST_BLOCK, limit) + 1 for mark in "\n ,")
        end = _clear_of_wraps(text, next(filter(None, ends), limit))
        yield text[start:end]
        start = end
    yield text[start:]


def _clear_of_wraps(text: str, end: int) -> int:
    """Back to the end of a line that is not full, since a full one may go on in the next."""
    lines = text[max(end - _INDEXED_CHARS, 0) : end].split("\n")[1:]
    if len(lines) < 2 or lines.pop():
        return end
    width = max(map(len, lines))
    full = sum(1 for _ in takewhile(lambda line: len(line) == width, reversed(lines)))
    return end if full == len(lines) else end - full * (width + 1)


def stripped_end(text: str, start: int, end: int, blanks: str | None = None) -> int:
    """Where a stretch ends once it is stripped. To strip it would copy it."""
    while end > start and not (tail := text[max(end - _INDEXED_CHARS, start) : end]).rstrip(blanks):
        end -= len(tail)
    return end - len(tail) + len(tail.rstrip(blanks)) if end > start else start


class Lines:
    """They count from 0."""

    def __init__(self, text: str) -> None:
        self._text = text
        stretches = range(0, len(text), _INDEXED_CHARS)
        counts = (text.count("\n", at, at + _INDEXED_CHARS) for at in stretches)
        self._breaks_before = list(accumulate(counts, initial=0))
        self._starts: dict[int, list[int]] = {}

    def __len__(self) -> int:
        return self._breaks_before[-1] + 1

    def number_at(self, offset: int) -> int:
        stretch = min(offset, len(self._text)) // _INDEXED_CHARS
        within = self._text.count("\n", stretch * _INDEXED_CHARS, offset)
        return self._breaks_before[stretch] + within

    def start(self, number: int) -> int:
        """The text's end, for a line past its last."""
        if not 0 < number <= self._breaks_before[-1]:
            return len(self._text) if number else 0
        stretch = bisect_left(self._breaks_before, number) - 1
        if stretch not in self._starts:
            if len(self._starts) == _KEPT_INDEXES:
                self._starts.clear()
            at = stretch * _INDEXED_CHARS
            pieces = self._text[at : at + _INDEXED_CHARS].split("\n")
            self._starts[stretch] = [*accumulate((len(each) + 1 for each in pieces), initial=at)]
        return self._starts[stretch][number - self._breaks_before[stretch]]

    def head(self, number: int, most_chars: int) -> str:
        start = self.start(number)
        return self._text[start : start + most_chars].partition("\n")[0]
