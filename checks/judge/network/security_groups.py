"""Security groups between the nodes and the control plane."""

from dataclasses import replace
from functools import partial
from itertools import permutations

from checks.judge.check import Outcome, check, each_pool, fail, ok, possible, suspect, the_cluster
from checks.judge.network.reach import paths
from checks.judge.network.reach.group_rules import (
    Direction,
    Party,
    control_plane,
    groups_allow,
    in_part,
    is_all_shown,
    named,
    nodes_of,
    on_groups,
)
from checks.judge.nodes.images import template_of
from checks.model.aws.pools import Pool
from checks.model.gap import NOT_SHOWN, Undecided, if_shown, is_absent, known, need, seen
from checks.model.result import listed
from checks.model.snapshot import Snapshot
from checks.model.symbols import is_another

_SHARED = "The VPC is shared, so it may be its owner's."
_USUAL_WEBHOOKS = (9443, 8443, 15017)  # of most operators, of policy engines, and of Istio
_MOST_GROUPS = 8  # that are compared with each other
_BETWEEN_PODS = (("udp", 53), ("tcp", 53), ("tcp", 8080), ("tcp", 80))


@check(
    "security-groups-exist",
    each_pool,
    "security-group-not-found",
    "security-group-in-other-vpc",
)
def security_groups_exist(s: Snapshot, pool: Pool) -> Outcome | None:
    ids = [group for group in need(pool.launch).security_groups if group.startswith("sg-")]
    vpc = need(s.network.vpc).id
    for name in ids:
        group = s.network.security_groups[name]
        if is_absent(group):
            detail = f"{pool} launches with {name}, which does not exist."
            return fail(detail, doubt=_SHARED * paths.is_shared(s), security_group=name)
        if is_another(home := need(need(group).vpc), vpc or home):
            return fail(
                f"{pool} launches with {group} of {home}, and the cluster is in {vpc}.",
                "security-group-in-other-vpc",
                doubt="Its instances run, so it may be associated." if pool.running else "",
                security_group=name,
            ).about(need(group), mark=home)
    return ok(f"{listed(ids)} found in {vpc}.") if ids and vpc else None


@check("cluster-security-groups", the_cluster, "cluster-security-group-deleted")
def cluster_security_groups(s: Snapshot, _: str) -> Outcome:
    ids = list(control_plane(s).groups)
    need(s.network.vpc)
    for name in ids:
        if is_absent(s.network.security_groups[name]):
            detail = f"The cluster's {name} does not exist."
            return fail(detail, doubt=_SHARED * paths.is_shared(s), security_group=name).about(name)
        need(s.network.security_groups[name])
    return ok(f"{listed(ids)} found.")


def _who(s: Snapshot, party: Party, name: object) -> str:
    return f"{name} in {named(s, party.groups)}" if seen(party.groups) else str(name)


@check("kubelet-ingress", each_pool, "security-group-blocks-kubelet", settles=True)
def kubelet_ingress(s: Snapshot, pool: Pool) -> Outcome:
    plane, nodes = control_plane(s, s.is_ipv6), nodes_of(s, pool, s.is_ipv6)
    flow = f"TCP 10250 from {_who(s, plane, 'the control plane')} to {_who(s, nodes, pool)}"
    flow += " over IPv6" * s.is_ipv6
    # It breaks logs and exec, but never a join, so it must not pass for the cause of one.
    blocked = f"{flow}: nodes join, but `kubectl logs` and `exec` time out."
    if if_shown(lambda: groups_allow(s, nodes.groups, "in", 10250, plane)) is False:
        return on_groups(s, suspect(f"No inbound rule allows {blocked}"), nodes, "in")
    if (outward := groups_allow(s, plane.groups, "out", 10250, nodes)) is False:
        return on_groups(s, suspect(f"No outbound rule allows {blocked}"), plane, "out")
    if outward and groups_allow(s, nodes.groups, "in", 10250, plane):
        return ok(f"The control plane reaches the kubelets of {pool}.")
    return in_part(s, (*seen(nodes.groups), *seen(plane.groups)), f"{flow} is allowed")


@check("webhook-ingress", each_pool, "webhook-port-blocked")
def webhook_ingress(s: Snapshot, pool: Pool) -> Outcome | None:
    plane, nodes = control_plane(s, s.is_ipv6), nodes_of(s, pool, s.is_ipv6)
    ports = s.needs.webhook_ports or _USUAL_WEBHOOKS
    admits = partial(groups_allow, s, nodes.groups, "in", peer=plane)
    closed = [port for port in ports if if_shown(partial(admits, port)) is False]
    if not closed:
        return None
    detail = (
        f"No rule of {named(s, nodes.groups)} admits the control plane on TCP {listed(closed)}."
    )
    return on_groups(s, possible(detail), nodes, "in")


