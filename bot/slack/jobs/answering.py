"""The job that answers a message or a slash command."""

from contextlib import suppress

from bot.conversation.checking import check_due
from bot.conversation.continuing import continues
from bot.conversation.events import Message
from bot.diagnosis.live.plan import OFF, CheckPlan
from bot.history.diagnoses import Diagnosis
from bot.history.inbox import Job
from bot.history.prompt import Prompt
from bot.metrics import DIAGNOSES
from bot.slack.api import SlackUnavailableError
from bot.slack.inbound.thread import open_transcript
from bot.slack.jobs.feedback import note_verdicts
from bot.slack.jobs.turn import Turn, take_turn
from bot.slack.outbound import markup, render, render_live
from bot.slack.outbound.delivery import Delivery
from bot.slack.requests import CheckOrder, LiveCheck, Question
from bot.slack.services import Services

WITHOUT_MEMORY = "My database is down, so I answer without memory, buttons or live checks"
WAITS_FOR_MEMORY = (
    "My database is down, so I cannot see what this thread has ruled out. "
    "I will answer here once it is back."
)
CAME_LATE = (
    "Slack gave me a message late, and my answers since have already taken it into account. "
    "If it leaves a question open, ask again."
)
DIRECT_CASE_SECONDS = 12 * 3600  # how long a direct message's case can be continued from outside
LONGEST_COMMAND_KEPT = 1000


def answer_question(services: Services, job: Job, question: Question) -> None:
    place = question.place
    if services.inbox.is_superseded(job, place.queue):
        return
    incident = _incident(services, job, question)
    earlier, asked_at = _earlier(services, job, incident)
    if question.unasked and earlier:
        return
    turn = _hear(services, job, question, incident, earlier)
    if job.lane != "quick" and services.inbox.is_superseded(job, place.queue):
        return  # while its files were read
    if question.unasked and not _speaks_up(services, job, question, turn):
        return
    if _is_overtaken(question, turn):
        services.delivery(job).reply(place, markup.notice(CAME_LATE))
        return
    plan = _plan(services, question, turn)
    if plan and _is_only_a_check(services, plan, turn):
        _check_instead(services, job, question, turn, plan)
    elif turn.thread.has_evidence or turn.reply.sections or turn.reply.asks_history:
        _answer(services, job, question, turn, plan, asked_at)
    else:
        services.withdraw_earlier_answer(job)
        services.delivery(job).reply(place, _nothing_read(turn))


def answer_without_memory(
    services: Services, job: Job, question: Question, delivery: Delivery
) -> None:
    """Touches no database. Unasked, it cannot know whether it has spoken, so it stays silent."""
    if question.unasked:
        return
    turn = _hear(services, job, question, "", [])
    if turn.transcript.has_reply_above(question.ts) and not _shows_the_cause(question, turn):
        message = markup.notice(WAITS_FOR_MEMORY)
    elif turn.reply.sections:
        message = render.reply(turn.reply, "", notes=[WITHOUT_MEMORY, *turn.transcript.notes])
    else:
        message = _nothing_read(turn)
    delivery.reply(question.place, message)


def _shows_the_cause(question: Question, turn: Turn) -> bool:
    """Data in the message itself, which outweighs whatever was ruled out before."""
    causes = (lead for lead in turn.reply.report.answers[:1] if lead.kind != "symptom")
    sources = (line.source.partition("/")[0] for lead in causes for line in lead.evidence)
    return question.ts in sources


def _is_overtaken(question: Question, turn: Turn) -> bool:
    """Whether a later message of its thread was answered first, and has moved the case on."""
    later = [
        each.report
        for each in turn.transcript.earlier
        if question.is_as_first_sent and each.prompt
        if each.prompt.thread == question.place.thread
        if float(each.prompt.after) > float(question.ts)
    ]
    if not later:
        return False
    then, now = turn.reply.report, later[-1]
    is_same = [f.rule for f in then.answers] == [f.rule for f in now.answers]
    return turn.reply.is_news or not is_same or then.ruled_out != now.ruled_out


def _incident(services: Services, job: Job, question: Question) -> str:
    """In a direct message, people go on typing outside the thread."""
    place, history = question.place, services.history
    if not place.is_direct or not question.ts:
        return place.thread or job.reply_id
    if (incident := history.incident_of(place.thread)) != place.thread or question.is_in_thread:
        return incident
    last = history.last_in(place.channel, job.created_at - DIRECT_CASE_SECONDS)
    if not last or history.get(job.reply_id):
        return incident
    # A file with no words is most often what the bot has asked for.
    is_file = bool(question.files and not question.text and last.report.status == "symptom")
    catalogue = services.knowledge.edition.catalogue
    return (
        last.incident if is_file or continues(question.text, last.report, catalogue) else incident
    )


def _earlier(services: Services, job: Job, incident: str) -> tuple[list[Diagnosis], float]:
    """The answers above this one, and when it was asked: an edit keeps its place among them."""
    given = services.history.in_incident(incident)
    for place, diagnosis in enumerate(given):
        if diagnosis.id == job.reply_id:
            return given[:place], diagnosis.created_at
    return given, job.created_at


