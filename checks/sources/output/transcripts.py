"""Finds each command in a paste, and the lines below it, whatever their format."""

import re
from collections.abc import Sequence

from checks.model.transcript import Transcript
from checks.sources.output.find import MAX_CHARS
from checks.sources.output.openers import PROMPT
from checks.sources.output.output import ELISION

_MOST, _MOST_CHARS, _LONGEST_LINE = 20, 30_000, 300
# Without a prompt, as sentences start with these programs' names too.
_KNOWN = (
    r"aws (?:[a-z0-9-]+ [a-z]+-[a-z]|--)|helm (?:history|status|list|ls)\b|sudo "
    r"|kubectl (?:-|(?:get|describe|top|config|set|auth) )"
)
_COMMAND = re.compile(
    rf"^(?:```)?(?:(?!# ){PROMPT}|`?(?={_KNOWN}))"
    r"(?P<words>[a-z](?:\\\n|.){1,1000})\n(?:```\w*\n(?=.))?",
    re.M,
)
_FILTER = re.compile(r"\||--query|--filter|--max-items|selector| -l |jsonpath")
_NAME = re.compile(
    r"(?:Value=|--(?!cluster|query|metric)[a-z-]*(?:name|id|arn)s?[ =]"
    r"|\b(?:get|describe) [\w.]+[ /]|helm (?:history|status) )(\w[\w.:/-]*)"
)


def find_transcripts(text: str, breaks: Sequence[int] = ()) -> list[Transcript]:
    """The last few. Of a command that was run twice, only the later counts.

    No output goes on past one of the `breaks`, where another message starts.
    """
    commands = [*_COMMAND.finditer(text)][-_MOST:] if len(text) <= MAX_CHARS else []
    ends = [*breaks, *(each.start() for each in commands), len(text)]
    found = (_transcript(c, text, min(end for end in ends if end > c.start())) for c in commands)
    return [*{each.command: each for each in found if each.text}.values()]


def _transcript(found: re.Match[str], text: str, end: int) -> Transcript:
    command = " ".join(found["words"].replace("\\\n", " ").strip("`").split())
    block = text[found.end() : min(end, found.end() + _MOST_CHARS)].partition("```")[0]
    lines = [line[:_LONGEST_LINE] for line in block.split("\n")]
    is_cut = len(block) == _MOST_CHARS or "extToken" in block or any(map(ELISION.match, lines))
    plain = (" ".join(line.replace('"', "").split()).rstrip(",") for line in lines)
    return Transcript(
        command,
        "\n".join(line for line in plain if line.strip("{}[]") or line == "[]"),
        "".join(_NAME.findall(command)[:1]).rpartition("/")[2],
        not is_cut and not _FILTER.search(command),
        found.start(),
        found.end() + len(block),
    )
