"""Reports as Markdown, for a job summary or a comment on GitHub or GitLab.

Both find mentions, references and bare links after they have undone escapes, so a word that could
be one goes into a code span, where nothing is looked for.
"""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC
from itertools import groupby
from urllib.parse import quote

from bot.diagnosis.report import Report
from kb.finding import Evidence, Finding

_UNSEEN = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_ACTIVE = re.compile(r"@|://|www\.|[#!~%$&^][\w\"]|:[\w+-]+:|\bGH-\d|\b(?:mailto|xmpp):", re.I)
_MARKUP = re.compile(r"[\\*_\[\]<>&|~#!${}]|^[-+=/:]|(?<=\d)[.)](?= |$)")


def markdown_report(report: Report, show_name: bool = False) -> str:
    return "\n\n".join(filter(None, _blocks(report, show_name))) + "\n"


def inline(text: str) -> str:
    """One line of Markdown that shows the text. Backticks mark code; nothing else is markup."""
    written = []
    for is_code, pieces in groupby(_pieces(text), lambda piece: piece[0]):
        run = "".join(piece for _, piece in pieces)
        escaped = _MARKUP.sub(r"\\\g<0>", run).replace("`", "&#96;")
        written.append(f"`{run.replace('`', chr(39))}`" if is_code else escaped)
    return "".join(written)


def fenced(lines: Iterable[str], language: str = "text") -> str:
    body = "\n".join("\t".join(_UNSEEN.sub(" ", p) for p in line.split("\t")) for line in lines)
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", body))])
    return f"{fence}{language}\n{body}\n{fence}" if body else ""


def _paragraphs(text: str, label: str = "") -> Iterator[str]:
    """A fenced block keeps its lines."""
    for number, part in enumerate(re.split(r"(?s)```\w*\n(.*?)\n?```", text)):
        yield fenced(part.split("\n")) if number % 2 else label * (number == 0) + inline(part)


def _pieces(text: str) -> Iterator[tuple[bool, str]]:
    line = _UNSEEN.sub(" ", text).strip()
    for number, part in enumerate(re.split(r"`([^`]+)`", line)):
        if number % 2:
            yield True, part
            continue
        for word in filter(None, re.split("( )", re.sub(r"\s+", " ", part))):
            core = word.rstrip(".,;)")
            yield (True, core) if _ACTIVE.search(core) else (False, core)
            if core != word:
                yield False, word[len(core) :]


def _blocks(report: Report, show_name: bool) -> Iterator[str]:
    if show_name:
        yield f"## {inline(report.input)}"
    if report.secrets:
        yield f"> **Warning:** {inline(report.secrets_warning)}"
    for number, finding in enumerate(report.answers):
        yield f"### {'Also: ' if number else ''}{inline(finding.title)}"
        yield from _finding(finding, number == 0 or not report.answers[0].possible_causes)
    if not report.answers:
        yield f"### {report.unknown_headline}"
        yield _evidence(report.unexplained[:2])
        yield inline(report.next_step)
        guesses = [f"{guess.title} (`nodefail kb show {guess.rule}`)" for guess in report.guesses]
        yield _list("Only a guess", guesses)
    omitted = [f"{each.title} (`nodefail kb show {each.rule}`)" for each in report.omitted]
    yield _list(f"And {len(omitted)} more", omitted)
    yield from (inline(f"{caveat}.") for caveat in report.caveats)
    yield from _checks(report)


def _finding(finding: Finding, with_differential: bool) -> Iterator[str]:
    yield inline(f"{finding.confidence.capitalize()} confidence · `{finding.rule}`")
    yield from _paragraphs(finding.cause)
    yield _evidence(finding.evidence)
    yield from _paragraphs(finding.fix, "**Fix:** ")
    if finding.risk:
        yield f"**Risk:** {inline(finding.risk)}"
    if finding.confirm:
        yield "**Narrow it down**" if finding.kind == "symptom" else "**Confirm**"
        yield fenced(finding.confirm.splitlines(), "sh")
    if with_differential:
        label = "Likeliest first" if finding.kind == "symptom" else "If it is not that"
        yield _list(label, [f"{c.title}. {c.how_to_tell}" for c in finding.possible_causes], "1.")
    yield " · ".join(
        f"[{inline(link.title)}]({quote(link.url, safe=':/?#@&=+,;%')})" for link in finding.links
    )


def _checks(report: Report) -> Iterator[str]:
    changes = [
        (f"{c.when.astimezone(UTC):%d %b %H:%M} UTC " if c.when else "")
        + (f"{c.what}, by {c.who}" if c.who else c.what)
        for c in report.changes
    ]
    yield _list("What changed", changes)
    yield _list("Worth a look", [f"`{v.check}`: {v.detail}" for v in report.warnings])
    yield _list("Ruled out", report.ruled_out)
    skipped = report.not_checked.items()
    yield _list("Not checked", [f"{', '.join(names)}: {reason}" for reason, names in skipped])
    if report.checks_summary:
        yield f"**Checks:** {report.checks_summary}"


def _evidence(lines: Iterable[Evidence]) -> str:
    return fenced(f"line {evidence.line}: {evidence.text}" for evidence in lines)


def _list(title: str, items: Iterable[str], marker: str = "-") -> str:
    lines = "\n".join(f"{marker} {inline(item)}" for item in items)
    return f"**{title}**\n\n{lines}" if lines else ""
