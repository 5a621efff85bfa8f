"""What one node or pod shows of itself."""

import re
from datetime import timedelta

from checks.judge.kubernetes.state.history import STARTING, is_older, is_younger
from checks.model.gap import Gap, known
from checks.model.kubernetes import Age, Node, Object, Pod
from checks.model.labels import COMPUTE, OS, TYPE

_SUFFIX = re.compile(r"(?:-(?=[a-z]*\d|[b-df-hj-np-tv-z]+-)[a-z0-9]{8,10})?-(?:[a-z0-9]{5}|\d+)$")
_BROKEN = re.compile(r"BackOff|Err|Invalid|OOMKilled|CannotRun")
# The kubelet's reasons for ending a pod, which stays listed beside its replacement.
_REFUSED = re.compile(
    r"Evicted|Unknown|Shutdown|Terminated|OutOf|NodeAffinity|Preempting|Admission"
)
_OF_THE_RUNTIME = re.compile(r"runtime is down|PLEG is not healthy: pleg was last|shutting down")
_OF_A_BOOT = re.compile(r"(?i)network|cni|may not have completed|has yet to be|CSINode")
_SIGNED_OFF = re.compile(r"karpenter\.sh/disrupt|ToBeDeletedBy|aws-node-termination|out-of-service")
_BY_LABEL = {"kube-dns": "coredns", "aws-node": "aws-node", "kube-proxy": "kube-proxy"}
NVIDIA_TYPES, NEURON_TYPES = re.compile(r"(?!g4ad)(?:p|gr?)\d"), re.compile(r"(?:inf|trn)\d")
DRIVER_INSTALL = timedelta(minutes=15)  # which a device plugin may wait for


def workload_of(pod: Pod) -> str:
    """Its name without what its controller, or for a static pod its kubelet, added."""
    kind, _, owner = pod.owner.partition("/")
    if kind == "DaemonSet":
        return owner
    if pod.namespace == "kube-system" and (name := _BY_LABEL.get(pod.label("k8s-app"))):
        return name
    node = known(pod.node, "")
    if node and pod.name.endswith(f"-{node}"):
        return pod.name.removesuffix(f"-{node}")
    return _SUFFIX.sub("", pod.name)


def since(each: Object) -> Age:
    """For how long it has been Ready, or has not."""
    ready = each.condition("Ready")
    return each.age if not ready or isinstance(ready.age, Gap) else ready.age


def is_new(each: Object, limit: timedelta = STARTING) -> bool:
    """An object that was restored from a backup is younger than its state."""
    return is_younger(each.age, limit) and is_younger(since(each), limit)


def type_of(node: Node) -> str:
    return node.label(TYPE, "beta.kubernetes.io/instance-type")


def is_fargate(node: Node) -> bool:
    return node.name.startswith("fargate-")


def needs_cni_pod(node: Node) -> bool:
    """Fargate, Auto Mode and Windows nodes bring their networking along."""
    is_auto_mode = node.label(COMPUTE) == "auto" or "EKS Auto" in node.os_image
    is_windows = node.label(OS) == "windows" or "Windows" in node.os_image
    is_unsure = (
        node.name.startswith(("i-", "mi-")) and "." not in node.name and not node.has_all_labels
    )
    return not (is_fargate(node) or is_auto_mode or is_windows or is_unsure or is_virtual(node))


def has_network(node: Node) -> bool:
    """A node cannot turn Ready without a CNI, so a Ready one has some."""
    return bool(node.is_ready) and needs_cni_pod(node)


def is_virtual(node: Node) -> bool:
    return node.label("type") == "virtual-kubelet"


def is_hybrid(node: Node) -> bool:
    return node.label(COMPUTE) == "hybrid"


def is_being_removed(node: Node) -> bool:
    """Which a cordon alone does not show."""
    is_tainted = any(_SIGNED_OFF.search(taint.key) for taint in known(node.taints, ()))
    return is_tainted or node.deleted is not None


def is_silent(node: Node | None) -> bool:
    ready = node and node.condition("Ready")
    return bool(ready and ready.status == "Unknown")


def why_not_ready(node: Node) -> str:
    """In its kubelet's words."""
    ready = node.condition("Ready")
    return ready.message if ready and ready.status != "True" else ""


def may_lack_network(node: Node) -> bool:
    """Unless its kubelet gives another reason for not being Ready."""
    ready = node.condition("Ready")
    if not ready or not ready.message:
        return True
    return bool(re.search("(?i)network|cni", ready.message)) and not has_own_fault(node)


def has_own_fault(node: Node) -> bool:
    """One that no pod causes, and that all of its pods suffer from."""
    return bool(_OF_THE_RUNTIME.search(why_not_ready(node)))


def is_booting(node: Node) -> bool:
    """Nothing is amiss with it that is not so with every kubelet that starts."""
    why = why_not_ready(node)
    return not (is_silent(node) or has_own_fault(node)) and bool(not why or _OF_A_BOOT.search(why))


def has_pressure(node: Node) -> bool:
    return any(c.type.endswith("Pressure") and c.status == "True" for c in node.conditions)


def is_down(node: Node) -> bool:
    return node.is_ready is False and not (is_new(node) and is_booting(node))


def is_unscheduled(pod: Pod) -> bool:
    scheduled = pod.condition("PodScheduled")
    is_placed = known(pod.node, "") or (scheduled and scheduled.status == "True")
    is_gated = scheduled and scheduled.reason == "SchedulingGated"
    return (
        (pod.state == "Pending" or bool(scheduled))
        and not (is_placed or is_gated)
        and pod.deleted is None
    )


def is_failing(pod: Pod) -> bool:
    """It has a node and does not work, for longer than a start takes."""
    if pod.deleted is not None or is_unscheduled(pod) or has_ended(pod):
        return False
    if pod.is_ready:
        return known(pod.restarts, 0) >= 5 and is_younger(pod.last_restart, 2 * STARTING)
    has_restarted = known(pod.restarts, 0) > 2
    if is_broken(pod):
        is_recent = is_younger(pod.age) or is_younger(pod.last_restart, 2 * STARTING)
        is_looping = has_restarted and ("BackOff" in pod.state or is_recent)
        return "Image" in pod.state or is_looping or not is_younger(since(pod))
    is_late = is_older(since(pod)) or (has_restarted and not is_older(pod.age))
    return pod.is_ready is False and is_late


def is_broken(pod: Pod) -> bool:
    """As against slow, or merely not ready."""
    return bool(_BROKEN.search(pod.state))


def has_ended(pod: Pod) -> bool:
    return pod.state in ("Completed", "Succeeded", "Failed") or bool(_REFUSED.search(pod.state))
