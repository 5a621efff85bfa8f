"""What eksctl refuses in a node group, whatever its image."""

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
    within,
)
from checks.judge.tools.eksctl.fields import TAINTS
from checks.judge.tools.eksctl.instances import OPTION
from checks.judge.tools.eksctl.kinds import ARN, always, any_on, barred, each_matching, is_given
from checks.model.gap import known
from checks.model.kubernetes import EFFECTS
from checks.model.settings import Settings
from checks.model.symbols import is_literal
from checks.model.tools.eksctl import Group

IAM, IMDS = "eksctl-iam-options-conflict", "eksctl-pod-imds-with-addon-policies"
COUNT, UPDATE = "desired-size-out-of-range", "nodegroup-update-config-invalid"
RULES = (IAM, IMDS, COUNT, UPDATE, TAINTS)
_TYPES, _SPOT = "eksctl-instance-type-conflict", "eksctl-spot-options-conflict"
_VOLUME, _RESERVATION = "eksctl-volume-options-invalid", "eksctl-capacity-reservation-invalid"
_TEMPLATE, _KIND = "eksctl-launch-template-unusable", "eksctl-managed-flag-mismatch"
_IN_TEMPLATE = "eksctl-launch-template-conflicts"
_ARN_KIND = "eksctl-arn-of-wrong-kind"
_KEYS = "eksctl-ssh-key-given-twice"
_DEFAULT_COUNT = 2
_PROCESSES = """Launch Terminate AddToLoadBalancer AlarmNotification AZRebalance HealthCheck
    InstanceRefresh ReplaceUnhealthy ScheduledActions"""
_STRATEGIES = """lowest-price diversified capacity-optimized capacity-optimized-prioritized
    price-capacity-optimized"""
_OF_A_NEW_ROLE = (
    "instanceRoleName",
    "attachPolicy",
    "attachPolicyARNs",
    "instanceRolePermissionsBoundary",
)
_OF_A_TEMPLATE = """
    instanceType ami ssh.allow ssh.sourceSecurityGroupIds volumeSize preBootstrapCommands
    overrideBootstrapCommand securityGroups.attachIDs instanceName instancePrefix maxPodsPerNode
    disablePodIMDS placement volumeName volumeEncrypted volumeKmsKeyID"""


def _has_several(group: Settings, *keys: str) -> bool:
    return any(isinstance(value := group.raw(key), list) and len(value) > 1 for key in keys)


def _is_typed_twice(group: Settings) -> bool:
    has_others = is_set(group, "instancesDistribution") or group.has("instanceSelector") is True
    return has_others and group.word("instanceType") not in ("", "mixed")


