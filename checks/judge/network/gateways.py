"""The gateways that the nodes' subnets route to: NAT, internet and IPv6 ones."""

from checks.judge.check import (
    Outcome,
    PoolSubnet,
    check,
    each_subnet,
    fail,
    ok,
    possible,
    suspect,
    the_cluster,
    warn,
)
from checks.judge.network.reach import paths
from checks.judge.network.reach.doubts import dead_end_doubt
from checks.judge.network.routes import NO_ROUTE
from checks.model.aws.network import NatGateway, Subnet
from checks.model.gap import Gap, Undecided, if_shown, known, need
from checks.model.snapshot import Snapshot


def _lead(s: Snapshot, used: PoolSubnet, gateway: NatGateway) -> str:
    if paths.way_if_shown(s, used.subnet):
        return f"{used} routes to {gateway}, which"
    return f"The NAT gateway {gateway}"


@check("nat-gateway-state", each_subnet, NO_ROUTE, settles=True)
def nat_gateway_state(s: Snapshot, used: PoolSubnet) -> Outcome | None:
    gateways = paths.nat_gateways(s, used.subnet)
    working = [each for each in gateways if need(each.state) in ("available", "pending")]
    is_routed = bool(paths.way_if_shown(s, used.subnet))
    for gateway in gateways:
        # EC2 lists a gateway for an hour after it has gone, beside the one that replaced it.
        if gateway not in working and gateway.subnet not in [known(w.subnet, "") for w in working]:
            why = f" ({gateway.failure})" if gateway.failure else ""
            outcome = fail(
                f"{_lead(s, used, gateway)} is {gateway.state}{why}.",
                doubt=dead_end_doubt(s, used),
                sure=is_routed or (gateway.state == "failed" and not working),
            )
            return outcome.about(gateway, mark=need(gateway.state)).for_anyone()
    for gateway in working:
        said = f"{_lead(s, used, gateway)} is {gateway.state}."
        return ok(said) if gateway.state == "available" else warn(said)
    return None


@check("nat-gateway-egress", each_subnet, NO_ROUTE, settles=True)
def nat_gateway_egress(s: Snapshot, used: PoolSubnet) -> Outcome | None:
    outcomes = [_onward(s, used, gateway) for gateway in paths.nat_gateways(s, used.subnet)]
    return min(outcomes, key=lambda outcome: outcome.status == "pass", default=None)


def _onward(s: Snapshot, used: PoolSubnet, gateway: NatGateway) -> Outcome:
    lead = _lead(s, used, gateway)
    if gateway.is_private and not if_shown(lambda: paths.onward(s, gateway)):
        detail = f"{lead} is private: it has no public address, and cannot use an internet gateway."
        return suspect(detail).about(gateway, mark="private")
    home = known(s.network.subnets[known(gateway.subnet, "")], Subnet())
    if "private" in home.name.lower() and not paths.way_if_shown(s, home):
        return suspect(f"{lead} sits in {home}, and not in a public subnet.").about(gateway)
    onward = paths.onward(s, gateway)
    is_chained = gateway.is_private and onward.kind == "nat" and onward.target != gateway.id
    if onward.kind == "elsewhere" or is_chained:
        raise Undecided(f"{gateway} sends on to {onward.target}; what lies beyond is not read")
    if onward.kind == "igw" and (onward.is_inspected or not gateway.is_private):
        paths.need_followed(s, onward)
        return ok(f"{gateway} reaches the internet through {onward.target}.")
    where = f"sits in {home}, a private subnet," if home.id else "is regional"
    why = "is private" if gateway.is_private else where
    outcome = fail(
        f"{lead} {why} and has no way to an internet gateway in {onward.table}.",
        doubt=dead_end_doubt(s, used),
    ).about(gateway, onward.table, mark="subnet_id" * used.pool.is_planned)
    return outcome if gateway.is_private else outcome.for_anyone()


