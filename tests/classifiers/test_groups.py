"""Which text belongs to which node group."""

import json
import random

import pytest

from classifiers.facts.reader import Facts
from classifiers.text.paste import Paste
from tests.rulebook import answers


def types_by_group(text):
    facts = Facts(Paste(text))
    return {group.label: facts.of(group).values("instance_type") for group in facts.groups.all}


def manifest(kind, name, spec):
    return f"apiVersion: x/v1\nkind: {kind}\nmetadata:\n  name: {name}\nspec:\n  {spec}\n"


def described(name, size):
    return json.dumps({"nodegroup": {"instanceTypes": [size], "nodegroupName": name}}, indent=2)


def planned(address, size):
    return (
        f'  # {address} will be created\n  + resource "aws_eks_node_group" "this" {{\n'
        f'      + instance_types = [\n          + "{size}",\n        ]\n    }}\n\n'
    )


# In each, `web` runs t3.small and `batch` runs c5.large.
STYLES = {
    "a module's map": 'eks_managed_node_groups = {\n  web = {\n    instance_types = ["t3.small"]\n  }\n'
    '  "batch" = { instance_types = ["c5.large"] }\n}',
    "a module's list": 'worker_groups = [{ name = "web", instance_type = "t3.small" },\n'
    '{ tags = { name = "x" }, name = "batch", instance_type = "c5.large" }]',
    "merged maps": 'node_groups = merge({ web = { t = "t3.small" } }, { batch = { t = "c5.large" } })',
    "merged entries": 'node_groups = {\n web = merge(local.x, { t = "t3.small" })\n'
    ' batch = merge(local.x, { t = "c5.large" })\n}',
    "a variable's default": 'variable "node_groups" {\n type = map(object({ t = string }))\n'
    ' default = { web = { t = "t3.small" }, batch = { t = "c5.large" } }\n}',
    "a lost brace and a lost end": 'module "eks" {\n  node_groups = {\n    web = {\n      t = "t3.small"\n'
    '    batch = {\n      t = "c5.large"\n',
    "braces in strings, comments and scripts": 'node_groups = {\n  # old = { t = "m4.large" }\n'
    '  web = {\n    a = "}"\n    b = <<-EOT\n      }\n    EOT\n    t = "t3.small"\n  }\n  batch = { t = "c5.large" }\n}',
    "resources below comments": '# shop\nresource "aws_eks_node_group" "web" {\n t = "t3.small"\n}\n'
    '# jobs\nresource "aws_eks_node_group" "batch" {\n t = "c5.large"\n}',
    "loose entries beside comments": '# shop\nweb = { instance_types = ["t3.small"] }\n'
    '# old = { instance_types = ["m4.large"] }\nbatch = { instance_types = ["c5.large"] }',
    "entries without their map": 'web = { instance_types = ["t3.small"] }\nbatch = { instance_types = ["c5.large"] }',
    "sub-modules": 'module "web" {\n source = "x//modules/eks-managed-node-group"\n t = "t3.small"\n}\n'
    'module "batch" {\n source = "x//modules/self-managed-node-group"\n t = "c5.large"\n}',
    "resources and their templates": 'resource "aws_launch_template" "a" { instance_type = "c5.large" }\n'
    'resource "aws_launch_template" "b" { instance_type = "t3.small" }\n'
    'resource "aws_eks_node_group" "web" { launch_template { id = aws_launch_template.b.id } }\n'
    'resource "aws_eks_node_group" "batch" { launch_template { id = aws_launch_template.a.id } }',
    "a plan": planned('module.eks.module.eks_managed_node_group["web"].aws_eks_node_group.this[0]', "t3.small")
    + planned("module.batch.aws_eks_node_group.this", "c5.large"),
    "eksctl": "nodeGroups:\n- instanceType: t3.small\n  name: web\n"
    "managedNodeGroups:\n  - name: batch\n\n    instanceTypes:\n    - c5.large\naddons:\n  - name: coredns",
    "eksctl's anchors": "nodeGroups:\n  - &a\n    name: web\n    instanceType: t3.small\n"
    "  - <<: *a\n    name: batch\n    instanceType: c5.large",
    "items without their list": "- name: web\n  instanceType: t3.small\n- name: batch\n  instanceType: c5.large",
    "pools and their classes": "---\n".join(
        [
            manifest("NodePool", "web", "nodeClassRef:\n    kind: EC2NodeClass\n    name: b"),
            manifest("NodePool", "batch", "nodeClassRef: {name: a}"),
            manifest("EC2NodeClass", "a", "t: c5.large"),
            manifest("EC2NodeClass", "b", "t: t3.small"),
        ]
    ),
    "Cluster API": manifest("MachineDeployment", "web", "infrastructureRef:\n    name: small")
    + manifest("AWSMachineTemplate", "small", "instanceType: t3.small")
    + manifest("AWSManagedMachinePool", "batch", "instanceType: c5.large"),
    "kops": manifest("InstanceGroup", "web", "machineType: t3.small")
    + manifest("InstanceGroup", "batch", "machineType: c5.large"),
    "CloudFormation": "Resources:\n  web:\n    Type: AWS::EKS::Nodegroup\n    Properties:\n      Id: !Ref Small\n"
    "  Small:\n    Type: AWS::EC2::LaunchTemplate\n    Properties: {InstanceType: t3.small}\n"
    "  batch:\n    Properties: {InstanceTypes: [c5.large]}\n    Type: AWS::EKS::Nodegroup",
    "Pulumi": 'const lt = new aws.ec2.LaunchTemplate("x", {instanceType: "t3.small"});\n'
    'new eks.ManagedNodeGroup("web", {launchTemplate: {id: lt.id}});\n'
    'new aws.eks.NodeGroup("batch", {instanceTypes: ["c5.large"]});',
    "CDK": "c.add_nodegroup_capacity('web', t=InstanceType('t3.small'))\n"
    "eks.Nodegroup(self, 'batch', t=InstanceType('c5.large'))",
    "outputs": described("web", "t3.small") + "\n" + described("batch", "c5.large"),
    "commands": "aws eks create-nodegroup --nodegroup-name web \\\n --instance-types t3.small\n"
    "eksctl create nodegroup --node-type c5.large --name batch",
    "Terraform's errors": "Error: creating EKS Node Group (shop:web): no\nt3.small here\n\n"
    "Error: no c5.large here\n\n  with aws_eks_node_group.batch,",
    "wrapped errors": "Error: creating EKS Node\nGroup (shop:web): no t3.small\n\n"
    "Error: no\n\nc5.large is not here\n\n  with aws_eks_node_group.batch,",
    "eksctl's log": '[ℹ]  nodegroup "web" will use t3.small\n'
    '[✖]  unexpected status "ROLLBACK_IN_PROGRESS" while waiting for CloudFormation stack "eksctl-shop-nodegroup-batch"\n'
    "[✖]  AWS::EKS::Nodegroup/ManagedNodeGroup: CREATE_FAILED no c5.large",
    "stack events": "10:01:02 AM | CREATE_FAILED | AWS::EKS::Nodegroup | Cluster/web t3.small\n"
    "batch  AWS::EKS::Nodegroup  CREATE_FAILED  c5.large",
}  # fmt: skip


