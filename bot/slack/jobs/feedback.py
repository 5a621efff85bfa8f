"""The job behind a reply's buttons, and what the history keeps of people's verdicts."""

from dataclasses import replace
from itertools import takewhile

from bot.conversation.events import Click
from bot.history.diagnoses import Diagnosis, Rating
from bot.history.inbox import Job
from bot.history.prompt import CLICK, Prompt
from bot.slack.inbound.thread import open_transcript
from bot.slack.jobs.turn import Turn, take_turn
from bot.slack.outbound import render
from bot.slack.outbound.markup import notice
from bot.slack.requests import Feedback
from bot.slack.services import Services


def take_feedback(services: Services, job: Job, request: Feedback) -> None:
    place, delivery, history = request.place, services.delivery(job), services.history
    clicked = history.get(request.diagnosis)
    if not clicked or clicked.channel != place.channel or not clicked.report.answers:
        delivery.reply(place, notice("I no longer have that answer. Mention me to ask again."))
        return
    accounts = services.audience.accounts(place)
    if clicked.live_account not in (None, *accounts):
        delivery.reply(place, notice("That answer holds live data that I may not show you."))
        return
    click = Click(CLICK + clicked.id, request.verdict, request.rule or clicked.rule, place.user)
    if click.move == "wrong" and clicked.report.status == "symptom":  # an earlier release's button
        click = replace(click, move="more")
    if click.move != "more" and not services.knowledge.edition.catalogue.get(click.rule):
        delivery.reply(place, notice("That rule has since been removed. Mention me to ask again."))
        return
    # A reply can be clicked before its job has noted that it was posted.
    earlier = [d for d in history.in_incident(clicked.incident) if d.id != job.id]
    earlier += [clicked] * (clicked not in earlier)
    if _is_double(click, earlier):
        return
    transcript = open_transcript(services, job, place, clicked.incident, earlier)
    transcript.fetch()
    transcript.gather(transcript.latest, accounts)
    transcript.events.append(click)
    turn = take_turn(services, job, transcript)
    prompt = Prompt(place.thread, transcript.latest, click=click)
    diagnosis = turn.diagnosis(job.id, job.created_at, prompt)
    history.record(diagnosis)
    note_verdicts(services, turn, diagnosis, request.user_name, clicked)
    message = render.after_click(turn.message(diagnosis), click)
    if place.thread_ts:
        delivery.reply(place, message, in_channel=True)
    else:
        delivery.respond(place, message, in_channel=True)
    turn.delivered(diagnosis, place)


def _is_double(click: Click, earlier: list[Diagnosis]) -> bool:
    """Presses of the buttons beside it may have come in between."""
    clicks = (each.prompt and each.prompt.click for each in reversed(earlier))
    return click in takewhile(lambda each: each and each.move == click.move, clicks)


def note_verdicts(
    services: Services,
    turn: Turn,
    here: Diagnosis,
    name: str = "",
    clicked: Diagnosis | None = None,
) -> None:
    """What a member has just said, in words or with a button, of a cause that has led."""
    user, source = turn.transcript.place.user, turn.transcript.events[-1].source
    click = here.prompt and here.prompt.click
    current = services.knowledge.edition.catalogue.current_id
    answers = (*turn.transcript.earlier, *filter(None, [clicked]))
    leads = {current(each.rule): each for each in answers}
    verdicts: dict[str, Rating] = {
        leads[ruling.rule].id: "wrong"
        for ruling in turn.thread.rulings
        if ruling.source == source and ruling.is_against and ruling.rule in leads
        if not click or ruling.rule == current(click.rule)
    }
    if turn.reply.closes:
        fixed = clicked if clicked and current(clicked.rule) == here.rule else here
        verdicts[fixed.id] = "fixed"
    if verdicts and user and not services.people.why_not_a_member(user):
        name = name or services.people.name_of(user)
        for diagnosis_id, verdict in verdicts.items():
            services.history.give_feedback(diagnosis_id, user, name, verdict, here.created_at)
