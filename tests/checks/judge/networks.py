"""Networks in the shapes that the tests of paths vary."""

from dataclasses import replace

from checks.model.aws.eks import Addon, ControlPlane
from checks.model.aws.identity import Condition, Identity, PodRole, Policy, Statement
from checks.model.aws.network import (
    ANYWHERE,
    Acl,
    AclEntry,
    DhcpOptions,
    GroupRule,
    PrefixList,
    Route,
    RouteTable,
    SecurityGroup,
    Vpc,
)
from checks.model.aws.pools import Instance
from checks.model.gap import ById, Gap
from checks.model.kubernetes import Kubernetes, NodeClass, NodePool, Objects
from checks.model.target import Cluster
from tests.checks.judge.cases.network import (
    NEEDED,
    OPEN,
    PLANE,
    A,
    B,
    endpoints,
    groups,
    nat,
    port,
    routed,
    vpc,
)
from tests.checks.judge.models import index, web

DENIED = Gap("denied", error="denied")
ACCOUNT = "111122223333"
ROLE = f"arn:aws:iam::{ACCOUNT}:role/node"
OWN_DNS = DhcpOptions("dopt-1", servers=("10.9.0.2",))
CUSTOM = Addon("vpc-cni", configuration='{"AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG": "true"}')
DUAL = [replace(A, ipv6_cidr="2001:db8:0:1::/64"), replace(B, ipv6_cidr="2001:db8:0:2::/64")]
OPEN_IPV6 = (AclEntry(101, True, "::/0"),)
INSIDE = (AclEntry(100, True, "10.0.0.0/16"),)


def listing(*cidrs):
    return index(PrefixList("pl-1", cidrs))


def by_routes(*routes, **parts):
    public = RouteTable("rtb-b", (Route(ANYWHERE, "igw-1", False),), ("subnet-b",))
    own = RouteTable("rtb-a", routes, ("subnet-a",))
    return vpc(route_tables=(own, public), nat_gateways=nat(), **{"endpoints": ()} | parts)


def blocked(target, mode, exclusions=()):
    subnets = [replace(each, block_mode=mode) for each in (A, B)]
    parts = {"nat_gateways": nat(), "vpc": Vpc("vpc-1"), "exclusions": exclusions}
    return routed(target, subnets=subnets, **parts)


def firewalled(kind, target="igw-1", **parts):
    subnets = [replace(each, firewall=kind, maps_public_ip=False) for each in (A, B)]
    return routed(target, subnets=subnets, nat_gateways=nat(), **parts)


def sealed(*services, cni="", oidc=True, **parts):
    roles = (PodRole("cni", cni, "kube-system:aws-node"),) if cni else ()
    found = routed(**{"endpoints": endpoints(*services)} | parts)
    return replace(found, identity=Identity(pod_roles=roles, cni_role="", has_oidc_provider=oidc))


def auto(name="system", **launch):
    return replace(web(**launch), name=name, kind="karpenter", is_auto_mode=True)


def of_class(**settings):
    inside = Kubernetes(
        node_pools=Objects((NodePool(name="mine", node_class="own"),)),
        node_classes=Objects((NodeClass(name="own", is_auto_mode=True, **settings),)),
    )
    return replace(routed(pool=auto("mine"), endpoints=()), kubernetes=inside)


def with_ipv6(snapshot, endpoint="https://a.gr7.eu-west-1.api.aws"):
    network = replace(snapshot.network, subnets=index(*DUAL))
    return replace(snapshot, eks=replace(PLANE, is_ipv6=True, endpoint=endpoint), network=network)


def dual_acls(ipv4, ipv6):
    own = Acl("acl-a", ipv4, ipv4, ("subnet-a",), ipv6, ipv6)
    other = Acl("acl-b", OPEN, OPEN, ("subnet-b",), OPEN_IPV6, OPEN_IPV6)
    return routed("nat-1", acls=(own, other), nat_gateways=nat(), eks=PLANE, subnets=DUAL)


def with_s3(snapshot, *cidrs, services=()):
    """No default route, and a gateway endpoint whose list has these ranges."""
    gateway = endpoints("s3", is_interface=False, has_private_dns=False, route_tables=("rtb-a",))
    network = replace(
        snapshot.network,
        endpoints=gateway + endpoints(*services, security_groups=("sg-eks",), subnets=(B.id,)),
        route_tables=(RouteTable("rtb-a", (Route("pl-1", "vpce-s3"),), (A.id,)),),
        prefix_lists=listing(*cidrs) if cidrs else ById(rest=DENIED),
    )
    return replace(snapshot, network=network)


def egress_to(*peers):
    rules = (GroupRule("10.0.0.0/16"), *(port(peer, 443) for peer in peers))
    return with_s3(groups(nodes_out=rules), "52.218.0.0/17", services=NEEDED[:3])


def policed(service, *statements, cni="", addons=(), **fields):
    found = endpoints(service, policy=Policy(statements), **fields)
    snapshot = sealed(cni=cni, endpoints=found, pool=web(role=ROLE), addons=addons)
    return replace(snapshot, cluster=Cluster("shop", "eu-west-1", ACCOUNT))


def only(key, value, operator="StringEquals", **more):
    return Statement(("*",), conditions=(Condition(operator, key, (value,)),), **more)


def by_list(lists):
    return groups(plane_in=(port("pl-1", 443),), prefix_lists=lists)


def kubelets_admit(cidr):
    found = (
        SecurityGroup("sg-node", (GroupRule(cidr),)),
        SecurityGroup("sg-eks", (), (GroupRule("::/0"),)),
    )
    return with_ipv6(vpc(pool=web(security_groups=("sg-node",)), security_groups=index(*found)))


def on(*resources):
    return Statement(("*",), resources=resources)


BOTH, INGRESS = "block-bidirectional", "block-ingress"
PUBLIC_ONLY = ControlPlane(is_private=False, is_public=True, public_cidrs=("203.0.113.0/24",))
ADDRESSED = {"instances": (Instance("i-1", "running", subnet=A.id, public_ip="203.0.113.9"),)}
EKS_CNI = [Addon("vpc-cni")]
BOOTSTRAP = "#!/bin/bash\n/etc/eks/bootstrap.sh shop\n"
TO_NAT = Route(ANYWHERE, "nat-1", False)
