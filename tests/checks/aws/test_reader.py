import asyncio
import json
import re
import threading
import time
from pathlib import Path

import pytest

from checks.model.gap import Gap, Partial
from checks.sources.aws.mappers.fields import many
from checks.sources.aws.operations import ALLOWED, iam_policy
from checks.sources.aws.reader import Reader
from tests.loopback.aws_shapes import REGION


def read(world, work, seconds=60, **options):
    async def run():
        return await work(
            Reader(world.moto.connection, REGION, time.monotonic() + seconds, **options)
        )

    return asyncio.run(run())


def test_the_shipped_policy_is_the_allow_list():
    assert json.loads(Path("deploy/iam-policy.json").read_text()) == iam_policy(), "run `make docs`"


def test_the_allow_list_holds_only_real_reads_that_the_code_makes(moto):
    source = "".join(file.read_text() for file in Path("checks").rglob("*.py"))
    made = set(re.findall(r'"([a-z0-9-]+):([A-Z]\w+)"', source))
    made |= {("ec2", f"Describe{name}") for name in re.findall(r'in_vpc\("(\w+)"', source)}
    assert made >= ALLOWED
    for service, operation in ALLOWED:
        assert operation in moto.client(service).meta.service_model.operation_names
        assert operation.startswith(("Describe", "Get", "List", "Lookup", "Filter"))


def test_a_call_off_the_list_is_never_made(world):
    with pytest.raises(ValueError, match="allow-list"):
        read(world, lambda aws: aws.one("eks:DeleteCluster", "cluster", name=world.name))
    assert not world.calls


def test_all_pages_are_read_and_a_repeated_call_is_made_once(world):
    pages = {None: {"clusters": ["a"], "nextToken": "2"}, "2": {"clusters": ["b"]}}
    world.stubs["eks:ListClusters"] = lambda request: pages[request.get("nextToken")]

    async def twice(aws):
        return await asyncio.gather(*(aws.every("eks:ListClusters", "clusters") for _ in range(2)))

    assert read(world, twice) == [["a", "b"], ["a", "b"]]
    assert world.calls["eks:ListClusters"] == 2


def test_a_call_that_hangs_is_given_up_at_the_deadline(world):
    release = threading.Event()
    world.stubs["eks:ListClusters"] = lambda _: release.wait(60) and {"clusters": []}
    gap = read(world, lambda aws: aws.every("eks:ListClusters", "clusters"), seconds=0.2)
    release.set()
    assert gap.reason == "eks:ListClusters did not answer before the deadline"


def test_a_service_that_hangs_is_asked_once_and_the_others_go_on(world):
    release = threading.Event()
    world.stubs["ec2:DescribeVpcs"] = lambda _: release.wait(60) and {"Vpcs": []}
    world.stubs["eks:ListClusters"] = {"clusters": ["a"]}
    calls = ("ec2:DescribeVpcs", "ec2:DescribeSubnets", "eks:ListClusters")
    world.moto.connection.client("eks", REGION)

    async def in_turn(aws):
        return [await aws.every(call, "clusters") for call in calls]

    hung, spared, clusters = read(world, in_turn, patience=2)
    release.set()
    assert (hung.error, spared.reason, clusters) == ("timeout", "ec2 is not answering", ["a"])
    assert not world.calls["ec2:DescribeSubnets"]


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("UnauthorizedOperation", "denied: needs ec2:DescribeRouteTables"),
        ("RequestLimitExceeded", "ec2:DescribeRouteTables was throttled"),
        (
            "InvalidAction",
            "ec2:DescribeRouteTables failed or is not supported here (InvalidAction)",
        ),
    ],
)
def test_a_refused_call_skips_its_checks_and_the_rest_go_on(world, code, reason):
    world.route()
    world.entry = None
    world.stubs["ec2:DescribeRouteTables"] = code
    report = world.check()
    assert "subnet-egress" in report.not_checked[reason]
    assert [finding.rule for finding in report.findings] == ["node-role-not-mapped"]


def test_no_single_denial_is_taken_for_a_fault(world):
    world.template(SecurityGroupIds=[world.cluster_group])
    assert world.check().findings == ()
    usual, calls = dict(world.stubs), sorted(set(world.calls) - {"sts:GetCallerIdentity"})
    # In a few groups, so that what a denied call would hide is still reached in another round.
    for start in range(6):
        world.stubs = usual | dict.fromkeys(calls[start::6], "AccessDenied")
        report = world.check()
        assert [
            v for v in report.checks if v.status == "fail" or "not as expected" in v.detail
        ] == []


def test_an_empty_reply_is_a_gap(world):
    world.stubs["eks:DescribeNodegroup"] = {}
    report = world.check()
    assert report.findings == ()
    assert "pools" in report.not_checked["eks:DescribeNodegroup gave an empty reply"]


def test_a_resource_without_a_key_that_is_relied_on_is_a_gap(world):
    world.stubs["ec2:DescribeInstances"] = {"Reservations": [{"Instances": [{"InstanceId": "i"}]}]}
    report = world.check()
    why = "ec2:DescribeInstances gave a reply without Instances.LaunchTime"
    assert (report.findings, "pools" in report.not_checked[why]) == ((), True)


def test_one_odd_item_leaves_the_others_and_no_claim_to_be_all(world):
    world.stubs["ec2:DescribeSubnets"] = {"Subnets": [{"SubnetId": "subnet-1"}, {"VpcId": "vpc-1"}]}
    found = read(world, lambda aws: aws.matching("ec2:DescribeSubnets", "Subnets", "vpc-id", ["v"]))
    why = Gap("ec2:DescribeSubnets gave a reply without SubnetId")
    assert many(lambda f: f.word("SubnetId"), found) == Partial(("subnet-1",), why)


def test_no_call_has_more_filter_values_than_ec2_takes(world):
    def describe(request):
        ids = request["Filters"][0]["Values"]
        subnets = [{"SubnetId": name, "VpcId": world.vpc} for name in ids]
        return "FilterLimitExceeded" if len(ids) > 200 else {"Subnets": subnets}

    world.stubs["ec2:DescribeSubnets"] = describe
    ids = [f"subnet-{n}" for n in range(450)]
    found = read(
        world, lambda aws: aws.matching("ec2:DescribeSubnets", "Subnets", "subnet-id", ids)
    )
    assert [subnet["SubnetId"] for subnet in found] == ids


def test_stacks_are_listed_in_every_state_but_deleted(world):
    asked = []
    world.stubs["cloudformation:ListStacks"] = lambda r: asked.extend(r["StackStatusFilter"]) or {}
    world.check()
    states = world.moto.client("cloudformation").meta.service_model.shape_for("StackStatus").enum
    assert set(asked) == set(states) - {"DELETE_COMPLETE"}


@pytest.mark.parametrize(
    ("reply", "error", "quote"),
    [
        ("RequestExpired: Request has expired.", "credentials", "renew"),
        ("InvalidSignatureException: The signature does not match", "credentials", "renew"),
        ("AccessDeniedException: explicit deny in a service control policy", "denied", "control"),
        ("AccessDeniedException: no VPC endpoint policy allows it", "denied", "endpoint policy"),
    ],
)
def test_an_error_says_what_would_mend_it(world, reply, error, quote):
    world.stubs["eks:ListClusters"] = reply
    gap = read(world, lambda aws: aws.every("eks:ListClusters", "clusters"))
    assert (gap.error, quote in gap.reason) == (error, True)
