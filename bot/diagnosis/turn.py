"""One turn of a thread: what is left to say, after the answers that it has had."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bot.diagnosis.answer import differential
from bot.diagnosis.report import Report
from bot.diagnosis.sections import CAUSES_IN_FULL
from bot.inputs.documents import Input
from classifiers.text.split import shape
from classifiers.text.telling import telling_line
from kb.catalogue import Catalogue
from kb.finding import Evidence, Finding, PossibleCause
from kb.rule import Edge

MAX_CANDIDATES = 5


@dataclass(frozen=True)
class Turn:
    news: Report
    kept: Report  # for the history. A repeat is kept whole, for the next to be compared with
    is_repeat: bool  # it has no new finding or error
    repeats: Finding | None  # the answer above, as it was given, if there is nothing else to say
    stands: Finding | None  # the answer above, if there is a new error that no rule explains


def take_turn(
    report: Report, said: Sequence[Report], inputs: Sequence[Input], new_secrets: Sequence[str]
) -> Turn:
    """`report` is of the whole thread."""
    before = {finding.rule: finding for each in said for finding in each.answers}
    news = _news(report, said, before, inputs, new_secrets) if said else report.shortened()
    is_repeat = bool(report.answers) and not news.answers and not news.unexplained
    news = _with_question(news, inputs, is_repeat)
    if is_repeat and not news.question:
        # The thread has moved on to its latest answer, so that is the one that still stands.
        last = [each.answers[0].rule for each in said if each.answers][-1:]
        findings = sorted(report.answers, key=lambda finding: finding.rule not in last)
        kept = replace(report, findings=tuple(findings))
        return Turn(news, kept, is_repeat, before[findings[0].rule], None)
    told = (finding for finding in report.answers if finding.rule in before and not news.answers)
    return Turn(news, news, is_repeat, None, next(told, None))


def _news(
    report: Report,
    said: Sequence[Report],
    before: dict[str, Finding],
    inputs: Sequence[Input],
    new_secrets: Sequence[str],
) -> Report:
    """A finding that has become certain, or that output now shows, is news.

    One that was omitted waits for its turn.
    """
    errors = {shape(error.text) for each in said for error in each.unexplained}
    errors = errors if report.answers else set()  # an error that is still unknown is said to be
    warned = {kind for each in said for kind in each.secrets} - {*new_secrets}
    omitted = {finding.rule for each in said for finding in each.omitted}
    checked = {result for each in said for result in each.checks} if report.answers else set()
    cleared = {title for each in said for title in each.ruled_out}

    def is_asked(line: Evidence) -> bool:
        return any(each.source == line.source and not each.is_context for each in inputs)

    def is_news(finding: Finding) -> bool:
        if not (old := before.get(finding.rule)):
            return True
        is_shown = finding.is_judged and (not old.is_judged or old.subject != finding.subject)
        return is_shown or (old.confidence, finding.confidence) == ("medium", "high")

    def is_waiting(finding: Finding) -> bool:
        return finding.rule in omitted and not any(map(is_asked, finding.evidence))

    findings = tuple(filter(is_news, report.findings))
    unexplained = tuple(e for e in report.unexplained if shape(e.text) not in errors)
    fresh = tuple(finding for finding in findings if not is_waiting(finding))
    if any(f.confidence != "low" for f in fresh) or any(map(is_asked, unexplained)):
        findings = fresh
    return replace(
        report,
        findings=findings,
        unexplained=unexplained,
        secrets=tuple(kind for kind in report.secrets if kind not in warned),
        checks=tuple(result for result in report.checks if result not in checked),
        ruled_out=tuple(title for title in report.ruled_out if title not in cleared),
    ).shortened()


def _with_question(report: Report, inputs: Sequence[Input], is_follow_up: bool) -> Report:
    """What gets no answer is worth teaching, whether or not it looks like an error."""
    if report.answers or report.unexplained or report.shows_no_fault:
        return report
    sources: Sequence[str] = report.sources or ()
    for each in reversed(inputs):
        # A follow-up that has added a fact to the answer above was understood.
        if is_follow_up and (each.is_context or each.source in sources):
            continue
        if line := telling_line(each.text, printed_only=is_follow_up):
            question = Evidence(line.line, line.text, each.source)
            return replace(report, question=question, sources=(*sources, each.source))
    return report


def next_candidates(report: Report, catalogue: Catalogue) -> list[PossibleCause]:
    """For someone who says that the first finding is wrong."""
    unique: dict[str, PossibleCause] = {}
    for candidate in _candidates(report, catalogue):
        unique.setdefault(candidate.rule, candidate)
    unique.pop(report.answers[0].rule, None)
    return list(unique.values())[:MAX_CANDIDATES]


def _candidates(report: Report, catalogue: Catalogue) -> Iterator[PossibleCause]:
    """The paste's other findings, the rest of a differential, then the cause's rivals."""
    first, *others = report.findings
    for finding in others:
        if finding.kind != "symptom":
            yield PossibleCause(finding.rule, finding.title, finding.cause)
    yield from first.possible_causes[CAUSES_IN_FULL if first.kind == "symptom" else 0 :]
    for finding in report.findings:
        yield from finding.possible_causes
    rivals: list[Edge] = []
    for symptom in catalogue.rules():
        if any(edge.rule == first.rule for edge in symptom.causes):
            rivals += symptom.causes
    yield from differential(rivals, report.facts.get, catalogue)
