"""Past a limit on objects, what is judged still holds, and the report says that there were more."""

import json

from bot.diagnosis.diagnose import diagnose
from bot.inputs.documents import Documents, Input
from checks.model.gap import NOT_SHOWN
from checks.sources.kubernetes.kubectl.printed import MAX_OF_A_QUESTION, MAX_OF_AN_OUTPUT
from checks.sources.pasted import by_cluster, find_resources, snapshot_of

HEADER = "$ kubectl get pods -n kube-system\nNAME   READY   STATUS   RESTARTS   AGE\n"
CRASHING = "aws-node-x7k2p   0/1   CrashLoopBackOff   9   2d\n"


def running(count):
    return "".join(f"web-{number}   1/1   Running   0   2d\n" for number in range(count))


def resources(text):
    return [each for _, each in find_resources(text)]


def read(text):
    return snapshot_of(resources(text), lambda _: []).kubernetes


def listed(kind, count):
    items = [{"metadata": {"name": f"n{number}", "uid": "1"}} for number in range(count)]
    return json.dumps({"kind": f"{kind}List", "items": items})


def test_a_table_at_the_limit_is_whole():
    objects = read(HEADER + CRASHING + running(MAX_OF_AN_OUTPUT - 1))
    assert (objects.is_trimmed, objects.pods.is_complete("kube-system")) == (False, True)


def test_a_longer_table_keeps_its_troubled_rows_and_proves_nothing_missing(catalogue):
    report = diagnose(HEADER + CRASHING + running(MAX_OF_AN_OUTPUT), catalogue)
    assert [each.rule for each in report.answers] == ["aws-node-not-ready"]
    assert ["too many objects" in each.detail for each in report.warnings] == [True]


def test_a_longer_list_is_judged_in_part():
    objects = read(listed("Node", MAX_OF_AN_OUTPUT + 1))
    assert len(objects.nodes) == MAX_OF_AN_OUTPUT
    assert (objects.is_trimmed, objects.nodes.is_complete()) == (True, False)


def test_a_kind_that_is_held_against_every_pod_has_a_lower_limit():
    objects = read(listed("NodePool", 501))
    assert (len(objects.node_pools), objects.is_trimmed) == (500, True)


def test_the_files_of_a_question_share_one_limit():
    files = [Input(name, listed("Node", MAX_OF_A_QUESTION // 3 + 1)) for name in "abcd"]
    assert [each.input for each in Documents(files, "").all if each.resources] == [0, 1, 2]


def test_many_objects_that_name_no_cluster_are_judged_only_once():
    named = "".join(HEADER.replace("get", f"--context {name} get") + CRASHING for name in "ab")
    many = f"\n\n{listed('Node', MAX_OF_AN_OUTPUT // 2 + 1)}\n" * 2
    assert by_cluster(resources(f"{named}and elsewhere:{many}")) == [[0], [1, 2, 3]]


def test_lists_far_longer_than_a_server_gives_are_not_judged():
    def pod(count):
        return json.dumps({"kind": "Pod", "spec": {"tolerations": [{}] * count}, "status": 1})

    assert [each.tolerations for each in read(pod(201)).pods] == [NOT_SHOWN]
    assert read(pod(300_001)).is_empty
