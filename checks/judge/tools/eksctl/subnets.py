"""What eksctl refuses in the `vpc` section, and whether a group finds its subnets there."""

import re
from collections.abc import Iterator

from checks.judge.check import Outcome, fail
from checks.judge.constraints import apart, is_set, matching, never, one_of
from checks.judge.tools.eksctl.kinds import always, barred, each_matching, is_given
from checks.model.gap import Partial, seen
from checks.model.result import listed
from checks.model.symbols import is_literal
from checks.model.tools.eksctl import ClusterConfig, Group

FEW_SUBNETS, FEW_ZONES = "eksctl-too-few-subnets", "cluster-needs-two-zones"
MISMATCH, NO_SUBNET = "eksctl-private-networking-mismatch", "eksctl-nodegroup-zone-without-subnet"
OTHER_REGION, BOTH = "availability-zone-invalid", "eksctl-zones-and-subnets-both-set"
RULES = (FEW_SUBNETS, FEW_ZONES, MISMATCH, NO_SUBNET, OTHER_REGION, BOTH)
_ENDPOINT, _CONFLICT = "eksctl-endpoint-access-invalid", "eksctl-vpc-options-conflict"
_VALUE = "eksctl-vpc-value-invalid"
_CIDR = r"(?:\d{1,3}\.){3}\d{1,3}/\d\d?|[\da-fA-F:]+/\d{1,3}"
_KINDS = ("public", "private")

_OF_ANY = (
    one_of("vpc.nat.gateway", "HighlyAvailable Single Disable", _VALUE),
    matching("vpc.cidr", _CIDR, "a CIDR block", _VALUE),
    matching("kubernetesNetworkConfig.serviceIPv4CIDR", _CIDR, "a CIDR block", _VALUE),
    each_matching("vpc.publicAccessCIDRs", _CIDR, "CIDR blocks, with /32 for one address", _VALUE),
    each_matching("vpc.extraCIDRs", _CIDR, "CIDR blocks, with /32 for one address", _VALUE),
    apart("vpc", "securityGroup", "controlPlaneSecurityGroupIDs", _CONFLICT),
    apart("vpc", "controlPlaneOnPrivateSubnets", "controlPlaneSubnetIDs", _CONFLICT),
    apart("vpc", "hostnameType", "subnets", _CONFLICT),
    never(
        "vpc.manageSharedNodeSecurityGroupRules",
        lambda vpc: (
            vpc.raw("manageSharedNodeSecurityGroupRules") is False
            and not is_set(vpc, "sharedNodeSecurityGroup")
        ),
        "turns `vpc.manageSharedNodeSecurityGroupRules` off without a `sharedNodeSecurityGroup`.",
        _CONFLICT,
    ),
)
_OF_A_PRIVATE_CLUSTER = (
    never(
        "vpc.clusterEndpoints",
        lambda vpc: vpc.has("clusterEndpoints") is True,
        "sets `vpc.clusterEndpoints` beside `privateCluster.enabled`.",
        _ENDPOINT,
    ),
    apart("privateCluster", "additionalEndpointServices", "skipEndpointCreation", _ENDPOINT),
    each_matching(
        "privateCluster.additionalEndpointServices",
        "cloudformation|autoscaling|logs",
        "only `cloudformation`, `autoscaling` and `logs`",
        _ENDPOINT,
    ),
    barred("localZones", "in a fully private cluster", "eksctl-edge-feature-unsupported"),
)
_OF_ITS_OWN_VPC = (
    matching("vpc.cidr", r"[^/]*(?:/(?:1[6-9]|2[0-4]))?", "/16 to /24", "eksctl-vpc-cidr-size"),
)
TABLES = (
    (always, _OF_ANY),
    (lambda config: config.is_on("privateCluster.enabled"), _OF_A_PRIVATE_CLUSTER),
    (lambda config: config.makes_vpc, _OF_ITS_OWN_VPC),
)


def of_cluster(config: ClusterConfig) -> Iterator[Outcome]:
    spec = config.spec
    zones = spec.texts("availabilityZones")
    if config.has_subnets and is_given(spec, "availabilityZones"):
        detail = "sets both `vpc.subnets` and the top-level `availabilityZones`."
        yield fail(detail, BOTH).about(mark="availabilityZones")
    elif isinstance(zones, tuple) and len(set(zones)) == 1:
        detail = f"lists only one zone, {zones[0][:40]}, in the top-level `availabilityZones`."
        yield fail(detail, FEW_ZONES).about(mark="availabilityZones")
    given = (each.zone for kind in _KINDS for each in seen(config.subnets(kind)))
    yield from _of_zones(config, [*seen(zones), *given])
    if spec.has("outpost") is False:
        yield from _of_given_subnets(config)


