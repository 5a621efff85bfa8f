"""What the judges look at: the objects, and what is worked out from them only once."""

from dataclasses import dataclass
from functools import cached_property

from checks.judge.kubernetes.state.budgets import Budgets
from checks.judge.kubernetes.state.events import Events
from checks.judge.kubernetes.state.excuses import is_due_to, is_transient
from checks.judge.kubernetes.state.leaving import Departure, departures
from checks.judge.kubernetes.state.outages import Shared, in_passing, shared_by
from checks.judge.kubernetes.state.scheduling.provisioning import Provisioning
from checks.judge.kubernetes.state.scheduling.queue import Queue
from checks.judge.kubernetes.state.scheduling.waiting import GPU
from checks.judge.kubernetes.state.status import (
    is_down,
    is_failing,
    needs_cni_pod,
    workload_of,
)
from checks.model.gap import Gap, known
from checks.model.kubernetes import Endpoints, Kubernetes, Node, NodeClaim, Pod, grouped
from checks.model.labels import ZONE
from checks.model.network_plugins import CNIS
from checks.model.snapshot import Snapshot
from kb.versions import version


@dataclass(frozen=True)
class View:
    snapshot: Snapshot

    @property
    def objects(self) -> Kubernetes:
        return self.snapshot.kubernetes

    @property
    def is_live(self) -> bool:
        return self.objects.is_live

    @property
    def server_version(self) -> str:
        return known(self.snapshot.known_eks.version, "") or known(self.objects.version, "")

    @cached_property
    def events(self) -> Events:
        return Events(self.objects)

    @cached_property
    def queue(self) -> Queue:
        return Queue(self.objects, self.events)

    @property
    def pods(self) -> list[Pod]:
        return self.events.pods

    @cached_property
    def workloads(self) -> dict[str, list[Pod]]:
        return grouped(self.pods, workload_of)

    @cached_property
    def pods_by_node(self) -> dict[str, list[Pod]]:
        return grouped(self.pods, lambda pod: known(pod.node, ""))

    def pods_on(self, node: Node) -> list[Pod]:
        return self.pods_by_node.get(node.name, []) if node.name else []

    @cached_property
    def workloads_by_node(self) -> dict[str, set[str]]:
        return {name: {*map(workload_of, pods)} for name, pods in self.pods_by_node.items() if name}

    def node_of(self, pod: Pod) -> Node | None:
        return self.objects.nodes.named(name) if (name := known(pod.node, "")) else None

    @cached_property
    def provisioning(self) -> Provisioning:
        return Provisioning(self.objects, self.queue.stuck_workloads, self.events.troubles_of)

    @property
    def has_networked_node(self) -> bool:
        return self.events.has_networked_node

    @cached_property
    def zones(self) -> set[str]:
        """Of the nodes, with "" for one that is not shown."""
        return {node.label(ZONE) for node in self.objects.nodes}

    @cached_property
    def has_gpus(self) -> bool:
        counts = (known(node.allocatable, {}).get(GPU) for node in self.objects.nodes)
        return any(count not in (None, "0") for count in counts)

    @cached_property
    def claims_by_node(self) -> dict[str, NodeClaim]:
        return {node: c for c in self.objects.node_claims if (node := known(c.node, ""))}

    @cached_property
    def draining(self) -> set[str]:
        names = {node.name for node in self.objects.nodes if node.is_draining}
        names |= {name for name, claim in self.claims_by_node.items() if claim.deleted is not None}
        failed = (each for each in self.events.standing if each.reason == "FailedDraining")
        return names | {event.name for event in failed if event.kind == "Node"}

    @cached_property
    def departures(self) -> dict[str, Departure]:
        by_node = (self.claims_by_node, self.pods_by_node)
        found = departures(
            self.objects, self.budgets, self.draining, *by_node, self.events.histories
        )
        return {each.node: each for each in found}

    @cached_property
    def newest_kubelet(self) -> str:
        return max((node.version for node in self.objects.nodes), key=version, default="")

    @cached_property
    def budgets(self) -> Budgets:
        return Budgets(self.objects.budgets)

    @cached_property
    def endpoints_by_service(self) -> dict[str, list[Endpoints]]:
        return grouped(self.objects.endpoints, lambda each: each.service)

    @cached_property
    def pods_by_namespace(self) -> dict[str, list[Pod]]:
        return grouped(self.pods, lambda pod: pod.namespace)

    def pods_in(self, namespace: str) -> list[Pod]:
        """With those that may be."""
        found = self.pods_by_namespace
        return [*found.get(namespace, ()), *found.get("", ())] if namespace else self.pods

    @cached_property
    def passing(self) -> dict[str, str]:
        """By node that is not Ready: why that is no fault. A pasted one was shown for a reason."""
        unready = (n for n in self.objects.nodes if self.is_live and n.is_ready is False)
        return {n.name: why for n in unready if (why := in_passing(n, self.events.of(n)))}

    @cached_property
    def down(self) -> list[Node]:
        nodes = (node for node in self.objects.nodes if node.name not in self.passing)
        return [node for node in nodes if is_down(node) and needs_cni_pod(node)]

    @cached_property
    def shared_by_the_down(self) -> dict[str, Shared]:
        nodes = [node for node in self.objects.nodes if node.name not in self.passing]
        return shared_by([*filter(is_down, nodes)], [node for node in nodes if node.is_ready])

    @cached_property
    def has_ready_node(self) -> bool:
        return any(node.is_ready for node in self.objects.nodes)

    @cached_property
    def _failing(self) -> dict[str, list[Pod]]:
        pods = filter(is_failing, self.pods)
        return grouped((p for p in pods if not self._is_excused(workload_of(p), p)), workload_of)

    def failing(self, workload: str) -> list[Pod]:
        return self._failing.get(workload, [])

    def _is_excused(self, workload: str, pod: Pod) -> bool:
        node, name = self.node_of(pod), known(pod.node, "")
        if self.is_live and name and self.objects.nodes.lacks(name):
            return True  # it outlives its node for about a minute
        if self.is_live and is_transient(pod, node, node is not None and node.name in self.passing):
            return True
        return node is not None and is_due_to(node, workload, pod)

    @cached_property
    def _failing_nodes(self) -> dict[str, set[str]]:
        return {name: {known(p.node, "") for p in pods} for name, pods in self._failing.items()}

    def failing_nodes(self, workload: str) -> set[str]:
        """Where its pods fail, with "" for a node that is not shown."""
        return self._failing_nodes.get(workload, set())

    @cached_property
    def is_dns_down(self) -> bool:
        own, nodes = self.objects.deployments.named("coredns"), self.objects.nodes
        is_off = own and own.desired == 0 and all(map(needs_cni_pod, nodes))
        is_hurt = bool(is_off or self.failing("coredns"))
        return is_hurt and not any(pod.is_ready for pod in self.workloads.get("coredns", ()))

    @cached_property
    def knows_placement(self) -> bool:
        return not any(isinstance(pod.node, Gap) for pod in self.objects.pods)

    def runs(self, workload: str) -> bool:
        return workload in self.workloads or bool(self.objects.daemon_sets.named(workload))

    def lacks(self, workload: str) -> bool:
        k = self.objects
        is_seen = k.pods.not_found or "kube-system" in self.pods_by_namespace
        is_unlisted = k.pods.lacks(workload, "kube-system") and bool(is_seen)
        is_absent = is_unlisted or k.daemon_sets.lacks(workload, "kube-system")
        return is_absent and not self.runs(workload)

    @cached_property
    def cnis(self) -> list[str]:
        return [*filter(self.runs, CNIS)]
