"""Each judge on a model of a few lines: a fault that it catches, and an oddity that it lets be."""

from datetime import timedelta
from pathlib import Path

import pytest

from checks.judge import CHECKS, kubernetes
from checks.model import kubernetes as m
from checks.model.aws.eks import ControlPlane
from checks.model.aws.pools import Pool
from checks.model.kubernetes import Condition, Event, Objects, Requirement, Taint
from checks.model.snapshot import Snapshot

NEW, HOUR = timedelta(seconds=40), timedelta(hours=1)
READY, UNREADY = (Condition("Ready", "True"),), (Condition("Ready", "False"),)
ARCH, ECR = "kubernetes.io/arch", "111122223333.dkr.ecr.us-east-2.amazonaws.com/web"
ROLE = "arn:aws:iam::111122223333:role"
NODE_GROUPS = ("system:bootstrappers", "system:nodes")


def node(*conditions, name="n1", age=HOUR, **rest):
    return m.Node(name=name, age=age, conditions=conditions or READY, **rest)


def pod(name, state="Running", node="n1", age=HOUR, namespace="kube-system", **rest):
    ready = READY if state == "Running" else UNREADY
    node = "" if state == "Pending" else node
    return m.Pod(
        name=f"{name}-x2x9q",
        namespace=namespace,
        state=state,
        node=node,
        age=age,
        conditions=ready,
        **rest,
    )


def daemons(name, desired, created=None, ready=None, **rest):
    counts = {
        "created": desired if created is None else created,
        "ready": desired if ready is None else ready,
    }
    return m.Workload(name=name, age=HOUR, desired=desired, **counts, **rest)


def auth(arn=f"{ROLE}/nodes", groups=NODE_GROUPS, username="system:node:{{EC2PrivateDNSName}}"):
    entry = m.AwsAuthEntry("mapRoles", "rolearn", arn, username, groups)
    return [m.AwsAuth(name="aws-auth", entries=(entry,), error="", is_whole=True)]


def hook(fails_closed):
    return [
        m.WebhookConfiguration(
            name="guard", webhooks=(m.Webhook("pods.guard", fails_closed, "sec/guard"),)
        )
    ]


def claim(age, **rest):
    return [m.NodeClaim(name="c1", age=age, node="", instance="i-1", conditions=UNREADY, **rest)]


def request(state, age, name="csr-1"):
    return m.SigningRequest(
        name=name,
        age=age,
        state=state,
        signer="kubernetes.io/kubelet-serving",
        requestor="system:node:n1",
    )


def budget(name="db", allowed=0, app="db"):
    return m.Budget(name=name, allowed=allowed, selector=(Requirement("app", "In", (app,)),))


def arm_pool(*families):
    wanted = Requirement("karpenter.k8s.aws/instance-family", "In", families)
    arm = Requirement(ARCH, "In", ("arm64",))
    return m.NodePool(name="p1", node_class="main", requirements=(arm, wanted))


def full(*items):
    return Objects(items, frozenset({m.EVERY_NAMESPACE}))


def scheduler(reasons):
    return (
        Event(
            "Pod",
            "web-x2x9q",
            "FailedScheduling",
            f"0/3 nodes are available: {reasons}.",
            "kube-system",
        ),
    )


def results(aws=None, **objects):
    kinds = {kind: Objects(tuple(v)) if isinstance(v, list) else v for kind, v in objects.items()}
    return kubernetes.judge(Snapshot(kubernetes=m.Kubernetes(**kinds), **(aws or {})))


def failures(**objects):
    return [each.result.rule for each in results(**objects) if each.result.status == "fail"]


