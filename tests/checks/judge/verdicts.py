"""What one check says of a snapshot, in a word."""

from checks.judge import CHECKS

BY_NAME = {check.name: check for check in CHECKS}


def verdict(judgement):
    suspicion = "possible" if judgement.is_quiet else "suspect"
    return suspicion if judgement.is_suspicion else judgement.result.status


def assert_verdict(check, snapshot, expected):
    (found,) = BY_NAME[check].run(snapshot)
    assert "not as expected" not in found.result.detail
    assert verdict(found) == expected, found.result.detail
