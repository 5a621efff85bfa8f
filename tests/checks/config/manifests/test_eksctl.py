import re

import pytest
import yaml

from kb.data import table
from tests.checks.config.running import rules_of, run

HEAD = """\
apiVersion: eksctl.io/v1alpha5
kind: ClusterConfig
metadata: {name: mill, region: eu-north-1, version: "1.32"}
"""
ZONES = "availabilityZones: [eu-north-1a, eu-north-1b]"
PRIVATE = (
    "vpc: {subnets: {private: {eu-north-1a: {id: subnet-0a}, b: {az: eu-north-1b, id: subnet-0b}}}}"
)
IPV6 = "kubernetesNetworkConfig: {ipFamily: IPv6}\n"
ADDONS = "addons: [{name: vpc-cni}, {name: coredns}, {name: kube-proxy}]\n"
OIDC = "iam: {withOIDC: true}\n"
AL2, AL2023 = "amiFamily: AmazonLinux2, ", "amiFamily: AmazonLinux2023, "
BOTTLEROCKET = "amiFamily: Bottlerocket, "
AMI = "ami: ami-0123456789abcdef0, "
SCRIPT = "overrideBootstrapCommand: '/etc/eks/bootstrap.sh mill'"
CONFIG_MAP = "accessConfig: {authenticationMode: CONFIG_MAP}\n"
CREATOR = "bootstrapClusterCreatorAdminPermissions"
MAPPED = (
    CONFIG_MAP
    + "iamIdentityMappings: [{arn: 'arn:aws:iam::111122223333:role/nodes', groups: [ops]}]"
)
POLICY = "arn:aws:iam::aws:policy/"
ROLE = "instanceRoleARN: 'arn:aws:iam::111122223333:role/nodes'"


def managed(fields="", cluster=""):
    return f"{HEAD}managedNodeGroups:\n  - name: calm\n  - {{name: saws, {fields}}}\n{cluster}\n"


def own(fields="", cluster=""):
    return managed(fields, cluster).replace("managedNodeGroups", "nodeGroups")


def alone(text):
    return text.replace("  - name: calm\n", "")


def policies(*names):
    return f"iam: {{attachPolicyARNs: {[POLICY + name for name in names]}}}"


def judged(folder, catalogue, text):
    return run(folder, catalogue, {"cluster.yaml": text})


