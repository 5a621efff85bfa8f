"""Whether the policies of the VPC endpoints let through what a node asks of them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from checks.judge.check import Outcome, check, fail, ok, the_cluster, worst
from checks.judge.iam.conditions import Context
from checks.judge.iam.evaluation import Decision, Request, evaluate
from checks.judge.iam.requests import by_role, owned_by_aws, partition
from checks.judge.network.reach import paths, services
from checks.judge.network.reach.doubts import bypass_doubt, proxy_doubt
from checks.model.aws.eks import Addon
from checks.model.aws.network import Endpoint, Subnet, Vpc
from checks.model.aws.pools import Pool
from checks.model.aws.registries import REGISTRIES
from checks.model.gap import UNLISTED, Undecided, is_absent, is_whole, known, seen
from checks.model.result import listed
from checks.model.snapshot import Snapshot
from checks.model.symbols import UNKNOWN, is_literal

_IMAGES = {"vpc-cni": "amazon-k8s-cni", "kube-proxy": "eks/kube-proxy"}  # by add-on


@dataclass(frozen=True)
class _Call:
    service: str
    request: Request
    what: str = ""  # its resource, in words
    is_made: bool = True  # surely, and surely in this form


@check("endpoint-policies", the_cluster, "vpc-endpoint-policy-denies")
def endpoint_policies(s: Snapshot, _: str) -> Outcome | None:
    endpoints = [
        e for e in seen(s.network.endpoints) if e.works and e.policy.statements != UNLISTED
    ]
    decided = [
        (endpoint, pool, call, evaluate(endpoint.policy, _through(s, endpoint, call.request)))
        for pool in s.pools or (Pool(),)
        for call in _calls(s, pool)
        for endpoint in endpoints
        if endpoint.service == call.service and _carries(s, endpoint, pool) is not False
    ]
    if refusal := worst(_refusal(s, *each) for each in decided if each[-1].allows is False):
        return refusal
    for endpoint, _pool, call, decision in decided:
        if decision.allows is None:
            raise Undecided(
                f"in the policy of {endpoint}, for {call.request.action}, {decision.doubt}"
            )
    names = dict.fromkeys(call.service for _endpoint, _pool, call, _decision in decided)
    if not names or not is_whole(s.network.endpoints):
        return None
    return ok(f"The policies of the endpoints for {listed(names)} allow what nodes call.")


def _refusal(
    s: Snapshot, endpoint: Endpoint, pool: Pool, call: _Call, decision: Decision
) -> Outcome:
    action, verb = call.request.action, "denies" if decision.is_explicit else "leaves out"
    by = f", by its condition {decision.tests}" if decision.conditions else ""
    detail = f"The policy of the {call.service} endpoint {endpoint} {verb} {action}{call.what}{by}."
    doubt = (bypass_doubt if endpoint.has_private_dns is True else proxy_doubt)(s, pool)
    is_used = bool(_carries(s, endpoint, pool)) and not pool.presumed and not doubt
    # Nodes that run may have their images from elsewhere, and need nothing of it.
    is_sure = is_used and call.is_made and not pool.may_have_joined and not is_absent(s.eks)
    outcome = fail(detail, sure=is_sure, action=action)
    return outcome.about(endpoint, mark="policy" if s.config else "PolicyDocument")


def _carries(s: Snapshot, endpoint: Endpoint, pool: Pool) -> bool | None:
    """Whether the pool's calls to its service go through it."""
    subnets = [known(s.network.subnets[name], Subnet(name)) for name in seen(pool.subnets)]
    if endpoint.has_private_dns is True:
        return bool(subnets) or None
    tables = [paths.table_if_seen(s, subnet) for subnet in subnets]
    if any(table and table.id in seen(endpoint.route_tables) for table in tables):
        return True
    is_shown = isinstance(endpoint.route_tables, tuple) and bool(tables) and all(tables)
    return False if is_shown and endpoint.is_interface is False and not pool.presumed else None


def _through(s: Snapshot, endpoint: Endpoint, request: Request) -> Request:
    vpc = known(s.network.vpc, Vpc()).id
    names = {"aws:SourceVpce": endpoint.id, "aws:SourceVpc": vpc}
    shown = {key: name for key, name in names.items() if name.startswith(("vpce-", "vpc-"))}
    return replace(request, context={**request.context, **shown, "aws:SourceIp": None})


def _calls(s: Snapshot, pool: Pool) -> Iterator[_Call]:
    role = known(pool.role, "")
    region = s.cluster.region if s.cluster.region and is_literal(s.cluster.region) else UNKNOWN
    yield _layer(s, f"arn:{partition(s)}:s3:::prod-{region}-starport-layer-bucket/{UNKNOWN}")
    yield _Call("ecr.api", by_role(s, role, "ecr:GetAuthorizationToken", "*"))
    if pool.is_auto_mode:
        return
    account = REGISTRIES.get(region)
    owner = {**owned_by_aws(s), **({"aws:ResourceAccount": account} if account else {})}
    for addon, image in _IMAGES.items():
        # An add-on of EKS's pulls from there. What someone installed may pull from a mirror.
        is_made = pool.is_planned or isinstance(s.addons[addon], Addon)
        arn = f"arn:{partition(s)}:ecr:{region}:{account or UNKNOWN}:repository/{image}"
        for action in ("ecr:BatchGetImage", "ecr:GetDownloadUrlForLayer"):
            request = by_role(s, role, action, arn, owner)
            yield _Call("ecr.dkr", request, f" on EKS's image {image}", is_made)
    yield _Call("ec2", by_role(s, role, "ec2:DescribeInstances", "*"))
    yield from _of_cni(s, pool)


def _layer(s: Snapshot, arn: str) -> _Call:
    """A node fetches a layer by a URL that an account of ECR's signed, and not as its own role."""
    owner = owned_by_aws(s)
    context: Context = {
        **owner,
        "aws:SecureTransport": "true",
        "aws:PrincipalAccount": owner["aws:ResourceAccount"],
        "aws:PrincipalOrgID": owner["aws:ResourceOrgID"],
    }
    return _Call(
        "s3", Request("s3:GetObject", arn, context=context), " on ECR's starport-layer-bucket"
    )


def _of_cni(s: Snapshot, pool: Pool) -> Iterator[_Call]:
    node, cni = known(pool.role, ""), s.identity.cni_role
    if (service := services.of_cni(s, pool)) == "sts":
        action = "sts:AssumeRoleWithWebIdentity"
        request = Request(action, known(cni, "") or UNKNOWN, kind="Federated")
        yield _Call(service, request, " for the VPC CNI")
    elif service:
        cluster = known(s.known_eks.arn, UNKNOWN)
        request = by_role(s, node, "eks-auth:AssumeRoleForPodIdentity", cluster)
        yield _Call(service, request, " for the VPC CNI")
    if isinstance(s.addons["vpc-cni"], Addon):
        action = "ec2:AssignIpv6Addresses" if s.is_ipv6 else "ec2:AssignPrivateIpAddresses"
        caller = node if cni == "" else known(cni, "")
        yield _Call("ec2", by_role(s, caller, action), " for the VPC CNI")
