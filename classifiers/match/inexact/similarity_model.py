"""How likely a rule is the right reading of a passage that no signature explains.

A multinomial logistic model weighs TF-IDF similarity with a few other signs. The readings compete
with each other and with "none of these". `scripts/fit_similarity.py` fits the weights.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from math import exp, log1p
from pathlib import Path

from classifiers.match.inexact.tfidf import similarities
from classifiers.text.patterns import searchable
from classifiers.text.scope import names_kubernetes, subjects
from classifiers.text.tone import complains, is_prose, remarks, shows_success
from kb.catalogue import Catalogue
from kb.format.rule import Rule

WEIGHTS = Path(__file__).with_name("similarity_model.json")

Signs = dict[str, float]


def probabilities(readings: Sequence[Signs]) -> list[float]:
    """What they leave of 1 is the chance that none is right."""
    scores = [sum(w * signs[name] for name, w in _weights().items()) for signs in readings]
    top = max([0.0, *scores])
    total = exp(-top) + sum(exp(score - top) for score in scores)
    return [exp(score - top) / total for score in scores]


@cache
def _weights() -> dict[str, float]:
    return dict(json.loads(WEIGHTS.read_text()))


@dataclass(frozen=True)
class Similarity:
    text: str
    catalogue: Catalogue
    tool: str = ""  # what printed the paste, which the passage itself may not show

    @cached_property
    def scores(self) -> dict[str, float]:
        return similarities(self.text, self.catalogue)

    def signs(self, rule: Rule) -> Signs:
        similarity = self.scores.get(rule.id, 0)
        return self._style | {
            "similarity": similarity,
            # Two unrelated errors from one tool share many words; two descriptions do not.
            "similarity_in_prose": similarity * self._style["prose"],
            "similarity_to_stories": self._story_scores.get(rule.id, 0),
            # A common failure has been seen in many wordings.
            "clauses": log1p(len(rule.match)),
            "other_subject": bool(subjects(f"{rule.id} {rule.title}") - self._subjects),
            "symptom": rule.kind == "symptom",
        }

    @cached_property
    def _story_scores(self) -> dict[str, float]:
        return similarities(self.text, self.catalogue, "story")

    @cached_property
    def _subjects(self) -> frozenset[str]:
        return subjects(f"{self.tool} {self.text}")

    @cached_property
    def _style(self) -> Signs:
        return {
            "always": 1,
            "prose": is_prose(self.text),
            "remark_complains": complains(remarks(self.text)),
            "asks": "?" in self.text,
            "success": shows_success(self.text),
            "kubernetes": names_kubernetes(searchable(self.text)),
        }
