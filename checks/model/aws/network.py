"""The VPC that the nodes are in."""

from dataclasses import dataclass, field
from functools import cached_property

from checks.model.aws.identity import Policy
from checks.model.aws.tags import Resource
from checks.model.gap import NOT_SHOWN, UNLISTED, ById, Gap, Many, known, seen

ANYWHERE = "0.0.0.0/0"
ANYWHERE_IPV6 = "::/0"
ALL_PORTS = (0, 65535)
NEW_ADDRESS = "a public address that AWS is yet to choose"


def is_prefix_list(name: str) -> bool:
    return name.startswith("pl-")


@dataclass(frozen=True)
class Vpc(Resource):
    owner: str | Gap = NOT_SHOWN
    dns_support: bool | Gap = NOT_SHOWN
    dns_hostnames: bool | Gap = NOT_SHOWN
    cidr: str | Gap = NOT_SHOWN
    block_mode: str = ""  # of Block Public Access, if it is shown


@dataclass(frozen=True)
class DhcpOptions(Resource):
    """With no id, the VPC has none."""

    domain_names: Many[str] = UNLISTED
    servers: Many[str] = UNLISTED


@dataclass(frozen=True)
class Subnet(Resource):
    cidr: str | Gap = NOT_SHOWN
    vpc: str | Gap = NOT_SHOWN
    zone: str | Gap = NOT_SHOWN
    owner: str | Gap = NOT_SHOWN
    free_addresses: int | Gap = NOT_SHOWN
    maps_public_ip: bool | Gap = NOT_SHOWN
    has_ipv6: bool | Gap = NOT_SHOWN
    assigns_ipv6: bool | Gap = NOT_SHOWN
    is_outpost: bool = False
    stands_in: bool = False  # for a subnet that is not named; its id is that of its table or ACL
    ipv6_cidr: str | Gap = NOT_SHOWN
    is_ipv6_only: bool = False
    block_mode: str = ""  # of Block Public Access, if it is shown
    firewall: str = ""  # how the internet gateway's firewall connects it, if the VPC has one

    @property
    def is_inspected(self) -> bool:
        return self.firewall not in ("", "exclude", "az-unsupported")

    @property
    def has_firewall_nat(self) -> bool:
        """The firewall gives what has no public address a way out."""
        return self.firewall in ("outbound-only", "flexible")

    def __str__(self) -> str:
        return "the subnet" if self.stands_in else super().__str__()


@dataclass(frozen=True)
class Route:
    destination: str  # a range or a prefix list
    target: str | Gap = NOT_SHOWN
    is_blackhole: bool | Gap = NOT_SHOWN
    is_propagated: bool = False


@dataclass(frozen=True)
class RouteTable(Resource):
    routes: Many[Route] = UNLISTED
    subnets: Many[str] = UNLISTED
    is_main: bool = False
    vpc: str | Gap = NOT_SHOWN
    lacks_default: bool = False  # is shown to, though its routes are not listed


@dataclass(frozen=True)
class NatGateway(Resource):
    state: str | Gap = NOT_SHOWN
    subnet: str | Gap = NOT_SHOWN  # a regional one has none
    is_private: bool = False
    public_ips: Many[str] = UNLISTED
    failure: str = ""
    route_table: str = ""  # of a regional one


@dataclass(frozen=True)
class PrefixList(Resource):
    cidrs: Many[str] = UNLISTED


@dataclass(frozen=True)
class Exclusion:
    """From Block Public Access."""

    resource: str  # a VPC or a subnet
    is_egress_only: bool = False


@dataclass(frozen=True)
class GroupRule:
    peer: str | Gap = NOT_SHOWN  # a range, a security group or a prefix list
    protocol: str | Gap = "all"
    ports: tuple[int, int] | Gap = ALL_PORTS
    note: str = ""


@dataclass(frozen=True)
class SecurityGroup(Resource):
    inbound: Many[GroupRule] = UNLISTED
    outbound: Many[GroupRule] = UNLISTED
    vpc: str | Gap = NOT_SHOWN
    group_name: str = ""
    description: str = ""

    @property
    def name(self) -> str:
        return super().name or self.group_name


@dataclass(frozen=True)
class AclEntry:
    number: int
    allows: bool
    cidr: str = ANYWHERE
    protocol: str = "all"
    ports: tuple[int, int] = ALL_PORTS


@dataclass(frozen=True)
class Acl(Resource):
    inbound: Many[AclEntry] = UNLISTED  # for IPv4, in the order of their numbers
    outbound: Many[AclEntry] = UNLISTED
    subnets: Many[str] = UNLISTED
    inbound_ipv6: Many[AclEntry] = UNLISTED
    outbound_ipv6: Many[AclEntry] = UNLISTED


@dataclass(frozen=True)
class Endpoint(Resource):
    service: str | Gap = NOT_SHOWN  # such as ecr.api; empty for a service network or a resource
    state: str | Gap = NOT_SHOWN
    is_interface: bool | Gap = NOT_SHOWN
    has_private_dns: bool | Gap = NOT_SHOWN
    security_groups: Many[str] = UNLISTED
    route_tables: Many[str] = UNLISTED
    policy: Policy = Policy()
    subnets: Many[str] = UNLISTED

    @property
    def works(self) -> bool:
        return known(self.state, "available") in ("available", "pending", "partial")

    @property
    def plain_service(self) -> str | Gap:
        """A FIPS endpoint answers to other names, and so only to callers that ask for FIPS."""
        return self.service if isinstance(self.service, Gap) else self.service.replace("-fips", "")


@dataclass(frozen=True)
class Interface:
    subnet: str
    addresses: tuple[str, ...] = ()  # and prefixes
    id: str = ""
    status: str = ""
    description: str = ""


@dataclass(frozen=True)
class Network:
    vpc: Vpc | Gap = Vpc()
    subnets: ById[Subnet] = field(default_factory=ById)
    route_tables: Many[RouteTable] = UNLISTED
    nat_gateways: ById[NatGateway] = field(default_factory=ById)
    acls: Many[Acl] = UNLISTED
    endpoints: Many[Endpoint] = UNLISTED
    security_groups: ById[SecurityGroup] = field(default_factory=ById)
    detached_gateways: tuple[str, ...] = ()  # internet gateways
    lacking_gateways: tuple[str, ...] = ()  # the kinds of which the VPC is shown to have none
    dhcp: DhcpOptions | Gap = NOT_SHOWN
    hosted_zones: Many[str] = UNLISTED
    interfaces: Many[Interface] = UNLISTED  # read only with prefix delegation
    prefix_lists: ById[PrefixList] = field(default_factory=ById)
    exclusions: Many[Exclusion] = UNLISTED  # read only where public access is blocked

    @cached_property
    def tables_by_subnet(self) -> dict[str, RouteTable]:
        return {name: each for each in seen(self.route_tables) for name in seen(each.subnets)}

    @cached_property
    def acls_by_subnet(self) -> dict[str, Acl]:
        return {name: each for each in seen(self.acls) for name in seen(each.subnets)}

    @cached_property
    def main_tables(self) -> list[RouteTable]:
        """Undecided unless every other table and its subnets are known."""
        links = [(table, [*table.subnets]) for table in self.route_tables]
        return [table for table, _ in links if table.is_main]

    @cached_property
    def owners(self) -> set[str]:
        parts: list[Vpc | Subnet] = [known(self.vpc, Vpc()), *self.subnets.seen]
        return {part.owner for part in parts if isinstance(part.owner, str)}