DOWN, CORDONED = node(*UNREADY), node(is_cordoned=True)
GPU = {"labels": {"node.kubernetes.io/instance-type": "g5.xlarge"}}
IN_1C = {"labels": {"topology.kubernetes.io/zone": "eu-west-1c"}}
MIXED = [node(name=arch, labels={ARCH: arch}) for arch in ("amd64", "arm64")]
CRASHING_ON_ARM = m.Pod(name="web-1", state="CrashLoopBackOff", node="arm64", conditions=UNREADY)
CILIUM_TAINT = (Taint("node.cilium.io/agent-not-ready", "true", "NoExecute"),)
FULL_POOL = [m.NodePool(name="p1", limits={"cpu": "8"}, usage={"cpu": "8"}, conditions=READY)]
UNHEALTHY = Condition("NodeRegistrationHealthy", "False", "RegistrationFailed", age=HOUR)
NEVER_REGISTERED = [m.NodePool(name="p1", conditions=(*READY, UNHEALTHY))]
REGISTERED = m.NodeClaim(name="c1", pool="p1", age=NEW, conditions=READY)
NO_ENDPOINTS = [m.Endpoints(name="guard", service="guard", ready=0)]
REFUSAL = 'failed calling webhook "pods.guard": no endpoints available for service "guard"'
REFUSED = Event("DaemonSet", "aws-node", "FailedCreate", REFUSAL)
FINALIZED = {"finalizers": ("karpenter.sh/termination",)}
BY_CONFIG_MAP = {
    "eks": ControlPlane(authentication_mode="CONFIG_MAP"),
    "pools": (Pool("web", "managed", role=f"{ROLE}/web"),),
}
OVERFLOW = Event("Node", "n1", "EvictionThresholdMet", "Attempting to reclaim memory")

