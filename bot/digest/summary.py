"""Counts a period's incidents. What may not be shown still counts, and gives nothing else."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from functools import cache
from typing import Any, TypeVar

from bot.diagnosis.answer import fill
from bot.digest.unknown_errors import without_values
from bot.history.incidents import Answer, Incidents, Tally
from bot.teaching.lessons import TAUGHT_ID
from classifiers.text.grouping import group_similar
from kb.catalogue import Catalogue
from kb.wording.template import fill_sentence

SCHEMA = 1
WEEKS = 8
CHARTED_CAUSES = 5
LINKS = 5
UNNAMED = "A team rule"

Row = TypeVar("Row", Answer, Tally)


@dataclass(frozen=True)
class Failure:
    rule: str
    title: str
    count: int
    previous_count: int
    clusters: tuple[str, ...]
    threads: tuple[str, ...]
    prevention: str
    risk: str
    is_new: bool
    came_back: bool  # after someone said that it was fixed
    marked_wrong: int
    wrong_threads: tuple[str, ...]
    taught: bool = False


@dataclass(frozen=True)
class Wrong:
    """A rule that was marked wrong, whatever its threads went on to."""

    rule: str
    title: str
    count: int
    threads: tuple[str, ...]


@dataclass(frozen=True)
class Unknown:
    sample: str  # without its values
    count: int
    threads: tuple[str, ...]
    diagnosis: str  # what a Teach form starts from


@dataclass(frozen=True)
class Trend:
    title: str
    counts: tuple[int, ...]  # by week, oldest first
    taught: bool = False


@dataclass(frozen=True)
class Digest:
    since: datetime
    until: datetime
    questions: int
    answered: int
    confirmed: int
    failures: tuple[Failure, ...]
    unknown: tuple[Unknown, ...]
    private_unknown: int  # incidents whose unknown error is like none that may be shown
    weeks: tuple[datetime, ...]  # the start of each
    trends: tuple[Trend, ...]
    wrong: tuple[Wrong, ...] = ()

    def for_outsiders(self) -> "Digest":
        """What the team taught is theirs to list."""
        return replace(
            self,
            failures=tuple(
                replace(f, title=UNNAMED, prevention="") if f.taught else f for f in self.failures
            ),
            trends=tuple(replace(t, title=UNNAMED) if t.taught else t for t in self.trends),
            wrong=tuple(
                replace(w, title=UNNAMED) if w.rule.startswith(TAUGHT_ID) else w for w in self.wrong
            ),
        )

    @property
    def days(self) -> int:
        return (self.until - self.since).days

    def to_json(self) -> dict[str, Any]:
        times = {"since": self.since.isoformat(), "until": self.until.isoformat()}
        weeks = [week.date().isoformat() for week in self.weeks]
        return {"schema": SCHEMA, **asdict(self), **times, "weeks": weeks}


def summarise(
    incidents: Incidents,
    catalogue: Catalogue,
    until: datetime,
    days: int = 7,
    may_show: Callable[[str], bool] = lambda channel: True,
) -> Digest:
    """`may_show` can hide a channel that was public when its question was asked."""

    def ago(number_of_days: int) -> float:
        return (until - timedelta(days=number_of_days)).timestamp()

    def shown(found: list[Answer]) -> list[Answer]:
        found = [_current(answer, catalogue) for answer in found]
        return [a if not a.private and may_show(a.channel) else _hidden(a) for a in found]

    answers = shown(incidents.endings(ago(days), ago(0)))
    wrong = _by_rule(shown(incidents.marked_wrong(ago(days), ago(0))))
    horizon = ago(max(7 * WEEKS, 2 * days))
    weeks = [ago(7 * (WEEKS - week)) for week in range(WEEKS)]
    edges = [horizon, ago(2 * days), ago(days), *weeks, ago(0)]
    tallies = [_current(tally, catalogue) for tally in incidents.tallies(edges)]
    earlier = [tally for tally in tallies if tally.since < ago(days)]
    seen_before, previous = {tally.rule for tally in earlier}, Counter[str]()
    for tally in earlier:
        previous[tally.rule] += tally.incidents * (tally.since >= ago(2 * days))
    fixes = defaultdict(list)
    for rule, incident, at in incidents.fixes(horizon, ago(0)):
        fixes[catalogue.current_id(rule)].append((incident, at))
    by_rule = _by_rule(answer for answer in answers if answer.rule)
    groups = group_similar(shown(incidents.unknown(ago(days), ago(0))), lambda a: a.sample)
    failures = [
        _failure(
            group,
            catalogue,
            previous[rule],
            rule not in seen_before,
            fixes[rule],
            wrong.get(rule, []),
        )
        for rule, group in by_rule.items()
    ]
    unknown = [_unknown(group, catalogue) for group in groups if not all(a.private for a in group)]
    return Digest(
        since=until - timedelta(days=days),
        until=until,
        questions=_count(answers),
        answered=_count(answer for answer in answers if answer.rule),
        confirmed=_count(answer for answer in answers if answer.verdict == "fixed"),
        failures=tuple(sorted(failures, key=lambda failure: (-failure.count, failure.rule))),
        unknown=tuple(sorted(unknown, key=lambda group: -group.count)),
        private_unknown=_count(a for g in groups if all(a.private for a in g) for a in g),
        weeks=tuple(until - timedelta(weeks=WEEKS - week) for week in range(WEEKS)),
        trends=_trends(tallies, weeks),
        wrong=tuple(
            Wrong(rule, group[0].title, _count(group), _threads(group))
            for rule, group in sorted(wrong.items(), key=lambda each: -_count(each[1]))
        ),
    )


def _current(row: Row, catalogue: Catalogue) -> Row:
    """Under the id and title that its rule has now, which may have been merged since."""
    rule = catalogue.get(row.rule) if row.rule else None
    return replace(row, rule=rule.id, title=rule.title) if rule else row


def _by_rule(answers: Iterable[Answer]) -> dict[str, list[Answer]]:
    groups: dict[str, list[Answer]] = {}
    for answer in answers:
        groups.setdefault(answer.rule, []).append(answer)
    return groups


def _hidden(answer: Answer) -> Answer:
    """The sample stays only so that it can add to the count of a public error like it."""
    return replace(answer, private=True, permalink="", cluster="")


def _count(answers: Iterable[Answer]) -> int:
    return len({answer.incident for answer in answers})


def _threads(answers: Iterable[Answer]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(answer.permalink for answer in answers if answer.permalink))[:LINKS]


def _failure(
    answers: list[Answer],
    catalogue: Catalogue,
    previous_count: int,
    is_new: bool,
    fixes: list[tuple[str, float]],
    wrong: list[Answer],
) -> Failure:
    latest, rule = answers[0], catalogue.get(answers[0].rule)
    hit = Counter(answer.cluster for answer in answers)
    unknown_values = dict[str, str]().get
    return Failure(
        rule=latest.rule,
        title=latest.title,
        count=_count(answers),
        previous_count=previous_count,
        clusters=tuple(cluster for cluster, _ in hit.most_common() if cluster),
        threads=_threads(answers),
        prevention=fill(rule, rule.prevent or rule.fix["default"], unknown_values) if rule else "",
        risk=fill_sentence(rule.risk, unknown_values) if rule and not rule.prevent else "",
        is_new=is_new,
        came_back=any(
            answer.incident != incident
            and answer.created_at > fixed_at
            and answer.verdict != "wrong"
            for incident, fixed_at in sorted(fixes, key=lambda fix: fix[1])[:2]
            for answer in answers
        ),
        marked_wrong=_count(wrong),
        wrong_threads=_threads(wrong),
        taught=latest.rule.startswith(TAUGHT_ID),
    )


def _unknown(answers: list[Answer], catalogue: Catalogue) -> Unknown:
    shown = [answer for answer in answers if not answer.private]
    words = without_values([answer.sample for answer in shown], cache(catalogue.has_phrase))
    return Unknown(words, _count(answers), _threads(answers), shown[0].id)


def _trends(tallies: list[Tally], weeks: list[float]) -> tuple[Trend, ...]:
    counts: dict[str, list[int]] = defaultdict(lambda: [0] * WEEKS)
    titles = {}
    for tally in sorted(tallies, key=lambda tally: tally.since):
        if tally.since >= weeks[0]:
            counts[tally.rule][bisect(weeks, tally.since) - 1] += tally.incidents
            titles[tally.rule] = tally.title
    unanswered = counts.pop("", [])
    ranked = sorted(counts, key=lambda rule: (-sum(counts[rule]), rule))
    others = zip(*(counts[rule] for rule in ranked[CHARTED_CAUSES:]), strict=True)
    trends = [
        Trend(titles[rule], tuple(counts[rule]), rule.startswith(TAUGHT_ID))
        for rule in ranked[:CHARTED_CAUSES]
    ]
    trends += [
        Trend("Other causes", tuple(map(sum, others))),
        Trend("No answer", tuple(unanswered)),
    ]
    return tuple(trend for trend in trends if any(trend.counts))
