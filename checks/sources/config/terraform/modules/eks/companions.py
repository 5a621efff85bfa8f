"""What terraform-aws-eks makes beside the groups: aws-auth, Fargate's and Karpenter's roles."""

import json
from typing import Any

from checks.model.gap import known, unknown
from checks.model.settings import Settings
from checks.model.symbols import UNKNOWN
from checks.sources.config.attributes import arn_of, name_of
from checks.sources.config.terraform.hcl.values import first_gap
from checks.sources.config.terraform.modules import roles
from checks.sources.config.terraform.modules.eks.releases import Release
from checks.sources.config.terraform.modules.making import (
    Call,
    Maker,
    Outputs,
    by_key,
    either,
    given,
    index,
    items,
    keyed,
    merged,
    picked,
)

NO_ROLE = unknown("the role of a group is not known")
_NODE_GROUPS = ["system:bootstrappers", "system:nodes"]


def node_mapping(arn: Any, is_windows: bool = False) -> dict[str, Any]:
    groups = ["eks:kube-proxy-windows"] * is_windows + _NODE_GROUPS
    return {"rolearn": arn, "username": "system:node:{{EC2PrivateDNSName}}", "groups": groups}


def aws_auth(make: Maker, mappings: list[Any]) -> None:
    arns = [each.get("rolearn") if isinstance(each, dict) else each for each in mappings]
    text = json.dumps(mappings, ensure_ascii=False, default=lambda _: UNKNOWN)
    make(
        "kubernetes_config_map_v1_data",
        "aws_auth[0]",
        metadata=[{"name": "aws-auth", "namespace": "kube-system"}],
        data={"mapRoles": next(iter(first_gap(arns)), text)},
    )


def _writes_aws_auth(inputs: Settings, default: bool) -> bool:
    flags = (
        inputs.flag("manage_aws_auth_configmap", default),
        inputs.flag("create_aws_auth_configmap"),
    )
    return flags != (False, False)


def aws_auth_module(_: Call, make: Maker, inputs: Settings, __: Release) -> Outputs:
    if _writes_aws_auth(inputs, True):
        aws_auth(make, items(inputs.raw("aws_auth_roles")))
    return {}


def aws_auth_of_root(make: Maker, inputs: Settings, outputs: Outputs) -> None:
    """Versions 18 and 19 map the roles of their own groups, if they are asked to."""
    if not _writes_aws_auth(inputs, False):
        return
    groups = items(outputs["eks_managed_node_groups"], outputs["self_managed_node_groups"])
    mappings = [
        node_mapping(arn, each.get("platform") == "windows")
        if isinstance(each, Settings) and (arn := each["iam_role_arn"]) is not None
        else NO_ROLE
        for each in groups
    ]
    for suffix in ("non_windows", "windows"):
        arns = items(inputs.raw(f"aws_auth_node_iam_role_arns_{suffix}"))
        mappings += [node_mapping(arn, suffix == "windows") for arn in arns]
    aws_auth(make, [*mappings, *items(inputs.raw("aws_auth_roles"))])


def fargate_module(_: Call, make: Maker, inputs: Settings, __: Release) -> Outputs:
    return _fargate_profile(make, inputs)


def fargate_profiles(make: Maker, inputs: Settings, cluster: str) -> Settings:
    shared = {"cluster_name": cluster, "subnet_ids": inputs.raw("subnet_ids")}
    found = {}
    for key, own in keyed(inputs, "fargate_profiles"):
        settings = merged(shared, {"name": key}, inputs.block("fargate_profile_defaults"), own)
        if own.flag("create", True) is not False:
            inner = make.inside(f"fargate_profile{index(key)}", key).at(own)
            found[key] = _fargate_profile(inner, settings)
    return by_key(found)


def _fargate_profile(make: Maker, inputs: Settings) -> Outputs:
    arn = given(inputs, "iam_role_arn")
    if (creates := inputs.flag("create_iam_role", True)) is True:
        policies = roles.managed("AmazonEKSFargatePodExecutionRolePolicy")
        trust = roles.trust("eks-fargate-pods")
        arn = arn_of(roles.role(make, "this", policies, assume_role_policy=trust))
    arn = either(creates, arn, arn)
    make(
        "aws_eks_fargate_profile",
        "this[0]",
        fargate_profile_name=inputs.raw("name"),
        pod_execution_role_arn=arn,
        selector=inputs.raw("selectors"),
        **picked(inputs, "cluster_name subnet_ids"),
    )
    return dict.fromkeys(("iam_role_arn", "fargate_profile_pod_execution_role_arn"), arn)


def karpenter(_: Call, make: Maker, inputs: Settings, release: Release) -> Outputs:
    """The role of its nodes. The controller's own is not modelled."""
    is_old = release.number < (20,)
    stem = "iam_role" if is_old else "node_iam_role"
    cluster, creates = inputs.raw("cluster_name"), inputs.flag(f"create_{stem}", True)
    name = f"Karpenter-{known(inputs.template('cluster_name'), UNKNOWN)}"
    role = roles.node_role(make, inputs, name, stem) if creates is True else None
    own = roles.outputs_of(role, stem, creates, given(inputs, f"{stem}_arn"))
    arn = own[f"{stem}_arn"]
    outputs = {key.removeprefix("iam_"): value for key, value in own.items()}
    if not is_old and (has_entry := inputs.flag("create_access_entry", True)) is not False:
        kind, who = given(inputs, "access_entry_type", "EC2_LINUX"), either(has_entry, arn)
        make("aws_eks_access_entry", "node[0]", cluster_name=cluster, principal_arn=who, type=kind)
    if inputs.flag("create_instance_profile", is_old) is not False:
        held = name_of(role) if role else arn
        naming = {"name": roles.naming(inputs, stem, name).get("name")}
        profile = make("aws_iam_instance_profile", "this[0]", role=held, **naming)
        outputs |= {
            "instance_profile_name": name_of(profile),
            "instance_profile_arn": arn_of(profile),
        }
    return outputs
