"""A team's rules that were written before the rules that they name were merged."""

import pytest

from kb.catalogue import build_catalogue
from kb.format.loader import load_rules
from tests.rulebook import answers

MERGED = """{id: new, aliases: [old, older], title: N, cause: C, fix: Built in.,
  match: [the kubelet lost its first widget, the kubelet lost its second widget]}"""
OURS = "title: O, cause: C, fix: Ours."


@pytest.fixture
def load(tmp_path):
    def load(team):
        for name, text in {"built-in": MERGED, "team": team}.items():
            (tmp_path / name).mkdir()
            (tmp_path / name / "rules.yaml").write_text(text)
        return load_rules([tmp_path / "built-in", tmp_path / "team"])

    return load


def test_references_lead_to_the_merged_rule(load):
    _, ours = load(
        f"{{id: ours, kind: symptom, {OURS}, match: [{{text: y, with: old}}], outranks: old, "
        "causes: [{rule: old, how_to_tell: A}, {rule: older, how_to_tell: B}]}"
    )
    assert (ours.outranks, ours.match[0].with_) == (("new",), ("new",))
    assert [(edge.rule, edge.how_to_tell) for edge in ours.causes] == [("new", "A")]


def test_an_override_by_an_old_id_leaves_the_other_messages_their_answer(load):
    book = build_catalogue(load(f"{{id: old, {OURS}, match: [lost its first widget]}}"))
    found = (answers(f"the kubelet lost its {which} widget", book) for which in ("first", "second"))
    assert [[each.fix for each in findings] for findings in found] == [["Ours."], ["Built in."]]


@pytest.mark.parametrize(
    "team",
    [
        f"{{id: old, {OURS}}}",
        f"{{id: new, {OURS}, match: [x]}}",
        f"[{{id: new, {OURS}, match: [x]}}, {{id: old, status: disabled}}]",
    ],
)
def test_a_rule_that_takes_anothers_place_has_its_ids(team, load):
    (rule,) = load(team)
    assert (rule.id, rule.aliases, rule.fix["default"]) == ("new", ("old", "older"), "Ours.")
