"""A MachinePool or a MachineDeployment, as a node group or an Auto Scaling group."""

import re
from collections.abc import Iterator
from typing import Any

from checks.model.config import Declared
from checks.model.gap import Gap, known, seen, unknown
from checks.model.settings import Settings, as_text
from checks.model.symbols import UNKNOWN, is_literal
from checks.model.tools.capa import Group, as_written, spec_of
from checks.sources.config.attributes import AMI_AT, cluster_group_of, id_of, name_of
from kb.tables.instance_types import architecture_of

BY_CONTROLLER = unknown("the CAPA controller makes or finds it")
_NOT_AT_HAND = unknown("the group's other objects are not declared here")
# For each `eksLookupType`, on x86_64 and on arm64.
_IMAGES = {
    "AmazonLinux": ("amazon-linux-2", "amazon-linux-2-arm64"),
    "AmazonLinuxGPU": ("amazon-linux-2-gpu",) * 2,
    "AmazonLinux2023": ("amazon-linux-2023/x86_64/standard", "amazon-linux-2023/arm64/standard"),
    "AmazonLinux2023GPU": ("amazon-linux-2023/x86_64/nvidia",) * 2,
}
_VOLUME = {
    "volume_size": "size",
    "volume_type": "type",
    "encrypted": "encrypted",
    "kms_key_id": "encryptionKey",
}
_METADATA = {
    "http_endpoint": "httpEndpoint",
    "http_tokens": "httpTokens",
    "http_put_response_hop_limit": "httpPutResponseHopLimit",
    "instance_metadata_tags": "instanceMetadataTags",
}
# What the CRD refuses is said in its own words, and is unknown to EKS.
_SPELLINGS = """
    spot no-schedule no-execute prefer-no-schedule config_map api api_and_config_map standard
    ec2_linux ec2_windows fargate_linux ec2 hybrid_linux hyperpod_linux"""
_IN_EKS = {"onDemand": "ON_DEMAND"} | {e: e.upper().replace("-", "_") for e in _SPELLINGS.split()}


def in_eks_spelling(value: str | Gap) -> str | Gap:
    return _IN_EKS.get(known(value, ""), unknown("a value is not one that the CRD takes"))


def minor(version: str | Gap) -> str | Gap:
    found = re.match(r"v?(\d\.\d{1,3})\b", known(version, ""))
    return found[1] if found else unknown("the Kubernetes version is not given")


def resources_of(group: Group, eks: Declared | None) -> Iterator[Declared]:
    cluster = name_of(eks) if eks else group.cluster.name if group.cluster else ""
    parts = (group.infrastructure, group.bootstrap, group.owner)
    written = tuple(each.settings for each in parts if each)
    reference = None
    if group.has_machine:
        address = f"the launch template of {group.name}"
        template = Declared("aws_launch_template", address, _template(group, eks), written=written)
        reference = Settings({"id": id_of(template)})
        yield template
    is_managed = group.kind == "AWSManagedMachinePool"
    values = _managed(group, cluster) if is_managed else _self_managed(group, cluster)
    if group.infrastructure:
        values["launch_template"] = reference
    settings = Settings(values, rest=None if group.infrastructure else _NOT_AT_HAND)
    kind = "aws_eks_node_group" if is_managed else "aws_autoscaling_group"
    yield Declared(kind, f"the nodes of {group.owner.address}", settings, group.name, written)


def lone_pool(pool: Declared) -> Declared:
    """It may be a patch, so it gets no default."""
    values = {key: each for key, each in _of_pool(spec_of(pool)).items() if each is not None}
    settings, name = Settings(values, rest=_NOT_AT_HAND), pool.name or pool.address
    address = f"the nodes of {pool.address}"
    return Declared("aws_eks_node_group", address, settings, name, (pool.settings,))


def _of_pool(spec: Settings) -> dict[str, Any]:
    taints = [
        Settings(_renamed(each, {"key": "key", "value": "value"}) | {"effect": effect})
        for each in seen(spec.blocks("taints"))
        if isinstance(effect := in_eks_spelling(each.text("effect")), str)
    ]
    sizes = _renamed(spec.block("scaling"), {"min_size": "minSize", "max_size": "maxSize"})
    sizes.rest = BY_CONTROLLER
    values = {
        "labels": spec.raw("labels"),
        "taint": taints,
        "scaling_config": sizes,
        "release_version": spec.raw("amiVersion"),
        "capacity_type": in_eks_spelling(spec.text("capacityType", "onDemand")),
        "subnet_ids": spec.get("subnetIDs", BY_CONTROLLER),
    }
    if spec.get("remoteAccess") is not None:
        key = spec.text("remoteAccess.sshKeyName", UNKNOWN)
        values["remote_access"] = [Settings({"ec2_ssh_key": key})]
    if spec.get("awsLaunchTemplate") is None:
        kind = spec.raw("instanceType")
        values |= _renamed(spec, {"ami_type": "amiType", "disk_size": "diskSize"})
        values["instance_types"] = None if kind is None else [kind]
    return values


