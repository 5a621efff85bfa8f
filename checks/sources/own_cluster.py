"""Whether a kubeconfig's context leads to the cluster that AWS is asked about.

If it does not, every instance would seem to be no node, and another cluster's data would be shown.
"""

from urllib.parse import urlsplit

from checks.model.aws.eks import ControlPlane
from checks.model.aws.pools import Instance
from checks.model.gap import Gap, Many, Partial, known, seen
from checks.model.kubernetes import Kubernetes
from checks.model.target import Cluster
from checks.sources.aws.mappers.joining import instances_of

_OF_EKS = (".eks.amazonaws.com", ".eks.amazonaws.com.cn", ".api.aws")


def is_another_endpoint(url: str, eks: ControlPlane) -> bool:
    """A proxy or a tunnel may lead anywhere, but an endpoint of EKS is one cluster's."""
    own, other = urlsplit(known(eks.endpoint, "")).hostname, urlsplit(url).hostname or ""
    return bool(own) and other != own and other.endswith(_OF_EKS)


def _host_and_port(url: str) -> tuple[str | None, int]:
    return urlsplit(url).hostname, urlsplit(url).port or 443


def if_own(
    objects: Kubernetes,
    url: str,
    cluster: Cluster,
    eks: ControlPlane | Gap,
    instances: Many[Instance],
) -> Kubernetes:
    """The objects that were read from `url`, or none and the reason."""
    eks = known(eks, ControlPlane())
    if not url or _host_and_port(url) == _host_and_port(known(eks.endpoint, "")):
        return objects
    if is_another_endpoint(url, eks):
        return Kubernetes.not_read(Gap(f"the context leads to another cluster than {cluster}"))
    if not objects.nodes or instances_of(objects.nodes, seen(instances)):
        return objects
    if isinstance(instances, Partial):
        why = f"nothing shows that the context is of {cluster.name}: {instances.rest.reason}"
    elif instances or any(node.instance for node in objects.nodes):
        why = f"no node of the context is an instance of {cluster.name}"
    else:
        return objects
    return Kubernetes.not_read(Gap(why))
