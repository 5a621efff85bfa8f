"""What a program prints when all is well, and what of that only sounds like trouble."""

import re

from classifiers.text.tone import reports_trouble, shows_success, shows_trouble
from kb.recoveries import log_words

_PASSES = re.compile(r"(?i)\b(?:passed|are ready|is healthy|(?:are|is) running)\b")
_INFORMS = re.compile(
    r"(?m)^[\w.]+/\S+ (?:created|configured|unchanged|patched|drained)$(?!\n.)|\bNormal +[A-Z]"
    r"|^I\d{4} \d\d:|\[[ℹ✔]\]|(?i:level\W{1,3}info\b)|\bINFO\b|\S: [A-Z][a-z]+ing(?: state)?\.\.\."
)


def is_routine(text: str, is_printed: bool) -> bool:
    """A line of progress, a setting, a command or a word of success, with nothing wrong in it."""
    if _INFORMS.search(text):
        return not shows_trouble(text)
    is_well = is_printed or shows_success(text) or bool(_PASSES.search(text))
    return is_well and not reports_trouble(text)


def without_routine(text: str) -> str:
    """Without the known messages of progress that have a "no" or a "cannot" in them."""
    return re.sub("|".join(log_words("routine")), "", text)
