import re
from datetime import UTC, datetime

from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.conversation.reply import Reply
from bot.diagnosis.answer import answer, differential
from bot.diagnosis.layout import sections
from bot.diagnosis.report import Report
from bot.diagnosis.sections import Causes
from bot.slack.outbound import render, render_live
from bot.slack.outbound.markup import prose
from bot.slack.requests import CheckOrder
from checks.model.result import Change, CheckResult
from checks.model.target import Cluster, Target
from kb.finding import Evidence, Finding, PossibleCause
from kb.format.rule import Link
from tests.loopback.slack_limits import pings, problems, shown, texts

PIECES = [
    "<!channel>",
    "<@U1>",
    "@here",
    "@``here",
    "<https://evil.example|docs>",
    "&",
    "`",
    "```",
    "*",
    "\n",
    '"',
    "é😀",
    "word ",
]
hostile = st.builds(
    lambda pieces, times: "".join(pieces) * times,
    st.lists(st.sampled_from(PIECES), max_size=6),
    st.sampled_from([1, 30, 900]),
)
evidence = st.lists(st.builds(Evidence, st.just(1), hostile), max_size=3).map(tuple)
findings = st.builds(
    Finding,
    rule=st.just("some-rule"),
    kind=st.sampled_from(["cause", "symptom"]),
    confidence=st.sampled_from(["high", "low"]),
    **dict.fromkeys(
        ["title", "matched_by", "cause", "fix", "risk", "confirm", "author", "subject"], hostile
    ),
    possible_causes=st.builds(
        lambda c, n: (c,) * n,
        st.builds(PossibleCause, st.just("a-rule"), hostile, hostile, hostile),
        st.integers(0, 30),
    ),
    links=st.just((Link(title="<b>", url="https://example.com/?a&b"),) * 5),
    evidence=evidence,
)


def drawn(report, **arguments):
    return render.reply(Reply(report, tuple(sections(report))), "id", **arguments)


def body(message):
    return {"text": message.text, "blocks": list(message.blocks)}


@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(st.lists(findings, max_size=5), evidence, st.lists(hostile, max_size=6))
def test_any_report_fits_slacks_limits_and_pings_nobody(found, unexplained, notes):
    report = Report("text", tuple(found), secrets=("AWS access key",), unexplained=unexplained)
    messages = [
        drawn(report, notes=notes),
        render.headline(report),
        render.unreadable(report, notes),
    ]
    if found:
        suspects = Causes("Likeliest", found[0].possible_causes[:3], can_be_denied=True)
        messages.append(
            render.reply(Reply(report, (suspects,), offers_more=True), "id", notes=notes)
        )
    for message in map(body, messages):
        assert not problems(message)
        assert not pings(message)
        assert "<https://evil" not in "".join(texts(message))
    assert "rotate" in shown(body(messages[0]))


@settings(derandomize=True, deadline=None, max_examples=30, database=None)
@given(st.lists(findings, max_size=3), hostile, st.integers(1, 40))
def test_any_live_report_fits_and_still_says_what_was_checked(found, text, many):
    checks = [
        CheckResult(f"check-{n}", status, text, f"{n} {text}")
        for n in range(many)
        for status in ("warn", "skipped")
    ]
    report = Report(
        "shop",
        tuple(found),
        {"cluster": "shop", "account": text, "region": "eu-west-1"},
        checks=tuple(checks),
        changes=(Change(text, text, datetime(2026, 2, 2, tzinfo=UTC)),) * many,
        ruled_out=(text,) * many,
    )
    choice = CheckOrder(target=Target("n" * 100), cluster=Cluster("n" * 100, "eu-west-1", "1" * 12))
    message = drawn(report, check=choice)
    for each in (
        message,
        render_live.pending(message, "shop"),
        render_live.not_checked(message, f"no {text}", [choice] * many),
        render_live.refusal(f"no {text}", [choice] * many),
    ):
        assert not problems(body(each)) and not pings(body(each))
    assert all(part in shown(body(message)) for part in ("Checked `shop`", "Check the cluster"))


def test_no_built_in_rule_loses_its_cause_fix_risk_or_a_possible_cause(catalogue):
    def letters(text):
        return re.sub(r"&\w+;|[\W_]", "", text)

    for rule in catalogue.rules():
        causes = differential(rule.causes, {}.get, catalogue)
        finding = answer(rule, {}.get, confidence="high", matched_by="", possible_causes=causes)
        message = body(drawn(Report("text", (finding,))))
        assert not problems(message)
        top, whole = letters("".join(texts(message["blocks"][:2]))), letters(shown(message))
        assert all(letters(part) in top for part in (finding.cause, finding.fix, finding.risk)), (
            rule.id
        )
        assert all(letters(cause.title) in whole for cause in causes), rule.id


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(
    st.lists(st.sampled_from([*PIECES, "@", "here", "@hereafter", "``", "_x"])).map("".join),
    st.integers(3, 60),
    st.booleans(),
)
@example("@``here _x", 60, True)
@example("@hereafter", 8, False)
def test_no_cut_or_empty_span_leaves_a_ping(text, limit, exact):
    assert not pings({"text": prose(text, limit, exact)})


def test_a_command_is_shown_whole_or_not_at_all():
    assert prose("Run `kubectl delete node --selector pool=old` now.", 30) == "Run …"


def test_emphasis_marks_in_prose_open_no_span_but_names_and_code_keep_theirs():
    assert prose("*big* AL2023_x86_64 `a *b*`", 100) == "∗big* AL2023_x86_64 `a *b*`"


def test_a_taught_rule_takes_the_room_of_no_built_in_finding():
    built_in = [
        Finding(f"r{n}", "cause", f"T{n}", "high", "signature", "c", "f", f"risk {n}")
        for n in range(3)
    ]
    taught = Finding(
        "team-x", "cause", "X", "high", "signature", "c", "`ssh a@group.internal`", taught=True
    )
    text = shown(body(drawn(Report("text", (built_in[0], taught, *built_in[1:])))))
    assert all(part in text for part in ("risk 0", "risk 1", "risk 2", taught.fix))
