"""Images, instance types and keys."""

import re

from checks.model.aws.compute import ROOTS, Image, InstanceType, Key, Reservation
from checks.model.aws.launches import ROOT, Launch, Volume
from checks.model.gap import Gap, Many, Partial, joined, like, seen
from checks.sources.aws.mappers.fields import Fields, as_many
from checks.sources.aws.mappers.launches import volumes

# Only the names that AWS and Canonical give: a team's own image may be built in any way.
_FAMILIES = {
    "AL2023": r"amazon-eks-node-al2023-",
    "AL2": r"amazon-eks-(arm64-|gpu-)?node-1\.",
    "Bottlerocket": r"bottlerocket-aws-k8s-",
    "Windows": r"Windows_Server-.*EKS_Optimized",
    "Ubuntu": r"ubuntu-eks(-pro)?/",
}


def family_named(name: str) -> str:
    return next((each for each, pattern in _FAMILIES.items() if re.match(pattern, name)), "")


def image(f: Fields) -> Image:
    name = f.word("Name")
    family = family_named(name)
    version = re.search(r"[-_](1\.\d\d)(?:[-/]|$)", name) if family else None
    return Image(
        id=f.word("ImageId"),
        family=family,
        architecture=f.text("Architecture"),
        kubernetes_version=version[1] if version else "",
        state=f.text("State"),
        created=f.time("CreationDate"),
        volumes=volumes(f),
        root_device=f.text("RootDeviceName"),
    )


def reservation(f: Fields) -> Reservation:
    free = f.number("AvailableInstanceCount")
    return Reservation(f.word("CapacityReservationId"), f.text("State"), free)


def instance_type(f: Fields) -> InstanceType:
    """Without its zones, which come in a reply of their own."""
    architectures = f.texts("ProcessorInfo.SupportedArchitectures")
    return InstanceType(f.word("InstanceType"), architectures, f.number("VCpuInfo.DefaultVCpus"))


def key(f: Fields) -> Key:
    """Without its policy and grants, which come in replies of their own."""
    return Key(
        f.word("Arn", "KeyId"),
        f.text("KeyState"),
        is_by_aws=f.word("KeyManager") == "AWS",
        description=f.word("Description"),
    )


def grantee(grant: Fields) -> str | Gap | None:
    """Of a grant that lets it launch, which takes granting the key on to EC2."""
    operations = grant.texts("Operations")
    if isinstance(operations, tuple) and "CreateGrant" not in operations:
        return None
    return grant.text("GranteePrincipal", "")


def volume_keys(launch: Launch | Gap, always: bool | Gap, default: str | Gap) -> Many[str]:
    """The customer's keys, given whether the account always encrypts, and with which key."""
    if isinstance(launch, Gap):
        return Partial((), launch)
    keys: list[Many[str]] = [like(launch.volumes, ())]
    roots = ("", ROOT, *(each.device for each in ROOTS.values()))
    has_root = any(each.device in roots for each in seen(launch.volumes))
    for volume in (*seen(launch.volumes), *[Volume()] * (not has_root)):
        is_encrypted = volume.is_encrypted or always
        implied = is_encrypted if isinstance(is_encrypted, Gap) else default if is_encrypted else ""
        keys.append(as_many(volume.key or implied))
    found = joined(*keys)
    return like(found, dict.fromkeys(k for k in seen(found) if not k.endswith("alias/aws/ebs")))
