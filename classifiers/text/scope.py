"""Tells our field from its look-alikes: other clouds' clusters, and other services on AWS."""

from functools import cache, cached_property

from classifiers.text.paste import Paste
from classifiers.text.patterns import linear, present, searchable
from kb.data import scope_markers

# A paste this short is about one thing; a longer log is judged error by error.
ONE_SUBJECT_CHARS = 2500
_REACH = 400


def names_kubernetes(data: bytes) -> bool:
    return _names("kubernetes", data)


def names_our_field(data: bytes) -> bool:
    return any(_names(markers, data) for markers in ("kubernetes", "aws", "jargon"))


def speaks_of_nodes(data: bytes) -> bool:
    return _names("common_words", data)


def is_on_another_platform(data: bytes) -> bool:
    return _names("other_platforms", data) and not _names("aws", data)


def subjects(text: str) -> frozenset[str]:
    """The tools and features that a text is about, each as the pattern that tells it."""
    return subjects_in(searchable(text))


def subjects_in(data: bytes) -> frozenset[str]:
    return frozenset(present(tuple(scope_markers("subjects")), data))


class Scope:
    def __init__(self, paste: Paste) -> None:
        self._paste = paste

    def excludes(self, start: int, end: int) -> bool:
        """Whether the error at these positions is another field's. Lacking context is not."""
        if self._is_elsewhere:
            return True
        left, right = self._paste.line_bounds(start, end, _REACH)
        line = self._paste.data[left:right]
        if _names("others_resources", line):
            return True
        if names_kubernetes(line) or not _names("other_services", line):
            return False
        return not names_kubernetes(self._paste.data[max(left - _REACH // 2, 0) : right + _REACH])

    @cached_property
    def _is_elsewhere(self) -> bool:
        data = self._paste.data
        if is_on_another_platform(data):
            return True
        is_short = len(data) < ONE_SUBJECT_CHARS
        return is_short and _names("other_services", data) and not names_kubernetes(data)


def _names(markers: str, data: bytes) -> bool:
    return bool(linear(_any_of(markers)).search(data))


@cache
def _any_of(markers: str) -> str:
    return "|".join(scope_markers(markers))
