"""Unpacks archives in memory, within limits. Nothing is written to disk."""

import bz2
import gzip
import io
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from typing import IO, Any

from bot.inputs.documents import MAX_TEXT_BYTES
from kb.errors import NodefailError

MAX_UNPACKED_BYTES = MAX_TEXT_BYTES
MAX_MEMBERS = 5000
MAX_DEPTH = 4  # a rotated .gz in a .tar.gz in a CI's .zip

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_STREAMS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b": gzip.open,
    **{b"BZh%d1AY&SY" % level: bz2.open for level in range(1, 10)},
    b"\xfd7zXZ\x00": lzma.open,
}
_DAMAGED = (OSError, EOFError, ValueError, zlib.error, lzma.LZMAError, tarfile.TarError)
# What zipfile and tarfile trip over: a file with no name, or headers that chain without end.
_MALFORMED = (zipfile.BadZipFile, NotImplementedError, IndexError, OverflowError, RecursionError)

Member = tuple[str, bytes]


def is_archive(data: bytes) -> bool:
    return data.startswith((*_ZIP, *_STREAMS)) or data[257:263] in (b"ustar\0", b"ustar ")


def unpack(data: bytes, name: str) -> list[Member]:
    """Each file's path and content. A lone compressed file has no path."""
    try:
        return list(_Unpacker(name).members(data, "", 0))
    except (*_DAMAGED, *_MALFORMED) as error:
        raise NodefailError(f"{name}: this archive is damaged or cut short") from error


class _Unpacker:
    def __init__(self, name: str) -> None:
        self._name = name
        self._room = MAX_UNPACKED_BYTES
        self._count = 0
        self._work = 0

    def members(self, data: bytes, path: str, depth: int) -> Iterator[Member]:
        if not is_archive(data):
            yield path, data
            return
        if depth == MAX_DEPTH:
            raise NodefailError(f"{self._name}: archives are nested more than {MAX_DEPTH} deep")
        if depth:
            self._room += len(data)  # what it holds is counted in its place
        for inner, body in self._open(data):
            yield from self.members(body, inner or path, depth + 1)

    def _open(self, data: bytes) -> Iterator[Member]:
        opener = next((o for magic, o in _STREAMS.items() if data.startswith(magic)), None)
        if opener:
            yield "", self._read(opener(io.BytesIO(data)))
        elif data.startswith(_ZIP):
            yield from self._zip(data)
        else:
            yield from self._tar(data)

    def _zip(self, data: bytes) -> Iterator[Member]:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for entry in archive.infolist():
                self._count_one()
                if entry.flag_bits & 1:
                    raise NodefailError(f"{self._name}: this archive needs a password")
                if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    # zipfile unpacks the other methods with no bound on their size.
                    raise NodefailError(f"{self._name}: zip it again with the default compression")
                if not entry.is_dir() and not entry.filename.startswith("__MACOSX/"):
                    yield entry.filename, self._read(archive.open(entry))

    def _tar(self, data: bytes) -> Iterator[Member]:
        with tarfile.open(fileobj=io.BytesIO(data), mode="r:") as archive:
            for entry in archive:
                self._count_one()
                if entry.isfile() and (stream := archive.extractfile(entry)):
                    yield entry.name.removeprefix("./"), self._read(stream)

    def _count_one(self) -> None:
        self._count += 1
        if self._count > MAX_MEMBERS:
            raise NodefailError(f"{self._name}: over the limit of {MAX_MEMBERS} files")

    def _read(self, stream: IO[bytes]) -> bytes:
        with stream:
            data = stream.read(self._room + 1)
        self._room -= len(data)
        self._work += len(data)
        if self._room < 0 or self._work > MAX_DEPTH * MAX_UNPACKED_BYTES:
            raise NodefailError(
                f"{self._name}: unpacks to over the limit of {MAX_UNPACKED_BYTES // 1_000_000} MB; "
                "send the log that holds the error"
            )
        return data
