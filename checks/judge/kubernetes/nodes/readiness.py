"""A node that is not Ready: what came before it, and what it shares with the others."""

from dataclasses import replace

from checks.judge.check import Outcome, fail, ok, suspect
from checks.judge.kubernetes.check import called, check, citing, follows, over, rows_of, span
from checks.judge.kubernetes.nodes.conditions import OVERCOMMITTED, reported
from checks.judge.kubernetes.state.components import lacks_cni, network_fault
from checks.judge.kubernetes.state.outages import JUST_SILENT
from checks.judge.kubernetes.state.status import is_down, is_silent, may_lack_network
from checks.judge.kubernetes.state.view import View
from checks.model.gap import known
from checks.model.kubernetes import Condition, Node
from checks.model.labels import ZONE
from checks.model.result import listed

_NO_CNI = "its missing CNI"
_OF_ONE = ("node-memory-exhausted", "node-instance-interrupted")
_OF_A_ZONE = ("network-acl-blocks-nodes", "nodes-have-no-route-out", "zone-impaired")
_OF_ALL = (
    "node-role-not-mapped",
    "security-group-blocks-api-server",
    "public-access-cidrs-block-nodes",
    *_OF_A_ZONE[:2],
)
_SAID_ALOUD = ("cni-not-initialized", "pleg-not-healthy", "container-runtime-down")


@check("node-ready", lambda view: view.objects.nodes, "node-not-ready", settles=True)
def ready(view: View, node: Node) -> Outcome | None:
    name, condition = called("Node", node), node.condition("Ready")
    if not condition:
        return None
    if node.is_ready:
        return ok(f"{name} is Ready.")
    if view.passing.get(node.name) == JUST_SILENT:
        return suspect(f"{name} {JUST_SILENT}.")
    if node.name in view.passing or not is_down(node):
        new = f"is {span(node.age) or 'seconds'} old and still starting"
        outcome = ok(f"{name} {view.passing.get(node.name, new)}.")
        return replace(outcome, past=(*over([condition]), *rows_of(node)))
    detail, shared = _state(view, node, condition), view.shared_by_the_down.get(node.name)
    if shared:
        detail += f" {shared.nodes} nodes of {shared.phrase} are down, and none there is Ready."
    elif view.is_live and is_silent(node) and _are_all_silent(view):
        detail += " No node is Ready, so look at their access and their way to the API server."
    # The last thing that a node does when it is replaced is to go NotReady.
    is_leaving = node.is_draining and not condition.reason and view.has_networked_node
    outcome = replace(suspect(detail), past=rows_of(node)) if is_leaving else fail(detail)
    outcome = citing(
        outcome,
        _first_reason(condition),
        *(() if reported(node) else view.events.troubles_of(node)),  # what holds now comes first
        mark=condition.reason or "NotReady",
        also=[shared.value] if shared else (),
    )
    if shared and shared.value == node.label(ZONE):
        outcome = replace(outcome, values={"zone": shared.value})
    root = network_fault(view, node.name) or _NO_CNI * lacks_cni(view, node)
    is_effect = root and may_lack_network(node) and not (view.is_live and is_silent(node))
    if not is_effect:
        return replace(outcome, hints=_hints(view, node)) if view.is_live else outcome
    # The check that misses its CNI has named this node already.
    return replace(follows(outcome, root, condition), is_quiet=view.is_live and root == _NO_CNI)


def _hints(view: View, node: Node) -> dict[str, int]:
    """What silences a kubelet depends on which others went silent with it."""
    if not is_silent(node):
        return {}
    shared = view.shared_by_the_down.get(node.name)
    is_zonal = shared and shared.value == node.label(ZONE)
    likely = _OF_A_ZONE if is_zonal else _OF_ALL if _are_all_silent(view) else _OF_ONE
    return dict.fromkeys(_SAID_ALOUD, -2) | dict.fromkeys(likely, 2)


def _are_all_silent(view: View) -> bool:
    return len(view.down) > 1 and not view.has_ready_node


def _first_reason(condition: Condition) -> Condition:
    """With its runtime down, a kubelet also complains of all that it asks the runtime for."""
    down = "container runtime is down"
    return replace(condition, message=down) if f"{down}," in condition.message else condition


def _state(view: View, node: Node, condition: Condition) -> str:
    name = called("Node", node)
    if not is_silent(node):
        return f"{name} is NotReady{span(condition.age, ', and has been for {}')}."
    stopped = span(condition.age, "stopped reporting {} ago") or "has stopped reporting"
    detail = f"{name} is unreachable: its kubelet {stopped}, and Ready is `Unknown`."
    if signs := _last_signs(view, node):
        detail += f" Its last signs: {listed(signs, 5)}."
    if known(node.memory_limits, 0) > OVERCOMMITTED:
        detail += f" Its pods' memory limits add up to {node.memory_limits}% of what it has."
    return detail


def _last_signs(view: View, node: Node) -> list[str]:
    """Its conditions all turn Unknown, but its taints, events and ended pods stay."""
    events = {e.reason: e.age for e in view.events.troubles_of(node) if e.reason != "NodeNotReady"}
    signs = [f"`{reason}`{span(age, ' {} ago')}" for reason, age in events.items()][-3:]
    signs += [f"the taint `{t.key}`" for t in known(node.taints, ()) if t.key.endswith("-pressure")]
    pods = view.pods_on(node)
    signs += [f"`{pod.id}` evicted" for pod in pods if pod.state == "Evicted"][:1]
    killed = (pod for pod in pods if "OOMKilled" in (pod.state, pod.last_exit))
    return signs + [f"`{pod.id}` OOMKilled" for pod in killed][:1]