_OF_ANY = (
    required("", "name", "eksctl-required-value-missing"),
    matching("name", r"[A-Za-z0-9-]+", "letters, digits and hyphens", "eksctl-name-invalid"),
    never(  # EC2 refuses `false` too, so that is judged on the launch template
        "volumeKmsKeyID",
        lambda e: is_given(e, "volumeKmsKeyID") and e.has("volumeEncrypted") is False,
        "sets `volumeKmsKeyID` without `volumeEncrypted: true`.",
        _VOLUME,
    ),
    each_matching("iam.attachPolicyARNs", ARN, "whole ARNs", "eksctl-arn-invalid"),
    matching("iam.instanceRoleARN", r"(?!arn:).*|.*:role/.*", "a role's ARN", _ARN_KIND),
    matching(
        "iam.instanceProfileARN",
        r"(?!arn:).*|.*:instance-profile/.*",
        "an instance profile's ARN",
        _ARN_KIND,
    ),
    never(
        "efaEnabled",
        lambda e: e.flag("efaEnabled") is True and _has_several(e, "availabilityZones", "subnets"),
        "sets `efaEnabled` with more than one zone or subnet.",
        "eksctl-efa-requirements",
    ),
    matching(
        "ssh.publicKeyPath", r"(?!.*\.(?:pem|ppk)$).*", "a public key", "eksctl-ssh-key-not-public"
    ),
    required("placement", "groupName", "eksctl-required-value-missing"),
    apart(
        "capacityReservation",
        "capacityReservationPreference",
        "capacityReservationTarget",
        _RESERVATION,
    ),
    one_of("capacityReservation.capacityReservationPreference", "open none", _RESERVATION),
    apart(
        "capacityReservation.capacityReservationTarget",
        "capacityReservationID",
        "capacityReservationResourceGroupARN",
        _RESERVATION,
    ),
    together("", "instanceMarketOptions", "capacityReservation", _RESERVATION),
    one_of("instanceMarketOptions.marketType", "capacity-block", _RESERVATION),
    never(
        "instanceType",
        _is_typed_twice,
        "sets `instanceType: {}` beside `instancesDistribution` or `instanceSelector`.",
        _TYPES,
    ),
)
_OF_MANAGED = (
    apart("", "instanceType", "instanceTypes", _TYPES),
    barred(
        "iam.instanceProfileARN securityGroups.withShared securityGroups.withLocal outpostARN",
        "though that is only for groups under `nodeGroups`",
        _KIND,
    ),
    apart("updateConfig", "maxUnavailable", "maxUnavailablePercentage", UPDATE),
    required("launchTemplate", "id", _TEMPLATE),
    matching("launchTemplate.id", r"lt-.*", "an id such as lt-0abc, not a name", _TEMPLATE),
    matching("launchTemplate.version", r"0*[1-9]\d*", "a version's number", _TEMPLATE),
)
_WITH_A_TEMPLATE = (
    barred(_OF_A_TEMPLATE, "beside `launchTemplate`", _IN_TEMPLATE),
    never(
        "ssh",
        lambda e: (
            e.raw("ssh.allow") is None
            and any(is_given(e, f"ssh.publicKey{end}") for end in ("", "Name", "Path"))
        ),
        "gives an `ssh` key beside `launchTemplate`.",
        _IN_TEMPLATE,
    ),
)
_OF_SELF_MANAGED = (
    together("", "volumeName", "volumeSize", _VOLUME),
    together("", "volumeEncrypted", "volumeSize", _VOLUME),
    apart("ssh", "publicKeyName", "publicKeyPath", _KEYS),
    apart("ssh", "publicKeyName", "publicKey", _KEYS),
    apart("ssh", "publicKeyPath", "publicKey", _KEYS),
    within("instancesDistribution.onDemandBaseCapacity", 0, rule=_SPOT),
    within("instancesDistribution.onDemandPercentageAboveBaseCapacity", 0, 100, _SPOT),
    within("instancesDistribution.spotInstancePools", 1, 20, _SPOT),
    one_of("instancesDistribution.spotAllocationStrategy", _STRATEGIES, _SPOT),
    never(
        "instancesDistribution.spotAllocationStrategy",
        lambda e: (
            is_set(e, "spotInstancePools") and "optimized" in e.word("spotAllocationStrategy")
        ),
        "sets `spotInstancePools` with the `spotAllocationStrategy` `{}`.",
        _SPOT,
    ),
    matching("cpuCredits", r"(?i:standard|unlimited)", "`standard` or `unlimited`", OPTION),
    each_matching(
        "asgSuspendProcesses", "|".join(_PROCESSES.split()), "Auto Scaling's processes", OPTION
    ),
    within("maxInstanceLifetime", 86400, rule=OPTION),
    apart("iam.withAddonPolicies", "albIngress", "awsLoadBalancerController", OPTION),
    apart("", "localZones", "availabilityZones", "eksctl-zones-and-subnets-both-set"),
)
_WITH_SSM_BUILT_IN = (
    never(
        "ssh.enableSsm",
        lambda ssh: ssh.raw("enableSsm") is False,
        "sets `ssh.enableSsm: false`.",
        "eksctl-enable-ssm-removed",
    ),
)
_ON_GP3 = (within("volumeIOPS", 3000, rule=_VOLUME), within("volumeThroughput", 125, rule=_VOLUME))
TABLES = (
    (lambda group: group.has_template, _WITH_A_TEMPLATE),
    (always, _OF_ANY),
    (lambda group: group.cluster.is_since((1, 22)), _WITH_SSM_BUILT_IN),
    (lambda group: group.is_managed, _OF_MANAGED),
    (lambda group: not group.is_managed, _OF_SELF_MANAGED),
    (lambda group: group.spec.text("volumeType", "gp3") == "gp3", _ON_GP3),
    (
        lambda group: not group.is_managed and group.cluster.is_ipv6,
        (never("name", always, "is in an IPv6 cluster.", "eksctl-ipv6-nodegroup-unsupported"),),
    ),
)


def faults(group: Group) -> Iterator[Outcome]:
    yield from _of_role(group.spec)
    yield from _of_sizes(group)
    for key, _, effect in group.taints:
        if effect not in EFFECTS and is_literal(effect):
            given = f"the effect `{effect[:40]}`" if effect else "no effect"
            yield fail(f"gives the taint `{key[:80]}` {given}.", TAINTS).about(
                mark=effect or "taints"
            )


def _of_role(spec: Settings) -> Iterator[Outcome]:
    iam = spec.block("iam")
    addon = any_on(iam.block("withAddonPolicies"))
    of_new = [key for key in _OF_A_NEW_ROLE if is_given(iam, key)]
    of_new += [f"withAddonPolicies.{addon}"] * bool(addon)
    for key in ("instanceRoleARN", "instanceProfileARN"):
        if of_new and is_set(iam, key):
            detail = f"sets both `iam.{key}` and `iam.{of_new[0]}`."
            yield fail(detail, IAM).about(mark=of_new[0].split(".")[-1])
    if addon and spec.flag("disablePodIMDS") is True:
        detail = f"sets both `disablePodIMDS` and `iam.withAddonPolicies.{addon}`."
        yield fail(detail, IMDS).about(mark="disablePodIMDS")


def _of_sizes(group: Group) -> Iterator[Outcome]:
    """Those that are written and out of order are refused by AWS too, and judged there."""
    keys = ("minSize", "desiredCapacity", "maxSize")
    least, desired, most = sizes = [group.spec.number(key) for key in keys]
    if least is None and desired is None and known(most, None) in range(_DEFAULT_COUNT):
        detail = f"sets `maxSize: {most}` alone, which is below eksctl's default `minSize` of 2."
        yield fail(detail, COUNT).about(mark="maxSize")
    most = next((each for each in reversed(sizes) if each is not None), _DEFAULT_COUNT)
    at_once = known(group.spec.number("updateConfig.maxUnavailable", 0), 0)
    if group.is_managed and isinstance(most, int) and at_once > max(most, 1):
        detail = f"sets `updateConfig.maxUnavailable` to {at_once}, above its `maxSize` of {most}."
        yield fail(detail, UPDATE).about(mark="maxUnavailable")
