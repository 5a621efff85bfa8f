"""Answers a question: which rule it is about, and what of that rule or another covers it."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.conversation.looking_up import LIKELY, SURE, Found, look_up
from bot.conversation.naming import counted, named, particular_words
from bot.conversation.replying.rule_parts import RuleParts
from bot.conversation.replying.telling import SENTENCE_BREAK, Teller
from bot.conversation.standing import candidates
from bot.diagnosis.layout import fix_sections
from bot.diagnosis.sections import Advice, Command, Section
from classifiers.remarks.remark import Remark
from kb.format.rule import Rule
from kb.terms.index import passage_parts
from kb.terms.words import words

WHAT_I_CAN = (
    "I can say why, how to check, the command, whether it is safe, or what else it could be. "
    "Paste an error or a command's output, and I read it."
)
_FOR_THE_FACE = ("before", "recheck", "help")
_NAMES_ITS_RULE = 0.45  # the score of a passage
_NEW_SHARE = 0.45  # of a second answer's words
_PROBABLY = 0.7  # for "where are we?" and "what else?", which come with any words
_PLAINLY = 0.95  # the chance from which a question asks only for its act's part


@dataclass(frozen=True)
class Answerer:
    teller: Teller
    question: Remark

    def answer(self) -> list[Section]:
        """Nothing, if there is no case and no rule covers it."""
        teller, question = self.teller, self.question
        if question.act in _FOR_THE_FACE:
            return []
        if not teller.lead:
            floor = LIKELY if question.act == "asks" else SURE
            return [self._passage(each) for each in self._look_up(None)[:1] if each.score >= floor]
        if question.act in ("status", "others"):
            return self._on_the_whole_case()
        return self._about(self._meant()) or [Advice("", f"I have no answer to that. {WHAT_I_CAN}")]

    def _on_the_whole_case(self) -> list[Section]:
        """Unless it only sounds so, and a rule has the question."""
        teller, question = self.teller, self.question
        is_unsure = question.chance < _PROBABLY and particular_words(question.text)
        if is_unsure and (parts := self._about(self._meant())):
            return parts
        for each in self._look_up(None)[:1]:
            if each.has_same_words and each.score >= SURE:
                return [self._passage(each)]
        return [*(teller.next_step() if question.act == "status" else teller.other_causes())]

    def _meant(self) -> Rule:
        """The cause that it names, else the one last spoken of. Under a symptom, its likeliest."""
        teller, text, act = self.teller, self.question.text, self.question.act
        lead, catalogue = teller.case.answers[0], teller.catalogue
        if by_place := [*filter(None, map(catalogue.get, counted(text, teller.thread.listed)))]:
            return by_place[0]
        causes = candidates(teller.case, catalogue)
        focus = teller.thread.focus if lead.rule == teller.thread.lead else ""
        in_hand = focus if focus in causes else next(iter(causes), lead.rule)
        asked = (f.rule.id for f in self._look_up(None)[:1] if f.score >= _NAMES_ITS_RULE)
        by_name = [*(rule for rule in asked if rule in causes), *named(text, causes, catalogue)]
        # Once a cause is known, a question about its fix often has the words of a rival.
        by_name *= bool(particular_words(text))
        if by_name and in_hand not in by_name and (lead.kind == "symptom" or act == "check"):
            return catalogue[by_name[0]]
        is_general = lead.kind == "symptom" and act in ("why", "meanwhile", "prevent", "asks")
        is_general |= lead.kind == "symptom" and lead.is_live and act == "which"
        return catalogue[lead.rule if is_general and not by_name else in_hand]

    def _about(self, rule: Rule) -> list[Section]:
        """A question can sound like a stock one, and ask something more exact."""
        teller, question, of_rule = self.teller, self.question, RuleParts(self.teller, rule)
        parts = [*of_rule.asked_by(question)]
        is_shown = question.act == "which" and bool(parts)
        particular = frozenset() if is_shown else particular_words(question.text)
        found = [each for each in self._look_up(rule) if particular and _is_apt(each, rule, parts)]
        found = found[: 1 if parts else 2]
        is_exact = bool(found) and found[0].score >= SURE
        is_own = any(each.rule == rule and each.score >= LIKELY for each in found)
        is_plain = bool(parts) and (not particular or question.chance >= _PLAINLY)
        if not (is_exact and found[0].has_same_words):
            parts += _bearing_on(
                particular, of_rule, parts, only_close=is_plain or is_exact or is_own
            )
        if parts and rule.kind != "symptom":
            teller.about = rule.id
        if parts and teller.case.answers[0].rule != rule.id:
            label = "To check" if question.act in ("check", "which") else "If it is this"
            parts.insert(0, Advice(label, f"{rule.title}."))
        passages = [self._passage(each) for each in found]
        # "Is it safe?" is about the fix, and "is it safe to force it?" is not.
        is_first = question.act in ("asks", "safe", "why") or (is_exact and not is_plain)
        is_first |= bool(found) and found[0].has_same_words
        return [*passages, *parts] if is_first else [*parts, *passages]

    def _look_up(self, rule: Rule | None) -> list[Found]:
        found = look_up(self.question.text, rule, self.teller.case, self.teller.catalogue)
        return [each for each in found if self._as_read(each)]

    def _as_read(self, found: Found) -> str:
        """Advice is found by its usual words. The asker's set-up may have others, or none."""
        if found.is_a_question:
            return found.passage.answer
        place = passage_parts(found.rule).index(found.passage.answer)
        return passage_parts(RuleParts(self.teller, found.rule).own)[place]

    def _passage(self, found: Found) -> Advice:
        """Under what it answers, so that a misread question is noticed."""
        asked, of_rule = found.passage.asked[0], RuleParts(self.teller, found.rule)
        risk = of_rule.own.risk * (found.passage.answer == found.rule.fix["default"])
        label = f"On “{asked}”" * (not found.has_same_words) if found.is_a_question else asked
        return Advice(label, of_rule.filled(self._as_read(found)), of_rule.filled(risk))


