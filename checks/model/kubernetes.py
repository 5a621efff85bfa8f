"""The objects inside a cluster. A Gap was not shown; an empty value was shown to be empty."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cached_property
from typing import Generic, TypeVar

from checks.model.gap import NOT_SHOWN, Gap, known
from checks.model.labels import NODE_GROUP, NODE_POOL

EVERY_NAMESPACE = "*"

Age = timedelta | Gap
Labels = Mapping[str, str]
Quantities = Mapping[str, str]  # as Kubernetes writes them: {"cpu": "3920m"}
EFFECTS = ("NoSchedule", "PreferNoSchedule", "NoExecute")  # of a taint
_DRAINING = re.compile(r"karpenter\.sh/disrupt|ToBeDeletedBy|aws-node-termination|/unschedulable")


@dataclass(frozen=True, slots=True)
class Condition:
    type: str
    status: str
    reason: str = ""
    message: str = ""
    age: Age = NOT_SHOWN  # since it last changed


@dataclass(frozen=True, slots=True)
class Taint:
    """Or a toleration, in which an empty key or effect and a value of None stand for any."""

    key: str
    value: str | None = ""
    effect: str = ""
    age: Age = field(default=NOT_SHOWN, compare=False)

    @property
    def is_of_a_drain(self) -> bool:
        return bool(_DRAINING.search(self.key))

    def __str__(self) -> str:
        return f"{self.key}{'=' * bool(self.value)}{self.value or ''}:{self.effect}".rstrip(":")


@dataclass(frozen=True, slots=True)
class Requirement:
    key: str
    operator: str = "In"
    values: tuple[str, ...] = ()

    def __str__(self) -> str:
        if self.operator == "In" and len(self.values) == 1:
            return f"{self.key}={self.values[0]}"
        return f"{self.key} {self.operator} {', '.join(self.values)}".strip()


@dataclass(frozen=True, kw_only=True)
class Object:
    name: str  # empty for a fragment that does not say
    namespace: str = ""  # empty also where the output does not say
    age: Age = NOT_SHOWN
    labels: Labels | Gap = NOT_SHOWN  # those that were shown, which after `-L` are not all
    has_all_labels: bool = False
    conditions: tuple[Condition, ...] = ()  # those that were shown
    deleted: Age | None = None  # how long ago its deletion was asked for
    finalizers: tuple[str, ...] = ()
    do_not_disrupt: bool = False
    keeps_node: str = ""  # the annotation by which Cluster Autoscaler leaves its node alone

    @property
    def id(self) -> str:
        return f"{self.namespace}/{self.name}" if self.namespace and self.name else self.name

    def condition(self, type_: str) -> Condition | None:
        return next((each for each in self.conditions if each.type == type_), None)

    def label(self, *keys: str) -> str:
        labels = {} if isinstance(self.labels, Gap) else self.labels
        return next((labels[key] for key in keys if key in labels), "")

    @property
    def is_ready(self) -> bool | None:
        ready = self.condition("Ready")
        return ready.status == "True" if ready else None

    @property
    def is_terminating(self) -> bool:
        """It was deleted, and Karpenter has yet to drain it and end its instance."""
        return self.deleted is not None and "karpenter.sh/termination" in self.finalizers


@dataclass(frozen=True, kw_only=True)
class Node(Object):
    version: str = ""
    instance: str = ""
    addresses: tuple[str, ...] = ()
    os_image: str = ""
    is_cordoned: bool | Gap = NOT_SHOWN
    taints: tuple[Taint, ...] | Gap = NOT_SHOWN
    allocatable: Quantities | Gap = NOT_SHOWN
    pod_count: int | Gap = NOT_SHOWN
    memory_use: int | Gap = NOT_SHOWN  # in percent of what is allocatable
    cpu_use: int | Gap = NOT_SHOWN  # likewise
    memory_limits: int | Gap = NOT_SHOWN  # of its pods, likewise
    requested: Mapping[str, int] | Gap = NOT_SHOWN  # by its pods, likewise

    @property
    def pool(self) -> str:
        return self.label(NODE_POOL, NODE_GROUP, "alpha.eksctl.io/nodegroup-name")

    @cached_property
    def is_draining(self) -> bool:
        is_tainted = any(taint.is_of_a_drain for taint in known(self.taints, ()))
        return self.is_cordoned is True or self.deleted is not None or is_tainted


@dataclass(frozen=True, kw_only=True)
class Placed(Object):
    """A pod, or what makes pods."""

    selector: tuple[Requirement, ...] | Gap = NOT_SHOWN  # `nodeSelector`
    affinity: tuple[tuple[Requirement, ...], ...] | Gap = NOT_SHOWN  # any one of these will do
    tolerations: tuple[Taint, ...] | Gap = NOT_SHOWN
    images: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Pod(Placed):
    node: str | Gap = NOT_SHOWN
    pinned_to: str = ""  # the only node that it may have, as a DaemonSet's pod has one
    owner: str = ""  # as Kind/name
    state: str = ""  # as kubectl's STATUS column has it
    message: str = ""  # the kubelet's words on that state
    restarts: int | Gap = NOT_SHOWN
    last_restart: Age = NOT_SHOWN
    last_exit: str = ""  # such as OOMKilled
    requests: Quantities | Gap = NOT_SHOWN
    claims: tuple[str, ...] | Gap = NOT_SHOWN
    grace_period: int | Gap = NOT_SHOWN  # seconds
    priority: int = 0
    scheduler: str = ""  # if it is not Kubernetes' own
    is_nominated: bool = False  # other pods are being preempted to make room for it


@dataclass(frozen=True, kw_only=True)
class Workload(Placed):
    """A DaemonSet or a Deployment."""

    desired: int | Gap = NOT_SHOWN
    created: int | Gap = NOT_SHOWN
    ready: int | Gap = NOT_SHOWN


@dataclass(frozen=True, kw_only=True)
class Budget(Object):
    rule: str = ""  # such as "minAvailable: 1"
    allowed: int | Gap = NOT_SHOWN
    healthy: int | Gap = NOT_SHOWN
    expected: int | Gap = NOT_SHOWN
    desired: int | Gap = NOT_SHOWN  # how many must stay healthy
    evicts_unhealthy: bool = False  # however few are healthy
    selector: tuple[Requirement, ...] | Gap = NOT_SHOWN


@dataclass(frozen=True, kw_only=True)
class SigningRequest(Object):
    signer: str = ""
    requestor: str = ""
    node: str = ""  # that it is for, which a wrong mapping makes another than the requestor
    state: str = ""  # Pending, Approved, Issued, Denied or Failed


@dataclass(frozen=True)
class AwsAuthEntry:
    section: str  # mapRoles or mapUsers
    key: str  # the one that holds the ARN, as it is spelt
    arn: str
    username: str = ""
    groups: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class AwsAuth(Object):
    entries: tuple[AwsAuthEntry, ...] | Gap = NOT_SHOWN
    error: str | Gap = NOT_SHOWN  # why the authenticator cannot read it
    is_whole: bool | Gap = NOT_SHOWN
    is_part: bool = False  # its last entry is complete, but it may have had others


@dataclass(frozen=True, slots=True)
class WebhookRule:
    groups: tuple[str, ...]
    resources: tuple[str, ...]
    operations: tuple[str, ...]


@dataclass(frozen=True)
class Webhook:
    name: str
    fails_closed: bool | Gap = NOT_SHOWN
    service: str = ""  # as namespace/name; empty for a URL
    rules: tuple[WebhookRule, ...] | Gap = NOT_SHOWN
    namespaces: tuple[Requirement, ...] = ()  # its `namespaceSelector`
    objects: tuple[Requirement, ...] = ()  # its `objectSelector`
    has_conditions: bool = False  # in CEL, which may exempt any request


@dataclass(frozen=True, kw_only=True)
class WebhookConfiguration(Object):
    kind: str = ""  # mutating or validating
    webhooks: tuple[Webhook, ...] | Gap = NOT_SHOWN


@dataclass(frozen=True, kw_only=True)
class Endpoints(Object):
    """Or an EndpointSlice."""

    service: str = ""
    ready: int | Gap = NOT_SHOWN


@dataclass(frozen=True, kw_only=True)
class NodePool(Object):
    node_class: str = ""
    is_auto_mode: bool | Gap = NOT_SHOWN  # by the kind of that class
    is_static: bool = False  # it keeps a number of nodes, and adds none for a pod
    limits: Quantities | Gap = NOT_SHOWN
    usage: Quantities | Gap = NOT_SHOWN
    requirements: tuple[Requirement, ...] | Gap = NOT_SHOWN  # with the labels of its template
    taints: tuple[Taint, ...] | Gap = NOT_SHOWN
    startup_taints: tuple[Taint, ...] | Gap = NOT_SHOWN
    is_frozen: bool = False  # a disruption budget of zero always applies
    consolidation: str = ""  # the setting that keeps it from replacing nodes that are little used


@dataclass(frozen=True, kw_only=True)
class NodeClaim(Object):
    node: str | Gap = NOT_SHOWN
    instance: str = ""
    instance_type: str | Gap = NOT_SHOWN
    pool: str = ""
    node_class: str = ""
    startup_taints: tuple[Taint, ...] | Gap = NOT_SHOWN

    @property
    def drifted(self) -> Age | None:
        """How long ago it stopped matching its pool or class, and so became due to be replaced."""
        found = self.condition("Drifted")
        return found.age if found and found.status == "True" else None


@dataclass(frozen=True, kw_only=True)
class NodeClass(Object):
    """Karpenter's EC2NodeClass, or Auto Mode's NodeClass."""

    is_auto_mode: bool = False
    role: str = ""
    offers: tuple[Requirement, ...] = ()  # the zones of its subnets, and its AMIs' architectures
    has_proxy: bool | Gap = NOT_SHOWN
    has_pod_subnets: bool | Gap = NOT_SHOWN


@dataclass(frozen=True, kw_only=True)
class Volume(Object):
    claim: str = ""  # as namespace/name
    zones: tuple[str, ...] | Gap = NOT_SHOWN


@dataclass(frozen=True, kw_only=True)
class VolumeClaim(Object):
    phase: str = ""
    volume: str = ""
    storage_class: str | Gap = NOT_SHOWN


@dataclass(frozen=True, kw_only=True)
class ServiceAccount(Object):
    role: str | Gap = NOT_SHOWN
    audience: str = ""  # of its token for that role, if not the usual one


@dataclass(frozen=True, slots=True)
class Event:
    kind: str  # of the object that it is about
    name: str
    reason: str
    message: str = ""
    namespace: str = ""
    is_warning: bool = True
    age: Age = NOT_SHOWN  # since it was last seen
    first_age: Age = NOT_SHOWN
    count: int = 1


T = TypeVar("T", bound=Object, covariant=True)
Item = TypeVar("Item")
Key = TypeVar("Key")


def grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    groups: dict[Key, list[Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


@dataclass(frozen=True)
class Objects(Generic[T]):
    """Those of one kind that were seen. Nothing follows from what a partial listing lacks."""

    items: tuple[T, ...] = ()
    listed: frozenset[str] = frozenset()  # the namespaces that were listed in full
    not_found: frozenset[str] = frozenset()  # names that the server does not know

    def __iter__(self) -> Iterator[T]:
        return iter(self.items)

    def __len__(self) -> int:
        return len(self.items)

    def named(self, name: str, namespace: str = "") -> T | None:
        """One whose namespace is not shown may be in any."""
        same = self._by_name.get(name)
        if not same:
            return None
        return same.get(namespace) or same.get("") if namespace else next(iter(same.values()))

    @cached_property
    def _by_name(self) -> dict[str, dict[str, T]]:
        """And then by namespace."""
        found: dict[str, dict[str, T]] = {}
        for each in self.items:
            found.setdefault(each.name, {}).setdefault(each.namespace, each)
        return found

    def is_complete(self, namespace: str = EVERY_NAMESPACE) -> bool:
        return not self.listed.isdisjoint((EVERY_NAMESPACE, namespace))

    def lacks(self, name: str, namespace: str = EVERY_NAMESPACE) -> bool:
        is_absent = name in self.not_found or self.is_complete(namespace)
        return is_absent and not self.named(name, namespace.strip(EVERY_NAMESPACE))


@dataclass(frozen=True)
class Kubernetes:
    version: str | Gap = NOT_SHOWN  # the server's
    nodes: Objects[Node] = field(default_factory=Objects)
    pods: Objects[Pod] = field(default_factory=Objects)
    daemon_sets: Objects[Workload] = field(default_factory=Objects)
    deployments: Objects[Workload] = field(default_factory=Objects)
    budgets: Objects[Budget] = field(default_factory=Objects)
    signing_requests: Objects[SigningRequest] = field(default_factory=Objects)
    aws_auth: Objects[AwsAuth] = field(default_factory=Objects)
    webhooks: Objects[WebhookConfiguration] = field(default_factory=Objects)
    endpoints: Objects[Endpoints] = field(default_factory=Objects)
    node_pools: Objects[NodePool] = field(default_factory=Objects)
    node_claims: Objects[NodeClaim] = field(default_factory=Objects)
    node_classes: Objects[NodeClass] = field(default_factory=Objects)
    volumes: Objects[Volume] = field(default_factory=Objects)
    volume_claims: Objects[VolumeClaim] = field(default_factory=Objects)
    storage_classes: Objects[Object] = field(default_factory=Objects)
    namespaces: Objects[Object] = field(default_factory=Objects)
    eni_configs: Objects[Object] = field(default_factory=Objects)
    service_accounts: Objects[ServiceAccount] = field(default_factory=Objects)
    events: tuple[Event, ...] = ()  # oldest first
    roles_in_question: tuple[str, ...] = ()  # that whoever asks has named
    is_trimmed: bool = False  # the paste had more objects than are read
    is_live: bool = False  # nobody chose these objects, so showing one hints at no trouble
    nodes_read_whole: frozenset[str] = frozenset()  # all of their pods are among `pods`
    has_all_pending: bool = False  # likewise
    unread: tuple[Gap, ...] = ()  # what a live reading did not get, and why

    @classmethod
    def not_read(cls, why: Gap) -> "Kubernetes":
        return cls(unread=(Gap(f"the Kubernetes API was not read: {why.reason}", error=why.error),))

    @property
    def is_empty(self) -> bool:
        return self == Kubernetes(
            self.version, roles_in_question=self.roles_in_question, unread=self.unread
        )
