"""fatewright forecast and fatewright compare."""

import csv
import io
import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from fatewright.cli import charts, main

CAST = """
rules: dry-fate
cast:
  - {name: Pip, aspects: [Burglar, Greedy]}
  - {name: "=HYPERLINK(1);@x", npc: extra, members: 3, aspects: [Bandits]}
"""
FIGHT = CAST + 'steps:\n  - {do: start_conflict, sides: [[Pip], ["=HYPERLINK(1);@x"]]}\n'


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line, script=FIGHT):
        Path("fight.yaml").write_text(script, encoding="utf-8")
        with pytest.raises(SystemExit) as stop:
            main([*line.split(), *["--runs", "4"] * ("--runs" not in line), "--cores", "1"])
        return SimpleNamespace(code=stop.value.code, **capsys.readouterr()._asdict())

    return run


def test_a_forecast_says_who_wins_how_soon_and_at_what_cost(run):
    found = json.loads(run("forecast fight.yaml --json --seed 3").out)
    assert (found["runs"], found["seed"], found["sides"][0]["names"]) == (4, 3, ["Pip"])
    assert sum(side["wins"] for side in found["sides"]) + found["stalemates"] == 1
    assert found["exchanges"]["mean"] >= 1
    said = run("forecast fight.yaml --seed 3").out
    assert f"{found['sides'][0]['wins']:.1%} ± {found['sides'][0]['margin'] * 100:.1f}" in said
    assert "Consequences" in said


def test_a_forecast_takes_up_a_fight_in_the_middle_of_a_roll(run):
    script = FIGHT + '  - {do: attack, by: Pip, using: Burglar, target: "=HYPERLINK(1);@x", dice: 4, force: true}\n'
    assert json.loads(run("forecast fight.yaml --json", script).out)["stalemates"] == 0


def test_progress_is_shown_on_standard_error_at_a_terminal(run, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    done = run("forecast fight.yaml --json")
    assert "4/4" in done.err
    assert json.loads(done.out)["runs"] == 4


def test_compare_plays_each_ruleset_at_each_value_and_gap(run):
    done = run("compare --rules dry-fate --rules accelerated --setting dice=dry,d20 --gap=-9,9 --runs 1 --json")
    rows = json.loads(done.out)["rows"]
    assert [(row["rules"], row["setting"]["dice"]) for row in rows[::2]] == [
        ("dry-fate", "dry"),
        ("dry-fate", "d20"),
        ("accelerated", "dry"),
        ("accelerated", "d20"),
    ]
    assert [(row["gap"], row["sides"][0]["wins"]) for row in rows] == [(-9, 0), (9, 1)] * 4


def test_a_range_of_a_house_rule_reaches_the_fighters(run):
    rows = json.loads(run("compare --rules accelerated --setting house-rules.refresh=1..2 --runs 2 --json").out)["rows"]
    assert [(row["setting"], row["cast"][0]["fate_points"]) for row in rows] == [
        ({"house-rules.refresh": 1}, 1),
        ({"house-rules.refresh": 2}, 2),
    ]


def test_other_rules_stand_in_for_the_scripts_own(run):
    script = FIGHT.replace("npc: extra, members: 3, ", "")
    rows = json.loads(run("compare fight.yaml --rules dry-fate --rules accelerated --json", script).out)["rows"]
    assert ["stress" in row["cast"][0]["harm"] for row in rows] == [False, True]


def test_a_name_never_becomes_a_formula_in_a_spreadsheet(run):
    first, _ = csv.DictReader(io.StringIO(run("compare fight.yaml --gap=-1..0 --csv -").out))
    assert (first["side_2"], first["gap"]) == ("'=HYPERLINK(1);'@x", "-1")


def test_a_chart_and_a_csv_file_are_written_beside_the_table(run):
    pytest.importorskip("matplotlib")
    assert "Pip wins" in run("compare fight.yaml --setting dice=4df,dry --chart out.svg --csv out.csv").out
    assert "Pip wins (%)" in Path("out.svg").read_text(encoding="utf-8")
    assert len(Path("out.csv").read_text(encoding="utf-8-sig").splitlines()) == 3


def test_a_chart_without_matplotlib_says_what_to_install(run, monkeypatch):
    monkeypatch.setattr(charts, "find_spec", lambda name: None)
    done = run("compare --gap 0 --chart out.png")
    assert (done.code, done.out) == (2, "")
    assert ".[charts]" in done.err


@pytest.mark.parametrize(
    ("line", "script", "cause"),
    [
        ("forecast fight.yaml", CAST, "fight.yaml, line 2: steps: No conflict is open"),
        ("forecast fight.yaml", FIGHT + "  - {do: end_turn, by: Nobody}\n", "line 8"),
        ("forecast fight.yaml --runs 0", FIGHT, "from 1 to"),
        ("compare fight.yaml", FIGHT, "Say what to compare"),
        ("compare fight.yaml --rules core", FIGHT, "Under core:"),
        ("compare --setting dise=4df", FIGHT, "Did you mean “dice”?"),
        ("compare --setting dice", FIGHT, "Write it like"),
        ("compare --setting dice=d12", FIGHT, "not one of the choices"),
        ("compare --setting skill_cap=1..999999", FIGHT, "the most is 200"),
        ("compare --gap wide", FIGHT, "is not a gap"),
        ("compare --gap 0 --chart out.gif", FIGHT, ".png, .svg or .pdf"),
        ("compare --gap 0 --csv nowhere/out.csv", FIGHT, "there is no folder"),
        ("compare fight.yaml --gap 0 --csv fight.yaml", FIGHT, "would be overwritten"),
    ],
)
def test_bad_input_exits_2_with_its_cause(run, line, script, cause):
    done = run(line, script)
    assert (done.code, done.out) == (2, "")
    assert cause in done.err
