"""The root module from version 18: the cluster, and what it hands to each group."""

from typing import Any

from checks.model.config import Declared
from checks.model.gap import Gap, known
from checks.model.settings import Settings
from checks.model.symbols import UNKNOWN, symbol
from checks.sources.config.attributes import arn_of, attribute, cluster_group_of, name_of
from checks.sources.config.terraform.modules import kms, roles
from checks.sources.config.terraform.modules.eks import companions, groups
from checks.sources.config.terraform.modules.eks.addons import addons
from checks.sources.config.terraform.modules.eks.firewalls import Firewalls, firewalls
from checks.sources.config.terraform.modules.eks.launches import Group
from checks.sources.config.terraform.modules.eks.releases import Release
from checks.sources.config.terraform.modules.making import (
    Call,
    Maker,
    Outputs,
    by_key,
    either,
    given,
    index,
    items,
    keyed,
    merged,
    only,
    picked,
)
from kb.tables.eks_module import names, older_name

_COMPUTE = ("fargate_profile", "eks_managed_node_group", "self_managed_node_group")
_AUTO_MODE_POLICIES = """
    AmazonEKSComputePolicy AmazonEKSBlockStoragePolicy AmazonEKSLoadBalancingPolicy
    AmazonEKSNetworkingPolicy"""
_AUTO_NODE_POLICIES = "AmazonEKSWorkerNodeMinimalPolicy AmazonEC2ContainerRegistryPullOnly"
_CREATOR = "bootstrap_cluster_creator_admin_permissions"


def root(call: Call, make: Maker, inputs: Settings, release: Release) -> Outputs:
    """The inputs are read by the names that they had before version 21."""
    make = make.at(only(inputs, (key for key in inputs if "_node_group" not in key)))
    places = {older_name(key): place for key, place in inputs.places.items()}
    inputs = Settings({older_name(k): v for k, v in inputs.items()}, inputs.place, places)
    walls = firewalls(make, inputs, release.number)
    made_roles = _roles(make, inputs)
    cluster = _cluster(make, inputs, release, walls, made_roles)
    outputs = outputs_of(cluster) | made_roles | _key(make, inputs, made_roles)
    _tag_primary_group(make, inputs, cluster)
    compute = [f"{make.address}.module.{each}" for each in _COMPUTE]
    addons(make, inputs, "cluster_addons", name_of(cluster), compute)
    for key, own in keyed(inputs, "access_entries"):
        _access_entry(make.at(own), key, own, name_of(cluster))
    if inputs.flag("enable_cluster_creator_admin_permissions") is True:
        caller = f"arn:aws:iam::{UNKNOWN}:role/{symbol('whoever runs Terraform')}"
        _access_entry(
            make, "cluster_creator", Settings({"principal_arn": caller}), name_of(cluster)
        )
    for kind in (groups.MANAGED, groups.SELF_MANAGED):
        outputs[kind.input] = _groups(call, make, inputs, release, kind, outputs, walls)
    outputs["fargate_profiles"] = companions.fargate_profiles(make, inputs, name_of(cluster))
    if release.number < (20,):
        companions.aws_auth_of_root(make, inputs, outputs)
    return outputs | {
        "cluster_id": release.since(19, None, name_of(cluster)),
        "cluster_security_group_id": _if_made(inputs, "cluster", walls.cluster),
        "node_security_group_id": _if_made(inputs, "node", walls.nodes),
    }


def _tag_primary_group(make: Maker, inputs: Settings, cluster: Declared) -> None:
    if inputs.flag("create_cluster_primary_security_group_tags", True) is False:
        return
    tags, group = cluster.settings["tags"], cluster_group_of(cluster)
    for key, value in (tags if tags.rest is None else {**tags, UNKNOWN: tags.rest}).items():
        if key != "Name":
            make("aws_ec2_tag", f"primary{index(key)}", resource_id=group, key=key, value=value)


def _if_made(inputs: Settings, label: str, group: Any) -> Any:
    return either(inputs.flag(f"create_{label}_security_group", True), group)


