"""The types that MCP and the manual give are those of the JSON that is printed."""

from dataclasses import fields
from datetime import datetime

from bot.diagnosis.preflight.run import Preflight
from bot.diagnosis.report import Named, Report
from bot.formats import schema
from checks.model.config import Unread
from checks.model.result import Change, CheckResult
from checks.model.settings import Place
from kb.finding import Evidence, Finding, PossibleCause
from kb.format.rule import Link

GUESS = Finding(
    **{each.name: "x" for each in fields(Finding) if each.type is str},
    kind="symptom",
    confidence="low",
    taught=True,
    possible_causes=(PossibleCause("a", "b", "c", "d"),),
    links=(Link(title="a", url="https://example.com"),),
    evidence=(Evidence(1, "a", "b", "c"),),
)
FULL = Report(
    "text",
    (GUESS,),
    secrets=("password",),
    checks=(CheckResult("a", "pass", "b", "c"),),
    changes=(Change("a", "b", datetime(2026, 3, 2)),),
    ruled_out=("a",),
    omitted=(Named("a", "b"),),
    recovered=(Named("a", "b"),),
    dismissed_alert="resolved",
    skimmed_lines=1,
    from_screenshot=True,
)


def test_a_report_with_everything_has_exactly_the_fields_of_its_type():
    typed = schema.Report.model_validate(FULL.to_json(), strict=True)
    assert typed.model_dump(by_alias=True) == FULL.to_json()


def test_a_preflight_with_everything_has_those_too_but_for_the_next_step():
    printed = Preflight(FULL, ("a",), (Unread(Place("a", 1), "b"),), error="c").to_json()
    typed = schema.Preflight.model_validate(printed, strict=True)
    assert typed.model_dump(by_alias=True, exclude={"next_step"}) == printed


def test_an_empty_report_has_every_field_that_is_always_there():
    printed = Report("text").to_json()
    assert (
        schema.Report.model_validate(printed).model_dump(by_alias=True, exclude_unset=True)
        == printed
    )
