"""The job that checks a cluster, and answers or updates an answer with the results."""

import logging
import time
from contextlib import suppress
from dataclasses import replace

from bot.conversation.events import Checked
from bot.diagnosis.live.checks import LiveChecks, Unresolved
from bot.diagnosis.live.grant import Grant
from bot.diagnosis.live.plan import OFF, CheckPlan
from bot.diagnosis.report import Report
from bot.history.diagnoses import Diagnosis
from bot.history.inbox import Job
from bot.history.prompt import Prompt
from bot.metrics import LIVE_CHECKS
from bot.slack.api import SlackRefusedError
from bot.slack.inbound.thread import open_transcript
from bot.slack.jobs.turn import Turn, take_turn
from bot.slack.outbound import render, render_live
from bot.slack.outbound.markup import Post
from bot.slack.requests import CheckOrder, LiveCheck, Place
from bot.slack.services import Services
from checks.model.target import Cluster, Target
from kb.errors import NodefailError

log = logging.getLogger(__name__)


def check_cluster(services: Services, job: Job, request: LiveCheck) -> None:
    if services.inbox.is_superseded(job, request.place.queue):
        return
    # Asked at every try: a stored result may have waited out an outage while a channel was shared.
    grant = services.audience.grant(request.place, fresh=True)
    incident = _incident(services, job, request)
    try:
        if request.plan and request.plan.is_everything:
            _survey(services, job, request.place, grant)
            return
        check, account = _stored(services, job, grant) or _check(
            services, job, request, grant, incident
        )
    except NodefailError as error:
        _explain(services, job, request, error)
        LIVE_CHECKS.labels("unresolved" if isinstance(error, Unresolved) else "not_run").inc()
        return
    transcript = open_transcript(
        services, job, request.place, incident, _earlier(services, job, incident)
    )
    transcript.fetch()
    transcript.latest = max(transcript.latest, request.ts or "0", key=float)
    transcript.gather(transcript.latest, grant.accounts or frozenset())
    transcript.events.append(check)
    transcript.live_account = account
    _show(services, job, request, take_turn(services, job, transcript), check)
    LIVE_CHECKS.labels("checked").inc()


def _incident(services: Services, job: Job, request: LiveCheck) -> str:
    above = services.history.get(request.order.diagnosis)
    if above and above.channel == request.place.channel:
        return above.incident
    return services.history.incident_of(request.place.thread) if request.place.thread else job.id


def _earlier(services: Services, job: Job, incident: str) -> list[Diagnosis]:
    return [each for each in services.history.in_incident(incident) if each.id != job.id]


def _live(services: Services) -> LiveChecks:
    if not services.live:
        raise NodefailError(OFF)
    return services.live


def _survey(services: Services, job: Job, place: Place, grant: Grant) -> None:
    survey = _live(services).survey(grant, services.knowledge.edition.catalogue)
    services.withdraw_earlier_answer(job)
    services.delivery(job).tell(place, render_live.surveyed(survey))
    LIVE_CHECKS.labels("checked").inc(len(survey.reports))


def _stored(services: Services, job: Job, grant: Grant) -> tuple[Checked, str] | None:
    """A retry finds the results stored, so AWS is read once however long Slack is down."""
    diagnosis = services.history.get(job.id)
    if not diagnosis or not diagnosis.prompt or not diagnosis.prompt.check:
        return None
    account = diagnosis.live_account or ""
    return (diagnosis.prompt.check, account) if grant.covers(account) else None


