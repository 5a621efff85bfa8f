"""The cluster's nodes: managed groups, self-managed groups and Karpenter pools."""

import asyncio
import re
from dataclasses import replace
from datetime import datetime
from typing import Any

from checks.model.aws.eks import ControlPlane, NodeGroup, TemplateVersion
from checks.model.aws.launches import PLAIN, Launch
from checks.model.aws.pools import Instance, Pool, ScalingGroup
from checks.model.aws.tags import DISCOVERY, NAME_TAGS, clusters_of, owner_keys
from checks.model.gap import Gap, Many, Partial, is_absent, joined, known, like, seen, unknown
from checks.model.target import Target
from checks.sources.aws.collect.control_plane import describe_cluster
from checks.sources.aws.collect.launches import from_group, from_instance, from_template
from checks.sources.aws.mappers import eks, launches, pools
from checks.sources.aws.mappers.fields import many, newest_first, one
from checks.sources.aws.reader import Reader, each, where
from checks.sources.aws.replies import made_of

_GROUPS = ("autoscaling:DescribeAutoScalingGroups", "AutoScalingGroups")
_TOO_MANY_TO_REREAD = 100


async def instances_where(aws: Reader, **request: Any) -> Many[Instance]:
    request["IncludeManagedResources"] = True  # or else EC2 may hide those of Auto Mode
    found = await aws.every("ec2:DescribeInstances", "Reservations", **request)
    flat = made_of([i for r in known(found, []) for i in r["Instances"]], found)
    return many(launches.instance, found if isinstance(found, Gap) else flat)


async def tagged_instances(aws: Reader, name: str) -> Many[Instance]:
    if not name:
        return ()
    owned = await instances_where(aws, Filters=where("tag-key", *owner_keys(name)))
    if isinstance(owned, Partial):
        return owned
    # EC2 cannot leave out those that were found, and a thousand of them take seconds to parse.
    rare = (tag for tag in NAME_TAGS if sum(bool(i.tag(tag)) for i in owned) < _TOO_MANY_TO_REREAD)
    others = await asyncio.gather(
        *(instances_where(aws, Filters=where(f"tag:{tag}", name)) for tag in rare)
    )
    found = joined(owned, *others)
    return like(found, {each.id: each for each in seen(found)}.values())


async def tagged_groups(aws: Reader, name: str) -> Many[ScalingGroup]:
    if not name:
        return ()
    found = await aws.every(*_GROUPS, Filters=where("tag-key", *owner_keys(name)))
    groups = many(launches.scaling_group, found)
    return like(groups, (group for group in seen(groups) if name in clusters_of(group)))


async def read_pools(
    aws: Reader, name: str, target: Target, blamed: frozenset[str], now: datetime
) -> tuple[tuple[Pool, ...], tuple[Gap, ...], Many[Instance]]:
    """The pools, what could not be listed, and all instances that bear the cluster's tags.

    A pool that `target` names is read alone.
    """
    cluster, nodegroups, groups, tagged, asked = await asyncio.gather(
        describe_cluster(aws, name),
        _nodegroups(aws, name, target.nodegroup),
        tagged_groups(aws, name),
        tagged_instances(aws, name),
        _instance(aws, target.instance),
    )
    gaps = [found for found in nodegroups if isinstance(found, Gap)]
    gaps += [found.rest for found in (groups, tagged) if isinstance(found, Partial)]
    unique = {instance.id: instance for instance in (*seen(tagged), *seen(asked))}
    instances = newest_first(like(tagged, unique.values()), lambda instance: instance.launched)
    by_name = {group.id: group for group in seen(groups)}

    async def self_managed(group: ScalingGroup) -> Pool:
        return pools.self_managed(group, await from_group(aws, group), instances)

    async def of_instances(name: str, members: list[Instance]) -> Pool:
        launch = await from_instance(aws, pools.example_of(members, blamed))
        return pools.of_instances(name, members, launch, blamed)

    found = await asyncio.gather(
        *(_managed(aws, n, by_name, instances) for n in nodegroups if not isinstance(n, Gap)),
        *(self_managed(group) for group in seen(groups) if not group.tag(pools.NODEGROUP_TAG)),
    )
    loose = pools.loose_instances(instances, found)
    found += await asyncio.gather(*(of_instances(*entry) for entry in loose.items()))
    plane = known(cluster, ControlPlane())
    found = pools.named_apart(pools.with_built_in(found, plane, target.nodepool))
    found = [pools.with_failing(pool, blamed, now) for pool in found]
    # Whoever asks about a group takes it for nodes.
    chosen = [
        replace(pool, presumed=False) if pool.kind == "self-managed" else pool
        for pool in found
        if is_wanted(pool, target)
    ]
    if not chosen:
        found = pools.without_bygone(found)
        has_nodes = any(not pool.presumed for pool in found)
        chosen = found if has_nodes else [*found, *await _without_nodes(aws, name, plane)]
    return tuple(chosen), tuple(gap for gap in gaps if not gap.absent), tagged


