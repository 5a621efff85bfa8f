"""Karpenter, waiting pods, drains and aws-auth, in a real API server and with no event to tell."""

import pytest

from checks.judge.kubernetes.access import aws_auth, node_roles, service_accounts
from checks.judge.kubernetes.drains import budgets, holds
from checks.judge.kubernetes.karpenter import launching
from checks.judge.kubernetes.scheduling import pending, placement, volumes
from checks.model.aws.uses import use_of
from tests.checks.kubernetes import api_objects as api
from tests.checks.kubernetes.api_objects import DAY, condition, node, node_class
from tests.checks.kubernetes.live.cases import (
    Case,
    assert_caught,
    assert_left_alone,
    check,
    checks_of,
)
from tests.checks.kubernetes.live.node_objects import labelled
from tests.checks.kubernetes.live.pool_objects import (
    ARCH,
    AUTO_MODE,
    POOL,
    PROTECTED,
    ROLE,
    ZONE,
    account,
    app,
    auth,
    broken_class,
    changed,
    claim,
    classless,
    closed,
    cordoned,
    draining,
    drifted,
    of_auto_mode,
    owned_by,
    pool,
    requires,
    terminating,
    tied_to,
    unbound,
    waiting,
    working_claim,
)

_ONLY_BESIDE_WORDS = "a usual setting, named only beside the words of someone who pastes it"
ONLY_PASTED = {
    "aws-auth-exists": "a cluster with access entries needs none; `access-entry` knows if it has",
    "placement": "it stands in for the scheduler, whose own word a live pod carries",
    "volume-zones": "likewise",
    "node-requests": "only `kubectl describe` adds up a node's requests",
    "node-taints": _ONLY_BESIDE_WORDS,
    "node-pool-taints": _ONLY_BESIDE_WORDS,
    "consolidation": _ONLY_BESIDE_WORDS,
    "scale-down-annotations": _ONLY_BESIDE_WORDS,
}
TEAM = [{"key": "team", "value": "a", "effect": "NoSchedule"}]
LARGE = [requires("node.kubernetes.io/instance-type", "m6i.2xlarge")]
IN_1A = [requires(ZONE, "us-east-1a")]
GRAVITON = {"nodeSelector": {ARCH: "arm64"}}
FROZEN = {"disruption": {"budgets": [{"nodes": "0"}]}}
REPLACING = {
    "expectedPods": 2,
    "conditions": [condition("DisruptionAllowed", "False", minutes=-60)],  # however late it runs
}
SSO = f"- rolearn: {ROLE}/aws-reserved/sso.amazonaws.com/Admin\n  groups: [system:masters]\n"


def unhealthy(reason):
    return pool(condition("Ready", "True"), condition("NodeRegistrationHealthy", "False", reason))


def evicted(minutes, **spec):
    return app(meta=terminating(minutes, "example.com/backup"), **spec)


def has_amis_for(arch):
    return changed(
        node_class("default"), status={"amis": [{"requirements": [requires(ARCH, arch)]}]}
    )


