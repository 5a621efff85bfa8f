"""Of a live cluster's events, those that bear on nodes now and that no other check has read."""

import re
from datetime import timedelta

from checks.judge.kubernetes.state.components import component, is_of_the_core, network_fault
from checks.judge.kubernetes.state.events import Key
from checks.judge.kubernetes.state.history import (
    ROUTINE,
    SETTLING,
    STALE,
    STARTING,
    flaps,
    is_older,
)
from checks.judge.kubernetes.state.outages import NOTICES
from checks.judge.kubernetes.state.status import has_pressure, is_being_removed, since, workload_of
from checks.judge.kubernetes.state.view import View
from checks.model.gap import known
from checks.model.kubernetes import Event, Node, Pod

UNANSWERED = re.compile(r"i/o timeout|deadline exceeded|no such host|timed out")
_OF_A_DRIVER = re.compile(r"not found in the list of registered CSI drivers|AttachVolume\.Attach")
# Of a container that met its own limit, and of what another check judges.
_NO_NEWS_OF_A_NODE = ("OOMKilling", "FailedDraining", "SpotRebalanceRecommendation", *NOTICES)
_OF_A_LAUNCH = ("InsufficientCapacityError", "NodeClassNotReady", "NoCompatibleInstanceTypes")
_MANY = 3  # workloads that cannot pull, for it to be the nodes' fault


def news(view: View) -> dict[Key, list[Event]]:
    fresh = {
        key: [event for event in events if not is_older(event.age, STALE)]
        for key, events in view.events.troubles.items()
    }
    pulls = {key for key, events in fresh.items() if any(map(is_nodes_pull, events))}
    unpulled = {workload_of(Pod(name=name)) for _, _, name in pulls}
    found = {
        key: [event for event in events if _is_news(view, event, len(unpulled) >= _MANY)]
        for key, events in fresh.items()
    }
    return {key: events for key, events in found.items() if events}


def is_nodes_pull(event: Event) -> bool:
    message = event.message
    is_unreached = ".dkr.ecr." in message and UNANSWERED.search(message)
    return "pull image" in message and bool(is_unreached or "no space left" in message)


def _is_news(view: View, event: Event, do_pulls_fail: bool) -> bool:
    k = view.objects
    if event.reason in ROUTINE:
        return True
    if event.kind == "Pod":
        is_of_its_node = _OF_A_DRIVER.search(event.message) or (
            do_pulls_fail and is_nodes_pull(event)
        )
        pod = k.pods.named(event.name, event.namespace)
        return bool(is_of_its_node and pod and _is_on_its_own(view, pod))
    if event.kind == "Node":
        node = k.nodes.named(event.name)
        return bool(node and event.reason not in _NO_NEWS_OF_A_NODE and _is_unjudged(node, event))
    if event.reason == "FailedCreate":
        return is_of_the_core(event) and _may_lack_pods(view, event)
    # Karpenter deletes a claim that it cannot launch, and tries again within minutes.
    is_judged = event.kind == "NodeClaim" and k.node_claims.named(event.name)
    is_of_a_launch = event.reason in _OF_A_LAUNCH and not is_older(event.age, SETTLING)
    return bool(view.queue.stuck) and is_of_a_launch and not is_judged


def _is_unjudged(node: Node, event: Event) -> bool:
    """The node looks well, and this came after the complaints that any boot brings."""
    if not node.is_ready or is_being_removed(node) or has_pressure(node):
        return False
    return flaps(event) or is_older(since(node), known(event.age, timedelta()) + STARTING)


def _is_on_its_own(view: View, pod: Pod) -> bool:
    """It has waited on a working node, and is no core add-on's."""
    node = view.node_of(pod)
    if not (node and node.is_ready) or component(workload_of(pod)) or pod.deleted is not None:
        return False
    return is_older(since(pod), SETTLING) and not network_fault(view, node.name)


def _may_lack_pods(view: View, event: Event) -> bool:
    """`daemonset-coverage` has the events of a DaemonSet that was read."""
    if event.kind == "DaemonSet":
        return not view.objects.daemon_sets.named(event.name)
    owner = view.objects.deployments.named(event.name.rpartition("-")[0], event.namespace)
    return not owner or owner.ready != owner.desired
