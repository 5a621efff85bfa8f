"""Standard input as messages in UTF-8, each as soon as it has come.

Of one that is too large, only enough is kept to tell that it is.
"""

import os
import select
import sys
from collections.abc import Iterator
from functools import partial

from bot.inputs.documents import MAX_TEXT_BYTES
from classifiers.text.decode import decode_stream

PASTE_SECONDS = 0.05  # lines that come closer together than this were pasted, and are one message
_CHUNK_BYTES = 100_000


def lines() -> Iterator[bytearray]:
    line = bytearray()
    for text in decode_stream(iter(partial(os.read, sys.stdin.fileno(), _CHUNK_BYTES), b"")):
        *ends, rest = text.encode().split(b"\n")
        for end in ends:
            _extend(line, end)
            yield line
            line = bytearray()
        _extend(line, rest)
    yield line


def piped() -> Iterator[bytearray]:
    message = bytearray()
    for line in lines():
        if line.rstrip() != b"---":
            _extend(message, line + b"\n")
            line.clear()
        elif message:
            yield message
            message = bytearray()
    yield message


def typed() -> Iterator[bytearray]:
    import readline  # gives `input` editing, and lines of any length

    readline.parse_and_bind("tab: self-insert")
    is_open = True
    while is_open:
        paste: list[str] = []
        try:
            while not paste or select.select([sys.stdin], [], [], PASTE_SECONDS)[0]:
                paste.append(input("" if paste else "> "))
        except EOFError:
            is_open = False
        yield bytearray("\n".join(paste), "utf-8", "replace")


def _extend(data: bytearray, more: bytes | bytearray) -> None:
    if len(data) <= MAX_TEXT_BYTES:
        data += more
