"""The reasons to doubt that a closed path stops the nodes."""

import re

from checks.judge.check import Outcome, PoolSubnet
from checks.judge.joined import nodes_doubt
from checks.judge.network.reach import paths
from checks.model.aws.network import ANYWHERE_IPV6, Route, RouteTable, Subnet, is_prefix_list
from checks.model.aws.pools import Pool
from checks.model.gap import Gap, Undecided, if_shown, known, seen
from checks.model.kubernetes import NodeClass
from checks.model.snapshot import Snapshot

_PROXY = re.compile(r"https?[_-]proxy", re.I)
_BUILT_IN_POOLS = ("general-purpose", "system")  # of Auto Mode, whose NodeClass is AWS's
_PLAIN_CLASS = NodeClass(name="", has_proxy=False, has_pod_subnets=False)
_BY_CLASS = "Its NodeClass sets a proxy, which may carry the traffic."


def proxy_doubt(s: Snapshot, pool: Pool) -> str:
    """Why a path that is closed on purpose may be one that the nodes do not need."""
    unread = pool.launch if isinstance(pool.launch, Gap) else pool.launch.user_data
    if (has_proxy := node_class_of(s, pool).has_proxy) is True:
        return _BY_CLASS
    if has_proxy is not False:
        return "Its NodeClass, which may set a proxy, was not read."
    if isinstance(unread, Gap) and unread.error and not pool.is_auto_mode:
        return "The user data, which may set a proxy, could not be read."
    return _seen_proxy(pool)


def node_class_of(s: Snapshot, pool: Pool) -> NodeClass:
    """What Auto Mode is told of a running pool's network, which only the cluster's API shows."""
    if not pool.is_auto_mode or pool.is_planned or pool.own_name in _BUILT_IN_POOLS:
        return _PLAIN_CLASS
    own = s.kubernetes.node_pools.named(pool.own_name)
    found = (
        e for e in s.kubernetes.node_classes if own and e.is_auto_mode and e.name == own.node_class
    )
    return next(found, NodeClass(name=""))


def _set_proxy(pool: Pool) -> str:
    if pool.known_launch.has_proxy:
        return _BY_CLASS
    is_set = bool(_PROXY.search(known(pool.known_launch.user_data, "")))
    return "The user data sets a proxy, which may carry the traffic." * is_set


def _seen_proxy(pool: Pool) -> str:
    if doubt := _set_proxy(pool):
        return doubt
    if pool.may_have_joined and pool.nodegroup.ami_type == "CUSTOM":
        return f"{nodes_doubt(pool)} Their custom AMI may set a proxy."
    return ""


def detour_doubt(s: Snapshot, used: PoolSubnet) -> str:
    """Why a subnet with no route of its own to AWS's public APIs may still reach them."""
    if doubt := proxy_doubt(s, used.pool):
        return doubt
    if doubt := next(filter(None, (_detour(s, r) for r in _working_routes(s, used.subnet))), ""):
        return doubt
    if paths.is_shared(s):
        return "The VPC is shared, so its owner may have endpoints that this account cannot see."
    return ""


def _working_routes(s: Snapshot, subnet: Subnet) -> list[Route]:
    table = if_shown(lambda: paths.route_table(s, subnet)) or RouteTable()
    return [each for each in seen(table.routes) if each.is_blackhole is not True]


def _to_other_network(route: Route) -> str:
    target = known(route.target, "")
    if not target or target.startswith(("local", "vpce-", "nat-", "igw-", "eigw-")):
        return ""
    return f"It does route to {target}, which may lead to a proxy or to central endpoints."


def hub_doubt(s: Snapshot, subnet: Subnet) -> str:
    """Why nodes that are kept to private addresses may reach AWS's APIs."""
    return next(filter(None, map(_to_other_network, _working_routes(s, subnet))), "")


def bypass_doubt(s: Snapshot, pool: Pool) -> str:
    """Why nodes may not use an interface endpoint, though it has private DNS."""
    is_read = not isinstance(s.network.dhcp, Gap)
    if is_read and if_shown(lambda: bool(paths.own_dns_servers(s))) and not paths.is_sealed(s):
        return "The VPC's own DNS servers may give the service's public address."
    return proxy_doubt(s, pool)


def unless_proxied(s: Snapshot, pool: Pool, outcome: Outcome) -> Outcome:
    """A path that is closed on purpose is not worth a look where nodes join all the same."""
    is_doubted = outcome.status == "warn" and not outcome.is_suspicion
    has_proxy = _set_proxy(pool) or node_class_of(s, pool).has_proxy is True
    if is_doubted and has_proxy and pool.has_joined:
        raise Undecided("nodes have joined through a proxy, which is not asked")
    return outcome


def _detour(s: Snapshot, route: Route) -> str:
    target, destination = known(route.target, ""), route.destination
    if doubt := _to_other_network(route):
        return doubt
    if destination == ANYWHERE_IPV6 and s.is_ipv6:
        return f"It does route IPv6 to {target}, which is enough for the APIs that have IPv6."
    leads_out = (
        target.startswith("nat-")
        or (target.startswith("vpce-") and "." in destination)
        or (target.startswith("igw-") and is_prefix_list(destination))
    )
    is_mistyped = destination.startswith("0.0.0.0/")
    if leads_out and not paths.is_default(destination) and not is_mistyped:
        return f"It does route some addresses to {target}, which may be enough."
    return ""


def dead_end_doubt(s: Snapshot, used: PoolSubnet) -> str:
    """Why a broken default route may not matter."""
    if paths.served(s) >= {*paths.NEEDED_ENDPOINTS} and s.known_eks.is_private is True:
        return "Nodes can still join through the VPC endpoints."
    return _seen_proxy(used.pool)
