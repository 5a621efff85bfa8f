"""Chooses what a reply is made of: what was ruled out, what is new, and what was asked."""

from collections.abc import Iterator
from dataclasses import replace

from bot.conversation.hearing.heard import SURE, tool_in
from bot.conversation.naming import particular_words
from bot.conversation.reply import Reply
from bot.conversation.replying.questions import WHAT_I_CAN, Answerer
from bot.conversation.replying.telling import Teller
from bot.conversation.thread import Thread
from bot.diagnosis.layout import sections, warnings
from bot.diagnosis.sections import Advice, Section
from classifiers.remarks.remark import Remark


def reply_to(teller: Teller, parts: list[Section] | None = None) -> tuple[Thread, Reply]:
    """With `parts`, what to say has been chosen."""
    thread, case, heard, lead = teller.thread, teller.case, teller.heard, teller.lead
    closes = any(each.verdict == "confirmed" for each in heard.rulings)
    parts = parts or ([_closing(teller)] if closes else _never_the_same(teller, _progress(teller)))
    parts[1:1] = warnings(replace(case, skimmed_lines=0, from_screenshot=False), ())
    is_cause = bool(lead and lead.kind != "symptom")
    is_same = bool(lead and lead.rule == thread.lead) and not heard.rulings
    meant = [teller.about, lead.rule if lead and is_cause else "", *teller.listed[:1]]
    thread = replace(
        thread,
        evidence=replace(thread.evidence, unexplained=()),
        lead=lead.rule if lead else "",
        focus=next(filter(None, meant), thread.focus * is_same),
        listed=tuple(teller.listed) or thread.listed * is_same,
        said=thread.said | teller.said,
        repeats=thread.repeats + teller.is_repeat,
    )
    is_unknown = (
        bool(case.unknown_line and (heard.has_paste or case.unexplained or not lead))
        and not teller.has_news
    )
    return thread, Reply(
        case.shortened(),
        tuple(parts),
        is_news=teller.has_news or is_unknown,
        offers_verdict=is_cause and not closes and bool(teller.has_news or teller.about),
        offers_more=teller.has_more,
        offers_teaching=is_unknown or (not lead and bool(thread.rulings) and not thread.cleared),
        closes=closes,
        wants_check=heard.does("recheck"),
        asks_history=heard.does("before"),
    )


def _progress(teller: Teller) -> list[Section]:
    case, heard = teller.case, teller.heard
    parts, findings = [*teller.rulings()], teller.findings()
    answers = (Answerer(teller, each).answer() for each in _questions(teller))
    answered = [*dict.fromkeys(part for each in answers for part in each)]
    if findings:
        return [*parts, *findings, *answered]
    if teller.lead or teller.thread.rulings:
        parts += teller.results()
        parts += teller.unjudged() if case.unexplained or not parts else ()
        return [*parts, *(answered or _no_news(teller, bool(parts)))]
    return answered if answered and not heard.has_paste else _without_a_case(teller)


def _without_a_case(teller: Teller) -> list[Section]:
    """Nothing, where the face's help is the answer."""
    case, heard = teller.case, teller.heard
    if heard.does("fixed"):
        return [Advice("", "Glad that it is fixed. I had no cause for it, so I have noted none.")]
    thread, is_more = teller.thread, heard.has_paste or heard.does("tells") or case.unexplained
    is_for_help = heard.is_small_talk and not (thread.said or thread.context[1:] or is_more)
    if is_for_help or heard.does("help") or not thread.has_evidence:
        return []
    if thread.said and heard.remarks and not is_more:
        return [Advice("I have no cause yet", case.next_step)]
    return sections(replace(case, secrets=()))


