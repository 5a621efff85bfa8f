"""Similarity between a text and each rule, from the weights stored in the catalogue."""

from itertools import compress
from math import sqrt

from kb.catalogue import Catalogue
from kb.terms.index import Field
from kb.terms.words import terms

KEPT = 200


def similarities(text: str, catalogue: Catalogue, field: Field = "whole") -> dict[str, float]:
    """The score by rule id, the most similar first. Words that a rule lacks count against it."""
    wanted = set(terms(text))
    sums = [0.0] * len(ids := catalogue.ids)
    for document, weight in catalogue.postings(field, wanted):
        sums[document] += weight
    norm = sqrt(1 + sum(" " not in term for term in wanted))
    best = sorted(compress(range(len(ids)), sums), key=sums.__getitem__, reverse=True)[:KEPT]
    return {ids[n]: sums[n] / norm for n in best}
