"""Splits a paste into its errors, and into what its author wrote around them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import islice

from classifiers.text.lines import stripped_end
from classifiers.text.paste import Paste
from classifiers.text.patterns import linear
from classifiers.text.tone import TROUBLE, is_prose, shows_trouble

MAX_ERRORS = 1000
MAX_SENTENCES = 200
MAX_ERROR_CHARS = 1200
_MAX_LINES_TRIED = 5000  # from each end
_STEP_BACK = 8000
# A line that opens a record of its own, rather than going on with the one before.
_NEW_RECORD = re.compile(
    r"\n(?:\n(?![ \n]*(?:with|on) |\s+\S|[A-Z][a-z]* [a-z])|\s*(?:Error|Warning|error|warning):"
    r"|\[|\{\"|[IWEF]\d{4} |\d{4}[-/]\d\d|\w{3} +\d+ \d\d:|\$ |\s*(?:Normal|Warning) "
    r"|\S{1,200}: (?:Still|Creat|Destr|Modif|Read|Refresh)|time="
    r"|(?:[\w.-]{1,80} )?[\w.-]{1,40}\[\d+\]: |(?:DEBUG|INFO|WARN|ERROR)\b)"
)
_SENTENCE = r"(?:^(?:# )?[a-z]\S*(?: \S+){5,}(?:\n|$))+"
_ENVELOPE = re.compile(r'\{(?:"\w+": ?(?:"[^"]{0,40}"|[\d.]+), ?)*"(?:log|msg|message)": ?"')
_VARYING = re.compile(r"[0-9a-f-](?:[0-9a-f-]{7,}|(?<=\d)\d*)")


@dataclass(frozen=True)
class Passage:
    start: int
    end: int
    text: str
    sign: int = 0  # of an error: the position of its first word of trouble
    repeats: list[int] = field(default_factory=list, compare=False)  # and of that in its repeats


@dataclass(frozen=True)
class Errors:
    """Each error once, however often it repeats with other ids and times."""

    passages: list[Passage]
    skipped: tuple[int, int] | None = None  # the offsets of a stretch that there was no room for


def split_errors(paste: Paste) -> Errors:
    """Of a log with too many, those of its start and of its end."""
    head: dict[str, Passage] = {}
    tail: dict[str, Passage] = {}
    low, _ = _collect(paste, 0, len(paste.text), head, _MAX_LINES_TRIED)
    high, lines_left = len(paste.text), _MAX_LINES_TRIED
    while low < high and lines_left > 0 and len(tail) < MAX_ERRORS // 2:
        start = max(paste.text.rfind("\n", low, max(high - _STEP_BACK, 0)) + 1, low)
        start = max(start, high - 2 * _STEP_BACK)
        lines_left -= _collect(paste, start, high, tail, None)[1]
        high = start
    for key in head.keys() & tail.keys():
        head[key].repeats.extend([tail[key].sign, *tail[key].repeats])
    passages = sorted((tail | head).values(), key=lambda passage: passage.start)
    is_whole = low >= high or not linear(TROUBLE).search(paste.data, low, high)
    return Errors(passages, None if is_whole else (low, high))


def _collect(
    paste: Paste, offset: int, end: int, errors: dict[str, Passage], most_lines: int | None
) -> tuple[int, int]:
    """Adds the errors between two offsets. Returns how far it got, and how many lines it tried."""
    text, tried = paste.text, 0
    while offset < end and (sign := linear(TROUBLE).search(paste.data, offset, end)):
        if resource := paste.resource_at(sign.start()):
            offset = resource[1]  # its messages reach the signatures through the judges
            continue
        if most_lines and (tried == most_lines or len(errors) == MAX_ERRORS // 2):
            return offset, tried
        tried += 1
        floor = max(offset, sign.start() - MAX_ERROR_CHARS // 3)
        start = max(text.rfind("\n", floor, sign.start()) + 1, floor)
        limit = min(start + MAX_ERROR_CHARS, paste.end_of_document(sign.start()))
        following = _NEW_RECORD.search(text, sign.end(), limit)
        offset = following.start() if following else limit
        body = text[start:offset].strip()
        if (key := shape(body)) in errors:
            errors[key].repeats.append(paste.position(sign.start()))
        elif shows_trouble(body):
            first, past, word = map(paste.position, (start, offset, sign.start()))
            errors[key] = Passage(first, past, body, word)
    return end, tried


def as_one_passage(paste: Paste) -> Passage:
    """A whole paste, without the envelope that a log shipper put around it."""
    text = paste.text.strip()
    if (envelope := _ENVELOPE.match(text)) and text.endswith('"}'):
        text = text[envelope.end() : -2]
    start = paste.text.index(text)
    return Passage(paste.position(start), paste.position(start + len(text)), text)


def split_around_resources(paste: Paste, most_chars: int) -> list[Passage]:
    """What is said before, between and after them, if that is short enough to be a question."""
    stretches = [(a, b) for a, b in paste.free_text() if stripped_end(paste.text, a, b, " \n`") > a]
    if sum(end - start for start, end in stretches) > most_chars:
        return []
    return [
        Passage(paste.position(a), paste.position(b), paste.text[a:b].strip()) for a, b in stretches
    ]


def split_prose(paste: Paste) -> list[Passage]:
    """Runs of lines in someone's own words."""
    passages, offset = [], 0
    for _ in range(MAX_SENTENCES):
        if not (sentence := linear(_SENTENCE).search(paste.data, offset)):
            break
        start, offset = sentence.span()
        text = paste.text[start : min(offset, start + MAX_ERROR_CHARS)]
        if is_prose(text):
            passages.append(Passage(paste.position(start), paste.position(start + len(text)), text))
    return passages


def outermost(
    passages: Sequence[Passage], count: int, is_wanted: Callable[[Passage], bool] = bool
) -> list[Passage]:
    """The first and the last that are wanted. Those between them are not even asked about."""
    first = [*islice(filter(is_wanted, passages), count)]
    rest = passages[passages.index(first[-1]) + 1 :] if first else []
    return first + [*islice(filter(is_wanted, reversed(rest)), count)][::-1]


def shape(text: str) -> str:
    """A message without its ids and numbers: the same for each repeat of it."""
    return " ".join(_VARYING.sub("#", text).split())
