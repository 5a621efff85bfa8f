"""The EKS cluster and its add-ons."""

import re

from checks.model.aws.eks import Addon, ControlPlane
from checks.model.gap import ById, Gap, is_absent
from checks.sources.aws.mappers.eks import addon, control_plane
from checks.sources.aws.mappers.fields import one
from checks.sources.aws.reader import Reader, each


async def describe_cluster(aws: Reader, name: str) -> ControlPlane | Gap:
    unknown = Gap("EKS does not know this cluster", absent=True)
    if not re.fullmatch(r"[\w-]+", name):
        return unknown
    cluster = one(control_plane, await aws.one("eks:DescribeCluster", "cluster", name=name))
    return unknown if is_absent(cluster) else cluster


async def read_addons(aws: Reader, eks: ControlPlane | Gap) -> ById[Addon]:
    if isinstance(eks, Gap):
        return ById(rest=Gap(eks.reason))
    names = await aws.every("eks:ListAddons", "addons", clusterName=eks.id)
    if isinstance(names, Gap):
        return ById(rest=names)
    found = await each(
        names, lambda n: aws.one("eks:DescribeAddon", "addon", clusterName=eks.id, addonName=n)
    )
    rest = Gap("it is no managed add-on here", absent=True)
    return ById({name: one(addon, reply) for name, reply in found.items()}, rest)
