"""Why a pending pod fits no node or pool."""

import re
from dataclasses import replace

from checks.judge.check import Outcome, fail, ok, warn
from checks.judge.kubernetes.check import (
    NODES_DOWN,
    called,
    check,
    citing,
    follows,
    over,
    quoted,
    rows_of,
    span,
)
from checks.judge.kubernetes.karpenter.launching import lacks_pools
from checks.judge.kubernetes.nodes.conditions import is_tainted_by_a_fault
from checks.judge.kubernetes.scheduling.placement import (
    CORDONED,
    NO_NODES,
    POOL_TAINT,
    SELECTOR,
    TAINT,
    TOO_BIG,
    meant_for,
    no_node,
)
from checks.judge.kubernetes.scheduling.tally import (
    ALL_FARGATE,
    NO_SLOT,
    REASONS,
    TALLY,
    UNPLACED,
    UNREADY,
    main_reason,
)
from checks.judge.kubernetes.scheduling.volumes import OTHER_ZONE, volume_fault
from checks.judge.kubernetes.state.components import NETWORK, component, network_fault
from checks.judge.kubernetes.state.scheduling.fit import Refusal, unmet, untolerated
from checks.judge.kubernetes.state.scheduling.provisioning import OF_KARPENTER, is_for_pools
from checks.judge.kubernetes.state.scheduling.waiting import is_daemon, is_for_fargate, waited
from checks.judge.kubernetes.state.status import is_failing, is_fargate, workload_of
from checks.judge.kubernetes.state.view import View
from checks.model.gap import known
from checks.model.kubernetes import Condition, Event, Node, Pod
from checks.model.labels import NODE_GROUP, NODE_POOL
from checks.model.quantity import amount

Report = Condition | Event
_REFUSED, _DAEMON = "karpenter-cannot-schedule-pod", "daemonset-pod-does-not-fit"
_OF_A_GROUP = re.compile(r"eks\.amazonaws\.com/(?:nodegroup|capacityType)|alpha\.eksctl\.io/.*")
_POOL = re.compile(r'(?i)nodepool(?:=| ")([a-z0-9][\w.-]*)')
_OF_POOLS = {
    "conflict": "karpenter-requirements-conflict",
    "undefined": "karpenter-label-not-defined",
    "taint": POOL_TAINT,
    "size": _REFUSED,
}
_FOR_WANT_OF_ROOM = (TOO_BIG, NO_SLOT, "pod-insufficient-gpu")
_VAGUE = (UNPLACED, SELECTOR, TAINT)  # from 1.34 on, a tally does not say which taint
_OWN_RULE = {"karpenter": "karpenter-replicas-unschedulable", "coredns": "coredns-has-no-node"}
_FARGATE_DNS = "fargate-coredns-pending"
_RULES = (
    UNPLACED,
    _FARGATE_DNS,
    _REFUSED,
    _DAEMON,
    *REASONS.values(),
    *_OF_POOLS.values(),
    *_OWN_RULE.values(),
)


@check("pending-pods", lambda view: view.queue.waiting_workloads, *dict.fromkeys(_RULES))
def pending(view: View, pod: Pod) -> Outcome | None:
    reports: list[Report] = [*filter(None, [pod.condition("PodScheduled")])]
    reports += view.events.troubles_of(pod)
    name, rows = called("Pod", pod), rows_of(*view.workloads[workload_of(pod)])
    if view.queue.is_parked:
        return None
    if pod.id not in view.queue.stuck:
        detail = f"{name} has only just begun to wait for a node."
        return replace(ok(detail), past=(*rows, *over(reports)))
    outcome, root = _why(view, pod, reports)
    waits = f"{name} is Pending{span(waited(pod, view.is_live), ' after {}')}"
    outcome = replace(outcome, detail=f"{waits}{outcome.detail}.", past=rows)
    if view.is_live and _is_standby(view, pod):
        return warn(
            f"{outcome.detail} Another replica runs, so nodes are still added.", outcome.rule
        )
    if not root:  # nodes that are down matter more than an application's own trouble
        is_aside = view.is_live and bool(view.down) and not component(workload_of(pod))
        return replace(outcome, is_aside=is_aside)
    # A node that is missing leaves many pods waiting, and one of them is enough to show that.
    is_spare = view.is_live and pod is not view.queue.stuck_workloads[0]
    return replace(follows(outcome, root, *reports), is_quiet=is_spare)


