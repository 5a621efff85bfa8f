"""The submodules of a managed and of a self-managed group, called by the root module or alone."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from checks.model.config import Declared
from checks.model.gap import Gap, known
from checks.model.settings import Settings
from checks.model.symbols import UNKNOWN
from checks.sources.config.attributes import arn_of, name_of
from checks.sources.config.terraform.modules import roles
from checks.sources.config.terraform.modules.eks import launches
from checks.sources.config.terraform.modules.eks.launches import Group
from checks.sources.config.terraform.modules.eks.releases import Release
from checks.sources.config.terraform.modules.eks.user_data import platform_of
from checks.sources.config.terraform.modules.making import (
    Call,
    Maker,
    Outputs,
    either,
    given,
    items,
    picked,
    spelt,
)
from kb.versions import dotted

_USER_DATA = """
    user_data_template_path cloudinit_pre_nodeadm bootstrap_extra_args pre_bootstrap_user_data
    enable_bootstrap_user_data ami_id"""


class Kind(NamedTuple):
    input: str  # of the root module
    declare: Callable[[Group], Outputs]


def standalone(kind: Kind, call: Call, make: Maker, inputs: Settings, release: Release) -> Outputs:
    part = kind.input[:-1].replace("_", "-")
    return kind.declare(Group(make, inputs, call.inputs, release, call.template, part))


def _placed(group: Group) -> Group:
    own, *others = group.make.written
    marks = spelt(
        group.written, user_data=_USER_DATA, image="ami_id", policy="iam_role_attach_cni_policy"
    )
    return replace(group, make=group.make.at(own, marks, *others))


def _note(group: Group, pool: Declared, is_managed: bool) -> None:
    group.make.note(
        "terraform-aws-eks/group",
        pool=pool.address,
        part=group.part,
        release=dotted(group.release.number),
        is_pinned=group.release.is_pinned,
        platform=platform_of(group.inputs, group.release.number, is_managed),
        written=group.written,
        inputs=group.inputs,
    )


def _sizes(group: Group, desired: str) -> dict[str, Any]:
    least = group.release.since(21, 1, 0)
    sizes = picked(group.inputs, "", min_size=least, max_size=3, desired_size=1)
    return {key.replace("desired_size", desired): value for key, value in sizes.items()}


def _managed(group: Group) -> Outputs:
    group = _placed(group)
    make, inputs, name = group.make, group.inputs, group.name
    creates = inputs.flag("create_iam_role", True)
    role = roles.node_role(make, inputs, f"{name}-eks-node-group") if creates is True else None
    outputs = roles.outputs_of(role, "iam_role", creates, given(inputs, "iam_role_arn"))
    has_template = _has_template(group)
    template = launches.reference(group, True) if has_template is True else None
    is_custom, is_prefix = inputs.has("ami_id"), inputs.flag("use_name_prefix", True)
    is_reserved = inputs.text("capacity_type") == "CAPACITY_BLOCK"
    follows_latest = inputs.flag("use_latest_ami_release_version", group.release.number >= (21,))
    ami_type = given(inputs, "ami_type", group.release.since(21, "AL2023_x86_64_STANDARD", None))
    pool = make(
        "aws_eks_node_group",
        "this[0]",
        node_group_name=name if is_prefix is False else None,
        node_group_name_prefix=either(is_prefix, f"{name}-"),
        node_role_arn=outputs["iam_role_arn"],
        scaling_config=[_sizes(group, "desired_size")],
        ami_type=either(is_custom, None, ami_type),
        version=either(is_custom, None, group.kubernetes),
        release_version=either(
            is_custom, None, either(follows_latest, None, given(inputs, "ami_release_version"))
        ),
        disk_size=either(has_template, None, inputs.raw("disk_size")),
        launch_template=either(has_template, [template]),
        remote_access=either(inputs.has("remote_access"), [inputs.block("remote_access")]),
        update_config=either(inputs.has("update_config"), [inputs.block("update_config")]),
        taint=items(inputs.raw("taints")),
        instance_types=None if is_reserved else inputs.raw("instance_types"),
        **picked(inputs, "cluster_name subnet_ids capacity_type labels"),
    )
    _note(group, pool, True)
    platform = platform_of(inputs, group.release.number, True)
    return {**outputs, "launch_template_id": (template or {}).get("id"), "platform": platform}


def _has_template(group: Group) -> bool | Gap:
    inputs = group.inputs
    if group.release.number >= (19,):
        return inputs.flag("use_custom_launch_template", True)
    creates = inputs.flag("create_launch_template", True)
    return inputs.has("launch_template_name") if creates is False else creates


def _self_managed(group: Group) -> Outputs:
    group = _placed(group)
    make, inputs = group.make, group.inputs
    creates = inputs.flag("create_iam_instance_profile", True)
    role, profile = None, either(creates, None, given(inputs, "iam_instance_profile_arn"))
    if creates is True:
        role = roles.node_role(make, inputs, f"{group.name}-node-group")
        profile = arn_of(make("aws_iam_instance_profile", "this[0]", role=name_of(role)))
    outputs = roles.outputs_of(role, "iam_role", creates, given(inputs, "iam_role_arn"))
    platform = platform_of(inputs, group.release.number, False)
    has_entry = inputs.flag("create_access_entry", True)
    if group.release.number >= (20,) and has_entry is not False:
        is_windows = platform if isinstance(platform, Gap) else platform == "windows"
        make(
            "aws_eks_access_entry",
            "this[0]",
            cluster_name=inputs.raw("cluster_name"),
            principal_arn=either(has_entry, outputs["iam_role_arn"]),
            type=either(is_windows, "EC2_WINDOWS", "EC2_LINUX"),
        )
    template = launches.reference(group, False, iam_instance_profile=[{"arn": profile}])
    if inputs.flag("create_autoscaling_group", True) is not False:
        _note(group, _scaling_group(group, template), False)
    own = {"iam_instance_profile_arn": profile, "launch_template_id": template.get("id")}
    return {**outputs, **own, "platform": platform}


def _scaling_group(group: Group, template: dict[str, Any]) -> Declared:
    inputs, policy = group.inputs, group.inputs.block("mixed_instances_policy")
    is_mixed = inputs.flag("use_mixed_instances_policy")
    holder = policy.block("launch_template") if group.release.number >= (21,) else policy
    specification = {f"launch_template_{key}": value for key, value in template.items()}
    mixed = {
        "launch_template_specification": [specification],
        "override": items(holder.raw("override")),
    }
    distribution = policy.raw("instances_distribution")
    cluster = known(inputs.template("cluster_name"), UNKNOWN)
    owned = {f"{domain}/cluster/{cluster}": "owned" for domain in ("kubernetes.io", "k8s.io")}
    tags = {**owned, **inputs.block("tags"), **inputs.block("autoscaling_group_tags")}
    return group.make(
        "aws_autoscaling_group",
        "this[0]",
        name=group.name if inputs.flag("use_name_prefix", True) is False else None,
        vpc_zone_identifier=inputs.raw("subnet_ids"),
        launch_template=None if is_mixed is True else [template],
        mixed_instances_policy=either(
            is_mixed, [{"launch_template": [mixed], "instances_distribution": distribution}]
        ),
        tag=[{"key": key, "value": e, "propagate_at_launch": True} for key, e in tags.items()],
        **_sizes(group, "desired_capacity"),
        **picked(
            inputs,
            "availability_zones suspended_processes health_check_type service_linked_role_arn",
        ),
    )


MANAGED = Kind("eks_managed_node_groups", _managed)
SELF_MANAGED = Kind("self_managed_node_groups", _self_managed)
