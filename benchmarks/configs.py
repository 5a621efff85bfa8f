"""Small configs of each kind that a preflight reads. Every other one has a mistake."""

import json
from pathlib import Path
from string import Template

EXAMPLE = Path(__file__).parent.parent / "examples/terraform/main.tf"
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
