"""What the roles of a cluster need to be allowed, and how to say that one is not."""

import re

from checks.judge.check import Outcome, fail, ok
from checks.judge.iam.policies import (
    OTHER_RESOURCES,
    Lack,
    decided,
    is_all_read,
    lacking,
    policies_of,
)
from checks.model.aws.identity import Role
from checks.model.gap import NOT_SHOWN, Partial, Undecided, need
from checks.model.result import listed
from checks.model.snapshot import Snapshot

DENIED = "node-role-has-deny"
WORKER = ("ec2:DescribeInstances", "ec2:DescribeVpcs", "eks:DescribeCluster")
PULL = ("ecr:GetAuthorizationToken", "ecr:BatchGetImage", "ecr:GetDownloadUrlForLayer")
CNI = ("ec2:DescribeNetworkInterfaces", "ec2:AssignPrivateIpAddresses")
CNI_IPV6 = ("ec2:DescribeNetworkInterfaces", "ec2:AssignIpv6Addresses")
INTERFACES = ("ec2:CreateNetworkInterface", "ec2:AttachNetworkInterface")
POD_IDENTITY = ("eks-auth:AssumeRoleForPodIdentity",)
CLUSTER = ("ec2:DescribeInstances", "ec2:DescribeDhcpOptions")
# The policy of AWS's that allows each, and what people call a policy of their own that does.
_USUAL = {
    WORKER[:1]: ("AmazonEKSWorkerNodePolicy", "worker"),
    WORKER[2:]: ("AmazonEKSWorkerNodePolicy", "worker"),
    POD_IDENTITY: ("AmazonEKSWorkerNodePolicy", "worker|identity"),
    PULL: ("AmazonEC2ContainerRegistryPullOnly or ReadOnly", "ecr|registry|pull"),
    CNI: ("AmazonEKS_CNI_Policy", "cni"),
    CNI_IPV6: ("an IPv6 policy for the CNI", "cni|ipv6"),
    CLUSTER: ("AmazonEKSClusterPolicy", "cluster-?policy"),
}
_RULES: dict[tuple[str, ...], str] = {CNI_IPV6: "cni-ipv6-policy-missing"}
# Condition keys whose values are only the likely ones.
_PRESUMED = {
    "aws:sourcevpc": "Its calls may go another way, as through a proxy or another VPC's endpoint.",
    "aws:resource": "EKS's images are in AWS's accounts, but the cluster may use copies.",
}


def may(
    s: Snapshot, role: Role, actions: tuple[str, ...], doubt: str = "", *, sure: bool = True
) -> Outcome:
    if missing := lacking(s, role, actions):
        return lack(s, role, actions, missing, doubt, sure=sure)
    for action in actions:
        if (decision := decided(s, role, action)[0]).allows is None:
            raise Undecided(f"whether {role.id} may call {action} is open: {decision.doubt}")
    is_all_read(role)  # skips if a policy, which may hold a Deny, could not be read
    return ok(f"The policies of {role.id} allow {listed(actions)}.")


def lack(
    s: Snapshot,
    role: Role,
    actions: tuple[str, ...],
    missing: list[Lack],
    doubt: str,
    *,
    sure: bool = True,
) -> Outcome:
    usual, called = _USUAL[actions]
    if any(each.why for each in missing):
        return _refused(s, role, actions, missing, doubt, sure)
    is_read = is_all_read(role)
    unread = [each.name for each in policies_of(role) if isinstance(each.statements, Partial)]
    # A policy that allows some of them was meant for the job.
    is_unlisted = isinstance(role.attached, Partial) and len(missing) >= len(actions)
    if is_unlisted or any(re.search(called, name, re.I) for name in unread):
        need(NOT_SHOWN)
    which = "no policy" if is_read else "no policy that is shown"
    detail = f"{role.id} has nothing like {usual}: {which} allows {listed(missing)}."
    return fail(detail, _RULES.get(actions), doubt=doubt, sure=sure and is_read)


def _refused(
    s: Snapshot, role: Role, actions: tuple[str, ...], missing: list[Lack], doubt: str, sure: bool
) -> Outcome:
    """By a Deny, a condition or a boundary, as against for want of a policy."""
    rule = _RULES.get(actions)
    refusals = [d for d, why in (decided(s, role, each) for each in actions) if why]
    keys = [c.key.lower() for each in refusals for c in each.conditions]
    presumed = (why for start, why in _PRESUMED.items() for k in keys if k.startswith(start))
    is_denied = any(each.is_explicit and each.conditions for each in refusals)
    if is_denied and actions not in (CLUSTER, POD_IDENTITY):
        rule = DENIED
    if all(each.conditions and not each.is_explicit for each in refusals):
        sure = sure and is_all_read(role)
    if any(each.why == OTHER_RESOURCES for each in missing):
        doubt = doubt or "Those may be all that it needs."
    detail = f"{role.id} may not call {listed(missing, 2)}."
    return fail(detail, rule, doubt=doubt or next(presumed, ""), sure=sure)
