"""A place in a paste at which a rule holds."""

from dataclasses import dataclass, field

from classifiers.facts.groups import Group
from classifiers.text.split import Passage
from kb.finding import Confidence
from kb.observation import Span
from kb.rule import Clause, Rule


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

    @property
    def stands(self) -> bool:
        return not self.recovery and self.confidence != "low"

    def reads(self, passage: Passage) -> bool:
        return self.start < passage.end and passage.start < self.end
