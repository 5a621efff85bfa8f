"""The pods of core add-ons. Among several that fail, the one that the others need is the root."""

from dataclasses import replace

from checks.judge.check import Outcome, fail, ok
from checks.judge.kubernetes.check import NODES_DOWN, check, citing, follows, rows_of, span
from checks.judge.kubernetes.state.components import COMPONENTS, NETWORK, component, root_of
from checks.judge.kubernetes.state.history import is_older, is_younger
from checks.judge.kubernetes.state.status import is_broken, is_new, needs_cni_pod, since
from checks.judge.kubernetes.state.view import View
from checks.model.gap import Undecided, known, need
from checks.model.kubernetes import Condition, Object, Pod, Workload

_FAILING, _UNPULLED = "core-addon-pods-failing", "system-pod-image-not-pulled"
_STOPPED, _AUTOSCALERS = "core-addon-scaled-to-zero", ("karpenter", "cluster-autoscaler")
_CRASHING = {
    "kube-proxy": "kube-proxy-not-running",
    "aws-node": "aws-node-not-ready",
    "cilium": "cilium-agent-not-ready",
    "coredns": "coredns-pods-not-ready",
    "karpenter": "karpenter-controller-crashing",
    "cluster-autoscaler": "autoscaler-cannot-start",
    "nvidia-device-plugin": "gpu-driver-not-on-node",
}
# By the add-on and a part of its pod's state.
_PARTICULAR = {
    ("aws-node", "OOMKilled"): "aws-node-out-of-memory",
    ("aws-node", "Init:CrashLoop"): "cni-init-container-failed",
    ("aws-node", "Init:Error"): "cni-init-container-failed",
    ("karpenter", "OOMKilled"): "karpenter-controller-starved",
    ("cluster-autoscaler", "OOMKilled"): "autoscaler-out-of-memory",
    ("coredns", "ContainerCreating"): "pod-sandbox-network-failed",
}


def _components(view: View) -> list[Object]:
    k = view.objects
    names = {*view.workloads, *(each.name for each in (*k.daemon_sets, *k.deployments))}
    core = sorted(filter(component, names), key=lambda n: (COMPONENTS.index(component(n)), n))
    return [Object(name=name) for name in core]


@check(
    "core-pods",
    _components,
    _FAILING,
    _UNPULLED,
    _STOPPED,
    *_CRASHING.values(),
    *_PARTICULAR.values(),
)
def core_pods(view: View, workload: Object) -> Outcome | None:
    name, k = workload.name, view.objects
    pods = view.workloads.get(name, [])
    outcome = _of_pods(view, name, pods)
    owner = k.daemon_sets.named(name) or k.deployments.named(name)
    if owner and not any(pod.state for pod in pods):
        return _of_counts(view, owner)
    return outcome and replace(outcome, past=rows_of(*pods))


def _of_pods(view: View, name: str, pods: list[Pod]) -> Outcome | None:
    if failing := [(pod, root_of(view, pod)) for pod in view.failing(name)]:
        pod, root = min(
            failing,
            key=lambda x: (bool(x[1]), bool(x[0].is_ready), not view.events.troubles_of(x[0])),
        )
        outcome = _failure(view, component(name), pod, len(failing) - 1)
        if view.is_live and not (view.objects.nodes.is_complete() or is_broken(pod)):
            raise Undecided(f"`{name}` is not ready, and the state of its nodes was not read")
        return follows(outcome, root) if root else outcome
    if view.is_live and not all(view.objects.pods.is_complete(pod.namespace) for pod in pods):
        return None
    if ready := sum(bool(pod.is_ready) for pod in pods):
        return ok(f"`{name}` has {ready} of {len(pods)} pods ready.")
    are_new = pods and all(is_new(pod) and pod.id not in view.queue.stuck for pod in pods)
    return ok(f"`{name}` is still starting.") if are_new else None


def _of_counts(view: View, owner: Workload) -> Outcome | None:
    desired, ready = need(owner.desired), need(owner.ready)
    detail = f"`{owner.id}` has {ready} of {desired} pods ready."
    if not desired and (view.queue.is_asleep or _is_replaced(view, owner)):
        return None
    if not desired:
        is_missed = bool(view.queue.stuck) and component(owner.name) in _AUTOSCALERS
        is_missed |= owner.name == "coredns" and all(map(needs_cni_pod, view.objects.nodes))
        outcome = fail(f"`{owner.id}` is scaled to 0.", _STOPPED, sure=is_missed)
        return outcome if owner in view.objects.deployments else None
    if ready >= min(desired, known(owner.created, desired)) or is_younger(owner.age):
        return ok(detail) if ready == desired else None
    is_sure = not ready and is_older(owner.age) and not view.queue.is_asleep
    # A DaemonSet is short of one for each node that is down, for whatever reason.
    is_own = owner.name in NETWORK and not ready
    outcome = fail(detail, _CRASHING.get(owner.name) if is_own else None, sure=is_sure)
    is_effect = view.down and not is_own
    return follows(outcome, NODES_DOWN) if is_effect else outcome


def _is_replaced(view: View, stopped: Workload) -> bool:
    """A move from one autoscaler to the other leaves the first at zero."""
    running = {component(each.name) for each in view.objects.deployments if each.desired != 0}
    running |= {"karpenter"} if view.objects.node_claims else set()
    name = component(stopped.name)
    return name in _AUTOSCALERS and not (running - {name}).isdisjoint(_AUTOSCALERS)


def _failure(view: View, name: str, pod: Pod, others: int) -> Outcome:
    node, state = known(pod.node, ""), pod.state
    if state in ("", "Running"):
        state = "restarting again and again" if pod.is_ready else "running but not ready"
    detail = f"Pod `{pod.id}`{f' on `{node}`' if node else ''} is {state}"
    if "Image" in pod.state:
        image = f" `{pod.images[0]}`" if len(pod.images) == 1 else ""
        detail += f": `{name}` cannot pull its image{image}."
    elif known(pod.restarts, 0) > 1:
        last = f", the last as {pod.last_exit}" if pod.last_exit else ""
        detail += f" after {pod.restarts} restarts{last}."
    else:
        detail += span(since(pod), " after {}") + "."
    detail += f" So {'are' if others > 1 else 'is'} {others} more of its pods." * bool(others)
    addon = "vpc-cni" if name == "aws-node" else name
    outcome = fail(detail, _rule(name, pod), addon=addon, node=node)
    own = Condition("", "", pod.state, pod.message)
    return citing(outcome, *view.events.troubles_of(pod), own, mark=pod.state, also=[pod.id, node])


def _rule(name: str, pod: Pod) -> str:
    if "Image" in pod.state:
        return _UNPULLED if name in ("kube-proxy", "aws-node", "coredns") else _FAILING
    signs = f"{pod.state} {pod.last_exit}"
    particular = (rule for (of, sign), rule in _PARTICULAR.items() if of == name and sign in signs)
    has_run = pod.state == "Running" or known(pod.restarts, 1)
    return next(particular, _CRASHING.get(name, _FAILING) if has_run else _FAILING)
