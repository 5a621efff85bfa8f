"""No built-in advice leads to a Kubernetes version that EKS has retired, or to Amazon Linux 2."""

import re

import pytest

from kb.data import table
from kb.format.loader import BUILT_IN, read_rule_file, rule_files
from kb.tables.eks_calendar import support_of

MINOR = r"v?(1\.[1-9]\d)(?!\d)"
# Other software has such numbers too, so a version counts only where it is plainly Kubernetes's.
VERSION_TO_USE = [
    rf"(?i)\b(?:use|choose|pick|set|pin|(?:upgrade|move|go|stay|back|roll)\b[\w ]{{0,24}}? (?:to|on)) (?:Kubernetes|EKS) {MINOR}",
    rf"(?i)\b(?:cluster|control plane|nodes?|groups?) (?:back )?to {MINOR}",
    rf"""(?:such as|like|for example|[Qq]uote it),? `?"?{MINOR}(?=["`,]|\.?(?: |$)|\.\d+`)""",
    rf"""(?:--kubernetes-version|(?:cluster|kubernetes)_version|eksctl [^`\n]*--version)[ =:]+"?{MINOR}""",
    rf"(?:optimized-ami/|aws-k8s-|cluster-autoscaler:|kube-proxy:){MINOR}",
]
AL2 = r"(?:AL2(?:_\w+)?|Amazon ?Linux ?2|amazon-linux-2|al2@\w+)\b(?!')"
AL2_TO_USE = [
    rf"""(?i)\b(?:use|using|choose|pick|select|(?:switch|move|go|back|revert|return)\w*(?: \w+){{0,3}} to) (?:an? |the )?[`"]?{AL2}""",
    rf"(?i)\b(?:use|choose|pick|select)\b[^.;]*\bor (?:an? `?|`){AL2}",
    rf"""(?i)(?:ami_?family|ami[_-]?type|operatingSystem|alias)`?(?: to |[:= ]+)[`"]?{AL2}""",
    rf"\bis `{AL2}` up to",
]
# To name the family of an image that someone already runs is not to move to it.
ALREADY_RUNS_IT = r"(?i)\b(?:if|when|where|for)\b[^.]*\b(?:image|AMI|runs?)\b|Ubuntu"
DESCRIBES = ("cause", "note", "how_to_tell", "confirm", "proof", "risk")


def dated(text):
    found = [
        match[0]
        for pattern in VERSION_TO_USE
        for match in re.finditer(pattern, text)
        if support_of(match[1]).tier == "retired"
    ]
    sentences = [s for s in re.split(r"(?<=\.) ", text) if not re.search(ALREADY_RUNS_IT, s)]
    return found + [m[0] for s in sentences for p in AL2_TO_USE if (m := re.search(p, s))]


@pytest.fixture(autouse=True)
def on_the_day_of_the_table(monkeypatch):
    monkeypatch.setenv("NODEFAIL_TODAY", str(table("eks_calendar")["as_of"]))


def test_no_advice_leads_to_what_is_retired():
    problems = [
        f"{rule.id} ({field}): {words}"
        for file in rule_files(BUILT_IN)
        for _, rule in read_rule_file(file)
        for field, text in rule.advice()
        if not field.endswith(DESCRIBES)
        for words in dated(text)[:1]
    ]
    mend = "Write {usable_kubernetes} or {oldest_standard}, and offer AL2023 or Bottlerocket:"
    assert not problems, "\n".join([mend, *problems])


@pytest.mark.parametrize(
    ("text", "is_dated"),
    [
        ("Use Kubernetes 1.29 or later.", True),
        ("Upgrade the cluster to 1.28.", True),
        ('Write it quoted, such as `"1.30"`.', True),
        ("eksctl create cluster --name a --version 1.27", True),
        ("Use a release with NodeadmConfig, or an AL2 AMI.", True),
        ("Switch the group back to Amazon Linux 2.", True),
        ('`operatingSystem: "AL2"` keeps the old behaviour.', True),
        ("Use Kubernetes 1.99 or {oldest_standard}.", False),
        ("Kubernetes 1.24 removed dockershim, so use containerd.", False),
        ("Update Bottlerocket to 1.20.2, or pin an add-on such as `v1.19.2-eksbuild.1`.", False),
        ("Use AL2023. On AL2, pass it to bootstrap.sh.", False),
        ("If the image is AL2, set `amiFamily: AmazonLinux2`.", False),
    ],
)
def test_a_suggestion_is_told_from_history(text, is_dated):
    assert bool(dated(text)) == is_dated
