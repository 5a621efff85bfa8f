"""Says in words whether an amount is high or low, since the classifier reads all numbers alike."""

import re

NEARLY_FULL = 0.85
FEW = 16

_SHARE = re.compile(
    r"(?i)\b(?P<used>\d{1,7})(?: ?(?:%|percent)(?! of (?:the )?(?:pods|nodes|req|time|look))"
    r"| (?:out )?of (?:our |the )?(?P<all>\d{1,7})\b"
    r"(?! (?:nodes|pods|workers|instances|ready|running)))"
    r"(?P<spare> (?:free|left|available|idle))?"
)
_SPARE = re.compile(
    r"(?i)(?<![\w.,/])(?P<count>\d{1,7})(?P<thousands>k\b|,\d{3})?\+?"
    r"(?= (?:(?:free|available|spare) )?(?:ips?|addr\w*)\b| (?:free|left|available|spare)\b)"
)


def with_amounts_in_words(text: str) -> str:
    """`disk at 98%` reports trouble and `disk at 30%` rules it out."""
    return _SHARE.sub(_share, _SPARE.sub(_spare, text))


def _share(found: re.Match[str]) -> str:
    share = int(found["used"]) / max(int(found["all"] or 100), 1)
    is_spare = found["spare"] or "free " in found.string[: found.start()].lower()[-25:]
    used = 1 - share if is_spare else share
    return "exhausted" if used >= NEARLY_FULL else "plenty"


def _spare(found: re.Match[str]) -> str:
    return "plenty" if found["thousands"] or int(found["count"]) > FEW else "not enough"
