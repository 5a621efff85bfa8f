"""Finds a person's own words among the things that they pasted."""

import re
from collections.abc import Iterator
from itertools import groupby

from classifiers.text.tone import is_config_line, is_prose

Span = tuple[int, int]

END_CHARS = 2000  # how far into each end of a message words are looked for
_FENCE = "```"
_PARAGRAPH = re.compile(r"(?m)(?:^.*\S.*\n?)+")
QUOTED = re.compile(r'`[^`\n]*`|"[^"\n]*"|“[^”\n]*”')
_EMOJI = re.compile(r"(?<!\S):[\w+-]+:")
_WORD = re.compile(r"\W{0,2}[^\W\d_]+(?:['’/-][^\W\d_]+)*\d{0,4}\W{0,4}")
_PRINTED = re.compile(
    r"^(?:\s\s|\t|[]\[{}│|╷╵$#>~<=]|[-+]{2}|[-+] \S+(?::| =|$))|\S(?: {3,}|\t)\S"
    r"|^(?:\S+ ){0,3}\S*\d\d:\d\d:\d\d|^\S+(?: +=|=\S+ \S+=)|[{\[]$"
    r"|^(?:error|fatal|panic):|^(?:An error occurred|E(?:rror|RROR)\b|W(?:arning|ARN)|Traceback)"
    r"|^[\w.]*[a-z][A-Z][\w.]*: |^\S+\]: |^(?:Triggered|Recovered|Warn|FIRING)\b"
)
_COMMAND = re.compile(
    r"(?:sudo|kubectl|k|aws|eksctl|terraform|helm|journalctl|curl) (?:\S+ )*--?\w"
)


def own_words(text: str) -> list[Span]:
    """Where they stand, in order. Lines that follow each other make one span."""
    return [
        span
        for start, end in _unfenced(text)
        for paragraph in _PARAGRAPH.finditer(text[start:end])
        for span in _spoken(paragraph[0], start + paragraph.start())
    ]


def _unfenced(text: str) -> Iterator[Span]:
    """Whole lines near the ends of the message, outside its code fences."""
    windows = [(0, len(text))]
    if len(text) > 2 * END_CHARS:
        head = max(text.rfind("\n", 0, END_CHARS), text.rfind(_FENCE, 0, END_CHARS), 0)
        cuts = (text.find(mark, len(text) - END_CHARS) for mark in ("\n", _FENCE))
        windows = [(0, head), (min((cut for cut in cuts if cut > 0), default=len(text)), len(text))]
    for start, end in windows:
        for fences, part in enumerate(text[start:end].split(_FENCE), text.count(_FENCE, 0, start)):
            if fences % 2 == 0:
                yield start, start + len(part)
            start += len(part) + len(_FENCE)


def _spoken(paragraph: str, start: int) -> Iterator[Span]:
    lines = list(re.finditer(r".+", paragraph))
    printed = [n for n, line in enumerate(lines) if _is_printed(line[0])]
    is_mixed = bool(printed) or sum(is_config_line(line[0]) for line in lines) > 2

    def is_spoken(line: re.Match[str]) -> bool:
        number = lines.index(line)
        if not is_mixed or number in printed:
            return number not in printed
        if is_config_line(line[0]):
            return line[0].endswith("?")
        is_outside = not printed or not printed[0] < number < printed[-1]
        leads_in = number == 0 or line[0].endswith(":")
        return is_prose(line[0]) if not is_outside else leads_in or is_prose(line[0])

    for spoken, alike in groupby(lines, key=is_spoken):
        run = list(alike)
        if spoken:
            yield start + run[0].start(), start + run[-1].end()


def _is_printed(line: str) -> bool:
    """What is quoted within a sentence does not count against it."""
    rest = QUOTED.sub("", line).rstrip()
    words = _EMOJI.sub("ok", rest).split()
    if _PRINTED.search(QUOTED.sub("x", line)) or not re.search(r"[\w?]", rest):
        return True
    if _COMMAND.match(line) and not is_prose(line):
        return True
    opening = words[:8]
    return (
        2 * sum(bool(_WORD.fullmatch(word)) for word in opening) < len(opening) and line[-1] != "?"
    )
