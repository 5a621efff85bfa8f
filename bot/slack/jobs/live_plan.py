"""Decides whether a question leads to a live check: instead of a text answer, or after one."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.diagnosis.diagnose import diagnose
from bot.diagnosis.target import CheckRequest, narrowed, read_check_request, target_of
from bot.history.diagnoses import Diagnosis
from bot.history.inbox import Job, Lane
from bot.slack.inbound.thread import Asked
from bot.slack.outbound import render_live
from bot.slack.outbound.markup import code
from bot.slack.requests import CheckOrder, LiveCheck, Notice, Question, Request
from bot.slack.services import Services
from checks.model.target import Target


@dataclass(frozen=True)
class Plan:
    instead: Request | None = None
    after: LiveCheck | None = None
    button: CheckOrder | None = None  # for the text answer

    @property
    def lane(self) -> Lane:
        return "live" if isinstance(self.instead, LiveCheck) else "quick"

    @property
    def name(self) -> str:
        """What the text answer says is being checked."""
        target = self.after.order.target if self.after and not self.after.is_quiet else None
        return target.instance or target.name if target else ""


def plan_check(
    services: Services,
    job: Job,
    question: Question,
    asked: Asked,
    earlier: Sequence[Diagnosis],
    is_repeat: bool,
) -> Plan:
    place, report = question.place, asked.report
    request, named = _check_request(services, question), target_of(asked.typed)
    has_paste = bool(report.answers or report.unexplained or asked.notes)
    is_served = services.audience.is_served(place.channel)
    if request and request.problem:
        return Plan(Notice(place=place, text=f"{request.problem}."))
    checked = [d.report.facts for d in earlier if d.live_account is not None]
    target = named
    if request and request.target:
        target = narrowed(request.target, asked.typed)
    elif request and not named and checked and (name := checked[-1].get("cluster")):
        target = Target(name, region=checked[-1]["region"])
    if request and (not has_paste or (is_repeat and request.looks_like_a_name)):
        if not services.live:
            return Plan(Notice(place=place, text=_off(request)))
        pastes = [d.id for d in earlier if d.live_account is None and has_paste]
        order = CheckOrder(diagnosis=pastes[-1] if pastes else "", target=target)
        return Plan(LiveCheck(place=place, order=order))
    is_offered = services.audience.accounts(place)
    button = CheckOrder(diagnosis=job.reply_id, target=named) if is_offered else None
    is_requested = bool(request and request.looks_like_a_name)
    is_news = not is_repeat or all(named and f.get("cluster") != named.name for f in checked)
    if not target or not (is_requested or (is_served and (is_news or request))):
        return Plan(button=button)
    is_guess = bool(request) and not is_requested
    otherwise = named if is_guess and is_news else None
    after = LiveCheck(
        place=place,
        order=CheckOrder(diagnosis=job.reply_id, target=target),
        otherwise=otherwise,
        is_quiet=is_guess,
        notes=asked.notes,
    )
    return Plan(after=after, button=button)


def _check_request(services: Services, question: Question) -> CheckRequest | None:
    """A lone word is a known error before it is a cluster."""
    request = None if question.unasked else read_check_request(question.text)
    if not request or request.is_certain:
        return request
    return (
        None if diagnose(question.text, services.knowledge.edition.catalogue).answers else request
    )


def _off(request: CheckRequest) -> str:
    if request.is_certain or not request.target:
        return f"I can't check that: {render_live.OFF}. Paste the error, and I'll read that."
    return (
        f"I don't know {code(request.target.name)} as an error; paste the whole message. "
        f"If it is a cluster: {render_live.OFF}."
    )
