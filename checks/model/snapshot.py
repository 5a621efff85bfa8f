"""Everything that is known of one cluster."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property

from checks.model.aws.compute import Compute
from checks.model.aws.eks import Addon, ControlPlane, Managed
from checks.model.aws.events import Events
from checks.model.aws.identity import Identity
from checks.model.aws.network import Interface, Network
from checks.model.aws.pools import Pool
from checks.model.config import Config, Tool
from checks.model.gap import NOT_SHOWN, ById, Gap, known
from checks.model.host import Host
from checks.model.kubernetes import Kubernetes
from checks.model.target import Cluster


@dataclass(frozen=True)
class Needs:
    """What the cluster's workloads are known to call."""

    services: tuple[str, ...] = ()  # of AWS, by the names of their VPC endpoints
    webhook_ports: tuple[int, ...] = ()
    addresses: tuple[str, ...] = ()  # private ones
    discovery: str = ""  # the value of Karpenter's tag that its node classes select


@dataclass(frozen=True)
class Leftovers:
    """What someone has listed, perhaps because it keeps a delete from finishing."""

    interfaces: tuple[Interface, ...] = ()
    nodegroups: tuple[str, ...] = ()
    referrers: tuple[str, ...] = ()  # security groups whose rules name the one asked about


@dataclass(frozen=True)
class Snapshot:
    cluster: Cluster = Cluster("", "", "")
    taken: datetime | Gap = NOT_SHOWN
    eks: ControlPlane | Gap = ControlPlane()
    addons: ById[Addon] = field(default_factory=ById)
    pools: tuple[Pool, ...] = ()
    unlisted: tuple[Gap, ...] = ()  # why there may be more pools or instances than these
    network: Network = field(default_factory=Network)
    identity: Identity = field(default_factory=Identity)
    compute: Compute = field(default_factory=Compute)
    events: Events = field(default_factory=Events)
    fargate_profiles: tuple[Managed, ...] = ()
    needs: Needs = Needs()
    leftovers: Leftovers = Leftovers()
    # asyncio.run makes a repr of what it returns, and this may be thousands of objects.
    kubernetes: Kubernetes = field(default_factory=Kubernetes, repr=False)
    host: Host = Host()
    config: Config | None = None  # that declares all this, if it is yet to be applied

    @property
    def known_eks(self) -> ControlPlane:
        return known(self.eks, ControlPlane())

    @property
    def known_config(self) -> Config:
        return self.config or Config()

    @property
    def tool(self) -> Tool:
        """That its config is written for, if it has one."""
        return self.known_config.tool

    @property
    def is_ipv6(self) -> bool:
        return known(self.known_eks.is_ipv6, False)

    @property
    def planned(self) -> list[str]:
        """The cluster and the groups that its config declares, or else what its plan changes."""
        cluster = [f"cluster {self.known_eks.id}"] * isinstance(self.known_eks.cluster_group, str)
        changed = [each.before.address for each in self.known_config.changes]
        config_maps = [each.name for each in self.kubernetes.aws_auth]
        return [*cluster, *(pool.name for pool in self.pools)] or changed or config_maps

    @cached_property
    def may_have_nodes(self) -> bool:
        """Kept, since it is asked for each action of each pool's role."""
        return any(pool.may_have_joined for pool in self.pools)

    def users_of(self, role: str) -> list[str]:
        """The names of the pools whose role has that name."""
        return [pool.name for pool in self.pools if role and pool.role_name == role]

    def is_within(self, span: timedelta, time: datetime | Gap) -> bool:
        """What comes with no time of reading is taken to be current."""
        return isinstance(self.taken, Gap) or isinstance(time, Gap) or self.taken - time < span
