import sqlite3

import pytest

from fatewright.engine.game import Game
from fatewright.formats.samples import samples
from fatewright.store.database import Store, StoreError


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
    path = Store(tmp_path / "games.db").path
    with sqlite3.connect(path) as db:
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
