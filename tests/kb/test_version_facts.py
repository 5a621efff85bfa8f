"""What the tables tell any answer, on a given day."""

import pytest

from kb.errors import NodefailError
from kb.wording.template import fill_command, fill_sentence
from kb.wording.version_facts import TABLE_FACTS
from tests.rulebook import answers, rulebook


def filled(template, kubernetes=None):
    return fill_sentence(template, {"kubernetes_version": kubernetes}.get)


@pytest.mark.parametrize(
    ("day", "kubernetes", "expected"),
    [
        ("2026-07-28", "1.33", "standard 2026-07-29"),
        ("2026-07-29", "1.33", "extended 2027-07-29"),
        ("2027-07-29", "v1.33.4-eks-1", "retired 2027-07-29"),
        ("2027-01-04", "1.12", "retired"),
        ("2027-01-04", "1.99", "unknown"),
        ("2027-01-04", None, ""),
    ],
)
def test_support_follows_the_day(monkeypatch, day, kubernetes, expected):
    monkeypatch.setenv("NODEFAIL_TODAY", day)
    assert filled("[[{support}]] [[{support_ends}]]", kubernetes) == expected


@pytest.mark.parametrize(
    ("template", "kubernetes", "expected"),
    [
        ("{oldest_standard} {oldest_extended}", None, "1.35 1.32"),
        ("{usable_kubernetes} {next_kubernetes}", "1.33", "1.33 1.34"),
        ("{usable_kubernetes}[[ {next_kubernetes}]]", "1.29", "{newest_kubernetes}"),
        ("{karpenter_needed}", "1.33", "1.5"),
        ("[[{karpenter_needed}]]", "1.99", ""),
        ("{al2_last_version} {al2_ended}", None, "1.32 2025-11-26"),
    ],
)
def test_no_fact_suggests_what_is_retired(template, kubernetes, expected):
    assert filled(template, kubernetes) == filled(expected)


def test_lists_start_at_what_eks_runs():
    assert filled("{karpenter_releases}").startswith("1.2 for 1.32, 1.5 for 1.33")
    assert "Windows2022" not in filled("{ami_family_limits}")


def test_a_calendar_that_has_run_out_suggests_its_newest(monkeypatch):
    monkeypatch.setenv("NODEFAIL_TODAY", "2099-01-01")
    suggested = filled("{oldest_standard} {oldest_extended} {usable_kubernetes}", "1.33")
    assert set(suggested.split()) == {fill_command("{newest_kubernetes}", {}.get)}
    unknown = [name for name in TABLE_FACTS if not filled(f"[[{{{name}}}]]", "1.33")]
    assert unknown == ["next_kubernetes"]


def test_a_day_that_is_none_is_refused(monkeypatch):
    monkeypatch.setenv("NODEFAIL_TODAY", "soon")
    with pytest.raises(NodefailError, match="NODEFAIL_TODAY"):
        filled("{oldest_standard}")


@pytest.mark.parametrize(
    "condition", ["support: retired", "kubernetes_version: '<{oldest_extended}'"]
)
def test_a_condition_can_ask_for_a_retired_version(condition):
    clause = f"{{text: widget has failed, when: {{{condition}}}}}"
    book = rulebook(f"- {{id: old, match: [{clause}], fix: 'Use {{oldest_standard}}.'}}")
    fixes = [
        [each.fix for each in answers(f"EKS {kubernetes}\nError: widget has failed", book)]
        for kubernetes in ("1.29", "1.35")
    ]
    assert fixes == [["Use 1.35."], []]
