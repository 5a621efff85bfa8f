"""Routes, gateways, endpoints, DNS and addresses."""

from dataclasses import replace

from checks.model.aws.eks import Addon, ControlPlane
from checks.model.aws.network import (
    ANYWHERE,
    Acl,
    AclEntry,
    DhcpOptions,
    Endpoint,
    Exclusion,
    GroupRule,
    Interface,
    NatGateway,
    Network,
    Route,
    RouteTable,
    SecurityGroup,
    Subnet,
    Vpc,
)
from checks.model.aws.pools import Instance
from checks.model.gap import Gap
from checks.model.snapshot import Leftovers, Needs, Snapshot
from checks.model.target import Cluster
from tests.checks.judge.models import allow, case, having, index, web

NO_ROUTE = "nodes-have-no-route-out"
GONE = Gap("it was not found", absent=True)
A, B = Subnet("subnet-a", "10.0.1.0/24"), Subnet("subnet-b", "10.0.2.0/24")
PLANE = ControlPlane(
    "shop",
    subnets=("subnet-b",),
    cluster_group="sg-eks",
    security_groups=("sg-eks",),
    is_private=True,
)
OPEN = (AclEntry(100, True),)
NEEDED = ("ec2", "ecr.api", "ecr.dkr", "s3", "sts")


def vpc(*, pool=None, eks=None, addons=(), subnets=(A, B), **parts):
    network = Network(subnets=index(*subnets), **parts)
    return having(
        pool or web(),
        network=network,
        eks=eks or ControlPlane(),
        addons=index(*addons),
        cluster=Cluster("shop", "eu-west-1", ""),
    )


def routed(a=None, b="igw-1", blackhole=False, **parts):
    """Each of the two subnets has a default route to its target, if it has one."""
    tables = tuple(
        RouteTable(f"rtb-{n}", (Route(ANYWHERE, to, blackhole),) if to else (), (f"subnet-{n}",))
        for n, to in (("a", a), ("b", b))
    )
    return vpc(route_tables=tables, **parts)


def nat(**fields):
    return index(NatGateway("nat-1", **{"state": "available", "subnet": "subnet-b"} | fields))


def endpoints(*services, **fields):
    usual = {
        "state": "available",
        "is_interface": True,
        "has_private_dns": True,
        "security_groups": (),
    }
    return tuple(Endpoint(f"vpce-{name}", name, **usual | fields) for name in services)


def groups(nodes_in=(), nodes_out=None, plane_in=(), **parts):
    anywhere = (GroupRule(ANYWHERE),)
    nodes = SecurityGroup("sg-node", nodes_in, anywhere if nodes_out is None else nodes_out)
    found = index(nodes, SecurityGroup("sg-eks", plane_in, anywhere))
    return routed(
        "nat-1", pool=web(security_groups=("sg-node",)), eks=PLANE, security_groups=found, **parts
    )


def port(peer, first, last=None, protocol="tcp"):
    return GroupRule(peer, protocol, (first, last or first))


def acls(a=(OPEN, OPEN), b=(OPEN, OPEN), **parts):
    found = (Acl("acl-a", *a, ("subnet-a",)), Acl("acl-b", *b, ("subnet-b",)))
    return routed("nat-1", acls=found, nat_gateways=nat(), eks=PLANE, **parts)


@case("subnet-exists", "fail", "nodegroup-subnets-wrong-vpc", "vpc-2")
def _():
    yield vpc(vpc=Vpc("vpc-1"), subnets=[Subnet("subnet-a", vpc="vpc-1", owner="444455556666")])
    yield vpc(vpc=Vpc("vpc-1"), subnets=[Subnet("subnet-a", vpc="vpc-2")])


@case("subnet-egress", "fail", NO_ROUTE, "rtb-a")
def _():
    yield routed(endpoints=endpoints(*NEEDED))
    yield routed(endpoints=endpoints("s3"))


@case("nat-gateway-state", "fail", NO_ROUTE, "deleted")
def _():
    yield routed("nat-1", nat_gateways=index(*nat().seen, NatGateway("nat-0", "failed")))
    yield routed("nat-1", nat_gateways=nat(state="deleted"))


@case("nat-gateway-egress", "fail", NO_ROUTE, "rtb-b")
def _():
    yield routed("nat-1", "tgw-1", nat_gateways=nat(is_private=True))
    yield routed("nat-1", "nat-1", nat_gateways=nat())


@case("internet-gateway", "suspect", NO_ROUTE, "igw-1")
def _():
    yield routed("tgw-1", None)
    yield vpc(detached_gateways=("igw-1",))


@case("public-ip", "fail", "subnet-no-auto-public-ip", "MapPublicIpOnLaunch")
def _():
    subnets = [Subnet("subnet-a", maps_public_ip=False)]
    yield routed("igw-1", subnets=subnets, pool=web(public_ip=True))
    yield routed("igw-1", subnets=subnets)


