"""The part of a rule that each stock question asks for."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from bot.conversation.naming import particular_words, refers_to
from bot.conversation.replying.telling import Teller
from bot.conversation.standing import symptom_behind, values_of, worded
from bot.diagnosis.answer import answer, fill
from bot.diagnosis.layout import confirm_sections, fix_sections
from bot.diagnosis.sections import Advice, Command, Quotes, Section
from classifiers.remarks.remark import Remark
from kb.finding import Finding
from kb.format.rule import Rule
from kb.wording.template import fill_command
from kb.wording.variants import as_read, has_advice_for_tool

_BUILDERS = ("terraform", "eksctl", "pulumi", "cloudformation", "cdk", "crossplane", "kops", "capa")


@dataclass(frozen=True)
class RuleParts:
    teller: Teller
    rule: Rule

    @cached_property
    def finding(self) -> Finding:
        """In the tool that is asked about."""
        if self.teller.heard.tool:
            return answer(self.rule, self._values.get, confidence="high", matched_by="")
        return worded(self.rule, self.teller.case, self.teller.catalogue)

    @cached_property
    def own(self) -> Rule:
        """The rule with the advice for this case's set-up, in the tool that is asked about."""
        return as_read(self.rule, self._values.get)

    @cached_property
    def _values(self) -> dict[str, str]:
        tool = self.teller.heard.tool
        return values_of(self.teller.case, self.rule) | ({"tool": tool} if tool else {})

    def filled(self, text: str) -> str:
        return fill(self.rule, text, self._values.get)

    def asked_by(self, question: Remark) -> Iterator[Section]:
        act, finding = question.act, worded(self.rule, self.teller.case, self.teller.catalogue)
        if act == "which" and finding.is_judged:
            yield Advice("", self.teller.gist_of_cause(finding))
            yield from self._command() if refers_to("what_to_use", question.text) else ()
        elif act == "check" or (act == "which" and not particular_words(question.text)):
            yield from self._check(finding)
        elif act == "why":
            yield Advice("", finding.cause)
            if finding.evidence and not finding.is_live:
                yield Advice("", "I go by this:", rank=3)
                yield Quotes(tuple(line.text for line in finding.evidence[:2]), rank=3)
        elif act == "command":
            yield from self._command()
        elif act == "safe":
            unknown = "I know of no risk in this fix, but I cannot say that it is safe."
            verdict = "Not without a risk." if finding.risk else unknown
            yield Advice("", self.filled(self.own.safety) or verdict, finding.risk)
        elif act in ("meanwhile", "prevent"):
            symptom = symptom_behind(finding, self.teller.case, self.teller.catalogue)
            rules = [self.rule, *([self.teller.catalogue[symptom.rule]] if symptom else [])]
            texts = (getattr(RuleParts(self.teller, each).own, act) for each in rules)
            if text := next(filter(None, texts), ""):
                label = "For now" if act == "meanwhile" else "To keep it away"
                yield Advice(label, self.filled(text))

    def _check(self, finding: Finding) -> Iterator[Section]:
        lead = self.teller.case.answers[0]
        listed = [cause for cause in lead.possible_causes if cause.rule == finding.rule]
        yield from (Advice("", cause.how_to_tell) for cause in listed)
        command = next((cause.confirm for cause in listed), finding.confirm)
        yield from [Command("", command, finding.proof * (not listed))] * bool(command)
        if lead.kind == "symptom" and lead.confirm.split()[:3] != command.split()[:3]:
            yield from (part for part in confirm_sections(lead) if self.teller.is_new(part))

    def _command(self) -> Iterator[Section]:
        """The prose of a fix is not given twice, but its risk is."""
        finding, asked = self.finding, self.teller.heard.tool
        if asked in _BUILDERS and not has_advice_for_tool(self.rule, self._values.get):
            yield Advice("", f"I have no {asked} form of this fix, so here is the general one.")
        advice, *_ = fix_sections(finding)
        yield from [Command("", finding.command)] * bool(finding.command)
        usual = fill_command(self.own.command.get("default", ""), self._values.get)
        by_hand = "" if asked or finding.is_before_apply else usual
        if by_hand not in ("", finding.command):
            yield Command("Or by hand", by_hand, rank=3)
        if self.teller.is_new(advice) or not finding.command:
            yield advice
        elif finding.risk:
            yield Advice("", "Before you do:", finding.risk)