def _is_standby(view: View, pod: Pod) -> bool:
    """Of Karpenter's replicas only one is at work."""
    replicas = view.workloads["karpenter"] if workload_of(pod) == "karpenter" else ()
    return any(each.is_ready for each in replicas)


def _why(view: View, pod: Pod, reports: list[Report]) -> tuple[Outcome, str]:
    """With the rest of a sentence as its detail, and the fault that it follows from, if any."""
    tallies = [each for each in reports if TALLY.search(each.message)][-1:]
    if found := _of_fargate(pod, reports, tallies):
        return found, ""
    refusals = [each for each in reports[::-1] if each.message and not TALLY.search(each.message)]
    rule, reason = main_reason(tallies[0].message if tallies else "", any(meant_for(view, pod)))
    root = view.provisioning.launch_fault(pod) or _failing_autoscaler(view, pod)
    if found := volume_fault(view, pod, rule == OTHER_ZONE, not reason):
        return found, root
    if view.is_live and _is_for_a_group(view, pod):
        refusals = [each for each in refusals if OF_KARPENTER not in each.message]
    elif (found := _no_pool(view, pod)) and (refusals or _wants_a_pool(view, pod, rule)):
        return found, ""
    if refusals and rule != OTHER_ZONE:
        return _as_refused(refusals), root * view.is_live
    found = no_node(view, pod) if rule in _VAGUE or _is_seen(view, pod, rule) else None
    outcome = found or _as_tallied(view, pod, rule, reason)
    outcome = replace(outcome, rule=_particular(view, pod, outcome.rule or rule))
    unknown = tallies * (outcome.rule == UNPLACED)
    outcome = citing(outcome, *unknown, mark=reason or "Pending", also=outcome.subject)
    return outcome, root or _fault_of_nodes(view, pod, rule, reason, found)


def _of_fargate(pod: Pod, reports: list[Report], tallies: list[Report]) -> Outcome | None:
    if is_for_fargate(pod):
        return citing(fail(", and Fargate has given it no node"), *reports, mark="argate")
    if workload_of(pod) == "coredns" and tallies and ALL_FARGATE.search(tallies[0].message):
        return citing(fail(", and every node is Fargate's", _FARGATE_DNS), *tallies, mark="argate")
    return None


def _as_refused(refusals: list[Report]) -> Outcome:
    """An autoscaler says why it adds no node, which matters more than why the others are full."""
    newest = refusals[0].message
    outcome = fail(", and no node is added for it", _REFUSED if OF_KARPENTER in newest else None)
    pools = _POOL.findall(newest)[:3]
    outcome = replace(outcome, values={"nodepool": pools[0]} if len(set(pools)) == 1 else {})
    return citing(outcome, *refusals, mark=newest[:30], also=pools)


def _is_seen(view: View, pod: Pod, rule: str) -> bool:
    """A tally may be minutes old, so live nodes tell more, unless a pool may add a larger one."""
    is_read = view.is_live and view.objects.nodes.is_complete()
    return is_read and rule in (TOO_BIG, CORDONED) and not view.provisioning.takers(pod)


def _fault_of_nodes(view: View, pod: Pod, rule: str, reason: str, found: Outcome | None) -> str:
    """The one that its wait follows from. `found` is what the nodes that are shown tell."""
    is_open = rule == UNREADY or not (reason or found)
    if is_open and (root := network_fault(view, "") or NODES_DOWN * bool(view.down)):
        return root
    is_short = view.is_live and rule in _FOR_WANT_OF_ROOM and not is_daemon(pod)
    is_own = found and found.rule == TOO_BIG
    if ("taint" in reason or is_short) and not is_own and (node := _faulty_node(view, pod)):
        return f"the state of `{node.name}`"
    return "the lack of a NodePool" * (view.is_live and lacks_pools(view))


