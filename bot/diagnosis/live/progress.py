"""What has cleared, what remains and what is new between two checks of one cluster."""

from collections.abc import Iterator

from bot.diagnosis.layout import place_of
from bot.diagnosis.report import Report
from bot.diagnosis.sections import Items, Note, Section
from checks.model.result import CheckResult, listed

STILL_FAILING = "Still failing"
_PLACE = ("cluster", "account", "region")


def is_same_cluster(before: Report, now: Report) -> bool:
    return all(before.facts.get(name) == now.facts.get(name) for name in _PLACE)


def progress(before: Report, now: Report, is_narrow: bool = False) -> list[Section]:
    """A fault has cleared only if its check ran again on what had failed."""
    if not is_same_cluster(before, now):
        return []
    was, fails = _faults(before), _faults(now)
    gone, mended = _gone(before, now), cleared(before, now, is_narrow)
    failed = {result.rule for result in _results(before, "fail")}
    new = [rule for rule in fails if rule not in was and rule not in failed]
    lists = {
        "Cleared": [was[rule] for rule in mended],
        STILL_FAILING: [
            title + _spread(rule, before, now, is_narrow)
            for rule, title in (was | fails).items()
            if rule not in (*gone, *new)
        ],
        "New": [fails[rule] for rule in new],
        "Could not be checked again": [was[rule] for rule in gone if rule not in mended],
    }
    found: list[Section] = [Items(label, tuple(items)) for label, items in lists.items() if items]
    return found or [Note(f"No check of {place_of(now)} failed last time, and none does now.")]


def cleared(before: Report, now: Report, is_narrow: bool) -> list[str]:
    """The rules of the faults that are over, the leading one first."""
    return [
        rule
        for rule in _gone(before, now)
        if _recovered(rule, before, now, is_narrow) == _failing(rule, before)
    ]


def _gone(before: Report, now: Report) -> list[str]:
    return [r for r in _faults(before) if not _failing(r, now) and r not in _faults(now)]


def _spread(rule: str, before: Report, now: Report, is_narrow: bool) -> str:
    """How the resources that have it have changed, if they have."""
    was, fails = _failing(rule, before), _failing(rule, now)
    recovered = _recovered(rule, before, now, is_narrow)
    changes = {
        "No longer": [name for name in recovered if name not in fails],
        "Newly": [name for name in fails if name not in was],
    }
    said = "".join(f" {label}: {listed(names, 2)}." for label, names in changes.items() if names)
    counts = f": seen on {len(fails)} now, and on {len(was)} before."
    return "" if {*was} == {*fails} else counts + said


def _failing(rule: str, report: Report) -> list[str]:
    return [*dict.fromkeys(r.resource for r in _results(report, "fail") if r.rule == rule)]


def _faults(report: Report) -> dict[str, str]:
    failed = {result.rule for result in _results(report, "fail")}
    return {f.rule: f.title for f in report.answers if f.is_live or f.rule in failed}


def _results(report: Report, *statuses: str) -> Iterator[CheckResult]:
    return (r for r in report.checks if r.status in statuses and r.applies and not r.is_pasted)


def _recovered(rule: str, before: Report, now: Report, is_narrow: bool) -> list[str]:
    """Of the resources that had it, those that pass, or whose check has left no doubt."""
    passed = {(result.check, result.resource) for result in _results(now, "pass")}
    doubted = {result.check for result in _results(now, "skipped", "warn")}
    if "kubernetes" in doubted:  # a check has no result for an object that was not read
        from checks.judge import kubernetes
        from checks.judge.nodes.joining import instances_joined

        doubted |= {check.name for check in kubernetes.CHECKS} | {instances_joined.name}
    unseen = {
        result.resource
        for result in _results(before, "fail")
        if result.rule == rule and (result.check, result.resource) not in passed
        if is_narrow or result.check in doubted
    }
    return [name for name in _failing(rule, before) if name not in unseen]
