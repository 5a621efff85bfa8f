"""Are the CNI and kube-proxy installed, and does each core DaemonSet reach every node?"""

import re
from collections.abc import Callable

from checks.judge.check import Outcome, fail, ok, possible, suspect, warn
from checks.judge.kubernetes.addons.webhooks import refusing
from checks.judge.kubernetes.check import UNTOLD, called, check, citing, follows, quoted
from checks.judge.kubernetes.state.components import (
    NETWORK,
    component,
    has_no_cni_pod,
    lacks_cni,
    lacks_kube_proxy,
    leaves_out,
    misses_kube_proxy,
    pod_on,
    wants_network,
)
from checks.judge.kubernetes.state.history import is_younger
from checks.judge.kubernetes.state.status import (
    is_being_removed,
    is_down,
    is_hybrid,
    is_new,
    needs_cni_pod,
    workload_of,
)
from checks.judge.kubernetes.state.view import View
from checks.model.gap import known, need
from checks.model.kubernetes import Node, Object, Workload
from checks.model.labels import ZONE
from checks.model.network_plugins import CNIS

_NOT_ON_NODE, NOT_CREATED = "cni-daemonset-not-on-node", "core-daemonset-pods-not-created"
_OWN_ENI_CONFIG = ("k8s.amazonaws.com/eniConfig", "vpc.amazonaws.com/externalEniConfig")
_MISSES, _NO_ROOM = "core-daemonset-misses-nodes", "daemonset-pod-does-not-fit"


def _named(name: str) -> Callable[[View], list[Object]]:
    return lambda view: [Object(name=name)]


@check("cni-installed", _named("aws-node"), "cni-addon-missing", settles=True)
def cni_installed(view: View, _: Object) -> Outcome | None:
    if view.cnis:
        return ok(f"A CNI is installed: `{view.cnis[0]}`.")
    detail = "There is no `aws-node` and no other CNI"
    if bare := [node.name for node in view.down if lacks_cni(view, node)]:
        return citing(fail(f"{detail} on {quoted(bare)}, which cannot turn Ready."), also=bare[:3])
    nodes = view.objects.nodes
    is_needless = view.has_networked_node or (nodes and not any(map(needs_cni_pod, nodes)))
    is_working = any(pod.is_ready for pod in view.workloads.get("coredns", ()))
    is_open = view.is_live and (view.down or not view.objects.daemon_sets.is_complete())
    if is_open or not view.lacks("aws-node"):
        return None
    if is_needless or is_working:
        return ok("There is no `aws-node`, and the nodes that are shown do without it.")
    return (possible if view.is_live else suspect)(f"{detail} in `kube-system`.")


@check("cni-on-node", lambda view: view.down, _NOT_ON_NODE, _NO_ROOM, settles=True)
def cni_on_node(view: View, node: Node) -> Outcome:
    name = called("Node", node)
    if pod := pod_on(view, node, *CNIS):
        return ok(f"{name} has its CNI pod, `{pod.name}`.")
    if view.is_live and not (view.cnis and wants_network(view, node)):
        return UNTOLD
    sets = _cni_sets(view)
    if sets and all(leaves_out(each, node) for each in sets):
        why = leaves_out(sets[0], node)
        detail = f"{name} is NotReady and gets no `{sets[0].name}` pod: {why}."
        return citing(fail(detail), also=[sets[0].id])
    if not (view.cnis and has_no_cni_pod(view, node)):
        return Outcome("skipped", "the node's pods are not shown")
    cni = next((each.name for each in sets if not leaves_out(each, node)), view.cnis[0])
    detail = f"{name} is NotReady and has no `{cni}` pod"
    if pod := next((pod for pod in view.queue.stuck_workloads if workload_of(pod) == cni), None):
        return citing(fail(f"{detail}: `{pod.id}` is Pending.", _NO_ROOM), also=[pod.id])
    outcome = citing(fail(f"{detail}."), also=[cni])
    is_refused = any(_is_short(view, each) for each in sets if each.name == cni)
    is_refused |= "FailedCreate" in view.events.reasons and not view.is_live
    return follows(outcome, "a refusal to create it") if is_refused else outcome


def _cni_sets(view: View) -> list[Workload]:
    return [each for cni in view.cnis if (each := view.objects.daemon_sets.named(cni))]


@check("eni-configs", lambda view: view.objects.nodes, "cni-eniconfig-missing")
def eni_config(view: View, node: Node) -> Outcome | None:
    configs, zone = view.objects.eni_configs, node.label(ZONE)
    are_zonal = configs and all(re.fullmatch(r"[a-z-]+-\d[a-z]", each.name) for each in configs)
    if not (zone and are_zonal and configs.lacks(zone) and needs_cni_pod(node)):
        return None
    # ENIConfigs outlive custom networking, and a node may name its own.
    is_hurt = is_down(node) and wants_network(view, node) and not is_hybrid(node)
    is_hurt |= node.name in view.failing_nodes("aws-node")
    if node.label(*_OWN_ENI_CONFIG) or (view.is_live and not is_hurt):
        return None
    detail = f"{called('Node', node)} is in `{zone}`, and there is an ENIConfig only for"
    outcome = fail(f"{detail} {quoted(c.name for c in configs)}.", sure=is_hurt, node_zone=zone)
    return citing(outcome, mark=zone, also=[zone])


