import io
import json
from pathlib import Path

import pytest

from fatewright.cli import main

WARDEN = Path(__file__).parents[1] / "srd" / "forms" / "text-2014.txt"


@pytest.fixture
def run(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main(["monster", *map(str, arguments)])
        return (ended.value.code, *capsys.readouterr())

    return run


def test_json_has_the_converted_numbers_of_names_and_files(run):
    code, out, err = run("goblin", WARDEN, "--json")
    goblin, warden = json.loads(out)
    assert (code, err, goblin["name"]) == (0, "", "Goblin")
    assert {key: warden[key] for key in ("armor_class", "hit_points", "wound_slots", "aspects", "skills", "dcs")} == {
        "armor_class": 4,
        "hit_points": 68,
        "wound_slots": ["moderate"],
        "aspects": ["Plant", "Fungus", "Reek of Peat"],
        "skills": {"perception": 2, "sleight of hand": 2},
        "dcs": [2, 4, 5],
    }
    assert warden["abilities"] == {"str": 4, "dex": -1, "con": 3, "int": -2, "wis": 1, "cha": 0}
    root = warden["attacks"][1]
    assert (root["name"], root["bonus"], root["damage"]) == ("Root", 3, [{"dice": "1", "type": "piercing"}])


def test_the_terminal_and_markdown_show_the_converted_block(run):
    assert "Armor Class: 4 (natural armor), 1 while dry" in run(WARDEN)[1]
    assert "***Pole.*** Melee Weapon Attack: +3 to hit" in run(WARDEN, "--markdown")[1]
    assert "Armor Class 14 (natural armor)" in run(WARDEN, "--5e")[1]


def test_all_and_search_list_the_bestiary(run):
    assert len(run("--all", "--list")[1].splitlines()) == 334
    assert [m["name"] for m in json.loads(run("--type", "undead", "--cr", "1/4", "--json")[1])] == [
        "Skeleton",
        "Zombie",
    ]
    assert run("--search", "nothing of the kind", "--json")[:2] == (0, "[]\n")


def test_a_dash_reads_standard_input(run, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(WARDEN.read_bytes())))
    assert run("-", "--list")[1].startswith("Bog Warden")


def test_a_bad_name_exits_2_and_the_rest_are_printed(run):
    code, out, err = run("gobiln", "Succubus/Incubus", "--json")
    assert (code, len(json.loads(out))) == (2, 1)
    assert "Did you mean “Goblin”?" in err


def test_a_garbled_block_among_good_ones_is_a_warning_but_alone_is_an_error(run, tmp_path):
    text, file = WARDEN.read_text(encoding="utf-8"), tmp_path / "fens.txt"
    garbled = text.replace("Points 68", "Points ??")
    file.write_text(garbled + text, encoding="utf-8")
    code, out, err = run(file, "--json")
    assert (code, [monster["hit_points"] for monster in json.loads(out)]) == (0, [None, 68])
    assert f"{file}, line 4: Bog Warden.Hit Points: Cannot read" in err
    file.write_text(garbled, encoding="utf-8")
    code, out, _ = run(file)
    assert code == 2
    assert "Not Read (Hit Points): ?? (8d10+24)" in out


def test_a_folder_does_not_hide_the_monster_of_its_name(run, tmp_path, monkeypatch):
    (tmp_path / "goblin").mkdir()
    monkeypatch.chdir(tmp_path)
    assert run("goblin")[0] == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Name a monster or a file"),
        (["nowhere.txt"], "There is no such file"),
        ([WARDEN.parent], "This is a folder"),
        ([__file__], "No stat block was found"),
        (["orc", "--all"], "Leave out the names"),
        (["orc", "--json", "--markdown"], "Choose one"),
        (["--cr", "hard"], "not a challenge rating"),
    ],
)
def test_bad_input_exits_2_with_the_cause(run, arguments, message):
    code, out, err = run(*arguments)
    assert (code, out) == (2, "")
    assert message in err


def test_the_licence_is_printed_as_it_is_shipped(run):
    assert "System Reference Document 5.1 Copyright 2016" in run("--license")[1]
