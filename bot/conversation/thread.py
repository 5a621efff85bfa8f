"""What a conversation knows. It holds no live data, and can be made again from its events."""

from dataclasses import dataclass, field, replace
from typing import Literal

from bot.diagnosis.report import Report

Verdict = Literal["denied", "tried", "retracted", "suspected", "confirmed", "cleared"]


@dataclass(frozen=True)
class Ruling:
    """What a person has said of a cause, or that a check saw it clear. The latest word counts."""

    rule: str
    verdict: Verdict
    source: str

    @property
    def is_against(self) -> bool:
        return self.verdict in ("denied", "tried", "retracted")


@dataclass(frozen=True)
class Thread:
    heard: int = 0  # how many events
    digest: str = ""  # of those, to notice an edit or a deletion
    evidence: Report = field(default_factory=lambda: Report("message"))  # before anyone's word
    context: tuple[str, ...] = ()  # the messages that new evidence is read together with
    rulings: tuple[Ruling, ...] = ()
    tool: str = ""  # that someone said they use

    # What the bot has said.
    lead: str = ""
    focus: str = ""  # the cause that "it" and "that" mean
    listed: tuple[str, ...] = ()  # the causes that "the second one" counts in
    said: frozenset[str] = frozenset()  # a digest of each part of each reply
    repeats: int = 0  # how often it has said that it has nothing new

    @property
    def has_evidence(self) -> bool:
        return self.evidence.sources is not None

    @property
    def is_closed(self) -> bool:
        return any(each.verdict == "confirmed" for each in self.rulings)

    @property
    def cleared(self) -> list[str]:
        return [each.rule for each in self.rulings if each.verdict == "cleared"]

    def unconfirmed(self) -> "Thread":
        return replace(self, rulings=tuple(r for r in self.rulings if r.verdict != "confirmed"))

    def ruled(self, *rulings: Ruling) -> "Thread":
        is_fixed = any(each.verdict == "confirmed" for each in rulings)
        before = self.unconfirmed() if is_fixed else self
        latest = {each.rule: each for each in (*before.rulings, *rulings)}
        return replace(self, rulings=tuple(latest.values()))

    def reopened(self, rules: set[str]) -> "Thread":
        """Data outweighs what was said before: that they are not the cause, or are fixed."""
        kept = (r for r in self.rulings if r.verdict == "suspected" or r.rule not in rules)
        return replace(self, rulings=tuple(kept))
