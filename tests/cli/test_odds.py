"""fatewright odds."""

import json
import shlex
from fractions import Fraction
from pathlib import Path

import pytest

from fatewright.cli import main

ROOT = Path(__file__).parents[2]


@pytest.fixture
def odds(capsys, monkeypatch):
    monkeypatch.chdir(ROOT)

    def odds(line, code=0):
        with pytest.raises(SystemExit) as stop:
            main(["odds", *shlex.split(line)])
        out, err = capsys.readouterr()
        assert stop.value.code == code, err
        return err if code else json.loads(out) if "--json" in line else out

    return odds


def test_dice_rolls_and_contests_are_fractions(odds):
    assert odds("dice 4dF --json")["distribution"]["-4"] == "1/81"
    roll = odds("roll --rules core --rating -1 --difficulty 1 --invokes 1 --json")
    assert sum(Fraction(roll[outcome]) for outcome in ("tie", "success", "style")) == Fraction(1505, 2187)
    assert Fraction(roll["fail"]) == Fraction(682, 2187)
    assert odds("contest --a 2 --b 2 --json")["a_wins"] == "1/2"


def test_the_rules_can_supply_the_dice(odds):
    assert "-5" not in odds("dice --rules '{dry-fate: {reroll_fives: true}}' --json")["distribution"]


def test_a_fight_says_how_it_was_worked_out(odds):
    solved = odds("fight --rules dry-fate --a 3 --b 2 --invokes none --json")
    assert (solved["a_wins"], solved["exact"]) == (pytest.approx(0.919832859916, abs=1e-9), True)
    assert "A attacks at +3 and defends at +3." in solved["assumptions"]
    assert "simulated over 5 fights" in odds("fight --rules dry-fate,duel --a 3 --b 2 --runs 5")


def test_two_sheets_fight_with_the_fate_points_given(odds, tmp_path):
    (foe := tmp_path / "foe.yaml").write_text("{name: Thug, npc: fair, skills: {Fight: 2}}")
    said = odds(f"fight --a examples/ines.yaml --b '{foe}' --fate-points 1,2")
    assert said.startswith("Ines wins: ")
    assert "Ines starts with 1 fate point and Thug with 2." in said


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("dice 4dg", "4df"),
        ("roll --rating 1 --difficulty 2 --with force", "no flag “force”"),
        ("contest --a 1 --b 2 --fate-points 9,9", "from 0 to 5"),
        ("fight --a 1 --b 2 --fate-points 3", "such as 3,3"),
        ("fight --a 1 --b 2000", "Give a smaller one"),
        ("fight --a 1 --b examples/ines.yaml", "Not one of each"),
        ("fight --a nobody.yaml --b examples/ines.yaml", "nobody.yaml"),
        ("fight --rules cor --a 1 --b 2", "core"),
    ],
)
def test_bad_input_is_refused_with_its_fix(odds, line, words):
    assert words in odds(line, code=2)
