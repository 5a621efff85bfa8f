"""What stops a well-formed launch: quotas, suspended scaling and KMS keys."""

from checks.judge.check import Outcome, check, each_pool, fail, listed, ok, the_cluster
from checks.judge.nodes.policies import principals
from checks.model.gap import Gap, Json, Undecided, is_absent, need
from checks.model.quotas import is_spot, quota_code, types_of
from checks.model.snapshot import Key, Pool, Snapshot

NOT_USABLE = "ebs-kms-key-not-usable"
_LAUNCHER = "AWSServiceRoleForAutoScaling"


@check("vcpu-quota", each_pool, "vcpu-quota-exceeded", "spot-quota-exceeded")
def vcpu_quota(s: Snapshot, pool: Pool) -> Outcome | None:
    spot, seen, limit = is_spot(pool), "", 0
    for name in types_of(pool):
        if not (code := quota_code(name, spot)):
            raise Undecided(f"the quota that {name} counts against is not known")
        limit = int(need(s.compute.quotas[code])["Value"])
        used = sum(_vcpus(instance, code) for instance in need(s.compute.region_instances))
        size = need(s.compute.types[name])["VCpuInfo"]["DefaultVCpus"]
        seen = f"{used} of the {limit} vCPUs of quota {code} are in use, and {name} takes {size}."
        if used + size <= limit:
            return ok(seen)
    if not seen:
        return None
    return fail(
        seen,
        "spot-quota-exceeded" if spot else None,
        doubt="" if pool.shortfall > 0 else f"Nothing shows that {pool.name} waits for a node.",
        limit=str(limit),
    )


def _vcpus(instance: Json, code: str) -> int:
    spot = instance.get("InstanceLifecycle") == "spot"
    if quota_code(instance["InstanceType"], spot) != code:
        return 0
    if instance.get("Placement", {}).get("Tenancy") == "host":
        return 0
    cpu = instance.get("CpuOptions", {})
    return int(cpu.get("CoreCount", 0) * cpu.get("ThreadsPerCore", 1))


@check("scaling-not-suspended", each_pool, "asg-process-suspended", settles=True)
def scaling_not_suspended(s: Snapshot, pool: Pool) -> Outcome | None:
    if not (group := need(pool.group)):
        return None
    name = group["AutoScalingGroupName"]
    if not any(p["ProcessName"] == "Launch" for p in group.get("SuspendedProcesses", ())):
        return ok(f"{name} may launch instances.")
    doubt = "" if pool.shortfall > 0 else "It wants no more instances now."
    return fail(f"{name} has its Launch process suspended.", doubt=doubt)


@check("volume-key-state", each_pool, NOT_USABLE, "kms-key-disabled")
def volume_key_state(s: Snapshot, pool: Pool) -> Outcome | None:
    names = need(s.compute.volume_keys[pool.name])
    for name in names:
        if state := _bad_state(s, name):
            detail = f"The volumes of {pool.name} are encrypted with {name}, which {state}."
            return fail(detail, "kms-key-disabled", kms_key=name)
    return ok(f"{listed(names)} is enabled.") if names else None


@check("volume-key-policy", each_pool, NOT_USABLE)
def volume_key_policy(s: Snapshot, pool: Pool) -> Outcome | None:
    names = need(s.compute.volume_keys[pool.name])
    if names and pool.kind not in ("managed", "self-managed"):
        raise Undecided(f"the role that launches {pool.name} is not known")
    for name in names:
        key = need(_key(s, name))
        if key.metadata.get("KeyManager") == "AWS":
            continue
        # The service-linked role has no KMS permission, so trusting the account is no help.
        users = principals(need(key.policy), "kms:CreateGrant", "AWS")
        if any(user == "*" or _LAUNCHER in user for user in users):
            continue
        if not any(_LAUNCHER in grant.get("GranteePrincipal", "") for grant in need(key.grants)):
            return fail(
                f"Neither the policy nor a grant of {name} lets {_LAUNCHER} use it.",
                doubt="Its instances run all the same." if pool.has_joined else "",
                kms_key=name,
            )
    return ok(f"Auto Scaling may use {listed(names)}.") if names else None


@check("secrets-key-state", the_cluster, "cluster-kms-key-disabled", settles=True)
def secrets_key_state(s: Snapshot, _: str) -> Outcome | None:
    for config in need(s.eks).get("encryptionConfig") or ():
        if name := config.get("provider", {}).get("keyArn"):
            state = _bad_state(s, name)
            seen = f"The cluster's secrets key {name} {state or 'is enabled'}."
            return fail(seen, kms_key=name) if state else ok(seen)
    return None


def _key(s: Snapshot, name: str) -> Key | Gap:
    key = s.compute.keys[name]
    if isinstance(key, Gap) and name.startswith("arn:") and f":{s.cluster.account_id}:" not in name:
        return Gap(f"{name} is in another account, where it cannot be read")
    return key


def _bad_state(s: Snapshot, name: str) -> str:
    if is_absent(_key(s, name)):
        return "does not exist"
    state = need(_key(s, name)).metadata["KeyState"]
    return "" if state in ("Enabled", "Updating") else f"is {state}"