CASES = [
    Case(
        "aws-auth-syntax",
        "aws-auth-invalid",
        "aws-auth",
        lambda: [auth(f"- rolearn: {ROLE}/nodes\n username: x\n")],
        lambda: [node(1), auth("[]")],
    ),
    Case(
        "aws-auth-entries",
        "aws-auth-role-has-path",
        "nodes",
        lambda: [api.aws_auth(f"{ROLE}/eks/nodes")],
        lambda: [node(1), auth(SSO)],
    ),
    Case(
        "aws-auth-node-roles",
        "node-role-not-mapped",
        "`nodes`, the node role of `default`",
        lambda: [api.aws_auth(f"{ROLE}/other"), node_class("default"), pool()],
        lambda: [auth("[]"), node_class("default"), pool(), labelled(node(1), {POOL: "main"})],
        is_warning=True,
    ),
    Case(
        "node-class-ready",
        "karpenter-subnets-not-found",
        "default",
        lambda: [broken_class()],
        lambda: [broken_class("old"), node_class("default"), pool()],
    ),
    Case(
        "node-class-ready",
        "karpenter-security-groups-not-found",
        "default, main",
        lambda: [
            node_class("default"),
            of_auto_mode(broken_class(part="SecurityGroups")),
            classless(**AUTO_MODE),
        ],
        lambda: [broken_class(), of_auto_mode(node_class("default")), pool(**AUTO_MODE)],
    ),
    Case(
        "node-class-ready",
        "karpenter-nodeclass-deletion-blocked",
        "default",
        lambda: [changed(node_class("default"), metadata=terminating(30)), classless()],
        lambda: [changed(node_class("old"), metadata=terminating(30)), node(1)],
    ),
    Case(
        "node-pool-requirements",
        "karpenter-ami-fits-no-instance-type",
        "main",
        lambda: [pool(), has_amis_for("arm64")],
        lambda: [pool(), has_amis_for("amd64")],
    ),
    Case(
        "node-pool-requirements",
        "karpenter-requirements-match-no-type",
        "main",
        lambda: [node(1), pool(requirements=[*LARGE, requires(ARCH, "arm64")]), waiting()],
        lambda: [pool(requirements=[requires("karpenter.k8s.aws/instance-family", "m19g")])],
    ),
    Case(
        "node-pool-ready",
        "karpenter-nodeclass-not-found",
        "main",
        lambda: [classless()],
        lambda: [node(1), changed(classless(), metadata=terminating(1))],
    ),
    Case(
        "node-pool-launches",
        "nodeclaim-not-registered",
        "main",
        lambda: [unhealthy("RegistrationFailed"), claim("Registered", 1), waiting()],
        lambda: [
            unhealthy("RegistrationFailed"),
            changed(working_claim(), metadata={"creationTimestamp": api.ago(3)}),
        ],
    ),
    Case(
        "node-pools-exist",
        "karpenter-nodepool-not-ready",
        "web-0",
        lambda: [node(1), node_class("default"), waiting()],
        lambda: [node(1), node_class("default")],
    ),
    Case(
        "node-pool-limits",
        "karpenter-limits-reached",
        "main, shop/web-0",
        lambda: [pool(used="16"), waiting()],
        lambda: [pool(used="16"), node(1), waiting(priority=-1)],
    ),
    Case(
        "node-pool-limits",
        "karpenter-limits-reached",
        "main",
        lambda: [pool(used="12", requirements=LARGE), pool(name="own", taints=TEAM), waiting()],
        lambda: [pool(used="16"), node(1), waiting(minutes=0.2)],
    ),
    Case(
        "node-claims",
        "karpenter-launch-failed",
        "main-x7k2p",
        lambda: [claim("Launched", 1, "LaunchFailed")],
        lambda: [claim("Launched", 0, "AwaitingReconciliation")],
    ),
    Case(
        "node-claims",
        "nodeclaim-not-registered",
        "main-x7k2p",
        lambda: [pool(), claim("Registered"), waiting()],
        lambda: [pool(), claim("Registered", 2), waiting(minutes=3)],
    ),
    Case(
        "node-claims",
        "karpenter-node-not-initialized",
        "main-x7k2p",
        lambda: [claim("Initialized", reason="NodeNotReady")],
        lambda: [claim("Initialized", reason="NodeNotReady", type_="m6i.metal")],
    ),
    Case(
        "pending-pods",
        "karpenter-requirements-conflict",
        "web-0, main",
        lambda: [pool(), waiting(**GRAVITON)],
        lambda: [pool(), waiting(why="", schedulerName="fargate-scheduler", minutes=4, **GRAVITON)],
    ),
    Case(
        "pending-pods",
        "karpenter-requirements-conflict",
        "web-0",
        lambda: [pool(), waiting(nodeSelector={"node.kubernetes.io/instance-type": "m7g.large"})],
        lambda: [pool(), waiting(why="pod group is not ready", schedulerName="volcano")],
    ),
    Case(
        "pending-pods",
        "karpenter-taint-not-tolerated",
        "web-0",
        lambda: [pool(taints=TEAM), waiting()],
        lambda: [pool(taints=TEAM), changed(waiting(), status={"nominatedNodeName": api.host(1)})],
    ),
    Case(
        "pending-pods",
        "karpenter-cannot-schedule-pod",
        "web-0, main",
        lambda: [pool(requirements=LARGE), waiting(requests={"nvidia.com/gpu": "1"})],
        lambda: [
            pool(),
            waiting(why='0/1 nodes are available: persistentvolumeclaim "a" not found.'),
        ],
    ),
    Case(
        "pending-pods",
        "pod-insufficient-cpu-or-memory",
        "web-0",
        lambda: [pool(), labelled(node(1), {"team": "a"}), waiting(nodeSelector={"team": "a"})],
        lambda: [
            node(1),
            changed(
                waiting(),
                status={"conditions": [condition("PodScheduled", "False", "SchedulingGated")]},
            ),
        ],
    ),
    Case(
        "pending-pods",
        "pod-volume-in-other-zone",
        "web-0, pv-1",
        lambda: [pool(requirements=IN_1A), *tied_to("us-east-1c")],
        lambda: [node(1), *tied_to("us-east-1a")[1:]],
    ),
    Case(
        "pending-pods",
        "pod-selector-matches-no-node",
        "web-0",
        lambda: [
            pool(),
            node(1),
            waiting(why="", nodeSelector={"eks.amazonaws.com/nodegroup": "a"}),
        ],
        lambda: [pool(), node(1), waiting(priority=-10, **GRAVITON)],
    ),
    Case(
        "pending-pods",
        "karpenter-replicas-unschedulable",
        "Another replica runs",
        lambda: [
            node(1),
            api.pod("karpenter/karpenter-0", 1),
            waiting("karpenter/karpenter-1", ""),
        ],
        lambda: [node(1), api.pod("karpenter/karpenter-0", 1)],
        is_warning=True,
    ),
    Case(
        "usable-nodes",
        "cluster-has-no-nodes",
        "no node",
        lambda: [
            api.daemon_set("kube-system/aws-node", 0),
            waiting("kube-system/coredns-0", "no nodes available to schedule pods"),
        ],
        lambda: [pool(used="0")],
        is_warning=True,
    ),
    Case(
        "volume-claims",
        "storage-class-missing",
        "shop/data",
        lambda: [node(1), *unbound("gp9")],
        lambda: [node(1), api.volume_claim("shop/data", "gp9")],
        is_warning=True,
    ),
    Case(
        "disruption-budgets",
        "pod-eviction-blocked",
        "shop/db, shop/db-0, ip-10-0-1-1",
        lambda: [*cordoned(), closed(), app(), app("agent", meta=owned_by("DaemonSet", "agent"))],
        lambda: [*cordoned(), closed(), app(on=2), app("web")],
    ),
    Case(
        "disruption-budgets",
        "pod-eviction-blocked",
        "shop/db",
        lambda: [*draining(), closed(), app(), app("web")],
        lambda: [*draining(1), closed(), app()],
    ),
    Case(
        "disruption-budgets",
        "pod-eviction-blocked",
        "would stop at `db-0`",
        lambda: [*cordoned(), closed(), app(), app("web")],
        lambda: [node(1), closed(), app()],
        is_warning=True,
    ),
    Case(
        "disruption-budgets",
        "pod-eviction-blocked",
        "shop/db",
        lambda: [*draining(), changed(closed(), status={"expectedPods": 0}), app()],
        lambda: [*cordoned(), changed(closed(), status=REPLACING), app()],
    ),
    Case(
        "budget-overlap",
        "pod-has-several-budgets",
        "shop/b",
        lambda: [*cordoned(), app(), *(api.budget(f"shop/{n}", "db", 1) for n in "ab")],
        lambda: [node(1), app(), *(api.budget(f"shop/{n}", "db", 1) for n in "ab")],
    ),
    Case(
        "do-not-disrupt",
        "karpenter-do-not-disrupt",
        "shop/db-0",
        lambda: [*draining(), app(meta=PROTECTED)],
        lambda: [*cordoned(), app(meta=PROTECTED)],
    ),
    Case(
        "do-not-disrupt",
        "karpenter-do-not-disrupt",
        "shop/db-0",
        lambda: [*drifted(3 * DAY), app(meta=PROTECTED)],
        lambda: [
            *drifted(3 * DAY),
            app(meta={"annotations": {"karpenter.sh/do-not-disrupt": "30m"}}),
        ],
    ),
    Case(
        "disruption-frozen",
        "karpenter-budget-blocks-disruption",
        "main-b4n9z",
        lambda: [changed(pool(), spec=FROZEN), *drifted(60)],
        lambda: [changed(pool(), spec=FROZEN), node(1), working_claim()],
        is_warning=True,
    ),
    Case(
        "grace-periods",
        "drain-grace-period-too-long",
        "3600",
        lambda: [*draining(), evicted(-20, terminationGracePeriodSeconds=3600)],
        lambda: [*cordoned(), app(terminationGracePeriodSeconds=3600)],
        is_warning=True,
    ),
    Case("node-deletion", "karpenter-drain-stuck", "main-b4n9z", draining, lambda: draining(4)),
    Case(
        "pod-finalizers",
        "pod-finalizer-holds-drain",
        "shop/db-0",
        lambda: [*cordoned(), evicted(30)],
        lambda: [node(1), api.pod("kube-system/job-0", 1, meta=terminating(30, "example.com/a"))],
    ),
    Case(
        "service-account-roles",
        "pod-uses-node-role",
        "shop/web",
        lambda: [account("web-role")],
        lambda: [account(f"{ROLE}/apps/web")],
        is_warning=True,
    ),
]


