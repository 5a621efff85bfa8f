"""Roles and keys whose policies have conditions, and passes that must be earned."""

import json
from dataclasses import replace

import pytest

from checks.judge import judge, ruled_out
from checks.model.aws.compute import Compute, Image, Key
from checks.model.aws.eks import Addon, ControlPlane
from checks.model.aws.identity import AccessEntry, Identity, Policy, Role
from checks.model.aws.launches import Volume
from checks.model.aws.network import Endpoint, Network
from checks.model.aws.pools import Instance, ScalingGroup
from checks.model.gap import Gap, Partial
from checks.model.kubernetes import Kubernetes, Objects
from checks.model.target import Cluster
from checks.sources.aws.mappers.identity import policy
from checks.sources.aws.mappers.managed_policies import managed_policy
from tests.checks.judge.cases.identity import API, entries, trusting
from tests.checks.judge.models import having, index, web
from tests.loopback.aws_shapes import ACCOUNT, REGION, allow

CLUSTER = Cluster("shop", REGION, ACCOUNT)
NODE = f"arn:aws:iam::{ACCOUNT}:role/node"
LAUNCHER = (
    f"arn:aws:iam::{ACCOUNT}:role/aws-service-role/autoscaling.amazonaws.com"
    "/AWSServiceRoleForAutoScaling"
)
ALL = allow("*")


def document(*statements):
    return policy({"Statement": list(statements)})


def deny(**conditions):
    return allow("*", "Deny", Condition=conditions)


def verdicts(s, check):
    return [j.result.status for j in judge(replace(s, cluster=CLUSTER)) if j.result.check == check]


def with_role(*attached, trust=None, boundary=None, **parts):
    role = Role("node", trust or trusting("ec2"), attached, (), boundary, NODE)
    return having(web(role=NODE), identity=Identity(index(role)), **parts)


@pytest.mark.parametrize(
    ("statements", "status"),
    [
        ([ALL, deny(StringNotEquals={"aws:RequestedRegion": [REGION, "us-east-1"]})], "pass"),
        ([ALL, deny(StringNotEquals={"aws:RequestedRegion": "us-east-1"})], "fail"),
        ([ALL, deny(BoolIfExists={"aws:MultiFactorAuthPresent": "false"})], "fail"),
        ([ALL, deny(Bool={"aws:SecureTransport": "false"})], "pass"),
        ([ALL, deny(ArnNotLike={"aws:PrincipalArn": "arn:aws:iam::*:role/no*"})], "pass"),
        ([ALL, deny(StringNotEquals={"aws:PrincipalOrgID": "o-1"})], "skipped"),
        ([ALL, deny(NotIpAddress={"aws:SourceIp": "203.0.113.0/24"})], "skipped"),
        ([ALL, deny(StringNotEquals={"aws:ResourceAccount": ACCOUNT})], "warn"),
        ([allow("ecr:*", Condition={"StringEquals": {"aws:RequestedRegion": "x"}})], "fail"),
        (
            [allow("ecr:GetAuth*"), allow("ecr:*", Resource="arn:aws:ecr:*:1:repository/a")],
            "skipped",
        ),
        ([allow("ecr:GetAuth*"), allow("ecr:*", Resource="arn:aws:ecr:us-east-1:*")], "warn"),
    ],
)
def test_a_condition_counts_in_a_policy_and_in_a_boundary(statements, status):
    assert verdicts(with_role(document(*statements)), "node-role-ecr") == [status]
    if "Resource" not in statements[-1] or statements[-1]["Resource"] == "*":
        bounded = with_role(document(ALL), boundary=document(*statements))
        assert verdicts(bounded, "node-role-ecr") == [status]


@pytest.mark.parametrize(("wanted", "status"), [("vpce-1", "pass"), ("vpce-old", "warn")])
def test_a_call_is_taken_to_go_through_the_vpcs_endpoint(wanted, status):
    network = Network(endpoints=(Endpoint("vpce-1", "ec2", has_private_dns=True),))
    fenced = document(ALL, deny(StringNotEquals={"aws:SourceVpce": wanted}))
    assert verdicts(with_role(fenced, network=network), "node-role-worker") == [status]


def test_a_policy_that_could_not_be_read_may_hold_a_deny():
    unread = Policy(Partial((), Gap("denied: needs iam:GetPolicy", error="denied")))
    assert verdicts(with_role(document(ALL), unread), "node-role-ecr") == ["skipped"]


@pytest.mark.parametrize(
    ("test", "status"),
    [
        ({"StringEquals": {"aws:SourceAccount": ACCOUNT}}, "skipped"),
        ({"StringEquals": {"aws:SourceAccount": "999999999999"}}, "fail"),
        ({"StringEqualsIfExists": {"sts:ExternalId": "1"}}, "pass"),
        ({"StringLike": {"sts:ExternalId": "*"}}, "fail"),
        ({"StringEquals": {"aws:SourceOrgID": "o-1"}}, "skipped"),
    ],
)
def test_a_condition_in_the_nodes_trust(test, status):
    trust = allow("sts:AssumeRole", Principal={"Service": "ec2.amazonaws.com"}, Condition=test)
    assert verdicts(with_role(trust=document(trust)), "node-role-trust") == [status]


