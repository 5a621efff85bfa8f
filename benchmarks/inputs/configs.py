"""Small configs of each kind, of which every other has a mistake, and Terraform of any size."""

import json
import shutil
from pathlib import Path
from string import Template

EXAMPLE = Path(__file__).parents[2] / "examples/terraform/main.tf"
_EKSCTL = """\
apiVersion: eksctl.io/v1alpha5
kind: ClusterConfig
metadata: {name: $name, region: eu-north-1, version: "1.36"}
managedNodeGroups:
  - name: $name-web
    instanceTypes: [m7i.large, $type]
    privateNetworking: true
    minSize: 2
    maxSize: 6
    labels: {team: $name}
"""
_KARPENTER = """\
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: $name}
spec:
  limits: {cpu: 200}
  template:
    spec:
      nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: $name}
      requirements:
        - {key: kubernetes.io/arch, operator: In, values: [amd64]}
        - {key: node.kubernetes.io/instance-type, operator: In, values: [$type]}
---
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata: {name: $name}
spec:
  role: $name-nodes
  amiSelectorTerms: [{alias: al2023@latest}]
  subnetSelectorTerms: [{tags: {karpenter.sh/discovery: $name}}]
  securityGroupSelectorTerms: [{tags: {karpenter.sh/discovery: $name}}]
"""
_CLOUDFORMATION = """\
Parameters:
  Subnets: {Type: "List<AWS::EC2::Subnet::Id>"}
Resources:
  Role:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Statement:
          - {Effect: Allow, Action: sts:AssumeRole, Principal: {Service: ec2.amazonaws.com}}
      ManagedPolicyArns:
        - arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
        - arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
        - arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryPullOnly
  Nodes:
    Type: AWS::EKS::Nodegroup
    Properties:
      ClusterName: $name
      NodegroupName: $name-web
      NodeRole: !GetAtt Role.Arn
      Subnets: !Ref Subnets
      AmiType: AL2023_x86_64_STANDARD
      InstanceTypes: [$type]
"""
_PLANNED = {
    "cluster_name": "$name",
    "node_group_name": "$name-web",
    "ami_type": "AL2023_x86_64_STANDARD",
    "instance_types": ["$type"],
    "scaling_config": [{"min_size": 1, "desired_size": 2, "max_size": 4}],
}
_CHANGE = {"actions": ["create"], "after": _PLANNED, "after_unknown": {"subnet_ids": True}}
_PLAN = {
    "format_version": "1.2",
    "resource_changes": [{"address": "aws_eks_node_group.web", "change": _CHANGE}],
}
_TYPES = ("c7i.xlarge", "c7g.xlarge", "r6i.large", "r7g.large", "m6a.2xlarge", "m8g.2xlarge")
GROUP = """
resource "aws_iam_role" "nodes_N" {
  name               = "nodes_N"
  assume_role_policy = jsonencode({ Statement = [{
    Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" }
  }] })
}
resource "aws_iam_role_policy_attachment" "nodes_N" {
  for_each = toset([
    "AmazonEKSWorkerNodePolicy", "AmazonEKS_CNI_Policy", "AmazonEC2ContainerRegistryPullOnly"
  ])
  role       = aws_iam_role.nodes_N.name
  policy_arn = "arn:aws:iam::aws:policy/${each.key}"
}
resource "aws_launch_template" "nodes_N" {
  block_device_mappings {
    device_name = "/dev/xvda"
    ebs { volume_size = 80 }
  }
}
resource "aws_eks_node_group" "nodes_N" {
  cluster_name   = module.eks.cluster_name
  node_role_arn  = aws_iam_role.nodes_N.arn
  subnet_ids     = module.vpc.private_subnets
  instance_types = [for family in ["m6i", "m7i"] : "${family}.large"]
  launch_template {
    id      = aws_launch_template.nodes_N.id
    version = aws_launch_template.nodes_N.latest_version
  }
  scaling_config {
    min_size     = 1
    desired_size = 2
    max_size     = 4
  }
}
"""


def write_small_configs(top: Path) -> list[str]:
    """Thirty, and the path of each: a folder for Terraform, and else the file."""
    terraform = EXAMPLE.read_text().replace("orders", "$name").replace("c7g.xlarge", "$type")
    kinds = {
        "main.tf": terraform,
        "cluster.yaml": _EKSCTL,
        "pool.yaml": _KARPENTER,
        "stack.yaml": _CLOUDFORMATION,
        "plan.json": json.dumps(_PLAN),
    }
    paths: list[str] = []
    for instance_type in _TYPES:
        for file, text in kinds.items():
            folder = top / f"shop-{len(paths)}"
            folder.mkdir(parents=True)
            (folder / file).write_text(
                Template(text).substitute(name=folder.name, type=instance_type)
            )
            paths.append(str(folder if file == "main.tf" else folder / file))
    return paths


def write_roots(top, roots, groups):
    for root in range(roots):
        folder = top / f"cluster-{root}"
        folder.mkdir(parents=True)
        shutil.copy(EXAMPLE, folder)
        for group in range(groups):
            (folder / f"group-{group}.tf").write_text(GROUP.replace("nodes_N", f"nodes_{group}"))
    return str(top)
