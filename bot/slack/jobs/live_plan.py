"""Turns the plan for a live check into a job: instead of a text answer, or after one."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.diagnosis.check_plan import OFF, Occasion, plan_check
from bot.diagnosis.target import target_of
from bot.history.diagnoses import Diagnosis
from bot.history.inbox import Job, Lane
from bot.slack.outbound.markup import prose
from bot.slack.requests import CheckOrder, LiveCheck, Notice, Place, Request
from bot.slack.services import Services


@dataclass(frozen=True)
class LiveStep:
    instead: Request | None = None
    after: LiveCheck | None = None
    button: CheckOrder | None = None  # for the text answer
    not_checked: str = ""  # why, for the text answer to say

    @property
    def lane(self) -> Lane:
        return "live" if isinstance(self.instead, LiveCheck) else "quick"


def live_step(
    services: Services, job: Job, place: Place, occasion: Occasion, earlier: Sequence[Diagnosis]
) -> LiveStep:
    accounts = services.audience.accounts(place)
    last = next((d.report for d in reversed(earlier) if d.live_account in accounts), None)
    plan = plan_check(occasion, last, services.knowledge.edition.catalogue)
    order = CheckOrder(diagnosis=job.reply_id, target=target_of(occasion.report))
    button = order if accounts else None
    if not plan or (plan.is_quiet and not accounts):
        return LiveStep(button=button)
    if plan.problem or (plan.is_asked and not occasion.is_news and not services.live):
        text = f"{plan.problem}." if plan.problem else prose(plan.while_off, 900)
        return LiveStep(Notice(place=place, text=text))
    if plan.is_everything or (plan.is_asked and not occasion.is_news):
        pastes = [d.id for d in earlier if d.live_account is None]
        order = CheckOrder(diagnosis=pastes[-1] if pastes else "")
        return LiveStep(LiveCheck(place=place, order=order, plan=plan))
    is_awaited = plan.is_asked or not occasion.report.answers
    if not services.live:
        return LiveStep(not_checked=OFF if is_awaited else "")
    if not is_awaited and not services.audience.is_served(place.channel):
        return LiveStep()
    return LiveStep(after=LiveCheck(place=place, order=order, plan=plan), button=button)
