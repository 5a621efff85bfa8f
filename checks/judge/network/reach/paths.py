"""Where a subnet's packets go."""

from dataclasses import dataclass, replace
from typing import Literal

from checks.judge.network.reach.ranges import is_private, network_of, spelled_out
from checks.model.aws.network import (
    ANYWHERE_IPV6,
    Endpoint,
    NatGateway,
    Route,
    RouteTable,
    Subnet,
    Vpc,
    is_prefix_list,
)
from checks.model.gap import NOT_SHOWN, Gap, Undecided, if_shown, is_whole, known, need, seen
from checks.model.snapshot import Snapshot

NEEDED_ENDPOINTS = ("ec2", "ecr.api", "ecr.dkr", "s3")
_MOST_GATEWAYS = 12  # that are tried for a subnet whose route is not shown
_AMAZON_DNS = ("AmazonProvidedDNS", "169.254.169.253", "fd00:ec2::253")
_NAT64 = "64:ff9b::/96"


@dataclass(frozen=True)
class WayOut:
    kind: Literal["nat", "igw", "elsewhere", "blackhole", "none"]
    target: str
    table: RouteTable
    is_inspected: bool = False  # by a firewall at the internet gateway


def table_if_seen(s: Snapshot, subnet: Subnet) -> RouteTable | None:
    try:
        return route_table(s, subnet)
    except Undecided:
        return None


def route_table(s: Snapshot, subnet: Subnet) -> RouteTable:
    if own := s.network.tables_by_subnet.get(subnet.id):
        return own
    for table in s.network.main_tables:
        if known(table.vpc, subnet.vpc) == known(subnet.vpc, table.vpc):
            return table
    raise Undecided(f"the route table of {subnet} is not visible to this account")


def is_default(destination: str) -> bool:
    return destination.endswith(("/0", "/1")) and ":" not in destination


def _defaults(s: Snapshot, table: RouteTable) -> list[Route]:
    """Those that are seen, in prefix lists too. For one range, the one that wins comes first."""
    routes = sorted(
        seen(table.routes), key=lambda r: (r.is_propagated, is_prefix_list(r.destination))
    )
    return [
        replace(route, destination=cidr)
        for route in routes
        for cidr in seen(spelled_out(s, route.destination))
        if is_default(cidr)
    ]


def has_default(s: Snapshot, table: RouteTable) -> bool:
    if _defaults(s, table):
        return True
    return not table.lacks_default and not is_whole(table.routes) and need(NOT_SHOWN)


def ipv6_way(table: RouteTable, destination: str = ANYWHERE_IPV6) -> Route | None:
    working = (route for route in table.routes if route.is_blackhole is not True)
    return next((route for route in working if route.destination == destination), None)


def way_out(s: Snapshot, subnet: Subnet) -> WayOut:
    table = route_table(s, subnet)
    if subnet.is_ipv6_only and (route := ipv6_way(table) or ipv6_way(table, _NAT64)):
        return WayOut("elsewhere", need(route.target), table)
    way = _way_of(s, table)
    return replace(way, is_inspected=way.kind == "igw" and subnet.is_inspected)


def _way_of(s: Snapshot, table: RouteTable) -> WayOut:
    if not has_default(s, table):
        return WayOut("none", "", table)
    # A VPN often takes the default route as two halves, which then win.
    route = max(_defaults(s, table), key=lambda each: each.destination[-1])
    if route.is_blackhole is True:
        return WayOut("blackhole", known(route.target, "") or "its target", table)
    if (target := need(route.target)).startswith("nat-"):
        return WayOut("nat", target, table)
    return WayOut("igw" if target.startswith("igw-") else "elsewhere", target, table)


def onward(s: Snapshot, gateway: NatGateway) -> WayOut:
    """Where the NAT gateway sends the packets next."""
    if need(gateway.subnet):
        return way_out(s, subnet_by_id(s, gateway.subnet))
    for table in s.network.route_tables:
        if table.id == gateway.route_table:
            is_inspected = any(each.is_inspected for each in s.network.subnets.seen)
            return replace(_way_of(s, table), is_inspected=is_inspected)
    raise Undecided(f"the route table of the regional NAT gateway {gateway} is not visible")


