"""The `node_groups` and `worker_groups` of version 17."""

from dataclasses import dataclass
from typing import Any

from checks.model.config import Declared
from checks.model.gap import Gap, known, unknown
from checks.model.settings import Settings, as_text
from checks.model.symbols import UNKNOWN
from checks.sources.config.attributes import AMI_NAMED, id_of, mime, name_of
from checks.sources.config.terraform.modules.eks.companions import NO_ROLE
from checks.sources.config.terraform.modules.eks.releases import Release
from checks.sources.config.terraform.modules.eks.user_data import encoded
from checks.sources.config.terraform.modules.making import (
    Call,
    Maker,
    Outputs,
    either,
    given,
    index,
    items,
    keyed,
    merged,
    picked,
    spelt,
)
from kb.versions import dotted

_DEFAULTS = {
    "asg_desired_capacity": 1,
    "asg_max_size": 3,
    "asg_min_size": 1,
    "instance_type": "m4.large",
    "root_volume_type": "gp2",
    "public_ip": False,
    "override_instance_types": ["m5.large", "m5a.large", "m5d.large", "m5ad.large"],
}
# What a managed group takes from `workers_group_defaults`, by its own name for it.
_INHERITED = {
    "desired_capacity": "asg_desired_capacity",
    "max_capacity": "asg_max_size",
    "min_capacity": "asg_min_size",
    "disk_size": "root_volume_size",
    "disk_type": "root_volume_type",
    "disk_encrypted": "root_encrypted",
    "disk_kms_key_id": "root_kms_key_id",
}
_SHARED = """
    subnets key_name launch_template_id kubelet_extra_args public_ip pre_userdata
    additional_security_group_ids metadata_http_endpoint metadata_http_put_response_hop_limit"""
_TEXTS = "pre_userdata additional_userdata bootstrap_extra_args kubelet_extra_args"
_JOIN = """/etc/eks/bootstrap.sh {cluster_name} --apiserver-endpoint '{endpoint}' \
--b64-cluster-ca '{cluster_auth_base64}' {bootstrap_extra_args} --kubelet-extra-args"""


@dataclass(frozen=True)
class Cluster:
    call: Call
    make: Maker
    inputs: Settings
    release: Release
    outputs: Outputs


def declare(cluster: Cluster) -> list[tuple[Any, bool]]:
    """The role of each group, and whether it runs Windows."""
    inputs, found = cluster.inputs, []
    own_defaults = inputs.block("workers_group_defaults")
    defaults = merged(_DEFAULTS, {"subnets": inputs.raw("subnets")}, own_defaults)
    inherited = picked(defaults, _SHARED) | {k: defaults.raw(v) for k, v in _INHERITED.items()}
    inherited["instance_types"] = [defaults.raw("instance_type")]
    inherited["iam_role_arn"] = cluster.outputs["worker_iam_role_arn"]
    for key, own in keyed(inputs, "node_groups"):
        written = merged(inputs.block("node_groups_defaults"), own)
        make = _maker(cluster, own, written, key).inside("node_groups")
        settings = merged(inherited, written)
        _note(cluster, make, _managed(cluster, make, index(key), settings), "node_groups", written)
        found.append((given(settings, "iam_role_arn", NO_ROLE), False))
    for part in ("worker_groups", "worker_groups_launch_template"):
        for key, own in keyed(inputs, part):
            settings = merged(defaults, own)
            make = _maker(cluster, own, settings, own.word("name") or key)
            label = f"{part.replace('worker_groups', 'workers')}[{key.replace(UNKNOWN, '*')}]"
            pool = _self_managed(cluster, make, label, settings, own)
            _note(cluster, make, pool, part, merged(own_defaults, own))
            arn = cluster.outputs["worker_iam_role_arn"]
            is_shared = arn is not None and settings.has("iam_role_id") is False
            role = arn if is_shared else NO_ROLE
            found.append((role, settings.text("platform") == "windows"))
    return found


