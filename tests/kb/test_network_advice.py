"""Advice on the pod network fits the cluster's plugin and installer."""

import pytest

from bot.diagnosis.diagnose import diagnose
from kb.wording.variants import as_read

NO_CNI = (
    "Ready False KubeletNotReady container runtime network not ready: cni plugin not initialized"
)


@pytest.mark.parametrize(
    ("words", "has_vpc_cni"),
    [("", True), ("We run Cilium.", False), ("We run Calico beside aws-node.", True)],
)
def test_the_vpc_cni_is_suspected_unless_only_another_plugin_is_named(
    catalogue, words, has_vpc_cni
):
    finding = diagnose(f"{words}\n{NO_CNI}", catalogue).findings[0]
    causes = [cause.rule for cause in finding.possible_causes]
    assert ("cni-missing-permissions" in causes) == has_vpc_cni
    assert ("`vpc-cni`" in finding.fix) == has_vpc_cni


@pytest.mark.parametrize(
    "rule",
    ["cni-not-initialized", "cni-addon-missing", "kube-proxy-not-running", "coredns-has-no-node"],
)
def test_kops_is_not_sent_to_an_eks_add_on(catalogue, rule):
    read = as_read(catalogue[rule], {"tool": "kops"}.get)
    advice = " ".join([*read.fix.values(), *read.command.values(), read.prevent, read.meanwhile])
    assert "add-on" not in advice and "addon" not in advice


@pytest.mark.parametrize(
    ("region", "partition"),
    [("eu-west-1", "aws"), ("cn-north-1", "aws-cn"), ("us-gov-west-1", "aws-us-gov")],
)
def test_a_managed_policy_is_of_the_regions_partition(region, partition, catalogue):
    error = catalogue["cni-missing-permissions"].examples.match[0]
    command = diagnose(f"{region}\n{error}", catalogue).findings[0].command
    assert f" arn:{partition}:iam::aws:" in command
