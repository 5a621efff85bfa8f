"""The way from a node's subnet to the internet."""

import re
from dataclasses import replace

from checks.judge.check import Outcome, PoolSubnet, check, each_subnet, fail, ok, possible
from checks.judge.network.reach import paths
from checks.judge.network.reach.doubts import (
    dead_end_doubt,
    detour_doubt,
    proxy_doubt,
    unless_proxied,
)
from checks.model.aws.network import RouteTable, Subnet, is_prefix_list
from checks.model.gap import NOT_SHOWN, Undecided, if_shown, is_absent, known, need, seen
from checks.model.snapshot import Snapshot
from checks.model.symbols import is_another

NO_ROUTE = "nodes-have-no-route-out"
_MOST_SUBNETS = 12  # that are compared with each other
_OF_THE_CONTROL_PLANE = re.compile(r"(?i)\bintra\b|control.?plane")


@check("subnet-exists", each_subnet, "subnet-not-found", "nodegroup-subnets-wrong-vpc")
def subnet_exists(s: Snapshot, used: PoolSubnet) -> Outcome | None:
    if is_absent(used.found):
        return fail(f"{used} does not exist, or is no longer shared with this account.")
    is_unseen = used.pool.kind == "unseen"
    if not (vpc := known(s.known_eks.vpc, "") if is_unseen else need(s.network.vpc).id):
        return None
    by_instance = (each.vpc for each in seen(used.pool.instances) if each.subnet == used.id)
    own = if_shown(lambda: used.subnet.vpc) or need(next(by_instance, NOT_SHOWN))
    if is_another(own, vpc):
        return fail(
            f"{used} is in {own}, and the cluster is in {vpc}.",
            "nodegroup-subnets-wrong-vpc",
            sure=is_unseen or used.pool.kind == "managed",  # the two VPCs may be connected
        ).about(mark=own)
    return ok(f"{used} is in {vpc}.")


@check("subnet-egress", each_subnet, NO_ROUTE, settles=True)
def subnet_egress(s: Snapshot, used: PoolSubnet) -> Outcome | None:
    way = paths.way_out(s, used.subnet)
    if way.kind == "blackhole":
        detail = f"The default route of {used} in {way.table} is a blackhole: {way.target} is gone."
        outcome = fail(detail, doubt=dead_end_doubt(s, used))
        return outcome.about(way.table, mark="blackhole").for_anyone()
    if way.target.startswith("pcx-"):
        detail = (
            f"The default route of {used} in {way.table} is the peering connection {way.target}, "
            "which never leads on to the other VPC's NAT or internet gateway."
        )
        return possible(detail).about(way.table, mark=way.target)
    if way.kind != "none":
        paths.need_followed(s, way)
        return ok(f"{used} routes out through {way.target} in {way.table}.")
    return _without_default_route(s, used, way.table)


def _without_default_route(s: Snapshot, used: PoolSubnet, table: RouteTable) -> Outcome | None:
    is_unsaid = not used.subnet.stands_in and "main" not in table.id
    main = ", the main route table" * (table.is_main and is_unsaid)
    lack = f"{used} has no default route in {table}{main}"
    has_endpoints = if_shown(lambda: paths.is_built_on_endpoints(s))
    if not has_endpoints and paths.s3_gateway_elsewhere(s, table):
        if "s3" in s.needs.services:
            return None  # s3-endpoint-route has the better answer
        lack += ", a route table that the S3 gateway endpoint is not associated with"
    elif has_endpoints is None and (having := _with_gateway_routes(s, used)):
        if table in having:
            return None
        lack += f", nor the route to the S3 gateway endpoint that {having[0]} has"
    if has_endpoints is None:
        detail = f"{lack}, so it reaches only what has a VPC endpoint or another route."
        return fail(detail, doubt=proxy_doubt(s, used.pool), sure=False).about(table)
    if has_endpoints:
        if not all(paths.endpoints_for(s, name) for name in paths.NEEDED_ENDPOINTS):
            return None  # vpc-endpoints has the better answer
        return ok(f"{used} has no default route and uses VPC endpoints.")
    return _cut_off(s, used, table, f"{lack}, and the VPC has no EC2 or ECR endpoint.")


def _cut_off(s: Snapshot, used: PoolSubnet, table: RouteTable, detail: str) -> Outcome:
    pool = used.pool
    if _is_for_control_plane(s, used):
        return possible(detail).about(table)
    if (doubt := detour_doubt(s, used)) and pool.has_joined and paths.is_sealed(s):
        raise Undecided("the VPC has no default route, and nodes joined by a way that is not read")
    outcome = unless_proxied(s, pool, fail(detail, doubt=doubt))
    outcome = outcome.about(table, mark="nat_gateway" * pool.is_planned)
    has_no_node = pool.presumed and pool.instances == () and not s.unlisted
    return replace(outcome, spares_none=has_no_node and _has_no_way_out(s))


def _is_for_control_plane(s: Snapshot, used: PoolSubnet) -> bool:
    """With no node to go by, the cluster's subnets are judged, which may be closed on purpose."""
    is_guess = used.pool.presumed and used.pool.kind != "unseen" and not s.known_eks.node_pools
    return (
        is_guess and bool(_OF_THE_CONTROL_PLANE.search(used.subnet.name)) and not _has_no_way_out(s)
    )


def _with_gateway_routes(s: Snapshot, used: PoolSubnet) -> list[RouteTable]:
    """The pool's closed tables with a route to a gateway endpoint, if others of them lack it."""
    subnets = (
        known(s.network.subnets[n], Subnet(n)) for n in seen(used.pool.subnets)[:_MOST_SUBNETS]
    )
    ways = (paths.way_if_shown(s, subnet) for subnet in subnets)
    closed = [way.table for way in ways if way and way.kind == "none"]
    having = [t for t in closed if any(is_prefix_list(r.destination) for r in seen(t.routes))]
    return having if len(having) < len(closed) else []


def _has_no_way_out(s: Snapshot) -> bool:
    """No subnet of the VPC has a way out: not for a node, and not for a proxy."""
    subnets = s.network.subnets.seen
    return all(paths.way_out(s, subnet).kind in ("none", "blackhole") for subnet in subnets)
