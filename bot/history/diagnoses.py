"""The answers that were given, and what people said of them."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import TypeAdapter
from sqlalchemy import Text, cast, delete, exists, func, select, update

from bot.diagnosis.report import Report
from bot.history.database import Database
from bot.history.outcomes import ending_of, may_be_seen, verdict_on
from bot.history.tables import diagnoses, feedback
from classifiers.text.split import shape

Verdict = Literal["fixed", "wrong"]

_REPORT = TypeAdapter(Report)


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

    def __init__(self, database: Database, accounts: Collection[str] = ()) -> None:
        self._database = database
        self._accounts = accounts

    def seen_with(self, accounts: Collection[str]) -> "History":
        return History(self._database, accounts)

    def record(self, diagnosis: Diagnosis, delivered: bool = False) -> None:
        """Stored before the reply is posted, so that its buttons work at once."""
        row = {**vars(diagnosis), **_columns(diagnosis.report), "delivered": delivered}
        insert = self._database.insert(diagnoses)
        newer = {name: insert.excluded[name] for name in row}
        # An edited question may get another answer, of which nobody has said anything yet.
        outdated = select(diagnoses.c.id).filter_by(id=diagnosis.id)
        outdated = outdated.where(diagnoses.c.rule != row["rule"])
        with self._database.write() as connection:
            connection.execute(delete(feedback).where(feedback.c.diagnosis.in_(outdated)))
            connection.execute(insert.on_conflict_do_update(index_elements=["id"], set_=newer), row)

    def mark_delivered(self, diagnosis_id: str, incident: str, permalink: str) -> None:
        change = update(diagnoses).where(diagnoses.c.id == diagnosis_id)
        with self._database.write() as connection:
            connection.execute(
                change.values(delivered=True, incident=incident, permalink=permalink)
            )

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

    def sightings(self, rule: str, since: float, here: Diagnosis) -> list[Sightings]:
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

    def permalink(self, rule: str, sightings: Sightings, here: Diagnosis) -> str:
        """Of the last of these sightings."""
        d = diagnoses.c
        query = select(d.permalink).where(
            *self._earlier(rule, here),
            d.created_at == sightings.last_at,
            d.channel == sightings.channel,
        )
        with self._database.read() as connection:
            return connection.execute(query).scalar() or ""

    def last_fix(self, rule: str, channels: set[str], here: Diagnosis) -> Fix | None:
        """What was confirmed in a thread that showed this rule: for a symptom, its cause."""
        fixed = diagnoses.alias("fixed")
        showed_rule = exists().where(
            diagnoses.c.incident == fixed.c.incident, *self._earlier(rule, here)
        )
        query = (
            select(fixed.c.title, feedback.c.user_name, fixed.c.permalink)
            .join_from(feedback, fixed, feedback.c.diagnosis == fixed.c.id)
            .where(feedback.c.verdict == "fixed", fixed.c.channel.in_(channels), showed_rule)
            .where(~fixed.c.private | (fixed.c.channel == here.channel))
            .where(may_be_seen(fixed, self._accounts), verdict_on(fixed) == "fixed")
            .order_by(feedback.c.created_at.desc())
            .limit(1)
        )
        with self._database.read() as connection:
            row = connection.execute(query).first()
        return Fix(*row) if row else None

    def give_feedback(
        self, diagnosis_id: str, user_id: str, user_name: str, verdict: Verdict, at: float
    ) -> None:
        """A person's latest verdict on an answer replaces their earlier one."""
        said = {"user_name": user_name, "verdict": verdict, "created_at": at}
        insert = self._database.insert(feedback)
        insert = insert.values(diagnosis=diagnosis_id, user_id=user_id, **said)
        key = ["diagnosis", "user_id"]
        with self._database.write() as connection:
            connection.execute(insert.on_conflict_do_update(index_elements=key, set_=said))

    def is_repeated(self, diagnosis_id: str, user_id: str, verdict: Verdict, at: float) -> bool:
        """Whether the last verdict on an answer is this person's, and the same: a double click."""
        f = feedback.c
        query = select(f.user_id, f.verdict).where(f.diagnosis == diagnosis_id, f.created_at < at)
        with self._database.read() as connection:
            last = connection.execute(query.order_by(f.created_at.desc())).first()
        return last is not None and tuple(last) == (user_id, verdict)

    def withdraw(self, diagnosis_id: str) -> None:
        with self._database.write() as connection:
            connection.execute(delete(diagnoses).filter_by(id=diagnosis_id))

    def prune(self, before: float) -> None:
        with self._database.write() as connection:
            connection.execute(delete(diagnoses).where(diagnoses.c.created_at < before))

    def _earlier(self, rule: str, here: Diagnosis) -> list[Any]:
        """Other threads that may be spoken of here, and ended on this cause or had this symptom."""
        d = diagnoses.c
        return [
            d.rule == rule,
            d.delivered,
            (d.incident != here.incident) & (d.id != here.id),
            ~d.private | (d.channel == here.channel),
            may_be_seen(diagnoses, self._accounts),
            verdict_on(diagnoses) != "wrong",
            (d.status == "symptom") | self._is_ending,
        ]

    @property
    def _is_ending(self) -> Any:
        return diagnoses.c.id == ending_of(diagnoses, self._accounts)

    def _load(self, *conditions: Any) -> list[Diagnosis]:
        query = select(diagnoses).where(*conditions).order_by(diagnoses.c.created_at)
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
            )
            for row in rows
        ]


def _columns(report: Report) -> dict[str, Any]:
    first = report.answers[0] if report.answers else None
    sample = "" if first else report.unknown_line
    return {
        "report": _REPORT.dump_python(report, mode="json"),
        "status": report.status,
        "rule": first.rule if first else "",
        "title": first.title if first else "",
        "cluster": report.facts.get("cluster", ""),
        "sample": sample,
        "shape": shape(sample),
    }
