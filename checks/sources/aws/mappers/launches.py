"""Launch templates and configurations, instances, and Auto Scaling groups."""

import base64
import binascii
import re
import zlib
from dataclasses import replace

from checks.model.aws.eks import Issue, Sizes, TemplateVersion
from checks.model.aws.launches import PLAIN, Capacity, Launch, Volume
from checks.model.aws.pools import Instance, Member, ScalingGroup
from checks.model.aws.tags import AUTO_MODE_POOL, Resource, clusters_of, last_part
from checks.model.gap import NOT_SHOWN, UNLISTED, Gap, Many, Partial, joined, known, like, seen
from checks.sources.aws.mappers.fields import Fields, time_of

_MAX_USER_DATA = 1_000_000
_MORE_ADDRESSES = (
    "SecondaryPrivateIpAddressCount",
    "Ipv4PrefixCount",
    "Ipv6PrefixCount",
    "Ipv4Prefixes",
    "Ipv6Prefixes",
)
_ENDED = re.compile(r"\((\d{4}-\d\d-\d\d \d\d:\d\d:\d\d)")


def user_data(encoded: str | Gap) -> str | Gap:
    if isinstance(encoded, Gap):
        return encoded
    try:
        data = base64.b64decode("".join(encoded.split()), validate=True)
        if data.startswith(b"\x1f\x8b"):
            data = zlib.decompressobj(wbits=31).decompress(data, _MAX_USER_DATA)
        return data.decode("utf-8-sig")
    except (binascii.Error, zlib.error, ValueError):
        return Gap("the user data is not text")


def volumes(f: Fields) -> Many[Volume]:
    def volume(mapping: Fields) -> Volume | None:
        ebs = mapping.part("Ebs")
        size, is_encrypted = ebs.number("VolumeSize"), ebs.flag("Encrypted") is True
        device, key, kind = mapping.word("DeviceName"), ebs.word("KmsKeyId"), ebs.word("VolumeType")
        iops, throughput = (known(ebs.number(name), 0) for name in ("Iops", "Throughput"))
        found = Volume(
            device=device,
            size=size,
            is_encrypted=is_encrypted,
            key=key,
            type=kind,
            iops=iops,
            throughput=throughput,
            snapshot=ebs.word("SnapshotId"),
        )
        return found if ebs.data else None

    return f.each("BlockDeviceMappings", volume, ())


def _common(f: Fields) -> Launch:
    """What templates, launch configurations and instances have under the same keys."""
    named = f.word("IamInstanceProfile.Arn", "IamInstanceProfile.Name", "IamInstanceProfile")
    options = f.part("MetadataOptions")
    is_off, hops = options.equals("HttpEndpoint", "disabled"), "HttpPutResponseHopLimit"
    return replace(
        PLAIN,
        image=f.text("ImageId", ""),
        instance_type=f.text("InstanceType", ""),
        key_pair=f.text("KeyName", ""),
        profile=last_part(named) or ("" if f.raw("IamInstanceProfile") is None else NOT_SHOWN),
        has_metadata=is_off if isinstance(is_off, Gap) else not is_off,
        has_metadata_tags=options.word("InstanceMetadataTags") == "enabled",
        hop_limit=None if options.raw(hops) is None else options.number(hops),
        capacity=_capacity(f),
    )


def _capacity(f: Fields) -> Capacity:
    market = f.word("InstanceMarketOptions.MarketType", "InstanceLifecycle")
    if market == "capacity-block":
        return "block"
    if f.word("Placement.Tenancy") == "host" or f.word("Placement.HostResourceGroupArn"):
        return "host"
    return "reservation" if "reservation" in market or _asks_for_reservation(f) else ""


def _asks_for_reservation(f: Fields) -> bool:
    asked = f.part("CapacityReservationSpecification")
    is_preferred = asked.word("CapacityReservationPreference").startswith("capacity-reservations")
    return is_preferred or bool(asked.part("CapacityReservationTarget").data)