# By check: its rule (in brackets for a suspicion), a word of its detail, a fault, and an oddity.
CASES = {
    "aws-auth-exists": (
        "(aws-auth-configmap-missing)",
        "no `aws-auth`",
        {"aws_auth": full(), "nodes": [node()]},
        {"aws_auth": auth(), "nodes": [node()]},
    ),
    "aws-auth-syntax": (
        "aws-auth-invalid",
        "line 3",
        {"aws_auth": [m.AwsAuth(name="aws-auth", error="at line 3")]},
        {
            "aws_auth": [m.AwsAuth(name="aws-auth", error="at line 3")],
            "aws": {"eks": ControlPlane(authentication_mode="API")},
        },
    ),
    "aws-auth-entries": (
        "aws-auth-node-entry-wrong",
        "system:nodes",
        {"aws_auth": auth(groups=NODE_GROUPS[:1])},
        {
            "aws_auth": auth(
                username="system:node:{{SessionName}}", groups=(*NODE_GROUPS, "system:node-proxier")
            )
        },
    ),
    "aws-auth-node-roles": (
        "node-role-not-mapped",
        "`web`",
        {"aws_auth": auth(), "aws": BY_CONFIG_MAP},
        {"aws_auth": auth(f"{ROLE}/web"), "aws": BY_CONFIG_MAP},
    ),
    "webhook-endpoints": (
        "webhook-blocks-system-pods",
        "sec/guard",
        {"webhooks": hook(True), "endpoints": NO_ENDPOINTS},
        {"webhooks": hook(False), "endpoints": NO_ENDPOINTS},
    ),
    "webhook-calls": (
        "webhook-blocks-system-pods",
        "pods.guard",
        {"events": (REFUSED,)},
        {"events": (REFUSED, Event("DaemonSet", "aws-node", "SuccessfulCreate", is_warning=False))},
    ),
    "webhook-services": (
        "(webhook-blocks-system-pods)",
        "my-webhook",
        {"endpoints": [m.Endpoints(name="my-webhook", service="my-webhook", ready=0)]},
        {"endpoints": NO_ENDPOINTS},
    ),
    "cni-installed": (
        "cni-addon-missing",
        "n1",
        {"nodes": [DOWN], "pods": full(pod("kube-proxy"))},
        {"nodes": [node()], "pods": full(pod("cilium"))},
    ),
    "cni-on-node": (
        "cni-daemonset-not-on-node",
        "team:NoSchedule",
        {
            "nodes": [node(*UNREADY, taints=(Taint("team", "", "NoSchedule"),))],
            "daemon_sets": [daemons("aws-node", 1, tolerations=())],
        },
        {
            "nodes": [node(name="fargate-ip-1")],
            "pods": full(pod("aws-node", node="n2"), pod("kube-proxy", node="n2")),
        },
    ),
    "kube-proxy-installed": (
        "kube-proxy-not-running",
        "no `kube-proxy`",
        {"pods": full(pod("aws-node", "CrashLoopBackOff"))},
        {"pods": full(pod("aws-node"), pod("cilium"))},
    ),
    "daemonset-coverage": (
        "core-daemonset-pods-not-created",
        "1 of its 2",
        {"nodes": [DOWN], "daemon_sets": [daemons("aws-node", 2, 1, 1)]},
        {"daemon_sets": [daemons("aws-node", 0), daemons("cilium", 3)]},
    ),
    "core-pods": (
        "aws-node-out-of-memory",
        "aws-node-x2x9q",
        {"pods": [pod("aws-node", "CrashLoopBackOff", restarts=9, last_exit="OOMKilled")]},
        {
            "pods": [
                pod("aws-node", restarts=9, last_restart=HOUR),
                pod("aws-node-termination-handler", "CrashLoopBackOff"),
            ]
        },
    ),
    "eni-configs": (
        "cni-eniconfig-missing",
        "eu-west-1c",
        {"nodes": [node(*UNREADY, **IN_1C)], "eni_configs": full(m.Object(name="eu-west-1a"))},
        {"nodes": [node(**IN_1C)], "eni_configs": full(m.Object(name="pods"))},
    ),
    "image-region": (
        "image-in-other-region",
        "us-east-2",
        {"pods": [pod("web", "ErrImagePull", "ip-1.ec2.internal", message=f"{ECR}: i/o timeout")]},
        {"pods": [pod("web", node="ip-1.ec2.internal", images=(ECR,))]},
    ),
    "image-architecture": (
        "(image-wrong-architecture)",
        "crash on arm64",
        {"nodes": MIXED, "pods": [pod("web", node="amd64"), CRASHING_ON_ARM]},
        {"nodes": MIXED, "pods": [pod("web", node="arm64"), CRASHING_ON_ARM]},
    ),
    "node-pool-requirements": (
        "karpenter-requirements-match-no-type",
        "m6i",
        {"node_pools": [arm_pool("m6i", "c6i")]},
        {"node_pools": [arm_pool("m6i", "c6gn")]},
    ),
    "budget-overlap": (
        "pod-has-several-budgets",
        "db2",
        {"nodes": [CORDONED], "budgets": [budget(allowed=1), budget("db2", 1)]},
        {"nodes": [CORDONED], "budgets": [budget(allowed=1), budget("web", 1, "web")]},
    ),
    "disruption-budgets": (
        "pod-eviction-blocked",
        "db-x2x9q",
        {"nodes": [CORDONED], "budgets": [budget()], "pods": [pod("db")]},
        {"nodes": [CORDONED], "budgets": [budget()], "pods": [pod("db", node="n2")]},
    ),
    "do-not-disrupt": (
        "karpenter-do-not-disrupt",
        "job-x2x9q",
        {"nodes": [CORDONED], "pods": [pod("job", do_not_disrupt=True)]},
        {"nodes": [CORDONED], "pods": [pod("job", "Completed", do_not_disrupt=True)]},
    ),
    "disruption-frozen": (
        "(karpenter-budget-blocks-disruption)",
        "p1",
        {"node_pools": [m.NodePool(name="p1", is_frozen=True)]},
        {"node_pools": [m.NodePool(name="p1")]},
    ),
    "node-deletion": (
        "karpenter-drain-stuck",
        "60 minutes",
        {"node_claims": claim(HOUR, deleted=HOUR, **FINALIZED)},
        {"node_claims": claim(HOUR, deleted=NEW, **FINALIZED)},
    ),
    "pod-finalizers": (
        "pod-finalizer-holds-drain",
        "a/b",
        {"nodes": [CORDONED], "pods": [pod("db", deleted=HOUR, finalizers=("a/b",))]},
        {"nodes": [CORDONED], "pods": [pod("db", deleted=NEW, finalizers=("a/b",))]},
    ),
    **{
        f"node-{name}": (
            rule,
            kind,
            {"nodes": [node(*READY, Condition(kind, "True"))]},
            {"nodes": [node(*READY, Condition(kind, "False"))], "events": (OVERFLOW,)},
        )
        for name, kind, rule in (
            ("disk", "DiskPressure", "node-disk-pressure"),
            ("memory", "MemoryPressure", "node-memory-exhausted"),
            ("pids", "PIDPressure", "node-pids-exhausted"),
        )
    },
    "node-memory-use": (
        "(node-memory-exhausted)",
        "99%",
        {"nodes": [node(memory_use=99)]},
        {"nodes": [node(memory_use=80, memory_limits=400)]},
    ),
    "node-agents": (
        "node-reports-problem",
        "KernelReady",
        {"nodes": [node(*READY, Condition("KernelReady", "False"))]},
        {"nodes": [node(*READY, Condition("KernelDeadlock", "False"))]},
    ),
    "node-ready": (
        "node-not-ready",
        "unreachable",
        {"nodes": [node(Condition("Ready", "Unknown"))]},
        {"nodes": [node(*UNREADY, age=NEW)]},
    ),
    "startup-taints": (
        "cilium-agent-not-ready",
        "agent-not-ready",
        {"nodes": [node(taints=CILIUM_TAINT)]},
        {"nodes": [node(taints=CILIUM_TAINT, age=NEW)]},
    ),
    "node-devices": (
        "gpu-not-advertised",
        "g5.xlarge",
        {"nodes": [node(allocatable={"pods": "58"}, **GPU)]},
        {"nodes": [node(allocatable={"pods": "58", "nvidia.com/mig-1g.5gb": "7"}, **GPU)]},
    ),
    "pod-slots": (
        "node-pod-limit-reached",
        "11",
        {
            "nodes": [node(allocatable={"pods": "11"}, pod_count=11)],
            "pods": [pod("web", "Pending")],
        },
        {"nodes": [node(name="fargate-ip-1", allocatable={"pods": "1"}, pod_count=1)]},
    ),
    "pod-sandboxes": (
        "pod-sandbox-network-failed",
        "n1",
        *(
            {
                "is_live": True,
                "nodes": [node()],
                "pods": [pod("web", "ContainerCreating", age=age)],
                "events": (
                    Event("Pod", "web-x2x9q", "FailedCreatePodSandBox", "cni", "kube-system"),
                ),
            }
            for age in (HOUR, NEW)
        ),
    ),
    "kubelet-skew": (
        "kubelet-outside-version-skew",
        "newer",
        {"version": "v1.32.1", "nodes": [node(version="v1.33.0")]},
        {"version": "v1.34.1", "nodes": [node(version="v1.33.0")]},
    ),
    "kube-proxy-skew": (
        "kube-proxy-outdated",
        "v1.28.1",
        {"version": "1.34", "pods": [pod("kube-proxy", images=("eks/kube-proxy:v1.28.1",))]},
        {"version": "1.34", "pods": [pod("kube-proxy", images=("eks/kube-proxy@sha256:12",))]},
    ),
    "serving-certificates": (
        "kubelet-serving-certificate-missing",
        "n1",
        {"signing_requests": [request("Pending", HOUR)]},
        {"signing_requests": [request("Pending", 2 * HOUR), request("Issued", HOUR, "csr-2")]},
    ),
    "node-class-ready": (
        "karpenter-ami-not-resolved",
        "AMIsReady",
        {
            "node_classes": [
                m.NodeClass(name="k1", conditions=(Condition("AMIsReady", "False", "AMINotFound"),))
            ]
        },
        {
            "node_classes": [
                m.NodeClass(name="k1", age=NEW, conditions=(Condition("Ready", "Unknown"),))
            ]
        },
    ),
    "node-pool-ready": (
        "karpenter-nodeclass-not-found",
        "k2",
        {"node_pools": [m.NodePool(name="p1", node_class="k2")], "node_classes": full()},
        {
            "node_pools": [m.NodePool(name="p1", node_class="k2")],
            "node_classes": [m.NodeClass(name="k1")],
        },
    ),
    "node-pool-launches": (
        "nodeclaim-not-registered",
        "web-x2x9q",
        {"node_pools": NEVER_REGISTERED, "pods": [pod("web", "Pending")]},
        {"node_pools": NEVER_REGISTERED, "node_claims": [REGISTERED]},
    ),
    "node-pools-exist": (
        "karpenter-nodepool-not-ready",
        "no NodePool",
        {"node_pools": full(), "pods": [pod("web", "Pending")]},
        {"node_pools": full(*FULL_POOL)},
    ),
    "node-pool-limits": (
        "karpenter-limits-reached",
        "web-x2x9q",
        {"node_pools": FULL_POOL, "pods": [pod("web", "Pending")]},
        {
            "node_pools": [
                m.NodePool(name="p1", limits={"memory": "1Ti"}, usage={"memory": "64000000Ki"})
            ]
        },
    ),
    "node-claims": (
        "nodeclaim-not-registered",
        "i-1",
        {"node_claims": claim(HOUR)},
        {"node_claims": claim(NEW)},
    ),
    "volume-claims": (
        "storage-class-missing",
        "gp3",
        {
            "volume_claims": [m.VolumeClaim(name="v", phase="Pending", storage_class="gp3")],
            "storage_classes": full(),
        },
        {"volume_claims": [m.VolumeClaim(name="v", phase="Pending", storage_class="gp3")]},
    ),
    "pending-pods": (
        "pod-insufficient-cpu-or-memory",
        "2 Insufficient cpu",
        {
            "pods": [pod("web", "Pending")],
            "events": scheduler("2 Insufficient cpu, 1 node(s) had untolerated taint {a: b}"),
        },
        {
            "pods": [pod("web", "Pending", age=NEW)],
            "events": (
                *scheduler("3 Insufficient cpu"),
                Event("Pod", "web-x2x9q", "Nominated", "", "kube-system", False, NEW),
            ),
        },
    ),
    "usable-nodes": (
        "(nodes-cordoned)",
        "n1",
        {"nodes": full(CORDONED)},
        {"nodes": full(CORDONED, node(name="n2"))},
    ),
    "service-account-roles": (
        "(pod-uses-node-role)",
        "no role's ARN",
        {"service_accounts": [m.ServiceAccount(name="s", role="ebs")]},
        {"service_accounts": [m.ServiceAccount(name="s", role=f"{ROLE}/ebs")]},
    ),
    "events": (
        "",
        "n1",
        {"events": (OVERFLOW,)},
        {"events": (OVERFLOW, Event("Node", "n1", "NodeHasSufficientMemory", is_warning=False))},
    ),
    "node-overcommit": (
        "(node-memory-exhausted)",
        "310%",
        {"nodes": [m.Node(name="n1", memory_limits=310)]},
        {"nodes": [node(memory_limits=310)]},
    ),
    "node-requests": (
        "(pod-insufficient-cpu-or-memory)",
        "97% of its cpu",
        {"nodes": [node(requested={"cpu": 97, "memory": 30})]},
        {"nodes": [node(requested={"cpu": 70, "memory": 30})]},
    ),
    "node-taints": (
        "(pod-taint-not-tolerated)",
        "team=a",
        {"nodes": [node(taints=(Taint("team", "a", "NoSchedule"),))]},
        {"nodes": [node(taints=(Taint("team", "a", "NoSchedule"),)), node(name="n2", taints=())]},
    ),
    "consolidation": (
        "(karpenter-not-consolidating)",
        "Never",
        {"node_pools": [m.NodePool(name="p", consolidation="consolidateAfter: Never")]},
        {"node_pools": [m.NodePool(name="p")]},
    ),
    "node-cpu-use": (
        "(pods-saturate-node-cpu)",
        "101%",
        {"nodes": [node(cpu_use=101)]},
        {"nodes": [node(cpu_use=85)]},
    ),
    "placement": (
        "(pod-selector-matches-no-node)",
        "team=a",
        *(
            {
                "nodes": [node(labels={"team": team})],
                "deployments": [
                    m.Workload(name="web", selector=(Requirement("team", "In", ("a",)),))
                ],
            }
            for team in "ba"
        ),
    ),
    "node-pool-taints": (
        "(karpenter-taint-not-tolerated)",
        "team=a",
        {"node_pools": [m.NodePool(name="p", taints=(Taint("team", "a", "NoSchedule"),))]},
        {"node_pools": [m.NodePool(name="p", taints=(Taint("team", "a", "PreferNoSchedule"),))]},
    ),
    "volume-zones": (
        "(pod-volume-in-other-zone)",
        "eu-west-1c",
        *(
            {
                "nodes": [node(labels={"topology.kubernetes.io/zone": zone})],
                "volumes": [m.Volume(name="v", zones=("eu-west-1c",))],
            }
            for zone in ("eu-west-1a", "eu-west-1c")
        ),
    ),
    "scale-down-annotations": (
        "(autoscaler-pod-blocks-scale-down)",
        "safe-to-evict",
        {"pods": [pod("web", keeps_node="safe-to-evict")]},
        {"pods": [pod("web")]},
    ),
    "grace-periods": (
        "(drain-grace-period-too-long)",
        "3600",
        {"pods": [pod("web", grace_period=3600)]},
        {"pods": [pod("web", grace_period=300)]},
    ),
    "evicted-pods": (
        "pods-evicted-by-kubelet",
        "n1",
        {"pods": [pod("web", "Evicted", age=NEW)]},
        {"pods": [pod("job", "Completed")]},
    ),
    "other-pods": (
        "",
        "web-x2x9q",
        {"pods": [pod("web", "ErrImagePull", message="403 Forbidden")]},
        {"pods": [pod("web", "CrashLoopBackOff", message="back-off 5m0s")]},
    ),
}


