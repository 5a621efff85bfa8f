"""The case as it stands: the evidence, the live checks and what people have said, folded."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from bot.conversation.thread import Thread
from bot.diagnosis.answer import answer, differential
from bot.diagnosis.diagnose import recalled, reconsidered
from bot.diagnosis.follow_up import first_of_each
from bot.diagnosis.judged import spoken_against
from bot.diagnosis.report import Report
from classifiers.match.inexact.tfidf import similarities
from classifiers.text.scope import subjects
from kb.catalogue import Catalogue
from kb.finding import Finding
from kb.format.rule import Rule
from kb.observation import Observation
from kb.wording.variants import deciding_facts

_EACH_PLACE = 0.15  # how much less a symptom suits a cause that it lists further down


def standing(thread: Thread, live: Report | None, catalogue: Catalogue) -> Report:
    evidence = thread.evidence
    live = live if live and is_about(live, evidence) else None
    rulings = [r for r in thread.rulings if r.verdict != "cleared" and catalogue.get(r.rule)]
    seen = [finding for finding in live.answers if finding.is_live] if live else []
    cleared = {*evidence.cleared, *(live.cleared if live else ())} - {f.rule for f in seen}
    fixed = [catalogue[r.rule] for r in rulings if r.verdict == "confirmed"]
    out = {ruling.rule for ruling in rulings if ruling.is_against}
    since_cleared = cleared.intersection(evidence.cleared) - {rule.id for rule in fixed}
    outdated = [finding for finding in evidence.answers if finding.rule in since_cleared]
    facts = evidence.facts | (live.facts if live else {})
    facts |= {"tool": thread.tool} if thread.tool else {}
    report = replace(evidence, facts=facts, ruled_out=())
    told = [finding for finding in evidence.findings if finding.rule not in thread.cleared]
    findings = _together(seen, told, catalogue)
    findings[:0] = (worded(rule, report, catalogue) for rule in fixed)
    out |= {finding.rule for finding in outdated}
    findings = first_of_each(_with_symptom(findings, out, report, catalogue))
    findings = [finding for finding in findings if finding not in outdated]
    observations = [
        *recalled(findings, catalogue),
        *spoken_against(cleared, catalogue),
        *spoken_against(evidence.unlikely, catalogue, "medium"),
        *(
            Observation(
                catalogue[r.rule], "remark", stance="against" if r.is_against else "suspects"
            )
            for r in rulings
        ),
    ]
    case = reconsidered(report, observations, catalogue)
    titles = (catalogue[r.rule].title for r in rulings if r.verdict in ("denied", "tried"))
    ruled_out = dict.fromkeys(
        [*evidence.ruled_out, *case.ruled_out, *titles, *(f.title for f in outdated)]
    )
    return replace(case, ruled_out=tuple(ruled_out), explained=evidence.explained)


def _together(
    seen: Sequence[Finding], told: Sequence[Finding], catalogue: Catalogue
) -> list[Finding]:
    """What a check saw comes first, but no symptom of it before a cause that the thread shows."""
    causes = takewhile(lambda each: each.kind != "symptom" and each.confidence != "low", told)
    symptoms = (_as_told(each, told, catalogue) for each in seen if each.kind == "symptom")
    return [*(each for each in seen if each.kind != "symptom"), *causes, *symptoms, *told]


def _as_told(symptom: Finding, told: Sequence[Finding], catalogue: Catalogue) -> Finding:
    """The check names the resources, and both it and the thread's words move causes up or down."""
    same = next((each for each in told if each.rule == symptom.rule), None)
    if not same or not (rule := catalogue.get(symptom.rule)):
        return symptom
    usual = [edge.rule for edge in rule.causes]
    moved = Counter[str]()
    for finding in (symptom, same):
        order = [cause.rule for cause in finding.possible_causes if cause.rule in usual]
        before = sorted(order, key=usual.index)
        moved.update({each: place - before.index(each) for place, each in enumerate(order)})
    ours = [each for each in usual if any(c.rule == each for c in symptom.possible_causes)]
    moved.update({each: place for place, each in enumerate(ours)})
    causes = sorted(symptom.possible_causes, key=lambda each: moved[each.rule])
    return replace(symptom, evidence=same.evidence, possible_causes=tuple(causes))


