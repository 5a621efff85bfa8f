"""Pasted output beside words, other outputs and a team's own rules."""

import json

import pytest

from bot.diagnosis.diagnose import diagnose
from bot.inputs.documents import Documents, Input
from kb.catalogue import build_catalogue
from kb.format.loader import read_rule_file
from tests.transports import coloured, each_line, through_slack, windows_lines

NODES = """NAME                        STATUS     ROLES    AGE   VERSION
ip-10-1-0-7.ec2.internal    Ready      <none>   4d    v1.33.1-eks-1a2b3c4
ip-10-1-0-9.ec2.internal    {:<8}   <none>   {:<3}   v1.33.1-eks-1a2b3c4"""
TABLES = """{
    "RouteTables": [
        {
            "Associations": [{"Main": false, "SubnetId": "subnet-0aaa1111bbbb2222c"}],
            "RouteTableId": "rtb-0ddd3333eeee4444f",
            "Routes": [
                {"DestinationCidrBlock": "10.1.0.0/16", "GatewayId": "local", "State": "active"},
                {"DestinationCidrBlock": "0.0.0.0/0", "NatGatewayId": "nat-0123abcd", "State": "STATE"}
            ],
            "VpcId": "vpc-0999888877776666a"
        }
    ]
}"""
NOT_JOINED = "NodeCreationFailure: Instances failed to join the kubernetes cluster"


def test_an_input_is_split_into_a_remark_resources_and_lines():
    text = f"our nodes just won't come up\n{NODES.format('Ready', '4d')}\nE0102 03:04:05.1 kubelet.go:1] no"
    assert [d.kind for d in Documents([Input("", text)], "").all] == [
        "remark",
        "resources",
        "lines",
    ]


def in_ci(text):
    return each_line(text, lambda line: f"2026-03-02T03:14:07.1234567Z {line}")


def quoted(text):
    return each_line(text, lambda line: f"> {line}")


@pytest.mark.parametrize("transport", [str, coloured, windows_lines, through_slack, in_ci, quoted])
def test_an_output_names_the_cause_its_subject_and_its_line_however_it_travelled(
    transport, catalogue
):
    text = f"{NOT_JOINED}\n{TABLES.replace('STATE', 'blackhole')}"
    first = diagnose(transport(text), catalogue).answers[0]
    assert (first.rule, first.confidence) == ("nodes-have-no-route-out", "high")
    assert "rtb-0ddd3333eeee4444f" in first.subject and "blackhole" in first.evidence[0].text
    assert first.evidence[0].line == 9


def test_a_later_output_replaces_an_earlier_one(catalogue):
    before, after = (Input("", NODES.format(state, "3h")) for state in ("NotReady", "Ready"))
    assert diagnose([before], catalogue).answers
    assert diagnose([before, after], catalogue).shows_no_fault


def test_a_teams_rule_still_reads_a_row_that_a_judge_has_passed(catalogue, tmp_path):
    file = tmp_path / "ours.yaml"
    file.write_text("{id: ours, title: T, match: ['ec2.internal NotReady'], cause: C, fix: F}")
    young = NODES.format("NotReady", "20s")
    ours = build_catalogue([catalogue["node-not-ready"], *dict(read_rule_file(file)).values()])
    assert [finding.rule for finding in diagnose(young, ours).answers] == ["ours"]
    file.write_text(file.read_text().replace("ours", "node-not-ready"))
    assert diagnose(young, build_catalogue([*dict(read_rule_file(file)).values()])).answers


def test_a_warning_that_no_rule_knows_is_not_called_healthy(catalogue):
    events = "LAST SEEN   TYPE      REASON    OBJECT      MESSAGE\n20s         Warning   Flurble   node/n-1    zorp checksum drifted"
    report = diagnose(events, catalogue)
    assert report.unknown_headline == "I don't know this one" and "zorp" in report.unknown_line


def test_the_pod_that_should_lift_a_startup_taint_leads_the_taint(catalogue):
    text = """Name:    ip-10-1-0-9.ec2.internal
Roles:   <none>
Taints:  efs.csi.aws.com/agent-not-ready:NoExecute
$ kubectl get pods -n kube-system
NAME                 READY   STATUS         RESTARTS   AGE
efs-csi-node-q2w8z   1/3     ErrImagePull   0          40m"""
    assert [f.subject.split(", ")[0] for f in diagnose(text, catalogue).answers] == [
        "kube-system/efs-csi-node-q2w8z"
    ]


