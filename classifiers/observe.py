"""What a text says for and against the rules: matched exactly, then fuzzily, then by similarity."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from classifiers.alerts.alert import Alert
from classifiers.facts.groups import Group
from classifiers.facts.reader import Facts, View
from classifiers.match.alerts import read_alerts
from classifiers.match.chains import unwrapped
from classifiers.match.context import Context
from classifiers.match.exact.aws_errors import AwsError
from classifiers.match.exact.clauses import ClauseMatcher
from classifiers.match.inexact.openings import Openings, read_openings
from classifiers.match.inexact.similar import Similar
from classifiers.match.match import Match
from classifiers.match.tallies import Tallies
from classifiers.match.timeline.timeline import Timeline
from classifiers.subject import group_of, subject_of
from classifiers.text.paste import Paste
from classifiers.text.redact import scrub
from classifiers.text.split import Passage, outermost, split_errors
from kb.catalogue import Catalogue
from kb.finding import Dismissal, Evidence
from kb.format.conditions import fitting_values
from kb.format.rule import Conditions, Edge, Rule
from kb.format.signature import squeeze
from kb.observation import Observation, Span
from kb.wording.template import names_in, names_in_confirm

MAX_UNEXPLAINED = 20
GROUPS_HINTING = 20  # at the causes of a symptom that names no group

_Captures = dict[tuple[str, Group | None], dict[str, str]]  # by rule and group


@dataclass(frozen=True)
class Observed:
    observations: list[Observation]
    unexplained: tuple[Evidence, ...]  # errors that no rule accounts for
    skimmed_lines: int  # how many were searched for exact messages only
    dismissed_alert: Dismissal
    asks: str  # the question back, if the words fit many failures


def observe(
    facts: Facts,
    catalogue: Catalogue,
    past: Sequence[Span] = (),
    symptoms: Sequence[Rule] = (),
    alerts: Sequence[Alert] = (),
) -> Observed:
    """Nothing is matched in the `past` stretches. The `symptoms` are taken as given."""
    given = [Match(rule, "remark", "medium", 0, 1, 0) for rule in symptoms]
    paste = facts.paste
    matcher, errors = ClauseMatcher(paste, facts, catalogue, past), split_errors(paste)
    timeline = Timeline(paste, errors.passages, matcher.places)
    alerted = read_alerts(alerts, paste, catalogue)
    context = Context(facts)
    exact = context.admitted(matcher.exact_matches(timeline.settle, [*given, *alerted.matches]))
    # What follows a known symptom is a remark on it, and no opening.
    openings = Openings([]) if symptoms else read_openings(paste, exact, catalogue)
    exact = [*openings.admitted(alerted.admitted(exact)), *alerted.matches]
    standing = [match for match in exact if match.stands]
    described = [words.rule for words in openings.said if words.rule]
    similar = Similar(paste, matcher, catalogue, standing, facts, timeline.ends_well, described)
    loose = similar.matches(errors.passages, timeline.is_open)
    loose = openings.weighed(loose, standing, similar.may_stand)
    loose = timeline.settle_similar(context.admitted(alerted.admitted(loose)))
    opened = [match for match in loose if match.matched_by == "opening" and match.stands]
    found = {match.rule.id for match in exact}
    exact += timeline.settle([m for m in matcher.explanations(opened) if m.rule.id not in found])
    matches = _weighed(exact, paste, matcher) + loose
    sure = [match for match in matches if match.confidence != "low"]
    unread = [e for e in (*errors.passages, *alerted.unknown) if not any(m.reads(e) for m in sure)]
    unexplained = outermost(
        unread, MAX_UNEXPLAINED // 2, lambda e: e in alerted.unknown or timeline.is_open(e)
    )
    captures = _captures(sure)
    return Observed(
        [_observation(match, captures, matcher, facts, catalogue) for match in (*matches, *given)],
        tuple(paste.evidence(error.start, error.end) for error in unexplained),
        max(paste.text.count("\n", *errors.skipped), 1) if errors.skipped else 0,
        alerted.dismissal,
        openings.asks,
    )


def observe_message(
    code: str, text: str, operation: str, known: Mapping[str, str], catalogue: Catalogue
) -> list[Observation]:
    """The rules whose message this is, exactly or nearly. `known` are its resource's facts."""
    paste = Paste(scrub(f"{code}: {text}" if code else text).text)
    facts = Facts(paste, {**known, "about_eks": "true"})
    errors = [AwsError(0, len(squeeze(code)), code, operation, "")] if operation else []
    matcher = ClauseMatcher(paste, facts, catalogue, aws_errors=errors)
    exact = [
        match for match in matcher.exact_matches() if match.clause and match.clause.has_message
    ]
    passages = split_errors(paste).passages or [Passage(0, len(paste.letters), paste.text)]
    reworded = Similar(paste, matcher, catalogue, exact, facts).reworded(passages)
    matches = _weighed(exact, paste, matcher) + reworded
    captures = _captures(matches)
    return [_observation(match, captures, matcher, facts, catalogue) for match in matches]


