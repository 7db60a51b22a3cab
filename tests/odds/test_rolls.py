"""Dice, single rolls and contests, as fractions."""

from dataclasses import replace
from fractions import Fraction
from functools import cache
from pathlib import Path

import icepool
import pytest
from icepool_fights import DRY_DICE, FATE_DICE

from fatewright.dice.systems import DICE_SYSTEMS
from fatewright.formats.rules import read_rules
from fatewright.kit import Hack, Term
from fatewright.odds.asking import Uncompiled, distance, distribution
from fatewright.odds.contests import contest_odds
from fatewright.odds.rolls import roll_odds


def rules(given):
    return read_rules(given, Path())


@pytest.mark.parametrize(
    ("name", "ways", "out_of", "apart"),
    [
        ("4df", (19, 16, 10, 4, 1), 81, "0"),
        ("dry", (286, 275, 144, 63, 20, 3), 1296, "13/324"),
        ("d20", (6, 3, 2, 1, 1), 20, "23/162"),
        ("d6-d6", (6, 5, 4, 3, 2, 1), 36, "17/81"),
    ],
)
def test_the_dice_and_their_distance_from_fate_dice(name, ways, out_of, apart):
    chances = distribution(DICE_SYSTEMS[name])
    assert chances == {sign * n: Fraction(count, out_of) for n, count in enumerate(ways) for sign in (1, -1)}
    assert distance(chances, distribution(DICE_SYSTEMS["4df"])) == Fraction(apart)


@pytest.mark.parametrize(("needed", "invokes", "chance"), [(2, 1, "1505/2187"), (4, 2, "122587/177147")])
def test_invokes_are_spent_on_whichever_is_best(needed, invokes, chance):
    assert roll_odds(rules("core"), 1, 1 + needed, invokes).tie_or_better == Fraction(chance)


@pytest.mark.parametrize(
    ("base", "dice"),
    [("core", FATE_DICE), ("condensed", FATE_DICE), ("black-mirror", FATE_DICE), ("dry-fate", DRY_DICE)],
)
def test_icepool_agrees_on_a_plain_roll(base, dice):
    shifts = dice + 3 - 2
    wanted = [(shifts < 0), (shifts == 0), shifts.map(lambda n: 0 < n < 3), (shifts >= 3)]
    assert list(roll_odds(rules(base), 3, 2).chances.values()) == [die.probability(True) for die in wanted]


def test_the_mashup_has_no_style_and_advantage_keeps_the_better_roll():
    chances = roll_odds(rules("dnd-fate"), 2, 3, flags=["advantage"]).chances
    assert chances["style"] == 0
    assert chances["fail"] == (FATE_DICE.highest(2) < 1).probability(True)


def test_low_powered_characters_cannot_stack_their_way_past_the_dice():
    assert roll_odds(rules("core"), 0, 7, 3).tie_or_better > Fraction(1, 3)
    assert roll_odds(rules("core,low-powered"), 0, 7, 3).tie_or_better == 0
    # Each reroll is another try at +4, and the last invoke is kept for the +2.
    assert roll_odds(rules("core,low-powered"), 0, 6, 3).tie_or_better == 1 - Fraction(80, 81) ** 3


def test_a_third_partys_hooks_bear_on_a_roll(install):
    class Blessed(Hack):
        name = title = "blessed"

        def terms(self, terms, state, attempt):
            return (*terms, Term("blessed", 1))

        def dice(self, dice, play, side):
            return replace(dice, value=max(dice.value, 0))

    install(Blessed)
    assert roll_odds(rules("core,blessed"), 0, 1).chances["tie"] == Fraction(50, 81)


@pytest.mark.parametrize(
    "hook",
    [
        lambda self, dice, play, side: replace(dice, value=dice.faces.count(1)),
        lambda self, dice, play, side: replace(dice, value=play.rng.randint(1, 6)),
        lambda self, dice, play, side: max((play.dice() for _ in range(9)), key=lambda one: one.value),
    ],
)
def test_dice_that_cannot_be_followed_are_refused_rather_than_guessed(install, hook):
    install(type("Odd", (Hack,), {"name": "odd", "title": "Odd", "dice": hook}))
    with pytest.raises(Uncompiled, match="forecast"):
        roll_odds(rules("core,odd"), 0, 1)


def test_the_reference_contest():
    assert float(contest_odds(rules("core"), 3, 2).a_wins) == pytest.approx(0.817716872163, abs=1e-9)


@pytest.mark.parametrize(
    ("base", "dice", "style"), [("core", FATE_DICE, 2), ("dry-fate", DRY_DICE, 2), ("dnd-fate", FATE_DICE, 1)]
)
def test_icepool_agrees_on_a_contest(base, dice, style):
    goal = rules(base).slots.contests.victories
    scores = (dice + 1 - dice).reroll([0], depth="inf").map(lambda n: (style if abs(n) >= 3 else 1) * (n // abs(n)))

    @cache
    def wins(a, b):
        if max(a, b) >= goal:
            return icepool.Die([a > b])
        return scores.map(lambda n: wins(a + max(n, 0), b + max(-n, 0))).simplify()

    assert contest_odds(rules(base), 3, 2).a_wins == wins(0, 0).probability(True)


def test_one_invoke_in_a_contest_for_one_victory_is_played_best(install):
    class SuddenDeath(Hack):
        name = title = "sudden-death"

        def fill(self, slots):
            return replace(slots, contests=replace(slots.contests, victories=1))

    install(SuddenDeath)
    dice = distribution(DICE_SYSTEMS["4df"])

    def worth(margin, on_a_tie):
        return on_a_tie if margin == 0 else margin > 0

    chance = contest_odds(rules("core,sudden-death"), 2, 2, (1, 0)).a_wins
    half = Fraction(1, 2)
    assert chance == sum(
        p * q * max(worth(a - b, chance), worth(a + 2 - b, half), sum(r * worth(c - b, half) for c, r in dice.items()))
        for a, p in dice.items()
        for b, q in dice.items()
    )
