"""What the network's judges say of paths that are odd, half seen or broken in a quiet way."""

from dataclasses import replace

import pytest

from checks.judge import judge, ruled_out
from checks.model.aws.eks import Addon
from checks.model.aws.identity import Statement
from checks.model.aws.network import (
    ANYWHERE,
    AclEntry,
    Exclusion,
    Route,
    Vpc,
)
from checks.model.aws.pools import Instance, ScalingGroup
from checks.model.gap import UNLISTED, ById, Partial
from tests.checks.judge.cases.network import (
    NEEDED,
    NO_ROUTE,
    OPEN,
    A,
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
    ACCOUNT,
    ADDRESSED,
    BOOTSTRAP,
    BOTH,
    CUSTOM,
    DENIED,
    EKS_CNI,
    INGRESS,
    INSIDE,
    OPEN_IPV6,
    OWN_DNS,
    PUBLIC_ONLY,
    ROLE,
    TO_NAT,
    auto,
    blocked,
    by_list,
    by_routes,
    dual_acls,
    egress_to,
    firewalled,
    kubelets_admit,
    listing,
    of_class,
    on,
    only,
    policed,
    sealed,
    with_ipv6,
    with_s3,
)
from tests.checks.judge.verdicts import assert_verdict

# By check and situation: the snapshot and the verdict.
VERDICTS = {
    "subnet-egress": {
        "a default route in a list": (
            by_routes(Route("pl-1", "nat-1"), prefix_lists=listing(ANYWHERE)),
            "pass",
        ),
        "a blackhole in a list": (
            by_routes(Route("pl-1", "nat-1", True), prefix_lists=listing(ANYWHERE)),
            "fail",
        ),
        "an unread list to the internet gateway": (by_routes(Route("pl-1", "igw-1")), "warn"),
        "a list of offices beside the NAT route": (
            by_routes(TO_NAT, Route("pl-1", "tgw-1"), prefix_lists=listing("10.0.0.0/8")),
            "pass",
        ),
        "an unread list beside the NAT route": (
            by_routes(TO_NAT, Route("pl-1", "tgw-1")),
            "skipped",
        ),
        "half of the internet goes elsewhere": (
            by_routes(Route("0.0.0.0/1", "nat-1"), Route("128.0.0.0/1", "tgw-1")),
            "skipped",
        ),
        "a firewall at the gateway": (firewalled("bidirectional"), "skipped"),
        "a subnet that bypasses it": (firewalled("exclude"), "pass"),
        "only IPv6": (
            by_routes(Route("::/0", "eigw-1"), subnets=[replace(A, is_ipv6_only=True)]),
            "skipped",
        ),
        "Auto Mode's own class": (routed(pool=auto(), endpoints=()), "fail"),
        "a class with a proxy": (of_class(has_proxy=True), "warn"),
        "a class with none": (of_class(has_proxy=False), "fail"),
        "a class that may set a proxy": (routed(pool=auto("mine"), endpoints=()), "warn"),
    },
    "nat-gateway-egress": {
        "a firewall at the gateway": (firewalled("flexible", "nat-1"), "skipped"),
        "regional": (routed("nat-1", nat_gateways=nat(subnet="", route_table="rtb-b")), "pass"),
        "regional with no route": (
            routed("nat-1", None, nat_gateways=nat(subnet="", route_table="rtb-b")),
            "fail",
        ),
        "regional with no table": (routed("nat-1", nat_gateways=nat(subnet="")), "skipped"),
    },
    "public-ip": {
        "outbound-only": (firewalled("outbound-only"), "pass"),
        "flexible": (firewalled("flexible"), "pass"),
        "bidirectional": (firewalled("bidirectional"), "fail"),
        "turned off since the nodes began": (
            firewalled("", pool=web(pool=ADDRESSED | {"group": ScalingGroup()})),
            "warn",
        ),
    },
    "block-public-access": {
        "off": (blocked("nat-1", "off"), "pass"),
        "ingress, with NAT": (blocked("nat-1", INGRESS), "pass"),
        "ingress, with public nodes": (blocked("igw-1", INGRESS), "fail"),
        "the VPC is excluded": (blocked("igw-1", BOTH, (Exclusion("vpc-1"),)), "pass"),
        "egress-only, with public nodes": (
            blocked("igw-1", BOTH, (Exclusion(A.id, True),)),
            "fail",
        ),
        "only the nodes' subnet is excluded": (blocked("nat-1", BOTH, (Exclusion(A.id),)), "warn"),
        "a transit gateway": (blocked("tgw-1", BOTH), "skipped"),
        "exclusions denied": (blocked("nat-1", BOTH, Partial((), DENIED)), "skipped"),
        "exclusions not pasted": (blocked("nat-1", BOTH, UNLISTED), "suspect"),
    },
    "api-endpoint-access": {
        "NAT": (routed("nat-1", eks=PUBLIC_ONLY, nat_gateways=nat()), "pass"),
        "NAT, then a transit gateway": (
            routed("nat-1", "tgw-1", eks=PUBLIC_ONLY, nat_gateways=nat()),
            "skipped",
        ),
    },
    "api-allowed-cidrs": {
        "the company's DNS": (
            routed(eks=replace(PUBLIC_ONLY, is_private=True), dhcp=OWN_DNS),
            "skipped",
        ),
        "addresses that change": (
            routed("igw-1", eks=PUBLIC_ONLY, pool=web(pool=ADDRESSED)),
            "skipped",
        ),
    },
    "vpc-endpoints": {
        "a CNI on IRSA": (sealed(*NEEDED[:4], cni="irsa"), "fail"),
        "a CNI on Pod Identity": (sealed(*NEEDED, cni="pod-identity"), "fail"),
        "Pod Identity and no IRSA": (
            sealed(*NEEDED[:4], "eks-auth", cni="pod-identity", oidc=False),
            "pass",
        ),
        "Pod Identity for pods only": (
            sealed(*NEEDED, addons=[Addon("eks-pod-identity-agent")]),
            "warn",
        ),
        "Karpenter": (sealed(*NEEDED, pool=replace(web(), kind="karpenter")), "warn"),
        "Auto Mode has no aws-node": (sealed(*NEEDED, cni="pod-identity", pool=auto()), "warn"),
        "Auto Mode with all": (sealed(*NEEDED, "eks-auth", pool=auto()), "pass"),
        "a bootstrap that asks EKS": (sealed(*NEEDED, pool=web(user_data=BOOTSTRAP)), "fail"),
        "a transit gateway": (routed("tgw-1", endpoints=()), "skipped"),
    },
    "endpoint-private-dns": {
        "eks-auth": (
            sealed(
                cni="pod-identity",
                hosted_zones=("eu-west-1.amazonaws.com",),
                endpoints=endpoints(*NEEDED) + endpoints("eks-auth", has_private_dns=False),
            ),
            "fail",
        ),
        "S3's interface": (
            sealed(
                hosted_zones=(), endpoints=endpoints("ec2") + endpoints("s3", has_private_dns=False)
            ),
            "fail",
        ),
        "a zone whose records are unread": (
            sealed(
                hosted_zones=("amazonaws.com",), endpoints=endpoints("ec2", has_private_dns=False)
            ),
            "skipped",
        ),
        "the company's DNS": (sealed(*NEEDED, dhcp=OWN_DNS), "skipped"),
    },
    "endpoint-policies": {
        "the layer bucket": (
            policed("s3", on("arn:aws:s3:::prod-eu-west-1-starport-layer-bucket/*")),
            "pass",
        ),
        "another region's bucket": (
            policed("s3", on("arn:aws:s3:::prod-us-east-1-starport-layer-bucket/*")),
            "fail",
        ),
        "a gateway of other subnets": (
            policed("s3", is_interface=False, has_private_dns=False, route_tables=("rtb-b",)),
            "skipped",
        ),
        "our buckets only": (policed("s3", only("aws:ResourceOrgID", "o-1")), "fail"),
        "our callers only, for layers": (
            policed("s3", only("aws:PrincipalAccount", ACCOUNT)),
            "fail",
        ),
        "our callers only": (policed("ec2", only("aws:PrincipalAccount", ACCOUNT)), "pass"),
        "another account's callers": (
            policed("ec2", only("aws:PrincipalAccount", "444455556666")),
            "fail",
        ),
        "an organization": (policed("ec2", only("aws:PrincipalOrgID", "o-1")), "skipped"),
        "EKS's registry": (
            policed("ecr.dkr", on("arn:aws:ecr:*:602401143452:repository/*")),
            "pass",
        ),
        "our registry, with EKS's add-ons": (
            policed("ecr.dkr", only("aws:ResourceAccount", ACCOUNT), addons=EKS_CNI),
            "fail",
        ),
        "our registry, perhaps as a mirror": (
            policed("ecr.dkr", only("aws:ResourceAccount", ACCOUNT)),
            "suspect",
        ),
        "no web identity": (policed("sts", Statement(("sts:AssumeRole",)), cni="irsa"), "fail"),
        "STS, which the CNI does not use": (
            policed("sts", Statement(("sts:AssumeRole",))),
            "skipped",
        ),
        "the node's role": (
            policed("eks-auth", Statement(("*",), principals={"AWS": (ROLE,)}), cni="pod-identity"),
            "pass",
        ),
    },
    "api-server-ingress": {
        "a list with the nodes": (by_list(listing("10.0.1.0/25", "10.0.1.128/25")), "pass"),
        "a list without them": (by_list(listing("10.9.0.0/16")), "fail"),
        "a list that is not pasted": (by_list(ById()), "warn"),
        "a list that is denied": (by_list(ById(rest=DENIED)), "skipped"),
        "only IPv4 for IPv6 pods": (
            with_ipv6(groups(plane_in=(port("10.0.0.0/16", 443),))),
            "suspect",
        ),
    },
    "kubelet-ingress": {
        "by an IPv6 range": (kubelets_admit("2001:db8::/56"), "pass"),
        "by an IPv4 range, in an IPv6 cluster": (kubelets_admit("10.0.0.0/16"), "suspect"),
    },
    "node-egress": {
        "S3's list": (egress_to("pl-1"), "pass"),
        "S3's ranges": (egress_to("52.218.0.0/16"), "pass"),
        "another service's range": (egress_to("52.94.0.0/22"), "suspect"),
        "443 and no DNS": (groups(nodes_out=(port(ANYWHERE, 443),)), "skipped"),
    },
    "acl-api-server": {
        "IPv4 ignores an IPv6 denial": (dual_acls(OPEN, ()), "pass"),
        "IPv4 ignores an IPv6 allowance": (dual_acls((), OPEN_IPV6), "fail"),
        "IPv6 pods": (with_ipv6(dual_acls(OPEN, ())), "fail"),
        "a dual-stack endpoint": (with_ipv6(dual_acls((), OPEN_IPV6)), "pass"),
        "an IPv4 endpoint": (
            with_ipv6(dual_acls((), OPEN_IPV6), "https://a.eks.amazonaws.com"),
            "fail",
        ),
    },
    "acl-endpoints": {
        "S3 is outside the VPC": (with_s3(acls(a=(INSIDE, INSIDE))), "fail"),
        "S3's ranges": (
            with_s3(acls(a=((AclEntry(1, True, "52.218.0.0/16"),), OPEN)), "52.218.0.0/17"),
            "pass",
        ),
        "ranges that may be S3's": (
            with_s3(acls(a=((AclEntry(1, True, "52.218.0.0/16"),), OPEN))),
            "skipped",
        ),
    },
    "node-to-node": {
        "Auto Mode's DNS stays on the node": (
            replace(
                groups((port("sg-node", 0, 65535),)), pools=(auto(security_groups=("sg-node",)),)
            ),
            "pass",
        ),
    },
    "subnet-free-prefixes": {
        "Auto Mode falls back to single addresses": (
            vpc(
                subnets=[replace(A, cidr="10.0.1.0/27", free_addresses=9)],
                pool=replace(auto(), instances=(Instance("i-1", "running", has_prefixes=True),)),
                interfaces=(),
            ),
            "skipped",
        ),
    },
    "acl-cluster-traffic": {
        "only its own range": (acls(a=((AclEntry(1, True, A.cidr),), OPEN)), "suspect"),
    },
    "subnet-free-addresses": {
        "the add-on is denied": (
            replace(vpc(subnets=[replace(A, free_addresses=99)]), addons=ById(rest=DENIED)),
            "skipped",
        ),
        "pods are in other subnets": (
            vpc(subnets=[replace(A, free_addresses=99)], addons=[CUSTOM]),
            "skipped",
        ),
        "the add-on is not Auto Mode's": (
            vpc(subnets=[replace(A, free_addresses=2)], addons=[CUSTOM], pool=auto()),
            "fail",
        ),
    },
    "dhcp-dns-servers": {
        "the VPC's resolver by its address": (
            vpc(vpc=Vpc(cidr="10.9.0.0/16"), dhcp=OWN_DNS),
            "pass",
        ),
    },
}


@pytest.mark.parametrize(("check", "name"), [(c, n) for c, rows in VERDICTS.items() for n in rows])
def test_a_judge_says_only_what_was_seen(check, name):
    assert_verdict(check, *VERDICTS[check][name])


@pytest.mark.parametrize(
    ("snapshot", "is_ruled_out"),
    [
        (blocked("nat-1", "off"), True),
        (blocked("nat-1", BOTH), False),
        (firewalled("flexible", "nat-1"), False),
        (routed(endpoints=endpoints("ecr.api")), False),
    ],
)
def test_a_missing_route_is_ruled_out_only_by_a_whole_path(snapshot, is_ruled_out):
    results = [each.result for each in judge(snapshot)]
    assert (NO_ROUTE in ruled_out(snapshot, results)) == is_ruled_out
