"""Where a subnet's packets go, and the reasons to doubt that they go nowhere."""

import re
from dataclasses import dataclass
from ipaddress import ip_network
from typing import Literal

from checks.judge.check import PoolSubnet
from checks.model.gap import Gap, Json, Undecided, known, need
from checks.model.snapshot import Launch, Pool, Snapshot

NEEDED_ENDPOINTS = ("ec2", "ecr.api", "ecr.dkr", "s3")
_TARGETS = (
    "NatGatewayId",
    "TransitGatewayId",
    "GatewayId",
    "EgressOnlyInternetGatewayId",
    "NetworkInterfaceId",
    "InstanceId",
    "VpcPeeringConnectionId",
    "CoreNetworkArn",
    "LocalGatewayId",
    "CarrierGatewayId",
    "VpcEndpointId",
    "OdbNetworkArn",
    "IpAddress",
)
_PROXY = re.compile(r"https?[_-]proxy", re.I)


@dataclass(frozen=True)
class WayOut:
    kind: Literal["nat", "igw", "elsewhere", "blackhole", "none"]
    target: str
    table: str


def route_table(s: Snapshot, subnet: Json) -> Json:
    tables = [t for t in need(s.network.route_tables) if t["VpcId"] == subnet["VpcId"]]
    links = [(link, table) for table in tables for link in table.get("Associations", ())]
    own = [table for link, table in links if link.get("SubnetId") == subnet["SubnetId"]]
    for table in own or [table for link, table in links if link.get("Main")]:
        return table
    raise Undecided(f"the route table of {subnet['SubnetId']} is not visible to this account")


def target_of(route: Json) -> str:
    return next((route[key] for key in _TARGETS if route.get(key)), "")


def way_out(s: Snapshot, subnet: Json) -> WayOut:
    table = route_table(s, subnet)
    # A VPN often takes the default route as two halves, which then win.
    defaults = [
        r for r in table["Routes"] if r.get("DestinationCidrBlock", "")[-2:] in ("/0", "/1")
    ]
    if not defaults:
        return WayOut("none", "", table["RouteTableId"])
    route = max(defaults, key=lambda r: ip_network(r["DestinationCidrBlock"]).prefixlen)
    target, name = target_of(route), table["RouteTableId"]
    if route.get("State") == "blackhole":
        return WayOut("blackhole", target, name)
    if target.startswith("nat-"):
        return WayOut("nat", target, name)
    return WayOut("igw" if target.startswith("igw-") else "elsewhere", target, name)


def nat_gateway(s: Snapshot, name: str) -> Json:
    for gateway in need(s.network.nat_gateways):
        if gateway["NatGatewayId"] == name:
            return gateway
    raise Undecided(f"{name} is not visible to this account")


def subnet_by_id(s: Snapshot, name: str) -> Json:
    return need(need(s.network.subnets).get(name, Gap(f"{name} is not visible to this account")))


def is_shared(s: Snapshot) -> bool:
    owner = known(s.network.vpc, {}).get("OwnerId")
    subnets = known(s.network.subnets, {}).values()
    owners = {owner, *(subnet.get("OwnerId") for subnet in subnets)} - {None}
    return bool(s.cluster.account_id and owners - {s.cluster.account_id})


def endpoints_for(s: Snapshot, service: str) -> list[Json]:
    return [
        endpoint
        for endpoint in need(s.network.endpoints)
        if endpoint["ServiceName"].replace("-fips", "").endswith(f"{s.cluster.region}.{service}")
        and endpoint["State"].lower() in ("available", "pending", "partial")
    ]


def is_built_on_endpoints(s: Snapshot) -> bool:
    return any(endpoints_for(s, service) for service in ("ec2", "ecr.api", "ecr.dkr"))


def has_private_endpoint(s: Snapshot) -> bool:
    return bool(need(s.eks)["resourcesVpcConfig"].get("endpointPrivateAccess"))


def proxy_doubt(pool: Pool) -> str:
    """Why a path that is closed on purpose may be one that the nodes do not need."""
    unread = pool.launch if isinstance(pool.launch, Gap) else pool.launch.user_data
    if isinstance(unread, Gap) and unread.error:
        return "The user data, which may set a proxy, could not be read."
    return _seen_proxy(pool)


def _seen_proxy(pool: Pool) -> str:
    launch = known(pool.launch, Launch())
    if _PROXY.search(known(launch.user_data, "")):
        return "The user data sets a proxy, which may carry the traffic."
    if pool.has_joined and pool.nodegroup.get("amiType") == "CUSTOM":
        return "The nodes did join, so their custom AMI may set a proxy."
    return ""


def detour_doubt(s: Snapshot, place: PoolSubnet) -> str:
    """Why a subnet with no route of its own to AWS's public APIs may still reach them."""
    if doubt := proxy_doubt(place.pool):
        return doubt
    for route in route_table(s, place.subnet)["Routes"]:
        target = target_of(route)
        is_to_a_network = not target.startswith(("local", "vpce-", "nat-", "igw-", "eigw-"))
        if target and is_to_a_network and route.get("State") != "blackhole":
            return f"It does route to {target}, which may lead to a proxy or to central endpoints."
        cidr = route.get("DestinationCidrBlock", "")
        is_narrow = cidr[-2:] not in ("/0", "/1")
        # A firewall's endpoint takes a range; the S3 gateway takes a prefix list.
        leads_out = target.startswith("nat-") or (cidr and target.startswith("vpce-"))
        if is_narrow and leads_out and route.get("State") != "blackhole":
            return f"It does route some addresses to {target}, which may be enough."
    if is_shared(s):
        return "The VPC is shared, so its owner may have endpoints that this account cannot see."
    return ""


def dead_end_doubt(s: Snapshot, place: PoolSubnet) -> str:
    """Why a broken default route may not matter."""
    has_all = not isinstance(s.network.endpoints, Gap) and all(
        endpoints_for(s, service) for service in NEEDED_ENDPOINTS
    )
    if has_all and known(s.eks, {}).get("resourcesVpcConfig", {}).get("endpointPrivateAccess"):
        return "Nodes can still join through the VPC endpoints."
    return _seen_proxy(place.pool)