def outputs_of(cluster: Declared) -> Outputs:
    network = attribute(cluster, "kubernetes_network_config")[0]
    authority = attribute(cluster, "certificate_authority")[0]
    return {
        "cluster_name": name_of(cluster),
        "cluster_arn": arn_of(cluster),
        "cluster_version": attribute(cluster, "version"),
        "cluster_endpoint": attribute(cluster, "endpoint"),
        "cluster_certificate_authority_data": authority["data"],
        "cluster_primary_security_group_id": cluster_group_of(cluster),
        "cluster_service_cidr": network["service_ipv4_cidr"],
        "cluster_ip_family": network.get("ip_family", "ipv4"),
    }


def _roles(make: Maker, inputs: Settings) -> Outputs:
    name = known(inputs.template("cluster_name"), UNKNOWN)
    is_auto = inputs.flag("cluster_compute_config.enabled")
    is_auto = inputs.flag("create_auto_mode_iam_resources") if is_auto is False else is_auto
    creates = inputs.flag("create_iam_role", True)
    creates_auto = either(is_auto, inputs.flag("create_node_iam_role", True), False)
    own = auto = None
    if creates is True:
        policies = f"AmazonEKSClusterPolicy {_AUTO_MODE_POLICIES * (is_auto is not False)}"
        own = roles.input_role(
            make,
            "this",
            inputs,
            "iam_role",
            roles.managed(policies),
            assume_role_policy=roles.trust("eks", "sts:TagSession"),
            **roles.naming(inputs, "iam_role", f"{name}-cluster"),
        )
    if creates_auto is True:
        auto = roles.input_role(
            make,
            "eks_auto",
            inputs,
            "node_iam_role",
            roles.managed(_AUTO_NODE_POLICIES),
            assume_role_policy=roles.trust("ec2", "sts:TagSession"),
            **roles.naming(inputs, "node_iam_role", f"{name}-eks-auto"),
        )
    if inputs.flag("create_cni_ipv6_iam_policy") is True:
        policy = roles.of_ec2(roles.IPV6_ACTIONS)
        make("aws_iam_policy", "cni_ipv6_policy[0]", name=roles.IPV6_POLICY, policy=policy)
    return {
        **roles.outputs_of(own, "cluster_iam_role", creates, given(inputs, "iam_role_arn")),
        **roles.outputs_of(auto, "node_iam_role", creates_auto),
    }


def _cluster(
    make: Maker, inputs: Settings, release: Release, walls: Firewalls, made_roles: Outputs
) -> Declared:
    def own(**defaults: Any) -> dict[str, Any]:
        return {key: given(inputs, f"cluster_{key}", value) for key, value in defaults.items()}

    compute = inputs.block("cluster_compute_config")
    is_auto = compute.flag("enabled")
    bootstraps = given(inputs, "bootstrap_self_managed_addons", either(is_auto, False))
    subnets = items(inputs.raw("control_plane_subnet_ids")) or items(inputs.raw("subnet_ids"))
    security_groups = items(inputs.raw("cluster_additional_security_group_ids"), walls.cluster)
    access = own(
        endpoint_private_access=release.since(19, True, False),
        endpoint_public_access=release.since(19, False, True),
    )
    vpc = {"public_access_cidrs": inputs.raw("cluster_endpoint_public_access_cidrs"), **access}
    mode = given(inputs, "authentication_mode", release.since(20, "API_AND_CONFIG_MAP", None))
    node_role = given(compute, "node_role_arn", made_roles["node_iam_role_arn"])
    auto_mode = {
        **picked(compute, "enabled node_pools"),
        "node_role_arn": either(compute.has("node_pools"), node_role),
    }
    switch = [{"enabled": is_auto}] * (is_auto is not False)
    network = own(ip_family=None, service_ipv4_cidr=None) | {"elastic_load_balancing": switch}
    return make(
        "aws_eks_cluster",
        "this[0]",
        role_arn=made_roles["cluster_iam_role_arn"],
        bootstrap_self_managed_addons=release.since(21, False, bootstraps),
        vpc_config=[{"subnet_ids": subnets, "security_group_ids": security_groups, **vpc}],
        access_config=[{"authentication_mode": mode, _CREATOR: release.since(20, False, None)}],
        kubernetes_network_config=[network],
        compute_config=[auto_mode] if switch else None,
        storage_config=[{"block_storage": switch}] if switch else None,
        outpost_config=inputs.raw("outpost_config"),
        tags=merged(inputs.block("tags"), inputs.block("cluster_tags")),
        **own(name=None, version=None, remote_network_config=None),
    )


