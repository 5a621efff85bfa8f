"""The judges of nodes and core pods on a real API server: a fault each, and an oddity."""

from itertools import chain

import pytest

from checks.judge.kubernetes import messages
from checks.judge.kubernetes.addons import core_pods, daemon_sets, images, webhooks
from checks.judge.kubernetes.nodes import capacity, conditions, kubelets, readiness
from tests.checks.kubernetes import api_objects as api
from tests.checks.kubernetes.api_objects import DAY, condition, event, host, node, pod
from tests.checks.kubernetes.live.cases import Case, assert_caught, assert_left_alone, checks_of
from tests.checks.kubernetes.live.node_objects import (
    ARCH,
    ZONE,
    agent,
    crashing,
    creating,
    daemons,
    dead_hook,
    deployment,
    eni_config,
    labelled,
    marked_unready,
    network,
    request,
    restored,
    selector,
    silent,
    taints,
    told,
    unpulled,
    unready,
    with_image,
)

ONLY_FOR_PASTES = {
    "node-memory-use": "needs `kubectl top`",
    "node-cpu-use": "needs `kubectl top`",
    "node-overcommit": "needs the totals of `describe`",
    "webhook-services": "guesses at a configuration that is not shown",
    "evicted-pods": "stands in for a node's conditions",
    "other-pods": "an application matters only when someone shows it",
}
BLOCKS, GPU, EBS = "webhook-blocks-system-pods", "g5.xlarge", "ebs.csi.aws.com/agent-not-ready"
PLEG = "PLEG is not healthy: pleg was last seen active 3m9s ago; threshold is 3m0s"
NO_ADDRESS = 'Failed to create pod sandbox: failed to setup network for sandbox "4710": plugin type="aws-cni" name="aws-cni" failed (add): add cmd: failed to assign an IP address to container'
REFUSAL = 'Error creating: Internal error occurred: failed calling webhook "pods.guard.example.com": no endpoints available for service "guard"'
NO_SLOT = "0/1 nodes are available: 1 Too many pods."
NO_DRIVER = 'MountVolume.MountDevice failed for volume "pvc-1" : kubernetes.io/csi: attacher.MountDevice failed to create newCsiDriverClient: driver name ebs.csi.aws.com not found in the list of registered CSI drivers'
NAME = "kubernetes.io/metadata.name"


def timeout(region):
    return f'"602401143452.dkr.ecr.{region}.amazonaws.com/x:1": dial tcp 3.1.2.3:443: i/o timeout'


def processors():
    return [labelled(node(1), {ARCH: "amd64"}), labelled(node(2), {ARCH: "arm64"})]


def pressure(name, type_, rule):
    def recovered():
        evicted = agent("coredns", 1)
        evicted["status"] = {"phase": "Failed", "reason": "Evicted"}
        why = "The node was low on resource: ephemeral-storage."
        yield from told(node(1), "EvictionThresholdMet", "Attempting to reclaim memory", 8)
        yield from told(evicted, "Evicted", why, 8)

    return Case(
        name, rule, host(2), lambda: [node(1), node(2, condition(type_, "True"))], recovered
    )


def kube_proxy(version):
    return [node(1), with_image(daemons("kube-proxy", 1), f"eks/kube-proxy:{version}")]


