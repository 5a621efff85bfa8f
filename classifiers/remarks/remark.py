"""The things that a person can do with words in an incident's thread."""

from dataclasses import dataclass
from typing import Literal, get_args

Statement = Literal["tells", "denies", "tried", "suspects", "aside", "fixed", "chat"]
Question = Literal[
    "why", "check", "command", "safe", "meanwhile", "prevent", "others",
    "before", "which", "status", "recheck", "asks", "help",
]  # fmt: skip
Act = Literal[Statement, Question]
QUESTIONS: frozenset[Act] = frozenset(get_args(Question))


@dataclass(frozen=True)
class Remark:
    act: Act
    text: str  # exactly as it stands in the message
    chance: float
