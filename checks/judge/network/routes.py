"""The way from a node's subnet to the internet and to the API server's public endpoint."""

from dataclasses import replace
from ipaddress import ip_address, ip_network

from checks.judge.check import Outcome, PoolSubnet, check, each_subnet, fail, listed, ok, warn
from checks.judge.network import paths
from checks.model.gap import Json, Undecided, is_absent, known, need
from checks.model.snapshot import Launch, Snapshot

NO_ROUTE = "nodes-have-no-route-out"


@check("subnet-exists", each_subnet, "subnet-not-found", "nodegroup-subnets-wrong-vpc")
def subnet_exists(s: Snapshot, place: PoolSubnet) -> Outcome:
    if is_absent(place.found):
        return fail(f"{place.id} does not exist, or is no longer shared with this account.")
    vpc = need(s.network.vpc)["VpcId"]
    if place.subnet["VpcId"] != vpc:
        return fail(
            f"{place.id} is in {place.subnet['VpcId']}, and the cluster is in {vpc}.",
            "nodegroup-subnets-wrong-vpc",
            doubt="" if place.pool.kind == "managed" else "The two VPCs may be connected.",
        )
    return ok(f"{place.id} is in {vpc}.")


@check("subnet-egress", each_subnet, NO_ROUTE, settles=True)
def subnet_egress(s: Snapshot, place: PoolSubnet) -> Outcome:
    way = paths.way_out(s, place.subnet)
    if way.kind == "blackhole":
        return fail(
            f"The default route of {place.id} in {way.table} is a blackhole: {way.target} is gone.",
            doubt=paths.dead_end_doubt(s, place),
        )
    if way.kind == "elsewhere":
        raise Undecided(f"the default route goes to {way.target}, and what lies beyond is not read")
    if way.kind != "none":
        return ok(f"{place.id} routes out through {way.target}.")
    if paths.is_built_on_endpoints(s):
        return ok(f"{place.id} has no default route and uses VPC endpoints.")
    outcome = fail(
        f"{place.id} has no default route in {way.table}, and the VPC has no EC2 or ECR endpoint.",
        doubt=paths.detour_doubt(s, place),
    )
    has_no_node = place.pool.presumed and not place.pool.instances and not s.unlisted
    return replace(outcome, spares_none=has_no_node and _is_sealed(s))


def _is_sealed(s: Snapshot) -> bool:
    """No subnet of the VPC has a way out: not for a node, and not for a proxy."""
    subnets = need(s.network.subnets).values()
    return all(paths.way_out(s, subnet).kind in ("none", "blackhole") for subnet in subnets)


@check("nat-gateway-state", each_subnet, NO_ROUTE, settles=True)
def nat_gateway_state(s: Snapshot, place: PoolSubnet) -> Outcome | None:
    way = paths.way_out(s, place.subnet)
    if way.kind != "nat":
        return None
    state = paths.nat_gateway(s, way.target)["State"]
    seen = f"{place.id} routes to {way.target}, which is {state}."
    if state in ("available", "pending"):
        return ok(seen) if state == "available" else warn(seen)
    return fail(seen, doubt=paths.dead_end_doubt(s, place))


@check("nat-gateway-egress", each_subnet, NO_ROUTE, settles=True)
def nat_gateway_egress(s: Snapshot, place: PoolSubnet) -> Outcome | None:
    way = paths.way_out(s, place.subnet)
    if way.kind != "nat":
        return None
    gateway = paths.nat_gateway(s, way.target)
    if not gateway.get("SubnetId"):
        raise Undecided(f"{way.target} is a regional NAT gateway, whose routes AWS manages")
    onward = paths.way_out(s, paths.subnet_by_id(s, gateway["SubnetId"]))
    is_private = gateway.get("ConnectivityType") == "private"
    if onward.kind == "elsewhere" or (is_private and onward.kind == "nat"):
        raise Undecided(f"{way.target} sends on to {onward.target}; what lies beyond is not read")
    if onward.kind == "igw" and not is_private:
        return ok(f"{way.target} reaches the internet through {onward.target}.")
    why = "is private" if is_private else f"sits in {gateway['SubnetId']}"
    return fail(
        f"{place.id} routes to {way.target}, which {why} and has no way to an internet gateway.",
        doubt=paths.dead_end_doubt(s, place),
    )


