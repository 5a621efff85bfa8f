"""The JSON of a plan."""

import json
import os
import shutil
import subprocess

import pytest

from bot.diagnosis.diagnose import diagnose
from bot.diagnosis.preflight.run import preflight
from checks.model.gap import Gap
from checks.model.symbols import readable
from checks.sources.config.terraform.plans import read_plan
from tests.checks.config.planning import LATER, as_json, block, change, create, keep, refers, update
from tests.checks.config.running import rules_of, run, write

SECRET = "correct-horse-battery"
SUBNETS = [create(f"module.vpc.aws_subnet.{kind}[{n}]") for kind in ("a", "b") for n in (0, 1)]
VPC = {
    "module": {
        "outputs": {kind: {"expression": refers(f"aws_subnet.{kind}")} for kind in ("a", "b")},
    }
}
ARM = {"ami_type": "AL2023_x86_64_STANDARD", "instance_types": ["m7g.large"]}
REAL = """
provider "aws" {
  region                      = "eu-west-1"
  access_key                  = "testing"
  secret_key                  = "testing"
  skip_credentials_validation = true
  skip_requesting_account_id  = true
  skip_metadata_api_check     = true
}

resource "aws_launch_template" "sized" {
  for_each      = { web = "m5.large", api = null }
  instance_type = each.value
}

resource "aws_eks_node_group" "this" {
  for_each        = aws_launch_template.sized
  cluster_name    = "shop"
  node_group_name = each.key
  node_role_arn   = "arn:aws:iam::111122223333:role/node"
  subnet_ids      = ["subnet-0a1b2c3d"]
  instance_types  = ["m5.large"]

  launch_template {
    id      = each.value.id
    version = each.value.latest_version
  }

  scaling_config {
    min_size     = 1
    desired_size = 1
    max_size     = 2
  }
}
"""


def subnets_given(expression, key=""):
    inner = {"resources": [block("aws_eks_node_group.this", subnet_ids=refers("var.subnets"))]}
    calls = {"vpc": VPC, "group": {"expressions": {"subnets": expression}, "module": inner}}
    group = create(f"module.group{key}.aws_eks_node_group.this", subnet_ids=LATER)
    config = read_plan(as_json([*SUBNETS, group], {"module_calls": calls}), "plan.json")
    value = config.of("aws_eks_node_group")[0].settings["subnet_ids"]
    return None if isinstance(value, Gap) else " ".join(readable(each)[-4:] for each in value)


@pytest.mark.parametrize(
    ("references", "key", "subnets"),
    [
        (["module.vpc.a", "module.vpc"], "", "a[0] a[1]"),
        (["module.vpc.a[1]", "module.vpc.a", "module.vpc"], "", "a[1]"),
        (["module.vpc.a", "module.vpc.b"], "", "a[0] a[1] b[0] b[1]"),
        (["var.is_public", "module.vpc.a", "module.vpc.b"], "", None),
        (["module.vpc.a", "var.zone"], "", None),
        (["module.vpc.b", "count.index"], "[0]", None),
        (["local.subnets"], "", None),
    ],
)
def test_a_reference_is_followed_only_where_it_is_clear(references, key, subnets):
    assert subnets_given(refers(*references), key) == subnets


def test_instances_are_paired_by_their_index():
    written = block(
        "aws_route_table_association.a", subnet_id=refers("aws_subnet.a", "count.index")
    )
    changes = [create(f"aws_subnet.a[{n}]") for n in (0, 1)]
    changes += [create(f"aws_route_table_association.a[{n}]", subnet_id=LATER) for n in (0, 1)]
    config = read_plan(as_json(changes, {"resources": [written]}), "plan.json")
    links = config.of("aws_route_table_association")
    assert [readable(e.settings["subnet_id"]) for e in links] == [
        "aws_subnet.a[0]",
        "aws_subnet.a[1]",
    ]


def test_what_is_left_to_aws_is_not_set_but_a_dynamic_block_may_be():
    group = create("aws_eks_node_group.a", ami_type=LATER, disk_size=LATER, taint=LATER)
    root = {"resources": [block("aws_eks_node_group.a", disk_size=refers("var.size"))]}
    text = as_json([group], root, variables={"size": {"value": None}})
    settings = read_plan(text, "plan.json").resources[0].settings
    assert (settings.raw("ami_type"), settings.raw("disk_size")) == (None, None)
    assert isinstance(settings.raw("taint"), Gap)


def test_what_aws_reports_of_a_running_group_is_not_held_against_it(tmp_path, catalogue):
    template = {"id": "lt-0a1b2c3d", "name": "web", "image_id": "ami-0a1b2c3d"}
    group = keep(
        "aws_eks_node_group.web",
        ami_type="CUSTOM",
        disk_size=0,
        version="1.30",
        release_version="ami-0a1b2c3d",
        node_group_name="web-2026",
        node_group_name_prefix="web-",
        launch_template=[{"id": "lt-0a1b2c3d", "name": "web", "version": "3"}],
    )
    secret = {"after_sensitive": {"user_data": True}}
    kept = change(
        "aws_launch_template.web", "no-op", {}, {**template, "user_data": "eA=="}, **secret
    )
    assert rules_of(run(tmp_path, catalogue, {"plan.json": as_json([kept, group])})) == []


