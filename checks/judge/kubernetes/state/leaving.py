"""The nodes that are to go, and the pods that keep them."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import Literal

from checks.judge.kubernetes.state.history import is_older, is_younger, longest
from checks.judge.kubernetes.state.scheduling.fit import holds, tolerates
from checks.judge.kubernetes.state.traits import workload_of
from checks.model.gap import NOT_SHOWN, Gap, known
from checks.model.kubernetes import (
    Age,
    Budget,
    Event,
    Kubernetes,
    Node,
    NodeClaim,
    Pod,
    Taint,
    grouped,
)

EVICTING = timedelta(minutes=5)  # a drain waits this long for replacements, and nothing is wrong
DRIFTING = timedelta(days=1)  # drift is in no hurry, and a job may well be let finish
_DISRUPTED = Taint("karpenter.sh/disrupted", "", "NoSchedule")
CORDON = Taint("node.kubernetes.io/unschedulable", "", "NoSchedule")
_OVER = ("Succeeded", "Completed", "Failed", "Evicted")


@dataclass(frozen=True)
class Staying:
    """A pod that a drain would have to evict."""

    pod: Pod
    budgets: tuple[Budget, ...]  # all that cover it

    @property
    def is_refused(self) -> bool:
        return len(self.budgets) > 1 or any(refuses(each, self.pod) for each in self.budgets)


@dataclass(frozen=True)
class Departure:
    node: str
    how: Literal["drain", "cordon", "drift"]
    age: Age
    is_karpenters: bool  # only Karpenter heeds do-not-disrupt
    staying: tuple[Staying, ...]

    @property
    def is_new(self) -> bool:
        return is_younger(self.age, EVICTING)

    @cached_property
    def is_overdue(self) -> bool:
        """A drain takes all the pods that it can, so one that is left shows a mere cordon."""
        if self.how == "drift":
            return is_older(self.age, DRIFTING)
        pods = (each for each in self.staying if not tolerates(each.pod, CORDON))
        return not self.is_new and (self.how == "drain" or all(each.is_refused for each in pods))


def departures(
    objects: Kubernetes,
    draining: Iterable[str],
    claims: Mapping[str, NodeClaim],
    pods: Mapping[str, Sequence[Pod]],
    events: Mapping[tuple[str, str, str], Sequence[Event]],
) -> Iterator[Departure]:
    """`claims` and `pods` are by node. What a paste shows to be cordoned is taken to be held."""
    budgets, names = _Budgets(objects.budgets), set(draining)
    daemons = {each.name for each in objects.daemon_sets} | {"aws-node", "kube-proxy"}

    def staying(name: str, is_karpenters: bool) -> tuple[Staying, ...]:
        left = (pod for pod in pods.get(name, ()) if _must_go(pod, daemons))
        left = (pod for pod in left if not (is_karpenters and tolerates(pod, _DISRUPTED)))
        return tuple(Staying(pod, budgets.covering(pod)) for pod in left)

    for name in sorted(names):
        if not objects.is_live:
            yield Departure(name, "drain", NOT_SHOWN, True, staying(name, False))
            continue
        node, claim = objects.nodes.named(name) or Node(name=name), claims.get(name)
        keys = " ".join(taint.key for taint in known(node.taints, ()))
        is_deleted = node.deleted is not None or (claim is not None and claim.deleted is not None)
        is_own = "karpenter.sh/disrupt" in keys or (
            is_deleted and bool(claim or node.label("karpenter.sh/nodepool") or node.is_terminating)
        )
        is_drain = is_own or "ToBeDeletedBy" in keys
        age = longest(_signs(node, claim, events.get(("Node", "", name), ())))
        yield Departure(name, "drain" if is_drain else "cordon", age, is_own, staying(name, is_own))
    for name, claim in claims.items() if objects.is_live else ():
        if claim.drifted is not None and name not in names:
            yield Departure(name, "drift", claim.drifted, True, staying(name, True))


def _signs(node: Node, claim: NodeClaim | None, events: Sequence[Event]) -> Iterator[Age]:
    """How long ago each thing happened that begins a drain."""
    yield from (taint.age for taint in known(node.taints, ()) if taint.is_of_a_drain)
    for each in filter(None, (node, claim)):
        yield NOT_SHOWN if each.deleted is None else each.deleted
        yield from (c.age for c in each.conditions if c.type in ("Drained", "DisruptionReason"))
    yield from (each.first_age for each in events if each.reason == "FailedDraining")
    yield from [e.age for e in events if e.reason in ("NodeNotSchedulable", "ScaleDown")][-1:]


def _must_go(pod: Pod, daemons: set[str]) -> bool:
    is_bound = pod.owner.startswith(("DaemonSet/", "Node/"))
    is_bound |= not pod.owner and workload_of(pod) in daemons
    return not is_bound and pod.deleted is None and pod.state not in _OVER


def refuses(budget: Budget, pod: Pod) -> bool:
    """The API lets a pod go that does not count as healthy, unless the budget is already short."""
    if budget.allowed != 0 or pod.state in ("Pending", "ContainerCreating"):
        return False
    is_met = known(budget.healthy, 0) >= known(budget.desired, 0) > 0
    return not (pod.is_ready is False and (budget.evicts_unhealthy or is_met))


def covers(budget: Budget, pod: Pod) -> bool:
    if budget.namespace and pod.namespace and budget.namespace != pod.namespace:
        return False
    if pod.has_all_labels and not isinstance(budget.selector, Gap):
        return all(holds(each, known(pod.labels, {})) for each in budget.selector)
    # Without labels, names tell: a budget is nearly always called after its workload.
    values = [value for each in known(budget.selector, ()) for value in each.values]
    stem, workload = re.sub(r"^pdb-|-(?:pdb|budget)$", "", budget.name), workload_of(pod)
    shorter, longer = sorted((f"{stem}-", f"{workload}-"), key=len)
    return workload in values or longer.startswith(shorter)


class _Budgets:
    """By a label that their pods must have, so that a pod is not held against them all."""

    def __init__(self, budgets: Iterable[Budget]) -> None:
        # One that cannot count its pods, as when they have no controller, still refuses them.
        self._all = [b for b in budgets if b.expected != 0 or not isinstance(b.selector, Gap)]
        self._by_label = grouped(self._all, self._key)

    @staticmethod
    def _key(budget: Budget) -> tuple[str, ...]:
        exact = (r for r in known(budget.selector, ()) if r.operator == "In" and len(r.values) == 1)
        label = max(((r.key, *r.values) for r in exact), default=())
        return (budget.namespace, *label)

    def covering(self, pod: Pod) -> tuple[Budget, ...]:
        near = self._all
        if pod.has_all_labels and pod.namespace:
            labels = ((), *known(pod.labels, {}).items())
            keys = ((namespace, *label) for namespace in (pod.namespace, "") for label in labels)
            near = [each for key in keys for each in self._by_label.get(key, ())]
        return tuple(each for each in near if covers(each, pod))
