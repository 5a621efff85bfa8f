"""Whether the nodes' security groups let them out."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from checks.judge.check import Outcome, check, each_pool, fail, ok, possible, suspect
from checks.judge.network.reach import paths, services
from checks.judge.network.reach.doubts import hub_doubt, proxy_doubt, unless_proxied
from checks.judge.network.reach.group_rules import (
    INTERNET,
    Party,
    allowed_peers,
    cidrs_of,
    control_plane,
    groups_allow,
    is_all_shown,
    named,
    nodes_of,
    on_groups,
    security_groups_of,
    shown_groups,
)
from checks.judge.network.reach.ranges import is_covered, is_private, ranges_of, spelled_out
from checks.model.aws.network import Vpc
from checks.model.aws.pools import Pool
from checks.model.gap import Partial, Undecided, if_shown, known, need, seen
from checks.model.snapshot import Snapshot


@check("node-egress", each_pool, "node-security-group-no-egress", settles=True)
def node_egress(s: Snapshot, pool: Pool) -> Outcome:
    outcome = unless_proxied(s, pool, _over_ipv4(s, pool))
    if group := outcome.values.get("security_group"):
        outcome = replace(outcome, values={**outcome.values, "node_security_group": group})
    if outcome.status != "pass" or not s.is_ipv6:
        return outcome
    # The CNI and CoreDNS reach the API server by its Service, which has only IPv6.
    nodes = Party(security_groups_of(s, pool))
    if not groups_allow(s, nodes.groups, "out", 443, control_plane(s, True)):
        raise Undecided(f"{named(s, nodes.groups)} may not let pods reach the API server over IPv6")
    return outcome


def _over_ipv4(s: Snapshot, pool: Pool) -> Outcome:
    nodes = Party(security_groups_of(s, pool))
    outward, groups = groups_allow(s, nodes.groups, "out", 443, INTERNET), named(s, nodes.groups)
    if outward:
        if not pool.is_auto_mode and not _lets_dns_out(s, pool):
            raise Undecided(f"{groups} allows outbound 443, but not surely DNS to other nodes")
        return ok(f"{groups} allows outbound 443.")
    blocked = f"{groups} of {pool} allows no outbound TCP 443 to"
    is_shown, doubt = is_all_shown(s, nodes.groups, INTERNET), proxy_doubt(s, pool)
    if s.known_eks.is_private is True and (
        if_shown(lambda: groups_allow(s, nodes.groups, "out", 443, control_plane(s))) is False
    ):
        return on_groups(
            s, fail(f"{blocked} the API server.", doubt=doubt, sure=is_shown), nodes, "out"
        )
    if (
        is_shown
        and pool.is_planned
        and all(e.outbound == () for e in shown_groups(s, nodes.groups))
    ):
        return on_groups(s, fail(f"{groups} of {pool} has no outbound rule at all."), nodes, "out")
    has_endpoints = if_shown(lambda: paths.is_built_on_endpoints(s))
    if has_endpoints and (outcome := _to_endpoints(s, pool, nodes, sure=is_shown and not doubt)):
        return outcome
    if outward is None or has_endpoints:
        raise Undecided(f"{groups} limits outbound 443, which may be enough with endpoints")
    ways = if_shown(lambda: {paths.way_out(s, paths.subnet_by_id(s, n)).kind for n in pool.subnets})
    if paths.is_shared(s) or not (ways or set()) <= {"nat", "igw"}:
        doubt = doubt or "Its traffic may stay on private addresses."
    if ways and not doubt and _lets_out_to_private(s, nodes):
        doubt = max(hub_doubt(s, paths.subnet_by_id(s, name)) for name in pool.subnets)
    is_sure = is_shown and bool(ways) and has_endpoints is False
    return on_groups(s, fail(f"{blocked} the internet.", doubt=doubt, sure=is_sure), nodes, "out")


def _to_endpoints(s: Snapshot, pool: Pool, nodes: Party, *, sure: bool) -> Outcome | None:
    """None where the way to some of them is not known."""
    groups = named(s, nodes.groups)
    answers = {
        goal: party and if_shown(partial(groups_allow, s, nodes.groups, "out", 443, party))
        for goal, party in _private_goals(s, pool)
    }
    if closed := [goal for goal, allowed in answers.items() if allowed is False]:
        say = possible if not sure else fail if pool.is_planned else suspect
        detail = f"{groups} of {pool} allows no outbound TCP 443 to {closed[0]}."
        return on_groups(s, say(detail), nodes, "out")
    if all(answers.values()) and (pool.is_auto_mode or _lets_dns_out(s, pool)):
        return ok(f"{groups} allows outbound 443 to the API server and the VPC endpoints.")
    return None


def _lets_out_to_private(s: Snapshot, nodes: Party) -> bool:
    """On 443, to some private range that is not just the VPC's own."""
    own = ranges_of([known(known(s.network.vpc, Vpc()).cidr, "")])
    peers = allowed_peers(shown_groups(s, nodes.groups), "out", 443)
    cidrs = (cidr for peer in peers for cidr in seen(spelled_out(s, peer)))
    return any(not is_covered(each, own) for each in ranges_of(filter(is_private, cidrs)))


def _lets_dns_out(s: Snapshot, pool: Pool) -> bool | None:
    groups = security_groups_of(s, pool)
    if groups_allow(s, groups, "out", 53, Party(seen(groups)), "udp"):
        return True
    return groups_allow(s, groups, "out", 53, nodes_of(s, pool), "udp")


def _private_goals(s: Snapshot, pool: Pool) -> Iterator[tuple[str, Party | None]]:
    """What a node calls where there are endpoints. None where its address is not known."""
    for name in services.of_nodes(s, pool):
        found = paths.seen_endpoints_for(s, name)
        if private := [each for each in found if each.has_private_dns is True]:
            party = Party(private[0].security_groups, cidrs_of(s, private[0].subnets))
            yield f"the {name} endpoint {private[0]}", party
        elif found and all(each.is_interface is False for each in found):
            yield "S3's prefix list, for image layers", _s3(s)
        else:
            yield name, None
    yield "the API server", control_plane(s) if s.known_eks.is_private is True else None


def _s3(s: Snapshot) -> Party:
    routes = (paths.s3_route(s, table) for table in seen(s.network.route_tables))
    if not (route := next(filter(None, routes), None)):
        return INTERNET
    cidrs = spelled_out(s, route.destination)
    return Party((route.destination,), INTERNET.cidrs if isinstance(cidrs, Partial) else cidrs)


@check("node-egress-ipv6", each_pool, "ipv6-nodes-lack-egress")
def node_egress_ipv6(s: Snapshot, pool: Pool) -> Outcome | None:
    nodes = Party(security_groups_of(s, pool))
    peers = (need(rule.peer) for group in shown_groups(s, nodes.groups) for rule in group.outbound)
    if not s.is_ipv6 or any(":" in cidr for peer in peers for cidr in spelled_out(s, peer)):
        return None
    detail = f"{named(s, nodes.groups)} has no outbound rule for an IPv6 range, such as ::/0."
    return on_groups(s, possible(detail), nodes, "out")
