"""Cuts someone's words into remarks, only where the parts clearly do different things."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import cast

from classifiers.remarks.amounts import with_amounts_in_words
from classifiers.remarks.remark import QUESTIONS, Act, Remark
from classifiers.remarks.voice import QUOTED
from kb.phrases.model import Model

SURE_OF_SENTENCE = 0.6
SURE_OF_CLAUSE = 0.85  # a clause on its own misleads more often
MAX_CUTS = 8  # tried at each end of a sentence

_SENTENCE_END = re.compile(r"(?<=[.?!])(?<!\b\w\.\w\.)\s+|\s*\n\s*")
_CLAUSE_END = re.compile(r"(?i)(?<=[,;:])\s+|\s+[-–—]+\s+|\s+(?=(?:but|and|so|anyways?|also)\b)")
# People run into a question with no comma.
_RUN_ON = re.compile(
    r"(?i)\s+(?=(?:how|why|which|where) (?:d[oi]|c[ao]|is|are|one|to|sh|wo)|what(?:'?s| else| do| n| sh| c)"
    r"|any (?:idea|th|cl|work)|(?:is|could|will) (?:it|that)\b|(?:ideas|thoughts)\W*$)"
)

# Classes of words, from kb/phrases/remarks/words.yaml.
_CAUSES = frozenset({"SETTING", "SUPPLY"})
_TROUBLES = frozenset({"TROUBLE", "UNABLE", "LACK", "SHORT"})
_TOPICS = _CAUSES | {"TROUBLE", "WORKLOAD"}


@dataclass(frozen=True)
class _Part:
    start: int
    end: int
    remark: Remark
    features: set[str]


def split_remarks(text: str, model: Model) -> list[Remark]:
    # Quotes are blanked, so that no cut falls inside one.
    plain = QUOTED.sub(lambda quote: "x" * len(quote[0]), text)

    @cache
    def part(start: int, end: int) -> _Part:
        words = text[start:end]
        act, chance = next(iter(model.chances(with_amounts_in_words(words)).items()))
        return _Part(start, end, Remark(cast(Act, act), words, chance), model.features(words))

    def clauses(start: int, end: int) -> list[_Part]:
        whole, options = part(start, end), []
        for pattern in (_CLAUSE_END, _RUN_ON):
            cuts = list(pattern.finditer(plain, start, end))
            for cut in cuts[:MAX_CUTS] + cuts[MAX_CUTS:][-MAX_CUTS:]:
                left, right = part(start, cut.start()), part(cut.end(), end)
                may_cut = pattern is _CLAUSE_END or right.remark.act in {*QUESTIONS, "suspects"}
                if may_cut and _clauses_differ(left, right, whole):
                    options.append((left.remark.chance * right.remark.chance, *cut.span()))
            if options:
                _, before, after = max(options)
                return [*clauses(start, before), *clauses(after, end)]
        return [whole]

    edges = [0, *(at for cut in _SENTENCE_END.finditer(plain) for at in cut.span()), len(text)]
    parts: list[_Part] = []
    for start, end in list(pairwise(edges))[::2]:
        first, *rest = clauses(start, end)
        while parts and not _differ(parts[-1], first, part(parts[-1].start, first.end)):
            last = parts.pop()
            first = _joined(last, first, part(last.start, first.end))
        parts += [first, *rest]
    return [each.remark for each in parts]


def _joined(left: _Part, right: _Part, whole: _Part) -> _Part:
    """Parts that agree outvote the whole, whose words can add up to something that neither says."""
    chance = min(left.remark.chance, right.remark.chance)
    if left.remark.act != right.remark.act or chance < SURE_OF_SENTENCE:
        return whole
    remark = Remark(left.remark.act, whole.remark.text, chance)
    return _Part(whole.start, whole.end, remark, whole.features)


def _clauses_differ(left: _Part, right: _Part, whole: _Part) -> bool:
    first, second = left.remark, right.remark
    if "chat" in (first.act, second.act) or len(first.text.split()) < 2:
        return False
    if first.act in QUESTIONS:
        is_apart = second.act in QUESTIONS and "ASKING" in left.features & right.features
        return is_apart and _differ(left, right, whole, SURE_OF_CLAUSE)
    if second.act in QUESTIONS:
        return second.chance > SURE_OF_CLAUSE and _differ(left, right, whole)
    if (first.act, second.act) == ("denies", "tells") and not _TROUBLES & right.features:
        return False  # the grounds for the denial
    return first.act not in ("tried", "suspects") and _differ(left, right, whole, SURE_OF_CLAUSE)


def _differ(left: _Part, right: _Part, whole: _Part, sure: float = SURE_OF_SENTENCE) -> bool:
    first, second = acts = left.remark.act, right.remark.act
    if first == second:
        return False
    if "chat" in acts:
        return whole.remark.act == "chat" or whole.remark.act not in acts
    if (first in QUESTIONS) != (second in QUESTIONS):
        return (left if first in QUESTIONS else right).remark.chance > sure
    if min(left.remark.chance, right.remark.chance) < sure:
        return False
    if first in QUESTIONS:
        return True
    if first == "aside":  # a story runs on until it comes back to the present
        return "AT_HAND" in right.features or "RETRACT" in left.features or second == "suspects"
    if second == "aside":  # "that was last week" is about what came before it
        return bool(_TOPICS & right.features)
    if "fixed" in acts or acts == ("tried", "tells"):
        return False
    if second == "tried":  # "still failing" needs the change that came before it
        return "CHANGED" in right.features - left.features
    # "Related?" and "those are fine" name no cause, and belong with their neighbour.
    guesses = (each for each in (left, right) if each.remark.act in ("denies", "suspects"))
    return all(_CAUSES & each.features for each in guesses)
