"""What a message, an edit or a deletion in Slack asks of the bot. No database is needed."""

import time
from collections.abc import Iterator
from dataclasses import dataclass

from bot.history.inbox import DELETED, Lane
from bot.slack.api import BotUser, Json
from bot.slack.inbound.messages import count_tables, is_ours, mentions, message_files, message_text
from bot.slack.outbound import render
from bot.slack.requests import DigestRequest, Erasure, Notice, Place, Question, Request

# Joins, topic changes and the like are not questions.
_NEW_MESSAGE = (None, "file_share", "bot_message", "thread_broadcast", "me_message")
_HELP = ("help", "--help", "-h", "teach", "rules", "forget")


@dataclass(frozen=True)
class Submission:
    key: str  # the same for each delivery
    request: Request
    lane: Lane = "quick"
    asker: str = ""  # whose allowance of questions it uses


def submissions(event: Json, me: BotUser, watched: frozenset[str]) -> Iterator[Submission]:
    before = event.get("previous_message") or {}
    if event["type"] == "file_deleted":
        erasure = Erasure(place=Place(channel=""), sources=(event["file_id"],))
        yield Submission(f"erasure:{event['file_id']}", erasure, "slow")
    elif event.get("subtype") == "message_deleted":
        yield _erasure(event, before | {"ts": event["deleted_ts"]}, DELETED)
    elif event.get("subtype") != "message_changed":
        if event["type"] == "app_mention" and event.get("edited"):  # an edit's other event
            yield _erasure(event, event, _written(event))
        yield from _asked(event, event, me, watched)
    elif (message := event["message"]).get("subtype") == "tombstone":  # it had replies
        yield _erasure(event, message, DELETED)
    elif not is_ours(message, me):
        yield from _changed(event, before, me, watched)


def question_in(place: Place, message: Json) -> Question:
    text = message_text(message)
    files = message_files(message)
    return Question(
        place=place,
        text=text.text,
        secrets=text.secrets,
        files=files,
        ts=message["ts"],
        is_from_an_app=bool(message.get("bot_id")),
    )


def _changed(
    event: Json, before: Json, me: BotUser, watched: frozenset[str]
) -> Iterator[Submission]:
    """Slack sends this for a link's preview too, which is no edit."""
    message = event["message"]
    had, has = ({file.id for file in message_files(each)} for each in (before, message))
    if lost := tuple(sorted(had - has)):
        erasure = Erasure(place=_place(event, message), sources=lost)
        yield Submission(f"erasure:{erasure.place.thread}:{lost}", erasure)
    is_edit = any(message.get(field) != before.get(field) for field in ("text", "edited"))
    if is_edit:
        message = {"edited": {"ts": event.get("event_ts") or event.get("ts")}} | message
        has_grown = before and message_text(before).text in message_text(message).text
        # A mention's other event cannot tell, and both must ask for the same.
        if not has_grown or mentions(message, me):
            yield _erasure(event, message, _written(message))
    if (is_edit or has - had) and not message.get("bot_id"):  # an alert keeps itself up to date
        yield from _asked(event, message, me, watched)


def _asked(
    event: Json, message: Json, me: BotUser, watched: frozenset[str]
) -> Iterator[Submission]:
    if message.get("subtype") not in _NEW_MESSAGE or is_ours(message, me):
        return
    is_mention = event["type"] == "app_mention"
    asked = is_mention or event.get("channel_type") == "im" or mentions(message, me)
    if not asked and event["channel"] not in watched:
        return
    place = _place(event, message)
    about = {"message": f"{place.channel}:{message['ts']}", "version": _version(message)}
    question = question_in(place, message).model_copy(
        update=about | {"unasked": not asked, "may_lack_files": is_mention}
    )
    # A mention comes as two events, and each of them up to four times.
    key = f"{'message' if asked else 'unasked'}:{question.message}"
    if question.version != _version({"ts": message["ts"]}):
        key += f":{question.version}"
    asker = (place.user or message.get("bot_id", "")) if asked else ""
    word = question.text.strip(" ?!.`").lower() if asked and not question.files else ""
    if word in _HELP:
        yield Submission(key, Notice(place=place, text=render.HELP).model_copy(update=about))
    elif word == "digest":
        digest = DigestRequest(place=place, until=time.time()).model_copy(update=about)
        yield Submission(key, digest, "slow", asker)
    else:
        yield Submission(key, question, "slow" if question.files else "quick", asker)


def _erasure(event: Json, message: Json, version: str) -> Submission:
    place = _place(event, message)
    name = f"{place.channel}:{message['ts']}"
    erasure = Erasure(place=place, sources=(message["ts"],), message=name, version=version)
    return Submission(f"erasure:{name}:{version}", erasure)


def _version(message: Json) -> str:
    """One of a mention's two events may lack its files or tables, and so is the earlier."""
    return f"{_written(message)}:{len(message_files(message)) + count_tables(message):03}"


def _written(message: Json) -> str:
    return str((message.get("edited") or message)["ts"])


def _place(event: Json, message: Json) -> Place:
    thread_ts = message.get("thread_ts") or message["ts"]
    return Place(channel=event["channel"], user=message.get("user") or "", thread_ts=thread_ts)
