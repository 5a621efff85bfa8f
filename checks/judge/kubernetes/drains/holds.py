"""What else holds a node that is to go. While none is, these are only settings."""

from datetime import timedelta

from checks.judge.check import Outcome, fail, possible, suspect, warn
from checks.judge.kubernetes.check import called, check, citing, names_of, quoted, span
from checks.judge.kubernetes.drains.budgets import staying_pods
from checks.judge.kubernetes.state.history import is_older, is_younger, longest
from checks.judge.kubernetes.state.status import is_silent
from checks.judge.kubernetes.state.view import View
from checks.model.gap import known
from checks.model.kubernetes import Node, NodeClaim, NodePool, Pod

_SHRINKING = (
    "consolidat*|scale down|scaling down|scales down|scale in|underutili*|utili*|idle|empty"
    "|shrink*|remov*"
)
_DRAINING = "drain*|terminating|evict*|PodEvictionFailure|upgrad*|updat*|delet*"
_LONGEST_GRACE = 900  # seconds that the update of a managed group waits for a node
_DISABLED = "autoscaler-scale-down-disabled"
_LONG = timedelta(minutes=10)


def _protected(view: View) -> list[Pod | Node | NodeClaim]:
    k = view.objects
    found: list[Pod | Node | NodeClaim]
    if view.is_live:
        drifted = [d.node for d in view.departures.values() if d.how == "drift" and not d.is_new]
        pods = [each.pod for departure, each in staying_pods(view) if departure.is_karpenters]
        found = [*pods, *filter(None, map(k.nodes.named, drifted))]
    else:
        pods = [pod for pod in k.pods if pod.state not in ("Succeeded", "Completed", "Failed")]
        found = [*pods, *k.nodes, *k.node_claims]
    return [each for each in found if each.do_not_disrupt]


@check("do-not-disrupt", _protected, "karpenter-do-not-disrupt")
def do_not_disrupt(view: View, each: Pod | Node | NodeClaim) -> Outcome:
    node = each.name if isinstance(each, Node) else known(each.node, "")
    detail = f"{called(type(each).__name__, each)} is annotated `karpenter.sh/do-not-disrupt`"
    departure = view.departures.get(node)
    since = span(departure.age, " for {}") if departure else ""
    if departure and departure.how == "drift":
        detail += f", so `{node}` is not replaced, though it has been drifted{since}."
        outcome = fail(detail) if departure.is_overdue else warn(detail)
    elif departure and isinstance(each, Pod):
        outcome = fail(f"{detail}, so the drain of `{node}` has been waiting for it{since}.")
    else:
        held = f"`{node}`" if node else "its node"
        outcome = suspect(f"{detail}, which keeps Karpenter from removing {held}.")
    return citing(outcome, mark="do-not-", also=[node])


@check(
    "disruption-frozen", lambda view: view.objects.node_pools, "karpenter-budget-blocks-disruption"
)
def frozen(view: View, pool: NodePool) -> Outcome | None:
    if not pool.is_frozen:
        return None
    detail = f"{called('NodePool', pool)} has a disruption budget of 0 nodes with no schedule"
    if not view.is_live:
        return citing(suspect(f"{detail}."), mark="udgets")
    due = [c.name for c in view.provisioning.claims.get(pool.name, ()) if c.drifted is not None]
    return suspect(f"{detail}, so it does not replace the drifted {quoted(due)}.") if due else None


@check("consolidation", lambda view: view.objects.node_pools, "karpenter-not-consolidating")
def consolidation(view: View, pool: NodePool) -> Outcome | None:
    if not pool.consolidation:
        return None
    outcome = possible(f"{called('NodePool', pool)} has `{pool.consolidation}`.")
    return citing(outcome, mark=pool.consolidation).beside(_SHRINKING)


def _kept(view: View) -> list[Pod | Node]:
    both: list[Pod | Node] = [*view.objects.pods, *view.objects.nodes]
    return [each for each in both if each.keeps_node]


