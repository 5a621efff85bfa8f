"""What is left to say in a thread that has had answers."""

from collections.abc import Sequence
from dataclasses import replace

from bot.diagnosis.report import Report
from bot.inputs.documents import Input
from classifiers.text.split import shape
from kb.finding import Evidence, Finding


def news(
    report: Report, said: Sequence[Report], inputs: Sequence[Input], new_secrets: Sequence[str]
) -> Report:
    """A finding that has become certain is news. One that was omitted waits for its turn."""
    if not said:
        return report.shortened()
    before = findings_said(said)
    errors = {shape(error.text) for each in said for error in each.unexplained}
    errors = errors if report.answers else set()  # an error that is still unknown is said to be
    warned = {kind for each in said for kind in each.secrets} - {*new_secrets}
    omitted = {finding.rule for each in said for finding in each.omitted}

    def is_asked(line: Evidence) -> bool:
        return any(each.source == line.source and not each.is_context for each in inputs)

    def is_news(finding: Finding) -> bool:
        old = before.get(finding.rule)
        return not old or (old.confidence, finding.confidence) == ("medium", "high")

    def is_waiting(finding: Finding) -> bool:
        return finding.rule in omitted and not any(map(is_asked, finding.evidence))

    findings = tuple(filter(is_news, report.findings))
    unexplained = tuple(e for e in report.unexplained if shape(e.text) not in errors)
    fresh = tuple(finding for finding in findings if not is_waiting(finding))
    if any(f.confidence != "low" for f in fresh) or any(map(is_asked, unexplained)):
        findings = fresh
    secrets = tuple(kind for kind in report.secrets if kind not in warned)
    return replace(report, findings=findings, unexplained=unexplained, secrets=secrets).shortened()


def findings_said(said: Sequence[Report]) -> dict[str, Finding]:
    return {finding.rule: finding for report in said for finding in report.answers}


def led_by_last_answer(report: Report, said: Sequence[Report]) -> Report:
    """The thread has moved on to its latest answer, so that is the one that still stands."""
    last = [each.answers[0].rule for each in said if each.answers][-1:]
    findings = sorted(report.answers, key=lambda finding: finding.rule not in last)
    return replace(report, findings=tuple(findings))
