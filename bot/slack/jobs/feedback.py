"""The job behind "That fixed it" and "Wrong cause"."""

from bot.diagnosis.turn import next_candidates
from bot.history.inbox import Job
from bot.slack.outbound import render
from bot.slack.outbound.markup import notice, plain
from bot.slack.requests import Feedback
from bot.slack.services import Services


def take_feedback(services: Services, job: Job, click: Feedback) -> None:
    place, delivery = click.place, services.delivery(job)
    diagnosis = services.history.get(click.diagnosis)
    if not diagnosis or diagnosis.channel != place.channel or not diagnosis.report.answers:
        delivery.reply(place, notice("I no longer have that answer. Mention me to ask again."))
        return
    if diagnosis.live_account not in (None, *services.audience.accounts(place)):
        delivery.reply(place, notice("That answer holds live AWS data that I may not show you."))
        return
    if services.history.is_repeated(diagnosis.id, place.user, click.verdict, job.created_at):
        return
    # A verdict changes what other channels are told, which is not for a guest to do.
    if is_member := not services.people.why_not_a_member(place.user):
        services.history.give_feedback(
            diagnosis.id, place.user, click.user_name, click.verdict, job.created_at
        )
    report, who = diagnosis.report, f"<@{place.user}>"
    title = plain(report.answers[0].title)
    if click.verdict == "fixed":
        message = notice(f":white_check_mark: {who} confirmed that this fixed it: *{title}*.")
    else:
        others = next_candidates(report, services.knowledge.edition.catalogue)
        offer = "The next candidates:" if others else "I have no other candidate."
        opening = f"{who} says that this is the wrong cause: {title}. {offer}"
        message = render.candidates(opening, others, diagnosis.id, is_member)
        delivery = delivery.about(diagnosis.id)
    if place.thread_ts:
        delivery.reply(place, message)
    else:
        delivery.respond(place, message, in_channel=True)
