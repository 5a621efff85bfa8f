"""The inbox: a request is stored before it is acknowledged, and workers lease it from here."""

import hashlib
import time
from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Any, Literal

from sqlalchemy import ColumnElement, Update, and_, bindparam, delete, exists, func, select, update

from bot.history.database import Database
from bot.history.tables import jobs, reservations

Lane = Literal["quick", "slow", "live"]

ERASURE = "erasure"  # the kind of job that has its thread to itself
QUESTION, FEEDBACK = "question", "feedback"  # the kinds that keep their order across the lanes
DELETED = "deleted"  # a message's last version

# A finished job's id is what recognises a late second delivery of the same request.
KEEP_FINISHED_SECONDS = 3 * 86_400
KEEP_RESERVATIONS_SECONDS = 30 * 86_400


@dataclass(frozen=True)
class Job:
    id: str
    kind: str
    lane: Lane
    payload: dict[str, Any]
    progress: dict[str, str]  # what earlier tries got done
    claims: int
    attempts: int
    created_at: float
    message: str = ""
    version: str = ""

    @property
    def reply_id(self) -> str:
        """Every version of a message shares one reply and one diagnosis."""
        return reply_id(self.message) if self.message else self.id


class LeaseLostError(Exception):
    """Another worker has taken the job over."""


def job_id(key: str) -> str:
    return hashlib.sha256(key.encode("utf-8", "replace")).hexdigest()[:24]


def reply_id(message: str) -> str:
    return job_id(f"message:{message}")


def job_row(key: str, kind: str, payload: dict[str, Any], **columns: str) -> dict[str, Any]:
    """`columns` may give the lane, thread, asker, message and version."""
    now = time.time()
    row = {"id": job_id(key), "kind": kind, "payload": payload, "lane": "quick", "asker": ""}
    fresh = {"state": "pending", "progress": {}, "claims": 0, "attempts": 0}
    thread = columns.get("thread") or job_id(key)
    return {**row, **fresh, **columns, "thread": thread, "created_at": now, "due_at": now}


def _claim_statement() -> Update:
    job, earlier = jobs.alias("job"), jobs.alias("earlier")
    is_turn = [(each.c.kind == QUESTION) | (each.c.kind == FEEDBACK) for each in (job, earlier)]
    is_behind = exists().where(
        earlier.c.thread == job.c.thread,
        earlier.c.state == "pending",
        (earlier.c.lane == job.c.lane)
        | and_(*is_turn)
        | ((earlier.c.message == job.c.message) & (job.c.message != ""))
        | (earlier.c.kind == ERASURE)
        | (job.c.kind == ERASURE),
        earlier.c.number < job.c.number,
    )
    first = (
        select(job.c.number)
        .where(job.c.state == "pending", job.c.lane == bindparam("wanted"))
        .where(job.c.due_at <= bindparam("now"), ~is_behind)
        .order_by(job.c.number)
        .limit(1)
        .with_for_update(skip_locked=True)
    )
    return (
        update(jobs)
        .where(jobs.c.number == first.scalar_subquery())
        .values(due_at=bindparam("until"), claims=jobs.c.claims + 1, attempts=jobs.c.attempts + 1)
        .returning(*(jobs.c[field.name] for field in fields(Job)))
    )


_CLAIM = _claim_statement()


