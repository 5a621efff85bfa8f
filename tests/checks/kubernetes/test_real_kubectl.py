"""From objects in a real API server, through what the real kubectl prints, to the finding."""

import re

import pytest

from bot.diagnosis.diagnose import diagnose
from checks.sources.pasted import find_resources, snapshot_of
from tests.checks.kubernetes import api_objects as api
from tests.checks.kubernetes.api_objects import condition, event, host, node, pod
from tests.checks.kubernetes.live.node_objects import unready

FORMATS = {
    "table": "get {} -A -o wide",
    "describe": "describe {} -A",
    "yaml": "get {} -A -o yaml",
    "json": "get {} -A -o json",
}
DETAILED = ("describe", "yaml", "json")
ROLE = "arn:aws:iam::111122223333:role"


def kube_proxy_cannot_pull():
    yield from (node(1), unready(2))
    yield pod("kube-system/aws-node-b7c4d", 2, "CrashLoopBackOff", 9)
    yield pod("kube-system/kube-proxy-x2x9q", 2, "ImagePullBackOff")
    yield pod("kube-system/coredns-6b8d9c7f54-zz2x9")


def cni_selects_other_nodes():
    yield from (unready(2), api.daemon_set("kube-system/aws-node", 0, nodeSelector={"cni": "vpc"}))
    yield api.daemon_set("kube-system/kube-proxy", 1)


def budget_holds_a_drain():
    yield from (node(1, spec={"unschedulable": True}), node(2))
    yield pod("shop/ledger-0", 1, meta={"labels": {"app": "ledger"}})
    yield from (api.budget("shop/cart", "cart", 1), api.budget("shop/ledger", "ledger", 0))


def disk_is_full():
    yield from (node(1), node(2, condition("DiskPressure", "True", "KubeletHasDiskPressure")))


def gpu_is_not_advertised():
    yield from (node(1, type_="g5.xlarge", **{"nvidia.com/gpu": "1"}), node(2, type_="g5.xlarge"))


def kubelet_is_too_old():
    yield from (node(1), node(2, version="v1.29.15-eks-3abbec1"))


def certificate_is_pending():
    yield api.signing_request("csr-x7k2p", 2)


def role_has_a_path():
    yield api.aws_auth(f"{ROLE}/system-nodes", f"{ROLE}/teams/batch-nodes")


def webhook_has_no_endpoints():
    yield from (api.webhook("guard", "Fail"), api.endpoint_slice("guard", is_ready=False))


def pool_is_full():
    yield from (api.node_pool("batch", used="16"), pod("shop/indexer-0"))


def pod_fits_no_pool():
    yield from (
        api.node_pool("batch"),
        pod("shop/indexer-0", nodeSelector={"kubernetes.io/arch": "arm64"}),
    )


def claim_never_registers():
    yield from (api.node_claim("batch-m4vzq", 12), node(1))


def class_finds_no_subnets():
    yield api.node_class(
        "private",
        condition(
            "SubnetsReady", "False", "SubnetsNotFound", "SubnetSelector did not match any Subnets"
        ),
    )


def volume_is_elsewhere():
    yield from (node(1), api.volume("pvc-7ce70cc8", "data-db-0", "us-east-1c"))
    yield pod(
        "shop/db-0", volumes=[{"name": "data", "persistentVolumeClaim": {"claimName": "data-db-0"}}]
    )


def claim_has_no_class():
    yield (claim := api.volume_claim("shop/data-db-0", "gp3"))
    yield event(claim, "ProvisioningFailed", 'storageclass.storage.k8s.io "gp3" not found', 1)


def nodes_have_no_slots():
    why = "0/3 nodes are available: 2 Too many pods, 1 node(s) had untolerated taint {team: ml}."
    yield (waiting := pod("shop/web-6b8d9c7f54-zz2x9", why=why))
    yield event(waiting, "FailedScheduling", why, 1)


def oddly_healthy():
    yield from (recovered := node(1), unready(2, for_=0.5), api.node_claim("batch-m4vzq", 0.3))
    yield event(recovered, "EvictionThresholdMet", "Attempting to reclaim ephemeral-storage", 40)
    yield event(
        recovered,
        "NodeHasNoDiskPressure",
        "Node status is now: NodeHasNoDiskPressure",
        30,
        "Normal",
    )
    yield from (pod("kube-system/cilium-b7c4d", 1), pod("shop/api-0", 1, "CrashLoopBackOff", 40))
    yield from (
        api.budget("shop/api", "api", 0),
        api.node_pool("batch", used="16"),
        api.node_class("default"),
    )
    yield from (api.webhook("tracer", "Ignore"), api.endpoint_slice("tracer", is_ready=False))


