"""Tells a thread what its case has come to, leaving out what the thread has been told."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from bot.conversation.events import digest_of
from bot.conversation.hearing.heard import Heard
from bot.conversation.standing import symptom_behind
from bot.conversation.thread import Ruling, Thread
from bot.diagnosis.answer import fill
from bot.diagnosis.layout import (
    confirm_sections,
    finding_headline,
    findings_beside,
    fix_sections,
    results,
    sections,
)
from bot.diagnosis.report import MOST_FINDINGS, Report
from bot.diagnosis.sections import CAUSES_IN_FULL, Advice, Causes, Items, Quotes, Section, Sources
from kb.catalogue import Catalogue
from kb.finding import Finding, PossibleCause
from kb.wording.variants import as_read

SENTENCE_BREAK = re.compile(r"(?<=[a-z0-9`)]\.) (?=[A-Z`])")
_COMMAND_CHARS = 200
_READS_STATE = re.compile(
    r"(kubectl( -n \S+)? (get|describe) (?!--raw)|aws \S+ (describe|list)-).*"
)
_LABELS = {"denied": "Ruled out, on your word", "tried": "Tried, so ruled out"}


@dataclass
class Teller:
    """Writes one reply. To ask `is_new` of something counts as saying it."""

    thread: Thread
    case: Report
    heard: Heard
    catalogue: Catalogue
    said: set[str] = field(default_factory=set)  # in this reply
    listed: Sequence[str] = ()  # the causes that this reply numbers
    about: str = ""  # the rule that it answers a question about
    has_more: bool = False
    has_news: bool = False
    is_repeat: bool = False  # it says that it has nothing new

    def _was_said(self, digest: str) -> bool:
        return digest in self.said or digest in self.thread.said

    def is_new(self, *what: object) -> bool:
        """True only once."""
        is_new = not self._was_said(digest := digest_of(*what))
        self.said.add(digest)
        return is_new

    @property
    def lead(self) -> Finding | None:
        return next(iter(self.case.answers), None)

    def rulings(self) -> Iterator[Section]:
        """What people, then data, have taken off the list since the last reply."""
        for verdict, label in _LABELS.items():
            new = (r for r in self.thread.rulings if r.verdict == verdict and self.is_new(r))
            yield from _titles(label, [self._title(ruling) for ruling in new])
        by_word = {self._title(ruling) for ruling in self.thread.rulings}
        titles = (title for title in self.case.ruled_out if title not in by_word)
        yield from _titles("The data rules out", [title for title in titles if self.is_new(title)])
        for finding in self.heard.disputed:
            seen = SENTENCE_BREAK.split(finding.cause)[0]
            what = "The check" if finding.is_live else "What I was shown"
            again = "say `check again`" if finding.is_live else "paste it again"
            yield Advice("", f"{what} says otherwise. {seen} If that has changed, {again}.")

    def findings(self) -> list[Section]:
        """The findings that are new, or are now surer or about something else."""
        case, lead = self.case.shortened(), self.lead
        new = [f for f in case.answers if self.is_new(*_gist(f))]
        if not lead:
            return []
        if not (new or self.heard.remarks or self.heard.has_paste):  # a mention alone gets the rest
            new = [*islice((f for f in self.case.answers if self.is_new(*_gist(f))), MOST_FINDINGS)]
        others = [self._as_seen(each, lead) for each in new if each.rule != lead.rule]
        has_moved = lead.rule != self.thread.lead
        if not has_moved and lead not in new:
            self.has_news = any(finding.kind != "symptom" for finding in others)
            beside = [*self._beside(lead, others)]
            return beside if self.has_news or not beside else [*beside, *self.next_step()]
        self.has_news = True
        if lead.kind == "symptom":
            return [*self._symptom(lead, others)]
        omitted = tuple(each for each in case.omitted if self.is_new(each.rule))
        is_run = _was_read(lead) or (lead.is_judged and _is_run(lead.confirm, self.heard.pasted))
        rivals = lead.possible_causes[:CAUSES_IN_FULL]
        brief = replace(lead, confirm=lead.confirm * (not is_run), possible_causes=rivals)
        news = replace(self._unsaid(), findings=(brief, *others), omitted=omitted, secrets=())
        _, *rest = sections(replace(news, ruled_out=()))
        cause = self.unsaid_sentences(lead.cause) or SENTENCE_BREAK.split(lead.cause)[0]
        rest = [part for part in rest if self.is_new(part) or has_moved]
        return [replace(finding_headline(lead), text=lead.cause if has_moved else cause), *rest]

    def note_as_told(self, finding: Finding) -> None:
        self.is_new(*_gist(finding))

    def unsaid_sentences(self, text: str) -> str:
        return " ".join(filter(self.is_new, SENTENCE_BREAK.split(text)))

    def results(self) -> list[Section]:
        return [*results(self._unsaid())]

    def unjudged(self) -> Iterator[Section]:
        """For a paste that gave nothing: how to read it, if a cause's own command printed it."""
        listed = (c for f in (*self.case.answers, *self.case.explained) for c in f.possible_causes)
        lines = self.case.unexplained[:2] or (*filter(None, [self.case.question]),)
        if cause := next((c for c in listed if _is_run(c.confirm, self.heard.pasted)), None):
            yield Advice("I cannot judge that output myself. Look for this", cause.how_to_tell)
        elif lines and (self.heard.has_paste or self.case.unexplained):
            yield Advice("", "I don't know this error, so it changes nothing in the case:")
            yield Quotes(tuple(line.text for line in lines), rank=3)

    def next_step(self, with_fix: bool = False) -> Iterator[Section]:
        """Where the case stands and what to do about it, without the whole answer again."""
        if not self.lead and self.thread.cleared:
            yield Advice("", "What the check had found has cleared. Tell me if that fixed it.")
            return
        if not (lead := self.lead):
            yield Advice("", f"I have no cause left. {self.case.next_step}")
            return
        if self.heard.has_paste and lead.is_live and lead.rule in self.thread.evidence.cleared:
            yield Advice("", "My last check saw otherwise. If that has changed, say `check again`.")
        yield Advice("Still", f"{lead.title}.")
        if lead.kind == "symptom":
            yield from self.causes(lead, "Likeliest now")
        else:
            yield from (part for part in fix_sections(lead) if self.is_new(part) or with_fix)
            again = Advice("", "Once it is mended, say `check again`.")
            yield from [again] if _was_read(lead) else confirm_sections(lead)

    def other_causes(self) -> Iterator[Section]:
        """The next that the thread has not seen."""
        case, lead = self.case, self.case.answers[0]
        symptom = symptom_behind(lead, case, self.catalogue)
        found = (f for f in case.answers if f.kind != "symptom")
        rivals = [
            *(PossibleCause(f.rule, f.title, "", f.confirm) for f in found),
            *lead.possible_causes,
            *(symptom.possible_causes if symptom else ()),
        ]
        rivals = [*{c.rule: c for c in rivals if c.rule not in (lead.rule, *case.cleared)}.values()]
        if unlisted := self._unlisted(rivals):
            yield self._numbered("It could also be", unlisted[:CAUSES_IN_FULL], rivals)
        else:
            yield Advice("", "I know of no other cause. This would give me more to go on:")
            yield from confirm_sections(symptom or lead)

    def causes(self, symptom: Finding, label: str) -> Iterator[Section]:
        """Of one that the thread has seen, the title and the command will do."""
        if not (causes := symptom.possible_causes[:CAUSES_IN_FULL]):
            yield Advice(
                "", "Every cause that I know for it is ruled out, so I need more to go on."
            )
            yield from (*fix_sections(symptom), *confirm_sections(symptom))
            return
        shown = [
            cause if self.is_new("listed", cause.rule) or not place else _in_brief(cause)
            for place, cause in enumerate(causes)
        ]
        yield self._numbered(label, shown, symptom.possible_causes)

    def _numbered(
        self, label: str, causes: Sequence[PossibleCause], among: Sequence[PossibleCause]
    ) -> Causes:
        self.listed = [cause.rule for cause in causes]
        self.said |= {digest_of("listed", rule) for rule in self.listed}
        self.has_more = bool(self._unlisted(among))
        return Causes(label, tuple(causes), can_be_denied=True)

    def _unlisted(self, causes: Sequence[PossibleCause]) -> list[PossibleCause]:
        return [cause for cause in causes if not self._was_said(digest_of("listed", cause.rule))]

    def _symptom(self, lead: Finding, others: Sequence[Finding]) -> Iterator[Section]:
        """It fits a phone's screen. The rest of the rule is there for the asking."""
        yield replace(finding_headline(lead), text=self.gist_of_cause(lead))
        yield from self.results()
        yield from self.causes(lead, "Likeliest first")
        yield from self._beside(lead, [f for f in others if not _are_one_failure(lead, f)])
        yield Sources(lead.links[:1], lead.rule, lead.author, rank=2)

    def _as_seen(self, other: Finding, lead: Finding) -> Finding:
        """Of a second symptom, only what the check saw, unless the lead says that already."""
        if not other.is_live or other.kind != "symptom":
            return other
        seen = self.gist_of_cause(other)
        return replace(other, cause=seen * (seen not in lead.cause))

    def gist_of_cause(self, finding: Finding) -> str:
        """All that a check saw, which stands before the rule's text; or else how that starts."""
        rule = self.catalogue.get(finding.rule) if finding.is_live else None
        value = finding.values.get
        own = fill(rule, as_read(rule, value).cause, value) if rule else finding.cause
        return finding.cause.rpartition(own)[0].strip() or SENTENCE_BREAK.split(finding.cause)[0]

    def _beside(self, lead: Finding, others: Sequence[Finding]) -> Iterator[Section]:
        yield from findings_beside(lead, [each for each in others if each.kind != "symptom"])
        symptoms = [each for each in others if each.kind == "symptom"]
        said = [f.cause.rstrip(".") if f.is_live and f.cause else f.title for f in symptoms]
        yield from _titles("I also see", said)

    def _unsaid(self) -> Report:
        case = self.case
        return replace(
            case,
            checks=tuple(result for result in case.checks if self.is_new(result)),
            changes=tuple(each for each in case.changes if self.is_new(each)),
            recovered=tuple(each for each in case.recovered if self.is_new("over", each.rule)),
        )

    def _title(self, ruling: Ruling) -> str:
        rule = self.catalogue.get(ruling.rule)
        return rule.title if rule else ruling.rule


