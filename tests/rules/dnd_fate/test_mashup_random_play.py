"""Random play from a fight that a random start would seldom reach: seasoned casters against legendary monsters."""

from collections import Counter

import pytest
from random_play import RandomPlay

HACKS = ("aspect-effects", "detonation", "low-powered", "quest-aspects", "gear-aspects")
CASTERS = {
    "Ode": ("cleric", ["spiritual weapon", "spirit guardians", "spare the dying", "healing word"]),
    "Ila": ("wizard", ["acid arrow", "false life", "scorching ray", "flaming sphere", "web"]),
}
MONSTERS = ("lich", "chimera", "swarm of rats")


def fight(rules, seed, steps):
    table = RandomPlay(rules, seed)
    for name, (calling, spells) in CASTERS.items():
        table._gm("add_character", name=name, level=9, spells=spells, **{"class": calling})
    table._gm("add_monsters", monster=MONSTERS)
    table._gm("start_conflict", sides=[list(CASTERS), MONSTERS], first="Ode")
    return table.run(steps).done


@pytest.mark.slow
def test_spells_and_legendary_monsters_keep_the_books_with_each_hack():
    settings = ({}, {"odds": "like-5e", "health": "boxes", "dice": "d20"})
    games = (fight([{"dnd-fate": settings[seed % 2]}, hack], seed, 50) for seed, hack in enumerate(HACKS))
    assert {"cast", "use_feature", "attack", "resolve"} <= set(sum(games, Counter()))
