from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from fatewright.dice.systems import DICE_SYSTEMS, FATE_DICE
from fatewright.errors import Malformed

WAYS = {
    "4df": (19, 16, 10, 4, 1),
    "dry": (286, 275, 144, 63, 20, 3),
    "d20": (6, 3, 2, 1, 1),
    "d6-d6": (6, 5, 4, 3, 2, 1),
    "4d6": (304, 256, 160, 64, 16),
    "4d6-pips": (304, 256, 160, 64, 16),
}


@pytest.mark.parametrize("name", DICE_SYSTEMS)
def test_each_system_has_its_known_distribution(name):
    assert DICE_SYSTEMS[name].ways == {sign * n: ways for n, ways in enumerate(WAYS[name]) for sign in (1, -1)}


@pytest.mark.parametrize("name", DICE_SYSTEMS)
def test_rolled_dice_follow_the_distribution(name):
    system, rng, rolls = DICE_SYSTEMS[name], Random(1), 10_000
    fell, total = Counter(system.roll(rng).value for _ in range(rolls)), sum(system.ways.values())
    assert fell.keys() == system.ways.keys()
    assert sum(abs(fell[value] / rolls - ways / total) for value, ways in system.ways.items()) / 2 < 0.025


def test_results_past_a_limit_are_rolled_again():
    system, rng = replace(DICE_SYSTEMS["d6-d6"], limit=4), Random(1)
    assert {system.roll(rng).value for _ in range(500)} == set(range(-4, 5))


@pytest.mark.parametrize(
    ("typed", "value"), [(2, 2), ("+2", 2), ("−3", -3), ("+-0+", 1), ("– – 0 +", -1), ([1, 1, 0, 1], 3)]
)
def test_real_dice_are_typed_as_a_result_or_as_faces(typed, value):
    dice = FATE_DICE.read(typed)
    assert (dice.value, dice.typed) == (value, True)


@pytest.mark.parametrize(("typed", "value"), [("3", -2), ("+3", 3), ([17], 2)])
def test_on_a_d20_a_bare_number_is_the_face_and_a_signed_one_the_result(typed, value):
    assert DICE_SYSTEMS["d20"].read(typed).value == value


@pytest.mark.parametrize("typed", [5, "+++", "high", "", [1, 1, 1], [2, 0, 0, 0]])
def test_what_the_dice_cannot_show_is_refused_with_an_example(typed):
    with pytest.raises(Malformed, match="Type the result"):
        FATE_DICE.read(typed)
