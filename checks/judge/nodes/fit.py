"""Whether a pool's AMI suits its instance types and the cluster's version."""

import re

from checks.judge.check import Outcome, check, each_own_boot, each_pool, fail, ok, possible, suspect
from checks.judge.nodes import images
from checks.model.aws.pools import Pool
from checks.model.aws.quotas import types_of
from checks.model.gap import NOT_SHOWN, Gap, Undecided, if_shown, known, need
from checks.model.result import listed
from checks.model.snapshot import Snapshot
from checks.model.symbols import has_unknown_lines
from kb.data import table
from kb.tables.instance_types import specs_of
from kb.versions import version

GPU_OPERATOR = "gpu.operator"  # which installs NVIDIA's driver
_NVIDIA = re.compile(r"(?:p\d|gr?\d(?!ad))")
_NEURON = re.compile(r"(?:inf|trn)\d")
_OUTSIDE_SKEW = "kubelet-outside-version-skew"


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
    is_wanted = s.known_config.mentions("gpu|nvidia|cuda")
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
    return not re.search(driver, script, re.I) and not s.config.mentions(GPU_OPERATOR)
