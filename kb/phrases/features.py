"""A phrase as features, the same way when a classifier is fitted and when it is asked."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, pairwise

from kb.phrases.spelling import Vocabulary, corrected
from kb.terms.words import stem

_NOT = re.compile(r"(?i)\b(?:ca|wo|do|does|did|is|are|ai|was|were|has|have|[cw]ould|should)n'?t\b")
_TOKEN = re.compile(r"(?i:k8s|ipv[46])|[A-Z]{2,}(?:s\b|\d+|(?![a-z]))|[A-Z]?[a-z]+\d*|\bI\b|\d+|\?")

_MISSED = ("OURS", "WRONG")  # classes whose absence says something too


def tokens(text: str) -> list[str]:
    """Stems, with the small words: they tell a question from a denial. `camelCase` is split."""
    found = _TOKEN.findall(text.replace("'", ""))
    return ["0" if token.isdigit() else stem(token[:30].lower()) for token in found]


class Features:
    def __init__(self, word_classes: Mapping[str, Sequence[str]], vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._classes: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for name, entries in word_classes.items():
            for entry in entries:
                self._classes[tuple(self._stems(entry))].append(name.upper())
        self._missed = [name for name in _MISSED if name.lower() in word_classes]
        self._longest = max(map(len, self._classes), default=0)

    def __call__(self, text: str) -> set[str]:
        """Words, neighbours, classes of words, and classes that occur together."""
        stems = self._stems(text)
        classes = list(self._classes_in(stems))
        present = {*classes, *(f"NO_{name}" for name in self._missed if name not in classes)}
        return {
            *stems,
            *map(" ".join, pairwise(["^", *stems, "$"])),
            *present,
            *map(" ".join, pairwise(classes)),
            *map("&".join, combinations(sorted(present), 2)),
        }

    def _stems(self, text: str) -> list[str]:
        return tokens(corrected(_NOT.sub("not", text.replace("’", "'")), self._vocabulary))

    def _classes_in(self, stems: Sequence[str]) -> Iterator[str]:
        for start in range(len(stems)):
            for end in range(start + 1, min(start + self._longest, len(stems)) + 1):
                yield from self._classes.get(tuple(stems[start:end]), ())
