"""Requirements that leave Karpenter nothing to launch."""

import pytest

from tests.checks.config.karpenter_manifests import (
    ARCH,
    AWS,
    CAPACITY,
    EKS,
    TYPE,
    ZONE,
    manifests,
    needs,
)
from tests.checks.config.running import rules_of, run

CONFLICTS = [
    [f"{ARCH} In arm64", f"{AWS}family In m6i c6i"],
    [f"{ARCH} In x86_64"],
    [f"{ARCH} In arm64", f"{AWS}cpu-manufacturer In intel"],
    [f"{ARCH} In amd64", f"{TYPE} In m12g.large"],
    [f"{CAPACITY} In ON_DEMAND"],
    [f"{TYPE} In m5.xlarg"],
    [f"{AWS}family In m5.large"],
    [f"{AWS}category In m5"],
    [f"{AWS}memory In 16"],
    [f"{AWS}gpu-name In A10G"],
    [f"{ZONE} In euw1-az1"],
    [f"{AWS}cpu Gt 8", f"{AWS}cpu Lte 8"],
    [f"{AWS}size In large", f"{AWS}cpu Gte 8"],
    [f"{AWS}category In c m", f"{AWS}gpu-count Exists"],
    [f"{AWS}family In m6i", f"{AWS}local-nvme Gt 100"],
    [f"{AWS}family In g4dn", f"{AWS}generation Gt 4"],
    [f"{AWS}category In inf", f"{AWS}generation Gt 4"],
    [f"{AWS}category In c", f"{AWS}cpu In 4", f"{AWS}memory Gt 30000"],
    ["team In a", "team NotIn a"],
    [f"{CAPACITY} NotIn spot on-demand reserved"],
]
MET = [
    [f"{AWS}family In m6i m6g", f"{ARCH} In arm64"],
    [f"{AWS}family In q9z", f"{AWS}cpu Gt 9000"],
    [f"{TYPE} In p3.2xlarge m5.large", f"{AWS}gpu-count Gt 0"],
    [f"{AWS}gpu-manufacturer In amd", f"{AWS}category In g"],
    [f"{AWS}generation Gt 10"],
    [f"{AWS}category In inf", f"{AWS}generation Gt 2"],
    [f"{AWS}gpu-name NotIn t4", f"{AWS}local-nvme DoesNotExist", f"{AWS}category In m"],
    [f"{AWS}cpu-sustained-clock-speed-mhz Gt 3000", f"{ZONE} In us-west-2-lax-1a"],
    [f"{AWS}size In metal", f"{AWS}hypervisor NotIn nitro xen"],
    ["size In huge", "team Exists", "team NotIn a"],
]
X86 = "{name: amazon-eks-node-al2023-x86_64-standard-1.33-*}"
ARM = (
    "{ssmParameter: /aws/service/eks/optimized-ami/1.33/amazon-linux-2023/arm64/nvidia/x/image_id}"
)
ON_ARM, ON_GPUS = needs(f"{ARCH} In arm64"), needs(f"{AWS}family In g5 g6")
LARGE = needs(f"{TYPE} In m6i.4xlarge m6i.8xlarge")


def amis(*terms):
    return ["class.amiFamily: AL2023", f"class.amiSelectorTerms: [{', '.join(terms)}]"]


def at_least(count):
    families = f"{{key: {AWS}family, operator: In, values: [m6i, m6g, c6i], minValues: {count}}}"
    return f"node.requirements: [{families}, {{key: {ARCH}, operator: In, values: [amd64]}}]"


# Each fault, and a twin that is healthy.
PAIRS = [
    ("karpenter-ami-fits-no-instance-type", [ON_ARM, *amis(X86)], [ON_ARM, *amis(X86, ARM)]),
    (
        "karpenter-ami-fits-no-instance-type",
        [ON_ARM, *amis(X86)],
        [ON_ARM, *amis(X86, "id: ami-1")],
    ),
    (
        "karpenter-ami-fits-no-instance-type",
        [needs("kubernetes.io/os In windows")],
        [
            needs("kubernetes.io/os In windows"),
            "class.amiSelectorTerms: [alias: windows2022@latest]",
        ],
    ),
    (
        "karpenter-requirements-match-no-type",
        [needs("team In a"), "pool.template.metadata.labels.team: b"],
        [needs("team In a b"), "pool.template.metadata.labels.team: b"],
    ),
    ("karpenter-ami-lacks-drivers", [ON_GPUS, *amis(X86)], [ON_GPUS]),
    ("karpenter-limit-below-one-node", ["pool.limits.cpu: 1000m"], ["pool.limits.cpu: 8000m"]),
    ("karpenter-min-values-unmet", [at_least(3)], [at_least(2)]),
    (
        "karpenter-limit-below-one-node",
        [LARGE, "pool.limits.cpu: 8"],
        [LARGE, "pool.limits.cpu: 0"],
    ),
    ("karpenter-limit-below-one-node", ["pool.limits.memory: 1000"], ["pool.limits.memory: 1Ti"]),
    (
        "karpenter-instance-types-too-small",
        [LARGE, "class.kubelet.kubeReserved.cpu: '200'"],
        [LARGE, "class.kubelet.kubeReserved.cpu: 200m"],
    ),
    (
        "karpenter-reservations-unused",
        [needs(f"{CAPACITY} In reserved")],
        [needs(f"{CAPACITY} In reserved"), "class.capacityReservationSelectorTerms: [id: cr-1]"],
    ),
]


@pytest.mark.parametrize("conflict", CONFLICTS, ids=str)
def test_only_the_requirements_that_conflict_are_named(tmp_path, catalogue, conflict):
    text = manifests(needs("kubernetes.io/os In linux", *conflict))
    result = run(tmp_path, catalogue, {"k.yaml": text})
    assert rules_of(result) == ["karpenter-requirements-match-no-type"]
    cause = result.report.findings[0].cause
    assert all(each.split()[0] in cause for each in conflict)
    assert "kubernetes.io/os" not in cause


@pytest.mark.parametrize("requirements", MET, ids=str)
def test_what_some_type_meets_or_may_meet_passes(tmp_path, catalogue, requirements):
    assert rules_of(run(tmp_path, catalogue, {"k.yaml": manifests(needs(*requirements))})) == []


@pytest.mark.parametrize(("rule", "broken", "healthy"), PAIRS)
def test_a_pool_must_fit_its_class_and_its_limits(tmp_path, catalogue, rule, broken, healthy):
    assert rules_of(run(tmp_path, catalogue, {"k.yaml": manifests(*broken)})) == [rule]
    assert rules_of(run(tmp_path, catalogue, {"k.yaml": manifests(*healthy)})) == []


@pytest.mark.parametrize(
    ("size", "rules"), [("small", ["automode-instance-unsupported"]), ("large", [])]
)
def test_auto_mode_launches_no_small_instance(tmp_path, catalogue, size, rules):
    text = manifests(needs(f"{EKS}family In t3", f"{EKS}size In {size}"), api="auto")
    assert rules_of(run(tmp_path, catalogue, {"k.yaml": text})) == rules