def test_every_check_has_its_case_and_its_row_in_the_manual():
    names, page = (
        [check.name for check in kubernetes.CHECKS],
        Path("docs/kubectl-output.md").read_text(),
    )
    assert sorted(names) == sorted(CASES)
    assert [name for name in names if f"`{name}`" not in page] == []


def test_no_check_shares_its_name_with_one_of_aws():
    assert {check.name for check in CHECKS}.isdisjoint(CASES)


def test_every_rule_that_a_check_can_name_exists(catalogue):
    assert [r for check in kubernetes.CHECKS for r in check.rules if not catalogue.get(r)] == []


@pytest.mark.parametrize("name", CASES)
def test_a_check_catches_its_fault(name):
    rule, word, fault, _ = CASES[name]
    own = next(each for each in results(**fault) if each.result.check == name)
    assert (own.result.rule, own.is_suspicion) == (rule.strip("()"), rule.startswith("("))
    assert own.is_suspicion or own.result.status == "fail"
    assert word in own.result.detail


@pytest.mark.parametrize("name", CASES)
def test_a_check_leaves_the_odd_alone(name):
    judged = results(**CASES[name][3])
    assert [each.result for each in judged if each.result.status == "fail"] == []
    assert [each.result for each in judged if each.result.check == name and each.is_suspicion] == []


