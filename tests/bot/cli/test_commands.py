"""The real process, as people and scripts run it."""

import json
import os
import pty
import subprocess
import sys
from pathlib import Path

import pytest

from tests.loopback.pastes import many_errors

EXAMPLE = "examples/terraform-apply.log"
RULE = "bottlerocket-user-data-not-toml"
TEAM_RULE = """
id: acme-tag
title: The subnet lacks our routing tag
match: ["is missing the acme routing tag"]
cause: Untagged.
fix: Tag it.
examples: {match: [%s]}
"""


def run(*arguments, stdin=b""):
    done = subprocess.run(
        [sys.executable, "-m", "bot", *map(str, arguments)], input=stdin, capture_output=True
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def test_json_has_the_documented_fields():
    status, out, err = run("diagnose", "--json", EXAMPLE)
    report = json.loads(out)
    assert (status, err) == (0, "")
    assert report | {"findings": []} == {
        "schema": 1,
        "input": EXAMPLE,
        "status": "diagnosed",
        "facts": {
            "tool": "terraform",
            "cluster": "shop-prod",
            "nodegroup": "web",
            "compute": "managed",
        },
        "findings": [],
        "checks": [],
    }
    (finding,) = report["findings"]
    assert (finding["rule"], finding["confidence"], finding["evidence"][0]["line"]) == (
        RULE,
        "high",
        8,
    )
    assert {"title", "cause", "fix", "risk", "confirm", "possible_causes"} < finding.keys()
    assert finding["links"][0].keys() == {"title", "url"}


def test_each_input_gets_its_line_in_order_however_it_was_saved(tmp_path):
    text = Path(EXAMPLE).read_text()
    (tmp_path / "utf16").write_text(text, "utf-16", newline="\r\n")
    (tmp_path / "stray").write_bytes(b"\xff\x00" + text.encode())
    status, out, _ = run(
        "diagnose",
        "--json",
        tmp_path / "utf16",
        "-",
        tmp_path / "stray",
        "--text",
        "hello",
        stdin=text.encode(),
    )
    reports = [json.loads(line) for line in out.splitlines()]
    assert [Path(report["input"]).name for report in reports] == ["utf16", "-", "stray", "text"]
    assert reports[0]["findings"] == reports[1]["findings"] == reports[2]["findings"] != []
    assert (status, reports[3]["status"]) == (0, "unknown")


def test_a_pipe_gets_plain_text_with_no_escapes_or_markup_from_the_paste():
    status, out, _ = run(
        "diagnose", stdin=b"[bold]x[/] \x1b]0;title\x07\x9b\x1b[2J User data was not a TOML format"
    )
    assert status == 0
    assert "[bold]x[/]" in out
    assert "\x1b" not in out


def test_a_terminal_gets_colour():
    ours, theirs = pty.openpty()
    environment = {k: v for k, v in os.environ.items() if k != "NO_COLOR"} | {"TERM": "xterm"}
    subprocess.run(
        [sys.executable, "-m", "bot", "diagnose", EXAMPLE],
        stdout=theirs,
        env=environment,
        check=True,
    )
    assert b"\x1b[1m" in os.read(ours, 1000)


def test_no_finding_exits_1_and_says_what_to_paste():
    status, out, _ = run("diagnose", "--text", "terraform: Apply complete! Resources: 3 added.")
    assert status == 1
    assert "paste Terraform's whole `Error:` block" in out


def test_a_credential_is_masked_and_the_person_told():
    key = "AKIA" + "Q7W2" * 4
    _, out, _ = run("diagnose", "--text", f"{key} User data was not a TOML format")
    assert key not in out
    assert "rotate" in out


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["diagnose", "missing.log"], "missing.log: No such file"),
        (["diagnose", "tests"], "tests: Is a directory"),
        (["diagnose", "--jsn"], "--jsn"),
        (["kb", "show", "bottlerocket-userdata-not-toml"], f"did you mean {RULE}?"),
        (["kb", "lint", "nowhere"], "nowhere: no such rules folder"),
    ],
)
def test_bad_usage_gets_one_line_and_exit_2(arguments, says):
    status, out, err = run(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert says in err


def test_an_oversized_file_is_refused(tmp_path):
    with open(tmp_path / "huge.log", "wb") as file:
        file.truncate(60_000_000)
    status, _, err = run("diagnose", tmp_path / "huge.log")
    assert status == 2
    assert "50 MB" in err


def test_a_broken_team_rule_stops_with_its_file_and_field(tmp_path, monkeypatch):
    (tmp_path / "team.yaml").write_text((TEAM_RULE % "x").replace("cause:", "caus:"))
    monkeypatch.setenv("NODEFAIL_RULES_DIR", str(tmp_path))
    status, _, err = run("diagnose", EXAMPLE)
    assert (status, err.count("\n")) == (2, 1)
    assert "team.yaml: rule acme-tag: cause" in err


def test_the_first_run_says_that_it_compiles_and_the_second_says_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("NODEFAIL_HOME", str(tmp_path))
    first, second = run("diagnose", "--json", EXAMPLE), run("diagnose", "--json", EXAMPLE)
    assert "compiling the rules" in first[2] and "compiled in" in first[2]
    assert second == (*first[:2], "")


def test_a_team_rule_answers_and_lint_runs_its_examples(tmp_path, monkeypatch):
    (tmp_path / "team.yaml").write_text(TEAM_RULE % "User data was not a TOML format")
    monkeypatch.setenv("NODEFAIL_RULES_DIR", str(tmp_path))
    assert "Tag it." in run("diagnose", "--text", "subnet-1 is missing the acme routing tag")[1]
    status, out, _ = run("kb", "lint", tmp_path)
    assert status == 1
    assert f"examples.match.0: gives {RULE}" in out


def test_kb_lists_searches_and_shows(catalogue):
    listed = [json.loads(line) for line in run("kb", "list", "--json")[1].splitlines()]
    assert [(r["id"], r["title"]) for r in listed] == [(r.id, r.title) for r in catalogue.rules()]
    assert RULE in run("kb", "search", "bottlerocket", "toml")[1]
    assert run("kb", "search", "zzzzqqq")[0] == 1
    assert "With terraform:" in run("kb", "show", RULE)[1]


def test_findings_past_the_fifth_are_named_and_counted(catalogue):
    text = many_errors(catalogue, 8)[0].encode()
    report = json.loads(run("diagnose", "--json", stdin=text)[1])
    assert (len(report["findings"]), report["omitted"]) == (5, 3)
    for form in ("text", "markdown"):
        out = run("diagnose", "--format", form, stdin=text)[1]
        assert "And 3 more" in out and out.count("nodefail kb show") == 3


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on address space")
@pytest.mark.parametrize("megabytes", [50, 130, 200])
def test_running_out_of_memory_is_not_taken_for_no_finding(catalogue, megabytes):
    limited = f"ulimit -v {megabytes}000; exec {sys.executable} -m bot diagnose"
    done = subprocess.run(["sh", "-c", limited], input=b"ab\n" * 15_000_000, capture_output=True)
    assert done.returncode == 2
    assert b"memory" in done.stderr and b"Traceback" not in done.stderr


def test_a_plain_error_loads_neither_the_model_nor_the_judges():
    code = "import sys; from bot.cli import main; sys.argv[1:] = ['diagnose', '--text', 'NodeCreationFailure']\ntry: main()\nfinally: print([m for m in sys.modules if m.startswith(('checks.judge', 'checks.sources.aws', 'botocore'))])"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout.splitlines()[-1] == "[]"


def test_lint_checks_a_built_in_file_by_its_relative_path():
    status, out, _ = run("kb", "lint", "kb/rules/versions/kubernetes.yaml")
    assert status == 0 and int(out.split()[0]) > 0
