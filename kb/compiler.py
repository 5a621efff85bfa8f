"""Compiles rules into the SQLite file that a Catalogue reads."""

import json
import sqlite3
from collections.abc import Sequence
from typing import get_args

from kb.format.aliases import aliases_of
from kb.format.rule import Clause, Rule
from kb.format.signature import parse_mention, parse_signature, squeeze
from kb.phrases.data import Classifier, word_classes
from kb.phrases.model import fitted, vocabulary
from kb.terms.index import passages, term_rows

# The anchors of clauses that no literal text announces.
ALWAYS = "*always"
AWS_ERROR = "*aws"


def compile_rules(rules: Sequence[Rule], connection: sqlite3.Connection) -> None:
    # Imported here: it loads numpy, and answering only reads.
    from sqlite_utils import Database

    db = Database(connection)
    db.table("rules").insert_all(map(_rule_row, rules), pk="id")
    db.table("rules").enable_fts(["id", "title", "answer", "messages"], tokenize="porter")
    columns = {"field": str, "term": str, "documents": bytes, "weights": bytes}
    db.create_table("terms", columns, pk=("field", "term"))
    columns = {"classifier": str, "feature": str, "weights": bytes}
    db.create_table("phrases", columns, pk=("classifier", "feature"))
    models = {name: fitted(name) for name in get_args(Classifier)}
    phrases = ((name, *row) for name, (_, weights) in models.items() for row in weights.items())
    with db.conn:  # ten times as fast as insert_all, on some 100,000 rows
        db.conn.executemany("insert into terms values (?, ?, ?, ?)", term_rows(rules))
        db.conn.executemany("insert into phrases values (?, ?, ?)", phrases)
    index = {
        **{
            name: [labels, word_classes(name), vocabulary(name)]
            for name, (labels, _) in models.items()
        },
        "anchors": _anchors(rules),
        "aliases": aliases_of(rules),
        "listed_by": _listed_by(rules),
        "passages": [(rule.id, n) for rule in rules for n in range(len(passages(rule)))],
        "ids": [rule.id for rule in rules],
    }
    db.table("indexes").insert_all(
        ({"name": name, "json": json.dumps(value)} for name, value in index.items()), pk="name"
    )


def _rule_row(rule: Rule) -> dict[str, str]:
    return {
        "id": rule.id,
        "title": rule.title,
        "answer": " ".join([rule.cause, *rule.fix.values(), *rule.examples.described_as]),
        "messages": " ".join([*rule.signatures(), *rule.examples.match]),
        "json": rule.model_dump_json(exclude_defaults=True),
    }


def _listed_by(rules: Sequence[Rule]) -> dict[str, dict[str, int]]:
    places: dict[str, dict[str, int]] = {}
    for rule in rules:
        for place, edge in enumerate(rule.causes):
            places.setdefault(edge.rule, {})[rule.id] = place
    return places


def _anchors(rules: Sequence[Rule]) -> dict[str, list[tuple[str, int]]]:
    """For each literal, the clauses that are worth trying when a paste holds it."""
    anchors: dict[str, list[tuple[str, int]]] = {}
    for rule in rules:
        for number, clause in enumerate(rule.match):
            for anchor in _clause_anchors(clause):
                anchors.setdefault(anchor, []).append((rule.id, number))
    return anchors


def _clause_anchors(clause: Clause) -> set[str]:
    if clause.aws:
        return {AWS_ERROR}
    if clause.mentions:
        signature = min(map(parse_mention, clause.mentions), key=lambda s: len(s.parts[s.anchor]))
    elif clause.text or clause.also:
        signature = parse_signature(clause.text or clause.also[0])
    else:
        keys = [
            squeeze(name.removeprefix("setting."))
            for name, options in clause.when.items()
            if name.startswith("setting.") and None not in options
        ]
        return {max(keys, key=len, default="") or ALWAYS}
    return {literal.letters for literal in signature.parts[signature.anchor]}
