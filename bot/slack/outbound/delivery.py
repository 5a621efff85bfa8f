"""Posts each part of a job's reply once, however often the job is tried."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress

from bot.history.inbox import Job
from bot.slack.api import Json, Slack, SlackRefusedError, SlackUnavailableError
from bot.slack.outbound.markup import Post
from bot.slack.requests import Place

EVENT_TYPE = "nodefail_reply"
CLOCK_SKEW_SECONDS = 300

_IN_FLIGHT = "in flight"
_BAD_BLOCKS = ("invalid_blocks", "invalid_blocks_format", "msg_blocks_too_long")

log = logging.getLogger(__name__)


class Delivery:
    def __init__(self, slack: Slack, job: Job, save: Callable[[Job], None]) -> None:
        self._slack = slack
        self._job = job
        self._save = save
        self._about: Json = {}

    def about(self, diagnosis_id: str) -> "Delivery":
        """For a reply that shows part of another job's diagnosis, and must be erased with it."""
        self._about = {"diagnosis": diagnosis_id}
        return self

    def tell(self, place: Place, message: Post) -> None:
        """In the thread, or else to the asker alone."""
        if place.thread_ts:
            self.reply(place, message)
        else:
            self.respond(place, message)

    def reply(self, place: Place, message: Post, in_channel: bool = False) -> str:
        """In the place's thread, or through its response URL. The message's ts, if it has one."""
        try:
            return self.post(place.channel, place.thread_ts, message)
        except SlackRefusedError:
            if not place.response_url:
                raise
        self.respond(place, message, in_channel)
        return ""

    def answer(self, place: Place, headline: Post, answer: Post) -> tuple[Place, str]:
        """Where the answer is, and its ts. A command gets a headline to thread under."""
        if place.thread_ts:
            return place, self.reply(place, answer)
        try:
            ts = self.post(place.channel, "", headline, part="headline")
        except SlackRefusedError:
            self.respond(place, answer, in_channel=True)
            return place, ""
        threaded = place.model_copy(update={"thread_ts": ts})
        return threaded, self.reply(threaded, answer, in_channel=True)

    def edit(self, channel: str, ts: str, message: Post) -> None:
        """Safe to repeat. The message keeps its metadata."""
        blocks = list(message.blocks)
        self._slack.call(
            "chat.update", channel=channel, ts=ts, text=message.text, blocks=blocks, parse="none"
        )

    def respond(self, place: Place, message: Post, in_channel: bool = False) -> None:
        audience = "in_channel" if in_channel else "ephemeral"
        body = {**content(message), "response_type": audience, "replace_original": False}
        self._slack.respond(place.response_url, body)

    def post(self, channel: str, thread_ts: str, message: Post, part: str = "reply") -> str:
        """The ts of this part of the reply, whether it was posted now or by an earlier try."""
        if ts := self.posted(channel, thread_ts, part):
            return ts
        progress = self._job.progress
        if self._revises and (ts := self._find(channel, thread_ts, part)):
            with suppress(SlackRefusedError):  # deleted meanwhile, or too old to edit
                self.edit(channel, ts, message)
                return ts
        progress[part] = _IN_FLIGHT
        self._save(self._job)
        try:
            progress[part] = self._send(channel, thread_ts, message, part)
        except (SlackRefusedError, SlackUnavailableError) as error:
            if isinstance(error, SlackRefusedError) or error.retry_after:
                del progress[part]  # certainly not posted, so the next try need not look
            raise
        return progress[part]

    def posted(self, channel: str, thread_ts: str, part: str = "reply") -> str:
        """A post has no idempotency key, so one that was in flight is looked for in Slack."""
        progress = self._job.progress
        if progress.get(part) == _IN_FLIGHT:
            progress[part] = self._find(channel, thread_ts, part)
        return progress.get(part, "")

    @property
    def _revises(self) -> bool:
        """Whether an earlier version of the job's message may have had a reply."""
        return self._job.id != self._job.reply_id

    def _send(self, channel: str, thread_ts: str, message: Post, part: str) -> str:
        tag = {"event_type": EVENT_TYPE, "event_payload": self._tag(part) | self._about}
        arguments = {"channel": channel, "thread_ts": thread_ts, "metadata": tag}
        try:
            posted = self._slack.call("chat.postMessage", **arguments, **content(message))
        except SlackRefusedError as error:
            if error.code not in _BAD_BLOCKS or not message.blocks:
                raise
            log.error("Slack refused a reply's blocks", extra={"job": self._job.id})
            return self._send(channel, thread_ts, Post(message.text), part)
        return str(posted.get("ts", ""))

    def _find(self, channel: str, thread_ts: str, part: str) -> str:
        oldest = f"{min(self._job.created_at, time.time()) - CLOCK_SKEW_SECONDS:.6f}"
        try:
            for message in self._slack.thread(channel, thread_ts, "" if self._revises else oldest):
                if tag_of(message).items() >= self._tag(part).items():
                    return str(message["ts"])
        except SlackRefusedError as error:
            # Twice is better than never.
            log.warning("cannot look for an earlier reply", extra={"error": error.code})
        return ""

    def _tag(self, part: str) -> Json:
        return {"job_id": self._job.reply_id, "part": part}


def tag_of(message: Json) -> Json:
    return (message.get("metadata") or {}).get("event_payload") or {}


def content(message: Post) -> Json:
    quiet = {"unfurl_links": False, "unfurl_media": False, "parse": "none"}
    blocks = {"blocks": list(message.blocks)} if message.blocks else {}
    return {"text": message.text, **blocks, **quiet}
