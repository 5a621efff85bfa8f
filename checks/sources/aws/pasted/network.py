"""The parts of a VPC."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeVar

from checks.model.aws.network import (
    Acl,
    Exclusion,
    GroupRule,
    NatGateway,
    Network,
    PrefixList,
    RouteTable,
    SecurityGroup,
    Subnet,
)
from checks.model.aws.tags import by_id
from checks.model.gap import NOT_SHOWN, ById, Many, Partial, joined, known, like, seen
from checks.model.snapshot import Snapshot
from checks.sources.aws.cli import Reply
from checks.sources.aws.mappers import firewalls, network
from checks.sources.aws.mappers.fields import Fields
from checks.sources.aws.pasted.narrowed import only_direction, with_default_route, with_entries
from checks.sources.aws.pasted.shown import Shown, asked, fields_of, filters_of, lists_all, merged

Linked = TypeVar("Linked", RouteTable, Acl)
_TABLES = ("ec2:DescribeRouteTables", "RouteTables")
_ACLS = ("ec2:DescribeNetworkAcls", "NetworkAcls")
_ENDPOINTS = ("ec2:DescribeVpcEndpoints", "VpcEndpoints")
_EXCLUSIONS = ("ec2:DescribeVpcBlockPublicAccessExclusions", "VpcBlockPublicAccessExclusions")
_BY_SUBNET = "association.subnet-id"


def with_network(s: Snapshot, shown: Shown) -> Snapshot:
    def described(kind: str, noun: str) -> list[Fields]:
        call = f"ec2:Describe{kind}s"
        return shown.resources(call, f"{kind}s", f"{kind}Id", unnamed=f"the {noun}")

    tables = [*map(network.route_table, described("RouteTable", "route table"))]
    tables = _linked(shown, _TABLES, tables, with_default_route)
    acls = _linked(
        shown, _ACLS, [*map(firewalls.acl, described("NetworkAcl", "ACL"))], with_entries
    )
    endpoints = described("VpcEndpoint", "endpoint")
    gateways = [*map(network.nat_gateway, described("NatGateway", "NAT gateway"))]
    if not gateways and (addresses := tuple(shown.told("nat_address"))):
        gateways = [NatGateway(public_ips=addresses)]
    lists = [*(t.subnets for t in tables), *(a.subnets for a in acls), s.known_eks.subnets]
    named = [*seen(joined(*lists, *(pool.subnets for pool in s.pools)))]
    named += [known(gateway.subnet, "") for gateway in gateways]
    subnets = [
        *map(Subnet, filter(None, named)),
        *map(network.subnet, described("Subnet", "subnet")),
    ]
    options = shown.resources(
        "ec2:DescribeDhcpOptions", "DhcpOptions", "DhcpOptionsId", "", "the set"
    )
    vpc = _vpc(s, shown, endpoints)
    in_use = [each for each in options if each.word("DhcpOptionsId") == vpc.word("DhcpOptionsId")]
    in_use = in_use or options * (len(options) == 1)
    zones = shown.of("route53:ListHostedZonesByVPC")[-1:]
    found = Network(
        vpc=network.vpc(vpc),
        subnets=by_id(subnets),
        route_tables=shown.listing(
            *_TABLES, _with_main_users(shown, tables), lambda table: table.is_main
        ),
        nat_gateways=by_id(gateways),
        acls=Partial(tuple(acls)),
        endpoints=shown.listing(
            *_ENDPOINTS, [*map(network.endpoint, endpoints)], lambda _: len(endpoints) > 1
        ),
        security_groups=_security_groups(shown),
        detached_gateways=_detached_gateways(shown),
        lacking_gateways=tuple(_lacking_gateways(shown)),
        dhcp=network.dhcp_options(in_use[0]) if in_use else NOT_SHOWN,
        hosted_zones=Fields(zones[0].data if zones else {}).each(
            "HostedZoneSummaries", network.hosted_zone
        ),
        prefix_lists=by_id(_prefix_lists(shown)),
        exclusions=shown.listing(*_EXCLUSIONS, _exclusions(shown), lambda _: True),
    )
    return replace(s, network=found)


def _prefix_lists(shown: Shown) -> Iterator[PrefixList]:
    """Only the command says which list it is."""
    for reply in shown.of("ec2:GetManagedPrefixListEntries"):
        if name := asked(reply, "PrefixListId"):
            yield network.prefix_list(name, fields_of(reply))


def _exclusions(shown: Shown) -> list[Exclusion]:
    found = (network.exclusion(item) for _, item in shown.items(*_EXCLUSIONS))
    return [each for each in found if isinstance(each, Exclusion)]


def _detached_gateways(shown: Shown) -> tuple[str, ...]:
    items = shown.items("ec2:DescribeInternetGateways", "InternetGateways")
    states = {f.word("InternetGatewayId"): f.pluck("Attachments", "State") for _, f in items}
    return tuple(name for name, each in states.items() if each in ((), ("detached",)))


def _lacking_gateways(shown: Shown) -> Iterator[str]:
    for kind, key in (("internet", "InternetGateways"), ("NAT", "NatGateways")):
        for reply in shown.of(f"ec2:Describe{key}")[-1:]:
            if reply.data.get(key) == [] and lists_all(reply, key, "vpc-id", "attachment.vpc-id"):
                yield kind


def _vpc(s: Snapshot, shown: Shown, endpoints: list[Fields]) -> Fields:
    own = known(s.known_eks.vpc, "")
    items = [*shown.items("ec2:DescribeVpcs", "Vpcs"), *shown.items("ec2:DescribeVpcAttribute", "")]
    found = merged(items, "VpcId", "VpcId", own or "the VPC")
    chosen = [each for each in found if own in (each.word("VpcId"), "")]
    asked = [name for r in shown.replies for name in _vpcs_asked(r)]
    names = filter(None, (own, *(each.word("VpcId") for each in endpoints), *asked))
    return chosen[-1] if chosen else Fields({"VpcId": next(names, "")}, is_whole=False)


def _vpcs_asked(reply: Reply) -> Iterator[str]:
    for key, names in filters_of(reply).items():
        yield from names if key.endswith("vpc-id") else ()


def _linked(
    shown: Shown,
    call: tuple[str, str],
    resources: list[Linked],
    narrowed: Callable[[Linked, Reply, Fields], Linked],
) -> list[Linked]:
    """What was asked for by one subnet is that subnet's, though its associations are left out."""
    found = {each.id: each for each in resources}
    key = call[1].removesuffix("s") + "Id"
    for reply, item in shown.items(*call):
        subnets = filters_of(reply).get(_BY_SUBNET, ())
        name = item.word(key) or (next(iter(found)) if len(found) == 1 else "")
        if name not in found:
            continue
        found[name] = narrowed(found[name], reply, item)
        if not seen(found[name].subnets) and (len(subnets) == 1 or len(found) == 1):
            found[name] = with_subnets(found[name], *subnets)
    return list(found.values())


