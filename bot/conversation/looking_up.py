"""Finds what the rules say to a question in someone's own words, the case's own rules first."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from heapq import nlargest

from bot.conversation.standing import in_play, open_causes
from bot.diagnosis.report import Report
from kb.catalogue import Catalogue
from kb.format.rule import Question, Rule
from kb.phrases.spelling import is_english
from kb.terms.index import passages
from kb.terms.words import question_words, word_set, words

# How much a passage counts, by how near its rule is to the case.
_IN_HAND, _FOUND, _RIVAL, _FAR = 1.0, 0.85, 0.7, 0.55
_UNASKED = 0.75  # and when it is a rule's advice, and not its answer to a question
_LEAST_TOLD = 0.9  # a question of a few common words fits too many passages to choose one
_SAME_WORDS = 1.5
_UNKNOWN_WORD = 0.5  # the weight of a word that no passage has
_MOST_WORDS, _MOST_QUESTIONS = 40, 3
_QUESTION = re.compile(r"(?:^|(?<=[.?!] ))(?:[^.?!]|[.!](?! )){1,300}\?")
_TERSE_WORDS = 2
_CANDIDATES = 30
_CLOSE_SECOND = 0.8

# The share of a question that a passage must cover.
SURE, LIKELY, POSSIBLE = 0.55, 0.33, 0.2


@dataclass(frozen=True)
class Found:
    rule: Rule
    passage: Question
    score: float
    is_near: bool  # its rule is one of the case's
    has_same_words: bool

    @property
    def is_a_question(self) -> bool:
        return self.passage in self.rule.questions


def look_up(text: str, meant: Rule | None, case: Report, catalogue: Catalogue) -> list[Found]:
    """The best passage, and another that is nearly as good."""
    findings = in_play(case, catalogue)
    nearness = dict.fromkeys(open_causes(findings, case, catalogue), _RIVAL)
    nearness |= {finding.rule: _FOUND for finding in findings}
    nearness |= {meant.id: _IN_HAND} if meant else {}
    # What is said around a question would hide it.
    parts = dict.fromkeys([text, *_QUESTION.findall(text)[:_MOST_QUESTIONS]])
    found = (each for part in parts for each in _rated(part, nearness, catalogue))
    by_passage = {each.passage: each for each in sorted(found, key=lambda each: each.score)}
    best = nlargest(2, by_passage.values(), lambda each: each.score)
    return [each for each in best if each.score >= max(POSSIBLE, _CLOSE_SECOND * best[0].score)]


def _rated(text: str, nearness: dict[str, float], catalogue: Catalogue) -> Iterator[Found]:
    asked = {*question_words(text)[:_MOST_WORDS]}
    terms = {*words(" ".join(w for w in re.findall(r"[\w-]+", text) if not is_english(w.lower())))}
    scores = {
        catalogue.passages[n]: share * nearness.get(catalogue.passages[n][0], _FAR)
        for n, share in _shares(asked, catalogue).items()
    }
    for rule_id, place in nlargest(_CANDIDATES, scores, scores.__getitem__):
        rule = catalogue[rule_id]
        passage = passages(rule)[place]
        is_ours = nearness.get(rule_id, _FAR) >= _FOUND
        if not is_ours and not _is_on_its_subject(asked, rule, passage, terms):
            continue
        is_same = any({*question_words(each)} == asked for each in passage.asked)
        is_same &= is_ours or not nearness or bool(asked & terms) or len(asked) > _TERSE_WORDS
        score = scores[rule_id, place] * (1 if place < len(rule.questions) else _UNASKED)
        yield Found(rule, passage, score * _SAME_WORDS**is_same, rule_id in nearness, is_same)


def _is_on_its_subject(asked: set[str], rule: Rule, passage: Question, terms: set[str]) -> bool:
    """Another rule's "can that be changed later?" is about another "that"."""
    covered = asked & word_set(" ".join(passage.asked))
    return bool(covered & terms) or any(word_set(name) <= covered for name in rule.known_as)


def _shares(asked: set[str], catalogue: Catalogue) -> dict[int, float]:
    """How much of the question each passage covers, rare words counting most."""
    sums: dict[int, float] = defaultdict(float)
    total = 0.0
    for word in asked:
        weights = dict(catalogue.postings("passage", [word]))
        total += max(weights.values(), default=_UNKNOWN_WORD)
        for number, weight in weights.items():
            sums[number] += weight
    return {number: weight / max(total, _LEAST_TOLD) for number, weight in sums.items()}
