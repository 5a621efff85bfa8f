"""What becomes of kubectl's output on its way through a shell, Slack and someone's scissors."""

from datetime import timedelta

import pytest

from bot.diagnosis.diagnose import diagnose
from checks.model.gap import NOT_SHOWN
from checks.sources.pasted import find_resources, snapshot_of

PODS = """\
NAME                       READY   STATUS             RESTARTS      AGE
aws-node-x7k2p             1/2     CrashLoopBackOff   5 (2m ago)    19m
coredns-6b8d9c7f54-zz2x9   0/1     Pending            0             2d6h
"""
CLAIMS = """\
NAME        TYPE         CAPACITY    ZONE         NODE                       READY     AGE
api-8kd28   m6i.xlarge   on-demand   us-east-1c                              Unknown   23s
api-f7g79   m6i.xlarge   on-demand   us-east-1b   ip-10-0-1-5.ec2.internal   True      8d
"""
NODE = """\
Name:               ip-10-0-1-5.ec2.internal
Labels:             eks.amazonaws.com/nodegroup=web
CreationTimestamp:  Mon, 02 Mar 2020 03:00:00 +0000
Taints:             a=b:NoSchedule
                    node.kubernetes.io/not-ready:NoExecute
Conditions:
  Type    Status  LastHeartbeatTime                 LastTransitionTime                Reason            Message
  ----    ------  -----------------                 ------------------                ------            -------
  Ready   False   Mon, 02 Mar 2020 03:00:40 +0000   Mon, 02 Mar 2020 03:00:00 +0000   KubeletNotReady   cni plugin not initialized
Events:
  Type     Reason    Age                From     Message
  ----     ------    ----               ----     -------
  Warning  Rebooted  30s (x2 over 40s)  kubelet  Node has been rebooted
"""
POOL = """\
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: batch
spec:
  limits:
    cpu: 8
  template:
    spec:
      requirements:
      - {key: kubernetes.io/arch, operator: In, values: [amd64]}
"""
STATUS = "status:\n  resources:\n    cpu: 8\n  conditions:\n  - {type: Ready, status: 'True'}\n"
AUTH = """\
apiVersion: v1
kind: ConfigMap
metadata:
  name: aws-auth
data:
  mapRoles: |
    - rolearn: arn:aws:iam::111122223333:role/web
      username: system:node:{{EC2PrivateDNSName}}
      groups:
      - system:bootstrappers
      - system:nodes
"""
EVENTS = """\
LAST SEEN   TYPE      REASON             OBJECT      MESSAGE
4m          Normal    Scheduled          pod/web-0   Successfully assigned
9m          Warning   FailedScheduling   pod/web-0   0/3 nodes are available: 3 Too many pods.
"""


def snapshot(text, **told):
    return snapshot_of([each for _, each in find_resources(text)], lambda name: told.get(name, []))


def read(text, **told):
    return snapshot(text, **told).kubernetes


def collapsed(text):
    return "\n".join(" ".join(line.split()) for line in text.split("\n"))


def headerless(text):
    return text.partition("\n")[2]


@pytest.mark.parametrize("travel", [str, collapsed, headerless, lambda t: f"```{t.strip()}```"])
def test_cells_with_spaces_and_empty_cells_survive_the_way(travel):
    first, second = read(travel(PODS)).pods
    assert (first.state, first.restarts, first.last_restart) == (
        "CrashLoopBackOff",
        5,
        timedelta(minutes=2),
    )
    assert (second.age, second.node) == (timedelta(days=2, hours=6), NOT_SHOWN)
    claims = read(travel(CLAIMS)).node_claims
    assert [(c.node, c.is_ready) for c in claims] == [
        ("", False),
        ("ip-10-0-1-5.ec2.internal", True),
    ]