def to(principal, effect="Allow", **conditions):
    return allow("kms:*", effect, Principal={"AWS": principal}, Condition=conditions)


def via(service, account=ACCOUNT):
    return {"kms:ViaService": f"{service}.{REGION}.amazonaws.com", "kms:CallerAccount": account}


@pytest.mark.parametrize(
    ("statements", "grantees", "status"),
    [
        ([to(LAUNCHER, Bool={"kms:GrantIsForAWSResource": True})], (), "pass"),
        ([to(f"{LAUNCHER}_shop")], (), "fail"),
        ([to("*", StringEquals=via("ec2"))], (), "pass"),
        ([to("*", ArnLike={"aws:PrincipalArn": "*/AWSServiceRoleForAuto*"})], (), "pass"),
        ([to("*", StringEquals=via("rds"))], (), "fail"),
        ([to("*", StringEquals=via("ec2", "999999999999"))], (), "fail"),
        ([to("*", StringEquals=via("autoscaling"))], (), "skipped"),
        ([to("*", StringEquals={"aws:PrincipalOrgID": "o-1"})], (), "skipped"),
        ([to(LAUNCHER.replace(ACCOUNT, "999999999999"))], (), "fail"),
        ([to(ACCOUNT)], (LAUNCHER.replace(ACCOUNT, "999999999999"),), "fail"),
        ([to(ACCOUNT)], (LAUNCHER,), "pass"),
        ([to(LAUNCHER), to("*", "Deny", ArnNotLike={"aws:PrincipalArn": "*/admin"})], (), "fail"),
        ([to(ACCOUNT), to("*", "Deny")], (LAUNCHER,), "fail"),
    ],
)
def test_a_key_policy(statements, grantees, status):
    keys = index(Key("k", "Enabled", document(*statements), grantees))
    s = having(web(pool={"volume_keys": ("k",)}), compute=Compute(keys=keys))
    assert verdicts(s, "volume-key-policy") == [status]


def test_a_cluster_role_without_policies_fails_and_rules_nothing_out():
    eks = ControlPlane(status="ACTIVE", role="r", issues=())
    s = having(web(), eks=eks, identity=Identity(index(Role("r", trusting("eks"), (), ()))))
    assert verdicts(s, "cluster-role-policies") == ["fail"]
    assert "cluster-role-invalid" not in ruled_out(s, [each.result for each in judge(s)])


@pytest.mark.parametrize(
    ("names", "status"),
    [("Compute Networking", "pass"), ("Compute", "fail"), ("Networking BlockStorage", "fail")],
)
def test_auto_modes_cluster_role(names, status):
    attached = tuple(managed_policy(f"AmazonEKS{n}Policy") for n in ["Cluster", *names.split()])
    trust = document(allow("sts:*", Principal={"Service": "eks.amazonaws.com"}))
    identity = Identity(index(Role("r", trust, attached, ())))
    s = having(eks=ControlPlane(role="r", is_auto_mode=True), identity=identity)
    assert verdicts(s, "auto-mode-cluster-role") == [status]


def test_auto_modes_nodes_need_only_the_minimal_policies():
    names = ("AmazonEKSWorkerNodeMinimalPolicy", "AmazonEC2ContainerRegistryPullOnly")
    s = with_role(*map(managed_policy, names))
    s = replace(s, pools=(replace(s.pools[0], kind="karpenter", is_auto_mode=True),))
    assert [j.result for j in judge(s) if j.result.status in ("fail", "warn")] == []


@pytest.mark.parametrize(
    ("kind", "status"), [("managed", "fail"), ("karpenter", "fail"), ("unseen", "skipped")]
)
def test_the_entry_type_ec2_passes_for_no_other_node(kind, status):
    s = entries(AccessEntry("node", "EC2"), pools=[replace(web(), kind=kind)])
    assert verdicts(s, "access-entry-type") == [status]


def test_an_entry_passes_only_for_a_role_that_was_read_and_is_the_same():
    denied = replace(index(), rest=Gap("denied: needs iam:GetRole", error="denied"))
    assert verdicts(entries(AccessEntry("node"), roles=denied), "access-entry") == ["skipped"]
    namesake = AccessEntry("node", arn=NODE.replace(ACCOUNT, "999999999999"))
    s = entries(namesake, eks=API, pools=[web(role=NODE)])
    assert verdicts(s, "access-entry") == ["skipped"]


def test_the_key_of_an_encrypted_ami_is_not_seen():
    keys = index(Key("k", "Enabled", document(to(LAUNCHER)), ()))
    images = index(Image("ami-1", volumes=(Volume(is_encrypted=True),)))
    pool = web(pool={"volume_keys": ("k",)}, image="ami-1")
    s = having(pool, compute=Compute(images=images, keys=keys))
    assert verdicts(s, "volume-key-policy") == ["skipped"]


