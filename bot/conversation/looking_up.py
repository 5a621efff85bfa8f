"""Finds what the rules say to a question in someone's own words, the case's own rules first."""

from dataclasses import dataclass

from bot.conversation.standing import candidates
from bot.diagnosis.report import Report
from classifiers.match.tfidf import document_scores
from classifiers.remarks.read import Remark
from kb.catalogue import Catalogue
from kb.rule import Rule
from kb.words import words

# How much a question counts, by how near its rule is to the case.
_IN_HAND, _SYMPTOM, _RIVAL = 1.7, 1.5, 1.25
_SURE, _LIKELY, _POSSIBLE = 2.0, 1.3, 0.7
_CLOSE_SECOND = 0.8


@dataclass(frozen=True)
class Found:
    rule: Rule
    text: str
    is_sure: bool


def look_up(
    question: Remark, meant: Rule | None, case: Report, catalogue: Catalogue, has_answer: bool
) -> list[Found]:
    """Beside another answer, only what is likely to be asked for."""
    weights = dict.fromkeys(candidates(case, catalogue), _RIVAL)
    weights |= {finding.rule: _SYMPTOM for finding in (*case.answers, *case.explained)}
    weights |= {meant.id: _IN_HAND} if meant else {}
    rated = sorted(
        (
            (score * weights.get(catalogue.questions[n][0], 1), *catalogue.questions[n])
            for n, score in document_scores(question.text, catalogue, "question").items()
        ),
        reverse=True,
    )
    floor = max(_LIKELY if has_answer else _POSSIBLE, _CLOSE_SECOND * rated[0][0] if rated else 0)
    found = [
        Found(catalogue[rule], catalogue[rule].questions[number].answer, score >= _SURE)
        for score, rule, number in rated[: 1 if has_answer else 2]
        if score >= floor
    ]
    if meant and not has_answer and not (found and found[0].is_sure):
        found += _nearest_part(question.text, meant)
    return found


def _nearest_part(text: str, rule: Rule) -> list[Found]:
    asked = {*words(text)}
    parts = [rule.safety, rule.meanwhile, rule.prevent, rule.fix["default"], rule.cause]
    best = max(parts, key=lambda part: len(asked & {*words(part)}))
    return [Found(rule, best, False)] if len(asked & {*words(best)}) >= 2 else []