def test_nodes_that_are_down_are_told_what_sets_them_apart(catalogue):
    rows = [
        f"n-{n}    {'NotReady' if zone == 'b' else 'Ready   '}   <none>   4d    v1.33.1   eu-west-1{zone}"
        for n, zone in enumerate("abab")
    ]
    text = "\n".join(["NAME   STATUS     ROLES    AGE   VERSION   ZONE", *rows])
    assert "2 nodes of the zone `eu-west-1b`" in diagnose(text, catalogue).answers[0].cause


def test_a_healthy_part_of_a_cause_sends_that_cause_to_the_end_of_the_list(catalogue):
    def causes(text):
        return [each.rule for each in diagnose(text, catalogue).answers[0].possible_causes]

    assert causes(NOT_JOINED)[0] == "nodes-have-no-route-out"
    with_routes = causes(f"{NOT_JOINED}\n{TABLES.replace('STATE', 'active')}")
    assert with_routes[-1] == "nodes-have-no-route-out"


def test_a_healthy_cluster_shown_for_comparison_hides_no_fault(catalogue):
    prod = f"$ kubectl --context prod get nodes\n{NODES.format('NotReady', '3h')}"
    staging = f"$ kubectl --context staging get nodes\n{NODES.format('Ready', '3h')}"
    (finding,) = diagnose(f"{prod}\n{staging}", catalogue).answers
    assert (finding.rule, finding.evidence[0].line) == ("node-not-ready", 4)


def test_a_node_that_a_later_listing_lacks_has_gone(catalogue):
    before = f"$ kubectl get nodes\n{NODES.format('NotReady', '3h')}"
    after = before.rpartition("\n")[0]
    assert diagnose([Input("", before), Input("", after)], catalogue).shows_no_fault


def test_a_table_trimmed_to_one_workload_shows_nothing_to_be_missing(catalogue):
    text = "$ kubectl get pods -n kube-system\nNAME   READY   STATUS   RESTARTS   AGE\naws-node-b7k2m   1/2   CrashLoopBackOff   6   20m"
    assert [finding.rule for finding in diagnose(text, catalogue).answers] == ["aws-node-not-ready"]


def test_healthy_output_beside_a_complaint_is_no_all_clear(catalogue):
    report = diagnose(f"our new nodes never join\n{NODES.format('Ready', '4d')}", catalogue)
    assert "shows no fault" not in report.unknown_headline


def test_a_name_that_json_escapes_brings_no_control_code_or_block_back(catalogue):
    name = json.dumps("web\n\n```\nrm x\n```\x1b[2J\u202e")
    text = f'{{\n "nodegroup": {{\n  "nodegroupName": {name},\n  "status": "DEGRADED"\n }}\n}}'
    finding = diagnose(text, catalogue).answers[0]
    assert (finding.cause + finding.subject).isprintable() and "``" not in finding.cause
    assert finding.is_judged and "`" not in finding.subject


def test_a_cut_leaves_unknown_what_it_cut(catalogue):
    role = "Role:\n  Arn: arn:aws:iam::111122223333:role/web-node\n  AssumeRolePolicyDocument:\n    Statement:"
    request = "NAME    AGE   SIGNERNAME                      REQUESTOR         CONDITION\ncsr-1   40m   kubernetes.io/kubelet-serving   system:node:n-1   Approv"
    assert [diagnose(text, catalogue).answers for text in (role, request)] == [(), ()]


def test_a_fragment_of_a_cluster_does_not_show_its_authentication_mode(catalogue):
    error = "The cluster's authentication mode must be set to one of [API, API_AND_CONFIG_MAP]"
    fragment = '"cluster": {"health": {"issues": [{"code": "KmsKeyMarkedForDeletion"}]}}'
    found = {each.rule: each for each in diagnose(f"{error}\n\n{fragment}", catalogue).answers}
    assert [line.line for line in found["access-entries-not-enabled"].evidence] == [1]
    assert [line.line for line in found["cluster-kms-key-disabled"].evidence] == [3]
