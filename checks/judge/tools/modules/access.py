"""The security groups and the CNI policy that terraform-aws-eks gives a group."""

from checks.judge.check import Outcome, check, fail, warn
from checks.judge.tools.modules.scopes import Group, each_recent_group
from checks.model.aws.tags import CLUSTER_TAG
from checks.model.gap import Gap, known, seen
from checks.model.snapshot import Snapshot

_NO_GROUP, _APART = "eks-module-no-security-group", "module-groups-in-different-security-groups"


@check("module-security-groups", each_recent_group, _NO_GROUP, _APART)
def module_security_groups(s: Snapshot, group: Group) -> Outcome | None:
    if not group.has_own_template or group.pool.known_launch.security_groups != ():
        return None
    lead = f"{group.name} is given no security group, so its nodes get"
    if not group.is_managed:
        is_blocked = s.known_eks.is_private is True
        doubt = "" if is_blocked else "They may join through a public endpoint."
        return fail(f"{lead} the VPC's default one.", doubt=doubt).about(mark="security_group")
    if group.is_alone and any(e.known_launch.security_groups != () for e in s.pools):
        return warn(f"{lead} only the cluster's primary one, unlike other groups.", _APART)
    return None


@check("module-groups-tagged-once", each_recent_group, "node-security-groups-tagged-twice")
def module_groups_tagged_once(s: Snapshot, group: Group) -> Outcome | None:
    if group.inputs.has("cluster_primary_security_group_id") is not True:
        return None
    found = (s.network.security_groups[e] for e in seen(group.inputs.ids("vpc_security_group_ids")))
    tags = (key for each in found if not isinstance(each, Gap) for key in known(each.tags, {}))
    if not group.has_own_template or not any(key.startswith(CLUSTER_TAG) for key in tags):
        return None
    detail = (
        f"{group.name} has both the cluster's primary security group and the module's node group, "
        f"and each is tagged `{CLUSTER_TAG}NAME`."
    )
    releases = s.known_config.of("helm_release")
    is_felt = any("load-balancer-controller" in repr(each.settings) for each in releases)
    return (fail if is_felt else warn)(detail).about(mark="primary_security_group")


@check("module-ipv6-policy", each_recent_group, "cni-ipv6-policy-missing-or-duplicate")
def module_ipv6_policy(s: Snapshot, group: Group) -> Outcome | None:
    inputs, name = group.inputs, "AmazonEKS_CNI_IPv6_Policy"
    switches = ("iam_role_attach_cni_policy", "create_iam_role", "create_iam_instance_profile")
    if inputs.text("cluster_ip_family") != "ipv6" or any(
        inputs.flag(e, True) is not True for e in switches
    ):
        return None
    if any(e.settings.text("name") == name for e in s.known_config.of("aws_iam_policy")):
        return None
    detail = f"The role of {group.name} is given {name}, which must already be in the account"
    return warn(f"{detail}: `create_cni_ipv6_iam_policy` is off.").about(mark="ip_family")
