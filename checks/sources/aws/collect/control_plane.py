"""The EKS cluster and its add-ons."""

import re

from checks.model.gap import Gap, Json
from checks.sources.aws.reader import Reader, each


async def describe_cluster(aws: Reader, name: str) -> Json | Gap:
    unknown = Gap("EKS does not know this cluster", absent=True)
    if not re.fullmatch(r"[\w-]+", name):
        return unknown
    cluster: Json | Gap = await aws.one("eks:DescribeCluster", "cluster", name=name)
    return unknown if isinstance(cluster, Gap) and cluster.absent else cluster


async def read_addons(aws: Reader, eks: Json | Gap) -> dict[str, Json | Gap] | Gap:
    if isinstance(eks, Gap):
        return eks
    names = await aws.every("eks:ListAddons", "addons", clusterName=eks["name"])
    if isinstance(names, Gap):
        return names
    return await each(
        names, lambda n: aws.one("eks:DescribeAddon", "addon", clusterName=eks["name"], addonName=n)
    )
