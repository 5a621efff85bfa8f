"""What others than the nodes need: file systems, load balancers, Karpenter and API clients."""

import re

from checks.judge.check import Outcome, check, each_pool, possible, the_cluster
from checks.judge.network.reach.group_rules import (
    Party,
    allowed_peers,
    groups_allow,
    named,
    nodes_of,
    security_groups_of,
    shown_groups,
)
from checks.judge.network.subnet_tags import undiscovered
from checks.model.aws.network import ANYWHERE, SecurityGroup
from checks.model.aws.pools import Pool
from checks.model.aws.tags import OWNER_PREFIXES
from checks.model.gap import Gap, if_shown, known, need, seen
from checks.model.result import listed
from checks.model.snapshot import Snapshot

_TARGET_PORTS = (80, 8080, 30000)  # of pods, and the first NodePort


def _called(s: Snapshot, words: str) -> list[SecurityGroup]:
    pattern = re.compile(rf"(?i)(?<![a-z])(?:{words})(?![a-z])")
    groups = s.network.security_groups.seen
    return [each for each in groups if pattern.search(f"{each} {each.description}")]


@check("file-system-ingress", the_cluster, "efs-mount-unreachable")
def file_system_ingress(s: Snapshot, _: str) -> Outcome | None:
    pool = s.pools[-1] if s.pools else Pool()
    for group in _called(s, "efs|nfs"):
        if groups_allow(s, (group.id,), "in", 2049, nodes_of(s, pool)) is False:
            detail = f"No inbound rule of {group} admits the nodes on TCP 2049."
            return possible(detail).about(group, mark="IpPermissions")
    return None


@check("node-groups-tagged-once", each_pool, "node-security-groups-tagged-twice")
def node_groups_tagged_once(s: Snapshot, pool: Pool) -> Outcome | None:
    own = seen(security_groups_of(s, pool))
    groups = s.network.security_groups.seen if pool.kind == "unseen" else shown_groups(s, own)
    tagged = [
        group
        for group in groups
        if any(key.startswith(OWNER_PREFIXES[0]) for key in known(group.tags, {}))
    ]
    if len(tagged) < 2:
        return None
    detail = f"{listed(tagged)} each carry the tag {OWNER_PREFIXES[0]}{s.cluster.name or 'NAME'}."
    return possible(detail).about(*tagged, mark=OWNER_PREFIXES[0])


@check("load-balancer-ingress", each_pool, "load-balancer-targets-unhealthy")
def load_balancer_ingress(s: Snapshot, pool: Pool) -> Outcome | None:
    nodes = security_groups_of(s, pool)
    balancers = [
        each for each in _called(s, "[aen]?lb|load ?balancer") if each.id not in seen(nodes)
    ]
    source = Party(tuple(each.id for each in balancers), nodes_of(s, pool).cidrs)
    groups = shown_groups(s, nodes)
    if not balancers or any(rule.peer in source.groups for g in groups for rule in g.inbound):
        return None
    if any(groups_allow(s, nodes, "in", port, source) is not False for port in _TARGET_PORTS):
        return None
    detail = f"No inbound rule of {named(s, nodes)} admits the load balancer's {listed(balancers)}."
    return possible(detail).about(*groups, *balancers[:2], mark="IpPermissions")


@check("group-discovery-tags", the_cluster, "karpenter-security-groups-not-found")
def group_discovery_tags(s: Snapshot, _: str) -> Outcome | None:
    groups = [each for each in s.network.security_groups.seen if not isinstance(each.tags, Gap)]
    return undiscovered(s, groups, _called(s, "nodes?|workers?") or groups)


@check("api-clients", the_cluster, "private-endpoint-unreachable")
def api_clients(s: Snapshot, _: str) -> Outcome | None:
    cluster = need(s.eks)
    name = cluster.id or "the cluster"
    if cluster.is_public is True:
        if ANYWHERE in cluster.public_cidrs:
            return None
        detail = f"The public endpoint of {name} admits only {listed(cluster.public_cidrs)}."
        return possible(detail).about(mark="ublicAccess")
    said = [f"{name} has endpointPublicAccess false, so only the VPC can reach its API."]
    said *= cluster.is_public is False
    groups = if_shown(lambda: shown_groups(s, cluster.security_groups)) or []
    if (
        groups
        and (peers := if_shown(lambda: allowed_peers(groups, "in", 443))) is not None
        and ANYWHERE not in peers
    ):
        said.append(
            f"{listed(groups)} admits TCP 443 from {listed(peers) or 'nobody'}, and no other."
        )
    return possible(" ".join(said)).about(*groups, mark="ublicAccess") if said else None