OF_A_GROUP = [
    ("eksctl-config-unknown-field", managed("kubeletExtraConfig: {maxPods: 9}")),
    ("eksctl-config-unknown-field", managed("desiredCapasity: 2")),
    ("eksctl-config-unknown-field", managed("diskSize: 20")),
    ("eksctl-config-unknown-field", own("attachPolicyARNs: []")),
    ("eksctl-field-case-ignored", managed("privatenetworking: true")),
    ("eksctl-config-key-repeated", managed("minSize: 1, minSize: 2")),
    ("eksctl-config-wrong-type", managed("labels: {spot: true}")),
    ("eksctl-config-wrong-type", managed("instanceTypes: m5.large")),
    ("eksctl-taints-wrong-shape", managed("taints: {a: 'b:NoSchedule'}")),
    ("eksctl-taints-wrong-shape", managed("taints: [{key: a, effect: NO_SCHEDULE}]")),
    ("eksctl-taints-wrong-shape", own("taints: {a: b}")),
    ("eksctl-name-invalid", managed().replace("saws", "saws_1")),
    ("eksctl-nodegroup-name-duplicate", managed().replace("calm", "saws")),
    ("eksctl-instance-type-conflict", managed("instanceType: m5.large, instanceTypes: [c5.large]")),
    ("eksctl-instance-type-conflict", own("instanceType: m5.large, instanceSelector: {vCPUs: 2}")),
    ("eksctl-mixed-instances-count", own("instancesDistribution: {maxPrice: 0.1}")),
    (
        "eksctl-spot-options-conflict",
        own("instancesDistribution: {instanceTypes: [m5.large], spotInstancePools: 30}"),
    ),
    ("desired-size-out-of-range", managed("maxSize: 1")),
    (
        "nodegroup-update-config-invalid",
        managed("desiredCapacity: 2, updateConfig: {maxUnavailable: 3}"),
    ),
    ("eksctl-volume-options-invalid", managed("volumeIOPS: 100")),
    ("eksctl-volume-options-invalid", managed("volumeKmsKeyID: alias/disks")),
    ("eksctl-iam-options-conflict", own(f"iam: {{{ROLE}, withAddonPolicies: {{ebs: true}}}}")),
    (
        "eksctl-pod-imds-with-addon-policies",
        own("disablePodIMDS: true, iam: {withAddonPolicies: {ebs: true}}"),
    ),
    ("eksctl-arn-invalid", own("iam: {attachPolicyARNs: [AmazonS3FullAccess]}")),
    ("eksctl-managed-flag-mismatch", managed("securityGroups: {withShared: true}")),
    ("eksctl-launch-template-conflicts", managed("launchTemplate: {id: lt-01}, volumeSize: 30")),
    ("eksctl-launch-template-unusable", managed("launchTemplate: {id: lt-01, version: $Latest}")),
    ("eksctl-group-option-invalid", own("cpuCredits: unlimited")),
    ("eksctl-instance-selector-no-match", managed("instanceSelector: {vCPUs: 3, memory: 7GiB}")),
    ("eksctl-efa-type-unsupported", managed("efaEnabled: true, instanceType: t3.large")),
    ("eksctl-ami-family-unsupported", managed("amiFamily: AL2023_x86_64_STANDARD")),
    ("eksctl-ami-family-unsupported", managed("amiFamily: Ubuntu2004")),
    ("eksctl-ami-value-invalid", managed("ami: auto")),
    ("eksctl-custom-ami-needs-family", managed(AMI)),
    ("eksctl-custom-ami-needs-bootstrap", own(AL2 + AMI)),
    ("eksctl-field-not-with-custom-ami", managed(AL2023 + AMI + "maxPodsPerNode: 9")),
    ("eksctl-override-needs-custom-ami", managed(AL2 + SCRIPT)),
    ("eksctl-al2023-override-not-nodeconfig", own(AL2023 + SCRIPT)),
    ("eksctl-override-drops-node-labels", own(AL2 + AMI + SCRIPT)),
    ("eksctl-bottlerocket-no-scripts", managed(BOTTLEROCKET + "preBootstrapCommands: [ls]")),
    (
        "eksctl-bottlerocket-setting-reserved",
        own(BOTTLEROCKET + "bottlerocket: {settings: {kubernetes: {max-pods: 9}}}"),
    ),
    ("eksctl-kubelet-config-protected", own("kubeletExtraConfig: {clusterDomain: mill.local}")),
    ("eksctl-container-runtime-invalid", own(AL2 + "containerRuntime: dockerd")),
    (
        "eksctl-instance-type-not-for-family",
        own("amiFamily: Ubuntu2204, instanceType: inf2.xlarge"),
    ),
    ("eksctl-private-networking-mismatch", alone(managed("", PRIVATE))),
    ("eksctl-private-networking-mismatch", alone(managed("subnets: [b]", PRIVATE))),
    ("eksctl-private-networking-mismatch", alone(own("", "privateCluster: {enabled: true}"))),
    ("eksctl-nodegroup-zone-without-subnet", managed("availabilityZones: [eu-north-1c]", ZONES)),
    (
        "eksctl-nodegroup-zone-without-subnet",
        alone(own("privateNetworking: true, subnets: [c]", PRIVATE)),
    ),
    ("availability-zone-invalid", managed("availabilityZones: [eu-west-1a]")),
    ("eksctl-ipv6-nodegroup-unsupported", alone(own("", IPV6 + ADDONS + OIDC))),
    ("eksctl-core-addons-missing", managed("", "addonsConfig: {disableDefaultAddons: true}")),
    ("automode-node-group-lacks-addons", managed("", "autoModeConfig: {enabled: true}")),
    (
        "eksctl-override-never-bootstraps",
        own(AL2 + "overrideBootstrapCommand: 'yum install -y jq'"),
    ),
    (
        "eksctl-role-name-repeated",
        managed("iam: {instanceRoleName: nodes}").replace(
            "name: calm", "{name: calm, iam: {instanceRoleName: nodes}}"
        ),
    ),
    (
        "eksctl-arn-of-wrong-kind",
        managed("iam: {instanceRoleARN: 'arn:aws:iam::111122223333:instance-profile/nodes'}"),
    ),
    (
        "eksctl-arn-of-wrong-kind",
        own("iam: {instanceProfileARN: 'arn:aws:iam::111122223333:role/nodes'}"),
    ),
]
OF_THE_CLUSTER = [
    ("eksctl-config-wrong-type", HEAD.replace('"1.32"', "1.32")),
    ("eksctl-config-unknown-field", HEAD + "clusterEndpoints: {publicAccess: true}"),
    ("eksctl-required-value-missing", HEAD.replace("region: eu-north-1, ", "")),
    ("eksctl-version-not-supported", HEAD.replace("1.32", "1.32.4")),
    ("irsa-oidc-provider-missing", HEAD + "karpenter: {version: 1.2.1}"),
    ("eksctl-logging-config-invalid", HEAD + "cloudWatch: {clusterLogging: {enableTypes: [apis]}}"),
    ("fargate-profile-selectors-invalid", HEAD + "fargateProfiles: [{name: jobs}]"),
    ("eksctl-access-entry-invalid", HEAD + "accessConfig: {accessEntries: [{principalARN: sre}]}"),
    ("eksctl-auto-mode-options-conflict", HEAD + "autoModeConfig: {nodePools: [system]}"),
    ("aws-value-refused", HEAD + "autoModeConfig: {enabled: true, nodePools: [gpu]}"),
    ("addon-configuration-invalid", HEAD + "addons: [{name: a, configurationValues: '{b: '}]"),
    ("eksctl-creator-admin-off", own("", CONFIG_MAP.replace("}", f", {CREATOR}: false}}"))),
    (
        "eksctl-pod-identity-agent-missing",
        managed("", "addons: [{name: vpc-cni, useDefaultPodIdentityAssociations: true}]"),
    ),
    (
        "eksctl-addon-config-invalid",
        HEAD + OIDC + "addons: [{name: a, attachPolicyARNs: [b], serviceAccountRoleARN: c}]",
    ),
    ("eksctl-ipv6-prerequisites", HEAD + IPV6 + ADDONS),
    ("eksctl-ipv6-prerequisites", HEAD + IPV6 + OIDC),
    ("cluster-needs-two-zones", HEAD + "availabilityZones: [eu-north-1a]"),
    ("eksctl-too-few-subnets", HEAD + "vpc: {subnets: {public: {a: {id: subnet-0a}}}}"),
    ("eksctl-zones-and-subnets-both-set", f"{HEAD}{ZONES}\n{PRIVATE}"),
    ("eksctl-vpc-cidr-size", HEAD + "vpc: {cidr: 10.0.0.0/8}"),
    ("eksctl-vpc-value-invalid", HEAD + "vpc: {nat: {gateway: Disabled}}"),
    (
        "eksctl-endpoint-access-invalid",
        HEAD + "privateCluster: {enabled: true}\nvpc: {clusterEndpoints: {privateAccess: true}}",
    ),
]
# What AWS or the kubelet refuses, which shows that the translation holds it.
TRANSLATED = [
    ("aws-auth-node-entry-wrong", managed(f"iam: {{{ROLE}}}", MAPPED)),
    (
        "block-device-mapping-invalid",
        managed("additionalVolumes: [{volumeName: /dev/xvda, volumeSize: 30}]"),
    ),
    ("nodegroup-update-config-invalid", managed("updateConfig: {maxUnavailablePercentage: 200}")),
    ("al2-not-published", managed(AL2).replace("1.32", "1.33")),
    ("al2-not-published", own(AL2).replace("1.32", "1.33")),
    ("release-version-mismatch", managed("releaseVersion: 1.30.4-20240924")),
    ("ami-architecture-mismatch", managed("instanceTypes: [m6g.large, m6i.large]")),
    (
        "ami-architecture-mismatch",
        own("instancesDistribution: {instanceTypes: [m6g.large, m6i.large]}"),
    ),
    ("ec2-instance-type-unknown", managed("instanceType: m5.larg")),
    ("desired-size-out-of-range", managed("minSize: 3, desiredCapacity: 2")),
    ("desired-size-out-of-range", own("minSize: 3, maxSize: 2")),
    ("volume-smaller-than-snapshot", managed("volumeSize: 10")),
    ("volume-smaller-than-snapshot", own("volumeSize: 10")),
    ("volume-iops-invalid", managed("volumeType: gp2, volumeIOPS: 3000")),
    ("volume-iops-invalid", managed("volumeType: gp2, volumeThroughput: 300")),
    ("aws-value-refused", managed("volumeType: ssd")),
    ("volume-iops-invalid", managed("volumeThroughput: 3000")),
    (
        "nodes-have-no-route-out",
        managed("privateNetworking: true", "vpc: {nat: {gateway: Disable}}"),
    ),
    (
        "nodes-have-no-route-out",
        alone(
            managed(
                "privateNetworking: true",
                "privateCluster: {enabled: true, skipEndpointCreation: true}",
            )
        ),
    ),
    (
        "public-access-cidrs-block-nodes",
        alone(managed("", "vpc: {publicAccessCIDRs: [203.0.113.7/32]}")),
    ),
    (
        "public-access-cidrs-block-nodes",
        alone(
            managed(
                "privateNetworking: true", "vpc: {publicAccessCIDRs: [203.0.113.7/32]}\n" + ZONES
            )
        ),
    ),
    (
        "cluster-endpoints-both-off",
        alone(managed("", "vpc: {clusterEndpoints: {publicAccess: false}}")),
    ),
    (
        "nodegroup-subnets-full",
        alone(managed("desiredCapacity: 40", "vpc: {cidr: 10.0.0.0/24}\n" + ZONES)),
    ),
    (
        "service-cidr-invalid",
        alone(managed("", "kubernetesNetworkConfig: {serviceIPv4CIDR: 192.168.0.0/20}\n" + ZONES)),
    ),
    ("node-role-missing-policies", managed(policies("AmazonS3ReadOnlyAccess"))),
    ("node-role-missing-policies", own(policies("AmazonS3ReadOnlyAccess"))),
    (
        "node-role-missing-policies",
        managed(policies("AmazonEKSWorkerNodePolicy", "AmazonEKS_CNI_Policy")),
    ),
    (
        "cni-missing-permissions",
        managed(policies("AmazonEKSWorkerNodePolicy", "AmazonEC2ContainerRegistryReadOnly"), ZONES),
    ),
    ("kubelet-restricted-label", own("labels: {node-role.kubernetes.io/worker: ''}")),
    ("kubelet-restricted-label", managed("labels: {node-role.kubernetes.io/worker: ''}")),
    ("nodegroup-label-invalid", managed("labels: {team: a b}")),
    ("nodegroup-label-invalid", managed("taints: [{key: a b, effect: NoSchedule}]")),
    ("kubelet-taint-malformed", own("taints: [{key: a, value: b c, effect: NoSchedule}]")),
    (
        "kubelet-feature-gate-unknown",
        own("kubeletExtraConfig: {featureGates: {DynamicKubeletConfig: true}}"),
    ),
    ("bootstrap-wrong-cluster", managed(AL2 + AMI + SCRIPT.replace("mill", "my-cluster"))),
    (
        "al2023-bootstrap-script",
        managed(AL2023 + "preBootstrapCommands: ['/etc/eks/bootstrap.sh mill']"),
    ),
    (
        "kubelet-flag-removed",
        managed(
            AL2023
            + "overrideBootstrapCommand: '{apiVersion: node.eks.aws/v1alpha1, kind: NodeConfig, spec: {kubelet: {flags: [--network-plugin=cni]}}}'"
        ),
    ),
    (
        "bottlerocket-setting-rejected",
        managed(BOTTLEROCKET + "bottlerocket: {settings: {kubernetes: {maxPods: 9}}}"),
    ),
    (
        "access-entry-wrong-type",
        own(
            f"iam: {{{ROLE}}}",
            "accessConfig: {authenticationMode: API, accessEntries: [{principalARN: 'arn:aws:iam::111122223333:role/nodes'}]}",
        ),
    ),
    (
        "access-entry-wrong-type",
        managed(
            f"iam: {{{ROLE}}}",
            "accessConfig: {authenticationMode: API, accessEntries: [{principalARN: 'arn:aws:iam::111122223333:role/nodes'}]}",
        ),
    ),
]
HEALTHY = [
    *(
        own(fields).replace(', version: "1.32"', "")
        for fields in (
            AMI,
            AMI + AL2,
            "volumeSize: 10",
            "ssh: {enableSsm: false}",
            "labels: {node-role.kubernetes.io/saw: a}",
            "kubeletExtraConfig: {featureGates: {TaintBasedEvictions: true}}",
        )
    ),
    alone(managed("taints: [{key: gpu, effect: NoSchedule}]")),
    managed("privateNetworking: true", PRIVATE)
    .replace("mill", "old_mill")
    .replace("calm", "calm\n    privateNetworking: true"),
    alone(managed("privateNetworking: true", re.sub("subnet-0.", "subnet-0000", PRIVATE))),
    managed("", "vpc: {publicAccessCIDRs: [x.x.x.x/32], clusterEndpoints: {privateAccess: true}}"),
    managed().replace("eu-north-1", "region-code"),
    managed().replace("name: mill, region: eu-north-1, ", ""),
    managed("instanceType: NODE_TYPE, minSize: __LEAST__").replace("eu-north-1", "AWS_REGION"),
    managed(AL2 + AMI + "overrideBootstrapCommand: 'echo baked'"),
    managed("", MAPPED),
    own(f"iam: {{{ROLE}}}", MAPPED),
    managed("instanceSelector: {vCPUs: 4, memory: '16', gpus: 1}"),
    managed(),
    own(),
    HEAD.replace(', version: "1.32"', "") + "nodeGroups: [{name: a, taints: {a: 'b:NoExecute'}}]",
    managed("desiredCapacity: 0, updateConfig: {maxUnavailable: 1}, someNewSwitch: true"),
    managed(
        "desiredCapacity: ${COUNT}, privateNetworking: ${PRIVATE}, instanceType: ${TYPE}", ZONES
    ),
    managed("instanceTypes: [m6g.large, c7g.large], spot: true, amiFamily: bottlerocket"),
    managed("instanceTypes: [m5.large, g5.xlarge]"),
    managed("amiFamily: Ubuntu2404, instanceType: m7g.large, preBootstrapCommands: [ls]"),
    managed("amiFamily: WindowsServer2022FullContainer, preBootstrapCommands: [dir]"),
    managed("launchTemplate: {id: lt-01, version: '2'}, instanceTypes: [m6g.large]"),
    managed(AL2023 + AMI),
    managed(
        BOTTLEROCKET
        + AMI
        + "bottlerocket: {settings: {motd: hi, kernel: {sysctl: {vm.max_map_count: '9'}}}}"
    ),
    managed(BOTTLEROCKET + "volumeSize: 5"),
    managed(AL2 + AMI + SCRIPT),
    managed(
        AL2023
        + 'overrideBootstrapCommand: "apiVersion: node.eks.aws/v1alpha1\\nkind: NodeConfig\\nspec: {kubelet: {config: {maxPods: 9}}}"'
    ),
    own(
        AL2
        + AMI
        + SCRIPT.replace("mill", 'mill --kubelet-extra-args "--node-labels=${NODE_LABELS}"')
    ),
    own(BOTTLEROCKET + "labels: {a: b}"),
    own("instanceType: mixed, instanceSelector: {vCPUs: 2}, instancesDistribution: {maxPrice: 1}"),
    own("asgSuspendProcesses: [AZRebalance]", "accessConfig: {authenticationMode: CONFIG_MAP}"),
    own("privateNetworking: true", "accessConfig: {authenticationMode: API}\n" + ZONES),
    managed(policies("AmazonEKSWorkerNodePolicy", "AmazonEC2ContainerRegistryReadOnly"), OIDC),
    own(policies("AmazonEKSWorkerNodePolicy", "AmazonEKS_CNI_Policy"), ZONES),
    managed("privateNetworking: true", IPV6 + ADDONS + OIDC + ZONES),
    managed("", ADDONS + "addonsConfig: {disableDefaultAddons: true}"),
    managed("availabilityZones: [eu-north-1c]", "vpc: {nat: {gateway: Disable}}"),
    managed(
        "",
        "vpc: {publicAccessCIDRs: [203.0.113.7/32], clusterEndpoints: {privateAccess: true}}\n"
        + ZONES,
    ),
    alone(own("privateNetworking: true", "privateCluster: {enabled: true}")),
    alone(managed("privateNetworking: true, subnets: [b, subnet-0c]", PRIVATE)),
    HEAD + "autoModeConfig: {enabled: true}",
    HEAD + "autoModeConfig: {enabled: true, nodePools: []}",
]
ODD = [None, True, -1, 10**30, "", "${X}", [], [None], [[1]], {}, {"a": {"b": []}}]


