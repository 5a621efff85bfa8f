"""What is too large is refused with the reason, before it takes the memory."""

import json
import os
from pathlib import Path

import pytest

from tests.checks.config.running import rules_of, run
from tests.checks.config.test_awkward import EKSCTL, GROUP, STACK

ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
CLASS = "apiVersion: karpenter.k8s.aws/v1\nkind: EC2NodeClass\nmetadata: {name: c%d}\n---\n"
WORDS = {"Words": {"Type": "String", "Default": "ab " * 30_000}}
DOUBLING = {f"k{n + 1}": [{"Fn::FindInMap": ["M", "r", f"k{n}"]}] * 4 for n in range(20)}


def stack_with(value, **sections):
    group = {"Type": "AWS::EKS::Nodegroup", "Properties": {"Labels": value}}
    return json.dumps({"Resources": {"Web": group}, **sections})


OUTSIZE = {
    "aliases": ("cluster.yaml", EKSCTL + ALIASES, "too large"),
    "long alias": (
        "cluster.yaml",
        f"{EKSCTL}a: &a {'x' * 99_999}\nb: [{'*a,' * 999}]",
        "too large",
    ),
    "nesting": ("cluster.yaml", f"{EKSCTL}a: {'[' * 5000}", "nest"),
    "values": ("cluster.yaml", f"{EKSCTL}a: [{'a,' * 250_000}]", "250,000 values"),
    "long manifest": ("cluster.yaml", EKSCTL + "#" * 5_000_000, "5 MB"),
    "long template": ("stack.yaml", STACK + "#" * 5_000_000, "5 MB"),
    "lines": ("plan.txt", "\n" * 2_000_001, "2,000,000 lines"),
    "nested plan": ("plan.json", '{"planned_values": ' + "[" * 50_000, "nested too deeply"),
    "long file": ("main.tf", GROUP + "#" * 2_000_000, "over the limit"),
    "groups": ("cluster.yaml", EKSCTL + "  - name: more\n" * 1000, "1,001 node groups"),
    "node classes": ("a.yaml", "".join(CLASS % n for n in range(1001)), "1,001 node groups"),
    "clusters": (
        "stack.yaml",
        STACK + "".join(f"  C{n}: {{Type: 'AWS::EKS::Cluster'}}\n" for n in range(101)),
        "101 clusters",
    ),
    "repeated split": (
        "stack.json",
        stack_with([{"Fn::Split": [" ", {"Ref": "Words"}]}] * 100, Parameters=WORDS),
        "functions make it too large",
    ),
    "doubling lookups": (
        "stack.json",
        stack_with(DOUBLING["k20"], Mappings={"M": {"r": {"k0": ["a"], **DOUBLING}}}),
        "functions make it too large",
    ),
}


@pytest.mark.parametrize("case", OUTSIZE)
def test_what_is_too_large_is_refused_with_the_reason(tmp_path, catalogue, case):
    name, text, why = OUTSIZE[case]
    result = run(tmp_path, catalogue, {name: text})
    assert result.exit_status == 2
    assert why in result.unread[0].why


def test_files_that_are_too_much_together_are_refused(tmp_path, catalogue):
    text = STACK + f"Metadata:\n  a: &a {'ab ' * 33_000}\n  b: [{'*a,' * 99}]"
    assert rules_of(run(tmp_path, catalogue, {"0/stack.yaml": text}))
    result = run(tmp_path, catalogue, {f"{n}/stack.yaml": text for n in range(3)})
    assert result.exit_status == 2
    assert "values in all" in result.unread[0].why


def test_pipes_and_loops_of_links_are_named_and_the_rest_is_judged(tmp_path, catalogue):
    os.mkfifo(tmp_path / "pipe.yaml")
    (tmp_path / "loop.yaml").symlink_to("loop.yaml")
    (tmp_path / "again").symlink_to(".")
    result = run(tmp_path, catalogue, {"cluster.yaml": EKSCTL})
    assert len(rules_of(result)) == 1
    assert [Path(each.place.file).name for each in result.unread] == ["loop.yaml", "pipe.yaml"]
