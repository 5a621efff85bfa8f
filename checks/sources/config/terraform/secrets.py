"""Few variables that hold a secret are marked `sensitive`, so their names are heeded too."""

import re
from copy import copy
from typing import Any

from checks.model.gap import unknown
from checks.model.settings import Settings
from checks.model.symbols import is_literal

_OF_A_SECRET = re.compile(
    r"(?:pass(?:word|wd|phrase)|(?<![a-z])(?:pass|pwd|pat|psk)|secret|token|credentials?"
    r"|(?:api|access|secret|private|licen[cs]e|auth)[_-]?key|activation[_-]?code)"
    r"(?:[_-]?(?:b64|base64|value))?$",
    re.I,
)


def is_secret(name: str, value: Any) -> bool:
    """An empty one, a flag and an ARN give nothing away."""
    is_text = isinstance(value, str) and value not in ("", "true", "false") and is_literal(value)
    return is_text and not value.startswith("arn:") and _names_a_secret(name)


def name_within(outer: str, key: str) -> str:
    """The name that counts for a member: a password by environment is still a password."""
    return outer if _names_a_secret(outer) else key


def unless_secret(name: str, value: Any) -> Any:
    """What is unknown cannot be quoted, whatever is made of it."""
    return unknown(f"`{name}` may be a secret") if is_secret(name, value) else value


def without_secrets(name: str, value: Any) -> Any:
    """At any depth."""
    if isinstance(value, Settings):
        found = copy(value)
        found.update({k: without_secrets(name_within(name, k), v) for k, v in value.items()})
        return found
    if isinstance(value, list):
        return type(value)(without_secrets(name, each) for each in value)
    return unless_secret(name, value)


def _names_a_secret(name: str) -> bool:
    return bool(_OF_A_SECRET.search(name[-40:]))
