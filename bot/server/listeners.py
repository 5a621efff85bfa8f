"""What happens before Slack gets its acknowledgement: a request is redacted and stored."""

import logging
import re
import time
from typing import get_args

from slack_bolt import Ack, App, BoltRequest, BoltResponse
from slack_bolt.authorization import AuthorizeResult
from slack_bolt.error import BoltUnhandledRequestError
from sqlalchemy.exc import SQLAlchemyError

from bot.conversation.events import Move
from bot.history.inbox import Lane
from bot.server.holding import LAST_RETRY, Holding
from bot.slack.api import Json
from bot.slack.inbound.events import Submission, question_in, submissions
from bot.slack.inbound.messages import typed_text
from bot.slack.jobs import teaching
from bot.slack.outbound import render, render_live
from bot.slack.requests import (
    CheckOrder,
    DigestRequest,
    Feedback,
    LiveCheck,
    Notice,
    Place,
    Question,
)
from bot.slack.services import Services

EVENTS = ("app_mention", "message", "file_deleted")
SHORTCUT = "diagnose"
NOT_STORED = "I could not take that: my database may be down or full. Please try again later."


def build_app(services: Services, holding: Holding) -> App:
    def authorize() -> AuthorizeResult:
        me = services.slack.identity
        return AuthorizeResult(
            enterprise_id=me.enterprise_id or None,
            team_id=me.team_id,
            bot_user_id=me.user_id,
            bot_id=me.bot_id,
            bot_token=services.slack.client.token,
        )

    secret = services.settings.signing_secret
    # Bolt warns that it ignores SLACK_BOT_TOKEN in favour of `authorize`, which is what we want:
    # its own check of the token would stop the bot from starting while Slack is down.
    quiet = logging.getLogger("slack_bolt")
    quiet.setLevel(logging.ERROR)
    app = App(
        name="nodefail",
        logger=quiet,
        client=services.slack.client,
        authorize=authorize,
        signing_secret=secret.get_secret_value() if secret else None,
        # Otherwise Bolt acknowledges first, and a crash loses the request.
        process_before_response=True,
        raise_error_for_unhandled_request=True,
    )
    listeners = _Listeners(services, holding)
    for event in EVENTS:
        app.event(event)(listeners.on_event)
    app.command(re.compile(".*"))(listeners.on_command)  # a team may rename the command
    app.shortcut({"type": "message_action", "callback_id": SHORTCUT})(listeners.on_shortcut)
    app.action(re.compile(f"^({'|'.join(get_args(Move))})$"))(listeners.on_feedback)
    app.action(re.compile(rf"^{render_live.CHECK}\d*$"))(listeners.on_check)
    app.action(render.TEACH)(listeners.on_teach)
    app.action(render.FORGET)(listeners.on_forget)
    app.view(teaching.FORM)(listeners.on_lesson)
    app.error(listeners.on_error)
    return app


