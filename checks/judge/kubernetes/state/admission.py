"""Which of the requests that nodes and core add-ons depend on a webhook is called for."""

from collections.abc import Iterable, Iterator

from checks.judge.kubernetes.state.components import component
from checks.judge.kubernetes.state.scheduling.fit import holds
from checks.judge.kubernetes.state.view import View
from checks.model.gap import Gap, known
from checks.model.kubernetes import Labels, Object, Requirement, Webhook, WebhookRule

_WRITES = ("CREATE", "UPDATE")
PODS = "new pods"


def vital_requests(view: View, webhook: Webhook) -> Iterator[str]:
    """In words, the gravest first."""
    k = view.objects
    core = [pod for name, pods in view.workloads.items() if component(name) for pod in pods[:1]]
    system = Object(name="", namespace="kube-system")
    leases = [Object(name="", namespace="kube-node-lease"), system]
    requests: list[tuple[str, str, str, tuple[str, ...], Iterable[Object]]] = [
        (PODS, "", "pods", _WRITES[:1], [*core, system]),
        ("the scheduling of pods", "", "pods/binding", _WRITES[:1], [system]),
        ("nodes", "", "nodes", _WRITES, k.nodes or [Object(name="")]),
        ("the status of nodes", "", "nodes/status", _WRITES[1:], k.nodes or [Object(name="")]),
        ("leases", "coordination.k8s.io", "leases", _WRITES, leases),
        ("Karpenter's NodeClaims", "karpenter.sh", "nodeclaims", _WRITES, [Object(name="")]),
        ("Karpenter's NodePools", "karpenter.sh", "nodepools", _WRITES, [Object(name="")]),
        ("its node classes", "karpenter.k8s.aws", "ec2nodeclasses", _WRITES, [Object(name="")]),
        ("the Services of add-ons", "", "services", _WRITES[:1], [system]),
    ]
    for words, group, resource, operations, objects in requests:
        if _covers(webhook, group, resource, operations) and any(
            _selects(view, webhook, each) for each in objects
        ):
            yield words


def refuses_pods(view: View, webhook: Webhook, like: Object) -> bool:
    return _covers(webhook, "", "pods", _WRITES[:1]) and _selects(view, webhook, like)


def _covers(webhook: Webhook, group: str, resource: str, operations: tuple[str, ...]) -> bool:
    name, _, part = resource.partition("/")
    names = {f"{each}{'/' * bool(sub)}{sub}" for each in (name, "*") for sub in (part, "*")}

    def fits(rule: WebhookRule) -> bool:
        pairs = ((rule.groups, {group, "*"}), (rule.operations, {*operations, "*"}))
        is_asked = all(not listed or not ours.isdisjoint(listed) for listed, ours in pairs)
        return is_asked and not names.isdisjoint(rule.resources)

    return isinstance(webhook.rules, Gap) or any(map(fits, webhook.rules))


def _selects(view: View, webhook: Webhook, each: Object) -> bool:
    """A `namespaceSelector` never exempts an object that has no namespace."""
    space = view.objects.namespaces.named(each.namespace)
    labels = {"kubernetes.io/metadata.name": each.namespace}
    labels |= known(space.labels, {}) if space else {}
    is_inside = not each.namespace or _all_hold(webhook.namespaces, labels)
    return is_inside and _all_hold(webhook.objects, known(each.labels, {}))


def is_certain(view: View, webhook: Webhook) -> bool:
    """Whether all that could exempt a request was read."""
    by_label = any(each.key != "kubernetes.io/metadata.name" for each in webhook.namespaces)
    is_unread = by_label and view.is_live and not view.objects.namespaces
    return webhook.fails_closed is True and not (webhook.has_conditions or is_unread)


def _all_hold(requirements: Iterable[Requirement], labels: Labels) -> bool:
    return all(holds(each, labels) for each in requirements)
