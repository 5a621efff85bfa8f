"""How a config starts. They stand apart from the readers, which are slow to import."""

import re

import re2

HCL_BLOCK = re.compile(
    r"""^[ \t]*(?:(?:resource|data) +"[\w-]+" +"?[\w-]+"?"""
    r"""|(?:module|variable|provider|output) +"[\w-]+"|locals|terraform) *\{""",
    re.M,
)
MANIFEST = (
    r"""apiVersion["']?[ \t]*:[ \t\xa0]*["']?"""
    r"(?:eksctl\.io|karpenter\.|eks\.amazonaws\.com/|[\w.]*cluster\.x-k8s)"
)
STACK = r"""Type["']?[ \t]*:[ \t\xa0]*["']?(?:AWS::EKS::|AWS::AutoScaling::|Custom::AWSCDK-EKS)"""
JSON_PLAN = re.compile(r'"(?:planned_values|resource_changes)"\s*:')
_OF_A_PLAN = (
    "(known after apply)",
    "# forces replacement",
    " unchanged attribute",
    " will be created",
    " will be destroyed",
    " will be updated in-place",
    " will be replaced",
    " must be replaced",
    " -> null",
)
PRINTED_PLAN = re.compile("|".join(map(re.escape, _OF_A_PLAN)))
_WORDS = (
    '"planned_values"',
    '"resource_changes"',
    "eksctl.io/",
    "kind: NodePool",
    "kind: EC2NodeClass",
    "kind: NodeClass",
    "cluster.x-k8s.io/",
    "AWS::EKS::",
    "AWS::AutoScaling::",
    "node.eks.aws/",
    "[settings.",
    "/etc/eks/bootstrap.sh",
)
# Not where an error of Terraform's quotes it, after `in` or a line's number.
_BLOCK = (
    r"(?:^ ?|[^ ]|[^n:] )"
    r'(?:resource "(?:aws_|kubernetes_config_map|kubectl_manifest")|module ")'
)
_SIGN = re2.compile("|".join([_BLOCK, *map(re2.escape, _WORDS)]).encode())
MAX_PASTED_CHARS = 5_000_000


def may_hold_config(text: str) -> bool:
    return len(text) <= MAX_PASTED_CHARS and bool(_SIGN.search(text.encode(errors="replace")))
