"""An admission webhook that fails closed, and that nothing answers."""

import re

from checks.judge.check import Outcome, fail, ok, suspect
from checks.judge.kubernetes.check import called, check, citing
from checks.judge.kubernetes.state.traits import (
    is_failing,
    is_unscheduled,
)
from checks.judge.kubernetes.state.view import View
from checks.model.gap import Gap, known, need
from checks.model.kubernetes import Endpoints, Object, Webhook, WebhookConfiguration, Workload

_RULES = ("webhook-blocks-system-pods", "load-balancer-webhook-not-ready")
_VITAL = re.compile(r"\*|(?:pods|nodes|services|leases|daemonsets|deployments|configmaps)\b")
_UNANSWERED = re.compile(
    r'calling webhook "([^"]+)".*?(?:no endpoints available for |: (?=service "[^"]+" not found))'
    r'service "([^"]+)"'
)
_ADMISSION = re.compile(r"webhook|admission|kyverno-svc|injector")


def _rule(service: str) -> str:
    return _RULES["aws-load-balancer" in service]


def _ready(view: View, service: str) -> int | None:
    """How many pods answer for a Service, by its endpoints or else by its namespace's pods."""
    namespace, _, name = service.rpartition("/")
    endpoints = view.objects.endpoints
    own = [e for e in endpoints if e.service == name and e.namespace in ("", namespace)]
    if own and not any(isinstance(each.ready, Gap) for each in own):
        return sum(known(each.ready, 0) for each in own)
    if name in endpoints.not_found or endpoints.is_complete(namespace):
        return 0
    if counts := [known(each.ready, -1) for each in _deployments(view, namespace, name)]:
        return sum(counts) if min(counts) >= 0 else None
    pods = [pod for pod in view.pods if pod.namespace == namespace != "kube-system"]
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


def _is_vital(webhook: Webhook) -> bool:
    return not webhook.resources or any(map(_VITAL.match, webhook.resources))


@check("webhook-endpoints", lambda view: view.objects.webhooks, *_RULES)
def answered(view: View, configuration: WebhookConfiguration) -> Outcome | None:
    closed = [w for w in need(configuration.webhooks) if w.fails_closed is not False and w.service]
    name = called("Webhook configuration", configuration)
    if not closed:
        return ok(f"{name} has no webhook in the cluster that fails closed.")
    ready = {service: _ready(view, service) for service in {w.service for w in closed}}
    for webhook in sorted(closed, key=lambda w: (ready[w.service] != 0, not _is_vital(w))):
        fails = f"Webhook `{webhook.name}` of `{configuration.name}` has `failurePolicy: Fail`"
        if ready[webhook.service] == 0:
            is_sure = _is_vital(webhook) and webhook.fails_closed is True
            detail = f"{fails}, and its Service `{webhook.service}` has no ready endpoints."
            outcome = fail(detail, _rule(webhook.service), sure=is_sure)
            return citing(outcome, mark=webhook.name, also=[webhook.service])
    return ok(f"{name} has ready endpoints behind it.") if all(ready.values()) else None


def _refused(view: View) -> list[Object]:
    """The webhooks that events show to have rejected a request for want of a pod."""
    events = (event for events in view.troubles.values() for event in events)
    calls = filter(None, (_UNANSWERED.search(event.message[:2000]) for event in events))
    return [
        Object(name=name, labels={"service": s})
        for name, s in dict.fromkeys(c.groups() for c in calls)
    ]


@check("webhook-calls", _refused, *_RULES)
def called_in_vain(view: View, webhook: Object) -> Outcome:
    service = webhook.label("service")
    detail = (
        f"Webhook `{webhook.name}` rejects requests: no pod answers for its Service `{service}`."
    )
    return citing(fail(detail, _rule(service)), mark=webhook.name)


def _unclaimed(view: View) -> list[Endpoints]:
    """The endpoints of what looks like a webhook, whose configuration is not shown."""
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