@check("scale-down-annotations", _kept, "autoscaler-pod-blocks-scale-down", _DISABLED)
def annotations(view: View, each: Pod | Node) -> Outcome:
    detail = f"{called(type(each).__name__, each)} is annotated `{each.keeps_node}`."
    outcome = possible(detail, _DISABLED if isinstance(each, Node) else None)
    return citing(outcome, mark=each.keeps_node).beside(_SHRINKING)


def _lingering(view: View) -> list[Pod]:
    """In a live cluster, those that were evicted and may take their time."""
    if not view.is_live:
        return [*view.objects.pods]
    nodes = (d.node for d in view.departures.values() if d.how != "drift" and not d.is_new)
    return [pod for node in nodes for pod in view.pods_by_node.get(node, ()) if _is_ending(pod)]


def _is_ending(pod: Pod) -> bool:
    """A pod's time of deletion is the end of its grace period."""
    return pod.deleted is not None and is_younger(pod.deleted, timedelta(minutes=1))


@check("grace-periods", _lingering, "drain-grace-period-too-long")
def grace_period(view: View, pod: Pod) -> Outcome | None:
    if (seconds := known(pod.grace_period, 0)) < _LONGEST_GRACE:
        return None
    detail = f"{called('Pod', pod)} has a grace period of {seconds} seconds"
    if view.is_live:
        return suspect(f"{detail}, and the drain of `{pod.node}` waits for it to end.")
    return citing(possible(f"{detail}."), mark=str(seconds)).beside(_DRAINING)


def _deleted(view: View) -> list[Node | NodeClaim]:
    """A node and its claim go together, so the claim stands for both."""
    claims = [each for each in view.objects.node_claims if each.is_terminating]
    of_claims = {claim.node for claim in claims}
    return [
        *claims,
        *(n for n in view.objects.nodes if n.is_terminating and n.name not in of_claims),
    ]


@check("node-deletion", _deleted, "karpenter-drain-stuck")
def deletion(view: View, each: Node | NodeClaim) -> Outcome | None:
    steps = [c for c in each.conditions if c.type in ("Drained", "VolumesDetached")]
    age = longest(age for age in (each.deleted, *(s.age for s in steps)) if age is not None)
    node = each.name if isinstance(each, Node) else known(each.node, "")
    if is_younger(age, _LONG) or (view.is_live and _is_explained(view, node)):
        return None
    detail = f"{called(type(each).__name__, each)} is still terminating{span(age, ' after {}')}."
    left = [one.pod for one in view.departures[node].staying] if node in view.departures else []
    detail += f" It still runs {quoted(pod.id for pod in left)}." * bool(left)
    outcome = fail(detail, sure=is_older(age, _LONG), **(names_of(left[0]) if left else {}))
    waits = (step for step in steps if step.status != "True")
    return citing(outcome, *waits, *view.events.troubles_of(each), mark="eletion", also=[node])


def _is_explained(view: View, node: str) -> bool:
    """Another check names what it waits for, or a pod is within the time that it was granted."""
    staying = view.departures[node].staying if node in view.departures else ()
    pods = view.pods_by_node.get(node, ()) if node else ()
    return any(each.is_refused or each.pod.do_not_disrupt for each in staying) or any(
        _is_ending(pod) and known(pod.grace_period, 0) >= _LONG.seconds for pod in pods
    )


def _terminating(view: View) -> list[Pod]:
    pods = (pod for pod in view.objects.pods if pod.deleted is not None and pod.finalizers)
    return [pod for pod in pods if not view.is_live or pod.node in view.draining]


@check("pod-finalizers", _terminating, "pod-finalizer-holds-drain")
def finalizers(view: View, pod: Pod) -> Outcome | None:
    node = view.node_of(pod)
    if pod.deleted is None or is_younger(pod.deleted, _LONG) or is_silent(node):
        return None
    detail = (
        f"{called('Pod', pod)} is still Terminating, held by the finalizer `{pod.finalizers[0]}`."
    )
    is_sure = bool(node and node.is_draining)
    return citing(fail(detail, sure=is_sure), mark=pod.finalizers[0], also=[known(pod.node, "")])
