"""The pods that wait for a node, and which of them have waited too long."""

from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from checks.judge.kubernetes.state.events import Events
from checks.judge.kubernetes.state.history import STARTING, is_older, is_younger
from checks.judge.kubernetes.state.scheduling.provisioning import JOINING
from checks.judge.kubernetes.state.scheduling.waiting import is_for_fargate, waited, waits_by_itself
from checks.judge.kubernetes.state.status import is_unscheduled, workload_of
from checks.model.kubernetes import Kubernetes, Pod

_MOST_WAITING = 200
_REACTING = timedelta(minutes=2)  # by then an autoscaler has offered a pod a node


@dataclass(frozen=True)
class Queue:
    objects: Kubernetes
    events: Events

    @cached_property
    def waiting(self) -> list[Pod]:
        """In a live cluster, only those that a node would help."""
        pods = filter(is_unscheduled, self.events.pods)
        return [pod for pod in pods if not (self.objects.is_live and waits_by_itself(pod))]

    @cached_property
    def stuck(self) -> dict[str, Pod]:
        """Those of them that have waited too long, by id."""
        pods = () if self.is_parked else self.waiting
        return {pod.id: pod for pod in pods if not self._is_being_served(pod)}

    @cached_property
    def is_parked(self) -> bool:
        """It is asleep, and only its add-ons wait, for which nothing is meant to wake it."""
        has_karpenter = self.objects.node_pools or self.objects.node_claims
        is_quiet = all(pod.namespace == "kube-system" for pod in self.waiting)
        return self.is_asleep and is_quiet and not has_karpenter

    def _is_being_served(self, pod: Pod) -> bool:
        age = waited(pod, self.objects.is_live)
        offers = [e for e in self.events.of(pod) if e.reason in ("Nominated", "TriggeredScaleUp")]
        if self.objects.is_live:
            is_offered = offers or is_for_fargate(pod) or self._has_node_coming
            return is_younger(age, 2 * STARTING if is_offered else _REACTING)
        is_offered = any(is_younger(e.age) for e in offers) and not is_older(age, 2 * STARTING)
        # A lone event says nothing of how long its pod has been there.
        is_new = (
            is_younger(age, STARTING / 2)
            and not self.events.troubles_of(pod)
            and bool(self.objects.pods.named(pod.name))
        )
        return is_offered or is_new

    @cached_property
    def _has_node_coming(self) -> bool:
        coming = (*self.objects.node_claims, *self.objects.nodes)
        return any(not each.is_ready and is_younger(each.age, JOINING) for each in coming)

    @cached_property
    def waiting_workloads(self) -> list[Pod]:
        """Replicas wait for the same reason, so the one that shows most stands for them."""
        pods = sorted(
            self.waiting, key=lambda p: (p.id in self.stuck, bool(self.events.troubles_of(p)))
        )
        last = {(p.namespace, workload_of(p)): p for p in pods}.values()
        return sorted(last, key=lambda pod: pod.id not in self.stuck)[:_MOST_WAITING]

    @cached_property
    def stuck_workloads(self) -> list[Pod]:
        return [pod for pod in self.waiting_workloads if pod.id in self.stuck]

    @property
    def is_asleep(self) -> bool:
        """It was set up, and is scaled to no nodes; or may be, for all that could be read."""
        k = self.objects
        is_set_up = bool(k.daemon_sets) or not k.daemon_sets.is_complete()
        return self.objects.is_live and not k.nodes and is_set_up
