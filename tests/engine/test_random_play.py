"""Seeded random play under every set of rules. `random_play` holds the invariants."""

from collections import Counter
from zlib import crc32

import pytest
from random_play import RandomPlay
from rulesets import BASES, each_hack_once, playable

from fatewright.engine.core import catalog
from fatewright.engine.rules import load_rules


def play(rules, steps, seed=0):
    return RandomPlay(rules.split(","), crc32(rules.encode()) + seed).run(steps)


@pytest.mark.parametrize("rules", [*BASES, *each_hack_once()])
def test_a_short_game_keeps_the_books(rules):
    table = play(rules, 60 if rules in BASES else 30)
    assert table.happened["DiceFell"]


@pytest.mark.slow
@pytest.mark.parametrize("base", BASES)
def test_long_games_reach_every_main_command(base):
    done = sum((play(base, 300, seed).done for seed in range(1, 4)), Counter())
    main = {"overcome", "create_advantage", "attack", "invoke", "resolve"}
    main |= {"start_conflict", "start_contest", "start_scene"}
    main |= {"milestone"} if load_rules([base]).slots.milestones else set()
    main |= {"compel", "accept", "concede"} if "compels" in catalog.parts()[base].provides else set()
    main |= {"defend", "absorb"} if "defence" in catalog.parts()[base].provides else set()
    assert main <= set(done)


@pytest.mark.slow
@pytest.mark.parametrize("rules", [*playable(1), *playable(2)])
def test_hacks_keep_the_books_alone_and_in_pairs(rules):
    table = play(rules, 100 if rules.count(",") == 1 else 50, seed=1)
    assert table.happened["DiceFell"]
