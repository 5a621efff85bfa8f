"""A pool's launch settings, from a template, a launch configuration or an instance."""

import base64
import binascii
import zlib

from checks.model.gap import Gap, Json
from checks.model.snapshot import Launch
from checks.sources.aws.reader import Reader

_MAX_USER_DATA = 1_000_000


async def from_template(aws: Reader, template: str, name: str, version: str) -> Launch | Gap:
    which: Json = {"LaunchTemplateId": template} if template else {"LaunchTemplateName": name}
    found = await aws.first(
        "ec2:DescribeLaunchTemplateVersions",
        "LaunchTemplateVersions",
        Versions=[version or "$Default"],
        **which,
    )
    if isinstance(found, Gap):
        missing = f"Launch template {template or name} version {version} does not exist"
        return Gap(missing, absent=True) if found.absent else found
    data = found.get("LaunchTemplateData", {})
    interface: Json = min(data.get("NetworkInterfaces") or [{}], key=_position)
    profile = data.get("IamInstanceProfile", {})
    return Launch(
        template=found.get("LaunchTemplateId") or template,
        image=data.get("ImageId", ""),
        instance_type=data.get("InstanceType", ""),
        key_pair=data.get("KeyName", ""),
        profile=last_part(profile.get("Arn") or profile.get("Name", "")),
        security_groups=tuple(data.get("SecurityGroupIds") or interface.get("Groups") or ()),
        public_ip=interface.get("AssociatePublicIpAddress"),
        ipv6=any(map(interface.get, ("Ipv6AddressCount", "Ipv6Addresses", "PrimaryIpv6"))),
        spot=data.get("InstanceMarketOptions", {}).get("MarketType") == "spot",
        metadata=data.get("MetadataOptions", {}),
        volumes=_volumes(data),
        user_data=_decode(data.get("UserData", "")),
    )


async def from_group(aws: Reader, group: Json) -> Launch | Gap:
    mixed = group.get("MixedInstancesPolicy", {}).get("LaunchTemplate", {})
    if spec := group.get("LaunchTemplate") or mixed.get("LaunchTemplateSpecification"):
        template, name = spec.get("LaunchTemplateId", ""), spec.get("LaunchTemplateName", "")
        return await from_template(aws, template, name, spec.get("Version", ""))
    if not group.get("LaunchConfigurationName"):
        return Gap("the Auto Scaling group names no launch template")
    data = await aws.first(
        "autoscaling:DescribeLaunchConfigurations",
        "LaunchConfigurations",
        LaunchConfigurationNames=[group["LaunchConfigurationName"]],
    )
    if isinstance(data, Gap):
        return Gap(data.reason)
    return Launch(
        image=data.get("ImageId", ""),
        instance_type=data.get("InstanceType", ""),
        key_pair=data.get("KeyName", ""),
        profile=last_part(data.get("IamInstanceProfile", "")),
        security_groups=tuple(data.get("SecurityGroups", ())),
        public_ip=data.get("AssociatePublicIpAddress"),
        spot=bool(data.get("SpotPrice")),
        metadata=data.get("MetadataOptions", {}),
        volumes=_volumes(data),
        user_data=_decode(data.get("UserData", "")),
    )


async def from_instances(aws: Reader, instances: list[Json]) -> Launch | Gap:
    # A terminated instance has lost its profile, groups and address, which is no fault.
    instance = next((i for i in instances if i["State"]["Name"] == "running"), None)
    if instance is None:
        return Gap("no instance of the pool is running, so its launch settings cannot be read")
    if instance.get("Operator", {}).get("Managed"):
        return Gap("EKS Auto Mode manages these instances")
    return Launch(
        image=instance.get("ImageId", ""),
        instance_type=instance.get("InstanceType", ""),
        profile=last_part(instance.get("IamInstanceProfile", {}).get("Arn", "")),
        security_groups=tuple(group["GroupId"] for group in instance.get("SecurityGroups", ())),
        public_ip=bool(instance.get("PublicIpAddress")),
        ipv6=any(n.get("Ipv6Addresses") for n in instance.get("NetworkInterfaces", ())),
        spot=instance.get("InstanceLifecycle") == "spot",
        metadata=instance.get("MetadataOptions", {}),
        user_data=await instance_user_data(aws, instance["InstanceId"]),
    )


async def instance_user_data(aws: Reader, instance: str) -> str | Gap:
    found = await aws.one(
        "ec2:DescribeInstanceAttribute",
        "UserData",
        optional=True,
        InstanceId=instance,
        Attribute="userData",
    )
    return found if isinstance(found, Gap) else _decode((found or {}).get("Value") or "")


def last_part(arn: str) -> str:
    return arn.rsplit("/", 1)[-1]


def _position(interface: Json) -> tuple[int, int]:
    return interface.get("NetworkCardIndex", 0), interface.get("DeviceIndex", 0)


def _volumes(data: Json) -> tuple[Json, ...]:
    return tuple(m["Ebs"] for m in data.get("BlockDeviceMappings") or () if m.get("Ebs"))


def _decode(encoded: str) -> str | Gap:
    try:
        data = base64.b64decode(encoded)
        if data.startswith(b"\x1f\x8b"):
            data = zlib.decompressobj(wbits=31).decompress(data, _MAX_USER_DATA)
        return data.decode("utf-8-sig")
    except (binascii.Error, zlib.error, ValueError):
        return Gap("the user data is not text")
