"""Fits the weights in classifiers/match/inexact/similarity_model.json.

    python -m scripts.fit_similarity

It learns from three kinds of text, none of which the index has seen:

- kb/phrases/stories.jsonl, model-written and model-labelled, each with the `rules` that
  would be a right answer, or with none. No rule may be written from them.
- The last `described_as` of the rules that have several, held out.
- The first `match` example of some rare rules that are held out whole: errors with no answer.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import softmax

from bot.home import open_catalogue
from bot.inputs.documents import Documents, Input
from classifiers.facts.reader import Facts
from classifiers.match.exact.clauses import ClauseMatcher
from classifiers.match.inexact.similar import Similar
from classifiers.match.inexact.similarity_model import WEIGHTS
from classifiers.text.split import split_errors
from kb.catalogue import Catalogue, build_catalogue
from kb.phrases.data import stories

THRESHOLDS = (0.08, 0.15, 0.25, 0.4, 0.6)
FOLDS = 5
RIDGE = 0.5

Vector = NDArray[np.float64]


@dataclass(frozen=True)
class Choice:
    """One passage. The last row of `signs` is all zeros, and stands for "none of these"."""

    text: int
    is_negative: bool
    names: list[str]
    signs: Vector
    right: NDArray[np.bool_]

    def chances(self, weights: Vector) -> Vector:
        return np.asarray(softmax(self.signs @ weights))


def choices(number: int, text: str, rules: list[str], catalogue: Catalogue) -> Iterator[Choice]:
    paste = Documents([Input("", text)], "text").paste
    facts = Facts(paste)
    matcher = ClauseMatcher(paste, facts, catalogue)
    similar = Similar(paste, matcher, catalogue, matcher.exact_matches(), facts)
    wanted = {catalogue[rule].id for rule in rules}
    for passage in similar.passages(similar.without_cause(split_errors(paste).passages)):
        if readings := list(similar.readings(passage, similar.similarity(passage))):
            right = [match.rule.id in wanted for match, _ in readings]
            names = sorted(readings[0][1])
            rows = [[signs[name] for name in names] for _, signs in readings] + [[0] * len(names)]
            marks = np.array([*right, not any(right)])
            yield Choice(number, not rules, names, np.array(rows, float), marks)


def fit(data: list[Choice]) -> Vector:
    """The weights that put the most probability on right readings."""

    def loss_and_slope(weights: Vector) -> tuple[float, Vector]:
        loss, slope = RIDGE * weights @ weights, 2 * RIDGE * weights
        for choice in data:
            chances = choice.chances(weights) + 1e-12
            on_right = chances * choice.right
            loss -= np.log(on_right.sum())
            slope += (chances - on_right / on_right.sum()) @ choice.signs
        return float(loss), slope

    return np.asarray(minimize(loss_and_slope, np.zeros(len(data[0].names)), jac=True).x)


def cross_validate(data: list[Choice]) -> None:
    best: dict[int, tuple[float, bool, bool]] = {}
    for fold in range(FOLDS):
        weights = fit([choice for choice in data if choice.text % FOLDS != fold])
        for choice in (choice for choice in data if choice.text % FOLDS == fold):
            chances = choice.chances(weights)[:-1]
            top = (chances.max(), choice.right[chances.argmax()], choice.is_negative)
            best[choice.text] = max(top, best.get(choice.text, top))
    print(f"{len(best)} texts that no signature settles, cross-validated:")
    for threshold in THRESHOLDS:
        taken = [(right, alarm) for chance, right, alarm in best.values() if chance >= threshold]
        right, alarms = sum(right for right, _ in taken), sum(alarm for _, alarm in taken)
        print(f"  from {threshold}: {len(taken)} answered, {right} right, {alarms} false alarms")


def labelled(catalogue: Catalogue) -> Iterator[tuple[str, list[str], Catalogue]]:
    yield from ((each["text"], each["rules"], catalogue) for each in stories())
    held_out: list[tuple[str, list[str]]] = []
    kept = []
    for rule in catalogue.rules():
        told = rule.examples.described_as
        if rule.kind == "cause" and len(rule.match) <= 2 and crc32(rule.id.encode()) % 2:
            held_out.append((rule.examples.match[0], []))
            continue
        if len(told) > 2:
            held_out.append((told[-1], [rule.id]))
            examples = rule.examples.model_copy(update={"described_as": told[:-1]})
            rule = rule.model_copy(update={"examples": examples})
        kept.append(rule)
    without = build_catalogue(kept)
    yield from ((text, rules, without) for text, rules in held_out)


def main() -> None:
    data = [c for n, each in enumerate(labelled(open_catalogue())) for c in choices(n, *each)]
    cross_validate(data)
    weights = dict(zip(data[0].names, fit(data).round(2).tolist(), strict=True))
    WEIGHTS.write_text(json.dumps(weights, indent=2) + "\n")


if __name__ == "__main__":
    main()
