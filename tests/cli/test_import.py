"""fatewright import prints what check and play accept."""

import json
from contextlib import closing

import pytest
from made_up import fari_scene, filled_in, official_actor

from fatewright.cli import main
from fatewright.formats.samples import samples
from fatewright.store.campaign import export_campaign
from fatewright.store.database import Store


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, code=0, **files):
        for name, text in files.items():
            (tmp_path / f"{name}.txt").write_text(text, encoding="utf-8")
        with pytest.raises(SystemExit) as stop:
            main(list(arguments))
        printed = capsys.readouterr()
        assert stop.value.code == code, printed.err
        return printed

    return run


@pytest.mark.parametrize("rules", ["core", "dry-fate", "dnd-fate"])
def test_the_sheets_that_it_prints_can_be_checked_and_played(run, rules):
    done = run("import", "ines.txt", "--rules", rules, ines=json.dumps(official_actor()))
    assert "Ines\n  Placed: 2 aspects" in done.err
    assert "ok (sheet" in run("check", "cast.txt", cast=done.out).out
    played = run("play", "game.txt", "--json", game=f"rules: {rules}\ncast: [cast.txt]")
    assert json.loads(played.out)["cast"]["Ines"]["consequences"] == ["Bruised", "Cornered"]


def test_a_backup_is_a_script_or_as_json_a_list_of_sheets(run):
    backup = json.dumps({"fariType": "full", "characters": [filled_in()], "scenes": [fari_scene()]})
    script = run("import", "all.txt", all=backup).out
    assert "prepares the scene The Docks" in run("play", "game.txt", game=script).out
    done = run("import", "all.txt", "--json")
    assert [sheet["name"] for sheet in json.loads(done.out)] == ["Ines", "Dock Rat", "The Informer"]
    assert "only the scenes' NPCs" in done.err


def test_a_missing_file_exits_2(run):
    assert "no such file" in run("import", "gone.json", code=2).err


def test_a_campaign_file_becomes_a_saved_game(run, tmp_path):
    with closing(Store(tmp_path / "old.db")) as store:
        game = samples()["core"].game()
        store.create(game.state.name, game.rules.title, [step.entry for step in game.steps])
        with (tmp_path / "moved.fatewright").open("wb") as file:
            export_campaign(store, store.listings()[0].id, file)
    said = json.loads(run("import", "moved.fatewright", "--db", "new.db", "--json").out)
    with closing(Store(tmp_path / "new.db")) as store:
        assert store.game(said["id"]).state == game.state
