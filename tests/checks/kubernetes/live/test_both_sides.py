"""AWS on moto and a real API server, as one cluster."""

import json
import time

import pytest

from bot.cli.chat.checks import take_turn
from bot.conversation.events import Message
from bot.diagnosis.live.checks import LiveChecks, Target
from bot.diagnosis.live.context import Context, check_through
from bot.diagnosis.live.grant import operator
from bot.doctor.kubernetes import examine_clusters
from checks.sources.aws.accounts import own_account
from checks.sources.aws.connection import Connection
from kb.errors import NodefailError
from tests.checks.kubernetes import api_objects as api
from tests.loopback.aws_shapes import ACCOUNT, REGION, ago, policy
from tests.loopback.bot import free_port

NOT_JOINED = "instances-failed-to-join"
ISSUER = f"oidc.eks.{REGION}.amazonaws.com/id/ABCD"


@pytest.fixture
def both(world, server):
    world.cluster |= server.as_eks(world.name)
    return world


def node_of(instance, number=1, *conditions):
    spec = {"providerID": f"aws:///{REGION}a/{instance}"} if instance else {}
    return api.node(number, *conditions, version="v1.31.9", spec=spec)


def launched(world, **span):
    def backdate(reservation):
        for instance in reservation["Instances"]:
            instance["LaunchTime"] = ago(**span)

    world.amend("ec2:DescribeInstances", "Reservations", backdate)


def live(world, **account):
    chosen = own_account().model_copy(update=account)
    return LiveChecks([chosen], 120, lambda _: world.moto.connection)


def check(world, **account):
    checks, target = live(world, **account or {"kubernetes": True}), Target(world.name)
    return checks.run(checks.resolve(target, operator()), target, operator(), world.catalogue)


def results(report, name):
    return [(each.status, each.detail) for each in report.checks if each.check == name]


def test_an_active_groups_instance_that_is_no_node_is_named_with_what_sets_it_apart(both, server):
    (old,), (new,) = both.instances(), both.instances(ImageId=both.make_image(name="own-build"))
    launched(both, hours=1)
    server.holds([node_of(old)])
    report = check(both)
    (finding,) = report.answers
    assert (finding.rule, new in finding.subject, old in finding.subject) == (
        NOT_JOINED,
        True,
        False,
    )
    assert "1 of the 2 running instances of web is not a node after" in finding.cause
    assert "the AMI differs" in report.changes[0].what and "1 that fail" in report.changes[0].what
    assert check(both, kubernetes=False).answers == ()


def test_a_cause_in_aws_comes_before_the_instances_that_it_keeps_out(both, server):
    both.instances()
    both.route()
    launched(both, hours=1)
    server.holds([])
    assert [f.rule for f in check(both).answers][:2] == ["nodes-have-no-route-out", NOT_JOINED]


@pytest.mark.parametrize(("minutes", "status"), [(1, "skipped"), (6, "warn"), (11, "fail")])
def test_an_instance_gets_its_time_to_join(both, server, minutes, status):
    old, _ = both.instances(2)
    launched(both, minutes=minutes)
    server.holds([node_of(old)])
    report = check(both)
    assert [each[0] for each in results(report, "instances-joined")] == [status]
    assert bool(report.answers) == (status == "fail")


def test_a_node_with_no_provider_id_is_known_by_its_address_and_a_bastion_is_no_node(both, server):
    both.instances(PrivateIpAddress="10.0.1.7")
    both.instances(marks={"Name": "bastion"})
    launched(both, hours=1)
    server.holds([node_of("", 7)])
    report = check(both)
    assert (report.answers, results(report, "instances-joined")[0][0]) == ((), "pass")


@pytest.mark.parametrize("state", ["Standby", "Terminating:Wait", None])
def test_an_instance_that_its_group_keeps_out_of_service_need_be_no_node(both, server, state):
    name = both.self_managed(desired=2)
    groups = both.moto.client("autoscaling").describe_auto_scaling_groups
    (group,) = groups(AutoScalingGroupNames=[name])["AutoScalingGroups"]
    launched(both, hours=1)
    server.holds([node_of(group["Instances"][0]["InstanceId"])])
    assert NOT_JOINED in [each.rule for each in check(both).answers]

    def set_aside(group):  # one of a warm pool is not listed at all
        last = group["Instances"].pop()
        group["Instances"] += [last | {"LifecycleState": state}] * bool(state)

    both.amend("autoscaling:DescribeAutoScalingGroups", "AutoScalingGroups", set_aside)
    assert NOT_JOINED not in [each.rule for each in check(both).answers]


