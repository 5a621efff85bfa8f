"""An observation: one piece of evidence, of any kind, that speaks for or against a rule."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal

from kb.finding import Confidence, Evidence, Finding
from kb.format.rule import Rule

Span = tuple[int, int]  # positions in the letters of a paste
Stance = Literal["for", "suspects", "against"]  # a suspicion counts only beside its symptom


class Directness(IntEnum):
    """How much interpretation stands between the input and the rule."""

    SIMILAR = 0  # its words resemble the rule's
    REWORDED = 1  # it holds the rule's message, nearly
    INFERRED = 2  # its settings fit the rule's conditions
    QUOTED = 3  # it holds the rule's message
    SHOWN = 4  # a judge saw the fault in its data


# By `matched_by`, which is what a report calls the way that an observation was made.
DIRECTNESS = {
    "remark": Directness.SIMILAR,
    "opening": Directness.SIMILAR,
    "tfidf": Directness.SIMILAR,
    "mentions": Directness.SIMILAR,
    "fuzzy": Directness.REWORDED,
    "facts": Directness.INFERRED,
    "signature": Directness.QUOTED,
    "alert": Directness.QUOTED,
    "output": Directness.SHOWN,
    "config": Directness.SHOWN,
    "check": Directness.SHOWN,
}


@dataclass(frozen=True)
class Observation:
    rule: Rule
    matched_by: str
    confidence: Confidence = "high"
    stance: Stance = "for"
    strength: float = 0  # among equally direct ones: literal letters, or a chance in percent
    subject: tuple[str, ...] = ()
    evidence: tuple[Evidence, ...] = ()

    # Where and when.
    group: str = ""  # of several in the input, the one whose settings and values it has
    is_aside: bool = False  # it is about another group than the one that failed
    input: int = 0  # which message or file
    span: Span | None = None  # the text that it is a reading of
    support: tuple[
        Span, ...
    ] = ()  # other text that it rests on, or, if against, all that it is about
    is_in_output: bool = False  # of a command, which the judges have read too
    is_context: bool = False  # from earlier in the thread
    has_stopped: bool = False  # its log goes on without it
    yields_to: frozenset[str] = frozenset()  # rules that read more telling words of its error

    # For the wording.
    seen: str = ""  # the value that a judge saw, or the sign of recovery, as a sentence
    about: tuple[str, ...] = ()  # the objects to name if nothing more exact is known
    note: str = ""
    values: Mapping[str, str] = field(default_factory=dict)
    hints: Mapping[str, int] = field(default_factory=dict)  # for the causes of its differential
    answers_symptom: bool = False  # it holds only because a symptom was there too
    worded: Finding | None = None  # as an earlier report had it

    @property
    def directness(self) -> Directness:
        return DIRECTNESS[self.matched_by]
