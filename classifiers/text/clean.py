"""Undoes what transport did to a paste. Line N of the result is line N of the input."""

import html
import re
from dataclasses import dataclass

from classifiers.text.lines import blocks
from classifiers.text.unwrap import join_hard_wraps

# Stands for a line break that the input held as an escape, so that it takes no line number.
SOFT_BREAK = "\f"

# Python finds a pattern that starts with a literal many times faster than any other, and
# each of these is tried only on a text that holds its first character.
_CONTROL = r"\[[0-9;?]{0,40}[A-Za-z]"
_ANSI = {
    "\x1b": rf"\x1b(?:{_CONTROL}|\][^\x07\x1b\n]{{0,2000}}(?:\x07|\x1b\\)|[(@-_]B?)",
    "\\": rf"\\(?:u001[bB]|x1[bB]|033){_CONTROL}",
    "^": rf"\^\[{_CONTROL}",
    **{shown: shown + _CONTROL for shown in "␛←\ufffd"},
    "[": r"\[\d{1,2}(?:;\d{1,3}){0,5}m(?![\d\]]| ?elapsed)",
}
_PLAIN = bytes([*b"\t\n\f\r", *range(0x20, 0x7F)])
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff\ud800-\udfff]"
)
_LOOK_ALIKES = {
    **dict.fromkeys("\xa0\u2007\u2009\u202f\x0b", " "),
    **dict.fromkeys("\u2028\u2029", SOFT_BREAK),
    **dict.fromkeys("“”„", '"'),
    **dict.fromkeys("‘’", "'"),
    "…": ".",
}
_DASHED_FLAG = re.compile(r"[—–](?<![^\s][—–])(?=[a-z])")
_SLACK_LINK = re.compile(r"<((?:https?://|mailto:|tel:)[^\s<>|]{1,2000})(?:\|([^<>\n]{0,2000}))?>")
_ENTITY = re.compile(r"&(?:amp|lt|gt|quot|apos|nbsp|#34|#39|#x27);")
_ESCAPE = re.compile(r"\\{1,8}(?:u([0-9a-fA-F]{4})|(r\\{1,8}n|[nrt'/]))")
_ESCAPED = {"t": " ", "'": "'", "/": "/"}
_WINDOWS_PATH = re.compile(r"[\w:.]\\{1,2}(?![nrtu])[A-Za-z_.]")
_ESCAPED_QUOTE = re.compile(r'\\\\{0,7}"')
_WORD_WITH_BACKSLASH = re.compile(r"(?<![^\s\"])[^\s\"\\]*+\\[^\s\"]*+")
_TIME = r"\d\d:\d\d:\d\d(?:[.,]\d{1,9})?"
_MARGIN = rf"""(?=[\d\[>│╷╵ |]|[^\t\n]{{1,80}}+\t)
    (?:>[ ]){{0,4}}
    (?:[^\t\n]{{1,80}}+\t[^\t\n]{{1,120}}+\t(?=\d{{4}}-\S{{15,30}}Z[ ]))?  # gh run view --log
    (?:\[?(?:\d{{4}}-\d\d-\d\d[T ])?{_TIME}(?:Z|[+-]\d\d:?\d\d)?\]?(?:[ ]|$)
       (?:\d\d[OE][ +]                                             # GitLab's stream
         |std(?:out|err)[ ][FP](?:[ ]|$)                           # a container's log file
         |STD(?:OUT|ERR)[ ](?:\[[^\]\n]{{1,200}}\][ ])?\w+:[ ])?   # Terragrunt
    ){{0,2}}
    (?:[ ]{{0,8}}+(?:[│╷╵]|\|(?![^\n]{{0,5000}}\|[ ]*$))(?:[ ]|$))?  # a box's edge, not a table's
    """


@dataclass(frozen=True)
class Cleaned:
    """The steps of cleaning. They are the same where joining has moved text between lines."""

    tidied: str  # without what a terminal or Slack added
    bare: str  # and without margins. Escapes stay, so JSON still parses
    text: str


def clean(text: str) -> str:
    return "".join(cleaned(block).text for block in blocks(with_line_feeds(text)))


def with_line_feeds(text: str) -> str:
    """Old Macs end a line with a carriage return alone, which otherwise overwrites it."""
    return text if "\n" in text else text.replace("\r", "\n")


def cleaned(block: str) -> Cleaned:
    tidied = tidy(block)
    bare = _without_margins(SOFT_BREAK, _without_margins("\n", "\n" + tidied)[1:])
    text = unescaped = _unescaped(bare)
    if text is not bare:
        text = _without_margins(SOFT_BREAK, text)
    # Lines that were wrapped first and prefixed afterwards only show their wraps now.
    had_margins = len(bare) < len(tidied) or len(text) < len(unescaped)
    joined = join_hard_wraps(text) if had_margins else text
    return Cleaned(tidied, bare, text) if joined == text else Cleaned(joined, joined, joined)


def tidy(text: str) -> str:
    text = text.replace("\0", "")
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", SOFT_BREAK)
    for first, code in _ANSI.items():
        text = re.sub(code, "", text) if first in text else text
    text = join_hard_wraps(_visible(text))
    text = _SLACK_LINK.sub(_link_text, text) if "<" in text else text
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text) if "&" in text else text
    return _plain_characters(text)


def _without_margins(line_break: str, text: str) -> str:
    """Without the timestamps, quotation marks and boxes that stand after each such break."""
    if line_break not in text:
        return text
    return re.sub(f"[{line_break}]{_MARGIN}", line_break, text, flags=re.X | re.M)


def _unescaped(text: str) -> str:
    if "\\" not in text:
        return text
    text = _ESCAPED_QUOTE.sub('"', text)
    if "\\" not in text:
        return text
    lines = (
        _WORD_WITH_BACKSLASH.sub(_unescape, line) if "\\" in line else line
        for line in text.split("\n")
    )
    return _plain_characters(_visible("\n".join(lines)))


def _visible(text: str) -> str:
    odd = text.encode(errors="surrogatepass").translate(None, _PLAIN).decode(errors="surrogatepass")
    return _INVISIBLE.sub("", text) if _INVISIBLE.search(odd) else text


def _plain_characters(text: str) -> str:
    text = _DASHED_FLAG.sub("--", text) if "—" in text or "–" in text else text
    for character, plain in _LOOK_ALIKES.items():
        text = text.replace(character, plain)
    return text


def _link_text(link: re.Match[str]) -> str:
    """What was typed: Slack gives a bare host a scheme, and keeps the original as the label."""
    url, label = link[1], link[2]
    if not label:
        return url
    return label if url.endswith(label) or url.startswith("tel:") else f"{label} ({url})"


def _unescape(word: re.Match[str]) -> str:
    # In `modules\eks\node_groups` the `\n` is no line break.
    return word[0] if _WINDOWS_PATH.search(word[0]) else _ESCAPE.sub(_character, word[0])


def _character(escape: re.Match[str]) -> str:
    if escape[1]:
        character = chr(int(escape[1], 16))
        return SOFT_BREAK if character in "\r\n" else character
    return _ESCAPED.get(escape[2], SOFT_BREAK)
