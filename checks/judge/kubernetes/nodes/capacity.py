"""What a Ready node has to offer: its devices, its pod slots, and a network for new pods."""

import re

from checks.judge.check import Outcome, fail, ok, possible, suspect
from checks.judge.kubernetes.check import called, check, citing, follows, quoted, span
from checks.judge.kubernetes.nodes.conditions import lasting_nodes
from checks.judge.kubernetes.state.components import component, leaves_out, network_fault, pod_on
from checks.judge.kubernetes.state.history import SETTLING, STALE, is_older, is_younger
from checks.judge.kubernetes.state.scheduling.fit import unmet, untolerated
from checks.judge.kubernetes.state.scheduling.waiting import GPU
from checks.judge.kubernetes.state.status import (
    DRIVER_INSTALL,
    NEURON_TYPES,
    NVIDIA_TYPES,
    has_ended,
    is_broken,
    is_fargate,
    is_new,
    since,
    type_of,
    workload_of,
)
from checks.judge.kubernetes.state.view import View
from checks.model.gap import Gap, known, need
from checks.model.kubernetes import Event, Node, Pod
from checks.model.labels import ZONE
from checks.model.quantity import amount

_DEVICES = (
    (NVIDIA_TYPES, GPU, "nvidia-device-plugin", "gpu-not-advertised"),
    (
        NEURON_TYPES,
        "aws.amazon.com/neuron",
        "neuron-device-plugin",
        "neuron-devices-not-available",
    ),
)
_MOST_WAITING = 20
_MANY = 3  # workloads, which do not all lack a Secret of their own at once


@check("node-devices", lasting_nodes, *(each[-1] for each in _DEVICES))
def devices(view: View, node: Node) -> Outcome | None:
    type_ = type_of(node)
    for family, resource, plugin, rule in _DEVICES:
        if not family.match(type_) or node.is_ready is False or is_new(node, SETTLING):
            continue
        if view.is_live and (isinstance(node.allocatable, Gap) or _is_to_come(view, node, plugin)):
            return None
        name, offered = f"{called('Node', node)} ({type_})", need(node.allocatable)
        # A plugin that shares GPUs gives them a name of its own.
        ours = (k for k in offered if k.startswith(resource.removesuffix("gpu")) or "gpu" in k)
        if key := next((key for key in ours if amount(offered[key])), ""):
            return ok(f"{name} advertises `{key}`.")
        if "pods" not in offered and resource not in offered:
            return None  # only some of its resources are shown
        why, culprit = _why_none(view, node, plugin)
        raised = possible if _is_by_chance(view, node, resource) else fail
        outcome = raised(f"{name} advertises no `{resource}`{why}.", rule)
        outcome = citing(outcome, mark=type_, also=culprit)
        hardware = node.condition("AcceleratedHardwareReady")
        is_effect = hardware and hardware.status == "False"
        return follows(outcome, "the fault of its hardware") if is_effect else outcome
    # A column of GPUs, where nothing says which nodes should have one.
    if not type_ and node.allocatable == {GPU: "0"} and not view.has_gpus:
        return suspect(f"{called('Node', node)} advertises no `{GPU}`.")
    return None


def _is_to_come(view: View, node: Node, plugin: str) -> bool:
    """Its plugin is starting, or a DRA driver offers the devices in another way."""
    if any("dra-driver" in each.name for each in view.objects.daemon_sets):
        return True
    if pod := pod_on(view, node, plugin):
        if pod.is_ready:
            return is_older(node.age, SETTLING) and is_younger(since(pod), SETTLING / 6)
        return not is_broken(pod) and is_younger(since(pod), DRIVER_INSTALL)
    return is_older(node.age) and is_younger(since(node), SETTLING)


def _is_by_chance(view: View, node: Node, resource: str) -> bool:
    """Karpenter takes a GPU type when it is cheapest, and then waits for no GPU to show."""
    is_done = node.label("karpenter.sh/initialized") and resource not in known(node.allocatable, {})
    is_wanted = any(resource in known(pod.requests, {}) for pod in view.queue.stuck_workloads)
    is_kept = any(taint.key == resource for taint in known(node.taints, ()))
    return view.is_live and bool(is_done) and not (is_wanted or is_kept)


def _why_none(view: View, node: Node, plugin: str) -> tuple[str, list[str]]:
    """The rest of the sentence, and what is at fault."""
    if pod := pod_on(view, node, plugin):
        return ("", []) if pod.is_ready else (f", and `{pod.id}` is not ready", [pod.id])
    sets = [each for each in view.objects.daemon_sets if component(each.name) == plugin]
    if sets and all(leaves_out(each, node) for each in sets):
        return f", and gets no `{sets[0].name}` pod: {leaves_out(sets[0], node)}", [sets[0].id]
    if view.is_live and not sets and view.objects.daemon_sets.is_complete():
        return ", and the cluster has no DaemonSet of its device plugin", []
    is_whole = node.pod_count == len(pods := view.pods_on(node))
    is_bare = is_whole and not any("device-plugin" in pod.name for pod in pods)
    return ", and runs no device plugin pod" * is_bare, []


