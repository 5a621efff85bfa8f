"""What the CRDs and the controllers refuse."""

import pytest

from tests.checks.config.karpenter_manifests import AWS, EKS, manifests, needs
from tests.checks.config.running import rules_of, run

NAMED = "class.amiSelectorTerms: [{name: amazon-eks-node-al2023-x86_64-standard-1.33-*}]"
ROCKET = "class.amiSelectorTerms: [{alias: bottlerocket@v1.21.0}]"
LABELS, DISKS = "pool.template.metadata.labels", "class.blockDeviceMappings"
AFTER = "pool.disruption.consolidateAfter: 1m"
REFUSED = {
    "volume-iops-invalid": [
        [f"{DISKS}: [{{ebs: {{volumeSize: 1Ti, volumeType: io2}}}}]"],
    ],
    "karpenter-api-version-wrong": [
        ["Pool.apiVersion: karpenter.k8s.aws/v1"],
        ["Class.apiVersion: karpenter.sh/v1"],
    ],
    "karpenter-spec-refused": [
        ["Pool.metadata.name: weavers_2"],
        ["class.metadataOptions.httpTokens: Required"],
        ["class.instanceStorePolicy: raid0"],
    ],
    "karpenter-crds-outdated": [
        ["node.kubelet.maxPods: 50"],
        [AFTER, "pool.disruption.expireAfter: 72h"],
        ["node.limits.cpu: 100"],
        ["pool.ttlSecondsAfterEmpty: 30"],
        ["class.userdata: x"],
    ],
    "karpenter-manifest-wrong-type": [
        ["node.taints: {key: a, effect: NoSchedule}"],
        ["pool.limits.resources.cpu: 100"],
        ["pool.limits.memory: 100GB"],
        ["class.userData: {kind: NodeConfig}"],
    ],
    "karpenter-value-quoted-wrongly": [
        [f"node.requirements: [{{key: {AWS}generation, operator: Gt, values: [4]}}]"],
        [f"{LABELS}.gpu: true"],
        ["pool.weight: '10'"],
        [AFTER, "pool.disruption.budgets: [{nodes: 5}]"],
    ],
    "karpenter-requirements-invalid": [
        ["node.requirements: null"],
        [needs(f"{AWS}cpu Gt 4 8")],
        [needs(f"{AWS}memory Gt 8Gi")],
        [needs(f"{AWS}family Equals m5")],
        [needs(f"{AWS}family In")],
        [needs(f"{AWS}family In m5,c5")],
        [needs("karpenter.sh/capacity-type In spot ondemand")],
        [f"node.requirements: [{{key: {AWS}family, operator: In, values: [m5], minValues: 2}}]"],
    ],
    "karpenter-taint-invalid": [
        ["node.taints: [{key: a, effect: NO_SCHEDULE}]"],
        ["node.taints: [{key: a}]"],
        [f"node.{key}: [{{key: a, effect: NoExecute}}]" for key in ("taints", "startupTaints")],
    ],
    "karpenter-label-invalid": [[f"{LABELS}.team: data science"]],
    "karpenter-restricted-label": [
        [f"{LABELS}: {{{key}: a}}"]
        for key in ("karpenter.sh/nodepool", "karpenter.k8s.aws/team", "kubernetes.io/hostname")
    ],
    "karpenter-requirement-key-wrong": [
        [needs(f"{key} In m")]
        for key in (f"{AWS}famly", f"{EKS}category", "node.kubernetes.io/instance-category")
    ],
    "karpenter-disruption-settings-invalid": [
        [AFTER, "pool.disruption.consolidationPolicy: WhenUnderutilized"],
        ["pool.disruption.consolidationPolicy: WhenEmpty"],
        ["node.expireAfter: 30d"],
        [AFTER, "pool.disruption.budgets: [{nodes: '0', schedule: '@daily'}]"],
        [AFTER, "pool.disruption.budgets: [{nodes: 120%}]"],
        [AFTER, "pool.disruption.budgets: [{nodes: '1', reasons: [Expired]}]"],
    ],
    "karpenter-weight-out-of-range": [["pool.weight: 0"]],
    "karpenter-static-pool-inactive": [["pool.replicas: 2", "pool.limits.cpu: 90"]],
    "karpenter-nodeclassref-incomplete": [
        ["node.nodeClassRef.group: null"],
        ["node.nodeClassRef.group: karpenter.k8s.aws/v1"],
        ["node.nodeClassRef.kind: NodeClass"],
        ["node.nodeClassRef: {group: eks.amazonaws.com, kind: NodeClass, name: frames}"],
    ],
    "karpenter-nodeclass-not-found": [["node.nodeClassRef.name: default"]],
    "karpenter-role-or-profile-required": [["class.role: null"], ["class.instanceProfile: p"]],
    "karpenter-profile-given-as-arn": [
        ["class.role: arn:aws:iam::111122223333:role/loom-node"],
        ["class.role: null", "class.instanceProfile: arn:aws:iam::1:instance-profile/p"],
    ],
    "karpenter-selector-terms-invalid": [
        ["class.subnetSelectorTerms: null"],
        ["class.subnetSelectorTerms: [{id: 'subnet-1,subnet-2'}]"],
        ["class.subnetSelectorTerms: [{tags: null, karpenter.sh/discovery: loom}]"],
        ["class.securityGroupSelectorTerms: [{id: sg-1, name: nodes}]"],
    ],
    "karpenter-restricted-tag": [["class.tags: {kubernetes.io/cluster/loom: owned}"]],
    "karpenter-ami-selector-invalid": [
        ["class.amiSelectorTerms: null", "class.amiFamily: AL2023"],
        ["class.amiSelectorTerms: [{alias: al2023}]"],
        ["class.amiSelectorTerms: [{alias: windows2022@v20250101}]"],
        ["class.amiSelectorTerms: [{alias: al2023@latest}, {id: ami-1}]"],
        ["class.amiFamily: AL2"],
        [NAMED],
    ],
    "karpenter-ubuntu-family-dropped": [["class.amiFamily: Ubuntu"]],
    "karpenter-ami-selector-too-broad": [[NAMED, "class.amiFamily: AL2"]],
    "karpenter-block-device-invalid": [
        [f"{DISKS}: [{{deviceName: /dev/xvda, ebs: {{volumeSize: {size}}}}}]"]
        for size in ("100", "100GB", "null, encrypted: true")
    ],
    "karpenter-bottlerocket-root-volume-flag": [
        [
            ROCKET,
            f"{DISKS}: [{{deviceName: /dev/xvda, rootVolume: true, ebs: {{volumeSize: 4Gi}}}}]",
        ]
    ],
    "karpenter-bottlerocket-raid-unsupported": [[ROCKET, "class.instanceStorePolicy: RAID0"]],
    "karpenter-kubelet-config-invalid": [
        ["class.kubelet.evictionSoft: {memory.available: 5%}"],
        ["class.kubelet.kubeReserved.memory: 1GB"],
        ["class.kubelet.registryPullQPS: 20"],
        ["class.kubelet: {imageGCHighThresholdPercent: 60, imageGCLowThresholdPercent: 70}"],
    ],
    "volume-smaller-than-snapshot": [
        [f"{DISKS}: [{{deviceName: /dev/xvda, ebs: {{volumeSize: 9G}}}}]"]
    ],
    "aws-value-refused": [
        [f"{DISKS}: [{{deviceName: /dev/xvda, ebs: {{volumeSize: 1Ti, volumeType: st1}}}}]"]
    ],
    "block-device-mapping-invalid": [[f"{DISKS}: [{{deviceName: /dev/nvme1n1}}]"]],
    "karpenter-user-data-unparseable": [["class.userData: IyEvYmluL2Jhc2gKZWNobyBoZWxsbwo="]],
    "custom-ami-without-bootstrap": [[NAMED, "class.amiFamily: Custom"]],
}
BY_API = [
    ("v1beta1", AFTER, "karpenter-disruption-settings-invalid"),
    ("v1beta1", "class.kubelet.maxPods: 50", "karpenter-crds-outdated"),
    ("v1beta1", "class.amiFamily: Custom", "karpenter-ami-selector-invalid"),
    ("auto", needs(f"{AWS}category In m"), "automode-karpenter-labels"),
    ("auto", f"{LABELS}: {{eks.amazonaws.com/nodegroup: a}}", "karpenter-restricted-label"),
    ("auto", "class.amiFamily: AL2023", "automode-nodeclass-field-unsupported"),
    ("auto", "class.ephemeralStorage.iops: 100", "karpenter-spec-refused"),
    ("auto", "class.podSubnetSelectorTerms: [{id: subnet-1}]", "karpenter-selector-terms-invalid"),
    ("auto", "node.expireAfter: 490h", "automode-node-lifetime-limit"),
]
HEALTHY = [
    ("v1", ["class.amiSelectorTerms: [alias: al2023@REPLACE_ME]", "Pool.metadata.name: A_NAME-b"]),
    ("v1", ["class.subnetSelectorTerms: [id: SUBNET1, id: your-subnet, id: $subnet]"]),
    ("v1", [needs("eks.amazonaws.com/capacityType In SPOT", "karpenter.sh/capacity-type In spot")]),
    ("v1", [f"{DISKS}: [{{deviceName: /dev/xvdb, ebs: {{volumeSize: 1Ti, volumeType: st1}}}}]"]),
    ("v1", [f"{DISKS}: [{{ebs: {{volumeSize: 1Ti, volumeType: io2, iops: 4000}}}}]"]),
    ("auto", ["class.role: null"]),
    ("v1", []),
    ("v1", [f"{LABELS}: {{node.kubernetes.io/role: a, eks.amazonaws.com/nodegroup: b, c: ''}}"]),
    ("v1", [needs(f"{AWS}quantum-bits Gt 4", "example.com/instance-family Exists")]),
    ("v1", ["class.role: ${ROLE}", "class.amiSelectorTerms: [{alias: 'al2023@${V}'}]"]),
    ("v1", ["node.taints: [{key: a, effect: NoSchedule}, {key: a, effect: NoExecute}]"]),
    ("v1", ["class.amiSelectorTerms: [{name: ubuntu-eks/k8s_1.33/*}]", "class.amiFamily: AL2"]),
    ("v1", ["class.subnetSelectorTerms: [{id: subnet-1, tags: {a: b}}, {id: subnet-2}]"]),
    ("v1", [f"{DISKS}: [{{deviceName: /dev/xvda, ebs: {{volumeSize: 21G}}}}]", "class.newer: 1"]),
    ("v1", ["class.userData: echo hello", "node.expireAfter: Never"]),
    ("v1", ["node.nodeClassRef: {group: karpenter.azure.com, kind: AKSNodeClass, name: x}"]),
    (
        "v1",
        [
            "class.amiSelectorTerms: [id: ami-1]",
            "class.amiFamily: AL2023",
            f"{DISKS}: [{{deviceName: /dev/sda1, ebs: {{volumeSize: 10Gi}}}}]",
        ],
    ),
    ("v1beta1", ["node.kubelet.maxPods: 50", "pool.disruption.expireAfter: 720h"]),
    ("auto", ["node.nodeClassRef.name: default", "node.expireAfter: 480h"]),
]


