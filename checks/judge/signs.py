"""Judges the output that no model holds, by the signs in kb/signs. docs/signs.md has the format."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from checks.judge.check import Outcome, fail, ok, possible, suspect
from checks.model.result import Judgement
from checks.model.transcript import Transcript
from kb.data import HERE, read_data

_GAP = r"(?s:.{0,800}?)"
_OUTCOMES: dict[str, Callable[[str], Outcome]] = {
    "fault": fail,
    "suspect": suspect,
    "possible": possible,
    "clear": ok,
}


@dataclass(frozen=True)
class Sign:
    rule: str
    command: str
    says: str
    example: str
    shows: str = ""
    told: str = ""
    lacks: str = ""
    unless: str = ""
    means: Literal["fault", "suspect", "possible", "clear"] = "possible"
    beside: str = ""


@cache
def signs() -> list[Sign]:
    files = sorted((HERE / "signs").glob("*.yaml"))
    return [Sign(**fields) for file in files for fields in read_data(f"signs/{file.name}")]


def judge(transcript: Transcript, words: str) -> Iterator[tuple[str, Judgement]]:
    """Each with the rule that it speaks for or against. A rule's first sign that fits counts."""
    decided = set()
    for sign in (each for each in signs() if re.search(each.command, transcript.command)):
        for told in re.findall(sign.told, words)[-1:] if sign.told else [""]:
            if sign.rule not in decided and (found := _find(sign, transcript, told)):
                decided.add(sign.rule)
                yield sign.rule, _judgement(sign, transcript, found, told)


def _find(sign: Sign, transcript: Transcript, told: str) -> re.Match[str] | None:
    def search(pattern: str) -> re.Match[str] | None:
        pattern = pattern.replace(" ... ", _GAP).replace("{told}", re.escape(told))
        return re.search(pattern, transcript.text, re.M)

    if sign.lacks and (not transcript.is_whole or search(sign.lacks)):
        return None
    return None if sign.unless and search(sign.unless) else search(sign.shows)


def _judgement(sign: Sign, transcript: Transcript, found: re.Match[str], told: str) -> Judgement:
    groups = {name: " ".join(value.split()) for name, value in found.groupdict("").items()}
    name = groups.get("it") or transcript.name
    detail = sign.says.format_map(groups | {"told": told, "it": f"`{name}`" if name else "it"})
    outcome = _OUTCOMES[sign.means](detail[0].upper() + detail[1:])
    outcome = replace(outcome, complaint=tuple(filter(None, sign.beside.split(" & "))))
    mark = max(found[0].rpartition("\n")[2].split(), key=len, default="").rstrip(":")
    return outcome.about(mark=mark).judgement("signs", (sign.rule,), name, [name], {})
