"""Who a node is: its profile and role, and what the role may do."""

from collections.abc import Iterator
from dataclasses import replace

from checks.judge.check import Outcome, check, each_pool, fail, ok, possible, suspect
from checks.judge.cluster.addons import cni_uses_pod_identity, is_cni_off
from checks.judge.iam.policies import (
    denial,
    grants,
    lacking,
    policies_of,
    trusted_by,
    trusts,
    turning_away,
    when,
)
from checks.judge.iam.requests import by_service
from checks.judge.joined import unless_joined
from checks.judge.nodes.booting import asks_eks, goes_by_id
from checks.judge.nodes.images import family_of, template_of
from checks.judge.roles.permissions import (
    CNI,
    DENIED,
    INTERFACES,
    POD_IDENTITY,
    PULL,
    WORKER,
    lack,
    may,
)
from checks.model.aws.identity import Policy, Role
from checks.model.aws.pools import Pool
from checks.model.aws.tags import last_part
from checks.model.gap import Gap, Undecided, is_absent, is_whole, known, need, seen
from checks.model.result import listed
from checks.model.snapshot import Snapshot

MISSING_POLICIES = "node-role-missing-policies"
_NO_CREDENTIALS = "instance-has-no-credentials"
TRUST_MARK = "Principal|assume_role_policy"
_NEEDED = (*PULL, *WORKER, *CNI, *INTERFACES)
_REFUSED_BY = {
    "organization": "scp-denies-launch",
    "boundary": "permissions-boundary-denies",
    "denial": None,
    "default": MISSING_POLICIES,
}


def each_role(s: Snapshot) -> Iterator[tuple[str, Pool, Pool]]:
    for pool in s.pools:
        yield last_part(known(pool.role, pool.name)), pool, pool


def each_own_role(s: Snapshot) -> Iterator[tuple[str, Pool, Pool]]:
    """Auto Mode's nodes need less: EKS describes them, and attaches their interfaces."""
    return (each for each in each_role(s) if not each[1].is_auto_mode)


def role_of(s: Snapshot, pool: Pool) -> Role:
    return need(s.identity.role(need(pool.role)))


@check("instance-profile", each_pool, "instance-profile-not-found", _NO_CREDENTIALS)
def instance_profile(s: Snapshot, pool: Pool) -> Outcome | None:
    if pool.kind == "managed" or pool.is_auto_mode:
        return None  # EKS makes it, and reports its loss as a health issue
    if not (name := need(need(pool.launch).profile)):
        if pool.kind == "unseen" and not pool.running:
            return None  # the template of a managed group has none
        doubt = "A cluster that is not EKS may do without." if isinstance(s.eks, Gap) else ""
        outcome = fail(f"{pool} launches with no instance profile.", _NO_CREDENTIALS, doubt=doubt)
        return outcome.about(pool.name, *template_of(pool))
    if is_absent(s.identity.profiles[name]):
        return fail(f"{pool} launches with the profile {name}, which is gone.", profile=name)
    if not (roles := need(s.identity.profiles[name]).roles):
        outcome = fail(f"The instance profile {name} holds no role.", _NO_CREDENTIALS)
        return outcome.about(name, mark="Roles").for_anyone()
    return ok(f"The instance profile {name} holds {last_part(seen(roles)[0])}.")


@check("node-role-exists", each_role, "node-role-not-found", settles=True)
def node_role_exists(s: Snapshot, pool: Pool) -> Outcome:
    if is_absent(s.identity.role(arn := need(pool.role))):
        return fail(f"IAM has no role {arn}.")
    return ok(f"{need(role_of(s, pool).arn)} exists.")


@check("node-role-trust", each_role, "node-role-trust-wrong", settles=True)
def node_role_trust(s: Snapshot, pool: Pool) -> Outcome:
    role = role_of(s, pool)
    if trusts(role, "ec2"):
        if problem := turning_away(role, by_service(s, "ec2", "sts:AssumeRole")):
            return fail(f"The trust policy of {role.id} {problem}.").about(mark="Condition|Deny")
        unsourced = by_service(s, "ec2", "sts:AssumeRole", {"aws:SourceAccount": None})
        if not pool.has_joined and turning_away(role, unsourced):
            raise Undecided(f"{role.id} wants aws:SourceAccount, which EC2 is not known to send")
        return ok(f"{role.id} trusts EC2.")
    others = listed(trusted_by(role)) or "nobody"
    detail = f"{role.id} trusts {others}, and does not let ec2.amazonaws.com call sts:AssumeRole."
    return fail(detail).about(mark=TRUST_MARK)


