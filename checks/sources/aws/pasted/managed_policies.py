"""The policies of AWS's that a paste shows only by name, with those actions that are judged."""

from checks.model.aws.identity import Policy, Statement

_PULL = "ecr:GetAuthorizationToken ecr:BatchGetImage ecr:GetDownloadUrlForLayer"
_POD_IDENTITY = "eks-auth:AssumeRoleForPodIdentity"
_ACTIONS = {
    "AdministratorAccess": "*",
    "PowerUserAccess": "ec2:* ecr:* eks:* eks-auth:*",
    "ReadOnlyAccess": f"ec2:Describe* eks:Describe* {_PULL}",
    "AmazonEC2FullAccess": "ec2:*",
    "AmazonEC2ReadOnlyAccess": "ec2:Describe*",
    "AmazonVPCFullAccess": "ec2:Assign* ec2:DescribeNetworkInterfaces ec2:DescribeVpcs",
    "AmazonEKSWorkerNodePolicy": (
        "ec2:DescribeInstances ec2:DescribeSubnets ec2:DescribeVpcs eks:DescribeCluster "
        + _POD_IDENTITY
    ),
    "AmazonEKSWorkerNodeMinimalPolicy": _POD_IDENTITY,
    "AmazonEKS_CNI_Policy": (
        "ec2:AssignPrivateIpAddresses ec2:DescribeInstances ec2:DescribeNetworkInterfaces"
    ),
    "AmazonEKSClusterPolicy": "ec2:DescribeInstances ec2:DescribeSubnets ec2:CreateVolume",
    "AmazonEBSCSIDriverPolicy": "ec2:CreateVolume ec2:DescribeInstances",
    "AmazonEC2ContainerRegistryPullOnly": _PULL,
    "AmazonEC2ContainerRegistryReadOnly": _PULL,
    "AmazonEC2ContainerRegistryPowerUser": _PULL,
    "AmazonEC2ContainerRegistryFullAccess": "ecr:*",
    "AmazonElasticContainerRegistryPublicReadOnly": "ecr-public:*",
    "AmazonSSMManagedInstanceCore": "ssm:UpdateInstanceInformation",
}


def managed_policy(name: str) -> Policy | None:
    actions = _ACTIONS.get(name, "").split()
    return Policy((Statement(tuple(actions)),), name, is_by_aws=True) if actions else None
