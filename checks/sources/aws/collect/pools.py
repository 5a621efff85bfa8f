"""The cluster's nodes, sorted into managed groups, self-managed groups and Karpenter pools."""

import asyncio
import re
from collections import defaultdict
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from checks.model.gap import Gap, Json, known
from checks.model.snapshot import JOIN_TIME, LAUNCH_FAULTS, Launch, Pool
from checks.model.tags import CAPA_ROLE, NAME_TAGS, clusters_of, nodepool_of, owner_keys, tags_of
from checks.model.target import Target
from checks.sources.aws.collect.control_plane import describe_cluster
from checks.sources.aws.collect.launches import from_group, from_instances, from_template
from checks.sources.aws.reader import Reader, each, where

_GROUPS = ("autoscaling:DescribeAutoScalingGroups", "AutoScalingGroups")
_ENDED = re.compile(r"\((\d{4}-\d\d-\d\d \d\d:\d\d:\d\d)")
# Karpenter ends a node that has not registered after 15 minutes. Consolidation can come sooner.
_GIVEN_UP = timedelta(minutes=14)


async def instances_where(aws: Reader, **request: object) -> list[Json] | Gap:
    found = await aws.every(
        "ec2:DescribeInstances", "Reservations", pages=None, region="", **request
    )
    return found if isinstance(found, Gap) else [i for r in found for i in r["Instances"]]


async def tagged_instances(aws: Reader, name: str) -> list[Json] | Gap:
    filters = [where("tag-key", *owner_keys(name)), *(where(f"tag:{t}", name) for t in NAME_TAGS)]
    lists = await asyncio.gather(*(instances_where(aws, Filters=f) for f in filters))
    if isinstance(lists[0], Gap):
        return lists[0]
    return list({i["InstanceId"]: i for found in lists for i in known(found, [])}.values())


async def tagged_groups(aws: Reader, name: str) -> list[Json] | Gap:
    found = await aws.every(*_GROUPS, Filters=where("tag-key", *owner_keys(name)))
    return found if isinstance(found, Gap) else [g for g in found if name in clusters_of(g)]


async def read_pools(
    aws: Reader, name: str, target: Target, blamed: frozenset[str], now: datetime
) -> tuple[tuple[Pool, ...], tuple[Gap, ...]]:
    """The pools, and what could not be listed. A pool that `target` names is read alone."""
    eks, nodegroups, groups, tagged, asked = await asyncio.gather(
        describe_cluster(aws, name),
        _nodegroups(aws, name, target.nodegroup),
        tagged_groups(aws, name) if name else _nothing(),
        tagged_instances(aws, name) if name else _nothing(),
        instances_where(aws, InstanceIds=[target.instance]) if target.instance else _nothing(),
    )
    gaps = [g for g in (*nodegroups, groups, tagged) if isinstance(g, Gap) and not g.absent]
    unique = {i["InstanceId"]: i for i in (*known(tagged, []), *known(asked, []))}
    instances = sorted(unique.values(), key=lambda i: i["LaunchTime"], reverse=True)
    by_name = {group["AutoScalingGroupName"]: group for group in known(groups, [])}
    pools = await asyncio.gather(
        *(_managed(aws, n, by_name, instances) for n in nodegroups if not isinstance(n, Gap)),
        *(
            _self_managed(aws, group, instances)
            for group in by_name.values()
            if "eks:nodegroup-name" not in tags_of(group)
        ),
    )
    taken = {i["InstanceId"] for pool in pools for i in pool.instances}
    loose = defaultdict(list)
    for instance in instances:
        if instance["InstanceId"] not in taken:
            loose[_pool_name(instance)].append(instance)
    pools += await asyncio.gather(*(_of_instances(aws, *e, blamed) for e in loose.items()))
    pools = [replace(pool, failing=_failing(pool, blamed, now)) for pool in pools]
    wanted = [pool for pool in pools if is_wanted(pool, target)]
    return tuple(wanted or pools or await _without_nodes(aws, name, known(eks, {}))), tuple(gaps)


def is_wanted(pool: Pool, target: Target) -> bool:
    if target.instance:
        return any(i["InstanceId"] == target.instance for i in pool.instances)
    if pool.kind == "karpenter":
        return pool.name == target.nodepool
    eksctl_name = tags_of(known(pool.group, {})).get("alpha.eksctl.io/nodegroup-name")
    return target.nodegroup in (pool.name, eksctl_name)


async def _nothing() -> list[Json] | Gap:
    return []


async def nodegroup_names(aws: Reader, cluster: str) -> list[str] | Gap:
    if not re.fullmatch(r"[\w-]+", cluster):
        return []
    return await aws.every("eks:ListNodegroups", "nodegroups", clusterName=cluster)


async def _nodegroups(aws: Reader, cluster: str, wanted: str) -> list[Json | Gap]:
    names = await nodegroup_names(aws, cluster)
    if isinstance(names, Gap):
        return [names]
    described = await each(
        [wanted] if wanted in names else names,
        lambda n: aws.one(
            "eks:DescribeNodegroup", "nodegroup", clusterName=cluster, nodegroupName=n
        ),
    )
    return list(described.values())


