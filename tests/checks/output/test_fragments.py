"""The few fields that people pick out of an output, beside their complaint."""

import pytest

from bot.diagnosis.diagnose import diagnose

PENDING = "pods are pending and no nodes are added\n"
POOL = "$ kubectl get nodepool blue "
ROLE = "arn:aws:iam::111122223333:role"
LIMIT = "karpenter-limits-reached", "`blue` has 48"
AUTH = f"mapRoles: |\n  - rolearn: {ROLE}/red-nodes\n    username: system:node:{{{{EC2PrivateDNSName}}}}\n"
GROUPS = "    groups:\n      - system:bootstrappers\n"
CASES = [
    ("aws-auth-node-entry-wrong", "system:nodes", "our nodes do not join\n" + AUTH + GROUPS),
    (
        "node-role-not-mapped",
        "blue-nodes",
        "nodes with the role blue-nodes do not join\n" + AUTH + GROUPS + "      - system:nodes",
    ),
    (
        *LIMIT,
        PENDING
        + POOL
        + "-o jsonpath='{.spec.limits} {.status.resources}'\n"
        + '{"cpu":"48"} {"cpu":"48"}',
    ),
    (
        *LIMIT,
        PENDING
        + POOL
        + "-o json | jq '{a: .spec.limits.cpu, b: .status.resources.cpu}'\n"
        + '{"a": "48", "b": "48"}',
    ),
    (
        *LIMIT,
        PENDING
        + POOL
        + "-o yaml | grep -A1 -E 'limits|resources'\n  limits:\n    cpu: 48\n--\n  resources:\n    cpu: 48",
    ),
    (*LIMIT, PENDING + "name: blue\nlimits:\n  cpu: 48\nresources:\n  cpu: 48\n  nodes: 3"),
    (
        "autoscaler-group-at-max",
        "eks-red",
        PENDING
        + "Name:  eks-red\nHealth:  Healthy (ready=4 cloudProviderTarget=4 (minSize=1, maxSize=4))",
    ),
    (
        "autoscaler-group-at-max",
        "eks-red",
        PENDING
        + "- name: eks-red\n  health:\n    cloudProviderTarget: 4\n    minSize: 1\n    maxSize: 4",
    ),
    (
        "pod-insufficient-cpu-or-memory",
        "99%",
        PENDING
        + "Allocated resources:\n  cpu  1910m (99%)  2 (103%)\n  memory  1Gi (9%)  1Gi (9%)",
    ),
    (
        "aws-auth-role-has-path",
        "team/n",
        f"- rolearn: {ROLE}/team/n\n  username: system:node:x\n  groups: [system:nodes]",
    ),
    (
        "node-role-trust-wrong",
        "lambda",
        'our nodes use the role blue-nodes and do not join\n{"Effect": "Allow", "Principal": {"Service": "lambda.amazonaws.com"}, "Action": "sts:AssumeRole"}',
    ),
    (
        "load-balancer-left-behind",
        "eni-0123abcd",
        'the subnet does not delete\n[{"NetworkInterfaceId": "eni-0123abcd", "Description": "ELB net/k8s-a/1"}]',
    ),
]


@pytest.mark.parametrize(("rule", "word", "text"), CASES)
def test_a_fragment_names_its_cause(catalogue, rule, word, text):
    first = diagnose(text, catalogue).answers[0]
    assert (first.rule, first.matched_by) == (rule, "output")
    assert word in first.cause


@pytest.mark.parametrize(
    "text",
    [
        PENDING + "limits:\n  cpu: 2\nresources:\n  cpu: 2",
        PENDING + POOL + "-o json | jq '.spec.limits | keys'\n" + '["cpu"]',
        'we are out of addresses\n[{"NetworkInterfaceId": "eni-0123abcd", "Description": "ELB net/a"}]',
        'instances do not launch\n{"Effect": "Allow", "Principal": {"AWS": "1"}, "Action": "kms:*"}',
    ],
)
def test_a_fragment_that_does_not_decide_raises_nothing(catalogue, text):
    assert [each.rule for each in diagnose(text, catalogue).answers if each.is_judged] == []
