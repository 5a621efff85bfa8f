"""The nodes that are to go, and the pods that keep them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import Literal

from checks.judge.kubernetes.state.budgets import Budgets, refuses
from checks.judge.kubernetes.state.history import is_older, is_younger, longest
from checks.judge.kubernetes.state.scheduling.fit import tolerates
from checks.judge.kubernetes.state.status import workload_of
from checks.model.gap import NOT_SHOWN, known
from checks.model.kubernetes import (
    Age,
    Budget,
    Event,
    Kubernetes,
    Node,
    NodeClaim,
    Pod,
    Taint,
)
from checks.model.labels import NODE_POOL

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
    budgets: Budgets,
    draining: Iterable[str],
    claims: Mapping[str, NodeClaim],
    pods: Mapping[str, Sequence[Pod]],
    events: Mapping[tuple[str, str, str], Sequence[Event]],
) -> Iterator[Departure]:
    """`claims` and `pods` are by node. What a paste shows to be cordoned is taken to be held."""
    names = set(draining)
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
            is_deleted and bool(claim or node.label(NODE_POOL) or node.is_terminating)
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
