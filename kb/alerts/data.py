"""Reads the formats of alerts, and the table of those that are well known."""

from dataclasses import dataclass
from functools import cache

from kb.data import read_data


@dataclass(frozen=True)
class Heading:
    pattern: str
    resolved: bool = False
    doubtful: bool = False
    wraps: bool = False
    part: bool = False
    told: bool = False
    alone: bool = False


@dataclass(frozen=True)
class Formats:
    headings: list[Heading]
    bygone: str
    hints: str
    vendors: str
    over: list[str]
    lead: str
    furniture: str
    other_paste: str
    own_words: list[str]
    end_of_mention: str
    end_of_title: str
    name: str
    summary: str
    noise: str
    compounds: str
    labels: dict[str, list[str]]


@dataclass(frozen=True)
class KnownAlert:
    rule: str  # empty for one that is about something else
    names: str  # each a pattern, or empty
    titles: str
    with_: tuple[str, ...]
    examples: tuple[str, ...]


@cache
def formats() -> Formats:
    fields = read_data("alerts/formats.yaml")
    return Formats(**fields | {"headings": [Heading(**each) for each in fields["headings"]]})


@cache
def known_alerts() -> list[KnownAlert]:
    return [
        KnownAlert(
            entry.get("rule", ""),
            "|".join(rf"\b{name}\b" for name in entry.get("names", ())),
            "|".join(entry.get("titles", ())),
            tuple(entry.get("with", ())),
            tuple(entry["examples"]),
        )
        for entry in read_data("alerts/known.yaml")["alerts"]
    ]


def alert_words(name: str) -> str:
    return str(read_data("alerts/known.yaml")["words"][name])
