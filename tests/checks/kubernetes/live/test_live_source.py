"""Reading a real API server: what is asked of it, what is kept, and when it will not answer."""

import json
import subprocess
import sys
import threading
import time

import pytest
import yaml

from bot.diagnosis.live.checks import LiveChecks, Target
from bot.diagnosis.live.context import Context, check_through
from bot.diagnosis.live.grant import operator
from bot.diagnosis.live.progress import progress
from bot.diagnosis.report import Report
from bot.doctor.kubernetes import examine_clusters
from checks.model.target import parse_target
from checks.sources.aws.accounts import own_account
from checks.sources.aws.connection import Connection
from checks.sources.kubernetes.live import collect, reader
from checks.sources.kubernetes.live.reading import Reading
from checks.sources.kubernetes.live.resources import ALLOWED
from kb.errors import NodefailError
from scripts.generate_cluster_access import FOLDER, render
from tests.checks.kubernetes import api_objects as api
from tests.checks.kubernetes.api_objects import condition, host, node, pod
from tests.checks.kubernetes.live.cases import check
from tests.loopback import relay as faults
from tests.loopback.bot import ROOT, free_port, wait_for

FULL_DISK = condition("DiskPressure", "True", "KubeletHasDiskPressure")


def read(server):
    return Reading(Context(server.kubeconfig()).connect, time.monotonic() + 120).objects()


def nodefail(*arguments, text=None):
    command = [sys.executable, "-m", "bot", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, input=text)


def test_the_access_in_deploy_is_made_from_the_allow_list():
    assert {name: (FOLDER / name).read_text() for name in render()} == render(), "run `make docs`"
    rules = next(yaml.safe_load_all(render()["cluster-role.yaml"]))["rules"]
    assert {verb for rule in rules for verb in rule["verbs"]} == {"get", "list"}
    assert not {"secrets", "*"} & {name for rule in rules for name in rule["resources"]}
    (maps,) = [rule for rule in rules if "configmaps" in rule["resources"]]
    assert maps["resourceNames"] == ["aws-auth"]


def test_it_asks_for_all_of_the_allow_list_and_nothing_else_and_keeps_no_environment(server):
    volumes = [{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}]
    claim = api.volume_claim("shop/data", "gp3")
    claim["spec"]["volumeName"] = "pvc-1"
    guard = api.webhook("guard", "Fail")
    guard["webhooks"][0]["namespaceSelector"] = {"matchLabels": {"guarded": "yes"}}
    applied = {"annotations": {"kubectl.kubernetes.io/last-applied-configuration": "sesame"}}
    server.holds(
        [
            node(1),
            pod("shop/db-0", volumes=volumes, meta=applied),
            pod("kube-system/aws-node-b7c4d", 1),
            api.daemon_set("kube-system/aws-node", 1),
            claim,
            guard,
        ]
    )
    before = len(server.audited())
    objects = read(server)
    assert (len(objects.pods), objects.unread) == (2, ())
    assert "sesame" not in repr(objects)
    requests = server.audited()[before:]
    assert {each["verb"] for each in requests} == {"get", "list"}
    asked = {each["objectRef"]["resource"] for each in requests if "objectRef" in each}
    assert asked == {each.plural for each in ALLOWED.values()}


def test_of_the_pods_only_those_that_bear_on_nodes_are_read(server):
    leaving = node(2, spec={"unschedulable": True})
    pods = [pod("shop/idle-0", 1), pod("shop/held-0", 2), pod("shop/new-0")]
    server.holds([node(1), leaving, *pods, pod("kube-system/coredns-0", 1)])
    objects = read(server)
    assert {each.name for each in objects.pods} == {"held-0", "new-0", "coredns-0"}
    assert [each.pod_count for each in objects.nodes] == [2, 1]
    assert objects.pods.is_complete("kube-system") and not objects.pods.is_complete("shop")


def test_every_page_is_read_and_a_list_that_is_cut_says_so(server, catalogue, monkeypatch):
    server.holds([*map(node, range(1, 6)), *(pod(f"shop/web-{n}") for n in range(5))])
    monkeypatch.setattr(reader, "PAGE", 2)
    monkeypatch.setattr(collect, "_MOST_PENDING", 4)
    objects = read(server)
    assert (len(objects.nodes), objects.nodes.is_complete(), len(objects.pods)) == (5, True, 4)
    (cut,) = [each for each in check(server, catalogue).checks if each.check == "kubernetes"]
    assert (cut.status, "pending pods" in cut.detail) == ("skipped", True)


