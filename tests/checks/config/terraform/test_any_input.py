"""Whatever Terraform or a plan holds, in a folder or pasted: no crash, and no secret is told."""

import json
import re
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.diagnosis.diagnose import diagnose
from bot.inputs.documents import Input
from checks.sources.config.files import Files
from checks.sources.config.terraform.folders import read_folders
from checks.sources.config.terraform.hcl.functions import encodings, lists, maps, numbers, strings
from tests.checks.config.planning import LATER, as_json, as_text, block, create, refers, update
from tests.checks.config.running import run

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=6)

SECRET = "plumcake"
# A value that is varied stands between « and ».
SOURCE = """
variable "unset" {}
resource "aws_subnet" "some" { count = var.unset }
resource "aws_subnet" "keyed" { for_each = var.unset }
module "vpc" {
  source             = "terraform-aws-modules/vpc/aws"
  cidr               = «"10.0.0.0/16"»
  azs                = «["eu-west-1a", "eu-west-1b"]»
  private_subnets    = [«"10.0.0.0/20"», "10.0.16.0/20"]
  enable_nat_gateway = «true»
}
module "eks" {
  source          = "terraform-aws-modules/eks/aws"
  version         = "~> 20.0"
  cluster_name    = «"shop"»
  cluster_version = «"1.33"»
  cluster_addons  = «{ vpc-cni = {} }»
  subnet_ids      = «module.vpc.private_subnets»
  access_entries  = { ops = { principal_arn = «"arn:aws:iam::111122223333:role/ops"» } }
  tags            = «{}»
  eks_managed_node_groups = {
    api = «{}»
    web = {
      name                    = «"web"»
      ami_type                = «"AL2023_x86_64_STANDARD"»
      instance_types          = [«"m7g.large"»]
      labels                  = { team = «"web"» }
      taints                  = [{ key = «"web"», effect = «"NO_SCHEDULE"» }]
      min_size                = «1»
      pre_bootstrap_user_data = «""»
      block_device_mappings   = «{}»
    }
  }
}
resource "aws_launch_template" "own" {
  image_id  = «"ami-0a1b2c3d4e5f60718"»
  user_data = base64encode(«"#!/bin/bash"»)
}
resource "aws_eks_node_group" "own" {
  for_each      = «toset(["a"])»
  cluster_name  = module.eks.cluster_name
  node_role_arn = «"arn:aws:iam::111122223333:role/nodes"»
  labels        = «{}»
  dynamic "launch_template" {
    for_each = «[1]»
    content { id = «aws_launch_template.own.id» }
  }
}
"""
MARKED = [*re.finditer("«[^»]*»", SOURCE)]
NAMES = """
    null true 0 -1 2 1.5 1e30 "" "a" "%s-%d" "/(a)|/" "10.0.0.0/16" "²" "{\\"a\\":1}" [] ["a","b"] {}
    {a="b"} var.unset "a${var.unset}" aws_subnet.some aws_subnet.some[*].id aws_subnet.keyed
    module.vpc module.vpc.vpc_id module.eks.cluster_endpoint data.aws_ami path local"""
FORMS = """
    [@,@] {a=@} {(@)=@} (@)[@] (@).a (@)[*].id (@?@:@) (@==@) (@+@) (@&&@) "a${@}" try(@,@) can(@)
    [for·k,v·in·@:[k,v]·if·@] {for·v·in·@:v=>@...} concat(@...) file(@) fileset(@,@)
    templatestring(@,@)"""
FUNCTIONS = [name for each in (encodings, lists, maps, numbers, strings) for name in each.FUNCTIONS]
CALLS = [f"{name}({','.join('@' * count)})" for name in FUNCTIONS for count in (1, 2, 3)]
# Each leaves a secret that goes in readable in what comes out.
CARRIERS = """
    @ "${@}·!" [@] {a=@} {(@)="!"} upper(@) jsonencode(@) {a=1}[@] file(@) try(@,1) toset([@])
    "#!/bin/bash\\n/etc/eks/bootstrap.sh·--${@}" yamldecode("[${@}") format("%q",@)"""
