"""Choices that may leave pods short of room or of nodes: taints, small types, disks and Spot."""

import re

from checks.judge.check import Outcome, check, each_own_boot, each_pool, fail, possible, suspect
from checks.judge.nodes import images
from checks.model.aws.compute import Image
from checks.model.aws.launches import ROOT
from checks.model.aws.pools import Pool
from checks.model.aws.quotas import is_spot, types_of
from checks.model.gap import Gap, is_whole, known, need, seen
from checks.model.result import listed
from checks.model.snapshot import Snapshot

_FEW_PODS = re.compile(r"t\d\w*\.(?:nano|micro|small|medium)|\w+\.medium")
_SMALL_DISK = 30  # GiB
_SLOW_GP2 = 100  # GiB


@check("taints", each_pool, "pod-taint-not-tolerated")
def taints(s: Snapshot, pool: Pool) -> Outcome | None:
    others = (each for each in s.pools if each.kind != "unseen")
    if pool.kind != "managed" or not all(seen(each.nodegroup.taints) for each in others):
        return None
    detail = f"{pool} has the taint {listed(seen(pool.nodegroup.taints))}."
    return possible(detail).about(mark="taints")


@check("pods-per-node", each_pool, "node-pod-limit-reached")
def pods_per_node(s: Snapshot, pool: Pool) -> Outcome | None:
    if small := list(filter(_FEW_PODS.fullmatch, types_of(pool))):
        return possible(f"{pool} runs {listed(small)}, which holds few pods.").about(mark=small[0])
    return None


@check("cpu-credits", each_pool, "node-cpu-credits-exhausted")
def cpu_credits(s: Snapshot, pool: Pool) -> Outcome | None:
    if not (bursting := [name for name in types_of(pool) if re.match(r"t\d", name)]):
        return None
    return possible(f"{pool} runs the burstable {listed(bursting)}.").about(mark=bursting[0])


@check("root-device", each_own_boot, "block-device-name-misses-root")
def root_device(s: Snapshot, pool: Pool) -> Outcome | None:
    devices = [volume.device for volume in need(pool.launch).volumes]
    family = images.family_of(s, pool)
    if not devices or not all(devices) or family == "Bottlerocket":
        return None
    root = known(images.image_of(s, pool), Image()).root_device
    root = images.root_of(s, pool).device if isinstance(root, Gap) else root
    if root in devices or ROOT in devices:
        return None
    detail = f"{pool} sizes {listed(devices)}, and the AMI's root device is {root}."
    # Another family's root device was surely not meant for a second disk.
    is_meant = pool.is_planned and devices in (["/dev/sda1"], ["/dev/xvda"])
    sharing = (e for e in s.pools if e.known_launch.address == pool.known_launch.address)
    is_meant = is_meant and all(images.family_of(s, each) == family for each in sharing)
    outcome = fail(detail) if is_meant else possible(detail)
    return outcome.about(pool.name, *images.template_of(pool), mark=devices[0])


@check("disk-size", each_pool, "node-disk-pressure", "bottlerocket-data-volume-too-small")
def disk_size(s: Snapshot, pool: Pool) -> Outcome | None:
    devices = [volume.device for volume in seen(pool.known_launch.volumes)]
    if images.family_of(s, pool) == "Bottlerocket" and devices == ["/dev/xvda"]:
        detail = f"{pool} runs Bottlerocket, and sizes /dev/xvda but not /dev/xvdb."
        size = known(seen(pool.known_launch.volumes)[0].size, 0)
        is_all = s.config and s.config.is_whole and is_whole(pool.known_launch.volumes)
        is_meant = is_all and size > _SMALL_DISK  # but the nodes come up, so it only warns
        outcome = (suspect if is_meant else possible)(detail, "bottlerocket-data-volume-too-small")
        return outcome.about(pool.name, *images.template_of(pool), mark="/dev/xvda")
    given = [pool.nodegroup.disk_size, *(each.size for each in seen(pool.known_launch.volumes))]
    size = max((each for each in given if isinstance(each, int)), default=0)
    if not 0 < size <= _SMALL_DISK:
        return None
    outcome = possible(f"The largest volume of {pool} has {size} GiB.")
    return outcome.about(pool.name, *images.template_of(pool), mark="Size")


@check("spot-price", each_pool, "spot-price-too-low")
def spot_price(s: Snapshot, pool: Pool) -> Outcome | None:
    if not (price := pool.known_group.max_price or pool.known_launch.max_price):
        return None
    outcome = possible(f"{pool} pays at most ${price} an hour for a Spot instance.")
    return outcome.about(pool.name, *images.template_of(pool), mark=price)


@check("spot-diversity", each_pool, "spot-capacity-unavailable")
def spot_diversity(s: Snapshot, pool: Pool) -> Outcome | None:
    if pool.kind in ("managed", "self-managed") and is_spot(pool) and len(types_of(pool)) == 1:
        return possible(f"{pool} asks for Spot instances of one type, {types_of(pool)[0]}.")
    return None


@check("disk-speed", each_pool, "node-disk-io-throttled")
def disk_speed(s: Snapshot, pool: Pool) -> Outcome | None:
    for each in seen(pool.known_launch.volumes):
        if each.type == "gp2" and (size := need(each.size)) <= _SLOW_GP2:
            detail = f"{pool} has a gp2 volume of {size} GiB, held to {max(100, 3 * size)} IOPS."
            return (
                possible(detail).about(mark="gp2").beside("pleg|iowait|iops|burst|slow*|sluggish")
            )
    return None