def test_many_results_of_one_check_are_given_as_one(server, catalogue):
    server.holds(map(node, range(1, 31)))
    (ready,) = [each for each in check(server, catalogue).checks if each.check == "node-ready"]
    assert (ready.status, ready.resource) == ("pass", f"{host(1)} and 29 more")


def test_the_command_needs_no_target_and_skips_aws(server):
    server.holds([node(1), node(2, FULL_DISK)])
    done = nodefail("check", "--kubeconfig", server.kubeconfig(), "--json")
    report = json.loads(done.stdout)
    assert (done.returncode, done.stderr) == (0, "")
    first = report["findings"][0]
    assert (first["rule"], host(2) in first["subject"]) == ("node-disk-pressure", True)
    assert [c["status"] for c in report["checks"] if c["check"] == "aws"] == ["skipped"]
    server.holds([node(1)])
    assert nodefail("check", "--kubeconfig", server.kubeconfig()).returncode == 1


def test_a_paste_is_joined_with_what_the_context_shows(server, monkeypatch):
    server.holds([node(1), node(2, FULL_DISK)])
    monkeypatch.setenv("KUBECONFIG", server.kubeconfig())
    done = nodefail("diagnose", "--live", "--context", "test", "--json", text="pods are evicted")
    assert json.loads(done.stdout)["findings"][0]["rule"] == "node-disk-pressure"


def test_one_pool_can_be_asked_about(server, catalogue):
    nodes = {"web": node(1), "batch": node(2, FULL_DISK)}
    for name, each in nodes.items():
        each["metadata"]["labels"]["eks.amazonaws.com/nodegroup"] = name
    server.holds(nodes.values())
    assert check(server, catalogue, target=Target(nodegroup="web")).answers == ()
    assert check(server, catalogue, target=Target(nodegroup="batch")).answers


@pytest.mark.parametrize("user", ["stranger", "unknown"])
def test_a_refusal_says_how_to_grant_access(server, catalogue, user):
    with pytest.raises(NodefailError, match=r"no check could run.*cluster-role\.yaml"):
        check(server, catalogue, user)


def test_warnings_that_are_alike_do_not_fill_the_answer(server):
    no_cni = condition("Ready", "False", "KubeletNotReady", api.NO_CNI)
    crashing = (pod(f"kube-system/aws-node-{n}", n, "CrashLoopBackOff", 9) for n in range(1, 9))
    server.holds([*(node(n, no_cni) for n in range(1, 9)), *crashing])
    said = " ".join(nodefail("check", "--kubeconfig", server.kubeconfig()).stdout.split())
    assert (said.count("is NotReady"), "And 5 more like that." in said) == (3, True)


@pytest.fixture
def relay(server):
    with faults.Relay(server) as running:
        yield running


def relayed(server, relay, catalogue, deadline=120):
    context = Context(server.kubeconfig(url=relay.url))
    return check_through(context, LiveChecks([], deadline), Target(), catalogue)


def unread(report):
    return " ".join(each.detail for each in report.checks if each.check == "kubernetes")


@pytest.mark.parametrize(
    ("fault", "why"),
    [
        (faults.hang, "not answer"),
        (faults.pour(b" ", 0.05), "not answer in time"),
        (faults.pour(b" " * 2**20), "too large"),
        (faults.answer(429, Retry_After=3600), "429"),
        (faults.answer(500), "500"),
        (faults.answer(302, Location="/login"), "302"),
        (faults.answer(200, b"<html>"), "not one of a Kubernetes API"),
        (faults.page([], faults.answer(410)), "410"),
        (faults.page([], None), "more than one check reads"),
    ],
)
def test_one_list_that_misbehaves_costs_only_itself_and_leaves_no_thread(
    server, relay, catalogue, fault, why
):
    server.holds([node(1, FULL_DISK)])
    relay.faults, before = {"poddisruptionbudgets": fault}, set(threading.enumerate())
    report = relayed(server, relay, catalogue, deadline=8 if "not answer" in why else 120)
    assert [each.rule for each in report.answers] == ["node-disk-pressure"]
    assert unread(report).startswith("not all poddisruptionbudgets were") and why in unread(report)
    assert not [path for path, _ in relay.requests if "login" in path]

    def left():
        return [t for t in {*threading.enumerate()} - before if t.name.endswith("(run)")]

    wait_for(lambda: not left(), "the calls to end")


