"""The use case of a thread: its events in, the reply to the last one out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial, reduce

from bot.conversation.events import Checked, Click, Event, Message
from bot.conversation.hearing import FollowUp, Heard, Listener, tool_in
from bot.conversation.questions import WHAT_I_CAN, Answerer
from bot.conversation.reply import Reply
from bot.conversation.telling import Teller
from bot.conversation.thread import Thread, digest_after
from bot.diagnosis.follow_up import follow_up
from bot.diagnosis.report import Report
from bot.diagnosis.sections import Advice, Section, sections, warnings
from classifiers.remarks.read import Remark
from classifiers.text.telling import telling_line
from kb.catalogue import Catalogue
from kb.finding import Evidence


def converse(
    stored: Thread | None,
    events: Sequence[Event],
    catalogue: Catalogue,
    read: FollowUp | None = None,
) -> tuple[Thread, Reply]:
    """Only what `stored` has not heard is read, unless an earlier event has changed or gone.

    `read` is `follow_up`, for a face that wants it in another process.
    """
    thread = stored or Thread()
    if thread.heard >= len(events) or thread.digest != _digest(events[: thread.heard]):
        thread = Thread()
    messages = {event.source: event for event in events if isinstance(event, Message)}
    checks = [event.report for event in events[: thread.heard] if isinstance(event, Checked)]
    read = read or partial(follow_up, catalogue=catalogue)
    listener = Listener(catalogue, read, messages, checks[-1] if checks else None)
    reply, secrets = Reply(thread.evidence, ()), list[str]()
    for event in events[thread.heard :]:
        known, heard = thread.evidence.secrets, Heard()
        if isinstance(event, Checked):
            listener = replace(listener, live=event.report)
            thread = thread.reopened({f.rule for f in event.report.answers if f.is_live})
        elif isinstance(event, Click):
            thread, heard = listener.click(thread, event)
        else:
            thread, heard = listener.message(thread, event)
            secrets += [*event.secrets, *(k for k in thread.evidence.secrets if k not in known)]
        thread = replace(thread, heard=thread.heard + 1, digest=digest_after(thread.digest, event))
        if not isinstance(event, Message) or event.is_mention:
            case = replace(listener.case(thread), secrets=tuple(dict.fromkeys(secrets)))
            thread, reply = _reply(
                Teller(thread, _with_question(case, event, heard), heard, catalogue)
            )
            secrets.clear()
    return thread, reply


def _digest(events: Sequence[Event]) -> str:
    return reduce(digest_after, events, "")


def _with_question(case: Report, event: Event, heard: Heard) -> Report:
    """What gets no answer is worth teaching, whether or not it looks like an error."""
    if case.answers or case.unexplained or case.shows_no_fault or case.ruled_out:
        return case
    if isinstance(event, Message) and (line := telling_line(event.text)):
        question = Evidence(line.line, line.text, event.source)
        return replace(case, question=question, sources=(*(case.sources or ()), event.source))
    return case


def _reply(teller: Teller) -> tuple[Thread, Reply]:
    thread, case, heard, lead = teller.thread, teller.case, teller.heard, teller.lead
    closes = thread.is_closed and heard.does("fixed") and bool(lead)
    parts, findings, about = [*_closing(teller)] if closes else [], list[Section](), ""
    if not closes:
        parts, findings = [*teller.rulings()], teller.findings()
        results = [] if findings else teller.results()
        answerers = [Answerer(teller, each) for each in _questions(heard, bool(findings))]
        answers = [part for each in answerers for part in each.answer()]
        about = next((each.about for each in answerers if each.about), "")
        if findings:
            parts += [*findings, *answers]
        elif lead or thread.rulings:
            parts += [*results, *teller.unknown_error()]
            parts += answers or _no_news(teller, bool(parts))
        elif answers and not case.unexplained and not heard.has_paste and answerers[0].is_answered:
            parts += answers
        elif thread.context and not heard.does("help"):
            parts += sections(replace(case, secrets=()))
    parts = _never_the_same(teller, parts)
    parts[1:1] = warnings(replace(case, skimmed_lines=0, from_screenshot=False), ())
    is_cause = bool(lead and lead.kind != "symptom")
    likeliest = [*teller.listed[:1], *([lead.rule] if lead and is_cause else [])]
    is_same = bool(lead and lead.rule == thread.lead) and not heard.rulings
    thread = replace(
        thread,
        lead=lead.rule if lead else "",
        focus=about or next(iter(likeliest), thread.focus * is_same),
        listed=tuple(teller.listed) or thread.listed * is_same,
        said=tuple(sorted(teller.said)),
    )
    return thread, Reply(
        case.shortened(),
        tuple(parts),
        is_news=bool(findings) or bool(case.unknown_line and (heard.has_paste or not lead)),
        offers_verdict=is_cause and not closes and bool(findings or about),
        offers_more=teller.has_more,
        offers_teaching=bool(case.unknown_line and not findings)
        or (not lead and bool(thread.rulings)),
        closes=closes,
        wants_check=heard.does("recheck"),
        asks_history=heard.does("before"),
    )


def _questions(heard: Heard, has_findings: bool) -> list[Remark]:
    """A new finding answers most of what is asked beside it. To name a tool asks for its fix."""
    if has_findings:
        return [each for each in heard.questions if each.act == "safe"]
    told = [r for r in heard.remarks if r.act == "tells" and len(r.text.split()) <= 6]
    tools = [replace(r, act="command") for r in told if tool_in(r.text) and not heard.has_paste]
    return [*{each.act: each for each in heard.questions or tools}.values()]


def _closing(teller: Teller) -> Iterator[Section]:
    lead = teller.case.answers[0]
    if lead.kind == "symptom":
        yield Advice(
            "Glad that it is fixed", f"{lead.title}. Tell me what fixed it, and I note the cause."
        )
    else:
        yield Advice("Glad that it is fixed. The cause", f"{lead.title}.")


def _no_news(teller: Teller, has_said_something: bool) -> Iterator[Section]:
    """Says what was understood, so that a misread remark is noticed."""
    heard = teller.heard
    if heard.does("before", "recheck", "help") and not heard.does("denies", "tried"):
        return
    suspected = [r.rule for r in heard.rulings if r.verdict == "suspected"]
    if has_said_something:
        pass
    elif suspected:
        yield Advice("", "It could be, so I have moved that up. Its check comes first.")
    elif heard.does("denies", "tried", "suspects"):
        yield Advice("", "Noted. That is not among the causes that I have open, so they stand.")
    elif heard.does("aside"):
        yield Advice("", "That is about another time or system, so I leave it out.")
    elif heard.has_paste:
        yield Advice("", "I see nothing in that for or against any cause.")
    elif heard.remarks and all(remark.act == "chat" for remark in heard.remarks):
        yield Advice("", f"I am here. {WHAT_I_CAN}")
        return
    elif heard.remarks:
        yield Advice("", "Noted.")
    yield from teller.next_step()


def _never_the_same(teller: Teller, parts: list[Section]) -> list[Section]:
    """Asked the same again, it points to its answer. It does not give it twice."""
    if not parts or teller.is_new(parts):
        return parts
    if teller.is_new("again", parts) and teller.heard.questions:
        return [Advice("", "As I said above, and it has not changed:"), *parts]
    times = next(n for n in range(2, len(teller.said) + 3) if teller.is_new("nothing", n))
    opening = (
        "I have nothing new" if times == 2 else f"After {times} tries, I still have nothing new"
    )
    return [Advice("", f"{opening} since my answer above. {WHAT_I_CAN}")]
