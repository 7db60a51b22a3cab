"""The script runner: its conveniences, its comparisons and its mistakes."""

from pathlib import Path

import pytest

from fatewright import Malformed
from fatewright.formats.expectations import report
from fatewright.formats.files import read_yaml
from fatewright.formats.scripts import read_script

HEAD = """\
rules: [core]
cast:
  - {name: Bram, aspects: [Sword for Hire, Bad Knee], skills: {Fight: 4}}
  - {name: Warden, npc: main, aspects: [Keeper, {text: Old Grudge, hidden: true}]}
steps:
"""
FIRST_STEP = 6
STYLISH_HIT = (
    "{do: attack, by: Bram, using: Fight, dice: 0, target: Warden}",
    "{do: defend, by: Warden, using: Fight, dice: 0}",
    "{do: resolve}",
)


def script(*steps, head=HEAD, folder=Path()):
    return read_script(read_yaml(head + "".join(f"  - {step}\n" for step in steps), "s.yaml"), folder)


def faults(*steps, **options):
    return [str(fault) for fault in script(*steps, **options).play()]


def mistakes(*steps, **options):
    with pytest.raises(Malformed) as caught:
        script(*steps, **options).play()
    return [str(problem) for problem in caught.value.problems]


# The conveniences


def test_a_choice_takes_its_default_before_an_expect():
    assert not faults(*STYLISH_HIT, "expect: {cast: {Warden: {hit: 4}, Bram: {boosts: 0}}}")


def test_a_choice_takes_its_default_before_a_refused_step():
    late = "{do: choose, by: Bram, option: boost, refused: true}"
    assert not faults(*STYLISH_HIT, "{do: resolve, refused: true}", late)


def test_a_choice_waits_through_a_refused_choose():
    wrong, right = "{do: choose, option: upper_hand, refused: true}", "{do: choose, option: boost}"
    assert not faults(*STYLISH_HIT, wrong, right, "expect: {cast: {Warden: {hit: 3}}}")


def test_undo_comes_before_a_default():
    assert not faults(*STYLISH_HIT, "{do: undo}", "expect: {waiting: [roll], cast: {Warden: {hit: 0}}}")


def test_a_choice_takes_its_default_at_the_end():
    played = script(*STYLISH_HIT)
    assert not played.play()
    assert report(played.game)["cast"]["Warden"]["hit"] == 4


def test_a_discovery_takes_the_first_hidden_aspect():
    assert not faults(
        "{do: create_advantage, by: Bram, using: Empathy, dice: 1, target: Warden, discover: true}",
        "{do: defend, by: Warden, using: Deceive, dice: 0}",
        "{do: resolve}",
        "expect: {aspects: {Old Grudge: {free_invokes: {Bram: 1}}}}",
    )


def test_the_cast_cannot_be_undone():
    assert not faults("{do: undo, refused: true}")


def test_a_seed_repeats_the_dice_whatever_is_refused():
    def dice(*before):
        played = script(*before, *["{do: overcome, by: Bram, difficulty: -9}", "{do: resolve}"] * 5, head=seeded)
        assert not played.play()
        return played.game.state

    seeded = "seed: 7\n" + HEAD
    assert dice() == dice("{do: overcome, by: Bram, difficulty: 1, invokes: [{aspect: Nope}], refused: true}")


@pytest.mark.parametrize(("dice", "value"), [("+000", 1), ("0000", 0), ("“++-+”", 2), ("[+, -, 0, +]", 1), ("+2", 2)])
def test_dice_as_people_type_them(dice, value):
    assert not faults(
        f"{{do: overcome, by: Bram, dice: {dice}, difficulty: 1}}", f"expect: {{roll: {{dice: {value}}}}}"
    )


# Refusals


def test_a_refusal_stops_the_script_and_gives_its_reason():
    (fault,) = faults("{do: resolve}", "expect: {turn: Nobody}")
    assert fault.startswith(f"s.yaml, line {FIRST_STEP}: ")
    assert "Expected resolve to be accepted, but it was refused: No roll is open" in fault


def test_a_step_that_should_be_refused_and_is_not_fails():
    (fault,) = faults("{do: end_scene, refused: true}")
    assert "Expected end_scene to be refused, but it was accepted" in fault


@pytest.mark.parametrize("step", ["do: resolve_quest, aspect: Keeper", "do: add_aspect, text: Kegs, detonable: true"])
def test_what_belongs_to_a_hack_that_is_off_counts_as_refused(step):
    assert not faults(f"{{{step}, refused: true}}")
    assert "Turn that on in the rules" in mistakes(f"{{{step}}}")[0]


def test_a_misspelt_step_is_a_mistake_even_if_it_should_be_refused():
    assert "Did you mean “attack”" in mistakes("{do: atack, refused: true}")[0]
    assert "Did you mean “using”" in mistakes("{do: attack, by: Bram, usin: Fight, refused: true}")[0]


def test_a_script_can_change_its_rules():
    assert not faults("{do: set_rules, rules: [core, detonation]}", "{do: add_aspect, text: Kegs, detonable: true}")


# Comparing


