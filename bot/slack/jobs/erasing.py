"""Takes a deleted message, or a purged text, out of the history and out of the bot's replies."""

import logging
from dataclasses import replace

from bot.conversation.checking import restated
from bot.conversation.reply import Reply
from bot.diagnosis.erasure import without_sources
from bot.diagnosis.sections import Advice
from bot.history.diagnoses import Diagnosis
from bot.history.inbox import DELETED, Job
from bot.slack.api import Json, SlackRefusedError, SlackUnavailableError
from bot.slack.inbound.messages import is_ours
from bot.slack.inbound.thread import COMMAND
from bot.slack.outbound import render, render_live
from bot.slack.outbound.delivery import tag_of
from bot.slack.outbound.markup import Post, notice
from bot.slack.requests import CheckOrder, Erasure, Place, Question
from bot.slack.services import Services

log = logging.getLogger(__name__)


def erase(services: Services, job: Job, request: Erasure) -> None:
    """The inbox runs it alone in its thread, so no answer is under way that could quote anew."""
    place, history = request.place, services.history
    if not place.channel:  # of a deleted file, Slack gives only the id
        for incident in history.incidents_with_file(request.sources[0]):
            where = request.model_copy(update={"place": _place_of(incident)})
            services.submit(f"{job.id}:{incident}", where)
        if services.inbox.has_earlier(Question.kind, job):
            raise SlackUnavailableError("a question that may have read the file")
        return
    # A slash command leaves no message but our headline.
    gone = {*request.sources, *([COMMAND] if place.thread_ts in request.sources else [])}

    def is_gone(source: str) -> bool:
        return not source or not gone.isdisjoint(source.split("/"))

    incident = history.incident_of(place.thread)
    stored = history.ever_in_incident(incident)
    affected = [
        d
        for d in stored
        if gone and (d.report.sources is None or any(map(is_gone, d.report.sources)))
    ]
    ids = {*request.diagnoses, *job.progress.get("ids", "").split(), *(d.id for d in affected)}
    services.inbox.empty_set_aside(place.queue)
    was_cached = services.threads.drop(incident)
    if ids:
        job.progress["ids"] = " ".join(ids)  # a retry finds them erased, and must still redraw
        services.inbox.save_progress(job)
    for diagnosis in stored:
        prompt = diagnosis.prompt
        if prompt and (
            prompt.after in gone if prompt.is_message else prompt.text and COMMAND in gone
        ):
            history.take_back(
                diagnosis, stays_counted=diagnosis is stored[0] or _gave_evidence(diagnosis)
            )
    for diagnosis in affected:
        report = without_sources(
            diagnosis.report,
            diagnosis.live_account is not None,
            is_gone,
            services.knowledge.edition.catalogue,
        )
        history.replace_report(diagnosis.id, report)
    has_replied = bool(ids) or services.inbox.has_had(Question.kind, job, place.queue)
    if has_replied or was_cached:
        services.database.overwrite_old_pages()
    if has_replied:
        # In a direct message, a case may have replies in several threads.
        threads = (d.prompt.thread for d in stored if d.prompt and d.id in ids)
        for thread in filter(None, dict.fromkeys([place.thread, *threads])):
            _redraw(services, job, request.model_copy(update={"place": _place_of(thread)}), ids)


def _gave_evidence(reply: Diagnosis) -> bool:
    """Whether its message gave evidence, whose advice stays, and not only someone's word."""
    quoted = (line.source for finding in reply.report.answers[:1] for line in finding.evidence)
    return any(reply.prompt and source.split("/")[0] == reply.prompt.after for source in quoted)


def _place_of(incident: str) -> Place:
    channel, _, thread_ts = incident.partition(":")
    return Place(channel=channel, thread_ts=thread_ts)


def _redraw(services: Services, job: Job, request: Erasure, ids: set[str]) -> None:
    place, me = request.place, services.slack.identity
    what = "deleted" if request.version in (DELETED, "") else "edited"
    note = f"A message or a file was {what}, so I removed what I had taken from it"
    note = "Some text in this answer has since been masked" if request.diagnoses else note
    try:
        thread = list(services.slack.thread(place.channel, place.thread_ts))
    except SlackRefusedError as error:  # with its last message, the thread has gone too
        log.warning("a thread could not be read", extra={"job": job.id, "error": error.code})
        return
    for message in {m["ts"]: m for m in thread if is_ours(m, me)}.values():
        # Live results take over the reply to the text, and its metadata does not say so.
        shown = render.shown_diagnosis(message) or _replied(message)
        if shown not in (*ids, job.reply_id):
            continue
        if not (diagnosis := services.history.get(shown)):
            _replace(services, job, place, message, notice(f"The question was {what}."))
        elif shown in ids:
            _replace(services, job, place, message, _redrawn(services, message, diagnosis, note))


def _replace(services: Services, job: Job, place: Place, old: Json, new: Post) -> None:
    try:
        services.delivery(job).edit(place.channel, old["ts"], new)
    except SlackRefusedError as error:
        log.warning("a reply was not edited", extra={"job": job.id, "error": error.code})
        if error.code != "message_not_found":
            services.slack.call("chat.delete", channel=place.channel, ts=old["ts"])


def _redrawn(services: Services, message: Json, diagnosis: Diagnosis, note: str) -> Post:
    report, buttons = replace(diagnosis.report, secrets=()), render.buttons_of(message)
    note += ". Still rotate the credentials that were pasted" * bool(diagnosis.report.secrets)
    if not (report.answers or report.unknown_line or report.checks):
        return notice(f"{note}.")
    thread = services.history.in_incident(diagnosis.incident)
    above = [each.rule for each in thread if each.created_at < diagnosis.created_at]
    if report.answers and above[-1:] == [diagnosis.rule] and not report.checks_summary:
        reply = Reply(report, (Advice("This was about", f"{report.answers[0].title}."),))
    else:
        reply = restated(report, services.knowledge.edition.catalogue)
    check = CheckOrder(diagnosis=diagnosis.id) if render_live.CHECK in buttons else None
    redrawn = render.reply(reply, diagnosis.id, "", [note], check, render.TEACH in buttons)
    click = diagnosis.prompt and diagnosis.prompt.click
    return render.after_click(redrawn, click) if click else redrawn


def _replied(message: Json) -> str:
    tag = tag_of(message)
    return str(tag.get("diagnosis") or tag.get("job_id")) if tag.get("part") == "reply" else ""
