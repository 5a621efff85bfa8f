"""A cluster and its add-ons."""

from checks.model.aws.eks import Addon, ControlPlane
from checks.model.aws.network import ANYWHERE
from checks.model.aws.tags import by_id
from checks.model.config import Declared
from checks.model.gap import NOT_SHOWN, ById, Gap, known, seen
from checks.model.settings import many
from checks.sources.config.attributes import cluster_group_of, name_of
from checks.sources.config.link.index import Index, elsewhere, rest_of, spread


def control_plane(index: Index, cluster: Declared) -> ControlPlane:
    settings, own = cluster.settings, cluster_group_of(cluster)
    vpc, services = settings.block("vpc_config"), settings.block("kubernetes_network_config")
    subnets, cidrs = vpc.ids("subnet_ids"), vpc.texts("public_access_cidrs")
    declared = filter(None, (index.find("aws_subnet", name) for name in seen(subnets)))
    family = services.text("ip_family")
    return ControlPlane(
        name_of(cluster),
        version=settings.text("version", NOT_SHOWN),
        role=settings.id("role_arn", NOT_SHOWN),
        vpc=next((each.settings.id("vpc_id") for each in declared), elsewhere("the VPC")),
        subnets=subnets,
        cluster_group=own,
        security_groups=many([own, *spread(vpc.ids("security_group_ids"))]),
        is_public=vpc.flag("endpoint_public_access", True),
        is_private=vpc.flag("endpoint_private_access"),
        public_cidrs=(ANYWHERE,) if cidrs == () else cidrs,
        authentication_mode=settings.text("access_config.authentication_mode", "CONFIG_MAP"),
        is_ipv6=family if isinstance(family, Gap) else family.lower() == "ipv6",
        service_cidr=services.text("service_ipv4_cidr", NOT_SHOWN),
        address=cluster.address,
        is_auto_mode=settings.flag("compute_config.enabled") is True or NOT_SHOWN,
    )


def addons(index: Index, name: str) -> ById[Addon]:
    declared = index.pointing_at(name, "aws_eks_addon", "cluster_name")
    found = many([*map(_addon, seen(declared)), *rest_of(declared)])
    return by_id(seen(found), index.others_of(name, found, "it is not installed"))


def _addon(addon: Declared) -> Addon | Gap:
    settings = addon.settings
    if isinstance(name := settings.text("addon_name"), Gap):
        return name
    associations = settings.blocks("pod_identity_association")
    return Addon(
        name,
        version=settings.text("addon_version", NOT_SHOWN),
        # Given both, a pod takes its role by Pod Identity.
        role="" if seen(associations) else settings.id("service_account_role_arn"),
        pod_identities=many(
            [*(e.id("role_arn") for e in seen(associations)), *rest_of(associations)]
        ),
        configuration=known(settings.template("configuration_values"), ""),
        address=addon.address,
    )
