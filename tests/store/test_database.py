import asyncio
import os
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from fatewright.engine.game import Game
from fatewright.formats.samples import samples
from fatewright.store.database import Store, StoreError
from fatewright.table.rooms import Rooms


def saved(store, game):
    return store.create(game.state.name, game.rules.title, [step.entry for step in game.steps])


@pytest.mark.parametrize("name", samples())
def test_a_game_opens_as_it_was_left_and_can_still_be_undone(tmp_path, name):
    game = samples()[name].game()
    before = game.state
    game.do(game.rules.read({"do": "overcome", "by": game.state.party[0].id}))
    listing = saved(Store(tmp_path / "games.db"), game)
    reopened = Game(Store(tmp_path / "games.db").entries(listing.id))
    assert reopened.state == game.state
    reopened.do(reopened.rules.read({"do": "undo"}))
    assert reopened.state == before


def test_a_newer_format_is_refused_untouched(tmp_path):
    Store(path := tmp_path / "games.db").close()
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE fatewright_format SET version_num = '999'")
    before = path.read_bytes()
    with pytest.raises(StoreError, match="newer Fatewright"):
        Store(path)
    assert path.read_bytes() == before


def test_other_files_are_refused_untouched(tmp_path):
    text, other = tmp_path / "notes.txt", tmp_path / "other.db"
    text.write_text("Dear diary, " * 100)
    with sqlite3.connect(other) as db:
        db.execute("CREATE TABLE recipes (name)")
    for path in (text, other):
        before = path.read_bytes()
        with pytest.raises(StoreError, match=path.name):
            Store(path)
        assert path.read_bytes() == before


def test_one_damaged_game_leaves_the_others_alone(tmp_path):
    store, game = Store(tmp_path / "games.db"), samples()["core"].game()
    damaged, whole = saved(store, game), saved(store, game)
    with sqlite3.connect(store.path) as db:
        db.execute("UPDATE entries SET facts = '[{' WHERE game = ? AND number = 3", [damaged.id])
    with pytest.raises(StoreError, match="damaged"):
        store.entries(damaged.id)
    assert Game(store.entries(whole.id)).state == game.state


@pytest.mark.parametrize(
    "harm",
    [
        "DELETE FROM entries WHERE game = ? AND number = 3",
        "DELETE FROM entries WHERE game = ?",
        "UPDATE entries SET facts = replace(facts, 'CharacterAdded', 'Nonsense') WHERE game = ?",
        "UPDATE entries SET facts = '[]' WHERE game = ? AND command = 'add_character'",
    ],
)
def test_a_history_with_a_gap_or_that_does_not_add_up_is_called_damaged(store, harm):
    listing = saved(store, samples()["core"].game())
    with store.database.writing() as db:
        db.exec_driver_sql(harm, (listing.id,))
    with pytest.raises(StoreError, match="damaged at entry"):
        store.game(listing.id)
    assert [game.id for game in store.listings()] == [listing.id]


def test_a_full_database_refuses_a_command_whole_and_takes_it_once_there_is_room(store, monkeypatch):
    room, connect = Rooms(store).open(saved(store, samples()["core"].game())), store.database.direct

    def with_no_room():
        (db := connect()).execute("PRAGMA max_page_count = 1")
        return db

    command, before = {"do": "write_notes", "text": "x" * 9000}, room.game.state
    with monkeypatch.context() as full:
        full.setattr(store.database, "direct", with_no_room)
        with pytest.raises(StoreError, match=r"disk is full\. Nothing was changed"):
            asyncio.run(room.submit("host", command, "same"))
    assert room.game.state is before
    asyncio.run(room.submit("host", command, "same"))
    assert store.game(room.id).state.notes == {"host": command["text"]}


@pytest.fixture
def unprivileged_folder():
    """Root can write to anything, so it becomes somebody else for the while."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)
        if os.getuid() == 0:
            os.seteuid(0)


@pytest.mark.skipif(sys.platform == "win32", reason="It needs Unix permissions.")
def test_a_read_only_database_can_be_read_and_is_played_once_it_can_be_written(unprivileged_folder):
    with closing(Store(path := unprivileged_folder / "games.db")) as store:
        listing = saved(store, samples()["core"].game())
        asyncio.run(Rooms(store).open(listing).submit("host", {"do": "throw"}))
        asyncio.run(Rooms(store).open(listing).say("host", "Everything has been imported by now"))
    if os.getuid() == 0:
        for owned in (unprivileged_folder, *unprivileged_folder.iterdir()):
            shutil.chown(owned, "nobody")
        os.seteuid(path.stat().st_uid)
    path.chmod(0o400)
    with closing(Store(path)) as store:
        room = Rooms(store).open(listing)
        for attempt in (room.submit("host", {"do": "throw"}), room.say("host", "Anyone?")):
            with pytest.raises(StoreError, match=r"readonly database\. Nothing was changed"):
                asyncio.run(attempt)
        for file in unprivileged_folder.iterdir():
            file.chmod(0o600)
        asyncio.run(room.submit("host", {"do": "add_aspect", "text": "Mended"}))
        asyncio.run(room.say("host", "Back"))
        assert store.entries(listing.id)[-1].do == "add_aspect"
