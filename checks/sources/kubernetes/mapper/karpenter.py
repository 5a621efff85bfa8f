"""The pools, claims and classes of Karpenter and of Auto Mode."""

from checks.model import kubernetes as model
from checks.model.gap import NOT_SHOWN, Gap
from checks.model.kubernetes import Requirement
from checks.model.labels import ARCH, NODE_POOL, TYPE, ZONE
from checks.sources.kubernetes.fields import Fields
from checks.sources.kubernetes.mapper.common import (
    instance_of,
    metadata,
    requirements_at,
    taints_at,
)
from checks.sources.output.output import CutList


def node_pool_of(o: Fields) -> model.NodePool:
    template = o.at("spec.template")
    requirements = requirements_at(template, "metadata.labels", "spec.requirements")
    kind = template.text("spec.nodeClassRef.kind")
    return model.NodePool(
        **metadata(o),
        node_class=template.text("spec.nodeClassRef.name"),
        is_auto_mode=kind == "NodeClass" if kind else NOT_SHOWN,
        is_static=o.raw("spec.replicas") is not None,
        limits=o.shown("spec.limits", o.mapping("spec.limits")),
        usage=o.mapping("status.resources") or NOT_SHOWN,
        requirements=template.shown("spec.requirements", requirements),
        taints=taints_at(template, "spec.taints"),
        startup_taints=taints_at(template, "spec.startupTaints"),
        is_frozen=any(
            budget.text("nodes") in ("0", "0%")
            and not budget.text("schedule")
            and "Drifted" in (budget.texts("reasons") or ("Drifted",))
            for budget in o.each("spec.disruption.budgets")
        ),
        consolidation=next(
            (
                f"{key}: {value}"
                for key, value in o.mapping("spec.disruption").items()
                if value in ("WhenEmpty", "Never") and key.startswith("consolidat")
            ),
            "",
        ),
    )


def node_claim_of(o: Fields) -> model.NodeClaim:
    labels = o.mapping("printed.labels") | o.mapping("metadata.labels")
    return model.NodeClaim(
        **metadata(o),
        node=o.shown("status.nodeName", o.text("status.nodeName")),
        instance=instance_of(o.text("status.providerID")),
        instance_type=labels.get(TYPE, NOT_SHOWN),
        pool=labels.get(NODE_POOL, ""),
        node_class=o.text("spec.nodeClassRef.name"),
        startup_taints=taints_at(o, "spec.startupTaints"),
    )


def node_class_of(o: Fields) -> model.NodeClass:
    is_auto_mode = o.text("kind") == "NodeClass"
    needs = (requirements_at(ami, "labels", "requirements") for ami in o.each("status.amis"))
    resolved = {
        ZONE: [each.text("zone") for each in o.each("status.subnets")],
        ARCH: [next((r.values[0] for r in x if r.key == ARCH and r.values), "") for x in needs],
    }
    is_cut = any(isinstance(o.raw(f"status.{key}"), CutList) for key in ("amis", "subnets"))
    offers = tuple(
        Requirement(key, "In", tuple(sorted(set(values))))
        for key, values in resolved.items()
        if values and all(values) and not is_cut
    )

    def has(path: str) -> bool | Gap:
        return bool(o.raw(f"spec.{path}")) if o.raw("spec.subnetSelectorTerms") else NOT_SHOWN

    return model.NodeClass(
        **metadata(o),
        is_auto_mode=is_auto_mode,
        role=o.text("spec.role"),
        offers=offers,
        has_proxy=has("advancedNetworking.httpsProxy"),
        has_pod_subnets=has("podSubnetSelectorTerms"),
    )
