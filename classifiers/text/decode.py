"""Bytes as people save them, to text."""

import re
from collections.abc import Iterable, Iterator

import webencodings

from classifiers.text.lines import BLOCK_CHARS

_WIDE = re.compile("[\U00010000-\U0010ffff]")


def decode(data: bytes) -> str:
    """UTF-8, or UTF-16 as its mark says. Any other byte costs one character."""
    return str(webencodings.decode(data, "utf-8")[0])


def decode_large(data: bytes) -> str:
    """The same without emoji, one of which makes Python take four bytes for every character."""
    chunks = (data[at : at + BLOCK_CHARS] for at in range(0, len(data), BLOCK_CHARS))
    texts = webencodings.iter_decode(chunks, "utf-8")[0]
    return "".join(text if text.isascii() else _WIDE.sub("\ufffd", text) for text in texts)


def decode_lines(chunks: Iterable[bytes]) -> Iterator[str]:
    """The same for a stream, each line as soon as it has come."""
    rest = ""
    for text in webencodings.iter_decode(chunks, "utf-8")[0]:
        *lines, rest = (rest + text).split("\n")
        yield from lines
    yield rest
