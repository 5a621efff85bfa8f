"""What eksctl refuses in the cluster's own settings, its add-ons and its access."""

from collections.abc import Iterator

from checks.judge.check import Outcome, fail
from checks.judge.constraints import (
    apart,
    is_set,
    matching,
    never,
    one_of,
    required,
    together,
)
from checks.judge.tools.eksctl.addons import AUTO_MODE, IPV6
from checks.judge.tools.eksctl.kinds import (
    ARN,
    always,
    barred,
    each_matching,
    is_given,
    repeated,
)
from checks.model.result import listed
from checks.model.settings import Settings
from checks.model.tools.eksctl import ClusterConfig
from kb.regions import REGION
from kb.tables.eks_calendar import newest

DUPLICATE = "eksctl-nodegroup-name-duplicate"
ROLE_TWICE = "eksctl-role-name-repeated"
RULES = (DUPLICATE, ROLE_TWICE)
_MISSING, _ENTRY = "eksctl-required-value-missing", "eksctl-access-entry-invalid"
_LOGGING, _FARGATE = "eksctl-logging-config-invalid", "fargate-profile-selectors-invalid"
_OIDC, _MAPPING = "irsa-oidc-provider-missing", "eksctl-identity-mapping-incomplete"
_LOG_TYPES = r"api|audit|authenticator|controllerManager|scheduler|\*|all"
_DAYS = "0 1 3 5 7 14 30 60 90 120 150 180 365 400 545 731 1096 1827 2192 2557 2922 3288 3653"
_SCOPE = "accessConfig.accessEntries.accessPolicies.accessScope"


def _has_no_policy(account: Settings) -> bool:
    keys = ("attachPolicyARNs", "attachPolicy", "attachRoleARN", "wellKnownPolicies")
    return not any(is_set(account, key) for key in keys)


def _is_filled_in(config: ClusterConfig) -> bool:
    """A script completes a file that has neither its name nor its region, or leaves one blank."""
    own = config.spec.block("metadata")
    given = [own[key] for key in ("name", "region") if key in own]
    return bool(given) and None not in given


# Only `eksctl create cluster` looks at it.
_NAME = matching(
    "metadata.name", r"[A-Za-z0-9-]+", "letters, digits and hyphens", "eksctl-name-invalid"
)
_OF_ANY = (
    one_of("apiVersion", "eksctl.io/v1alpha5", "eksctl-config-not-parsed"),
    matching("metadata.region", REGION, "a region", "eksctl-region-unknown"),
    matching(
        "metadata.version",
        r"1\.\d\d|auto|default|latest",
        f'a version such as "{newest()}"',
        "eksctl-version-not-supported",
    ),
    matching("secretsEncryption.keyARN", ARN, "a key's whole ARN", "eksctl-arn-invalid"),
    never(
        "iam.serviceAccounts.metadata",
        _has_no_policy,
        "has one of `iam.serviceAccounts` with neither policies nor a role.",
        "eksctl-service-account-policy-missing",
    ),
    each_matching("cloudWatch.clusterLogging.enableTypes", _LOG_TYPES, "EKS's log types", _LOGGING),
    one_of("cloudWatch.clusterLogging.logRetentionInDays", _DAYS, _LOGGING),
    together("cloudWatch.clusterLogging", "logRetentionInDays", "enableTypes", _LOGGING),
    required("fargateProfiles", "name selectors", _FARGATE),
    required("fargateProfiles.selectors", "namespace", _FARGATE),
    matching("fargateProfiles.name", r"(?!eks-).*", "no name that starts with `eks-`", _FARGATE),
    required("addons", "name", _MISSING),
    apart("autoModeConfig", "nodeRoleARN", "permissionsBoundaryARN", AUTO_MODE),
    one_of("accessConfig.authenticationMode", "CONFIG_MAP API_AND_CONFIG_MAP API", _ENTRY),
    required("accessConfig.accessEntries", "principalARN", _ENTRY),
    matching("accessConfig.accessEntries.principalARN", ARN, "a whole ARN", _ENTRY),
    required("accessConfig.accessEntries.accessPolicies", "policyARN accessScope.type", _ENTRY),
    matching(
        "accessConfig.accessEntries.accessPolicies.policyARN",
        r"arn:.*:cluster-access-policy/.*",
        "an EKS access policy, not an IAM policy",
        _ENTRY,
    ),
    never(
        "accessConfig.accessEntries.type",
        lambda e: e.word("type").endswith(("_LINUX", "_WINDOWS")) and is_set(e, "accessPolicies"),
        "gives `accessPolicies` to an access entry of the type `{}`, which takes none.",
        _ENTRY,
    ),
    one_of(f"{_SCOPE}.type", "cluster namespace", _ENTRY),
    never(
        f"{_SCOPE}.type",
        lambda e: e.text("type") == ("cluster" if is_set(e, "namespaces") else "namespace"),
        "has an `accessScope` of the type `{}`; `namespaces` go with `namespace` alone.",
        _ENTRY,
    ),
    apart("iamIdentityMappings", "account", "arn", _MAPPING),
    together("iamIdentityMappings", "serviceName", "namespace", _MAPPING),
    together("iamIdentityMappings", "namespace", "serviceName", _MAPPING),
    required("karpenter", "version", _MISSING),
    one_of("kubernetesNetworkConfig.ipFamily", "IPv4 IPv6 ipv4 ipv6 IPV4 IPV6 Ipv4 Ipv6", IPV6),
)
_IPV4_ONLY = "kubernetesNetworkConfig.serviceIPv4CIDR vpc.nat vpc.autoAllocateIPv6 localZones"
_NOT_ON_OUTPOSTS = """
    managedNodeGroups addons identityProviders fargateProfiles karpenter secretsEncryption
    availabilityZones localZones iam.withOIDC vpc.publicAccessCIDRs autoModeConfig.enabled"""
