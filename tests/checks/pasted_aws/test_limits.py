"""Past a limit, the rest of a paste is not shown to the judges, and the report says so."""

import json

from bot.diagnosis.diagnose import diagnose
from checks.model.gap import Partial, seen
from checks.sources.aws.pasted.limits import MOST_OF_A_KIND, MOST_POOLS_AND_SUBNETS
from checks.sources.pasted import find_resources, snapshot_of
from tests.checks.pasted_aws import replies as aws


def snapshot(text):
    return snapshot_of([each for _, each in find_resources(text)], lambda _: ())


def gateways(count, last):
    states = [*["available"] * (count - 1), last]
    found = [{"NatGatewayId": f"nat-{n:08}", "State": state} for n, state in enumerate(states)]
    return json.dumps({"NatGateways": found}) + "\n"


def test_a_list_at_the_limit_is_read_whole():
    read = snapshot(gateways(MOST_OF_A_KIND, "failed"))
    assert (read.network.nat_gateways.seen[-1].state, read.unlisted) == ("failed", ())


def test_the_report_names_the_call_of_which_a_part_was_not_judged(catalogue):
    report = diagnose(gateways(MOST_OF_A_KIND + 1, "failed"), catalogue)
    assert [*report.not_checked] == ["only 1,000 resources of ec2:DescribeNatGateways were judged"]


def test_the_latest_output_is_judged_before_the_earlier_ones():
    read = snapshot(gateways(MOST_OF_A_KIND, "available") + gateways(1, "failed"))
    assert read.network.nat_gateways["nat-00000000"].state == "failed"


def test_a_list_that_a_limit_cut_is_not_taken_for_whole():
    tables = [{"RouteTableId": f"rtb-{n:08}"} for n in range(MOST_OF_A_KIND + 1)]
    read = snapshot(aws.ran("ec2 describe-route-tables", {"RouteTables": tables}))
    assert isinstance(read.network.route_tables, Partial)


def test_a_groups_subnets_count_towards_what_is_judged():
    read = snapshot(aws.nodegroup(subnets=[f"subnet-{n:08}" for n in range(3000)]))
    (pool,) = read.pools
    assert len(seen(pool.subnets)) < MOST_POOLS_AND_SUBNETS
    assert isinstance(pool.subnets, Partial) and read.unlisted
