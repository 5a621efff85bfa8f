"""What became of one failure, judged from what its log says afterwards."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import chain, groupby, islice, pairwise

from classifiers.match.timeline.log import Log
from classifiers.match.timeline.milestones import (
    Relation,
    good_news,
    is_superseded,
    milestones,
    second_try,
    with_subject,
)
from classifiers.match.timeline.records import PLAIN, Record, seconds_between
from classifiers.match.timeline.rhythm import (
    AFTER_A_CRASH,
    AFTER_A_RETRY,
    AFTER_AN_ERROR,
    LONG_CALM,
    is_due,
    lasts,
)

START_UP_SECONDS = 60
LULL = 10  # seconds
LINES_OF_A_LOG = 8  # fewer are an excerpt, in which every line was chosen for a reason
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
    may_last: bool = False  # though no longer printed, it may be behind a symptom that is


class Fates:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._is_open: dict[int, bool] = {}
        self._fates: dict[tuple[int, ...], Fate] = {}

    def of(self, failure: Record, repeats: Sequence[Record]) -> Fate:
        """`repeats` are the last lines with this failure, of any object, oldest first."""
        key = tuple(record.number for record in (failure, *repeats))
        if key not in self._fates:
            self._fates[key] = self._of(failure, repeats)
        return self._fates[key]

    def _of(self, failure: Record, repeats: Sequence[Record]) -> Fate:
        everyones = self._log.after(failure)
        later = [record for record in everyones if record.program == failure.program]
        failure = with_subject(failure, later)
        # A program that has nothing more to say is judged by how the others on its host go on.
        others = [record for record in everyones if record.program != PLAIN]
        is_mute = len(later) < 3 and failure.program != PLAIN and not failure.is_fatal
        sequel = others if is_mute and lasts(others, LONG_CALM, failure) else later
        recurs = is_due(repeats, [failure, *sequel][-1])
        recurs = recurs and not self._got_started(failure, repeats[0], later)

        signs = self._signs(failure, later)
        sure = signs.get(Relation.SAME)
        if sure and not (recurs and self._flaps(failure, sure, repeats)):
            return Fate(State.PASSED, sure)
        if Relation.UNSURE in signs and not recurs:
            return Fate(State.PASSED, signs[Relation.UNSURE])
        if failure.is_harmless and self._is_in_a_log(failure, later):
            return Fate(State.CEASED)
        if is_superseded(self._log, failure):
            return Fate(State.STOPPED)
        # Where a log reports the success of others, it would have reported this one's too.
        is_overtaken = Relation.OTHER in signs and len(repeats) == 1
        is_overtaken = is_overtaken and not lasts(later, LONG_CALM, failure)
        if recurs or is_overtaken or _must_show(failure) or _is_a_lull(repeats, sequel):
            return Fate(State.STANDS)
        if self._is_trying_again(failure, later):
            return Fate(State.STANDS)
        is_retried = len(repeats) > 1 or failure.says("retry")
        fate = self._in_silence(failure, sequel, is_retried)
        return replace(fate, may_last=fate.state is State.STOPPED or not is_retried)

    def is_open(self, record: Record) -> bool:
        """Whether a line tells of trouble that no milestone has passed."""
        if record.number not in self._is_open:
            signs = milestones(self._log, record) if record.is_troubled else iter(())
            is_passed = any(sign.relation is not Relation.OTHER for sign in signs)
            self._is_open[record.number] = record.is_troubled and not is_passed
        return self._is_open[record.number]

    def _signs(self, failure: Record, later: list[Record]) -> dict[Relation, Record]:
        """The first line of success for each relation, up to one that is sure."""
        found = milestones(self._log, failure)
        if not _must_show(failure):
            found = chain(found, second_try(self._log, failure, later), good_news(failure, later))
        signs: dict[Relation, Record] = {}
        for sign in found:
            signs.setdefault(sign.relation, sign.record)
            if sign.relation is Relation.SAME:
                break
        return signs

    def _flaps(self, failure: Record, sign: Record, repeats: Sequence[Record]) -> bool:
        """Whether the failure has come back after such a line, time and again."""
        ours = [each for each in repeats if each.subject == failure.subject]
        signs = [each for each in self._log.before(failure) if each.shape == sign.shape]
        ages = [self._log.age(each) for each in signs]
        turns = pairwise(map(self._log.age, ours))
        return sum(any(first < age < second for age in ages) for first, second in turns) > 2

    def _is_trying_again(self, failure: Record, later: list[Record]) -> bool:
        """Whether the log ends on the first repeat of the line that led to the failure."""
        calm = next((r for r in islice(self._log.before(failure), 3) if not r.is_troubled), None)
        if not calm or not later or later[-1].shape != calm.shape or later[-1].is_success:
            return False
        return all(each.shape != calm.shape for each in later[:-1])

    def _is_start_up(self, failure: Record) -> bool:
        return any(
            (seconds_between(each, failure) or 0) < START_UP_SECONDS and each.says("start")
            for each in self._log.before(failure)
        )

    def _got_started(self, failure: Record, first: Record, later: list[Record]) -> bool:
        """Whether a program that did nothing but retry since its start has now moved on."""
        if failure.subject or not any(each.is_success for each in later):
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
        if lasting := self._lasting(failure, later):
            if failure.is_fatal and not lasting.is_fatal and self._came_back(failure, later):
                return Fate(State.LEFT_BEHIND)
            lull = later[: later.index(lasting)]
            runs = (list(run) for is_open, run in groupby(lull, self.is_open) if not is_open)
            if any(lasts(run, LONG_CALM) for run in runs) and not failure.is_fatal:
                return Fate(State.LEFT_BEHIND)
            # The retries that lead straight to a crash are its cause.
            calm = [each for each in lull if not self.is_open(each)]
            is_apart = not lasting.is_fatal or (is_retried and lasts(calm, AFTER_A_RETRY, failure))
            is_light = is_retried or failure.level == "i" or self._is_start_up(failure)
            is_old = is_apart and is_light and not failure.is_fatal
            return Fate(State.STOPPED if is_old else State.STANDS)
        if self._is_at_work(failure, later, is_retried):
            successes = (each for each in reversed(later) if each.is_success)
            return Fate(State.CEASED, next(successes, later[-1]))
        return Fate(State.STANDS)

    def _lasting(self, failure: Record, later: list[Record]) -> Record | None:
        """The first later line of a trouble that the program is still in when its log ends."""
        by_shape: dict[str, list[Record]] = defaultdict(list)
        for record in filter(self.is_open, later):
            by_shape[record.shape].append(record)
        for first, *rest in by_shape.values():
            last = [first, *rest][-1]
            if last.is_fatal and not self._came_back(last, later[later.index(last) + 1 :]):
                return first
            goes_on = is_due([first, *rest], later[-1]) or (rest and last is later[-1])
            if goes_on and (first.is_stalled or not self._is_background(first, failure)):
                return first
        return None

    def _is_background(self, trouble: Record, failure: Record) -> bool:
        """What went wrong before the failure too is no consequence of it."""
        before = self._log.before(failure)
        return trouble.shape != failure.shape and any(r.shape == trouble.shape for r in before)

    def _came_back(self, crash: Record, later: list[Record]) -> bool:
        for place, record in enumerate(later):
            is_new = record.process and crash.process and record.process != crash.process
            if is_new or record.says("start"):
                calm = [each for each in later[place:] if not self.is_open(each)]
                has_succeeded = any(each.is_success for each in calm)
                return lasts(calm, AFTER_A_RETRY if has_succeeded else AFTER_A_CRASH)
        # A tool goes on tidying up after its error, but a server that writes on has restarted.
        is_a_tool = crash.program == PLAIN or bool(crash.stage and crash.stage[0].tried_again)
        return not is_a_tool and lasts([r for r in later if not self.is_open(r)], LONG_CALM)

    def _is_at_work(self, failure: Record, later: list[Record], is_retried: bool) -> bool:
        if failure.is_fatal:
            return self._came_back(failure, later)
        calm = [each for each in later if not self.is_open(each)]
        if sum(map(self.is_open, later[-3:])) > 1 or not calm:
            return False
        if failure.program == PLAIN:
            return lasts([failure, *calm], LONG_CALM)
        if failure.names_its_stage and not any(r.is_success for r in calm):
            return lasts(calm, AFTER_A_CRASH, failure)  # it would have printed its milestone
        if lasts(calm, AFTER_AN_ERROR, failure):
            return True
        is_light = is_retried or failure.level == "w" or self._is_start_up(failure)
        if len(calm) >= 3 - is_light and any(each.is_success for each in calm[-5:]):
            return True
        if failure.time is None:
            return len(calm) >= LINES_WITHOUT_A_CLOCK
        return is_light and lasts(calm, AFTER_A_RETRY, failure)


def _is_a_lull(repeats: Sequence[Record], sequel: Sequence[Record]) -> bool:
    """A few quiet seconds say nothing of a failure that kept coming."""
    quiet = seconds_between(repeats[-1], sequel[-1]) if len(repeats) > 3 and sequel else None
    return quiet is not None and quiet < LULL


def _must_show(failure: Record) -> bool:
    return bool(failure.stage and failure.stage[1].must_show)
