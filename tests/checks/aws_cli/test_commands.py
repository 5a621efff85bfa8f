"""What a command line adds to the output below it, and what is known without one."""

import json

import pytest
import yaml

from checks.sources.aws.cli.omissions import ALWAYS, LIKELY
from checks.sources.aws.cli.query.guess import TELLTALES
from checks.sources.aws.cli.shapes import TABLE, calls, places, shape_named
from checks.sources.output.output import CutList
from classifiers.text.clean import clean
from scripts.generate_shapes import render
from tests.checks.aws_cli.samples import REPLIES, is_true_of, replies_in, reply_in, sample

TABLES = REPLIES["ec2 describe-route-tables"]["RouteTables"]
ROUTES = TABLES[0]["Routes"]
SUBNETS = REPLIES["ec2 describe-subnets"]
CLUSTER = REPLIES["eks describe-cluster"]["cluster"]
NODEGROUP = REPLIES["eks describe-nodegroup"]["nodegroup"]
TRUST = REPLIES["iam get-role"]["Role"]["AssumeRolePolicyDocument"]


def below(command, data):
    return reply_in(f"{command}\n{json.dumps(data, indent=4)}")


def test_the_table_of_shapes_is_current():
    assert TABLE.read_text() == render(), "run `make docs`"


def test_what_is_said_of_shapes_names_only_members_that_they_have():
    for name, keys in [*ALWAYS.items(), *LIKELY.items()]:
        assert keys <= shape_named(name).members.keys(), name
    for name, parts in TELLTALES.items():
        shapes = dict(places(calls()[name].reply))
        for place, keys in parts.items():
            assert set(keys.replace("|", "").split()) <= shapes[place].members.keys(), place


@pytest.mark.parametrize(
    ("options", "asked"),
    [
        ("--subnet-ids subnet-1 subnet-2", {"SubnetIds": ["subnet-1", "subnet-2"]}),
        ("--subnet-id=subnet-1", {"SubnetIds": ["subnet-1"]}),
        ("--subnet-ids subnet-1 subnet-2 and got this", {"SubnetIds": ["subnet-1", "subnet-2"]}),
        ("\\\n  --filters 'Name=tag:a,Values=b,c' Name=state,Values=available", {"Filters": [{"Name": "tag:a", "Values": ["b", "c"]}, {"Name": "state", "Values": ["available"]}]}),
        ("""--filter '[{"Name": "vpc-id", "Values": ["vpc-1"]}]'""", {"Filters": [{"Name": "vpc-id", "Values": ["vpc-1"]}]}),
        ("--subnet-ids $SUBNET", {"SubnetIds": []}),
    ],
)  # fmt: skip
def test_options_become_the_request(options, asked):
    reply = below(
        f"me@box:~$ aws --no-cli-pager --region eu-west-1 ec2 describe-subnets {options}", SUBNETS
    )
    assert (reply.request, reply.region, reply.data) == (asked, "eu-west-1", SUBNETS)


@pytest.mark.parametrize(
    ("options", "page"),
    [("", {"NextToken": "abc"}), ("--max-items 2", {}), ("| head -90", {}), ("| grep -v Arn", {})],
)
def test_a_page_or_a_pipe_may_have_dropped_items(options, page):
    reply = below(f"$ aws ec2 describe-subnets {options}", SUBNETS | page)
    assert isinstance(reply.data["Subnets"], CutList)


def test_a_path_given_to_jq_is_a_query():
    reply = below(
        "$ aws eks describe-cluster --name shop | jq -r .cluster.accessConfig",
        CLUSTER["accessConfig"],
    )
    assert reply.data == {"cluster": {"accessConfig": {"authenticationMode": "API"}}}


def test_flattened_routes_are_one_whole_list_only_if_one_table_was_asked_for():
    command = "$ aws ec2 describe-route-tables --query 'RouteTables[].Routes[]'"
    (table,) = below(f"{command} --route-table-ids rtb-1", ROUTES).data["RouteTables"]
    assert (table, type(table["Routes"])) == ({"RouteTableId": "rtb-1", "Routes": ROUTES}, list)
    tables = below(command, ROUTES).data["RouteTables"]
    assert [type(each["Routes"]) for each in tables] == [CutList] * 3


def test_no_routes_for_a_subnet_means_that_it_has_no_table_of_its_own():
    options = "--filters Name=association.subnet-id,Values=subnet-1 --query RouteTables[].Routes[]"
    assert below(f"$ aws ec2 describe-route-tables {options}", []).data == {"RouteTables": []}


def test_equally_long_rows_are_not_taken_for_one_wrapped_line():
    rows = [f"i-0{letter * 16}\t{'a' * 70}" for letter in "abc"]
    command = "aws ec2 describe-instances --query Reservations[].Instances[].[InstanceId,KeyName]"
    assert len(reply_in(clean("\n".join([command, *rows]))).data["Reservations"]) == 3


def test_a_filter_tells_a_value_and_leaves_its_list_cut():
    query = "RouteTables[0].Routes[?DestinationCidrBlock==`0.0.0.0/0`].State"
    (table,) = below(f"$ aws ec2 describe-route-tables --query '{query}'", ["blackhole"]).data[
        "RouteTables"
    ]
    assert table["Routes"] == [{"DestinationCidrBlock": "0.0.0.0/0", "State": "blackhole"}]
    assert isinstance(table["Routes"], CutList)


