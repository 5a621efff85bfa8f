"""Which of a case's causes a remark is about. Among a dozen, a few words are enough."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import takewhile

from kb.catalogue import Catalogue
from kb.data import references
from kb.terms.words import question_words, stem, word_set

_CLAUSE = re.compile(r"[;!?\n]|[,.:](?:\s|$)| - |\b(?:and|but|so|or|nor|because|since)\b", re.I)
_PLACES = ("first", "second", "third")
_TITLE_WORD = 0.3  # beside a word of one of the rule's own names, which counts 1
_ENOUGH = 0.85
_BRIEF_CLAUSE = 3
_COUNTING_WORDS = 8


def named_by_clause(
    text: str, rules: Sequence[str], catalogue: Catalogue, proven: Collection[str] = ()
) -> Iterator[list[str]]:
    """For each clause that names any, those that it names best, and their kin.

    A word in passing is too little for a cause that a message has `proven`.
    """
    for clause in _CLAUSE.split(text):
        said, best = _said(clause), named(clause, rules, catalogue)
        longest = {r: max(_hits(said, r, catalogue), key=len, default=frozenset()) for r in rules}
        names = [longest[rule] for rule in best if longest[rule]]
        kin = (
            rule
            for rule in rules
            for name in names
            if rule not in proven
            if len(longest[rule]) >= min(len(name), 2)
            or (len(name) > 1 and name <= word_set(catalogue[rule].title))
        )
        is_brief = len(word_set(clause)) <= _BRIEF_CLAUSE
        meant = [r for r in best if r not in proven or is_brief or _score(said, r, catalogue) > 1]
        if meant:
            yield [*dict.fromkeys([*meant, *kin])]


def named(text: str, rules: Sequence[str], catalogue: Catalogue) -> list[str]:
    """Several when they are named equally well, the likeliest first."""
    said = _said(text)
    scores = {rule: _score(said, rule, catalogue) for rule in rules}
    best = max(scores.values(), default=0)
    return [
        rule for rule, score in scores.items() if score >= max(best - _TITLE_WORD - 0.05, _ENOUGH)
    ]


def refers_to(kind: str, text: str) -> bool:
    said = _in_a_row(text)
    return any(phrase in said for phrase in _references(kind))


def before_the_outcome(text: str) -> str:
    """What was tried. What came of it often names another cause, or the same failure."""
    first, *rest = _CLAUSE.split(text)
    return ", ".join([first, *takewhile(lambda each: not refers_to("an_outcome", each), rest)])


def means_the_last_advice(text: str, failure: str) -> bool:
    """As "tried that" and "still not joining" do, but not "the clock is fine, not that"."""
    first = next((clause for clause in _CLAUSE.split(text) if len(clause.split()) > 1), text)
    bare = word_set(" ".join([failure, *references("only_the_outcome")]))
    return refers_to("the_last_advice", first) or word_set(text) <= bare


def particular_words(question: str) -> frozenset[str]:
    """Those that a stock question, such as "how do I check that?", does not have."""
    return (
        frozenset(question_words(question))
        - word_set(" ".join(references("stock_question")))
        - {"why"}
    )


def counted(text: str, listed: Sequence[str]) -> list[str]:
    """Those of a numbered list that are meant by their place in it."""
    if refers_to("all_listed", text):
        return [*listed]
    if len(text.split()) > _COUNTING_WORDS:
        return []  # "the first node", "for 2 hours"
    return [rule for place, rule in zip(_PLACES, listed, strict=False) if refers_to(place, text)]


@cache
def _references(kind: str) -> list[str]:
    return [_in_a_row(phrase) for phrase in references(kind)]


def _in_a_row(text: str) -> str:
    return f" {' '.join(_stems(text))} "


def _said(text: str) -> frozenset[str]:
    return word_set(text) | {*_stems(text)}


def _hits(said: frozenset[str], rule: str, catalogue: Catalogue) -> list[frozenset[str]]:
    return [name for name in map(word_set, catalogue[rule].known_as) if name and name <= said]


def _score(said: frozenset[str], rule: str, catalogue: Catalogue) -> float:
    hits = _hits(said, rule, catalogue)
    longest, covered = max(map(len, hits), default=0), frozenset().union(*hits)
    in_title = (
        (word_set(catalogue[rule].title) & said) - covered - word_set("node pod not no cluster")
    )
    return longest + (len(covered) - longest) / 2 + _TITLE_WORD * len(in_title)


def _stems(text: str) -> list[str]:
    return [stem(word[:30]) for word in re.findall(r"[a-z0-9]+", text.lower().replace("'", ""))]