CASES = [
    pressure("node-disk", "DiskPressure", "node-disk-pressure"),
    pressure("node-memory", "MemoryPressure", "node-memory-exhausted"),
    pressure("node-pids", "PIDPressure", "node-pids-exhausted"),
    Case(
        "node-agents",
        "node-reports-problem",
        host(1),
        lambda: [node(1, condition("StorageReady", "False"))],
        lambda: [
            node(1, condition("KernelDeadlock", "False"), condition("StorageReady", "True")),
            node(2, condition("NetworkUnavailable", "True", minutes=1), minutes=1),
        ],
    ),
    Case(
        "node-ready",
        "node-not-ready",
        host(2),
        lambda: [silent(2)],
        lambda: [
            unready(1, for_=1),
            unready(2, for_=1, minutes=DAY),
            silent(3, 4, spec={"unschedulable": True}),
            *told(silent(4, 4), "SpotInterrupted", "Spot interruption warning was triggered", 6),
        ],
    ),
    Case(
        "startup-taints",
        "csi-node-plugin-not-on-node",
        host(1),
        lambda: [node(1, spec=taints(EBS))],
        lambda: [
            node(1, spec=taints(EBS), minutes=2),
            node(2, spec=taints("node.cilium.io/agent-not-ready")),
            agent("cilium", 2, "PodInitializing", minutes=0.5),
        ],
    ),
    Case(
        "node-devices",
        "gpu-not-advertised",
        host(1),
        lambda: [node(1, type_=GPU)],
        lambda: [
            node(1, type_=GPU, **{"nvidia.com/mig-1g.5gb": "7"}),
            node(2, type_=GPU, minutes=8),
            agent("nvidia-device-plugin", 2, "ContainerCreating", minutes=8),
            labelled(node(3, type_=GPU), {"karpenter.sh/initialized": "true"}),
            node(4),
            crashing("nvidia-device-plugin", 4),
        ],
    ),
    Case(
        "pod-slots",
        "node-pod-limit-reached",
        host(1),
        lambda: [node(1, pods="1"), pod("shop/a-0", 1), pod("shop/b-0", why=NO_SLOT)],
        lambda: [node(1, pods="1"), node(2), pod("shop/a-0", 1), pod("shop/b-0", minutes=0.2)],
    ),
    Case(
        "pod-sandboxes",
        "pod-sandbox-network-failed",
        host(1),
        lambda: [node(1), *(creating(f"shop/{name}-0", 1) for name in "abc")],
        lambda: [
            node(1),
            *told(creating("shop/a-0", 1, minutes=1), "FailedCreatePodSandBox", NO_ADDRESS),
            *told(creating("shop/b-0", 1), "FailedMount", 'secret "b" not found'),
            *told(creating("shop/c-0", 1), "FailedCreatePodSandBox", 'no runtime for "kata"'),
        ],
    ),
    Case(
        "kubelet-skew",
        "kubelet-outside-version-skew",
        host(2),
        lambda: [node(1), node(2, version="v1.26.15")],
        lambda: [node(1), labelled(node(2, version="v1.19.1"), {"type": "virtual-kubelet"})],
    ),
    Case(
        "kube-proxy-skew",
        "kube-proxy-outdated",
        "kube-proxy",
        lambda: kube_proxy("v1.26.2-eksbuild.1"),
        lambda: [*kube_proxy("v1.26.2-eksbuild.1"), agent("cilium", 1)],
    ),
    Case(
        "serving-certificates",
        "kubelet-serving-certificate-missing",
        host(1),
        lambda: [node(1), request(1, user="system:node:i-0123456789abcdef0")],
        lambda: [
            *(node(1), request(1), request(1, 10, "csr-later", is_issued=True)),
            request(7, name="csr-of-a-node-that-left"),
            *(node(2, minutes=0.3), request(2, 0.2, "csr-new")),
        ],
    ),
    Case(
        "core-pods",
        "aws-node-not-ready",
        "aws-node-b7c42",
        lambda: [
            unready(2),
            crashing("aws-node", 2),
            agent("ebs-csi-node", 2, "ContainerCreating"),
        ],
        lambda: [
            node(1),
            crashing("aws-node-termination-handler", 1),
            marked_unready(agent("coredns", 1, restarts=7, minutes=DAY), 0.2),
            *(deployment("cluster-autoscaler", 0), deployment("karpenter", 2)),
        ],
    ),
    Case(
        "cni-installed",
        "cni-addon-missing",
        host(2),
        lambda: [node(1), unready(2)],
        lambda: [node(1), daemons("cilium", 1), agent("cilium", 1)],
    ),
    Case(
        "cni-on-node",
        "cni-daemonset-not-on-node",
        "aws-node",
        lambda: [unready(2, spec=taints("team")), daemons("aws-node", 0, tolerations=[])],
        lambda: [node(1), *network(1), unready(2, for_=0.2)],
    ),
    Case(
        "eni-configs",
        "cni-eniconfig-missing",
        "us-east-1a",
        lambda: [unready(1), crashing("aws-node", 1), eni_config("us-east-1b")],
        lambda: [node(1), *network(1), eni_config("us-east-1b")],
    ),
    Case(
        "kube-proxy-installed",
        "kube-proxy-not-running",
        "kube-proxy",
        lambda: [unready(1), crashing("aws-node", 1), deployment("coredns", 2)],
        lambda: [
            *(node(1), agent("aws-node", 1), deployment("coredns", 2)),
            pod(f"kube-system/kube-proxy-{host(1)}", 1),
        ],
    ),
    Case(
        "daemonset-coverage",
        "core-daemonset-misses-nodes",
        host(2),
        lambda: [
            *processors(),
            daemons("kube-proxy", 1, nodeSelector={ARCH: "amd64"}),
            *(agent("kube-proxy", 1), agent("aws-node", 1), crashing("aws-node", 2)),
        ],
        lambda: [
            *(node(1), *network(1), daemons("ebs-csi-node", 0, nodeSelector={"disks": "yes"})),
            labelled(node(2), {"kubernetes.io/os": "windows"}),
        ],
    ),
    Case(
        "daemonset-coverage",
        "core-daemonset-pods-not-created",
        "aws-node",
        lambda: [node(1), unready(2), daemons("aws-node", 2, 1), agent("aws-node", 1)],
        lambda: [node(1), unready(2, for_=0.1), daemons("cilium", 2, 1), agent("cilium", 1)],
    ),
    Case(
        "image-region",
        "image-in-other-region",
        "coredns-0",
        lambda: [node(1), *unpulled("kube-system/coredns-0", 1, timeout("us-west-2"))],
        lambda: [node(1), *unpulled("shop/web-0", 1, timeout("us-west-2"))],
    ),
    Case(
        "webhook-endpoints",
        BLOCKS,
        "shop/guard",
        dead_hook,
        lambda: [*dead_hook(), creating("shop/guard-0", 1, minutes=0.5)],
    ),
    Case(
        "webhook-calls",
        BLOCKS,
        "pods.guard",
        lambda: [node(1), *told(daemons("ebs-csi-node", 1, 0), "FailedCreate", REFUSAL)],
        lambda: [
            *(node(1), api.webhook("guard", "Fail"), api.endpoint_slice("guard", is_ready=True)),
            *told(api.daemon_set("shop/logs", 1) | {"status": {}}, "FailedCreate", REFUSAL),
        ],
    ),
    Case(
        "events",
        "csi-node-plugin-not-on-node",
        "shop/db-0",
        lambda: [node(1), *told(creating("shop/db-0", 1), "FailedMount", NO_DRIVER)],
        lambda: [
            *told(node(1), "OOMKilling", "Memory cgroup out of memory: Killed process 41 (java)"),
            *told(creating("shop/db-0", 1, minutes=1), "FailedMount", NO_DRIVER),
            *told(node(2, minutes=5), "ContainerdUnhealthy", "container runtime is down", 4),
            *unpulled("shop/web-0", 1, '"web:2": not found'),
            pod("kube-system/external-dns-0", 1, "CrashLoopBackOff", 40),
        ],
    ),
]