@check("kube-proxy-installed", _named("kube-proxy"), "kube-proxy-not-running")
def kube_proxy_installed(view: View, _: Object) -> Outcome | None:
    if not lacks_kube_proxy(view):
        return None
    detail = "There is no `kube-proxy` in `kube-system`, so Service addresses lead nowhere"
    # A ready aws-node has reached the API server by its Service.
    is_routed = view.is_live and not view.failing_nodes("aws-node")
    for pod in () if is_routed else (*view.failing("aws-node"), *view.failing("coredns")):
        outcome = fail(f"{detail}, and `{pod.name}` is not ready.")
        return citing(outcome, mark=pod.name, also=["kube-proxy", pod.id])
    return (warn if is_routed else suspect)(f"{detail}.")


def _core(view: View) -> list[Workload]:
    return [each for each in view.objects.daemon_sets if component(each.name)]


def _has_vpc_cni_pods(view: View) -> bool:
    aws_node = view.objects.daemon_sets.named("aws-node")
    return bool(aws_node and known(aws_node.desired, 0))


def _is_short(view: View, daemon_set: Workload) -> bool:
    desired = known(daemon_set.desired, 0)
    is_due = not is_younger(daemon_set.age) or view.is_live
    return known(daemon_set.created, desired) < desired and is_due


@check("daemonset-coverage", _core, _NOT_ON_NODE, NOT_CREATED, _MISSES)
def coverage(view: View, daemon_set: Workload) -> Outcome | None:
    name, desired = called("DaemonSet", daemon_set), need(daemon_set.desired)
    if _is_short(view, daemon_set) and (outcome := _short(view, daemon_set)):
        return outcome
    if view.is_live:
        return _left_out(view, daemon_set)
    is_cni = daemon_set.name in CNIS
    if daemon_set.name in NETWORK and set(view.cnis) - {"aws-node", daemon_set.name}:
        return None  # it may be turned off in favour of the other
    nodes = [node for node in view.objects.nodes if needs_cni_pod(node)]
    if view.objects.nodes and not nodes:
        return None
    if desired and desired >= len(nodes) * (daemon_set.name in NETWORK):
        return ok(f"{name} covers {desired} node{'s' * (desired > 1)}.")
    detail = f"{name} selects {desired} of {len(nodes) or 'the'} nodes"
    if selector := quoted(known(daemon_set.selector, ())):
        detail += f", with the selector {selector}"
    is_needed = daemon_set.name == "kube-proxy" and not desired and _has_vpc_cni_pods(view)
    is_sure = bool(is_cni and view.down) or is_needed
    outcome = fail(f"{detail}.", None if is_cni else _MISSES, sure=is_sure)
    return citing(outcome, also=[node.name for node in view.down[:3]])


def _short(view: View, daemon_set: Workload) -> Outcome | None:
    """It wants more pods than it has."""
    name, events = called("DaemonSet", daemon_set), view.events.troubles_of(daemon_set)
    detail = f"{name} has pods on only {daemon_set.created} of its {daemon_set.desired} nodes"
    if not view.is_live:
        is_sure = bool(events or view.down or not daemon_set.created)
        return citing(fail(f"{detail}.", NOT_CREATED, sure=is_sure), *events)
    bare = [node for node in _without(view, daemon_set) if not leaves_out(daemon_set, node)]
    pods = view.workloads.get(daemon_set.name, ())
    # Between two pods of a rollout, a node has none.
    is_rolling = any(is_new(pod) or pod.deleted is not None for pod in pods)
    if not events and (not bare or (is_rolling and not any(map(is_down, bare)))):
        return None
    names = [node.name for node in sorted(bare, key=lambda node: bool(node.is_ready))]
    detail += f", and none on {quoted(names)}" * bool(names and pods)
    hook = refusing(view, daemon_set)
    why = "".join(f" Its last event says: {each.message}" for each in events[-1:] if not hook)
    outcome = citing(fail(f"{detail}.{why}", NOT_CREATED), *events, also=names[:3] if pods else ())
    return follows(outcome, f"the webhook `{hook}`") if hook else outcome


def _without(view: View, daemon_set: Workload) -> list[Node]:
    """The nodes that have had time to get its pod, are here to stay, and have none."""
    if not view.objects.pods.is_complete(daemon_set.namespace):
        return []
    served = {pod.node for pod in view.workloads.get(daemon_set.name, ())}
    nodes = (n for n in view.objects.nodes if n.name not in served and needs_cni_pod(n))
    return [node for node in nodes if not (is_new(node) or is_being_removed(node))]


def _left_out(view: View, daemon_set: Workload) -> Outcome | None:
    """Any node can do without a driver or an agent, but none without its network."""
    if daemon_set.name == "kube-proxy":
        rule, whys = _MISSES, {n.name: misses_kube_proxy(view, n) for n in view.objects.nodes}
    elif view.cnis == [daemon_set.name] and known(daemon_set.desired, 0):
        # A node stays Ready after its CNI's pod is gone. `cni-on-node` judges the others.
        nodes = (n for n in _without(view, daemon_set) if n.is_ready and not is_hybrid(n))
        rule, whys = _NOT_ON_NODE, {node.name: leaves_out(daemon_set, node) for node in nodes}
    else:
        return None
    name = called("DaemonSet", daemon_set)
    if names := [node for node, why in whys.items() if why]:
        outcome = fail(f"{name} has no pod on {quoted(names)}: {whys[names[0]]}.", rule)
        return citing(outcome, also=names[:3])
    is_seen = (
        view.objects.pods.is_complete(daemon_set.namespace) and view.objects.nodes.is_complete()
    )
    is_clear = is_seen and view.has_networked_node and not view.down
    return ok(f"{name} leaves out no node that needs it.") if is_clear else None
