"""Finds a target in accounts and regions: through EKS, else through its tags and stacks."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rapidfuzz import fuzz, process

from checks.model.aws.arns import account_of
from checks.model.aws.tags import clusters_of, owner_keys
from checks.model.gap import Gap, Partial, known
from checks.model.target import Cluster, Target
from checks.sources.aws.collect.control_plane import describe_cluster
from checks.sources.aws.collect.events import cluster_stacks
from checks.sources.aws.collect.pools import (
    instances_where,
    nodegroup_names,
    tagged_groups,
    tagged_instances,
)
from checks.sources.aws.connection import Connection
from checks.sources.aws.reader import Reader, where

_NEAR = 75


@dataclass(frozen=True)
class Search:
    found: tuple[Cluster, ...] = ()
    similar: tuple[Cluster, ...] = ()
    unsearched: tuple[str, ...] = ()  # each a place, and why


def locate(target: Target, places: Sequence[tuple[Connection, str]], seconds: float) -> Search:
    started = time.monotonic()

    async def everywhere() -> list[Search]:
        return await asyncio.gather(
            *(_search(target, c, Reader(c, region, started + seconds)) for c, region in places)
        )

    search = combined(asyncio.run(everywhere()))
    spent = time.monotonic() - started
    names = [cluster.name.lower() for cluster in search.similar]
    near = process.extract(target.name.lower(), names, scorer=fuzz.WRatio, score_cutoff=_NEAR)
    return Search(
        tuple(replace(c, unsearched=search.unsearched, seconds_spent=spent) for c in search.found),
        tuple(search.similar[index] for *_, index in near[:3]),
        search.unsearched,
    )


def combined(searches: Sequence[Search]) -> Search:
    """Two aliases may lead to one account, whose clusters then go by the first."""
    found: dict[tuple[str, str, str], Cluster] = {}
    for cluster in (cluster for search in searches for cluster in search.found):
        found.setdefault((cluster.account_id, cluster.region, cluster.name), cluster)
    return Search(
        tuple(found.values()),
        tuple(cluster for search in searches for cluster in search.similar),
        tuple(place for search in searches for place in search.unsearched),
    )


def list_clusters(places: Sequence[tuple[Connection, str]], seconds: float) -> list[Search]:
    """For each place, its EKS clusters or why they could not be listed."""
    deadline = time.monotonic() + seconds

    async def listing(connection: Connection, region: str) -> Search:
        aws, account = Reader(connection, region, deadline), connection.account
        account_id, names = await asyncio.gather(
            _account_id(aws, account.role), aws.every("eks:ListClusters", "clusters")
        )
        if isinstance(names, Gap):
            return _unsearched(account.alias, region, names)
        return Search(tuple(Cluster(name, region, account_id, account.alias) for name in names))

    async def everywhere() -> list[Search]:
        return await asyncio.gather(*(listing(*place) for place in places))

    return asyncio.run(everywhere())


def cluster_versions(connection: Connection, region: str, seconds: float) -> dict[str, str]:
    """Of the EKS clusters that can be described."""

    async def read() -> dict[str, str]:
        aws = Reader(connection, region, time.monotonic() + seconds)
        names = known(await aws.every("eks:ListClusters", "clusters"), [])
        found = await asyncio.gather(*(describe_cluster(aws, name) for name in names))
        return {each.id: known(each.version, "") for each in found if not isinstance(each, Gap)}

    return asyncio.run(read())


def _unsearched(alias: str, region: str, gap: Gap) -> Search:
    return Search(unsearched=(f"{alias} {region}: {gap.reason}".strip(),))


async def _search(target: Target, connection: Connection, aws: Reader) -> Search:
    alias, role = connection.account.alias, connection.account.role
    if target.address:
        return await _by_address(aws, target.address, alias, await _account_id(aws, role))
    account_id, name = await asyncio.gather(
        _account_id(aws, role),
        _by_instance(aws, target.instance) if target.instance else _by_name(aws, target.name),
    )
    if target.account_id and account_id and account_id != target.account_id:
        return Search()
    if target.account_id and not account_id and not isinstance(name, Gap):
        name = Gap("sts:GetCallerIdentity failed, so the ARN's account could not be confirmed")
    if not isinstance(name, Gap):
        return Search(found=(Cluster(name, aws.region, account_id, alias),))
    if not name.absent:
        return _unsearched(alias, aws.region, name)
    names = known(await aws.every("eks:ListClusters", "clusters"), []) if target.name else []
    return Search(similar=tuple(Cluster(n, aws.region, account_id, alias) for n in names))


async def _account_id(aws: Reader, role: str | None) -> str:
    if role:
        return account_of(role)
    return str(known(await aws.one("sts:GetCallerIdentity", "Account"), ""))


async def _by_instance(aws: Reader, instance: str) -> str | Gap:
    found = await instances_where(aws, InstanceIds=[instance])
    if isinstance(found, Partial):
        return found.rest
    if not found:
        return Gap("ec2:DescribeInstances found nothing", absent=True)
    return next(iter(clusters_of(found[0])), "")


async def _by_address(aws: Reader, address: str, alias: str, account_id: str) -> Search:
    """Several VPCs may use the same address."""
    instances = await instances_where(aws, Filters=where("private-ip-address", address))
    if isinstance(instances, Partial):
        return _unsearched(alias, aws.region, instances.rest)
    return Search(
        tuple(
            Cluster(next(iter(clusters_of(i)), ""), aws.region, account_id, alias, instance=i.id)
            for i in instances
        )
    )


async def _by_name(aws: Reader, name: str) -> str | Gap:
    described = await describe_cluster(aws, name)
    if not isinstance(described, Gap):
        return name
    if not described.absent and described.error != "denied":
        return described
    traces = await asyncio.gather(
        tagged_instances(aws, name),
        tagged_groups(aws, name),
        cluster_stacks(aws, name),
        nodegroup_names(aws, name),
        aws.every("ec2:DescribeSubnets", "Subnets", Filters=where("tag-key", *owner_keys(name))),
    )
    if any(not isinstance(trace, Gap | Partial) and trace for trace in traces):
        return name
    # EKS is not asked for a name with dots, so only the tags can say that there is no such cluster.
    return traces[0].rest if "." in name and isinstance(traces[0], Partial) else described
