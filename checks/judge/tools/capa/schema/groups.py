"""What the objects of a group take."""

from checks.judge.constraints import (
    Constraint,
    apart,
    is_set,
    matching,
    never,
    one_of,
    only,
    required,
    together,
    within,
)
from checks.judge.tools.capa.schema.machines import (
    FIELD,
    LAUNCH,
    SELECTOR,
    SPELLING,
    SPOT,
    TAGS,
    TEMPLATE,
    USER_DATA,
    machine,
    self_managed,
)
from checks.model.gap import known
from checks.model.tools.capa import as_written

_CLOUD_INIT = "diskSetup files mounts ntp users"


def _strings(key: str) -> Constraint:
    return never(
        key,
        lambda spec: any(isinstance(each, int | list) for each in spec.block(key).values()),
        f"has a value in `{key}` that is not a string; put it in quotes.",
    )


_POOL = (
    TAGS,
    only("awsLaunchTemplate", f"{LAUNCH} enclaveOptions name versionNumber", "userData", FIELD),
    one_of("availabilityZoneSubnetType", "public private all"),
    required("lifecycleHooks", "name lifecycleTransition"),
    one_of("lifecycleHooks.defaultResult", "CONTINUE ABANDON"),
    one_of(
        "lifecycleHooks.lifecycleTransition",
        "autoscaling:EC2_INSTANCE_LAUNCHING autoscaling:EC2_INSTANCE_TERMINATING",
    ),
    together("lifecycleHooks", "roleARN", "notificationTargetARN"),
    together("lifecycleHooks", "notificationTargetARN", "roleARN"),
)
_FILES = (required("files", "path"), one_of("files.encoding", "base64 gzip gzip+base64"))
_OWNER = (
    never(
        "template.spec.bootstrap",
        lambda spec: all(
            spec.raw(f"bootstrap.{k}") is None for k in ("configRef", "dataSecretName")
        ),
        "has neither `bootstrap.configRef` nor `bootstrap.dataSecretName`.",
        "capa-machine-bootstrap-required",
    ),
    required("template.spec", "clusterName"),
)
GROUPS: dict[str, tuple[Constraint, ...]] = {
    "MachinePool": _OWNER,
    "MachineDeployment": _OWNER,
    "AWSManagedMachinePool": (
        only(
            "",
            """additionalTags amiType amiVersion availabilityZoneSubnetType availabilityZones
            awsLaunchTemplate capacityType diskSize eksNodegroupName instanceType labels
            lifecycleHooks nodeRepairConfig providerIDList remoteAccess roleAdditionalPolicies
            roleName rolePath rolePermissionsBoundary scaling subnetIDs taints updateConfig""",
            "minSize maxSize subnets rootVolume sshKeyName tags version replicas scalingConfig ami",
            FIELD,
        ),
        only("scaling", "minSize maxSize", "desiredSize desiredCapacity min max", FIELD),
        within("scaling.minSize", 0),
        one_of("capacityType", "onDemand spot", SPELLING),
        one_of("taints.effect", "no-schedule no-execute prefer-no-schedule", SPELLING),
        required("taints", "effect key value"),
        _strings("labels"),
        *(apart("", key, "awsLaunchTemplate", TEMPLATE) for key in ("instanceType", "diskSize")),
        never(
            "awsLaunchTemplate.iamInstanceProfile",
            lambda template: is_set(template, "iamInstanceProfile"),
            "sets `awsLaunchTemplate.iamInstanceProfile`.",
            TEMPLATE,
        ),
        apart("remoteAccess", "public", "sourceSecurityGroups"),
        apart("updateConfig", "maxUnavailable", "maxUnavailablePercentage"),
        never(
            "updateConfig",
            lambda spec: spec.get("updateConfig") == {},
            "has an `updateConfig` with neither `maxUnavailable` nor `maxUnavailablePercentage`.",
        ),
        within("updateConfig.maxUnavailable", 1, 100),
        within("updateConfig.maxUnavailablePercentage", 1, 100),
        *_POOL,
        *machine("awsLaunchTemplate."),
    ),
    "AWSMachinePool": (
        only(
            "",
            """additionalTags availabilityZoneSubnetType availabilityZones awsLaunchTemplate
            capacityRebalance defaultCoolDown defaultInstanceWarmup ignition lifecycleHooks maxSize
            minSize mixedInstancesPolicy providerID providerIDList refreshPreferences subnets
            suspendProcesses""",
            "scaling instanceType subnetIDs rootVolume iamInstanceProfile labels taints amiType",
            FIELD,
        ),
        required("", "awsLaunchTemplate"),
        within("minSize", 0),
        within("maxSize", 1),
        apart("subnets", "id", "filters", SELECTOR),
        apart("", "awsLaunchTemplate.spotMarketOptions", "mixedInstancesPolicy", SPOT),
        never(
            "awsLaunchTemplate.marketType",
            lambda template: (
                as_written(template, "marketType") in ("OnDemand", "CapacityBlock")
                and is_set(template, "spotMarketOptions")
            ),
            "sets `spotMarketOptions` beside the `marketType` {}.",
            SPOT,
        ),
        never(
            "awsLaunchTemplate.marketType",
            lambda template: (
                as_written(template, "marketType")
                == ("Spot" if "capacityReservationId" in template else "CapacityBlock")
            ),
            "has the `marketType` {}: a Capacity Block needs `capacityReservationId`, and Spot "
            "excludes it.",
        ),
        one_of(
            "mixedInstancesPolicy.instancesDistribution.onDemandAllocationStrategy",
            "prioritized lowest-price",
        ),
        one_of(
            "mixedInstancesPolicy.instancesDistribution.spotAllocationStrategy",
            "lowest-price capacity-optimized capacity-optimized-prioritized "
            "price-capacity-optimized",
        ),
        required("mixedInstancesPolicy.overrides", "instanceType"),
        together("refreshPreferences", "maxHealthyPercentage", "minHealthyPercentage"),
        within("refreshPreferences.maxHealthyPercentage", 100, 200),
        *_POOL,
        *self_managed("awsLaunchTemplate."),
    ),
    "AWSMachineTemplate": (
        only(
            "",
            f"""{LAUNCH} additionalTags assignPrimaryIPv6 cloudInit cpuOptions
            dynamicHostAllocation elasticIpPool hostAffinity hostID ignition instanceID
            networkInterfaceType networkInterfaces placementGroupName placementGroupPartition
            providerID publicIP securityGroupOverrides subnet tenancy uncompressedUserData""",
            "amiType diskSize labels taints userData",
            FIELD,
        ),
        required("", "instanceType"),
        one_of("tenancy", "default dedicated host"),
        one_of("networkInterfaceType", "interface efa"),
        within("placementGroupPartition", 1, 7),
        one_of("cloudInit.secureSecretsBackend", "secrets-manager ssm-parameter-store"),
        apart("cloudInit", "insecureSkipSecretsManager", "secureSecretsBackend", USER_DATA),
        apart("", "cloudInit.insecureSkipSecretsManager", "ignition", USER_DATA),
        apart("", "cloudInit.secureSecretsBackend", "ignition", USER_DATA),
        *(
            matching(path, "0", "no value in a template")
            for path in ("providerID", "cloudInit.secretPrefix", "cloudInit.secretCount")
        ),
        TAGS,
        *self_managed(""),
    ),
    "EKSConfig": (
        # The CRD has that spelling of the override.
        only(
            "",
            f"""{_CLOUD_INIT} apiRetryAttempts boostrapCommandOverride containerRuntime dnsClusterIP
            dockerConfigJson kubeletExtraArgs pauseContainer postBootstrapCommands
            preBootstrapCommands serviceIPV6Cidr useMaxPods""",
            "kubelet labels taints",
            FIELD,
        ),
        _strings("kubeletExtraArgs"),
        required("pauseContainer", "accountNumber version"),
        *_FILES,
    ),
    "NodeadmConfig": (
        only(
            "",
            f"{_CLOUD_INIT} containerd featureGates kubelet preNodeadmCommands",
            "kubeletExtraArgs preBootstrapCommands postBootstrapCommands useMaxPods cluster",
            FIELD,
        ),
        never(
            "kubelet.flags",
            lambda kubelet: isinstance(known(kubelet.template("flags", None), None), str),
            "gives `kubelet.flags` as a string, not a list.",
        ),
        only("kubelet", "config flags", "extraArgs labels taints maxPods", FIELD),
        *_FILES,
    ),
}
