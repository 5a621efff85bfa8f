"""An admission webhook that fails closed, and that nothing answers."""

import re
from dataclasses import replace

from checks.judge.check import Outcome, fail, ok, suspect, warn
from checks.judge.kubernetes.check import NODES_DOWN, called, check, citing, follows
from checks.judge.kubernetes.state.admission import PODS, is_certain, refuses_pods, vital_requests
from checks.judge.kubernetes.state.components import NETWORK, is_of_the_core, root_of
from checks.judge.kubernetes.state.status import (
    has_ended,
    is_failing,
    is_new,
    is_silent,
    is_unscheduled,
)
from checks.judge.kubernetes.state.view import View
from checks.model.gap import Gap, known, need
from checks.model.kubernetes import Endpoints, Object, Pod, Webhook, WebhookConfiguration, Workload

_RULES = ("webhook-blocks-system-pods", "load-balancer-webhook-not-ready")
_UNANSWERED = re.compile(
    r'calling webhook "([^"]+)".*?(?:no endpoints available for |: (?=service "[^"]+" not found))'
    r'service "([^"]+)"'
)
_OF_A_SERVICE = re.compile(r"(?:-(?:webhooks?|svc|service))+$")
_ADMISSION = re.compile(r"webhook|admission|kyverno-svc|injector")


def _rule(service: str) -> str:
    return _RULES["aws-load-balancer" in service]


def _ready(view: View, service: str) -> int | None:
    """How many pods answer for a Service, by its endpoints or else by its namespace's pods."""
    namespace, _, name = service.rpartition("/")
    endpoints = view.objects.endpoints
    own = [e for e in view.endpoints_by_service.get(name, ()) if e.namespace in ("", namespace)]
    if view.is_live:
        count = sum(known(each.ready, 0) for each in own)
        return count if count or endpoints.is_complete(namespace) else None
    if own and not any(isinstance(each.ready, Gap) for each in own):
        return sum(known(each.ready, 0) for each in own)
    if name in endpoints.not_found or endpoints.is_complete(namespace):
        return 0
    if counts := [known(each.ready, -1) for each in _deployments(view, namespace, name)]:
        return sum(counts) if min(counts) >= 0 else None
    pods = view.pods_by_namespace.get(namespace, []) if namespace != "kube-system" else []
    are_down = pods and all(is_failing(pod) or is_unscheduled(pod) for pod in pods)
    is_empty = not pods and namespace in view.objects.pods.listed - {"kube-system"}
    return 0 if are_down or is_empty else None


def _deployments(view: View, namespace: str, service: str) -> list[Workload]:
    """The one that is called as the Service, or all of the namespace's if none has a pod."""
    shown = view.objects.deployments
    if own := shown.named(re.sub(r"-(?:svc|service)$", "", service), namespace):
        return [own]
    all_ = [each for each in shown if each.namespace == namespace != "kube-system"]
    return [] if any(each.ready != 0 for each in all_) else all_


def _closed(configuration: WebhookConfiguration) -> list[Webhook]:
    return [
        w for w in known(configuration.webhooks, ()) if w.fails_closed is not False and w.service
    ]


def refusing(view: View, daemon_set: Workload) -> str:
    """The webhook, if any, that `webhook-endpoints` finds to refuse its pods."""
    like = next(iter(view.workloads.get(daemon_set.name, ())), daemon_set)
    hooks = (hook for each in view.objects.webhooks for hook in _closed(each))
    covering = (w for w in hooks if is_certain(view, w) and refuses_pods(view, w, like))
    return next((hook.name for hook in covering if _ready(view, hook.service) == 0), "")


@check("webhook-endpoints", lambda view: view.objects.webhooks, *_RULES)
def answered(view: View, configuration: WebhookConfiguration) -> Outcome | None:
    name = called("Webhook configuration", configuration)
    if not (need(configuration.webhooks) and (closed := _closed(configuration))):
        return ok(f"{name} has no webhook in the cluster that fails closed.")
    ready = {service: _ready(view, service) for service in {w.service for w in closed}}
    if outcomes := [_dead(view, configuration, w) for w in closed if ready[w.service] == 0]:
        return min(outcomes, key=lambda each: (each.status != "fail", not each.is_suspicion))
    return ok(f"{name} has ready endpoints behind it.") if all(ready.values()) else None


