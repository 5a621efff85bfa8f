"""How EKS, Karpenter, Cluster API and kops mark what belongs to a cluster."""

from checks.model.gap import Json

OWNER_PREFIXES = ("kubernetes.io/cluster/", "sigs.k8s.io/cluster-api-provider-aws/cluster/")
NAME_TAGS = ("eks:cluster-name", "aws:eks:cluster-name", "eks:eks-cluster-name")
CAPA_ROLE = "sigs.k8s.io/cluster-api-provider-aws/role"


def tags_of(resource: Json) -> dict[str, str]:
    return {tag["Key"]: tag.get("Value", "") for tag in resource.get("Tags") or ()}


def owner_keys(cluster: str) -> list[str]:
    return [prefix + cluster for prefix in OWNER_PREFIXES]


def clusters_of(resource: Json) -> list[str]:
    tags = tags_of(resource)
    names = [tags[key] for key in NAME_TAGS if key in tags]
    names += [key.removeprefix(p) for p in OWNER_PREFIXES for key in tags if key.startswith(p)]
    return list(dict.fromkeys(names))


def nodepool_of(instance: Json) -> str:
    tags = tags_of(instance)
    return tags.get("karpenter.sh/nodepool") or tags.get("karpenter.sh/provisioner-name", "")
