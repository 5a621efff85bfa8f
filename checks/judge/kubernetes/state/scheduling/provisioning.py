"""How far Karpenter has got with each of its objects, and which pools a pod could have."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cached_property

from checks.judge.kubernetes.state.history import SETTLING, is_younger, longest
from checks.judge.kubernetes.state.scheduling.fit import Refusal, refusal
from checks.judge.kubernetes.state.scheduling.offerings import offerings
from checks.judge.kubernetes.state.scheduling.waiting import (
    class_of,
    exhausted,
    is_daemon,
    is_for_fargate,
    with_volume_zones,
)
from checks.judge.kubernetes.state.status import workload_of
from checks.model.gap import known
from checks.model.kubernetes import (
    Condition,
    Event,
    Kubernetes,
    NodeClaim,
    NodeClass,
    NodePool,
    Object,
    Pod,
    grouped,
)
from checks.model.labels import OS

JOINING = timedelta(minutes=5)
STAGES = ("Launched", "Registered", "Initialized")
OF_KARPENTER = "Failed to schedule pod"  # how its event on a pod begins
_RECONCILING = timedelta(minutes=1)
_SLOWLY = timedelta(minutes=12)  # Karpenter itself gives up on a registration after 15


def unready(each: Object) -> list[Condition]:
    """What keeps it from being Ready: the conditions that failed, or else those undecided."""
    parts = [c for c in each.conditions if c.type.endswith(("Ready", "Succeeded"))]
    unmet = [c for c in parts if c.status == "False"] or [
        c
        for c in parts
        if c.status != "True" and not is_younger(known(c.age, each.age), _RECONCILING)
    ]
    return [] if each.is_ready else [c for c in unmet if c.type != "Ready"] or unmet


def stage_of(claim: NodeClaim) -> str:
    """The one that it is stuck at."""
    if claim.is_ready or claim.deleted is not None or not claim.conditions:
        return ""
    launched = claim.condition("Launched")
    if launched and launched.status != "True" and "Awaiting" not in (launched.reason or "Awaiting"):
        return "Launched"
    shown = [each for stage in STAGES if (each := claim.condition(stage))]
    if is_younger(longest((claim.age, *(each.age for each in shown))), _time_to_start(claim)):
        return ""
    if shown:
        return next((each.type for each in shown if each.status != "True"), "")
    if known(claim.node, ""):
        return "Initialized"
    return "Registered" if claim.instance or known(claim.instance_type, "") else "Launched"


def _time_to_start(claim: NodeClaim) -> timedelta:
    """Bare metal and Windows boot slowly, and a GPU's driver may be installed on the node."""
    type_ = known(claim.instance_type, "")
    awaits_gpu = any(each.reason == "ResourceNotRegistered" for each in claim.conditions)
    is_slow = awaits_gpu or "metal" in type_ or claim.label(OS) == "windows"
    return _SLOWLY if is_slow else JOINING


def is_for_pools(pod: Pod) -> bool:
    return not (is_daemon(pod) or is_for_fargate(pod) or workload_of(pod) == "karpenter")


