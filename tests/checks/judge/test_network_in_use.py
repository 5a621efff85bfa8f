"""Networks as companies really build them, beside the faults that look like them."""

from dataclasses import replace

import pytest

from checks.model.aws.eks import Addon
from checks.model.aws.identity import Identity, PodRole
from checks.model.aws.network import ANYWHERE, AclEntry, DhcpOptions, GroupRule, Route, Subnet, Vpc
from checks.model.aws.pools import Instance
from checks.model.gap import ById, Gap
from tests.checks.judge.cases.network import (
    NEEDED,
    OPEN,
    A,
    B,
    acls,
    endpoints,
    groups,
    nat,
    port,
    routed,
    vpc,
)
from tests.checks.judge.models import web
from tests.checks.judge.networks import (
    OWN_DNS,
    PUBLIC_ONLY,
    TO_NAT,
    auto,
    by_routes,
    sealed,
    with_ipv6,
)
from tests.checks.judge.verdicts import assert_verdict

NODE = Instance("i-1", "running", has_pod_interface=True)
PROXY = "HTTPS_PROXY=http://proxy.corp:3128"
TO_HUB = Route("10.0.0.0/8", "tgw-1", False)
PROPAGATED = Route(ANYWHERE, "vgw-1", False, is_propagated=True)
CORP = DhcpOptions("dopt-1", ("corp.example",), ())
CNI_TAG = {"kubernetes.io/role/cni": "1"}


def joined(snapshot):
    return replace(snapshot, pools=tuple(replace(p, instances=(NODE,)) for p in snapshot.pools))


def having(snapshot, **parts):
    return replace(snapshot, network=replace(snapshot.network, **parts))


def only_a_hub():
    snapshot = by_routes(TO_HUB)
    return having(snapshot, route_tables=snapshot.network.route_tables[:1])


def no_nodes(name, **eks):
    pool = replace(web(), kind="instances", presumed=True)
    subnets = [replace(A, tags={"Name": name}), B]
    return routed(pool=pool, subnets=subnets, endpoints=(), eks=replace(PUBLIC_ONLY, **eks))


def tcp(*spans, cidr=ANYWHERE):
    return tuple(AclEntry(n, True, cidr, "tcp", span) for n, span in enumerate(spans, 1))


def closed_endpoint(service, **parts):
    return groups(endpoints=endpoints(service, security_groups=("sg-eks",)), **parts)


def out_only_to(cidr, *routes):
    tables = by_routes(TO_NAT, *routes).network.route_tables
    snapshot = groups(nodes_out=(GroupRule(cidr),), endpoints=(), vpc=Vpc(cidr="10.0.0.0/16"))
    return having(snapshot, route_tables=tables)


def with_pod_subnet(free, pods_free, cidr="100.64.0.0/18", zone="a", tags=None):
    pods = Subnet("subnet-p", cidr, zone=zone, free_addresses=pods_free, tags=tags or {})
    return vpc(subnets=[replace(A, zone="a", free_addresses=free), pods])


def from_addresses(subnet):
    gateway = nat(subnet=subnet, public_ips=("203.0.113.9", "198.51.100.9"))
    return routed("nat-1", eks=PUBLIC_ONLY, nat_gateways=gateway)


def with_irsa(snapshot):
    roles = (PodRole("ebs", "irsa", "kube-system:ebs-csi-controller-sa"),)
    return replace(snapshot, identity=replace(snapshot.identity, pod_roles=roles))


NAMELESS = sealed(hosted_zones=(), endpoints=endpoints("ec2", has_private_dns=False))
FIPS_AMI = web(nodegroup={"ami_type": "BOTTLEROCKET_x86_64_FIPS"})
BOTH_FAMILIES = (GroupRule(ANYWHERE), GroupRule("::/0"))

