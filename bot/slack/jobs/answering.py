"""The job that answers a question."""

from dataclasses import replace

from bot.diagnosis.check_plan import Occasion
from bot.diagnosis.diagnose import diagnose
from bot.diagnosis.report import Report
from bot.diagnosis.turn import take_turn
from bot.history.diagnoses import Diagnosis
from bot.history.inbox import Job
from bot.metrics import DIAGNOSES
from bot.slack.inbound.thread import COMMAND, Asked, read_question
from bot.slack.jobs.live_plan import live_step
from bot.slack.jobs.memory import recall
from bot.slack.outbound import render, render_live
from bot.slack.outbound.delivery import Delivery
from bot.slack.outbound.markup import Message, notice
from bot.slack.requests import Question
from bot.slack.services import Services

WITHOUT_MEMORY = "My database is down, so I answer without memory, buttons or live checks"


def answer_question(services: Services, job: Job, question: Question) -> None:
    place, delivery, diagnosis_id = question.place, services.delivery(job), job.reply_id
    if services.inbox.is_superseded(job, place.thread):
        return
    earlier, asked_at = _earlier(services, job, question)
    said = [diagnosis.report for diagnosis in earlier if diagnosis.live_account is None]
    if question.unasked and said:
        return
    asked = read_question(services, job, question, earlier)
    if job.lane != "quick" and services.inbox.is_superseded(job, place.thread):
        return  # while its files were read
    turn = take_turn(asked.report, said, asked.inputs, asked.question.secrets)
    report = turn.news
    if question.unasked and not _speaks_up(services, job, question, report):
        return
    if not asked.inputs:
        services.withdraw_earlier_answer(job)
        delivery.reply(place, _nothing_read(asked))
        return
    text = asked.question.text
    typed = [each.text for each in asked.inputs if not each.name and not (said and each.is_context)]
    occasion = Occasion(
        "" if question.unasked else text,
        "\n".join(reversed(typed)),
        asked.typed,
        is_understood=len(text.split()) == 1
        and bool(diagnose(text, services.knowledge.edition.catalogue).answers),
        is_news=not turn.is_repeat
        and bool(asked.report.answers or asked.report.unexplained or asked.notes),
    )
    plan = live_step(services, job, place, occasion, earlier)
    about = {"message": job.message, "version": job.version}
    if plan.instead:
        services.withdraw_earlier_answer(job)
        services.submit(f"live:{job.id}", plan.instead.model_copy(update=about), plan.lane)
        return
    diagnosis = Diagnosis(
        id=diagnosis_id,
        created_at=asked_at,
        incident=place.thread or diagnosis_id,
        channel=place.channel,
        private=services.channels.get(place.channel).private,
        report=replace(turn.kept, input="message" if place.thread else COMMAND),
    )
    if turn.repeats:
        message = render.nothing_new(report, turn.repeats, turn.kept.answers[0], asked.notes)
    else:
        standing = [f"My answer above still stands: {turn.stands.title}"] if turn.stands else []
        notes = [*standing, *asked.notes]
        memory = recall(services, diagnosis, place)
        can_teach = not report.answers and services.people.is_surely_a_member(place.user)
        message = render.answer(report, diagnosis_id, memory, notes, plan.button, can_teach)
    services.history.record(diagnosis)
    name = plan.after.plan.name if plan.after and plan.after.plan else ""
    shown = render_live.pending(message, name) if name else message
    shown = render_live.not_checked(shown, plan.not_checked, ()) if plan.not_checked else shown
    place, ts = delivery.answer(place, render.headline(report), shown)
    url = services.slack.permalink(place.channel, place.thread_ts) if place.thread_ts else ""
    services.history.mark_delivered(diagnosis_id, place.thread or diagnosis_id, url)
    if plan.after:
        where = {
            "notes": asked.notes,
            "answer_ts": ts,
            "place": place,
            "has_headline": not question.place.thread_ts,
        }
        services.submit(f"live:{job.id}", plan.after.model_copy(update=about | where), "live")
    DIAGNOSES.labels(turn.kept.status).inc()


def answer_without_memory(
    services: Services, job: Job, question: Question, delivery: Delivery
) -> None:
    """Touches no database. Unasked, it cannot know whether it has spoken, so it stays silent."""
    if not question.unasked:
        asked = read_question(services, job, question, earlier=())
        notes = [WITHOUT_MEMORY, *asked.notes]
        message = render.answer(asked.report.shortened(), "", notes=notes)
        delivery.reply(question.place, message if asked.inputs else _nothing_read(asked))


def _earlier(services: Services, job: Job, question: Question) -> tuple[list[Diagnosis], float]:
    """The answers above this one, and when it was asked: an edit keeps its place among them."""
    thread = question.place.thread
    given = services.history.in_incident(thread) if thread else []
    for place, diagnosis in enumerate(given):
        if diagnosis.id == job.reply_id:
            return given[:place], diagnosis.created_at
    return given, job.created_at


def _nothing_read(asked: Asked) -> Message:
    return render.unreadable(asked.report, asked.notes) if asked.notes else notice(render.HELP)


def _speaks_up(services: Services, job: Job, question: Question, report: Report) -> bool:
    """Unasked: only when sure, and once a thread, whichever worker or replica gets there."""
    is_sure = bool(report.answers) and report.answers[0].confidence == "high"
    return is_sure and services.inbox.take_turn(f"unasked:{question.place.thread}", job.reply_id)
