"""What the inbox holds. Stored requests outlive an upgrade, so a new field needs a default."""

from typing import ClassVar

from pydantic import BaseModel, ConfigDict

from bot.conversation.events import Move
from bot.diagnosis.live.plan import CheckPlan
from bot.history.inbox import ERASURE, FEEDBACK, QUESTION
from checks.model.target import Cluster, Target


class _Stored(BaseModel):
    model_config = ConfigDict(frozen=True)


class Place(_Stored):
    """Where a request came from, and so where its answer goes."""

    channel: str
    user: str = ""
    thread_ts: str = ""  # empty for a slash command
    response_url: str = ""

    @property
    def thread(self) -> str:
        return f"{self.channel}:{self.thread_ts}" if self.thread_ts else ""

    @property
    def is_direct(self) -> bool:
        return self.channel.startswith("D")

    @property
    def queue(self) -> str:
        """Its jobs run in order. A direct message's threads may be one conversation."""
        return self.channel if self.is_direct else self.thread


class File(_Stored):
    id: str
    name: str
    url: str = ""
    size: int = 0
    mimetype: str = ""
    is_external: bool = False


class Request(_Stored):
    kind: ClassVar[str]
    place: Place
    message: str = ""  # channel:ts, if an event about that message brought the request
    version: str = ""


class Question(Request):
    kind = QUESTION
    text: str  # redacted
    secrets: tuple[str, ...] = ()
    files: tuple[File, ...] = ()
    ts: str = ""  # of the message that asks
    unasked: bool = False
    may_lack_files: bool = False
    is_from_an_app: bool = False

    @property
    def is_in_thread(self) -> bool:
        return self.ts != self.place.thread_ts

    @property
    def is_as_first_sent(self) -> bool:
        """As against an edit, a command, or a message that someone picked with the shortcut."""
        return self.version.startswith(f"{self.ts}:")


class CheckOrder(_Stored):
    """What to check. It is also a button's value, so who may see it is settled when it runs."""

    diagnosis: str = ""  # the text answer that the results join
    target: Target | None = None  # None: ask which cluster
    cluster: Cluster | None = None  # once someone has picked it


class LiveCheck(Request):
    kind = "live_check"
    order: CheckOrder
    plan: CheckPlan | None = None  # of a message; a button has only its order
    notes: tuple[str, ...] = ()
    ts: str = ""  # of the message that asks, if the results are its only reply
    answer_ts: str = ""  # of the text answer to update, when there is one
    has_headline: bool = False


class Feedback(Request):
    kind = FEEDBACK
    diagnosis: str
    verdict: Move
    rule: str = ""  # that "Not this" stood beside
    user_name: str


class Taught(Request):
    kind = "taught"
    rule: str


class Erasure(Request):
    kind = ERASURE
    sources: tuple[str, ...] = ()  # a message's ts, or files' ids
    diagnoses: tuple[str, ...] = ()  # purged already, so only their replies are left to edit


class DigestRequest(Request):
    kind = "digest"
    until: float
    week: str = ""  # set for the scheduled digest


class Notice(Request):
    kind = "notice"
    text: str  # our own mrkdwn
    is_public: bool = False  # for the channel, and not only for whoever asked
    urgent: bool = False  # worth a direct message when the thread is closed to us
