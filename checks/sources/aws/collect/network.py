"""The VPC that the nodes are in."""

import asyncio
from collections.abc import Sequence

from checks.model.cni import uses_prefixes
from checks.model.gap import Gap, Json, known
from checks.model.snapshot import Launch, Network, Pool
from checks.sources.aws.collect.control_plane import read_addons
from checks.sources.aws.reader import Reader, each, where


async def read_network(aws: Reader, eks: Json | Gap, pools: Sequence[Pool]) -> Network:
    config = known(eks, {}).get("resourcesVpcConfig", {})
    node_subnets = sorted({subnet for pool in pools for subnet in pool.subnets})
    named = await _subnets(aws, [*(config.get("subnetIds") or ()), *node_subnets])
    vpc = config.get("vpcId") or next((s["VpcId"] for s in known(named, [])), "")
    if not vpc:
        gap = named if isinstance(named, Gap) else Gap("no subnet of the cluster was found")
        subnets: dict[str, Json] | Gap = named if isinstance(named, Gap) else {}
        return Network(gap, subnets, gap, gap, gap, gap, {}, gap, gap, gap, gap, gap)

    def in_vpc(resource: str, filters: str = "Filters") -> "asyncio.Task[list[Json] | Gap]":
        request: Json = {filters: where("vpc-id", vpc)}
        return asyncio.create_task(aws.every(f"ec2:Describe{resource}", resource, **request))

    def attribute(name: str) -> "asyncio.Task[Json | Gap]":
        request: Json = {"VpcId": vpc, "Attribute": f"enableDns{name}"}
        call = aws.one("ec2:DescribeVpcAttribute", f"EnableDns{name}", **request)
        return asyncio.create_task(call)

    listed, tables, acls = in_vpc("Subnets"), in_vpc("RouteTables"), in_vpc("NetworkAcls")
    nats, groups = in_vpc("NatGateways", "Filter"), in_vpc("SecurityGroups")
    support, hostnames = attribute("Support"), attribute("Hostnames")
    (described, dhcp), (endpoints, zones), interfaces = await asyncio.gather(
        _vpc_and_dhcp(aws, vpc),
        _endpoints_and_zones(aws, vpc),
        _interfaces(aws, eks, pools, node_subnets),
    )
    wanted = [config.get("clusterSecurityGroupId", ""), *(config.get("securityGroupIds") or ())]
    wanted += [group for pool in pools for group in known(pool.launch, Launch()).security_groups]
    wanted += [g["GroupId"] for e in known(endpoints, []) for g in e.get("Groups", ())]
    in_this_vpc = {group["GroupId"]: group for group in known(await groups, [])}

    async def security_group(group: str) -> Json | Gap:
        return in_this_vpc.get(group) or await aws.first(
            "ec2:DescribeSecurityGroups", "SecurityGroups", GroupIds=[group]
        )

    everything = {s["SubnetId"]: s for s in (*known(named, []), *known(await listed, []))}
    return Network(
        vpc=described,
        subnets=named if isinstance(named, Gap) else everything,
        route_tables=await tables,
        nat_gateways=await nats,
        acls=await acls,
        endpoints=endpoints,
        security_groups=await each(wanted, security_group),
        dns_support=await support,
        dns_hostnames=await hostnames,
        dhcp=dhcp,
        hosted_zones=zones,
        interfaces=interfaces,
    )


async def _subnets(aws: Reader, ids: list[str]) -> list[Json] | Gap:
    """By filter, since one deleted id would fail a request by ids. In the order of `ids`."""
    found = await aws.matching("ec2:DescribeSubnets", "Subnets", "subnet-id", ids)
    if isinstance(found, Gap):
        return found
    return sorted(found, key=lambda subnet: ids.index(subnet["SubnetId"]))


async def _vpc_and_dhcp(aws: Reader, vpc_id: str) -> tuple[Json | Gap, Json | Gap]:
    vpc = await aws.first("ec2:DescribeVpcs", "Vpcs", VpcIds=[vpc_id])
    if isinstance(vpc, Gap):
        return vpc, vpc
    if (options := vpc.get("DhcpOptionsId", "default")) == "default":
        return vpc, {}
    return vpc, await aws.first("ec2:DescribeDhcpOptions", "DhcpOptions", DhcpOptionsIds=[options])


async def _endpoints_and_zones(aws: Reader, vpc: str) -> tuple[list[Json] | Gap, list[Json] | Gap]:
    endpoints = await aws.every(
        "ec2:DescribeVpcEndpoints", "VpcEndpoints", Filters=where("vpc-id", vpc)
    )
    interfaces = [e for e in known(endpoints, []) if e.get("VpcEndpointType") == "Interface"]
    if all(endpoint.get("PrivateDnsEnabled") for endpoint in interfaces):
        return endpoints, []
    request: Json = {"VPCId": vpc, "VPCRegion": aws.region}
    zones = await aws.every("route53:ListHostedZonesByVPC", "HostedZoneSummaries", **request)
    return endpoints, zones


async def _interfaces(
    aws: Reader, eks: Json | Gap, pools: Sequence[Pool], subnets: list[str]
) -> list[Json] | Gap:
    if not subnets or not uses_prefixes(await read_addons(aws, eks), pools):
        return []
    return await aws.matching(
        "ec2:DescribeNetworkInterfaces", "NetworkInterfaces", "subnet-id", subnets, MaxResults=1000
    )
