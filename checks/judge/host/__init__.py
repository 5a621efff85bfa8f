"""Judges of what was run on a node."""

from collections.abc import Sequence

from checks.judge.check import decide
from checks.judge.host import disk, load, reach, system
from checks.judge.host.check import HostCheck
from checks.model.host import Host
from checks.model.result import CheckResult, Judgement

# What uses a resource up comes before the shortage, and that before a service that it stops.
_IN_ORDER = (disk, load, reach, system)
CHECKS = tuple(c for m in _IN_ORDER for c in vars(m).values() if isinstance(c, HostCheck))


def judge(host: Host) -> list[Judgement]:
    return [
        outcome.judgement(check.name, check.rules, "the node", outcome.subject, {})
        for check in (CHECKS if host.measurements else ())
        if (outcome := decide(check.name, lambda h, c: c.judge(h), host, check))
    ]


def ruled_out(results: Sequence[CheckResult]) -> frozenset[str]:
    passed = {each.check for each in results if each.status == "pass"}
    settled = {rule for check in CHECKS if check.name in passed for rule in check.settles}
    return frozenset(settled - {each.rule for each in results})
