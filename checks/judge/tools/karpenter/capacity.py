"""Whether the instance types that a NodePool allows suit its limits, its kubelet and its AMI."""

import re

from checks.judge.check import Outcome, check, fail
from checks.judge.constraints import mark_of
from checks.judge.nodes.fit import GPU_OPERATOR
from checks.judge.nodes.images import shown
from checks.judge.tools.karpenter.images import images_of
from checks.judge.tools.karpenter.requirements import allowed_types
from checks.judge.tools.karpenter.scopes import Used, each_node_pool
from checks.model.gap import known
from checks.model.quantity import amount
from checks.model.settings import as_text
from checks.model.snapshot import Snapshot
from checks.model.tools.karpenter import EC2, NodePool

# For each limit, the label that it counts and how much of a unit of that a node has.
_LIMITS = {"cpu": ("cpu", 1), "memory": ("memory", 0.9 * 2**20), "nvidia.com/gpu": ("gpu-count", 1)}
_USUAL_CPUS = 2  # of the smallest instances of most families
_RESERVED = ("kubeReserved", "systemReserved")
_SMALLEST = {"cpu": 1, "memory": 512, "gpu-count": 0}


@check("karpenter-limits", each_node_pool, "karpenter-limit-below-one-node")
def limits_hold_a_node(_: Snapshot, used: Used[NodePool]) -> Outcome | None:
    pool = used.manifest
    types = allowed_types(pool) if pool.limits else []
    for resource, (trait, unit) in _LIMITS.items() if types else ():
        # A limit of zero is how a pool is switched off.
        if not (most := amount(limit := known(as_text(pool.limits.get(resource)), ""))):
            continue
        least = min(int(row.get(trait) or _SMALLEST[trait]) for row in types)
        if resource == "cpu" and limit.endswith("m") and least <= most < _USUAL_CPUS:
            detail = f"{pool} sets `limits.cpu` to `{limit}`: millicores, so one vCPU in all."
            return used.blamed(fail(detail), mark_of(pool.limits, resource))
        if most < least * unit:
            has = {"cpu": "vCPUs", "memory": "MiB", "gpu-count": "GPUs"}[trait]
            bare = ", which without a unit is bytes" * (resource == "memory" and limit.isdecimal())
            detail = (
                f"{pool} sets `limits.{resource}` to `{limit}`{bare}, and the smallest instance "
                f"type that it allows has {least} {has}, which exceeds that limit."
            )
            return used.blamed(fail(detail), mark_of(pool.limits, resource))
    return None


@check("karpenter-reserved", each_node_pool, "karpenter-instance-types-too-small")
def reservations_leave_room(_: Snapshot, used: Used[NodePool]) -> Outcome | None:
    pool = used.manifest
    node_class = used.among.class_of(pool)
    home = node_class.spec if node_class and pool.version == "v1" else pool.node
    kubelet = home.block("kubelet")
    types = allowed_types(pool) if kubelet.keys() & _RESERVED else []
    for resource, unit, name in (("cpu", 1, "vCPUs"), ("memory", 2**20, "MiB")):
        given = {key: kubelet.word(f"{key}.{resource}") for key in _RESERVED}
        if not types or not all(resource in row for row in types):
            continue
        most = max(int(str(row[resource])) for row in types)
        if sum(amount(each) or 0 for each in given.values()) >= most * unit:
            said = " and ".join(
                f"`{key}.{resource}: {each}`" for key, each in given.items() if each
            )
            detail = (
                f"The kubelet of {pool} reserves {said}, and its largest instance type has {most} "
                f"{name}, which leaves nothing allocatable."
            )
            outcome = fail(detail).about(str(node_class or pool))
            return used.blamed(outcome, "|".join(key for key in given if given[key]))
    return None


@check("karpenter-accelerators", each_node_pool, "karpenter-ami-lacks-drivers")
def accelerators_have_drivers(s: Snapshot, used: Used[NodePool]) -> Outcome | None:
    """An alias resolves to a variant for each kind of chip. Any other term is taken as it is."""
    pool, node_class = used.manifest, used.among.class_of(used.manifest)
    if not node_class or node_class.kind != EC2 or node_class.alias:
        return None
    types = [each for each in allowed_types(pool) if "cpu" in each]
    makers = {
        each.get("gpu-manufacturer") or each.get("accelerator-manufacturer") for each in types
    }
    if makers not in ({"nvidia"}, {"aws"}):
        return None
    images, is_gpu = [*images_of(s, used.pools[0])], makers == {"nvidia"}
    families = ("AL2", "AL2023", "Bottlerocket") if is_gpu else ("AL2", "AL2023")
    if not images or any(e.family not in families or not _is_standard(shown(e.id)) for e in images):
        return None
    chips = "NVIDIA GPUs" if is_gpu else "Neuron chips"
    detail = (
        f"{pool} allows only instance types with {chips}, and {node_class} selects only "
        f"`{shown(images[0].id)}`, a standard AMI that has no driver for them."
    )
    installs = re.search("nvidia|neuron|⟦", known(node_class.spec.template("userData"), "⟦"), re.I)
    has_operator = s.known_config.mentions(GPU_OPERATOR)
    doubt = "Its user data or an operator may install one." if installs or has_operator else ""
    outcome = fail(detail, doubt=doubt)
    return used.blamed(outcome.about(str(node_class)), "amiSelectorTerms")


def _is_standard(name: str) -> bool:
    """Each pattern reaches past the place where a variant would be named."""
    forms = (
        r"[-/]standard[-/]",
        r"^amazon-eks-(?:arm64-)?node-1\.|/amazon-linux-2(?:-arm64)?/",
        r"aws-k8s-1\.[0-9]+[-/](?:x86_64|aarch64|arm64)",
    )
    return any(re.search(each, name) for each in forms)
