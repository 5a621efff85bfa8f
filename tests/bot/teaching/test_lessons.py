import pytest

from bot.diagnosis.diagnose import diagnose
from bot.teaching.examples import failed_examples
from bot.teaching.lessons import Lesson, LessonError, as_yaml, make_rule
from kb.catalogue import build_catalogue
from kb.format.loader import read_rule_file
from kb.lint import lint_rule
from tests.loopback.pastes import SECRET

LOOSE = ("tfidf", "mentions", "opening")
GOOD = {"line": "the warden is asleep", "cause": "It is night. Nobody is in.", "fix": "Wait."}


@pytest.mark.parametrize(
    ("line", "near_miss"),
    [
        ("warden refused ... the badge", "warden refused to look at the badge"),
        ("warden {refused|lost} the badge", "warden lost the badge"),
        ("warden refused {name} outright", "warden refused alice outright"),
        ('{"warden": {"state": "sleep*"}}', "warden state sleepwalking"),
    ],
)
def test_a_line_is_literal_text_and_exports_as_a_sound_rule(line, near_miss, tmp_path):
    rule = make_rule(
        Lesson(**GOOD | {"line": line, "fix": "Run `wake {who} {cluster}`."}), "ana", []
    )
    (tmp_path / "team.yaml").write_text(as_yaml([rule]))
    assert list(read_rule_file(tmp_path / "team.yaml")) == [(rule.id, rule)]
    catalogue = build_catalogue([rule])
    assert [*lint_rule(rule, catalogue), *failed_examples(rule, catalogue)] == []
    assert "signature" not in [
        finding.matched_by for finding in diagnose(near_miss, catalogue).findings
    ]


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("line", "Error: ..."),
        ("line", f"bad key {SECRET} here"),
        ("line", "x" * 501),
        ("cause", " "),
        ("link", "javascript:alert(1)"),
        ("link", "https://a.example|b"),
    ],
)
def test_a_bad_field_is_refused_by_name(field, value):
    with pytest.raises(LessonError) as raised:
        make_rule(Lesson(**GOOD | {field: value}), "ana", [])
    assert raised.value.field == field


def test_a_credential_in_the_fix_is_masked():
    assert SECRET not in as_yaml([make_rule(Lesson(**GOOD | {"fix": f"Use {SECRET}."}), "ana", [])])


@pytest.mark.parametrize(
    "fix",
    [
        "Run `tr -d '\\r' < a.sh` and `jq '{items|length}'`,  then `echo \\\"&amp;\\\" — “so”`.",
        "Run `kubectl get no -o jsonpath='{range .items[*]}{\"\\n\"}{end}'` if [[ -f {x} ]].",
        "Add:\n```\nspec:\n  kubelet:\n\tmaxPods: 110\n| a | b |\n12:00:00 done\n```",
        "Run `docker login --password=$(cat pw)`.",
    ],
)
def test_a_fix_is_answered_as_it_was_typed_also_once_exported(fix, tmp_path):
    (tmp_path / "team.yaml").write_text(
        as_yaml([make_rule(Lesson(**GOOD | {"fix": fix}), "ana", [])])
    )
    ((_, rule),) = read_rule_file(tmp_path / "team.yaml")
    assert diagnose(GOOD["line"], build_catalogue([rule])).findings[0].fix == fix


def test_a_fact_is_filled_into_a_taught_fix():
    rule = make_rule(
        Lesson(**GOOD | {"fix": "Wake {cluster}: `wake {cluster} {region}`"}), "ana", []
    )
    (finding,) = diagnose(f"cluster_name = shop\n{GOOD['line']}", build_catalogue([rule])).findings
    assert finding.fix == "Wake shop: `wake shop <region>`"


def test_no_taught_rule_changes_what_the_built_in_ones_find(catalogue):
    rules = catalogue.rules()
    texts = [f"{rule.examples.match[0]} in the moat" for rule in rules[::45]]
    taught = [make_rule(Lesson(text[-400:], "Stale.", "Destroy it."), "eve", []) for text in texts]
    both = build_catalogue([*rules, *taught])
    for text, lesson in zip(texts, taught, strict=True):
        before, after = (
            [f for f in diagnose(text, each).findings if f.matched_by not in LOOSE]
            for each in (catalogue, both)
        )
        assert [finding for finding in after if not finding.taught] == before
        assert after[: bool(before)] == before[:1]
        assert lesson.id in [finding.rule for finding in after]


def test_a_documents_id_stays_in_a_taught_link_and_a_credential_does_not():
    link = "https://docs.example.com/d/1q8Zr2LmX0vPa7KtY4wNc9HbD3sFg6JeU/edit"
    rule = make_rule(Lesson(**GOOD | {"fix": f"See {link}?token=otter2026x"}), "ana", [])
    assert rule.fix["default"] == f"See {link}?token=[redacted]"
