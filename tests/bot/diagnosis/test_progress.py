import pytest

from bot.diagnosis.live.progress import progress
from bot.diagnosis.report import Report
from checks.model.result import CheckResult
from kb.finding import Finding

FAULT = Finding("no-route", "cause", "No route", "high", "check", "", "")
FACTS = {"cluster": "cart"}
BEFORE = Report(
    "cart", (FAULT,), FACTS, checks=(CheckResult("route", "fail", "a", "", "no-route"),)
)


@pytest.mark.parametrize(
    ("status", "resource", "is_narrow", "label"),
    [
        ("pass", "a", False, "Cleared"),
        ("pass", "b", False, "Cleared"),
        ("skipped", "a", False, "Could not be checked again"),
        ("pass", "b", True, "Could not be checked again"),
    ],
)
def test_a_fault_has_cleared_only_if_its_check_ran_again(status, resource, is_narrow, label):
    now = Report("cart", facts=FACTS, checks=(CheckResult("route", status, resource, ""),))
    assert [(s.label, s.items) for s in progress(BEFORE, now, is_narrow)] == [
        (label, ("No route",))
    ]


def test_another_cluster_clears_nothing():
    assert progress(BEFORE, Report("shop", facts={"cluster": "shop"})) == []