@pytest.mark.parametrize(
    ("command", "end", "listed"),
    [
        ("kubectl get pods -A", "", {"*"}),
        ("kubectl -n kube-system get po", "", {"kube-system"}),
        ("kubectl get pods -A | grep -v Running", "", set()),
        ("kubectl get pods -A -l app=web", "", set()),
        ("kubectl get pod aws-node-x7k2p coredns-6b8d9c7f54-zz2x9", "", set()),
        ("kubectl get pods -A", "...\n", set()),
        ("kubectl get pods -A", "kube-proxy-x7k2p           1/", set()),
    ],
)
def test_a_listing_is_complete_only_as_far_as_its_command_and_its_end_show(command, end, listed):
    assert read(f"$ {command}\n{PODS}{end}").pods.listed == listed


def test_ages_come_from_the_newest_time_in_the_paste_and_not_from_the_clock():
    assert read(NODE).nodes.items[0].age == timedelta(seconds=40)


def test_a_description_that_lost_its_indentation_keeps_its_conditions_and_events():
    objects = read(collapsed(NODE))
    assert objects.nodes.items[0].condition("Ready").reason == "KubeletNotReady"
    assert [each.reason for each in objects.events] == ["Rebooted"]


def test_a_fragment_takes_its_name_from_the_command():
    fragment = NODE[NODE.index("Conditions:") : NODE.index("Events:")]
    (node,) = read(f"$ kubectl describe node n1 | grep -A3 Conditions\n{fragment}").nodes
    assert (node.name, node.is_ready, node.taints) == ("n1", False, NOT_SHOWN)


def test_a_later_table_adds_to_a_description_and_overrules_it():
    row = "ip-10-0-1-5.ec2.internal   {}   <none>   9m   v1.34.1\n"
    (same,) = read(NODE + row.format("NotReady")).nodes
    assert (same.pool, same.version, same.condition("Ready").reason) == (
        "web",
        "v1.34.1",
        "KubeletNotReady",
    )
    assert read(NODE + row.format("Ready")).nodes.items[0].is_ready


def test_events_are_put_in_the_order_of_time(catalogue):
    assert [each.reason for each in read(EVENTS).events] == ["FailedScheduling", "Scheduled"]
    assert diagnose(EVENTS, catalogue).answers == ()


def test_rows_of_one_width_are_not_joined_when_slack_changes_their_spaces(catalogue):
    rows = "NAME      NODECLASS   NODES   READY   AGE\nbatch     default     0       False   44d\n"
    text = f"{rows}$ kubectl get ec2nodeclasses\n".replace("  ", " \xa0")
    assert [each.subject for each in diagnose(text, catalogue).answers] == ["batch, default"]


def test_a_manifest_stays_lines_until_it_has_a_status():
    assert read(POOL).is_empty
    (pool,) = read(POOL + STATUS).node_pools
    assert (pool.limits, pool.taints) == ({"cpu": "8"}, ())


def test_the_printed_version_outweighs_the_one_that_is_told():
    assert read(PODS, kubernetes_version=["1.31"]).version == "1.31"
    assert (
        read(f"Server Version: v1.33.1\n{PODS}", kubernetes_version=["1.31"]).version == "v1.33.1"
    )


@pytest.mark.parametrize(
    ("old", "new", "rule"),
    [
        ("      username", "     username", "aws-auth-invalid"),
        ("mapRoles: |", "mapRoles:", "aws-auth-invalid"),
        (":role/web", ":instance-profile/web", "aws-auth-has-instance-profile"),
        (
            "iam::111122223333:role/web",
            "sts::111122223333:assumed-role/web/i-1",
            "aws-auth-has-session-arn",
        ),
        ("rolearn", "role_arn", "aws-auth-entry-in-wrong-list"),
        ("{{EC2PrivateDNSName}}", "web", "aws-auth-node-entry-wrong"),
    ],
)
def test_a_mistake_in_aws_auth_is_found_as_it_was_written(catalogue, old, new, rule):
    text = AUTH.replace(old, new)
    text = text.replace("{{EC2PrivateDNSName}}", "x") if new == "mapRoles:" else text
    assert [each.rule for each in diagnose(text, catalogue).answers][:1] == [rule]


