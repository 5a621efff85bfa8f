"""Regular expressions that run in linear time on any paste (RE2)."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import cast

import re2

MOST_MATCHES = 50_000
LAST_BYTES = 500_000


@cache
def linear(pattern: str) -> re.Pattern[bytes]:
    """A case-insensitive pattern for the output of `searchable`."""
    return cast(re.Pattern[bytes], re2.compile(_source(pattern), _options()))


def at_the_ends(pattern: re.Pattern[bytes], data: bytes) -> Iterator[re.Match[bytes]]:
    """Every match, but of very many only the first, and those near the end of the text."""
    count = done = 0
    for match in islice(pattern.finditer(data), MOST_MATCHES):
        count, done = count + 1, match.end()
        yield match
    if count == MOST_MATCHES:
        yield from pattern.finditer(data, max(done, len(data) - LAST_BYTES))


def present(patterns: tuple[str, ...], data: bytes) -> set[str]:
    """Those that `linear` would find, from one pass for all of them."""
    return {patterns[number] for number in _together(patterns).Match(data) or ()}


@cache
def _together(patterns: tuple[str, ...]) -> re2.Set:
    together = re2.Set.SearchSet(_options())
    for pattern in patterns:
        together.Add(_source(pattern))
    together.Compile()
    return together


def _source(pattern: str) -> bytes:
    return b"(?m)" + searchable(pattern)


def _options() -> re2.Options:
    options = re2.Options()
    options.encoding = re2.Options.Encoding.LATIN1
    options.case_sensitive = False
    return options


def searchable(text: str) -> bytes:
    """One byte a character, so that offsets agree with the text's."""
    # eksctl marks its lines with these, and they are all that tells its log from others.
    if not text.isascii():
        text = text.replace("✖", "\x81").replace("✔", "\x82").replace("ℹ", "\x83")
    return text.encode("latin-1", "replace")
