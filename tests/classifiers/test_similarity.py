"""The similarity model can be fitted again from what is in the repository."""

import json

from classifiers.match.inexact.similarity_model import WEIGHTS
from kb.phrases.data import stories
from scripts.fit_similarity import choices, fit

CASES = stories()


def test_every_label_names_a_rule(catalogue):
    assert [rule for case in CASES for rule in case["rules"] if not catalogue.get(rule)] == []


def test_a_fit_gives_a_weight_for_each_sign_and_trusts_similarity(catalogue):
    data = [c for case in CASES[::8] for c in choices(0, case["text"], case["rules"], catalogue)]
    weights = dict(zip(data[0].names, fit(data), strict=True))
    assert weights.keys() == json.loads(WEIGHTS.read_text()).keys()
    assert weights["similarity"] > 0 > weights["always"]
