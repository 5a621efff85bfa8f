"""Lays a report out as one list of sections."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import UTC

from bot.diagnosis.report import Report
from bot.diagnosis.sections import (
    CAUSES_IN_FULL,
    ONLY_WITH_ROOM,
    Advice,
    Alarm,
    Causes,
    Command,
    Headline,
    Items,
    Note,
    Quotes,
    Section,
    Sources,
)
from checks.model.result import Change, listed
from kb.finding import Evidence, Finding

PASSES_SHOWN = 12
_ALIKE_SHOWN = 3  # warnings of one check


def sections(report: Report, notes: Sequence[str] = ()) -> list[Section]:
    """The cause and the first step come first. `notes` are sentences without their full stop."""
    first, *others = report.answers or (None,)
    opening = [*finding_sections(first)] if first else [*_unknown(report)]
    top = 1 + len([*fix_sections(first)] if first else ())
    return [
        *opening[:top],
        *warnings(report, notes),
        *results(report),
        *opening[top:],
        *(findings_beside(first, [*filter(None, others)]) if first else ()),
        *_omitted(report),
        *limits(report),
    ]


def finding_sections(finding: Finding, with_differential: bool = True) -> Iterator[Section]:
    yield finding_headline(finding)
    yield from fix_sections(finding)
    yield from confirm_sections(finding)
    if with_differential:
        yield from _differential(finding)
    yield from _quotes(finding.evidence)
    yield Sources(finding.links, finding.rule, finding.author, rank=2)


def finding_headline(finding: Finding) -> Headline:
    standing = "a symptom" if finding.kind == "symptom" else f"{finding.confidence} confidence"
    return Headline(
        finding.title,
        finding.cause,
        subject=finding.subject,
        standing=standing,
        confidence=finding.confidence,
        rule=finding.rule,
        is_verbatim=finding.taught,
    )


def warnings(report: Report, notes: Sequence[str]) -> Iterator[Section]:
    if report.secrets:
        yield Alarm(
            f"This paste holds credentials ({', '.join(report.secrets)}). They are masked here, "
            "but treat them as exposed: rotate them, and delete the original."
        )
    yield from items("", (f"{note}." for note in (*report.caveats, *notes)), 1, small=True)


def place_of(report: Report) -> str:
    where = ", ".join(filter(None, map(report.facts.get, ("account", "region"))))
    name = (report.facts.get("cluster") or report.input).replace("`", "")
    return f"`{name}`" + f" ({where})" * bool(where)


def fix_sections(finding: Finding) -> Iterator[Section]:
    label = "Next" if finding.kind == "symptom" else "Fix"
    yield Advice(label, finding.fix, finding.risk, finding.taught)
    if finding.command and finding.command not in finding.fix:
        yield Command("To do it", finding.command, rank=2)


def confirm_sections(finding: Finding) -> Iterator[Section]:
    if finding.confirm:
        label = "Narrow it down" if finding.kind == "symptom" else "Confirm"
        yield Command(label, finding.confirm, finding.proof, rank=2)


def _differential(finding: Finding) -> Iterator[Section]:
    causes = finding.possible_causes
    if causes and finding.kind != "symptom":
        yield Causes("If it is not that", causes, is_aside=True, rank=5)
    elif causes:
        yield Causes("Likeliest first", causes[:CAUSES_IN_FULL], rank=1)
        if rest := causes[CAUSES_IN_FULL:]:
            yield Causes("Then", rest, CAUSES_IN_FULL + 1, rank=5)


def _quotes(lines: Sequence[Evidence]) -> Iterator[Section]:
    if lines:
        yield Quotes(tuple(map(_quote, lines)), rank=4)


def _quote(line: Evidence) -> str:
    is_named = not line.file or line.text.startswith(f"{line.file}: ")
    return f"{'line ' if is_named else line.file + ':'}{line.line}: {line.text}"


def findings_beside(first: Finding, others: Sequence[Finding]) -> Iterator[Section]:
    """A taught rule and a built-in one stand side by side in full, and are counted apart."""
    beside = next((other for other in others if other.taught != first.taught), None)
    seen: Counter[bool] = Counter()
    for other in others:
        prefix = (
            "Also in the cluster" if other.is_live and not other.evidence else "Also in this paste"
        )
        is_explained = first.possible_causes or first.rule in (
            c.rule for c in other.possible_causes
        )
        _, *rest = finding_sections(other, other is beside or not is_explained)
        title = replace(finding_headline(other), prefix=prefix)
        if other is beside:
            yield from (title, *rest)
            continue
        number, seen[other.taught] = seen[other.taught], seen[other.taught] + 1
        rank = (3, 6)[number] if number < 2 and other.kind != "symptom" else ONLY_WITH_ROOM
        yield replace(title, text="", rank=1)
        seen_rank = min(rank, 3) if other.is_live else rank  # it says what the check saw
        if other.cause:
            yield Advice("", other.cause, is_verbatim=other.taught, rank=seen_rank)
        for each in rest:
            yield replace(each, rank=rank if isinstance(each, Advice | Sources) else ONLY_WITH_ROOM)


def _omitted(report: Report) -> Iterator[Section]:
    names = [f"{each.title} (`nodefail kb show {each.rule}`)" for each in report.omitted]
    yield from items(f"And {len(names)} more", names, 0, small=True)


def _unknown(report: Report) -> Iterator[Section]:
    yield Headline(f"{report.unknown_headline}.", report.next_step)
    yield from _quotes((report.unexplained or (*filter(None, [report.question]),))[:2])
    guesses = (
        f"{guess.title} (`nodefail kb show {guess.rule}`). {guess.cause}"
        for guess in report.guesses
    )
    yield from items("Only a guess", guesses, 5, small=True)


def results(report: Report) -> Iterator[Section]:
    if report.checks_summary:
        yield Note(f"Checked {place_of(report)}: {report.checks_summary}.")
    yield from items("What changed", map(_change, report.changes), 1)
    yield from _looks_right(report)
    yield from _worth_a_look(report)


def _looks_right(report: Report) -> Iterator[Section]:
    """Beside a fault in the same output, what is well would only be in the way."""
    if any(result.status == "fail" for result in report.pasted_checks):
        return
    if report.has_config:  # it passes a hundred checks, of which none stands out
        count = len({result.check for result in report.pasted_checks if result.status == "pass"})
        yield Note(f"Checks passed: {count}. What the paste does not show was not judged.")
    else:
        passes = [*dict.fromkeys(r.detail for r in report.pasted_checks if r.status == "pass")]
        more = [f"And {len(passes) - PASSES_SHOWN} more."] * (len(passes) > PASSES_SHOWN)
        yield from items("Looks right", [*passes[:PASSES_SHOWN], *more], 2)


def _worth_a_look(report: Report) -> Iterator[Section]:
    lines, counts = [], Counter[tuple[str, str]]()
    totals = Counter((result.check, result.rule) for result in report.warnings)
    for result in report.warnings:
        counts[kind := (result.check, result.rule)] += 1
        more = totals[kind] - _ALIKE_SHOWN
        if counts[kind] <= _ALIKE_SHOWN or more == 1:
            is_last = counts[kind] == _ALIKE_SHOWN and more > 1
            lines.append(result.detail + f" And {more} more like that." * is_last)
    yield from items("Worth a look", lines, 2)


def _ruled_out(report: Report) -> Iterator[Section]:
    yield from items("Ruled out", report.ruled_out, 3, small=True)


def limits(report: Report) -> Iterator[Section]:
    """What was taken off the list, and what could not be seen."""
    passed = (
        each.title + "".join(f" (over at line {line.line})" for line in each.evidence[:1])
        for each in report.recovered
    )
    yield from items("Failed at first, then passed", passed, 3, small=True)
    yield from _ruled_out(report)
    # A whole source that was not read comes first, and then what a permission would mend.
    gaps = sorted(
        report.not_checked.items(),
        key=lambda gap: ("kubernetes" not in gap[1], "needs" not in gap[0]),
    )
    lines = (f"{listed(names, 3)}: {reason}" for reason, names in gaps)
    yield from items("Not checked", lines, 1, small=True)


def _change(change: Change) -> str:
    when = f"{change.when.astimezone(UTC):%d %b %H:%M} UTC: " if change.when else ""
    return when + change.what + f", by {change.who}" * bool(change.who)


def items(label: str, texts: Iterable[str], rank: int, small: bool = False) -> Iterator[Section]:
    if distinct := tuple(dict.fromkeys(texts)):
        yield Items(label, distinct, small, rank=rank)
