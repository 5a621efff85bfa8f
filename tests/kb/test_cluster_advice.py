"""Advice on a cluster's access, version and DNS that differs by set-up."""

import re

import pytest

from tests.rulebook import answers

UNAUTHORIZED = 'kubelet: "Unable to register node with API server" err="Unauthorized"'
FORBIDDEN = (
    'kubelet: nodes is forbidden: User "arn:aws:sts::111122223333:assumed-role/web/i-0a1b2c3d" '
    'cannot create resource "nodes"'
)
STEP = "Error: updating EKS Cluster (shop): InvalidParameterException: Unsupported"


@pytest.mark.parametrize("error", [UNAUTHORIZED, FORBIDDEN])
@pytest.mark.parametrize(
    ("context", "kind"),
    [
        ("", "EC2_LINUX"),
        ("Our Windows nodes do not join.", "EC2_WINDOWS"),
        ("The cluster uses Auto Mode.", "EC2"),
        ("The cluster uses Auto Mode, and this is ip-10-0-1-5.ec2.internal.", "EC2_LINUX"),
    ],
)
def test_an_access_entrys_type_follows_the_node(catalogue, error, context, kind):
    finding = answers(f"{context}\n{error}", catalogue)[0]
    assert re.findall(r"--type (\w+)", finding.command) == [kind]
    assert kind == "EC2_LINUX" or (finding.command.startswith("# only") and kind in finding.risk)


@pytest.mark.parametrize(
    ("error", "kind"),
    [
        (UNAUTHORIZED, "HYBRID_LINUX"),
        (FORBIDDEN.replace("i-0a1b2c3d", "mi-0a1b2c3d4e5f60718"), "HYBRID_LINUX"),
        (FORBIDDEN, "EC2_LINUX"),
    ],
)
def test_an_ec2_instance_is_no_hybrid_node(catalogue, error, kind):
    finding = answers(f"We have hybrid nodes.\n{error}", catalogue)[0]
    assert re.findall(r"--type (\w+)", finding.command) == [kind]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("AL2_x86_64", "AL2023_x86_64_STANDARD"),
        ("AL2_ARM_64", "AL2023_ARM_64_STANDARD"),
        ("AL2_x86_64_GPU", "AL2023_x86_64_NVIDIA"),
    ],
)
def test_al2s_successor_keeps_the_hardware(catalogue, old, new):
    error = f"when calling the CreateNodegroup operation: AMI Type {old} is only supported for kubernetes versions 1.32 or earlier"
    assert f"--ami-type {new} " in answers(error, catalogue)[0].command


@pytest.mark.parametrize(
    ("step", "setting"),
    [
        ("Kubernetes minor version update from 1.31 to 1.29", 'kubernetes_version = "1.31"'),
        ("authentication mode update from API to CONFIG_MAP", 'authentication_mode = "API"'),
    ],
)
def test_code_that_is_behind_the_cluster_catches_up(catalogue, step, setting):
    assert answers(f"{STEP} {step}", catalogue)[0].command.startswith(setting)


COREDNS = """\
Name:       coredns-6b9575c64c-7xk2p
Namespace:  kube-system
Node:       <none>
Status:     Pending
Events:
  Type     Reason            Age  From               Message
  ----     ------            ---  ----               -------
  Warning  FailedScheduling  20m  default-scheduler  0/3 nodes are available: """
FARGATE = "node(s) had untolerated taint {eks.amazonaws.com/compute-type: fargate}"


@pytest.mark.parametrize(
    ("tally", "rule"),
    [
        (f"3 {FARGATE}.", "fargate-coredns-pending"),
        (f"1 {FARGATE}, 2 node(s) had untolerated taint {{team: ml}}.", "coredns-has-no-node"),
    ],
)
def test_coredns_is_restarted_only_where_every_node_is_fargates(catalogue, tally, rule):
    assert answers(COREDNS + tally, catalogue)[0].rule == rule


@pytest.mark.parametrize(
    ("context", "namespace"),
    [
        ("", "<karpenter-namespace>"),
        ("Karpenter runs in the karpenter namespace.", "karpenter"),
        ("successfully acquired lease kube-system/karpenter-leader-election", "kube-system"),
        ("platform   karpenter-6b9575c64c-7xk2p   0/1   CrashLoopBackOff   4   3m", "platform"),
        ('"sub": "system:serviceaccount:karpenter:karpenter"', "<karpenter-namespace>"),
    ],
)
def test_karpenters_commands_are_for_the_namespace_that_it_runs_in(catalogue, context, namespace):
    rule = catalogue["karpenter-cluster-name-missing"]
    found = answers(f"{context}\n{rule.examples.match[0]}", catalogue)
    assert [f"-n {namespace} " in f.command for f in found if f.rule == rule.id] == [True]


def test_no_command_takes_karpenters_namespace_for_granted(catalogue):
    assumes = r"karpenter(-crd)? -n kube-system|-n kube-system[^`\n]*[ =]karpenter|kube-system:karp"
    assert [r.id for r in catalogue.rules() if re.search(assumes, "\n".join(r.texts()))] == []
