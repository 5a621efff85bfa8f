"""A live cluster's service accounts and node classes, against the roles that IAM has."""

import asyncio
import itertools
import time
from dataclasses import replace

import pytest

from checks.judge import judge
from checks.model.aws.pools import Pool
from checks.model.kubernetes import (
    EVERY_NAMESPACE,
    Kubernetes,
    NodeClass,
    Objects,
    ServiceAccount,
    Workload,
)
from checks.model.snapshot import Snapshot
from checks.model.target import Cluster
from checks.sources.aws.collect.control_plane import describe_cluster, read_addons
from checks.sources.aws.collect.identity import read_identity
from checks.sources.aws.collect.pod_roles import MOST_ROLES
from checks.sources.aws.reader import Reader
from tests.loopback.aws_shapes import ACCOUNT, REGION, ago, allow, policy

ISSUER = f"oidc.eks.{REGION}.amazonaws.com/id/AB12"
SUB, AUD = f"{ISSUER}:sub", f"{ISSUER}:aud"
OWN = "system:serviceaccount:karpenter:karpenter"
IAM = f"arn:aws:iam::{ACCOUNT}"
AUTO_POLICY = "arn:aws:eks::aws:cluster-access-policy/AmazonEKSAutoNodePolicy"
_numbers = itertools.count()


@pytest.fixture
def w(world):
    world.cluster["identity"] = {"oidc": {"issuer": f"https://{ISSUER}"}}
    world.stubs["iam:GetOpenIDConnectProvider"] = {"Url": ISSUER}
    return world


def web(issuer=ISSUER, effect="Allow", iam=IAM, **conditions):
    return {
        "Effect": effect,
        "Action": "sts:AssumeRoleWithWebIdentity",
        "Principal": {"Federated": f"{iam}:oidc-provider/{issuer}"},
        "Condition": conditions,
    }


def agent(**conditions):
    return {
        "Effect": "Allow",
        "Action": ["sts:AssumeRole", "sts:TagSession"],
        "Principal": {"Service": "pods.eks.amazonaws.com"},
        "Condition": conditions,
    }


def role(w, *trust, may="ec2:*", path="/"):
    name = f"{w.name}-pods-{next(_numbers)}"
    made = w.iam.create_role(RoleName=name, Path=path, AssumeRolePolicyDocument=policy(*trust))
    w.iam.put_role_policy(RoleName=name, PolicyName="own", PolicyDocument=policy(allow(may)))
    return made["Role"]["Arn"]


def account(arn, name="karpenter/karpenter", **more):
    namespace, name = name.split("/")
    return ServiceAccount(name=name, namespace=namespace, role=arn, **more)


def associate(w, arn, name="karpenter/karpenter"):
    summary = dict(zip(("namespace", "serviceAccount"), name.split("/"), strict=True))
    w.stubs["eks:ListPodIdentityAssociations"] = {
        "associations": [summary | {"associationId": "a"}]
    }
    w.stubs["eks:DescribePodIdentityAssociation"] = {"association": summary | {"roleArn": arn}}


def results(w, check, *accounts, listed=(EVERY_NAMESPACE,), **objects):
    inside = Kubernetes(**{kind: Objects(items) for kind, items in objects.items()})

    async def read():
        aws = Reader(w.moto.connection, REGION, time.monotonic() + 60)
        eks, pools = await describe_cluster(aws, w.name), (Pool("web", "managed", role=w.role),)
        seen = Objects(accounts, frozenset(listed))
        identity, _ = await read_identity(aws, eks, pools, seen, inside.node_classes)
        s = Snapshot(Cluster(w.name, REGION, ACCOUNT), ago(), eks, await read_addons(aws, eks))
        return replace(s, pools=pools, identity=identity, kubernetes=inside)

    found = [each.result for each in judge(asyncio.run(read()))]
    assert [each for each in found if "not as expected" in each.detail] == []
    return [each for each in found if each.check == check]


