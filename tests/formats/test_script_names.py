"""A name in a script that belongs to nobody is a mistake, which `check` finds."""

from pathlib import Path

import pytest

from fatewright.errors import Malformed
from fatewright.formats.checking import check_file
from fatewright.formats.files import load
from fatewright.formats.scripts import read_script

HEAD = "rules: [core, duel]\ncast:\n  - {name: Bram, aspects: [Bad Knee]}\nsteps:\n"


@pytest.fixture
def script(tmp_path):
    def written(*steps):
        (path := tmp_path / "s.yaml").write_text(HEAD + "".join(f"  - {step}\n" for step in steps))
        return path

    return written


@pytest.mark.parametrize(
    ("step", "meant"),
    [
        ("expect: {cast: {Brom: {fate_points: 3}}}", "Bram"),
        ("expect: {cast: {Bram: {aspects: [Bad Nee]}}}", "Bad Knee"),
        ("expect: {cast: {Bram: {fate_pionts: 3}}}", "fate_points"),
        ("expect: {aspects: {Bad Kne: {free_invokes: {}}}}", "Bad Knee"),
        ("expect: {aspects: {Bad Knee: {free_invokes: {Bramm: 1}}}}", "Bram"),
        ("expect: {turn: Brom}", "Bram"),
        ("expect: {winner: Brom}", "Bram"),
        ("expect: {victories: {Brom: 1}}", "Bram"),
        ("{do: overcome, by: Brom}", "Bram"),
    ],
)
def test_check_finds_a_misspelt_name(script, step, meant):
    (error,) = check_file(script(step)).errors
    assert (error.line, error.message.rpartition(". ")[2]) == (5, f"Did you mean “{meant}”?")


def test_someone_who_comes_later_does_not_exist_yet(script):
    (error,) = check_file(script("expect: {cast: {Ogre: {out: null}}}", "{do: add_npc, line: Ogre}")).errors
    assert error.message == "Up to here, no character is called “Ogre”. Choose from: Bram."


@pytest.mark.parametrize("expected", ["cast: {Brom: null}", "aspects: {Bad Kne: null}"])
def test_a_misspelt_name_does_not_pass_for_one_that_is_gone(script, expected):
    path = script(f"expect: {{{expected}}}")
    assert "Did you mean" in check_file(path).errors[0].message
    with pytest.raises(Malformed, match="Did you mean"):
        read_script(load(path), path.parent).play()


def test_what_a_step_makes_or_could_make_with_other_dice_exists(script):
    steps = (
        "{do: add_npc, line: '4 archers, Shoot +2'}",
        "{do: copy_character, target: Archers}",
        "{do: create_advantage, by: Bram, aspect: Smoke, dice: -4, difficulty: 9}",
        "{do: resolve}",
        "expect: {cast: {Archers 2: {members: 9}, Archers 3: null, Nobody: null}}",
        "expect: {aspects: {Smoke: {free_invokes: {GM: 1}}}}",
    )
    assert check_file(script(*steps)).errors == []


def test_the_worked_cases_name_only_what_exists():
    assert [str(e) for path in (Path(__file__).parents[1] / "cases").iterdir() for e in check_file(path).errors] == []