def is_wanted(pool: Pool, target: Target) -> bool:
    if target.instance:
        return any(instance.id == target.instance for instance in seen(pool.instances))
    if pool.kind == "karpenter":
        return pool.own_name == target.nodepool
    eksctl_name = pool.known_group.tag("alpha.eksctl.io/nodegroup-name")
    return target.nodegroup in (pool.name, eksctl_name or None)


async def _instance(aws: Reader, instance: str) -> Many[Instance]:
    return await instances_where(aws, InstanceIds=[instance]) if instance else ()


async def nodegroup_names(aws: Reader, cluster: str) -> list[str] | Gap:
    if not re.fullmatch(r"[\w-]+", cluster):
        return []
    return await aws.every("eks:ListNodegroups", "nodegroups", clusterName=cluster)


async def _nodegroups(aws: Reader, cluster: str, wanted: str) -> list[NodeGroup | Gap]:
    names = await nodegroup_names(aws, cluster)
    if isinstance(names, Gap):
        return [names]
    described = await each(
        [wanted] if wanted in names else names,
        lambda n: aws.one(
            "eks:DescribeNodegroup", "nodegroup", clusterName=cluster, nodegroupName=n
        ),
    )
    return [one(eks.nodegroup, reply) for reply in described.values()]


async def _managed(
    aws: Reader, nodegroup: NodeGroup, groups: dict[str, ScalingGroup], instances: Many[Instance]
) -> Pool:
    group: ScalingGroup | Gap | None = None
    for name in seen(nodegroup.scaling_groups):
        group = groups.get(name) or one(
            launches.scaling_group, await aws.first(*_GROUPS, AutoScalingGroupNames=[name])
        )
    unread = unknown(f"the template that EKS writes for {nodegroup} was not read")
    launch: Launch | Gap = replace(PLAIN, key_pair=unread) if nodegroup.has_key_pair else PLAIN
    if isinstance(group, ScalingGroup):
        # EKS writes this template, so only its loss says more than the node group does.
        copy = await from_group(aws, group)
        launch = copy if is_absent(copy) else known(copy, launch)
    if isinstance(nodegroup.template, TemplateVersion) and not is_absent(launch):
        launch = await from_template(aws, nodegroup.template)
    return pools.managed(nodegroup, group, launch, instances)


async def _without_nodes(aws: Reader, name: str, cluster: ControlPlane) -> list[Pool]:
    """With no node or group yet, the subnets that nodes would likely get."""
    discovered, owned = await asyncio.gather(
        *(
            aws.every("ec2:DescribeSubnets", "Subnets", Filters=filters)
            for filters in (where(f"tag:{DISCOVERY}", name), where("tag-key", *owner_keys(name)))
        )
    )
    tagged = tuple(subnet["SubnetId"] for subnet in known(discovered, []) or known(owned, []))
    launch = Gap("the cluster has no node group or instance")
    ids = tagged or seen(cluster.subnets)
    pool = Pool(name, "instances", ids, launch, group=None, instances=(), presumed=True)
    return [pool] if ids else []