def _is_apt(found: Found, meant: Rule, parts: Sequence[Section]) -> bool:
    if not found.is_a_question and (found.rule == meant or found.score < _NAMES_ITS_RULE):
        return False  # `_bearing_on` has the rule's own advice
    is_likely = found.score >= LIKELY or (found.rule == meant and not parts)
    return is_likely and _adds_to(parts, found.passage.answer)


def _bearing_on(
    asked: frozenset[str], of_rule: RuleParts, given: Sequence[Section], only_close: bool
) -> list[Section]:
    """What the rule's own advice says in the question's words. Most questions are about the fix."""
    rule, finding = of_rule.own, of_rule.finding
    least = max(2, len(asked) // 2) if only_close else 1

    def shared(text: str) -> int:
        return len(asked & {*words(text)}) * _adds_to(given, text)

    texts = (finding.cause, *map(of_rule.filled, (rule.safety, rule.meanwhile, rule.prevent)))
    best = max((s for text in texts for s in SENTENCE_BREAK.split(text)), key=shared, default="")
    steps = SENTENCE_BREAK.split(finding.fix)
    most = max(map(shared, (*steps, finding.command)))
    parts: list[Section] = [Advice("", best)] * (shared(best) >= max(least, most))
    if only_close:
        apt = " ".join(step for step in steps if shared(step) >= least)
        is_warned = any(isinstance(part, Advice) and part.risk for part in given)
        return parts + [Advice("", apt, finding.risk * (not is_warned))] * bool(apt)
    if most or parts or len(asked) <= 2:
        parts += (part for part in fix_sections(finding) if _adds_to(given, _text(part)))
    return parts


def _text(part: Section) -> str:
    return part.text if isinstance(part, Advice | Command) else ""


def _adds_to(parts: Sequence[Section], text: str) -> bool:
    own = {*words(text)}
    return len(own - {*words(" ".join(map(_text, parts)))}) > _NEW_SHARE * len(own)