@pytest.mark.parametrize(
    "expected",
    [
        "cast: {BRAM: {aspects: [bad knee, Sword for Hire], Fate Points: 3}}",
        "cast: {Bram: {out: null, stress: [], wounds: [], hit_points: null}, Nobody: null}",
        "aspects: {keeper: {free_invokes: {}}, Bad Knee: {}, Fog: null}",
        "roll: null, turn: null, upper_hand: null, winner: null, victories: {}",
        "gm: {fate_points: 1}",
    ],
)
def test_what_compares_equal(expected):
    assert not faults(f"expect: {{{expected}}}")


@pytest.mark.parametrize(
    ("expected", "words"),
    [
        ("cast: {Bram: {fate_points: 2}}", "cast.Bram.fate_points: Expected 2, but found 3."),
        ("cast: {Bram: {aspects: [Bad Knee]}}", 'Expected ["Bad Knee"], but found'),
        ("cast: {Bram: {aspects: [Bad Knee, Bad Knee, Sword for Hire]}}", "Expected"),
        ("cast: {Bram: {tracks: {physical: []}}}", "Expected"),
        ("cast: {Bram: {boosts: false}}", "Expected false, but found 0."),
        ("cast: {Brom: {boosts: 0}}", "Did you mean “Bram”?"),
        ("aspects: {Keeper: null}", "Expected null"),
        ("aspects: {Fog: {}}", "nothing of that name"),
        ("aspects: {Keeper: {free_invokes: {Bram: 1}}}", "but found {}"),
        ("roll: {total: 0}", "but found null"),
        ("upper_hand: Bram", "but found null"),
        ("victories: {Bram: 0}", "nothing of that name"),
    ],
)
def test_what_does_not(expected, words):
    (fault,) = faults(f"expect: {{{expected}}}")
    assert words in fault


def test_each_difference_has_its_own_line():
    found = faults("expect:\n      turn: Bram\n      gm: {fate_points: 9}")
    assert [fault.split(":")[0] for fault in found] == [f"s.yaml, line {FIRST_STEP + n}" for n in (1, 2)]


@pytest.mark.parametrize("rules", ["core", "core, duel"])
@pytest.mark.parametrize(
    "expected",
    ["trun: null", "zzz: null", "roll: {shift: 1}", "cast: {Bram: {zzz: null}}", "cast: [Bram]", "gm: 2", ""],
)
def test_an_expect_that_could_never_compare_is_a_mistake(expected, rules):
    (mistake,) = mistakes(f"expect: {{{expected}}}", head=HEAD.replace("core", rules))
    assert f"line {FIRST_STEP}: steps.1.expect" in mistake


# Reading


def test_every_mistake_is_reported_at_once():
    head = "sed: 1\n" + HEAD.replace("Fight: 4", "Fight: lots").replace("npc: main", "npc: king")
    found = mistakes("{do: atack}", "{do: defend}", "end_scene", "expect: {trun: 1}", head=head)
    assert [int(mistake.split(":")[0].split()[-1]) for mistake in found] == [1, 4, 5, 7, 8, 9, 10]


def test_a_mistake_in_a_hacks_field_hides_no_other():
    head = HEAD.replace("core", "core, detonation")
    found = mistakes("{do: add_aspect, text: Kegs, detonable: maybe, hiden: true}", head=head)
    assert [mistake.split(": ")[1] for mistake in found] == ["steps.1.detonable", "steps.1.hiden"]


@pytest.mark.parametrize(
    ("step", "fix"),
    [
        ("{do: overcome, by: Bram, difficulty: 1, dice:3}", "space after the colon"),
        ("{do: add_aspect, text: Hot, Dark Room}", "put that text in quotes"),
        ("{do: overcome, by: Bram, difficulty: 1, dice: 7}", "These dice run from −4 to +4"),
        ("{do: end_scene, expect: {turn: null}}", "stands alone"),
    ],
)
def test_a_slip_is_never_read_as_something_else(step, fix):
    (mistake,) = mistakes(step)
    assert fix in mistake


def test_the_cast_can_be_files_whose_mistakes_are_their_own(tmp_path):
    (tmp_path / "cast").mkdir()
    (tmp_path / "cast/pair.yaml").write_text("- name: Ines\n- name: Bram\n")
    (tmp_path / "bad.yaml").write_text("name: Vera\nrefresh: many\n")
    played = script(head="cast: [cast\\pair.yaml]\n", folder=tmp_path)
    assert list(report(played.game)["cast"]) == ["Ines", "Bram"]
    bad, gone, bare = mistakes(head="cast:\n- bad.yaml\n- gone.yaml\n- Ines\n", folder=tmp_path)
    assert bad.startswith(f"{tmp_path / 'bad.yaml'}, line 2: refresh")
    assert gone.startswith("s.yaml, line 3")
    assert "write {name: Ines}" in bare


def test_a_sheet_that_breaks_a_limit_or_needs_a_hack_warns_and_plays():
    played = script(head="cast:\n- {name: Ines, skills: {Fight: 6}, aspects: [{text: Knife, gear: true}]}\n")
    needs, limit = map(str, played.warnings)
    assert "It needs gear-aspects" in needs
    assert limit.startswith("s.yaml, line 2: cast.1: Ines: ")
    assert report(played.game)["cast"]["Ines"]["aspects"] == ["Knife"]