@pytest.mark.parametrize("plural", ["nodes", "pods", "daemonsets", "deployments", "events"])
def test_a_kind_that_is_denied_wakes_no_sleeping_cluster(server, relay, catalogue, plural):
    coredns = pod("kube-system/coredns-flw824lmv8-wgpcb", why="no nodes available to schedule pods")
    sets = api.daemon_set("kube-system/coredns", 0)["spec"] | {"replicas": 2}
    owner = api.made(
        "apps/v1", "Deployment", "kube-system/coredns", spec=sets, status={"replicas": 2}
    )
    server.holds([coredns, owner, api.daemon_set("kube-system/aws-node", 0)])
    relay.faults = {f"/{plural}": faults.answer(403)}
    report = relayed(server, relay, catalogue)
    assert (report.answers, f"denies us {plural}. To grant" in unread(report)) == ((), True)


def test_a_dead_nodes_pods_are_not_blamed_when_nodes_are_denied(server, relay, catalogue):
    proxy = pod("kube-system/kube-proxy-kr262", 1)
    proxy["status"]["conditions"] = [condition("Ready", "False")]
    server.holds([proxy, pod("kube-system/aws-node-b7c4d", 2)])
    relay.faults = {"/nodes": faults.answer(403)}
    assert relayed(server, relay, catalogue).answers == ()


def test_a_fault_has_not_cleared_while_its_objects_cannot_be_read(server, relay, catalogue):
    server.holds([node(1, FULL_DISK)])
    before = relayed(server, relay, catalogue)
    server.holds(
        [node(1), pod("kube-system/coredns-0", 1), api.daemon_set("kube-system/aws-node", 1)]
    )
    assert progress(before, relayed(server, relay, catalogue))[0].label == "Cleared"
    relay.faults = {"/nodes": faults.answer(403)}
    (news,) = progress(before, relayed(server, relay, catalogue))
    assert news.label == "Could not be checked again"


def test_a_node_can_be_asked_about_by_name_and_one_that_is_not_there_is_said(server, catalogue):
    server.holds([node(1), node(2, FULL_DISK)])
    reports = [check(server, catalogue, target=parse_target(host(n))) for n in (1, 2)]
    assert [len(each.answers) for each in reports] == [0, 1]
    report = check(server, catalogue, target=Target(nodepool="gpu"))
    assert [each.resource for each in report.checks if each.check == "pools"] == ["gpu"]


@pytest.mark.parametrize("asked", [Target(region="us-east-1"), Target("shop", account_id="9" * 12)])
def test_a_context_is_not_taken_for_its_twin_elsewhere(server, catalogue, asked):
    context = Context(server.kubeconfig(cluster="arn:aws:eks:eu-west-1:123456789012:cluster/shop"))
    with pytest.raises(NodefailError, match="the context test is of"):
        check_through(context, LiveChecks([]), asked, catalogue)


def test_an_instance_is_shown_its_own_node_alone(world, server):
    (own,) = world.instances(PrivateIpAddress="10.0.1.7")
    server.holds(node(n, FULL_DISK, version="v1.31.9") for n in (7, 8))
    context = Context(server.kubeconfig())
    report = check_through(context, world.live(), Target(instance=own), world.catalogue)
    failed = {each.resource for each in report.checks if each.status == "fail"}
    assert failed & {host(7), host(8)} == {host(7)}


def test_with_aws_a_wrong_group_is_an_error_and_kops_is_found_with_its_api_down(world, server):
    server.holds([node(1)])
    context, asked = Context(server.kubeconfig()), Target(world.name, nodegroup="wbe")
    with pytest.raises(NodefailError, match="has no node group wbe; it has web"):
        check_through(context, world.live(), asked, world.catalogue)
    world.instances(cluster=(name := f"{world.name}.k8s.local"))
    context = Context(server.kubeconfig(cluster=name, url=f"https://127.0.0.1:{free_port()}"))
    report = check_through(context, world.live(), Target(), world.catalogue)
    assert (report.facts["cluster"], "did not answer" in unread(report)) == (name, True)


def test_where_aws_does_not_answer_no_cluster_is_called_missing(monkeypatch):
    monkeypatch.setenv("AWS_ENDPOINT_URL", f"http://127.0.0.1:{free_port()}")
    monkeypatch.setenv("AWS_MAX_ATTEMPTS", "1")
    account = own_account().reading_inside(True)
    (result,) = examine_clusters(Connection(account), ["eu-west-1"])
    assert (result.status, "could not be listed" in result.detail) == ("warn", True)
    with pytest.raises(NodefailError, match="could not look for"):
        LiveChecks([account]).resolve(Target("a.k8s.local", region="eu-west-1"), operator())


def test_the_time_that_a_paste_took_counts_to_the_deadline(world):
    report, live = Report("text", facts={"cluster": world.name}), world.live()
    late = live.add_to(report, operator(), world.catalogue, spent=live.seconds_to_read)
    assert "no time was left" in late.checks[0].detail
