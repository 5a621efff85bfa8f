"""States as the scheduler and the controller manager of 1.34 write them, and the whole answer."""

import pytest

from tests.checks.kubernetes import api_objects as api
from tests.checks.kubernetes.api_objects import condition, event, host, node
from tests.checks.kubernetes.live.cases import assert_left_alone
from tests.checks.kubernetes.live.node_objects import (
    ZONE,
    agent,
    crashing,
    daemons,
    dead_hook,
    labelled,
    marked_unready,
    network,
    request,
    silent,
    taints,
    unready,
)
from tests.checks.kubernetes.live.pool_objects import changed, cordoned, waiting

GROUP, TAINTED = "eks.amazonaws.com/nodegroup", "1 node(s) had untolerated taint(s)"
SHORT, CORDON = "1 Insufficient cpu", "1 node(s) were unschedulable"


def pending(*reasons, name="shop/web-0", **rest):
    tally = f"0/{len(reasons)} nodes are available:"
    preemption = f"preemption: {tally} {len(reasons)} Preemption is not helpful for scheduling."
    why = f"{tally} {', '.join(reasons)}. no new claims to deallocate, {preemption}"
    return waiting(name, why, **rest)


def daemon_pod(on, *reasons):
    term = {"matchFields": [{"key": "metadata.name", "operator": "In", "values": [host(on)]}]}
    required = {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": [term]}}
    others = "1 node(s) didn't satisfy plugin(s) [NodeAffinity]"
    pod = pending(*reasons, others, name="shop/logs-b7c4x", affinity={"nodeAffinity": required})
    owner = {"apiVersion": "apps/v1", "kind": "DaemonSet", "name": "logs", "uid": "logs"}
    return changed(pod, metadata={"ownerReferences": [owner]})


def second_of_two_hooks():
    *rest, configuration, endpoints = dead_hook()
    configuration["webhooks"][:0] = api.webhook("lenient", "Ignore")["webhooks"]
    return [*rest, configuration, endpoints]


def read_only_after_a_hung_task():
    why = "EXT4-fs (nvme0n1p1): Remounting filesystem read-only"
    gone = silent(1, 10)
    gone["status"]["conditions"] += [
        condition("ReadonlyFilesystem", "True", "FilesystemIsReadOnly", why, 11)
    ]
    hung = "INFO: task jbd2/nvme0n1p1:412 blocked for more than 122 seconds."
    return [gone, event(gone, "TaskHung", hung, 13), node(2)]


def over_quota():
    short = daemons("aws-node", 2, 1)
    why = (
        'Error creating: pods "aws-node-zrlqm" is forbidden: exceeded quota: cap, requested: pods=1'
    )
    running = [agent("aws-node", 1), agent("kube-proxy", 1)]
    return [node(1), unready(2), *running, short, event(short, "FailedCreate", why, 2)]


# The objects, the only finding, and a part of what it says or of its command.
ANSWERS = {
    "a cordon behind another group's taint": (
        lambda: [cordoned()[0], node(2, spec=taints("ml")), pending(TAINTED, CORDON)],
        "nodes-cordoned",
        f"kubectl uncordon {host(1)}",
    ),
    "a tally from before the last cordon": (
        lambda: [cordoned()[0], pending(SHORT)],
        "nodes-cordoned",
        host(1),
    ),
    "a full node that is cordoned, for a pod that tolerates that": (
        lambda: [cordoned()[0], pending(SHORT, tolerations=[{"operator": "Exists"}])],
        "pod-insufficient-cpu-or-memory",
        SHORT,
    ),
    "a taint that the tally does not name": (
        lambda: [node(1, spec=taints("ml")), pending(TAINTED)],
        "pod-taint-not-tolerated",
        '{"key":"ml","operator":"Exists","effect":"NoSchedule"}',
    ),
    "a pod that is larger than any node": (
        lambda: [node(1), pending(SHORT, requests={"cpu": "8"})],
        "pod-insufficient-cpu-or-memory",
        "8 of cpu, more than any node has for it (1930m at most)",
    ),
    "a full group": (
        lambda: [
            labelled(node(1), {GROUP: "general"}),
            labelled(node(2, spec=taints("ml")), {GROUP: "ml"}),
            pending(TAINTED, SHORT),
        ],
        "pod-insufficient-cpu-or-memory",
        "--nodegroup-name general",
    ),
    "no room after a drain": (
        lambda: [*cordoned(), pending(SHORT, CORDON)],
        "pod-insufficient-cpu-or-memory",
        f"`{host(1)}` is cordoned",
    ),
    "the node of a DaemonSet's pod": (
        lambda: [node(1), node(2), daemon_pod(2, SHORT)],
        "daemonset-pod-does-not-fit",
        f"`{SHORT}` of `{host(2)}`",
    ),
    "the DaemonSet of that pod": (
        lambda: [node(1), node(2), daemon_pod(2, SHORT)],
        "daemonset-pod-does-not-fit",
        "-n shop patch daemonset logs ",
    ),
    "no node for CoreDNS or any other pod": (
        lambda: [
            waiting(name, "no nodes available to schedule pods")
            for name in ("kube-system/coredns-0", "shop/web-0")
        ],
        "cluster-has-no-nodes",
        "coredns",
    ),
    "a dead webhook": (
        second_of_two_hooks,
        "webhook-blocks-system-pods",
        """validatingwebhookconfiguration guard --type=json -p '[{"op":"replace","path":"/webhooks/1/""",
    ),
    "a quota in kube-system": (over_quota, "addon-pods-exceed-quota", "exceeded quota: cap"),
    "a request that waits": (
        lambda: [node(1), request(1)],
        "kubelet-serving-certificate-missing",
        "describe csr csr-x7k2p",
    ),
    "aws-node alone in kube-system": (
        lambda: [unready(1), daemons("aws-node", 1), crashing("aws-node", 1)],
        "kube-proxy-not-running",
        "There is no `kube-proxy`",
    ),
}


@pytest.mark.parametrize("name", ANSWERS)
def test_the_answer_has_what_was_read(judged, name):
    objects, rule, text = ANSWERS[name]
    (finding,) = judged(objects()).answers
    assert finding.rule == rule
    assert text in f"{finding.cause} {finding.command}"


def test_a_condition_that_holds_leads_an_earlier_event(judged):
    first = judged(read_only_after_a_hung_task()).answers[0]
    assert (first.rule, "ReadonlyFilesystem" in first.cause) == ("node-disk-failed", True)


@pytest.mark.parametrize(
    ("objects", "first"),
    [
        (lambda: [silent(1), node(2)], "node-memory-exhausted"),
        (lambda: [silent(1), silent(2)], "node-role-not-mapped"),
        (
            lambda: [silent(1), silent(2), labelled(node(3), {ZONE: "us-east-1b"})],
            "network-acl-blocks-nodes",
        ),
    ],
    ids=["one", "all", "a zone"],
)
def test_the_causes_of_silence_are_ordered_by_who_else_is_silent(judged, objects, first):
    (finding,) = judged(objects()).answers
    causes = [each.rule for each in finding.possible_causes]
    assert (causes[0], finding.confirm) == (first, "")
    assert "cni-not-initialized" in causes[-3:]


@pytest.mark.parametrize(
    "objects",
    [
        lambda: [silent(2, spec=taints("ml")), pending(TAINTED, SHORT)],
        lambda: [silent(2), pending(TAINTED, SHORT, requests={"cpu": "8"})],
        lambda: [silent(2), daemon_pod(1, SHORT)],
    ],
    ids=["tainted", "too small", "not its own"],
)
def test_a_node_that_a_pod_could_not_have_had_is_not_why_it_waits(judged, objects):
    assert len(judged([node(1), *objects()]).answers) == 2


@pytest.mark.parametrize("name", ["cluster-autoscaler", "karpenter"])
def test_pods_that_wait_follow_from_a_failing_autoscaler(judged, name):
    pools = [api.node_pool("main"), api.node_class("default")] * (name == "karpenter")
    objects = [node(1), node(2), *pools, crashing(name, 1), pending(SHORT)]
    report = judged(objects)
    assert [name in each.subject for each in report.answers] == [True]
    assert f"follows from the failing `{name}`" in report.warnings[0].detail
    assert "pod-insufficient-cpu-or-memory" in [
        each.rule for each in judged([*objects, agent(name, 2)]).answers
    ]


def test_the_pods_that_a_deleted_node_leaves_behind_are_no_fault(server, catalogue):
    left = [marked_unready(agent(name, 2), 4) for name in ("aws-node", "kube-proxy")]
    assert_left_alone(server, catalogue, [node(1), *network(1), *left])


def test_a_budget_that_will_stop_a_new_drain_is_worth_a_look(judged):
    pod = api.pod("shop/web-0", 1, meta={"labels": {"app": "web"}})
    report = judged([*cordoned(1), pod, api.budget("shop/web", "web", 0)])
    assert ([*report.answers], [each.check for each in report.warnings]) == (
        [],
        ["disruption-budgets"],
    )


def test_a_node_without_its_cni_is_told_once(judged):
    objects = [node(1), unready(2, spec=taints("ml")), daemons("aws-node", 1, tolerations=[])]
    report = judged([*objects, agent("aws-node", 1), *(agent("kube-proxy", n) for n in (1, 2))])
    assert [each.rule for each in report.answers] == ["cni-daemonset-not-on-node"]
    assert not report.warnings
    assert "node-not-ready" not in report.cleared  # that it goes unsaid makes it no pass
