"""A node group of eksctl's, with its launch template and its role."""

import json
from collections.abc import Iterator
from typing import Any

from checks.model.config import Declared
from checks.model.gap import Gap, known, seen, unknown
from checks.model.kubernetes import EFFECTS
from checks.model.settings import Settings
from checks.model.symbols import UNKNOWN
from checks.model.tools.eksctl import Group
from checks.sources.config.attributes import arn_of, cluster_group_of, id_of, name_of
from checks.sources.config.link.index import spread
from checks.sources.config.manifests.eksctl import boot, images
from checks.sources.config.manifests.eksctl.network import Vpc
from checks.sources.config.manifests.eksctl.resources import BY_EKSCTL, made, renamed

_HIDDEN = unknown("words stand where an id was taken out")
_PERCENTAGE = "updateConfig.maxUnavailablePercentage"
_DEFAULT_COUNT = 2
_DEFAULT_VOLUME = {"volume_size": 80, "volume_type": "gp3"}
_VOLUME = {
    "volume_size": "volumeSize",
    "volume_type": "volumeType",
    "encrypted": "volumeEncrypted",
    "kms_key_id": "volumeKmsKeyID",
    "iops": "volumeIOPS",
    "throughput": "volumeThroughput",
}
_DEVICES = {"Bottlerocket": "/dev/xvdb", "Windows": "/dev/sda1", "Ubuntu": "/dev/sda1"}
_IN_EKS = dict(zip(EFFECTS, ("NO_SCHEDULE", "PREFER_NO_SCHEDULE", "NO_EXECUTE"), strict=True))
_PULL = "AmazonEC2ContainerRegistryPullOnly"
_DEFAULT_POLICIES = ("AmazonEKSWorkerNodePolicy", "AmazonEKS_CNI_Policy", _PULL)
_TRUST = {
    "Effect": "Allow",
    "Action": "sts:AssumeRole",
    "Principal": {"Service": "ec2.amazonaws.com"},
}


def resources_of(group: Group, cluster: Declared, vpc: Vpc, first: list[str]) -> Iterator[Declared]:
    """`first` are the addresses of what eksctl makes before any group."""
    spec = group.spec
    role = spec.id("iam.instanceRoleARN")
    profile = spec.id("iam.instanceProfileARN")
    if role == "" and profile == "":
        yield (own := _role(group))
        role = arn_of(own)
    if not group.is_managed and profile == "":
        holder = made(
            "aws_iam_instance_profile", f"the profile of {group.name}", {"role": role}, spec
        )
        yield holder
        profile = name_of(holder)
    reference: Settings = Settings(renamed(spec, {"id": "launchTemplate.id"}))
    if not group.has_template:
        values = _template(group, cluster)
        values["iam_instance_profile"] = None if group.is_managed else profile
        template = made("aws_launch_template", f"the template of {group.name}", values, spec)
        yield template
        reference = Settings({"id": id_of(template)})
    common = {"launch_template": reference or BY_EKSCTL, "depends_on": first}
    if group.is_managed:
        values = _managed(group) | common | {"node_role_arn": BY_EKSCTL if role == "" else role}
        values |= {"cluster_name": name_of(cluster), "subnet_ids": vpc.of_group(group)}
    else:
        tag = Settings({"key": f"kubernetes.io/cluster/{name_of(cluster)}", "value": "owned"})
        values = _self_managed(group) | common
        values |= {"tag": [tag], "vpc_zone_identifier": vpc.of_group(group)}
    kind = "aws_eks_node_group" if group.is_managed else "aws_autoscaling_group"
    yield made(kind, f"the group {group.name}", values, spec, name=group.name)


def _role(group: Group) -> Declared:
    """A list of one's own takes the place of the default policies."""
    iam = group.spec.block("iam")
    names = [*_DEFAULT_POLICIES] if iam.has("attachPolicyARNs") is False else []
    if iam.flag("withAddonPolicies.imageBuilder") is not False:
        names.append("AmazonEC2ContainerRegistryPowerUser")
    elif not group.is_managed and not names:
        names.append(_PULL)
    given = iam.raw("attachPolicyARNs")
    arns = [f"arn:aws:iam::aws:policy/{name}" for name in names]
    document = iam.raw("attachPolicy")
    values = {
        "name": iam.text("instanceRoleName", None),
        "assume_role_policy": json.dumps({"Statement": [_TRUST]}),
        "managed_policy_arns": [*arns, *(given if isinstance(given, list) else [given])],
        "inline_policy": None if document is None else [Settings({"policy": document})],
        "permissions_boundary": iam.raw("instanceRolePermissionsBoundary"),
    }
    return made("aws_iam_role", f"the role of {group.name}", values, iam, group.spec)


