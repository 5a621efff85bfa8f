"""What was run on a node, from the text to the report."""

from pathlib import Path

import pytest

from bot.diagnosis.diagnose import diagnose
from checks.judge import host
from checks.sources.pasted import find_resources
from tests.checks.judge.host_outputs import API, CASES, POD, UNIT

TROUBLE = "our EKS node is NotReady and evicts pods\n"


@pytest.mark.parametrize(("rule", "output", "broken", "healthy", "word"), CASES)
def test_a_fault_is_named_and_a_healthy_value_rules_it_out(
    catalogue, rule, output, broken, healthy, word
):
    first = diagnose(TROUBLE + output.format(broken), catalogue).answers[0]
    assert (first.rule, first.matched_by) == (rule, "output")
    assert word in first.cause
    if healthy:
        report = diagnose("it fails\n" + output.format(healthy), catalogue)
        assert {check.status for check in report.checks} == {"pass"}
        assert rule in report.cleared


@pytest.mark.parametrize(
    "output",
    [
        "/dev/root 904M 904M 0 100% /\n/dev/nvme1n1p1 80G 8G 72G 10% /local",
        "/dev/nvme2n1 500G 499G 1G 100% /var/lib/kubelet/pods/1/volumes/kubernetes.io~csi/a/mount",
        "90G /var/lib/kubelet/pods/1/volumes/kubernetes.io~csi/a\n12G /var/lib/containerd",
        f"$ df -h /\n/dev/xvda1 500G 50G 450G 10% /\n$ du -sh {POD}\n30G {POD}",
        "NAME CPU(cores) MEMORY(bytes)\ndb-0 900m 9000Mi\ndb-1 800m 8800Mi",
    ],
)
def test_what_healthy_nodes_show_raises_nothing(catalogue, output):
    report = diagnose(output, catalogue)
    assert (report.answers, report.warnings) == ((), ())


@pytest.mark.parametrize(
    ("words", "rule"),
    [
        ("kubectl hangs", "private-endpoint-unreachable"),
        ("no node joins", "node-cannot-reach-api-server"),
    ],
)
def test_the_complaint_says_where_a_try_was_made(catalogue, words, rule):
    text = f"{words}\n$ curl https://{API}\ncurl: (28) Connection timed out"
    assert diagnose(text, catalogue).answers[0].rule == rule


def test_a_units_log_and_the_words_after_an_output_stay_lines():
    text = UNIT.format("kubelet").format("failed") + "\n\nMar 04 09:12:40 ip kubelet[1]: no\nwhy?"
    ((lines, _),) = find_resources(text)
    assert lines == range(3)


def test_every_check_is_in_the_manual_and_names_rules_that_exist(catalogue):
    page = Path("docs/host-output.md").read_text()
    assert [check.name for check in host.CHECKS if f"`{check.name}`" not in page] == []
    assert [rule for check in host.CHECKS for rule in check.rules if not catalogue.get(rule)] == []
