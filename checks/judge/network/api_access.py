"""Who can reach the API server's public and private endpoints."""

import re
from dataclasses import replace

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
from checks.judge.network.reach.doubts import proxy_doubt, unless_proxied
from checks.judge.network.reach.ranges import overlaps
from checks.model.aws.network import ANYWHERE, NEW_ADDRESS, NatGateway, Subnet
from checks.model.gap import Undecided, if_shown, known, need, seen
from checks.model.result import listed
from checks.model.snapshot import Snapshot


@check("api-endpoints", the_cluster, "cluster-endpoints-both-off")
def api_endpoints(s: Snapshot, _: str) -> Outcome | None:
    cluster = need(s.eks)
    name = cluster.id or "the cluster"
    if cluster.is_public:
        return ok(f"The public endpoint of {name} is on.")
    if cluster.is_private:
        return ok(f"The private endpoint of {name} is on.")
    return fail(f"{name} has both endpointPublicAccess and endpointPrivateAccess false.").about(
        cluster.address, mark="ublicAccess"
    )


@check("api-endpoint-access", each_subnet, "api-endpoint-not-private", settles=True)
def api_endpoint_access(s: Snapshot, used: PoolSubnet) -> Outcome | None:
    if paths.has_private_endpoint(s):
        return ok("The API server has a private endpoint in the VPC.")
    is_off = f"{s.cluster.name or 'the cluster'} has endpointPrivateAccess false"
    if not (way := paths.way_if_shown(s, used.subnet)):
        return possible(f"{is_off}.").about(s.cluster.name, mark="endpointPrivateAccess")
    if way.kind != "none":
        return (
            ok(f"{used} has a route to the public endpoint.")
            if paths.leads_out(s, used.subnet)
            else None
        )
    if (has_endpoints := if_shown(lambda: paths.is_built_on_endpoints(s))) is False:
        return None  # subnet-egress has the better answer
    detail = f"{used} has no default route, and {is_off}."
    outcome = fail(detail, doubt=proxy_doubt(s, used.pool), sure=bool(has_endpoints))
    return replace(unless_proxied(s, used.pool, outcome), is_broken=paths.is_sealed(s)).about(
        s.cluster.name, s.known_eks.address, mark="PrivateAccess" * used.pool.is_planned
    )


@check("api-allowed-cidrs", each_subnet, "public-access-cidrs-block-nodes", settles=True)
def api_allowed_cidrs(s: Snapshot, used: PoolSubnet) -> Outcome | None:
    cluster = need(s.eks)
    if known(cluster.is_private, False):
        is_limited = cluster.is_public is True and ANYWHERE not in seen(cluster.public_cidrs)
        if is_limited and if_shown(lambda: bool(paths.own_dns_servers(s))):
            raise Undecided("the VPC's own DNS servers may send nodes to the public endpoint")
        return ok("Nodes use the private endpoint, which the allowed CIDRs do not limit.")
    if ANYWHERE in (cidrs := cluster.public_cidrs):
        return ok("The public endpoint admits any address.")
    admits = f"the public endpoint of {cluster.id or 'the cluster'} admits only {listed(cidrs)}"
    way = paths.way_if_shown(s, used.subnet)
    if not (sources := if_shown(lambda: _sources(s, used))):
        need(cluster.is_private)
        detail = f"{admits}, its private endpoint is off, and the nodes' address is not known."
        outcome = suspect(detail) if sources is None else warn(detail)
        return outcome.about(cluster, mark="publicAccessCidrs")
    if NEW_ADDRESS in sources and any(re.search(r"/\d$", cidr) for cidr in cidrs):
        raise Undecided("a range is wide enough to hold whatever address the nodes get")
    shut_out = [ip for ip in sources if not any(overlaps(ip, cidr) for cidr in cidrs)]
    if not shut_out:
        if way and way.kind == "igw":
            raise Undecided("the nodes' public addresses are admitted, but a new node gets another")
        return ok(f"The public endpoint admits {listed(sources)}.")
    doubt = "They may come over IPv6, which it admits." * any(":" in cidr for cidr in cidrs)
    if way and way.kind == "nat" and len(shut_out) < len(sources):
        is_regional = need(s.network.nat_gateways[way.target]).subnet == ""
        doubt = doubt or "The gateway is regional, and that may be another zone's." * is_regional
    nodes = f"Nodes in {used}" if way else "Nodes"
    via = listed(dict.fromkeys(filter(None, map(sources.get, shut_out))))
    return fail(
        f"{nodes} come from {listed(shut_out)}{f' ({via})' * bool(via)}, and {admits}.",
        doubt=proxy_doubt(s, used.pool) or doubt,
        sure=bool(way) and cluster.is_private is False,
    ).about(cluster, mark="publicAccessCidrs")


def _sources(s: Snapshot, used: PoolSubnet) -> dict[str, str]:
    """The nodes' public addresses, each with its gateway."""
    if (way := paths.way_if_shown(s, used.subnet)) and way.kind == "igw":
        if used.subnet.has_firewall_nat:
            return {}
        if used.pool.is_planned:
            return {NEW_ADDRESS: way.target}
        here = [each for each in used.pool.instances if each.state in ("pending", "running")]
        addresses = (need(each.public_ip) for each in here if each.subnet == used.id)
        return dict.fromkeys(filter(None, addresses), way.target)
    gateways = [each for each in paths.nat_gateways(s, used.subnet) if not _sends_on(s, each)]
    return {ip: each.id for each in gateways for ip in seen(each.public_ips) or each.public_ips}


def _sends_on(s: Snapshot, gateway: NatGateway) -> bool:
    """To another network or a firewall, which then gives the traffic its public address."""
    if not (home := known(gateway.subnet, "")):
        return False
    if known(s.network.subnets[home], Subnet()).firewall == "outbound-only":
        return True
    onward = if_shown(lambda: paths.onward(s, gateway))
    return bool(onward and onward.kind == "elsewhere" and not onward.target.startswith("vpce-"))