@case("block-public-access", "fail", "vpc-blocks-public-access", "subnet-b")
def _():
    subnets = [replace(each, block_mode="block-bidirectional") for each in (A, B)]
    for excluded in ("subnet-b", "subnet-other"):
        exclusions = (Exclusion(excluded, is_egress_only=True),)
        yield routed("nat-1", subnets=subnets, nat_gateways=nat(), exclusions=exclusions)


@case("ipv6-egress", "suspect", "ipv6-nodes-lack-egress", "::/0")
def _():
    table = RouteTable("rtb-a", (Route("::/0", "tgw-1"), Route(ANYWHERE, "tgw-1")), ("subnet-a",))
    yield vpc(route_tables=(table,), eks=ControlPlane(is_ipv6=True))
    yield routed("nat-1", eks=ControlPlane(is_ipv6=True))


@case("api-endpoints", "fail", "cluster-endpoints-both-off", "shop")
def _():
    yield vpc(eks=ControlPlane("shop", is_public=True, is_private=False, public_cidrs=(ANYWHERE,)))
    yield vpc(eks=ControlPlane("shop", is_public=False, is_private=False))


@case("api-endpoint-access", "fail", "api-endpoint-not-private", "endpointPrivateAccess")
def _():
    yield routed("tgw-1", eks=ControlPlane(is_private=False))
    yield routed(endpoints=endpoints(*NEEDED), eks=ControlPlane(is_private=False))


@case("api-allowed-cidrs", "fail", "public-access-cidrs-block-nodes", "198.51.100.9")
def _():
    eks = ControlPlane(is_private=False, public_cidrs=("203.0.113.0/24",))
    yield routed("nat-1", eks=eks, nat_gateways=nat(public_ips=("203.0.113.9",)))
    yield routed("nat-1", eks=eks, nat_gateways=nat(public_ips=("198.51.100.9",)))


@case("vpc-endpoints", "fail", "vpc-endpoint-missing", "eks-auth")
def _():
    yield routed("nat-1", endpoints=endpoints("ecr.api"))
    yield replace(routed(endpoints=endpoints(*NEEDED)), needs=Needs(("eks-auth",)))


@case("s3-endpoint-route", "fail", "vpc-endpoint-missing", "rtb-a")
def _():
    yield routed(endpoints=endpoints(*NEEDED, route_tables=()))
    yield routed(
        endpoints=endpoints("ec2") + endpoints("s3", is_interface=False, route_tables=("rtb-b",))
    )


@case("endpoint-private-dns", "fail", "vpc-endpoint-private-dns-off", "vpce-ec2")
def _():
    found = endpoints(*NEEDED, has_private_dns=False)
    yield routed(endpoints=found, hosted_zones=("eu-west-1.amazonaws.com",))
    yield routed(endpoints=found, hosted_zones=("example.com",))


@case("endpoint-security-groups", "fail", "vpc-endpoint-blocks-nodes", "sg-eks")
def _():
    found = endpoints("ec2", security_groups=("sg-eks",))
    yield groups(plane_in=(port("10.0.1.0/25", 443), port("10.0.1.128/25", 443)), endpoints=found)
    yield groups(plane_in=(port("10.9.0.0/16", 443),), endpoints=found)


@case("endpoint-policies", "fail", "vpc-endpoint-policy-denies", "starport")
def _():
    yield vpc(
        endpoints=endpoints("s3", policy=allow("s3:Get*", resources=("arn:aws:s3:::prod-*",)))
    )
    yield vpc(endpoints=endpoints("s3", policy=allow("s3:*", resources=("arn:aws:s3:::acme/*",))))


@case("vpc-dns-support", "fail", "vpc-dns-disabled", "enableDnsSupport")
def _():
    yield vpc(vpc=Vpc("vpc-1", dns_support=True), dhcp=DhcpOptions("dopt-1", servers=("10.9.0.2",)))
    yield vpc(vpc=Vpc("vpc-1", dns_support=False))


@case("vpc-dns-hostnames", "fail", "vpc-dns-disabled", "enableDnsHostnames")
def _():
    yield vpc(vpc=Vpc("vpc-1", dns_hostnames=Gap("denied", error="denied")))
    yield vpc(vpc=Vpc("vpc-1", dns_hostnames=False))


@case("dhcp-own-servers", "possible", "vpc-dns-disabled", "10.9.0.2")
def _():
    yield vpc(dhcp=DhcpOptions("dopt-1", servers=("169.254.169.253",)))
    yield vpc(dhcp=DhcpOptions("dopt-1", servers=("10.9.0.2",)))


@case("dhcp-dns-servers", "suspect", "vpc-dns-disabled", "dopt-1")
def _():
    yield vpc(dhcp=DhcpOptions("", (), ()))
    yield vpc(dhcp=DhcpOptions("dopt-1", servers=()))


@case("dhcp-domain-name", "suspect", "dhcp-options-break-node-name", "corp.example.com")
def _():
    yield vpc(dhcp=DhcpOptions("dopt-1", ("eu-west-1.compute.internal",), ("10.9.0.2",)))
    yield vpc(dhcp=DhcpOptions("dopt-1", ("corp.example.com",)))


