"""What is known of the calls that a cluster's roles make."""

from checks.judge.iam.conditions import Besides, Context
from checks.judge.iam.evaluation import Request
from checks.model.aws.arns import account_of, partition_of
from checks.model.gap import Partial, known, seen
from checks.model.snapshot import Snapshot
from checks.model.symbols import UNKNOWN
from kb.regions import partition_of_region

# A role that a service or a token assumed has no second factor, and passes no external id.
UNATTENDED: Context = {
    "aws:SecureTransport": "true",
    "aws:MultiFactorAuthAge": None,
    "sts:ExternalId": None,
}
_ENDPOINTS = {"ecr": "ecr.api"}  # where a service's endpoint is not named as its actions are
_OF_AN_IMAGE = ("ecr:BatchGetImage", "ecr:GetDownloadUrlForLayer")
_OF_AN_INTERFACE = ("ec2:AssignPrivateIpAddresses", "ec2:AssignIpv6Addresses")


def partition(s: Snapshot) -> str:
    return partition_of(known(s.known_eks.arn, "")) or partition_of_region(s.cluster.region)


def by_role(
    s: Snapshot, role: str, action: str, resource: str = UNKNOWN, more: Context | None = None
) -> Request:
    """`role` is its ARN, if that is known. `more` has such keys as aws:SourceVpce."""
    account = account_of(role) or s.cluster.account_id or UNKNOWN
    arn = role if account_of(role) else f"arn:{UNKNOWN}:iam::{account}:role/{UNKNOWN}"
    context: Context = {
        **UNATTENDED,
        "aws:MultiFactorAuthPresent": "false",
        "aws:RequestedRegion": s.cluster.region or UNKNOWN,
        "aws:PrincipalAccount": account,
        "aws:PrincipalArn": arn,
        "aws:PrincipalType": "AssumedRole",
        "aws:PrincipalIsAWSService": "false",
        "aws:ViaAWSService": "false",
        "aws:SourceAccount": None,
        "aws:SourceArn": None,
    }
    return Request(action, resource, arn, context={**context, **(more or {})})


def owned_by_aws(s: Snapshot) -> Context:
    """For EKS's images and ECR's buckets, which are in accounts of AWS's own."""
    other = Besides((s.cluster.account_id,))
    return {
        "aws:ResourceAccount": other,
        "s3:ResourceAccount": other,
        "aws:ResourceOrgID": "none of a customer's",
    }


def of_a_node(s: Snapshot, role: str, action: str) -> Request:
    """It is taken to go through the VPC's own endpoint if there is one, and to pull from EKS."""
    service = action.partition(":")[0]
    more = owned_by_aws(s) if action in _OF_AN_IMAGE else _way(s, role, service)
    region, account = s.cluster.region or UNKNOWN, s.cluster.account_id or UNKNOWN
    start, resource = f"arn:{partition(s)}:{service}:{region}", UNKNOWN
    if action in _OF_AN_IMAGE:
        resource = f"{start}:{UNKNOWN}:repository/{UNKNOWN}"
    elif action in _OF_AN_INTERFACE:
        resource = f"{start}:{account}:network-interface/eni-{UNKNOWN}"
    elif service in ("eks", "eks-auth"):
        resource = known(s.known_eks.arn, UNKNOWN)
    return by_role(s, role, action, resource, more)


def _way(s: Snapshot, role: str, service: str) -> Context:
    if role and role == s.known_eks.role:
        return {}  # EKS calls from a network of its own
    endpoints = s.network.endpoints
    own = [each for each in seen(endpoints) if each.service == _ENDPOINTS.get(service, service)]
    for each in (each for each in own if each.has_private_dns is True):
        return {"aws:SourceVpce": each.id, "aws:SourceVpc": known(s.known_eks.vpc, UNKNOWN)}
    # Nodes that have joined may be using the endpoints of another VPC.
    if own or isinstance(endpoints, Partial) or s.may_have_nodes:
        return {}
    return {"aws:SourceVpce": None, "aws:SourceVpc": None}


def by_service(s: Snapshot, service: str, action: str, more: Context | None = None) -> Request:
    """A service that assumes a role for the cluster."""
    context: Context = {
        **UNATTENDED,
        "aws:MultiFactorAuthPresent": None,
        "aws:SourceAccount": s.cluster.account_id or UNKNOWN,
        "aws:SourceArn": known(s.known_eks.arn, UNKNOWN) if "eks" in service else UNKNOWN,
    }
    return Request(
        action, UNKNOWN, f"{service}.amazonaws.com", "Service", {**context, **(more or {})}
    )