@pytest.mark.parametrize(("rule", "text"), OF_A_GROUP + TRANSLATED)
def test_a_mistake_in_a_group_names_it(tmp_path, catalogue, rule, text):
    finding = judged(tmp_path, catalogue, text).report.findings[0]
    assert finding.rule == rule
    assert "saws" in finding.subject and finding.evidence[0].line


@pytest.mark.parametrize(("rule", "text"), OF_THE_CLUSTER)
def test_a_mistake_in_the_cluster_is_said_once(tmp_path, catalogue, rule, text):
    assert rules_of(judged(tmp_path, catalogue, text)) == [rule]


@pytest.mark.parametrize(
    ("rule", "fields"),
    [
        ("volume-encryption-flag-conflict", "volumeKmsKeyID: alias/disks, volumeEncrypted: false"),
        (
            "ami-architecture-mismatch",
            "amiFamily: WindowsServer2022CoreContainer, instanceType: m6g.large",
        ),
    ],
)
def test_what_eksctl_and_aws_both_refuse_is_said_once(tmp_path, catalogue, rule, fields):
    assert rules_of(judged(tmp_path, catalogue, managed(fields))) == [rule]


@pytest.mark.parametrize("text", HEALTHY)
def test_an_odd_healthy_config_is_left_alone(tmp_path, catalogue, text):
    assert rules_of(judged(tmp_path, catalogue, text)) == []