@check(
    "node-role-denials",
    each_role,
    DENIED,
    "scp-denies-launch",
    "permissions-boundary-denies",
    MISSING_POLICIES,
)
def node_role_denials(s: Snapshot, pool: Pool) -> Outcome | None:
    """For a Deny that may apply. One that surely stops nodes fails the check of its action."""
    role = role_of(s, pool)
    for each in (each for each in role.refused if each.action in _NEEDED):
        detail = f"IAM's simulator refuses {each.action} to {role.id}."
        return suspect(detail, _REFUSED_BY[each.by], action=each.action).about(mark="Deny")
    for policy in (*policies_of(role), role.boundary or Policy()):
        denials = {action: denial(s, role, policy, action) for action in _NEEDED}
        if first := next(filter(None, denials.values()), None):
            actions = [
                a for a, each in denials.items() if each and each.statement == first.statement
            ]
            lead = f"The policy {policy.name}" if policy.name else "A policy"
            detail = f"{lead} of {role.id} denies {listed(actions, 2)}{when(first)}."
            return possible(detail).about(role.id, policy.name, mark="Deny")
    return None


@check("node-role-worker", each_own_role, MISSING_POLICIES, DENIED, settles=True)
def node_role_worker(s: Snapshot, pool: Pool) -> Outcome:
    need(s.eks)
    role = role_of(s, pool)
    if goes_by_id(pool) and (pool.kind != "managed" or not pool.is_planned):
        return ok(
            f"The nodes of {pool} go by their instance ids, and need not describe themselves."
        )
    if lacking(s, role, WORKER[:1]):
        return may(s, role, WORKER[:1])
    if (
        asks_eks(pool)
        and (outcome := may(s, role, WORKER[2:], unless_joined(pool))).status != "pass"
    ):
        return replace(outcome, detail=f"{outcome.detail} bootstrap.sh calls it on {pool}.")
    # The CNI's policy allows DescribeInstances too, so that alone does not show a worker policy.
    if not pool.has_joined and len(missing := lacking(s, role, WORKER[1:])) > 1:
        doubt = "Its nodes run all the same." if pool.running and not pool.is_troubled else ""
        if any(grants(each, WORKER[0]) for each in policies_of(role) if not each.is_by_aws):
            doubt = f"A custom policy allows {WORKER[0]}, which may be all that its nodes need."
        return lack(s, role, WORKER[:1], missing, doubt)
    return may(s, role, WORKER[:1])


@check("node-role-ecr", each_role, MISSING_POLICIES, DENIED, settles=True)
def node_role_ecr(s: Snapshot, pool: Pool) -> Outcome:
    need(s.eks)
    is_spared = pool.is_auto_mode and not pool.is_planned
    doubt = "AWS requires it of Auto Mode's nodes too, though they may join without." * is_spared
    return may(s, role_of(s, pool), PULL, doubt)


@check("node-role-boundary", each_role, "permissions-boundary-denies")
def node_role_boundary(s: Snapshot, pool: Pool) -> Outcome | None:
    """For a boundary that is only named. One that is read limits what the policies allow."""
    role = role_of(s, pool)
    if not role.boundary or is_whole(role.boundary.statements):
        return None
    detail = f"{role.id} has the permissions boundary {role.boundary.name}, which is not shown."
    return possible(detail).about(role.id, role.boundary.name, mark="PermissionsBoundary")


@check("node-role-pod-identity", each_role, "pod-identity-node-role-denied")
def node_role_pod_identity(s: Snapshot, pool: Pool) -> Outcome | None:
    outcome = may(s, role_of(s, pool), POD_IDENTITY)
    if outcome.status == "pass":
        return None
    has_no_cni = pool.is_auto_mode or is_cni_off(s) or family_of(s, pool) == "Windows"
    if not cni_uses_pod_identity(s) or has_no_cni or pool.is_planned:
        return possible(outcome.detail)
    detail = f"{outcome.detail} The VPC CNI gets its credentials that way."
    return replace(outcome, detail=detail, rule=None)
