"""The networks that the common tools make get no warning, and rule their causes out."""

import pytest

from checks.sources.aws.mappers import network
from checks.sources.aws.mappers.fields import Fields
from tests.checks.aws_cli.samples import reply_in

NO_ROUTE = "nodes-have-no-route-out"
CAUSES = {
    NO_ROUTE,
    "api-endpoint-not-private",
    "network-acl-blocks-nodes",
    "node-security-group-no-egress",
    "public-access-cidrs-block-nodes",
    "security-group-blocks-api-server",
    "security-group-blocks-kubelet",
    "subnet-out-of-ips",
    "vpc-dns-disabled",
    "vpc-endpoint-blocks-nodes",
    "vpc-endpoint-missing",
}


def terraforms_module(w):
    """Its nodes have a group of their own, and not the cluster's."""
    plane, nodes = w.make_group(), w.make_group()
    w.admit(plane, 443, group=nodes)
    for port in (443, 10250, 9443):
        w.admit(nodes, port, group=plane)
    spans = (("tcp", 53, 53), ("udp", 53, 53), ("tcp", 1025, 65535))
    rules = [
        {"IpProtocol": kind, "FromPort": a, "ToPort": b, "UserIdGroupPairs": [{"GroupId": nodes}]}
        for kind, a, b in spans
    ]
    w.ec2.authorize_security_group_ingress(GroupId=nodes, IpPermissions=rules)
    w.access["securityGroupIds"] = [plane]
    w.template(SecurityGroupIds=[nodes])


def eksctls_public_subnets(w):
    w.route(GatewayId=w.igw)
    w.ec2.modify_subnet_attribute(SubnetId=w.subnet, MapPublicIpOnLaunch={"Value": True})
    w.access |= {"endpointPrivateAccess": False, "endpointPublicAccess": True}
    w.access["publicAccessCidrs"] = ["0.0.0.0/0"]


def eksctls_private_cluster(w):
    w.only_endpoints()


def the_consoles_vpc(w):
    w.endpoint("s3")
    off = {"BlockPublicAccessStates": {"InternetGatewayBlockMode": "off"}}
    w.amend("ec2:DescribeSubnets", "Subnets", lambda subnet: subnet.update(off))
    w.amend("ec2:DescribeVpcs", "Vpcs", lambda vpc: vpc.update(off))


def a_default_route_from_the_office_beside_the_nats(w):
    route = {"DestinationCidrBlock": "0.0.0.0/0", "GatewayId": "vgw-0a1b2c3d", "State": "active"}
    route["Origin"] = "EnableVgwRoutePropagation"
    w.amend("ec2:DescribeRouteTables", "RouteTables", lambda t: t["Routes"].insert(0, route))


@pytest.mark.parametrize(
    ("set_up", "left_open"),
    [
        (terraforms_module, set()),
        (eksctls_public_subnets, set()),
        (eksctls_private_cluster, set()),
        (the_consoles_vpc, set()),
        (a_default_route_from_the_office_beside_the_nats, {"vpc-endpoint-blocks-nodes"}),
    ],
)
def test_it_is_cleared_and_not_worth_a_look(world, set_up, left_open):
    set_up(world)
    report = world.check()
    assert (report.findings, report.warnings) == ((), ())
    assert CAUSES - {*report.cleared} == left_open


def test_a_doubt_that_goes_unsaid_still_keeps_its_cause_open(world):
    def nearly_full(subnet):
        if subnet["SubnetId"] == world.plane_subnet:
            subnet.update(CidrBlock="10.0.32.0/19", AvailableIpAddressCount=20)

    world.nodegroup["subnets"] = [world.subnet, world.plane_subnet]
    world.amend("ec2:DescribeSubnets", "Subnets", nearly_full)
    assert "subnet-out-of-ips" not in world.check().cleared


@pytest.mark.parametrize(
    ("name", "service"),
    [
        ("com.amazonaws.us-gov-west-1.ec2-fips", "ec2-fips"),
        ("cn.com.amazonaws.cn-north-1.ecr.api", "ecr.api"),
        ("gov.ic.c2s.us-iso-east-1.ecr.dkr", "ecr.dkr"),
        ("gov.sgov.sc2s.us-isob-east-1.ec2", "ec2"),
    ],
)
def test_a_service_is_known_in_any_partition(name, service):
    assert network.endpoint(Fields({"ServiceName": name})).service == service


@pytest.mark.parametrize(
    ("kind", "cells", "mapper", "field", "value"),
    [
        (
            "subnets",
            "True eu-west-1a euw1-az1 0 False True True False False 111122223333 available "
            "subnet-0a11a11a vpc-0a11a11a",
            network.subnet,
            "is_ipv6_only",
            True,
        ),
        (
            "nat-gateways",
            "enabled enabled regional public 2026-01-05T10:00:00+00:00 nat-0a11a11a rtb-0a11a11a "
            "available vpc-0a11a11a",
            network.nat_gateway,
            "route_table",
            "rtb-0a11a11a",
        ),
        (
            "vpc-endpoints",
            "2026-01-05T10:00:00+00:00 ipv4 111122223333 False False available vpce-0a11a11a "
            "ServiceNetwork vpc-0a11a11a",
            network.endpoint,
            "service",
            "",
        ),
    ],
)
def test_text_output_is_read_without_a_usual_column(kind, cells, mapper, field, value):
    line = "\t".join([kind.replace("-", "").upper(), *cells.split()])
    ((item,),) = reply_in(f"$ aws ec2 describe-{kind} --output text\n{line}").data.values()
    assert getattr(mapper(Fields(item, is_whole=False)), field) == value