@pytest.mark.parametrize(
    ("trust", "status", "quote"),
    [
        ([web(StringEquals={SUB: OWN, AUD: "sts.amazonaws.com"})], "pass", ""),
        ([web(StringLike={SUB: "system:serviceaccount:karp*:*"})], "pass", ""),
        ([web(StringEquals={SUB: ["system:serviceaccount:a:b", OWN]})], "pass", ""),
        ([web("other"), web(StringEquals={SUB: "x"}), agent(), web()], "pass", ""),
        ([web(**{"ForAllValues:StringEquals": {"other:sub": "x"}})], "pass", ""),
        ([web(StringEquals={SUB: OWN, "aws:SourceVpc": "vpc-1"})], "skipped", "aws:SourceVpc"),
        ([web(ISSUER.replace("AB12", "OLD"))], "fail", "OLD"),
        ([web(iam="arn:aws:iam::999999999999")], "fail", "999999999999"),
        ([web(StringEquals={SUB: "system:serviceaccount:kube-system:karpenter"})], "fail", OWN),
        ([web(StringLike={SUB: "system:serviceaccount:karpenter:app-*"})], "fail", "app-*"),
        ([web(StringEquals={AUD: "sts.amazon.com"})], "fail", "sts.amazon.com"),
        ([web(StringEquals={SUB: "system:serviceaccount:karpenter:*"})], "fail", "no wildcard"),
        ([web(StringEquals={"other:sub": OWN})], "fail", "other:sub"),
        ([web(StringEquals={"sts:ExternalId": "1"})], "fail", "sts:ExternalId"),
        ([web(), web(effect="Deny", StringNotLike={SUB: "*:shop:*"})], "fail", "denies"),
        ([agent()], "fail", "no OIDC provider"),
    ],
)
def test_an_annotation_is_judged_against_the_trust(w, trust, status, quote):
    arn = role(w, *trust, path="/team/")
    (found,) = results(w, "pod-role-trust", account(arn))
    assert (found.status, quote in found.detail) == (status, True), found.detail
    assert arn.rpartition("/")[2] in found.detail
    assert "karpenter/karpenter" in found.detail or status == "skipped"


def test_a_role_that_does_not_exist_fails_and_for_an_application_only_warns(w):
    gone = f"{IAM}:role/gone"
    found = results(w, "pod-role-trust", account(gone, "shop/cart"), account(gone))
    assert [(each.status, each.rule) for each in found] == [
        ("fail", "irsa-trust-mismatch"),
        ("warn", "irsa-trust-mismatch"),
    ]


def test_a_token_has_the_audience_that_its_account_asks_for(w):
    own = account(role(w, web(StringEquals={AUD: "ours"})), audience="ours")
    assert [each.status for each in results(w, "pod-role-trust", own)] == ["pass"]


def test_a_role_of_another_account_is_not_its_namesake(w):
    foreign = w.role.replace(ACCOUNT, "999999999999")
    accounts = account(foreign), account(f"{foreign}-cni", "kube-system/aws-node")
    w.stubs["iam:GetOpenIDConnectProvider"] = "NoSuchEntity"
    found = results(w, "pod-role-trust", *accounts)
    assert {(each.status, "another account" in each.detail) for each in found} == {
        ("skipped", True)
    }
    assert w.calls["iam:GetRole"] == 2  # the nodes' and the cluster's
    assert "fail" not in [each.status for each in results(w, "oidc-provider", *accounts)]


def test_without_a_provider_no_annotation_works(w):
    w.stubs["iam:GetOpenIDConnectProvider"] = "NoSuchEntity"
    (found,) = results(w, "oidc-provider", account(role(w, web())))
    assert (found.status, "karpenter/karpenter cannot assume" in found.detail) == ("fail", True)