def test_a_query_that_doubles_itself_is_given_up():
    assert not replies_in(f"$ aws ec2 describe-subnets --query '{'[@,@]|' * 200}@'\n[]")


def test_a_second_output_is_not_taken_for_the_first_commands():
    text = f"$ aws ec2 describe-subnets\n{json.dumps(SUBNETS)}\n{json.dumps({'cluster': CLUSTER})}"
    assert [(each.call, each.request) for each in replies_in(text)] == [
        ("ec2:DescribeSubnets", {}),
        ("eks:DescribeCluster", None),
    ]


def test_version_1_prints_times_as_seconds():
    reply = below("$ aws eks describe-cluster", {"cluster": CLUSTER | {"createdAt": 86400.0}})
    assert reply.data["cluster"]["createdAt"] == "1970-01-02T00:00:00+00:00"


def test_a_key_policy_that_is_printed_bare_is_still_a_string():
    policy = {"Statement": [{"Effect": "Allow", "Principal": "*", "Action": "kms:*"}]}
    for command in ("", "$ aws kms get-key-policy --key-id k --query Policy --output text"):
        assert json.loads(below(command, policy).data["Policy"]) == policy


@pytest.mark.parametrize(
    ("command", "fragment"),
    [
        ("ec2 describe-route-tables", TABLES[0]),
        ("ec2 describe-route-tables", ROUTES),
        ("ec2 describe-route-tables", ROUTES[1:]),
        ("ec2 describe-route-tables", [table["Routes"] for table in TABLES]),
        ("ec2 describe-subnets", SUBNETS["Subnets"][1]),
        ("ec2 describe-subnets", [{"Id": each["SubnetId"], "FreeIPs": each["AvailableIpAddressCount"]} for each in SUBNETS["Subnets"]]),
        ("ec2 describe-launch-template-versions", {"HttpTokens": "required", "HttpPutResponseHopLimit": 1}),
        ("eks describe-cluster", CLUSTER["resourcesVpcConfig"]),
        ("eks describe-nodegroup", NODEGROUP["health"]),
        ("eks describe-nodegroup", {"health": NODEGROUP["health"]}),
        ("iam get-role", TRUST),
    ],
)  # fmt: skip
def test_a_fragment_is_known_by_its_keys(command, fragment):
    for text in (json.dumps(fragment, indent=2), yaml.safe_dump(fragment)):
        reply = reply_in(text)
        assert calls()[reply.call].command == command.split()[1]
        assert reply.is_projected
        assert is_true_of(reply.data, REPLIES[command]), reply.data


def test_the_aliases_of_a_table_are_known_by_their_words_and_values():
    printed = sample(
        "ec2 describe-subnets --query \"Subnets[].{Id:SubnetId,AZ:AvailabilityZone,FreeIPs:AvailableIpAddressCount,Name:Tags[?Key=='Name'].Value|[0]}\" --output table"
    )
    assert reply_in(printed.output).data == reply_in(printed.text).data


@pytest.mark.parametrize(
    "text",
    [
        '{"issues": []}',
        '{"issues": [{"code": "AccessDenied", "message": "of a cluster, a group or an add-on"}]}',
        '{"code": "E42", "message": "no"}',
        '{"name": "shop", "version": "1.0"}',
        '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": "s3:*", "Resource": "*"}]}',
        '[{"IpProtocol": "tcp", "FromPort": 443, "ToPort": 443}]',
        '{"format_version": "1.2", "resource_changes": [{"address": "aws_subnet.a"}]}',
        '{"apiVersion": "v1", "kind": "Pod", "status": {"phase": "Pending"}}',
        '{"severity": "error", "SubnetId": "subnet-0a11a11a", "CidrBlock": "10.8.0.0/24"}',
        "cluster:\n  name: shop\n  roleArn: arn:aws:iam::111122223333:role/shop",
        "Role:\n  Type: AWS::IAM::Role\n  Properties:\n    RoleName: web",
        "CidrBlock: 10.8.0.0/24\nMapPublicIpOnLaunch: true\nVpcId: vpc-0a11a11a",
        "CLUSTER   NODEGROUP   STATUS\nshop      web         ACTIVE",
        "UPDATE the nodes are back",
        "$ aws iam list-attached-user-policies\n" + json.dumps(REPLIES["iam list-attached-role-policies"]),
        "$ aws eks describe-cluster --query cluster.name --output text\nAn error occurred (Throttling)",
        "$ aws ec2 describe-instance-attribute --query UserData.Value --output text | base64 -d | grep sh\n#!/bin/sh",
        "aws eks describe-cluster --query cluster.status\nhangs for me",
        "$ aws eks describe-cluster --query cluster.name --output text\nnothing comes back",
    ],
)  # fmt: skip
def test_what_is_ambiguous_or_not_a_reply_stays_lines(text):
    assert replies_in(text) == []


def test_either_of_two_filters_prints_whole_items_and_tells_no_value():
    own, main = "Associations[?SubnetId=='subnet-1']", "Associations[?Main]"
    query = f"(RouteTables[?{own}] || RouteTables[?{main}])[].[RouteTableId,Routes]"
    reply = below(f'$ aws ec2 describe-route-tables --query "{query}"', [["rtb-1", ROUTES]])
    assert reply.data == {"RouteTables": [{"RouteTableId": "rtb-1", "Routes": ROUTES}]}
    assert isinstance(reply.data["RouteTables"], CutList)
