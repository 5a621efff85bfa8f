"""Everything that was read about one cluster. Resources keep the shape that AWS gives them."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Literal

from checks.model.gap import Gap, Json, known
from checks.model.kubernetes import Kubernetes
from checks.model.target import Cluster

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
PoolKind = Literal["managed", "self-managed", "karpenter", "instances"]


@dataclass(frozen=True)
class Launch:
    """What a pool's next instance gets: from its template, or else from its newest instance."""

    template: str = ""
    image: str = ""
    instance_type: str = ""
    key_pair: str = ""
    profile: str = ""
    security_groups: tuple[str, ...] = ()
    public_ip: bool | None = None
    ipv6: bool = False
    spot: bool = False
    metadata: Json = field(default_factory=dict)
    volumes: tuple[Json, ...] = ()
    user_data: str | Gap = field(default="", repr=False)


@dataclass(frozen=True)
class Pool:
    """Nodes that are launched alike."""

    name: str
    kind: PoolKind
    subnets: tuple[str, ...]
    launch: Launch | Gap
    nodegroup: Json = field(default_factory=dict)
    group: Json | Gap = field(default_factory=dict)  # its Auto Scaling group
    instance_types: tuple[str, ...] = ()
    instances: tuple[Json, ...] = ()  # newest first
    failing: frozenset[str] = frozenset()
    presumed: bool = False  # these may not be nodes at all, so nothing about them can fail

    @property
    def issues(self) -> list[Json]:
        return list(self.nodegroup.get("health", {}).get("issues") or ())

    @property
    def running(self) -> list[Json]:
        return [i for i in self.instances if i["State"]["Name"] in ("pending", "running")]

    @property
    def is_troubled(self) -> bool:
        status = self.nodegroup.get("status", "")
        return bool(self.issues or self.failing) or status in ("CREATE_FAILED", "DEGRADED")

    @property
    def has_joined(self) -> bool:
        """EKS calls a group active only once its nodes have joined."""
        is_active = self.nodegroup.get("status") == "ACTIVE"
        return is_active and bool(self.running) and not self.is_troubled

    @property
    def shortfall(self) -> int:
        group = known(self.group, {})
        if group:
            return int(group["DesiredCapacity"]) - sum(
                int(member.get("WeightedCapacity") or 1) for member in group.get("Instances", ())
            )
        return int(self.nodegroup.get("scalingConfig", {}).get("desiredSize", 0)) - len(
            self.running
        )


@dataclass(frozen=True)
class Network:
    vpc: Json | Gap
    subnets: dict[str, Json] | Gap
    route_tables: list[Json] | Gap
    nat_gateways: list[Json] | Gap
    acls: list[Json] | Gap
    endpoints: list[Json] | Gap
    security_groups: dict[str, Json | Gap]
    dns_support: Json | Gap
    dns_hostnames: Json | Gap
    dhcp: Json | Gap
    hosted_zones: list[Json] | Gap
    interfaces: list[Json] | Gap  # read only with prefix delegation


@dataclass(frozen=True)
class Role:
    arn: str
    created: datetime
    trust: Json
    policies: tuple[Json | Gap, ...]
    custom: tuple[Json | Gap, ...]  # those of the policies that AWS did not write
    boundary: Json | Gap | None = None


@dataclass(frozen=True)
class Identity:
    profiles: dict[str, Json | Gap]
    node_roles: dict[str, str | Gap]  # a role's ARN, by pool
    roles: dict[str, Role | Gap]
    access_entries: dict[str, Json | Gap]
    cni_role: str | Gap  # empty when EKS knows of none
    oidc_provider: object


@dataclass(frozen=True)
class Key:
    metadata: Json
    policy: Json | Gap
    grants: list[Json] | Gap


@dataclass(frozen=True)
class Compute:
    images: dict[str, Json | Gap]
    types: dict[str, Json | Gap]
    offerings: dict[str, list[Json] | Gap]
    key_pairs: dict[str, Json | Gap]
    volume_keys: dict[str, tuple[str, ...] | Gap]  # by pool
    keys: dict[str, Key | Gap]
    quotas: dict[str, Json | Gap]
    region_instances: list[Json] | Gap


@dataclass(frozen=True)
class Events:
    updates: dict[str, list[Json] | Gap]  # by node group, and "" for the cluster; newest first
    activities: dict[str, list[Json] | Gap]  # by pool
    consoles: dict[str, str | Gap] = field(repr=False)  # by instance
    user_data: dict[str, str | Gap] = field(repr=False)  # by instance
    stacks: dict[str, list[Json] | Gap] | Gap  # the events of the stacks that failed
    launches: list[Json] | Gap
    writes: list[Json] | Gap
    iam_writes: list[Json] | Gap
    rejections: list[Json] | Gap = field(repr=False)
    evictions: list[Json] | Gap = field(repr=False)
    most_writes: int  # a list this long was cut short


@dataclass(frozen=True)
class Snapshot:
    cluster: Cluster
    taken: datetime
    eks: Json | Gap
    addons: dict[str, Json | Gap] | Gap
    pools: tuple[Pool, ...]
    unlisted: tuple[Gap, ...]  # why there may be more pools or instances than these
    network: Network
    identity: Identity
    compute: Compute
    events: Events
    kubernetes: Kubernetes = field(default_factory=Kubernetes)

    @property
    def is_ipv6(self) -> bool:
        config = known(self.eks, {}).get("kubernetesNetworkConfig") or {}
        return config.get("ipFamily") == "ipv6"
