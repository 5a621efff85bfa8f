"""The case: folds the observations of a question, and is the only place that ranks.

It orders by kind of rule, confidence, directness and time, and so has no weights.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from math import inf

from kb.observation import Directness, Observation

ONE_ERROR_LETTERS = 250  # messages this close are taken for parts of one error
PROBABLE = 60  # the chance, in percent, from which a similar rule passes a symptom


class Tier(IntEnum):
    GUESS = 0
    POSSIBLE = 1
    SYMPTOM = 2
    PROBABLE = 3
    TEMPLATE = 4
    LIKELY_CAUSE = 5
    CAUSE = 6


@dataclass(frozen=True)
class Candidate:
    """A rule, and all that speaks for it."""

    observations: tuple[Observation, ...]  # the best first

    @property
    def best(self) -> Observation:
        return self.observations[0]

    @property
    def id(self) -> str:
        return self.best.rule.id

    @property
    def is_shown(self) -> bool:
        return any(each.directness == Directness.SHOWN for each in self.observations)

    @property
    def is_context(self) -> bool:
        return all(each.is_context for each in self.observations)


@dataclass(frozen=True)
class Case:
    ranked: list[Candidate]  # what is worth saying, best first
    candidates: list[Candidate]  # with the guesses, and those that a better one makes redundant
    against: dict[str, Observation]  # by rule, for those that nothing speaks for
    unlikely: frozenset[str]  # with those of which only a part was found to be right
    suspected: frozenset[str]  # by a person


def fold(observations: Iterable[Observation]) -> Case:
    observations = list(observations)
    against = [each for each in observations if each.stance == "against"]
    objections: dict[str, list[Observation]] = defaultdict(list)
    for each in against:
        objections[each.rule.id].append(each)
    standing = [
        each
        for each in observations
        if each.stance == "for" and not any(_overrules(o, each) for o in objections[each.rule.id])
    ]
    suspicions = (each for each in observations if each.stance == "suspects" and not _is_said(each))
    standing += [*filter(None, [_confirmed(each, standing) for each in suspicions])]
    by_rule: dict[str, list[Observation]] = defaultdict(list)
    for each in sorted(standing, key=_preference, reverse=True):
        if each.confidence != "low" or each.rule.id not in by_rule:
            by_rule[each.rule.id].append(each)
    candidates = [Candidate(tuple(each)) for each in by_rule.values()]
    built_in = _rank([c for c in candidates if not c.best.rule.taught])
    ranked = _with_taught(built_in, _rank([c for c in candidates if c.best.rule.taught]))
    answered = {c.id for c in candidates if c.best.confidence != "low"}
    against = [each for each in against if not each.support and each.rule.id not in answered]
    out = {each.rule.id: each for each in against if each.confidence == "high" or each.evidence}
    suspected = (o.rule.id for o in observations if o.stance == "suspects" and _is_said(o))
    return Case(
        ranked, candidates, out, frozenset(o.rule.id for o in against), frozenset(suspected)
    )


def explains(cause: Observation, symptom: Observation) -> bool:
    fits = _lists(symptom, cause) or (cause.answers_symptom and bool(symptom.rule.causes))
    return fits and cause.is_aside == symptom.is_aside


def distance(one: Observation, other: Observation) -> float:
    """Letters between the two; below zero when they read the same text."""
    if not one.span or not other.span or one.input != other.input:
        return inf
    apart = max(one.span[0], other.span[0]) - min(one.span[1], other.span[1])
    return apart if _reads_text(one) and _reads_text(other) else max(apart, 0)


def _preference(observation: Observation) -> tuple[float, ...]:
    """Among those of one rule."""
    tier, *rest = _merit(observation)
    return not observation.is_aside, tier, not observation.yields_to, *rest


def _is_said(observation: Observation) -> bool:
    return observation.matched_by == "remark"


def _overrules(against: Observation, other: Observation) -> bool:
    """Both are about the same rule."""
    if _is_said(against):
        return True
    if not other.span or other.rule.is_a_teams:
        return False
    return any(start <= other.span[0] < end for start, end in against.support)


def _confirmed(suspicion: Observation, standing: Sequence[Observation]) -> Observation | None:
    """Sure beside the rule's own message, and likely beside a symptom that it would explain."""
    answers = [each for each in standing if each.confidence != "low"]
    if same := [each for each in answers if each.rule.id == suspicion.rule.id]:
        best = max(same, key=_merit)
        # A failure that was seen names the resource, and so comes before what might explain it.
        is_seen = best.directness == Directness.SHOWN
        strength = min(suspicion.strength, best.strength - 1) if is_seen else suspicion.strength
        return replace(suspicion, stance="for", confidence=best.confidence, strength=strength)
    # What healthy clusters have too needs more than a place on some symptom's list.
    is_listed = suspicion.confidence != "low" and any(_lists(each, suspicion) for each in answers)
    if suspicion.answers_symptom or is_listed:
        return replace(suspicion, stance="for", confidence="medium", answers_symptom=True)
    return None