def _questions(teller: Teller) -> list[Remark]:
    """A new finding answers most of what is asked beside it. To name a tool asks for its fix."""
    heard, lead = teller.heard, teller.lead and teller.lead.rule
    if teller.has_news and teller.lead and teller.lead.is_before_apply:
        return []  # "is this safe?" is about the config, and not about its fix
    if teller.has_news:
        return [each for each in heard.questions if each.act == "safe"]
    if heard.tool and not heard.has_paste:  # "we use eksctl", "and in Terraform?"
        remarks = (r for r in heard.remarks if r.act in ("tells", "asks", "status", "meanwhile"))
        if bare := [r for r in remarks if len(particular_words(r.text)) <= 1 and tool_in([r])]:
            return [replace(bare[0], act="command")]
    # What may ask for something else than its act gives is looked up too.
    unsure = [r for r in heard.questions if r.act in ("before", "recheck") and r.chance < SURE]
    is_idle = all(each.verdict == "suspected" and each.rule == lead for each in heard.rulings)
    if not heard.questions and is_idle and not heard.has_paste:
        unsure = [r for r in heard.remarks if "?" in r.text or r.act == "suspects"]
    asked = [*heard.questions, *(replace(remark, act="asks") for remark in unsure)]
    return [*{each.act: each for each in asked}.values()]


def _closing(teller: Teller) -> Section:
    lead = teller.case.answers[0]
    teller.note_as_told(lead)  # or the next reply would bring its fix as news
    if lead.kind == "symptom":
        text = "Glad that it is fixed. What was it? Tell me, and I note the cause."
        return Advice("", text if teller.is_new("closed") else "Noted as fixed, with no cause.")
    is_new = teller.is_new("closed", lead.rule)
    return Advice(
        "Glad that it is fixed. The cause" if is_new else "Noted as the fix", f"{lead.title}."
    )


def _no_news(teller: Teller, has_said_something: bool) -> Iterator[Section]:
    """Says what was understood, so that a misread remark is noticed."""
    heard = teller.heard
    if heard.does("before", "recheck", "help") and not heard.does("denies", "tried"):
        return
    if heard.remarks and not heard.has_paste and all(r.act == "chat" for r in heard.remarks):
        is_open = not teller.thread.is_closed
        yield Advice(
            "", "Happy to help." + " Tell me once it is fixed, and I note the cause." * is_open
        )
        return
    if understood := "" if has_said_something else _understood(teller):
        yield Advice("", understood)
    yield from teller.next_step(with_fix=heard.does("tried") and not heard.rulings)


def _understood(teller: Teller) -> str:
    heard = teller.heard
    if suspected := [r.rule for r in heard.rulings if r.verdict == "suspected"]:
        is_lead = teller.lead and teller.lead.rule in suspected
        return "That is the cause that I see." if is_lead else "It could be, so I have moved it up."
    if heard.does("suspects"):
        return "I have nothing that ties that to this failure."
    if heard.does("tried"):
        return "Noted. That rules out no cause, as far as I can tell."
    if heard.does("denies"):
        could_be_over = bool(teller.lead and teller.lead.kind != "symptom")
        return (
            "Noted. That is not a cause that I suspect."
            + " If it is fixed, say so." * could_be_over
        )
    if heard.does("aside"):
        return "That is about another time or system, so I leave it out."
    if heard.has_paste:
        return "I see nothing new in that, for a cause or against one."
    return "Noted." * bool(heard.remarks and not heard.questions)


def _never_the_same(teller: Teller, parts: list[Section]) -> list[Section]:
    """Rather than say the same again, it goes on to other causes, until it has none."""
    if not parts or teller.is_new(parts):
        return parts
    if teller.heard.questions and teller.is_new("again", parts):
        return [Advice("", "As I said above, and it has not changed:"), *parts]
    if teller.lead and not teller.heard.questions:
        further = [Advice("", "That changes nothing either."), *teller.other_causes()]
        if teller.is_new(further):
            return further
    teller.is_repeat, times = True, teller.thread.repeats + 1
    opening = "I have nothing new" if times == 1 else f"Asked {times} times, I have nothing new"
    return [Advice("", f"{opening} since my answer above. {WHAT_I_CAN}")]