def test_an_aws_auth_that_was_cut_short_is_not_blamed_for_the_cut(catalogue):
    assert diagnose(AUTH.replace("      - system:nodes\n", "..."), catalogue).answers == ()


def test_a_service_account_hands_its_role_to_the_judges_of_iam():
    text = "kind: ServiceAccount\nmetadata:\n  name: ebs\n  namespace: csi\n  annotations:\n    eks.amazonaws.com/role-arn: arn:aws:iam::1:role/ebs\n"
    (used,) = snapshot(text).identity.pod_roles
    assert (used.role, used.service_account) == ("arn:aws:iam::1:role/ebs", "csi:ebs")


@pytest.mark.parametrize(
    "rows",
    [
        ["Unconsolidatable  node/n1  Can't replace with a cheaper node"],
        ["DisruptionBlocked  node/n1  Pdb prevents pod evictions (PodDisruptionBudget=[a/db])"],
        ["DisruptionBlocked  nodeclaim/c1  Nodeclaim does not have an associated node"],
        [
            "ScaleDown  node/n1  marked the node as toBeDeleted/unschedulable",
            "DeletingNode  node/n1  Deleting node n1 because it does not exist in the cloud provider",
        ],
    ],
)
def test_the_normal_events_of_a_healthy_cluster_raise_nothing(rows, catalogue):
    text = "\n".join([EVENTS.partition("\n")[0], *(f"2m  Normal  {row}" for row in rows)])
    assert [x.rule for x in diagnose(text, catalogue).findings if x.confidence != "low"] == []


def test_a_field_that_jsonpath_picks_is_read_as_part_of_its_object():
    text = "$ kubectl get node n1 -o jsonpath='{.spec.taints}'\n" + '[{"key":"a","value":"b"}]'
    assert [(x.name, *map(str, x.taints)) for x in read(text).nodes] == [("n1", "a=b")]


def test_the_taints_that_grep_left_belong_to_the_node_of_the_command():
    text = "$ kubectl get node n1 -o yaml | grep -A2 taints\n  taints:\n  - key: a\n    value: b"
    assert [(x.name, *map(str, x.taints)) for x in read(text).nodes] == [("n1", "a=b")]


def test_the_roles_that_jsonpath_picks_from_aws_auth_are_read():
    roles = AUTH.partition("|\n")[2]
    text = f"$ kubectl get cm aws-auth -o jsonpath='{{.data.mapRoles}}'\n{roles}"
    assert [e.groups for x in read(text).aws_auth for e in x.entries] == [
        ("system:bootstrappers", "system:nodes")
    ]


def test_the_tail_of_a_description_is_named_by_its_command():
    tail = NODE[NODE.index("     node.kubernetes.io/not-ready") :]
    assert [x.name for x in read(f"$ kubectl describe node n1 | tail\n{tail}").nodes] == ["n1"]


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        ("$ kubectl drain n1\nerror: cannot delete Pods with local storage: a/cache-0", "n1"),
        ("$ kubectl logs -c app web-0\nexec /app: exec format error", "web-0"),
        (
            "exec /app: exec format error\n"
            "NAME    READY   STATUS             RESTARTS   AGE\n"
            "db-0    1/1     Running            0          9m\n"
            "web-0   0/1     CrashLoopBackOff   6          9m",
            "web-0",
        ),
        (
            POOL.replace("[amd64]", "[x86_64]").replace("batch", "odd") + STATUS + "# NodePool",
            "odd",
        ),
    ],
)
def test_a_message_that_no_judge_reads_names_the_object_that_it_is_about(text, subject, catalogue):
    assert diagnose(text, catalogue).findings[0].subject == subject
