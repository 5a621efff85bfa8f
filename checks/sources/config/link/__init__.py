"""Follows a config's references, and gives the snapshot that each of its clusters would have."""

from dataclasses import replace

from checks.model.aws.eks import ControlPlane
from checks.model.aws.identity import Identity
from checks.model.aws.network import Network
from checks.model.aws.pools import Pool
from checks.model.config import Config
from checks.model.gap import NOT_SHOWN, known, seen
from checks.model.snapshot import Snapshot
from checks.model.symbols import is_literal
from checks.model.target import Cluster
from checks.sources.config.attributes import name_of
from checks.sources.config.link import cluster, compute, identity, karpenter, network, pools
from checks.sources.config.link.aws_auth import aws_auth
from checks.sources.config.link.index import Index
from checks.sources.config.link.user_data import booted_with
from checks.sources.config.manifests.user_data import USER_DATA


def snapshots_of(config: Config) -> list[Snapshot]:
    index = Index(config)
    roles, networks = identity.identity(index), network.network(index)
    planes = {name_of(e): cluster.control_plane(index, e) for e in index.of("aws_eks_cluster")}
    only = next(iter(planes)) if len(planes) == 1 else ""
    members: dict[str, list[Pool]] = {name: [] for name in planes}
    for each in index.of("aws_eks_node_group"):
        name = known(each.settings.id("cluster_name"), only)
        plane = planes.get(name, ControlPlane())
        members.setdefault(name, []).append(pools.managed(index, each, plane))
    for each in index.of("aws_autoscaling_group"):
        pool = pools.self_managed(index, each, roles.profiles)
        named = next((name for name in pools.clusters_named(pool) if name in planes), "")
        if (named and not pools.is_appliance(pool)) or pools.runs_nodes(pool):
            members.setdefault(named or only, []).append(pool)
    for each in index.of(USER_DATA):
        planes[""] = ControlPlane(version=each.settings.text("version", NOT_SHOWN))
        members[""] = [booted_with(each)]
    # With several clusters, nothing says which one a manifest is for.
    home = next(iter(members)) if len(members) == 1 else ""
    members.setdefault(home, [])
    snapshots = []
    for name, own in members.items():
        plane = planes.get(name, ControlPlane(name))
        snapshot = _snapshot(index, plane, [*pools.with_distinct_names(own)], roles, networks)
        if name == home:
            snapshot = karpenter.with_node_pools(snapshot, index)
            inside = replace(snapshot.kubernetes, aws_auth=aws_auth(index, snapshot.pools))
            snapshot = replace(snapshot, kubernetes=inside)
        snapshots.append(replace(snapshot, compute=compute.compute(index, snapshot.pools)))
    return snapshots


def _snapshot(
    index: Index, plane: ControlPlane, own: list[Pool], roles: Identity, networks: Network
) -> Snapshot:
    subnets = (networks.subnets.found.get(name) for pool in own for name in seen(pool.subnets))
    homes = (known(getattr(subnet, "vpc", ""), "") for subnet in subnets)
    addons = cluster.addons(index, plane.id)
    roles = identity.of_cluster(roles, index, plane.id, own, addons)
    return Snapshot(
        Cluster(plane.id if is_literal(plane.id) else "", index.config.region, ""),
        eks=plane,
        addons=addons,
        pools=tuple(own),
        network=network.in_vpc(networks, index, known(plane.vpc, "") or next(homes, "")),
        identity=roles,
        config=index.config,
    )