@check("public-ip", each_subnet, "subnet-no-auto-public-ip", NO_ROUTE, settles=True)
def public_ip(s: Snapshot, place: PoolSubnet) -> Outcome | None:
    way = paths.way_out(s, place.subnet)
    if way.kind != "igw":
        return None
    here = [i for i in place.pool.running if i.get("SubnetId") == place.id]
    if here and all(instance.get("PublicIpAddress") for instance in here):
        return ok(f"The instances in {place.id} have public addresses.")
    asked = need(place.pool.launch).public_ip
    if asked or (asked is None and place.subnet.get("MapPublicIpOnLaunch")):
        return ok(f"Nodes in {place.id} get a public address.")
    why = "MapPublicIpOnLaunch is off" if asked is None else "the launch asks for no public address"
    user_data = known(known(place.pool.launch, Launch()).user_data, "")
    attaches = "The user data attaches an Elastic IP." if "associate-address" in user_data else ""
    return fail(
        f"{place.id} routes to {way.target}, but {why}.",
        doubt=attaches or paths.dead_end_doubt(s, place),
    )


@check("api-endpoint-access", each_subnet, "api-endpoint-not-private", settles=True)
def api_endpoint_access(s: Snapshot, place: PoolSubnet) -> Outcome | None:
    if paths.has_private_endpoint(s):
        return ok("The API server has a private endpoint in the VPC.")
    if paths.way_out(s, place.subnet).kind != "none":
        return ok(f"{place.id} has a default route towards the public endpoint.")
    if not paths.is_built_on_endpoints(s):
        return None  # subnet-egress has the better answer
    return fail(
        f"{place.id} has no default route, and the cluster's endpointPrivateAccess is false.",
        doubt=paths.proxy_doubt(place.pool),
    )


@check("api-allowed-cidrs", each_subnet, "public-access-cidrs-block-nodes", settles=True)
def api_allowed_cidrs(s: Snapshot, place: PoolSubnet) -> Outcome | None:
    cidrs = need(s.eks)["resourcesVpcConfig"].get("publicAccessCidrs") or ["0.0.0.0/0"]
    if paths.has_private_endpoint(s):
        return ok("Nodes use the private endpoint, which the allowed CIDRs do not limit.")
    if "0.0.0.0/0" in cidrs:
        return ok("The public endpoint admits any address.")
    way = paths.way_out(s, place.subnet)
    if way.kind == "nat":
        gateway = paths.nat_gateway(s, way.target)
        owned = [] if _sends_on(s, gateway) else gateway.get("NatGatewayAddresses", ())
        sources = [address.get("PublicIp") for address in owned]
    elif way.kind == "igw":
        here = [i for i in place.pool.running if i.get("SubnetId") == place.id]
        sources = [instance.get("PublicIpAddress") for instance in here]
    else:
        sources = []
    if not (sources := list(filter(None, sources))):
        return warn(
            f"Only {listed(cidrs)} may reach the API server, and the address that nodes in "
            f"{place.id} come from is not known."
        )
    allowed = [ip_network(cidr, strict=False) for cidr in cidrs]
    shut_out = [ip for ip in sources if not any(ip_address(ip) in cidr for cidr in allowed)]
    if not shut_out:
        return ok(f"The public endpoint admits {listed(sources)}.")
    return fail(
        f"Nodes in {place.id} come from {listed(shut_out)} ({way.target}), and the public "
        f"endpoint admits only {listed(cidrs)}.",
        doubt=paths.proxy_doubt(place.pool),
    )


def _sends_on(s: Snapshot, gateway: Json) -> bool:
    """To another network, which then gives the traffic its public address."""
    if not gateway.get("SubnetId"):
        return False
    onward = paths.way_out(s, paths.subnet_by_id(s, gateway["SubnetId"]))
    return onward.kind == "elsewhere" and not onward.target.startswith("vpce-")


@check("ipv6-egress", each_subnet, "ipv6-nodes-lack-egress")
def ipv6_egress(s: Snapshot, place: PoolSubnet) -> Outcome | None:
    if not s.is_ipv6:
        return None
    table = paths.route_table(s, place.subnet)
    for route in table["Routes"]:
        if route.get("DestinationIpv6CidrBlock") == "::/0" and route.get("State") != "blackhole":
            return ok(f"{place.id} routes ::/0 to {paths.target_of(route)}.")
    return warn(f"{place.id} has no working ::/0 route, so pods reach out over IPv4 only.")