def test_a_file_is_dated_by_what_it_uses(tmp_path, catalogue):
    text = own(AMI + "instanceType: m7i.large").replace(', version: "1.32"', "")
    assert rules_of(judged(tmp_path, catalogue, text)) == ["eksctl-custom-ami-needs-family"]


@pytest.mark.parametrize(("name", "count"), [("cluster.yaml", 1), ("saw-nodegroup.yaml", 0)])
def test_a_file_of_groups_leaves_the_cni_to_its_cluster(tmp_path, catalogue, name, count):
    text = managed(policies("AmazonEKSWorkerNodePolicy", "AmazonEC2ContainerRegistryReadOnly"))
    assert len(rules_of(run(tmp_path, catalogue, {name: text}))) == count


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("testdata/bad.yaml", managed("minSize: 3, maxSize: 1")),
        ("old.yaml", own("allowSSH: true").replace("alpha5", "alpha4").replace("1.32", "1.11")),
        ("template.yaml", f"{HEAD}${{more}}\nnodeGroups: []"),
        ("ytt.yaml", f"{HEAD}nodeGroups:\n- name: #@ data.values.name"),
    ],
)
def test_a_fixture_or_a_template_fails_no_pipeline(tmp_path, catalogue, name, text):
    assert run(tmp_path, catalogue, {"cluster.yaml": managed(), name: text}).exit_status == 0


