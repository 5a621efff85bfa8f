"""Undoes what transport did to a paste. Line N of the result is line N of the input."""

import html
import re

from classifiers.text.unwrap import join_hard_wraps

# Stands for a line break that the input held as an escape, so that it takes no line number.
SOFT_BREAK = "\f"

_ANSI = re.compile(
    r"(?:\x1b|\\u001[bB]|\\x1[bB]|\\033|\^\[|[␛←\ufffd])\[[0-9;?]{0,40}[A-Za-z]"
    r"|\x1b\][^\x07\x1b\n]{0,2000}(?:\x07|\x1b\\)|\x1b[(@-_]B?"
    r"|\[(?:\d{1,2}(?:;\d{1,3}){0,5})m(?![\d\]]| ?elapsed)"
)
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff\ud800-\udfff]"
)
_LOOK_ALIKES = (
    ("\xa0\u2007\u2009\u202f\x0b", " "),
    ("\u2028\u2029", SOFT_BREAK),
    ("“”„", '"'),
    ("‘’", "'"),
    ("…", "."),
)
_DASHED_FLAG = re.compile(r"[—–](?<![^\s][—–])(?=[a-z])")
_SLACK_LINK = re.compile(r"<((?:https?://|mailto:|tel:)[^\s<>|]{1,2000})(?:\|([^<>\n]{0,2000}))?>")
_ENTITY = re.compile(r"&(?:amp|lt|gt|quot|apos|nbsp|#34|#39|#x27);")
_ESCAPE = re.compile(r"\\{1,8}(?:u([0-9a-fA-F]{4})|(r\\{1,8}n|[nrt\"'“”/]))")
_ESCAPED = {"t": " "} | {character: character for character in "\"'“”/"}
_WINDOWS_PATH = re.compile(r"[\w:.]\\{1,2}(?![nrtu])[A-Za-z_.]")
_WORD_WITH_BACKSLASH = re.compile(r"(?<![^\s\"])[^\s\"\\]*+\\[^\s\"]*+\"?")
_TIME = r"\d\d:\d\d:\d\d(?:[.,]\d{1,9})?"
_PREFIX = re.compile(
    rf"""([\n\f])(?=[\d\[>│╷╵ |]|[^\t\n]{{1,80}}\t)
    (?:>[ ]){{0,4}}
    (?:[^\t\n]{{1,80}}\t[^\t\n]{{1,120}}\t(?=\d{{4}}-\S{{15,30}}Z[ ]))?  # gh run view --log
    (?:\[?(?:\d{{4}}-\d\d-\d\d[T ])?{_TIME}(?:Z|[+-]\d\d:?\d\d)?\]?(?:[ ]|$)
       (?:\d\d[OE][ +]                                             # GitLab's stream
         |std(?:out|err)[ ][FP](?:[ ]|$)                           # a container's log file
         |STD(?:OUT|ERR)[ ](?:\[[^\]\n]{{1,200}}\][ ])?\w+:[ ])?   # Terragrunt
    ){{0,2}}
    (?:[ ]{{0,8}}(?:[│╷╵]|\|(?![^\n]*\|[ ]*$))(?:[ ]|$))?  # a box's edge, but not a table's
    """,
    re.X | re.M,
)


def clean(text: str) -> str:
    return finish(tidy(text))[0]


def finish(tidied: str) -> tuple[str, bool]:
    """The clean text, and whether each of its lines still holds what that line of `tidied` did."""
    unescaped = _unescaped(tidied)
    bare = without_margins(unescaped)
    # Lines that were wrapped first and prefixed afterwards only show their wraps now.
    joined = join_hard_wraps(bare) if len(bare) != len(unescaped) else bare
    return joined, joined == bare


def tidy(text: str) -> str:
    """Without what a terminal or Slack added. Escapes and timestamps stay, so JSON still parses."""
    text = _plain_lines(text.replace("\0", ""))
    text = _ANSI.sub("", text) if "[" in text or "\x1b" in text else text
    text = join_hard_wraps(_INVISIBLE.sub("", text))
    text = _SLACK_LINK.sub(_link_text, text)
    return _plain_characters(_ENTITY.sub(lambda entity: html.unescape(entity[0]), text))


def _unescaped(tidied: str) -> str:
    if "\\" not in tidied:
        return tidied
    return _plain_characters(_INVISIBLE.sub("", _WORD_WITH_BACKSLASH.sub(_unescape, tidied)))


def without_margins(text: str) -> str:
    """Without the timestamps, quotation marks and boxes that stand before each line."""
    return _PREFIX.sub(r"\1", "\n" + text)[1:]


def _plain_characters(text: str) -> str:
    if not text.isascii():
        text = _DASHED_FLAG.sub("--", text)
        for characters, plain in _LOOK_ALIKES:
            for character in characters:
                text = text.replace(character, plain)
    return text


def _plain_lines(text: str) -> str:
    if "\r" not in text:
        return text
    if "\n" not in text:
        return text.replace("\r", "\n")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", SOFT_BREAK)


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