@pytest.mark.parametrize(
    ("api", "changes", "rule"),
    [("v1", each, rule) for rule, cases in REFUSED.items() for each in cases]
    + [(api, [change], rule) for api, change, rule in BY_API],
)
def test_a_mistake_is_named_once_with_its_pool(tmp_path, catalogue, api, changes, rule):
    result = run(tmp_path, catalogue, {"k.yaml": manifests(*changes, api=api)})
    assert rules_of(result) == [rule]
    assert result.report.findings[0].subject.startswith("weavers")


@pytest.mark.parametrize(("api", "changes"), HEALTHY)
def test_what_is_only_unusual_is_left_alone(tmp_path, catalogue, api, changes):
    assert rules_of(run(tmp_path, catalogue, {"k.yaml": manifests(*changes, api=api)})) == []


def test_a_finding_points_at_the_item_at_fault(tmp_path, catalogue):
    text = manifests("node.taints: [{key: a, effect: NoSchedule}, {key: b, effect: Never}]")
    [finding] = run(tmp_path, catalogue, {"k.yaml": text}).report.findings
    assert "effect: Never" in text.split("\n")[finding.evidence[0].line - 1]


def test_a_name_given_to_two_pools_loses_the_first(tmp_path, catalogue):
    second = manifests(f"{LABELS}.team: dye").split("---")[0]
    files = {"k.yaml": f"{manifests()}---\n{second}"}
    assert rules_of(run(tmp_path, catalogue, files)) == ["karpenter-name-used-twice"]


