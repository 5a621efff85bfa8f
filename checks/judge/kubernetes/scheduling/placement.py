"""What the nodes and pools themselves show of where a pod may go."""

import re
from collections.abc import Iterator, Sequence
from math import inf

from checks.judge.check import Outcome, fail, possible, suspect
from checks.judge.kubernetes.check import called, check, citing, quoted
from checks.judge.kubernetes.nodes.conditions import startup_taint
from checks.judge.kubernetes.scheduling.volumes import OTHER_ZONE
from checks.judge.kubernetes.state.leaving import CORDON
from checks.judge.kubernetes.state.scheduling.fit import tolerates, unmet, untolerated
from checks.judge.kubernetes.state.status import is_being_removed, is_fargate
from checks.judge.kubernetes.state.view import View
from checks.model.gap import Gap, known
from checks.model.kubernetes import Node, NodePool, Object, Pod, Taint, Volume
from checks.model.quantity import amount
from checks.model.result import listed

SELECTOR, TAINT = "pod-selector-matches-no-node", "pod-taint-not-tolerated"
CORDONED, NO_NODES = "nodes-cordoned", "cluster-has-no-nodes"
TOO_BIG, POOL_TAINT = "pod-insufficient-cpu-or-memory", "karpenter-taint-not-tolerated"
_NO_PLUGIN = "gpu-plugin-not-scheduled"
_MOST_SPECS = 20
_FULL = 90  # percent
_WAITING = "pending|unschedul*|schedul*"
_OF_A_STATE = re.compile(r"kubernetes\.io/|karpenter\.sh/|not-ready|ClusterAutoscaler|nvidia|eks\.")


def no_node(view: View, pod: Pod) -> Outcome | None:
    """The scheduler's filters, in its order, on the nodes that are shown."""
    if view.objects.nodes.is_complete() and not view.objects.nodes:
        return fail(": the cluster has no node", NO_NODES)
    if not (nodes := [*_offered(view, pod)]):
        return None
    if not (selected := [node for node in nodes if not unmet(pod, node)]):
        return fail(f": it requires `{unmet(pod, nodes[0])}`, which no node has", SELECTOR)
    open_ = [node for node in selected if not untolerated(pod, _own_taints(node))]
    if all(node.is_draining for node in open_ or selected) and not tolerates(pod, CORDON):
        names = [node.name for node in open_ or selected]
        detail = f": every node that it may use is cordoned ({quoted(names)})"
        staying = (node.name for node in open_ if not is_being_removed(node))
        return fail(detail, CORDONED, node=next(staying, "")).about(*names[:3])
    if not open_ and (taint := untolerated(pod, _own_taints(selected[0]))):
        detail = f": it does not tolerate the taint `{taint}` of `{selected[0].name}`"
        return fail(detail, TAINT, taint_key=taint.key, taint_effect=taint.effect)
    return _too_big(pod, open_)


def _offered(view: View, pod: Pod) -> Iterator[Node]:
    return (n for n in view.objects.nodes if pod.pinned_to in ("", n.name) and not is_fargate(n))


def _own_taints(node: Node) -> Iterator[Taint]:
    return (taint for taint in known(node.taints, ()) if not taint.is_of_a_drain)


def meant_for(view: View, pod: Pod) -> Iterator[Node]:
    """The nodes that it could have if they were well and had room."""

    def is_kept_for_others(node: Node) -> bool:
        starting = {found[0].key} if (found := startup_taint(view, node)) else set()
        return bool(untolerated(pod, (t for t in _own_taints(node) if t.key not in starting)))

    return (n for n in _offered(view, pod) if not (unmet(pod, n) or is_kept_for_others(n)))


def _too_big(pod: Pod, nodes: list[Node]) -> Outcome | None:
    for resource in ("cpu", "memory"):
        if not (wanted := known(pod.requests, {}).get(resource)):
            continue
        sizes = [known(node.allocatable, {}).get(resource) for node in nodes]
        largest = max(sizes, key=lambda size: amount(size) or inf)
        if (amount(largest) or inf) < (amount(wanted) or 0):
            detail = f": it requests {wanted} of {resource}, more than any node has for it"
            return fail(f"{detail} ({largest} at most)", TOO_BIG)
    return None


def _all_nodes(view: View) -> list[Object]:
    nodes = view.objects.nodes
    return [Object(name="")] if nodes.is_complete() or len(nodes) > 1 else []