@pytest.mark.parametrize(("namespace", "status"), [("karpenter", "pass"), ("kube-system", "fail")])
def test_an_association_takes_the_place_of_the_annotation(w, namespace, status):
    associate(w, role(w, agent(StringEquals={"aws:RequestTag/kubernetes-namespace": namespace})))
    (found,) = results(w, "pod-role-trust", account(f"{IAM}:role/gone"))
    assert (found.status, "gone" in found.detail) == (status, False)


def test_an_annotation_only_warns_when_associations_cannot_be_listed(w):
    w.stubs["eks:ListPodIdentityAssociations"] = "AccessDeniedException"
    assert [e.status for e in results(w, "pod-role-trust", account(f"{IAM}:role/x"))] == ["warn"]


def test_hundreds_of_accounts_cost_few_calls_and_core_ones_come_first(w):
    many = [account(f"{IAM}:role/app-{n}", f"shop/app-{n}") for n in range(500)]
    first, *_, last = results(w, "pod-role-trust", *many, account(role(w, web())))
    assert (first.status, last.status) == ("pass", "skipped")
    assert f"{501 - MOST_ROLES} more service accounts" in last.detail
    assert (w.calls["iam:GetRole"], w.calls["iam:ListRolePolicies"]) == (MOST_ROLES + 2, 2)


def cni(arn=""):
    return account(arn, "kube-system/aws-node")


def daemon(name="aws-node", desired=2, ready=0):
    return Workload(name=name, namespace="kube-system", desired=desired, ready=ready)


@pytest.mark.parametrize(
    ("accounts", "more", "status"),
    [
        ([cni()], {"daemon_sets": (daemon(),)}, "fail"),
        ([cni()], {"daemon_sets": (daemon(ready=2),)}, "warn"),
        ([cni()], {"daemon_sets": (daemon(desired=0), daemon("cilium"))}, "skipped"),
        ([], {}, "skipped"),
        ([], {"listed": ()}, "warn"),
    ],
)
def test_the_cni_has_the_nodes_role_if_its_account_names_none(w, accounts, more, status):
    w.role_may(allow("ec2:Describe*"))
    assert [e.status for e in results(w, "cni-permissions", *accounts, **more)] == [status]


def test_the_nodes_role_passes_for_the_cni_only_when_the_cni_is_seen_to_use_it(w):
    assert [e.status for e in results(w, "cni-permissions", cni())] == ["pass"]
    assert [e.status for e in results(w, "cni-permissions", listed=())] == ["skipped"]


@pytest.mark.parametrize(
    ("issuer", "may", "permissions", "trust"),
    [
        (ISSUER, "ec2:*", "pass", "pass"),
        (ISSUER, "s3:*", "fail", "pass"),
        (ISSUER, ["ec2:Describe*", "ec2:Assign*"], "warn", "pass"),
        ("old", "ec2:*", "skipped", "fail"),
    ],
)
@pytest.mark.parametrize("is_seen", [True, False])
def test_a_role_of_the_cnis_own_needs_policies_and_trust(
    w, issuer, may, permissions, trust, is_seen
):
    arn = role(w, web(issuer), may=may)
    w.addons["vpc-cni"] = {"serviceAccountRoleArn": f"{IAM}:role/stale" if is_seen else arn}
    for check, status in (("cni-permissions", permissions), ("pod-role-trust", trust)):
        assert [e.status for e in results(w, check, *[cni(arn)] * is_seen, listed=())] == [status]


def test_karpenter_without_any_role(w):
    more = {"deployments": (replace(daemon("karpenter"), namespace="karpenter"),)}
    assert [e.status for e in results(w, "controller-role", account(""), **more)] == ["fail"]
    associate(w, role(w, agent()))
    assert [e.status for e in results(w, "controller-role", account(""), **more)] == ["skipped"]


