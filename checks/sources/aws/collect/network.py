"""The VPC that the nodes are in."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from checks.model.aws.cni import uses_prefixes
from checks.model.aws.eks import ControlPlane
from checks.model.aws.network import (
    DhcpOptions,
    Endpoint,
    Exclusion,
    Interface,
    Network,
    PrefixList,
    SecurityGroup,
    Subnet,
    Vpc,
    is_prefix_list,
)
from checks.model.aws.pools import Pool
from checks.model.aws.tags import R, by_id
from checks.model.gap import UNLISTED, ById, Gap, Json, Many, Partial, joined, known, seen
from checks.sources.aws.collect.control_plane import read_addons
from checks.sources.aws.mappers import firewalls, network
from checks.sources.aws.mappers.fields import Fields, many, one
from checks.sources.aws.reader import Reader, each, where
from checks.sources.aws.replies import Sifted

_MOST_PREFIX_LISTS = 30


async def read_network(aws: Reader, eks: ControlPlane | Gap, pools: Sequence[Pool]) -> Network:
    cluster = known(eks, ControlPlane())
    node_subnets = sorted({subnet for pool in pools for subnet in seen(pool.subnets)})
    named = await _subnets(aws, [*seen(cluster.subnets), *node_subnets])
    vpc = known(cluster.vpc, "") or next((known(subnet.vpc, "") for subnet in named.seen), "")
    if not vpc:
        gap = Gap("no subnet of the cluster was found") if named.found else named.rest
        unread: Partial[Any] = Partial((), gap)
        nothing: ById[Any] = ById(rest=gap)
        return Network(
            vpc=gap,
            subnets=named,
            route_tables=unread,
            nat_gateways=nothing,
            acls=unread,
            endpoints=unread,
            security_groups=nothing,
            dhcp=gap,
        )

    def in_vpc(resource: str, filters: str = "Filters") -> "asyncio.Task[list[Json] | Gap]":
        request: Json = {filters: where("vpc-id", vpc)}
        return asyncio.create_task(aws.every(f"ec2:Describe{resource}", resource, **request))

    listed, tables, acls = in_vpc("Subnets"), in_vpc("RouteTables"), in_vpc("NetworkAcls")
    nats, groups = in_vpc("NatGateways", "Filter"), in_vpc("SecurityGroups")
    (described, dhcp), (endpoints, zones), interfaces = await asyncio.gather(
        _vpc_and_dhcp(aws, vpc),
        _endpoints_and_zones(aws, vpc),
        _interfaces(aws, eks, pools, node_subnets),
    )
    lists = [cluster.security_groups, *(pool.known_launch.security_groups for pool in pools)]
    wanted = seen(joined(*lists, *(endpoint.security_groups for endpoint in seen(endpoints))))
    in_this_vpc = by_id(seen(many(firewalls.security_group, await groups))).found

    async def security_group(group: str) -> SecurityGroup | Gap:
        if group in in_this_vpc:
            return in_this_vpc[group]
        found = await aws.first("ec2:DescribeSecurityGroups", "SecurityGroups", GroupIds=[group])
        return one(firewalls.security_group, found)

    others = by_id(seen(many(network.subnet, await listed))).found if named.found else {}
    found = Network(
        vpc=described,
        subnets=ById({**named.found, **others}, named.rest),
        route_tables=many(network.route_table, await tables),
        nat_gateways=_indexed(many(network.nat_gateway, await nats), "NAT gateway"),
        acls=many(firewalls.acl, await acls),
        endpoints=endpoints,
        security_groups=ById(await each(wanted, security_group), _invisible("security group")),
        dhcp=dhcp,
        hosted_zones=zones,
        interfaces=interfaces,
    )
    prefix_lists, exclusions = await asyncio.gather(
        each(_named_lists(found), lambda name: _prefix_list(aws, name)), _exclusions(aws, found)
    )
    return replace(found, prefix_lists=ById(prefix_lists), exclusions=exclusions)


def _named_lists(found: Network) -> list[str]:
    """The prefix lists in the rules of the groups that matter, and then those in routes."""
    groups, tables = found.security_groups.seen, seen(found.route_tables)
    names = [known(r.peer, "") for g in groups for r in (*seen(g.inbound), *seen(g.outbound))]
    names += [route.destination for table in tables for route in seen(table.routes)]
    return [*filter(is_prefix_list, dict.fromkeys(names))][:_MOST_PREFIX_LISTS]


async def _prefix_list(aws: Reader, name: str) -> PrefixList | Gap:
    entries = await aws.every("ec2:GetManagedPrefixListEntries", "Entries", PrefixListId=name)
    if isinstance(entries, Gap):
        return entries
    return network.prefix_list(name, Fields({"Entries": entries}))


async def _exclusions(aws: Reader, found: Network) -> Many[Exclusion]:
    parts: list[Vpc | Subnet] = [known(found.vpc, Vpc()), *found.subnets.seen]
    if not any(part.block_mode.startswith("block") for part in parts):
        return UNLISTED
    key = "VpcBlockPublicAccessExclusions"
    return many(network.exclusion, await aws.every(f"ec2:Describe{key}", key, MaxResults=1000))


def _invisible(kind: str) -> Gap:
    return Gap(f"a {kind} is not visible to this account")


def _indexed(found: Many[R], kind: str) -> ById[R]:
    return by_id(seen(found), found.rest if isinstance(found, Partial) else _invisible(kind))


async def _subnets(aws: Reader, ids: list[str]) -> ById[Subnet]:
    """By filter, since one deleted id would fail a request by ids. In the order of `ids`."""
    replies = await aws.matching("ec2:DescribeSubnets", "Subnets", "subnet-id", ids)
    found = _indexed(many(network.subnet, replies), "subnet")
    if isinstance(replies, Gap | Sifted):
        return found
    gone = {name: Gap(f"{name} was not found", absent=True) for name in ids}
    return ById({**gone, **found.found}, found.rest)


async def _vpc_and_dhcp(aws: Reader, vpc_id: str) -> tuple[Vpc | Gap, DhcpOptions | Gap]:
    async def attribute(name: str) -> bool | Gap:
        request: Json = {"VpcId": vpc_id, "Attribute": f"enableDns{name}"}
        found = await aws.one("ec2:DescribeVpcAttribute", f"EnableDns{name}", **request)
        return one(lambda value: value.flag("Value"), found)

    attributes = asyncio.gather(attribute("Support"), attribute("Hostnames"))
    found = await aws.first("ec2:DescribeVpcs", "Vpcs", VpcIds=[vpc_id])
    dhcp: DhcpOptions | Gap = found if isinstance(found, Gap) else DhcpOptions("", (), ())
    if (name := known(found, {}).get("DhcpOptionsId", "default")) != "default":
        reply = await aws.first("ec2:DescribeDhcpOptions", "DhcpOptions", DhcpOptionsIds=[name])
        dhcp = one(network.dhcp_options, reply)
    support, hostnames = await attributes
    if isinstance(found, Gap):
        return found, dhcp
    return replace(network.vpc(Fields(found)), dns_support=support, dns_hostnames=hostnames), dhcp


async def _endpoints_and_zones(aws: Reader, vpc: str) -> tuple[Many[Endpoint], Many[str]]:
    def of_this_region(f: Fields) -> Endpoint | None:
        return network.endpoint(f) if f.word("ServiceRegion") in ("", aws.region) else None

    found = await aws.every(
        "ec2:DescribeVpcEndpoints", "VpcEndpoints", Filters=where("vpc-id", vpc)
    )
    endpoints = many(of_this_region, found)
    if all(each.has_private_dns is True for each in seen(endpoints) if each.is_interface is True):
        return endpoints, ()
    request: Json = {"VPCId": vpc, "VPCRegion": aws.region}
    zones = await aws.every("route53:ListHostedZonesByVPC", "HostedZoneSummaries", **request)
    return endpoints, many(network.hosted_zone, zones)


async def _interfaces(
    aws: Reader, eks: ControlPlane | Gap, pools: Sequence[Pool], subnets: list[str]
) -> Many[Interface]:
    if not subnets or not uses_prefixes(await read_addons(aws, eks), pools):
        return ()
    found = await aws.matching(
        "ec2:DescribeNetworkInterfaces",
        "NetworkInterfaces",
        "subnet-id",
        subnets,
        MaxResults=1000,
        IncludeManagedResources=True,
    )
    return many(network.interface, found)