@pytest.mark.parametrize(("name", "count"), [("default", 0), ("spindles", 1)])
def test_only_a_default_class_is_taken_to_be_elsewhere(tmp_path, catalogue, name, count):
    other = manifests("Pool.metadata.name: dyers", f"node.nodeClassRef.name: {name}")
    files = {"a.yaml": manifests(), "b.yaml": other.split("---")[0]}
    assert rules_of(run(tmp_path, catalogue, files)) == ["karpenter-nodeclass-not-found"] * count


def test_a_class_may_be_in_another_folder(tmp_path, catalogue):
    pool, node_class = manifests(
        "Pool.metadata.name: dyers", "node.nodeClassRef.name: vats", "Class.metadata.name: vats"
    ).split("---")
    files = {"team/a.yaml": manifests(), "team/b.yaml": pool, "shared/c.yaml": node_class}
    assert rules_of(run(tmp_path, catalogue, files)) == []


def test_nothing_follows_from_what_kustomize_may_add(tmp_path, catalogue):
    files = {
        "k.yaml": manifests("class.role: null", "node.requirements: null"),
        "kustomization.yaml": "resources: [k.yaml]\npatches: [{path: ../role.yaml}]\n",
    }
    assert rules_of(run(tmp_path, catalogue, files)) == []


def test_a_provisioner_is_judged_by_its_own_fields(tmp_path, catalogue):
    text = """
    apiVersion: karpenter.sh/v1alpha5
    kind: Provisioner
    metadata: {name: old}
    spec: {ttlSecondsAfterEmpty: 30, consolidation: {enabled: true}, providerRef: {name: old}}
    """
    result = run(tmp_path, catalogue, {"k.yaml": text})
    assert rules_of(result) == ["karpenter-disruption-settings-invalid"]


@pytest.mark.parametrize(
    "value", ["7", "[[]]", "{a: [1]}", "[{key: [], values: {a: b}}]", "x" * 999]
)
def test_a_value_of_any_type_crashes_no_check(tmp_path, catalogue, value):
    paths = """node.requirements node.taints node.nodeClassRef pool.limits pool.disruption
        pool.template.metadata.labels class.amiSelectorTerms class.subnetSelectorTerms class.role
        class.blockDeviceMappings class.kubelet class.tags class.userData class.amiFamily"""
    files = {f"{n}/k.yaml": manifests(f"{path}: {value}") for n, path in enumerate(paths.split())}
    assert not run(tmp_path, catalogue, files).error
