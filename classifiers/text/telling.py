"""The line that best stands for a question in which no error was found."""

import re

from classifiers.text.paste import EVIDENCE_CHARS
from classifiers.text.redact import scrub
from classifiers.text.tone import complains, is_config_line, is_prose, shows_success
from kb.finding import Evidence

SHORTEST_WORDS = 3
_LAST_CHARS = 20_000
_COURTESY = re.compile(r"(?i)\W*(?:thank|thx|cheers|hello|hi\b|hey\b|good (?:morning|night)|ok\b)")
_PRINTED = re.compile(r"\S: \S|\w=\S|\d\d:\d\d|\[\w+\]")


def telling_line(text: str, printed_only: bool = False) -> Evidence | None:
    """The last line that complains, or else the last at all. None for good news and small talk."""
    start = text.rfind("\n", 0, max(len(text) - _LAST_CHARS, 0)) + 1
    # Only a line's start is quoted, and one line can be all of a large file.
    tail = "\n".join(line[:_LAST_CHARS] for line in text[start:].split("\n"))
    lines = scrub(tail).text.split("\n")
    candidates = [
        Evidence(number, " ".join(line.split())[:EVIDENCE_CHARS])
        for number, line in enumerate(lines, text.count("\n", 0, start) + 1)
        if len(re.findall(r"[^\W\d_]{2,}", line[:EVIDENCE_CHARS])) >= SHORTEST_WORDS
        and not is_config_line(line[:EVIDENCE_CHARS])
    ]
    if printed_only:
        candidates = [e for e in candidates if _PRINTED.search(e.text) and not is_prose(e.text)]
    if complaints := [line for line in candidates if complains(line.text)]:
        return complaints[-1]
    if not candidates or shows_success(candidates[-1].text):
        return None
    is_small_talk = _COURTESY.match(candidates[-1].text) and len(candidates[-1].text) < 40
    return None if is_small_talk else candidates[-1]