@case("cluster-free-addresses", "possible", "cluster-subnets-too-full", "4 free")
def _():
    yield vpc(
        eks=PLANE, subnets=[Subnet("subnet-c", free_addresses=0), replace(B, free_addresses=9)]
    )
    yield vpc(eks=PLANE, subnets=[replace(B, free_addresses=4)])


@case("cluster-zones", "possible", "cluster-needs-two-zones", "eu-west-1a")
def _():
    eks = ControlPlane(subnets=("subnet-a", "subnet-b"))
    for zone in ("eu-west-1b", "eu-west-1a"):
        yield vpc(eks=eks, subnets=[replace(A, zone="eu-west-1a"), replace(B, zone=zone)])


@case("subnet-free-addresses", "fail", "subnet-out-of-ips", "2 free")
def _():
    cni = Addon("vpc-cni", configuration='{"env": {"AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG": "true"}}')
    yield vpc(subnets=[replace(A, free_addresses=20)], addons=[cni])
    yield vpc(subnets=[replace(A, free_addresses=2)])


@case("subnet-free-prefixes", "fail", "prefix-delegation-fragmented", "no free /28")
def _():
    pool = web(pool={"instances": (Instance("i-1", "running", has_prefixes=True),)})
    for blocks in (14, 15):
        held = Interface("subnet-a", tuple(f"10.0.1.{16 * n + 3}" for n in range(1, blocks)))
        yield vpc(pool=pool, subnets=[replace(A, free_addresses=200)], interfaces=(held,))


@case("subnet-ipv6", "fail", "ipv6-subnet-not-assigning", "AssignIpv6AddressOnCreation")
def _():
    parts = {
        "eks": ControlPlane(is_ipv6=True),
        "subnets": [replace(A, has_ipv6=True, assigns_ipv6=False)],
    }
    yield vpc(pool=web(ipv6=True), **parts)
    yield vpc(**parts)


@case("load-balancer-subnets", "possible", "load-balancer-subnets-not-found", "role/elb")
def _():
    yield vpc(subnets=[replace(A, tags={"kubernetes.io/role/internal-elb": ""})])
    yield vpc(
        subnets=[replace(A, tags={"Name": "public-a", "kubernetes.io/role/internal-elb": "1"})]
    )


@case("discovery-tags", "possible", "karpenter-subnets-not-found", "shop-old")
def _():
    yield vpc(subnets=[replace(A, tags={"karpenter.sh/discovery": "shop"}), replace(B, tags={})])
    yield vpc(subnets=[replace(A, tags={"karpenter.sh/discovery": "shop-old"})])


@case("service-range", "possible", "service-cidr-overlaps-network", "172.20.4.0/24")
def _():
    for destination in ("172.16.0.0/12", "172.20.4.0/24"):
        table = RouteTable("rtb-a", (Route(destination, "tgw-1"),), ("subnet-a",))
        yield vpc(route_tables=(table,), eks=ControlPlane(service_cidr="172.20.0.0/16"))


@case("other-routes", "possible", "route-to-network-blackholed", "10.9.0.0/16")
def _():
    for is_gone in (False, True):
        routes = (Route(ANYWHERE, "tgw-1", False), Route("10.9.0.0/16", "pcx-1", is_gone))
        yield vpc(route_tables=(RouteTable("rtb-a", routes, ("subnet-a",)),))


@case("docker-range", "possible", "vpc-cidr-overlaps-docker-bridge", "172.16.0.0/15")
def _():
    yield vpc(vpc=Vpc("vpc-1", cidr="172.16.0.0/16"))
    yield vpc(vpc=Vpc("vpc-1", cidr="172.16.0.0/15"))


@case("subnet-may-be-fragmented", "possible", "prefix-delegation-fragmented", "60 free")
def _():
    yield vpc(subnets=(replace(A, free_addresses=200),))
    yield vpc(subnets=(replace(A, free_addresses=60),))


@case("leftover-interfaces", "fail", "cni-leaks-interfaces", "eni-1")
def _():
    for left in ((), (Interface("subnet-a", (), "eni-1", "available", "aws-K8S-i-1"),)):
        yield Snapshot(leftovers=Leftovers(left))


@case("leftover-node-groups", "possible", "cluster-has-attached-compute", "old")
def _():
    yield Snapshot()
    yield Snapshot(leftovers=Leftovers(nodegroups=("old",)))


@case("leftover-references", "possible", "security-group-still-referenced", "sg-db")
def _():
    yield Snapshot()
    yield Snapshot(leftovers=Leftovers(referrers=("sg-db",)))


@case("public-addresses", "possible", "subnet-no-auto-public-ip", "subnet-a")
def _():
    for assigns in (True, False):
        yield Snapshot(network=Network(subnets=index(Subnet("subnet-a", maps_public_ip=assigns))))