@pytest.mark.parametrize(
    ("kind", "policies", "status"),
    [
        ("EC2", {"associatedAccessPolicies": [{"policyArn": AUTO_POLICY}]}, "pass"),
        ("EC2", "AccessDeniedException", "skipped"),
        ("EC2", {"associatedAccessPolicies": []}, "fail"),
        ("EC2_LINUX", None, "fail"),
        (None, None, "fail"),
    ],
)
def test_the_role_of_an_auto_mode_class_needs_its_entry(w, kind, policies, status):
    arn = role(w, agent(), path="/team/")
    w.stubs["eks:DescribeAccessEntry"] = lambda request: (
        {"accessEntry": {"principalArn": arn, "type": kind}}
        if kind and request["principalArn"] == arn
        else "ResourceNotFoundException"
    )
    w.stubs["eks:ListAssociatedAccessPolicies"] = policies
    classes = (NodeClass(name="gpu", is_auto_mode=True, role=arn.rpartition("/")[2]),)
    assert [e.status for e in results(w, "auto-mode-entry", node_classes=classes)] == [status]


def test_the_role_of_a_cni_that_was_replaced_is_no_fault(w):
    daemons = (daemon(desired=0), daemon("cilium"))
    for check in ("cni-permissions", "pod-role-trust"):
        (found,) = results(w, check, cni(role(w, web("old"), may="s3:*")), daemon_sets=daemons)
        assert found.status == "skipped"


@pytest.mark.parametrize(
    ("audiences", "provider", "permissions"),
    [(["ours", "sts.amazonaws.com"], "pass", "pass"), (["sts.amazon.com"], "fail", "skipped")],
)
def test_the_provider_must_take_the_tokens_audience(w, audiences, provider, permissions):
    w.stubs["iam:GetOpenIDConnectProvider"] = {"Url": ISSUER, "ClientIDList": audiences}
    own = cni(role(w, web()))
    assert [e.status for e in results(w, "oidc-provider", own)] == [provider]
    assert [e.status for e in results(w, "cni-permissions", own)] == [permissions]


@pytest.mark.parametrize(
    ("name", "desired", "status"),
    [
        ("cluster-autoscaler", 1, "fail"),
        ("cluster-autoscaler", 0, "skipped"),
        ("external-dns", 1, "warn"),
        ("efs-csi-node-sa", 1, "warn"),
    ],
)
def test_a_role_that_is_gone_fails_only_for_what_nodes_depend_on(w, name, desired, status):
    own = account(f"{IAM}:role/gone", f"kube-system/{name}")
    found = results(w, "pod-role-trust", own, deployments=(daemon(name, desired),))
    assert [each.status for each in found] == [status]


def test_an_addon_may_have_a_namespace_of_its_own(w):
    trust = web(StringEquals={SUB: "system:serviceaccount:storage:ebs-csi-controller-sa"})
    w.addons["aws-ebs-csi-driver"] = {
        "serviceAccountRoleArn": role(w, trust),
        "namespaceConfig": {"namespace": "storage"},
    }
    assert [each.status for each in results(w, "pod-role-trust", listed=())] == ["pass"]


@pytest.mark.parametrize(
    ("tests", "more", "trust", "permissions"),
    [
        ({}, {"disableSessionTags": True}, "pass", "pass"),
        ({}, {"disableSessionTags": True, "policy": policy(allow("s3:*"))}, "pass", "skipped"),
        ({"aws:RequestTag/kubernetes-namespace": "kube-system"}, {}, "pass", "pass"),
        (
            {"aws:RequestTag/kubernetes-namespace": "kube-system"},
            {"disableSessionTags": True},
            "fail",
            "skipped",
        ),
    ],
)
def test_an_associations_own_settings(w, tests, more, trust, permissions):
    associate(w, role(w, agent(StringEquals=tests) if tests else agent()), "kube-system/aws-node")
    w.stubs["eks:DescribePodIdentityAssociation"]["association"] |= more
    assert [e.status for e in results(w, "pod-role-trust", cni())] == [trust]
    assert [e.status for e in results(w, "cni-permissions", cni())] == [permissions]