def _maker(cluster: Cluster, own: Settings, written: Settings, name: str) -> Maker:
    user_data = "kubelet_extra_args pre_userdata userdata_template_file create_launch_template"
    marks = spelt(written, user_data=user_data, image="ami_id", label="k8s_labels")
    name = "" if name == UNKNOWN else name
    return cluster.make.at(own, marks, written, *cluster.make.written, name=name)


def _note(cluster: Cluster, make: Maker, pool: Declared, part: str, written: Settings) -> None:
    release = dotted(cluster.release.number)
    inputs = merged(picked(cluster.inputs, "manage_worker_iam_resources"), written)
    facts = {"part": part, "release": release, "written": written, "inputs": inputs}
    make.note("terraform-aws-eks/group", pool=pool.address, is_pinned=True, **facts)


def _variables(cluster: Cluster, settings: Settings) -> dict[str, Any]:
    return {
        "cluster_name": cluster.outputs["cluster_name"],
        "endpoint": cluster.outputs["cluster_endpoint"],
        "cluster_auth_base64": cluster.outputs["cluster_certificate_authority_data"],
        **{key: known(settings.template(key), UNKNOWN) for key in _TEXTS.split()},
    }


def _launch(cluster: Cluster, settings: Settings, **ebs: Any) -> dict[str, Any]:
    groups = items(
        cluster.outputs["worker_security_group_id"],
        cluster.inputs.raw("worker_additional_security_group_ids"),
        settings.raw("additional_security_group_ids"),
    )
    interface = {
        "associate_public_ip_address": settings.raw("public_ip"),
        "security_groups": groups,
    }
    metadata = ("http_endpoint", "http_put_response_hop_limit")
    volume = {key: given(settings, name) for key, name in ebs.items()}
    device = "/dev/sda1" if settings.text("platform") == "windows" else "/dev/xvda"
    more = [
        {"device_name": each.raw("block_device_name"), "ebs": [each]}
        for _, each in keyed(settings, "additional_ebs_volumes")
    ]
    return {
        "key_name": given(settings, "key_name"),
        "network_interfaces": [interface],
        "metadata_options": [{key: settings.raw(f"metadata_{key}") for key in metadata}],
        "block_device_mappings": [{"device_name": device, "ebs": [volume]}, *more],
    }


def _managed(cluster: Cluster, make: Maker, key: str, settings: Settings) -> Declared:
    template = given(settings, "launch_template_id")
    types, on_template = settings.raw("instance_types"), settings.flag("set_instance_types_on_lt")
    if template is None and (creates := settings.flag("create_launch_template")) is not False:
        disk = {"encrypted": "disk_encrypted", "kms_key_id": "disk_kms_key_id"}
        made = make(
            "aws_launch_template",
            f"workers{key}",
            image_id=given(settings, "ami_id"),
            instance_type=either(on_template, next(iter(items(types)), None)),
            user_data=encoded(mime(("text/x-shellscript", _managed_script(cluster, settings)))),
            **_launch(cluster, settings, volume_size="disk_size", volume_type="disk_type", **disk),
        )
        template = either(creates, id_of(made))
    has_template = template if isinstance(template, Gap) else template is not None
    access = either(settings.has("key_name"), [{"ec2_ssh_key": settings.raw("key_name")}])
    sizes = {f"{each}_size": settings.raw(f"{each}_capacity") for each in ("min", "desired", "max")}
    return make(
        "aws_eks_node_group",
        f"workers{key}",
        cluster_name=cluster.outputs["cluster_name"],
        node_group_name=settings.get("name"),
        node_role_arn=settings.raw("iam_role_arn"),
        subnet_ids=settings.raw("subnets"),
        scaling_config=[sizes],
        instance_types=either(on_template, None, types),
        release_version=settings.raw("ami_release_version"),
        disk_size=either(has_template, None, settings.raw("disk_size")),
        remote_access=either(has_template, None, access),
        launch_template=either(has_template, [{"id": template}]),
        labels=settings.raw("k8s_labels"),
        taint=items(settings.raw("taints")),
        **picked(settings, "ami_type capacity_type version"),
    )