def _sizes(group: Group, desired_key: str) -> dict[str, int | Gap]:
    spec = group.spec
    desired = spec.number("desiredCapacity")
    least = spec.number("minSize", _DEFAULT_COUNT if desired is None else desired)
    most = spec.number("maxSize", least if desired is None else desired)
    if group.is_managed and most == 0 and spec.raw("maxSize") is None:
        most = 1
    if spec.raw("minSize") is None and known(least, 0) > known(most, 0):
        least = unknown("eksctl's default for `minSize` is above the maximum")
    return {"min_size": least, "max_size": most, desired_key: least if desired is None else desired}


def _managed(group: Group) -> dict[str, Any]:
    spec = group.spec
    is_spot = spec.flag("spot")
    capacity = is_spot if isinstance(is_spot, Gap) else ("ON_DEMAND", "SPOT")[is_spot]
    taints = [
        Settings(each._asdict() | {"effect": _IN_EKS[each.effect]})
        for each in group.taints
        if each.effect in _IN_EKS
    ]
    is_released = not group.has_own_image
    return {
        "ami_type": images.ami_type(group),
        "instance_types": spread(group.instance_types),
        "capacity_type": "CAPACITY_BLOCK"
        if spec.has("instanceMarketOptions") is True
        else capacity,
        "scaling_config": Settings(_sizes(group, "desired_size")),
        "release_version": spec.raw("releaseVersion") if is_released else None,
        "update_config": Settings(renamed(spec, {"max_unavailable_percentage": _PERCENTAGE}))
        or None,
        "labels": spec.raw("labels"),
        "taint": taints,
    }


def _self_managed(group: Group) -> dict[str, Any]:
    values: dict[str, Any] = {**_sizes(group, "desired_capacity")}
    values["suspended_processes"] = group.spec.raw("asgSuspendProcesses")
    if _is_mixed(group):
        overrides = [Settings({"instance_type": each}) for each in spread(group.instance_types)]
        template = Settings({"override": overrides})
        values["mixed_instances_policy"] = Settings({"launch_template": template})
    return values


def _is_mixed(group: Group) -> bool:
    return group.has_selector or group.spec.raw("instancesDistribution") is not None


def _template(group: Group, cluster: Declared) -> dict[str, Any]:
    spec = group.spec
    is_shared = group.is_managed or spec.flag("securityGroups.withShared", True) is True
    # eksctl's shared group and the cluster's own let in all traffic from each other.
    groups = [cluster_group_of(cluster) if is_shared else BY_EKSCTL]
    given = spread(spec.ids("securityGroups.attachIDs"))
    attached = (_HIDDEN if " " in known(each, "") else each for each in given)
    market = renamed(spec, {"market_type": "instanceMarketOptions.marketType"})
    hops = 1 if spec.flag("disablePodIMDS") is True else 2
    is_typed = not group.is_managed and not _is_mixed(group)
    return {
        "image_id": images.image(group),
        "instance_type": spread(group.instance_types)[0] if is_typed else None,
        "ebs_optimized": spec.raw("ebsOptimized"),
        "key_name": spec.raw("ssh.publicKeyName") if spec.flag("ssh.allow", True) is True else None,
        "vpc_security_group_ids": [*groups, *attached],
        "instance_market_options": Settings(market) if market else None,
        "capacity_reservation_specification": BY_EKSCTL if "capacityReservation" in spec else None,
        "metadata_options": Settings({"http_put_response_hop_limit": hops}),
        "block_device_mappings": [*_volumes(group)],
        **boot.settings(group),
    }


def _volumes(group: Group) -> Iterator[Settings]:
    root = _DEVICES.get(group.family, UNKNOWN if group.has_own_image else "/dev/xvda")
    more = seen(group.spec.blocks("additionalVolumes"))
    for volume, device in ((group.spec, root), *((each, UNKNOWN) for each in more)):
        ebs = Settings(_DEFAULT_VOLUME | renamed(volume, _VOLUME))
        yield Settings({"device_name": volume.text("volumeName", device), "ebs": ebs})
