"""Nodes: their pressure, what their agents report, and the taints that they start with."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from checks.judge.check import Outcome, fail, ok, possible, suspect
from checks.judge.kubernetes.check import (
    UNTOLD,
    ObjectCheck,
    called,
    check,
    citing,
    follows,
    said,
    span,
)
from checks.judge.kubernetes.state.components import lacks_cni, leaves_out, pod_on, root_of
from checks.judge.kubernetes.state.history import SETTLING, is_older, is_younger
from checks.judge.kubernetes.state.status import (
    has_pressure,
    is_being_removed,
    is_broken,
    is_down,
    is_new,
    is_silent,
    since,
)
from checks.judge.kubernetes.state.view import View
from checks.model.gap import Gap, known, need
from checks.model.kubernetes import Condition, Node, Pod, Taint
from checks.model.labels import NODE_POOL
from checks.model.result import Message

OVERCOMMITTED = 150  # percent
_KUBELETS = ("Ready", "MemoryPressure", "DiskPressure", "PIDPressure")
_BAD_IF_TRUE = re.compile(
    r"Unavailable|Deadlock|Readonly|Frequent|Corrupt|Unhealthy|Problem|Shutdown|Fatal", re.I
)
_TAINT_REMAINS = "karpenter-startup-taint-remains"
_STARTUP_TAINTS = {
    r"node\.cloudprovider\.kubernetes\.io/uninitialized": "cloud-provider-taint-not-removed",
    r"node\.cilium\.io/agent-not-ready": "cilium-agent-not-ready",
    r"\w+\.csi\.aws\.com/agent-not-ready": "csi-node-plugin-not-on-node",
    r".*agent-not-ready|karpenter\.sh/unregistered|startup-taint\..*": _TAINT_REMAINS,
    r"cni\.istio\.io/not-ready": _TAINT_REMAINS,
}
_CLOUD_CONTROLLER = "aws-cloud-controller-manager"
_AGENTS = {
    "ebs.csi": "ebs-csi-node",
    "efs.csi": "efs-csi-node",
    "node.cilium": "cilium",
    "node.cloudprovider": _CLOUD_CONTROLLER,
}


def lasting_nodes(view: View) -> list[Node]:
    """The state of a live cluster's node that is being removed no longer matters."""
    nodes = view.objects.nodes
    return [n for n in nodes if not (view.is_live and is_being_removed(n) and n.is_ready)]


def _pressure(type_: str) -> Callable[[View, Node], Outcome | None]:
    def judge(view: View, node: Node) -> Outcome | None:
        name, condition = called("Node", node), node.condition(type_)
        taint = f"node.kubernetes.io/{type_.removesuffix('Pressure').lower()}-pressure"
        if condition and condition.status == "False":
            return ok(f"{name} has no {type_}.")
        if condition and condition.status == "True":
            detail = f"{name} reports {type_}{span(condition.age, ', and has for {}')}."
            return citing(fail(detail), mark=type_)
        if node.name in view.passing:
            return UNTOLD
        if any(each.key == taint for each in known(node.taints, ())):
            has = "had {} when its kubelet went silent" if is_silent(node) else "has {}"
            return citing(
                fail(f"{name} has the taint `{taint}`, so it {has.format(type_)}."), mark=taint
            )
        if node.is_ready:
            return None
        return UNTOLD if view.is_live else Outcome("skipped", "its state is not known")

    return judge


disk = ObjectCheck(
    "node-disk", ("node-disk-pressure",), lasting_nodes, _pressure("DiskPressure"), True
)
memory = ObjectCheck(
    "node-memory", ("node-memory-exhausted",), lasting_nodes, _pressure("MemoryPressure"), True
)
pids = ObjectCheck(
    "node-pids", ("node-pids-exhausted",), lasting_nodes, _pressure("PIDPressure"), True
)


@check("node-memory-use", lasting_nodes, "node-memory-exhausted")
def memory_use(view: View, node: Node) -> Outcome | None:
    if view.is_live:
        return None
    use = need(node.memory_use)
    detail = f"{called('Node', node)} uses {use}% of its allocatable memory."
    return fail(detail, sure=use > 100) if use >= 95 else ok(detail)


@check("node-cpu-use", lasting_nodes, "pods-saturate-node-cpu", settles=True)
def cpu_use(view: View, node: Node) -> Outcome | None:
    if isinstance(node.cpu_use, Gap):
        return None
    detail = f"{called('Node', node)} uses {node.cpu_use}% of its allocatable CPU."
    return suspect(detail) if node.cpu_use >= 98 else ok(detail)


@check("node-overcommit", lasting_nodes, "node-memory-exhausted")
def overcommit(view: View, node: Node) -> Outcome | None:
    if (limits := known(node.memory_limits, 0)) <= OVERCOMMITTED or node.conditions:
        return None
    detail = f"{called('Node', node)} has pods whose memory limits add up to {limits}% of it."
    return citing(possible(detail), mark=f"({limits}%)")


