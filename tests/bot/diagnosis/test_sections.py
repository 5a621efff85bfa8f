"""Every face draws the same sections."""

import re

from bot.conversation.reply import Reply
from bot.diagnosis.layout import sections
from bot.diagnosis.report import Named, Report
from bot.formats.markdown import markdown_report
from bot.formats.terminal import print_report
from bot.slack.outbound import render
from checks.model.result import Change, CheckResult
from kb.finding import Evidence, Finding, PossibleCause
from kb.format.rule import Link
from tests.loopback.slack_limits import shown


def drawn(report, capsys):
    print_report(report)
    slack = shown(
        {
            "text": "",
            "blocks": list(render.reply(Reply(report, tuple(sections(report))), "id").blocks),
        }
    )
    return [capsys.readouterr().out, markdown_report(report), slack]


def test_each_face_says_the_same_things_in_the_same_order(capsys):
    symptom = Finding(
        "rule", "symptom", "w1", "high", "signature", "w2", "w3", "w4", "w9",
        possible_causes=(PossibleCause("other", "w10", "w11"),),
        evidence=(Evidence(1, "w12"),), links=(Link(title="w13", url="https://example.com"),),
    )  # fmt: skip
    report = Report(
        "text",
        (symptom, Finding("second", "cause", "w14", "high", "signature", "w15", "w16")),
        secrets=("w5",),
        changes=(Change("w6"),),
        checks=(
            CheckResult("a", "pass", "", "w7", is_pasted=True),
            CheckResult("b", "warn", "", "w8", is_pasted=True),
            CheckResult("c", "skipped", "", "w20"),
        ),
        omitted=(Named("third", "w17"),),
        recovered=(Named("fourth", "w18"),),
        ruled_out=("w19",),
    )
    for text in drawn(report, capsys):
        assert re.findall(r"\bw(\d+)\b", text) == [str(n) for n in range(1, 21)]


def test_each_face_names_the_subject(capsys):
    finding = Finding("rule", "cause", "Title", "high", "signature", "c", "f", subject="web-1")
    assert all("web-1" in text for text in drawn(Report("text", (finding,)), capsys))


def test_healthy_output_is_not_called_a_check_of_the_cluster(capsys):
    report = Report(
        "text", checks=(CheckResult("a", "pass", "web", "web is well.", is_pasted=True),)
    )
    for text in drawn(report, capsys):
        assert "This output shows no fault" in text and "web is well" in text
        assert "Checked" not in text
