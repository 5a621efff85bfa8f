"""Text as terms, the same way when the catalogue is indexed and when a paste is looked up."""

import re
from functools import cache, lru_cache
from itertools import pairwise

from Stemmer import Stemmer

from kb.data import synonyms

_CONTRACTION = re.compile(r"(?i)\b(?:ca|wo|do|does|did|is|are|was|has|have|could)n'?t\b|\bcannot\b")
_IDENTIFIER = re.compile(r"\b(?:[0-9a-f]{8,64}|\d{1,64})\b")
_WORD = re.compile(r"(?i:k8s|ipv[46])|[A-Z]{2,}(?:s\b|\d+|(?![a-z]))|[A-Z]?[a-z]+\d*")
_STOP_WORDS = frozenset(
    """a an and any are as at be been but by can could did do does for from had has have how i if
    in into is it its just me my of on or our so than that the their them then there these they
    this to us was we were what when which while who why will with would you your""".split()  # noqa: SIM905
)


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    # A stemmer keeps state, so threads cannot share one.
    return str(Stemmer("english").stemWord(word))


def words(text: str) -> list[str]:
    """Stems in order, without ids, numbers and filler. `camelCase` is split."""
    text = _IDENTIFIER.sub(" ", _CONTRACTION.sub("not", text))
    found = (word[:30].lower() for word in _WORD.findall(text))
    stems = (stem(word) for word in found if len(word) > 1 and word not in _STOP_WORDS)
    return [word for each in stems for word in _meanings().get(each, (each,))]


@cache
def _meanings() -> dict[str, list[str]]:
    return {
        stem(other): [stem(word) for word in phrase.split() if word not in _STOP_WORDS]
        for phrase, others in synonyms().items()
        for other in others
    }


def terms(text: str) -> list[str]:
    stems = words(text)
    return stems + [f"{first} {second}" for first, second in pairwise(stems)]


def question_words(text: str) -> list[str]:
    """In a question, these small words say what is wanted."""
    return words(text) + re.findall(r"\b(?:who|when|why)\b", text.lower())


@lru_cache(maxsize=20_000)
def word_set(text: str) -> frozenset[str]:
    """For the short texts of rules, which are asked for again and again."""
    return frozenset(words(text))