def _count(view: View, node: Node) -> int:
    if isinstance(node.pod_count, Gap):
        return sum(not has_ended(pod) for pod in view.pods_on(node))
    return node.pod_count


def _slots(node: Node) -> float:
    return amount(known(node.allocatable, {}).get("pods")) or 0


def _takes(node: Node, pod: Pod) -> bool:
    is_open = node.is_ready and not node.is_draining and not is_fargate(node)
    return bool(is_open) and not unmet(pod, node) and not untolerated(pod, node.taints)


def _wanting_a_slot(view: View) -> list[Pod]:
    """Unless the scheduler has another reason, or it is for Karpenter to add a node."""

    def may_want(pod: Pod) -> bool:
        scheduled = pod.condition("PodScheduled")
        why = scheduled.message if scheduled else ""
        return "Too many pods" in why or "nodes are available" not in why

    pods = () if view.objects.node_pools else view.queue.stuck_workloads
    return [*filter(may_want, pods)][:_MOST_WAITING]


def _in_demand(view: View) -> list[Node]:
    """On a live cluster, a full node matters only to a pod whose other nodes are full too."""
    if not view.is_live:
        return [*view.objects.nodes]
    found: dict[str, Node] = {}
    for pod in _wanting_a_slot(view):
        its = [node for node in view.objects.nodes if _takes(node, pod)]
        if all(0 < _slots(node) <= _count(view, node) for node in its):
            found |= {node.name: node for node in its}
    return [*found.values()]


@check("pod-slots", _in_demand, "node-pod-limit-reached")
def pod_slots(view: View, node: Node) -> Outcome | None:
    need(node.allocatable)
    slots, count = _slots(node), _count(view, node)
    if not slots or is_fargate(node) or (count < slots and isinstance(node.pod_count, Gap)):
        return None
    detail = f"{called('Node', node)} runs {count} pods, and its max pods is {slots:.0f}."
    if count < slots:
        return ok(detail)
    is_shown = view.queue.waiting and not any(
        map(view.events.troubles_of, view.queue.waiting[:_MOST_WAITING])
    )
    return citing(fail(detail, sure=view.is_live or bool(is_shown)), mark="in total")


@check(
    "pod-sandboxes", lambda view: lasting_nodes(view) * view.is_live, "pod-sandbox-network-failed"
)
def sandboxes(view: View, node: Node) -> Outcome | None:
    """Its kubelet takes pods, and cannot start them."""
    pods = [pod for pod in view.pods_on(node) if _awaits_sandbox(pod)] if node.is_ready else []
    told = {pod.id: view.events.troubles_of(pod) for pod in pods}
    events = [e for each in told.values() for e in each if _is_of_the_node(e)]
    if events:
        named = {f"{event.namespace}/{event.name}" for event in events}
        pods = [pod for pod in pods if pod.id in named]
    else:
        pods = [pod for pod in pods if _is_unexplained(pod) and not told[pod.id]]
        if len({(pod.namespace, workload_of(pod)) for pod in pods}) < _MANY:
            return None
    zone, ids = node.label(ZONE), [pod.id for pod in pods]
    detail = f"{called('Node', node)}{f' in `{zone}`' * bool(zone)} cannot set up the sandbox of"
    outcome = fail(f"{detail} {quoted(ids)}{span(since(pods[0]), ', after {}')}.", zone=zone)
    outcome = citing(outcome, *events[-3:], also=ids[:1])
    return follows(outcome, root) if (root := network_fault(view, node.name)) else outcome


def _is_of_the_node(event: Event) -> bool:
    """A sandbox also fails for what its pod asks for: a sysctl, a runtime, a second network."""
    is_ours = re.search(r"(?i)network|cni|sandbox image|no space", event.message)
    is_extra = re.search(r"(?i)network-?attachment", event.message)
    return event.reason == "FailedCreatePodSandBox" and bool(is_ours and not is_extra)


def _awaits_sandbox(pod: Pod) -> bool:
    """A node that takes many pods at once runs out of addresses for a minute."""
    is_creating = pod.state in ("ContainerCreating", "Pending") and pod.deleted is None
    return is_creating and is_older(since(pod))


def _is_unexplained(pod: Pod) -> bool:
    """A pod's sandbox is made after its volumes are mounted, and before its images are pulled."""
    sandbox = pod.condition("PodReadyToStartContainers")
    is_lacking = sandbox and sandbox.status == "False" and is_older(sandbox.age, STALE)
    return bool(is_lacking) and not known(pod.claims, ())