class Inbox:
    def __init__(self, database: Database, lease_seconds: float) -> None:
        self._database = database
        self._lease_seconds = lease_seconds

    def add(self, key: str, kind: str, payload: dict[str, Any], **columns: str) -> bool:
        """False when a job with this key is there already."""
        statement = self._database.insert(jobs).on_conflict_do_nothing().returning(jobs.c.id)
        with self._database.write() as connection:
            # Or a later number could be committed and claimed first, and the two jobs run at once.
            self._database.lock(connection, columns.get("thread") or key)
            row = job_row(key, kind, payload, **columns)
            return connection.execute(statement, row).first() is not None

    def claim(self, lane: Lane) -> Job | None:
        now = time.time()
        values = {"wanted": lane, "now": now, "until": now + self._lease_seconds}
        with self._database.write() as connection:
            row = connection.execute(_CLAIM, values).first()
        return Job(*row) if row else None

    def renew(self, held: Iterable[Job]) -> None:
        for job in held:
            self._change(job, due_at=time.time() + self._lease_seconds)

    def save_progress(self, job: Job) -> None:
        """Also proves that the job is still ours, and will be for a whole lease."""
        if not self._change(job, progress=job.progress, due_at=time.time() + self._lease_seconds):
            raise LeaseLostError

    def release(self, job: Job, delay: float, *, failed: bool, lane: Lane | None = None) -> None:
        self._change(
            job,
            due_at=time.time() + delay,
            attempts=job.attempts - (not failed),
            lane=lane or job.lane,
            progress=job.progress,
            claims=job.claims + 1,  # so that a late renewal cannot lengthen the delay
        )

    def finish(self, job: Job) -> None:
        self._change(job, state="done", payload={})

    def set_aside(self, job: Job) -> None:
        self._change(job, state="set_aside")

    def is_superseded(self, job: Job, thread: str) -> bool:
        """Whether its message has since been edited or deleted, or has come with its files."""
        return self._has_version(job, thread, jobs.c.version > job.version)

    def has_had(self, kind: str, job: Job, thread: str) -> bool:
        """Whether there has been a job of this kind about the same message."""
        return self._has_version(job, thread, jobs.c.kind == kind)

    def has_earlier(self, kind: str, job: Job) -> bool:
        """Whether a job of this kind that came before it, in any thread, is unfinished."""
        j = jobs.c
        query = exists().where(j.state == "pending", j.kind == kind, j.created_at < job.created_at)
        with self._database.read() as connection:
            return bool(connection.scalar(select(query)))

    def empty_set_aside(self, thread: str) -> None:
        change = update(jobs).where(jobs.c.thread == thread, jobs.c.state == "set_aside")
        with self._database.write() as connection:
            connection.execute(change.values(payload={}))

    def reserve(self, key: str, owner: str) -> bool:
        """True for the first owner to ask for this key, each time it asks, and for no other."""
        row = {"key": key, "owner": owner, "created_at": time.time()}
        with self._database.write() as connection:
            connection.execute(self._database.insert(reservations).on_conflict_do_nothing(), row)
            return bool(connection.scalar(select(reservations.c.owner).filter_by(key=key)) == owner)

    def is_reserved(self, key: str) -> bool:
        with self._database.read() as connection:
            return connection.scalar(select(reservations.c.owner).filter_by(key=key)) is not None

    def asked_since(self, asker: str, since: float) -> int:
        query = select(func.count()).where(jobs.c.asker == asker, jobs.c.created_at > since)
        with self._database.read() as connection:
            return connection.execute(query).scalar_one()

    def backlog(self) -> tuple[int, float]:
        """How many jobs are not finished, and the age of the oldest."""
        query = select(func.count(), func.min(jobs.c.created_at)).where(jobs.c.state == "pending")
        with self._database.read() as connection:
            depth, oldest = connection.execute(query).one()
        return depth, time.time() - oldest if oldest else 0

    def prune(self, now: float) -> None:
        before = now - KEEP_FINISHED_SECONDS
        is_over = (jobs.c.state != "pending") & (jobs.c.created_at < before)
        with self._database.write() as connection:
            connection.execute(delete(jobs).where(is_over))
            connection.execute(
                delete(reservations).where(
                    reservations.c.created_at < now - KEEP_RESERVATIONS_SECONDS
                )
            )

    def _has_version(self, job: Job, thread: str, condition: ColumnElement[bool]) -> bool:
        if not job.message:
            return False
        query = exists().where(jobs.c.thread == thread, jobs.c.message == job.message, condition)
        with self._database.read() as connection:
            return bool(connection.scalar(select(query)))

    def _change(self, job: Job, **values: Any) -> bool:
        is_ours: ColumnElement[bool] = (jobs.c.id == job.id) & (jobs.c.claims == job.claims)
        with self._database.write() as connection:
            return connection.execute(update(jobs).where(is_ours).values(values)).rowcount == 1