def test_every_check_has_a_case_or_a_reason():
    modules = (aws_auth, holds, launching, node_roles, pending, service_accounts, volumes)
    assert checks_of(*modules, budgets, placement) == {case.check for case in CASES} ^ set(
        ONLY_PASTED
    )


@pytest.mark.parametrize("case", CASES, ids=str)
def test_a_check_catches_its_fault_and_nothing_else(server, catalogue, case):
    report = assert_caught(server, catalogue, case)
    assert [each.rule for each in report.answers[1:]] == []


@pytest.mark.parametrize("case", CASES, ids=str)
def test_a_check_leaves_the_odd_alone(server, catalogue, case):
    assert_left_alone(server, catalogue, case.healthy())


@pytest.mark.parametrize(
    ("objects", "command"),
    [
        (lambda: [pool(), waiting(**GRAVITON)], "kubectl edit nodepool main"),
        (lambda: [node(1), pool(used="16"), waiting()], "kubectl patch nodepool main"),
        (lambda: [*draining(), app(meta=PROTECTED)], "kubectl -n shop annotate pod db-0"),
        (lambda: [*draining(), closed("guard"), app()], "kubectl -n shop patch pdb guard"),
    ],
)
def test_a_command_has_its_names_filled_in(server, catalogue, objects, command):
    server.holds(objects())
    assert command in check(server, catalogue).answers[0].command


