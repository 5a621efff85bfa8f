"""From moto through the collector and the mappers to a finding. tests/checks/judge has every judge."""

from pathlib import Path

import pytest

from checks.judge import CHECKS
from tests.checks.aws.moto_cases import launches, network, reported  # noqa: F401
from tests.checks.aws.moto_cases.cases import CASES


def test_every_rule_that_a_check_can_name_exists(catalogue):
    assert [rule for check in CHECKS for rule in check.rules if not catalogue.get(rule)] == []


@pytest.mark.parametrize("name", CASES)
def test_a_check_leaves_the_unusual_alone_and_catches_the_broken(world, name):
    setups, rule, status = CASES[name]
    steps = setups(world)

    next(steps)
    report = world.check()
    assert [v for v in report.checks if v.status == "fail" or "not as expected" in v.detail] == []
    assert [v for v in report.warnings if v.check == name] == []
    assert report.findings == ()

    quote = next(steps)
    report = world.check()
    assert [v for v in report.checks if "not as expected" in v.detail] == []
    ours = [v for v in report.checks if v.check == name]
    assert (status, rule) in [(v.status, v.rule) for v in ours if quote in v.detail], ours
    assert (rule in [finding.rule for finding in report.answers]) == (status == "fail")


def test_the_manual_lists_every_check():
    page = Path("docs/live-checks.md").read_text() + Path("docs/aws-output.md").read_text()
    assert [check.name for check in CHECKS if f"`{check.name}`" not in page] == []
