"""Pasted `aws` output, from the text to the report."""

import random
from dataclasses import replace

import pytest

from bot.diagnosis.diagnose import diagnose
from checks.judge import judge
from checks.sources.aws.pasted import snapshot_of
from checks.sources.output.output import CutList
from checks.sources.pasted import find_resources
from classifiers.text.unwrap import join_hard_wraps
from tests.checks.pasted_aws import replies as aws
from tests.checks.pasted_aws.cluster_faults import CLUSTER_FAULTS
from tests.checks.pasted_aws.healthy import HEALTHY, JOIN, NOT_JOINED, PRIVATE, PUBLIC, PULL, WORKER
from tests.checks.pasted_aws.network_faults import NETWORK_FAULTS
from tests.checks.pasted_aws.replies import table

FAULTS = NETWORK_FAULTS | CLUSTER_FAULTS


def causes(report):
    return [finding.rule for finding in report.findings if finding.matched_by == "output"]


@pytest.mark.parametrize("name", FAULTS)
def test_the_fault_leads_and_is_named(catalogue, name):
    text, expected, subject = FAULTS[name]
    first = diagnose(text, catalogue).findings[0]
    assert (first.rule, first.matched_by) == (expected, "output")
    assert subject in first.subject


@pytest.mark.parametrize("name", HEALTHY)
def test_healthy_output_is_not_blamed(catalogue, name):
    assert [
        f.rule for f in diagnose(HEALTHY[name], catalogue).findings if f.confidence != "low"
    ] == []
    assert causes(diagnose(JOIN + HEALTHY[name], catalogue)) == []


def test_a_fault_in_context_is_a_warning_until_someone_reports_trouble(catalogue):
    report = diagnose("for the review\n" + aws.tables(table(1, "shop-private", "a")), catalogue)
    assert (causes(report), [each.check for each in report.warnings]) == ([], ["subnet-egress"])


@pytest.mark.parametrize(
    "text",
    [
        "we don't use a NAT here\n" + aws.tables(table(1, "shop-private", "a")),
        "the CNI policy is not on the node role\n" + aws.attached("shop-node", WORKER, PULL),
        "waiting for review of the capacity plan\n" + aws.scaling_group(6),
        "all good now, no pending pods at max size\n" + aws.scaling_group(6),
        "scales to zero at night, no nodes expected\n" + aws.scaling_group(0, MinSize=0),
        "1 on purpose, so pods can't reach IMDS\n"
        + aws.template({"MetadataOptions": {"HttpPutResponseHopLimit": 1}}),
    ],
)
def test_saying_how_it_is_set_up_reports_no_trouble(catalogue, text):
    assert causes(diagnose(text, catalogue)) == []


def test_a_usual_setting_goes_unsaid_beside_other_trouble(catalogue):
    report = diagnose("DNS fails\n" + aws.scaling_group(6), catalogue)
    assert "room-to-grow" not in [each.check for each in report.checks]


def test_a_healthy_node_group_is_said_to_be_so(catalogue):
    report = diagnose(aws.nodegroup(), catalogue)
    assert "web is ACTIVE, with no health issue." in [each.detail for each in report.checks]


def test_a_cause_is_ruled_out_only_when_all_that_it_needs_is_shown(catalogue):
    title = catalogue["nodes-have-no-route-out"].title
    routes = aws.nodegroup(NOT_JOINED) + aws.tables(PUBLIC, PRIVATE)
    assert title not in diagnose(routes, catalogue).ruled_out
    assert title in diagnose(routes + aws.nats({"State": "available"}), catalogue).ruled_out


def test_a_table_without_wide_columns_is_not_taken_for_one_wrapped_line(catalogue):
    table = """\
--------------------------------------------------
|               DescribeNatGateways              |
+------------------------------------------------+
||                  NatGateways                 ||
|+---------------+----------+-------------------+|
|| NatGatewayId  |  State   |     SubnetId      ||
|+---------------+----------+-------------------+|
||  nat-00000001 |  failed  |  subnet-0000000f  ||
|+---------------+----------+-------------------+|
"""
    assert causes(diagnose(table, catalogue)) == ["nodes-have-no-route-out"]


def test_a_later_output_replaces_an_earlier_one(catalogue):
    broken = aws.tables(table(1, "shop-private", "ab", "nat-00000001", "blackhole"))
    assert causes(diagnose(broken + aws.tables(PRIVATE), catalogue)) == []


@pytest.mark.parametrize(
    "name",
    ["a closed VPC", "the groups of terraform-aws-eks", "a hardened ACL", "a hardened template"],
)
def test_healthy_output_stays_so_wherever_it_is_cut(catalogue, name):
    lines = HEALTHY[name].splitlines()
    for end in range(2, len(lines), 3):
        report = diagnose("\n".join(lines[:end]), catalogue)
        assert [each for each in report.checks if each.status == "fail"] == []


def mangled(value, chance):
    if chance.random() < 0.06:
        return chance.choice([None, "", "<redacted>", -1, 1e99, True, [], {}, [None], CutList()])
    if isinstance(value, list):
        return [mangled(item, chance) for item in value]
    if isinstance(value, dict):
        return {k: mangled(v, chance) for k, v in value.items() if chance.random() > 0.06}
    return value


def test_no_reply_however_mangled_breaks_the_source_or_a_judge():
    chance = random.Random(12)
    for text, *_ in FAULTS.values():
        replies = [each.shown for _, each in find_resources(text)]
        for _ in range(12):
            changed = [
                replace(
                    r,
                    data={k: mangled(v, chance) for k, v in r.data.items()},
                    is_projected=chance.random() < 0.5,
                )
                for r in replies
            ]
            details = [each.result.detail for each in judge(snapshot_of(changed, lambda _: ()))]
            assert [each for each in details if "Gap(" in each or "not as expected" in each] == []


def test_a_command_as_wide_as_its_table_is_not_glued_to_it():
    command = "$ aws ec2 describe-nat-gateways --output table"
    rows = ["DescribeNatGateways", "nat-00000001  |  failed"]
    lines = [f"|{row:^{len(command) - 2}}|" for row in rows]
    text = "\n".join([command, "-" * len(command), *lines])
    assert join_hard_wraps(text) == text