def test_a_snapshot_without_objects_gets_no_result():
    assert results(version="1.34") == []


def test_among_failing_pods_only_the_root_fails():
    pods = [
        pod("coredns", "Pending"),
        pod("aws-node", "CrashLoopBackOff"),
        pod("kube-proxy", "Error"),
    ]
    assert failures(nodes=[DOWN], pods=pods) == ["kube-proxy-not-running"]


def test_pods_that_fail_on_different_nodes_are_both_roots():
    pods = [pod("aws-node", "CrashLoopBackOff"), pod("kube-proxy", "Error", node="n2")]
    assert failures(pods=pods) == ["kube-proxy-not-running", "aws-node-not-ready"]


@pytest.mark.parametrize(
    ("name", "workload", "is_covered"),
    [
        ("db-pdb", "db-replica", True),
        ("pdb-db-replica", "db", True),
        ("a-b-c-d-e", "a-b-c-d-e-f", True),
        ("a-b-c-d-e", "a-b-c-d-x", False),
        ("db", "dbx", False),
    ],
)
def test_without_labels_a_budget_covers_the_pods_that_it_is_called_after(
    name, workload, is_covered
):
    budgets = [m.Budget(name=name, allowed=0)]
    judged = results(nodes=[CORDONED], budgets=budgets, pods=[pod(workload)])
    assert any("cannot be evicted" in each.result.detail for each in judged) == is_covered


