"""The image that eksctl picks, from the family and from one of the instance types."""

import re

from checks.model.gap import Gap, known, unknown
from checks.model.symbols import UNKNOWN
from checks.model.tools.eksctl import Group, accelerator_of
from checks.sources.config.attributes import AMI_AT
from kb.tables.instance_types import architecture_of
from kb.versions import dotted

_NOT_CLEAR = unknown("the image depends on the release of eksctl, or on the instance types")
_FIRST_AL2023_DEFAULT = (1, 30)
_AL2023_GIB = 20
_PARAMETERS = {
    "AL2": "eks/optimized-ami/{version}/amazon-linux-2{suffix}/recommended/image_id",
    "AL2023": "eks/optimized-ami/{version}/amazon-linux-2023/{arch}/standard/recommended/image_id",
    "Bottlerocket": "bottlerocket/aws-k8s-{version}/{arch}/latest/image_id",
    "Ubuntu": "canonical/ubuntu/eks/{version}/stable/current/{arch}/hvm/ami-id",
    "Windows": "ami-windows-latest/Windows_Server-EKS_Optimized-{version}/image_id",
}


def family_of(group: Group) -> str:
    """Either default will do for a group without commands that only one of them runs.

    An undated file has the benefit of the doubt where the older default took more.
    """
    keys = ("amiFamily", "preBootstrapCommands", "overrideBootstrapCommand", "launchTemplate")
    if group.family or group.has_own_image or any(group.spec.has(e) is not False for e in keys):
        return group.family
    is_small = known(group.spec.number("volumeSize", _AL2023_GIB), _AL2023_GIB) < _AL2023_GIB
    is_older = not group.cluster.is_since(_FIRST_AL2023_DEFAULT)
    may_differ = is_small or group.spec.has("kubeletExtraConfig.featureGates")
    return "AL2" if is_older and (group.cluster.version or may_differ) else "AL2023"


def ami_type(group: Group) -> str | Gap:
    """Of a managed group."""
    family, leading = family_of(group), group.leading_type
    if group.has_template:
        return unknown("the launch template may name an image")
    if group.has_own_image or family == "Ubuntu":
        return "CUSTOM"
    is_arm, chip = architecture_of(leading) == "arm64", accelerator_of(leading)
    arch = "ARM_64" if is_arm else "x86_64"
    match family:
        case "AL2":
            return f"AL2_{arch}" + "_GPU" * bool(chip and not is_arm)
        case "AL2023" if leading:
            return f"AL2023_{arch}_{chip.upper() or 'STANDARD'}"
        case "Bottlerocket" if leading:
            fips = "_FIPS" * group.ami_family.lower().endswith("fips")
            return f"BOTTLEROCKET_{arch}" + "_NVIDIA" * (chip == "nvidia") + fips
        case "Windows" if found := re.search(r"(\d{4})(CORE|FULL)", group.ami_family.upper()):
            return f"WINDOWS_{found[2]}_{found[1]}_x86_64"
    return _NOT_CLEAR


def image(group: Group) -> str | Gap | None:
    """None where EKS picks it."""
    if group.has_own_image:
        return group.spec.id("ami")
    family = family_of(group)
    if group.is_managed and family != "Ubuntu":
        return None
    if not family or (family == "AL2" and not group.leading_type):
        return _NOT_CLEAR
    arch = architecture_of(group.leading_type) if group.leading_type else UNKNOWN
    version = dotted(group.cluster.version) or UNKNOWN
    suffix = "-arm64" * (arch == "arm64")
    path = _PARAMETERS[family].format(version=version, arch=arch, suffix=suffix)
    return f"{AMI_AT}/aws/service/{path}"
