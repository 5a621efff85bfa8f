"""Cluster API's objects, as the resources that its AWS provider makes of them."""

from collections.abc import Iterator, Sequence

from checks.model.config import Config, Declared
from checks.model.gap import seen
from checks.model.settings import Settings
from checks.model.tools.capa import CONTROL_PLANE, Group, Objects, kind_of, spec_of
from checks.sources.config.attributes import name_of
from checks.sources.config.manifests.capa.groups import (
    BY_CONTROLLER,
    in_eks_spelling,
    lone_pool,
    minor,
    resources_of,
)

_PARTS = (
    (
        "addons",
        "aws_eks_addon",
        {
            "addon_name": "name",
            "addon_version": "version",
            "configuration_values": "configuration",
            "service_account_role_arn": "serviceAccountRoleARN",
        },
    ),
    (
        "accessEntries",
        "aws_eks_access_entry",
        {"principal_arn": "principalARN", "kubernetes_groups": "kubernetesGroups"},
    ),
)


def read_clusters(manifests: Sequence[Declared]) -> Iterator[Config]:
    """A config for each cluster. What nothing uses is in each, since any may have meant it."""
    objects = Objects(manifests)
    groups: dict[Declared | None, list[Group]] = {each: [] for each in objects.of("Cluster")}
    for group in objects.groups():
        groups.setdefault(group.cluster, []).append(group)
    owners = {*groups, *(group.owner for own in groups.values() for group in own)}
    spare = [each for each in objects.all if each not in objects.used and each not in owners]
    yield from (_config(objects, cluster, own, spare) for cluster, own in groups.items())
    lone = [lone_pool(each) for each in spare if kind_of(each) == "AWSManagedMachinePool"]
    planes = (each for each in spare if kind_of(each) == "AWSManagedControlPlane")
    lone += [resource for each in planes for resource in _control_plane(each)]
    if lone:
        yield Config("capa", (*spare, *lone), is_whole=False)


def _config(
    objects: Objects, cluster: Declared | None, groups: Sequence[Group], spare: Sequence[Declared]
) -> Config:
    plane = objects.referent(cluster, CONTROL_PLANE) if cluster else None
    eks = _control_plane(plane) if plane and kind_of(plane) == "AWSManagedControlPlane" else []
    made = [each for group in groups for each in resources_of(group, next(iter(eks), None))]
    # Groups without a Cluster are shown all of them, one of which they may have meant.
    own = [*([cluster] if cluster else objects.of("Cluster")), *(each.owner for each in groups)]
    own += [found for each in own for found in objects.referents(each)]
    own += objects.referents(plane) if plane else []
    region = spec_of(plane).word("region")
    resources = (*eks, *made, *dict.fromkeys([*own, *spare]))
    return Config("capa", resources, region, is_whole=bool(eks))


def _control_plane(plane: Declared) -> list[Declared]:
    """The cluster first. Its VPC and its role are the controller's, and work as it makes them."""
    spec, written = spec_of(plane), (plane.settings,)
    access = spec.block("endpointAccess")
    vpc = {
        "subnet_ids": BY_CONTROLLER,
        "security_group_ids": BY_CONTROLLER,
        "endpoint_public_access": access.raw("public"),
        "endpoint_private_access": access.raw("private"),
        "public_access_cidrs": access.raw("publicCIDRs"),
    }
    mode = in_eks_spelling(spec.text("accessConfig.authenticationMode", "config_map"))
    family = "ipv4" if spec.raw("network.vpc.ipv6") is None else "ipv6"
    settings = {
        "name": spec.text("eksClusterName", None),
        "version": minor(spec.text("version")),
        "vpc_config": Settings(vpc),
        "access_config": Settings({"authentication_mode": mode}),
        "kubernetes_network_config": Settings({"ip_family": family}),
    }
    address = plane.name or f"the cluster of {plane.address}"
    cluster = Declared("aws_eks_cluster", address, Settings(settings), plane.name, written)
    return [cluster, *_of_the_cluster(spec, name_of(cluster))]


def _of_the_cluster(spec: Settings, cluster: str) -> Iterator[Declared]:
    for key, kind, arguments in _PARTS:
        for number, each in enumerate(seen(spec.blocks(key))):
            values = {name: each.raw(path) for name, path in arguments.items()}
            values |= (
                {"type": in_eks_spelling(each.text("type", "standard"))} if "type" in each else {}
            )
            settings = Settings(values | {"cluster_name": cluster})
            yield Declared(kind, f"{key}[{number}] of {cluster}", settings, written=(each,))
