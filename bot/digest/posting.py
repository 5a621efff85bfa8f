"""Posts the digest: on its schedule, on demand, or from the command line."""

import json
import logging
import time
from datetime import datetime
from functools import partial

from bot.child_process import run_in_child
from bot.digest.blocks import digest_message, trend_message
from bot.digest.chart import draw_chart
from bot.digest.schedule import last_due, week_of
from bot.digest.summary import Digest, summarise
from bot.history.database import Database
from bot.history.inbox import Job
from bot.history.incidents import Incidents
from bot.settings import Settings
from bot.slack.access.audience import Audience
from bot.slack.access.channels import Channels, find_channel
from bot.slack.access.people import People
from bot.slack.api import Slack, SlackRefusedError, SlackUnavailableError
from bot.slack.outbound.delivery import content
from bot.slack.outbound.markup import Post, notice
from bot.slack.requests import DigestRequest, Place
from bot.slack.services import Services
from kb.catalogue import Catalogue
from kb.errors import NodefailError

CLOSED_CHANNEL_RETRY_SECONDS = 120
_RATE_LIMITS_WAITED = 3

log = logging.getLogger(__name__)


def submit_if_due(services: Services) -> None:
    """Every replica may ask: the week is the job's key, and its reservation outlasts the job."""
    due = last_due(services.settings, time.time())
    if not services.inbox.is_reserved(week_of(due)):
        place = Place(channel=services.settings.digest_channel)
        request = DigestRequest(place=place, until=due.timestamp(), week=week_of(due))
        services.submit(request.week, request, "slow")


def post_digest(services: Services, job: Job, request: DigestRequest) -> None:
    place, delivery, settings = request.place, services.delivery(job), services.settings
    if request.week:  # the setting may have been corrected since the job was stored
        place = Place(
            channel=find_channel(services.slack, settings.digest_channel or place.channel)
        )
    if why := services.people.why_not_a_member(place.user):
        delivery.tell(place, notice(f"The digest is for members of this workspace, and {why}."))
        return
    is_shared = services.channels.is_shared(place.channel, fresh=True)
    digest = summarise(
        Incidents(services.database, services.audience.accounts(place)),
        services.knowledge.edition.catalogue,
        datetime.fromtimestamp(request.until, settings.digest_timezone),
        may_show=lambda source: services.channels.may_flow(source, place.channel),
    )
    digest = digest.for_outsiders() if is_shared else digest
    try:
        ts = delivery.reply(place, digest_message(digest, is_shared))
    except SlackRefusedError as error:
        if not request.week:
            raise
        # Late rather than never: someone may yet invite the bot to the channel.
        raise SlackUnavailableError(error.code, CLOSED_CHANNEL_RETRY_SECONDS) from error
    if request.week:
        services.inbox.reserve(request.week, job.id)
    if digest.questions and ts:
        ts = place.thread_ts or ts
        delivery.post(place.channel, ts, trend_message(digest), part="figures")
        if "chart" not in job.progress:
            job.progress["chart"] = "tried"
            services.inbox.save_progress(job)
            _upload_chart(services.slack, place.channel, ts, digest)
    elif digest.questions:
        delivery.respond(place, trend_message(digest))


def post_now(
    slack: Slack, settings: Settings, database: Database, catalogue: Catalogue, days: int
) -> tuple[Digest, bool]:
    """With no inbox behind it. Gives what the channel may see, and whether its chart went out."""
    try:
        people = People(slack, patience=None)
        channels = Channels(slack, people, settings)
        channel = find_channel(slack, settings.digest_channel)
        audience = Audience(people, channels, settings.live_accounts())
        incidents = Incidents(database, audience.accounts(Place(channel=channel)))
        now = datetime.now(settings.digest_timezone)
        may_show = partial(channels.may_flow, destination=channel)
        digest = summarise(incidents, catalogue, now, days, may_show)
        return digest, _post_whole(slack, channel, digest, channels.is_shared(channel))
    except (SlackRefusedError, SlackUnavailableError) as error:
        where = f"{settings.digest_channel} ({error.code})"
        raise NodefailError(f"cannot post to {where}; try `nodefail doctor`") from error


def _post_whole(slack: Slack, channel: str, digest: Digest, is_shared: bool) -> bool:
    digest = digest.for_outsiders() if is_shared else digest
    ts = _post(slack, channel, "", digest_message(digest, is_shared))
    if not digest.questions:
        return True
    _post(slack, channel, ts, trend_message(digest))
    return _upload_chart(slack, channel, ts, digest)


def _post(slack: Slack, channel: str, thread_ts: str, message: Post) -> str:
    arguments = {"channel": channel, "thread_ts": thread_ts, **content(message)}
    for _ in range(_RATE_LIMITS_WAITED):
        try:
            return str(slack.call("chat.postMessage", **arguments)["ts"])
        except SlackUnavailableError as error:
            if not error.retry_after:
                raise
            time.sleep(error.retry_after)
    raise SlackUnavailableError("ratelimited")


def _upload_chart(slack: Slack, channel: str, thread_ts: str, digest: Digest) -> bool:
    try:
        picture = run_in_child(draw_chart, digest)
        slot = slack.call(
            "files.getUploadURLExternal",
            filename="incidents.png",
            length=len(picture),
            alt_txt="Incidents a week by cause. The figures are in this thread.",
        )
        slack.http.post(slot["upload_url"], content=picture).raise_for_status()
        files = json.dumps([{"id": slot["file_id"], "title": "Incidents a week"}])
        slack.call(
            "files.completeUploadExternal", files=files, channel_id=channel, thread_ts=thread_ts
        )
    except Exception as error:  # the figures are there in text, whatever went wrong
        log.warning("the digest's chart was not uploaded", extra={"error": type(error).__name__})
        return False
    return True
