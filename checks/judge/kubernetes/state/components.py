"""The add-ons that nodes and their pods depend on, and which of them depends on which."""

import re

from checks.judge.kubernetes.state.scheduling.fit import unmet, untolerated
from checks.judge.kubernetes.state.status import (
    is_broken,
    is_down,
    is_hybrid,
    is_new,
    is_silent,
    may_lack_network,
    needs_cni_pod,
    why_not_ready,
    workload_of,
)
from checks.judge.kubernetes.state.view import View
from checks.model.gap import Gap, known
from checks.model.kubernetes import Event, Node, Pod, Workload
from checks.model.network_plugins import CNIS

NETWORK = ("kube-proxy", *CNIS)
# Each may need those before it.
COMPONENTS = (
    *NETWORK,
    "aws-cloud-controller-manager",
    "cilium-operator",
    "coredns",
    "eks-pod-identity-agent",
    "karpenter",
    "cluster-autoscaler",
    "aws-load-balancer-controller",
    "ebs-csi-controller",
    "ebs-csi-node",
    "efs-csi-controller",
    "efs-csi-node",
    "nvidia-device-plugin",
    "neuron-device-plugin",
)
_NEED_DNS = (
    "karpenter",
    "cluster-autoscaler",
    "aws-load-balancer-controller",
    "ebs-csi-controller",
    "efs-csi-controller",
)
# Charts put their release's name around these.
_RENAMED = re.compile(r"(?:nvidia|neuron)-device-plugin(?!.*(?:mps|validator))|cluster-autoscaler$")


def component(workload: str) -> str:
    """Empty for an application."""
    found = _RENAMED.search(workload)
    return found[0] if found else workload if workload in COMPONENTS else ""


def is_of_the_core(event: Event) -> bool:
    """Whether it is about a node or a core add-on's controller."""
    name = event.name.rpartition("-")[0] if event.kind == "ReplicaSet" else event.name
    return event.kind == "Node" or bool(component(name))


def network_fault(view: View, node: str | Gap, before: str = "") -> str:
    """What is wrong with the network pods of a node, or of any if it is not known which."""
    for name in NETWORK[: NETWORK.index(before) if before in NETWORK else None]:
        nodes = view.failing_nodes(name)
        if nodes and (isinstance(node, Gap) or not node or not nodes.isdisjoint(("", node))):
            return f"the failing `{name}`"
    own = view.objects.nodes.named(node) if isinstance(node, str) and node else None
    if before != "kube-proxy" and own and misses_kube_proxy(view, own):
        return "the missing `kube-proxy`"
    return "the missing `kube-proxy`" if before == "aws-node" and lacks_kube_proxy(view) else ""


def root_of(view: View, pod: Pod) -> str:
    """The fault that another check reports and that is enough to explain this pod's, if any."""
    name, node = workload_of(pod), view.node_of(pod)
    # Its image is pulled by the node, whatever the pods' network does.
    if "Image" in pod.state:
        return ""
    if root := network_fault(view, pod.node, name):
        return root
    if name not in NETWORK and node and is_down(node) and not is_broken(pod):
        return f"the state of `{node.name}`"
    needs_dns = component(name) in _NEED_DNS and pod.last_exit != "OOMKilled"
    return "the failing `coredns`" if needs_dns and view.is_dns_down else ""


def lacks_kube_proxy(view: View) -> bool:
    """Another CNI may replace it, and it may be a static pod."""
    k = view.objects
    has_add_ons = bool(k.deployments or k.daemon_sets)
    is_set_up = not view.is_live or (k.pods.is_complete("kube-system") and has_add_ons)
    return view.cnis == ["aws-node"] and view.lacks("kube-proxy") and is_set_up


def misses_kube_proxy(view: View, node: Node) -> str:
    """Why its DaemonSet leaves out a node that has nothing in its place."""
    daemon_set = view.objects.daemon_sets.named("kube-proxy")
    if not (daemon_set and view.objects.pods.is_complete("kube-system") and view.knows_placement):
        return ""
    running = {name for name in NETWORK if name in view.workloads_by_node.get(node.name, ())}
    is_used = known(daemon_set.desired, 0) and set(view.cnis) <= {"aws-node"}
    is_due = needs_cni_pod(node) and not (is_hybrid(node) or is_new(node) or is_silent(node))
    needs_it = running == {"aws-node"} or (not running and is_used and is_due)
    return leaves_out(daemon_set, node) if needs_it else ""


def leaves_out(daemon_set: Workload, node: Node) -> str:
    if requirement := unmet(daemon_set, node):
        return f"the DaemonSet requires `{requirement}`"
    taint = untolerated(daemon_set, node.taints)
    return f"the DaemonSet does not tolerate the taint `{taint}`" if taint else ""


def pod_on(view: View, node: Node, *names: str) -> Pod | None:
    """Its pod of one of these add-ons."""
    return next((p for p in view.pods_on(node) if component(workload_of(p)) in names), None)


def wants_network(view: View, node: Node) -> bool:
    """Nothing else explains why it is not Ready. On a live cluster, its kubelet must say so."""
    is_unsaid = view.is_live and not why_not_ready(node)
    return may_lack_network(node) and not (is_silent(node) or is_unsaid)


def has_no_cni_pod(view: View, node: Node) -> bool:
    """All of the node's pods are shown, and none is a CNI's."""
    is_listed = view.objects.pods.is_complete("kube-system") and view.knows_placement
    is_in_kube_system = not {"aws-node", "cilium"}.isdisjoint(view.cnis)
    is_whole = node.pod_count == len(view.pods_on(node)) or (is_listed and is_in_kube_system)
    is_whole |= node.name in view.objects.nodes_read_whole
    return is_whole and wants_network(view, node) and not pod_on(view, node, *CNIS)


def lacks_cni(view: View, node: Node) -> bool:
    if not (needs_cni_pod(node) and wants_network(view, node)):
        return False
    is_unread = view.is_live and not view.objects.daemon_sets.is_complete()
    has_unknown_one = any("cni" in workload_of(pod) for pod in view.pods_on(node))
    if not view.cnis and (is_unread or has_unknown_one):
        return False
    is_absent = not view.cnis and view.lacks("aws-node") and not view.has_networked_node
    return is_absent or has_no_cni_pod(view, node)
