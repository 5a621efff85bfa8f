"""Text of which a part is not known before the apply.

`⟦?⟧` stands for any text. `⟦aws_subnet.a⟧` stands for something that AWS will give that resource,
so `subnet-⟦aws_subnet.a⟧` serves as its id. Neither breaks the YAML, JSON or shell around it.
"""

import re

UNKNOWN = "⟦?⟧"
SYMBOL = re.compile(r"⟦[^⟦⟧]*⟧")
_WITH_PREFIX = re.compile(r"(?:arn:[\w:/⟦?⟧-]*?[:/]|(?<![\w-])[a-z]{2,8}-)?⟦(?!\?)([^⟦⟧]*)⟧")
_WHOLE_LINE = re.compile(rf"^[ \t]*(?:{SYMBOL.pattern})", re.M)
_OF_DATA = re.compile(r"[⟦.␣]data\.aws_[^⟦⟧]{0,300}⟧")
_SYNTAX, _LOOKALIKES = "[]\"/: ,'#\\{}=", "‹›ʺ∕꞉␣‚ʹ♯∖❴❵꞊"
_AWAY, _BACK = str.maketrans(_SYNTAX, _LOOKALIKES, "⟦⟧"), str.maketrans(_LOOKALIKES, _SYNTAX)


class Encoded(str):
    """Stands for the base64 of a text, and is that text, for the judges to read."""

    times: int
    is_gzipped: bool

    def __new__(cls, text: str, times: int = 1, is_gzipped: bool = False) -> "Encoded":
        self = super().__new__(cls, text)
        self.times, self.is_gzipped = times, is_gzipped
        return self


def symbol(address: str) -> str:
    return f"⟦{address.translate(_AWAY)}⟧"


def is_literal(text: str) -> bool:
    return "⟦" not in text


def is_looked_up(text: str) -> bool:
    """By a data source, so it may be another name for anything that exists."""
    return bool(_OF_DATA.search(text))


def is_another(one: str, other: str) -> bool:
    """Whether two ids surely differ. A data source may find anything that is not yet to be made."""
    is_made = any(not is_literal(name) and not is_looked_up(name) for name in (one, other))
    return one != other and (is_made or not (is_looked_up(one) or is_looked_up(other)))


def has_unknown_lines(text: str) -> bool:
    """If so, nothing follows from what a script or a document lacks."""
    return bool(_WHOLE_LINE.search(text))


def readable(text: str) -> str:
    """With each resource's address in place of its id, and an ellipsis for what is unknown."""
    if is_literal(text):
        return text
    named = _WITH_PREFIX.sub(lambda found: found[1].translate(_BACK), text)
    return named.replace(f" ({UNKNOWN})", "").replace(UNKNOWN, "...")
