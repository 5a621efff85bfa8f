"""New evidence in a thread that has a report: read with what came before, and put before it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.diagnosis.diagnose import diagnose
from bot.diagnosis.report import Report
from bot.inputs.documents import Input
from kb.catalogue import Catalogue
from kb.finding import Finding
from kb.observation import DIRECTNESS, Directness
from kb.wording.variants import is_vetoed

READ_ALONE_CHARS = 20_000
MOST_KEPT = 20  # findings


def follow_up(earlier: Report, inputs: Sequence[Input], catalogue: Catalogue) -> Report:
    """Its findings are those of the new inputs first, then the earlier ones in their order."""
    new = [each for each in inputs if not each.is_context]
    name = new[0].name if len(inputs) == 1 else ""
    before = {f.rule: f for f in (*earlier.answers, *earlier.explained)}
    symptoms = [f for f in before.values() if f.kind == "symptom"]
    report = diagnose(inputs, catalogue, name, symptoms)
    if len(new) == len(inputs) and not earlier.answers:
        return report
    # Similarity to several messages at once means nothing.
    joint = [f for f in report.answers if is_direct(f) or f.rule in before]
    accounted_for = {finding.rule for finding in earlier.explained}
    behind = [f for f in joint if f.rule in accounted_for and not rests_on(f, new)]
    joint = [finding for finding in joint if finding not in behind]
    fresh = [f for f in joint if is_direct(f) and (f.rule not in before or rests_on(f, new))]
    unexplained, guesses, cleared = report.unexplained, list[Finding](), {*earlier.cleared}
    if not fresh and sum(len(each.text) for each in new) < READ_ALONE_CHARS:
        alone = diagnose(new, catalogue, name)
        fresh = [f for f in alone.answers if f.rule not in report.cleared and not f.is_judged]
        unexplained, guesses = alone.unexplained, [*alone.guesses]
        cleared |= {*alone.cleared}  # what is right now outweighs an earlier message
    reread = {f.rule: f for f in joint}
    fresh = [reread.get(f.rule, f) if f.kind == "symptom" else f for f in fresh]
    gone = {
        *report.cleared,
        *(f.rule for f in report.explained),
        *(f.rule for f in report.recovered),
    }
    gone.update(rule for finding in joint for rule in catalogue[finding.rule].outranks)
    gone.update(f.rule for f in earlier.answers if _is_outdated(f, inputs, report, catalogue))
    older = [reread.get(f.rule, f) for f in earlier.answers if f.rule not in gone - reread.keys()]
    leading = [f for f in fresh if _takes_the_lead(f, older, catalogue)]
    findings = first_of_each([*leading, *older, *fresh, *joint, *guesses])[:MOST_KEPT]
    found = {finding.rule for finding in findings}
    sources = {each.source for each in new}
    return replace(
        report,
        findings=tuple(findings),
        explained=(*report.explained, *behind),
        facts=earlier.facts | report.facts,
        from_screenshot=earlier.from_screenshot or report.from_screenshot,
        unexplained=tuple(line for line in unexplained if line.source in sources),
        cleared=tuple(sorted({*cleared, *report.cleared} - {f.rule for f in fresh})),
        unlikely=tuple(sorted({*earlier.unlikely, *report.unlikely} - found)),
        sources=tuple(dict.fromkeys([*(earlier.sources or ()), *(report.sources or ()), *sources])),
    )


def first_of_each(findings: Iterable[Finding]) -> list[Finding]:
    by_rule: dict[str, Finding] = {}
    for finding in findings:
        by_rule.setdefault(finding.rule, finding)
    return [*by_rule.values()]


def is_direct(finding: Finding) -> bool:
    return DIRECTNESS[finding.matched_by] > Directness.SIMILAR


def rests_on(finding: Finding, inputs: Sequence[Input]) -> bool:
    return any(line.source == each.source for line in finding.evidence for each in inputs)


def _is_outdated(
    finding: Finding, inputs: Sequence[Input], report: Report, catalogue: Catalogue
) -> bool:
    """What was inferred or judged, and is not found again, has been replaced by later data.

    So has what a later fact vetoes.
    """
    is_inferred = finding.is_judged or finding.matched_by == "facts"
    is_ruled_out = is_vetoed(catalogue[finding.rule], report.facts.get)
    return (is_inferred or is_ruled_out) and rests_on(finding, inputs)


def _takes_the_lead(finding: Finding, older: Sequence[Finding], catalogue: Catalogue) -> bool:
    """A symptom does not displace a cause, nor what merely follows a failure the failure."""
    if not older:
        return True
    if finding.kind == "symptom":
        return older[0].kind == "symptom" or not is_direct(older[0])
    return catalogue[finding.rule].priority == "normal" or older[0].kind == "symptom"