@check("usable-nodes", _all_nodes, CORDONED, NO_NODES)
def usable(view: View, _: Object) -> Outcome | None:
    nodes = view.objects.nodes
    if not nodes:
        # In a live cluster, a pod that is stuck says it, and one with none needs no node.
        is_news = not view.is_live or (view.queue.is_parked and view.queue.waiting)
        return suspect("The cluster lists no node.", NO_NODES) if is_news else None
    is_brief = any(each.is_new for each in view.departures.values())
    if is_brief or not all(node.is_cordoned is True for node in nodes):
        return None
    names = [node.name for node in nodes]
    outcome = suspect(f"Every node is cordoned: {quoted(names)}.")
    if not nodes.is_complete():
        outcome = possible(f"{quoted(names)} are cordoned.").beside(_WAITING)
    return citing(outcome, mark="SchedulingDisabled", also=names[:3])


def _specs(view: View) -> list[Pod]:
    """What asks for a node in a fragment, which does not say whether it got one."""
    k = view.objects
    plugins = (each for each in k.daemon_sets if "device-plugin" in each.name)
    made = (
        Pod(name=each.name, selector=each.selector, tolerations=each.tolerations)
        for each in (*k.deployments, *plugins)
        if isinstance(each.ready, Gap)
    )
    bare = (pod for pod in k.pods if not pod.state and isinstance(pod.node, Gap))
    return (
        [*made, *bare][:_MOST_SPECS] if k.nodes and not (view.queue.waiting or view.is_live) else []
    )


@check("placement", _specs, SELECTOR, TAINT, TOO_BIG, CORDONED, _NO_PLUGIN)
def placement(view: View, pod: Pod) -> Outcome | None:
    if not (found := no_node(view, pod)):
        return None
    rule = _NO_PLUGIN if "device-plugin" in pod.name else found.rule
    outcome = possible(f"`{pod.name}` fits no node that is shown{found.detail}.", rule)
    return outcome.beside(f"{_WAITING}|gpu*")


def _without_pods(view: View) -> list[Node]:
    """Where a pod that waits is shown, it says more."""
    return [] if view.queue.waiting or view.is_live else [*view.objects.nodes]


@check("node-requests", _without_pods, TOO_BIG)
def requests(view: View, node: Node) -> Outcome | None:
    resource, share = max(known(node.requested, {}).items(), key=lambda e: e[1], default=("", 0))
    if share < _FULL:
        return None
    outcome = possible(f"{called('Node', node)} has {share}% of its {resource} requested.")
    return citing(outcome, mark=f"({share}%)").beside(_WAITING)


def _all_tainted(kind: str, shown: Sequence[Node | NodePool]) -> Outcome | None:
    own = [
        [
            t
            for t in known(each.taints, ())
            if t.effect[:2] == "No" and not _OF_A_STATE.search(t.key)
        ]
        for each in shown
    ]
    if not all(own):
        return None
    detail = f"{called(kind, shown[0])} has the taint `{own[0][0]}`"
    outcome = possible(detail + ", and the others are tainted too" * (len(own) > 1) + ".")
    return citing(outcome, mark=own[0][0].key).beside(_WAITING)


@check("node-taints", lambda view: _without_pods(view)[:1], TAINT)
def node_taints(view: View, _: Node) -> Outcome | None:
    return _all_tainted("Node", view.objects.nodes.items)


@check("node-pool-taints", lambda view: view.objects.node_pools.items[:1], POOL_TAINT)
def pool_taints(view: View, _: NodePool) -> Outcome | None:
    """A whole NodePool is pasted for many reasons, and most of them have some taint."""
    pools = view.objects.node_pools.items
    is_picked = all(isinstance(each.requirements, Gap) for each in pools)
    return _all_tainted("NodePool", pools) if is_picked and not view.queue.waiting else None


@check("volume-zones", lambda view: view.objects.volumes if _without_pods(view) else (), OTHER_ZONE)
def volume_zones(view: View, volume: Volume) -> Outcome | None:
    zones, wanted = view.zones, known(volume.zones, ())
    if not (zones and wanted) or not zones.isdisjoint(("", *wanted)):
        return None
    detail = (
        f"{called('Volume', volume)} is in {wanted[0]}, and the nodes in {listed(sorted(zones))}."
    )
    return citing(possible(detail), mark=wanted[0]).beside(_WAITING)
