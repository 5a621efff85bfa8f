"""An eksctl ClusterConfig, as the resources that eksctl makes of it."""

from collections.abc import Iterator
from typing import Any

from checks.model.config import Config, Declared, Unread
from checks.model.gap import known, seen, unknown
from checks.model.settings import Settings
from checks.model.tools.eksctl import ClusterConfig
from checks.sources.config.attributes import name_of
from checks.sources.config.limits import MOST_GROUPS, too_many_groups
from checks.sources.config.manifests.eksctl import access, groups
from checks.sources.config.manifests.eksctl.network import Vpc
from checks.sources.config.manifests.eksctl.resources import BY_EKSCTL, made
from kb.versions import dotted

_OF_THE_CLUSTER = unknown("the file may be for a cluster that exists, and does not say")
_OLDER_APIS, _LAST_OF_THOSE = [f"eksctl.io/v1alpha{n}" for n in range(1, 5)], (1, 13)
# eksctl adds CoreDNS too, but does not wait for a node that can run it.
_DEFAULT_ADDONS = ("vpc-cni", "kube-proxy")
_OWN_ROLE = """
    serviceAccountRoleARN attachPolicyARNs attachPolicy wellKnownPolicies podIdentityAssociations
    useDefaultPodIdentityAssociations"""


def read_cluster_config(manifest: Declared) -> Config:
    config = ClusterConfig(manifest)
    if config.spec.text("apiVersion") in _OLDER_APIS and not config.is_since(_LAST_OF_THOSE):
        why = "it is written for an eksctl that had other fields"
        return Config(unread=(Unread(config.spec.place, why),))
    if len(config.groups) > MOST_GROUPS:  # before each becomes several resources
        return too_many_groups(config.groups[0].spec.place, len(config.groups))
    vpc = Vpc(config)
    cluster = _cluster(config, vpc)
    addons = [*_addons(config, name_of(cluster))]
    entries = access.resources_of(config, name_of(cluster))
    first = [each.address for each in addons]
    nodes = [e for group in config.groups for e in groups.resources_of(group, cluster, vpc, first)]
    resources = (cluster, *vpc.resources(cluster), *addons, *entries, *nodes, manifest)
    return Config("eksctl", resources, config.region)


def _cluster(config: ClusterConfig, vpc: Vpc) -> Declared:
    spec = config.spec
    unset = _OF_THE_CLUSTER if config.may_exist else None
    is_auto = config.is_on("autoModeConfig.enabled")
    services = {
        "ip_family": "ipv6" if config.is_ipv6 else unset,
        "service_ipv4_cidr": spec.raw("kubernetesNetworkConfig.serviceIPv4CIDR"),
    }
    default_mode = _OF_THE_CLUSTER if config.may_exist else "API_AND_CONFIG_MAP"
    mode = spec.text("accessConfig.authenticationMode", default_mode)
    values: dict[str, Any] = {
        "name": spec.text("metadata.name", None),
        "version": dotted(config.version) or None,
        "role_arn": spec.id("iam.serviceRoleARN", BY_EKSCTL),
        "vpc_config": Settings({"subnet_ids": vpc.of_control_plane(), **_endpoint(config)}),
        "access_config": Settings({"authentication_mode": mode}),
        "kubernetes_network_config": Settings(services),
        # A file with node groups and no CNI is refused by eksctl itself.
        "bootstrap_self_managed_addons": BY_EKSCTL if _lacks_cni(config) else False,
    }
    if is_auto:
        pools = spec.raw("autoModeConfig.nodePools")
        role = spec.id("autoModeConfig.nodeRoleARN", None if pools == [] else BY_EKSCTL)
        pools = ["general-purpose", "system"] if pools is None else pools
        enabled = Settings({"enabled": True})
        values["compute_config"] = Settings(enabled | {"node_pools": pools, "node_role_arn": role})
        values["storage_config"] = Settings({"block_storage": enabled})
        values["kubernetes_network_config"]["elastic_load_balancing"] = enabled
    name = config.manifest.name
    return made("aws_eks_cluster", name or "the cluster", values, spec, name=name)


def _endpoint(config: ClusterConfig) -> dict[str, Any]:
    spec = config.spec
    is_said = any(spec.has(f"vpc.{e}") is True for e in ("clusterEndpoints", "publicAccessCIDRs"))
    is_new = is_said or not config.may_exist
    public, private = (True, False) if is_new else (_OF_THE_CLUSTER, _OF_THE_CLUSTER)
    values = {
        "endpoint_public_access": spec.flag("vpc.clusterEndpoints.publicAccess", public),
        "endpoint_private_access": spec.flag("vpc.clusterEndpoints.privateAccess", private),
        "public_access_cidrs": spec.raw("vpc.publicAccessCIDRs"),
        "security_group_ids": [*seen(spec.ids("vpc.securityGroup"))],
    }
    if config.is_on("privateCluster.enabled") or spec.has("outpost") is True:
        values |= {"endpoint_public_access": False, "endpoint_private_access": True}
    return values


def _has_default_addons(config: ClusterConfig) -> bool:
    switches = ("addonsConfig.disableDefaultAddons", "autoModeConfig.enabled")
    return not any(map(config.is_on, switches))


def _lacks_cni(config: ClusterConfig) -> bool:
    return not _has_default_addons(config) and "vpc-cni" not in config.addons


def _addons(config: ClusterConfig, cluster: str) -> Iterator[Declared]:
    defaults = _DEFAULT_ADDONS * _has_default_addons(config)
    for name in dict.fromkeys((*config.addons, *defaults)):
        addon = config.addons.get(name, Settings((), config.spec.place))
        pinned = addon.text("version")
        # eksctl takes `latest` or a part of a version, and looks up the rest.
        is_exact = "-eksbuild." in known(pinned, "") and known(pinned, "").startswith("v")
        values = {
            "cluster_name": cluster,
            "addon_name": name,
            "addon_version": pinned if is_exact else None,
            "configuration_values": addon.raw("configurationValues"),
            "service_account_role_arn": _role_of_addon(config, name, addon),
        }
        yield made("aws_eks_addon", f"the add-on {name}", values, addon)


def _role_of_addon(config: ClusterConfig, name: str, addon: Settings) -> Any:
    if given := known(addon.id("serviceAccountRoleARN"), ""):
        return given
    switches = ("iam.withOIDC", "addonsConfig.autoApplyPodIdentityAssociations")
    may_have = [config.spec.flag(each) is not False for each in switches]
    may_have += [addon.raw(key) not in (None, False) for key in _OWN_ROLE.split()]
    if name == "vpc-cni":
        associations = seen(config.spec.blocks("iam.podIdentityAssociations"))
        may_have += [each.text("serviceAccountName") == "aws-node" for each in associations]
        may_have.append(config.may_exist and (not config.version or config.is_named_for_groups))
    return BY_EKSCTL if any(may_have) else None