def is_about(live: Report, evidence: Report) -> bool:
    """A thread may ask for another cluster's checks than the one that its pastes are from."""
    checked = live.facts.get("cluster", "")
    return not checked or evidence.facts.get("cluster", checked) == checked


def worded(rule: Rule, report: Report, catalogue: Catalogue) -> Finding:
    """Any rule's answer, with what the case knows filled in."""
    if found := next((f for f in (*report.answers, *report.explained) if f.rule == rule.id), None):
        return found
    value = values_of(report, rule).get
    causes = differential(rule.causes, value, catalogue)
    return answer(rule, value, confidence="medium", matched_by="remark", possible_causes=causes)


def values_of(report: Report, rule: Rule) -> dict[str, str]:
    """Those of that rule's finding count most, then the leading one's."""
    findings = sorted((*report.explained, *report.answers[::-1]), key=lambda f: f.rule == rule.id)
    values = report.facts | {name: v for each in findings for name, v in each.values.items()}
    if findings and findings[-1].rule == rule.id:
        # Another group's set-up, or one that was since corrected, would choose other advice.
        unknown = deciding_facts(rule) - findings[-1].values.keys()
        values = {name: value for name, value in values.items() if name not in unknown}
    return values | {k: v for k, v in report.facts.items() if k == "tool"}


def _with_symptom(
    findings: Sequence[Finding], out: set[str], report: Report, catalogue: Catalogue
) -> Iterator[Finding]:
    """When the leading cause is out and no other is known, the case goes back to its symptom."""
    answers = [finding for finding in findings if finding.confidence != "low"]
    left = [finding for finding in answers if finding.rule not in out]
    if answers and answers[0].rule in out and not any(f.kind != "symptom" for f in left[:1]):
        yield from filter(None, [symptom_behind(answers[0], report, catalogue)])
    yield from findings


def symptom_behind(cause: Finding, report: Report, catalogue: Catalogue) -> Finding | None:
    """One that the thread shows, or else the one that lists this cause and is most like it."""
    places = catalogue.listed_by.get(cause.rule, {})
    shown = [f for f in (*report.answers, *report.explained) if f.kind == "symptom"]
    if shown:
        return min(shown, key=lambda symptom: symptom.rule not in places)
    text = " ".join([cause.title, *(e.text for e in cause.evidence), report.facts.get("tool", "")])
    ours = subjects(text)
    fitting = [rule for rule in places if subjects(f"{rule} {catalogue[rule].title}") <= ours]
    if not fitting:
        return None
    scores = similarities(text, catalogue)
    best = max(fitting, key=lambda rule: scores.get(rule, 0.01) / (1 + _EACH_PLACE * places[rule]))
    return replace(worded(catalogue[best], report, catalogue), evidence=cause.evidence)


def in_play(report: Report, catalogue: Catalogue) -> list[Finding]:
    """The findings, the symptom behind the first, and the symptoms that they explain."""
    behind = (symptom_behind(lead, report, catalogue) for lead in report.answers[:1])
    return [*report.answers, *filter(None, behind), *report.explained]


def candidates(report: Report, catalogue: Catalogue) -> list[str]:
    """The causes that are still open, the likeliest first: the findings, then their rivals."""
    return open_causes(in_play(report, catalogue), report, catalogue)


def open_causes(findings: Sequence[Finding], report: Report, catalogue: Catalogue) -> list[str]:
    ids = [
        rule
        for finding in findings
        for rule in (
            *[finding.rule] * (finding.kind != "symptom"),
            *(cause.rule for cause in finding.possible_causes),
        )
    ]
    return [r for r in dict.fromkeys(ids) if r not in report.cleared and catalogue.get(r)]
