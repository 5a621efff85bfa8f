"""Security groups and network ACLs."""

from dataclasses import replace

from checks.model.aws.network import (
    ANYWHERE,
    Acl,
    AclEntry,
    GroupRule,
    Route,
    RouteTable,
    SecurityGroup,
    Vpc,
)
from checks.model.gap import ById, Gap
from checks.model.snapshot import Needs
from tests.checks.judge.cases.network import (
    GONE,
    NEEDED,
    OPEN,
    PLANE,
    A,
    acls,
    endpoints,
    groups,
    port,
    vpc,
)
from tests.checks.judge.models import case, index, web


@case("security-groups-exist", "fail", "security-group-not-found", "sg-1")
def _():
    pool = web(security_groups=("by-name", "sg-1"))
    yield vpc(
        pool=pool, vpc=Vpc("vpc-1"), security_groups=index(SecurityGroup("sg-1", vpc="vpc-1"))
    )
    yield vpc(pool=pool, security_groups=ById({"sg-1": GONE}))


@case("cluster-security-groups", "fail", "cluster-security-group-deleted", "sg-eks")
def _():
    yield vpc(eks=PLANE, security_groups=ById(rest=Gap("denied", error="denied")))
    yield vpc(eks=PLANE, security_groups=ById({"sg-eks": GONE}))


@case("kubelet-ingress", "suspect", "security-group-blocks-kubelet", "10250")
def _():
    yield groups((port("10.0.0.0/22", 1025, 65535),), plane_in=(port("sg-node", 443),))
    yield groups((GroupRule("sg-node"), port("sg-eks", 443)))


@case("webhook-ingress", "possible", "webhook-port-blocked", "15017")
def _():
    yield groups((port("sg-eks", 8443, 15017),), plane_in=(port("sg-node", 443),))
    yield replace(groups((port("sg-eks", 9443),)), needs=Needs(webhook_ports=(15017,)))


@case("node-to-node", "suspect", "security-group-blocks-node-to-node", "UDP 53")
def _():
    yield groups((GroupRule("10.0.0.0/8"),), plane_in=(port("sg-node", 443),))
    yield groups((port("sg-node", 0, 65535),))


@case("node-egress", "fail", "node-security-group-no-egress", "the internet")
def _():
    inside = {"nodes_out": (GroupRule("10.0.0.0/16"),), "plane_in": (port("sg-node", 443),)}
    yield groups(**inside, endpoints=endpoints(*NEEDED))
    yield groups(**inside, endpoints=())


@case("api-server-ingress", "fail", "security-group-blocks-api-server", "sg-node")
def _():
    yield groups(plane_in=(port("10.0.0.0/8", 443),))
    yield groups(plane_in=(GroupRule("sg-eks"),))


@case("cluster-group-on-nodes", "possible", "security-group-blocks-api-server", "sg-eks")
def _():
    yield vpc(pool=web(security_groups=("sg-node", "sg-eks")), eks=PLANE)
    yield vpc(pool=web(security_groups=("sg-node",)), eks=PLANE)


@case("file-system-ingress", "possible", "efs-mount-unreachable", "2049")
def _():
    for rule in (port("10.0.0.0/16", 2049), port("10.9.0.0/16", 2049)):
        yield vpc(security_groups=index(SecurityGroup("sg-1", (rule,), group_name="shop-efs")))


@case("node-groups-tagged-once", "possible", "node-security-groups-tagged-twice", "sg-1, sg-2")
def _():
    found = index(
        *(SecurityGroup(f"sg-{n}", tags={"kubernetes.io/cluster/shop": "owned"}) for n in (1, 2))
    )
    yield vpc(pool=web(security_groups=("sg-1",)), security_groups=found)
    yield vpc(pool=web(security_groups=("sg-1", "sg-2")), security_groups=found)


@case("acl-cluster-traffic", "suspect", "network-acl-blocks-cluster-traffic", "UDP 53")
def _():
    tcp = AclEntry(100, True, protocol="tcp")
    yield acls(a=((tcp, AclEntry(110, True, "10.0.0.0/16")), OPEN))
    yield acls(a=((tcp,), OPEN))


