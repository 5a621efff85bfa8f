"""Reads a message as remarks, each of which does one thing, and what was pasted beside them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Literal, cast, get_args

from classifiers.remarks.voice import own_words
from kb.catalogue import Catalogue

Statement = Literal["tells", "denies", "tried", "suspects", "aside", "fixed", "chat"]
Question = Literal[
    "why", "check", "command", "safe", "meanwhile", "prevent", "others",
    "before", "which", "status", "recheck", "asks", "help",
]  # fmt: skip
Act = Literal[Statement, Question]
QUESTIONS: frozenset[Act] = frozenset(get_args(Question))

_SENTENCE_END = re.compile(r"(?<=[.?!])\s+|\s*\n\s*")
_SURE = 0.6


@dataclass(frozen=True)
class Remark:
    act: Act
    text: str  # exactly as it stands in the message
    chance: float


@dataclass(frozen=True)
class Said:
    remarks: tuple[Remark, ...]
    pasted: str  # the message without the person's own words


def read_remarks(text: str, catalogue: Catalogue) -> Said:
    model = catalogue.model("remarks")

    @cache
    def classify(words: str) -> Remark:
        act, chance = next(iter(model.chances(words).items()))
        return Remark(cast(Act, act), words, chance)

    spans = own_words(text)
    remarks = [each for a, b in spans for each in _split(text[a:b].strip(), classify)]
    edges = [0, *(edge for span in spans for edge in span), len(text)]
    rest = (text[a:b].strip("\n") for a, b in zip(edges[::2], edges[1::2], strict=True))
    return Said(tuple(remarks), "\n".join(part for part in rest if part.strip()))


def _split(text: str, classify: Callable[[str], Remark]) -> list[Remark]:
    whole = classify(text)
    for cut in _SENTENCE_END.finditer(text):
        left, right = classify(text[: cut.start()]), classify(text[cut.end() :])
        is_story = whole.act in ("tried", "fixed") and right.act not in QUESTIONS
        if left.act != right.act and min(left.chance, right.chance) > _SURE and not is_story:
            return [*_split(left.text, classify), *_split(right.text, classify)]
    return [whole]
