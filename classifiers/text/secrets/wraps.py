"""Secrets that a line break cuts in two, where `unwrap` could not be sure of the wrap."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, pairwise

from classifiers.text.secrets.span import WIDEST_LINE, Span, column_of
from classifiers.text.secrets.wordiness import is_words

_NARROWEST = 20
_SHORTEST_RANDOM = 24  # two harmless suffixes can meet at a break
_APART = "\n\n.\n\n"
_NEXT_PIECE = re.compile(r"""[\n\f]+[ \t]*([^\s"',;]+)""")
_LABEL = re.compile(r"[\w.-]{1,80}(?::(?: |$)| ?=[^=\s]| = )|[\[{(<#-]|\d{4}|[IWEF]\d{4} ", re.M)
_VARIABLE = re.compile(r"(?:[A-Z]+(?:_[A-Z0-9]+)+|[a-z]+(?:[_.-][a-z]+)*)=[^=]")
_PART = re.compile(r"[A-Za-z0-9]+")
_REST_OF_LINE = re.compile(r"[^\n\f]*")


def across_breaks(text: str, find: Callable[[str], Iterable[Span]]) -> Iterator[Span]:
    """What `find` sees when each line that could have been cut is read with the next."""
    lines = text.replace("\f", "\n").split("\n")
    starts = list(accumulate((len(line) + 1 for line in lines), initial=0))
    windows = [
        (_first_line(lines, number), number)
        for number, (line, following) in enumerate(pairwise(lines))
        if max(len(following), _NARROWEST) <= len(line) <= WIDEST_LINE
        and following[:1] not in " \t[{(<#"
        and line[-1] != " "
    ]
    joined = ["".join(lines[first : number + 2]) for first, number in windows]
    joined_starts = list(accumulate((len(each) + len(_APART) for each in joined), initial=0))
    for span in find(_APART.join(joined)):
        window = bisect_right(joined_starts, span.start) - 1
        start, end = span.start - joined_starts[window], span.end - joined_starts[window]
        first, number = windows[window]
        width, following = len(lines[number]), starts[number + 1]
        joint = width * (number + 1 - first)
        if not joint < end <= len(joined[window]):
            continue
        if start >= joint and span.credential:  # it was the name that was cut
            yield Span(following + start - joint, following + end - joint, span.credential)
        elif start < joint:
            origin, head = starts[first] + start + start // width, joined[window][start:joint]
            is_random = len(head) > 6 and _is_random(head)
            if _goes_on(text, following, joined[window][joint:end]):
                if span.credential or (is_random and end - start >= _SHORTEST_RANDOM):
                    yield Span(origin, following + end - joint, span.credential)
            elif span.credential and is_random and len(head) >= 10:
                yield Span(origin, following - 1, span.credential)


def _first_line(lines: list[str], number: int) -> int:
    """Of a line that was cut more than once, the piece before this one is just as long."""
    return number - (number > 0 and len(lines[number - 1]) == len(lines[number]))


def to_its_end(text: str, span: Span) -> Span:
    """A secret that reaches the end of a full line may go on in the next."""
    end = span.end
    while piece := _NEXT_PIECE.match(text, end):
        following = _REST_OF_LINE.match(text, piece.start(1), piece.start(1) + 2 * WIDEST_LINE)
        is_full = following and column_of(text, end) >= max(len(following[0]), _NARROWEST)
        # Blank lines follow one that `unwrap` has joined, but also end a paragraph.
        is_next = text[end + 1] not in "\n\f" or (len(piece[1]) > 7 and _is_random(piece[1]))
        if not (is_full and is_next) or not _goes_on(text, piece.start(1), piece[1]):
            break
        end = piece.end()
    return span._replace(end=end)


def _goes_on(text: str, position: int, piece: str) -> bool:
    """Whether a line starts with the rest of a token, and not with a word or a record."""
    if len(piece) >= 9 and _is_random(piece) and not _VARIABLE.match(piece):
        return not re.match(r"[\d:.TZ+-]{12}|[a-z]+-[0-9a-f]{8}|\W", piece.lstrip("+/_-"))
    is_word = any(part.isalpha() and is_words(part) for part in _PART.findall(piece))
    return not is_word and not _LABEL.match(text, position)


def _is_random(piece: str) -> bool:
    parts = _PART.findall(piece)
    in_words = sum(len(part) for part in parts if len(part) > 3 and is_words(part))
    is_base64 = sum(map(str.isupper, piece)) > len(piece) / 5 and in_words < len(piece) / 2
    return is_base64 or not in_words
