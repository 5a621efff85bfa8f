"""The role with which EKS names a cluster's nodes, and in Auto Mode launches them."""

from checks.judge.check import Outcome, check, fail, ok, possible, the_cluster
from checks.judge.iam.policies import (
    decided,
    grants,
    is_all_read,
    lacking,
    policies_of,
    trusts,
    turning_away,
)
from checks.judge.iam.requests import by_service
from checks.judge.joined import nodes_doubt
from checks.judge.roles.node_role import TRUST_MARK
from checks.judge.roles.permissions import CLUSTER, may
from checks.model.aws.identity import Role
from checks.model.aws.tags import last_part
from checks.model.gap import NOT_SHOWN, Undecided, is_absent, need, seen
from checks.model.snapshot import Snapshot

_INVALID = "cluster-role-invalid"
_FOR_AUTO_MODE = {
    "ec2:CreateFleet": "AmazonEKSComputePolicy, to launch nodes with",
    "ec2:AttachNetworkInterface": "AmazonEKSNetworkingPolicy, to give their pods addresses with",
}


@check("cluster-role", the_cluster, _INVALID, settles=True)
def cluster_role(s: Snapshot, _: str) -> Outcome:
    cluster = need(s.eks)
    role = s.identity.role(arn := need(cluster.role))
    if is_absent(role):
        problem = "does not exist"
    elif cluster.is_on_outpost and trusts(need(role), "ec2"):
        return ok(f"{last_part(arn)} trusts EC2, which runs a local cluster's control plane.")
    elif not trusts(need(role), "eks"):
        problem = "does not trust eks.amazonaws.com"
    elif not (problem := turning_away(need(role), by_service(s, "eks", "sts:AssumeRole"))):
        return ok(f"{last_part(arn)} trusts EKS.")
    is_well = cluster.status == "ACTIVE" and not seen(cluster.issues)
    return fail(
        f"The cluster role {arn} {problem}.",
        doubt="EKS reports no issue yet." if is_well else "",
        sure=cluster.status != NOT_SHOWN or bool(cluster.address),
    ).about(last_part(arn), mark=TRUST_MARK)


@check("cluster-role-policies", the_cluster, "cluster-role-missing-permissions", _INVALID)
def cluster_role_policies(s: Snapshot, _: str) -> Outcome:
    cluster = need(s.eks)
    role = need(s.identity.role(need(cluster.role)))
    # The control plane cannot name a node that it cannot describe.
    is_blind = bool(lacking(s, role, CLUSTER[:1]))
    named = [pool for pool in s.pools if not pool.presumed and not pool.is_auto_mode]
    if is_blind and (cluster.address or named):
        return may(s, role, CLUSTER, nodes_doubt(*named)).about(role.id)
    if (outcome := may(s, role, CLUSTER, sure=False)).status == "pass":
        return outcome
    # A cluster that is well may have a role that was cut down to what it needs.
    is_well = cluster.status in ("ACTIVE", "UPDATING") and not seen(cluster.issues)
    return (possible(outcome.detail) if is_well else outcome).about(role.id)


@check("auto-mode-cluster-role", the_cluster, "automode-cluster-role-incomplete")
def auto_mode_cluster_role(s: Snapshot, _: str) -> Outcome | None:
    if s.known_eks.is_auto_mode is not True:
        return None
    role = need(s.identity.role(need(s.known_eks.role)))
    if trusts(role, "eks") and not trusts(role, "eks", "sts:TagSession"):
        detail = f"The trust policy of {role.id} does not let EKS call sts:TagSession."
        return fail(detail).about(role.id, mark="assume_role_policy")
    for action, usual in _FOR_AUTO_MODE.items():
        if missing := lacking(s, role, [action]):
            need(is_all_read(role) or NOT_SHOWN)
            lack = f"may not call {missing[0]}" if missing[0].why else f"has nothing like {usual}"
            return fail(f"{role.id} {lack}.").about(role.id)
    for action in _FOR_AUTO_MODE:
        _need_allowed(s, role, action)
    if not trusts(role, "eks"):
        return None
    if problem := turning_away(role, by_service(s, "eks", "sts:TagSession")):
        return fail(f"The trust policy of {role.id} {problem}.").about(role.id, mark=TRUST_MARK)
    return ok(f"{role.id} may launch Auto Mode's nodes.")


def _need_allowed(s: Snapshot, role: Role, action: str) -> None:
    """AWS's own policies test tags that Auto Mode sets."""
    decision = decided(s, role, action)[0]
    is_usual = any(grants(each, action) for each in policies_of(role) if each.is_by_aws)
    if decision.allows is None and (decision.is_explicit or decision.unread or not is_usual):
        raise Undecided(f"whether {role.id} may call {action} is open: {decision.doubt}")
