"""The events by object, and what they add to the objects that were shown."""

from dataclasses import dataclass, replace
from functools import cached_property

from checks.judge.kubernetes.state.history import STALE, current, is_older, is_younger, longest
from checks.judge.kubernetes.state.status import has_network
from checks.model.gap import Gap
from checks.model.kubernetes import (
    Event,
    Kubernetes,
    Node,
    NodeClaim,
    NodeClass,
    NodePool,
    Object,
    Objects,
    Pod,
    VolumeClaim,
    Workload,
    grouped,
)

Key = tuple[str, str, str]
_KINDS = {Node: "Node", Pod: "Pod", NodeClaim: "NodeClaim", NodePool: "NodePool"}
_KINDS |= {NodeClass: "NodeClass", VolumeClaim: "PersistentVolumeClaim", Workload: "Workload"}
_ALIASES = {"EC2NodeClass": "NodeClass", "DaemonSet": "Workload", "Deployment": "Workload"}


@dataclass(frozen=True)
class Events:
    objects: Kubernetes

    @cached_property
    def histories(self) -> dict[Key, list[Event]]:
        """Events by the kind, namespace and name of their object."""
        return grouped(
            self.objects.events, lambda e: (_ALIASES.get(e.kind, e.kind), e.namespace, e.name)
        )

    @cached_property
    def troubles(self) -> dict[Key, list[Event]]:
        """Of those, the ones that still hold."""
        return {key: self._troubles(*key) for key in self.histories}

    def _troubles(self, kind: str, namespace: str, name: str) -> list[Event]:
        k = self.objects
        listings: dict[str, Objects[Object]] = {
            "Node": k.nodes,
            "Pod": k.pods,
            "NodeClaim": k.node_claims,
            "NodePool": k.node_pools,
            "NodeClass": k.node_classes,
            "PersistentVolumeClaim": k.volume_claims,
            "Workload": k.daemon_sets if k.daemon_sets.named(name) else k.deployments,
        }
        listing = listings.get(kind, Objects())
        events = self.histories[kind, namespace, name]
        now, last = listing.named(name, namespace), events[-1].age
        if kind == "Pod" and name and not now:
            # What still troubles a pod is said again every few minutes.
            has_a_network = events[-1].reason == "NetworkNotReady" and self.has_networked_node
            shows_the_present = has_a_network or is_younger(k.events[-1].age, STALE)
            has_gone_quiet = is_older(last, STALE) and shows_the_present
            if has_gone_quiet or (listing and listing.lacks(name, namespace) and is_older(last)):
                return []
        return current(events, now)

    def _keys(self, each: Object) -> list[Key]:
        kind = _KINDS.get(type(each), "")
        return [(kind, namespace, each.name) for namespace in dict.fromkeys((each.namespace, ""))]

    def troubles_of(self, each: Object) -> list[Event]:
        return [event for key in self._keys(each) for event in self.troubles.get(key, ())]

    def of(self, each: Object) -> list[Event]:
        return [event for key in self._keys(each) for event in self.histories.get(key, ())]

    @cached_property
    def standing(self) -> list[Event]:
        """The troubles of all objects."""
        return [event for events in self.troubles.values() for event in events]

    @cached_property
    def reasons(self) -> set[str]:
        return {event.reason for event in self.standing}

    @cached_property
    def pods(self) -> list[Pod]:
        """With what their events tell, also of those that only an event names."""
        told = (
            Pod(name=name, namespace=namespace)
            for kind, namespace, name in self.histories
            if kind == "Pod" and not self.objects.pods.named(name, namespace)
        )
        return [self._as_told(pod) for pod in (*self.objects.pods, *told)]

    def _as_told(self, pod: Pod) -> Pod:
        events = self.troubles_of(pod)
        if states := [*filter(None, map(_state_after, events))] if not pod.state else []:
            pod = replace(pod, state=states[-1])
        ages = (age for each in events for age in (each.first_age, each.age))
        return replace(pod, age=longest(ages)) if isinstance(pod.age, Gap) else pod

    @cached_property
    def has_networked_node(self) -> bool:
        return any(map(has_network, self.objects.nodes))


def _state_after(event: Event) -> str:
    if event.reason == "FailedScheduling":
        return "Pending"
    if event.message.startswith(("Back-off pulling", "Failed to pull image")):
        return "ImagePullBackOff"
    return "CrashLoopBackOff" if event.message.startswith("Back-off restarting") else ""
