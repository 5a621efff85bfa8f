"""The job that checks a cluster in AWS, and answers or updates an answer with the results."""

import logging
from contextlib import suppress
from dataclasses import replace

from bot.diagnosis.check_plan import OFF, CheckPlan, checked_target
from bot.diagnosis.grant import Grant
from bot.diagnosis.live import LiveChecks, Unresolved
from bot.diagnosis.progress import is_same_cluster, progress
from bot.diagnosis.report import Report
from bot.diagnosis.sections import Section
from bot.history.diagnoses import Diagnosis
from bot.history.inbox import Job
from bot.metrics import LIVE_CHECKS
from bot.slack.api import SlackRefusedError
from bot.slack.jobs.memory import recall
from bot.slack.outbound import render, render_live
from bot.slack.outbound.markup import Message
from bot.slack.requests import CheckOrder, LiveCheck, Place
from bot.slack.services import Services
from checks.model.target import Cluster, Target
from kb.errors import NodefailError

log = logging.getLogger(__name__)


def check_cluster(services: Services, job: Job, request: LiveCheck) -> None:
    if services.inbox.is_superseded(job, request.place.thread):
        return
    # Asked at every try: a stored result may have waited out an outage while a channel was shared.
    grant = services.audience.grant(request.place, fresh=True)
    # A retry finds the results stored, so AWS is read once however long Slack is down.
    diagnosis = services.history.get(job.id)
    if diagnosis and not grant.covers(diagnosis.live_account or ""):
        diagnosis = None
    news: list[Section] = []
    try:
        if request.plan and request.plan.is_everything:
            _survey(services, job, request.place, grant)
            return
        if not diagnosis:
            diagnosis, news = _check(services, job, request, grant)
    except NodefailError as error:
        _explain(services, job, request, error)
        LIVE_CHECKS.labels("unresolved" if isinstance(error, Unresolved) else "not_run").inc()
        return
    _show(services, job, request, diagnosis, news)
    LIVE_CHECKS.labels("checked").inc()


def _live(services: Services) -> LiveChecks:
    if not services.live:
        raise NodefailError(OFF)
    return services.live


def _survey(services: Services, job: Job, place: Place, grant: Grant) -> None:
    survey = _live(services).survey(grant, services.knowledge.edition.catalogue)
    services.withdraw_earlier_answer(job)
    services.delivery(job).tell(place, render_live.surveyed(survey))
    LIVE_CHECKS.labels("checked").inc(len(survey.reports))


def _check(
    services: Services, job: Job, request: LiveCheck, grant: Grant
) -> tuple[Diagnosis, list[Section]]:
    live = _live(services)
    place, order = request.place, request.order
    pasted = services.history.get(order.diagnosis)
    text = pasted.report if pasted and pasted.channel == place.channel else None
    cluster, target = _find(services, request, grant)
    if text and text.facts.get("cluster", cluster.name) != cluster.name and not order.cluster:
        text = None  # the thread's paste is about another cluster
    report = live.run(cluster, target, grant, services.knowledge.edition.catalogue, text)
    diagnosis = Diagnosis(
        id=job.id,
        created_at=job.created_at,
        incident=place.thread or (pasted.incident if pasted else job.id),
        channel=place.channel,
        private=services.channels.get(place.channel).private,
        report=_compact(report if text else replace(report, sources=())),
        live_account=cluster.alias,
    )
    earlier = services.history.in_incident(diagnosis.incident)
    checked = [
        d.report
        for d in earlier
        if d.live_account is not None and is_same_cluster(d.report, report)
    ]
    services.history.record(diagnosis)
    return diagnosis, progress(checked[-1], report, target.is_narrow) if checked else []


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


def _show(
    services: Services, job: Job, request: LiveCheck, diagnosis: Diagnosis, news: list[Section]
) -> None:
    place, report, delivery = request.place, diagnosis.report, services.delivery(job)
    memory = recall(services, diagnosis, place)
    again = request.order.model_copy(update={"target": checked_target(report)})
    message = render.answer(report, job.id, memory, request.notes, again, can_teach=True)
    message = render_live.with_progress(message, news) if news else message
    if request.answer_ts:
        _update(services, job, place, request.answer_ts, message)
        if request.has_headline:
            with suppress(SlackRefusedError):
                delivery.edit(place.channel, place.thread_ts, render.headline(report))
    else:
        place = delivery.answer(place, render.headline(report), message)[0]
    url = services.slack.permalink(place.channel, place.thread_ts) if place.thread_ts else ""
    services.history.mark_delivered(job.id, place.thread or diagnosis.incident, url)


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


def _as_it_stands(services: Services, place: Place, ts: str) -> Message | None:
    """Read back from Slack, since what it quoted may have been erased meanwhile."""
    with suppress(SlackRefusedError):
        for message in services.slack.thread(place.channel, place.thread_ts):
            if message["ts"] == ts:
                return Message(message["text"], tuple(message.get("blocks") or ()))
    return None


def _choice(request: LiveCheck, cluster: Cluster) -> CheckOrder:
    targets = request.plan.targets if request.plan else [*filter(None, [request.order.target])]
    target = replace(targets[0] if targets else Target(), name=cluster.name)
    return CheckOrder(diagnosis=request.order.diagnosis, target=target, cluster=cluster)


def _update(services: Services, job: Job, place: Place, ts: str, message: Message) -> None:
    delivery = services.delivery(job)
    try:
        delivery.edit(place.channel, ts, message)
    except SlackRefusedError as error:  # deleted, or past the workspace's window for edits
        log.warning("an answer could not be updated", extra={"job": job.id, "error": error.code})
        delivery.reply(place, message)
