"""Roles, entries and keys as the usual tools make them, and faults that look like those."""

import json
from functools import cache

import pytest

from tests.checks.aws.moto_cases.launches import LAUNCHER, encrypt
from tests.checks.aws.test_service_accounts import ISSUER
from tests.loopback.aws_shapes import ACCOUNT, ago, allow, trust

OF_NODES = ("EKSWorkerNodePolicy", "EC2ContainerRegistryReadOnly", "EKS_CNI_Policy")
ROOT = f"arn:aws:iam::{ACCOUNT}:root"
BY_ID = """apiVersion: node.eks.aws/v1alpha1
kind: NodeConfig
spec:
  featureGates:
    InstanceIdNodeName: true
"""


@cache
def by_aws(*names):
    from moto.iam.aws_managed_policies import aws_managed_policies_data

    documents = json.loads(aws_managed_policies_data)
    return [each for name in names for each in documents[f"Amazon{name}"]["Document"]["Statement"]]


@pytest.fixture
def w(world):
    world.cluster["identity"] = {"oidc": {"issuer": f"https://{ISSUER}"}}
    provider = {"Url": ISSUER, "ClientIDList": ["sts.amazonaws.com"]}
    world.stubs["iam:GetOpenIDConnectProvider"] = provider
    world.role_may(*by_aws(*OF_NODES))
    return world


def statuses(report, check):
    return {each.status for each in report.checks if each.check == check}


def older_node(w, has_addresses=True):
    (instance,) = w.instances()
    if has_addresses:
        w.give_pod_addresses(instance)
    w.amend(
        "ec2:DescribeInstances",
        "Reservations",
        lambda each: each["Instances"][0].update(LaunchTime=ago(hours=3)),
    )


@pytest.mark.parametrize("has_addon", [True, False])
def test_the_commonest_cluster_passes_every_check_of_its_roles(w, has_addon):
    if has_addon:
        w.addons["vpc-cni"] = {"health": {"issues": []}}
    else:
        older_node(w)
    report = w.check()
    for check in (
        *("node-role-exists", "node-role-trust", "node-role-worker", "node-role-ecr"),
        *("cni-permissions", "cluster-role", "cluster-role-policies", "volume-key-policy"),
        *("access-entry", "access-entry-type", "oidc-provider"),
    ):
        assert statuses(report, check) == {"pass"}, check
    assert not report.warnings


@pytest.mark.parametrize("sign", ["degraded", "unready", "no addresses"])
def test_the_nodes_role_does_not_clear_a_cni_that_may_be_failing(w, sign):
    if sign == "no addresses":
        older_node(w, has_addresses=False)
    else:
        w.addons["vpc-cni"] = {"status": "DEGRADED" if sign == "degraded" else "ACTIVE"}
    if sign == "unready":
        w.issue("NodeCreationFailure", "Unhealthy nodes in the kubernetes cluster")
    assert statuses(w.check(), "cni-permissions") == {"skipped"}


@pytest.mark.parametrize("has_addresses", [True, False])
def test_a_cni_that_hands_out_addresses_has_a_role_somewhere(w, has_addresses):
    w.role_may(*by_aws(*OF_NODES[:2]))
    older_node(w, has_addresses)
    assert ("cni-permissions" in [each.check for each in w.check().warnings]) != has_addresses


@pytest.mark.parametrize(
    ("flags", "status"), [("", "fail"), ("--apiserver-endpoint x --b64-cluster-ca y", "pass")]
)
def test_bootstrap_needs_describe_cluster_unless_it_is_told_the_endpoint(w, flags, status):
    w.role_may(allow(["ec2:Describe*", "ecr:*"]))
    image = w.make_image("amazon-eks-node-1.31-v20250101")
    w.template(f"#!/bin/bash\n/etc/eks/bootstrap.sh {w.name} {flags}\n", ImageId=image)
    assert statuses(w.check(), "node-role-worker") == {status}