@pytest.mark.parametrize("name", ["plan.json", "tfplan"])
@pytest.mark.parametrize("indent", [None, 2])
def test_each_group_has_its_finding_and_no_secret_is_quoted(tmp_path, catalogue, name, indent):
    groups = [create(f"aws_eks_node_group.{each}", **ARM) for each in ("web", "api")]
    groups.append(create("aws_eks_node_group.copied", instance_types=[SECRET]))
    root = {"variables": {"token": {"sensitive": True}}}
    text = as_json(groups, root, indent, variables={"token": {"value": SECRET}})
    result = run(tmp_path, catalogue, {name: text})
    assert [each.subject.split(",")[0] for each in result.report.findings] == ["web", "api"]
    assert SECRET not in json.dumps(result.to_json())
    line = text.split("\n")[result.report.findings[1].evidence[-1].line - 1]
    assert "aws_eks_node_group.api" in line


def test_a_targeted_plan_is_not_whole():
    root = {"resources": [block("aws_eks_cluster.a"), block("aws_route.b")]}
    cluster, route = create("aws_eks_cluster.a"), create('aws_route.b["x"]')
    assert read_plan(as_json([cluster, route], root), "").is_whole
    assert not read_plan(as_json([cluster], root), "").is_whole


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('{"format_version":"1.0","terraform_version":"1.9.0","values":{}}', "a state"),
        ('{"@level":"info","@module":"tofu.ui","type":"version"}\n', "holds no values"),
        ("PK\x03\x04\x14\x00tfplan\x00", "a saved plan"),
        ('{"format_version":"1.2","planned_values":{"root_', "cut short"),
    ],
)
def test_what_is_nearly_a_plan_is_told_apart(tmp_path, catalogue, text, said):
    result = preflight(str(write(tmp_path, {"plan.json": text}) / "plan.json"), catalogue)
    assert result.exit_status == 2
    assert said in result.unread[0].why


@pytest.mark.parametrize("odd", [None, 7, "x", [], [None], {"a": [[]]}])
def test_no_part_of_a_plan_is_trusted_to_have_its_type(odd):
    def spoilt(value):
        yield odd
        for key in value if isinstance(value, dict) else ():
            yield from ({**value, key: each} for each in spoilt(value[key]))
        yield from ([each] for each in (spoilt(value[0]) if value and type(value) is list else ()))

    written = block("aws_eks_node_group.a", subnet_ids=refers("module.vpc.a"), taint=[{"key": {}}])
    group = create("aws_eks_node_group.a", subnet_ids=LATER, taint=[{"key": LATER}], **ARM)
    root = {"resources": [written], "module_calls": {"vpc": VPC}}
    for plan in spoilt(json.loads(as_json([group], root, prior_state={"values": {}}))):
        read_plan(json.dumps(plan), "plan.json")


@pytest.mark.parametrize("program", ["terraform", "tofu"])
def test_a_real_plan_gives_the_findings_of_its_source(tmp_path, catalogue, program):
    """`TF_CLI_CONFIG_FILE` names a mirror that has the AWS provider, so nothing is downloaded."""
    if not shutil.which(program) or not os.environ.get("TF_CLI_CONFIG_FILE"):
        pytest.skip(f"needs {program}, and a mirror of the AWS provider")
    source = write(tmp_path / "source", {"main.tf": REAL})

    def said(*arguments):
        done = subprocess.run([program, *arguments], cwd=source, capture_output=True, text=True)
        if done.returncode and arguments[0] == "init":
            pytest.skip("the mirror lacks the AWS provider")
        assert not done.returncode, done.stderr
        return done.stdout

    def findings(path):
        found = preflight(str(path), catalogue).report.findings
        return [(each.rule, each.subject.split(",")[0]) for each in found]

    expected = findings(source)
    said("init")
    said("plan", "-out=saved")
    write(tmp_path, {"plan.json": said("show", "-json", "saved")})
    assert findings(tmp_path / "plan.json") == expected == [("instance-type-set-twice", "web")]


def test_a_pasted_plan_is_judged_though_a_secret_in_it_is_masked(catalogue):
    group = create('aws_eks_node_group.this["web"]', **ARM)
    variables = {"region": {"value": "eu-west-1"}, "db": {"value": {"password": "x7Kq-92mZpw"}}}
    report = diagnose(as_json([group], variables=variables), catalogue)
    (finding,) = report.findings
    assert (finding.rule, finding.matched_by) == ("ami-architecture-mismatch", "config")
    assert [each.text for each in finding.evidence] == ["…"]


def test_the_lines_of_a_pasted_plan_are_quoted_without_their_values(catalogue):
    before = {"node_group_name": "web", "node_role_arn": "a"}
    group = update("aws_eks_node_group.web", before, "delete create", node_role_arn="plumcake")
    group["change"]["after_sensitive"] = {"node_role_arn": True}
    (finding,) = diagnose(as_json([group], indent=2), catalogue).findings
    assert finding.evidence[0].text.strip() == '"node_role_arn": …'
    assert "plumcake" not in repr(finding)


def test_the_manifests_of_a_plan_are_judged_in_a_paste_as_in_a_file(tmp_path, catalogue):
    pool = "apiVersion: karpenter.sh/v1\nkind: NodePool\nmetadata: {name: web_1}\nspec: {}\n"
    plan = as_json([create("kubectl_manifest.pool", yaml_body=pool)], indent=1)
    in_file = rules_of(run(tmp_path, catalogue, {"plan.json": plan}))
    assert in_file
    assert {each.rule for each in diagnose(plan, catalogue).findings} == {*in_file}