def _rank(candidates: list[Candidate]) -> list[Candidate]:
    answers = [each for each in candidates if each.best.confidence != "low"]
    if not answers:
        return candidates
    direct = [o for c in answers for o in c.observations if o.directness > Directness.SIMILAR]
    answers = [each for each in answers if not any(_yields(each.best, o) for o in direct)]
    answers = _leaders_first(answers)
    by_id = {each.id: each for each in answers}
    rivals = ((each, by_id.get(rule)) for each in answers for rule in each.best.rule.outranks)
    outranked = {loser.id for winner, loser in rivals if loser and _outranks(winner, loser)}
    kept: list[Candidate] = []
    better: list[Observation] = []
    for each in (each for each in answers if each.id not in outranked):
        if not (_reads_text(best := each.best) and any(_covers(other, best) for other in better)):
            kept.append(each)
            better += filter(_reads_text, each.observations)
    sure = [o for each in kept for o in each.observations if o.confidence == "high"]
    ranked = sorted(kept or answers, key=lambda each: _standing(each, sure), reverse=True)
    ranked = _leaders_first(ranked)
    # What an earlier report ranked, with its text at hand, keeps its order.
    recalled = [each for each in ranked if each.best.worded]
    as_before = iter(sorted(recalled, key=lambda each: each.best.strength, reverse=True))
    return [next(as_before) if each.best.worded else each for each in ranked]


def _leaders_first(candidates: list[Candidate]) -> list[Candidate]:
    """In the same order, but each after those that it yields to, which take its place."""
    places = {each.id: place for place, each in enumerate(candidates)}
    ordered: dict[str, Candidate] = {}
    stack, opened = candidates[::-1], set[str]()
    while stack:  # a chain can be longer than Python's stack, and can be a circle
        top = stack[-1]
        leaders = [places[rule] for rule in top.best.yields_to - opened if rule in places]
        opened.add(top.id)
        stack += (candidates[place] for place in sorted(leaders, reverse=True))
        if not leaders:
            ordered.setdefault(top.id, stack.pop())
    return list(ordered.values())


def _with_taught(built_in: list[Candidate], taught: list[Candidate]) -> list[Candidate]:
    """A taught rule displaces nothing. It leads only what is merely similar, or was said before."""
    answers, lessons = ([c for c in cs if c.best.confidence != "low"] for cs in (built_in, taught))
    if not answers:
        return lessons or [*built_in, *taught]
    lessons = [each for each in lessons if each.best.directness > Directness.SIMILAR]
    is_new = bool(lessons) and not lessons[0].is_context
    leads = all(
        c.best.directness == Directness.SIMILAR or (is_new and c.is_context) for c in answers
    )
    place = 0 if leads else 1
    return [*answers[:place], *lessons[:1], *answers[place:], *lessons[1:]]


def _tier(observation: Observation) -> Tier:
    if observation.confidence == "low":
        return Tier.GUESS
    if observation.directness == Directness.SIMILAR:
        return Tier.PROBABLE if observation.strength >= PROBABLE else Tier.POSSIBLE
    if observation.rule.kind == "cause":
        return Tier.CAUSE if observation.confidence == "high" else Tier.LIKELY_CAUSE
    return Tier.TEMPLATE if observation.rule.kind == "template" else Tier.SYMPTOM


def _merit(observation: Observation) -> tuple[float, ...]:
    """How good a reading of its own evidence it is."""
    is_shown = observation.directness == Directness.SHOWN
    is_sure = observation.confidence == "high"
    is_exact = observation.directness > Directness.REWORDED
    return _tier(observation), is_shown, is_sure, is_exact, min(observation.strength, 100)


