import json
import subprocess
import sys

import pytest

from kb.catalogue import load_catalogue
from kb.errors import NodefailError
from kb.format.loader import load_rules
from kb.lint import lint_rule
from kb.wording.template import fill_command, fill_sentence
from tests.rulebook import rulebook

RULE = "id: acme-tag\ntitle: No routing tag é\nmatch: [missing the acme routing tag]\ncause: Untagged.\nfix: Tag it.\n"


def folder(parent, name, text, encoding="utf-8"):
    (parent / name).mkdir()
    (parent / name / "rule.yaml").write_text(text, encoding)
    return parent / name


@pytest.fixture
def few_built_in(tmp_path, monkeypatch):
    monkeypatch.setattr("kb.catalogue.BUILT_IN", folder(tmp_path, "built-in", RULE))


def test_the_catalogue_is_compiled_once_and_again_when_a_rule_changes(tmp_path, few_built_in):
    team = folder(tmp_path, "team", RULE.replace("Tag it", "Ask us"))
    assert load_catalogue(tmp_path, team)["acme-tag"].fix["default"] == "Ask us."
    (file,) = tmp_path.glob("*.db")
    written = file.stat().st_mtime_ns
    load_catalogue(tmp_path, team)
    assert file.stat().st_mtime_ns == written
    (team / "rule.yaml").write_text(RULE.replace("Tag it", "Page us"))
    assert load_catalogue(tmp_path, team)["acme-tag"].fix["default"] == "Page us."


def test_a_damaged_catalogue_is_compiled_again(tmp_path, few_built_in):
    load_catalogue(tmp_path)
    (file,) = tmp_path.glob("*.db")
    file.write_bytes(file.read_bytes()[:5000])
    assert load_catalogue(tmp_path).get("acme-tag")


def test_a_home_that_cannot_be_written_still_answers(tmp_path, few_built_in):
    (tmp_path / "file").touch()
    assert load_catalogue(tmp_path / "file" / "cache").get("acme-tag")


def test_processes_that_start_at_once_share_one_catalogue(tmp_path, monkeypatch):
    monkeypatch.setenv("NODEFAIL_HOME", str(tmp_path))
    command = [sys.executable, "-m", "bot", "diagnose", "--json", "examples/terraform-apply.log"]
    processes = [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(3)]
    assert [json.loads(p.communicate()[0])["status"] for p in processes] == ["diagnosed"] * 3
    assert len(list(tmp_path.glob("catalogue/*.db"))) == 1


def test_a_team_can_disable_a_rule_also_by_its_old_name(tmp_path):
    built_in = folder(tmp_path, "built-in", RULE + "aliases: [old-name]")
    assert load_rules([built_in, folder(tmp_path, "a", "{id: acme-tag, status: disabled}")]) == []
    assert load_rules([built_in, folder(tmp_path, "b", "{id: old-name, status: disabled}")]) == []


def test_a_draft_neither_answers_nor_overrides(tmp_path):
    draft = folder(tmp_path, "drafts", RULE.replace("Tag it", "Guess") + "status: draft")
    assert load_rules([draft]) == []
    assert load_rules([folder(tmp_path, "built-in", RULE), draft])[0].fix["default"] == "Tag it."


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_rule_file_is_read_as_people_save_it(encoding, tmp_path):
    saved = folder(tmp_path, "saved", RULE.replace("\n", "\r\n"), encoding)
    assert load_rules([saved]) == load_rules([folder(tmp_path, "clean", RULE)])


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (RULE.replace("fix:", "fxi:"), "rule acme-tag: fix: Field required; fxi: Extra"),
        (
            RULE.replace("[missing the", "['{oops missing the").replace("tag]", "tag']"),
            "match.0.text: cannot read the braces",
        ),
        (
            RULE.replace("[missing the acme routing tag]", "[{when: {kubernetes_version: 1.30}}]"),
            "quote 1.3",
        ),
        (RULE + "kind: symptom", "causes: a symptom needs them"),
        (RULE + "fix: Again.", "line 6: not valid YAML: fix is given twice"),
        (RULE + "links: [{title: x, url: 'javascript:x'}]", "links.0.url"),
        (RULE + "---\n" + RULE, "id: acme-tag is also in"),
        ("a: [", "not valid YAML"),
        ("just words", "entry 1 is not a rule"),
    ],
)
def test_a_broken_rule_file_names_the_file_and_the_field(text, says, tmp_path):
    with pytest.raises(NodefailError) as error:
        load_rules([folder(tmp_path, "team", text)])
    assert "rule.yaml" in str(error.value)
    assert says in str(error.value)
    assert "\n" not in str(error.value)


def test_lint_finds_what_the_schema_cannot():
    book = rulebook(
        "[{id: a, match: [error], outranks: [b], cause: 'It is {nowhere}.', fix: 'TODO: write'}]"
    )
    assert [problem.split(":")[0] for problem in lint_rule(book["a"], book)] == [
        "outranks",
        "cause",
        "fix",
        "match",
        "examples.match",
    ]


@pytest.mark.parametrize("words", ['" OR 1=1 --', "NEAR(", "*", "a AND", ""])
def test_search_takes_any_text_as_words(words):
    assert rulebook("[{id: x, match: [missing the routing tag]}]").search(words) == []


def test_an_unknown_value_reads_naturally_in_a_sentence_and_as_a_placeholder_in_a_command():
    template = (
        "{cluster} is down[[ in {region}]]. Run `aws eks list-addons --cluster-name {cluster}`."
    )
    assert (
        fill_sentence(template, {}.get)
        == "The cluster is down. Run `aws eks list-addons --cluster-name <cluster>`."
    )
    assert fill_sentence(template, {"cluster": "a", "region": "b"}.get).startswith(
        "a is down in b."
    )


def test_other_braces_are_literal():
    command = """[[ -n ${name} ]] && kubectl get no -o jsonpath='{.items}' -p '{"a":1}'"""
    assert fill_command(command, {"name": "x"}.get) == command


def test_a_rule_file_in_a_code_page_is_refused_with_the_line_and_the_remedy(tmp_path):
    saved = folder(tmp_path, "saved", f"# rules\n# café\n{RULE}", "cp1252")
    with pytest.raises(NodefailError, match=r"line [23]: .*save it as UTF-8"):
        load_rules([saved])
