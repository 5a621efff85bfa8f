"""Reports for a terminal: styled on a screen, plain in a pipe. Nothing is read as markup."""

import re
import sys
from collections.abc import Iterator
from datetime import UTC

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from bot.diagnosis.report import Report
from kb.finding import Finding

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_COLOURS = {"high": "green", "medium": "yellow", "low": "dim"}
_WIDEST = 110


def print_error(message: str) -> None:
    print(f"nodefail: {_CONTROL.sub('', ' '.join(message.split()))}", file=sys.stderr)


def show(*lines: Text, indent: int = 0, wrap: bool = True) -> None:
    """Commands and links are not wrapped, so that they can be copied."""
    console = Console(highlight=False, emoji=False, markup=False)
    for line in lines:
        line.plain = _CONTROL.sub(" ", line.plain)
        if console.is_terminal and wrap:
            console.print(Padding.indent(line, indent), width=min(console.width, _WIDEST))
        else:
            console.print(Text(" " * indent) + line, soft_wrap=True)


def prose(text: str, label: str = "", style: str = "bold") -> Text:
    line = Text.assemble((f"{label}: " if label else "", style), text)
    line.highlight_regex(r"`[^`]+`", "cyan")
    return line


def print_report(report: Report, show_name: bool = False) -> None:
    if show_name:
        show(Text(f"== {report.input}", "bold blue"))
    if report.secrets:
        show(prose(report.secrets_warning, "Warning", "bold red"), Text())
    for number, finding in enumerate(report.answers):
        show(_headline(finding, "Also: " if number else ""))
        print_finding(
            finding, with_differential=number == 0 or not report.answers[0].possible_causes
        )
    if not report.answers:
        show(Text(f"{report.unknown_headline}.", "bold"))
        show(*_unknown(report), indent=2)
        show(Text())
    if report.omitted:
        show(Text(f"And {len(report.omitted)} more", "bold"))
        show(*(prose(f"{o.title} (`nodefail kb show {o.rule}`)") for o in report.omitted), indent=2)
        show(Text())
    for caveat in report.caveats:
        show(Text(f"{caveat}.", "dim"), Text())
    _print_checks(report)


def _print_checks(report: Report) -> None:
    changes = [
        (f"{c.when.astimezone(UTC):%d %b %H:%M} UTC " if c.when else "")
        + (f"{c.what}, by {c.who}" if c.who else c.what)
        for c in report.changes
    ]
    sections = {
        "What changed": [prose(change) for change in changes],
        "Worth a look": [prose(v.detail, v.check, "yellow") for v in report.warnings],
        "Ruled out": [prose(title) for title in report.ruled_out],
        "Not checked": [
            prose(reason, ", ".join(names), "dim") for reason, names in report.not_checked.items()
        ],
    }
    for title, lines in sections.items():
        if lines:
            show(Text(title, "bold"))
            show(*lines, indent=2)
            show(Text())
    if report.checks_summary:
        place = ", ".join(filter(None, map(report.facts.get, ("cluster", "account", "region"))))
        show(prose(report.checks_summary, f"Checks of {place}"), Text())


def print_finding(finding: Finding, with_differential: bool = True) -> None:
    show(prose(finding.cause), indent=2)
    show(*(Text(f"line {e.line}: {e.text}", "dim") for e in finding.evidence), indent=4)
    show(prose(finding.fix, "Fix"), indent=2)
    if finding.risk:
        show(prose(finding.risk, "Risk", "bold red"), indent=2)
    if finding.confirm:
        label = "Narrow it down: " if finding.kind == "symptom" else "Confirm: "
        show(Text.assemble((label, "bold"), (finding.confirm, "cyan")), indent=2, wrap=False)
    if finding.possible_causes and with_differential:
        label = "Likeliest first:" if finding.kind == "symptom" else "If it is not that:"
        show(Text(label, "bold"), indent=2)
        for number, possible in enumerate(finding.possible_causes, 1):
            line = Text.assemble(
                (f"{number}. {possible.title}. ", "bold"), prose(possible.how_to_tell)
            )
            show(line, indent=4)
    for link in finding.links:
        show(Text.assemble(f"{link.title}: ", (link.url, "blue underline")), indent=2, wrap=False)
    show(Text())


def _headline(finding: Finding, prefix: str) -> Text:
    return Text.assemble(
        (prefix + finding.title, "bold"),
        (f" · {finding.confidence} confidence", _COLOURS[finding.confidence]),
        (f" · {finding.rule}", "dim"),
    )


def _unknown(report: Report) -> Iterator[Text]:
    for evidence in report.unexplained[:2]:
        yield Text(f"line {evidence.line}: {evidence.text}", "dim")
    yield prose(report.next_step)
    for guess in report.guesses:
        yield prose(f"{guess.title} (`nodefail kb show {guess.rule}`)", "Only a guess")
