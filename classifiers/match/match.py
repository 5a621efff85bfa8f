"""A place in a paste at which a rule holds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from classifiers.facts.groups import Group
from classifiers.text.split import Passage
from kb.finding import Confidence
from kb.format.rule import Clause, Rule
from kb.observation import Span


@dataclass(frozen=True)
class Match:
    rule: Rule
    matched_by: str
    confidence: Confidence
    start: int
    end: int
    strength: float  # how specific the match is: about one for each literal letter
    clause: Clause | None = None
    values: dict[str, str] = field(default_factory=dict)
    support: tuple[Span, ...] = ()  # other places that the match rests on
    recovery: Span | None = None  # a later line which shows that the failure passed
    has_stopped: bool = False  # nothing shows that it passed, but its log goes on without it
    group: Group | None = None  # of several, the one that it holds for
    suggests: tuple[str, ...] = ()  # rules that the same words resemble, though less
    parts: tuple[Span, ...] = ()  # of a signature, where its literal words stand
    yields_to: frozenset[str] = frozenset()  # rules that read more telling words of its error

    @property
    def stands(self) -> bool:
        return not self.recovery and self.confidence != "low"

    @property
    def takes_part(self) -> bool:
        """Whether it is weighed against the other built-in messages of its error."""
        return self.stands and self.matched_by == "signature" and not self.rule.is_a_teams

    def behind(self, others: Iterable["Match"]) -> "Match":
        ids = {other.rule.id for other in others} - {self.rule.id}
        if not ids or not self.takes_part:
            return self
        confidence = "medium" if self.rule.kind == "cause" else self.confidence
        return replace(self, confidence=confidence, yields_to=self.yields_to | ids)

    def quotes(self, spans: Sequence[Span]) -> bool:
        return any(a < end and start < b for a, b in self.parts for start, end in spans)

    def reads(self, passage: Passage) -> bool:
        return self.start < passage.end and passage.start < self.end