@check("internet-gateway", the_cluster, NO_ROUTE)
def internet_gateway(s: Snapshot, _: str) -> Outcome | None:
    if detached := s.network.detached_gateways:
        detail = f"The internet gateway {detached[0]} is attached to no VPC."
        return fail(detail, sure=s.config is not None).about(detached[0], mark="Attachments")
    kinds = s.network.lacking_gateways
    if not kinds or if_shown(lambda: paths.is_built_on_endpoints(s)):
        return None
    ways = (paths.way_if_shown(s, subnet) for subnet in s.network.subnets.seen)
    if any(ways):
        return None  # the routes say more
    vpc = need(s.network.vpc)
    return possible(f"{vpc.id or 'the VPC'} has no {' or '.join(kinds)} gateway.").about(vpc)


@check("public-ip", each_subnet, "subnet-no-auto-public-ip", NO_ROUTE, settles=True)
def public_ip(s: Snapshot, used: PoolSubnet) -> Outcome | None:
    way = paths.way_if_shown(s, used.subnet)
    if way and way.kind == "nat" and not used.pool.presumed:
        return ok(f"Nodes in {used} go through {way.target}, and need no public address.")
    is_called_public = not way and "public" in used.subnet.name.lower()
    if not is_called_public and paths.way_out(s, used.subnet).kind != "igw":
        return None
    here = [instance for instance in used.pool.running if instance.subnet == used.id]
    if used.subnet.has_firewall_nat:
        return ok(f"The firewall of {used} gives nodes a way out without a public address.")
    have_addresses = bool(here) and all(known(instance.public_ip, "") for instance in here)
    # A group's next node gets what its template and the subnet say now.
    is_left_to_subnet = used.pool.known_launch.public_ip is None and used.pool.group is not None
    if have_addresses and not (is_left_to_subnet and used.subnet.maps_public_ip is False):
        return ok(f"The instances in {used} have public addresses.")
    launch = need(used.pool.launch)
    asked = if_shown(lambda: launch.public_ip)
    if way and asked is None and isinstance(used.subnet.maps_public_ip, Gap):
        return _private_by_name(used, way)
    if asked or (asked is None and used.subnet.maps_public_ip):
        return ok(f"Nodes in {used} get a public address.")
    why = "MapPublicIpOnLaunch is off" if asked is None else "the launch asks for no public address"
    bare = [instance for instance in here if instance.public_ip == ""]
    why = f"{bare[0]} has no public IP address" if bare else why
    attaches = "associate-address" in known(launch.user_data, "")
    doubt = "The user data attaches an Elastic IP." * attaches or dead_end_doubt(s, used)
    doubt = doubt or "Its running instances have one, perhaps from before." * have_addresses
    # EKS checks a new group's subnets, whatever other way its nodes may have.
    is_refused = used.pool.is_planned and used.pool.kind == "managed" and asked is None
    outcome = fail(
        f"{used} routes to {way.target}, but {why}." if way else f"{used} is public, but {why}.",
        doubt="" if is_refused else doubt,
        sure=bool(way) and not isinstance(launch.public_ip, Gap),
    )
    if asked is False and launch.address:
        return outcome.about(launch.address, mark="associate_public_ip")
    return outcome.about(mark="MapPublicIpOnLaunch")


def _private_by_name(used: PoolSubnet, way: paths.WayOut) -> Outcome | None:
    if "private" not in (used.subnet.name or way.table.name).lower():
        return None
    detail = (
        f"{used} is meant to be private, but {way.table} routes it to {way.target}, which serves "
        "only nodes with a public IP address, and not to a NAT gateway."
    )
    return suspect(detail, NO_ROUTE).about(way.table, mark=way.target)


@check("ipv6-egress", each_subnet, "ipv6-nodes-lack-egress")
def ipv6_egress(s: Snapshot, used: PoolSubnet) -> Outcome | None:
    is_ipv6 = s.is_ipv6 or isinstance(s.known_eks.is_ipv6, Gap)
    if not is_ipv6 or not (s.is_ipv6 or paths.way_if_shown(s, used.subnet)):
        return None
    table = paths.route_table(s, used.subnet)
    if route := paths.ipv6_way(table):
        return ok(f"{used} routes ::/0 to {need(route.target)}.")
    detail = f"{used} has no working ::/0 route in {table}, so pods reach out over IPv4 only."
    if s.is_ipv6:
        return suspect(detail).about(table)
    has_range = any(":" in route.destination for route in table.routes)
    return possible(detail).about(table) if has_range else None