def _captures(matches: Sequence[Match]) -> _Captures:
    """One clause of a rule may have captured what another did not."""
    captures: _Captures = {}
    for match in matches:
        captures.setdefault((match.rule.id, match.group), {}).update(match.values)
    return captures


def _weighed(exact: list[Match], paste: Paste, matcher: ClauseMatcher) -> list[Match]:
    """Of several messages in one error, each says to which others it yields."""
    tallies = Tallies(paste, matcher.places)
    chained = zip(exact, unwrapped(exact, paste), strict=True)
    return tallies.weighed([was if tallies.hold(was) else now for was, now in chained])


def _observation(
    match: Match,
    captures: _Captures,
    matcher: ClauseMatcher,
    facts: Facts,
    catalogue: Catalogue,
) -> Observation:
    paste, rule, clause = facts.paste, match.rule, match.clause
    groups, group = facts.groups, group_of(match, facts)
    # What names no group is about the one that failed, if only one did.
    meant = group or (groups.failed[0] if len(groups.failed) == 1 else None)
    view, asked = facts.of(meant), names_in(rule)
    suspects = [] if meant else (groups.failed or groups.all)[:GROUPS_HINTING]
    views = [*map(facts.of, suspects)] or [view]
    captured = {**captures.get((rule.id, match.group), {}), **match.values}
    causes = filter(None, (catalogue.get(edge.rule) for edge in rule.causes))
    wanted = asked.union(*map(names_in_confirm, causes))
    values = {n: captured.get(n) or view.nearest(n, match.start) for n in wanted}
    places = [match.recovery] if match.recovery else [(match.start, match.end), *match.support]

    def signs(when: Conditions, texts: Sequence[str], view: View) -> int:
        by_facts = bool(when) and fitting_values(when, view.values) is not None
        return by_facts + any(matcher.anywhere(text, view) for text in texts)

    def hints(edge: Edge, view: View) -> int:
        against = signs(edge.unlikely_when, edge.unlikely_with, view)
        in_favour = signs(edge.likelier_when, edge.likelier_with, view)
        return in_favour + (edge.rule in match.suggests) - against

    return Observation(
        rule,
        match.matched_by,
        match.confidence,
        "against" if match.recovery else "for",
        match.strength,
        evidence=tuple(paste.evidence(*place) for place in places[:8]),
        subject=subject_of(match, group, paste, asked),
        group=meant.label if meant and groups.are_several else "",
        is_aside=group is not None and groups.is_aside(group, match.start),
        input=paste.input_at(match.start),
        is_in_output=paste.resource_at(paste.offset(match.start)) is not None,
        # A setting is no wording of a failure, so it takes up none of the text.
        span=(match.start, match.start if match.matched_by == "facts" else match.end),
        support=() if match.recovery else match.support,
        has_stopped=match.has_stopped,
        yields_to=match.yields_to,
        note=clause.note if clause else "",
        values={name: value for name, value in values.items() if value},
        hints={edge.rule: max(hints(edge, each) for each in views) for edge in rule.causes},
        answers_symptom=bool(clause and clause.with_),
    )
