"""The answers that were given, and what people said of them."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, Text, cast, delete, exists, func, select, update

from bot.diagnosis.report import Report
from bot.history.database import Database
from bot.history.outcomes import ending_of, may_be_seen, verdict_on
from bot.history.prompt import CLICK, Prompt
from bot.history.tables import diagnoses, events, feedback
from classifiers.text.split import shape

Rating = Literal["fixed", "wrong"]
RuleIds = list[str]  # of one rule, with those under which earlier releases stored it

_REPORT = TypeAdapter(Report)
_PROMPT = TypeAdapter(Prompt)
_FIXED = diagnoses.alias("fixed")


@dataclass(frozen=True)
class Diagnosis:
    id: str
    created_at: float
    incident: str
    channel: str
    private: bool
    report: Report
    permalink: str = ""
    live_account: str | None = None  # the alias of the AWS account whose data it holds
    prompt: Prompt | None = None  # an earlier release kept none
    is_counted: bool = True  # towards what its thread ended on

    @property
    def rule(self) -> str:
        return self.report.answers[0].rule if self.report.answers else ""


@dataclass(frozen=True)
class Sightings:
    """The earlier incidents of one rule in one channel and on one cluster."""

    channel: str
    cluster: str
    showed: int  # with those that went on from this symptom to a cause
    count: int  # those that ended on it
    first_at: float
    last_at: float


@dataclass(frozen=True)
class Fix:
    title: str
    confirmed_by: str
    permalink: str


class History:
    """Live results are precedents only for a reader who may see their account."""

    def __init__(self, database: Database, accounts: frozenset[str] = frozenset()) -> None:
        self._database = database
        self._accounts = accounts

    def seen_with(self, accounts: frozenset[str]) -> "History":
        return History(self._database, accounts)

    def record(self, diagnosis: Diagnosis) -> None:
        """Stored before the reply is posted, so that its buttons work at once."""
        row = {**vars(diagnosis), **_columns(diagnosis.report), "delivered": False}
        del row["prompt"]
        before = select(diagnoses.c.rule).filter_by(id=diagnosis.id)
        with self._database.write() as connection:
            # An edited question may get another answer, of which nobody has said anything yet.
            if connection.scalar(before) not in (None, row["rule"]):
                _forget_verdicts(connection, diagnosis.id)
            connection.execute(self._database.upsert(diagnoses), row)
            connection.execute(delete(events).filter_by(diagnosis=diagnosis.id))
            if prompt := diagnosis.prompt:
                event = {"thread": prompt.thread, "event": _PROMPT.dump_python(prompt, mode="json")}
                connection.execute(events.insert(), {"diagnosis": diagnosis.id, **event})

    def mark_delivered(self, diagnosis_id: str, incident: str, permalink: str, thread: str) -> None:
        change = update(diagnoses).where(diagnoses.c.id == diagnosis_id)
        with self._database.write() as connection:
            connection.execute(
                change.values(delivered=True, incident=incident, permalink=permalink)
            )
            connection.execute(
                update(events).filter_by(diagnosis=diagnosis_id).values(thread=thread)
            )

    def incident_of(self, thread: str) -> str:
        """Its own, unless it goes on with a case that began outside it."""
        query = select(diagnoses.c.incident).join(events).where(events.c.thread == thread)
        with self._database.read() as connection:
            return connection.scalar(query.limit(1)) or thread

    def last_in(self, channel: str, since: float) -> Diagnosis | None:
        d = diagnoses.c
        query = select(d.id).where(d.channel == channel, d.created_at >= since, d.delivered)
        with self._database.read() as connection:
            return self.get(connection.scalar(query.order_by(d.created_at.desc()).limit(1)) or "")

    def get(self, diagnosis_id: str) -> Diagnosis | None:
        return next(iter(self._load(diagnoses.c.id == diagnosis_id)), None)

    def in_incident(self, incident: str) -> list[Diagnosis]:
        """The answers given in a thread, oldest first."""
        return self._load(diagnoses.c.incident == incident, diagnoses.c.delivered)

    def ever_in_incident(self, incident: str) -> list[Diagnosis]:
        """Also those whose reply could not be posted."""
        return self._load(diagnoses.c.incident == incident)

    def incidents_with_file(self, file_id: str) -> set[str]:
        is_source = cast(diagnoses.c.report, Text).contains(f'/{file_id}"', autoescape=True)
        with self._database.read() as connection:
            return set(connection.scalars(select(diagnoses.c.incident).where(is_source)))

    def replace_report(self, diagnosis_id: str, report: Report) -> None:
        change = update(diagnoses).where(diagnoses.c.id == diagnosis_id)
        with self._database.write() as connection:
            connection.execute(change.values(_columns(report)))

    def sightings(self, rule: RuleIds, since: float, here: Diagnosis) -> list[Sightings]:
        d = diagnoses.c
        query = (
            select(
                d.channel,
                d.cluster,
                func.count(d.incident.distinct()),
                func.count().filter(self._is_ending),
                func.min(d.created_at),
                func.max(d.created_at),
            )
            .where(*self._earlier(rule, here), d.created_at >= since)
            .group_by(d.channel, d.cluster)
        )
        with self._database.read() as connection:
            return [Sightings(*row) for row in connection.execute(query)]

    def permalink(self, rule: RuleIds, sightings: Sightings, here: Diagnosis) -> str:
        """Of the last of these sightings."""
        d = diagnoses.c
        query = select(d.permalink).where(
            *self._earlier(rule, here),
            d.created_at == sightings.last_at,
            d.channel == sightings.channel,
        )
        with self._database.read() as connection:
            return connection.execute(query).scalar() or ""

    def last_fix(self, rule: RuleIds, channels: set[str], here: Diagnosis) -> Fix | None:
        """What was confirmed in a thread that showed this rule: for a symptom, its cause."""
        fixed = _FIXED
        showed_rule = exists().where(
            diagnoses.c.incident == fixed.c.incident, *self._earlier(rule, here)
        )
        query = (
            select(fixed.c.title, feedback.c.user_name, fixed.c.permalink)
            .join_from(feedback, fixed, feedback.c.diagnosis == fixed.c.id)
            .where(feedback.c.verdict == "fixed", showed_rule)
            # The bare column would tempt SQLite to read each channel's whole history.
            .where(fixed.c.channel.concat("").in_(channels))
            .where(~fixed.c.private | (fixed.c.channel == here.channel))
            .where(may_be_seen(fixed, self._accounts), verdict_on(fixed) == "fixed")
            .order_by(feedback.c.created_at.desc())
            .limit(1)
        )
        with self._database.read() as connection:
            row = connection.execute(query).first()
        return Fix(*row) if row else None

    def give_feedback(
        self, diagnosis_id: str, user_id: str, user_name: str, verdict: Rating, at: float
    ) -> None:
        """A person's latest verdict on an answer replaces their earlier one."""
        said = {"user_name": user_name, "verdict": verdict, "created_at": at}
        row = {"diagnosis": diagnosis_id, "user_id": user_id, **said}
        with self._database.write() as connection:
            connection.execute(self._database.upsert(feedback), row)

    def take_back(self, reply: Diagnosis, stays_counted: bool) -> None:
        """What its message or command said: a verdict, and the text that was kept."""
        thread = select(diagnoses.c.id).filter_by(incident=reply.incident)
        said = feedback.c.diagnosis.in_(thread) & (feedback.c.created_at == reply.created_at)
        with self._database.write() as connection:
            connection.execute(delete(feedback).where(said))
            if not stays_counted:
                connection.execute(
                    update(diagnoses).filter_by(id=reply.id).values(is_counted=False)
                )
            if reply.prompt:
                event = _PROMPT.dump_python(replace(reply.prompt, text=""), mode="json")
                connection.execute(update(events).filter_by(diagnosis=reply.id).values(event=event))

    def withdraw(self, diagnosis_id: str) -> None:
        with self._database.write() as connection:
            connection.execute(delete(diagnoses).filter_by(id=diagnosis_id))

    def prune(self, before: float) -> None:
        with self._database.write() as connection:
            connection.execute(delete(diagnoses).where(diagnoses.c.created_at < before))

    def _earlier(self, rule: RuleIds, here: Diagnosis) -> list[ColumnElement[bool]]:
        """Other threads that may be spoken of here, and ended on this cause or had this symptom."""
        d = diagnoses.c
        return [
            d.rule.in_(rule),
            d.delivered & d.is_counted,
            (d.incident != here.incident) & (d.id != here.id),
            ~d.private | (d.channel == here.channel),
            may_be_seen(diagnoses, self._accounts),
            verdict_on(diagnoses) != "wrong",
            (d.status == "symptom") | self._is_ending,
        ]

    @property
    def _is_ending(self) -> ColumnElement[bool]:
        return diagnoses.c.id == ending_of(diagnoses, self._accounts)

    def _load(self, *conditions: ColumnElement[bool]) -> list[Diagnosis]:
        query = select(diagnoses, events.c.thread, events.c.event).outerjoin(events)
        query = query.where(*conditions).order_by(diagnoses.c.created_at)
        with self._database.read() as connection:
            rows = connection.execute(query).all()
        return [
            Diagnosis(
                row.id,
                row.created_at,
                row.incident,
                row.channel,
                row.private,
                _REPORT.validate_python(row.report),
                row.permalink,
                row.live_account,
                row.event and _PROMPT.validate_python(row.event | {"thread": row.thread}),
                row.is_counted,
            )
            for row in rows
        ]


