"""Compares a policy's text with a request's, when a part of either may be unknown."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase

from checks.model.symbols import SYMBOL
from kb.mask import HIDDEN

Truth = bool | None

# What a config leaves open, a policy variable, and what someone masked before pasting.
_OPEN = re.compile(rf"{SYMBOL.pattern}|\$\{{[^{{}}]*\}}|{HIDDEN.pattern}", re.I)
_HOLE, _OTHER_HOLE = "\0", "\1"


def every(truths: Iterable[Truth]) -> Truth:
    found = set(truths)
    return False if False in found else None if None in found else True


def some(truths: Iterable[Truth]) -> Truth:
    return negated(every(map(negated, truths)))


def negated(truth: Truth) -> Truth:
    return None if truth is None else not truth


def is_plain(text: str) -> bool:
    return not _OPEN.search(text)


def matches(pattern: str, text: str, *, has_wildcards: bool = True) -> Truth:
    if pattern == text and "⟦?" not in text:
        return True
    pattern, text = _OPEN.sub(_OTHER_HOLE, pattern), _OPEN.sub(_HOLE, text)
    # Only a star is sure to cover what is unknown.
    is_sure = has_wildcards and not ("?" in pattern and _HOLE in text)
    if is_sure and fnmatchcase(text, pattern.replace("[", "[[]")):
        return True
    if _OTHER_HOLE not in pattern and _HOLE not in text:
        return False
    ours = re.split(f"[*?{_OTHER_HOLE}]" if has_wildcards else _OTHER_HOLE, pattern)
    return None if _may_meet(ours, text.split(_HOLE)) else False


def _may_meet(one: list[str], other: list[str]) -> bool:
    """Whether some text fits both. Each is a list of parts with any text between them."""
    whole, parts = sorted((one, other), key=len)
    if len(whole) == 1:
        return fnmatchcase(whole[0], "*".join(re.sub(r"[*?[]", r"[\g<0>]", p) for p in parts))
    starts = one[0].startswith(other[0]) or other[0].startswith(one[0])
    return starts and (one[-1].endswith(other[-1]) or other[-1].endswith(one[-1]))
