"""The order of a live reading: the cluster and its pools, then all that they refer to.

The cluster's own API is read meanwhile, and tells which instances are nodes.
"""

import asyncio
import time
from dataclasses import replace
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from checks.model.kubernetes import Kubernetes
from checks.model.snapshot import Snapshot
from checks.model.target import Cluster, Target
from checks.sources.aws.collect.compute import read_compute
from checks.sources.aws.collect.control_plane import describe_cluster, read_addons
from checks.sources.aws.collect.events import read_events
from checks.sources.aws.collect.identity import read_identity
from checks.sources.aws.collect.network import read_network
from checks.sources.aws.collect.pools import read_pools
from checks.sources.aws.connection import CALLS_AT_ONCE, Connection
from checks.sources.aws.mappers.joining import with_nodes, with_presumed_nodes
from checks.sources.aws.reader import Reader
from checks.sources.own_cluster import if_own

if TYPE_CHECKING:
    from checks.sources.kubernetes.live.reading import Reading

_FOR_ONE_CALL = 0.6  # of the run's time
_FOR_THE_NODES = 0.4  # likewise: how long the calls that depend on them wait


def collect(
    connection: Connection,
    cluster: Cluster,
    target: Target,
    seconds: float,
    at_once: int = CALLS_AT_ONCE,
    inside: "Reading | None" = None,
) -> Snapshot:
    """`target` may narrow the reading to one pool. `inside` is under way already."""
    started = time.monotonic()
    aws = Reader(connection, cluster.region, started + seconds, at_once, seconds * _FOR_ONE_CALL)
    return asyncio.run(_read(aws, cluster, target, inside, started + seconds * _FOR_THE_NODES))


async def _read(
    aws: Reader, cluster: Cluster, target: Target, inside: "Reading | None", nodes_by: float
) -> Snapshot:
    now = datetime.now(UTC)
    blamed = frozenset(filter(None, (*target.suspects, target.instance)))
    eks, (pools, unlisted, instances) = await asyncio.gather(
        describe_cluster(aws, cluster.name), read_pools(aws, cluster.name, target, blamed, now)
    )
    of_aws = asyncio.gather(
        read_addons(aws, eks), read_network(aws, eks, pools), read_compute(aws, eks, pools)
    )
    early = objects = Kubernetes()
    if inside:
        early = await asyncio.to_thread(inside.early, nodes_by)
        early = if_own(early, inside.url, cluster, eks, instances)
    (addons, network, (compute, keys)), (identity, roles), events = await asyncio.gather(
        of_aws,
        read_identity(aws, eks, pools, early.service_accounts, early.node_classes),
        read_events(aws, cluster.name, eks, [with_nodes(p, early, now) for p in pools], now),
    )
    if inside:
        objects = await asyncio.to_thread(inside.objects)
        objects = if_own(objects, inside.url, cluster, eks, instances)
    pools = tuple(
        replace(with_nodes(p, objects, now), role=roles[p.name], volume_keys=keys[p.name])
        for p in pools
    )
    pools = with_presumed_nodes(pools, instances, addons, now)
    snapshot = Snapshot(
        cluster=cluster,
        taken=now,
        eks=eks,
        addons=addons,
        pools=pools,
        unlisted=unlisted,
        network=network,
        identity=identity,
        compute=compute,
        events=events,
    )
    return replace(snapshot, kubernetes=objects)
