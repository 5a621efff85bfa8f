"""What one message or click does to a thread."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.conversation.events import Click, Message
from bot.conversation.hearing.evidence import Reader
from bot.conversation.hearing.heard import SURE, Heard, hear, tool_in
from bot.conversation.looking_up import look_up
from bot.conversation.naming import (
    before_the_outcome,
    counted,
    means_the_last_advice,
    named,
    named_by_clause,
    refers_to,
)
from bot.conversation.standing import candidates, standing, worded
from bot.conversation.thread import Ruling, Thread, Verdict
from bot.diagnosis.follow_up import is_direct
from bot.diagnosis.report import Report
from classifiers.remarks.remark import QUESTIONS, Remark
from kb.catalogue import Catalogue

_LIKELY = 0.35  # enough for words that are said to the bot, which says what it understood
_SURE_OF_A_FINDING = 0.8
_VERDICTS: dict[str, Verdict] = {"denies": "denied", "tried": "tried", "suspects": "suspected"}


@dataclass(frozen=True)
class Listener:
    """Turns words into rulings. `live` is the thread's last check."""

    catalogue: Catalogue
    reader: Reader
    live: Report | None

    def case(self, thread: Thread) -> Report:
        return standing(thread, self.live, self.catalogue)

    def click(self, thread: Thread, click: Click) -> tuple[Thread, Heard]:
        if click.move == "more":
            return thread, Heard((Remark("others", "", 1),))
        rule, is_fixed = self.catalogue.get(click.rule), click.move == "fixed"
        verdict: Verdict = "confirmed" if is_fixed else "denied"
        rulings = (Ruling(rule.id, verdict, click.source),) if rule else ()
        heard = Heard((Remark("fixed" if is_fixed else "denies", "", 1),), rulings=rulings)
        return thread.ruled(*rulings), heard

    def message(self, thread: Thread, message: Message) -> tuple[Thread, Heard]:
        heard, before = hear(message, self.catalogue), self.case(thread)
        if message.is_mention and before.answers:
            heard = replace(
                heard, remarks=tuple(self._in_context(r, before) for r in heard.remarks)
            )
        thread, shown = self.reader.read(thread, message, heard, before)
        case = self.case(thread)
        causes = [*dict.fromkeys(c for r in (case, before) for c in candidates(r, self.catalogue))]
        rulings: list[Ruling] = []
        for remark in heard.remarks:
            if remark.chance < (_LIKELY if message.is_mention and not heard.pasted else SURE):
                continue
            verdicts = self._verdicts(remark, message, thread, case, causes)
            # Nothing is fixed before it has failed, or while a paste shows it failing.
            if message.is_mention and (before.answers or thread.cleared) and not shown:
                verdicts += self._confirmed(remark, thread, before, causes)
            rulings += (Ruling(*each, message.source) for each in verdicts)
        denied = {ruling.rule for ruling in rulings if ruling.verdict == "denied"} - shown
        disputed = tuple(f for f in case.answers if f.is_judged and f.rule in denied)
        kept = shown | {finding.rule for finding in disputed}
        rulings = [each for each in rulings if not (each.is_against and each.rule in kept)]
        is_failing = bool(shown) or heard.does("tried") or case.findings[:1] != before.findings[:1]
        thread = (thread.unconfirmed() if is_failing else thread).ruled(*rulings)
        told = (r for r in heard.remarks if r.act != "aside" and refers_to("our_tool", r.text))
        thread = replace(thread, tool=tool_in(told) or thread.tool)
        return thread, replace(heard, rulings=tuple(rulings), disputed=disputed)

    def _in_context(self, remark: Remark, case: Report) -> Remark:
        """A denial needs a word that denies, and one of the case's own questions is a question."""
        is_unsure = remark.act == "denies" and remark.chance < _SURE_OF_A_FINDING
        if is_unsure and not refers_to("reassurance", remark.text):
            remark = replace(remark, act="tells")  # "the nodes have a taint" denies nothing
        if remark.act == "suspects" and self._names_a_cause(remark, case):
            return remark  # "could it be the AMI?" has the words of "what is an AMI?"
        if remark.act in ("suspects", "recheck", "before") or (
            remark.act not in QUESTIONS and remark.text.endswith("?")
        ):
            found = look_up(remark.text, None, case, self.catalogue)[:1]
            if found and found[0].is_a_question and found[0].is_near and found[0].has_same_words:
                return replace(remark, act="asks")
        return remark

    def _names_a_cause(self, remark: Remark, case: Report) -> bool:
        causes = [*candidates(case, self.catalogue)]
        return remark.chance >= SURE and bool(named(remark.text, causes, self.catalogue))

    def _verdicts(
        self, remark: Remark, message: Message, thread: Thread, case: Report, causes: list[str]
    ) -> list[tuple[str, Verdict]]:
        text, verdict = remark.text, _VERDICTS.get(remark.act)
        if remark.act == "aside":
            return [(rule, "retracted") for rule in self._retracted(text, message, case)]
        if not verdict:
            return []
        proven = [f.rule for f in case.answers if is_direct(f) and verdict == "denied"]
        # A symptom is what they see, and a finding is not given up for words that may be misread.
        is_sure = verdict != "denied" or remark.chance >= _SURE_OF_A_FINDING
        kept = {
            f.rule for f in (*case.answers, *case.explained) if f.kind == "symptom" or not is_sure
        }
        causes = [rule for rule in causes if rule not in kept]
        told = before_the_outcome(text) if verdict == "tried" else text
        clauses = [*named_by_clause(told, causes, self.catalogue, proven)]
        rules = [rule for each in clauses[: 1 if verdict == "suspected" else None] for rule in each]
        rules = rules or counted(text, thread.listed)
        if not rules and verdict == "tried":  # the fix that was confirmed has not held
            rules = [
                r.rule for r in thread.rulings if r.verdict == "confirmed" and r.rule in causes
            ]
        if not rules and message.is_mention and thread.focus and verdict != "suspected":
            failure = " ".join(finding.title for finding in (*case.answers, *case.explained))
            rules = [thread.focus] * means_the_last_advice(text, failure)
        return [(rule, verdict) for rule in dict.fromkeys(rules)]

    def _retracted(self, text: str, message: Message, case: Report) -> Iterator[str]:
        """What was only overheard and is named now, or all that the message just before gave."""
        reader, later = self.reader, case.answers[:-1]  # the last is what opened the case
        yield from named(text, [f.rule for f in later if reader.is_hearsay(f)], self.catalogue)
        if refers_to("the_last_message", text):
            sources = [*reader.messages]
            last = [reader.messages[each] for each in sources[: sources.index(message.source)][-1:]]
            yield from (finding.rule for finding in later if reader.origins(finding) == last)

    def _confirmed(
        self, remark: Remark, thread: Thread, case: Report, causes: list[str]
    ) -> list[tuple[str, Verdict]]:
        """The cause that was found or has cleared, or under a symptom the one that is named."""
        cleared = filter(None, map(self.catalogue.get, thread.cleared))
        leads = [*case.answers[:1], *(worded(rule, case, self.catalogue) for rule in cleared)]
        if not leads:
            return []
        lead = min(leads, key=lambda each: each.kind == "symptom")
        causes = causes or [cause.rule for cause in lead.possible_causes]
        tried = [ruling.rule for ruling in thread.rulings if ruling.verdict == "tried"]
        meant = [] if lead.kind != "symptom" and is_direct(lead) else [*causes, *tried]
        rules = named(remark.text, meant, self.catalogue)
        if remark.act == "fixed" and remark.chance >= SURE:
            rules.append(lead.rule)
        elif not (thread.is_closed and lead.kind == "symptom" and remark.act == "tells"):
            return []
        return [(rule, "confirmed") for rule in rules[:1]]
