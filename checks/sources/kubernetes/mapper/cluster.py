"""Nodes, their certificates, webhooks, volumes, service accounts and events."""

from base64 import b64decode

from checks.model import kubernetes as model
from checks.model.gap import NOT_SHOWN, known
from checks.sources.kubernetes.fields import Fields
from checks.sources.kubernetes.mapper.common import (
    instance_of,
    metadata,
    requirements_at,
    taints_at,
)


def node_of(o: Fields) -> model.Node:
    shares = ((each, o.number(f"printed.requested.{each}")) for each in ("cpu", "memory"))
    return model.Node(
        **metadata(o),
        version=o.text("status.nodeInfo.kubeletVersion"),
        instance=instance_of(o.text("spec.providerID")),
        addresses=tuple(each.text("address") for each in o.each("status.addresses")),
        os_image=o.text("status.nodeInfo.osImage"),
        is_cordoned=o.shown("spec.unschedulable", o.raw("spec.unschedulable") is True),
        taints=taints_at(o, "spec.taints"),
        allocatable=o.mapping("status.allocatable") or o.mapping("status.capacity") or NOT_SHOWN,
        pod_count=o.number("printed.pods"),
        memory_use=o.number("printed.memoryUse"),
        cpu_use=o.number("printed.cpuUse"),
        memory_limits=o.number("printed.memoryLimits"),
        requested={k: n for k, n in shares if isinstance(n, int)} or NOT_SHOWN,
    )


def signing_request_of(o: Fields) -> model.SigningRequest:
    types = {c.text("type") for c in o.each("status.conditions")}
    types |= {"Issued"} if o.raw("status.certificate") else set()
    states = (each for each in ("Denied", "Failed", "Issued", "Approved") if each in types)
    return model.SigningRequest(
        **metadata(o),
        signer=o.text("spec.signerName"),
        requestor=o.text("spec.username"),
        node=_node_asking(o.text("spec.request")),
        state=next(states, "" if o.raw("status") is None else "Pending"),
    )


def _node_asking(request: str) -> str:
    """The common name, which in DER follows a byte with its length."""
    try:
        der = b64decode(b64decode(request).split(b"-----")[2])
    except (ValueError, IndexError):
        return ""
    before, user, rest = der.partition(b"system:node:")
    return rest[: before[-1] - len(user)].decode(errors="ignore") if before and user else ""


def webhooks_of(o: Fields) -> model.WebhookConfiguration:
    def webhook(w: Fields) -> model.Webhook:
        service, policy = w.at("clientConfig.service"), w.text("failurePolicy")
        rules = (
            model.WebhookRule(*map(rule.texts, ("apiGroups", "resources", "operations")))
            for rule in w.each("rules")
        )
        return model.Webhook(
            w.text("name"),
            policy == "Fail" if policy else NOT_SHOWN,
            f"{service.text('namespace')}/{service.text('name')}" if service.text("name") else "",
            w.shown("rules", tuple(rules)),
            requirements_at(w.at("namespaceSelector")),
            requirements_at(w.at("objectSelector")),
            bool(w.each("matchConditions")),
        )

    webhooks = tuple(map(webhook, o.each("webhooks")))
    kind = o.text("kind").removesuffix("WebhookConfiguration").lower()
    return model.WebhookConfiguration(
        **metadata(o), kind=kind, webhooks=o.shown("webhooks", webhooks)
    )


def endpoints_of(o: Fields) -> model.Endpoints:
    ready = sum(len(subset.each("addresses")) for subset in o.each("subsets"))
    name = o.text("metadata.name")
    return model.Endpoints(**metadata(o), service=name, ready=o.shown("subsets", ready))


def endpoint_slice_of(o: Fields) -> model.Endpoints:
    ready = sum(each.raw("conditions.ready") is not False for each in o.each("endpoints"))
    service = o.mapping("metadata.labels").get("kubernetes.io/service-name")
    service = service or o.text("metadata.name").rpartition("-")[0]
    return model.Endpoints(**metadata(o), service=service, ready=o.shown("endpoints", ready))


def volume_of(o: Fields) -> model.Volume:
    terms = "spec.nodeAffinity.required.nodeSelectorTerms"
    expressions = (e for term in o.each(terms) for e in term.each("matchExpressions"))
    zones = (z for e in expressions if e.text("key").endswith("/zone") for z in e.texts("values"))
    claim = f"{o.text('spec.claimRef.namespace')}/{o.text('spec.claimRef.name')}".strip("/")
    return model.Volume(**metadata(o), claim=claim, zones=o.shown(terms, tuple(zones)))


def volume_claim_of(o: Fields) -> model.VolumeClaim:
    return model.VolumeClaim(
        **metadata(o),
        phase=o.text("status.phase"),
        volume=o.text("spec.volumeName"),
        storage_class=o.shown("spec.storageClassName", o.text("spec.storageClassName")),
    )


def service_account_of(o: Fields) -> model.ServiceAccount:
    annotations = o.mapping("metadata.annotations")
    role = o.shown("metadata.annotations", annotations.get("eks.amazonaws.com/role-arn", ""))
    audience = annotations.get("eks.amazonaws.com/audience", "")
    return model.ServiceAccount(**metadata(o), role=role, audience=audience)


def event_of(o: Fields) -> model.Event:
    """Of either API group."""
    about = o.at("involvedObject" if o.raw("involvedObject") else "regarding")
    first = ("firstTimestamp", "deprecatedFirstTimestamp", "eventTime")
    last = ("series.lastObservedTime", "lastTimestamp", "deprecatedLastTimestamp", *first)
    return model.Event(
        about.text("kind"),
        about.text("name"),
        o.text("reason"),
        o.text("message", "note").strip(),
        about.text("namespace"),
        o.text("type") == "Warning",
        o.age(*last, "metadata.creationTimestamp"),
        o.age(*first),
        known(o.number("count"), known(o.number("series.count"), 1)),
    )
