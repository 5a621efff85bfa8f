"""The job behind "That fixed it" and "Wrong cause"."""

from collections.abc import Iterator

from bot.diagnosis.answer import differential
from bot.diagnosis.report import Report
from bot.history.inbox import Job
from bot.slack.outbound import render
from bot.slack.outbound.markup import notice, plain
from bot.slack.requests import Feedback
from bot.slack.services import Services
from kb.catalogue import Catalogue
from kb.finding import PossibleCause
from kb.rule import Edge

MAX_CANDIDATES = 5


def take_feedback(services: Services, job: Job, click: Feedback) -> None:
    place, delivery = click.place, services.delivery(job)
    diagnosis = services.history.get(click.diagnosis)
    if not diagnosis or diagnosis.channel != place.channel or not diagnosis.report.answers:
        delivery.reply(place, notice("I no longer have that answer. Mention me to ask again."))
        return
    if diagnosis.live_account not in (None, *services.audience.accounts(place)):
        delivery.reply(place, notice("That answer holds live AWS data that I may not show you."))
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


def next_candidates(report: Report, catalogue: Catalogue) -> list[PossibleCause]:
    unique: dict[str, PossibleCause] = {}
    for candidate in _candidates(report, catalogue):
        unique.setdefault(candidate.rule, candidate)
    unique.pop(report.answers[0].rule, None)
    return list(unique.values())[:MAX_CANDIDATES]


def _candidates(report: Report, catalogue: Catalogue) -> Iterator[PossibleCause]:
    """The paste's other findings, the rest of a differential, then the cause's rivals."""
    first, *others = report.findings
    for finding in others:
        if finding.kind != "symptom":
            yield PossibleCause(finding.rule, finding.title, finding.cause)
    yield from first.possible_causes[render.CAUSES_IN_FULL if first.kind == "symptom" else 0 :]
    for finding in report.findings:
        yield from finding.possible_causes
    rivals: list[Edge] = []
    for symptom in catalogue.rules():
        if any(edge.rule == first.rule for edge in symptom.causes):
            rivals += symptom.causes
    yield from differential(rivals, report.facts.get, catalogue)
