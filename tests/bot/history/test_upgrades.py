"""Databases that the bot wrote under each schema: opening, backing up, restoring and moving them."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import select

from bot.history import database as db
from bot.history.backup import back_up, copy_rows, restore
from bot.history.diagnoses import History
from bot.history.inbox import Inbox
from bot.history.rewriting import masking, purge_text
from bot.history.tables import diagnoses, feedback, metadata
from bot.history.team_rules import TeamRules
from bot.settings import Settings
from bot.slack.requests import Question
from kb.errors import NodefailError

WRITTEN_BY = Path(__file__).with_name("written_by")
OLDEST = db.schemas()[0]


def recorded(version, folder):
    dump = WRITTEN_BY / f"{version}.sql"
    assert dump.exists(), "run `python -m tests.bot.history.record_schema`"
    with closing(sqlite3.connect(folder / "old.db")) as connection:
        connection.executescript(dump.read_text())
    return folder / "old.db"


def fill(settings, version, folder):
    """Makes the settings' database what that version would have left."""
    with (
        closing(db.connect(db.sqlite_url(recorded(version, folder)))) as old,
        closing(db.connect(db.database_url(settings))) as database,
        old.read() as source,
        database.write() as target,
    ):
        db.migrate(target, version)
        copy_rows(source, database, target)


def assert_all_is_there(database):
    with database.read() as connection:
        ids = connection.scalars(select(diagnoses.c.id).order_by(diagnoses.c.created_at)).all()
        assert connection.scalars(select(feedback.c.verdict)).all() == ["fixed"]
    replies = map(History(database).get, ids)
    known, unknown, *_ = (d.report for d in replies if not (d.prompt and d.prompt.click))
    assert (known.answers[0].rule, unknown.status) == ("bottlerocket-user-data-not-toml", "unknown")
    assert [rule.cause for rule in TeamRules(database).all()] == ["No badge."]
    inbox = Inbox(database, 20)
    assert inbox.add("a new job", "notice", {}, lane="slow")
    with database.write() as connection:
        connection.exec_driver_sql("update jobs set due_at = 0")
    assert "TOML" in Question.model_validate(inbox.claim("quick").payload).model_dump_json()


def rows(settings):
    with closing(db.open_database(settings)) as database, database.read() as connection:
        return {
            table.name: connection.execute(select(table).order_by(*table.primary_key)).all()
            for table in metadata.sorted_tables
        }


@pytest.mark.parametrize("version", db.schemas())
def test_a_database_of_each_version_is_upgraded_with_all_it_held(settings, version, tmp_path):
    fill(settings, version, tmp_path)
    with closing(db.open_database(settings)) as database:
        assert_all_is_there(database)


def test_a_back_up_of_schema_0002_restores_whole(settings, tmp_path):
    old = Settings(database_url=f"sqlite:///{recorded('0002', tmp_path)}")
    back_up(old, tmp_path / "backup.db")
    restore(settings, tmp_path / "backup.db")
    with closing(db.open_database(settings)) as database:
        assert_all_is_there(database)


def test_a_back_up_keeps_clicks_and_cases_and_a_purge_drops_the_cases(settings, tmp_path):
    added = restore(settings, recorded("0004", tmp_path))
    assert added["events"] and added["threads"]
    with closing(db.open_database(settings)) as database:
        purge_text(database, "nothing that is stored", dry_run=False)
    assert not rows(settings)["threads"]


def test_an_old_sqlite_file_moves_whole_and_only_once(settings, tmp_path):
    file = recorded(OLDEST, tmp_path)
    before = file.read_bytes()
    added = restore(settings, file)
    assert {table for table, count in added.items() if not count} == {"events", "threads"}
    assert not any(restore(settings, file).values())
    assert file.read_bytes() == before
    with closing(db.open_database(settings)) as database:
        assert_all_is_there(database)


def test_a_back_up_upgrades_nothing_and_restores_every_value(settings, tmp_path):
    fill(settings, OLDEST, tmp_path)
    file = tmp_path / "backup.db"
    back_up(settings, file)
    assert file.stat().st_mode & 0o077 == 0
    for url in (db.database_url(settings), db.sqlite_url(file)):
        with closing(db.connect(url)) as database, database.read() as connection:
            assert db.schema_of(connection) == OLDEST

    elsewhere = Settings(database_url=f"sqlite:///{tmp_path}/restored.db")
    restore(elsewhere, file)
    assert rows(elsewhere) == rows(settings)
    with pytest.raises(NodefailError, match="exists already"):
        back_up(settings, file)


def test_an_empty_database_gives_no_back_up(settings, tmp_path):
    with pytest.raises(NodefailError, match="nothing to back up"):
        back_up(settings, tmp_path / "backup.db")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("content", "why"),
    [(b"", "not a back-up"), (b"x" * 999, "not a database"), (None, "No such file")],
    ids=["empty", "other", "missing"],
)
def test_what_is_no_back_up_is_named(content, why, tmp_path):
    file = tmp_path / "wrong.db"
    if content is not None:
        file.write_bytes(content)
    with pytest.raises(NodefailError, match=rf"wrong\.db.*{why}"):
        restore(Settings(), file)


def test_a_back_up_from_a_newer_version_is_refused(tmp_path):
    file = recorded(OLDEST, tmp_path)
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("update alembic_version set version_num = '9999'")
    with pytest.raises(NodefailError, match="newer nodefail"):
        restore(Settings(), file)


def test_the_upgrade_masks_what_an_earlier_release_stored(settings, tmp_path, home):
    file = recorded("0002", tmp_path)
    with closing(sqlite3.connect(file)) as old, old:
        for table, column, words in [
            ("diagnoses", "report", "could be processed."),
            ("diagnoses", "sample", "the blue pool"),
            ("diagnoses", "shape", "the blue pool"),
            ("jobs", "payload", "could be processed."),
            ("team_rules", "rule", "Get one."),
            ("team_rules", "rule", 'withheld the blue pool"]'),
        ]:
            secret = re.sub(r'("\])?$', r" --password Otter.mango42\1", words, count=1)
            old.execute(f"update {table} set {column} = replace({column}, ?, ?)", [words, secret])
    if not settings.database_url:
        file.rename(home / "history.db")
    else:
        restore(settings, file)
    with closing(db.open_database(settings)) as database:
        assert_all_is_there(database)
        (rule,) = TeamRules(database).all()
        assert rule.fix["default"] == "Get one. --password [redacted]"
        assert rule.status == "draft"  # its line lost a part, and could now match anything
        redraw = Inbox(database, 20).claim("slow")
        assert redraw.kind == "erasure" and len(redraw.payload["diagnoses"]) == 1
        assert not any(b"mango" in each.read_bytes() for each in home.glob("history.db*"))
    assert "mango" not in repr(rows(settings))


def test_a_purge_finds_a_text_that_a_quotation_cut_and_spares_the_structure(settings, tmp_path):
    fill(settings, "0002", tmp_path)
    with closing(db.open_database(settings)) as database:
        for word in ("high", "signature", "question", "message"):
            purge_text(database, word, dry_run=False)
        assert purge_text(database, "Warden withheld", dry_run=True)["team_rules"] == 1
        assert purge_text(database, "warden withheld", dry_run=False)["team_rules"] == 1
        assert "warden" not in repr(rows(settings))
        assert_all_is_there(database)
    mask = masking("open sesame now")
    assert [mask("it said open ses…"), mask("…ame now it said")] == [
        "it said [redacted]…",
        "…[redacted] it said",
    ]
