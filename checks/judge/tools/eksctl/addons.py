"""The add-ons that eksctl asks for beside node groups, Auto Mode, Pod Identity or IPv6."""

from collections.abc import Iterator

import yaml

from checks.judge.check import Outcome, fail
from checks.judge.constraints import is_set
from checks.judge.tools.eksctl.kinds import any_on, is_given
from checks.model.result import listed
from checks.model.tools.eksctl import ClusterConfig

NO_CNI, NO_AGENT = "eksctl-core-addons-missing", "eksctl-pod-identity-agent-missing"
AUTO_MODE, IPV6 = "eksctl-auto-mode-options-conflict", "eksctl-ipv6-prerequisites"
ADDON, VALUES = "eksctl-addon-config-invalid", "addon-configuration-invalid"
BESIDE_AUTO = "automode-node-group-lacks-addons"
RULES = (NO_CNI, BESIDE_AUTO, NO_AGENT, AUTO_MODE, IPV6, ADDON, VALUES)
_AGENT = "eks-pod-identity-agent"
_CORE = ("vpc-cni", "kube-proxy", "coredns")
_IRSA = ("serviceAccountRoleARN", "attachPolicyARNs", "attachPolicy")
_POD_IDENTITY = ("podIdentityAssociations", "useDefaultPodIdentityAssociations")


def faults(config: ClusterConfig) -> Iterator[Outcome]:
    yield from _of_networking(config)
    yield from _of_pod_identity(config)
    if config.is_ipv6 and not config.is_on("autoModeConfig.enabled"):
        yield from _of_ipv6(config)
    for name, addon in config.addons.items():
        ways = [key for key in _IRSA if is_set(addon, key)]
        ways += ["wellKnownPolicies"] * bool(any_on(addon.block("wellKnownPolicies")))
        ways += [key for key in _POD_IDENTITY if is_given(addon, key)]
        if len(ways) > 1:
            detail = f"gives the add-on {name} both `{ways[0]}` and `{ways[1]}`."
            yield fail(detail, ADDON).about(name, mark=ways[1])
        if not _parses(addon.word("configurationValues")):
            detail = f"gives the add-on {name} `configurationValues` that do not parse."
            yield fail(detail, VALUES).about(name, mark="configurationValues")


def _parses(text: str) -> bool:
    """JSON is YAML too, but for its tabs."""
    try:
        for _ in yaml.parse(text.replace("\t", " "), yaml.CSafeLoader):
            pass
    except (yaml.YAMLError, UnicodeError):
        return False
    return True


def _of_networking(config: ClusterConfig) -> Iterator[Outcome]:
    """`eksctl create nodegroup` takes such a file, once something else has brought the CNI."""
    groups = [each.name for each in config.groups]
    lead = f"has node groups ({listed(groups)})"
    two_steps = "It works if the groups are created in a later step, from the same file."
    is_bare = config.is_on("addonsConfig.disableDefaultAddons") and config.lacks_addon("vpc-cni")
    if config.is_on("autoModeConfig.enabled"):
        core = [name for name in _CORE if name in config.addons]
        others = ("fargateProfiles", "remoteNetworkConfig")
        if groups:
            detail = f"{lead} and `autoModeConfig.enabled`, so `eksctl create cluster` refuses it."
            outcome = fail(detail, BESIDE_AUTO, doubt=two_steps * bool(core))
            yield outcome.about(*groups, mark="autoMode")
        elif core and not any(is_set(config.spec, key) for key in others):
            detail = f"lists {listed(core)} under `addons` beside Auto Mode."
            yield fail(detail, AUTO_MODE, sure=False).about(mark=core[0])
    elif groups and is_bare:
        is_replaced = any("cilium" in e.key for group in config.groups for e in group.taints)
        detail = f"{lead}, `addonsConfig.disableDefaultAddons`, and no vpc-cni under `addons`."
        outcome = fail(detail, NO_CNI, doubt=two_steps * is_replaced)
        yield outcome.about(*groups, mark="disableDefaultAddons")


def _of_pod_identity(config: ClusterConfig) -> Iterator[Outcome]:
    if config.is_on("autoModeConfig.enabled") or not config.lacks_addon(_AGENT):
        return
    asked = [key for e in config.addons.values() for key in _POD_IDENTITY if is_given(e, key)]
    asked += ["podIdentityAssociations"] * is_given(config.spec, "iam.podIdentityAssociations")
    if config.addons and config.is_on("addonsConfig.autoApplyPodIdentityAssociations"):
        asked.append("autoApplyPodIdentityAssociations")
    if asked:
        doubt = "The cluster may exist, and have it." * (not config.groups)
        detail = f"sets `{asked[0]}`, and `addons` lacks {_AGENT}."
        yield fail(detail, NO_AGENT, doubt=doubt).about(mark=asked[0])


def _of_ipv6(config: ClusterConfig) -> Iterator[Outcome]:
    if config.spec.keys().isdisjoint({"addons", "iam", "availabilityZones"}) and config.has_subnets:
        return  # the groups of an existing cluster, for which eksctl does not look
    lead = "sets `ipFamily: IPv6`"
    if missing := [name for name in _CORE if config.lacks_addon(name)]:
        doubt = "Newer releases ask only for coredns." * ("coredns" not in missing)
        detail = f"{lead}, and `addons` lacks {listed(missing)}."
        yield fail(detail, IPV6, doubt=doubt).about(mark="ipFamily")
    has_no_oidc = config.spec.flag("iam.withOIDC") is False
    if "vpc-cni" in config.addons and has_no_oidc and config.lacks_addon(_AGENT):
        detail = f"{lead} with neither `iam.withOIDC: true` nor Pod Identity for vpc-cni's role."
        yield fail(detail, IPV6).about(mark="withOIDC|ipFamily")
