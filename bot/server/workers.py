"""Workers lease jobs from the inbox. Slow work and AWS each have a lane of their own."""

import logging
import threading
import time
from collections.abc import Callable
from typing import Any

from sqlalchemy.exc import OperationalError

from bot.digest.posting import post_digest
from bot.history.database import fault
from bot.history.inbox import Job, Lane, LeaseLostError
from bot.home import discard_damaged_catalogues
from bot.metrics import JOB_SECONDS, JOBS
from bot.slack.api import SlackRefusedError, SlackUnavailableError
from bot.slack.jobs.answering import answer_question
from bot.slack.jobs.checking import check_cluster
from bot.slack.jobs.erasing import erase
from bot.slack.jobs.feedback import take_feedback
from bot.slack.jobs.notices import send_notice
from bot.slack.jobs.teaching import announce
from bot.slack.outbound.markup import plain
from bot.slack.requests import (
    DigestRequest,
    Erasure,
    Feedback,
    LiveCheck,
    Notice,
    Place,
    Question,
    Request,
    Taught,
)
from bot.slack.services import Services, SlowWorkError
from kb.errors import NodefailError

HANDLERS: dict[type[Request], Callable[[Services, Job, Any], None]] = {
    Question: answer_question,
    LiveCheck: check_cluster,
    Feedback: take_feedback,
    Taught: announce,
    Erasure: erase,
    Notice: send_notice,
    DigestRequest: post_digest,
}
THREADS: dict[Lane, int] = {"quick": 6, "slow": 3, "live": 3}
POLL_SECONDS = 1  # for jobs that fall due, and those that another replica stored
LONGEST_POLL_SECONDS = 8  # while the database fails; a request that gets stored ends the wait
MAX_FAILURES = 3
MAX_ATTEMPTS = 8  # a crash uses one up too, and need not be this job's fault
MAX_WAIT_SECONDS = 86_400
LONGEST_PAUSE_SECONDS = 20

log = logging.getLogger(__name__)


class Workers:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._inbox = services.inbox
        self._held: dict[str, Job] = {}
        self._stopping = threading.Event()
        self._threads = [
            threading.Thread(target=self._work, args=[lane], name=f"{lane}-{n}", daemon=True)
            for lane, count in THREADS.items()
            for n in range(count)
        ]

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def renew_leases(self) -> None:
        self._inbox.renew(list(self._held.values()))

    def drain(self, seconds: float) -> None:
        """Answers what is due. What is left stays in the inbox for the next start."""
        self._stopping.set()
        for lane, count in THREADS.items():
            self._services.bells[lane].release(count)
        deadline = time.monotonic() + seconds
        for thread in self._threads:
            thread.join(max(deadline - time.monotonic(), 0))

    def _work(self, lane: Lane) -> None:
        pause = POLL_SECONDS
        while True:
            try:
                if job := self._inbox.claim(lane):
                    self._run(job)
                pause = POLL_SECONDS
                if job:
                    continue
            except Exception as error:
                self._services.outages.report(error, "the inbox cannot be used")
                pause = min(2 * pause, LONGEST_POLL_SECONDS)
            if not self._stopping.is_set():
                self._services.bells[lane].acquire(timeout=pause)
            elif self._held:
                time.sleep(0.05)  # a job in hand may yet give this lane work
            else:
                return

    def _run(self, job: Job) -> None:
        self._held[job.id] = job
        try:
            outcome = self._try(job)
        finally:
            if self._held.get(job.id) is job:  # unless another worker has it by now
                self._held.pop(job.id, None)
        seconds = time.time() - job.created_at
        JOBS.labels(job.kind, outcome).inc()
        if outcome == "done":
            JOB_SECONDS.labels(job.lane).observe(seconds)
        fields = {"job": job.id, "kind": job.kind, "outcome": outcome, "seconds": round(seconds, 3)}
        log.info("job", extra=fields)

    def _try(self, job: Job) -> str:
        if job.attempts > MAX_ATTEMPTS:
            return self._set_aside(job, "I was stopped each time I tried")
        try:
            kind = next(kind for kind in HANDLERS if kind.kind == job.kind)
            HANDLERS[kind](self._services, job, kind.model_validate(job.payload))
        except LeaseLostError:
            return "taken_over"
        except SlowWorkError:
            self._inbox.release(job, 0, failed=False, lane="slow")
            self._services.bells["slow"].release()
            return "moved"
        except SlackUnavailableError as error:
            return self._wait(job, error.code, error.retry_after)
        except OperationalError as error:
            self._services.outages.report(error, "a job failed")
            return self._wait(job, "the database", None)
        except SlackRefusedError as error:
            return self._set_aside(job, f"Slack refused: {error.code}")
        except NodefailError as error:
            return self._set_aside(job, str(error))
        except Exception as error:
            log.exception("a job failed", extra={"job": job.id})
            if why := fault(error):
                self._services.outages.report(error, "a job failed")
            elif discard_damaged_catalogues():
                self._services.knowledge.refresh(force=True)
            if job.attempts >= MAX_FAILURES:
                kind_of_error = f"internal error: {type(error).__name__}"
                return self._set_aside(job, f"my database failed: {why}" if why else kind_of_error)
            self._inbox.release(job, job.attempts, failed=True)
            return "failed"
        self._inbox.finish(job)
        return "done"

    def _wait(self, job: Job, cause: str, seconds: float | None) -> str:
        age = time.time() - job.created_at
        if age > MAX_WAIT_SECONDS:
            return self._set_aside(job, f"still failing after a day: {cause}")
        log.warning("waiting", extra={"job": job.id, "cause": cause})
        pause = seconds or min(max(age / 2, 1), LONGEST_PAUSE_SECONDS)
        self._inbox.release(job, pause, failed=False)
        return "waiting"

    def _set_aside(self, job: Job, reason: str) -> str:
        log.error("a job was set aside", extra={"job": job.id, "kind": job.kind, "why": reason})
        is_unasked = job.payload.get("unasked") or job.payload.get("week")
        if job.kind not in (Notice.kind, Erasure.kind) and not is_unasked:
            text = (
                f"Sorry, I could not answer this and have set it aside ({plain(reason, 300)}). "
                f"Please ask again; if it fails again, give my operator the job id `{job.id}`."
            )
            place = Place.model_validate(job.payload["place"])
            self._services.submit(f"failed:{job.id}", Notice(place=place, text=text, urgent=True))
        self._inbox.set_aside(job)
        return "set_aside"
