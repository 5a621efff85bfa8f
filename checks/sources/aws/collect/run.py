"""The order of reading: the cluster and its pools, then all that they refer to, side by side."""

import asyncio
import time
from dataclasses import replace
from datetime import UTC, datetime

from checks.model.snapshot import Snapshot
from checks.model.target import Cluster, Target
from checks.sources.aws.collect.compute import read_compute
from checks.sources.aws.collect.control_plane import describe_cluster, read_addons
from checks.sources.aws.collect.events import read_events
from checks.sources.aws.collect.identity import read_identity
from checks.sources.aws.collect.network import read_network
from checks.sources.aws.collect.pools import read_pools
from checks.sources.aws.connection import CALLS_AT_ONCE, Connection
from checks.sources.aws.reader import Reader

_FOR_ONE_CALL = 0.6  # of the run's time


def collect(
    connection: Connection,
    cluster: Cluster,
    target: Target,
    seconds: float,
    at_once: int = CALLS_AT_ONCE,
) -> Snapshot:
    """`target` may narrow the reading to one pool."""
    deadline = time.monotonic() + seconds
    blamed = frozenset(filter(None, (*target.suspects, target.instance)))

    async def read() -> Snapshot:
        aws = Reader(connection, cluster.region, deadline, at_once, seconds * _FOR_ONE_CALL)
        now = datetime.now(UTC)
        eks, (pools, unlisted) = await asyncio.gather(
            describe_cluster(aws, cluster.name), read_pools(aws, cluster.name, target, blamed, now)
        )
        addons, network, (identity, roles), (compute, keys), events = await asyncio.gather(
            read_addons(aws, eks),
            read_network(aws, eks, pools),
            read_identity(aws, eks, pools),
            read_compute(aws, eks, pools),
            read_events(aws, cluster.name, eks, pools, now),
        )
        pools = tuple(replace(p, role=roles[p.name], volume_keys=keys[p.name]) for p in pools)
        return Snapshot(
            cluster, now, eks, addons, pools, unlisted, network, identity, compute, events
        )

    return asyncio.run(read())
