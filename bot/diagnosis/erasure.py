"""Takes what a deleted message or file gave out of a stored report."""

from collections.abc import Callable
from dataclasses import replace

from bot.diagnosis.answer import answer, differential
from bot.diagnosis.report import Report
from kb.catalogue import Catalogue
from kb.finding import Evidence, Finding
from kb.rule import Edge

_FACTS_FROM_AWS = ("cluster", "account", "region", "kubernetes_version")


def without_sources(
    report: Report, is_live: bool, is_gone: Callable[[str], bool], catalogue: Catalogue
) -> Report:
    """The advice stays, and the lines of other messages. No value does: it has no known source."""
    question = report.question
    names = ("tool", *(_FACTS_FROM_AWS if is_live else ()))
    facts = {name: value for name, value in report.facts.items() if name in names}

    def kept(lines: tuple[Evidence, ...]) -> tuple[Evidence, ...]:
        return tuple(line for line in lines if not is_gone(line.source))

    findings = (replace(f, evidence=kept(f.evidence)) for f in report.findings)
    return replace(
        report,
        findings=tuple(_unfilled(finding, facts, catalogue) for finding in findings),
        explained=(),
        facts=facts,
        omitted=tuple(replace(each, evidence=kept(each.evidence)) for each in report.omitted),
        recovered=tuple(replace(each, evidence=kept(each.evidence)) for each in report.recovered),
        checks=tuple(result for result in report.checks if not result.is_pasted),
        unexplained=kept(report.unexplained),
        question=question if question and not is_gone(question.source) else None,
        sources=tuple(source for source in report.sources or () if not is_gone(source)),
    )


def _unfilled(finding: Finding, facts: dict[str, str], catalogue: Catalogue) -> Finding:
    if finding.is_live:
        return finding
    if not (rule := catalogue.get(finding.rule)):
        gone = "This rule has been removed."
        named = finding.rule, finding.kind, finding.title, finding.confidence, finding.matched_by
        return Finding(*named, cause=gone, fix=gone, evidence=finding.evidence)
    listed = {edge.rule: edge for edge in rule.causes}
    edges = [
        listed.get(other.id) or Edge(rule=other.id, how_to_tell=other.cause)
        for possible in finding.possible_causes
        if (other := catalogue.get(possible.rule))
    ]
    return answer(
        rule,
        facts.get,
        confidence=finding.confidence,
        matched_by=finding.matched_by,
        evidence=finding.evidence,
        possible_causes=differential(edges, facts.get, catalogue),
    )
