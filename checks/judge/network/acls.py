"""The network ACLs between the nodes and all that they call."""

from collections.abc import Iterable
from dataclasses import replace

from checks.judge.check import Outcome, PoolSubnet, check, each_subnet, ok
from checks.judge.network.reach import paths, services
from checks.judge.network.reach.doubts import (
    bypass_doubt,
    dead_end_doubt,
    proxy_doubt,
    unless_proxied,
)
from checks.judge.network.reach.flows import (
    MOST_RANGES,
    as_skipped,
    client,
    follow,
    inside,
    rank,
    server,
    to_any,
)
from checks.judge.network.reach.group_rules import Direction, cidrs_of
from checks.judge.network.reach.legs import LINUX_REPLIES, NAT_REPLIES, Leg, acl_allows, acl_of
from checks.judge.network.reach.ranges import spelled_out
from checks.model.aws.network import ANYWHERE, ANYWHERE_IPV6, Subnet
from checks.model.gap import (
    NOT_SHOWN,
    Many,
    Partial,
    Undecided,
    if_shown,
    is_absent,
    is_whole,
    known,
    need,
    seen,
)
from checks.model.snapshot import Snapshot

BLOCKED = "network-acl-blocks-nodes"
_DNS, _KUBELET = (53, 53), (10250, 10250)


@check("acl-cluster-traffic", each_subnet, "network-acl-blocks-cluster-traffic")
def acl_cluster_traffic(s: Snapshot, used: PoolSubnet) -> Outcome:
    here, goal = used.subnet, "the kubelets and CoreDNS of other subnets"

    def kubelet(peer: str) -> list[Leg]:
        return [Leg(here, "in", _KUBELET, peer)]

    def dns(peer: str) -> list[Leg]:
        ways: tuple[Direction, ...] = () if used.pool.is_auto_mode else ("out", "in")
        return [Leg(here, way, p, peer, "udp") for way in ways for p in (_DNS, LINUX_REPLIES)]

    def others(subnets: Iterable[str]) -> Many[str]:
        found = (
            name for name in subnets if name != here.id and not is_absent(s.network.subnets[name])
        )
        return cidrs_of(s, tuple(dict.fromkeys(found))[:MOST_RANGES], s.is_ipv6)

    of_nodes = others(name for pool in s.pools for name in seen(pool.subnets))
    legs = [leg for peer in seen(others(seen(s.known_eks.subnets))) for leg in kubelet(peer)]
    legs += [leg for peer in seen(of_nodes) for leg in dns(peer)]
    if s.is_ipv6:
        return follow(s, legs, goal, sure=False, partly=as_skipped) if legs else need(NOT_SHOWN)
    outcome = inside(s, used, lambda peer: [*kubelet(peer), *dns(peer)], goal)
    is_open = outcome.status == "pass" and legs and used.pool.kind != "unseen"
    return follow(s, legs, goal, sure=False, partly=as_skipped) if is_open else outcome


@check("acl-api-server", each_subnet, BLOCKED, settles=True)
def acl_api_server(s: Snapshot, used: PoolSubnet) -> Outcome | None:
    is_private_off = if_shown(lambda: paths.has_private_endpoint(s)) is False
    if is_private_off and not s.is_ipv6:
        return None
    subnets, here, goal = need(s.eks).subnets, used.subnet, "the API server"
    if isinstance(cidrs_of(s, subnets), Partial):
        outcome = inside(s, used, lambda peer: client(here, peer, LINUX_REPLIES), goal)
        return outcome if outcome.is_suspicion and not is_private_off else need(NOT_SHOWN)
    if not s.is_ipv6:
        return to_any(s, here, subnets, goal)
    # Pods, and the CNI among them, use only IPv6. The kubelet uses what the endpoint's name has.
    over_ipv6 = if_shown(lambda: to_any(s, here, subnets, f"{goal} over IPv6", is_ipv6=True))
    endpoint = known(s.known_eks.endpoint, "")
    if not (
        is_private_off
        or endpoint.endswith(".api.aws")
        or (over_ipv6 and over_ipv6.status == "fail")
    ):
        is_known = endpoint.endswith(".amazonaws.com")
        over_ipv4 = to_any(s, here, subnets, goal, "The endpoint may have IPv6." * (not is_known))
        if over_ipv4.status != "pass":
            return over_ipv4
    return over_ipv6 or need(NOT_SHOWN)


