"""What the bot says after an event, and what its face has to do about it."""

from dataclasses import dataclass

from bot.diagnosis.report import Report
from bot.diagnosis.sections import Section


@dataclass(frozen=True)
class Reply:
    report: Report  # of the whole case
    sections: tuple[Section, ...]  # none if there was nothing to read, or help was asked for
    is_news: bool = False  # it has a finding or an unknown error that the thread had not heard
    offers_verdict: bool = False  # "That fixed it" and "Wrong cause"
    offers_more: bool = False
    offers_teaching: bool = False
    closes: bool = False  # someone says that the first finding's fix worked
    wants_check: bool = False  # someone asks for the cluster to be checked again
    asks_history: bool = False  # the face says whether this has happened before
