"""Answers a question from the part of a rule that it asks for."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

from bot.conversation.looking_up import LIKELY, SURE, Found, look_up
from bot.conversation.naming import counted, named
from bot.conversation.standing import candidates, symptom_behind, values_of, worded
from bot.conversation.telling import SENTENCE_BREAK, Teller
from bot.diagnosis.answer import answer, fill
from bot.diagnosis.sections import Advice, Command, Quotes, Section, confirm_sections, fix_sections
from classifiers.remarks.read import Remark
from kb.finding import Finding
from kb.rule import FixKey, Rule
from kb.words import words

WHAT_I_CAN = (
    "I can say why, how to check, the command, whether it is safe, or what else it could be. "
    "Paste an error or a command's output, and I read it."
)
_NEW_SHARE = 0.45  # of a second answer's words
_NAMES_ITS_RULE = 0.45  # the score of a passage
_BY_HAND = ("awscli", "kubectl")
_FOR_THE_FACE = ("before", "recheck", "help")


@dataclass(frozen=True)
class Answerer:
    teller: Teller
    question: Remark

    def answer(self) -> Iterator[Section]:
        """Nothing, if there is no case and no rule covers it."""
        teller, act = self.teller, self.question.act
        if act in _FOR_THE_FACE:
            return
        if not teller.lead or act in ("status", "others"):
            best = look_up(self.question.text, None, teller.case, teller.catalogue)[:1]
            floor = LIKELY if act == "asks" else SURE
            if best and best[0].score >= floor and (best[0].has_same_words or not teller.lead):
                yield self._passage(best[0], None)
            elif teller.lead:
                yield from teller.next_step() if act == "status" else teller.other_causes()
        else:
            yield from self._from_the_rules() or [
                Advice("", f"I have no answer to that. {WHAT_I_CAN}")
            ]

    def _from_the_rules(self) -> list[Section]:
        teller, rule = self.teller, self._meant()
        parts = [*self._part(rule)] if rule else []
        found = look_up(self.question.text, rule, teller.case, teller.catalogue)
        if not parts or not rule:
            return [self._passage(each, rule) for each in found]
        teller.about = rule.id if rule.kind != "symptom" else ""
        if not teller.lead or teller.lead.rule != rule.id:
            label = "To check" if self.question.act in ("check", "which") else "If it is this"
            parts.insert(0, Advice(label, f"{rule.title}."))
        # A question can sound like a stock one, and ask something more exact.
        exact = [each for each in found if each.is_a_question and each.is_near][:1]
        if exact and exact[0].score >= LIKELY and _adds_to(parts, exact[0].passage.answer):
            parts.insert(0 if exact[0].score >= SURE else len(parts), self._passage(exact[0], rule))
        return parts

    def _passage(self, found: Found, meant: Rule | None) -> Advice:
        """Under what it answers, so that a misread question is noticed."""
        rule, (asked, *_) = found.rule, found.passage.asked
        value = values_of(self.teller.case, rule.id).get
        is_plain = found.score >= SURE and found.is_near
        label = f"On “{asked}”" * (not is_plain) if found.is_a_question else asked * (rule != meant)
        risk = rule.risk * (found.passage.answer == rule.fix["default"])
        return Advice(label, fill(rule, found.passage.answer, value), fill(rule, risk, value))

    def _meant(self) -> Rule | None:
        """The cause that it names, else the one last spoken of. Under a symptom, its likeliest."""
        teller, text, act = self.teller, self.question.text, self.question.act
        lead, catalogue = teller.case.answers[0], teller.catalogue
        causes = candidates(teller.case, catalogue)
        focus = teller.thread.focus if lead.rule == teller.thread.lead else ""
        in_hand = focus if focus in causes else next(iter(causes), lead.rule)
        asked = look_up(text, None, teller.case, catalogue)[:1]
        by_name = [f.rule.id for f in asked if f.score >= _NAMES_ITS_RULE and f.rule.id in causes]
        by_name += named(text, causes, catalogue)
        if by_place := counted(text, teller.thread.listed):
            return catalogue.get(by_place[0])
        # Once a cause is known, a question about its fix often has the words of a rival.
        if by_name and in_hand not in by_name and (lead.kind == "symptom" or act == "check"):
            return catalogue[by_name[0]]
        is_general = lead.kind == "symptom" and act in ("why", "meanwhile", "prevent", "asks")
        return catalogue.get(lead.rule if is_general and not by_name else in_hand)

    def _part(self, rule: Rule) -> Iterator[Section]:
        teller, act = self.teller, self.question.act
        finding = worded(rule, teller.case, teller.catalogue)
        value = values_of(teller.case, rule.id).get
        if act == "which" and finding.is_judged:
            yield Advice("", SENTENCE_BREAK.split(finding.cause)[0])
        elif act in ("check", "which"):
            yield from self._check(finding)
        elif act == "why":
            yield Advice("", finding.cause)
            if finding.evidence:
                yield Advice("", "I go by this:", rank=3)
                yield Quotes(tuple(line.text for line in finding.evidence), rank=3)
        elif act == "command":
            yield from self._command(rule, finding)
        elif act == "safe":
            unknown = "I know of no risk in this fix, but I cannot say that it is safe."
            verdict = "Not without a risk." if finding.risk else unknown
            yield Advice("", fill(rule, rule.safety, value) or verdict, finding.risk)
        elif act in ("meanwhile", "prevent"):
            symptom = symptom_behind(finding, teller.case, teller.catalogue)
            rules = [rule, *([teller.catalogue[symptom.rule]] if symptom else [])]
            if text := next(filter(None, (getattr(each, act) for each in rules)), ""):
                label = "For now" if act == "meanwhile" else "To keep it away"
                yield Advice(label, fill(rule, text, value))

    def _check(self, finding: Finding) -> Iterator[Section]:
        lead = self.teller.case.answers[0]
        listed = [cause for cause in lead.possible_causes if cause.rule == finding.rule]
        yield from (Advice("", cause.how_to_tell) for cause in listed)
        command = next((cause.confirm for cause in listed), finding.confirm)
        yield from [Command("", command)] * bool(command)
        if lead.kind == "symptom" and lead.confirm.split()[:3] != command.split()[:3]:
            yield from (part for part in confirm_sections(lead) if self.teller.is_new(part))
        yield Advice("", "Paste what it prints, and I read it.", rank=3)

    def _command(self, rule: Rule, finding: Finding) -> Iterator[Section]:
        """In the tool that is asked for. The prose of a fix is not given twice."""
        teller, asked = self.teller, cast(FixKey, self.teller.heard.tool)
        values = values_of(teller.case, rule.id)

        def in_tool(tool: str) -> Finding:
            return answer(rule, (values | {"tool": tool}).get, confidence="high", matched_by="")

        if asked:
            finding = in_tool(asked)
        if asked and asked not in (*_BY_HAND, *rule.command, *rule.fix):
            yield Advice("", f"I have no {asked} form of this fix, so here is the general one.")
        advice, *command = fix_sections(finding)
        yield from [Command("", finding.command)] * len(command)
        if not asked and (by_hand := in_tool("").command) not in ("", finding.command):
            yield Command("Or by hand", by_hand, rank=3)
        if teller.is_new(advice) or not command:
            yield advice
        elif finding.risk:
            yield Advice("", "Before you do:", finding.risk)


def _adds_to(parts: list[Section], text: str) -> bool:
    said = {*words(" ".join(part.text for part in parts if isinstance(part, Advice | Command)))}
    own = {*words(text)}
    return len(own - said) > _NEW_SHARE * len(own)