def _check(
    services: Services, job: Job, request: LiveCheck, grant: Grant, incident: str
) -> tuple[Checked, str]:
    """With the alias of its account."""
    cluster, target = _find(services, request, grant)
    earlier = _earlier(services, job, incident)
    cases = [d.report for d in earlier if d.live_account is None or grant.covers(d.live_account)]
    catalogue = services.knowledge.edition.catalogue
    report = _live(services).run_for(
        cases[-1] if cases else None, cluster, target, grant, catalogue
    )
    is_whole = bool(request.answer_ts) or not request.place.thread_ts
    check = Checked(job.id, report, target.is_narrow, replaces_reply=is_whole)
    place, prompt = request.place, Prompt(request.place.thread, check=check)
    private = services.channels.get(place.channel).private
    services.history.record(
        Diagnosis(
            job.id,
            job.created_at,
            incident,
            place.channel,
            private,
            report,
            live_account=cluster.alias,
            prompt=prompt,
        )
    )
    return check, cluster.alias


def _find(services: Services, request: LiveCheck, grant: Grant) -> tuple[Cluster, Target]:
    order = request.order
    if order.cluster:
        return order.cluster, order.target or Target(order.cluster.name)
    plan = request.plan or CheckPlan((*filter(None, [order.target]),), is_asked=True)
    return _live(services).find(plan, grant, services.knowledge.edition.catalogue)


def _compact(report: Report) -> Report:
    """Of the checks that passed, only the names are worth keeping."""
    checks = {
        (v.check, v.status, v.detail * (v.status != "pass")): v for v in report.checks if v.applies
    }
    kept = (
        replace(v, resource="", detail="") if v.status == "pass" else v for v in checks.values()
    )
    return replace(report, checks=tuple(kept))


def _show(services: Services, job: Job, request: LiveCheck, turn: Turn, check: Checked) -> None:
    place, report, delivery = request.place, turn.reply.report, services.delivery(job)
    # It takes its place among the thread's replies now, and not when it was asked for.
    prompt = Prompt(place.thread, turn.transcript.latest, check=check)
    diagnosis = turn.diagnosis(job.id, time.time(), prompt)
    services.history.record(replace(diagnosis, report=_compact(diagnosis.report)))
    message = turn.message(diagnosis, notes=request.notes)
    if request.answer_ts:
        _update(services, job, place, request.answer_ts, message)
        if request.has_headline:
            with suppress(SlackRefusedError):
                delivery.edit(place.channel, place.thread_ts, render.headline(report))
    else:
        place = delivery.answer(place, render.headline(report), message)[0]
    turn.delivered(diagnosis, place)


def _explain(services: Services, job: Job, request: LiveCheck, error: NodefailError) -> None:
    place, delivery = request.place, services.delivery(job)
    candidates = error.candidates if isinstance(error, Unresolved) else ()
    choices = [_choice(request, cluster) for cluster in candidates]
    if request.plan and request.plan.is_quiet and not choices:
        return
    if request.answer_ts and (answer := _as_it_stands(services, place, request.answer_ts)):
        message = render_live.not_checked(answer, str(error), choices)
        _update(services, job, place, request.answer_ts, message)
    else:
        delivery.tell(place, render_live.refusal(str(error), choices))


def _as_it_stands(services: Services, place: Place, ts: str) -> Post | None:
    """Read back from Slack, since what it quoted may have been erased meanwhile."""
    with suppress(SlackRefusedError):
        for message in services.slack.thread(place.channel, place.thread_ts):
            if message["ts"] == ts:
                return Post(message["text"], tuple(message.get("blocks") or ()))
    return None


def _choice(request: LiveCheck, cluster: Cluster) -> CheckOrder:
    targets = request.plan.targets if request.plan else [*filter(None, [request.order.target])]
    target = replace(targets[0] if targets else Target(), name=cluster.name)
    return CheckOrder(diagnosis=request.order.diagnosis, target=target, cluster=cluster)


def _update(services: Services, job: Job, place: Place, ts: str, message: Post) -> None:
    delivery = services.delivery(job)
    try:
        delivery.edit(place.channel, ts, message)
    except SlackRefusedError as error:  # deleted, or past the workspace's window for edits
        log.warning("an answer could not be updated", extra={"job": job.id, "error": error.code})
        delivery.reply(place, message)
