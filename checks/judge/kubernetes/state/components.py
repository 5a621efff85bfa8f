"""The add-ons that nodes and their pods depend on, and which of them depends on which."""

import re

from checks.judge.kubernetes.state.traits import (
    is_silent,
    may_lack_network,
    needs_cni_pod,
)
from checks.judge.kubernetes.state.view import CNIS, View
from checks.model.gap import Gap
from checks.model.kubernetes import Node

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
# Charts put their release's name around these.
_RENAMED = re.compile(r"(?:nvidia|neuron)-device-plugin(?!.*(?:mps|validator))|cluster-autoscaler$")


def component(workload: str) -> str:
    """Empty for an application."""
    found = _RENAMED.search(workload)
    return found[0] if found else workload if workload in COMPONENTS else ""


def network_fault(view: View, node: str | Gap, before: str = "") -> str:
    """What is wrong with the network pods of a node, or of any if it is not known which."""
    for name in NETWORK[: NETWORK.index(before) if before in NETWORK else None]:
        nodes = view.failing_nodes(name)
        if nodes and (isinstance(node, Gap) or not node or not nodes.isdisjoint(("", node))):
            return f"the failing `{name}`"
    return "the missing `kube-proxy`" if before == "aws-node" and lacks_kube_proxy(view) else ""


def lacks_kube_proxy(view: View) -> bool:
    """Another CNI may replace it."""
    return view.cnis == ["aws-node"] and view.lacks("kube-proxy")


def has_no_cni_pod(view: View, node: Node) -> bool:
    """All of the node's pods are shown, and none is a CNI's."""
    pods = view.pods_on(node)
    is_listed = view.objects.pods.is_complete("kube-system") and view.knows_placement
    is_in_kube_system = not {"aws-node", "cilium"}.isdisjoint(view.cnis)
    is_whole = node.pod_count == len(pods) or (is_listed and is_in_kube_system)
    is_explained = is_silent(node) or not may_lack_network(node)
    return is_whole and not is_explained and not any(pod.name.startswith(CNIS) for pod in pods)


def lacks_cni(view: View, node: Node) -> bool:
    is_absent = not view.cnis and view.lacks("aws-node") and not view.has_networked_node
    return needs_cni_pod(node) and (is_absent or has_no_cni_pod(view, node))
