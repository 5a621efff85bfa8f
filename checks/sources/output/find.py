"""Finds the outputs in a paste, each with the command that printed it."""

import re
import shlex
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TypeVar

from checks.sources.output import openers
from checks.sources.output.output import Format, Output

MAX_CHARS = 10_000_000
MAX_LINES = 300_000
MAX_OUTPUTS = 5000
MAX_FAILED_TRIES = 2000

_LONGEST_COMMAND = 2000
_COMMAND = re.compile(
    r"(?<![\w./-])(?:aws (?= *(?:--\S+ +(?:[^\s-]\S* +)?){0,8}[a-z][a-z0-9-]+ +[a-z]+-[a-z])"
    r"|(?:kubectl|kc?) (?=(?:\S+ +){0,6}?(?:get|describe|version|events|top)\b))"
    r"""(?:'[^']*'|"[^"]*"|[^`])*"""  # a backtick ends it, but for one that is quoted
)
_TOUCHING_FENCE = re.compile(r"^```(?!\w* *$)|(?<=[^\s`])```$", re.M)
_LEAD_IN = re.compile(r"\W{0,9}(?:output|result|returns|gives|shows|prints)\W{0,9}$", re.I)
_OPTION = re.compile(r"[> ]*--[a-z]")
# What `tail` or `grep` left of a description may start anywhere in it.
_OF_A_DESCRIPTION = re.compile(r" {2,}[^\s$]|[A-Z][\w -]{0,40}:(?:  |$)|--$")
_PROMPT = re.compile(r"(?:.{0,80}[$#%>❯➜»λ)])?\s*`?(?:\w+=\S+ +)*")

T = TypeVar("T")


def may_hold_output(text: str) -> bool:
    lines = set(_lines(text))
    if any(map(_any_of(openers.ALL), lines)):
        return True
    commands = (line for line in lines if "aws " in line and len(line) <= _LONGEST_COMMAND)
    return any(map(_COMMAND.search, commands))


def find_outputs(
    text: str, formats: Sequence[Format], understand: Callable[[Output], T | None]
) -> Iterator[tuple[range, T]]:
    """What `understand` makes of each output, and its lines. The rest stays lines."""
    lines = _lines(text)
    opens = _any_of(each.opener for each in formats if not each.needs_command)
    command: tuple[str, ...] = ()
    prompt: int | None = None
    is_below_command = False
    tried_until = dict.fromkeys(formats, 0)
    number = outputs = failures = 0
    while number < len(lines) and outputs < MAX_OUTPUTS and failures < MAX_FAILED_TRIES:
        line, first = lines[number], number
        number += 1
        for form in formats if is_below_command or opens(line) else ():
            if form.needs_command and not is_below_command:
                continue
            if first < tried_until[form] or not form.opener.match(line):
                continue
            parsed = form.parse(lines, first, command)
            if parsed and parsed.data is not None:
                found = understand(Output(form.name, parsed.data, command, parsed.is_cut))
                if found is not None:
                    yield range(first if prompt is None else prompt, parsed.end), found
                    number, prompt, is_below_command = parsed.end, None, False
                    outputs += 1
                    break
            failures += not form.needs_command
            tried_until[form] = parsed.end if parsed else 0
        else:
            if line == "--" and "grep" in command:
                continue
            if "describe" in command and _OF_A_DESCRIPTION.match(line) and "kubectl" not in line:
                continue
            if line.strip(" `") and not (line.startswith(("---", "```")) or _LEAD_IN.match(line)):
                command, is_prompt, number = _command(lines, first)
                prompt = first if is_prompt else None
                is_below_command = bool(command)


def _lines(text: str) -> list[str]:
    if len(text) > MAX_CHARS or text.count("\n") > MAX_LINES:
        return []
    return (_TOUCHING_FENCE.sub("", text) if "```" in text else text).split("\n")


def _any_of(patterns: Iterable[re.Pattern[str]]) -> Callable[[str], re.Match[str] | None]:
    return re.compile("|".join(f"(?:{each.pattern})" for each in patterns)).match


def _command(lines: Sequence[str], start: int) -> tuple[tuple[str, ...], bool, int]:
    """A command's words, whether the line holds nothing else, and the line after it."""
    line, end = lines[start], start + 1
    if len(line) > _LONGEST_COMMAND or not _COMMAND.search(line):
        return (), False, end
    while end < len(lines) and len(line) < _LONGEST_COMMAND and _goes_on(line, lines[end]):
        line, end = line.rstrip().removesuffix("\\") + " " + lines[end].lstrip("> "), end + 1
    if not (found := _COMMAND.search(line)):
        return (), False, end
    words = found[0].split()
    with suppress(ValueError):
        words = shlex.split(found[0])
    return tuple(words), bool(_PROMPT.fullmatch(line, 0, found.start())), end


def _goes_on(line: str, following: str) -> bool:
    if line.rstrip().endswith("\\") or _OPTION.match(following):
        return True
    is_in_query = "--query '" in line and line.rpartition("--query '")[2].count("'") == 0
    return is_in_query and bool(following.strip())
