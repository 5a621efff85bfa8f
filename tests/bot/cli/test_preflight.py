"""`nodefail preflight`, as a process."""

import json
import os
import subprocess
import sys
from dataclasses import replace

import pytest

from bot.diagnosis.preflight.run import preflight
from checks.model.aws.launches import Launch
from checks.model.aws.pools import Instance
from checks.model.gap import ById
from tests.checks.config.running import write
from tests.loopback.bot import ROOT

GROUP = """\
resource "aws_eks_node_group" "batch" {
  cluster_name   = "orders"
  node_role_arn  = "arn:aws:iam::111122223333:role/nodes"
  subnet_ids     = ["subnet-0123456789abcdef0"]
  ami_type       = "AL2023_x86_64_STANDARD"
  instance_types = ["c7g.large"]
  scaling_config {
    min_size     = 1
    desired_size = 1
    max_size     = 2
  }
}
"""
CLEAN = GROUP.replace("c7g", "c7i")
RULE = "ami-architecture-mismatch"


@pytest.fixture
def nodefail(tmp_path):
    def run(files, *arguments, **env):
        write(tmp_path, files)
        return subprocess.run(
            [sys.executable, "-m", "bot", "preflight", *arguments],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(ROOT)} | env,
            capture_output=True,
            text=True,
        )

    return run


def reports(run):
    return [json.loads(line) for line in run.stdout.splitlines()]


def test_a_finding_has_its_subject_file_and_line_and_the_tools_own_fix(nodefail):
    run = nodefail({"a/eks.tf": GROUP, "b/eks.tf": CLEAN}, "--json", "a", "b/eks.tf")
    broken, clean = reports(run)
    (finding,) = broken["findings"]
    assert (run.returncode, finding["rule"], clean["findings"]) == (1, RULE, [])
    assert finding["subject"].startswith("batch, aws_eks_node_group.batch")
    line = {"file": "a/eks.tf", "line": 6, "text": 'instance_types = ["c7g.large"]'}
    assert finding["evidence"][0] == line
    assert "`ami_type" in finding["fix"]
    assert "command" not in finding
    assert {each["status"] for each in broken["checks"]} >= {"fail", "pass", "skipped"}
    assert clean["judged"] == ["batch"]


@pytest.mark.parametrize("form", ["text", "markdown"])
def test_a_clean_report_says_what_was_and_was_not_judged(nodefail, form):
    run = nodefail({"eks.tf": CLEAN}, "--format", form, ".")
    assert run.returncode == 0
    assert "Judged `batch`" in run.stdout
    assert "subnet is not declared here" in run.stdout


@pytest.mark.parametrize(("path", "says"), [("docs", "nothing to judge"), ("gone", "no such file")])
def test_a_path_with_nothing_to_judge_is_an_error_and_the_rest_is_judged(nodefail, path, says):
    files = {"docs/bucket.tf": 'resource "aws_s3_bucket" "a" {}\n', "a/eks.tf": GROUP}
    run = nodefail(files, "--json", path, "a")
    empty, broken = reports(run)
    assert (run.returncode, len(broken["findings"])) == (2, 1)
    assert says in empty["error"]
    assert says in run.stderr


@pytest.mark.parametrize(("group", "status"), [(GROUP, 1), (CLEAN, 2)])
def test_a_file_that_does_not_parse_is_named_with_its_line(nodefail, group, status):
    run = nodefail({"eks.tf": group, "vpc.tf": "\n\nlocals { a = = 1 }\n"}, ".")
    assert run.returncode == status
    assert "vpc.tf:3" in run.stdout


def test_a_file_of_variables_is_used_and_never_quoted(nodefail):
    files = {
        "a/eks.tf": 'variable "group" {}\n' + GROUP.replace('["c7g.large"]', "var.group.types"),
        "prod.tfvars": 'group = { types = ["c7g.large"], motto = "open sesame" }\n',
    }
    assert nodefail(files, "a").returncode == 0
    for form in ("text", "json", "markdown", "sarif"):
        run = nodefail(files, "a", "--var-file", "prod.tfvars", "--format", form)
        assert run.returncode == 1
        assert "sesame" not in run.stdout
    assert "gone.tfvars" in nodefail(files, "a", "--var-file", "gone.tfvars").stderr


def test_no_link_leads_out_of_the_repository(nodefail, tmp_path):
    write(tmp_path, {"outside/eks.tf": GROUP, "repo/.git/HEAD": "", "repo/own.tf": CLEAN})
    (tmp_path / "repo/linked.tf").symlink_to(tmp_path / "outside/eks.tf")
    run = nodefail({"repo/call.tf": 'module "m" { source = "../outside" }\n'}, "--json", "repo")
    (report,) = reports(run)
    assert report["findings"] == []
    assert any("outside the repository" in each["why"] for each in report["unread"])


