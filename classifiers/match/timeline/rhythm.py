"""Measures stretches of a log: whether a repeating line is due again, and how long a calm lasts."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from classifiers.match.timeline.records import Record, seconds_between

REPEATS_TIMED = 8
MISSED_TURNS = 2.1  # a retry that backs off doubles its wait
LONGEST_SECOND_WAIT = 120
PROMPT_RETRY = 30

# Pairs of ordinary lines and seconds, any of which shows that a program is back at work.
Enough = Sequence[tuple[int, int]]
AFTER_A_RETRY = ((3, 5), (2, 60), (8, 0))
AFTER_AN_ERROR = ((3, 30), (2, 180), (8, 5), (20, 0))
AFTER_A_CRASH = ((5, 60), (25, 0))
LONG_CALM = ((4, 120), (30, 10))


def is_due(repeats: Sequence[Record], end: Record) -> bool:
    """Whether the log ends before a repeating line has missed its turn."""
    repeats = repeats[-REPEATS_TIMED:]
    has_clock = all(seconds_between(each, end) is not None for each in repeats)

    def apart(earlier: Record, later: Record) -> float:
        if has_clock:
            return seconds_between(earlier, later) or 0
        return abs(later.number - earlier.number)

    gaps = [gap for pair in pairwise(repeats) if (gap := apart(*pair)) >= 1]
    if not gaps:
        return False
    silence = apart(repeats[-1], end)
    if len(gaps) == 1:  # twice is hardly a rhythm
        return silence < min(1.5 * gaps[0], LONGEST_SECOND_WAIT)
    backs_off = gaps[-2] < gaps[-1] < 4 * gaps[-2]
    wait = gaps[-1] if backs_off else median(gaps[-4:])
    # Warnings of a retry that come minutes apart are each a retry that worked.
    if not backs_off and repeats[-1].level != "e" and repeats[-1].says("retry"):
        wait = min(wait, PROMPT_RETRY)
    return silence < MISSED_TURNS * wait


def lasts(records: Sequence[Record], enough: Enough, since: Record | None = None) -> bool:
    timed = [each for each in (since, *records) if each and each.time]
    spans = (seconds_between(timed[0], each) for each in reversed(timed))
    seconds = next((span for span in spans if span is not None), 0)
    return any(len(records) >= lines and seconds >= least for lines, least in enough)