def _managed(group: Group, cluster: str) -> dict[str, Any]:
    spec = spec_of(group.infrastructure)
    own = {"cluster_name": cluster or _NOT_AT_HAND, "node_role_arn": BY_CONTROLLER}
    if not group.infrastructure:
        return own
    values: dict[str, Any] = _of_pool(spec) | own
    values["scaling_config"]["desired_size"] = _replicas(group)
    is_custom = group.has_machine and _image(group) is not None
    values["ami_type"] = "CUSTOM" if is_custom else spec.text("amiType", "AL2_x86_64")
    if not is_custom and group.owner.settings.raw("spec.template.spec.version") is not None:
        values["version"] = _version(group)
    return values


def _self_managed(group: Group, cluster: str) -> dict[str, Any]:
    spec = spec_of(group.infrastructure)
    tag = Settings({"key": f"kubernetes.io/cluster/{cluster or UNKNOWN}", "value": "owned"})
    values: dict[str, Any] = {"tag": [tag], "vpc_zone_identifier": BY_CONTROLLER}
    if group.kind != "AWSMachinePool" or not group.infrastructure:
        return values | dict.fromkeys(("min_size", "desired_capacity", "max_size"), BY_CONTROLLER)
    listed = seen(spec.blocks("mixedInstancesPolicy.overrides"))
    overrides = [_renamed(each, {"instance_type": "instanceType"}) for each in listed]
    mixed = Settings({"launch_template": Settings({"override": overrides})})
    return values | {
        "min_size": spec.number("minSize", 1),
        "max_size": spec.number("maxSize", 1),
        "desired_capacity": _replicas(group),
        "mixed_instances_policy": mixed if overrides else None,
    }


def _replicas(group: Group) -> int | Gap:
    owner = group.owner.settings
    notes = owner.block("metadata.annotations")
    if any("replicas-managed-by" in key or "autoscaler-node-group" in key for key in notes):
        return unknown("an autoscaler sets the group's size")
    return owner.number("spec.replicas", 1)


def _version(group: Group) -> str | Gap:
    of_cluster = spec_of(group.control_plane).text("version")
    return minor(group.owner.settings.text("spec.template.spec.version", of_cluster))


def _image(group: Group) -> str | Gap | None:
    """None where a managed pool leaves it to `amiType`, which a check of its own doubts."""
    machine = group.machine
    if (images := _IMAGES.get(group.lookup_type)) is None:
        return machine.id("ami.id", BY_CONTROLLER)
    ami_type = as_written(spec_of(group.infrastructure), "amiType")
    if ami_type not in ("", "CUSTOM") and not as_written(machine, "ami.eksLookupType"):
        return None
    if isinstance(instance := machine.text("instanceType"), Gap) and images[0] != images[1]:
        image = images[0].replace("x86_64", UNKNOWN)
    else:
        image = images[architecture_of(known(instance, "")) == "arm64"]
    version = known(_version(group), UNKNOWN)
    return f"{AMI_AT}/aws/service/eks/optimized-ami/{version}/{image}/recommended/image_id"


def _template(group: Group, eks: Declared | None) -> Settings:
    machine = group.machine
    root = machine.block("rootVolume")
    disks = [(root, "/dev/xvda")] * bool(root)
    disks += [(each, each.raw("deviceName")) for each in seen(machine.blocks("nonRootVolumes"))]
    is_managed = group.kind == "AWSManagedMachinePool"
    values = {
        "image_id": _image(group),
        "instance_type": machine.raw("instanceType"),
        "key_name": machine.raw("sshKeyName"),
        "iam_instance_profile": None if is_managed else machine.raw("iamInstanceProfile"),
        "vpc_security_group_ids": [cluster_group_of(eks) if eks else None, BY_CONTROLLER],
        "metadata_options": _renamed(machine.block("instanceMetadataOptions"), _METADATA),
        "block_device_mappings": [
            Settings({"device_name": device, "ebs": _renamed(disk, _VOLUME)})
            for disk, device in disks
        ],
        "adds_bootstrap": True,
        "user_data": None if group.bootstrap else _NOT_AT_HAND,
        "kubelet": _kubelet(spec_of(group.bootstrap)),
    }
    if machine.get("spotMarketOptions") is not None or machine.raw("marketType") == "Spot":
        values["instance_market_options"] = Settings({"market_type": "spot"})
    return Settings(values)


def _kubelet(config: Settings) -> Settings:
    """Of an EKSConfig, a NodeadmConfig or a KubeadmConfig, whose arguments may be a list."""
    joining = config.block("joinConfiguration.nodeRegistration")
    given = (joining or config).get("kubeletExtraArgs")
    pairs = given.items() if isinstance(given, Settings) else ()
    listed = (e for e in (given if isinstance(given, list) else ()) if isinstance(e, Settings))
    named = [*pairs, *((as_written(each, "name"), each.raw("value")) for each in listed)]
    flags = [f"--{name}={known(as_text(value), UNKNOWN)}" for name, value in named]
    written = config.raw("kubelet.flags")
    flags += [e for e in (written if isinstance(written, list) else ()) if isinstance(e, str)]
    return Settings({"flags": [*filter(is_literal, flags)], "config": config.raw("kubelet.config")})


def _renamed(block: Settings, names: dict[str, str]) -> Settings:
    return Settings({name: block[key] for name, key in names.items() if key in block})