HOLDERS = [  # how it is used, how it is declared, and what the file of variables says
    ("var.word", 'variable "word" { sensitive = true }', {"word": SECRET}),
    ("var.word", f'variable "word" {{\n sensitive = true\n default = "{SECRET}"\n}}', {}),
    ("var.db_password", 'variable "db_password" {}', {"db_password": SECRET}),
    ("var.db_password.prod", 'variable "db_password" {}', {"db_password": {"prod": SECRET}}),
    ("var.agent[0].api_key", 'variable "agent" {}', {"agent": [{"api_key": SECRET}]}),
    ("local.join_token", f'locals {{\n join_token = "{SECRET}"\n}}', {}),
    ("local.word", f'locals {{\n word = sensitive("{SECRET}")\n}}', {}),
    ("module.vault.word", 'module "vault" { source = "./vault" }', {}),
]
VAULT = f'output "word" {{\n sensitive = true\n value = "{SECRET}"\n}}\n'
TYPES = "any string number bool list(any) set(string) map(number) object({a=optional(list(any),1)})"
GROUP = {
    "node_group_name": "web",
    "ami_type": "AL2023_x86_64_STANDARD",
    "instance_types": ["m7g.large"],
    "labels": {"team": "web"},
    "scaling_config": [{"min_size": 1, "max_size": 2}],
}
IN_JSON = {
    "variable": {"size": {"type": "number", "default": 1}},
    "module": {"eks": {"source": "terraform-aws-modules/eks/aws", "version": "~> 21.0"}},
    "provider": {"aws": {"region": "eu-west-1", "default_tags": {"tags": {}}}},
    "resource": {
        "aws_eks_node_group": {
            "web": {
                **GROUP,
                "count": "${var.size}",
                "depends_on": ["module.eks"],
                "dynamic": {"taint": {"for_each": [1], "content": {"key": "a"}}},
                "lifecycle": {"ignore_changes": ["labels"]},
            }
        }
    },
}
CHANGES = [
    create("module.eks.aws_eks_cluster.this[0]", name="shop", vpc_config=[{"subnet_ids": LATER}]),
    create("aws_subnet.a[0]", cidr_block="10.0.0.0/24", tags={"Name": "a"}),
    create("aws_launch_template.web", user_data="IyEvYmluL2Jhc2gK"),
    create("aws_eks_node_group.web", subnet_ids=LATER, launch_template=[{"id": LATER}], **GROUP),
    update("aws_eks_node_group.old", GROUP, "delete create", instance_types=["m5.large"]),
    update("aws_security_group.a", {"egress": [{"protocol": "-1"}]}, name="b"),
    update("aws_security_group_rule.a", {"type": "egress", "security_group_id": "x"}, to_port=1),
    update("kubernetes_config_map.aws_auth", {"data": {"mapRoles": "[]"}}, data={"mapRoles": "-"}),
]
WRITTEN = {
    "variables": {"word": {"sensitive": True}},
    "resources": [block("aws_eks_node_group.web", subnet_ids=refers("aws_subnet.a", "var.word"))],
    "module_calls": {
        "eks": {
            "source": "terraform-aws-modules/eks/aws",
            "expressions": {"eks_managed_node_groups": {"constant_value": {"a": {"min_size": 1}}}},
        }
    },
}
PLAN = json.loads(as_json(CHANGES, WRITTEN, variables={"word": {"value": SECRET}}))
OF_A_TEXT_PLAN = """
    { } [ ] ) ], +·a·=·jsonencode( +·user_data·=·<<-EOT EOT EOT·->·null +·tags·{ +·labels·=·[ +·1,
    +·launch_template·{} +·id·=·[] ~·name·=·1e999·->·NaN +·egress·=·(sensitive·value) ``` ...
    #·(2·unchanged·blocks·hidden) #·aws_route.a·must·be·replaced -/+·resource·"aws_route"·"b"·{
    +·security_group_id·=·{} +·type·=·[] Plan:·0·to·add,·0·to·change,·99·to·destroy."""


def one_of(words):
    return st.sampled_from([each.replace("·", " ") for each in words.split()])


@st.composite
def filled(draw, forms, operands):
    return re.sub("@", lambda _: draw(operands), draw(forms))


expressions = st.recursive(
    one_of(NAMES), lambda inner: filled(one_of(FORMS) | st.sampled_from(CALLS), inner), max_leaves=6
)
values = st.recursive(
    st.sampled_from([None, True, 0, -1, 1.5, 10**30, "", "a", "²\ud800", "${", "${[]}", "::/0"]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(one_of("a id name content"), inner, max_size=2)
    ),
    max_leaves=4,
)


def source_with(mark, value):
    return re.sub("[«»]", "", SOURCE[: mark.start()] + value + SOURCE[mark.end() :])


def paths_in(value, above=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*above, key)
            yield from paths_in(value[key], (*above, key))


def with_value(whole, path, value):
    if not path:
        return value
    changed = whole.copy()
    changed[path[0]] = with_value(whole[path[0]], path[1:], value)
    return changed


