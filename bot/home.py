"""Where nodefail keeps its files, and the catalogue that the environment asks for."""

import os
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, closing, suppress
from pathlib import Path

from platformdirs import user_data_path

from bot.child_process import run_in_child
from bot.compiling import shown
from kb.catalogue import Catalogue, load_catalogue
from kb.format.rule import Rule


def home() -> Path:
    return _path("NODEFAIL_HOME") or user_data_path("nodefail", appauthor=False)


def rules_dir() -> Path | None:
    return _path("NODEFAIL_RULES_DIR")


def open_catalogue(
    extra: Sequence[Rule] = (), compiling: Callable[[], AbstractContextManager[object]] = shown
) -> Catalogue:
    return load_catalogue(home() / "catalogue", rules_dir(), extra, run_in_child, compiling)


def discard_damaged_catalogues() -> bool:
    """Whether there were any. Too slow for every start, so it is for when something has failed."""
    damaged = [file for file in (home() / "catalogue").glob("catalogue-*.db") if is_damaged(file)]
    for file in damaged:
        with suppress(OSError):
            file.unlink()
    return bool(damaged)


def is_damaged(file: Path) -> bool:
    uri = f"{file.absolute().as_uri()}?mode=ro&immutable=1"
    try:
        with closing(sqlite3.connect(uri, uri=True)) as database:
            return database.execute("pragma quick_check(1)").fetchall() != [("ok",)]
    except sqlite3.OperationalError:
        return False  # gone, or not ours to read
    except sqlite3.Error:
        return True


def _path(variable: str) -> Path | None:
    value = os.environ.get(variable, "").strip()
    return Path(value).expanduser() if value else None
