"""Answers a question from the part of a rule that it asks for."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import cast

from bot.conversation.hearing import tool_in
from bot.conversation.looking_up import look_up
from bot.conversation.naming import counted, named
from bot.conversation.standing import candidates, symptom_behind, values_of, worded
from bot.conversation.telling import Teller
from bot.diagnosis.answer import answer, fill
from bot.diagnosis.sections import (
    CAUSES_IN_FULL,
    Advice,
    Command,
    Quotes,
    Section,
    confirm_sections,
    fix_sections,
)
from classifiers.remarks.read import Remark
from kb.finding import Finding, PossibleCause
from kb.rule import FixKey, Rule
from kb.template import fill_command

WHAT_I_CAN = (
    "I can say why, how to check, the command, whether it is safe, or what else it could be. "
    "Paste an error or a command's output, and I read it."
)


@dataclass
class Answerer:
    teller: Teller
    question: Remark
    about: str = ""  # the rule that the answer was about
    is_answered: bool = True

    def answer(self) -> list[Section]:
        teller, act = self.teller, self.question.act
        if act in ("before", "recheck", "help") or (
            act in ("status", "others") and not teller.lead
        ):
            return []
        if act == "status":
            return [*teller.next_step()]
        if act == "others":
            return [*self._others()]
        rule = self._meant()
        parts = [*self._part(rule)] if rule else []
        found = look_up(self.question, rule, teller.case, teller.catalogue, has_answer=bool(parts))
        if not parts and not found:
            self.is_answered = False
            return [Advice("", f"I have no answer to that. {WHAT_I_CAN}")]
        values = values_of(teller.case, rule.id if rule else "")
        extra = [Advice("", fill(each.rule, each.text, values.get)) for each in found]
        if not parts or not rule:
            return [*extra]
        self.about = rule.id
        is_lead = teller.lead and teller.lead.rule == rule.id
        parts[:0] = [] if is_lead else [Advice("If it is this", f"{rule.title}.")]
        return [*extra, *parts] if found and found[0].is_sure else [*parts, *extra]

    def _meant(self) -> Rule | None:
        """The cause that it names, else the one last spoken of. Under a symptom, its likeliest."""
        teller, text = self.teller, self.question.text
        lead, catalogue = teller.lead, teller.catalogue
        if not lead:
            return next(
                (catalogue.get(r) for r in named(text, [*catalogue.named], catalogue)), None
            )
        causes = candidates(teller.case, catalogue)
        focus = teller.thread.focus if lead.rule == teller.thread.lead else ""
        usual = [focus] * (focus in causes) + causes[:1]
        by_name = named(text, causes, catalogue)
        # The words of a question often fit the cause in hand and a rival alike.
        if by_name and (lead.kind == "symptom" or not named(text, usual[:1], catalogue)):
            is_open = lead.kind == "symptom" or self.question.act == "check"
            usual[:0] = sorted(by_name, key=lambda rule: rule not in usual) if is_open else []
        elif lead.kind == "symptom" and self.question.act in ("why", "meanwhile", "prevent"):
            usual[:0] = [lead.rule]
        return catalogue.get(next(iter([*counted(text, teller.thread.listed), *usual]), lead.rule))

    def _part(self, rule: Rule) -> Iterator[Section]:
        teller, act = self.teller, self.question.act
        finding = worded(rule, teller.case, teller.catalogue)
        value = values_of(teller.case, rule.id).get
        if act in ("why", "which"):
            yield Advice("It is" * (act == "which" and bool(finding.subject)), self._why(finding))
            yield from [Quotes(tuple(e.text for e in finding.evidence), rank=3)] * bool(
                finding.evidence
            )
            yield from confirm_sections(finding) if act == "which" and not finding.subject else ()
        elif act == "check":
            yield from self._check(finding)
        elif act == "command":
            yield from self._command(rule, finding)
        elif act == "safe":
            unknown = "I know of no risk in this fix, but its rule does not say that it is safe."
            text = fill(rule, rule.safety, value) or ("" if finding.risk else unknown)
            yield Advice("", text or "It has a risk.", finding.risk)
        elif act in ("meanwhile", "prevent"):
            symptom = symptom_behind(finding, teller.case, teller.catalogue)
            rules = [rule, *([teller.catalogue[symptom.rule]] if symptom else [])]
            if text := next(filter(None, (getattr(each, act) for each in rules)), ""):
                label = "For now" if act == "meanwhile" else "To keep it away"
                yield Advice(label, fill(rule, text, value))

    def _why(self, finding: Finding) -> str:
        is_asked_which = self.question.act == "which" and finding.subject
        return f"`{finding.subject}`. {finding.cause}" if is_asked_which else finding.cause

    def _check(self, finding: Finding) -> Iterator[Section]:
        lead = self.teller.lead
        listed = [c for c in (lead.possible_causes if lead else ()) if c.rule == finding.rule]
        yield from (Advice("", cause.how_to_tell) for cause in listed)
        commands = [*(cause.confirm for cause in listed), finding.confirm]
        if (
            lead
            and lead.kind == "symptom"
            and not named(self.question.text, [finding.rule], self.teller.catalogue)
        ):
            yield from (Command("Check", command) for command in commands[:1])
            yield from confirm_sections(lead) if lead.confirm not in commands[:1] else ()
        else:
            yield from (Command("Check", command) for command in dict.fromkeys(commands) if command)
        yield Advice("", "Paste what it prints, and I read it.", rank=3)

    def _command(self, rule: Rule, finding: Finding) -> Iterator[Section]:
        values = values_of(self.teller.case, rule.id)
        tool = cast(FixKey, tool_in(self.question.text))
        if tool and tool != values.get("tool"):
            finding = answer(
                rule, (values | {"tool": tool}).get, confidence="high", matched_by="remark"
            )
        tool = tool or cast(FixKey, values.get("tool", ""))
        has_own = tool in rule.command or tool in rule.fix
        if tool_in(self.question.text) and not has_own and tool not in ("awscli", "kubectl"):
            yield Advice("", f"I have no {tool} form of this fix, so here is the general one.")
        was_told = not self.teller.is_new(finding.fix, finding.command)
        if not (was_told and finding.command) and not (tool in rule.command and was_told):
            command = [Command("To do it", finding.command)] * bool(finding.command)
            yield from (*command, *fix_sections(replace(finding, command="")))
        else:
            yield Command("To do it", finding.command)
            yield from [Advice("", "Before you do:", finding.risk)] * bool(finding.risk)
        if tool in rule.command and not tool_in(self.question.text) and "default" in rule.command:
            yield Command("Or by hand", fill_command(rule.command["default"], values.get), rank=3)

    def _others(self) -> Iterator[Section]:
        teller = self.teller
        case, lead, catalogue = teller.case, teller.case.answers[0], teller.catalogue
        symptom = symptom_behind(lead, case, catalogue)
        out = {lead.rule, *case.cleared}
        rivals = [
            *(
                PossibleCause(f.rule, f.title, "", f.confirm)
                for f in case.answers
                if f.kind != "symptom"
            ),
            *lead.possible_causes,
            *(symptom.possible_causes if symptom else ()),
        ]
        rivals = [*{c.rule: c for c in rivals if c.rule not in out}.values()]
        if unlisted := teller.unlisted(rivals):
            yield teller.numbered("It could also be", unlisted[:CAUSES_IN_FULL], rivals)
        else:
            yield Advice("", "I know of no other cause. This would give me more to go on:")
            yield from confirm_sections(symptom or lead)
