"""The AWS services that a pool calls, by the names of their VPC endpoints."""

from checks.judge.network.reach.paths import NEEDED_ENDPOINTS
from checks.model.aws.eks import Addon
from checks.model.aws.identity import CNI_ACCOUNT
from checks.model.aws.pools import Pool
from checks.model.snapshot import Snapshot

_CREDENTIALS = {"pod-identity": "eks-auth", "irsa": "sts"}  # an association beats an annotation


def of_cni(s: Snapshot, pool: Pool) -> str:
    """Where the VPC CNI gets its credentials, if that is known and they are not the node's."""
    own = (each for each in s.identity.pod_roles if each.service_account == CNI_ACCOUNT)
    ways = {each.way for each in own if not each.doubt}
    found = (service for way, service in _CREDENTIALS.items() if way in ways)
    return "" if pool.is_auto_mode or s.identity.lacks_vpc_cni else next(found, "")


def of_nodes(s: Snapshot, pool: Pool) -> tuple[str, ...]:
    """Those without which a node does not get ready, or pulls no image."""
    names = (of_cni(s, pool), *NEEDED_ENDPOINTS)
    return tuple(name for name in names if name and not (pool.is_auto_mode and name == "ec2"))


def of_roles(s: Snapshot) -> set[str]:
    """Those from which some service account is seen to get its credentials."""
    ways = {each.way for each in s.identity.pod_roles}
    return {service for way, service in _CREDENTIALS.items() if way in ways}


def of_pods(s: Snapshot, pool: Pool) -> dict[str, str]:
    """Those that nodes may do without, each with what does not work then."""
    asked = of_roles(s)
    has_agent = pool.is_auto_mode or isinstance(s.addons["eks-pod-identity-agent"], Addon)
    is_karpenters = pool.kind == "karpenter" and not pool.is_auto_mode
    uses = {
        "sts": (
            "sts" in asked or s.identity.has_oidc_provider is not False,
            "pods cannot use IRSA",
        ),
        "eks-auth": ("eks-auth" in asked or has_agent, "pods cannot use Pod Identity"),
        "ssm": (is_karpenters, "a Karpenter that runs there cannot resolve an AMI alias"),
        "eks": (is_karpenters, "a Karpenter that runs there cannot look the cluster up"),
        "ec2": (pool.is_auto_mode, "nothing there can call EC2"),
    }
    own = of_nodes(s, pool)
    return {name: loss for name, (is_used, loss) in uses.items() if is_used and name not in own}
