"""Opens the database, and brings its schema up to date under a lock."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from filelock import FileLock
from sqlalchemy import URL, Connection, Engine, Insert, Table, create_engine, event, make_url, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DatabaseError, DBAPIError, InternalError, OperationalError

from bot.home import home
from bot.settings import Settings
from kb.errors import NodefailError

_MIGRATION_LOCK = 0x6E6F6465  # any number that all replicas agree on
_LOCK = text("select pg_advisory_xact_lock(hashtextextended(:name, 0))")
_BUSY_SECONDS = 2  # Slack wants its acknowledgement within 3


class NewerSchemaError(NodefailError):
    """A later release has migrated the database."""


class Database:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.is_sqlite = engine.dialect.name == "sqlite"
        self._writing = threading.Lock()
        self._last_failure: OperationalError | None = None
        self._upserts: dict[Table, Insert] = {}

    def read(self) -> Connection:
        return self.engine.connect()

    @contextmanager
    def write(self) -> Iterator[Connection]:
        # SQLite has one writer, and would make the others sleep rather than queue.
        turn: AbstractContextManager[Any] = self._writing if self.is_sqlite else nullcontext()
        known = self._last_failure
        with turn:
            # Or each writer in the queue would wait out the same lock in turn.
            if (failure := self._last_failure) and failure is not known:
                raise OperationalError(None, None, failure.orig or failure)
            try:
                with self.engine.begin() as connection:
                    yield connection
            except OperationalError as error:
                self._last_failure = error
                raise

    def lock(self, connection: Connection, name: str) -> None:
        """Against other writers that ask for this name, until the transaction ends."""
        if not self.is_sqlite:  # which has one writer anyway
            connection.execute(_LOCK, {"name": name})

    def insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """An insert that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
        return sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)

    def upsert(self, table: Table) -> Insert:
        """Replaces the row that has the same primary key."""
        if table not in self._upserts:
            insert = self.insert(table)
            newer = {c.name: insert.excluded[c.name] for c in table.c if not c.primary_key}
            self._upserts[table] = insert.on_conflict_do_update(
                index_elements=table.primary_key, set_=newer
            )
        return self._upserts[table]

    def overwrite_old_pages(self) -> None:
        """After a text was removed: SQLite's log would keep it until it is next filled."""
        if self.is_sqlite:
            with self._writing, self.engine.connect() as connection:
                connection.exec_driver_sql("pragma wal_checkpoint(truncate)")

    def close(self) -> None:
        self.engine.dispose()


def open_database(settings: Settings) -> Database:
    url = database_url(settings)
    with explaining(url):
        database = connect(url)
        try:
            with migration_lock(database) as connection:
                is_upgrade = schema_of(connection) not in (None, schemas()[-1])
                migrate(connection)
            if is_upgrade:
                database.overwrite_old_pages()
        except BaseException:
            database.close()
            raise
    return database


def database_url(settings: Settings) -> URL:
    if not settings.database_url:
        return sqlite_url(home() / "history.db")
    wrong = NodefailError(
        "NODEFAIL_DATABASE_URL: write it as postgresql://user:password@host/name, "
        "with an @ in the password as %40"
    )
    try:
        url = make_url(settings.database_url.get_secret_value())
    except (ArgumentError, ValueError):
        raise wrong from None
    # After a bare @, the rest of a password would be shown in errors as the host or the name.
    is_whole = "@" not in f"{url.host}{url.database}"
    if url.get_backend_name() in ("postgres", "postgresql") and is_whole:
        return url.set(drivername="postgresql+psycopg")
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return url
    raise wrong


def sqlite_url(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


def sqlite_file(url: URL) -> Path | None:
    return Path(str(url.database)) if url.drivername == "sqlite" else None


def describe(url: URL) -> str:
    """Without its password."""
    shown = url.set(drivername=url.get_backend_name(), query={})
    return str(sqlite_file(url) or shown.render_as_string(hide_password=True))


def fault(error: BaseException) -> str:
    """The driver's reason, when the database is at fault. Its other errors may quote a row."""
    # SQLite reports a damaged file with the base class.
    if isinstance(error, OperationalError | InternalError) or type(error) is DatabaseError:
        return str(error.orig).partition("\n")[0] or "no reason given"
    return ""


@contextmanager
def explaining(url: URL, doing: str = "open") -> Iterator[None]:
    """Turns the driver's errors into one line."""
    try:
        yield
    except (DBAPIError, OSError) as error:
        why = str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
        raise NodefailError(f"cannot {doing} the database {describe(url)}: {why}") from error


def connect(url: URL) -> Database:
    """Leaves the schema as it is."""
    file = sqlite_file(url)
    return Database(_sqlite_engine(url, file) if file else _postgresql_engine(url))


def _sqlite_engine(url: URL, file: Path) -> Engine:
    file.parent.mkdir(parents=True, exist_ok=True)
    if not file.exists():
        file.touch(mode=0o600)
    engine = create_engine(
        url, hide_parameters=True, max_overflow=-1, connect_args={"timeout": _BUSY_SECONDS}
    )

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: Any) -> None:
        for pragma in ("synchronous=full", "foreign_keys=on", "secure_delete=on"):
            connection.execute(f"pragma {pragma}")

    return engine


def _postgresql_engine(url: URL) -> Engine:
    defaults = {
        "connect_timeout": 5,
        "tcp_user_timeout": 10_000,
        "keepalives_idle": 10,
        "client_encoding": "utf8",
        "application_name": "nodefail",
    }
    return create_engine(
        url,
        hide_parameters=True,
        pool_pre_ping=True,
        pool_size=10,
        connect_args={name: value for name, value in defaults.items() if name not in url.query},
    )


@contextmanager
def migration_lock(database: Database) -> Iterator[Connection]:
    """A transaction that no other process's migration runs beside."""
    if file := sqlite_file(database.engine.url):
        with FileLock(f"{file}.lock"), database.engine.begin() as connection:
            connection.exec_driver_sql("pragma journal_mode=wal")
            # The driver opens no transaction for DDL, and a crash must not leave half a schema.
            connection.exec_driver_sql("begin")
            yield connection
    else:
        with database.engine.begin() as connection:
            connection.exec_driver_sql(f"select pg_advisory_xact_lock({_MIGRATION_LOCK})")
            yield connection


def migrate(connection: Connection, to: str = "head") -> None:
    schema_of(connection)
    command.upgrade(_alembic(connection), to)


def schemas() -> list[str]:
    """Every schema version that this nodefail knows, oldest first."""
    scripts = ScriptDirectory.from_config(_alembic()).walk_revisions()
    return [script.revision for script in scripts][::-1]


def schema_of(connection: Connection) -> str | None:
    """None for an empty database. One from a newer nodefail is refused."""
    current = MigrationContext.configure(connection).get_current_revision()
    if current and current not in (known := schemas()):
        raise NewerSchemaError(
            f"the database has schema {current}, from a newer nodefail, and this one knows up to "
            f"{known[-1]}; upgrade it, or restore a back-up into an empty database"
        )
    return current


def _alembic(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config
