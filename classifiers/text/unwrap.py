"""Rejoins lines that a terminal cut at its edge, so that names and secrets are whole again."""

import re
from itertools import pairwise

TERMINAL_WIDTHS = (80, 100, 120, 132)
NARROWEST = 30

_RECORD_START = re.compile(
    r"\s\s|$|```|[\[{}#*│$>-] ?|&gt; |[A-Z][a-z]+:? |[\w.-]{1,60}(?: +=|:) |[A-Za-z]{1,60}:$"
)
_FORMATS = tuple(f"--output {form}" for form in ("text", "table", "json", "yaml"))
_COLUMNS = re.compile("[ \xa0]{3}")  # Slack writes runs of spaces with some that do not break
_DIGITS = str.maketrans("123456789", "000000000")


def join_hard_wraps(text: str) -> str:
    """A joined line takes the place of its first piece; blank lines keep the numbering."""
    lines = text.split("\n")
    width = max(map(len, lines))
    if width < NARROWEST or not _is_wrapped(lines, width):
        return text
    joined: list[str] = []
    pieces: list[str] = []
    for line, following in pairwise([*lines, ""]):
        pieces.append(line)
        if len(line) < width or not following or _starts_alike(pieces[0], following):
            joined += ["".join(pieces), *[""] * (len(pieces) - 1)]
            pieces = []
    return "\n".join(joined)


def _is_wrapped(lines: list[str], width: int) -> bool:
    """Table rows and repeated log lines are equally long too, but each starts a record."""
    full = [(line, after) for line, after in pairwise(lines) if len(line) == width and after]
    # A line with tabs is wider on the screen than it is long, and a command ends with its format.
    full = [pair for pair in full if "\t" not in pair[0] and not pair[0].endswith(_FORMATS)]
    full = [pair for pair in full if not _is_boxed(pair[0])]
    running_on = sum(
        not _RECORD_START.match(after)
        and not _starts_alike(line, after)
        and not _COLUMNS.search(line, 9)
        for line, after in full
    )
    enough = 1 if width in TERMINAL_WIDTHS else 2
    return len(full) >= enough and 2 * running_on >= len(full)


def _is_boxed(line: str) -> bool:
    """A row or a rule of a table that is drawn with |, + and -."""
    return line[:1] in "|+-" and line[-1:] == line[:1]


def _starts_alike(line: str, other: str) -> bool:
    if line.startswith(("│", "> ", "&gt; ")) and other.startswith((line[:2], "╵")):
        return True  # in a box or a quotation, a piece that a terminal cut off has no margin
    return line[:6].translate(_DIGITS) == other[:6].translate(_DIGITS)
