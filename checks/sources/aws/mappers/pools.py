"""Sorts node groups, Auto Scaling groups and instances into pools."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from checks.model.aws.eks import ControlPlane, NodeGroup
from checks.model.aws.identity import Profile
from checks.model.aws.launches import PLAIN, Launch
from checks.model.aws.pools import JOIN_TIME, NODEPOOL, Instance, Pool, ScalingGroup
from checks.model.aws.tags import CAPA_ROLE, OWNER_PREFIXES, clusters_of, nodepool_of
from checks.model.aws.uses import use_of
from checks.model.gap import NOT_SHOWN, ById, Gap, Many, known, like, seen
from checks.sources.aws.mappers.fields import as_many

NODEGROUP_TAG = "eks:nodegroup-name"
_GROUP_TAG = "aws:autoscaling:groupName"
_NODE_TAG = re.compile(r"k8s\.io/(role|cluster-autoscaler)/|alpha\.eksctl\.io/nodegroup-name")
_JOINS = re.compile(
    r"/etc/eks/|nodeadm|node\.eks\.aws|settings\.kubernetes|EKSBootstrap|kubeadm|kubelet|nodeup"
    r"|k3s|rke2"
)
# Karpenter ends a node that has not registered after 15 minutes. Consolidation can come sooner.
_GIVEN_UP = timedelta(minutes=14)
_MOST_LONE = 10


def managed(
    nodegroup: NodeGroup,
    group: ScalingGroup | Gap | None,
    launch: Launch | Gap,
    instances: Many[Instance],
) -> Pool:
    own_type = known(known(launch, Launch()).instance_type, "")
    types = (own_type,) if own_type and nodegroup.template is not None else ()
    members = [i for i in seen(instances) if nodegroup.id and i.tag(NODEGROUP_TAG) == nodegroup.id]
    if not members and isinstance(group, ScalingGroup):
        members = _members(group, instances)
    return Pool(
        name=nodegroup.id,
        kind="managed",
        subnets=nodegroup.subnets,
        launch=launch,
        nodegroup=nodegroup,
        group=group,
        instance_types=types or seen(nodegroup.instance_types),
        instances=like(instances, members),
        role=nodegroup.role,
    )


def self_managed(group: ScalingGroup, launch: Launch | Gap, instances: Many[Instance]) -> Pool:
    if group.picks_types and isinstance(launch, Launch):
        launch = replace(launch, instance_type="")
    own_type = known(known(launch, Launch()).instance_type, "")
    return Pool(
        group.id,
        "self-managed",
        group.subnets,
        launch,
        group=group,
        instance_types=seen(group.instance_types) or tuple(filter(None, [own_type])),
        instances=like(instances, _members(group, instances)),
        presumed=_may_be_no_nodes(group, known(launch, Launch())),
    )


def _may_be_no_nodes(group: ScalingGroup, launch: Launch) -> bool:
    """A bastion or a runner often bears the cluster's tag, as all that one module makes does."""
    tags = known(group.tags, {})
    if "k8s.io/role/bastion" in tags:
        return True
    joins = launch.adds_bootstrap or _JOINS.search(known(launch.user_data, ""))
    if joins or any(map(_NODE_TAG.match, tags)):
        return False
    use = use_of(group.id, group.name, apart_from=next(iter(clusters_of(group)), ""))
    owners = {value for key, value in tags.items() if key.startswith(OWNER_PREFIXES)}
    is_shown_other = use == "other" and isinstance(launch.user_data, str) and bool(owners)
    return is_shown_other or (owners == {"shared"} and use != "nodes")


def _members(group: ScalingGroup, instances: Many[Instance]) -> list[Instance]:
    ids = {member.id for member in seen(group.members)}
    return [i for i in seen(instances) if i.id in ids or i.tag(_GROUP_TAG) == (group.id or None)]


def loose_instances(instances: Many[Instance], pools: Iterable[Pool]) -> dict[str, list[Instance]]:
    """Those that are in none of the pools, by the name of the pool that they make."""
    taken = {instance.id for pool in pools for instance in seen(pool.instances)}
    loose = defaultdict(list)
    for each in seen(instances):
        if each.id not in taken:
            group = each.tag(NODEGROUP_TAG) or each.tag(_GROUP_TAG)
            loose[nodepool_of(each) or group or each.tag(CAPA_ROLE)].append(each)
    lone = loose.pop("", [])
    # Another autoscaler may run hundreds that bear no pool's name, and each pool costs calls.
    alike = defaultdict(list)
    for each in lone:
        traits = (each.launch.image, each.launch.profile, each.launch.security_groups)
        alike[traits if len(lone) > _MOST_LONE else each.id].append(each)
    return loose | {members[0].id: members for members in alike.values()}


