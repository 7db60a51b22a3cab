"""Formats, migrations and backups."""

import asyncio
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlalchemy as sql
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from fatewright.formats.samples import samples
from fatewright.store import codec, connection, migrating, tables
from fatewright.store.backup import back_up
from fatewright.store.connection import Database
from fatewright.store.database import Store, StoreError
from fatewright.web.rooms import Rooms

FORMAT_2 = """
from alembic import op
import sqlalchemy as sql

revision, down_revision = "2", "1"

def upgrade():
    recreate = "always" if op.get_bind().dialect.name == "sqlite" else "auto"
    with op.batch_alter_table("games", recreate=recreate) as games:
        games.add_column(sql.Column("colour", sql.Text, server_default="blue"))
"""


@pytest.fixture
def saved(place, tmp_path, monkeypatch):
    monkeypatch.setattr(connection, "data_folder", lambda: tmp_path)
    game = samples()["core"].game()
    with closing(Store(place)) as store:
        return Rooms(store).create(game).id, game.state


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    def release(script):
        scripts = shutil.copytree(migrating.SCRIPTS, tmp_path / "migrations")
        (scripts / "versions" / "format_2.py").write_text(script)
        monkeypatch.setattr(migrating, "SCRIPTS", scripts)
        monkeypatch.setattr(migrating, "FORMAT", 2)

    return release


def shape_of(place):
    with closing(Database(place)) as database, database.reading() as db:
        return migrating.format_of(database, db), "colour" in {c["name"] for c in sql.inspect(db).get_columns("games")}


def test_the_migrations_make_the_tables_that_the_code_expects(place):
    assert ScriptDirectory(str(migrating.SCRIPTS)).get_heads() == [str(migrating.FORMAT)]
    with closing(Database(place)) as database, migrating.reshaping(database) as db:
        migrating.upgrade(db, migrating.FORMAT)
        context = MigrationContext.configure(db, opts={"version_table": migrating.VERSION_TABLE})
        assert compare_metadata(context, tables.metadata) == []


def test_an_older_database_is_backed_up_and_then_migrated(place, saved, next_release, tmp_path):
    next_release(FORMAT_2)
    with closing(Store(place)) as store:
        assert store.game(saved[0]).state == saved[1]
    (backup,) = tmp_path.glob("*.format-1.backup")
    assert (shape_of(place), shape_of(backup)) == ((2, True), (1, False))
    with closing(Store(backup)) as store:
        assert store.game(saved[0]).state == saved[1]


def test_a_migration_that_fails_changes_nothing(place, saved, next_release):
    next_release(FORMAT_2 + "    raise RuntimeError('the power went')\n")
    with pytest.raises(StoreError, match="is as it was: the power went"):
        Store(place)
    assert shape_of(place) == (1, False)


@pytest.mark.parametrize("place", ["sqlite"], indirect=True)
def test_a_database_is_not_migrated_under_a_running_server(place, saved, next_release):
    with closing(Database(place).serving()):
        next_release(FORMAT_2)
        with pytest.raises(StoreError, match="Another Fatewright is serving"):
            Store(place)
    assert shape_of(place) == (1, False)


def test_older_events_are_upgraded_as_they_are_read(place, saved, monkeypatch):
    def renamed(facts):
        return [{**f, "fields": {"name": "In Format 2"}} if f["event"] == "GameNamed" else f for f in facts]

    monkeypatch.setattr(codec, "FORMAT", 2)
    monkeypatch.setitem(codec.UPGRADES, 1, renamed)
    with closing(Store(place)) as store:
        assert store.game(saved[0]).state.name == "In Format 2"


def test_newer_events_are_refused(place, saved):
    with closing(Store(place)) as store:
        with store.database.writing() as db:
            db.execute(tables.entries.update().where(tables.entries.c.number == 3).values(format=99))
        with pytest.raises(StoreError, match="newer Fatewright"):
            store.game(saved[0])


def test_a_backup_made_during_play_holds_all_that_had_been_acknowledged(place, saved, tmp_path):
    with closing(Store(place)) as store, closing(Database(place)) as source, ThreadPoolExecutor() as pool:
        room = Rooms(store).open(store.listing(saved[0]))

        async def play_through_a_backup():
            await room.say("host", "Before the backup")
            await room.submit("host", {"do": "throw"})
            length, copying = room.game.length, pool.submit(back_up, source, tmp_path / "copy.db")
            while not copying.done():
                await room.submit("host", {"do": "throw"})
            return length, copying.result()

        length, path = asyncio.run(play_through_a_backup())
        with closing(Store(path)) as copy:
            copied = copy.entries(room.id)
            assert len(copied) >= length
            assert copied == store.entries(room.id)[: len(copied)]
            assert copy.outside(room.id).chat[0].text == "Before the backup"
            assert copy.invited_to(room.listing.invite).id == room.id


@pytest.mark.slow
def test_a_backup_goes_into_an_empty_postgresql_database_and_no_other(store, postgresql):
    game, url = samples()["core"].game(), postgresql.new_database()
    id = Rooms(store).create(game).id
    assert "swordfish" not in back_up(store.database, url)
    with closing(Store(url, store.secret)) as moved:
        assert moved.game(id).state == game.state
    with pytest.raises(StoreError, match="not empty"):
        back_up(store.database, url)


def test_a_damaged_database_leaves_no_backup_that_looks_whole(tmp_path):
    with closing(Store(path := tmp_path / "games.db")) as store:
        Rooms(store).create(samples()["core"].game())
    with closing(sqlite3.connect(path)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'entries'").fetchone()
    with path.open("rb+") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 100)
    with closing(Database(path)) as source, pytest.raises(StoreError, match="damaged"):
        back_up(source, tmp_path / "backups" / "copy.db")
    assert list((tmp_path / "backups").iterdir()) == []
