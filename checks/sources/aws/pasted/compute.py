"""Images, instance types, quotas and keys."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from checks.model.aws.compute import Compute, Image, InstanceType, Key
from checks.model.aws.launches import Launch, Volume
from checks.model.aws.pools import Pool
from checks.model.aws.quotas import types_of
from checks.model.aws.tags import Resource, by_id, last_part
from checks.model.aws.uses import use_of
from checks.model.gap import NOT_SHOWN, UNLISTED, ById, Gap, Many, Partial, known, seen
from checks.model.snapshot import Snapshot
from checks.sources.aws.mappers import compute
from checks.sources.aws.mappers.fields import Fields
from checks.sources.aws.mappers.identity import policy
from checks.sources.aws.pasted.shown import Shown, asked, fields_of, filters_of, lists_all
from kb.tables.instance_types import architecture_of, vcpus_of

_OFFERINGS = "ec2:DescribeInstanceTypeOfferings"
_FOR_SECRETS = re.compile(r"secret|envelope|cluster encryption", re.I)
_FOR_VOLUMES = re.compile(r"ebs|volume|disk", re.I)
_UNNAMED_KEY = "the key"


def with_compute(s: Snapshot, shown: Shown) -> Snapshot:
    described = shown.resources("ec2:DescribeImages", "Images", "ImageId", unnamed="the AMI")
    images = shown.indexed(
        "ec2:DescribeImages", "Images", "ImageIds", [*map(compute.image, described)]
    )
    quotas = dict(_quotas(shown))
    always = _setting(shown, "ec2:GetEbsEncryptionByDefault").flag("EbsEncryptionByDefault")
    default = _setting(shown, "ec2:GetEbsDefaultKmsKeyId").text("KmsKeyId")
    pools = [_with_image(pool, images) for pool in s.pools]
    pools = [replace(p, volume_keys=compute.volume_keys(p.launch, always, default)) for p in pools]
    types = _types(shown)
    if (images.found or quotas) and not pools:
        wanted = tuple(types or shown.told("instance_type"))
        launch = Launch(image=next(iter(images.found), NOT_SHOWN))
        pools.append(Pool(subnets=(), launch=launch, instance_types=wanted, presumed=True))
    pools += _of_volumes(shown)
    names = (*(name for pool in pools for name in types_of(pool)), *types)
    found = Compute(
        ById({**_told_images(shown, pools), **images.found}),
        by_id(_by_name(types.get(name, InstanceType(name))) for name in names),
        _key_pairs(shown),
        quotas=ById(quotas),
        reservations=tuple(
            compute.reservation(item)
            for _, item in shown.items("ec2:DescribeCapacityReservations", "CapacityReservations")
        ),
    )
    return _with_keys(replace(s, pools=tuple(pools), compute=found), shown)


def _quotas(shown: Shown) -> Iterator[tuple[str, int | Gap]]:
    for call, key in (("GetServiceQuota", "Quota"), ("ListServiceQuotas", "Quotas")):
        for reply, item in shown.items(f"service-quotas:{call}", key):
            name = item.word("QuotaCode") or asked(reply, "QuotaCode") or item.word("QuotaName")
            yield name, item.number("Value")


def _of_volumes(shown: Shown) -> list[Pool]:
    found = tuple(
        Volume(size=item.number("Size"), type=item.word("VolumeType"))
        for _, item in shown.items("ec2:DescribeVolumes", "Volumes")
    )
    return [Pool(subnets=(), launch=Launch(volumes=Partial(found)), presumed=True)] * bool(found)


def _setting(shown: Shown, call: str) -> Fields:
    return next(map(fields_of, reversed(shown.of(call))), Fields({}))


def _with_image(pool: Pool, images: ById[Image]) -> Pool:
    """The one AMI that is shown is that of a pool whose own is not."""
    launch = pool.known_launch
    if launch.image == NOT_SHOWN and pool.nodegroup.release.startswith("ami-"):
        return replace(pool, launch=replace(launch, image=pool.nodegroup.release))
    is_own = pool.nodegroup.ami_type == "CUSTOM" or pool.kind != "managed"
    if is_own and launch.image == NOT_SHOWN and len(images.found) == 1:
        return replace(pool, launch=replace(launch, image=next(iter(images.found))))
    return pool


def _told_images(shown: Shown, pools: list[Pool]) -> dict[str, Image]:
    # Whoever names AL2 beside another family is moving away from it.
    families = [*shown.told("ami_family")]
    families = [name for name in families if name != "AL2"] or families
    if len(families) != 1:
        return {}
    names = {known(pool.known_launch.image, "") for pool in pools} | {""}
    return {name: Image(name, families[0], shown.one("ami_arch") or NOT_SHOWN) for name in names}


def _types(shown: Shown) -> dict[str, InstanceType]:
    described = shown.resources("ec2:DescribeInstanceTypes", "InstanceTypes", "InstanceType")
    found = {each.id: each for each in map(compute.instance_type, described)}
    for reply in shown.of(_OFFERINGS):
        is_by_zone = asked(reply, "LocationType") == "availability-zone" or reply.request is None
        if not is_by_zone or not lists_all(reply, "InstanceTypeOfferings", "instance-type"):
            continue
        wanted = [name for name in filters_of(reply).get("instance-type", ()) if "*" not in name]
        zones: dict[str, list[str]] = defaultdict(list, {name: [] for name in wanted})
        for offering in seen(fields_of(reply).each("InstanceTypeOfferings", lambda each: each)):
            name = offering.word("InstanceType") or "".join(wanted[:1] * (len(wanted) == 1))
            zones[name].append(offering.word("Location"))
        for name, places in zones.items():
            if name and all(re.search(r"-\d[a-z]$", place) for place in places):
                found[name] = replace(found.get(name, InstanceType(name)), zones=tuple(places))
    return found


def _by_name(found: InstanceType) -> InstanceType:
    vcpus = known(found.vcpus, None) or vcpus_of(found.id) or NOT_SHOWN
    is_plain = found.architectures == UNLISTED and re.fullmatch(r"[\w-]+\.[\w-]+", found.id)
    runs = (architecture_of(found.id),) if is_plain else found.architectures
    return replace(found, architectures=runs, vcpus=vcpus)


def _key_pairs(shown: Shown) -> ById[Resource]:
    call = "ec2:DescribeKeyPairs"
    names = [item.word("KeyName") for _, item in shown.items(call, "KeyPairs")]
    is_whole = all(names) and any(
        reply.request is not None and lists_all(reply, "KeyPairs") for reply in shown.of(call)
    )
    return by_id(
        map(Resource, names), Gap("it is not listed", absent=True) if is_whole else NOT_SHOWN
    )


def _keys(shown: Shown) -> dict[str, Key]:
    """By their bare ids. A policy or grants asked for by another name are the only key's."""
    found = {}
    for reply, item in shown.items("kms:DescribeKey", "KeyMetadata"):
        key = compute.key(item)
        found[last_part(key.id or asked(reply, "KeyId")) or _UNNAMED_KEY] = key

    def named(call: str) -> Iterator[tuple[str, Fields]]:
        for reply in shown.of(call):
            name = asked(reply, "KeyId")
            is_vague = not name or "alias/" in name or _UNNAMED_KEY in found
            name = next(iter(found)) if is_vague and len(found) == 1 else last_part(name)
            found.setdefault(name or _UNNAMED_KEY, Key())
            yield name or _UNNAMED_KEY, fields_of(reply)

    for name, item in named("kms:GetKeyPolicy"):
        found[name] = replace(found[name], policy=policy(item.raw("Policy")))
    for name, item in named("kms:ListGrants"):
        grantees: Many[str] = item.each("Grants", compute.grantee)
        found[name] = replace(found[name], grantees=grantees)
    return found


def _with_keys(s: Snapshot, shown: Shown) -> Snapshot:
    keys, plane = _keys(shown), s.known_eks
    used = [known(plane.secrets_key, ""), *(n for pool in s.pools for n in seen(pool.volume_keys))]
    found = {name: keys[last_part(name)] for name in used if last_part(name) in keys}
    taken, for_volumes = {*map(last_part, found)}, []
    for name, key in keys.items():
        if name not in taken:
            found[name] = key
            if _FOR_SECRETS.search(key.description) and plane.secrets_key == NOT_SHOWN:
                plane = replace(plane, secrets_key=name)
            elif use_of(key.description) != "other" or _FOR_VOLUMES.search(key.description):
                for_volumes.append(name)
    users = (Pool(subnets=(), volume_keys=(name,), presumed=True) for name in for_volumes)
    return replace(
        s, eks=plane, pools=(*s.pools, *users), compute=replace(s.compute, keys=ById(found))
    )
