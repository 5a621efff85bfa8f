"""Recognises a message that was cut short, retyped or slightly reworded."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz import fuzz

from kb.format.rule import Clause, Rule
from kb.format.signature import parse_signature, squeeze
from kb.terms.words import words

MIN_SCORE = 84
MIN_CHARS = 24
SAME_WORD_SCORE = 75
_VARIANTS_TRIED = 8

_NEGATION = re.compile(
    r"\b(?:not?|never|cannot|without|\w+n t|(?:ca|do|does|did|is|wo)nt|dis(?:abled?|allow\w*)"
    r"|un(?:able|author\w+|support\w+|healthy|available|reach\w+)|in(?:valid|compat\w+))\b|insuf"
)
_BOOLEAN = re.compile(r"\b(?:true|false)\b")
_CODE = re.compile(r"\b(?:[A-Z][a-z0-9]+){2,}(?:\.\w+)?\b|\b\w*\d\w*\b")


@dataclass(frozen=True)
class NearMatch:
    rule: Rule
    clause: Clause
    score: float
    start: int  # positions in the text's letters
    end: int


def near_messages(text: str, rules: Iterable[Rule]) -> list[NearMatch]:
    """The closest first, of the clauses that rest on their text alone."""
    plain = _plain(text)
    found = [
        NearMatch(rule, clause, *aligned)
        for rule in rules
        for clause in rule.match
        if clause.text and not (clause.near or clause.also or clause.when or clause.with_)
        for message in _wordings(clause.text)
        if (aligned := _align(*message, plain))
    ]
    return sorted(found, key=lambda match: (-match.score, match.start - match.end))


def _plain(text: str) -> str:
    return " ".join(re.findall(r"[a-z0-9]+", text.lower()))


@lru_cache(maxsize=20_000)
def _wordings(signature: str) -> list[tuple[str, str]]:
    """Each as it is written, and in plain letters."""
    parts = parse_signature(signature).parts
    variants = range(min(max(map(len, parts)), _VARIANTS_TRIED))
    messages = (" ".join(part[n % len(part)].words for part in parts) for n in variants)
    return [(message, _plain(message)) for message in messages]


def _align(message: str, plain: str, text: str) -> tuple[float, int, int] | None:
    if min(len(plain), len(text)) < max(MIN_CHARS, 0.6 * len(plain)):
        return None
    alignment = fuzz.partial_ratio_alignment(plain, text, score_cutoff=MIN_SCORE)
    if not alignment:
        return None
    start = text.rfind(" ", 0, max(alignment.dest_start - 4, 0)) + 1
    end = text.find(" ", alignment.dest_end + 4)
    window = text[start : end if end > 0 else None]
    # A message that was cut is compared as far as it goes.
    shown = plain[alignment.src_start : alignment.src_end]
    codes = [code for code in map(_plain, _CODE.findall(message)) if code in shown]
    booleans = _BOOLEAN.findall(shown)
    agrees = (
        bool(_NEGATION.search(shown)) == bool(_NEGATION.search(window))
        and _BOOLEAN.findall(window)[: len(booleans)] == booleans
        and all(code.replace(" ", "") in window.replace(" ", "") for code in codes)
        and _has_the_words(shown, window)
    )
    first, last = (len(squeeze(text[:n])) for n in (alignment.dest_start, alignment.dest_end))
    return (alignment.score, first, last) if agrees else None


def _has_the_words(message: str, window: str) -> bool:
    """Another noun is another failure; only a long message can spare one word."""
    wanted, present = words(message), words(window)
    missing = sum(
        all(fuzz.ratio(word, other) < SAME_WORD_SCORE for other in present) for word in wanted
    )
    return missing <= len(wanted) // 10