def _as_tallied(view: View, pod: Pod, rule: str, reason: str) -> Outcome:
    """With what the tally leaves out."""
    where = f" of `{pod.pinned_to}`" * bool(pod.pinned_to)
    outcome = fail(f": the scheduler says `{reason}`{where}" * bool(reason), rule)
    if pod.pinned_to or not (view.is_live and rule in _FOR_WANT_OF_ROOM):
        return outcome.about(pod.pinned_to)
    nodes, detail = [*meant_for(view, pod)], outcome.detail
    if cordoned := [node.name for node in nodes if node.is_draining]:
        detail += f", and {quoted(cordoned)} {'are' if cordoned[1:] else 'is'} cordoned"
    groups = {node.label(NODE_GROUP) for node in nodes}
    return fail(detail, rule, nodegroup=groups.pop() if len(groups) == 1 else "")


def _failing_autoscaler(view: View, pod: Pod) -> str:
    if not view.is_live or not is_for_pools(pod):
        return ""
    name = "karpenter" if view.provisioning.takers(pod) else "cluster-autoscaler"
    pods = [p for each, own in view.workloads.items() if component(each) == name for p in own]
    is_down = any(map(is_failing, pods)) and not any(each.is_ready for each in pods)
    return f"the failing `{name}`" * is_down


def _wants_a_pool(view: View, pod: Pod, rule: str) -> bool:
    """Nodes that it fits may be down, and Karpenter was then never meant to serve it."""
    return not _faulty_node(view, pod) if view.is_live else rule in _VAGUE and not view.down


def _faulty_node(view: View, pod: Pod) -> Node | None:
    """One that it could have had."""
    return next((node for node in meant_for(view, pod) if is_tainted_by_a_fault(view, node)), None)


def _is_for_a_group(view: View, pod: Pod) -> bool:
    """It asks for a label or a size that no pool has, and that a node of another kind does."""
    refusals = [*view.provisioning.refusals(pod).values()]
    if not refusals or not all(refusals):
        return False
    if any(each and _OF_A_GROUP.fullmatch(each.key) for each in refusals):
        return True  # which may be scaled to zero
    others = (node for node in view.objects.nodes if not node.label(NODE_POOL))
    fitting = (
        n for n in others if not (is_fargate(n) or unmet(pod, n) or untolerated(pod, n.taints))
    )
    keys = {each.key for each in refusals if each and each.kind in ("undefined", "size")}
    return any(node.label(key) or _offers(node, pod, key) for node in fitting for key in keys)


def _offers(node: Node, pod: Pod, resource: str) -> bool:
    wanted = amount(known(pod.requests, {}).get(resource))
    return wanted is not None and wanted <= (amount(known(node.allocatable, {}).get(resource)) or 0)


def _particular(view: View, pod: Pod, rule: str) -> str:
    workload = workload_of(pod)
    is_per_node = is_daemon(pod) or workload in (*NETWORK, "ebs-csi-node")
    if is_per_node and rule in (TOO_BIG, NO_SLOT, UNPLACED):
        return _DAEMON
    if view.is_live and (workload, rule) == ("coredns", NO_NODES):
        return rule  # it waits like any other pod, and no setting of its own would help
    is_homeless = rule in (UNPLACED, TAINT, SELECTOR, NO_NODES)
    is_homeless |= workload == "karpenter" and rule.startswith(("pod-anti", "pod-topology"))
    return _OWN_RULE.get(workload, rule) if is_homeless else rule


def _no_pool(view: View, pod: Pod) -> Outcome | None:
    by_pool = view.provisioning.refusals(pod)
    refusals = {name: each for name, each in by_pool.items() if each}
    is_all = view.objects.node_pools.is_complete() or not view.is_live
    if not refusals or len(refusals) < len(by_pool) or not is_all:
        return None
    is_aimed = bool(known(pod.selector, ()))

    def nearness(refusal: Refusal) -> tuple[bool, ...]:
        """If it selects a pool, that is the one that only a taint rules out."""
        is_named = refusal.key != NODE_POOL
        return is_named, refusal.kind == "size", (refusal.kind == "taint") == is_aimed

    name = max(refusals, key=lambda each: nearness(refusals[each]))
    kind, key, why = refusals[name]
    why += ", and no other pool takes it" * (view.is_live and len(refusals) > 1)
    outcome = fail(f": {why}", _OF_POOLS[kind], label=key, nodepool=name)
    return citing(outcome, mark=key, also=[name])
