"""Bytes as people save them, to text."""

import re
from collections.abc import Iterable, Iterator

import webencodings

from classifiers.text.lines import BLOCK_CHARS

_WIDE = re.compile("[\U00010000-\U0010ffff]")


def decode(data: bytes) -> str:
    """UTF-8, or UTF-16 as its mark says. Any other byte costs one character."""
    return str(webencodings.decode(data, "utf-8")[0])


def decode_large(data: bytes | bytearray) -> str:
    """The same without emoji, one of which makes Python take four bytes for every character."""
    chunks = (bytes(data[at : at + BLOCK_CHARS]) for at in range(0, len(data), BLOCK_CHARS))
    texts = decode_stream(chunks)
    return "".join(text if text.isascii() else _WIDE.sub("\ufffd", text) for text in texts)


def decode_stream(chunks: Iterable[bytes]) -> Iterator[str]:
    """Each piece as soon as it has come."""
    yield from webencodings.iter_decode(chunks, "utf-8")[0]
