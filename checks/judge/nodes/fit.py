"""Whether a pool's AMI, instance types and settings suit the cluster and its pods."""

import re

from checks.judge.check import Outcome, check, each_own_boot, each_pool, fail, ok, possible, suspect
from checks.judge.nodes import images
from checks.model.aws.compute import Image
from checks.model.aws.launches import ROOT
from checks.model.aws.pools import Pool
from checks.model.aws.quotas import is_spot, types_of
from checks.model.gap import NOT_SHOWN, Gap, Undecided, if_shown, is_whole, known, need, seen
from checks.model.result import listed
from checks.model.snapshot import Snapshot
from checks.model.symbols import has_unknown_lines
from kb.data import table
from kb.tables.instance_types import specs_of
from kb.versions import version

_NVIDIA = re.compile(r"(?:p\d|gr?\d(?!ad))")
_NEURON = re.compile(r"(?:inf|trn)\d")
_FEW_PODS = re.compile(r"t\d\w*\.(?:nano|micro|small|medium)|\w+\.medium")
_SMALL_DISK = 30  # GiB
_OUTSIDE_SKEW = "kubelet-outside-version-skew"
_SLOW_GP2 = 100  # GiB


@check("ami-architecture", each_own_boot, "ami-architecture-mismatch", settles=True)
def ami_architecture(s: Snapshot, pool: Pool) -> Outcome | None:
    if not types_of(pool):
        return _on_the_default_type(s, pool)
    if pool.kind != "karpenter":  # which pairs each type with an AMI that suits it
        images.need_next_launch(pool)
    if not (architecture := if_shown(lambda: images.architecture_of(s, pool))):
        return _of_one_architecture(s, pool)
    ami = images.shown(images.own_image(pool)) or need(pool.nodegroup.ami_type)
    for name in sorted(types_of(pool), key=lambda name: isinstance(s.compute.types[name], Gap)):
        if architecture not in (runs := need(s.compute.types[name]).architectures):
            outcome = fail(
                f"{pool} boots {ami} ({architecture}) on {name} ({listed(runs)}).",
                instance_type=name,
                ami_type=ami,
            )
            return outcome.about(pool.name, *images.template_of(pool), mark=name).for_anyone()
    return ok(f"The instance types of {pool} run {architecture}.")


def _on_the_default_type(s: Snapshot, pool: Pool) -> Outcome | None:
    is_unset = pool.nodegroup.instance_types == () and pool.known_launch.instance_type == ""
    if not (pool.is_planned and is_unset and images.architecture_of(s, pool) == "arm64"):
        return None
    detail = f"{pool} boots an arm64 AMI, and names no instance type, so gets t3.medium (x86_64)."
    return fail(detail, instance_type="t3.medium").about(mark="ARM_64|ami_type")


def _of_one_architecture(s: Snapshot, pool: Pool) -> Outcome | None:
    """Whatever the AMI is, it cannot boot on both."""
    names = types_of(pool)
    on_arm = [name for name in names if "arm64" in need(s.compute.types[name]).architectures]
    if pool.kind == "unseen" or len(on_arm) in (0, len(names)):
        return need(NOT_SHOWN)
    others = listed(name for name in names if name not in on_arm)
    detail = f"{pool} boots one AMI on both {listed(on_arm)} (arm64) and {others} (x86_64)."
    return fail(detail, sure=pool.is_planned, instance_type=on_arm[0]).about(mark=on_arm[0])


@check("version-skew", each_own_boot, "kubelet-version-skew", _OUTSIDE_SKEW, settles=True)
def version_skew(s: Snapshot, pool: Pool) -> Outcome:
    plane, node = need(need(s.eks).version), images.kubernetes_version_of(s, pool)
    if len(version(node)) < 2 or len(version(plane)) < 2:
        raise Undecided(f"the AMI of {pool} does not say which Kubernetes version it holds")
    plane_minor, node_minor = version(plane)[1], version(node)[1]
    said = f"{pool} runs Kubernetes {node}, and the control plane {plane}."
    if 0 <= plane_minor - node_minor <= (3 if node_minor >= 25 else 2):
        return ok(said)
    # An old kubelet mostly joins, so it is blamed only in a failing pool with an AMI of its own.
    ami = if_shown(lambda: images.own_image(pool)) or ""
    if pool.is_planned and node_minor > plane_minor and not ami:
        raise Undecided(f"EKS itself refuses the version of {pool}")
    is_blamed = pool.is_planned or (pool.is_troubled and bool(ami))
    if (node_minor < plane_minor and not is_blamed) or pool.may_have_joined:
        outcome = suspect(f"{said} That is unsupported, though it may work.", _OUTSIDE_SKEW)
    else:
        outcome = fail(said, _OUTSIDE_SKEW)
    return outcome.about(pool.name, ami, *images.template_of(pool), mark=node)


