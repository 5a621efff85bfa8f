"""What a pod without a node waits for, and what a NodePool can offer it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from checks.judge.kubernetes.state.scheduling.offerings import offerings
from checks.model.gap import Gap, known
from checks.model.kubernetes import Age, Kubernetes, NodeClass, NodePool, Pod, Requirement
from checks.model.labels import ZONE
from checks.model.quantity import amount

GPU = "nvidia.com/gpu"
_OF_ITS_CLAIM = re.compile(r'persistentvolumeclaim "|unbound \w* ?PersistentVolumeClaims')
_SIZED = ("cpu", "memory", GPU)
_MIB = 2**20 * 0.925  # as Karpenter reckons, less what the hypervisor keeps
_SMALLEST = (2.0, 2.0**31, 1.0)  # of the instances that Karpenter commonly picks


def waited(pod: Pod, is_live: bool) -> Age:
    """`describe` gives a condition no time, so in a paste the pod's own age stands in."""
    scheduled = pod.condition("PodScheduled")
    return (
        scheduled.age if scheduled and (is_live or not isinstance(scheduled.age, Gap)) else pod.age
    )


def is_for_fargate(pod: Pod) -> bool:
    return "fargate" in pod.scheduler or bool(pod.label("eks.amazonaws.com/fargate-profile"))


def is_daemon(pod: Pod) -> bool:
    return pod.owner.startswith("DaemonSet/")


def waits_by_itself(pod: Pod) -> bool:
    """No node would help, or none is owed: a placeholder, a queued job, or one that preempts."""
    scheduled = pod.condition("PodScheduled")
    said = scheduled.message if scheduled else ""
    lacks_nodes, lacks_claim = "nodes are available" in said, bool(_OF_ITS_CLAIM.search(said))
    is_queued = bool(pod.scheduler) and not (is_for_fargate(pod) or lacks_nodes)
    return pod.priority < 0 or pod.is_nominated or is_queued or lacks_claim


def with_volume_zones(pod: Pod, objects: Kubernetes) -> Pod:
    """A bound volume ties its pod to its zone, as a selector would."""
    claims = (objects.volume_claims.named(name, pod.namespace) for name in known(pod.claims, ()))
    volumes = (objects.volumes.named(claim.volume) for claim in claims if claim)
    zones = (known(volume.zones, ()) for volume in volumes if volume)
    tied = tuple(Requirement(ZONE, "In", each) for each in zones if each)
    return replace(pod, selector=(*known(pod.selector, ()), *tied)) if tied else pod


def class_of(pool: NodePool, classes: Sequence[NodeClass]) -> NodeClass | None:
    """Karpenter and Auto Mode may each have a class of that name."""
    same = (each for each in classes if each.name == pool.node_class)
    return next(
        (c for c in same if known(pool.is_auto_mode, c.is_auto_mode) == c.is_auto_mode), None
    )


@lru_cache(maxsize=1024)
def _sizes(requirements: tuple[Requirement, ...]) -> list[tuple[float, ...]]:
    """Of the instance types that meet them. Nothing if one may be of a size that is not known."""
    types = offerings(requirements).types()
    if not all(each.get("cpu") and each.get("memory") for each in types):
        return []
    columns = {(each["cpu"], each["memory"], each.get("gpu-count")) for each in types}
    return sorted(
        (float(cpu or 0), float(memory or 0) * _MIB, max(float(gpus), 1) if gpus else 0)
        for cpu, memory, gpus in columns
    )


def sizes(pool: NodePool, pod: Pod | None) -> list[tuple[float, ...]]:
    """The CPUs, memory and GPUs of the types that it may launch for the pod."""
    own = known(pool.requirements, ())
    wanted = (each for each in known(pod.selector, ()) if "instance" in each.key) if pod else ()
    return _sizes((*own, *wanted)) if own else []


def _requested(pod: Pod | None) -> tuple[float, ...]:
    requests = known(pod.requests, {}) if pod else {}
    return tuple(amount(requests.get(resource)) or 0.0 for resource in _SIZED)


def _has_room(size: tuple[float, ...], wanted: tuple[float, ...]) -> bool:
    """The kubelet keeps some of the CPU and the memory."""
    return size[0] > wanted[0] and size[1] > wanted[1] and size[2] >= wanted[2]


def too_large(pod: Pod, pool: NodePool) -> str:
    """The resource of which it requests more than any of the pool's instance types has."""
    offered = sizes(pool, pod)
    for place, wanted in enumerate(_requested(pod) if offered else ()):
        least = min(wanted, 1) if _SIZED[place] == GPU else wanted  # a GPU may be shared
        if not any(size[place] >= least for size in reversed(offered)):
            return _SIZED[place]
    return ""


def exhausted(pool: NodePool, pod: Pod | None = None) -> str:
    """The resource of which the limit leaves too little for another node."""
    requests, usage = known(pod.requests, {}) if pod else {}, known(pool.usage, {})
    left = {
        resource: most - used
        for resource, limit in known(pool.limits, {}).items()
        if (most := amount(limit)) is not None
        if (used := amount(usage.get(resource, "0"))) is not None
        # A limit on a device stops only the types that have it, unless it is already exceeded.
        if "/" not in resource or resource in requests or used > most or (most and not pod)
    }
    wanted, offered = _requested(pod), sizes(pool, pod) if left else []
    fitting = (size for size in offered if _has_room(size, wanted))
    room = [left.get(resource, float("inf")) for resource in _SIZED]
    if short := next((r for r, rest in left.items() if r not in _SIZED and rest < 1), ""):
        return short
    for size in fitting if offered else [tuple(map(max, wanted, _SMALLEST))]:
        if not (over := [r for r, has, rest in zip(_SIZED, size, room, strict=True) if has > rest]):
            return ""
        short = short or over[0]
    return short