def example_of(instances: Sequence[Instance], blamed: frozenset[str]) -> Instance | Gap:
    """The one whose launch settings stand for the pool's."""
    # A terminated instance has lost its profile, groups and address, which is no fault.
    running = [each for each in instances if each.state in ("running", NOT_SHOWN)]
    if not running:
        return Gap("no instance of the pool is running, so its launch settings cannot be read")
    return next((each for each in running if each.id in blamed), running[0])


def of_instances(
    name: str, instances: Sequence[Instance], launch: Launch | Gap, blamed: frozenset[str]
) -> Pool:
    suspects = [each for each in instances if each.id in blamed]
    newest = (suspects or instances)[0]
    is_karpenter = bool(nodepool_of(newest))
    is_node = is_karpenter or newest.tag(CAPA_ROLE) in ("node", "control-plane")
    subnets = (known(each.subnet, "") for each in suspects or instances)
    return Pool(
        name,
        "karpenter" if is_karpenter else "instances",
        tuple(dict.fromkeys(filter(None, subnets))),
        launch,
        group=None,
        instances=tuple(instances),
        presumed=not is_node and not (suspects and clusters_of(newest)),
        is_auto_mode=newest.is_auto_mode,
    )


def with_built_in(pools: Sequence[Pool], eks: ControlPlane, wanted: str) -> list[Pool]:
    """Auto Mode's built-in node pools launch as the cluster says, even with no instance yet."""
    own = {p.own_name: p for p in pools if p.is_auto_mode and p.own_name in eks.node_pools}
    others = [pool for pool in pools if pool not in own.values()]
    launch = replace(PLAIN, profile=NOT_SHOWN, security_groups=as_many(eks.cluster_group))
    has_nodes = any(pool.running and not pool.presumed for pool in pools)

    def built_in(name: str) -> Pool:
        # Beside nodes that run, a pool that was never used may be one that nothing asks for.
        is_spare = has_nodes and name != wanted
        idle = Pool(name, "karpenter", (), group=None, instances=(), presumed=is_spare)
        pool = own.get(name, idle)
        if not pool.running or isinstance(pool.launch, Gap):
            pool = replace(pool, launch=launch, subnets=pool.subnets or eks.subnets)
        return replace(pool, role=eks.node_role, is_auto_mode=True)

    return [*others, *map(built_in, eks.node_pools)]


def without_bygone(pools: Sequence[Pool]) -> list[Pool]:
    """EC2 lists an instance for an hour after its end, which alone does not make a pool."""

    def is_bygone(pool: Pool) -> bool:
        has_ended = all(
            each.state in ("shutting-down", "terminated") for each in seen(pool.instances)
        )
        is_loose = pool.kind in ("karpenter", "instances") and isinstance(pool.launch, Gap)
        return is_loose and has_ended and not pool.failing

    return [pool for pool in pools if not is_bygone(pool)] or list(pools)


def named_apart(pools: Sequence[Pool]) -> list[Pool]:
    """What is read for a pool is kept by its name, and a group may be called `system` too."""
    groups = {pool.name for pool in pools if pool.kind != "karpenter"}
    return [
        replace(p, name=NODEPOOL + p.name) if p.kind == "karpenter" and p.name in groups else p
        for p in pools
    ]


def with_failing(pool: Pool, blamed: frozenset[str], now: datetime | Gap) -> Pool:
    """The instances that something blames, or that ended as those do that never join."""
    named = blamed.union(name for issue in seen(pool.nodegroup.issues) for name in issue.resources)
    times = [each.launched for each in pool.running if isinstance(each.launched, datetime)]
    survivors = [time for time in times if isinstance(now, Gap) or now - time > JOIN_TIME]
    since = max(survivors, default=None)

    def is_failing(instance: Instance) -> bool:
        is_new = not since or known(instance.launched, since) > since
        return instance.id in named or (is_new and _ended_badly(instance, pool))

    return replace(pool, failing=frozenset(i.id for i in seen(pool.instances) if is_failing(i)))


def _ended_badly(instance: Instance, pool: Pool) -> bool:
    if instance.ended_at_launch:
        return True
    if isinstance(instance.ended, Gap) or isinstance(instance.launched, Gap):
        return False
    if instance.has_registered or (instance.reason and "Spot" in instance.reason.code):
        return False
    is_given_up = _GIVEN_UP <= instance.ended - instance.launched <= JOIN_TIME
    return pool.kind == "karpenter" and instance.state == "terminated" and is_given_up


def with_role(pool: Pool, profiles: ById[Profile]) -> Pool:
    """A pool that is not managed has the role of its instance profile."""
    if isinstance(pool.role, str):
        return pool
    name = Gap(pool.launch.reason) if isinstance(pool.launch, Gap) else pool.launch.profile
    profile = name if isinstance(name, Gap) else profiles[name] if name else Profile(roles=())
    if isinstance(profile, Gap):
        return replace(pool, role=Gap(profile.reason))
    return replace(pool, role=next(iter(seen(profile.roles)), Gap(f"{pool} has no role")))
