"""A finding: one rule's answer, filled in for one input."""

from dataclasses import dataclass, field
from typing import Literal

from kb.format.rule import Kind, Link

Confidence = Literal["high", "medium", "low"]
Dismissal = Literal["", "resolved", "unrelated"]  # why an alert is no incident


@dataclass(frozen=True)
class Evidence:
    line: int
    text: str
    source: str = ""  # the message or the file that it is from, so that it can go when that does
    file: str = ""  # of a folder or an archive


@dataclass(frozen=True)
class PossibleCause:
    rule: str
    title: str
    how_to_tell: str
    confirm: str = ""


@dataclass(frozen=True)
class Finding:
    """In `cause`, `fix`, `risk` and `how_to_tell`, backticks mark code; nothing else is markup."""

    rule: str
    kind: Kind
    title: str
    confidence: Confidence
    matched_by: str  # signature, facts, mentions, fuzzy, tfidf, output, config or check
    cause: str
    fix: str
    risk: str = ""
    confirm: str = ""
    author: str = ""
    taught: bool = False
    possible_causes: tuple[PossibleCause, ...] = ()
    links: tuple[Link, ...] = ()
    evidence: tuple[Evidence, ...] = ()
    subject: str = ""  # the names or ids of what is at fault
    command: str = ""  # what fixes it, in the input's tool
    proof: str = ""  # which output of `confirm` proves the cause
    values: dict[str, str] = field(
        default_factory=dict, compare=False
    )  # for the rule's other parts

    @property
    def is_live(self) -> bool:
        """Whether it was read from the cluster, and not from what somebody pasted."""
        return self.matched_by == "check"

    @property
    def is_before_apply(self) -> bool:
        """Whether it is of a config that has yet to fail, so that there is nothing to confirm."""
        return self.matched_by == "config" and not self.confirm

    @property
    def is_judged(self) -> bool:
        """Whether a judge saw it in a resource."""
        return self.matched_by in ("check", "output", "config")