@pytest.mark.parametrize(("not_found", "status"), [(["aws-auth"], "fail"), ([], "skipped")])
def test_a_role_needs_an_entry_where_there_is_no_aws_auth(not_found, status):
    s = entries(eks=ControlPlane(authentication_mode="API_AND_CONFIG_MAP"), account=ACCOUNT)
    inside = Kubernetes(aws_auth=Objects(not_found=frozenset(not_found)))
    assert verdicts(replace(s, kubernetes=inside), "access-entry") == [status]


def test_the_documents_of_awss_own_policies_pass():
    from moto.iam.aws_managed_policies import aws_managed_policies_data

    documents = json.loads(aws_managed_policies_data)

    def by_aws(names):
        found = (documents[f"Amazon{name}"]["Document"] for name in names.split())
        return [policy(each, is_by_aws=True) for each in found]

    trust = document(allow("sts:*", Principal={"Service": "eks.amazonaws.com"}))
    of_eks = by_aws("EKSClusterPolicy EKSComputePolicy EKSNetworkingPolicy")
    eks = ControlPlane(role="node", is_auto_mode=True)
    for check in ("cluster-role-policies", "auto-mode-cluster-role"):
        assert verdicts(with_role(*of_eks, trust=trust, eks=eks), check) == ["pass"]
    of_nodes = by_aws("EKSWorkerNodePolicy EC2ContainerRegistryPullOnly EKS_CNI_Policy")
    for check in ("node-role-worker", "node-role-ecr", "cni-permissions"):
        assert verdicts(with_role(*of_nodes), check) == ["pass"]


def joined(s):
    pool = replace(s.pools[0], instances=(Instance("i-1", "running", has_pod_addresses=True),))
    return replace(s, pools=(pool,))


def test_only_a_node_that_joined_shows_that_ec2_sends_the_source_account():
    test = {"StringEquals": {"aws:SourceAccount": ACCOUNT}}
    trust = allow("sts:AssumeRole", Principal={"Service": "ec2.amazonaws.com"}, Condition=test)
    assert verdicts(joined(with_role(trust=document(trust))), "node-role-trust") == ["pass"]


def test_nodes_that_joined_may_call_through_another_vpcs_endpoint():
    fenced = document(ALL, deny(StringNotEquals={"aws:SourceVpce": "vpce-hub"}))
    s = with_role(fenced, network=Network(endpoints=()))
    assert verdicts(s, "node-role-worker") == ["warn"]
    assert verdicts(joined(s), "node-role-worker") == ["skipped"]


def test_eks_does_not_call_through_the_vpcs_endpoint():
    network = Network(endpoints=(Endpoint("vpce-1", "ec2", has_private_dns=True),))
    fenced = document(ALL, deny(StringNotEquals={"aws:SourceVpce": "vpce-1"}))
    s = with_role(fenced, network=network, eks=ControlPlane(role=NODE))
    assert verdicts(s, "cluster-role-policies") == ["skipped"]


def test_a_policy_cut_down_to_describe_instances_passes_once_nodes_have_joined():
    s = with_role(document(allow("ec2:DescribeInstances")))
    assert [verdicts(each, "node-role-worker") for each in (s, joined(s))] == [["warn"], ["pass"]]


def test_a_deny_that_may_apply_is_named_where_no_allow_is_shown():
    role = Role("node", inline=Partial((document(deny(NotIpAddress={"aws:SourceIp": "::1"})),)))
    s = having(web(), identity=Identity(index(role)))
    assert verdicts(s, "node-role-denials") == ["warn"]


@pytest.mark.parametrize(
    ("own", "named", "status"),
    [
        ("", "_shop", "pass"),
        (f"{LAUNCHER}_shop", "_shop", "pass"),
        (f"{LAUNCHER}_shop", "", "fail"),
    ],
)
def test_a_key_must_name_the_service_linked_role_that_the_group_has(own, named, status):
    keys = index(Key("k", "Enabled", document(to(LAUNCHER + named)), ()))
    pool = web(pool={"volume_keys": ("k",), "group": ScalingGroup(role=own)})
    s = having(replace(pool, kind="self-managed"), compute=Compute(keys=keys))
    assert verdicts(s, "volume-key-policy") == [status]


def test_a_key_that_lacks_only_decrypt_is_no_sure_fault():
    statement = to(LAUNCHER) | {"Action": ["kms:CreateGrant", "kms:GenerateDataKey*"]}
    keys = index(Key("k", "Enabled", document(statement), ()))
    s = having(web(pool={"volume_keys": ("k",)}), compute=Compute(keys=keys))
    assert verdicts(s, "volume-key-policy") == ["warn"]


@pytest.mark.parametrize(
    ("own", "plane", "status"),
    [("v1.29.0", "1.32", "pass"), ("v1.28.0", "1.32", "warn"), ("v1.24.0", "1.27", "warn")],
)
def test_kube_proxy_may_be_three_versions_behind_since_1_28(own, plane, status):
    s = having(addons=index(Addon("kube-proxy", version=own)), eks=ControlPlane(version=plane))
    assert verdicts(s, "kube-proxy-version") == [status]
