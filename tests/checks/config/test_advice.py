"""A config's finding says what to change in the config, in the words of its tool."""

import json
import re

import pytest

from checks.judge import CHECKS, kubernetes, requests, tools
from checks.judge.check import checks_in
from checks.judge.events import history, logs, reported, trail
from checks.judge.kubernetes.access import aws_auth
from checks.judge.network import leftovers
from checks.judge.nodes import joining
from tests.checks.config.running import run

TOOLS = ("terraform", "eksctl", "karpenter", "capa", "cloudformation")
OF_A_RUNNING_CLUSTER = re.compile(
    r"`(?:sudo )?(?:aws|kubectl|helm|clusterawsadm|eksctl (?:create|delete|upgrade|scale)) "
    r"|\b(?:restart|retry|drain|recreate|roll out|console|CloudTrail|the message|the error)\b"
    r"|\b(?:replace|launch new|roll) (?:the )?(?:failed )?nodes\b|\bcreate\b[^.]{0,40}\bagain\b",
    re.IGNORECASE,
)
# A judge names these only for what exists, or beside someone's complaint about it.
ONLY_LIVE = {
    "access-entry-role-recreated",
    "asg-rebalance-terminates-nodes",
    "asg-replacement-suspended",
    "asg-scale-in-protected",
    "bottlerocket-data-volume-too-small",
    "caller-lacks-rbac",
    "caller-not-mapped",
    "instance-has-two-cluster-tags",
    "irsa-token-rejected",
    "kubelet-version-skew",
    "launch-template-change-not-rolled-out",
    "node-cpu-credits-exhausted",
    "node-pod-limit-reached",
    "nodegroup-scaled-to-zero",
    "pod-identity-role-not-found",
    "pod-uses-node-role",
    "private-endpoint-unreachable",
    "route-to-network-blackholed",
}


def rules_of_a_config():
    of_the_past = checks_in(reported, history, trail, logs, leftovers, joining)
    of_a_set_up = [check for check in CHECKS if check not in of_the_past]
    of_aws_auth = [check for check in kubernetes.CHECKS if check in vars(aws_auth).values()]
    checks = (*tools.CHECKS, *requests.CHECKS, *of_a_set_up, *of_aws_auth)
    return {rule for check in checks for rule in check.rules}


def advice(rule, tool):
    texts = rule.before_apply if {"default", tool} & set(rule.before_apply) else rule.fix
    return " ".join(texts.get(key, "") for key in ("default", tool))


def test_only_what_needs_a_running_cluster_is_fixed_on_one(catalogue):
    found = {
        name
        for name in rules_of_a_config()
        for tool in TOOLS
        if OF_A_RUNNING_CLUSTER.search(advice(catalogue.get(name), tool))
    }
    assert found == ONLY_LIVE


def test_advice_for_a_config_is_for_a_tool_that_is_read(catalogue):
    keys = {key for rule in catalogue.rules() for key in rule.before_apply}
    assert keys == {"default", *TOOLS}


def stack(group=None, template=None, **more):
    group = {"ClusterName": "a", "NodeRole": "arn:aws:iam::111122223333:role/a"} | (group or {})
    group |= {"Subnets": ["subnet-0a1b2c3d"], "LaunchTemplate": {"Id": {"Ref": "Template"}}}
    data = {"LaunchTemplateData": template or {"KeyName": "ops"}}
    resources = {
        "Web": {"Type": "AWS::EKS::Nodegroup", "Properties": group},
        "Template": {"Type": "AWS::EC2::LaunchTemplate", "Properties": data},
    }
    return {"stack.template.json": json.dumps({"Resources": resources | more}, indent=1)}


def group_with(settings):
    return {"main.tf": f'resource "aws_eks_node_group" "web" {{\n  {settings}\n}}\n'}


@pytest.mark.parametrize(
    ("files", "said", "unsaid"),
    [
        (group_with('disk_size = 50\n  launch_template { id = "lt-1" }'), "`disk_size`", "Disk"),
        (stack({"DiskSize": 50}), "`DiskSize`", "disk_size"),
        (stack({"DiskSize": 50}, CDKMetadata={"Type": "AWS::CDK::Metadata"}), "`DiskSize`", "_"),
    ],
    ids=["terraform", "cloudformation", "cdk"],
)
def test_the_fix_names_the_tools_own_setting(tmp_path, catalogue, files, said, unsaid):
    (finding,) = run(tmp_path, catalogue, files).report.findings
    assert said in finding.fix
    assert unsaid not in finding.fix


def test_a_change_comes_with_its_risk_since_the_cluster_may_exist(tmp_path, catalogue):
    (finding,) = run(tmp_path, catalogue, stack({"DiskSize": 50})).report.findings
    assert "replaces the group" in finding.risk
    assert (finding.command, finding.confirm) == ("", "")


@pytest.mark.parametrize(
    ("files", "said"),
    [
        (stack(template={"MetadataOptions": {"HttpTokens": "on_demand"}}), "`HttpTokens` to `on_d"),
        (
            stack(
                template={"SecurityGroupIds": ["sg-1"], "NetworkInterfaces": [{"Groups": ["sg-2"]}]}
            ),
            "both security group ids and",
        ),
    ],
)
def test_a_detail_has_no_argument_of_terraform_for_another_tool(tmp_path, catalogue, files, said):
    findings = run(tmp_path, catalogue, files).report.findings
    assert any(said in finding.cause for finding in findings)


@pytest.mark.parametrize(
    ("key", "rules"),
    [
        ("~/.ssh/shop.pub", ["key-pair-not-found"]),
        ("ssh-ed25519 AAAAC3Nza", ["key-pair-not-found"]),
        ("shop.pem", []),
        ("team/shop", []),
    ],
)
def test_a_key_pair_is_given_by_its_name(tmp_path, catalogue, key, rules):
    files = group_with(f'remote_access {{ ec2_ssh_key = "{key}" }}')
    findings = run(tmp_path, catalogue, files).report.findings
    assert [finding.rule for finding in findings] == rules
    assert not any(key in finding.cause for finding in findings)
