"""Bytes as people save them, to text."""

from collections.abc import Iterable, Iterator

import webencodings


def decode(data: bytes) -> str:
    """UTF-8, or UTF-16 as its mark says. Any other byte costs one character."""
    return str(webencodings.decode(data, "utf-8")[0])


def decode_lines(chunks: Iterable[bytes]) -> Iterator[str]:
    """The same for a stream, each line as soon as it has come."""
    rest = ""
    for text in webencodings.iter_decode(chunks, "utf-8")[0]:
        *lines, rest = (rest + text).split("\n")
        yield from lines
    yield rest