def test_a_pod_is_not_blamed_on_a_pool_that_would_not_serve_it(server, catalogue):
    server.holds([node(1), pool(used="16"), waiting(**GRAVITON)])
    assert [each.rule for each in check(server, catalogue).answers] == [
        "karpenter-requirements-conflict"
    ]


def test_a_full_pool_is_no_fault_while_another_has_room(server, catalogue):
    server.holds([node(1), pool(used="16"), pool(name="spare"), waiting()])
    assert "karpenter-limits-reached" not in [e.rule for e in check(server, catalogue).answers]


def test_pods_that_wait_are_put_down_to_the_claims_that_ec2_had_no_room_for(server, catalogue):
    said = "creating instance, insufficient capacity, with fleet error(s), InsufficientInstanceCapacity: We currently do not have sufficient m6i.large capacity"
    gone = api.event(claim("Launched"), "InsufficientCapacityError", said, 1)
    server.holds([node(1), pool(), gone, waiting(), waiting("shop/api-0")])
    report = check(server, catalogue)
    assert ["main-x7k2p" in each.subject for each in report.answers] == [True]
    assert len(report.warnings) == 1


def test_a_pools_use_is_told_in_the_unit_of_its_limit(server, catalogue):
    pool = api.node_pool("batch")
    pool["spec"]["limits"], pool["status"]["resources"] = (
        {"memory": "61Gi"},
        {"memory": "64424508Ki"},
    )
    server.holds([pool, api.pod("shop/indexer-0")])
    assert "has 61.4Gi of its `limits.memory` of 61Gi" in check(server, catalogue).answers[0].cause


def test_a_role_for_node_js_is_not_taken_for_a_nodes():
    assert [use_of(name) for name in ("NodeJsDevelopers", "NodeRole")] == ["other", "nodes"]
