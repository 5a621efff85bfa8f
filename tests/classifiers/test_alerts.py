import json

import pytest

from bot.diagnosis.diagnose import diagnose
from bot.inputs.documents import Input
from bot.slack.inbound.messages import message_text
from kb.alerts.data import known_alerts

NODE_A, NODE_B = "ip-10-7-0-11.ec2.internal", "ip-10-7-0-12.ec2.internal"
NO_CAPACITY = (
    "We currently do not have sufficient m6i.large capacity in the Availability Zone you "
    "requested (us-east-1a). Launching EC2 instance failed."
)


def alarm(state):
    before = "OK" if state == "ALARM" else "ALARM"
    dimensions = [{"value": "blue", "name": "ClusterName"}]
    trigger = {"MetricName": "cluster_failed_node_count", "Dimensions": dimensions}
    fields = {"NewStateValue": state, "OldStateValue": before, "Trigger": trigger}
    return json.dumps({"AlarmName": "a17", **fields}, indent=2)


# The same incident in each tool's layout: while it fires, and when it is over.
LAYOUTS = {
    "alertmanager": (
        "[{}] KubeNodeUnreachable (warning)\n*Details:*\n • *cluster:* `blue`\n • *job:* `ksm`",
        "FIRING:1",
        "RESOLVED",
    ),
    "grafana": (
        "**{}**\n\nValue: A=1\nLabels:\n - alertname = Nodes not ready\n - cluster = blue",
        "Firing",
        "Resolved",
    ),
    "datadog": (
        "Datadog APP  9:04 AM\n{}: Fleet health on kube_cluster_name:blue\n"
        "max(last_5m):sum:kubernetes_state.node.by_condition{{condition:ready,status:false}} > 1",
        "Triggered",
        "Recovered",
    ),
    "chatbot": (
        "CloudWatch Alarm | a17 | eu-north-1 | Account: 111122223333\nAlarm State\n{}\n"
        "Metric\ncluster_failed_node_count\nClusterName\nblue",
        "ALARM",
        "OK",
    ),
    "sns": ("{}", alarm("ALARM"), alarm("OK")),
    "pagerduty": ("{} #77: [FIRING:1] KubeNodeNotReady\ncluster = blue", "Triggered", "Resolved"),
    "opsgenie": (
        "Opsgenie\n{} [Prometheus]: [FIRING:1] KubeNodeNotReady\nTags\ncluster:blue",
        "#77:",
        "Sam closed alert #77",
    ),
}


def rules(text, catalogue):
    return [finding.rule for finding in diagnose(text, catalogue).answers]


def one_line(text):
    return " ".join(text.split())


@pytest.mark.parametrize(
    ("example", "rule"), [(text, each.rule) for each in known_alerts() for text in each.examples]
)
def test_each_known_alert_gives_its_rule(example, rule, catalogue):
    report = diagnose(f"[FIRING:1] {example}", catalogue)
    assert [finding.rule for finding in report.answers[:1]] == [rule] * bool(rule)
    assert not report.unexplained


@pytest.mark.parametrize("carry", [str, one_line])
@pytest.mark.parametrize("tool", LAYOUTS)
def test_an_alert_is_answered_while_it_fires_and_not_after(tool, carry, catalogue):
    layout, firing, over = LAYOUTS[tool]
    report = diagnose(carry(layout.format(firing)), catalogue)
    assert (report.answers[0].rule, report.answers[0].confidence) == ("node-not-ready", "high")
    report = diagnose(carry(layout.format(over)), catalogue)
    assert not report.findings
    assert not report.unknown_line
    assert report.unknown_headline == "This alert is resolved"
    assert report.to_json()["dismissed_alert"] == "resolved"


@pytest.mark.parametrize("tool", LAYOUTS)
def test_the_cluster_is_read_from_the_labels(tool, catalogue):
    layout, firing, _ = LAYOUTS[tool]
    assert diagnose(layout.format(firing), catalogue).facts["cluster"] == "blue"


def test_an_attachment_is_read_as_slack_delivers_it(catalogue):
    attachment = {
        "title": "Triggered: Volume usage",
        "text": "```avg(last_5m):avg:system.disk.in_use{*} by {host} &gt; 0.9```",
        "fields": [{"title": "Tags", "value": "kube_cluster_name:blue, eks_nodegroup-name:web"}],
    }
    report = diagnose(message_text({"bot_id": "B1", "attachments": [attachment]}).text, catalogue)
    assert report.answers[0].rule == "node-disk-filling"
    assert (report.facts["cluster"], report.facts["nodegroup"]) == ("blue", "web")


def test_a_message_inside_an_alert_leads(catalogue):
    event = {"detail-type": "EC2 Instance Launch Unsuccessful", "detail": {"Status": NO_CAPACITY}}
    assert rules(json.dumps(event), catalogue)[0] == rules(NO_CAPACITY, catalogue)[0]


