"""Cuts someone's words into remarks, only where the parts clearly do different things."""

import re
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

from classifiers.remarks.choose import read_act
from classifiers.remarks.form import asks, is_question_tag, leads_into_question, question_starts
from classifiers.remarks.remark import QUESTIONS, Remark
from classifiers.remarks.voice import CITED_ERROR, QUOTED, Span
from kb.phrases.model import Model

SURE_OF_SENTENCE = 0.6
SURE_OF_CLAUSE = 0.85  # a clause on its own misleads more often
PLAIN_DENIAL_WORDS = 4
MAX_CUTS = 8  # at each end of a text or of a sentence; what lies between stays whole

_SENTENCE_END = re.compile(r"(?<=[.?!])(?<!\b\w\.\w\.)\s+|\s*\n\s*")
_CLAUSE_END = re.compile(r"(?i)(?<=[,;])\s+|\s+[-–—]+\s+|\s+(?=(?:but|and|so|anyways?|also)\b)")
_LAST_CLAUSE = re.compile(r"(?:[,;]|\s[-–—])\s+(?=[^,;]*\?\W*$)")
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
        is_question = asks(_SENTENCE_END.split(plain[start:end])[-1])
        return _Part(start, end, *read_act(text[start:end], is_question, model))

    def clauses(start: int, end: int) -> list[_Part]:
        """Of one sentence: a question stands apart from what was said before it."""
        for before, after in _question_cuts(plain, start, end):
            left, right = part(start, before), part(after, end)
            if _is_asked_apart(left, right):
                return [*clauses(start, before), *clauses(after, end)]
        whole, options = part(start, end), []
        if whole.remark.act in QUESTIONS or CITED_ERROR.search(plain, start, end):
            return [whole]
        for before, after in _cuts(_CLAUSE_END, plain, start, end):
            left, right = part(start, before), part(after, end)
            if _clauses_differ(left, right):
                options.append((left.remark.chance * right.remark.chance, before, after))
        if not options:
            cuts = _cuts(_CLAUSE_END, plain, start, end)
            return [_with_grounds(part(start, cuts[0][0]), whole) if cuts else whole]
        _, before, after = max(options)
        return [*clauses(start, before), *clauses(after, end)]

    edges = [0, *(at for cut in _cuts(_SENTENCE_END, plain, 0, len(text)) for at in cut), len(text)]
    parts: list[_Part] = []
    for start, end in list(pairwise(edges))[::2]:
        first, *rest = clauses(start, end)
        while parts and not _differ(parts[-1], first, part(parts[-1].start, first.end)):
            last = parts.pop()
            first = _joined(last, first, part(last.start, first.end))
        parts += [first, *rest]
    return [each.remark for each in parts]


def _question_cuts(text: str, start: int, end: int) -> list[Span]:
    sentence = text[start:end]
    starts = question_starts(sentence) or [cut.end() for cut in _LAST_CLAUSE.finditer(sentence)]
    cuts = [(len(sentence[:at].rstrip(" -–—")), at) for at in starts[:MAX_CUTS]]
    return [(start + before, start + after) for before, after in cuts if before]


def _cuts(pattern: re.Pattern[str], text: str, start: int, end: int) -> list[Span]:
    cuts = [cut.span() for cut in pattern.finditer(text, start, end)]
    return cuts[:MAX_CUTS] + cuts[MAX_CUTS:][-MAX_CUTS:]


def _joined(left: _Part, right: _Part, whole: _Part) -> _Part:
    """Parts that agree outvote the whole, whose words can add up to something that neither says."""
    chance = min(left.remark.chance, right.remark.chance)
    acts = left.remark.act, right.remark.act
    if whole.remark.act in QUESTIONS and QUESTIONS.isdisjoint(acts):
        return replace(whole, remark=replace(right.remark, text=whole.remark.text))
    if acts[0] != acts[1] or chance < SURE_OF_SENTENCE:
        return whole
    remark = Remark(left.remark.act, whole.remark.text, chance)
    return _Part(whole.start, whole.end, remark, whole.features)


def _with_grounds(first: _Part, whole: _Part) -> _Part:
    """What follows a plain "it's not the disk" is the grounds, whatever trouble it names."""
    denial = first.remark
    is_plain = "NEGATION" in first.features and len(denial.text.split()) <= PLAIN_DENIAL_WORDS
    if denial.act == "denies" and denial.chance > SURE_OF_CLAUSE and is_plain:
        is_outweighed = whole.remark.act in ("tells", "aside") and "CONTRAST" not in whole.features
        if is_outweighed and _CAUSES & first.features:
            return replace(whole, remark=replace(denial, text=whole.remark.text))
    return whole


def _is_asked_apart(left: _Part, right: _Part) -> bool:
    first, second, words = left.remark.act, right.remark.act, left.remark.text
    is_tag = is_question_tag(right.remark.text)
    if is_tag or first == "chat" or " " not in words or leads_into_question(words):
        return False
    if first in QUESTIONS:
        is_sure = min(left.remark.chance, right.remark.chance) > SURE_OF_CLAUSE
        return is_sure and second in QUESTIONS - {first} and asks(words)
    return second in QUESTIONS or _clauses_differ(left, right)


def _clauses_differ(left: _Part, right: _Part) -> bool:
    acts = left.remark.act, right.remark.act
    if acts not in _IN_ONE_BREATH or " " not in left.remark.text:
        return False
    is_symptom = "WORKLOAD" in right.features and {"TROUBLE", "UNABLE"} & right.features
    if acts == ("denies", "tells") and not is_symptom:
        return False  # "the tag is there, but misspelt" rules nothing out
    # A clause that tells of no trouble is the grounds or the setting for the other one.
    is_detail = any(p.remark.act == "tells" and not _TROUBLES & p.features for p in (left, right))
    is_sure = min(left.remark.chance, right.remark.chance) >= SURE_OF_CLAUSE
    return is_sure and not is_detail and _statements_differ(left, right)


def _differ(left: _Part, right: _Part, whole: _Part) -> bool:
    first, second = acts = left.remark.act, right.remark.act
    if first == second:
        return False
    if (first in QUESTIONS) != (second in QUESTIONS) and "chat" not in acts:
        return True
    if "chat" in acts:  # it stands apart only where it would drown the other
        return whole.remark.act == "chat" or (
            whole.remark.act not in acts and not QUESTIONS.isdisjoint(acts)
        )
    if min(left.remark.chance, right.remark.chance) < SURE_OF_SENTENCE:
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
        return bool(_TOPICS & right.features)
    if second == "tried":  # "still failing" needs the change that came before it
        is_outcome = "CHANGED" not in right.features - left.features
        if is_outcome or first == "tells":
            return not is_outcome and bool(_TROUBLES & left.features)
    # "Related?" and "those are fine" name no cause, and belong with their neighbour.
    judgements = (p for p in (left, right) if p.remark.act in ("denies", "suspects"))
    is_sure = min(left.remark.chance, right.remark.chance) > SURE_OF_CLAUSE
    return is_sure and all(_CAUSES & p.features for p in judgements)
