"""Holds the events that Slack will not send again while the database cannot take them."""

import logging
import queue
import time
from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from bot.history.inbox import Job, job_id
from bot.slack.api import SlackRefusedError, SlackUnavailableError
from bot.slack.inbound.events import Submission
from bot.slack.jobs.answering import answer_without_memory
from bot.slack.outbound.delivery import Delivery
from bot.slack.outbound.markup import notice
from bot.slack.requests import Notice, Question
from bot.slack.services import Services

LAST_RETRY = 3
MOST_HELD = 1000
TRIES = 3

log = logging.getLogger(__name__)


class Holding:
    """A question is answered at once. Once it is stored, its full answer replaces that one."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._unanswered: queue.SimpleQueue[Submission] = queue.SimpleQueue()
        self._unstored: deque[Submission] = deque()
        self._keys: deque[str] = deque(maxlen=MOST_HELD)

    def take(self, submissions: Sequence[Submission]) -> bool:
        if self._unanswered.qsize() + len(self._unstored) >= MOST_HELD:
            return False
        for submission in filter(self.lacks, submissions):
            self._keys.append(submission.key)
            # Under a key of its own, its job looks for the reply that it has had.
            self._unanswered.put(replace(submission, key=f"{submission.key}:held"))
        return True

    def lacks(self, submission: Submission) -> bool:
        """A mention's other event may come just after the database is back."""
        return submission.key not in self._keys

    def work(self) -> None:
        """On one thread, so that a mention's two events do not both post."""
        while not self._unanswered.empty():
            self._unstored.append(held := self._unanswered.get())
            self._reply(held)
        while self._unstored and self._unanswered.empty():
            held = self._unstored[0]
            self._services.submit(held.key, held.request, held.lane, held.asker)
            self._unstored.popleft()

    def _reply(self, held: Submission) -> None:
        request = held.request
        others = (each.request for each in self._unstored)
        if any(o.message == request.message and o.version > request.version for o in others):
            return
        job = Job(
            job_id(held.key),
            request.kind,
            lane="slow",  # where files may be read
            payload={},
            progress={},
            claims=0,
            attempts=0,
            created_at=time.time(),
            message=request.message,
        )
        delivery = Delivery(self._services.slack, job, save=lambda _: None)
        for _ in range(TRIES):
            try:
                if isinstance(request, Question):
                    answer_without_memory(self._services, job, request, delivery)
                elif isinstance(request, Notice):
                    delivery.reply(request.place, notice(request.text))
                return
            except SlackUnavailableError as error:
                time.sleep(min(error.retry_after or 1, 10))
            except SlackRefusedError:
                break
        log.warning("a held request waits for the database", extra={"job": job.id})
