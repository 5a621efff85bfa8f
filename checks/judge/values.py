"""What a judgement tells its rule: values to fill in, and the set-up that chooses the advice."""

from collections.abc import Sequence

from checks.judge.nodes.images import family_of
from checks.model.aws.network import Vpc
from checks.model.aws.pools import Pool
from checks.model.aws.quotas import is_spot
from checks.model.gap import Gap, known, seen
from checks.model.kubernetes import Node, Objects, Workload
from checks.model.labels import CAPACITY, COMPUTE, NODE_GROUP, NODE_POOL, TYPE
from checks.model.network_plugins import CNIS
from checks.model.snapshot import Snapshot
from kb.data import fact_definitions

Values = dict[str, str | Gap]

_SYSTEMS = {
    "Amazon Linux 2023": "AL2023",
    "Amazon Linux 2": "AL2",
    "Bottlerocket": "Bottlerocket",
    "Windows": "Windows",
    "Ubuntu": "Ubuntu",
}
_RUN_BY = {"auto": "auto-mode", "fargate": "fargate", "hybrid": "hybrid"}


def values_of(s: Snapshot, pool: Pool | None, subject: Sequence[str]) -> dict[str, str]:
    """Of a pool, or else of the first node in `subject`."""
    node = next(filter(None, map(s.kubernetes.nodes.named, filter(None, subject))), None)
    values = _of_cluster(s) | (_of_pool(s, pool) if pool else _of_node(node) if node else {})
    return {name: value for name, value in values.items() if isinstance(value, str) and value}


def _of_cluster(s: Snapshot) -> Values:
    calls = s.config.of("terraform-aws-eks/call") if s.config else []
    releases = {call.settings.word("release") for call in calls}
    return {
        "vpc": known(s.network.vpc, Vpc()).id,
        "network_plugin": _network_plugin(s.kubernetes.daemon_sets),
        "terraform_aws_eks": releases.pop() if len(releases) == 1 else "",
    }


def _network_plugin(daemon_sets: Objects[Workload]) -> str:
    """Another plugin counts only where the VPC CNI would have been seen too."""
    advised = fact_definitions()["network_plugin"].named  # the rules know no others
    daemons = (
        (daemon_sets.named(name), plugin) for name, plugin in CNIS.items() if plugin in advised
    )
    plugin = next((plugin for own, plugin in daemons if own and own.desired != 0), "")
    return plugin if plugin == "vpc-cni" or daemon_sets.is_complete("kube-system") else ""


def _of_pool(s: Snapshot, pool: Pool) -> Values:
    launch, instances = pool.known_launch, [instance.id for instance in seen(pool.instances)]
    kind = "" if pool.kind in ("instances", "unseen") else pool.kind
    return {
        "nodepool" if kind == "karpenter" else "nodegroup": pool.own_name * (pool.kind != "unseen"),
        "launch_template": launch.template.id,
        "ami": launch.image,
        "node_role_arn": pool.role if str(pool.role).startswith("arn:aws") else "",
        "ami_type": pool.nodegroup.ami_type,
        "instance_type": next(iter(pool.instance_types), launch.instance_type),
        "instance": next(iter([i for i in instances if i in pool.failing] + instances), ""),
        "ami_family": "Windows" if any(i.is_windows for i in pool.running) else family_of(s, pool),
        "capacity_type": "spot"
        if is_spot(pool)
        else "on-demand" * (pool.nodegroup.is_spot is False),
        "compute": "auto-mode" if pool.is_auto_mode else kind,
    }


def _of_node(node: Node) -> Values:
    bought = node.label(CAPACITY, "eks.amazonaws.com/capacityType")
    systems = (family for name, family in _SYSTEMS.items() if name in node.os_image)
    return {
        # Any other system is named too, or the family of another node would be taken for its own.
        "ami_family": next(systems, node.os_image.partition(" ")[0]),
        "instance_type": node.label(TYPE),
        "capacity_type": bought.lower().replace("_", "-"),
        "compute": _RUN_BY.get(node.label(COMPUTE))
        or "karpenter" * bool(node.label(NODE_POOL))
        or "managed" * bool(node.label(NODE_GROUP)),
    }
