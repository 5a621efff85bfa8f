"""Nodes that are launched alike, and what launches them."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from checks.model.aws.eks import Issue, NodeGroup, Sizes, TemplateVersion
from checks.model.aws.launches import Launch
from checks.model.aws.tags import NODE_CLAIM, Resource, last_part
from checks.model.gap import NOT_SHOWN, UNLISTED, Gap, Many, Partial, known, seen

JOIN_TIME = timedelta(minutes=20)  # EKS and Karpenter have both given up on a node by then
# The state reasons of an instance that EC2 ended while launching it.
LAUNCH_FAULTS = (
    "Client.InternalError",
    "Client.InvalidKMSKey",
    "Client.InvalidSnapshot",
    "Client.VolumeLimitExceeded",
    "Server.InsufficientInstanceCapacity",
    "Server.InternalError",
)
# Tags of an instance.
TEMPLATE_ID, TEMPLATE_VERSION = "aws:ec2launchtemplate:id", "aws:ec2launchtemplate:version"
NODEPOOL = "nodepool/"  # before the name of a node pool, when a group has that name too
# An unseen pool is whatever nodes use a resource that is shown without its user.
PoolKind = Literal["managed", "self-managed", "karpenter", "instances", "unseen"]


@dataclass(frozen=True)
class Instance(Resource):
    state: str | Gap = NOT_SHOWN
    launched: datetime | Gap = NOT_SHOWN
    ended: datetime | Gap = NOT_SHOWN
    reason: Issue | None = None  # for its state
    subnet: str | Gap = NOT_SHOWN
    public_ip: str | Gap = NOT_SHOWN
    launch: Launch = Launch()  # what it got
    vcpus: int | Gap = NOT_SHOWN
    has_prefixes: bool = False
    is_auto_mode: bool = False
    vpc: str | Gap = NOT_SHOWN
    private_ip: str = ""
    is_windows: bool = False
    has_pod_addresses: bool = False  # secondary ones or prefixes
    has_pod_interface: bool = False  # that a CNI's pod made

    @property
    def has_registered(self) -> bool:
        return self.has_pod_interface or bool(self.tag(NODE_CLAIM))

    @property
    def ended_at_launch(self) -> bool:
        return bool(self.reason and self.reason.code.startswith(LAUNCH_FAULTS))


@dataclass(frozen=True)
class Member:
    id: str = ""
    weight: int = 1
    is_protected: bool = False  # from scale-in
    state: str = ""

    @property
    def is_counted(self) -> bool:
        """Towards the desired size: not one in a warm pool, on standby or on its way out."""
        return not self.state.startswith(("Warmed", "Terminat", "Detach", "Standby", "Entering"))


@dataclass(frozen=True)
class ScalingGroup(Resource):
    sizes: Sizes = Sizes()
    members: Many[Member] = UNLISTED
    suspended: Many[str] = UNLISTED
    subnets: Many[str] = UNLISTED
    template: TemplateVersion | Gap | None = NOT_SHOWN
    launch_configuration: str | Gap = NOT_SHOWN
    instance_types: Many[str] = UNLISTED  # that override the template's
    has_templates_by_type: bool = False
    is_spot: bool = False
    health_check: str | Gap = NOT_SHOWN
    unpropagated: tuple[str, ...] = ()  # tags that its instances do not get
    grace_period: int | Gap = NOT_SHOWN  # seconds
    max_price: str = ""  # for Spot
    launch_hook: str = ""  # one that abandons an instance unless something answers it
    prefers_reservations: bool = False
    role: str = ""  # the service-linked one that it launches with
    picks_types: bool = False  # by their attributes, whatever the template names
    counts_instances: bool = True  # in its sizes, as against vCPUs or memory


@dataclass(frozen=True)
class Pool:
    name: str = ""
    kind: PoolKind = "unseen"
    subnets: Many[str] = UNLISTED
    launch: Launch | Gap = Launch()
    nodegroup: NodeGroup = NodeGroup()  # of a managed pool
    group: ScalingGroup | Gap | None = NOT_SHOWN
    instance_types: tuple[str, ...] = ()  # those that it is known to ask for
    instances: Many[Instance] = UNLISTED  # newest first
    role: str | Gap = NOT_SHOWN  # an ARN, or only a name
    volume_keys: Many[str] = UNLISTED  # the customer's KMS keys that encrypt its volumes
    failing: frozenset[str] = frozenset()
    outside: tuple[Instance, ...] | Gap = NOT_SHOWN  # those that should be nodes, and are not
    nodes: frozenset[str] = frozenset()  # those that are known to be
    presumed: bool = False  # these may not be nodes at all, so nothing about them can fail
    newest_version: str = ""  # of its template
    address: str = ""  # of what declares it in a config
    is_auto_mode: bool = False
    hides_nodes: bool = False  # nothing that was read would show that an instance is one

    def __str__(self) -> str:
        return self.name or "the node group"

    @property
    def own_name(self) -> str:
        """As EKS or Kubernetes knows it."""
        return self.name.removeprefix(NODEPOOL)

    @property
    def role_name(self) -> str:
        """Empty if it is not known."""
        return last_part(known(self.role, ""))

    @property
    def known_launch(self) -> Launch:
        return known(self.launch, Launch())

    @property
    def known_group(self) -> ScalingGroup:
        return self.group if isinstance(self.group, ScalingGroup) else ScalingGroup()

    @property
    def template(self) -> TemplateVersion | Gap | None:
        return self.nodegroup.template if self.kind == "managed" else self.known_group.template

    @property
    def sizes(self) -> Sizes:
        own = self.known_group.sizes
        return self.nodegroup.sizes if own == Sizes() else own

    @property
    def running(self) -> list[Instance]:
        return [i for i in seen(self.instances) if i.state in ("pending", "running", NOT_SHOWN)]

    @property
    def is_planned(self) -> bool:
        """It is yet to be applied, so no node has shown that it works."""
        return bool(self.address)

    @property
    def is_troubled(self) -> bool:
        has_failed = self.nodegroup.status in ("CREATE_FAILED", "DEGRADED")
        return bool(seen(self.nodegroup.issues) or self.failing) or has_failed

    @property
    def launches_well(self) -> bool:
        """EKS reports no trouble, and instances run. That does not say that they are nodes."""
        return self.nodegroup.status == "ACTIVE" and bool(self.running) and not self.is_troubled

    @property
    def has_joined(self) -> bool:
        """Whether an instance of its newest's template version is seen to have become a node."""
        return self._has_node_like_newest(TEMPLATE_VERSION)

    @property
    def may_have_joined(self) -> bool:
        """Also where that cannot be seen, and EKS runs its instances without a complaint."""
        is_quiet = self.nodegroup.status in ("ACTIVE", "UPDATING") and not self.is_troubled
        return self.has_joined or (self.hides_nodes and is_quiet)

    @property
    def is_proven(self) -> bool:
        """Whether the very launch that is judged has made a node."""
        if not self._has_node_like_newest(TEMPLATE_ID, TEMPLATE_VERSION):
            return False
        # A managed group launches from EKS's copy, which has versions of its own.
        used = self.known_group.template if self.kind == "managed" else self.known_launch.template
        version = used.version if isinstance(used, TemplateVersion) else ""
        return not version.isdecimal() or self.running[0].tag(TEMPLATE_VERSION) == version

    def _has_node_like_newest(self, *tags: str) -> bool:
        running = self.running
        alike = (i for i in running if all(i.tag(key) == running[0].tag(key) for key in tags))
        return not self.is_troubled and any(map(self._is_node, alike))

    def _is_node(self, instance: Instance) -> bool:
        # A node class may ask for addresses at launch, and its template is not read.
        has_cni = self.kind != "karpenter" and self.shows_cni(instance)
        return instance.id in self.nodes or instance.has_registered or has_cni

    def shows_cni(self, instance: Instance) -> bool:
        """Whether it has an interface or addresses for pods that its launch did not ask for."""
        has_addresses = instance.has_pod_addresses and not self.known_launch.adds_addresses
        return has_addresses or instance.has_pod_interface

    @property
    def is_short(self) -> bool | None:
        """Whether it has fewer instances than it wants. None if that is not shown."""
        desired, group = self.sizes.desired, self.known_group
        if isinstance(desired, Gap):
            return None if isinstance(self.instances, Partial) else False
        if not group.counts_instances:
            return None if self.running else desired > 0
        if not isinstance(group.members, Partial):
            return desired > sum(each.weight for each in group.members if each.is_counted)
        return None if isinstance(self.instances, Partial) else desired > len(self.running)
