"""User data that was piped through `base64 -d`, as the value that the command printed."""

import base64
import re
from collections.abc import Sequence
from itertools import islice, takewhile

from checks.sources.aws.cli.command import command_of
from checks.sources.output.output import ELISION, Format, Parsed

_END = re.compile(r"```|[$%❯➜] |\S{1,80}[$%] |\S{0,80}# aws |aws \S+ (?:describe|get|list)-")
_NEXT_OUTPUT = re.compile(r"\n\n(?:[\[{]|-{12,})\n")
_SENTENCE = re.compile(r"(?:[A-Za-z][\w',.?!]*(?: +|$)){3,}|[\w' ]+\?|\s*")
_MOST_LINES = 1000


def _parse(lines: Sequence[str], start: int, words: tuple[str, ...]) -> Parsed | None:
    command = command_of(words)
    if not command or not command.is_decoded or "UserData" not in command.query:
        return None
    following = islice(lines, start, start + _MOST_LINES)
    text = "\n".join(takewhile(lambda line: not _END.match(line), following))
    own = _NEXT_OUTPUT.split(text, 1)[0].split("\n")
    while own and _SENTENCE.fullmatch(own[-1][:200]):
        own.pop()
    # What a shortened script lacks says nothing.
    if not own or len(own) == _MOST_LINES or any(map(ELISION.match, own)):
        return None
    encoded = base64.b64encode("\n".join([*own, ""]).encode(errors="replace")).decode()
    return Parsed([encoded] if re.search(r"\[\*?\]", command.query) else encoded, start + len(own))


DECODED = Format("json", re.compile(r"\s*\S"), _parse, needs_command=True)
