"""One wrong value is one finding, however many would refuse it."""

import pytest

from tests.checks.config.manifests import test_capa as capa
from tests.checks.config.manifests import test_eksctl as eksctl
from tests.checks.config.resources import CLUSTER
from tests.checks.config.running import rules_of, run
from tests.checks.config.test_cloudformation import STACK

DISK = "rootVolume: {size: 40, type: gp3}"
REFUSED_TWICE = [
    ("capa-spec-refused", capa.changed(DISK, "instanceMetadataOptions: {httpTokens: always}")),
    ("capa-spec-refused", capa.changed("minSize: 1", "minSize: -1")),
    ("eksctl-volume-options-invalid", {"a.yaml": eksctl.own("volumeThroughput: 50")}),
    ("eksctl-name-invalid", {"a.yaml": eksctl.managed().replace("mill", "saw mill")}),
    (
        "eksctl-access-entry-invalid",
        {"a.yaml": eksctl.managed("", "accessConfig: {authenticationMode: api}")},
    ),
    ("cloudformation-property-refused", {"a.yaml": STACK.replace("Mode: API", "Mode: api")}),
    ("eks-name-invalid", {"main.tf": CLUSTER.replace('"shop"\n', '"my shop"\n')}),
]


@pytest.mark.parametrize(("rule", "files"), REFUSED_TWICE)
def test_only_the_first_to_refuse_a_value_is_heard(tmp_path, catalogue, rule, files):
    assert rules_of(run(tmp_path, catalogue, files)) == [rule]


def test_another_mistake_on_the_same_line_is_still_found(tmp_path, catalogue):
    files = {"a.yaml": eksctl.own("volumeType: gp4, cpuCredits: many")}
    found = rules_of(run(tmp_path, catalogue, files))
    assert found == ["eksctl-group-option-invalid", "aws-value-refused"]


def test_a_group_answers_for_the_name_of_a_cluster_that_is_elsewhere(tmp_path, catalogue):
    group = 'resource "aws_eks_node_group" "web" { cluster_name = "my shop" }'
    assert rules_of(run(tmp_path, catalogue, {"main.tf": group})) == ["eks-name-invalid"]
