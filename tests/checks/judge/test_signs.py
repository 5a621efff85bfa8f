"""Output that no model holds, from the text to the report."""

import pytest

from bot.diagnosis.diagnose import diagnose
from bot.inputs.documents import Input
from checks.judge.signs import judge, signs
from checks.sources.output.transcripts import find_transcripts

each_sign = pytest.mark.parametrize("sign", signs(), ids=lambda sign: sign.rule)
POOL = "$ kubectl get nodepool web -o yaml\n- key: kubernetes.io/arch\n  operator: In\n  values:\n"
HOOK = (
    "$ aws autoscaling describe-lifecycle-hooks\n- LifecycleHookName: {}\n  LifecycleTransition: {}"
)
CREDITS = "$ aws cloudwatch get-metric-statistics --metric-name CPUCreditBalance\nMinimum: {}\n"
HEALTHY = [
    "the job assumes ci-apply\n$ aws eks list-access-entries\naccessEntries:\n- role/ci-apply",
    POOL + "  - amd64\n  - arm64",
    HOOK.format("Terminate-LC-Hook", "autoscaling:EC2_INSTANCE_TERMINATING"),
    HOOK.format("warm", "autoscaling:EC2_INSTANCE_LAUNCHING"),
    CREDITS.format(0) + CREDITS.format(200),
    "$ kubectl get ds -A | grep proxy\nkube-system kube-proxy 3 3 3 3 3 <none> 9d",
    "$ kubectl get ds -A\nkube-system kube-proxy 3 3 3 3 3 <none> 9d\n...",
    "$ kubectl get ec2nodeclass a -o yaml\namiFamily: AL2023\namiSelectorTerms:\n- name: x-al2023-*",
    "$ kubectl get deploy a -o yaml\ntolerations:\n- operator: Exists\n  key: gpu",
    "$ kubectl set env ds/aws-node --list\nWARM_ENI_TARGET=1\nWARM_IP_TARGET=10",
    "$ aws --version\naws-cli/2.22.1 Python/3.12.6",
]


def rules(report):
    return [finding.rule for finding in report.answers]


@each_sign
def test_a_sign_finds_its_example(sign, catalogue):
    (transcript,) = find_transcripts(sign.example)
    judgement = dict(judge(transcript, sign.example.partition("$")[0]))[sign.rule]
    assert catalogue.get(sign.rule)
    assert (judgement.result.status == "pass") == (sign.means == "clear")


@each_sign
def test_a_sign_counts_beside_its_complaint_and_only_a_fault_counts_alone(sign, catalogue):
    def judged(*said):
        inputs = [*(Input("", each, is_context=True) for each in said), Input("", sign.example)]
        return diagnose(inputs, catalogue).pasted_checks

    def fails(results):
        return any(r.rule == sign.rule and r.status == "fail" for r in results)

    if sign.beside:
        words = (each.split("|")[0].strip("*") for each in sign.beside.split(" & "))
        assert fails(judged(", ".join(words)))
    if sign.means in ("fault", "clear"):
        assert fails(judged()) == (sign.means == "fault")


@pytest.mark.parametrize("text", HEALTHY)
def test_healthy_output_shows_no_sign(text):
    found = [
        each
        for transcript in find_transcripts(text)
        for _, each in judge(transcript, text.partition("$")[0])
    ]
    assert [each.result.detail for each in found if each.result.status != "pass"] == []


def test_a_setting_is_no_fault_beside_another_complaint(catalogue):
    report = diagnose(f"the disks are full and pods fail\n{POOL}  - amd64", catalogue)
    assert "karpenter-requirements-conflict" not in rules(report)


def test_a_sign_adds_its_value_to_a_cause_that_a_message_gave(catalogue):
    error = 'error: exec plugin: invalid apiVersion "client.authentication.k8s.io/v1alpha1"'
    output = "$ aws --version\naws-cli/2.0.30 Python/3.7.3"
    assert "2.0.30" in diagnose(f"{error}\n{output}", catalogue).answers[0].cause
    assert not diagnose(output, catalogue).answers


def test_a_healthy_value_rules_its_cause_out(catalogue):
    assert "node-cpu-credits-exhausted" in diagnose(CREDITS.format(288), catalogue).cleared


def test_a_message_that_starts_like_a_command_is_still_a_complaint(catalogue):
    said = Input("", "kubectl get pods shows our arm64 pods Pending", is_context=True)
    inputs = [said, Input("", f"here\n{POOL}  - amd64")]
    assert "karpenter-requirements-conflict" in rules(diagnose(inputs, catalogue))