@pytest.mark.parametrize(
    ("account", "trusted", "status"),
    [
        ("kube-system/karpenter", "kube-system:karpenter", "pass"),
        ("kube-system/karpenter", "karpenter:karpenter", "fail"),
        ("shop/cart", "shop:api", "warn"),  # an application's stops no node
    ],
)
def test_a_service_accounts_role_is_held_against_its_trust(both, server, account, trusted, status):
    both.cluster["identity"] = {"oidc": {"issuer": f"https://{ISSUER}"}}
    both.stubs["iam:GetOpenIDConnectProvider"] = {"ClientIDList": ["sts.amazonaws.com"]}
    statement = {
        "Effect": "Allow",
        "Action": "sts:AssumeRoleWithWebIdentity",
        "Principal": {"Federated": f"arn:aws:iam::{ACCOUNT}:oidc-provider/{ISSUER}"},
        "Condition": {"StringEquals": {f"{ISSUER}:sub": f"system:serviceaccount:{trusted}"}},
    }
    role = both.iam.create_role(RoleName="cart", AssumeRolePolicyDocument=policy(statement))
    meta = {"annotations": {"eks.amazonaws.com/role-arn": role["Role"]["Arn"]}}
    server.holds([node_of(""), api.made("v1", "ServiceAccount", account, meta=meta)])
    report = check(both)
    ((found, detail),) = results(report, "pod-role-trust")
    assert (found, bool(report.answers)) == (status, status == "fail")
    assert status == "pass" or trusted in detail


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda w, s: s.as_eks("another"), "aws eks create-access-entry --cluster-name shop-"),
        (lambda w, s: w.cluster.update(endpoint=f"https://127.0.0.1:{free_port()}"), "is private"),
    ],
)
def test_a_cluster_that_keeps_us_out_is_still_checked_in_aws(both, server, change, words):
    both.access["endpointPublicAccess"] = False
    both.instances()
    both.route()
    launched(both, hours=1)
    change(both, server)
    time.sleep(1)  # a token of the same second is the same, and the server remembers those
    report = check(both)
    assert [each.rule for each in report.answers] == ["nodes-have-no-route-out"]
    ((status, detail),) = results(report, "kubernetes")
    assert (status, words in detail) == ("skipped", True)
    assert "k8s-aws-v1" not in json.dumps(report.to_json())


@pytest.mark.parametrize(
    "name", ["arn:aws:eks:{region}:{account}:cluster/{name}", "{name}.{region}.eksctl.io", "alias"]
)
def test_a_context_leads_to_its_cluster_by_its_name_or_by_a_node(world, server, name):
    old, new = world.instances(2)
    launched(world, hours=1)
    server.holds([node_of(old)])
    name = name.format(region=REGION, account=ACCOUNT, name=world.name)
    context = Context(server.kubeconfig(cluster=name))
    report = check_through(context, live(world), Target(), world.catalogue)
    assert (report.facts["cluster"], new in report.answers[0].subject) == (world.name, True)


def test_the_context_of_another_cluster_makes_no_instance_a_stray(world, server):
    world.instances(2)
    launched(world, hours=1)
    server.holds([node_of("i-0123456789abcdef0", 1, api.condition("DiskPressure", "True"))])
    report = check(world, contexts={world.name: "test"}, kubeconfig=server.kubeconfig())
    assert [each.rule for each in report.answers] == ["node-disk-pressure"]
    assert "judged alone" in results(report, "kubernetes")[0][1]
    context = Context(server.kubeconfig(cluster=f"arn:aws:eks:{REGION}:{ACCOUNT}:cluster/lab"))
    with pytest.raises(NodefailError, match="is of lab, not of shop-"):
        check_through(context, live(world), Target(world.name), world.catalogue)


def test_a_context_still_serves_when_aws_does_not_know_the_target(world, server):
    server.holds([api.node(1, api.condition("DiskPressure", "True"))])
    target = Target("nowhere")
    report = check_through(Context(server.kubeconfig()), live(world), target, world.catalogue)
    assert report.answers[0].rule == "node-disk-pressure"
    assert "no cluster nowhere" in results(report, "aws")[0][1]


def test_the_doctor_tries_each_way_in(both, server):
    both.stubs["eks:ListClusters"] = {"clusters": [both.name]}

    def examined(user, **more):
        ways = {"contexts": {"kops.example": "test"}, "kubeconfig": server.kubeconfig(user)}
        connection = Connection(own_account().model_copy(update=ways | more), both.moto.session())
        return [(each.status, each.detail) for each in examine_clusters(connection, [REGION])]

    assert [each[0] for each in examined("nodefail", kubernetes=True)] == ["ok", "ok"]
    assert [each[0] for each in examined("stranger", kubernetes=True)] == ["warn", "ok"]
    ((status, detail),) = examined("stranger")
    assert (status, "and 18 more" in detail, "cluster-role.yaml" in detail) == ("fail", True, True)


@pytest.mark.parametrize(("ready", "status"), [("True", "warn"), ("Unknown", "fail")])
def test_a_missing_aws_auth_is_a_fault_unless_the_nodes_work(both, server, ready, status):
    both.cluster["accessConfig"] = {"authenticationMode": "CONFIG_MAP"}
    (instance,) = both.instances()
    server.holds([node_of(instance, 1, api.condition("Ready", ready))])
    assert [each[0] for each in results(check(both), "access-entry")] == [status]


def test_without_the_clusters_api_it_says_that_joining_was_not_seen(world):
    (instance,) = world.instances()
    assert "--kubernetes" in results(world.check(), "instances-joined")[0][1]
    world.give_pod_addresses(instance)
    assert "instances-joined" not in str(world.check().not_checked)


@pytest.mark.parametrize(
    "texts",
    [
        ["nodes aren't joining {}"],
        ["nodes aren't joining, we use a custom AMI", "check {}"],
        ["pods are stuck in Pending in {}"],
    ],
)
def test_a_conversation_names_the_instances_that_a_check_saw(both, server, texts):
    (old,), (new,) = both.instances(), both.instances(ImageId=both.make_image(name="own-build"))
    launched(both, hours=1)
    server.holds([node_of(old)])
    thread, events = None, []
    for text in texts:
        events.append(Message(str(len(events)), text.format(both.name), True))
        thread, reply = take_turn(thread, events, live(both, kubernetes=True), both.catalogue)
    assert new in reply.report.answers[0].subject
    assert new in reply.sections[0].text and "Most often" not in reply.sections[0].text
    assert repr(reply.sections).count("the AMI differs") == 1
    assert "<cluster>" not in repr(reply.sections) and new not in repr(thread)