def _gist(finding: Finding) -> tuple[object, ...]:
    if finding.kind == "symptom":
        return (finding.rule, finding.subject) if finding.is_live else (finding.rule,)
    return finding.rule, finding.confidence, finding.is_judged and finding.subject


def _are_one_failure(one: Finding, other: Finding) -> bool:
    """As a tool's timeout and what it was waiting for."""
    causes = [{each.rule, *(c.rule for c in each.possible_causes)} for each in (one, other)]
    return other.kind == "symptom" and not other.is_live and bool(causes[0] & causes[1])


def _was_read(finding: Finding) -> bool:
    """Whether its command would only show again what a check is sure of."""
    is_sure = finding.is_live and finding.confidence == "high"
    return is_sure and bool(_READS_STATE.fullmatch(finding.confirm))


def _is_run(command: str, pasted: str) -> bool:
    """Whether a paste starts with it, whatever its options: all its bare words are there."""
    bare = re.sub(r"(?:-n|--[\w-]+) +[^-\s]\S*|<[^>]*>|\|.*", "", command).split()
    wanted = {word for word in bare if word[0].isalpha()}
    return len(wanted) > 1 and wanted <= {*pasted[:_COMMAND_CHARS].split()}


def _in_brief(cause: PossibleCause) -> PossibleCause:
    return replace(cause, how_to_tell="")


def _titles(label: str, titles: Sequence[str]) -> Iterator[Section]:
    if len(titles) == 1:
        yield Advice(label, f"{titles[0]}.")
    elif titles:
        yield Items(label, tuple(titles))
