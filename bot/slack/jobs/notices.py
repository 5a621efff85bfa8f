"""The job that tells someone something short: help, a refusal, or that their request failed."""

from bot.history.inbox import Job
from bot.slack.api import SlackRefusedError
from bot.slack.outbound.markup import notice
from bot.slack.requests import Notice
from bot.slack.services import Services


def send_notice(services: Services, job: Job, request: Notice) -> None:
    place, delivery, message = request.place, services.delivery(job), notice(request.text)
    if services.inbox.is_superseded(job, place.queue):
        return
    services.withdraw_earlier_answer(job)
    try:
        if request.is_public and place.channel:
            delivery.post(place.channel, place.thread_ts, message)
        elif request.is_public:
            delivery.post(place.user, "", message)
        else:
            delivery.tell(place, message)
    except SlackRefusedError:
        if not (request.urgent and place.user):
            raise
        direct = notice(f"I could not post this in <#{place.channel}>: {request.text}")
        delivery.post(place.user, "", direct, part="direct")