@pytest.mark.parametrize(
    ("lines", "fires"),
    [
        ([f"[FIRING:1] KubeNodeNotReady {NODE_A}", f"[RESOLVED] KubeNodeNotReady {NODE_A}"], False),
        ([f"[RESOLVED] KubeNodeNotReady {NODE_A}", f"[FIRING:1] KubeNodeNotReady {NODE_A}"], True),
        ([f"[FIRING:1] KubeNodeNotReady {NODE_A}", f"[RESOLVED] KubeNodeNotReady {NODE_B}"], True),
        (
            ["[FIRING:1] KubeNodeNotReady cluster=aa", "[RESOLVED] KubeNodeNotReady cluster=bb"],
            True,
        ),
        (["[FIRING:1] KubeNodeNotReady", "[RESOLVED] KubeletDown"], True),
        (
            ["**Firing**", "alertname = KubeletDown", "**Resolved**", "alertname = KubeletDown"],
            True,
        ),
    ],
)
def test_a_resolution_ends_only_the_same_alert_before_it(lines, fires, catalogue):
    assert bool(rules("\n".join(lines), catalogue)) == fires


def test_a_person_may_dispute_a_resolution(catalogue):
    text = "[RESOLVED] KubeNodeNotReady\nmaybe, but two of them are still down"
    assert rules(text, catalogue)[0] == "node-not-ready"


def test_words_before_a_resolved_alert_do_not_revive_it(catalogue):
    assert not rules("FYI [RESOLVED] nodes are not ready", catalogue)


def test_an_alert_that_the_table_lacks_goes_by_its_words(catalogue):
    text = "[FIRING:1] FleetCheck\nSummary: Karpenter is not removing empty nodes"
    first = diagnose(text, catalogue).answers[0]
    assert (first.rule, first.confidence) == ("karpenter-keeps-nodes", "medium")


def test_an_error_pasted_after_a_resolved_alert_is_answered(catalogue):
    text = f"[RESOLVED] KubeNodeNotReady\nthe next apply gave us this\nError: {NO_CAPACITY}"
    assert rules(text, catalogue)[0] == rules(NO_CAPACITY, catalogue)[0]


def test_a_resolved_alert_hides_nothing_of_another_message(catalogue):
    assert rules([Input("", "[RESOLVED] KubeletDown"), Input("", NO_CAPACITY)], catalogue)


@pytest.mark.parametrize(
    "text",
    [
        f"[FIRING:1] CartErrorsHigh\nRequests fail: connection refused\nnode={NODE_A} cluster=blue",
        "[FIRING:1] RabbitmqNodeDown\nOne node of the cluster is not running",
        'ALARM: "node-cpu" in EU (Ireland)\nNamespace: AWS/ElastiCache\nMetric: CPUUtilization',
        "[FIRING:1] NodeFilesystemAlmostOutOfSpace instance=bastion-2",
    ],
)
def test_an_alert_about_something_else_is_no_incident(text, catalogue):
    report = diagnose(text, catalogue)
    assert (report.findings, report.unknown_line, report.dismissed_alert) == ((), "", "unrelated")


def test_an_alert_that_may_be_about_any_machine_is_not_sure(catalogue):
    report = diagnose('ALARM: "a17" in EU (Ireland)\nMetricName: StatusCheckFailed', catalogue)
    assert report.answers[0].confidence == "medium"


@pytest.mark.parametrize("prefix", ["[WARN] ", "[OK] step 1\n", "step 1\nResolved: 4 modules\n"])
def test_a_log_is_not_taken_for_an_alert(prefix, catalogue):
    assert rules(prefix + NO_CAPACITY, catalogue) == rules(NO_CAPACITY, catalogue)


def test_a_person_may_name_an_alert(catalogue):
    assert rules("KubeletTooManyPods is firing again", catalogue)[0] == "node-pod-limit-reached"
    past = diagnose("we got paged for KubeletTooManyPods last week", catalogue)
    assert all(finding.matched_by != "alert" for finding in past.findings)


@pytest.mark.parametrize(
    ("sentence", "cluster"),
    [
        ("nothing joins on cluster maple-prod.", "maple-prod"),
        ("workers are missing in maple-stg since noon", "maple-stg"),
        ("the prod-eu-2 cluster has no nodes", "prod-eu-2"),
        ("no capacity in maple-blue", None),
        ("it fails in the maple-prod namespace", None),
        ("no nodes in the maple-prod node group", None),
        ("no capacity in workers-prod", None),
        ("access denied for maple-prod-role", None),
        ("DNS fails in cart-prod-7d9f8b6c5-x2x4z", None),
    ],
)
def test_a_sentence_names_the_cluster_only_where_that_is_safe(sentence, cluster, catalogue):
    assert diagnose(sentence, catalogue).facts.get("cluster") == cluster
