"""Marks the matches and errors of a paste that are over, or that its log has left behind."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice

from classifiers.match.exact.signatures import find
from classifiers.match.match import Match
from classifiers.match.timeline.fate import LINES_OF_A_LOG, Fate, Fates, State
from classifiers.match.timeline.log import Log
from classifiers.match.timeline.milestones import final_milestone, waits_for
from classifiers.match.timeline.records import PLAIN, Record
from classifiers.match.timeline.rhythm import REPEATS_TIMED
from classifiers.text.paste import Paste
from classifiers.text.split import Passage
from classifiers.text.tone import (
    complains,
    is_prose,
    reports_trouble,
    says_it_persists,
    shows_trouble,
    tells_a_story,
)
from kb.format.signature import parse_signature
from kb.observation import Span

PLACES_READ = 16  # of a failure, from its newest
LAST_LINES = 30
OUTER_LINES = 6

Places = Callable[[Match, bool], Iterable[Match]]


class Timeline:
    """`places` gives every place of a match's clause: from the bottom up, or else the top down."""

    def __init__(self, paste: Paste, errors: Sequence[Passage], places: Places) -> None:
        self._paste, self._errors, self._places = paste, errors, places
        self._log = Log(paste)
        self._fates = Fates(self._log)
        self._states: dict[Passage, State] = {}
        self._over: set[str] = set()  # rules that must not come back by similarity

    def settle(self, matches: list[Match]) -> list[Match]:
        """Exact matches, each at a place where it still stands, or else with its recovery."""
        fated = [self._last_word(match) for match in matches]
        if self.has_complaint and all(fate.state <= State.CEASED for _, fate in fated):
            # Silence is weak proof against someone's word.
            fated = [(m, Fate(State.STOPPED) if _fell_silent(fate) else fate) for m, fate in fated]
        listed = _unexplained_causes([m for m, fate in fated if fate.state is State.STANDS])
        settled = [
            match if match.rule.id in listed and fate.may_last else self._marked(match, fate)
            for match, fate in fated
            if fate.state is not State.CEASED or fate.sign
        ]
        if any(match.stands for match in settled) or not self._is_disputed:
            self._over |= {match.rule.id for match, fate in fated if fate.state <= State.CEASED}
            return self._told_once(self._without_waiting(settled))
        return [replace(match, has_stopped=True) for match, _ in fated]

    def settle_similar(self, matches: list[Match]) -> list[Match]:
        """What was read from an error shares that error's fate."""
        settled = []
        for match in matches:
            # With no exact place to judge from, a rule's own sign of recovery counts anywhere.
            since = match.end if match.matched_by == "fuzzy" else 0
            if match.rule.id in self._over or self._own_sign(match, since):
                continue
            states = [self._state(error) for error in self._errors if match.reads(error)]
            state = max(states, default=State.STANDS)
            if state is State.STANDS:
                settled.append(match)
            elif state > State.CEASED:
                settled.append(replace(match, confidence="low", has_stopped=True))
        return settled

    def is_open(self, error: Passage) -> bool:
        """Whether it is not over. To tell takes up to 200 lines, so it is not told of all."""
        return self._state(error) > State.CEASED

    @cached_property
    def ends_well(self) -> bool:
        """Whether the last word is a program's, and it is that all is well."""
        if self._verdict:
            return True
        if self._is_disputed or tells_a_story(self._paste.text):
            return False
        last = self._log.last_lines(LAST_LINES)
        logged = [each for each in last if each.program != PLAIN]
        is_a_log = len(logged) >= LINES_OF_A_LOG or (logged and self._errors)
        if not is_a_log or any(map(self.is_open, reversed(self._errors))):
            return False
        return not any(map(self._fates.is_open, last[-3:]))

    @cached_property
    def _verdict(self) -> Record | None:
        """A tool's last word that its run succeeded, if nobody says otherwise."""
        last = self._log.last_lines(LAST_LINES)
        verdict = final_milestone(self._log, last)
        if not verdict or self._is_disputed or tells_a_story(self._paste.text):
            return None
        after = (record.text for record in last[last.index(verdict) + 1 :])
        is_denied = any(shows_trouble(t) or (is_prose(t) and complains(t)) for t in after)
        return None if is_denied else verdict

    def _state(self, error: Passage) -> State:
        return State.STANDS if self._is_overruled else self._logged_state(error)

    @cached_property
    def _is_overruled(self) -> bool:
        """Whether the log shows every error to be over, and someone says otherwise."""
        states = map(self._logged_state, self._errors)
        return self._is_disputed and all(state <= State.CEASED for state in states)

    def _logged_state(self, error: Passage) -> State:
        if error not in self._states:
            signs = sorted([error.sign, *error.repeats])
            is_oldest_first = self._log.section(self._log.record_at(signs[0]).number).lines.step > 0
            newest = signs[-REPEATS_TIMED:] if is_oldest_first else signs[:REPEATS_TIMED]
            repeats = self._in_order(map(self._log.record_at, newest))
            self._states[error] = self._fates.of(repeats[-1], repeats).state
        return self._states[error]

    @cached_property
    def _is_disputed(self) -> bool:
        """Whether someone says, beside a log, that it still fails."""
        return any(
            each.program == PLAIN and says_it_persists(each.text) and is_prose(each.text)
            for each in self._log.outer_lines(OUTER_LINES)
        )

    @cached_property
    def has_complaint(self) -> bool:
        """Whether someone reports trouble in their own words, above or below a log."""
        lines = (each for each in self._log.outer_lines(OUTER_LINES) if each.program == PLAIN)
        return any(is_prose(each.text) and reports_trouble(each.text) for each in lines)

    def _without_waiting(self, matches: list[Match]) -> list[Match]:
        """A node that cannot register is not Ready either, and that says nothing more."""
        failing = [
            (match, self._log.record_at(match.start))
            for match in matches
            if match.stands and not match.has_stopped and match.matched_by == "signature"
        ]
        waiting = [
            match
            for match, record in failing
            if match.rule.kind == "symptom"
            and record.program != PLAIN
            and any(waits_for(record, other) for m, other in failing if m.rule != match.rule)
        ]
        return [match for match in matches if match not in waiting]

    def _told_once(self, matches: list[Match]) -> list[Match]:
        """Of the readings of one line that is over, only the most exact is worth telling."""
        passed = [match for match in matches if match.recovery]
        passed.sort(key=lambda m: (m.rule.kind == "cause", m.confidence == "high", m.strength))
        best = {self._log.record_at(match.start).number: match for match in passed}
        return [match for match in matches if not match.recovery] + [*best.values()]

    def _last_word(self, match: Match) -> tuple[Match, Fate]:
        if not (match.clause and match.clause.has_message):
            sign = self._own_sign(match, match.end)
            return match, Fate(State.CEASED if sign or self.ends_well else State.STANDS)
        if len(self._paste.lines) == 1 and not match.rule.overcome_by:
            return match, Fate(State.STANDS)
        section = self._log.section(self._log.record_at(match.start).number)
        places = list(islice(self._places(match, section.lines.step > 0), PLACES_READ)) or [match]
        records = [self._log.record_at(place.start) for place in places]
        fated: dict[tuple[object, ...], tuple[Match, Fate]] = {}
        for place, record in sorted(
            zip(places, records, strict=True), key=lambda pair: -self._log.age(pair[1])
        ):
            log = self._log.section(record.number).lines
            key = (log, record.host, *record.subject.items())
            if key not in fated:
                repeats = [r for r in records if r.number in log and r.shares_host(record)]
                fated[key] = place, self._fate(place, record, self._in_order(repeats))
                if fated[key][1].state is State.STANDS:
                    break
        place, fate = max(fated.values(), key=lambda pair: pair[1].state)
        # The first place reads best, beside what led to it, unless that occurrence is over.
        first = self._log.record_at(match.start)
        is_same = first.subject == self._log.record_at(place.start).subject
        return (match if is_same and self._fates.is_open(first) else place), fate

    def _fate(self, place: Match, record: Record, repeats: list[Record]) -> Fate:
        if sign := self._own_sign(place, place.end):
            return Fate(State.PASSED, self._log.record_at(sign[0]))
        fate, verdict = self._fates.of(record, repeats), self._verdict
        # A plan's own lines, and what a script printed on the way, ended with the run.
        is_of_the_run = record.program == PLAIN and not record.is_fatal
        if verdict and is_of_the_run and record.number in self._log.section(verdict.number).lines:
            return Fate(State.PASSED, verdict) if self._log.is_later(verdict, record) else fate
        return fate

    def _own_sign(self, match: Match, since: int) -> Span | None:
        """Where one of the rule's own `overcome_by` stands."""
        signs = (find(self._paste, parse_signature(sign), since) for sign in match.rule.overcome_by)
        return next(((sign.start, sign.end) for sign in signs if sign), None)

    def _marked(self, match: Match, fate: Fate) -> Match:
        if fate.sign:
            return replace(match, recovery=self._log.span(fate.sign))
        if fate.state is State.STANDS:
            return match
        if fate.state is State.STOPPED:
            return replace(match, has_stopped=True, confidence="medium")
        return replace(match, has_stopped=True, confidence="low")

    def _in_order(self, records: Iterable[Record]) -> list[Record]:
        by_line = {record.number: record for record in records}
        return sorted(by_line.values(), key=self._log.age)[-REPEATS_TIMED:]


def _fell_silent(fate: Fate) -> bool:
    return fate.state is State.CEASED and fate.sign is not None


def _unexplained_causes(standing: list[Match]) -> set[str]:
    """A cause is often printed once, and only its symptom goes on. These could be such causes."""
    rules = [match.rule for match in standing if match.matched_by == "signature"]
    shown = {rule.id for rule in rules if rule.kind == "cause"}
    lists = ({edge.rule for edge in rule.causes} for rule in rules)
    return {cause for causes in lists if not causes & shown for cause in causes}
