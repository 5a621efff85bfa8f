"""Bytes as people save them, to text."""

import webencodings


def decode(data: bytes) -> str:
    """UTF-8, or UTF-16 as its mark says. Any other byte costs one character."""
    return str(webencodings.decode(data, "utf-8")[0])
