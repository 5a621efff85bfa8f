"""The doctor's trial of the allow-list."""

import pytest
from botocore.validate import validate_parameters

from bot.doctor.aws import examine_account
from checks.sources.aws.operations import ALLOWED, STATEMENTS
from checks.sources.aws.permissions import probe
from tests.loopback.aws_shapes import ACCOUNT, REGION


def examine(world, **stubs):
    world.stubs = {f"{s}:{op}": "ResourceNotFoundException" for s, op in ALLOWED if s != "sts"}
    world.stubs |= {call.replace("_", ":"): code for call, code in stubs.items()}
    return [(r.status, r.detail) for r in examine_account("AWS", world.moto.connection)]


def test_every_probe_is_a_request_that_botocore_would_send(moto):
    for service, operation in ALLOWED:
        request = probe(moto.connection, REGION, f"arn:aws:iam::{ACCOUNT}:root", service, operation)
        model = moto.connection.client(service, REGION).meta.service_model
        validate_parameters(request, model.operation_model(operation).input_shape)


def test_not_found_and_a_dry_run_are_no_refusal(world):
    dry = {f"ec2_{op}": "DryRunOperation" for s, op in ALLOWED if s == "ec2"}
    ((status, detail),) = examine(
        world, **dry, cloudformation_DescribeStackEvents="ValidationError"
    )
    of_keys = sorted(f"kms:{op}" for s, op in ALLOWED if s == "kms")
    assert (status, f"none of {len(ALLOWED) - len(of_keys)} calls" in detail) == ("ok", True)
    assert detail.endswith(f"can try {', '.join(of_keys)}")


@pytest.mark.parametrize(
    ("message", "status"),
    [
        ("The VPC: vpc-0123456789abcdef0 in region eu-west-1 is not owned by you.", "ok"),
        ("User: x is not authorized to perform: route53:ListHostedZonesByVPC", "fail"),
    ],
)
def test_route_53_denies_a_made_up_vpc_to_anyone(world, message, status):
    ((found, _),) = examine(world, route53_ListHostedZonesByVPC=f"AccessDenied: {message}")
    assert found == status


@pytest.mark.parametrize("code", ["InvalidInstanceID.NotFound", "InvalidInstanceID.Malformed"])
def test_a_request_that_is_refused_before_authorization_proves_nothing(world, code):
    ((status, detail),) = examine(world, ec2_GetConsoleOutput=code)
    assert (status, "ec2:GetConsoleOutput" in detail) == ("ok", True)


def test_a_dry_run_names_a_resource_that_exists(world):
    def attribute(request):
        return "UnauthorizedOperation" if request["VpcId"] == "vpc-1" else "InvalidVpcID.NotFound"

    vpcs = {"Vpcs": [{"VpcId": "vpc-1", "CidrBlock": "10.0.0.0/16"}]}
    found = examine(world, ec2_DescribeVpcs=vpcs, ec2_DescribeVpcAttribute=attribute)
    assert found == [("fail", "denied: ec2:DescribeVpcAttribute")]


def test_a_denial_fails_unless_its_statement_is_optional_and_silence_is_no_pass(world):
    required, optional, untried = examine(
        world,
        eks_DescribeCluster="AccessDeniedException",
        ec2_GetConsoleOutput="UnauthorizedOperation",
        iam_GetRole="Throttling",
    )
    assert required == ("fail", "denied: eks:DescribeCluster")
    assert (optional[0], "ec2:GetConsoleOutput" in optional[1]) == ("warn", True)
    assert untried == ("warn", "no clear answer to iam:GetRole")


def test_rejected_credentials_are_one_failure(world):
    ((status, detail),) = examine(world, sts_GetCallerIdentity="ExpiredToken")
    assert (status, "ExpiredToken" in detail) == ("fail", True)


def test_route_53_is_asked_about_a_vpc_that_exists(world):
    def zones(request):
        return "NoSuchHostedZone" if request["VPCId"] == "vpc-1" else "AccessDenied"

    vpcs = {"Vpcs": [{"VpcId": "vpc-1"}]}
    ((status, _),) = examine(world, ec2_DescribeVpcs=vpcs, route53_ListHostedZonesByVPC=zones)
    assert status == "ok"


def test_a_role_without_the_related_lists_only_gets_a_warning(world):
    denied = {
        f"{service}_{operation}": "AccessDenied"
        for service, operations in STATEMENTS["RelatedLists"].items()
        for operation in operations.split()
    }
    ((status, detail),) = examine(world, **denied)
    assert (status, "eks:ListAssociatedAccessPolicies" in detail) == ("warn", True)


def test_a_cluster_that_is_newer_than_the_tables_is_named(world):
    world.stubs["eks:ListClusters"] = {"clusters": [world.name]}
    world.cluster["version"] = "1.99"
    results = examine_account("AWS", world.moto.connection)
    assert [r.status for r in results if f"{world.name} (1.99)" in r.detail] == ["warn"]