@pytest.mark.parametrize("case", CASES, ids=str)
def test_a_check_catches_its_fault(server, catalogue, case):
    assert_caught(server, catalogue, case)


@pytest.mark.parametrize("case", CASES, ids=str)
def test_a_check_leaves_the_odd_alone(server, catalogue, case):
    assert_left_alone(server, catalogue, case.healthy())


def test_every_check_has_its_case():
    modules = (
        capacity,
        core_pods,
        daemon_sets,
        images,
        kubelets,
        conditions,
        readiness,
        messages,
        webhooks,
    )
    beside_its_own_test = "image-architecture"
    assert checks_of(*modules) == {*(c.check for c in CASES), *ONLY_FOR_PASTES, beside_its_own_test}


def rules(report):
    return [each.rule for each in report.answers]


def test_an_add_on_that_crashes_on_one_processor_is_told_so_and_an_application_is_not(
    judged, server, catalogue
):
    report = judged([*processors(), agent("coredns", 1), crashing("coredns", 2)])
    assert [(r.rule, r.resource) for r in report.warnings] == [
        ("image-wrong-architecture", "coredns")
    ]
    assert_left_alone(server, catalogue, [*processors(), agent("web", 1), crashing("web", 2)])


def test_ready_nodes_and_nothing_else_are_healthy_and_need_no_metrics(server, catalogue):
    report = assert_left_alone(server, catalogue, [node(1), node(2)])
    assert {each.check for each in report.checks}.isdisjoint(ONLY_FOR_PASTES)


