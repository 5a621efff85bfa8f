"""Finds the later line which shows that a failure passed (kb/recoveries.yaml)."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from classifiers.match.timeline.log import Log
from classifiers.match.timeline.records import PLAIN, Record, any_of, seconds_between
from classifiers.text.patterns import linear
from kb.recoveries import Stage, courses, object_kinds

MILESTONES_TRIED = 30  # of each stage, on either side of a failure

_ATTEMPT = re.compile(
    r"(?i)\b(?:fail(?:ed|ure|ing)? to|unable to|could ?n.t|can ?n.t|error(?: while| in| when)?)"
    r" ([a-z]{3,})|\b([a-z]{4,}) failed"
)
_ENDING = re.compile(r"(?:ation|ing|ed|e|y)$")
_WORD = re.compile(r"[a-z]{4,}")


class Relation(Enum):
    """Of what a milestone names to what a failure names."""

    SAME = auto()  # or its replacement, or the failure names nothing
    UNSURE = auto()
    OTHER = auto()


@dataclass(frozen=True)
class Sign:
    record: Record
    relation: Relation


def with_subject(failure: Record, later: Sequence[Record]) -> Record:
    """An error is often logged twice in one moment, and only once with its object."""
    if failure.program == PLAIN or failure.subject or not (place := failure.stage):
        return failure
    for other in later[:1]:
        seconds = seconds_between(failure, other)
        if seconds is not None and seconds < 1 and other.stage == place and other.subject:
            return replace(failure, text=f"{failure.text} {other.text}")
    return failure


def milestones(log: Log, failure: Record) -> Iterator[Sign]:
    """Those of its stage and of later ones that came after it."""
    if not (place := failure.stage):
        return
    course, own = place
    for stage in course.stages[course.stages.index(own) :]:
        kinds = () if stage.ends_the_run else course.objects
        for record in _reached(log, stage, failure):
            relation = _relation(log, failure, record, kinds)
            if not stage.same_object or (relation is Relation.SAME and failure.subject):
                yield Sign(record, relation)


def second_try(log: Log, failure: Record, later: Sequence[Record]) -> Iterator[Sign]:
    """For any program: "failed to renew lease", and then "renewed lease"."""
    attempt = _ATTEMPT.search(failure.text)
    if not attempt:
        return
    verb = _ENDING.sub("", (attempt[1] or attempt[2]).lower())
    nouns = _WORD.findall(failure.text[attempt.end() : attempt.end() + 40].lower())[:2]
    if attempt[2]:
        nouns = _WORD.findall(failure.text[max(attempt.start() - 30, 0) : attempt.start()].lower())
    done = re.compile(rf"\b{verb}\w?(?:ed|ied)\b")
    for record in later:
        text = record.text.lower()
        is_about_it = verb in text and any(noun in text for noun in nouns[-2:])
        if (
            is_about_it
            and not record.says("hopes")
            and (record.is_success or (done.search(text) and not record.is_troubled))
        ):
            yield Sign(record, _relation(log, failure, record, list(object_kinds())))


def good_news(failure: Record, later: Sequence[Record]) -> Iterator[Sign]:
    """For a failure of no known stage: any success of the very object that it names."""
    named = [pair for pair in failure.names.items() if object_kinds()[pair[0]].suffix][:1]
    if named and (not failure.stage or failure.stage[0].takes_the_rest):
        for record in later:
            if record.is_success and named[0] in record.names.items():
                yield Sign(record, Relation.SAME)


def is_superseded(log: Log, failure: Record) -> bool:
    """Whether the same work was started again, and ended in an error of its own."""
    place = failure.stage
    if not place or not place[0].tried_again:
        return False
    lines = log.section(failure.number).input
    starts = [log.record(n) for n in _ends(log.lines_with(place[0].tried_again)) if n in lines]
    errors = [log.record(n) for n in _ends(log.lines_with(any_of("fatal"))) if n in lines]
    again = (start for start in starts if log.is_later(start, failure))
    return any(log.is_later(error, start) for start in again for error in errors)


def waits_for(failure: Record, other: Record) -> bool:
    """Whether the other is of an earlier stage of the same object, and so holds this one up."""
    ours, theirs = failure.stage, other.stage
    if not ours or not theirs or not ours[1].about or theirs[1] not in ours[0].stages:
        return False
    stages, names = ours[0].stages, other.subject
    is_same = all(names.get(kind, name) == name for kind, name in failure.subject.items())
    return (
        stages.index(theirs[1]) < stages.index(ours[1]) and is_same and failure.shares_host(other)
    )


def _ends(numbers: list[int]) -> list[int]:
    return numbers[:1] + numbers[-1:]


def final_milestone(log: Log, records: Sequence[Record]) -> Record | None:
    """The last of these lines that says that a whole run succeeded."""
    stages = [stage for course in courses() for stage in course.stages if stage.ends_the_run]
    for record in reversed(records):
        if any(linear(s.reached).search(record.data) and _holds(log, s, record) for s in stages):
            return record
    return None


def _reached(log: Log, stage: Stage, near: Record) -> Iterator[Record]:
    numbers = log.lines_with(stage.reached)
    middle = bisect_left(numbers, near.number)
    below = numbers[middle : middle + MILESTONES_TRIED]
    above = numbers[max(middle - MILESTONES_TRIED, 0) : middle][::-1]
    section = log.section(near.number)
    for number in below + above if section.lines.step > 0 else above + below:
        if number in section.input and number != near.number:
            record = log.record(number)
            if (
                record.shares_host(near)
                and log.is_later(record, near)
                and _holds(log, stage, record)
            ):
                yield record


def _holds(log: Log, stage: Stage, milestone: Record) -> bool:
    lines = log.section(milestone.number).lines
    undoing = log.lines_with(stage.undone) if stage.undone else []
    ends = (log.record(n) for n in _ends(undoing) if n in lines)
    is_undone = any(log.age(record) > log.age(milestone) for record in ends)
    return not is_undone and not milestone.says("hopes")


def _relation(log: Log, failure: Record, milestone: Record, kinds: Sequence[str]) -> Relation:
    failed = {kind: failure.names[kind] for kind in kinds if kind in failure.names}
    reached = milestone.names if failed else {}
    # Kinds are listed most exact first, and the first that both lines name decides.
    kind = next((kind for kind in kinds if kind in failed and kind in reached), None)
    if kind is None:
        return Relation.UNSURE if failed else Relation.SAME
    if failed[kind] == reached[kind]:
        return Relation.SAME
    definition = object_kinds()[kind]
    if not definition.suffix or log.names_before(reached[kind], failure):
        return Relation.OTHER
    if len({re.sub(definition.suffix, "", names[kind]) for names in (failed, reached)}) == 1:
        return Relation.SAME
    return Relation.UNSURE if definition.interchangeable else Relation.OTHER
