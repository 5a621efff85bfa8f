"""Finds each command in a paste, and the lines below it, whatever their format."""

import re
from itertools import islice

from checks.model.transcript import Transcript
from checks.sources.output.find import MAX_CHARS
from checks.sources.output.openers import PROMPT
from checks.sources.output.output import ELISION

_MOST, _MOST_CHARS, _LONGEST_LINE = 20, 30_000, 300
_COMMAND = re.compile(
    rf"^(?:```)?(?:(?!# ){PROMPT}|`?(?=(?:kubectl|aws|helm|sudo) ))"
    r"(?P<words>[a-z](?:\\\n|.){1,1000})\n(?:```\w*\n(?=.))?",
    re.M,
)
_FILTER = re.compile(r"\||--query|--filter|--max-items|selector| -l |jsonpath")
_NAME = re.compile(
    r"(?:Value=|--(?!cluster|query|metric)[a-z-]*(?:name|id|arn)s?[ =]"
    r"|\b(?:get|describe) [\w.]+[ /]|helm (?:history|status) )(\w[\w.:/-]*)"
)


def find_transcripts(text: str) -> list[Transcript]:
    """The last few. Of a command that was run twice, only the later counts."""
    commands = [*_COMMAND.finditer(text)][-_MOST:] if len(text) <= MAX_CHARS else []
    ends = [*(each.start() for each in commands[1:]), len(text)]
    found = (_transcript(each, text, end) for each, end in zip(commands, ends, strict=False))
    return [*{each.command: each for each in found if each.text}.values()]


def _transcript(found: re.Match[str], text: str, end: int) -> Transcript:
    command = " ".join(found["words"].replace("\\\n", " ").strip("`").split())
    block = text[found.end() : min(end, found.end() + _MOST_CHARS)].partition("```")[0]
    lines = [line[:_LONGEST_LINE] for line in block.split("\n")]
    is_cut = len(block) == _MOST_CHARS or "extToken" in block or any(map(ELISION.match, lines))
    plain = (" ".join(line.replace('"', "").split()).rstrip(",") for line in lines)
    names = [each[1] for each in islice(_NAME.finditer(command), 1)]
    return Transcript(
        command,
        "\n".join(line for line in plain if line.strip("{}[]") or line == "[]"),
        "".join(names).rpartition("/")[2],
        not is_cut and not _FILTER.search(command),
        found.start(),
        found.end() + len(block),
    )
