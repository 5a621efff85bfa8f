"""The keys that the collectors rely on. AWS's models promise few, so each reply is looked at."""

from typing import Any

# A path leads through every element of a list. `?` marks a step that may be left out.
_NEEDED = {
    "autoscaling:DescribeAutoScalingGroups": (
        "AutoScalingGroupName DesiredCapacity Instances?.InstanceId Tags?.Key"
    ),
    "cloudformation:ListStacks": "StackName StackStatus",
    "cloudtrail:LookupEvents": "EventId EventName EventSource EventTime CloudTrailEvent",
    "ec2:DescribeInstances": (
        "Instances.InstanceId Instances.LaunchTime Instances.State.Name "
        "Instances.Tags?.Key Instances.SecurityGroups?.GroupId"
    ),
    "ec2:DescribeLaunchTemplateVersions": "LaunchTemplateData",
    "ec2:DescribeNetworkAcls": "NetworkAclId Entries",
    "ec2:DescribeRouteTables": "RouteTableId Routes",
    "ec2:DescribeSecurityGroups": "GroupId VpcId",
    "ec2:DescribeSubnets": "SubnetId VpcId",
    "ec2:DescribeVpcEndpoints": "VpcEndpointId ServiceName State Groups?.GroupId",
    "eks:DescribeCluster": "name arn",
    "eks:DescribeNodegroup": "nodegroupName resources?.autoScalingGroups?.name",
    "eks:DescribePodIdentityAssociation": "roleArn",
    "eks:DescribeUpdate": "createdAt type status",
    "eks:ListPodIdentityAssociations": "associationId",
    "iam:GetInstanceProfile": "Roles.Arn",
    "iam:GetPolicy": "DefaultVersionId",
    "iam:GetPolicyVersion": "Document",
    "iam:GetRole": "Arn CreateDate AssumeRolePolicyDocument",
    "iam:ListAttachedRolePolicies": "PolicyArn",
    "kms:DescribeKey": "Arn",
}


def missing_key(call: str, resources: Any) -> str:
    """The first key that a resource, or one in a list of them, should have and lacks."""
    paths = _NEEDED.get(call, "").split()
    lacking = (path for path in paths if not _has(resources, path.split(".")))
    return next(lacking, "").replace("?", "")


def _has(value: Any, steps: list[str]) -> bool:
    if not steps:
        return True
    if isinstance(value, list):
        return all(_has(item, steps) for item in value)
    found = value.get(steps[0].rstrip("?"))
    return steps[0].endswith("?") if found is None else _has(found, steps[1:])
