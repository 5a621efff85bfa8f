"""Every judge of the AWS side, on models that no source filled."""

from dataclasses import fields, is_dataclass, replace

import pytest

from checks.judge import judge, ruled_out
from checks.model.aws.launches import Launch
from checks.model.aws.pools import Pool
from checks.model.gap import NOT_SHOWN, UNLISTED, ById, Partial
from checks.model.snapshot import Snapshot
from tests.checks.judge.cases import boot, events, firewalls, identity, network, nodes  # noqa: F401
from tests.checks.judge.models import CASES
from tests.checks.judge.verdicts import BY_NAME, verdict


def faults(snapshot):
    results = (each.result for each in judge(snapshot))
    return [r for r in results if r.status == "fail" or "not as expected" in r.detail]


def with_less(value):
    """Copies that each leave out one field, one item of a list or one resource."""
    if isinstance(value, ById):
        for name, item in value.found.items():
            yield ById({k: v for k, v in value.found.items() if k != name})
            yield from (
                replace(value, found={**value.found, name: each}) for each in with_less(item)
            )
    elif isinstance(value, tuple):
        for n, item in enumerate(value):
            yield from ((*value[:n], each, *value[n + 1 :]) for each in with_less(item))
    elif is_dataclass(value) and value not in (NOT_SHOWN, UNLISTED):
        for field in fields(value):
            own = getattr(value, field.name)
            less = list(with_less(own))
            if field.default is UNLISTED and isinstance(own, tuple):
                is_history = field.name.endswith(("updates", "launches"))  # lacks only the older
                rest = [() if is_history else own[n + 1 :] for n in range(len(own))]
                less += [UNLISTED, *(Partial(own[:n] + after) for n, after in enumerate(rest))]
            less += [NOT_SHOWN] * (field.default is NOT_SHOWN and own is not NOT_SHOWN)
            yield from (replace(value, **{field.name: each}) for each in less)


def test_every_check_has_its_case():
    assert sorted(BY_NAME) == sorted(CASES)


@pytest.mark.parametrize("name", CASES)
def test_a_judge_leaves_the_unusual_alone_and_catches_the_broken(name):
    snapshots, expected, rule, quote = CASES[name]
    healthy, broken = snapshots()
    assert faults(healthy) == []
    assert {verdict(each) for each in BY_NAME[name].run(healthy)} <= {"pass", "skipped"}
    found = [
        (verdict(each), each.result.rule, each.result.detail) for each in BY_NAME[name].run(broken)
    ]
    assert (expected, rule) in [each[:2] for each in found if quote in each[2]], found


@pytest.mark.parametrize("name", CASES)
def test_an_unknown_never_fails_a_check_or_shows_in_a_sentence(name):
    healthy, broken = CASES[name][0]()
    assert [fault for each in with_less(healthy) for fault in faults(each)] == []
    details = [j.result.detail for each in with_less(broken) for j in BY_NAME[name].run(each)]
    assert [text for text in details if "Gap(" in text or "not as expected" in text] == []


def test_what_shows_nothing_decides_nothing():
    snapshot = Snapshot(pools=(Pool("web", "managed"),))
    results = [each.result for each in judge(snapshot)]
    assert ({result.status for result in results}, ruled_out(snapshot, results)) == (
        {"skipped"},
        set(),
    )


@pytest.mark.parametrize(("blackhole", "expected"), [(True, "fail"), (False, "suspect")])
def test_without_a_known_user_only_what_is_broken_for_anyone_fails(blackhole, expected):
    someone = Pool(subnets=("subnet-a",), launch=Launch(), presumed=True)
    snapshot = network.routed("nat-1" * blackhole, blackhole=blackhole, pool=someone, endpoints=())
    assert [verdict(each) for each in BY_NAME["subnet-egress"].run(snapshot)] == [expected]
