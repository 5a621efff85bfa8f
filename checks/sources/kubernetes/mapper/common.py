"""What objects of several kinds have in common."""

from datetime import timedelta
from typing import Any

from checks.model import kubernetes as model
from checks.model.gap import NOT_SHOWN, Gap, known
from checks.model.kubernetes import Requirement, Taint
from checks.sources.kubernetes.fields import Fields, duration

REQUIRED_TERMS = (
    "affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms"
)
_MOST_TAINTS = 200  # or tolerations: each of the one is held against each of the other
_DO_NOT_DISRUPT = ("karpenter.sh/do-not-disrupt", "karpenter.sh/do-not-evict")
_NO_SCALE_DOWN = {
    "cluster-autoscaler.kubernetes.io/safe-to-evict": "false",
    "cluster-autoscaler.kubernetes.io/scale-down-disabled": "true",
}


def metadata(o: Fields) -> dict[str, Any]:
    annotations, labels = o.mapping("metadata.annotations"), o.mapping("metadata.labels")
    deleted = "metadata.deletionTimestamp"
    return {
        "name": o.text("metadata.name"),
        "namespace": o.text("metadata.namespace"),
        "age": o.age("metadata.creationTimestamp"),
        "labels": o.mapping("printed.labels") | labels or o.shown("metadata.labels", labels),
        "has_all_labels": o.shown("metadata.labels", True) is True,
        "conditions": tuple(
            model.Condition(
                c.text("type"),
                c.text("status"),
                c.text("reason"),
                c.text("message"),
                c.age("lastTransitionTime"),
            )
            for c in o.each("status.conditions")
            if c.text("type") and c.text("status")
        ),
        "deleted": None if o.raw(deleted) is None else o.age(deleted),
        "finalizers": o.texts("metadata.finalizers"),
        "do_not_disrupt": any(_protects(annotations.get(key), o) for key in _DO_NOT_DISRUPT),
        "keeps_node": next((k for k, v in _NO_SCALE_DOWN.items() if annotations.get(k) == v), ""),
    }


def _protects(value: str | None, o: Fields) -> bool:
    """For good, or for a time from the pod's start."""
    if not value or not (span := duration(value)):
        return value is not None and value.lower() == "true"
    return known(o.age("status.startTime"), timedelta()) < span


def taints_at(o: Fields, path: str) -> tuple[Taint, ...] | Gap:
    if len(shown := o.each(path)) > _MOST_TAINTS:
        return NOT_SHOWN
    taints = (
        Taint(
            t.text("key"),
            None if t.text("operator") == "Exists" else t.text("value"),
            t.text("effect"),
            t.age("timeAdded"),
        )
        for t in shown
    )
    return o.shown(path, tuple(taints))


def requirements_at(
    o: Fields, labels: str = "matchLabels", expressions: str = "matchExpressions"
) -> tuple[Requirement, ...]:
    plain = (Requirement(key, "In", (value,)) for key, value in o.mapping(labels).items())
    others = (
        Requirement(e.text("key"), e.text("operator"), e.texts("values"))
        for e in o.each(expressions)
    )
    return (*plain, *others)


def placement(spec: Fields) -> dict[str, Any]:
    terms = map(requirements_at, spec.each(REQUIRED_TERMS))
    return {
        "selector": spec.shown("nodeSelector", requirements_at(spec, "nodeSelector")),
        "affinity": spec.shown(REQUIRED_TERMS, tuple(terms)),
        "tolerations": taints_at(spec, "tolerations"),
        "images": tuple(filter(None, (c.text("image") for c in spec.each("containers")))),
    }


def instance_of(provider_id: str) -> str:
    name = provider_id.rpartition("/")[2]
    return name if name.startswith("i-") else ""