class _Listeners:
    def __init__(self, services: Services, holding: Holding) -> None:
        self._services = services
        self._holding = holding

    def on_error(self, error: Exception, body: Json) -> BoltResponse:
        if isinstance(error, BoltUnhandledRequestError):
            return BoltResponse(status=200)  # or Slack would send it three times more
        self._services.outages.report(error, "a request could not be stored")
        # Slack delivers only events again, so the author of anything else has to be told.
        if "command" in body:
            return BoltResponse(status=200, body={"text": NOT_STORED})
        if body.get("type") == "view_submission":
            refusal = {"response_action": "errors", "errors": {"line": NOT_STORED}}
            return BoltResponse(status=200, body=refusal)
        return BoltResponse(status=500)

    def on_event(self, event: Json, request: BoltRequest) -> None:
        services = self._services
        wanted = list(submissions(event, services.slack.identity, services.settings.watch_channels))
        try:
            for submission in filter(self._holding.lacks, wanted):
                self._submit(submission)
        except SQLAlchemyError as error:
            retry = "".join(request.headers.get("x-slack-retry-num", ()))
            if not (retry.isdecimal() and int(retry) >= LAST_RETRY and self._holding.take(wanted)):
                raise
            services.outages.report(error, "a request could not be stored")

    def on_command(self, ack: Ack, body: Json) -> None:
        services, user = self._services, body["user_id"]
        place = Place(channel=body["channel_id"], user=user, response_url=body["response_url"])
        typed = typed_text(body.get("text") or "")
        match typed.text.lower().replace("`", "").split(maxsplit=2):
            case [] | ["help" | "--help" | "-h" | "?"]:
                ack(render.HELP)
            case ["teach"]:
                ack(teaching.open_form(services, body["trigger_id"], place))
            case ["rules" | "forget"]:
                listing = teaching.list_rules(services, user)
                ack(text=listing.text, blocks=listing.blocks)
            case ["forget", rule_id]:
                ack(teaching.forget(services, user, rule_id))
            case _ if refusal := self._refusal(user):
                ack(refusal)
            case ["digest"]:
                request = DigestRequest(place=place, until=time.time())
                services.submit(_interaction_key(body), request, "slow", asker=user)
                ack()
            case _:
                question = Question(place=place, text=typed.text, secrets=typed.secrets)
                services.submit(_interaction_key(body), question, asker=user)
                ack()

    def on_shortcut(self, ack: Ack, body: Json) -> None:
        question = question_in(_place(body), body["message"])
        lane: Lane = "slow" if question.files else "quick"
        self._submit(Submission(_interaction_key(body), question, lane, question.place.user))
        ack()

    def on_feedback(self, ack: Ack, body: Json, action: Json) -> None:
        diagnosis, _, rule = action["value"].partition(" ")
        click = Feedback(
            place=_place(body),
            diagnosis=diagnosis,
            rule=rule,
            verdict=action["action_id"],
            user_name=teaching.user_name(body),
        )
        self._services.submit(_interaction_key(body), click)
        ack()

    def on_check(self, ack: Ack, body: Json, action: Json) -> None:
        place = _place(body)
        if refusal := self._refusal(place.user):
            self._tell(body, refusal)
        else:
            request = LiveCheck(place=place, order=CheckOrder.model_validate_json(action["value"]))
            self._services.submit(_interaction_key(body), request, "live", place.user)
        ack()

    def on_teach(self, ack: Ack, body: Json, action: Json) -> None:
        place = _place(body)
        line = teaching.line_to_teach(self._services, action.get("value", ""), place.channel)
        if problem := teaching.open_form(self._services, body["trigger_id"], place, line):
            self._tell(body, problem)
        ack()

    def on_forget(self, ack: Ack, body: Json, action: Json) -> None:
        self._tell(body, teaching.forget(self._services, body["user"]["id"], action["value"]))
        ack()

    def on_lesson(self, ack: Ack, body: Json) -> None:
        if errors := teaching.submit_form(self._services, body):
            ack(response_action="errors", errors=errors)
        else:
            ack()

    def _submit(self, submission: Submission) -> None:
        key, request, asker = submission.key, submission.request, submission.asker
        if asker and (refusal := self._refusal(asker)):
            self._services.submit(key, Notice(place=request.place, text=refusal))
        else:
            self._services.submit(key, request, submission.lane, asker)

    def _refusal(self, asker: str) -> str:
        limit = self._services.settings.questions_per_minute
        if self._services.inbox.asked_since(asker, time.time() - 60) < limit:
            return ""
        return f"That is over the limit of {limit} questions a minute. Ask again in a minute."

    def _tell(self, body: Json, text: str) -> None:
        self._services.submit(_interaction_key(body), Notice(place=_place(body), text=text))


def _place(body: Json) -> Place:
    """Of a click or a shortcut. An ephemeral message has no thread."""
    message, container = body.get("message") or {}, body.get("container") or {}
    thread_ts = message.get("thread_ts") or container.get("thread_ts") or message.get("ts")
    return Place(
        channel=(body.get("channel") or {}).get("id") or container.get("channel_id", ""),
        user=body["user"]["id"],
        thread_ts="" if container.get("is_ephemeral") else thread_ts or "",
        response_url=body.get("response_url") or "",
    )


def _interaction_key(body: Json) -> str:
    return f"interaction:{body.get('trigger_id')}:{body.get('response_url')}"