@pytest.mark.parametrize("style", STYLES)
def test_each_group_sees_its_own_settings(style):
    assert types_by_group(STYLES[style]) == {"web": ["t3.small"], "batch": ["c5.large"]}


def test_a_group_takes_the_defaults_of_its_family_unless_it_overrides_them():
    text = """
    eks_managed_node_group_defaults = { instance_types = ["t3.small"] }
    eks_managed_node_groups = { web = {}, batch = { instance_types = ["c5.large"] } }
    self_managed_node_groups = { old = {} }"""
    assert types_by_group(text) == {"web": ["t3.small"], "batch": ["c5.large"], "old": []}


@pytest.mark.parametrize("name", ["web", "web-20260102030405060700000001", "shop-web-nodes"])
def test_an_error_finds_its_group_under_the_name_that_aws_gave_it(name):
    text = f"Error: waiting for EKS Node Group (shop:{name})\n{STYLES['sub-modules']}"
    assert types_by_group(text) == {name: ["t3.small"], "batch": ["c5.large"]}


def test_an_error_is_about_the_only_group_whose_name_is_a_variable():
    text = """Error: waiting for EKS Node Group (shop:prod)
resource "aws_eks_node_group" "main" { node_group_name = var.name, t = "t3.small" }"""
    assert types_by_group(text) == {"prod": ["t3.small"]}


def test_a_line_that_names_two_groups_belongs_to_neither():
    assert types_by_group('{ create nodegroup "web", create nodegroup "batch" }') == {}


def test_the_source_that_an_error_quotes_is_no_second_group():
    text = """Error: waiting for EKS Node Group (shop:web)

  on main.tf line 3, in resource "aws_eks_node_group" "nodes":
   3: resource "aws_eks_node_group" "nodes" {"""
    assert [*types_by_group(text)] == ["web"]


def test_text_that_is_cut_and_shuffled_is_still_read():
    dice, texts = random.Random(1), [*STYLES.values()]
    for _ in range(500):
        cuts = [(t, dice.randrange(len(t)), dice.randrange(400)) for t in dice.sample(texts, 4)]
        text = dice.choice(["\n", " ", ""]).join(t[a : a + n] for t, a, n in cuts)
        facts = Facts(Paste(text))
        for group in facts.groups.all:
            assert all(size in text for size in facts.of(group).values("instance_type"))


def test_an_iam_action_names_no_group(catalogue):
    denial = "User: bob is not authorized to perform: eks:CreateNodegroup on resource: shop"
    assert answers(denial, catalogue)[0].subject == ""