TABLES = (
    (always, _OF_ANY),
    (_is_filled_in, (required("", "metadata.name metadata.region", _MISSING),)),
    (lambda config: not (config.may_exist and config.has_subnets), (_NAME,)),
    (
        lambda config: config.spec.flag("iam.withOIDC") is False,
        (barred("iam.serviceAccounts karpenter", "without `iam.withOIDC: true`", _OIDC),),
    ),
    (
        lambda config: config.spec.flag("autoModeConfig.enabled") is False,
        (
            barred(
                "autoModeConfig.nodePools autoModeConfig.nodeRoleARN",
                "while Auto Mode is not `enabled`",
                AUTO_MODE,
            ),
        ),
    ),
    (
        lambda config: (
            config.spec.text("accessConfig.authenticationMode") == "CONFIG_MAP"
            and config.spec.raw("accessConfig.bootstrapClusterCreatorAdminPermissions") is False
        ),
        (
            barred(
                "nodeGroups", "though its creator may not edit aws-auth", "eksctl-creator-admin-off"
            ),
        ),
    ),
    (lambda config: config.is_ipv6, (barred(_IPV4_ONLY, "on an IPv6 cluster", IPV6),)),
    (
        lambda config: is_given(config.spec, "outpost"),
        (barred(_NOT_ON_OUTPOSTS, "on an Outpost", "eksctl-edge-feature-unsupported"),),
    ),
)


def faults(config: ClusterConfig) -> Iterator[Outcome]:
    for name in repeated(names := [e.spec.word("name") for e in config.groups]):
        alike = [each.name for each, own in zip(config.groups, names, strict=True) if own == name]
        outcome = fail(f"has more than one node group with the same name, {name}.", DUPLICATE)
        yield outcome.about(*reversed(alike), mark="name")
    roles = {each.name: each.spec.word("iam.instanceRoleName") for each in config.groups}
    for role in repeated(roles.values()):
        users = [name for name, own in roles.items() if own == role]
        detail = f"gives {listed(users)} the same `iam.instanceRoleName`, {role[:80]}."
        yield fail(detail, ROLE_TWICE).about(*reversed(users), mark="instanceRoleName")
