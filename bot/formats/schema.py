"""The types of the JSON that nodefail prints: MCP's output schemas, and the source of docs/json.md.

Only MCP and the tests check a report against them, since to build them would slow every start.
"""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from bot.diagnosis.report import Status
from checks.model.result import Status as CheckStatus
from kb.finding import Confidence, Dismissal
from kb.format.rule import Kind


class _Object(BaseModel):
    """A field with a default is left out when it is empty."""

    model_config = ConfigDict(extra="forbid")


class Evidence(_Object):
    line: int = Field(description="Its number in its message or file, from 1.")
    text: str = Field("", description="The line, cleaned, masked and cut to 300 characters.")
    file: str = Field("", description="Its file, in a preflight or when there are several.")


class PossibleCause(_Object):
    rule: str = Field(description="The id of its rule.")
    title: str = Field(description="The cause in one line.")
    how_to_tell: str = Field("", description="What tells it from the others.")
    confirm: str = Field("", description="A read-only command that tests it.")


class Link(_Object):
    title: str = Field(description="What the page is.")
    url: str = Field(description="Its address.")


class Advice(_Object):
    """What a rule says. In its sentences, backticks mark code; nothing else is markup."""

    rule: str = Field(description="The rule's id. After a merge, `kb show` leads from the old one.")
    kind: Kind = Field(
        description="A symptom has several possible causes. A template explains a general error, "
        "such as a denied call."
    )
    title: str = Field(description="What is wrong, in one line.")
    cause: str = Field(description="Why it happens.")
    fix: str = Field(description="What to do.")
    risk: str = Field("", description="What the fix can destroy or interrupt.")
    command: str = Field(
        "", description="A command or snippet that fixes it. What is not known stands as `<name>`."
    )
    confirm: str = Field("", description="A read-only command that shows whether this is it.")
    proof: str = Field("", description="What to look for in the output of `confirm`.")
    possible_causes: list[PossibleCause] = Field(description="Of a symptom, the likeliest first.")
    links: list[Link] = Field(description="Documentation and public reports.")
    author: str = Field("", description="Who wrote or taught a team's rule.")
    taught: bool = Field(False, description="True for a rule that was taught in Slack.")


class Finding(Advice):
    confidence: Confidence = Field(description="A low one is a guess, and counts as no answer.")
    matched_by: str = Field(
        description="`signature`, `facts`, `mentions`, `fuzzy`, `tfidf`, `opening`, `alert` or "
        "`remark` for text; `output`, `config` or `check` for a judge's result."
    )
    subject: str = Field("", description="The names or ids of what is at fault.")
    evidence: list[Evidence] = Field(description="The lines that show it.")


class Check(_Object):
    check: str = Field(description="Its name.")
    status: CheckStatus = Field(description="Only a failure is a finding.")
    resource: str = Field(description="What it looked at. It may be empty.")
    detail: str = Field(description="What it saw, or why it was skipped.")
    rule: str = Field(description="The rule that it speaks for or against. It may be empty.")


class Change(_Object):
    what: str = Field(description="A write to the cluster's resources, or how instances differ.")
    who: str = Field("", description="Who made it.")
    when: str = Field("", description="Its time, in ISO 8601.")


class Report(_Object):
    version: Literal[1] = Field(alias="schema", description="New fields do not change it.")
    input: str = Field(
        description="The file, path or cluster; `text`, or `-` for standard input. Empty in a chat."
    )
    status: Status = Field(
        description="`diagnosed` when a cause leads, `symptom` when a symptom does, and `unknown` "
        "with no finding, or only guesses."
    )
    facts: dict[str, str] = Field(description="What the input says of the cluster and its tools.")
    findings: list[Finding] = Field(description="The likeliest first.")
    checks: list[Check] = Field(description="What judges made of a cluster, an output or a config.")
    next_step: str = Field("", description="With no answer: what to paste, or a question back.")
    omitted: int = Field(0, description="How many more findings there are.")
    masked_credentials: list[str] = Field([], description="The kinds that were seen. Rotate them.")
    ruled_out: list[str] = Field([], description="The titles of causes that data rules out.")
    recovered: list[str] = Field([], description="The titles of failures that are over.")
    changes: list[Change] = Field([], description="What changed lately, from a live check.")
    dismissed_alert: Dismissal = Field("", description="Why an alert is no incident.")
    skimmed_lines: int = Field(0, description="How many were searched for exact messages only.")
    from_screenshot: bool = Field(False, description="True if names and ids may be misread.")


class Unread(_Object):
    file: str = Field(description="The file or the folder.")
    line: int = Field(description="The line, or 0.")
    why: str = Field(description="Why it was not read.")


class Preflight(Report):
    judged: list[str] = Field([], description="The clusters and the groups that were judged.")
    unread: list[Unread] = Field([], description="The files and modules that were not read.")
    error: str = Field("", description="Why nothing was judged.")