def _standing(candidate: Candidate, sure: list[Observation]) -> tuple[float, ...]:
    """Each term matters only where those before it are equal."""
    best = candidate.best
    plain = [each for each in sure if not _follows(each)]
    tier, is_shown, *rest = _merit(best)
    # A doubtful cause leads only if it could be behind what the input plainly shows.
    if best.confidence == "medium" and plain and not any(_bears_on(best, p) for p in plain):
        tier = min(tier, Tier.POSSIBLE)
    # So does a mistake in a config, which may be waiting behind the error that is shown.
    errors = [each for each in plain if each.rule.kind != "symptom" and _reads_text(each)]
    if best.matched_by == "config" and errors and all(e.rule.id != candidate.id for e in errors):
        tier = min(tier, Tier.PROBABLE)
    # A message inside an output that a judge has read is the same evidence again.
    said = (each for each in candidate.observations if each.directness < Directness.SHOWN)
    is_corroborated = any(not each.is_in_output for each in said)
    return (
        not best.is_aside,
        not _follows(best),
        not all(each.has_stopped for each in candidate.observations),
        tier,
        tier == Tier.CAUSE and not candidate.is_context,
        is_shown,
        is_shown and is_corroborated,
        is_shown and any(_lists(each, best) and not each.is_in_output for each in sure),
        *rest,
        -best.span[0] if best.span else 0,
    )


def _are_of_two_groups(one: Observation, other: Observation) -> bool:
    return one.group != other.group and one.group in one.subject and other.group in other.subject


def _follows(observation: Observation) -> bool:
    return observation.rule.priority == "low"


def _lists(symptom: Observation, cause: Observation) -> bool:
    return any(edge.rule == cause.rule.id for edge in symptom.rule.causes)


def _reads_text(observation: Observation) -> bool:
    return observation.span is not None and observation.span[0] < observation.span[1]


def _bears_on(doubtful: Observation, plain: Observation) -> bool:
    if not doubtful.span or not plain.span or explains(doubtful, plain):
        return True
    start, end = plain.span
    rests_on_it = any(
        left < max(end, start + 1) and start < right for left, right in doubtful.support
    )
    return rests_on_it or distance(doubtful, plain) < ONE_ERROR_LETTERS


def _yields(similar: Observation, direct: Observation) -> bool:
    """Where a text holds a rule's message, mere similarity may only name a cause of it."""
    if similar.directness != Directness.SIMILAR:
        return False
    if direct.directness == Directness.SHOWN:
        return direct.rule.kind == "cause"  # the words beside an output are about the same fault
    return distance(similar, direct) < 0 and not _lists(direct, similar)


def _outranks(winner: Candidate, loser: Candidate) -> bool:
    """As its rule says, unless the loser's evidence is much the better, or is the newer."""
    ours, theirs = winner.best, loser.best
    if winner.id in theirs.rule.outranks:
        return False
    if (ours.is_aside and not theirs.is_aside) or loser.id in ours.yields_to:
        return False
    if theirs.rule.kind != "cause":
        return ours.directness >= min(theirs.directness, Directness.REWORDED)
    if ours.directness == theirs.directness == Directness.SHOWN:
        return ours.strength >= theirs.strength  # the judges have put the root first
    is_direct = theirs.directness < Directness.SHOWN and ours.directness >= Directness.INFERRED
    is_outdated = winner.is_context and not loser.is_context
    return (is_direct or ours.directness >= theirs.directness) and not is_outdated


def _covers(better: Observation, other: Observation) -> bool:
    """Whether `other` only says again, less well, what `better` says. Both read text."""
    if better.directness < other.directness:
        return False
    if (better.has_stopped and not other.has_stopped) or _are_of_two_groups(better, other):
        return False
    if other.rule.id in better.yields_to:
        return False
    if distance(better, other) < 0:
        if better.rule.id in other.yields_to:
            return False  # another reason of the same tally
        return not _follows(better) or better.strength >= other.strength
    if _tier(better) != Tier.CAUSE or _follows(better):
        return False
    is_general = _tier(other) != Tier.CAUSE
    return explains(better, other) or (is_general and distance(better, other) < ONE_ERROR_LETTERS)
