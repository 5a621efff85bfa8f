"""The nodes' way to the cluster and to AWS's APIs, from a config alone."""

import pytest

from tests.checks.config.resources import (
    add,
    at,
    block,
    both,
    cluster,
    judge,
    resource,
    swap,
    template,
    workers,
)

VPC, ANYWHERE = "aws_vpc.main.id", '["0.0.0.0/0"]'
NO_ROUTE, NO_NAT = "nodes-have-no-route-out", swap("count                  = 1", "count = 0")
PRIVATE_API = at("ACCESS", "endpoint_private_access = true")
IN_PUBLIC = swap(
    "subnet_ids      = aws_subnet.private[*].id", "subnet_ids = [aws_subnet.public.id]"
)
NO_HOSTNAMES = swap("enable_dns_hostnames = true", "")
OUT = block("egress", protocol='"-1"', from_port=0, to_port=0, cidr_blocks=ANYWHERE)
INTERFACES = '["ec2", "ecr.api", "ecr.dkr"]'
CLUSTER_GROUP = "aws_eks_cluster.shop.vpc_config[0].cluster_security_group_id"
SEALED = both(
    NO_NAT,
    PRIVATE_API,
    resource(
        "aws_security_group",
        "endpoints",
        block(
            "ingress", protocol='"tcp"', from_port=443, to_port=443, cidr_blocks='["10.0.0.0/16"]'
        ),
        vpc_id=VPC,
    ),
    resource(
        "aws_vpc_endpoint",
        "interface",
        for_each=f"toset({INTERFACES})",
        vpc_id=VPC,
        service_name='"com.amazonaws.eu-west-1.${each.key}"',
        vpc_endpoint_type='"Interface"',
        private_dns_enabled="true",
        subnet_ids="aws_subnet.private[*].id",
        security_group_ids="[aws_security_group.endpoints.id]",
    ),
    resource(
        "aws_vpc_endpoint",
        "s3",
        vpc_id=VPC,
        service_name='"com.amazonaws.eu-west-1.s3"',
        route_table_ids="[aws_route_table.private.id]",
    ),
)
NO_PRIVATE_DNS = both(SEALED, swap("private_dns_enabled = true", ""))


def own_group(*rules, also=""):
    made = resource("aws_security_group", "nodes", *rules, vpc_id=VPC)
    return both(made, template(f"vpc_security_group_ids = [aws_security_group.nodes.id, {also}]"))


def allowed(cidr):
    return at("ACCESS", f"public_access_cidrs = [{cidr}]")


def services(cidr):
    return cluster(block("kubernetes_network_config", service_ipv4_cidr=f'"{cidr}"'))


def acl(kind, first, last, **settings):
    def rule(way, low, high):
        ports = {"from_port": low, "to_port": high, "protocol": '"tcp"'}
        return block(way, rule_no=100, action='"allow"', cidr_block='"0.0.0.0/0"', **ports)

    return resource(
        kind, "nodes", rule("ingress", first, last), rule("egress", 0, 65535), **settings
    )


def in_vpc(vpc):
    made = resource("aws_subnet", "other", vpc_id=vpc, cidr_block='"10.0.200.0/24"')
    moved = swap("= aws_subnet.private[*].id", "= [aws_subnet.other.id]")
    routed = resource(
        "aws_route_table_association",
        "other",
        subnet_id="aws_subnet.other.id",
        route_table_id="aws_route_table.private.id",
    )
    return both(moved, made, routed, resource("aws_vpc", "old"))


def buckets(*names):
    arns = ", ".join(f'"arn:aws:s3:::{name}/*"' for name in names)
    statement = f'{{ Effect = "Allow", Principal = "*", Action = "s3:*", Resource = [{arns}] }}'
    policy = f"policy = jsonencode({{ Statement = [{statement}] }})"
    return both(SEALED, swap("route_table_ids", f"{policy}\nroute_table_ids"))


ELSEWHERE = swap('"eu-west-1a", "eu-west-1b"', '"us-east-1a", "us-east-1b"')
OF_NODES = {"vpc_id": VPC, "subnet_ids": "aws_subnet.private[*].id"}
TINY = swap('"10.0.0.0/16", 4,', '"10.0.0.0/16", 12,')


