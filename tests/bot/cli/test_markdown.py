"""Markdown reports, read back with a CommonMark parser, and the recipes that use them."""

import os
import re
import subprocess
import sys

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.cli.markdown import inline, markdown_report
from bot.diagnosis.report import Report
from checks.model.result import Change, CheckResult
from kb.finding import Evidence, Finding, PossibleCause
from tests.loopback.bot import ROOT
from tests.loopback.pastes import TOML, TOML_ANSWER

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


def recipe(name):
    page = (ROOT / "docs/pipelines.md").read_text()
    return yaml.safe_load(re.search(rf"## {name}\n.*?```yaml\n(.*?)```", page, re.S)[1])


@pytest.fixture
def shell(tmp_path):
    """Runs a script as both runners do, with a terraform that prints and exits as it is told."""
    programs = {
        "terraform": 'echo "$PRINTS" >&2; exit "$EXITS"',
        "pipx": f'shift 3; PYTHONPATH="{ROOT}" exec "{sys.executable}" -m bot "${{@:2}}"',
        "nodefail": f'PYTHONPATH="{ROOT}" exec "{sys.executable}" -m bot "$@"',
    }
    for name, body in programs.items():
        (tmp_path / name).write_text(f"#!/usr/bin/env bash\n{body}\n")
        (tmp_path / name).chmod(0o755)

    def run(script, **env):
        env = os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}"} | env
        return subprocess.run(["bash", "-eo", "pipefail", "-c", script], cwd=tmp_path, env=env)

    return lambda script, **env: run(script, **env).returncode


@pytest.mark.parametrize(
    ("prints", "says"),
    [(TOML, TOML_ANSWER), ("Error: zorp checksum drifted on shard 17", "don't know")],
)
def test_the_github_recipe_keeps_the_status_and_writes_the_summary(shell, tmp_path, prints, says):
    apply, explain = recipe("GitHub Actions")["steps"]
    assert (apply["shell"], explain["if"]) == ("bash", "failure()")  # bash means pipefail
    env = {"RUNNER_TEMP": str(tmp_path), "GITHUB_STEP_SUMMARY": str(tmp_path / "summary")}
    assert shell(apply["run"], PRINTS="", EXITS="0", **env) == 0
    assert shell(apply["run"], PRINTS=prints, EXITS="7", **env) == 7
    assert shell(explain["run"], **env) == 0
    assert says in (tmp_path / "summary").read_text()


def test_the_gitlab_recipe_keeps_the_status_and_writes_the_artifact(shell, tmp_path):
    job = recipe("GitLab CI")["apply"]
    script, after = "\n".join(job["script"]), "\n".join(job["after_script"])
    artifact = tmp_path / job["artifacts"]["paths"][0]
    assert shell(script, PRINTS="", EXITS="0") == shell(after, CI_JOB_STATUS="success") == 0
    assert not artifact.exists()
    assert shell(script, PRINTS=TOML, EXITS="7") == 7
    assert shell(after, CI_JOB_STATUS="failed") == 0
    assert TOML_ANSWER in artifact.read_text()