def _forget_verdicts(connection: Connection, diagnosis_id: str) -> None:
    is_click = cast(events.c.event, Text).contains(f'"{CLICK}{diagnosis_id}"', autoescape=True)
    incident = select(diagnoses.c.incident).filter_by(id=diagnosis_id).scalar_subquery()
    replies = select(diagnoses.c.id).join(events).where(diagnoses.c.incident == incident, is_click)
    ids = connection.scalars(replies).all()
    connection.execute(delete(feedback).filter_by(diagnosis=diagnosis_id))
    connection.execute(delete(events).where(events.c.diagnosis.in_(ids)))
    connection.execute(update(diagnoses).where(diagnoses.c.id.in_(ids)).values(is_counted=False))


def _unknown_error(report: Report) -> str:
    """Beside an answer, only that of a message or a file which gave no finding."""
    quoted = {line.source for finding in report.answers for line in finding.evidence}
    is_beside = report.unexplained and quoted and report.unexplained[0].source not in quoted
    return report.unknown_line if is_beside or not report.answers else ""


def _columns(report: Report) -> dict[str, Any]:
    first = report.answers[0] if report.answers else None
    sample = _unknown_error(report)
    return {
        "report": _REPORT.dump_python(report, mode="json"),
        "status": report.status,
        "rule": first.rule if first else "",
        "title": first.title if first else "",
        "cluster": report.facts.get("cluster", ""),
        "sample": sample,
        "shape": shape(sample),
    }
