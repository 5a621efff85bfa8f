"""A cluster's version against EKS's calendar, before an apply and live."""

import pytest

from bot.diagnosis.diagnose import diagnose
from checks.judge.cluster.support import version_supported
from checks.model.aws.eks import ControlPlane
from checks.model.snapshot import Snapshot
from tests.checks.config.planning import as_json, as_text, create, keep, update
from tests.checks.config.running import rules_of, run

CLUSTER = "aws_eks_cluster.shop"
RULE = "unsupported-kubernetes-version"
NEW = [create(CLUSTER, name="shop", version="1.29")]


def terraform(version):
    return f"""
        variable "release" {{ default = "{version}" }}
        resource "aws_eks_cluster" "shop" {{
          name    = "shop"
          version = var.release
        }}"""


def eksctl(version, more=""):
    return f"""
        apiVersion: eksctl.io/v1alpha5
        kind: ClusterConfig
        metadata: {{name: shop, region: eu-west-1, version: "{version}"}}
        {more}"""


def of(report, check="version-supported"):
    results = (r for r in report.checks if r.check == check and r.status != "skipped")
    return " ".join(f"{r.status}: {r.detail}" for r in results)


@pytest.mark.parametrize(
    ("name", "text", "status", "words"),
    [
        ("plan.json", as_json(NEW), "fail", "The plan creates it"),
        ("plan.txt", as_text(NEW), "fail", "retired on 2026-03-23"),
        ("plan.json", as_json([keep(CLUSTER, name="shop", version="1.29")]), "warn", "retired"),
        ("plan.json", as_json([update(CLUSTER, {"name": "shop", "version": "1.30"}, version="1.31")]), "warn", "retired"),
        ("plan.json", as_json([create(CLUSTER, name="shop", version="1.33")]), "warn", "extended"),
        ("main.tf", terraform("1.29"), "warn", "Standard support starts at 1.35"),
        ("main.tf", terraform("1.33"), "warn", "extended support ends on 2027-07-29"),
        ("main.tf", terraform("1.35"), "pass", "standard support ends on 2027-03-27"),
        ("main.tf", terraform("1.99"), "", ""),
        ("cluster.yaml", eksctl("1.27"), "warn", "EKS creates no cluster on it"),
    ],
    ids=range(10),
)  # fmt: skip
def test_only_a_plan_that_creates_a_retired_cluster_fails(
    tmp_path, catalogue, name, text, status, words
):
    result = run(tmp_path, catalogue, {name: text})
    assert (of(result.report)[:4], words in of(result.report)) == (status, True)
    assert (RULE in rules_of(result)) == (status == "fail")


def test_a_pasted_plan_may_be_old(catalogue):
    report = diagnose(as_text(NEW), catalogue)
    assert (of(report)[:4], report.answers) == ("warn", ())


@pytest.mark.parametrize(("day", "status"), [("2025-11-25", "pass"), ("2025-11-26", "warn")])
def test_al2_is_worth_a_look_once_it_is_no_longer_published(
    tmp_path, catalogue, monkeypatch, day, status
):
    monkeypatch.setenv("NODEFAIL_TODAY", day)
    text = eksctl("1.32", "managedNodeGroups: [{name: web, amiFamily: AmazonLinux2}]")
    assert (
        of(run(tmp_path, catalogue, {"c.yaml": text}).report, "ami-family-published")[:4] == status
    )


@pytest.mark.parametrize(
    ("day", "status", "words"),
    [
        ("2026-05-29", "pass", "standard support ends on 2026-07-29"),
        ("2026-05-30", "warn", "it costs more"),
        ("2027-01-04", "pass", "extended support ends on 2027-07-29"),
        ("2027-07-01", "warn", "not the node groups"),
        ("2027-07-29", "warn", "at any time"),
    ],
)
def test_a_cluster_that_runs_is_warned_as_its_support_ends(monkeypatch, day, status, words):
    monkeypatch.setenv("NODEFAIL_TODAY", day)
    eks = ControlPlane("shop", arn="arn:aws:eks:::cluster/shop", version="1.33")
    (found,) = version_supported.run(Snapshot(eks=eks))
    assert (found.result.status, words in found.result.detail) == (status, True)
