"""Markdown reports, read back with a CommonMark parser."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.diagnosis.report import Report
from bot.formats.markdown import inline, markdown_report
from checks.model.result import Change, CheckResult
from kb.finding import Evidence, Finding, PossibleCause

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
PIECES = [
    *"`\\*_~|<>[]()!#@&$:/-+=.1a \n\r\t",
    *["```", "@all", "#12", "&#64;all", "[x](y)", "![x](y)", "<img src=x>", "<!--", "\n/close"],
    *["https://example.com", "www.example.com", "a@example.com", "\n# ", "1. ", "---", "    "],
]
hostile = st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join).filter(str.strip)


def report_of(text):
    finding = Finding(
        "rule", "symptom", text, "high", "signature", text, text, text, text,
        possible_causes=(PossibleCause("other", text, text),), evidence=(Evidence(1, text),),
    )  # fmt: skip
    checks = (CheckResult("a", "warn", text, text), CheckResult("b", "skipped", text, text))
    return Report(text, (finding,), checks=checks, changes=(Change(text),), ruled_out=(text,))


def structure(markdown):
    tokens = PARSER.parse(markdown)
    marks = [
        c.type for t in tokens for c in t.children or () if c.type not in ("text", "code_inline")
    ]
    return [token.type for token in tokens], marks


@settings(max_examples=300, derandomize=True, deadline=None)
@given(hostile)
def test_no_text_changes_the_structure_or_mentions_or_links(text):
    markdown = markdown_report(report_of(text), show_name=True)
    assert structure(markdown) == structure(markdown_report(report_of("plain"), show_name=True))
    for token in PARSER.parse(markdown):
        prose = "".join(c.content if c.type == "text" else " " for c in token.children or ())
        assert not re.search(r"@|://|www\.|#\d", prose)
        assert token.type != "inline" or not token.content.startswith("/")  # GitLab's quick actions


def test_text_reads_as_it_was_written():
    html = PARSER.renderInline(inline("Set `a_b` on <web_1> *now*, @ops. See #12"))
    assert html == (
        "Set <code>a_b</code> on &lt;web_1&gt; *now*, <code>@ops</code>. See <code>#12</code>"
    )
