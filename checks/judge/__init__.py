"""Pure functions that judge a snapshot. When the data cannot decide, they warn or skip."""

from collections.abc import Sequence

from checks.judge import boot, host, kubernetes, requests, tools
from checks.judge.check import checks_in, the_cluster
from checks.judge.cluster import addons, support
from checks.judge.events import history, logs, reported, trail
from checks.judge.network import (
    acls,
    addresses,
    api_access,
    dns,
    egress,
    endpoint_policies,
    endpoints,
    gateways,
    leftovers,
    other_networks,
    public_access,
    routes,
    security_groups,
    subnet_tags,
    workloads,
)
from checks.judge.nodes import (
    cluster_tags,
    fit,
    joining,
    keys,
    launch,
    metadata,
    quotas,
    scaling,
    sizing,
    volumes,
)
from checks.judge.roles import access, cluster_role, cni_role, controllers, node_role, pod_roles
from checks.model.result import CheckResult, Judgement
from checks.model.snapshot import Snapshot

# What stops a launch comes before what stops a join, and a cause before AWS's word on its effect.
_IN_ORDER = (
    launch,
    metadata,
    cluster_tags,
    volumes,
    fit,
    sizing,
    quotas,
    scaling,
    keys,
    routes,
    gateways,
    public_access,
    other_networks,
    api_access,
    endpoints,
    endpoint_policies,
    egress,
    security_groups,
    workloads,
    acls,
    dns,
    addresses,
    subnet_tags,
    leftovers,
    node_role,
    cni_role,
    cluster_role,
    access,
    *boot.IN_ORDER,
    addons,
    controllers,
    pod_roles,
    support,
)
_OF_A_SET_UP = checks_in(*_IN_ORDER)
CHECKS = (*_OF_A_SET_UP, *checks_in(reported, history, trail, logs, joining))
_BEFORE_AN_APPLY = (*tools.CHECKS, *requests.CHECKS)
_OF_ANY_SOURCE = (*_BEFORE_AN_APPLY, *CHECKS)
JUDGED_RULES = frozenset(rule for check in _OF_ANY_SOURCE for rule in check.rules)


def judge(snapshot: Snapshot) -> list[Judgement]:
    unlisted = [CheckResult("pools", "skipped", "", gap.reason) for gap in snapshot.unlisted]
    of_aws = [each for check in CHECKS for each in check.run(snapshot)]
    inside = [*host.judge(snapshot.host), *kubernetes.judge(snapshot)]
    return [*of_aws, *inside, *map(Judgement, unlisted)]


def judge_config(snapshot: Snapshot) -> list[Judgement]:
    """What its tool would refuse comes first, and nothing has happened to it yet."""
    of_aws = [each for check in (*_BEFORE_AN_APPLY, *_OF_A_SET_UP) for each in check.run(snapshot)]
    return [*of_aws, *kubernetes.judge(snapshot)]


def answered_for(results: Sequence[CheckResult]) -> frozenset[str]:
    """The rules on which a judge has had its say, and found nothing that surely fails."""
    decided = {each.check for each in results if each.status != "skipped"}
    rules = {r for check in _OF_ANY_SOURCE if check.name in decided for r in check.rules}
    return frozenset(rules - {each.rule for each in results if each.status == "fail"})


def made_unlikely(results: Sequence[CheckResult]) -> frozenset[str]:
    """The rules of which some part was measured and passed, while none is in doubt."""
    passed = {each.check for each in results if each.status == "pass"}
    measured = {check.rules[0] for check in CHECKS if check.settles and check.name in passed}
    return frozenset(measured - {each.rule for each in results})


def ruled_out(snapshot: Snapshot, results: Sequence[CheckResult]) -> frozenset[str]:
    """The rules that were measured, and for which every check that applies passed everywhere."""
    passed = {v.check for v in results if v.status == "pass"}
    open_ = {v.check for v in results if v.status != "pass" and v.applies}
    # What passes for some subnet or role says nothing, until the nodes are known to use it.
    is_guess = any(pool.presumed and pool.kind == "unseen" for pool in snapshot.pools)
    has_nodes = any(not pool.presumed for pool in snapshot.pools)
    knows_nodes = has_nodes and not is_guess and not snapshot.unlisted
    counted = (check for check in CHECKS if knows_nodes or check.scope is the_cluster)
    measured = {check.rules[0] for check in counted if check.settles and check.name in passed}
    # A log is only a witness, so one that is off leaves no doubt about what was seen directly.
    open_ -= {check.name for check in checks_in(logs)}
    doubted = {rule for check in CHECKS if check.name in open_ for rule in check.rules}
    doubted |= {v.rule for v in results}
    return frozenset(measured - doubted) | kubernetes.ruled_out(results) | host.ruled_out(results)
