"""Whether EC2 can make the subnets and endpoints, and whether the nodes fit in them."""

import re

from checks.judge.check import Outcome, check, each_declared, each_pool, fail, ok, the_cluster
from checks.judge.network.reach.ranges import network_of, overlaps
from checks.judge.requests.declared import (
    declared,
    may_not_exist,
    worded,
)
from checks.model.aws.cni import uses_custom_networking, uses_prefixes
from checks.model.aws.network import Subnet, Vpc
from checks.model.aws.pools import Pool
from checks.model.config import Declared
from checks.model.gap import known, need, seen
from checks.model.network_plugins import OTHER_CNIS
from checks.model.result import listed
from checks.model.snapshot import Snapshot
from kb.regions import REGION

_RESERVED = 5  # addresses of each subnet
_FOR_A_NODE = 10  # that the CNI takes at once on a large instance
_NO_CONTROL_PLANE = re.compile(r"use1-az3|usw1-az2|cac1-az3|us-east-1e|[a-z-]+\d-[a-z]{3}-\d[a-z]")
_GATEWAYS = ("s3", "dynamodb", "s3express")
_MOST_SUBNETS = 60  # that are compared with each other


def _used(s: Snapshot) -> list[Subnet]:
    """By the cluster or its nodes."""
    lists = (s.known_eks.subnets, *(pool.subnets for pool in s.pools))
    found = (s.network.subnets[name] for name in dict.fromkeys(n for e in lists for n in seen(e)))
    return [each for each in found if isinstance(each, Subnet) and each.address][:_MOST_SUBNETS]


@check("subnet-ranges", the_cluster, "subnet-cidr-conflict", "cidr-outside-vpc-range")
def subnet_ranges(s: Snapshot, _: str) -> Outcome | None:
    vpc = known(s.network.vpc, Vpc())
    whole = network_of(known(vpc.cidr, ""))
    has_more = not s.known_config.is_whole or s.known_config.mentions(
        "cidr_block_association|secondary_cidr"
    )
    others = [each for each in s.network.subnets.seen if each.vpc == vpc.id][:_MOST_SUBNETS]
    for subnet in (each for each in _used(s) if each.vpc == vpc.id):
        if not (own := network_of(cidr := known(subnet.cidr, ""))):
            continue
        if not 16 <= own.prefixlen <= 28 or (whole and not has_more and not own.subnet_of(whole)):
            detail = f"{subnet} has {cidr}, not a /16 to /28 within the VPC's {whole or 'range'}."
            return fail(detail, "cidr-outside-vpc-range").about(subnet, mark=f"{cidr}|cidr")
        for other in others:
            if other is subnet or not overlaps(cidr, known(other.cidr, "")):
                continue
            if not may_not_exist(*filter(None, (declared(s, e.address) for e in (subnet, other)))):
                detail = f"{subnet} has {cidr}, which overlaps the {other.cidr} of {other}."
                return fail(detail).about(subnet, mark=f"{cidr}|cidr")
    return None


def _other_region(s: Snapshot, resource: Declared | None, key: str) -> str:
    """One that the argument names, though the config's only provider is for another."""
    config = s.known_config
    if not (resource and config.has_one_region and config.region):
        return ""
    found = re.search(REGION, resource.settings.word(key))
    is_moved = s.known_config.mentions("'(?:service_)?region': (?!none)")
    return found[0] if found and found[0] != config.region and not is_moved else ""


@check("zones-in-region", the_cluster, "availability-zone-invalid")
def zones_in_region(s: Snapshot, _: str) -> Outcome | None:
    for subnet in _used(s):
        if _other_region(s, declared(s, subnet.address), "availability_zone"):
            detail = f"{subnet} is in {subnet.zone}, and the region is {s.known_config.region}."
            return fail(detail).about(subnet, mark=need(subnet.zone))
    return None


@check("control-plane-zones", the_cluster, "control-plane-zone-unsupported")
def control_plane_zones(s: Snapshot, _: str) -> Outcome | None:
    for name in seen(s.known_eks.subnets):
        subnet = known(s.network.subnets[name], Subnet())
        if _NO_CONTROL_PLANE.fullmatch(known(subnet.zone, "")):
            outcome = fail(
                f"The cluster's {subnet} is in {subnet.zone}.",
                doubt="In most accounts that is use1-az3." * (subnet.zone == "us-east-1e"),
                refused_zone=need(subnet.zone),
            )
            return outcome.about(subnet, mark=need(subnet.zone))
    return None


@check("subnets-hold-nodes", each_pool, "nodegroup-subnets-full", "prefix-delegation-fragmented")
def subnets_hold_nodes(s: Snapshot, pool: Pool) -> Outcome | None:
    subnets = [need(s.network.subnets[name]) for name in pool.subnets]
    sizes = [each.num_addresses for e in subnets if (each := network_of(need(e.cidr)))]
    if not sizes or len(sizes) < len(subnets) or not (nodes := known(pool.sizes.desired, 0)):
        return None
    are_pods_here = not (
        s.is_ipv6 or uses_custom_networking(s.addons) or s.known_config.mentions(OTHER_CNIS)
    )
    free, ranges = sum(sizes) - _RESERVED * len(sizes), listed(each.cidr for each in subnets)
    blocks = sum(max(0, size // 16 - 2) for size in sizes)  # AWS uses the first and the last /28
    if are_pods_here and uses_prefixes(s.addons, ()) and blocks < nodes:
        detail = f"{pool} needs a /28 prefix for each of {nodes} nodes; {ranges} has {blocks}."
        return fail(detail, "prefix-delegation-fragmented").about(*subnets, mark="cidr")
    said = f"{pool} wants {nodes} nodes, and its subnets ({ranges}) have {free} addresses"
    if free >= nodes * (_FOR_A_NODE if are_pods_here else 1):
        return ok(f"{said}.")
    is_sure = free < nodes * (1 + are_pods_here)
    outcome = fail(
        f"{said}{' for them and their pods' * are_pods_here}.",
        doubt="" if is_sure else "The CNI takes a batch of them for each node.",
    )
    return outcome.about(*subnets[:3], mark="cidr")


@check(
    "endpoint-kind",
    each_declared("aws_vpc_endpoint"),
    "vpc-endpoint-type-wrong",
    "vpc-endpoint-not-in-zone",
)
def endpoint_kind(s: Snapshot, endpoint: Declared) -> Outcome | None:
    name = known(endpoint.settings.template("service_name"), "")
    pools = [each.name for each in s.pools]
    if name.startswith("com.amazonaws.") and _other_region(s, endpoint, "service_name"):
        detail = f"An endpoint is for {name}, and the region is {s.known_config.region}."
        outcome = fail(detail, "vpc-endpoint-not-in-zone")
        return outcome.about(endpoint.address, *pools, mark="service_name")
    service = "".join(name.split(".", 3)[3:]) * name.startswith("com.amazonaws.")
    is_gateway = endpoint.settings.text("vpc_endpoint_type", "Gateway") == "Gateway"
    if not is_gateway or service in ("", *_GATEWAYS) or not service.replace(".", "").isalnum():
        return None
    detail = f"The endpoint for {service} does not set `vpc_endpoint_type` to Interface."
    return worded(fail(detail), endpoint).about(*pools, mark="vpc_endpoint_type")
