"""What became of one failure, judged from what its log says afterwards."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import groupby, pairwise
from statistics import median

from classifiers.match.timeline.log import Log
from classifiers.match.timeline.milestones import (
    Relation,
    Sign,
    is_superseded,
    milestones,
    second_try,
    stage_of,
    subject,
    with_subject,
)
from classifiers.match.timeline.records import PLAIN, Record, seconds_between

REPEATS_TIMED = 8
LONGEST_SECOND_WAIT = 120
MISSED_TURNS = 2.1  # a retry that backs off doubles its wait
START_UP_SECONDS = 60
LINES_OF_A_LOG = 8  # fewer are an excerpt, in which every line was chosen for a reason
# Pairs of ordinary lines and seconds, any of which shows that a program is back at work.
AFTER_A_RETRY = ((3, 5), (2, 60), (8, 0))
AFTER_AN_ERROR = ((3, 30), (2, 180), (8, 5), (20, 0))
AFTER_A_CRASH = ((5, 60), (25, 0))
LONG_CALM = ((4, 120), (30, 10))
LINES_WITHOUT_A_CLOCK = 6


class State(IntEnum):
    PASSED = 0  # a later line says so
    CEASED = 1  # its program went back to ordinary work, and stayed there
    LEFT_BEHIND = 2  # its program went back to ordinary work, and later met other trouble
    STOPPED = 3  # other trouble goes on without it
    STANDS = 4


@dataclass(frozen=True)
class Fate:
    state: State
    sign: Record | None = None  # the line that shows it to be over


class Fates:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._is_open: dict[int, bool] = {}

    def of(self, failure: Record, repeats: Sequence[Record]) -> Fate:
        """`repeats` are the last lines with this failure, of any object, oldest first."""
        failure, later = with_subject(self._log, failure), self._log.after(failure)
        is_due = self._is_due(repeats, later[-1] if later else failure)
        is_due = is_due and not self._got_started(failure, repeats[0], later)
        signs = self._signs(failure, later)
        if sign := self._proof(failure, signs, repeats, is_due):
            return Fate(State.PASSED, sign)
        if failure.is_harmless and self._is_in_a_log(failure, later):
            return Fate(State.CEASED)
        if is_superseded(self._log, failure):
            return Fate(State.STOPPED)
        place = stage_of(failure)
        # Where a log reports the milestone of others, it would have reported this one's too.
        is_overtaken = bool(place) and any(sign.relation is Relation.OTHER for sign in signs)
        is_overtaken = is_overtaken and len(repeats) == 1 and not _spans(later, LONG_CALM, failure)
        if is_due or is_overtaken or (place and place[1].must_show):
            return Fate(State.STANDS)
        return self._in_silence(failure, later, is_retried=len(repeats) > 1)

    def is_open(self, record: Record) -> bool:
        """Whether a line tells of trouble that no milestone has passed."""
        if record.number not in self._is_open:
            signs = milestones(self._log, record) if record.is_troubled else iter(())
            is_passed = any(sign.relation is not Relation.OTHER for sign in signs)
            self._is_open[record.number] = record.is_troubled and not is_passed
        return self._is_open[record.number]

    def _signs(self, failure: Record, later: list[Record]) -> list[Sign]:
        place = stage_of(failure)
        if place and place[1].must_show:
            return list(milestones(self._log, failure))
        return [*milestones(self._log, failure), *second_try(self._log, failure, later)]

    def _proof(
        self, failure: Record, signs: list[Sign], repeats: Sequence[Record], is_due: bool
    ) -> Record | None:
        sure = next((sign.record for sign in signs if sign.relation is Relation.SAME), None)
        if sure and not (is_due and self._flaps(failure, sure, repeats)):
            return sure
        unsure = (sign.record for sign in signs if sign.relation is Relation.UNSURE)
        return None if is_due else next(unsure, None)

    def _flaps(self, failure: Record, sign: Record, repeats: Sequence[Record]) -> bool:
        """Whether the failure has come back after such a line, time and again."""
        ours = [each for each in repeats if subject(each) == subject(failure)]
        signs = [each for each in self._log.before(failure) if each.shape == sign.shape]
        ages = [self._log.age(each) for each in signs]
        turns = pairwise(map(self._log.age, ours))
        return sum(any(first < age < second for age in ages) for first, second in turns) > 2

    def _is_due(self, repeats: Sequence[Record], end: Record) -> bool:
        """Whether the log ends before a repeating line has missed its turn."""

        def apart(earlier: Record, later: Record) -> float:
            if all(each.time is not None for each in (*repeats, end)):
                return seconds_between(earlier, later) or 0
            return abs(later.number - earlier.number)

        gaps = [gap for pair in pairwise(repeats[-REPEATS_TIMED:]) if (gap := apart(*pair)) >= 1]
        if not gaps:
            return False
        if len(gaps) == 1:  # twice is hardly a rhythm
            return apart(repeats[-1], end) < min(1.5 * gaps[0], LONGEST_SECOND_WAIT)
        backs_off = gaps[-2] < gaps[-1] < 4 * gaps[-2]
        return apart(repeats[-1], end) < MISSED_TURNS * (
            gaps[-1] if backs_off else median(gaps[-4:])
        )

    def _is_start_up(self, failure: Record) -> bool:
        return any(
            (seconds_between(each, failure) or 0) < START_UP_SECONDS and each.says("start")
            for each in self._log.before(failure)
        )

    def _got_started(self, failure: Record, first: Record, later: list[Record]) -> bool:
        """Whether a program that did nothing but retry since its start has now moved on."""
        if subject(failure) or not any(each.is_success for each in later):
            return False
        since = (r for r in self._log.before(failure) if self._log.age(r) > self._log.age(first))
        was_blocked = self._is_start_up(first) and not any(each.is_success for each in since)
        return was_blocked and not any(map(self.is_open, later))

    def _is_in_a_log(self, failure: Record, later: list[Record]) -> bool:
        others = {each.shape for each in (*self._log.before(failure), *later)}
        return failure.program != PLAIN and len(others) >= LINES_OF_A_LOG

    def _in_silence(self, failure: Record, later: list[Record], is_retried: bool) -> Fate:
        if failure.program == PLAIN and (failure.time is None or failure.is_fatal):
            return Fate(State.STANDS)
        before = self._log.before(failure)
        is_start_up = self._is_start_up(failure)
        lasting = self._lasting(failure, before, later)
        if lasting:
            lull = later[: later.index(lasting)]
            runs = (list(run) for is_open, run in groupby(lull, self.is_open) if not is_open)
            if any(_spans(run, LONG_CALM) for run in runs) and not failure.is_fatal:
                return Fate(State.LEFT_BEHIND)
            is_old = not (failure.is_fatal or lasting.is_fatal) and (is_retried or is_start_up)
            return Fate(State.STOPPED if is_old else State.STANDS)
        is_light = is_retried or is_start_up or failure.level == "w" or failure.says("retry")
        if self._is_at_work(failure, later, is_light):
            successes = (each for each in reversed(later) if each.is_success)
            return Fate(State.CEASED, next(successes, later[-1]))
        return Fate(State.STANDS)

    def _lasting(self, failure: Record, before: list[Record], later: list[Record]) -> Record | None:
        """The first later line of a trouble that the program is still in when its log ends."""
        by_shape: dict[str, list[Record]] = defaultdict(list)
        for record in filter(self.is_open, later):
            by_shape[record.shape].append(record)
        # What went wrong before the failure too is no consequence of it.
        background = {each.shape for each in before} - {failure.shape}
        for first, *rest in by_shape.values():
            last = [first, *rest][-1]
            if last.is_fatal and not self._came_back(last, later[later.index(last) + 1 :]):
                return first
            is_its_own = first.is_stalled or first.shape not in background
            if is_its_own and (
                self._is_due([first, *rest], later[-1]) or (rest and last is later[-1])
            ):
                return first
        return None

    def _came_back(self, crash: Record, later: list[Record]) -> bool:
        for place, record in enumerate(later):
            is_new = record.process and crash.process and record.process != crash.process
            if is_new or record.says("start"):
                calm = [each for each in later[place:] if not self.is_open(each)]
                has_succeeded = any(each.is_success for each in calm)
                return _spans(calm, AFTER_A_RETRY if has_succeeded else AFTER_A_CRASH)
        return False

    def _is_at_work(self, failure: Record, later: list[Record], is_light: bool) -> bool:
        if failure.is_fatal:
            return self._came_back(failure, later)
        calm = [each for each in later if not self.is_open(each)]
        if sum(map(self.is_open, later[-3:])) > 1 or not calm:
            return False
        if failure.program == PLAIN:
            return _spans([failure, *calm], LONG_CALM)
        if len(calm) >= 3 - is_light and any(each.is_success for each in calm[-5:]):
            return True
        if failure.time is None:
            return len(calm) >= LINES_WITHOUT_A_CLOCK
        return _spans(calm, AFTER_A_RETRY if is_light else AFTER_AN_ERROR, since=failure)


def _spans(
    records: Sequence[Record],
    enough: Sequence[tuple[int, int]],
    since: Record | None = None,
) -> bool:
    timed = [each for each in (since, *records) if each and each.time is not None]
    seconds = (seconds_between(timed[0], timed[-1]) or 0) if timed else 0
    return any(len(records) >= lines and seconds >= least for lines, least in enough)
