"""What one message or click does to a thread."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from bot.conversation.events import Click, Message
from bot.conversation.naming import (
    counted,
    means_the_last_advice,
    named,
    named_by_clause,
    refers_to,
)
from bot.conversation.standing import candidates, standing
from bot.conversation.thread import Ruling, Thread, Verdict
from bot.diagnosis.follow_up import is_direct, rests_on
from bot.diagnosis.report import Report
from bot.inputs.documents import Input
from classifiers.facts.text_facts import TextFacts
from classifiers.remarks.read import QUESTIONS, Remark, Said, read_remarks
from classifiers.text.paste import Paste
from kb.catalogue import Catalogue
from kb.finding import Finding

CONTEXT_MESSAGES = 8  # the first with evidence, and the latest
CONTEXT_CHARS = 500_000  # of a larger one, only its findings and facts are kept
_BRIEF_WORDS = 5
_LIKELY = 0.35
_SURE = 0.7  # of a remark's act, where to misread it would lose something

FollowUp = Callable[[Report, Sequence[Input]], Report]
_VERDICTS: dict[str, Verdict] = {"denies": "denied", "tried": "tried", "suspects": "suspected"}


@dataclass(frozen=True)
class Heard:
    """What the reply needs to know of the last event."""

    remarks: tuple[Remark, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    disputed: tuple[Finding, ...] = ()  # denied, though data shows them
    has_paste: bool = False
    tool: str = ""  # that the words name

    @property
    def questions(self) -> list[Remark]:
        return [remark for remark in self.remarks if remark.act in QUESTIONS]

    @property
    def is_small_talk(self) -> bool:
        """Whether it reports nothing, as a greeting or a question about an earlier answer."""
        is_brief = all(len(remark.text.split()) <= _BRIEF_WORDS for remark in self.remarks)
        reports = self.has_paste or self.does("tells", "tried", "suspects", "asks")
        return bool(self.remarks) and is_brief and not reports

    def does(self, *acts: str) -> bool:
        return any(remark.act in acts for remark in self.remarks)


@dataclass(frozen=True)
class Listener:
    catalogue: Catalogue
    follow_up: FollowUp
    messages: Mapping[str, Message]
    live: Report | None

    def case(self, thread: Thread) -> Report:
        return standing(thread, self.live, self.catalogue)

    def click(self, thread: Thread, click: Click) -> tuple[Thread, Heard]:
        if click.move == "more":
            return thread, Heard((Remark("others", "", 1),))
        rule, is_fixed = self.catalogue.get(click.rule), click.move == "fixed"
        verdict: Verdict = "confirmed" if is_fixed else "denied"
        rulings = (Ruling(rule.id, verdict, click.source, click.who),) if rule else ()
        heard = Heard((Remark("fixed" if is_fixed else "denies", "", 1),), rulings)
        return thread.ruled(*rulings), heard

    def message(self, thread: Thread, message: Message) -> tuple[Thread, Heard]:
        said, before = self._said(message), self.case(thread)
        is_open = bool(before.answers or thread.rulings)
        thread = replace(thread, evidence=replace(thread.evidence, unexplained=(), question=None))
        shown: set[str] = set()
        if new := self._inputs(message, said, is_open):
            thread, shown = self._read(thread, message, said, new, before)
        case = self.case(thread)
        causes = [*dict.fromkeys(c for r in (case, before) for c in candidates(r, self.catalogue))]
        rulings = [
            Ruling(rule, verdict, message.source, message.who)
            for remark in said.remarks
            if remark.chance >= (_LIKELY if message.is_mention and not said.pasted else _SURE)
            # Nothing is fixed before it has failed, or while a paste shows it failing.
            if remark.act != "fixed" or (is_open and not shown)
            for rule, verdict in self._judged(remark, thread, case, causes, message.is_mention)
        ]
        seen = {finding.rule for finding in case.answers if finding.is_judged}
        disputed = {r.rule for r in rulings if r.verdict == "denied" and r.rule in seen} - shown
        rulings = [r for r in rulings if not (r.is_against and r.rule in shown | disputed)]
        heard = Heard(
            said.remarks,
            tuple(rulings),
            tuple(finding for finding in case.answers if finding.rule in disputed),
            has_paste=bool(said.pasted.strip() or message.file_ids),
            tool=_tool_in(" ".join(remark.text for remark in said.remarks)),
        )
        is_failing = bool(shown) or heard.does("tried") or case.findings[:1] != before.findings[:1]
        thread = (thread.unconfirmed() if is_failing else thread).ruled(*rulings)
        return replace(thread, tool=_tool_told(said) or thread.tool), heard

    def _said(self, message: Message) -> Said:
        if message.is_printed:
            return Said((), message.text)
        return read_remarks(message.text, self.catalogue)

    def _inputs(self, message: Message, said: Said, is_open: bool) -> list[Input]:
        """What of a message is evidence. Until a case is open, even a question describes it."""
        has_paste = bool(said.pasted.strip() or message.file_ids)
        acts: set[str] = {remark.act for remark in said.remarks}
        is_aside = acts - {"chat"} == {"aside"} and all(r.chance >= _SURE for r in said.remarks)
        if is_aside and (is_open or not message.is_mention):
            return []
        unwanted = {"aside", "denies"}
        if has_paste:
            unwanted = {"aside", "fixed"} if is_open else {"aside"}
        elif not message.is_mention:
            unwanted = acts - {"tells"}
        elif is_open:
            unwanted = acts - {"tells", "tried", "suspects"}
        text = _without(message.text, [r for r in said.remarks if r.act in unwanted])
        is_first = message is next((m for m in self.messages.values() if m.is_mention), None)
        if is_first and not is_open and not any(map(str.isalnum, text)):
            text = message.text
        inputs = [*message.read_files(), Input("", text, source=message.source)]
        return [each for each in inputs if any(map(str.isalnum, each.text))]

    def _read(
        self, thread: Thread, message: Message, said: Said, new: list[Input], before: Report
    ) -> tuple[Thread, set[str]]:
        """The thread with this evidence, and the rules that its data speaks for."""
        earlier = thread.evidence
        report = self.follow_up(earlier, [*self._context(thread), *new])
        known = {finding.rule for finding in (*earlier.answers, *earlier.explained)}
        words = " ".join(remark.text for remark in said.remarks if remark.act != "tells")

        def is_data(finding: Finding) -> bool:
            lines = [line.text for line in finding.evidence if line.source == message.source]
            is_quoted = bool(lines) and all(line.strip("…")[:60] in words for line in lines)
            return is_direct(finding) and rests_on(finding, new) and not is_quoted

        found = [finding for finding in report.answers if finding.rule not in known]
        if before.answers:
            has_paste = bool(said.pasted.strip() or message.file_ids)
            by_words = [f for f in found if not has_paste or f.matched_by == "opening"]
            unfounded = [f for f in by_words if not self._words_suffice(f, thread, message, said)]
            report = replace(
                report, findings=tuple(f for f in report.findings if f not in unfounded)
            )
            open_causes = candidates(before, self.catalogue)
            hinted = (f.rule for f in unfounded if f.rule in open_causes and message.is_mention)
            thread = thread.ruled(*(Ruling(rule, "suspected", message.source) for rule in hinted))
        shown = {finding.rule for finding in report.answers if is_data(finding)}
        hearsay = {f.rule for f in found if not message.is_mention and not said.pasted.strip()}
        is_small = sum(len(each.text) for each in new) <= CONTEXT_CHARS
        context = [*thread.context, *[message.source] * is_small]
        del context[1 : 1 - CONTEXT_MESSAGES]
        return replace(
            thread.reopened(shown),
            evidence=report,
            context=tuple(context),
            hearsay=tuple(sorted(hearsay | {*thread.hearsay} - shown)),
        ), shown

    def _words_suffice(
        self, finding: Finding, thread: Thread, message: Message, said: Said
    ) -> bool:
        """For another finding in an open case. Most words only add detail to its lead."""
        is_told = any(r.act == "tells" and r.chance >= _SURE for r in said.remarks)
        if finding.matched_by in ("signature", "fuzzy", "output"):
            return is_told or (
                message.is_mention and not all(r.act == "suspects" for r in said.remarks)
            )
        if not message.is_mention:
            return False
        is_free = thread.is_closed or all(f.rule in thread.hearsay for f in thread.evidence.answers)
        return is_free or (finding.kind == "symptom" and refers_to("another_failure", message.text))

    def _context(self, thread: Thread) -> Iterator[Input]:
        for source in thread.context:
            message = self.messages[source]
            said = self._said(message)
            for each in self._inputs(message, said, is_open=source != thread.context[0]):
                yield replace(each, is_context=True)

    def _judged(
        self, remark: Remark, thread: Thread, case: Report, causes: list[str], is_mention: bool
    ) -> Iterator[tuple[str, Verdict]]:
        text, catalogue = remark.text, self.catalogue
        if remark.act == "aside":
            yield from ((rule, "retracted") for rule in named(text, _talk(thread), catalogue))
        elif remark.act == "fixed" and is_mention and case.answers:
            lead, out = case.answers[0], [r.rule for r in thread.rulings if r.verdict == "tried"]
            meant = [] if lead.kind != "symptom" and is_direct(lead) else [*causes, *out]
            yield next(iter(named(text, meant, catalogue)), lead.rule), "confirmed"
        elif thread.is_closed and is_mention and remark.act == "tells" and case.status == "symptom":
            yield from ((rule, "confirmed") for rule in named(text, causes, catalogue)[:1])
        elif verdict := _VERDICTS.get(remark.act):
            proven = [f.rule for f in case.answers if is_direct(f) and verdict == "denied"]
            clauses = [*named_by_clause(text, causes, catalogue, proven)]
            # What was tried is told first; the rest of the remark is what came of it.
            rules = [
                rule for each in clauses[: None if verdict == "denied" else 1] for rule in each
            ]
            rules = rules or counted(text, thread.listed)
            if not rules and is_mention and thread.focus and verdict != "suspected":
                rules = [thread.focus] * means_the_last_advice(text, _failure(case))
            yield from ((rule, verdict) for rule in dict.fromkeys(rules))


def _failure(case: Report) -> str:
    return " ".join(finding.title for finding in (*case.answers, *case.explained))


def _talk(thread: Thread) -> list[str]:
    return [finding.rule for finding in thread.evidence.answers if finding.rule in thread.hearsay]


def _without(text: str, remarks: Sequence[Remark]) -> str:
    """Line numbers stay as they are."""
    for remark in remarks:
        text = text.replace(remark.text, "\n" * remark.text.count("\n"), 1)
    return text


def _tool_in(text: str) -> str:
    return TextFacts(Paste(text)).nearest("tool", None) or ""


def _tool_told(said: Said) -> str:
    told = (r.text for r in said.remarks if r.act != "aside" and refers_to("our_tool", r.text))
    return next(filter(None, map(_tool_in, told)), "")