def need_followed(s: Snapshot, way: WayOut) -> None:
    """Skips the check unless it is known where the packets for AWS's public APIs go next."""
    if way.kind == "elsewhere":
        raise Undecided(f"the default route goes to {way.target}, and what lies beyond is not read")
    if way.is_inspected:
        raise Undecided(
            f"a firewall inspects what goes to {way.target}, and its rules are not read"
        )
    for route in seen(way.table.routes):
        target = known(route.target, "")
        is_usual = target in ("local", way.target) or is_to_gateway_endpoint(route)
        if (route.is_blackhole is True or not is_usual) and any(
            map(_is_wide, spelled_out(s, route.destination))
        ):
            raise Undecided(
                f"{way.table} sends {route.destination} to {target or 'nowhere'}, and AWS's APIs "
                "may be among those addresses"
            )


def _is_wide(cidr: str) -> bool:
    """Whether it is a large part of the internet."""
    found = network_of(cidr)
    return bool(found and 0 < found.prefixlen <= 16 and not is_private(cidr))


def is_to_gateway_endpoint(route: Route) -> bool:
    """A firewall's endpoint takes a range; the S3 gateway takes a prefix list."""
    return is_prefix_list(route.destination) and known(route.target, "").startswith("vpce-")


def leads_out(s: Snapshot, subnet: Subnet) -> bool:
    """Whether its routes end at an internet gateway. Undecided where they cannot be followed."""
    need_followed(s, way := way_out(s, subnet))
    if way.kind == "nat":
        gateway = need(s.network.nat_gateways[way.target])
        need_followed(s, way := onward(s, gateway))
        return way.kind == "igw" and not gateway.is_private
    return way.kind == "igw"


def way_if_shown(s: Snapshot, subnet: Subnet) -> WayOut | None:
    return if_shown(lambda: way_out(s, subnet))


def nat_gateways(s: Snapshot, subnet: Subnet) -> list[NatGateway]:
    """The one that the subnet routes to, or else all that it may."""
    if way := way_if_shown(s, subnet):
        return [need(s.network.nat_gateways[way.target])] if way.kind == "nat" else []
    return [*s.network.nat_gateways.seen[:_MOST_GATEWAYS]] or [need(s.network.nat_gateways.rest)]


def subnet_by_id(s: Snapshot, name: str | Gap) -> Subnet:
    return need(s.network.subnets[need(name)])


def own_dns_servers(s: Snapshot) -> list[str]:
    """Those in the DHCP options that are not the VPC's resolver."""
    primary = network_of(known(known(s.network.vpc, Vpc()).cidr, ""))
    amazon = (*_AMAZON_DNS, str(primary.network_address + 2) if primary else "")
    return [server for server in need(s.network.dhcp).servers if server not in amazon]


def is_shared(s: Snapshot) -> bool:
    """Whether another account owns the VPC."""
    return bool(s.cluster.account_id and s.network.owners - {s.cluster.account_id})


def endpoints_for(s: Snapshot, service: str) -> list[Endpoint]:
    def serves(endpoint: Endpoint) -> bool:
        return need(endpoint.service) == service and endpoint.works

    endpoints = s.network.endpoints
    return list(filter(serves, seen(endpoints))) if any(map(serves, endpoints)) else []


def seen_endpoints_for(s: Snapshot, service: str) -> list[Endpoint]:
    """Those that work, in a list that need not be whole."""
    return [each for each in seen(s.network.endpoints) if each.service == service and each.works]


def is_built_on_endpoints(s: Snapshot) -> bool:
    """An S3 gateway says nothing, as VPCs with a NAT gateway have one too."""
    services = {*NEEDED_ENDPOINTS} - {"s3"}
    return any(need(e.plain_service) in services and e.works for e in s.network.endpoints)


def served(s: Snapshot) -> set[str | Gap]:
    """The services that are seen to have an endpoint, be it a FIPS one."""
    return {each.plain_service for each in seen(s.network.endpoints) if each.works}


def is_sealed(s: Snapshot) -> bool:
    """No table of the VPC has a default route."""
    return bool(if_shown(lambda: not any(has_default(s, t) for t in s.network.route_tables)))


def s3_gateway_elsewhere(s: Snapshot, table: RouteTable) -> bool:
    """Whether the VPC reaches S3 by a gateway that this table lacks."""
    found = seen_endpoints_for(s, "s3")
    return bool(found) and all(
        each.is_interface is not True
        and is_whole(each.route_tables)
        and table.id not in each.route_tables
        for each in found
    )


def s3_route(s: Snapshot, table: RouteTable) -> Route | None:
    """Its route to the S3 gateway endpoint."""
    gateways = [each.id for each in seen_endpoints_for(s, "s3")]
    return next(
        (r for r in seen(table.routes) if is_to_gateway_endpoint(r) and r.target in gateways), None
    )


def has_private_endpoint(s: Snapshot) -> bool:
    return need(need(s.eks).is_private)
