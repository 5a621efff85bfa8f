"""The parts of a running bot, which listeners and jobs are handed."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, get_args

from bot.history.database import Database
from bot.history.diagnoses import History
from bot.history.inbox import Inbox, Job, Lane
from bot.history.outages import Outages
from bot.history.team_rules import TeamRules
from bot.history.threads import Threads
from bot.metrics import AWS_ERRORS
from bot.settings import Settings
from bot.slack.access.audience import Audience
from bot.slack.access.channels import Channels
from bot.slack.access.people import People
from bot.slack.api import Slack
from bot.slack.outbound.delivery import Delivery
from bot.slack.requests import Request
from bot.teaching.knowledge import Knowledge
from checks.sources.aws.accounts import Account

if TYPE_CHECKING:
    from bot.diagnosis.live.checks import LiveChecks


class SlowWorkError(Exception):
    """Raised by a quick job that finds slow work ahead; it starts again in the slow lane."""


@dataclass(frozen=True)
class Services:
    settings: Settings
    database: Database
    slack: Slack
    people: People
    channels: Channels
    inbox: Inbox
    history: History
    threads: Threads
    team_rules: TeamRules
    knowledge: Knowledge
    audience: Audience
    live: "LiveChecks | None"  # None while live checks are off
    outages: Outages = field(default_factory=Outages)
    # Each takes hundreds of megabytes and a whole core.
    reading_large_text: threading.Lock = field(default_factory=threading.Lock)
    # Rung once for each new job, so that a worker starts at once rather than at its next poll.
    bells: dict[Lane, threading.Semaphore] = field(
        default_factory=lambda: {lane: threading.Semaphore(0) for lane in get_args(Lane)}
    )

    def submit(self, key: str, request: Request, lane: Lane = "quick", asker: str = "") -> None:
        """Stores a request durably. A second one with the same key is dropped."""
        if self.inbox.add(
            key,
            request.kind,
            request.model_dump(mode="json"),
            lane=lane,
            thread=request.place.queue,
            asker=asker,
            message=request.message,
            version=request.version,
        ):
            self.bells[lane].release()

    def withdraw_earlier_answer(self, job: Job) -> None:
        """For an edited message whose new reply is no diagnosis."""
        if job.id != job.reply_id:
            self.history.withdraw(job.reply_id)

    def delivery(self, job: Job) -> Delivery:
        return Delivery(self.slack, job, self.inbox.save_progress)


def build_services(settings: Settings, database: Database, slack: Slack) -> Services:
    team_rules, people, accounts = TeamRules(database), People(slack), settings.live_accounts()
    channels = Channels(slack, people, settings)
    return Services(
        settings=settings,
        database=database,
        slack=slack,
        people=people,
        channels=channels,
        audience=Audience(people, channels, accounts),
        live=_live_checks(accounts) if accounts else None,
        inbox=Inbox(database, settings.lease_seconds),
        history=History(database),
        threads=Threads(database),
        team_rules=team_rules,
        knowledge=Knowledge(team_rules),
    )


def _live_checks(accounts: Sequence[Account]) -> "LiveChecks":
    # Imported here: `nodefail digest` loads this module, and has no use for boto3.
    from bot.diagnosis.live.checks import LiveChecks
    from checks.sources.aws.connection import Connection

    def count(action: str, error: str) -> None:
        AWS_ERRORS.labels(action, error).inc()

    live = LiveChecks(accounts, connect=lambda account: Connection(account, on_error=count))
    live.prepare()
    return live
