"""Takes what a deleted message or file gave out of a stored report."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from bot.diagnosis.answer import answer, as_rival, differential
from bot.diagnosis.report import Report
from kb.catalogue import Catalogue
from kb.data import fact_definitions
from kb.finding import Evidence, Finding
from kb.wording.variants import deciding_facts

_FACTS_FROM_AWS = ("cluster", "account", "region", "kubernetes_version")
_RELEASES = ("terraform_aws_eks", "terraform_aws_provider", "karpenter_version", "pulumi_eks")


def without_sources(
    report: Report, is_live: bool, is_gone: Callable[[str], bool], catalogue: Catalogue
) -> Report:
    """The advice stays, and the lines of other messages. No name does: it has no known source."""
    question = report.question
    names = ("tool", *(_FACTS_FROM_AWS if is_live else ()))
    facts = {name: value for name, value in report.facts.items() if name in names}
    facts |= _set_up(report.facts)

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


def _set_up(values: Mapping[str, str]) -> dict[str, str]:
    """What chooses the advice, and is nobody's own text: one of our words, or a tool's release."""
    return {
        name: value
        for name, value in values.items()
        if (fact := fact_definitions().get(name)) and (value in fact.named or name in _RELEASES)
    }


def _unfilled(finding: Finding, facts: dict[str, str], catalogue: Catalogue) -> Finding:
    if finding.is_live:
        return finding
    if not (rule := catalogue.get(finding.rule)):
        gone = "This rule has been removed."
        named = finding.rule, finding.kind, finding.title, finding.confidence, finding.matched_by
        return Finding(*named, cause=gone, fix=gone, evidence=finding.evidence)
    chosen_by = deciding_facts(rule)  # for its own group, which may not be the report's
    facts = {name: v for name, v in facts.items() if name not in chosen_by or name == "tool"}
    facts |= _set_up(finding.values)
    listed = {edge.rule: edge for edge in rule.causes}
    edges = [
        listed.get(other.id) or as_rival(other, facts.get)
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