def test_a_budget_at_zero_and_a_full_pool_are_no_faults_by_themselves():
    assert (
        failures(nodes=[node()], budgets=[budget()], node_pools=FULL_POOL, pods=[pod("db")]) == []
    )


def test_nothing_follows_from_what_a_partial_listing_lacks():
    assert failures(nodes=[DOWN], pods=[pod("kube-proxy")]) == ["node-not-ready"]


def test_an_unnamed_taint_is_put_down_to_the_node_that_is_not_ready():
    events = scheduler("3 node(s) had untolerated taint(s)")
    assert failures(nodes=[DOWN], pods=[pod("web", "Pending")], events=events) == ["node-not-ready"]


def test_a_node_that_keeps_going_not_ready_has_not_recovered():
    events = (
        Event("Node", "n1", "NodeNotReady", age=NEW, count=9),
        Event("Node", "n1", "NodeReady", is_warning=False),
    )
    assert [
        each.result.check
        for each in results(nodes=[node()], events=events)
        if each.result.status == "fail"
    ] == ["events"]


def test_a_pod_that_must_share_a_full_node_is_told_that_the_node_is_full():
    events = scheduler("1 Too many pods, 2 node(s) didn't match pod affinity rules")
    assert failures(events=events) == ["node-pod-limit-reached"]