@pytest.mark.parametrize(
    "name", ["startup-taints", "node-devices", "serving-certificates", "core-pods", "cni-on-node"]
)
def test_a_fault_is_as_old_as_its_conditions_and_not_as_its_objects(judged, name):
    case = next(each for each in CASES if each.check == name)
    assert rules(judged(restored(case.broken())))[:1] == [case.rule]


ROOTS = {
    "kube-proxy before aws-node": (
        lambda: [unready(1), crashing("kube-proxy", 1), crashing("aws-node", 1)],
        "kube-proxy-not-running",
    ),
    "coredns before its clients": (
        lambda: [node(1), crashing("coredns", 1), crashing("karpenter", 1)],
        "coredns-pods-not-ready",
    ),
    "the runtime before its pods": (
        lambda: [
            unready(1, f"[container runtime is down, {PLEG}]", 1, DAY),
            marked_unready(agent("kube-proxy", 1)),
        ],
        "container-runtime-down",
    ),
    "a webhook before the pods that it refuses": (
        lambda: [*dead_hook(), unready(2), daemons("aws-node", 2, 1), agent("aws-node", 1)],
        BLOCKS,
    ),
    "a kube-proxy that leaves out a node with no pod at all": (
        lambda: [*processors(), daemons("kube-proxy", 1, nodeSelector={ARCH: "amd64"})],
        "core-daemonset-misses-nodes",
    ),
    "no CNI before a webhook that no node can run": (
        lambda: [unready(1), *dead_hook("services")[1:]],
        "cni-addon-missing",
    ),
    "silent nodes before the webhook that ran on them": (
        lambda: [silent(1), *dead_hook()[1:]],
        "node-not-ready",
    ),
}


@pytest.mark.parametrize("name", ROOTS)
def test_only_the_root_is_a_finding(judged, name):
    objects, rule = ROOTS[name]
    assert rules(judged(objects())) == [rule]


def test_a_node_that_is_down_comes_before_an_applications_wrong_selector(judged):
    report = judged([node(1), silent(2), pod("shop/typo-0", nodeSelector={"tier": "webb"})])
    assert [each.subject.split(", ")[0] for each in report.answers] == [host(2), "shop/typo-0"]


@pytest.mark.parametrize("minutes", [DAY, 0])  # a restore from a backup makes it anew
def test_a_silent_node_is_told_with_what_came_before(judged, minutes):
    gone = silent(1, 10)
    gone["metadata"]["creationTimestamp"] = api.ago(minutes)
    report = judged(
        [gone, event(gone, "SystemOOM", "System OOM encountered, victim process: java", 12)]
    )
    assert rules(report)[0] == "node-memory-exhausted"
    assert "Its last signs: `SystemOOM` 12 minutes ago" in report.answers[0].cause
    assert [*report.not_checked.values()] == [("aws",)]
    assert "node-disk-pressure" not in report.cleared


