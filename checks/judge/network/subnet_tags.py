"""The tags by which load balancers and Karpenter find subnets."""

from collections.abc import Sequence

from checks.judge.check import Outcome, check, possible, the_cluster
from checks.model.aws.network import Subnet
from checks.model.aws.tags import DISCOVERY, Resource, clusters_of
from checks.model.gap import Gap, need
from checks.model.result import listed
from checks.model.snapshot import Snapshot

_BALANCER_TAGS = {"internet-facing": "role/elb", "internal": "role/internal-elb"}


def _with_tags(s: Snapshot) -> list[Subnet]:
    return [subnet for subnet in s.network.subnets.seen if not isinstance(subnet.tags, Gap)]


@check("load-balancer-subnets", the_cluster, "load-balancer-subnets-not-found")
def load_balancer_subnets(s: Snapshot, _: str) -> Outcome | None:
    subnets, lacks, named = _with_tags(s), [], []
    for scheme, role in _BALANCER_TAGS.items():
        tag, is_public = f"kubernetes.io/{role}", scheme != "internal"
        meant = [each for each in subnets if _looks_public(each) == is_public]
        if untagged := [each for each in meant if need(each.tags).get(tag) not in ("", "1")]:
            lacks.append(
                f"{listed(untagged, 2)} lacks the tag {tag}=1 for {scheme} load balancers."
            )
            named += untagged[:3]
    return possible(" ".join(lacks)).about(*named) if lacks else None


def _looks_public(subnet: Subnet) -> bool:
    return subnet.maps_public_ip is True or "public" in subnet.name.lower()


@check("discovery-tags", the_cluster, "karpenter-subnets-not-found")
def discovery_tags(s: Snapshot, _: str) -> Outcome | None:
    subnets = _with_tags(s)
    return undiscovered(
        s, subnets, [each for each in subnets if not _looks_public(each)] or subnets
    )


def undiscovered(
    s: Snapshot, found: Sequence[Resource], meant: Sequence[Resource]
) -> Outcome | None:
    """When none of those that are found has Karpenter's tag for this cluster."""
    values = {each.tag(DISCOVERY) for each in found} - {""}
    tagged = (name for each in found for name in clusters_of(each))
    name = s.needs.discovery or s.cluster.name or next(tagged, "")
    if not found or (values and name in (*values, "")):
        return None
    has = f"has {DISCOVERY}={min(values)}, not" if values else f"lacks the tag {DISCOVERY} of"
    return possible(f"{listed(meant)} {has} {name or 'the cluster'}.").about(*meant[:3])
