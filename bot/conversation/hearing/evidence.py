"""What of a message is evidence, and how it joins what the thread has."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from bot.conversation.events import Message
from bot.conversation.hearing.heard import SURE, Heard, hear, laid_out
from bot.conversation.naming import refers_to
from bot.conversation.standing import candidates
from bot.conversation.thread import Ruling, Thread
from bot.diagnosis.follow_up import is_direct, rests_on
from bot.diagnosis.report import Report
from bot.inputs.documents import Input
from classifiers.observe import MAX_UNEXPLAINED
from kb.catalogue import Catalogue
from kb.finding import Finding

CONTEXT_MESSAGES = 8  # the first with evidence, and the latest
CONTEXT_CHARS = 500_000  # of a larger one, only its findings and facts are kept
ALL_CONTEXT_CHARS = 1_000_000
_QUOTED_ERROR = re.compile(r"[a-z][A-Z]\w*: \S")

FollowUp = Callable[[Report, Sequence[Input]], Report]


@dataclass(frozen=True)
class Reader:
    """Diagnoses a message together with earlier ones. `messages` are all, by their source."""

    catalogue: Catalogue
    follow_up: FollowUp
    messages: Mapping[str, Message]

    def read(
        self, thread: Thread, message: Message, heard: Heard, case: Report
    ) -> tuple[Thread, set[str]]:
        """The thread with the message's evidence, and the rules that its data speaks for."""
        earlier = thread.evidence
        if not (new := self._inputs(message, heard, is_open=bool(case.answers or thread.rulings))):
            return thread, set()
        context = self._context(thread)
        report = self.follow_up(earlier, [*chain(*context.values()), *new])
        known = {finding.rule for finding in (*earlier.answers, *earlier.explained)}
        unfounded = [
            finding
            for finding in report.answers
            if case.answers and finding.rule not in known
            if not self._is_founded(finding, thread, message, heard)
        ]
        # In an open case, words such as "still failing" are no error of their own.
        unknown = report.unexplained if heard.has_paste or not case.answers else ()
        report = replace(
            report,
            findings=tuple(finding for finding in report.findings if finding not in unfounded),
            unexplained=tuple(dict.fromkeys([*unknown, *earlier.unexplained]))[:MAX_UNEXPLAINED],
        )
        open_causes = candidates(case, self.catalogue) if unfounded and message.is_mention else ()
        hints = (
            Ruling(f.rule, "suspected", message.source) for f in unfounded if f.rule in open_causes
        )
        shown = {f.rule for f in report.answers if rests_on(f, new) and _is_data(f, message, heard)}
        kept = _read_next_time(context | {message.source: new})
        thread = thread.ruled(*hints).reopened(shown)
        return replace(thread, evidence=report, context=kept), shown

    def origins(self, finding: Finding) -> list[Message]:
        """A file's source starts with that of its message."""
        sources = dict.fromkeys(line.source.partition("/")[0] for line in finding.evidence)
        return [self.messages[source] for source in sources if source in self.messages]

    def is_hearsay(self, finding: Finding) -> bool:
        return not any(message.is_mention for message in self.origins(finding))

    def _inputs(self, message: Message, heard: Heard, is_open: bool) -> list[Input]:
        """Until a case is open, even a question describes it."""
        acts: set[str] = {remark.act for remark in heard.remarks}
        is_aside = acts - {"chat"} == {"aside"} and all(r.chance >= SURE for r in heard.remarks)
        if is_aside and (is_open or not message.is_mention):
            return []
        unwanted = {"aside", "denies"}
        if heard.has_paste:  # the judges go by the words around an output
            unwanted = {"aside", "fixed"} if is_open else {"aside"}
        elif not message.is_mention:
            unwanted = acts - {"tells"}
        elif is_open:
            unwanted = acts - {"tells", "tried", "suspects"}
        text = laid_out(message)
        for remark in heard.remarks:
            # An error is full of "not" and "can't", and denies nothing.
            is_error = remark.act == "denies" and _QUOTED_ERROR.search(remark.text)
            if remark.act in unwanted and not is_error:
                text = text.replace(remark.text, "\n" * remark.text.count("\n"), 1)
        if not is_open and not any(map(str.isalnum, text)) and self._is_first_mention(message):
            text = message.text
        inputs = [*message.read_files(), Input("", text, source=message.source)]
        return [each for each in inputs if any(map(str.isalnum, each.text))]

    def _is_first_mention(self, message: Message) -> bool:
        mentions = (each for each in self.messages.values() if each.is_mention)
        return message.is_mention and message is next(mentions)

    def _context(self, thread: Thread) -> dict[str, list[Input]]:
        context = {}
        for place, message in enumerate(map(self.messages.__getitem__, thread.context)):
            inputs = self._inputs(message, hear(message, self.catalogue), is_open=place > 0)
            context[message.source] = [replace(each, is_context=True) for each in inputs]
        return context

    def _is_founded(self, finding: Finding, thread: Thread, message: Message, heard: Heard) -> bool:
        """Enough for another finding in an open case. Most words only add detail to its lead."""
        if heard.has_paste and finding.matched_by != "opening":
            return True
        if finding.matched_by in ("signature", "fuzzy", "output", "config"):
            is_told = any(r.act == "tells" and r.chance >= SURE for r in heard.remarks)
            is_guess = all(remark.act == "suspects" for remark in heard.remarks)
            return is_told or (message.is_mention and not is_guess)
        is_free = thread.is_closed or all(map(self.is_hearsay, thread.evidence.answers))
        moves_on = finding.kind == "symptom" and refers_to("another_failure", message.text)
        return message.is_mention and (is_free or moves_on)


def _read_next_time(inputs: Mapping[str, Sequence[Input]]) -> tuple[str, ...]:
    """Of these messages, the first and as many of the latest as there is room for."""
    sizes = {source: sum(len(each.text) for each in own) for source, own in inputs.items()}
    kept = [source for source, size in sizes.items() if size <= CONTEXT_CHARS]
    while len(kept) > CONTEXT_MESSAGES or sum(sizes[each] for each in kept) > ALL_CONTEXT_CHARS:
        del kept[1]
    return tuple(kept)


def _is_data(finding: Finding, message: Message, heard: Heard) -> bool:
    """As against the name of an error in a denial, or in the story of what was tried."""
    words = " ".join(remark.text for remark in heard.remarks if remark.act != "tells")
    lines = [
        line.text.strip("…")[:60] for line in finding.evidence if line.source == message.source
    ]
    return is_direct(finding) and not (lines and all(line in words for line in lines))