def _public_ip(f: Fields) -> bool | Gap | None:
    key = "AssociatePublicIpAddress"
    return None if f.raw(key) is None else f.flag(key)


def _position(interface: Fields) -> tuple[int, ...]:
    return tuple(known(interface.number(key), 0) for key in ("NetworkCardIndex", "DeviceIndex"))


def template_version(f: Fields) -> Launch:
    data = f.part("LaunchTemplateData")
    interfaces = data.each("NetworkInterfaces", lambda each: each, ())
    first = min(seen(interfaces), key=_position, default=Fields({}, interfaces == ()))
    own, of_interface = data.texts("SecurityGroupIds", ()), first.texts("Groups", ())
    placement = {
        "SubnetId": any(each.word("SubnetId") for each in seen(interfaces)),
        "InstanceInitiatedShutdownBehavior": data.word("InstanceInitiatedShutdownBehavior"),
        "HibernationOptions": data.flag("HibernationOptions.Configured") is True,
    }
    tagged = data.each("TagSpecifications", lambda each: Resource(tags=each.tags()))
    ipv6 = (first.raw(key) for key in ("Ipv6AddressCount", "Ipv6Addresses", "PrimaryIpv6"))
    return replace(
        _common(data),
        template=_template(f, "VersionNumber"),
        security_groups=next(filter(seen, (own, of_interface)), joined(own, of_interface)),
        public_ip=_public_ip(first),
        ipv6=any(known(each, None) for each in ipv6) or (False if first.is_whole else NOT_SHOWN),
        spot=data.equals("InstanceMarketOptions.MarketType", "spot"),
        max_price=data.word("InstanceMarketOptions.SpotOptions.MaxPrice"),
        volumes=volumes(data),
        placement=like(() if data.is_whole else UNLISTED, (k for k, v in placement.items() if v)),
        user_data=user_data(data.text("UserData", "")),
        is_gzipped=data.word("UserData").startswith("H4sI"),
        clusters=tuple(name for each in seen(tagged) for name in clusters_of(each)),
        adds_addresses=any(map(_has_more_addresses, seen(interfaces))),
    )


def _template(f: Fields, version: str) -> TemplateVersion:
    return TemplateVersion(*map(f.word, ("LaunchTemplateId", "LaunchTemplateName", version)))


def launch_configuration(f: Fields) -> Launch:
    return replace(
        _common(f),
        security_groups=f.texts("SecurityGroups", ()),
        public_ip=_public_ip(f),
        spot=bool(f.word("SpotPrice")),
        max_price=f.word("SpotPrice"),
        volumes=volumes(f),
        user_data=user_data(f.text("UserData", "")),
    )


def _has_more_addresses(interface: Fields) -> bool:
    """Than the one of its own, be it a template's interface or an instance's."""
    has_several = len(seen(interface.each("PrivateIpAddresses", lambda each: each))) > 1
    return has_several or any(known(interface.raw(key), None) for key in _MORE_ADDRESSES)


def _is_by_cni(interface: Fields) -> bool:
    return interface.prose("Description").startswith(("aws-K8S-", "Cilium-CNI"))