@case("acl-api-server", "fail", "network-acl-blocks-nodes", "rule 20")
def _():
    yield acls(
        b=((AclEntry(10, True, "10.0.1.0/24"), AclEntry(20, False, "10.0.0.0/8"), *OPEN), OPEN)
    )
    yield acls(b=((AclEntry(20, False, "10.0.0.0/8"), *OPEN), OPEN))


@case("acl-internet", "fail", "network-acl-blocks-nodes", "32768-60999")
def _():
    yield acls(a=((AclEntry(10, False, "198.51.100.0/24"), *OPEN), OPEN))
    yield acls(
        a=(
            (AclEntry(10, True, "10.0.0.0/16"), AclEntry(20, True, ANYWHERE, "tcp", (443, 443))),
            OPEN,
        )
    )


@case("acl-endpoints", "fail", "network-acl-blocks-nodes", "vpce-ec2")
def _():
    found = endpoints("ec2", subnets=("subnet-b",))
    for admitted in ("10.0.1.0/24", "10.0.9.0/24"):
        inbound = (
            AclEntry(10, True, admitted, "tcp", (443, 443)),
            AclEntry(20, True, ports=(1024, 65535)),
        )
        yield replace(
            acls(b=(inbound, OPEN), endpoints=found), eks=replace(PLANE, is_private=False)
        )


@case("acl-ipv6-internet", "warn", "network-acl-blocks-nodes", "the IPv6 internet")
def _():
    table = RouteTable("rtb-a", (Route("::/0", "eigw-1"), Route(ANYWHERE, "tgw-1")), ("subnet-a",))
    for allowed in ("::/0", "2001:db8::/56"):
        ipv6 = (AclEntry(10, False, "2001:db8:f::/48"), AclEntry(20, True, allowed))
        acl = Acl("acl-a", OPEN, OPEN, (A.id,), ipv6, ipv6)
        yield vpc(route_tables=(table,), acls=(acl,), eks=replace(PLANE, is_ipv6=True))


@case("acl-nat-subnet", "fail", "network-acl-blocks-nodes", "outbound TCP 443")
def _():
    tight = (
        AclEntry(10, True, ANYWHERE, "tcp", (443, 443)),
        AclEntry(20, True, ANYWHERE, "tcp", (1024, 65535)),
    )
    yield acls(b=(tight, tight))
    yield acls(b=(tight, tight[1:]))


@case("group-to-group", "possible", "security-group-blocks-node-to-node", "sg-gpu")
def _():
    def apart(*admitted):
        pools = [web(security_groups=(name,)) for name in ("sg-node", "sg-gpu")]
        rules = tuple(map(GroupRule, ("sg-node", *admitted)))
        shown = SecurityGroup("sg-node", rules), SecurityGroup("sg-gpu", (GroupRule("10.0.0.0/8"),))
        return replace(vpc(security_groups=index(*shown)), pools=tuple(pools))

    yield apart("sg-gpu")
    yield apart()


@case("load-balancer-ingress", "possible", "load-balancer-targets-unhealthy", "sg-lb")
def _():
    for rule in (port("sg-lb", 3000), GroupRule("sg-node")):
        shown = SecurityGroup("sg-node", (rule,)), SecurityGroup("sg-lb", group_name="shop-alb")
        yield vpc(pool=web(security_groups=("sg-node",)), security_groups=index(*shown))


@case("group-discovery-tags", "possible", "karpenter-security-groups-not-found", "=old")
def _():
    for name in ("shop", "old"):
        group = SecurityGroup("sg-node", tags={"karpenter.sh/discovery": name})
        yield vpc(security_groups=index(group, SecurityGroup("sg-db", tags={})))


@case("node-egress-ipv6", "possible", "ipv6-nodes-lack-egress", "sg-node")
def _():
    for peer in ("::/0", ANYWHERE):
        group = SecurityGroup("sg-node", outbound=(GroupRule(ANYWHERE), GroupRule(peer)))
        pool, eks = web(security_groups=("sg-node",)), replace(PLANE, is_ipv6=True)
        yield vpc(pool=pool, eks=eks, security_groups=index(group))


@case("api-clients", "possible", "private-endpoint-unreachable", "from 10.0.0.0/16")
def _():
    shown = index(SecurityGroup("sg-eks", (port("10.0.0.0/16", 443),)))
    for is_public in (True, False):
        eks = replace(PLANE, is_public=is_public, public_cidrs=(ANYWHERE,))
        yield vpc(eks=eks, security_groups=shown)
