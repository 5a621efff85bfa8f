"""The use case of a thread: its events in, the reply to the last one out."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.conversation.checking import after_check, last_check, reply_to_check
from bot.conversation.events import Checked, Click, Event, Message, digest_of_events
from bot.conversation.hearing.evidence import FollowUp, Reader
from bot.conversation.hearing.heard import Heard
from bot.conversation.hearing.listener import Listener
from bot.conversation.reply import Reply
from bot.conversation.replying.telling import Teller
from bot.conversation.replying.turn import reply_to
from bot.conversation.thread import Thread
from bot.diagnosis.follow_up import follow_up
from bot.diagnosis.report import Report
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
    if thread.heard >= len(events) or thread.digest != digest_of_events(events[: thread.heard]):
        thread = Thread()
    messages = {event.source: event for event in events if isinstance(event, Message)}
    read = read or partial(follow_up, catalogue=catalogue)
    listener = Listener(
        catalogue, Reader(catalogue, read, messages), last_check(events[: thread.heard])
    )
    reply, secrets = Reply(thread.evidence, ()), list[str]()
    for event in events[thread.heard :]:
        earlier, known, heard = thread.evidence, thread.evidence.secrets, Heard()
        if isinstance(event, Checked):
            listener = replace(listener, live=event.report)
            thread = after_check(thread, event, events[: thread.heard])
            if event.replaces_reply:
                secrets += [k for each in messages.values() for k in each.secrets] + [*known]
        elif isinstance(event, Click):
            thread, heard = listener.click(thread, event)
        else:
            thread, heard = listener.message(thread, event)
            secrets += [*event.secrets, *(k for k in thread.evidence.secrets if k not in known)]
        thread = replace(thread, heard=thread.heard + 1)
        if not isinstance(event, Message) or event.has_reply:
            case = replace(listener.case(thread), secrets=tuple(dict.fromkeys(secrets)))
            if isinstance(event, Checked):
                before = events[: thread.heard - 1]
                thread, reply = reply_to_check(thread, case, event, before, catalogue)
            else:
                case = _with_question(case, earlier, event, heard)
                thread, reply = reply_to(Teller(thread, case, heard, catalogue))
            secrets.clear()
    return replace(thread, digest=digest_of_events(events)), reply


def _with_question(case: Report, before: Report, event: Event, heard: Heard) -> Report:
    """What gets no answer is worth teaching, whether or not it looks like an error."""
    quoted = {line.source for finding in case.answers for line in finding.evidence}
    has_added = (
        event.source in quoted or case.pasted_checks or before.facts.items() < case.facts.items()
    )
    is_understood = (has_added or not heard.has_paste) if case.answers else case.ruled_out
    if is_understood or case.unexplained or case.shows_no_fault or heard.is_small_talk:
        return case
    if isinstance(event, Message) and (line := telling_line(event.text, bool(case.answers))):
        question = Evidence(line.line, line.text, event.source)
        return replace(case, question=question, sources=(*(case.sources or ()), event.source))
    return case