FAULTS = [
    (kube_proxy_cannot_pull, "system-pod-image-not-pulled", "kube-proxy-x2x9q", FORMATS),
    (cni_selects_other_nodes, "cni-daemonset-not-on-node", "aws-node", FORMATS),
    (budget_holds_a_drain, "pod-eviction-blocked", "shop/ledger", FORMATS),
    (disk_is_full, "node-disk-pressure", host(2), DETAILED),
    (gpu_is_not_advertised, "gpu-not-advertised", host(2), DETAILED),
    (kubelet_is_too_old, "kubelet-outside-version-skew", host(2), FORMATS),
    (certificate_is_pending, "kubelet-serving-certificate-missing", host(2), FORMATS),
    (role_has_a_path, "aws-auth-role-has-path", "batch-nodes", DETAILED),
    (webhook_has_no_endpoints, "webhook-blocks-system-pods", "shop/guard", DETAILED),
    (pool_is_full, "karpenter-limits-reached", "batch", DETAILED),
    (pod_fits_no_pool, "karpenter-requirements-conflict", "shop/indexer-0", DETAILED),
    (claim_never_registers, "nodeclaim-not-registered", "batch-m4vzq", FORMATS),
    (class_finds_no_subnets, "karpenter-subnets-not-found", "private", DETAILED),
    (volume_is_elsewhere, "pod-volume-in-other-zone", "pvc-7ce70cc8", DETAILED),
    (claim_has_no_class, "storage-class-missing", "shop/data-db-0", FORMATS),
    (nodes_have_no_slots, "node-pod-limit-reached", "shop/web-6b8d9c7f54-zz2x9", FORMATS),
]


def printed(server, scenario, formats):
    objects = list(scenario())
    server.holds(objects)
    kinds = ",".join(dict.fromkeys(each["kind"].lower() for each in objects))
    return {name: server.kubectl(FORMATS[name].format(kinds)) for name in formats}


def first_finding(text, catalogue):
    answers = diagnose(text, catalogue).answers
    return (answers[0].rule, answers[0].subject) if answers else ("", "")


def objects_in(text):
    return snapshot_of([each for _, each in find_resources(text)], lambda _: []).kubernetes


@pytest.mark.parametrize(
    ("scenario", "rule", "name", "formats"), FAULTS, ids=[f[0].__name__ for f in FAULTS]
)
def test_a_fault_is_named_in_every_format_that_shows_it(
    server, catalogue, scenario, rule, name, formats
):
    texts = printed(server, scenario, formats)
    for form, text in list(texts.items()):
        texts[f"{form} without its command"] = text.partition("\n")[2]
    if "table" in texts:
        texts["table with its spaces collapsed"] = re.sub(" +", " ", texts["table"])
    for form, text in texts.items():
        found, subject = first_finding(text, catalogue)
        assert (form, found, name in subject) == (form, rule, True), text


def test_what_is_odd_but_healthy_raises_no_alarm_in_any_format(server, catalogue):
    for form, text in printed(server, oddly_healthy, FORMATS).items():
        report = diagnose(text, catalogue)
        assert (form, report.answers) == (form, ()), text
        assert f"Node `{host(1)}` is Ready." in [each.detail for each in report.checks]
        assert "sesame" not in repr(objects_in(text))


def test_labels_custom_columns_and_rows_without_a_header_are_read(server):
    server.holds(gpu_is_not_advertised())
    columns = r"NAME:.metadata.name,GPU:.status.allocatable.nvidia\.com/gpu"
    typed = server.kubectl("get nodes -L node.kubernetes.io/instance-type,team")
    first, second = objects_in(
        typed + server.kubectl(f"get nodes -o custom-columns={columns}")
    ).nodes
    assert first.label("node.kubernetes.io/instance-type") == "g5.xlarge"
    assert [each.allocatable["nvidia.com/gpu"] for each in (first, second)] == ["1", "0"]
    assert all(
        each.has_all_labels for each in objects_in(server.kubectl("get no --show-labels")).nodes
    )
    bare = objects_in(server.kubectl("get nodes --no-headers")).nodes
    assert ([each.name for each in bare], bare.is_complete()) == ([host(1), host(2)], True)


def test_the_short_replies_are_read(server):
    server.holds([])
    replies = ("version", "get ds aws-node -n kube-system", "get pdb -n shop")
    objects = objects_in("".join(map(server.kubectl, replies)))
    assert objects.version.startswith("v1.")
    assert objects.daemon_sets.lacks("aws-node") and not objects.daemon_sets.lacks("kube-proxy")
    assert objects.budgets.is_complete("shop") and not objects.budgets.is_complete()
