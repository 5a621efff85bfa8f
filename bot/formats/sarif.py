"""Preflights as SARIF 2.1.0, for code scanning."""

import os
import re
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from kb.finding import Finding

if TYPE_CHECKING:
    from bot.diagnosis.preflight.run import Preflight

Json = dict[str, Any]


def sarif(preflights: Sequence["Preflight"]) -> Json:
    """One run for them all, since GitHub refuses several of one tool."""
    found = [(finding, "") for each in preflights for finding in each.report.findings]
    found += [pair for each in preflights for pair in each.silenced]
    rules = {finding.rule: _rule(finding) for finding, _ in found}
    notes = [
        {
            "level": "error" if unread.is_error else "note",
            "message": _message(unread.why),
            "locations": [_location(*unread.place)],
        }
        for each in preflights
        for unread in each.unread
    ]
    failed = [each for each in preflights if each.error]
    notes += [
        {"level": "error", "message": _message(f"{e.report.input}: {e.error}")} for e in failed
    ]
    is_whole = all(note["level"] != "error" for note in notes)
    driver = {"name": "nodefail", "version": version("nodefail"), "rules": [*rules.values()]}
    return {
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [
            {
                "tool": {"driver": driver},
                "invocations": [
                    {"executionSuccessful": is_whole, "toolExecutionNotifications": notes}
                ],
                "results": [_result(finding, reason) for finding, reason in found],
            }
        ],
    }


def _rule(finding: Finding) -> Json:
    link = {"helpUri": finding.links[0].url} if finding.links else {}
    return {"id": finding.rule, "shortDescription": {"text": finding.title}} | link


def _result(finding: Finding, reason: str) -> Json:
    locations = [_location(each.file, each.line) for each in finding.evidence]
    lead = f"{finding.title} ({finding.subject})"
    risk = f" Risk: {finding.risk}" * bool(finding.risk)
    return {
        "ruleId": finding.rule,
        "level": "error",
        "message": _message(f"{lead}. {finding.cause} Fix: {finding.fix}{risk}"),
        "locations": locations[:1],
        "relatedLocations": [each | {"id": n} for n, each in enumerate(locations[1:], 1)],
        "suppressions": [{"kind": "inSource", "justification": reason}] if reason else [],
    }


def _message(text: str) -> Json:
    """In SARIF's plain text, square brackets make a link."""
    return {"text": re.sub(r"\[(?=[^\[\]]*\]\()|\](?=\()", r"\\\g<0>", text)}


def _location(file: str, line: int) -> Json:
    """Relative to where the command ran, which in a pipeline is the repository's root."""
    path = Path(os.path.abspath(file))
    is_below = path.is_relative_to(Path.cwd())
    uri = quote(os.fsencode(path.relative_to(Path.cwd()).as_posix())) if is_below else path.as_uri()
    region = {"region": {"startLine": line}} if line > 0 else {}
    return {"physicalLocation": {"artifactLocation": {"uri": uri}} | region}