def test_a_ready_node_that_keeps_going_down_is_a_fault(judged):
    back = node(1, condition("Ready", "True", minutes=1))
    fall = event(back, "NodeNotReady", f"Node {host(1)} status is now: NodeNotReady", 2, "Normal")
    assert rules(judged([back, fall])) == []
    assert rules(judged([back, fall | {"count": 9}])) == ["node-not-ready"]


def test_pulls_that_fail_for_many_applications_are_the_nodes_fault(judged):
    each = (unpulled(f"shop/{name}-0", 1, timeout("us-east-1")) for name in "abc")
    assert rules(judged([node(1), *chain(*each)])) == ["nodes-have-no-route-out"]


def test_silent_nodes_are_told_the_zone_that_they_share(judged):
    lost = [labelled(silent(number), {ZONE: "us-east-1c"}) for number in (1, 2)]
    (finding,) = judged([*lost, silent(3), node(4)]).answers
    assert "us-east-1c" in finding.subject and "2 nodes of the zone" in finding.cause
    assert "Values=us-east-1c" in str(finding.possible_causes)


def test_a_node_out_of_addresses_is_named_and_not_its_pods(judged):
    report = judged([node(1), *told(creating("shop/a-0", 1), "FailedCreatePodSandBox", NO_ADDRESS)])
    assert (rules(report)[0], report.answers[0].subject.split(", ")[0]) == (
        "pod-ip-not-assigned",
        host(1),
    )


@pytest.mark.parametrize(
    "objects",
    [lambda: [node(1), silent(2, 1)], lambda: [node(1), request(1, minutes=300)]],
    ids=["a kubelet that has only just stopped", "a request that was not repeated"],
)
def test_what_may_be_nothing_is_only_worth_a_look(judged, objects):
    report = judged(objects())
    assert (rules(report), len(report.warnings)) == ([], 1)


@pytest.mark.parametrize(
    ("hook", "is_fault"),
    [
        ({"resource": "*", "group": "*", "operation": "*"}, True),
        ({"resource": "nodes", "namespaceSelector": selector("team", "Exists")}, True),
        ({"resource": "leases", "group": "coordination.k8s.io", "operation": "UPDATE"}, True),
        ({"resource": "nodeclaims", "group": "karpenter.sh"}, True),
        ({"namespaceSelector": selector("exempt", "DoesNotExist")}, True),
        ({"resource": "*/*", "group": "cert-manager.io"}, False),
        ({"resource": "pods/eviction"}, False),
        ({"operation": "DELETE"}, False),
        ({"namespaceSelector": selector(NAME, "NotIn", "kube-system")}, False),
        ({"namespaceSelector": {"matchLabels": {"istio-injection": "enabled"}}}, False),
        ({"objectSelector": {"matchLabels": {"inject": "true"}}}, False),
        ({"matchConditions": [{"name": "none", "expression": "false"}]}, False),
    ],
    ids=str,
)
def test_a_dead_webhook_is_a_fault_only_if_it_covers_what_nodes_need(judged, hook, is_fault):
    report = judged(dead_hook(**hook))
    assert (rules(report), len(report.warnings)) == (([BLOCKS], 0) if is_fault else ([], 1))


def test_a_webhook_is_judged_by_the_labels_that_a_namespace_has(judged):
    space = labelled(api.made("v1", "Namespace", "cluster-autoscaler"), {"tier": "core"})
    scaler = pod("cluster-autoscaler/cluster-autoscaler-0", 1)
    hook = dead_hook(namespaceSelector={"matchLabels": {"tier": "core"}})
    assert rules(judged([space, scaler, *hook])) == [BLOCKS]


def test_a_webhook_with_endpoints_that_no_slice_mirrors_is_answered(server, catalogue):
    older = api.made("v1", "Endpoints", "shop/guard", subsets=[{"addresses": [{"ip": "10.0.1.7"}]}])
    assert_left_alone(server, catalogue, [node(1), api.webhook("guard", "Fail"), older])