def told(catalogue, files):
    """By a preflight of the files, and by a diagnosis of them as attachments and as a message."""
    with tempfile.TemporaryDirectory() as folder:
        result = run(Path(folder), catalogue, files)
    attached = diagnose([Input(*each) for each in files.items()], catalogue)
    message = diagnose("".join(f"{name}\n```\n{files[name]}\n```\n" for name in files), catalogue)
    said = repr((result, attached, message)).lower()
    assert "not as expected" not in said
    return said


@settings(seeded, max_examples=200)
@given(expressions)
def test_any_expression_has_a_value_or_is_unknown(expression):
    text = f"""
        variable "unset" {{}}
        resource "aws_subnet" "some" {{ count = var.unset }}
        resource "aws_subnet" "keyed" {{ for_each = var.unset }}
        resource "aws_eks_node_group" "web" {{ seen = {expression} }}"""
    (config,) = read_folders(Files({"main.tf": text}), ["."], {})
    assert "seen" in config.of("aws_eks_node_group")[0].settings


@seeded
@given(st.sampled_from(MARKED), expressions)
def test_any_expression_may_stand_anywhere(catalogue, mark, expression):
    told(catalogue, {"main.tf": source_with(mark, expression)})


@seeded
@given(st.sampled_from(MARKED), one_of(TYPES), values, one_of("auto.tfvars auto.tfvars.json"))
def test_a_variable_of_any_type_may_be_given_any_value(catalogue, mark, kind, value, suffix):
    form = '{{"a": {}}}' if suffix.endswith("json") else "a = {}"
    text = source_with(mark, "var.a") + f'variable "a" {{ type = {kind} }}\n'
    told(catalogue, {"main.tf": text, f"own.{suffix}": form.format(json.dumps(value))})


@pytest.mark.parametrize(("name", "whole"), [("main.tf.json", IN_JSON), ("plan.json", PLAN)])
@seeded
@given(data=st.data(), value=values, indent=st.sampled_from([None, 2]))
def test_any_part_of_a_json_file_may_be_anything(catalogue, name, whole, data, value, indent):
    path = data.draw(st.sampled_from([*paths_in(whole)]))
    text = json.dumps(with_value(whole, path, value), indent=indent)
    assert SECRET not in told(catalogue, {name: text})


@seeded
@given(st.data())
def test_any_lines_of_a_text_plan_may_be_changed(catalogue, data):
    lines = as_text(CHANGES).split("\n")
    edits = st.tuples(st.integers(0, len(lines)), st.integers(0, 2), one_of(OF_A_TEXT_PLAN))
    for at, count, line in data.draw(st.lists(edits, min_size=1, max_size=5)):
        lines[at : at + count] = [f"      {line}"]
    told(catalogue, {"plan.txt": "\n".join(lines)})


@pytest.mark.parametrize("holder", HOLDERS, ids=range(len(HOLDERS)))
@settings(seeded, max_examples=2)
@given(mark=st.sampled_from(MARKED), carrier=one_of(CARRIERS))
def test_no_secret_is_told_wherever_it_is_used(catalogue, holder, mark, carrier):
    used, declared, variables = holder
    quoted = GROUP | {"labels": {"team": f"${{{used}}} !"}}
    files = {
        "main.tf": source_with(mark, carrier.replace("@", used)) + declared,
        "group.tf.json": json.dumps({"resource": {"aws_eks_node_group": {"web": quoted}}}),
        "terraform.tfvars": "\n".join(f"{k} = {json.dumps(v)}" for k, v in variables.items()),
        "vault/main.tf": VAULT,
    }
    assert SECRET not in told(catalogue, files)


@seeded
@given(st.data(), st.sampled_from([None, 2]), st.booleans())
def test_no_secret_of_a_json_plan_is_told(catalogue, data, indent, is_marked):
    """It is marked where it stands, or else is a copy of a sensitive variable."""
    inner = [path for path in paths_in(PLAN) if path[3:4] in (("before",), ("after",))]
    path = data.draw(st.sampled_from(inner))
    plan = with_value(PLAN, path, f"{SECRET} !")
    if is_marked:
        marks = True
        for step in reversed(path[4:]):
            marks = {step: marks} if isinstance(step, str) else [False] * step + [marks]
        plan["resource_changes"][path[1]]["change"][f"{path[3]}_sensitive"] = marks
        del plan["variables"]
    assert SECRET not in told(catalogue, {"plan.json": json.dumps(plan, indent=indent)})
