"""Whether a pool may grow and shrink: its sizes and its Auto Scaling group."""

from collections.abc import Iterator

from checks.judge.check import Outcome, check, each_pool, fail, ok, possible, suspect
from checks.model.aws.pools import Pool
from checks.model.aws.tags import CLUSTER_TAG
from checks.model.gap import Undecided, known, need, seen
from checks.model.result import listed
from checks.model.snapshot import Snapshot

_AUTOSCALER = "k8s.io/cluster-autoscaler/"
_REPLACING = ("Terminate", "ReplaceUnhealthy", "HealthCheck", "InstanceRefresh")
_SHORT_GRACE = "asg-grace-period-too-short"
# Marks without their first letter, as EKS prints `minSize` and Auto Scaling `MinSize`.
_MINIMUM, _DESIRED, _MAXIMUM = "inSize", "esired", "axSize"
_BOOT_TIME = 90  # seconds, at best, until a node serves a pod


def each_sized(s: Snapshot) -> Iterator[tuple[str, Pool, Pool]]:
    """The pools that have a minimum, a desired and a maximum size."""
    return (each for each in each_pool(s) if each[1].kind in ("managed", "self-managed"))


@check("scaling-not-suspended", each_pool, "asg-process-suspended", settles=True)
def scaling_not_suspended(s: Snapshot, pool: Pool) -> Outcome | None:
    if not (group := need(pool.group)):
        return None
    if "Launch" not in group.suspended:
        return ok(f"{group.id or pool} may launch instances.")
    detail = f"{group.id or pool} has its Launch process suspended."
    if pool.is_short is False:
        return suspect(f"{detail} It wants no more instances now.").about(group, mark="ProcessName")
    return fail(detail).about(group, mark="ProcessName")


@check("replacing-not-suspended", each_pool, "asg-replacement-suspended")
def replacing_not_suspended(s: Snapshot, pool: Pool) -> Outcome | None:
    group = pool.known_group
    if not (names := [name for name in seen(group.suspended) if name in _REPLACING]):
        return None
    detail = f"{group.id or pool} has {listed(names)} suspended."
    return possible(detail).about(group, mark=names[0])


@check("launch-hook", each_pool, "asg-lifecycle-hook-abandons-launch")
def launch_hook(s: Snapshot, pool: Pool) -> Outcome | None:
    group = pool.known_group
    if hook := group.launch_hook:
        detail = f"The launch hook {hook} of {group.id or pool} has the default result ABANDON."
        return possible(detail).about(group, hook, mark="ABANDON")
    if waiting := [each.id for each in seen(group.members) if each.state == "Pending:Wait"]:
        detail = f"{group.id or pool} holds {listed(waiting)} in Pending:Wait."
        return possible(detail).about(group, mark="Pending:Wait")
    return None


@check("sizes", each_sized, "desired-size-out-of-range", "nodegroup-scaled-to-zero")
def sizes(s: Snapshot, pool: Pool) -> Outcome | None:
    least = known(pool.sizes.minimum, 0)
    if least > known(pool.sizes.maximum, least):
        detail = f"{pool} has a minimum size of {least}, above its maximum of {pool.sizes.maximum}."
        return fail(detail).about(mark="min_size|max_size")
    desired = need(pool.sizes.desired)
    most = known(pool.sizes.maximum, desired)
    said = f"{pool} has a desired size of {desired}"
    if not least <= desired <= most:
        mark = f"{_DESIRED}|min_size|max_size" if pool.is_planned else _DESIRED
        return fail(f"{said}, a minimum of {least} and a maximum of {most}.").about(mark=mark)
    if desired == 0:
        return possible(f"{said}.", "nodegroup-scaled-to-zero").about(mark=_DESIRED)
    return ok(f"{said}.")


@check("room-to-grow", each_sized, "autoscaler-group-at-max", settles=True)
def room_to_grow(s: Snapshot, pool: Pool) -> Outcome | None:
    if (desired := need(pool.sizes.desired)) < (most := need(pool.sizes.maximum)):
        return ok(f"{pool} may grow from {desired} to {most} nodes.")
    if pool.is_troubled or pool.is_short:
        raise Undecided(f"{pool} is at its maximum size, but has yet to get those nodes")
    outcome = possible(f"{pool} is at its maximum size of {most}.")
    return outcome.about(pool.name, pool.known_group, mark=_MAXIMUM)


@check("room-to-shrink", each_sized, "autoscaler-group-at-minimum")
def room_to_shrink(s: Snapshot, pool: Pool) -> Outcome | None:
    if not 0 < need(pool.sizes.desired) <= (least := need(pool.sizes.minimum)):
        return None
    outcome = possible(f"{pool} is at its minimum size of {least}.")
    return outcome.about(pool.name, mark=_MINIMUM).beside(
        "scale down|scaling down|scales down|scale in|idle|empty|shrink*"
    )


@check("autoscaler-tags", each_pool, "autoscaler-finds-no-groups")
def autoscaler_tags(s: Snapshot, pool: Pool) -> Outcome | None:
    if not (group := need(pool.group)):
        return None
    names = [key.removeprefix(_AUTOSCALER) for key in need(group.tags) if _AUTOSCALER in key]
    clusters = [name for name in names if name != "enabled" and "/" not in name]
    missing = ["enabled"] * ("enabled" not in names)
    joined = (
        key.removeprefix(CLUSTER_TAG) for key in need(group.tags) if key.startswith(CLUSTER_TAG)
    )
    cluster = s.cluster.name or next(joined, "")
    if not clusters or cluster not in (*clusters, ""):
        missing.append(cluster or "CLUSTER")
    tags = listed(_AUTOSCALER + name for name in missing)
    return possible(f"{group.id} lacks the tag {tags}.").about(group) if missing else None


@check("scale-in-protection", each_pool, "asg-scale-in-protected")
def scale_in_protection(s: Snapshot, pool: Pool) -> Outcome | None:
    group = pool.known_group
    if not (protected := [member.id for member in seen(group.members) if member.is_protected]):
        return None
    detail = f"{group.id or pool} protects {listed(protected)} from scale-in."
    return possible(detail).about(group, mark="ProtectedFromScaleIn")


@check("health-check-type", each_pool, "asg-load-balancer-check-replaces-nodes", _SHORT_GRACE)
def health_check_type(s: Snapshot, pool: Pool) -> Outcome | None:
    if not (group := need(pool.group)) or "ELB" not in need(group.health_check):
        return None
    detail = f"{group.id or pool} has the health check type {group.health_check}"
    if isinstance(group.grace_period, int):
        detail += f", and a grace period of {group.grace_period} seconds"
    rule = _SHORT_GRACE if known(group.grace_period, _BOOT_TIME) < _BOOT_TIME else None
    return possible(f"{detail}.", rule).about(group, mark="HealthCheckType")


@check("zone-rebalancing", each_pool, "asg-rebalance-terminates-nodes")
def zone_rebalancing(s: Snapshot, pool: Pool) -> Outcome | None:
    """EKS drains the nodes of a managed group first."""
    group = pool.known_group
    if pool.kind != "self-managed" or len(seen(group.subnets)) < 2:
        return None
    if "AZRebalance" in group.suspended or "ELB" in known(group.health_check, ""):
        return None
    return possible(f"{pool} spans several subnets, and AZRebalance is not suspended.")
