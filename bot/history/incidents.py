"""The history by period. Each query is bounded by time, so its cost ignores what is older.

A thread counts once: in the period in which it began, under the answer that it ended on.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from sqlalchemy import case, exists, func, select

from bot.history.database import Database
from bot.history.outcomes import (
    Accounts,
    counts,
    ending_of,
    may_be_seen,
    opens_its_thread,
    verdict_on,
)
from bot.history.tables import diagnoses, feedback

_FIRST = diagnoses.alias("opening")


@dataclass(frozen=True)
class Answer:
    id: str
    created_at: float
    incident: str
    channel: str
    private: bool
    permalink: str
    rule: str  # empty when the bot did not know
    title: str
    cluster: str
    sample: str
    verdict: str  # the thread's last on this rule, if any


@dataclass(frozen=True)
class Tally:
    since: float  # the start of its period
    rule: str
    title: str
    incidents: int


class Incidents:
    """With `accounts`, live results of any other AWS account are left out."""

    def __init__(self, database: Database, accounts: Accounts = None) -> None:
        self._database = database
        self._accounts = accounts

    def endings(self, since: float, until: float) -> list[Answer]:
        """One for each thread, with the time at which that began. Newest first."""
        query = self._ended(select(*_answer(_FIRST.c.created_at)), since, until)
        return [Answer(*row) for row in self._rows(query.order_by(_FIRST.c.created_at.desc()))]

    def marked_wrong(self, since: float, until: float) -> list[Answer]:
        """Whatever their threads went on to. Newest first."""
        return self._given(since, until, verdict_on(diagnoses) == "wrong")

    def unknown(self, since: float, until: float) -> list[Answer]:
        """Errors that got no answer, unless their thread went on to a cause. Newest first."""
        d, ending = diagnoses.c, diagnoses.alias()
        is_explained = exists().where(
            ending.c.id == ending_of(diagnoses, self._accounts),
            ending.c.status == "diagnosed",
            ending.c.rule != d.rule,
        )
        return self._given(since, until, d.sample != "", ~is_explained)

    def tallies(self, edges: Iterable[float]) -> list[Tally]:
        """For each period between two of these times, in one pass."""
        d, (until, *starts) = diagnoses.c, sorted({*edges}, reverse=True)
        since = case(*((_FIRST.c.created_at >= start, start) for start in starts)).label("since")
        query = select(since, d.rule, func.max(d.title), func.count())
        query = self._ended(query, starts[-1], until).group_by("since", d.rule)
        return [Tally(*row) for row in self._rows(query)]

    def fixes(self, since: float, until: float) -> list[tuple[str, str, float]]:
        """Rule, incident and time of each "That fixed it" that still stands."""
        query = (
            select(diagnoses.c.rule, diagnoses.c.incident, func.min(feedback.c.created_at))
            .join_from(feedback, diagnoses)
            .where(feedback.c.verdict == "fixed", feedback.c.created_at.between(since, until))
            .where(may_be_seen(diagnoses, self._accounts), verdict_on(diagnoses) == "fixed")
            .group_by(diagnoses.c.rule.concat(""), diagnoses.c.rule, diagnoses.c.incident)
        )
        return [(rule, incident, at) for rule, incident, at in self._rows(query)]

    def _given(self, since: float, until: float, *conditions: Any) -> list[Answer]:
        at = diagnoses.c.created_at
        query = select(*_answer(at)).where(
            at >= since, at < until, counts(diagnoses, self._accounts), *conditions
        )
        return [Answer(*row) for row in self._rows(query.order_by(at.desc()))]

    def _ended(self, query: Any, since: float, until: float) -> Any:
        is_ending = diagnoses.c.id == ending_of(_FIRST, self._accounts)
        return query.join_from(_FIRST, diagnoses, is_ending).where(
            _FIRST.c.created_at >= since,
            _FIRST.c.created_at < until,
            opens_its_thread(_FIRST, self._accounts),
        )

    def _rows(self, query: Any) -> list[Any]:
        with self._database.read() as connection:
            return list(connection.execute(query))


def _answer(created_at: Any) -> list[Any]:
    derived = {"created_at": created_at, "verdict": verdict_on(diagnoses)}
    return [derived[n] if n in derived else diagnoses.c[n] for n in Answer.__annotations__]