def with_subnets(resource: Linked, *names: str) -> Linked:
    return replace(resource, subnets=like(resource.subnets, (*seen(resource.subnets), *names)))


def _with_main_users(shown: Shown, tables: list[RouteTable]) -> list[RouteTable]:
    """A subnet for which EC2 finds no table uses the main one."""
    without = [
        name
        for reply in shown.of(_TABLES[0])
        if reply.data.get(_TABLES[1]) == []
        for name in filters_of(reply).get(_BY_SUBNET, ())
    ]
    is_main = any("association.main" in filters_of(reply) for reply in shown.of(_TABLES[0]))
    if is_main and len(tables) == 1:
        tables = [replace(tables[0], is_main=True)]
    return [with_subnets(table, *without) if table.is_main else table for table in tables]


def _security_groups(shown: Shown) -> ById[SecurityGroup]:
    call = "ec2:DescribeSecurityGroups"
    items = shown.resources(call, "SecurityGroups", "GroupId", unnamed="the security group")
    found = {group.id: group for group in map(firewalls.security_group, items)}
    for name, inbound, outbound in _rules(shown):
        group = found.get(name, SecurityGroup(name))
        found[name] = replace(
            group,
            inbound=group.inbound if inbound == Partial() else inbound,
            outbound=group.outbound if outbound == Partial() else outbound,
        )
    return ById(found)


def _rules(shown: Shown) -> Iterator[tuple[str, Many[GroupRule], Many[GroupRule]]]:
    key = "SecurityGroupRules"
    for reply in shown.of("ec2:DescribeSecurityGroupRules"):
        asked = filters_of(reply).get("group-id", ())
        by_group = defaultdict(list)
        for rule in seen(fields_of(reply).each(key, lambda each: each)):
            only = asked[0] if len(asked) == 1 else "the security group"
            by_group[rule.word("GroupId") or only].append(rule)
        for name, rules in by_group.items():
            is_clear = NOT_SHOWN not in [rule.flag("IsEgress") for rule in rules]
            lists: list[Many[GroupRule]] = []
            for is_egress in (False, True):
                own = tuple(
                    firewalls.group_rule(r) for r in rules if r.flag("IsEgress") is is_egress
                )
                is_whole = lists_all(reply, key, "group-id") or (
                    only_direction(reply) is is_egress and [*filters_of(reply)] == ["group-id"]
                )
                lists.append(own if is_whole and is_clear else Partial(own))
            yield name, lists[0], lists[1]