@check("ready-to-upgrade", each_pool, "kubelet-version-skew", "al2-not-published")
def ready_to_upgrade(s: Snapshot, pool: Pool) -> Outcome | None:
    if pool.kind != "managed":
        return None if pool.is_planned or pool.is_auto_mode else _behind_by_ami(s, pool)
    own, plane = need(pool.nodegroup.version), known(s.known_eks.version, "")
    last = table("ami_families").get(family := images.family_of(s, pool), {}).get("last")
    if last and max(version(own), version(plane)) >= version(last) and not images.own_image(pool):
        detail = f"{pool} runs {pool.nodegroup.ami_type}, and {family} ends at Kubernetes {last}."
        return possible(detail, "al2-not-published").about(mark="amiType")
    if version(own) < version(plane):
        return possible(f"{pool} runs Kubernetes {own}, and the control plane {plane}.")
    return None


def _behind_by_ami(s: Snapshot, pool: Pool) -> Outcome | None:
    """A new AMI in the template leaves the instances that run on the old one."""
    plane = need(need(s.eks).version)
    launches = (pool.known_launch, *(each.launch for each in pool.running))
    for ami in dict.fromkeys(need(each.image) for each in launches):
        if not (own := need(s.compute.images[ami]).kubernetes_version):
            raise Undecided(f"{ami} does not say which Kubernetes version it holds")
        if version(own) < version(plane):
            detail = f"{pool} runs Kubernetes {own} on {ami}, and the control plane {plane}."
            return possible(detail).about(ami)
    return None


@check("gpu-ami", each_pool, "gpu-driver-not-on-node")
def gpu_ami(s: Snapshot, pool: Pool) -> Outcome | None:
    if pool.kind != "managed" or not (with_gpu := list(filter(_NVIDIA.match, types_of(pool)))):
        return None
    if re.search(r"NVIDIA|GPU|CUSTOM|WINDOWS", ami_type := need(pool.nodegroup.ami_type)):
        return None
    detail = f"{pool} runs {listed(with_gpu)} on {ami_type}, which has no NVIDIA driver."
    makers = {specs_of(name).get("gpu-manufacturer") for name in types_of(pool)}
    # Such a type is also chosen for its disks or its price.
    is_wanted = bool(s.config and re.search("gpu|nvidia|cuda", s.config.text))
    is_sure = is_wanted and makers == {"nvidia"} and _gets_no_driver(s, pool, "nvidia|cuda")
    return fail(detail, sure=is_sure).about(mark=f"{ami_type}|{with_gpu[0]}")


@check("neuron-ami", each_pool, "neuron-devices-not-available")
def neuron_ami(s: Snapshot, pool: Pool) -> Outcome | None:
    if pool.kind != "managed" or not (chips := list(filter(_NEURON.match, types_of(pool)))):
        return None
    ami_type = need(pool.nodegroup.ami_type)
    if not re.fullmatch("AL2_x86_64|AL2023_x86_64_(?:STANDARD|NVIDIA)", ami_type):
        return None
    detail = f"{pool} runs {listed(chips)} on {ami_type}, which has no Neuron driver."
    is_sure = len(chips) == len(types_of(pool)) and _gets_no_driver(s, pool, "neuron")
    return fail(detail, sure=is_sure).about(mark=f"{ami_type}|{chips[0]}")


def _gets_no_driver(s: Snapshot, pool: Pool, driver: str) -> bool:
    """Only a config shows that neither the user data nor an operator installs one."""
    script = pool.known_launch.user_data
    if not s.config or isinstance(script, Gap) or has_unknown_lines(script):
        return False
    return not re.search(driver, script, re.I) and not re.search("gpu.operator", s.config.text)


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