def _managed_script(cluster: Cluster, settings: Settings) -> str:
    values = _variables(cluster, settings) | {"bootstrap_extra_args": ""}
    script = "#!/bin/bash -e\nKUBELET_EXTRA_ARGS='{kubelet_extra_args}'\n{pre_userdata}\n"
    if False not in (settings.has("ami_id"), settings.flag("ami_is_eks_optimized", True)):
        script += _JOIN + ' "$KUBELET_EXTRA_ARGS"\n'
    return script.format_map(values)


def _self_managed(
    cluster: Cluster, make: Maker, label: str, settings: Settings, own: Settings
) -> Declared:
    inputs, outputs = cluster.inputs, cluster.outputs
    platform = settings.text("platform", inputs.text("default_platform", "linux"))
    profile = given(settings, "iam_instance_profile_name")
    if (creates := inputs.flag("manage_worker_iam_resources", True)) is not False:
        role = given(settings, "iam_role_id", outputs["worker_iam_role_name"])
        profile = either(creates, name_of(make("aws_iam_instance_profile", label, role=role)))
    has_template = "template" in label
    if not has_template and settings.flag("public_ip") is False:
        # Providers of its time left a false out of a launch configuration.
        settings = merged(settings, {"public_ip": None})
    disk = {"encrypted": "root_encrypted", "kms_key_id": "root_kms_key_id"} if has_template else {}
    template = make(
        "aws_launch_template",
        label,
        image_id=given(
            own if platform == "windows" else settings, "ami_id", _image(cluster, platform)
        ),
        instance_type=settings.raw("instance_type"),
        iam_instance_profile=[{"name": profile}],
        user_data=encoded(_worker_script(cluster, settings, platform)),
        **_launch(cluster, settings, volume_size="root_volume_size", **disk),
    )
    mixes = ("override_instance_types", "on_demand_allocation_strategy")
    is_mixed = has_template and any(own.raw(key) is not None for key in mixes)
    mixed = {
        "launch_template_specification": [{"launch_template_id": id_of(template)}],
        "override": [{"instance_type": each} for each in items(settings.raw(mixes[0]))],
    }
    return make(
        "aws_autoscaling_group",
        label,
        vpc_zone_identifier=settings.raw("subnets"),
        min_size=settings.raw("asg_min_size"),
        max_size=settings.raw("asg_max_size"),
        desired_capacity=settings.raw("asg_desired_capacity"),
        launch_template=None if is_mixed else [{"id": id_of(template)}],
        mixed_instances_policy=[{"launch_template": [mixed]}] if is_mixed else None,
        tag=[{"key": f"kubernetes.io/cluster/{outputs['cluster_name']}", "value": "owned"}],
    )


def _image(cluster: Cluster, platform: str | Gap) -> str | Gap:
    if platform != "linux":
        return unknown("the AMI is looked up in the account")
    kubernetes = known(cluster.inputs.template("cluster_version"), UNKNOWN)
    pattern = cluster.inputs.template("worker_ami_name_filter")
    return (
        pattern
        if isinstance(pattern, Gap)
        else AMI_NAMED + (pattern or f"amazon-eks-node-{kubernetes}-v*")
    )


def _worker_script(cluster: Cluster, settings: Settings, platform: str | Gap) -> str | Gap:
    values = _variables(cluster, settings)
    if (path := given(settings, "userdata_template_file")) is not None:
        if not isinstance(path, str) or "\n" in path:  # early releases took the template itself
            return unknown("the template of the user data is not known")
        extra = settings.block("userdata_template_extra_args")
        return as_text(cluster.call.template(path, merged(values, {"platform": platform}, extra)))
    if platform != "linux":
        return unknown("the user data of this platform is not modelled")
    script = (
        "#!/bin/bash -e\n{pre_userdata}\n"
        + _JOIN
        + ' "{kubelet_extra_args}"\n{additional_userdata}\n'
    )
    return script.format_map(values)