@check("node-agents", lasting_nodes, "node-reports-problem")
def agents(view: View, node: Node) -> Outcome | None:
    """The conditions that the node monitoring agent and node-problem-detector add."""
    if node.name in view.passing or not (bad := reported(node)):
        return None
    detail = f"{called('Node', node)} has {said(bad)}{span(bad.age, ', and has for {}')}."
    return citing(fail(detail), bad, mark=bad.type)


def reported(node: Node) -> Condition | None:
    return next((c for c in node.conditions if c.type not in _KUBELETS and _is_bad(node, c)), None)


def _is_bad(node: Node, condition: Condition) -> bool:
    is_starting = is_younger(node.age) and not is_older(condition.age)
    if condition.type.endswith("Ready"):
        is_waiting = is_starting and not condition.type.startswith(("Kernel", "Accelerated"))
        return condition.status == "False" and not is_waiting
    is_waiting = is_starting and condition.type.endswith(("Unavailable", "Unhealthy"))
    return (
        condition.status == "True" and bool(_BAD_IF_TRUE.search(condition.type)) and not is_waiting
    )


def startup_taint(view: View, node: Node) -> tuple[Taint, str] | None:
    """The first that it has, with the rule for when it stays."""
    pool = view.objects.node_pools.named(node.label(NODE_POOL))
    claim = view.claims_by_node.get(node.name)
    declared = {t.key for each in (pool, claim) if each for t in known(each.startup_taints, ())}
    for taint in known(node.taints, ()):
        rules = [rule for key, rule in _STARTUP_TAINTS.items() if re.fullmatch(key, taint.key)]
        # Other agents cannot start before the node is Ready.
        is_due = node.is_ready is not False or re.search("cloudprovider|cilium", taint.key)
        is_moot = taint.effect == "PreferNoSchedule" or is_silent(node) or node.name in view.passing
        if (rules or taint.key in declared) and is_due and not is_moot:
            is_karpenters = node.label(NODE_POOL) and "cloudprovider" not in taint.key
            return taint, _TAINT_REMAINS if is_karpenters or not rules else rules[0]
    return None


@check("startup-taints", lasting_nodes, *_STARTUP_TAINTS.values())
def startup_taints(view: View, node: Node) -> Outcome | None:
    if not (found := startup_taint(view, node)):
        return None
    (taint, rule), name = found, called("Node", node)
    agent = next((a for key, a in _AGENTS.items() if taint.key.startswith(key)), "")
    # Cilium puts its taint back while its agent restarts.
    own = pod_on(view, node, agent) if agent else None
    is_restarting = own and not (own.is_ready or is_broken(own)) and is_younger(since(own))
    if is_restarting or (is_new(node, SETTLING) and not is_older(taint.age, SETTLING)):
        return ok(f"{name} is starting, and `{taint.key}` may yet be lifted.")
    ages = (known(each, timedelta()) for each in (node.age, since(node), taint.age))
    age = span(max(ages), " after {}")
    detail, pod = f"{name} still has the startup taint `{taint}`{age}", _failing(view, node, agent)
    if pod and (root := root_of(view, pod) or f"the failing `{agent}`" * (not view.is_live)):
        outcome = fail(f"{detail}.", rule, taint=taint.key)
        return follows(replace(outcome, past=(Message(taint.key),)), root)
    why, culprit = _why_it_stays(view, node, agent, pod)
    outcome = citing(fail(f"{detail}: {why}.", rule, taint=taint.key), mark=taint.key, also=culprit)
    is_effect = agent in view.cnis and is_down(node) and lacks_cni(view, node)
    return follows(outcome, "its missing CNI") if is_effect else outcome


def _failing(view: View, node: Node, agent: str) -> Pod | None:
    if agent == _CLOUD_CONTROLLER:
        return next(iter(view.failing(agent)), None)
    where = view.failing_nodes(agent)
    if node.name in where:
        return pod_on(view, node, agent)
    return view.failing(agent)[0] if "" in where else None


def _why_it_stays(view: View, node: Node, agent: str, pod: Pod | None) -> tuple[str, list[str]]:
    """With what is at fault."""
    if pod:
        state = "not ready" if pod.state == "Running" else pod.state
        return f"`{pod.id}`, which should remove it, is {state}", [pod.id]
    is_local = agent not in ("", _CLOUD_CONTROLLER)
    daemon_set = view.objects.daemon_sets.named(agent) if is_local else None
    if daemon_set and (why := leaves_out(daemon_set, node)):
        return f"`{daemon_set.id}` should remove it and has no pod there, as {why}", [daemon_set.id]
    if is_local and view.is_live and view.objects.daemon_sets.lacks(agent):
        return f"there is no DaemonSet `{agent}` to remove it", [agent]
    return "the agent that should remove it has not", []


def is_tainted_by_a_fault(view: View, node: Node) -> bool:
    is_held = startup_taint(view, node) and not is_new(node, SETTLING)
    return is_down(node) or has_pressure(node) or bool(is_held)