@dataclass(frozen=True)
class Provisioning:
    objects: Kubernetes
    stuck: Sequence[Pod]  # one of each workload
    troubles_of: Callable[[Object], list[Event]]
    _refusals: dict[str, dict[str, Refusal | None]] = field(default_factory=dict)

    @cached_property
    def classes(self) -> dict[str, NodeClass | None]:
        """By pool."""
        k = self.objects
        return {pool.name: class_of(pool, k.node_classes.items) for pool in k.node_pools}

    @cached_property
    def claims(self) -> dict[str, list[NodeClaim]]:
        """By pool, with "" for one that is not shown."""
        return grouped(self.objects.node_claims, lambda claim: claim.pool)

    @cached_property
    def stuck_claims(self) -> dict[str, list[NodeClaim]]:
        return grouped(filter(stage_of, self.objects.node_claims), lambda claim: claim.pool)

    @cached_property
    def pools(self) -> list[NodePool]:
        """Those that add nodes for pods."""
        return [p for p in self.objects.node_pools if p.deleted is None and not p.is_static]

    def pools_of(self, node_class: NodeClass) -> list[NodePool]:
        pools = (pool for pool in self.objects.node_pools if pool.deleted is None)
        return [pool for pool in pools if self.classes[pool.name] is node_class]

    def is_unused(self, node_class: NodeClass) -> bool:
        """Where there is no pool at all, the class is the first step to one."""
        pools = self.objects.node_pools
        return bool(pools) and pools.is_complete() and not self.pools_of(node_class)

    def refusals(self, pod: Pod) -> dict[str, Refusal | None]:
        """By pool."""
        if pod.id not in self._refusals:
            tied = with_volume_zones(pod, self.objects)
            self._refusals[pod.id] = {
                pool.name: refusal(tied, pool, c.offers if (c := self.classes[pool.name]) else ())
                for pool in self.pools * is_for_pools(pod)
            }
        return self._refusals[pod.id]

    def takers(self, pod: Pod) -> list[NodePool]:
        refusals = self.refusals(pod)
        return [pool for pool in self.pools if refusals and not refusals[pool.name]]

    @cached_property
    def waiting_for(self) -> dict[str, Pod]:
        """By pool, a pod that it would serve."""
        return {pool.name: pod for pod in self.stuck[::-1] for pool in self.takers(pod)}

    @cached_property
    def full_pools(self) -> dict[str, list[NodePool]]:
        """By pod, the pools that would take it, if their limits are all that is in its way."""
        return {pod.id: self._full_pools(pod) for pod in self.stuck}

    def _full_pools(self, pod: Pod) -> list[NodePool]:
        said = [e.message for e in self.troubles_of(pod) if OF_KARPENTER in e.message]
        full = []
        for pool in self.takers(pod):
            is_open = pool.is_ready and pool.taints == ()
            if exhausted(pool, pod):
                full.append(pool)
            elif not said and (not self.fault_of(pool) if self.objects.is_live else is_open):
                return []
        return [] if said and "limit" not in said[-1] else full

    @cached_property
    def held_by_limit(self) -> dict[str, Pod]:
        """By pool."""
        return {pool.name: pod for pod in self.stuck[::-1] for pool in self.full_pools[pod.id]}

    def failed_start(self, pool: NodePool) -> Condition | None:
        """Karpenter's record that the pool's last claims came to nothing, which outlives them."""
        found = pool.condition("NodeRegistrationHealthy")
        if not found or found.status != "False":
            return None
        since = known(found.age, timedelta())
        claims = self.claims.get(pool.name, ())
        return None if any(c.is_ready and is_younger(c.age, since) for c in claims) else found

    @cached_property
    def _out_of_capacity(self) -> set[str]:
        """Karpenter deletes such a claim at once, and only its event is left."""
        events = (e for e in self.objects.events if e.reason == "InsufficientCapacityError")
        return {e.name.rpartition("-")[0] for e in events if is_younger(e.age, SETTLING)}

    def fault_of(self, pool: NodePool) -> str:
        """Why it adds no node, but for its limits."""
        if (node_class := self.classes[pool.name]) and unready(node_class):
            return f"the node class `{node_class.name}`"
        if claims := self.stuck_claims.get(pool.name):
            return f"NodeClaim `{claims[0].name}`"
        if pool.name in self._out_of_capacity:
            return f"EC2's lack of capacity for `{pool.name}`"
        has_no_type = offerings(known(pool.requirements, ())).conflict()
        is_broken = unready(pool) or self.failed_start(pool) or has_no_type
        return f"NodePool `{pool.name}`" if is_broken else ""

    def launch_fault(self, pod: Pod) -> str:
        """Why Karpenter adds no node for the pod, if its own objects show that."""
        k = self.objects
        unplaced = (c for c in k.node_classes if not any(self.classes.values()) and unready(c))
        strays = (cs[0] for pool, cs in self.stuck_claims.items() if not k.node_pools.named(pool))
        faults = (
            *(f"the limit of `{pool.name}`" for pool in self.full_pools.get(pod.id, ())),
            *map(self.fault_of, self.takers(pod)),
            *(f"the node class `{each.name}`" for each in unplaced if not self.is_unused(each)),
            *(f"NodeClaim `{claim.name}`" for claim in strays),
        )
        return next(filter(None, faults), "") * is_for_pools(pod)