VERDICTS = {
    "subnet-egress": {
        "a static route beats a propagated one": (by_routes(PROPAGATED, TO_NAT), "pass"),
        "a blackhole too": (by_routes(PROPAGATED, replace(TO_NAT, is_blackhole=True)), "fail"),
        "central endpoints": (joined(only_a_hub()), "skipped"),
        "central endpoints, and no node": (only_a_hub(), "warn"),
        "a hub, and a route that was lost": (joined(by_routes(TO_HUB)), "warn"),
        "a proxy": (joined(routed(pool=web(user_data=PROXY), endpoints=())), "skipped"),
        "the control plane's subnet": (no_nodes("shop-intra-eu-west-1a"), "possible"),
        "which Auto Mode uses": (no_nodes("shop-intra-a", node_pools=("system",)), "warn"),
        "a private subnet": (no_nodes("shop-cluster-private-a"), "warn"),
    },
    "public-ip": {"behind NAT": (routed("nat-1"), "pass")},
    "block-public-access": {
        "off, with the owner's NAT gateway": (
            routed("nat-1", vpc=Vpc(block_mode="off"), nat_gateways=ById(rest=Gap("not ours"))),
            "pass",
        ),
    },
    "api-allowed-cidrs": {
        "one of a zonal gateway's addresses": (from_addresses(B.id), "fail"),
        "one of a regional gateway's": (from_addresses(""), "warn"),
    },
    "vpc-endpoints": {
        "only FIPS": (sealed("ec2-fips", *NEEDED[1:]), "skipped"),
        "FIPS, and no S3": (sealed("ec2-fips", "ecr.api", "ecr.dkr"), "fail"),
        "a FIPS AMI": (sealed(*NEEDED, pool=FIPS_AMI), "skipped"),
        "a registry of its own": (joined(sealed("ec2", "sts")), "suspect"),
        "no registry": (sealed("ec2", "sts"), "fail"),
        "half of ECR": (joined(sealed("ec2", "ecr.api", "s3")), "fail"),
        "Auto Mode that works": (joined(sealed(*NEEDED[1:], pool=auto())), "possible"),
        "an idle agent": (
            joined(sealed(*NEEDED, addons=[Addon("eks-pod-identity-agent")])),
            "possible",
        ),
        "IRSA in use": (with_irsa(joined(sealed(*NEEDED[:4]))), "warn"),
    },
    "endpoint-private-dns": {
        "beside a FIPS one": (
            having(NAMELESS, endpoints=NAMELESS.network.endpoints + endpoints("ec2-fips")),
            "fail",
        ),
        "a zone from a Profile": (joined(NAMELESS), "suspect"),
    },
    "endpoint-security-groups": {
        "closed": (closed_endpoint("ec2"), "fail"),
        "closed, for FIPS callers": (closed_endpoint("ec2-fips"), "skipped"),
        "closed, behind the company's DNS": (closed_endpoint("ec2", dhcp=OWN_DNS), "warn"),
        "there is none": (by_routes(TO_NAT), "pass"),
        "there may be central ones": (by_routes(TO_NAT, TO_HUB), "skipped"),
    },
    "node-egress": {
        "to the hub": (out_only_to("10.0.0.0/8", TO_HUB), "warn"),
        "to no hub": (out_only_to("10.0.0.0/8"), "fail"),
        "short of the hub": (out_only_to("10.0.0.0/16", TO_HUB), "fail"),
        "IPv4 only, for IPv6 pods": (with_ipv6(groups()), "skipped"),
        "both families": (with_ipv6(groups(nodes_out=BOTH_FAMILIES)), "pass"),
        "IPv6 by group": (
            with_ipv6(groups(nodes_out=(GroupRule(ANYWHERE), port("sg-eks", 443)))),
            "pass",
        ),
    },
    "acl-internet": {
        "all but RDP": (acls(a=(tcp((0, 21), (23, 3388), (3390, 65535)), OPEN)), "pass"),
        "only the kernel's ports": (acls(a=(tcp((32768, 65535)), OPEN)), "skipped"),
        "one high port": (acls(a=(tcp((443, 443), (51820, 51820)), OPEN)), "fail"),
    },
    "acl-nat-subnet": {
        "all but RDP": (acls(b=(tcp((443, 443), (1024, 3388), (3390, 65535)), OPEN)), "pass"),
        "only a web server's ports": (acls(b=(tcp((443, 443), (8080, 8080)), OPEN)), "fail"),
        "only the kernel's ports": (acls(b=(tcp((443, 443), (32768, 65535)), OPEN)), "suspect"),
    },
    "acl-api-server": {
        "two halves": (
            acls(a=(tuple(AclEntry(1, True, f"10.0.2.{n}/25") for n in (0, 128)), OPEN)),
            "pass",
        ),
        "one half": (acls(a=((AclEntry(1, True, "10.0.2.0/25"),), OPEN)), "suspect"),
        "a denial that comes too late": (
            acls(a=((*tcp((1024, 40000), (40001, 65535)), AclEntry(9, False)), OPEN)),
            "pass",
        ),
    },
    "dhcp-domain-name": {
        "the company's": (joined(vpc(dhcp=CORP)), "possible"),
        "the company's, and no node": (vpc(dhcp=CORP), "suspect"),
    },
    "subnet-free-addresses": {
        "the pods' subnet is full": (with_pod_subnet(99, 0), "skipped"),
        "both have room": (with_pod_subnet(99, 999), "pass"),
        "a subnet that the CNI discovers": (
            with_pod_subnet(2, 999, "10.1.0.0/20", tags=CNI_TAG),
            "skipped",
        ),
        "in another zone": (with_pod_subnet(2, 999, zone="b"), "fail"),
        "a transit gateway's": (with_pod_subnet(99, 10, "100.64.0.0/28"), "pass"),
        "no address for the node itself": (with_pod_subnet(0, 999), "fail"),
        "an overlay": (
            replace(with_pod_subnet(2, 0, zone="b"), identity=Identity(lacks_vpc_cni=True)),
            "skipped",
        ),
    },
}


@pytest.mark.parametrize(("check", "name"), [(c, n) for c, rows in VERDICTS.items() for n in rows])
def test_a_judge_tells_a_design_from_a_fault(check, name):
    assert_verdict(check, *VERDICTS[check][name])
