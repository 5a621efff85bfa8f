"""What the AWS CLI printed, as a snapshot. Outputs are joined by their ids."""

from collections.abc import Sequence
from dataclasses import replace

from checks.model.gap import seen
from checks.model.snapshot import Leftovers, Needs, Snapshot
from checks.sources.aws.cli import FORMATS, Reply, understand
from checks.sources.aws.mappers.network import interface
from checks.sources.aws.pasted.cluster import with_cluster
from checks.sources.aws.pasted.compute import with_compute
from checks.sources.aws.pasted.identity import with_identity
from checks.sources.aws.pasted.limits import limited_pools, limited_replies
from checks.sources.aws.pasted.network import with_network
from checks.sources.aws.pasted.network_users import with_network_users
from checks.sources.aws.pasted.pools import with_pools
from checks.sources.aws.pasted.shown import Shown, fields_of, filters_of
from kb.format.conditions import Lookup

__all__ = ["FORMATS", "Reply", "snapshot_of", "understand"]

_ENDPOINTS = {
    "api.ecr": "ecr.api",
    "dkr.ecr": "ecr.dkr",
    "irsa": "sts",
    "webidentity": "sts",
    "pod identity": "eks-auth",
    "autoscaler": "autoscaling",
    "session manager": "ssm",
    "cloudwatch": "logs",
    **dict.fromkeys(("layer", "blob"), "s3"),
    **dict.fromkeys(("lb", "balancer"), "elasticloadbalancing"),
}
_WEBHOOK_PORTS = {"istio": 15017, "linkerd": 8443, "gatekeeper": 8443, "karpenter": 8443}


def snapshot_of(replies: Sequence[Reply], told: Lookup) -> Snapshot:
    if not replies:
        return Snapshot()
    replies, unread = limited_replies(replies)
    shown, snapshot = Shown(replies, told), Snapshot()
    # Each step knows what those before it found, and so what is left without a user.
    steps = (with_cluster, with_pools, with_compute, with_identity, with_network)
    for step in (*steps, with_network_users):
        snapshot = step(snapshot, shown)
    pools, unjudged = limited_pools(snapshot.pools)
    return replace(
        snapshot,
        pools=pools,
        unlisted=(*unread, *unjudged),
        needs=_needs(told),
        leftovers=_leftovers(shown),
    )


def _leftovers(shown: Shown) -> Leftovers:
    call, key = "ec2:DescribeNetworkInterfaces", "NetworkInterfaceId"
    interfaces = shown.resources(call, "NetworkInterfaces", key, unnamed="the interface")
    lists = (fields_of(reply).texts("nodegroups") for reply in shown.of("eks:ListNodegroups")[-1:])
    referrers = (
        group.word("GroupId")
        for reply, group in shown.items("ec2:DescribeSecurityGroups", "SecurityGroups")
        for key, named in filters_of(reply).items()
        if key.endswith("ip-permission.group-id") and group.word("GroupId") not in ("", *named)
    )
    return Leftovers(tuple(map(interface, interfaces)), seen(next(lists, ())), tuple(referrers))


def _needs(told: Lookup) -> Needs:
    facts = ("aws_endpoint", "pod_credentials", "aws_caller")
    called = (name.lower() for fact in facts for name in told(fact))
    services = (_ENDPOINTS.get(name.replace("pod-", "pod "), name) for name in called)
    by_name = (_WEBHOOK_PORTS[name.lower()] for name in told("webhook_owner"))
    return Needs(
        tuple(dict.fromkeys(services)),
        (*map(int, told("webhook_port")), *by_name),
        tuple(told("unreached_address")),
        next(iter(told("discovery_value")), ""),
    )