def test_a_finding_points_at_the_field_and_then_at_its_group(tmp_path, catalogue):
    text = HEAD + "nodeGroups:\n- name: saws\n  minSize: 1\n  spot: true\n"
    (finding,) = judged(tmp_path, catalogue, text).report.findings
    assert [each.line for each in finding.evidence] == [7, 5]
    assert "only groups under `managedNodeGroups` have it" in finding.cause


def filled(struct, value, depth):
    """Every field of the schema, with the value at one depth."""
    name = struct.lstrip("[]")
    if not depth or name not in (structs := table("eksctl_fields")):
        return value
    block = {key: filled(kind, value, depth - 1) for key, kind in structs[name].items()}
    return [block] if struct != name else block


@pytest.mark.parametrize("value", ODD)
@pytest.mark.parametrize("depth", [1, 2, 3, 5])
def test_no_value_of_the_wrong_type_crashes_it(tmp_path, catalogue, value, depth):
    header = {"apiVersion": "eksctl.io/v1alpha5", "kind": "ClusterConfig"}
    text = yaml.safe_dump(filled("ClusterConfig", value, depth) | header)
    assert not judged(tmp_path, catalogue, text).error


def test_what_the_reader_is_told_to_replace_is_unknown(tmp_path, catalogue):
    text = "apiVersion: eksctl.io/v1alpha5\nkind: ClusterConfig\n"
    text += "metadata: {name: mill, region: home-region}\n"
    text += "vpc: {subnets: {public: {a: {id: subnet-id}, b: {id: subnet-id}}}}\nmanagedNodeGroups:\n  - name: saws\n"
    text += "    instanceType: large"
    assert rules_of(run(tmp_path, catalogue, {"a.yaml": text}))
    assert not rules_of(run(tmp_path, catalogue, {"a.yaml": f"{text} # replace with your own"}))


def test_a_node_group_is_one_whatever_it_is_called(tmp_path, catalogue):
    text = """
    apiVersion: eksctl.io/v1alpha5
    kind: ClusterConfig
    metadata: {name: shop, region: eu-west-1}
    nodeGroups:
    - {name: bastion, instanceType: t3.small, kubeletExtraConfig: {kubeReserved: {memory: 8Gi}}}
    """
    assert "bastion" in run(tmp_path, catalogue, {"cluster.yaml": text}).report.findings[0].subject
