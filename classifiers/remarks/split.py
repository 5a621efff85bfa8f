"""Cuts someone's words into remarks, only where the parts clearly do different things."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import cast

from classifiers.remarks.amounts import with_amounts_in_words
from classifiers.remarks.remark import QUESTIONS, Act, Remark
from classifiers.remarks.voice import QUOTED, Span
from kb.phrases.model import Model

SURE_OF_SENTENCE = 0.6
SURE_OF_CLAUSE = 0.85  # a clause on its own misleads more often
MAX_CUTS = 8  # at each end of a text or of a sentence; what lies between stays whole

_SENTENCE_END = re.compile(r"(?<=[.?!])(?<!\b\w\.\w\.)\s+|\s*\n\s*")
_CLAUSE_END = re.compile(r"(?i)(?<=[,;:])\s+|\s+[-–—]+\s+|\s+(?=(?:but|and|so|anyways?|also)\b)")
# People run into a question with no comma.
_RUN_ON = re.compile(
    r"(?i)(?<!\bnot)\s+(?=(?:how|why|which|where) (?:d[oi]|c[ao]|is|are|one|to|sh|wo)"
    r"|what(?:['’]?s| else| do| n| sh| c)|any (?:idea|th|cl|work)|(?:is|could|will) (?:it|that) \w"
    r"|(?:ideas|thoughts)\W*$)"
)
# The statements that people join in one sentence. Any other pair is one thought.
_IN_ONE_BREATH = {
    ("tells", "denies"), ("tells", "suspects"), ("tells", "tried"), ("denies", "tells"),
    ("denies", "suspects"), ("aside", "tells"),
}  # fmt: skip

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
        read = with_amounts_in_words(words)
        act, chance = next(iter(model.chances(read).items()))
        return _Part(start, end, Remark(cast(Act, act), words, chance), model.features(read))

    def clauses(start: int, end: int) -> list[_Part]:
        whole, options = part(start, end), []
        for pattern in (_CLAUSE_END, _RUN_ON):
            for before, after in _cuts(pattern, plain, start, end):
                left, right = part(start, before), part(after, end)
                may_cut = pattern is _CLAUSE_END or _runs_into_question(left, right)
                if may_cut and _clauses_differ(left, right, whole):
                    options.append((left.remark.chance * right.remark.chance, before, after))
            if options:
                _, before, after = max(options)
                return [*clauses(start, before), *clauses(after, end)]
        return [whole]

    edges = [0, *(at for cut in _cuts(_SENTENCE_END, plain, 0, len(text)) for at in cut), len(text)]
    parts: list[_Part] = []
    for start, end in list(pairwise(edges))[::2]:
        first, *rest = clauses(start, end)
        while parts and not _differ(parts[-1], first, part(parts[-1].start, first.end)):
            last = parts.pop()
            first = _joined(last, first, part(last.start, first.end))
        parts += [first, *rest]
    return [each.remark for each in parts]


def _cuts(pattern: re.Pattern[str], text: str, start: int, end: int) -> list[Span]:
    cuts = [cut.span() for cut in pattern.finditer(text, start, end)]
    return cuts[:MAX_CUTS] + cuts[MAX_CUTS:][-MAX_CUTS:]


def _joined(left: _Part, right: _Part, whole: _Part) -> _Part:
    """Parts that agree outvote the whole, whose words can add up to something that neither says."""
    chance = min(left.remark.chance, right.remark.chance)
    acts = left.remark.act, right.remark.act
    # A denial after a failed attempt is only its moral.
    if (acts[0] != acts[1] and acts != ("tried", "denies")) or chance < SURE_OF_SENTENCE:
        return whole
    remark = Remark(left.remark.act, whole.remark.text, chance)
    return _Part(whole.start, whole.end, remark, whole.features)


def _runs_into_question(left: _Part, right: _Part) -> bool:
    return left.remark.act not in QUESTIONS and right.remark.act in {*QUESTIONS, "suspects"}


def _clauses_differ(left: _Part, right: _Part, whole: _Part) -> bool:
    first, second = acts = left.remark.act, right.remark.act
    if "chat" in acts or len(left.remark.text.split()) < 2:
        return False
    if first in QUESTIONS:
        is_apart = second in QUESTIONS and all("ASKING" in p.features for p in (left, right))
        return is_apart and _differ(left, right, whole, SURE_OF_CLAUSE)
    if second in QUESTIONS:
        is_sure = right.remark.chance > SURE_OF_CLAUSE and "ASKING" in right.features
        return is_sure and left.remark.chance > SURE_OF_SENTENCE
    is_symptom = "WORKLOAD" in right.features and {"TROUBLE", "UNABLE"} & right.features
    if acts == ("denies", "tells") and not is_symptom:
        return False  # "the tag is there, but misspelt" rules nothing out
    if second == "tried" and "CHANGED" in left.features:
        return False
    # A clause that tells of no trouble is the grounds or the setting for the other one.
    is_detail = any(p.remark.act == "tells" and not _TROUBLES & p.features for p in (left, right))
    return acts in _IN_ONE_BREATH and not is_detail and _differ(left, right, whole, SURE_OF_CLAUSE)


def _differ(left: _Part, right: _Part, whole: _Part, sure: float = SURE_OF_SENTENCE) -> bool:
    first, second = acts = left.remark.act, right.remark.act
    if first == second:
        return False
    if (first in QUESTIONS) != (second in QUESTIONS) and "chat" not in acts:
        return (left if first in QUESTIONS else right).remark.chance > sure
    if "chat" in acts:  # it stands apart only where it would drown the other
        return whole.remark.act == "chat" or (
            whole.remark.act not in acts and not QUESTIONS.isdisjoint(acts)
        )
    if min(left.remark.chance, right.remark.chance) < sure:
        return False
    return first in QUESTIONS or _statements_differ(left, right)


def _statements_differ(left: _Part, right: _Part) -> bool:
    first, second = acts = left.remark.act, right.remark.act
    if "fixed" in acts or acts == ("tried", "tells") or "^ so" in right.features:
        return False
    if first == "aside":  # a story runs on until it comes back to the present
        is_back = "AT_HAND" in right.features or "RETRACT" in left.features
        return second == "suspects" or (is_back and bool(_TOPICS & right.features))
    if second == "aside":  # "that was last week" is about what came before it
        return bool(_TOPICS & right.features) and "^ that" not in right.features
    if second == "tried":  # "still failing" needs the change that came before it
        is_outcome = "CHANGED" not in right.features - left.features
        if is_outcome or first == "tells":
            return not is_outcome and bool(_TROUBLES & left.features)
    # "Related?" and "those are fine" name no cause, and belong with their neighbour.
    judgements = (p for p in (left, right) if p.remark.act in ("denies", "suspects"))
    is_sure = min(left.remark.chance, right.remark.chance) > SURE_OF_CLAUSE
    return is_sure and all(_CAUSES & p.features for p in judgements)
