"""The files that a config may read: those of its repository, or those that were pasted."""

import os
import posixpath
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

import webencodings

_MOST_BYTES, _MOST_LINES = 50_000_000, 2_000_000
_LARGE, _HEAD = 200_000, 8192
_NOT_CONFIG = ("node_modules", "__pycache__", "site-packages", "testdata", "test_data")


class Unreadable(Exception):
    """The message says why, and never quotes the file."""

    def __init__(self, why: str, line: int = 0) -> None:
        super().__init__(why)
        self.line = line


class Missing(Unreadable):
    def __init__(self) -> None:
        super().__init__("no such file or directory")


class Outside(Unreadable):
    """It was not opened, and the message is the same whether or not it exists."""


class Files:
    """Texts by their paths, which have slashes and are shown to people as they are."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self._texts = dict(texts)
        self.used: set[str] = set()  # those that a config has taken in, as `file()` does

    def read(self, path: str) -> str:
        if (text := self._texts.get(posixpath.normpath(path))) is None:
            raise Missing
        return text

    def listed(self, folder: str) -> list[str]:
        """The files of the folder itself, in order."""
        folder = posixpath.normpath(folder)
        return sorted(path for path in self._texts if (posixpath.dirname(path) or ".") == folder)


class Repository(Files):
    """The only way to the disk: to the Git repository around a path, or else to its folder.

    `within` narrows that further. No link leads out of either.
    """

    def __init__(self, path: str, within: Path | None = None) -> None:
        super().__init__({})
        self._within = within and within.resolve()
        real = _resolved(path, self._confine)
        self.is_folder = real.is_dir()
        start = real if self.is_folder else _resolved(posixpath.dirname(path), self._confine)
        tops = (at for at in (start, *start.parents) if os.path.exists(at / ".git"))
        self._root = next(tops, start)

    def admit(self, path: str) -> str:
        """Reads a file that whoever asks has named, so it may be outside the repository."""
        text = self._texts[posixpath.normpath(path)] = _read(_resolved(path, self._confine))
        return text

    def read(self, path: str) -> str:
        path = posixpath.normpath(path)
        if path in self._texts:
            return self._texts[path]
        return _read(_resolved(path, self._keep_inside))

    def listed(self, folder: str) -> list[str]:
        return [path for path, entry in self._entries(folder) if not self._leads_to_folder(entry)]

    def folders(self, top: str) -> Iterator[str]:
        """Without links, hidden ones such as `.terraform`, and those that may not be listed."""
        waiting = [top]
        while waiting:
            try:
                entries = self._entries(folder := waiting.pop())
            except Unreadable:
                if folder == top:
                    raise
                continue
            yield folder
            waiting += (path for path, entry in reversed(entries) if _is_searched(entry))

    def _entries(self, folder: str) -> list[tuple[str, os.DirEntry[str]]]:
        try:
            with os.scandir(_resolved(folder, self._keep_inside)) as entries:
                found = {posixpath.normpath(f"{folder}/{each.name}"): each for each in entries}
        except OSError as error:
            raise _refusal(error) from error
        return sorted(found.items())

    def _leads_to_folder(self, entry: os.DirEntry[str]) -> bool:
        """A link that leads out counts as a file, which says why when it is read."""
        try:
            return (
                _resolved(entry.path, self._keep_inside) if entry.is_symlink() else entry
            ).is_dir()
        except Unreadable:
            return False

    def _confine(self, real: Path) -> None:
        if self._within and not real.is_relative_to(self._within):
            raise Outside("it is outside the folder that nodefail may read")

    def _keep_inside(self, real: Path) -> None:
        self._confine(real)
        if not real.is_relative_to(self._root) or ".git" in real.parts[len(self._root.parts) :]:
            raise Outside("it is outside the repository")


def _resolved(path: str, check: Callable[[Path], None]) -> Path:
    """With no link left in it. `check` raises if it is out of bounds."""
    try:
        try:
            # Only strictly: after a loop of links, the lenient way leaves later links in place.
            real = Path(os.path.realpath(path, strict=True))
        except OSError as error:
            check(Path(os.path.realpath(path)))
            raise _refusal(error) from error
    except (ValueError, RecursionError):
        raise Unreadable("it is not a path that can be followed") from None
    check(real)
    return real


def _is_searched(entry: os.DirEntry[str]) -> bool:
    is_wanted = not entry.name.startswith(".") and entry.name not in _NOT_CONFIG
    return is_wanted and entry.is_dir(follow_symlinks=False)


def _read(path: Path) -> str:
    """UTF-8, or UTF-16 as its mark says. Line ends are kept, since user data depends on them."""
    try:
        if not path.is_file():
            raise Unreadable("it is not a regular file")
        if path.stat().st_size > _MOST_BYTES:
            raise Unreadable(f"it is over the limit of {_MOST_BYTES // 1_000_000} MB")
        with path.open("rb") as file:
            data = file.read(_LARGE)
            if len(data) == _LARGE and "\0" in _decoded(data[:_HEAD]):
                return _decoded(data[:_HEAD])  # enough to tell a saved plan from other binaries
            text = _decoded(data + file.read())
    except OSError as error:
        raise _refusal(error) from error
    if text.count("\n") > _MOST_LINES:
        raise Unreadable(f"it is over the limit of {_MOST_LINES:,} lines")
    return text


def _refusal(error: OSError) -> Unreadable:
    is_missing = isinstance(error, FileNotFoundError)
    return Missing() if is_missing else Unreadable(str(error.strerror).lower())


def _decoded(data: bytes) -> str:
    return str(webencodings.decode(data, "utf-8")[0])
