"""A tagged resource, and how EKS, Karpenter, Cluster API and kops mark what is a cluster's."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from checks.model.gap import NOT_SHOWN, ById, Gap, known

CLUSTER_TAG = "kubernetes.io/cluster/"  # before the cluster's name
OWNER_PREFIXES = (CLUSTER_TAG, "sigs.k8s.io/cluster-api-provider-aws/cluster/")
NAME_TAGS = ("eks:cluster-name", "aws:eks:cluster-name", "eks:eks-cluster-name")
CAPA_ROLE = "sigs.k8s.io/cluster-api-provider-aws/role"
AUTO_MODE_POOL = "eks:kubernetes-node-pool-name"
NODEPOOL_TAGS = (AUTO_MODE_POOL, "karpenter.sh/nodepool", "karpenter.sh/provisioner-name")
NODE_CLAIM = "karpenter.sh/nodeclaim"  # Karpenter sets it only once the node has registered
DISCOVERY = "karpenter.sh/discovery"


@dataclass(frozen=True)
class Resource:
    id: str = ""
    tags: Mapping[str, str] | Gap = field(default=NOT_SHOWN, kw_only=True)
    address: str = field(default="", kw_only=True)  # of what declares it in a config

    def tag(self, key: str) -> str:
        return known(self.tags, {}).get(key, "")

    @property
    def name(self) -> str:
        return self.tag("Name")

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, (self.id, self.name))))

    def __str__(self) -> str:
        return "{} ({})".format(*self.names) if self.names[1:] else "".join(self.names)


R = TypeVar("R", bound=Resource)


def by_id(resources: Iterable[R], rest: Gap = NOT_SHOWN) -> ById[R]:
    return ById({each.id: each for each in resources}, rest)


def last_part(arn: str) -> str:
    return arn.rsplit("/", 1)[-1]


def owner_keys(cluster: str) -> list[str]:
    return [prefix + cluster for prefix in OWNER_PREFIXES]


def clusters_of(resource: Resource) -> list[str]:
    tags = known(resource.tags, {})
    names = [tags[key] for key in NAME_TAGS if key in tags]
    names += [key.removeprefix(p) for p in OWNER_PREFIXES for key in tags if key.startswith(p)]
    return list(dict.fromkeys(names))


def nodepool_of(instance: Resource) -> str:
    return next(filter(None, map(instance.tag, NODEPOOL_TAGS)), "")
