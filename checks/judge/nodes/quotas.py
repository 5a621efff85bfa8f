"""Whether the account's vCPU quotas and capacity reservations have room for a pool."""

from checks.judge.check import Outcome, check, each_pool, fail, ok, possible, suspect, the_cluster
from checks.model.aws.pools import Instance, Pool
from checks.model.aws.quotas import ON_DEMAND, SPOT, is_set_aside, is_spot, quota_code, types_of
from checks.model.gap import Undecided, is_whole, known, need
from checks.model.snapshot import Snapshot

_FEW_VCPUS = 8  # a new account gets 0 or 5
_FIRST_RAISE = 64  # and soon 32 or 64, which a small cluster uses up


@check("vcpu-quota", each_pool, "vcpu-quota-exceeded", "spot-quota-exceeded")
def vcpu_quota(s: Snapshot, pool: Pool) -> Outcome | None:
    if is_set_aside(pool):
        return None
    spot, said, limit = is_spot(pool), "", 0
    rule, running = "spot-quota-exceeded" if spot else None, s.compute.region_instances
    # A planned pool needs all of its nodes, of which some may be among those that run.
    count = known(pool.sizes.desired, 1) if pool.is_planned else 1
    is_over = pool.is_planned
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
        if not count or used + size * count <= limit:
            return ok(said)
        is_over &= wanted > limit
    if not said:
        return None
    if pool.is_planned:
        detail = f"{said} {pool} is to have {count} of them."
        doubt = "" if is_over else "That is too many, unless they already run."
        return fail(detail, rule, doubt=doubt, limit=str(limit)).about(mark="desired|instancetype")
    return fail(
        said,
        rule,
        doubt="" if pool.is_short else f"Nothing shows that {pool} waits for a node.",
        limit=str(limit),
    )


def _vcpus(instance: Instance, code: str) -> int:
    own = quota_code(need(instance.launch.instance_type), instance.launch.spot is True)
    is_counted = own == code and instance.launch.capacity not in ("block", "host")
    return known(instance.vcpus, 0) if is_counted else 0


@check("low-quota", the_cluster, "vcpu-quota-exceeded", "spot-quota-exceeded")
def low_quota(s: Snapshot, _: str) -> Outcome | None:
    """For when no pool is known. In a whole list, some quota is always low."""
    quotas = s.compute.quotas.found
    if len(quotas) != 1 or any(types_of(pool) and not pool.presumed for pool in s.pools):
        return None
    code = next(iter(quotas))
    is_spot_quota = code in SPOT or "Spot Instance" in code
    is_of_vcpus = is_spot_quota or code in ON_DEMAND or code.startswith("Running On-Demand")
    if (limit := need(quotas[code])) > _FIRST_RAISE or not is_of_vcpus:
        return None
    rule = "spot-quota-exceeded" if is_spot_quota else None
    outcome = possible(f"The quota {code} is {limit} vCPUs.", rule, limit=str(limit))
    outcome = outcome.about(code, mark="Value")
    return outcome if limit <= _FEW_VCPUS else outcome.beside("quota*|limit*|vcpu*|cap|capped")


@check("capacity-reservations", the_cluster, "capacity-reservation-unusable")
def capacity_reservations(s: Snapshot, _: str) -> Outcome | None:
    found = s.compute.reservations
    if not found or any(need(each.state) == "active" and each.free != 0 for each in found):
        return None
    state = "fully used" if found[0].state == "active" else found[0].state
    return possible(f"The capacity reservation {found[0]} is {state}.").about(found[0])
