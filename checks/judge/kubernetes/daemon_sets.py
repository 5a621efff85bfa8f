"""Are the CNI and kube-proxy installed, and does each core DaemonSet reach every node?"""

import re
from collections.abc import Callable

from checks.judge.check import Outcome, fail, ok, suspect
from checks.judge.kubernetes.check import called, check, citing, follows, quoted
from checks.judge.kubernetes.state.components import (
    NETWORK,
    component,
    has_no_cni_pod,
    lacks_cni,
    lacks_kube_proxy,
)
from checks.judge.kubernetes.state.fit import unmet, untolerated
from checks.judge.kubernetes.state.history import is_younger
from checks.judge.kubernetes.state.traits import (
    is_down,
    needs_cni_pod,
)
from checks.judge.kubernetes.state.view import CNIS, ZONE, View
from checks.model.gap import known, need
from checks.model.kubernetes import Node, Object, Workload
from checks.model.result import listed

_NOT_ON_NODE, NOT_CREATED = "cni-daemonset-not-on-node", "core-daemonset-pods-not-created"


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
    if not view.lacks("aws-node"):
        return None
    if is_needless or is_working:
        return ok("There is no `aws-node`, and the nodes that are shown do without it.")
    return suspect(f"{detail} in `kube-system`.")


@check("cni-on-node", lambda view: view.down, _NOT_ON_NODE, settles=True)
def cni_on_node(view: View, node: Node) -> Outcome:
    name = called("Node", node)
    if pod := next((pod for pod in view.pods_on(node) if pod.name.startswith(CNIS)), None):
        return ok(f"{name} has its CNI pod, `{pod.name}`.")
    sets = [each for cni in view.cnis if (each := view.objects.daemon_sets.named(cni))]
    reasons = [_leaves_out(each, node) for each in sets]
    if reasons and all(reasons):
        detail = f"{name} is NotReady and gets no `{sets[0].name}` pod: {reasons[0]}."
        return citing(fail(detail), also=[sets[0].id])
    if not (view.cnis and has_no_cni_pod(view, node)):
        return Outcome("skipped", "the output does not show the node's pods")
    outcome = fail(f"{name} is NotReady and has no `{view.cnis[0]}` pod.")
    is_refused = "FailedCreate" in view.reasons or any(map(_is_short, sets))
    return follows(outcome, "a refusal to create it") if is_refused else outcome


def _leaves_out(daemon_set: Workload, node: Node) -> str:
    if requirement := unmet(daemon_set, node):
        return f"the DaemonSet requires `{requirement}`"
    taint = untolerated(daemon_set, node.taints)
    return f"the DaemonSet does not tolerate the taint `{taint}`" if taint else ""


@check("eni-configs", lambda view: view.objects.nodes, "cni-eniconfig-missing")
def eni_config(view: View, node: Node) -> Outcome | None:
    configs, zone = view.objects.eni_configs, node.label(ZONE)
    are_zonal = configs and all(re.fullmatch(r"[a-z-]+-\d[a-z]", each.name) for each in configs)
    if not (zone and are_zonal and configs.lacks(zone) and needs_cni_pod(node)):
        return None
    detail = f"{called('Node', node)} is in `{zone}`, and there is an ENIConfig only for"
    outcome = fail(f"{detail} {quoted(c.name for c in configs)}.", sure=is_down(node), zone=zone)
    return citing(outcome, mark=zone, also=[zone])


@check("kube-proxy-installed", _named("kube-proxy"), "kube-proxy-not-running")
def kube_proxy_installed(view: View, _: Object) -> Outcome | None:
    if not lacks_kube_proxy(view):
        return None
    detail = "There is no `kube-proxy` in `kube-system`, so Service addresses lead nowhere"
    for pod in (*view.failing("aws-node"), *view.failing("coredns")):
        return citing(fail(f"{detail}, and `{pod.name}` is not ready."), mark=pod.name)
    return suspect(f"{detail}.")


def _core(view: View) -> list[Workload]:
    return [each for each in view.objects.daemon_sets if component(each.name)]


def _has_vpc_cni_pods(view: View) -> bool:
    aws_node = view.objects.daemon_sets.named("aws-node")
    return bool(aws_node and known(aws_node.desired, 0))


def _is_short(daemon_set: Workload) -> bool:
    desired = known(daemon_set.desired, 0)
    return known(daemon_set.created, desired) < desired and not is_younger(daemon_set.age)


@check("daemonset-coverage", _core, _NOT_ON_NODE, NOT_CREATED, "core-daemonset-misses-nodes")
def coverage(view: View, daemon_set: Workload) -> Outcome | None:
    name, desired = called("DaemonSet", daemon_set), need(daemon_set.desired)
    if _is_short(daemon_set):
        events = view.troubles_of(daemon_set)
        is_sure = bool(events or view.down or not daemon_set.created)
        detail = f"{name} has pods on only {daemon_set.created} of its {desired} nodes."
        return citing(fail(detail, NOT_CREATED, sure=is_sure), *events)
    is_cni = daemon_set.name in CNIS
    if daemon_set.name in NETWORK and set(view.cnis) - {"aws-node", daemon_set.name}:
        return None  # it may be turned off in favour of the other
    nodes = [node for node in view.objects.nodes if needs_cni_pod(node)]
    if view.objects.nodes and not nodes:
        return None
    if desired and desired >= len(nodes) * (daemon_set.name in NETWORK):
        return ok(f"{name} covers {desired} node{'s' * (desired > 1)}.")
    detail = f"{name} selects {desired} of {len(nodes) or 'the'} nodes"
    if selector := listed(f"`{each}`" for each in known(daemon_set.selector, ())):
        detail += f", with the selector {selector}"
    is_needed = daemon_set.name == "kube-proxy" and not desired and _has_vpc_cni_pods(view)
    is_sure = bool(is_cni and view.down) or is_needed
    outcome = fail(f"{detail}.", None if is_cni else "core-daemonset-misses-nodes", sure=is_sure)
    return citing(outcome, also=[node.name for node in view.down[:3]])