def instance(f: Fields) -> Instance:
    interfaces = seen(f.each("NetworkInterfaces", lambda each: each))
    address, reason = f.text("PublicIpAddress", ""), f.part("StateReason")
    transition = f.prose("StateTransitionReason")
    why = reason.prose("Message") or transition * transition.startswith(("Client.", "Server."))
    code, ended = reason.word("Code") or why.partition(":")[0], _ENDED.search(transition)
    cores, threads = f.number("CpuOptions.CoreCount"), f.number("CpuOptions.ThreadsPerCore")
    launch = replace(
        _common(f),
        key_pair="",  # it has served its purpose
        security_groups=f.pluck("SecurityGroups", "GroupId", ()),
        public_ip=address if isinstance(address, Gap) else bool(address),
        ipv6=any(known(each.raw("Ipv6Addresses"), None) for each in interfaces),
        spot=f.equals("InstanceLifecycle", "spot"),
        user_data=NOT_SHOWN,
    )
    # ECS and Lambda manage instances too.
    is_by_eks = f.flag("Operator.Managed") is True and "eks" in (
        f.word("Operator.Principal") or "eks"
    )
    is_auto_mode = is_by_eks or AUTO_MODE_POOL in known(f.tags(), {})
    return Instance(
        id=f.word("InstanceId"),
        state=f.text("State.Name"),
        launched=f.time("LaunchTime"),
        ended=time_of(ended and ended[1]),
        reason=Issue(code, why) if code else None,
        subnet=f.text("SubnetId", ""),
        public_ip=address,
        launch=_without_boot(launch) if is_auto_mode else launch,
        vcpus=cores if isinstance(cores, Gap) else cores * known(threads, 1),
        has_prefixes=any(known(each.raw("Ipv4Prefixes"), None) for each in interfaces),
        is_auto_mode=is_auto_mode,
        vpc=f.text("VpcId"),
        private_ip=f.word("PrivateIpAddress"),
        is_windows=f.word("Platform").lower() == "windows",
        has_pod_addresses=any(map(_has_more_addresses, interfaces)),
        has_pod_interface=any(map(_is_by_cni, interfaces)),
        tags=f.tags(),
    )


def _without_boot(launch: Launch) -> Launch:
    """Auto Mode chooses the AMI, user data and metadata options, and nobody can change them."""
    return replace(launch, image="", user_data="", has_metadata=True, hop_limit=None)


def _member(f: Fields) -> Member:
    weight = known(f.number("WeightedCapacity"), 1)
    is_protected = f.flag("ProtectedFromScaleIn") is True
    return Member(f.word("InstanceId"), weight, is_protected, f.word("LifecycleState"))


def scaling_group(f: Fields) -> ScalingGroup:
    mixed = f.part("MixedInstancesPolicy")
    own, in_mix = f.part("LaunchTemplate"), mixed.part("LaunchTemplate.LaunchTemplateSpecification")
    spec = own if own.data else in_mix
    overrides = mixed.each("LaunchTemplate.Overrides", lambda each: each, ())
    zones = f.text("VPCZoneIdentifier", "")
    subnets: Many[str] = (
        Partial((), zones) if isinstance(zones, Gap) else tuple(re.findall(r"[\w-]+", zones))
    )
    on_demand = mixed.number("InstancesDistribution.OnDemandPercentageAboveBaseCapacity")
    tags = seen(f.each("Tags", lambda tag: tag))
    return ScalingGroup(
        id=f.word("AutoScalingGroupName"),
        sizes=Sizes(*map(f.number, ("MinSize", "DesiredCapacity", "MaxSize"))),
        members=f.each("Instances", _member),
        suspended=f.pluck("SuspendedProcesses", "ProcessName", ()),
        subnets=subnets,
        template=_template(spec, "Version") if spec.data else None if f.is_whole else NOT_SHOWN,
        launch_configuration=f.text("LaunchConfigurationName", ""),
        instance_types=like(
            overrides, filter(None, (each.word("InstanceType") for each in seen(overrides)))
        ),
        has_templates_by_type=any(
            each.data.keys() & {"LaunchTemplateSpecification", "ImageId"}
            for each in seen(overrides)
        ),
        is_spot=known(on_demand, 100) < 100,
        health_check=f.text("HealthCheckType"),
        unpropagated=tuple(
            tag.word("Key") for tag in tags if tag.flag("PropagateAtLaunch") is False
        ),
        grace_period=f.number("HealthCheckGracePeriod"),
        max_price=mixed.word("InstancesDistribution.SpotMaxPrice"),
        role=f.word("ServiceLinkedRoleARN"),
        prefers_reservations=_asks_for_reservation(f),
        picks_types=any("InstanceRequirements" in each.data for each in seen(overrides)),
        counts_instances=f.word("DesiredCapacityType") in ("", "units"),
        tags=f.tags(),
    )
