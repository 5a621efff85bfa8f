"""Whether a pool may grow and shrink: its sizes, its Auto Scaling group and the vCPU quota."""

from checks.judge.check import Outcome, check, each_pool, fail, listed, ok, possible, suspect
from checks.model.aws.pools import Instance, Pool
from checks.model.aws.quotas import is_spot, quota_code, types_of
from checks.model.gap import Undecided, is_whole, known, need, seen
from checks.model.snapshot import Snapshot

_AUTOSCALER = "k8s.io/cluster-autoscaler/"


@check("vcpu-quota", each_pool, "vcpu-quota-exceeded", "spot-quota-exceeded")
def vcpu_quota(s: Snapshot, pool: Pool) -> Outcome | None:
    spot, said, limit = is_spot(pool), "", 0
    rule, running = "spot-quota-exceeded" if spot else None, s.compute.region_instances
    for name in types_of(pool):
        if not (code := quota_code(name, spot)):
            raise Undecided(f"the quota that {name} counts against is not known")
        limit = need(s.compute.quotas[code])
        size = need(need(s.compute.types[name]).vcpus)
        if (wanted := size * known(pool.sizes.desired, 1)) > limit and not is_whole(running):
            detail = f"The quota {code} is {limit} vCPUs, and {pool} needs {wanted} for {name}."
            return suspect(detail, rule, limit=str(limit)).about(code, mark="Value")
        used = sum(_vcpus(instance, code) for instance in running)
        said = f"{used} of the {limit} vCPUs of quota {code} are in use, and {name} takes {size}."
        if used + size <= limit:
            return ok(said)
    if not said:
        return None
    return fail(
        said,
        rule,
        doubt="" if pool.is_short else f"Nothing shows that {pool} waits for a node.",
        limit=str(limit),
    )


def _vcpus(instance: Instance, code: str) -> int:
    own = quota_code(need(instance.launch.instance_type), instance.launch.spot is True)
    return known(instance.vcpus, 0) if own == code and not instance.is_on_host else 0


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


@check("sizes", each_pool, "desired-size-out-of-range", "nodegroup-scaled-to-zero")
def sizes(s: Snapshot, pool: Pool) -> Outcome | None:
    if pool.kind not in ("managed", "self-managed"):
        return None
    desired = need(pool.sizes.desired)
    least, most = known(pool.sizes.minimum, 0), known(pool.sizes.maximum, desired)
    said = f"{pool} has a desired size of {desired}"
    if not least <= desired <= most:
        return fail(f"{said}, a minimum of {least} and a maximum of {most}.").about(mark="esired")
    if desired == 0:
        return possible(f"{said}.", "nodegroup-scaled-to-zero").about(mark="esired")
    return ok(f"{said}.")


@check("room-to-grow", each_pool, "autoscaler-group-at-max")
def room_to_grow(s: Snapshot, pool: Pool) -> Outcome | None:
    if pool.kind not in ("managed", "self-managed") or pool.is_troubled or pool.is_short:
        return None  # it has yet to get the nodes that it may have
    if (desired := need(pool.sizes.desired)) < (most := need(pool.sizes.maximum)):
        return ok(f"{pool} may grow from {desired} to {most} nodes.")
    return possible(f"{pool} is at its maximum size of {most}.").about(
        pool.name, pool.known_group, mark="axSize"
    )


@check("autoscaler-tags", each_pool, "autoscaler-finds-no-groups")
def autoscaler_tags(s: Snapshot, pool: Pool) -> Outcome | None:
    if not (group := need(pool.group)):
        return None
    names = [key.removeprefix(_AUTOSCALER) for key in need(group.tags) if _AUTOSCALER in key]
    clusters = [name for name in names if name != "enabled" and "/" not in name]
    missing = ["enabled"] * ("enabled" not in names)
    if not clusters or s.cluster.name not in (*clusters, ""):
        missing.append(s.cluster.name or "CLUSTER")
    tags = listed(_AUTOSCALER + name for name in missing)
    return possible(f"{group.id} lacks the tag {tags}.").about(group) if missing else None


@check("scale-in-protection", each_pool, "asg-scale-in-protected")
def scale_in_protection(s: Snapshot, pool: Pool) -> Outcome | None:
    group = pool.known_group
    if not (protected := [member.id for member in seen(group.members) if member.is_protected]):
        return None
    detail = f"{group.id or pool} protects {listed(protected)} from scale-in."
    return possible(detail).about(group, mark="ProtectedFromScaleIn")


@check("health-check-type", each_pool, "asg-load-balancer-check-replaces-nodes")
def health_check_type(s: Snapshot, pool: Pool) -> Outcome | None:
    if not (group := need(pool.group)) or "ELB" not in need(group.health_check):
        return None
    detail = f"{group.id or pool} has the health check type {group.health_check}."
    return possible(detail).about(group, mark="HealthCheckType")