@pytest.mark.parametrize(
    ("comment", "status"),
    [
        (f"# nodefail:ignore {RULE} the AMI is swapped by a hook\n", 0),
        (f"// nodefail:ignore {RULE}: known\n# and more about it\n", 0),
        (f"# nodefail:ignore {RULE}\n", 1),
        ("# nodefail:ignore another-rule a reason\n", 1),
        (f"# nodefail:ignore {RULE} too far away\n\n", 1),
    ],
)
def test_a_comment_with_a_reason_silences_one_finding(nodefail, comment, status):
    assert nodefail({"eks.tf": comment + GROUP}, ".").returncode == status
    two = comment + GROUP + GROUP.replace("batch", "other")
    (report,) = reports(nodefail({"eks.tf": two}, "--json", "."))
    assert len(report["findings"]) == 1 + status


def test_a_comment_may_name_the_rule_by_an_earlier_id(nodefail, catalogue):
    group = GROUP.replace("desired_size = 1", "desired_size = 3").replace("c7g", "c7i")
    (old, *_) = catalogue["desired-size-out-of-range"].aliases
    comments = ("", f"# nodefail:ignore {old} on purpose\n")
    assert [nodefail({"eks.tf": each + group}, ".").returncode for each in comments] == [1, 0]


def test_sarif_has_one_run_with_places_and_suppressions(nodefail):
    silenced = GROUP.replace('large"]', f'large"] # nodefail:ignore {RULE} on purpose')
    run = nodefail(
        {"my infra/eks.tf": GROUP, "b/eks.tf": silenced}, "--format=sarif", "my infra", "b"
    )
    (only,) = json.loads(run.stdout)["runs"]
    found, suppressed = only["results"]
    assert [rule["id"] for rule in only["tool"]["driver"]["rules"]] == [found["ruleId"]] == [RULE]
    assert found["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "my%20infra/eks.tf"},
        "region": {"startLine": 6},
    }
    assert suppressed["suppressions"] == [{"kind": "inSource", "justification": "on purpose"}]


def test_live_reads_the_subnets_and_the_image_that_a_config_only_names(nodefail, moto):
    ec2 = moto.client("ec2")
    vpc = ec2.create_vpc(CidrBlock="10.77.0.0/16")["Vpc"]["VpcId"]
    ec2.modify_vpc_attribute(VpcId=vpc, EnableDnsHostnames={"Value": True})
    subnet = ec2.create_subnet(VpcId=vpc, CidrBlock="10.77.0.0/24")["Subnet"]["SubnetId"]
    own = CLEAN.replace("subnet-0123456789abcdef0", subnet).replace("c7i", "m5")
    image = own.replace(
        'ami_type       = "AL2023_x86_64_STANDARD"',
        "launch_template { id = aws_launch_template.a.id }",
    )
    image += 'resource "aws_launch_template" "a" { image_id = "ami-0123456789abcdef0" }\n'
    files = {"own/eks.tf": own, "gone/eks.tf": CLEAN.replace("c7i", "m5"), "image/eks.tf": image}
    assert nodefail(files, "own", "gone").returncode == 0
    run = nodefail(files, "--live", "--json", "own", "gone", "image", AWS_ENDPOINT_URL=moto.url)
    closed, gone, lost = ([f["rule"] for f in each["findings"]] for each in reports(run))
    assert (closed, gone) == (["nodes-have-no-route-out"], ["subnet-not-found"])
    assert "ami-not-found" in lost


def test_live_without_an_account_is_an_error(nodefail):
    run = nodefail({"eks.tf": CLEAN}, "--live", ".", AWS_ACCESS_KEY_ID="", AWS_SECRET_ACCESS_KEY="")
    assert run.returncode == 2
    assert "no AWS credentials" in run.stdout


@pytest.mark.parametrize(("quota", "status"), [(4, "fail"), (8, "warn"), (16, "pass")])
def test_a_group_must_fit_the_quota_whole(tmp_path, catalogue, quota, status):
    running = Instance("i-1", launch=Launch(instance_type="m5.xlarge"), vcpus=4)
    account = {"quotas": ById({"L-1216C47A": quota}), "region_instances": (running,)}
    write(tmp_path, {"eks.tf": CLEAN.replace("= 2", "= 3").replace("_size = 1", "_size = 3")})
    result = preflight(
        str(tmp_path), catalogue, (), lambda s: replace(s, compute=replace(s.compute, **account))
    )
    assert [each.status for each in result.report.checks if each.check == "vcpu-quota"] == [status]