def test_a_cni_pod_on_the_node_rules_out_that_there_is_none():
    judged = [each.result for each in results(nodes=[DOWN], pods=[pod("aws-node")])]
    assert kubernetes.ruled_out(judged) == {"cni-addon-missing", "cni-daemonset-not-on-node"}


def test_a_pool_that_its_class_has_no_ami_for_launches_nothing():
    classes = [m.NodeClass(name="main", offers=(Requirement(ARCH, "In", ("amd64",)),))]
    assert failures(node_pools=[arm_pool("m7g")], node_classes=classes) == [
        "karpenter-ami-fits-no-instance-type"
    ]


def test_a_webhook_whose_deployment_has_no_pod_is_unanswered():
    stopped = [m.Workload(name="guard", namespace="sec", desired=0, ready=0)]
    assert failures(webhooks=hook(True), deployments=stopped) == ["webhook-blocks-system-pods"]


def test_a_session_name_is_suspect_for_a_role_of_ec2_nodes():
    judged = results(aws_auth=auth(username="system:node:{{SessionName}}"))
    assert [x.result.rule for x in judged if x.is_suspicion] == ["aws-auth-node-entry-wrong"]


def test_a_node_whose_runtime_is_down_is_not_told_that_it_lacks_a_cni():
    down = node(Condition("Ready", "False", message="container runtime is down"), pod_count=0)
    assert failures(nodes=[down]) == ["node-not-ready"]


def test_a_core_daemon_set_whose_pods_are_refused_fails_by_its_events_alone():
    events = (Event("DaemonSet", "ebs-csi-node", "FailedCreate", "violates PodSecurity"),)
    assert failures(events=events) == ["core-daemonset-pods-not-created"]


def test_a_kube_proxy_that_selects_no_node_fails_beside_the_vpc_cni():
    sets = [daemons("aws-node", 3), daemons("kube-proxy", 0)]
    assert failures(daemon_sets=sets) == ["core-daemonset-misses-nodes"]


@pytest.mark.parametrize(
    "objects",
    [
        {"nodes": [node(Condition("Ready", "False", message="cni"))], "pods": full(pod("web"))},
        {"pods": [pod("coredns")]},
        {"webhooks": hook(True), "pods": [pod("guard", "Pending", age=NEW, namespace="sec")]},
        {"signing_requests": [request("Pending", HOUR / 2)]},
    ],
    ids=["daemon sets", "pods", "endpoints", "requests"],
)
def test_a_live_list_that_was_not_read_whole_neither_passes_nor_fails_its_check(objects):
    checks = ("cni-installed", "core-pods", "webhook-endpoints", "serving-certificates")
    own = (each.result for each in results(is_live=True, **objects) if each.result.check in checks)
    assert [each for each in own if each.status in ("pass", "fail")] == []


def test_a_budget_does_not_pass_where_the_pods_of_a_draining_node_were_not_read():
    judged = results(nodes=[CORDONED], budgets=[budget(), budget("web", 1, "web")], is_live=True)
    assert [x.result.status for x in judged if x.result.check == "disruption-budgets"] == [
        "skipped"
    ]


def test_a_full_pool_passes_only_if_all_pending_pods_were_read():
    for has_all in (True, False):
        judged = results(node_pools=FULL_POOL, is_live=True, has_all_pending=has_all)
        assert ("node-pool-limits" in [each.result.check for each in judged]) == has_all
