"""What a control plane takes."""

from ipaddress import IPv4Network

from checks.judge.constraints import (
    Constraint,
    apart,
    blocks_at,
    is_set,
    matching,
    never,
    one_of,
    only,
    required,
    together,
    within,
)
from checks.judge.network.reach.ranges import network_of
from checks.judge.tools.capa.schema.machines import FIELD, SPELLING, TAGS
from checks.model.gap import known
from checks.model.settings import Settings
from checks.model.tools.capa import as_written

_POD_RANGES = (IPv4Network("100.64.0.0/10"), IPv4Network("198.19.0.0/16"))


def _is_bad_pod_range(spec: Settings) -> bool:
    if not (network := network_of(text := spec.word("secondaryCidrBlock"))):
        return bool(text)
    return not (16 <= network.prefixlen <= 28 and any(map(network.subnet_of, _POD_RANGES)))


def _disabled_addon(key: str, addon: str) -> Constraint:
    return never(
        key,
        lambda spec: (
            spec.flag(f"{key}.disable") is True
            and any(each.get("name") == addon for each in blocks_at(spec, "addons"))
        ),
        f"sets `{key}.disable`, and lists the add-on {addon}.",
        "capa-eks-addon-conflict",
    )


CONTROL_PLANES: dict[str, tuple[Constraint, ...]] = {
    "AWSManagedControlPlane": (
        only(
            "",
            """accessConfig accessEntries additionalTags addons associateOIDCProvider bastion
            bootstrapSelfManagedAddons controlPlaneEndpoint eksClusterName encryptionConfig
            endpointAccess iamAuthenticatorConfig identityRef imageLookupBaseOS imageLookupFormat
            imageLookupOrg kubeProxy logging network oidcIdentityProviderConfig partition region
            restrictPrivateSubnets roleAdditionalPolicies roleName rolePath rolePermissionsBoundary
            secondaryCidrBlock sshKeyName tokenMethod upgradePolicy version vpcCni""",
            "networkSpec disableVPCCNI vpc subnets authenticationMode",
            FIELD,
        ),
        matching("version", r"v?\d+\.\d+(?:\.\d+)?", "a version such as `v1.33.0`"),
        one_of("accessConfig.authenticationMode", "config_map api api_and_config_map", SPELLING),
        never(
            "accessEntries",
            lambda spec: (
                is_set(spec, "accessEntries")
                and spec.text("accessConfig.authenticationMode", "config_map") == "config_map"
            ),
            "has `accessEntries`, which need the `accessConfig.authenticationMode` `api` or "
            "`api_and_config_map`.",
        ),
        never(
            "accessConfig.bootstrapClusterCreatorAdminPermissions",
            lambda access: (
                access.get("bootstrapClusterCreatorAdminPermissions") is False
                and access.text("authenticationMode", "config_map") == "config_map"
            ),
            "turns `bootstrapClusterCreatorAdminPermissions` off in the mode `config_map`.",
        ),
        one_of(
            "accessEntries.type",
            "standard ec2_linux ec2_windows fargate_linux ec2 hybrid_linux hyperpod_linux",
            SPELLING,
        ),
        never(
            "accessEntries.type",
            lambda entry: (
                as_written(entry, "type") in ("ec2_linux", "ec2_windows")
                and (is_set(entry, "kubernetesGroups") or is_set(entry, "accessPolicies"))
            ),
            "gives `kubernetesGroups` or `accessPolicies` to an access entry of type {}.",
        ),
        required("addons", "name version"),
        one_of("addons.conflictResolution", "overwrite none preserve", SPELLING),
        _disabled_addon("vpcCni", "vpc-cni"),
        _disabled_addon("kubeProxy", "kube-proxy"),
        never(
            "network",
            lambda spec: (
                is_set(spec, "network.vpc.ipv6")
                and "version" in spec
                and not is_set(spec, "addons")
            ),
            "sets `network.vpc.ipv6`, and lists no `addons`.",
            "capa-eks-ipv6-needs-addons",
        ),
        together("network.vpc.ipv6", "cidrBlock", "poolId"),
        apart("network.vpc.ipv6", "poolId", "ipamPool"),
        never(
            "secondaryCidrBlock",
            _is_bad_pod_range,
            "has the `secondaryCidrBlock` {}.",
            "capa-eks-secondary-cidr-invalid",
        ),
        required("network.subnets", "id", "capa-subnet-id-required"),
        within("network.vpc.availabilityZoneUsageLimit", 1),
        one_of("network.vpc.availabilityZoneSelection", "Ordered Random"),
        required("iamAuthenticatorConfig.mapRoles", "rolearn username groups"),
        required("iamAuthenticatorConfig.mapUsers", "userarn username groups"),
        apart("bastion", "disableIngressRules", "allowedCIDRBlocks"),
        one_of("tokenMethod", "iam-authenticator aws-cli"),
        one_of("upgradePolicy", "extended standard", SPELLING),
        TAGS,
    ),
    "KubeadmControlPlane": (
        never(
            "replicas",
            lambda spec: (
                known(spec.number("replicas", 1), 1) % 2 == 0
                and spec.raw("kubeadmConfigSpec.clusterConfiguration.etcd.external") is None
            ),
            "has {} `replicas`.",
            "capa-control-plane-even-replicas",
        ),
    ),
}
