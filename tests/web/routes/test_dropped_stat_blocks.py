from pathlib import Path

import pytest
from dungeon import dungeon

from fatewright import Malformed
from fatewright.formats.imports import read_import

FORMS = Path(__file__).parents[2] / "srd" / "forms"


def drop(who, game, name):
    return who.request("POST", f"/games/{game.id}/import?name={name}", {}, content=(FORMS / name).read_bytes())


@pytest.mark.parametrize("name", ["tetra-cube.monster", "foundry-activities.json", "homebrewery-v3.md", "5etools.json"])
def test_a_stat_block_that_is_dropped_on_a_mashup_table_becomes_a_draft(host, store, name):
    host.post("/samples/dnd-fate")
    [game] = store.listings()
    assert "Add a stat block" in drop(host, game, name).text
    assert "draft: bog warden" in str(store.game(game.id).state.marks)


def test_another_table_says_where_a_stat_block_goes(host, game):
    answer = drop(host, game, "foundry-legacy.json")
    assert (answer.status_code, "drop it on a D&amp;D/Fate mashup table" in answer.text) == (400, True)


@pytest.mark.parametrize("path", sorted(FORMS.iterdir()), ids=lambda path: path.name)
def test_a_player_is_told_to_give_a_stat_block_to_the_gm(path):
    table = dungeon()
    with pytest.raises(Malformed, match="Give the file to your GM"):
        read_import(path.read_bytes(), path.name, table._game.rules, state=table.state, purpose="player")
