"""Fits the weights in classifiers/similarity_model.json on labelled reports.

    python scripts/fit_similarity.py reports/*.jsonl

Each line is a JSON object with `text`, the true `cause` and `fix`, and `must`: regexes that any
right answer matches. All but `text` are empty for a report that should get no answer. Use reports
that no rule was written from, or the model will trust likeness more than it should.
"""

import argparse
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import softmax

from bot.diagnosis.answer import answer
from bot.home import open_catalogue
from bot.inputs.documents import Documents, Input
from classifiers.facts.reader import Facts
from classifiers.match.clauses import ClauseMatcher
from classifiers.match.similar import Similar
from classifiers.match.similarity_model import WEIGHTS
from classifiers.match.tfidf import similarities
from classifiers.text.split import split_errors
from kb.catalogue import Catalogue

RULES_LIKE_THE_LABEL = 10
THRESHOLDS = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7)
FOLDS = 5
RIDGE = 0.05

Vector = NDArray[np.float64]


@dataclass(frozen=True)
class Choice:
    """One passage. The last row of `signs` is all zeros, and stands for "none of these"."""

    report: int
    is_negative: bool
    names: list[str]
    signs: Vector
    right: NDArray[np.bool_]

    def chances(self, weights: Vector) -> Vector:
        return np.asarray(softmax(self.signs @ weights))


def choices(number: int, case: dict[str, Any], catalogue: Catalogue) -> Iterator[Choice]:
    paste = Documents([Input("", case["text"])], "report").paste
    facts = Facts(paste)
    matcher = ClauseMatcher(paste, facts, catalogue)
    # Another failure's answer can match the regexes by luck, so it must be like the label too.
    alike = list(similarities(f"{case['cause']} {case['fix']}", catalogue))[:RULES_LIKE_THE_LABEL]
    resemblance = Similar(paste, matcher, catalogue, matcher.exact_matches(), facts)
    for passage in resemblance.passages(resemblance.without_cause(split_errors(paste).passages)):
        if readings := list(resemblance.readings(passage, resemblance.likeness(passage))):
            findings = [
                answer(hit.rule, lambda _: None, confidence="low", matched_by="")
                for hit, _ in readings
            ]
            right = [
                f.rule in alike
                and all(re.search(p, f"{f.title} {f.cause} {f.fix}", re.I) for p in case["must"])
                for f in findings
            ]
            names = sorted(readings[0][1])
            rows = [[signs[name] for name in names] for _, signs in readings] + [[0] * len(names)]
            marks = np.array([*right, not any(right)])
            yield Choice(number, not case["must"], names, np.array(rows, float), marks)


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
        weights = fit([choice for choice in data if choice.report % FOLDS != fold])
        for choice in (choice for choice in data if choice.report % FOLDS == fold):
            chances = choice.chances(weights)[:-1]
            top = (chances.max(), choice.right[chances.argmax()], choice.is_negative)
            best[choice.report] = max(top, best.get(choice.report, top))
    print(f"{len(best)} reports that no signature settles, cross-validated:")
    for threshold in THRESHOLDS:
        taken = [(right, alarm) for chance, right, alarm in best.values() if chance >= threshold]
        right, alarms = sum(right for right, _ in taken), sum(alarm for _, alarm in taken)
        print(f"  from {threshold}: {len(taken)} answered, {right} right, {alarms} false alarms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reports", nargs="+", type=Path)
    files, catalogue = parser.parse_args().reports, open_catalogue()
    cases = [json.loads(line) for f in files for line in f.read_text().split("\n") if line]
    data = [choice for n, case in enumerate(cases) for choice in choices(n, case, catalogue)]
    cross_validate(data)
    weights = dict(zip(data[0].names, fit(data).round(2).tolist(), strict=True))
    WEIGHTS.write_text(json.dumps(weights, indent=2) + "\n")


if __name__ == "__main__":
    main()
