"""The cluster, its add-ons and Fargate profiles."""

import re
from collections.abc import Iterator
from dataclasses import replace

from checks.model.aws.eks import Addon, ControlPlane, Update
from checks.model.gap import NOT_SHOWN, ById, Gap, Partial, known, seen
from checks.model.snapshot import Snapshot
from checks.model.target import Cluster
from checks.sources.aws.mappers import eks
from checks.sources.aws.mappers.fields import newest_first
from checks.sources.aws.pasted.shown import Shown, asked, fields_of, lists_all

_ARN = re.compile(r"arn:aws[\w-]*:eks:([a-z0-9-]+):(\d{12}):\w+/([\w-]+)")
_DESCRIBED = {
    "eks:DescribeCluster": "cluster",
    "eks:DescribeNodegroup": "nodegroup",
    "eks:DescribeAddon": "addon",
    "eks:DescribeAccessEntry": "accessEntry",
}
_OF_NODES = re.compile(r"Node|Pod|Release|LaunchTemplate|Labels|Taints|Size|Unavailable")
_OF_ADDONS = re.compile(r"Addon|Replicas|Conflict|Admission|K8s")


def with_cluster(s: Snapshot, shown: Shown) -> Snapshot:
    described = shown.resources("eks:DescribeCluster", "cluster", "name", "name")
    plane = eks.control_plane(described[-1]) if described else ControlPlane()
    cluster = _cluster(shown, plane)
    mode = known(plane.authentication_mode, "") or shown.one("authentication_mode").upper()
    plane = replace(
        plane,
        id=cluster.name,
        is_ipv6=True if shown.told("ip_family") and plane.is_ipv6 == NOT_SHOWN else plane.is_ipv6,
        authentication_mode=mode or NOT_SHOWN,
        issuer=known(plane.issuer, "") or shown.one("oidc_issuer") or NOT_SHOWN,
    )
    name = "fargateProfileName"
    profiles = shown.resources("eks:DescribeFargateProfile", "fargateProfile", name, name)
    own = Partial(tuple(update for kind, _, update in updates(shown) if kind == "cluster"))
    return replace(
        s,
        cluster=cluster,
        eks=plane,
        addons=_addons(shown),
        fargate_profiles=tuple(map(eks.fargate_profile, profiles)),
        events=replace(s.events, cluster_updates=newest_first(own, lambda each: each.created)),
    )


def _cluster(shown: Shown, plane: ControlPlane) -> Cluster:
    parts = [item for call, key in _DESCRIBED.items() for _, item in shown.items(call, key)]
    arns = (_ARN.match(each.word("arn", "nodegroupArn", "addonArn")) for each in parts)
    arn = _ARN.match(known(plane.arn, "")) or next(filter(None, arns), None)
    region, account, name = arn.groups() if arn else ("", "", "")
    names = [plane.id, name, *(each.word("clusterName") for each in parts)]
    names += [asked(reply, "clusterName") for reply in shown.replies]
    names += [asked(reply, "name") for reply in shown.of("eks:DescribeUpdate")]
    regions = [region, *(reply.region for reply in shown.replies), shown.one("region")]
    name = next(filter(None, names), shown.one("cluster"))
    return Cluster(name, next(filter(None, regions), ""), account)


def updates(shown: Shown) -> Iterator[tuple[str, str, Update]]:
    """Each with the kind and the name of what it updated."""
    for reply, item in shown.items("eks:DescribeUpdate", "update"):
        update = eks.update(item)
        names = [*(name for name, _ in update.params), *(each.code for each in update.errors)]
        marks = " ".join([known(update.kind, ""), *names])
        if (addon := asked(reply, "addonName")) or _OF_ADDONS.search(marks):
            yield "addon", addon or shown.one("addon"), update
        elif (name := asked(reply, "nodegroupName")) or _OF_NODES.search(marks):
            yield "nodegroup", name or shown.one("nodegroup"), update
        else:
            yield "cluster", "", update


def _addons(shown: Shown) -> ById[Addon]:
    found: dict[str, Addon] = {}
    rest = NOT_SHOWN
    for reply in shown.of("eks:ListAddons")[-1:]:
        found = {name: Addon(name) for name in seen(fields_of(reply).texts("addons"))}
        rest = Gap("it is not listed", absent=True) if lists_all(reply, "addons") else rest
    described = shown.resources(
        "eks:DescribeAddon", "addon", "addonName", "addonName", shown.one("addon")
    )
    found |= {addon.id: addon for addon in map(eks.addon, described)}
    for kind, name, update in updates(shown):
        if kind == "addon" and update.errors and known(found.get(name, Addon()).status, "") == "":
            found[name] = Addon(name, "UPDATE_FAILED", update.errors)
    return ById(found, rest)
