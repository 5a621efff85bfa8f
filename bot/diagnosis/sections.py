"""The kinds of section that a reply is made of. Slack, the terminal and Markdown only draw them.

In every text, backticks mark code, and nothing else is markup.
"""

from dataclasses import KW_ONLY, dataclass

from kb.finding import Confidence, PossibleCause
from kb.format.rule import Link

CAUSES_IN_FULL = 3  # the rest of a differential is small print
LOOK_FOR = "Look for"
ONLY_WITH_ROOM = 7  # the rank of what a phone's screen does without


@dataclass(frozen=True)
class Section:
    _: KW_ONLY
    rank: int = 0  # where room is short, the higher ranks give way first


@dataclass(frozen=True)
class Headline(Section):
    title: str
    text: str = ""
    prefix: str = ""
    subject: str = ""
    standing: str = ""
    confidence: Confidence = "high"
    rule: str = ""
    is_verbatim: bool = False  # typed by a teacher, and to be shown as typed


@dataclass(frozen=True)
class Advice(Section):
    """A step is never shown without its risk."""

    label: str
    text: str
    risk: str = ""
    is_verbatim: bool = False


@dataclass(frozen=True)
class Command(Section):
    label: str
    text: str
    proof: str = ""  # what to look for in its output


@dataclass(frozen=True)
class Quotes(Section):
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Causes(Section):
    label: str
    causes: tuple[PossibleCause, ...]
    first_number: int = 1
    is_aside: bool = False  # their titles will do
    can_be_denied: bool = False  # each gets a button


@dataclass(frozen=True)
class Items(Section):
    label: str
    items: tuple[str, ...]
    is_small_print: bool = False


@dataclass(frozen=True)
class Sources(Section):
    links: tuple[Link, ...]
    rule: str
    author: str = ""


@dataclass(frozen=True)
class Note(Section):
    text: str


@dataclass(frozen=True)
class Alarm(Section):
    text: str