@pytest.mark.parametrize(("kind", "status"), [("EC2", "pass"), ("EC2_LINUX", "fail")])
def test_nodes_that_go_by_id_need_the_type_ec2_and_no_describe_instances(w, kind, status):
    w.role_may(*by_aws("EKSWorkerNodeMinimalPolicy", "EC2ContainerRegistryPullOnly"))
    w.template(BY_ID, ImageId=w.make_image())
    w.entry["type"] = kind
    report = w.check()
    assert statuses(report, "node-role-worker") == {"pass"}
    assert statuses(report, "access-entry-type") == {status}


@pytest.mark.parametrize(("given", "entered"), [("/team/", "/"), ("/", "/team/")])
def test_an_entry_is_found_with_the_roles_path_or_without(w, given, entered):
    name = f"{w.name}-pathed-{len(given)}"
    w.iam.create_role(
        RoleName=name, Path="/team/", AssumeRolePolicyDocument=trust("ec2.amazonaws.com")
    )
    w.nodegroup["nodeRole"] = f"arn:aws:iam::{ACCOUNT}:role{given}{name}"
    arn = f"arn:aws:iam::{ACCOUNT}:role{entered}{name}"
    w.stubs["eks:DescribeAccessEntry"] = lambda request: (
        {"accessEntry": {"principalArn": arn, "type": "EC2_LINUX"}}
        if request["principalArn"] == arn
        else "ResourceNotFoundException"
    )
    assert statuses(w.check(), "access-entry") == {"pass"}


@pytest.mark.parametrize(("is_local", "status"), [(True, "pass"), (False, "warn")])
def test_the_role_of_a_local_cluster_trusts_ec2(w, is_local, status):
    w.cluster["roleArn"] = w.role
    if is_local:
        outposts = [f"arn:aws:outposts:eu-west-1:{ACCOUNT}:outpost/op-1"]
        w.cluster["outpostConfig"] = {"outpostArns": outposts, "controlPlaneInstanceType": "m5d"}
    assert statuses(w.check(), "cluster-role") == {status}


def test_a_grant_that_only_decrypts_lets_nothing_launch(w):
    key = encrypt(w, ROOT)
    w.moto.client("kms").create_grant(KeyId=key, GranteePrincipal=LAUNCHER, Operations=["Decrypt"])
    assert statuses(w.check(), "volume-key-policy") == {"fail"}


def test_the_default_key_encrypts_a_root_volume_that_the_template_leaves_out(w):
    default, own = encrypt(w, ROOT), encrypt(w, LAUNCHER)
    data = {"DeviceName": "/dev/xvdb", "Ebs": {"Encrypted": True, "KmsKeyId": own}}
    w.template(BlockDeviceMappings=[data])
    w.stubs["ec2:GetEbsEncryptionByDefault"] = {"EbsEncryptionByDefault": True}
    w.stubs["ec2:GetEbsDefaultKmsKeyId"] = {"KmsKeyId": default}
    assert statuses(w.check(), "volume-key-policy") == {"fail"}


def test_an_ami_that_cannot_be_read_may_be_encrypted(w):
    w.template(ImageId=w.make_image())
    w.stubs["ec2:DescribeImages"] = "UnauthorizedOperation"
    assert statuses(w.check(), "volume-key-policy") == {"skipped"}


def test_a_data_volumes_snapshot_may_be_encrypted(w):
    data = {"DeviceName": "/dev/xvdb", "Ebs": {"SnapshotId": "snap-0123456789abcdef0"}}
    w.template(BlockDeviceMappings=[data])
    assert statuses(w.check(), "volume-key-policy") == {"skipped"}


def test_a_group_without_keys_does_not_clear_those_of_karpenter(w):
    profile = {"Name": w.make_profile()}
    w.instances(marks={"karpenter.sh/nodepool": "default"}, IamInstanceProfile=profile)
    found = [each for each in w.check().checks if each.check == "volume-key-policy"]
    assert [(each.status, each.applies) for each in found] == [("pass", True), ("skipped", True)]