def _hear(
    services: Services, job: Job, question: Question, incident: str, earlier: list[Diagnosis]
) -> Turn:
    transcript = open_transcript(services, job, question.place, incident, earlier)
    if question.unasked:  # overheard, and so an aside counts for nothing
        transcript.add(question, is_mention=False)
        transcript.events.append(Message("", ""))
        return take_turn(services, job, transcript)
    if question.is_in_thread or earlier:
        transcript.fetch()
        has_live = any(each.live_account is not None for each in earlier)
        accounts = services.audience.accounts(question.place) if has_live else frozenset()
        transcript.gather(question.ts or "0", accounts, but_for=question.ts)
    transcript.add(transcript.as_slack_has_it(question))
    turn = take_turn(services, job, transcript)
    if question.may_lack_files and len(transcript.events) == 1 and not turn.reply.report.answers:
        # Its other event would bring them, but by then we would have said that we see nothing.
        again = open_transcript(services, job, question.place, incident, earlier)
        with suppress(SlackUnavailableError):
            again.fetch()
        if (whole := again.as_slack_has_it(question)) != question:
            again.add(whole)
            return take_turn(services, job, again)
    return turn


def _speaks_up(services: Services, job: Job, question: Question, turn: Turn) -> bool:
    """Unasked: only when sure, and once a thread, whichever worker or replica gets there."""
    is_sure = any(each.confidence == "high" for each in turn.reply.report.answers[:1])
    return is_sure and services.inbox.reserve(f"unasked:{question.place.thread}", job.reply_id)


def _plan(services: Services, question: Question, turn: Turn) -> CheckPlan | None:
    """Where no account may be checked, only someone who waits for a check is told so."""
    catalogue, audience = services.knowledge.edition.catalogue, services.audience
    if not (plan := check_due(turn.transcript.events, turn.reply, catalogue, question.unasked)):
        return None
    if plan.is_quiet:
        return plan if audience.accounts(question.place) else None
    is_awaited = plan.is_awaited(turn.reply.report)
    return plan if is_awaited or audience.is_served(question.place.channel) else None


def _is_only_a_check(services: Services, plan: CheckPlan, turn: Turn) -> bool:
    if plan.problem or plan.is_everything:
        return True
    has_case = bool(turn.reply.report.answers)
    return (
        plan.stands_alone(turn.reply.report, turn.reply.is_news)
        and (bool(services.live) or not has_case)
        and not turn.transcript.attached.named
    )


def _check_instead(
    services: Services, job: Job, question: Question, turn: Turn, plan: CheckPlan
) -> None:
    services.withdraw_earlier_answer(job)
    if plan.problem or not services.live:
        text = f"{plan.problem}." if plan.problem else markup.prose(plan.while_off, 900)
        services.delivery(job).tell(question.place, markup.notice(text))
        return
    last = turn.transcript.earlier[-1].id if turn.transcript.earlier else ""
    check = LiveCheck(
        place=question.place,
        order=CheckOrder(diagnosis=last),
        plan=plan,
        ts=question.ts,
        message=job.message,
        version=job.version,
    )
    services.submit(f"live:{job.id}", check, "live")


def _answer(
    services: Services, job: Job, question: Question, turn: Turn, plan: CheckPlan | None, at: float
) -> None:
    reply, is_command = turn.reply, not question.ts
    text = question.text if is_command and len(question.text) <= LONGEST_COMMAND_KEPT else ""
    prompt = Prompt(question.place.thread, question.ts or "0", not is_command, text=text)
    diagnosis = turn.diagnosis(job.reply_id, at, prompt)
    services.history.record(diagnosis)
    note_verdicts(services, turn, diagnosis)
    message = turn.message(diagnosis)
    is_updated = reply.is_news or not reply.report.answers  # any other reply stays as it is
    if plan and not services.live:
        message = (
            render_live.not_checked(message, OFF, ())
            if reply.sections
            else markup.notice(markup.prose(plan.while_off, 900))
        )
    elif plan and plan.name and is_updated:
        message = render_live.pending(message, plan.name)
    place, ts = services.delivery(job).answer(
        question.place, render.headline(reply.report), message
    )
    turn.delivered(diagnosis, place)
    if plan and services.live:
        check = LiveCheck(
            place=place,
            order=CheckOrder(diagnosis=diagnosis.id),
            plan=plan,
            notes=tuple(turn.transcript.notes),
            answer_ts=ts if is_updated else "",
            has_headline=is_command,
            message=job.message,
            version=job.version,
        )
        services.submit(f"live:{job.id}", check, "live")
    DIAGNOSES.labels(reply.report.status).inc()


def _nothing_read(turn: Turn) -> markup.Post:
    notes = turn.transcript.notes
    return render.unreadable(turn.reply.report, notes) if notes else markup.notice(render.HELP)
