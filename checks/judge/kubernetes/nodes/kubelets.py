"""The kubelets' standing with the control plane: their versions and their certificates."""

from datetime import timedelta

from checks.judge.check import Outcome, fail, ok, possible, suspect
from checks.judge.kubernetes.check import called, check, citing, span
from checks.judge.kubernetes.state.history import STALE, is_older, is_younger
from checks.judge.kubernetes.state.status import is_being_removed, is_new, is_silent, is_virtual
from checks.judge.kubernetes.state.view import View
from checks.model.gap import known
from checks.model.kubernetes import Node, Placed, SigningRequest, grouped
from kb.versions import version

_ISSUED_IS_KEPT = timedelta(hours=1)
_MOST_BEHIND = 3  # minor versions, and one fewer before 1.25


def _minor(text: str) -> int | None:
    found = version(text)
    return found[1] if len(found) > 1 and found[0] == 1 else None


@check(
    "kubelet-skew",
    lambda view: view.objects.nodes,
    "kubelet-version-skew",
    "kubelet-outside-version-skew",
)
def skew(view: View, node: Node) -> Outcome | None:
    server = _minor(view.server_version)
    own, newest = _minor(node.version), server or _minor(view.newest_kubelet)
    if not own or not newest or is_virtual(node) or (view.is_live and is_being_removed(node)):
        return None
    runs = f"{called('Node', node)} runs kubelet {node.version}"
    other = f"the control plane (1.{newest})" if server else f"the newest node (1.{newest})"
    behind, allowed = newest - own, _MOST_BEHIND - (own < 25)
    if behind < 0:
        outcome = fail(f"{runs}, which is newer than {other}.", "kubelet-outside-version-skew")
    elif behind > allowed:
        detail = f"{runs}, {behind} minor versions behind {other}; at most {allowed} are supported."
        outcome = fail(detail, "kubelet-outside-version-skew")
    elif behind > 1:
        # It is supported, and until the limit it does not even hold up an upgrade.
        raised = possible if view.is_live and behind < allowed else suspect
        outcome = raised(f"{runs}, {behind} minor versions behind {other}.")
    else:
        return ok(f"{runs}, which suits {other}.") if server else None
    return citing(outcome, mark=node.version)


def _kube_proxy(view: View) -> list[Placed]:
    shown = (view.objects.daemon_sets.named("kube-proxy"), *view.workloads.get("kube-proxy", ()))
    is_off = view.is_live and "kube-proxy" not in view.workloads and view.cnis != ["aws-node"]
    return [each for each in shown if each and each.images and not (is_off and view.cnis)][:1]


@check("kube-proxy-skew", _kube_proxy, "kube-proxy-outdated")
def kube_proxy_skew(view: View, kube_proxy: Placed) -> Outcome | None:
    tag = kube_proxy.images[0].rpartition(":")[2]
    own, newest = _minor(tag), _minor(view.server_version or view.newest_kubelet)
    if not own or not newest or newest - own <= _MOST_BEHIND:
        return None
    detail = f"`{kube_proxy.id}` runs {tag}, {newest - own} minor versions behind the cluster."
    return citing(fail(detail), mark=tag)


def _node_of(view: View, request: SigningRequest) -> str:
    named, user = view.objects.nodes.named, request.requestor.removeprefix("system:node:")
    is_another = user == request.requestor or (named(request.node) and not named(user))
    return request.node if request.node and is_another else user


def _last_requests(view: View) -> list[SigningRequest]:
    """A kubelet asks again until it gets a certificate, so its newest request is what counts."""
    serving = (r for r in view.objects.signing_requests if r.signer.endswith("/kubelet-serving"))
    return [
        min(
            requests,
            key=lambda r: (_is_new(view, r), known(r.age, timedelta()), r.state != "Issued"),
        )
        for node, requests in grouped(serving, lambda each: _node_of(view, each)).items()
        if not (view.is_live and _is_gone(view, node, requests[0]))
    ]


def _is_gone(view: View, name: str, request: SigningRequest) -> bool:
    """A request that is not issued stays for a day after its node has left."""
    nodes = view.objects.nodes
    if node := nodes.named(name):
        return is_being_removed(node) or is_silent(node)
    return request.requestor.startswith("system:node:") and bool(nodes or view.queue.is_asleep)


def _is_new(view: View, request: SigningRequest) -> bool:
    node = view.objects.nodes.named(_node_of(view, request))
    # After a restore from a backup, the time of creation says nothing.
    if request.state == "Pending" and node and is_younger(node.age) and not is_new(node):
        return False
    is_open = request.state in ("Pending", "Approved")
    return is_open and is_younger(request.age, timedelta(seconds=90))


@check(
    "serving-certificates",
    _last_requests,
    "kubelet-serving-certificate-missing",
    "csr-approved-but-not-issued",
    settles=True,
)
def certificates(view: View, request: SigningRequest) -> Outcome | None:
    node = _node_of(view, request)
    name = f"The kubelet-serving CSR `{request.name}` of `{node}`"
    if request.state == "Issued":
        return ok(f"{name} is approved and issued.")
    if _is_new(view, request):
        return ok(f"{name} is new.")
    if not request.state:
        return None
    rule = "csr-approved-but-not-issued" if request.state == "Approved" else None
    detail = f"{name} is {request.state}{span(request.age, ' after {}')}, so it has no certificate."
    if request.requestor.startswith("system:node:") and request.requestor != f"system:node:{node}":
        detail += f" It signed in as `{request.requestor}`, which is not its own name."
    # Its kubelet has stopped asking, and a later request that was issued would be gone by now.
    is_stale = view.is_live and is_older(request.age, _ISSUED_IS_KEPT + STALE)
    is_stale |= view.is_live and not view.objects.signing_requests.is_complete()
    outcome = fail(detail, rule, sure=not is_stale, node=node, csr_name=request.name)
    return citing(outcome, mark=request.state, also=[node])