def _dead(view: View, configuration: WebhookConfiguration, webhook: Webhook) -> Outcome:
    service, rule = webhook.service, _rule(webhook.service)
    detail = (
        f"Webhook `{webhook.name}` of `{configuration.name}` has `failurePolicy: Fail`, "
        f"and its Service `{service}` has no ready endpoints"
    )
    pods = _pods_behind(view, service) if view.is_live else []
    if pods and all(is_new(pod) and pod.state == "ContainerCreating" for pod in pods):
        return ok(f"The pods behind the webhook `{webhook.name}` are still starting.")
    if vital := next(vital_requests(view, webhook), ""):
        is_sure = is_certain(view, webhook) or webhook.name in _refusals(view, only_core=True)
        outcome = fail(f"{detail}{f', so it refuses {vital}' * is_sure}.", rule, sure=is_sure)
    elif view.is_live:
        outcome = warn(f"{detail}. It covers nothing that nodes or core add-ons need.", "")
    else:
        outcome = suspect(f"{detail}.", rule)
    values = {
        "webhook_kind": configuration.kind,
        "webhook_configuration": configuration.name,
        "webhook_index": str(known(configuration.webhooks, ()).index(webhook)),
    }
    outcome = citing(replace(outcome, values=values), mark=webhook.name, also=[service])
    root = _why_dead(view, pods, vital) if view.is_live else ""
    return follows(outcome, root) if root else outcome


def _pods_behind(view: View, service: str) -> list[Pod]:
    """Of those that were read, by their names."""
    namespace, _, name = service.partition("/")
    stem = _OF_A_SERVICE.sub("", name)
    return [
        pod for pod in view.pods_in(namespace) if pod.name.startswith(stem) and not has_ended(pod)
    ]


def _why_dead(view: View, pods: list[Pod], vital: str) -> str:
    """A webhook that refuses pods can itself be what keeps the nodes down."""
    nodes = view.objects.nodes
    if nodes and all(map(is_silent, nodes)):
        return NODES_DOWN
    failing = next((name for name in NETWORK if view.failing_nodes(name)), "")
    if failing and nodes and not view.has_ready_node:
        return f"the failing `{failing}`"
    if vital == PODS:
        return ""
    if (pods or nodes) and not view.has_ready_node and all(map(is_unscheduled, pods)):
        return "having no node that is Ready"
    roots = [NODES_DOWN if is_silent(view.node_of(pod)) else root_of(view, pod) for pod in pods]
    return roots[0] if roots and all(roots) else ""


def _refusals(view: View, only_core: bool) -> dict[str, str]:
    """The Service of each webhook that events show to have rejected a request for want of a pod."""
    events = (each for each in view.events.standing if not only_core or is_of_the_core(each))
    calls = filter(None, (_UNANSWERED.search(event.message[:2000]) for event in events))
    return {call[1]: call[2] for call in calls}


def _refused(view: View) -> list[Object]:
    """On a live cluster, the endpoints tell how things are now, where they could be read."""
    k, refusals = view.objects, _refusals(view, only_core=view.is_live)
    if view.is_live and k.webhooks.is_complete():
        hooks = (hook for each in k.webhooks for hook in _closed(each))
        unread = {w.name for w in hooks if w.name in refusals and _ready(view, w.service) is None}
        # With no configuration left at all, only the event says what happened.
        refusals = {name: s for name, s in refusals.items() if name in unread or not k.webhooks}
    return [Object(name=name, labels={"service": service}) for name, service in refusals.items()]


@check("webhook-calls", _refused, *_RULES)
def called_in_vain(view: View, webhook: Object) -> Outcome:
    service = webhook.label("service")
    detail = (
        f"Webhook `{webhook.name}` rejects requests: no pod answers for its Service `{service}`."
    )
    return citing(fail(detail, _rule(service)), mark=webhook.name)


def _unclaimed(view: View) -> list[Endpoints]:
    """The endpoints of what looks like a webhook, whose configuration is not shown."""
    if view.is_live:
        return []
    hooks = (w for each in view.objects.webhooks for w in known(each.webhooks, ()))
    claimed = {webhook.service.rpartition("/")[2] for webhook in hooks}
    return [
        e
        for e in view.objects.endpoints
        if _ADMISSION.search(e.service) and e.service not in claimed
    ]


@check("webhook-services", _unclaimed, *_RULES)
def served(view: View, endpoints: Endpoints) -> Outcome:
    service = f"The webhook Service `{endpoints.service}`"
    if need(endpoints.ready):
        return ok(f"{service} has ready endpoints.")
    detail = f"{service} has no endpoints, so a webhook that fails closed rejects what it covers."
    return suspect(detail, _rule(endpoints.service))
