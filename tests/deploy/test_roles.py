"""The cross-account role grants the allow-list, and nothing else."""

import json
import re

import yaml
from cfnlint.api import lint

from checks.sources.aws.operations import STATEMENTS, iam_policy
from scripts import generate_role
from tests.loopback.bot import ROOT

TEMPLATE = (ROOT / "deploy/cloudformation/role.yaml").read_text()


def test_the_template_is_current_and_passes_cfn_lint():
    assert generate_role.render() == TEMPLATE, "run `make docs`"
    assert lint(TEMPLATE) == []


def test_with_its_defaults_the_template_grants_the_allow_list():
    template = yaml.safe_load(TEMPLATE)
    (policy,) = template["Resources"]["Role"]["Properties"]["Policies"]
    required, *optional = policy["PolicyDocument"]["Statement"]
    switches, statements, _ = zip(*(entry["Fn::If"] for entry in optional), strict=True)
    assert {template["Parameters"][name]["Default"] for name in switches} == {"true"}
    assert [required, *statements] == iam_policy()["Statement"]


def test_the_terraform_module_reads_the_policy_and_knows_its_optional_statements():
    module = ROOT / "deploy/terraform"
    (path,) = re.findall(r'file\("\$\{path.module}/(.+?)"\)', (module / "main.tf").read_text())
    assert json.loads((module / path).read_text()) == iam_policy()
    (names,) = re.findall(r"var.leave_out, (\[.+?])", (module / "variables.tf").read_text())
    assert json.loads(names) == list(STATEMENTS)[1:]