def _of_zones(config: ClusterConfig, zones: list[str]) -> Iterator[Outcome]:
    for zone in zones:
        home = re.fullmatch(r"([a-z]+(?:-[a-z]+)+-\d+)[a-z]?", zone)
        if home and config.region and (home[1] != config.region or zone == config.region):
            detail = f"names {zone}, which is no Availability Zone of the region {config.region}."
            yield fail(detail, OTHER_REGION).about(mark=zone)


def _of_given_subnets(config: ClusterConfig) -> Iterator[Outcome]:
    for kind in _KINDS:
        given = config.subnets(kind)
        if isinstance(given, Partial) or not all(is_literal(each.name) for each in given):
            return
        if len(given) == 1:
            detail = f"lists only one subnet under `vpc.subnets.{kind}`."
            yield fail(detail, FEW_SUBNETS).about(mark=given[0].name)
    zones = {each.zone for kind in _KINDS for each in config.subnets(kind)}
    if len(zones) == 1 and all(zones):
        detail = f"lists subnets in only one Availability Zone, {min(zones)}."
        yield fail(detail, FEW_SUBNETS).about(mark="subnets")
    is_private = config.is_on("privateCluster.enabled")
    if is_private and is_set(config.spec, "vpc.id") and not config.subnets("private"):
        detail = "is fully private in an existing VPC, and lists no `vpc.subnets.private`."
        yield fail(detail, MISMATCH).about(mark="privateCluster")


def of_group(group: Group) -> Iterator[Outcome]:
    spec, config = group.spec, group.cluster
    zones, named = seen(spec.texts("availabilityZones")), seen(spec.texts("subnets"))
    yield from _of_zones(config, [*zones])
    if is_given(spec, "availabilityZones") and is_given(spec, "subnets"):
        yield fail("sets both `availabilityZones` and `subnets`.", BOTH).about(mark="subnets")
    if not isinstance(is_private := spec.flag("privateNetworking"), bool):
        return
    if config.is_on("privateCluster.enabled") and not is_private:
        detail = "lacks `privateNetworking: true`, which `privateCluster.enabled` requires."
        yield fail(detail, MISMATCH).about(mark="privateNetworking")
    if is_set(spec, "localZones"):
        return
    if config.has_subnets:
        yield from _in_given_subnets(group, is_private, zones, named)
    elif isinstance(own := config.spec.texts("availabilityZones"), tuple) and own:
        for zone in (zone for zone in zones if zone not in own):
            detail = f"asks for {zone}, and the cluster has subnets only in {listed(own)}."
            yield fail(detail, NO_SUBNET).about(mark=zone)


def _in_given_subnets(
    group: Group, is_private: bool, zones: tuple[str, ...], named: tuple[str, ...]
) -> Iterator[Outcome]:
    kind, other = _KINDS[is_private], _KINDS[not is_private]
    own, others = group.cluster.subnets(kind), group.cluster.subnets(other)
    if isinstance(own, Partial) or isinstance(others, Partial):
        return
    switch = "sets" if is_private else "does not set"
    if not own and not is_set(group.spec, "subnets"):
        detail = f"{switch} `privateNetworking: true`, and `vpc.subnets` lists no {kind} subnet."
        yield fail(detail, MISMATCH).about(mark="privateNetworking")
    for name in (e for e in named if not any(e in (each.name, each.id) for each in own)):
        if any(name in (each.name, each.id) for each in others):
            if not is_private:
                detail = f"uses the private subnet {name}, and {switch} `privateNetworking: true`."
                yield fail(detail, MISMATCH).about(mark=name)
        elif not name.startswith("subnet-") and all(is_literal(e.name) for e in (*own, *others)):
            detail = f"names the subnet `{name[:80]}`, which `vpc.subnets` does not list."
            yield fail(detail, NO_SUBNET).about(mark=name)
    if own and all(homes := sorted({each.zone for each in own})):
        for zone in (zone for zone in zones if zone not in homes):
            detail = (
                f"asks for {zone}, and `vpc.subnets.{kind}` has subnets only in {listed(homes)}."
            )
            yield fail(detail, NO_SUBNET).about(mark=zone)
