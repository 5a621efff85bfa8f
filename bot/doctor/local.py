"""The settings' names, the database, the rules and the screenshot reader."""

import os
import shutil
from collections.abc import Iterator
from contextlib import closing
from difflib import get_close_matches
from tempfile import TemporaryFile

from sqlalchemy import URL, delete, false

from bot.doctor.result import Result
from bot.history import database as db
from bot.history.tables import jobs
from bot.history.team_rules import TeamRules
from bot.home import discard_damaged_catalogues, home, open_catalogue, rules_dir
from bot.settings import Settings
from bot.variables import known_names
from kb.errors import NodefailError
from kb.format.rule import Rule

_HOME = "Set NODEFAIL_HOME to a folder that this user may write to."
_SQLITE = "Check NODEFAIL_HOME's owner and free space. If the file is damaged, restore a back-up."
_POSTGRESQL = (
    "Check NODEFAIL_DATABASE_URL, that the server can be reached from here, "
    "and that the user owns the database."
)


def examine_names() -> Iterator[Result]:
    """A misspelt variable is otherwise ignored in silence."""
    known = known_names()
    for name in sorted(os.environ.keys() - known):
        # Kubernetes sets NODEFAIL_SERVICE_* and NODEFAIL_PORT_* beside a Service of that name.
        if name.startswith(("NODEFAIL_SERVICE_", "NODEFAIL_PORT_", "NODEFAIL_TEST_")):
            continue
        if name.startswith("NODEFAIL_"):
            tails = {other.removeprefix("NODEFAIL_"): other for other in known}
            like = get_close_matches(name.removeprefix("NODEFAIL_"), tails, 1)
            mend = f"Did you mean {tails[like[0]]}?" if like else "docs/settings.md lists them."
            yield Result("settings", "warn", f"{name} is not a setting", mend)


def examine_storage(settings: Settings | None) -> Iterator[Result]:
    try:
        home().mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=home()).close()
    except OSError as error:
        yield Result("home", "fail", f"cannot write to {home()}: {error.strerror}", _HOME)
    taught: list[Rule] = []
    if settings:
        try:
            url = db.database_url(settings)
            with db.explaining(url, "use"):
                state, taught = _try_database(url)
            yield Result("database", "ok", f"{db.describe(url)}, {state}")
        except db.NewerSchemaError as error:
            mend = "docs/operating.md says how to go back a version."
            yield Result("database", "fail", str(error), mend)
        except NodefailError as error:
            mend = _POSTGRESQL if settings.database_url else _SQLITE
            yield Result("database", "fail", str(error), mend)
    yield _rules(taught)


def examine_screenshots() -> Result:
    if shutil.which("tesseract"):
        return Result("screenshots", "ok", "tesseract is installed")
    mend = "Run `apt install tesseract-ocr` or `brew install tesseract`."
    return Result("screenshots", "warn", "they cannot be read without tesseract", mend)


def _try_database(url: URL) -> tuple[str, list[Rule]]:
    """Never migrates for good: an older nodefail may be running on it."""
    if (file := db.sqlite_file(url)) and not file.exists():
        return "to be created at the first start", []
    with closing(db.connect(url)) as database:
        with db.migration_lock(database) as connection:
            if file and connection.exec_driver_sql("pragma quick_check(1)").scalar() != "ok":
                raise NodefailError(f"the database {file} is damaged")
            if version := db.schema_of(connection):
                connection.execute(delete(jobs).where(false()))
            else:
                db.migrate(connection)
            connection.rollback()
        if version == db.schemas()[-1]:
            return f"schema {version}", TeamRules(database).all()
    return f"schema {version}, to be upgraded at the next start" if version else "empty", []


def _rules(taught: list[Rule]) -> Result:
    discard_damaged_catalogues()
    try:
        count = len(list(open_catalogue(taught).rules()))
    except NodefailError as error:
        mend = "Correct the file, or NODEFAIL_RULES_DIR. `nodefail kb lint` lists every problem."
        return Result("rules", "fail", str(error), mend)
    folder = f", with those in {rules_dir()}" if rules_dir() else ""
    return Result("rules", "ok", f"{count} load{folder}; {len(taught)} taught in Slack")
