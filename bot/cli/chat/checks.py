"""The live checks of `nodefail chat`, which are those of Slack with the operator's own grant."""

from dataclasses import replace
from typing import TYPE_CHECKING

from bot.conversation.checking import check_due
from bot.conversation.converse import converse
from bot.conversation.events import Checked, Event, Message
from bot.conversation.reply import Reply
from bot.conversation.thread import Thread
from bot.diagnosis.live.grant import operator
from bot.diagnosis.live.plan import OFF, CheckPlan
from bot.diagnosis.sections import Advice, Section
from bot.settings import load_settings
from kb.catalogue import Catalogue
from kb.errors import NodefailError

if TYPE_CHECKING:
    from bot.diagnosis.live.checks import LiveChecks


def live_checks() -> "LiveChecks | None":
    if not (accounts := load_settings().live_accounts()):
        return None
    from bot.diagnosis.live.checks import LiveChecks  # imports boto3

    return LiveChecks(accounts)


def take_turn(
    before: Thread | None, events: list[Event], live: "LiveChecks | None", catalogue: Catalogue
) -> tuple[Thread, Reply]:
    """The reply to the last event, a message. A check that it leads to is added to the events."""
    thread, reply = converse(before, events, catalogue)
    if not (plan := check_due(events, reply, catalogue)):
        return thread, reply
    stands_alone = plan.stands_alone(reply.report, reply.is_news)

    def saying(*parts: Section) -> tuple[Thread, Reply]:
        kept = () if stands_alone and not reply.report.answers else reply.sections
        return thread, replace(reply, sections=(*kept, *parts))

    if plan.problem:
        return saying(Advice("", f"{plan.problem}."))
    if not live:
        if not plan.is_awaited(reply.report):
            return thread, reply
        return saying(Advice("", plan.while_off) if stands_alone else _not_checked(OFF))
    try:
        if plan.is_everything:
            return saying(*live.survey(operator(), catalogue).sections())
        check = _check(live, plan, reply, str(len(events)), catalogue)
    except NodefailError as error:
        names = ", ".join(map(str, getattr(error, "candidates", ())))
        if plan.is_quiet and not names:
            return thread, reply
        choice = f". There are: {names}" if names and names not in str(error) else ""
        return saying(_not_checked(str(error).rstrip(".") + choice))
    if isinstance(message := events[-1], Message) and (stands_alone or reply.is_news):
        events[-1] = replace(message, is_answered=False)  # one reply says both
        events.append(check)
        return converse(before, events, catalogue)
    events.append(check)
    thread, checked = converse(thread, events, catalogue)
    own = reply.sections if reply.report.answers else ()
    return thread, replace(checked, sections=(*own, *checked.sections))


def _check(
    live: "LiveChecks", plan: CheckPlan, reply: Reply, source: str, catalogue: Catalogue
) -> Checked:
    cluster, target = live.find(plan, operator(), catalogue)
    report = live.run_for(reply.report, cluster, target, operator(), catalogue)
    return Checked(source, report, target.is_narrow)


def _not_checked(why: str) -> Section:
    return Advice("Not checked live", why if why.endswith("?") else f"{why}.")