async def _managed(
    aws: Reader, nodegroup: Json, groups: dict[str, Json], instances: list[Json]
) -> Pool:
    name = nodegroup["nodegroupName"]
    group: Json | Gap = {}
    for listed in (nodegroup.get("resources") or {}).get("autoScalingGroups") or ():
        group = groups.get(listed["name"]) or await aws.first(
            *_GROUPS, AutoScalingGroupNames=[listed["name"]]
        )
    launch: Launch | Gap = Launch()
    if own := nodegroup.get("launchTemplate"):
        version = own.get("version", "")
        launch = await from_template(aws, own.get("id", ""), own.get("name", ""), version)
    elif group and not isinstance(group, Gap):
        launch = known(await from_group(aws, group), Launch())
    own_type = known(launch, Launch()).instance_type if own else ""
    members = [i for i in instances if tags_of(i).get("eks:nodegroup-name") == name]
    return Pool(
        name,
        "managed",
        tuple(nodegroup.get("subnets") or ()),
        launch,
        nodegroup,
        group,
        (own_type,) if own_type else tuple(nodegroup.get("instanceTypes") or ()),
        tuple(members or _members(known(group, {}), instances)),
    )


async def _self_managed(aws: Reader, group: Json, instances: list[Json]) -> Pool:
    launch = await from_group(aws, group)
    overrides = group.get("MixedInstancesPolicy", {}).get("LaunchTemplate", {}).get("Overrides")
    types = [o.get("InstanceType") for o in overrides or ()]
    return Pool(
        group["AutoScalingGroupName"],
        "self-managed",
        tuple(filter(None, group.get("VPCZoneIdentifier", "").replace(" ", "").split(","))),
        launch,
        group=group,
        instance_types=tuple(filter(None, types or [known(launch, Launch()).instance_type])),
        instances=tuple(_members(group, instances)),
        presumed="k8s.io/role/bastion" in tags_of(group),
    )


def _members(group: Json, instances: list[Json]) -> list[Json]:
    ids = {member["InstanceId"] for member in group.get("Instances", ())}
    name = group.get("AutoScalingGroupName", "")
    return [
        i
        for i in instances
        if i["InstanceId"] in ids or tags_of(i).get("aws:autoscaling:groupName") == name
    ]


def _pool_name(instance: Json) -> str:
    tags = tags_of(instance)
    group = tags.get("eks:nodegroup-name") or tags.get("aws:autoscaling:groupName")
    return nodepool_of(instance) or group or tags.get(CAPA_ROLE) or str(instance["InstanceId"])


async def _of_instances(
    aws: Reader, name: str, instances: list[Json], blamed: frozenset[str]
) -> Pool:
    suspects = [i for i in instances if i["InstanceId"] in blamed]
    newest = (suspects or instances)[0]
    is_karpenter = bool(nodepool_of(newest))
    is_node = is_karpenter or tags_of(newest).get(CAPA_ROLE) in ("node", "control-plane")
    return Pool(
        name,
        "karpenter" if is_karpenter else "instances",
        tuple(dict.fromkeys(i["SubnetId"] for i in suspects or instances if i.get("SubnetId"))),
        await from_instances(aws, suspects + instances),
        instances=tuple(instances),
        presumed=not is_node and not (suspects and clusters_of(newest)),
    )


async def _without_nodes(aws: Reader, name: str, eks: Json) -> list[Pool]:
    """With no node or group yet, the subnets that nodes would likely get."""
    discovered, owned = await asyncio.gather(
        *(
            aws.every("ec2:DescribeSubnets", "Subnets", Filters=filters)
            for filters in (
                where("tag:karpenter.sh/discovery", name),
                where("tag-key", *owner_keys(name)),
            )
        )
    )
    ids = [subnet["SubnetId"] for subnet in known(discovered, []) or known(owned, [])]
    ids = ids or eks.get("resourcesVpcConfig", {}).get("subnetIds", [])
    launch = Gap("the cluster has no node group or instance")
    return [Pool(name, "instances", tuple(ids), launch, presumed=True)] if ids else []


def _failing(pool: Pool, blamed: frozenset[str], now: datetime) -> frozenset[str]:
    """AWS cannot see who joined; these are the instances that something blames."""
    named = blamed.union(r for issue in pool.issues for r in issue.get("resourceIds") or ())
    survivors = [i["LaunchTime"] for i in pool.running if now - i["LaunchTime"] > JOIN_TIME]
    since = max(survivors, default=datetime.min.replace(tzinfo=UTC))
    return frozenset(
        i["InstanceId"]
        for i in pool.instances
        if i["InstanceId"] in named or (i["LaunchTime"] > since and _ended_badly(i, pool))
    )


def _ended_badly(instance: Json, pool: Pool) -> bool:
    if instance.get("StateReason", {}).get("Code", "").startswith(LAUNCH_FAULTS):
        return True
    ended = _ENDED.search(instance.get("StateTransitionReason") or "")
    if pool.kind != "karpenter" or not ended or instance["State"]["Name"] != "terminated":
        return False
    lived = datetime.fromisoformat(ended[1]).replace(tzinfo=UTC) - instance["LaunchTime"]
    return bool(_GIVEN_UP <= lived <= JOIN_TIME)
