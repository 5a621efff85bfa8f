"""The order of observations, whatever made them."""

import pytest

from bot.diagnosis.case import fold
from kb.observation import Observation
from tests.rulebook import rulebook

BOOK = rulebook("""
- {id: stuck, kind: symptom, match: [it is stuck], causes: [{rule: budget, how_to_tell: Look.}]}
- {id: budget, match: [the budget is zero]}
- {id: disk, match: [the disk is full]}
- {id: big-image, match: [the image is too big], outranks: [disk]}
- {id: noise, priority: low, match: [nothing much]}
""")


def said(rule, at=0, matched_by="signature", **more):
    return Observation(BOOK[rule], matched_by, span=(at, at + 10), **more)


def shown(rule, **more):
    return Observation(BOOK[rule], "output", **more)


def ranked(*observations):
    return [(each.id, each.best.confidence) for each in fold(observations).ranked]


def ids(*observations):
    return [rule for rule, _ in ranked(*observations)]


def test_what_data_shows_leads_what_a_message_says_and_noise_comes_last():
    assert ids(said("noise"), said("disk", 1000), shown("budget")) == ["budget", "disk", "noise"]


def test_what_data_and_a_message_agree_on_leads_what_only_data_shows():
    assert ids(shown("budget", strength=1), shown("disk"), said("disk"))[0] == "disk"
    again = said("disk", is_in_output=True)
    assert ids(shown("budget", strength=1), shown("disk"), again)[0] == "budget"


@pytest.mark.parametrize(
    ("beside", "first"),
    [
        ([], []),
        ([said("disk")], [("disk", "high")]),
        ([said("stuck")], [("budget", "medium")]),
        ([said("budget")], [("budget", "high")]),
        ([said("stuck", confidence="low")], [("stuck", "low")]),
    ],
)
def test_a_suspicion_counts_only_beside_its_symptom(beside, first):
    assert ranked(shown("budget", stance="suspects"), *beside)[:1] == first


def test_a_setting_that_healthy_clusters_have_too_needs_its_own_message():
    usual = shown("budget", stance="suspects", confidence="low")
    assert ids(usual, said("stuck")) == ["stuck"]
    assert fold([usual, said("budget")]).ranked[0].is_shown


def test_a_pass_overrules_a_match_inside_its_resource_and_no_other():
    against = shown("disk", stance="against", support=((0, 100),))
    assert ids(against, said("disk", 50)) == []
    assert ids(against, said("disk", 500)) == ["disk"]
    assert not fold([against]).against


def test_a_cause_is_ruled_out_only_while_nothing_speaks_for_it():
    against = shown("disk", stance="against")
    assert [*fold([against]).against] == ["disk"] and not fold([against, said("disk")]).against


def test_what_still_fails_leads_what_has_stopped():
    assert ids(said("disk", has_stopped=True), said("stuck", 1000)) == ["stuck", "disk"]


def test_a_message_does_not_outrank_what_data_shows():
    assert ids(said("big-image"), said("disk", 1000)) == ["big-image"]
    assert ids(said("big-image"), shown("disk")) == ["disk", "big-image"]


def test_neighbours_are_one_error_only_within_one_message():
    unsure = {"confidence": "medium"}
    assert ids(said("disk"), said("budget", 20, **unsure)) == ["disk"]
    assert ids(said("disk"), said("budget", 20, input=1, **unsure)) == ["disk", "budget"]


def test_what_is_asked_now_leads_what_the_thread_said_before():
    before = said("big-image", strength=90, is_context=True)
    assert ids(before, said("disk", 1000, input=1)) == ["disk", "big-image"]


def test_similarity_yields_to_a_message_or_to_data_but_may_name_a_symptoms_cause():
    similar = said("budget", matched_by="tfidf", confidence="medium", strength=80)
    assert ids(similar, said("noise")) == ["noise"]
    assert ids(similar, shown("disk")) == ["disk"]
    assert ids(similar, said("stuck")) == ["budget", "stuck"]