# The rule, a part of the line at fault, the mistake, and an odd healthy twin.
def booting(options):
    script = f"#!/bin/bash\\n/etc/eks/bootstrap.sh shop {options}"
    return template(f'image_id = "ami-0a1b2c3d"\nuser_data = base64encode("{script}")')


CASES = [
    (
        "vpc-endpoint-missing",
        "user_data",
        both(SEALED, booting("")),
        both(SEALED, booting("--apiserver-endpoint ${var.unset} --b64-cluster-ca ${var.unset}")),
    ),
    (
        "availability-zone-invalid",
        "availability_zone",
        ELSEWHERE,
        both(ELSEWHERE, add(block('provider "aws"', alias='"us"', region='"us-east-1"'))),
    ),
    (
        "vpc-endpoint-not-in-zone",
        "service_name",
        both(SEALED, swap("eu-west-1.s3", "us-east-1.s3")),
        both(SEALED, swap("eu-west-1.s3", "${var.unset}.s3")),
    ),
    (
        "vpc-endpoint-policy-denies",
        "policy",
        buckets("shop-data"),
        buckets("shop-data", "prod-eu-west-1-starport-layer-bucket"),
    ),
    (
        "nat-gateway-failed",
        "subnet_id",
        swap("allocation_id = aws_eip.nat.id", ""),
        swap("aws_eip.nat.id", "var.unset"),
    ),
    (
        NO_ROUTE,
        "aws_route_table",
        NO_NAT,
        swap("nat_gateway_id         = aws_nat_gateway.main.id", "transit_gateway_id = var.unset"),
    ),
    (
        NO_ROUTE,
        "subnet_id",
        swap("subnet_id     = aws_subnet.public.id", "subnet_id = aws_subnet.private[0].id"),
        swap("nat_gateway_id  ", "gateway_id"),
    ),
    (
        NO_ROUTE,
        "aws_vpc",
        swap("length(aws_subnet.private)", "1"),
        swap("length(aws_subnet.private)", "var.unset"),
    ),
    (
        NO_ROUTE,
        "aws_route_table",
        swap('n_cidr_block = "0.0.0.0/0"', 'n_cidr_block = "0.0.0.0/16"'),
        SEALED,
    ),
    (
        NO_ROUTE,
        "aws_internet_gateway",
        swap('gateway" "main" { vpc_id = aws_vpc.main.id }', 'gateway" "main" {}'),
        swap(
            'gateway" "main" { vpc_id = aws_vpc.main.id }', 'gateway" "main" { vpc_id = var.unset }'
        ),
    ),
    (
        "subnet-no-auto-public-ip",
        "aws_subnet",
        IN_PUBLIC,
        both(IN_PUBLIC, template("network_interfaces { associate_public_ip_address = true }")),
    ),
    (
        "vpc-endpoint-missing",
        "aws_",
        both(SEALED, swap('"ecr.api", ', "")),
        both(SEALED, swap(INTERFACES, "var.unset")),
    ),
    (
        "vpc-endpoint-missing",
        "route_table_ids",
        both(SEALED, swap("[aws_route_table.private.id]", "[aws_route_table.public.id]")),
        SEALED,
    ),
    (
        "vpc-endpoint-private-dns-off",
        "aws_vpc_endpoint",
        NO_PRIVATE_DNS,
        both(NO_PRIVATE_DNS, resource("aws_route53_zone", "ecr")),
    ),
    (
        "vpc-endpoint-blocks-nodes",
        "aws_vpc_endpoint",
        both(SEALED, swap("[aws_security_group.endpoints.id]", "[]")),
        both(SEALED, swap("aws_security_group.endpoints.id", CLUSTER_GROUP)),
    ),
    (
        "vpc-endpoint-type-wrong",
        "aws_vpc_endpoint",
        both(SEALED, swap('vpc_endpoint_type = "Interface"', "")),
        SEALED,
    ),
    (
        "api-endpoint-not-private",
        "private_access",
        both(SEALED, swap("private_access = true", "private_access = false")),
        SEALED,
    ),
    (
        "cluster-endpoints-both-off",
        "public_access",
        at("ACCESS", "endpoint_public_access = false"),
        both(PRIVATE_API, at("ACCESS", "endpoint_public_access = false")),
    ),
    (
        "public-access-cidrs-block-nodes",
        "public_access_cidrs",
        allowed('"52.1.2.3/32"'),
        allowed('"52.1.2.3/32", "${aws_eip.nat.public_ip}/32"'),
    ),
    (
        "public-access-cidrs-invalid",
        "public_access_cidrs",
        allowed('"10.0.0.0/8"'),
        both(PRIVATE_API, allowed('"52.1.2.3/32"')),
    ),
    (
        "vpc-dns-disabled",
        "enable_dns_hostnames",
        swap("hostnames = true", "hostnames = false"),
        NO_HOSTNAMES,
    ),
    ("vpc-dns-disabled", "aws_vpc", both(SEALED, NO_HOSTNAMES), both(PRIVATE_API, NO_HOSTNAMES)),
    (
        "network-acl-blocks-nodes",
        "aws_network_acl",
        acl("aws_network_acl", 443, 443, **OF_NODES),
        acl("aws_network_acl", 1024, 65535, **OF_NODES),
    ),
    (
        "network-acl-blocks-nodes",
        "aws_default_network_acl",
        acl("aws_default_network_acl", 443, 443),
        acl("aws_default_network_acl", 0, 65535),
    ),
    (
        "node-security-group-no-egress",
        "aws_security_group",
        own_group(),
        own_group(also=CLUSTER_GROUP),
    ),
    (
        "security-group-blocks-api-server",
        "aws_",
        both(PRIVATE_API, own_group(OUT)),
        both(PRIVATE_API, own_group(OUT, also=CLUSTER_GROUP)),
    ),
    (
        "security-group-blocks-api-server",
        "aws_",
        workers(PRIVATE_API, swap(f"[{CLUSTER_GROUP}]", "null")),
        workers(PRIVATE_API),
    ),
    ("nodegroup-subnets-wrong-vpc", "vpc_id", in_vpc("aws_vpc.old.id"), in_vpc("var.unset")),
    (
        "cluster-needs-two-zones",
        "subnet_ids",
        swap("eu-west-1b", "eu-west-1a"),
        swap('"eu-west-1b"', "var.unset"),
    ),
    (
        "control-plane-zone-unsupported",
        "use1-az3",
        swap('availability_zone = ["eu-west-1a"', 'availability_zone_id = ["use1-az3"'),
        both(swap("eu-west-1a", "eu-west-1e"), swap("eu-west-1", "us-east-1")),
    ),
    (
        "subnet-cidr-conflict",
        "cidr_block",
        swap("10.0.100.0/24", "10.0.1.0/24"),
        swap("10.0.100.0/24", "10.0.32.0/24"),
    ),
    (
        "cidr-outside-vpc-range",
        "cidr_block",
        swap('"10.0.0.0/16", 4', '"10.1.0.0/16", 4'),
        both(
            swap('"10.0.0.0/16", 4', '"10.1.0.0/16", 4'),
            resource("aws_vpc_ipv4_cidr_block_association", "more"),
        ),
    ),
    (
        "nodegroup-subnets-full",
        "cidr_block",
        both(TINY, swap("_size = 2", "_size = 20"), swap("_size     = 3", "_size = 30")),
        TINY,
    ),
    (
        "service-cidr-invalid",
        "service_ipv4_cidr",
        services("10.0.0.0/20"),
        services("172.16.0.0/12"),
    ),
    (
        "ipv6-subnet-not-assigning",
        "aws_subnet",
        cluster('kubernetes_network_config { ip_family = "ipv6" }'),
        cluster("kubernetes_network_config { ip_family = var.unset }"),
    ),
]


@pytest.mark.parametrize(("rule", "line", "broken", "healthy"), CASES, ids=[e[0] for e in CASES])
def test_a_mistake_is_placed_and_its_twin_passes(tmp_path, catalogue, rule, line, broken, healthy):
    judge(tmp_path, catalogue, rule, line, broken, healthy)
