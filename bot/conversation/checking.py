"""Live checks in a conversation: when one is due, and what to say of its results."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, takewhile

from bot.conversation.events import Checked, Event, Message, digest_of
from bot.conversation.hearing.heard import Heard
from bot.conversation.reply import Reply
from bot.conversation.replying.telling import Teller
from bot.conversation.replying.turn import reply_to
from bot.conversation.standing import is_about
from bot.conversation.thread import Ruling, Thread
from bot.diagnosis.layout import limits, sections
from bot.diagnosis.live.naming import LONGEST_TEXT
from bot.diagnosis.live.plan import CheckPlan, Occasion, plan_check
from bot.diagnosis.live.progress import STILL_FAILING, cleared, is_same_cluster, progress
from bot.diagnosis.live.target import target_of
from bot.diagnosis.report import Report
from bot.diagnosis.sections import Advice, Items, Section
from checks.model.target import Target
from classifiers.remarks.read import read_remarks
from kb.catalogue import Catalogue

_NAMES = ("cluster", "nodegroup", "nodepool", "region")
_SURE_ASIDE = 0.6


def check_due(
    events: Sequence[Event], reply: Reply, catalogue: Catalogue, is_unasked: bool = False
) -> CheckPlan | None:
    """After the reply to a message, which is the last event."""
    message = next(_latest_first(events))
    text, typed = _heard(events, reply.report, catalogue)
    request, case = "" if is_unasked else message.text, reply.report
    quoted = (line.source for finding in case.answers for line in finding.evidence)
    is_small_talk = not reply.sections and request.strip(" ?!.").isalpha()
    occasion = Occasion(
        request,
        text,
        typed,
        is_understood=message.source in quoted or reply.closes or is_small_talk,
        is_news=reply.is_news and bool(case.answers or case.unexplained),
        wants_check=reply.wants_check and not is_unasked,
    )
    return plan_check(occasion, last_check(events), catalogue)


def cluster_named(events: Sequence[Event], reply: Reply, catalogue: Catalogue) -> Target | None:
    return target_of(_heard(events, reply.report, catalogue)[1])


def last_check(events: Sequence[Event]) -> Report | None:
    return next((event.report for event in reversed(events) if isinstance(event, Checked)), None)


def after_check(thread: Thread, check: Checked, before: Sequence[Event]) -> Thread:
    """What it finds is open again. What has cleared is over, and so are its symptoms."""
    live, last = check.report, _last_alike(check, before)
    thread = thread.reopened({finding.rule for finding in live.answers if finding.is_live})
    if not last or not is_about(live, thread.evidence):
        return thread
    if over := cleared(last, live, check.is_narrow):
        told = (f.rule for f in thread.evidence.answers if f.kind == "symptom")
        over += [rule for rule in told if rule in live.cleared]
    settled = {each.rule for each in thread.rulings if each.verdict == "confirmed"}
    return thread.ruled(*(Ruling(r, "cleared", check.source) for r in over if r not in settled))


def _last_alike(check: Checked, before: Sequence[Event]) -> Report | None:
    checks = (each for each in before if isinstance(each, Checked))
    return last_check([each for each in checks if is_same_cluster(each.report, check.report)])


def reply_to_check(
    thread: Thread, case: Report, check: Checked, before: Sequence[Event], catalogue: Catalogue
) -> tuple[Thread, Reply]:
    live, last = check.report, _last_alike(check, before)
    news = progress(last, live, check.is_narrow) if last else []
    if not is_about(live, thread.evidence):
        reply = restated(live, catalogue)
        return thread, replace(reply, sections=(*news, *reply.sections))
    case = replace(case, checks=(*case.checks, *live.checks), changes=live.changes)
    # Each check says what it has checked, even if that is as it was.
    again = {*map(digest_of, (*live.checks, *live.changes))}
    said = frozenset() if check.replaces_reply else thread.said - again
    thread = replace(thread, said=said, lead=thread.lead * (not check.replaces_reply))
    teller = Teller(thread, case, Heard(), catalogue)
    parts = _whole(teller)
    if (lead := teller.lead) and lead.rule in live.cleared and not thread.is_closed:
        parts.insert(1, Advice("", "The check does not see this now, so it may be over."))
    if lead and any(isinstance(each, Items) and each.label == STILL_FAILING for each in news):
        is_listed = lead.is_live and len(case.answers) == 1
        parts = [p for p in parts if not (is_listed and p == Advice("Still", f"{lead.title}."))]
    return reply_to(teller, [*news, *parts])


def restated(case: Report, catalogue: Catalogue) -> Reply:
    """As for a thread that has been told nothing."""
    teller = Teller(Thread(), case, Heard(), catalogue)
    return reply_to(teller, _whole(teller))[1]


def _whole(teller: Teller) -> list[Section]:
    if not teller.lead:
        return sections(replace(teller.case, secrets=()))
    ruled_out, findings = [*teller.rulings()], teller.findings()
    parts = [*findings, *teller.results(), *(() if findings else teller.next_step()), *ruled_out]
    gaps = limits(replace(teller.case, ruled_out=()))
    return [*parts, *(part for part in gaps if part not in parts and teller.is_new(part))]


def _heard(events: Sequence[Event], case: Report, catalogue: Catalogue) -> tuple[str, Report]:
    """What has been said since the last reply, the latest first, and the case as it was typed."""
    messages = _latest_first(events)
    recent = [*islice(messages, 1), *takewhile(lambda each: not each.has_reply, messages)]
    text = "\n".join(_without_asides(each.text[:LONGEST_TEXT], catalogue) for each in recent)
    return text, _as_typed(case, events, recent, text)


def _latest_first(events: Sequence[Event]) -> Iterator[Message]:
    return (event for event in reversed(events) if isinstance(event, Message))


def _without_asides(text: str, catalogue: Catalogue) -> str:
    for remark in read_remarks(text, catalogue).remarks:
        if remark.act == "aside" and remark.chance >= _SURE_ASIDE:
            text = text.replace(remark.text, "", 1)
    return text


def _as_typed(
    case: Report, events: Sequence[Event], recent: Sequence[Message], text: str
) -> Report:
    """Without the names that only an aside gives, or only a screenshot, which may be misread."""

    def is_sound(name: str) -> bool:
        if any(name in each.text[:LONGEST_TEXT] for each in recent):
            return name in text
        return not case.from_screenshot or any(name in each.text for each in _latest_first(events))

    facts = {k: value for k, value in case.facts.items() if k not in _NAMES or is_sound(value)}
    if not case.from_screenshot:
        return replace(case, facts=facts)
    findings = tuple(replace(finding, evidence=()) for finding in case.findings)
    return replace(case, facts=facts, findings=findings, unexplained=())
