"""Whether Karpenter and the EBS CSI driver have a role to work with."""

from collections.abc import Iterator

from checks.judge.check import Outcome, check, fail, possible, the_cluster
from checks.judge.cluster.addons import is_unwell
from checks.judge.iam.policies import is_all_read, lacking
from checks.judge.roles.node_role import role_of
from checks.model.aws.identity import Role
from checks.model.gap import is_absent, is_whole, known, need, seen
from checks.model.snapshot import Snapshot

_EBS = "aws-ebs-csi-driver"
_EBS_DENIED = "ebs-csi-missing-permissions"
# By service account: its Deployment, what it must call, and the rule.
_CONTROLLERS = {
    "karpenter": ("karpenter", "ec2:CreateFleet", "pod-uses-node-role"),
    "ebs-csi-controller-sa": ("ebs-csi-controller", "ec2:CreateVolume", _EBS_DENIED),
}


def each_roleless(s: Snapshot) -> Iterator[tuple[str, str, None]]:
    keys = (key for key in s.identity.roleless if key.partition(":")[2] in _CONTROLLERS)
    return ((key.replace(":", "/"), key, None) for key in keys)


@check("controller-role", each_roleless, "pod-uses-node-role", _EBS_DENIED)
def controller_role(s: Snapshot, key: str) -> Outcome | None:
    namespace, _, name = key.partition(":")
    deployment, action, rule = _CONTROLLERS[name]
    for role in (role_of(s, pool) for pool in s.pools):
        if not lacking(s, role, [action]) or not is_all_read(role):
            return None
    found = s.kubernetes.deployments.named(deployment, namespace)
    is_down = found is not None and found.ready == 0 and found.desired != 0
    return fail(
        f"{namespace}/{name} has no `eks.amazonaws.com/role-arn` and no Pod Identity association, "
        f"and no node role allows {action}.",
        rule,
        sure=is_down or (rule == _EBS_DENIED and is_unwell(s, _EBS)),
    ).about(name, deployment)


@check("ebs-csi-role", the_cluster, _EBS_DENIED)
def ebs_csi_role(s: Snapshot, _: str) -> Outcome | None:
    own = [each for each in s.identity.pod_roles if each.is_ebs]
    for used in own:
        role = known(s.identity.role(used.target or used.role), Role())
        if is_whole(role.attached) and lacking(s, role, ["ec2:CreateVolume"]):
            detail = f"{role.id} has nothing like AmazonEBSCSIDriverPolicy."
            return fail(detail, sure=is_all_read(role) and is_unwell(s, _EBS)).about(role.id)
    is_seen = any(used.user for used in own) or any("ebs-csi-con" in e for e in s.identity.roleless)
    if is_seen or is_absent(s.addons[_EBS]) or (addon := need(s.addons[_EBS])).role:
        return None
    if seen(addon.pod_identities):
        return None
    also = " and no Pod Identity association" * is_whole(addon.pod_identities)
    detail = f"The add-on {_EBS} has no serviceAccountRoleArn{also}."
    outcome = fail(detail, sure=False) if is_unwell(s, _EBS) else possible(detail)
    return outcome.about(_EBS)
