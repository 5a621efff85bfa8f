"""Regular expressions that run in linear time on any paste (RE2)."""

import re
from functools import cache
from typing import cast

import re2


@cache
def linear(pattern: str) -> re.Pattern[bytes]:
    """A case-insensitive pattern for the output of `searchable`."""
    options = re2.Options()
    options.encoding = re2.Options.Encoding.LATIN1
    options.case_sensitive = False
    return cast(re.Pattern[bytes], re2.compile(b"(?m)" + searchable(pattern), options))


def searchable(text: str) -> bytes:
    """One byte a character, so that offsets agree with the text's."""
    # eksctl marks its lines with these, and they are all that tells its log from others.
    for mark, byte in (("✖", "\x81"), ("✔", "\x82"), ("ℹ", "\x83")):
        text = text.replace(mark, byte)
    return text.encode("latin-1", "replace")