def _key(make: Maker, inputs: Settings, made_roles: Outputs) -> Outputs:
    """The one for secrets, which people also give to their volumes."""
    if inputs.flag("create_kms_key", True) is not True:
        return {}
    own = {key.removeprefix("kms_"): v for key, v in inputs.items() if key.startswith("kms_key_")}
    own |= {key.removeprefix("key_"): v for key, v in own.items() if "policy" in key}
    own["key_users"] = items(made_roles["cluster_iam_role_arn"], own.get("key_users"))
    found = kms.key(make.inside("kms"), Settings(own))
    return {f"kms_{name}": value for name, value in found.items()}


def _access_entry(make: Maker, key: str, own: Settings, cluster: str) -> None:
    arguments = picked(own, "principal_arn kubernetes_groups user_name", type="STANDARD")
    make("aws_eks_access_entry", f"this{index(key)}", cluster_name=cluster, **arguments)
    for name, policy in keyed(own, "policy_associations"):
        make.at(policy, own)(
            "aws_eks_access_policy_association",
            f"this{index(f'{key}_{name}')}",
            cluster_name=cluster,
            principal_arn=arguments["principal_arn"],
            **picked(policy, "policy_arn access_scope"),
        )


def _groups(
    call: Call,
    make: Maker,
    inputs: Settings,
    release: Release,
    kind: groups.Kind,
    cluster: Outputs,
    walls: Firewalls,
) -> Settings:
    defaults, found = inputs.block(f"{kind.input[:-1]}_defaults"), {}
    for key, own in keyed(inputs, kind.input):
        if own.flag("create", True) is False:
            continue
        written = merged(defaults, own)
        read = only(written, names(kind.input, release.number))
        handed = _handed(inputs, read, cluster, walls)
        handed["name"] = given(own, "name", key)
        shared = {"subnet_ids": inputs.raw("subnet_ids"), "launch_template_name": key}
        shared |= {"cluster_version": cluster["cluster_version"], "vpc_id": inputs.raw("vpc_id")}
        shared |= {"min_size": 1} if kind is groups.MANAGED else {}
        inner = make.inside(kind.input[:-1] + index(key), "" if key == UNKNOWN else key)
        inner = inner.at(own, *filter(None, [defaults]), *make.written)
        settings = merged(read.over(Settings(shared)), handed)
        group = Group(inner, settings, written, release, call.template, kind.input)
        found[key] = kind.declare(group)
    return by_key(found)


def _handed(inputs: Settings, read: Settings, cluster: Outputs, walls: Firewalls) -> Outputs:
    attaches: bool | Gap = read.flag("attach_cluster_primary_security_group")
    primary = "cluster_primary_security_group_id"
    same = ("cluster_name", "cluster_endpoint", "cluster_ip_family", "cluster_service_cidr")
    return {
        **{key: cluster[key] for key in same},
        "cluster_auth_base64": cluster["cluster_certificate_authority_data"],
        "cluster_service_ipv4_cidr": inputs.raw("cluster_service_ipv4_cidr"),
        "cluster_security_group_id": walls.cluster,
        primary: either(attaches, cluster[primary]),
        "vpc_security_group_ids": items(walls.nodes, read.raw("vpc_security_group_ids")),
        "tags": merged(inputs.block("tags"), read.block("tags")),
    }
