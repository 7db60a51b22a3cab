"""Every preview equals what the move then does. `previews` holds the comparisons."""

from collections import Counter
from zlib import crc32

import pytest
from previews import PreviewedPlay
from rulesets import BASES, each_hack_once, playable

WITH_OPTIONS = {
    "condensed": {"full_defence": True, "split_totals": True, "weapon_ratings": True, "conditions": True},
    "dry-fate": {"crippling_attack": True, "reroll_fives": True},
    "dnd-fate": {"odds": "like-5e", "compels": True, "conceding": True},
}


def checked(rules, steps):
    return PreviewedPlay(rules, crc32(repr(rules).encode())).run(steps).checked


@pytest.mark.parametrize("rules", [*BASES, *each_hack_once()])
def test_previews_hold_through_a_short_game(rules):
    kinds = checked(rules.split(","), 15)
    assert kinds["price"]
    assert any(kind.startswith("chance") for kind in kinds)


@pytest.mark.slow
def test_previews_of_every_kind_hold_through_longer_games():
    games = [*([base] for base in BASES), *([{base: options}] for base, options in WITH_OPTIONS.items())]
    kinds = sum((checked(rules, 60) for rules in games), Counter())
    assert set(kinds) >= {
        *("price", "row's price", "stunt's cost", "award", "compel", "concession", "next session"),
        *("difficulty", "rating", "help", "bonus", "gain", "with +2", "reroll"),
        *("chance to attack", "chance to defend", "chance to overcome", "chance to create_advantage"),
        *("choice", "hit", "cost", "boost", "free invokes", "victories", "stress", "way to absorb"),
    }


@pytest.mark.slow
@pytest.mark.parametrize("rules", list(playable(1)))
def test_previews_hold_under_each_hack_on_each_base(rules):
    assert checked(rules.split(","), 20)["price"]