@check("acl-endpoints", each_subnet, BLOCKED, settles=True)
def acl_endpoints(s: Snapshot, used: PoolSubnet) -> Outcome | None:
    """With private DNS an endpoint takes the traffic even where there is a NAT gateway."""
    needed, doubt = services.of_nodes(s, used.pool), proxy_doubt(s, used.pool)
    bypass = bypass_doubt(s, used.pool)
    found = [e for e in seen(s.network.endpoints) if e.service in needed and e.works]
    outcomes = [
        to_any(s, used.subnet, each.subnets, f"the {each.service} endpoint {each}", bypass)
        for each in found
        if each.has_private_dns is True and each.subnets
    ]
    if any(each.is_interface is False for each in found):
        outcomes += _to_s3(s, used, doubt)
    if (worst := min(outcomes, key=rank, default=None)) and worst.status != "pass":
        return worst
    is_all = is_whole(s.network.endpoints)
    return ok(f"The network ACLs let {used} reach the VPC endpoints.") if worst and is_all else None


def _to_s3(s: Snapshot, used: PoolSubnet, doubt: str) -> list[Outcome]:
    """A gateway endpoint leaves S3 its public addresses."""
    table = paths.route_table(s, used.subnet)
    gateways = paths.seen_endpoints_for(s, "s3")
    if not any(table.id in seen(each.route_tables) for each in gateways):
        return []
    goal, route = "S3 through its gateway endpoint", paths.s3_route(s, table)
    outcome = follow(
        s, client(used.subnet, ANYWHERE, LINUX_REPLIES), goal, doubt, partly=as_skipped
    )
    if outcome.status != "skipped" or not route:
        return [outcome]
    cidrs = [cidr for cidr in spelled_out(s, route.destination) if ":" not in cidr]
    legs = [leg for cidr in cidrs for leg in client(used.subnet, cidr, LINUX_REPLIES)]
    return [follow(s, legs, f"part of {goal}", doubt, sure=False) if legs else outcome]


@check("acl-internet", each_subnet, BLOCKED, settles=True)
def acl_internet(s: Snapshot, used: PoolSubnet) -> Outcome | None:
    way = paths.way_if_shown(s, used.subnet)
    if way and way.kind in ("none", "blackhole"):
        return None
    legs = client(used.subnet, ANYWHERE, LINUX_REPLIES)
    outcome = follow(s, legs, "AWS's public APIs", _doubt(s, used), sure=bool(way))
    if outcome.status == "pass" and not s.is_ipv6:
        # The VPC CNI's SNAT picks ports at random, outside of the kernel's own range too.
        is_open = if_shown(lambda: acl_allows(s, Leg(used.subnet, "in", NAT_REPLIES, ANYWHERE))[0])
        if not is_open:
            raise Undecided(
                f"{acl_of(s, used.subnet)} admits replies on only some of the ports 1024-65535, "
                "any of which the VPC CNI may use"
            )
    return _unless_unread(unless_proxied(s, used.pool, outcome), way)


@check("acl-ipv6-internet", each_subnet, BLOCKED)
def acl_ipv6_internet(s: Snapshot, used: PoolSubnet) -> Outcome | None:
    """Nodes fall back to IPv4 where they have it, so this alone does not stop a join."""
    is_needed = s.is_ipv6 or used.subnet.is_ipv6_only
    if not (is_needed or used.subnet.assigns_ipv6 is True):
        return None
    if not paths.ipv6_way(paths.route_table(s, used.subnet)):
        return None
    legs = client(used.subnet, ANYWHERE_IPV6, LINUX_REPLIES)
    outcome = follow(s, legs, "IPv6 hosts outside the VPC", sure=False, partly=as_skipped)
    if outcome.status != "warn" or used.subnet.is_ipv6_only:
        return outcome
    if is_needed:
        return replace(outcome, is_suspicion=False)
    return replace(outcome, is_quiet=True).beside("ipv6|dual stack")


@check("acl-nat-subnet", each_subnet, BLOCKED, settles=True)
def acl_nat_subnet(s: Snapshot, used: PoolSubnet) -> Outcome | None:
    gateway = next(iter(paths.nat_gateways(s, used.subnet)), None)
    if not gateway or (name := need(gateway.subnet)) in ("", used.id):
        return None
    home = known(s.network.subnets[name], Subnet(name))
    inward = if_shown(lambda: server(home, need(used.subnet.cidr)))
    legs = [*(inward or ()), *client(home, ANYWHERE, NAT_REPLIES)]
    outcome = follow(s, legs, f"the internet through {gateway}", _doubt(s, used))
    if not inward and outcome.status == "pass":
        need(NOT_SHOWN)
    return _unless_unread(outcome, paths.way_if_shown(s, home))


def _unless_unread(outcome: Outcome, way: paths.WayOut | None) -> Outcome:
    if outcome.status == "pass" and way and way.kind == "elsewhere":
        raise Undecided(f"the network ACLs on the way through {way.target} are not read")
    return outcome


def _doubt(s: Snapshot, used: PoolSubnet) -> str:
    if (way := paths.way_if_shown(s, used.subnet)) and way.kind == "elsewhere":
        return "The subnet routes to another network, which may hold a proxy or endpoints."
    return dead_end_doubt(s, used)