@check("node-to-node", each_pool, "security-group-blocks-node-to-node")
def node_to_node(s: Snapshot, pool: Pool) -> Outcome | None:
    nodes = nodes_of(s, pool, s.is_ipv6)
    own, is_partial = replace(nodes, groups=seen(nodes.groups)), False
    directions: tuple[Direction, ...] = ("in", "out")
    for protocol, port in _BETWEEN_PODS:
        if port == 53 and pool.is_auto_mode:
            continue  # each of its nodes runs a CoreDNS of its own
        for direction in directions:
            allowed = groups_allow(s, nodes.groups, direction, port, own, protocol)
            is_partial |= allowed is None
            if allowed is False:
                what = "DNS to CoreDNS" if port == 53 else "traffic between pods"
                detail = (
                    f"No {direction}bound rule of {named(s, nodes.groups)} allows "
                    f"{protocol.upper()} {port} between nodes, so {what} stops at the node."
                )
                # terraform-aws-eks opens only the ports above 1024, which suits most clusters.
                return on_groups(
                    s, possible(detail) if port == 80 else suspect(detail), nodes, direction
                )
    if is_partial:
        raise Undecided("traffic between nodes is allowed in part, or by a prefix list not read")
    return ok(f"{named(s, nodes.groups)} allows DNS and pod traffic between nodes.")


@check("group-to-group", each_pool, "security-group-blocks-node-to-node")
def group_to_group(s: Snapshot, pool: Pool) -> Outcome | None:
    nodes = nodes_of(s, pool)
    if pool.kind == "unseen":  # each group that is shown may be that of other nodes
        own = known(s.known_eks.cluster_group, "")
        names = dict.fromkeys(filter(None, (*seen(nodes.groups)[:_MOST_GROUPS], own)))
        pairs = [*permutations([Party((name,), nodes.cidrs) for name in names], 2)]
    else:
        others = (each for each in s.pools[:_MOST_GROUPS] if each is not pool and not each.presumed)
        pairs = [(nodes, nodes_of(s, each)) for each in others]
    protocol, port = _BETWEEN_PODS[2 if pool.is_auto_mode else 0]
    for here, there in pairs:
        if groups_allow(s, here.groups, "in", port, there, protocol) is False:
            detail = (
                f"No inbound rule of {named(s, here.groups)} admits DNS and pod traffic from the "
                f"nodes in {named(s, there.groups)}."
            )
            return on_groups(s, possible(detail), here, "in").about(*seen(there.groups))
    return None


@check("api-server-ingress", each_pool, "security-group-blocks-api-server", settles=True)
def api_server_ingress(s: Snapshot, pool: Pool) -> Outcome:
    plane, nodes = control_plane(s), nodes_of(s, pool)
    allowed, groups = groups_allow(s, plane.groups, "in", 443, nodes), named(s, plane.groups)
    if allowed is None:
        return in_part(s, seen(plane.groups), f"{groups} admits {pool} on 443")
    if allowed and s.is_ipv6:
        over_ipv6 = groups_allow(s, plane.groups, "in", 443, nodes_of(s, pool, True))
        if over_ipv6 is None:
            return in_part(s, seen(plane.groups), f"{groups} admits {pool} on 443 over IPv6")
        if not over_ipv6:
            detail = f"{groups} admits {pool} on 443 only over IPv4, and its pods use IPv6."
            return on_groups(s, suspect(detail), plane, "in")
    if allowed:
        return ok(f"{groups} admits {pool} on 443.")
    is_public = if_shown(lambda: paths.has_private_endpoint(s)) is False
    outcome = fail(
        f"No inbound rule of {groups} admits TCP 443 from {_who(s, nodes, pool)}.",
        doubt="Nodes join through the public endpoint, but pods need this." * is_public,
        sure=is_all_shown(s, plane.groups, nodes) and s.known_eks.is_private is True,
    )
    return on_groups(s, outcome, plane, "in")


@check("cluster-group-on-nodes", each_pool, "security-group-blocks-api-server")
def cluster_group_on_nodes(s: Snapshot, pool: Pool) -> Outcome | None:
    """For when the rules are not shown: by default, the cluster's group admits only itself."""
    own, groups = need(need(s.eks).cluster_group), list(need(pool.launch).security_groups)
    if not own or not groups or own in groups or s.network.security_groups[own] != NOT_SHOWN:
        return None
    detail = f"{pool} launches with {listed(groups)}, and without the cluster security group {own}."
    return possible(detail, security_group=own).about(pool.name, *template_of(pool), own)
