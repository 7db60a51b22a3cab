"""What can pile up in a game."""

from dataclasses import replace

import pytest

from fatewright.engine import inputs, limits
from fatewright.engine.reading import MOST_MISTAKES
from fatewright.errors import Malformed, Refused, did_you_mean

PILING = {
    "things can wait": lambda n: {"do": "compel", "target": "Vera", "aspect": "Rain"},
    "aspects": lambda n: {"do": "add_aspect", "text": f"Clutter {n}"},
    "stunts": lambda n: {"do": "add_stunt", "target": "Warden", "name": f"Trick {n}"},
    "characters can be in a scene": lambda n: {"do": "add_character", "name": f"Extra {n}"},
    "zones": lambda n: {"do": "add_zone", "name": f"Room {n}"},
    "pools": lambda n: {"do": "set_pool", "target": "Vera", "pool": f"pool {n}", "count": 1},
}


def pile_up(table, command, seat="host"):
    for n in range(202):
        before = table.state
        try:
            table.send(seat, **command(n))
        except Refused as refusal:
            stands = refusal
            break
    assert (table.state, stands.rule, stands.forceable) == (before, "limits", False)
    return str(stands)


@pytest.mark.parametrize("pile", PILING)
def test_a_pile_stops_growing_at_its_limit(core, pile):
    core.add_aspect(text="Rain")
    assert f"00 {pile}" in pile_up(core, PILING[pile])


def test_one_player_cannot_fill_the_cast(seated):
    assert "at most 20" in pile_up(seated, PILING["characters can be in a scene"], "Ann")
    seated.send("Bob", "add_character", name="Mine")


def test_the_whole_game_has_a_limit_too(core, monkeypatch):
    monkeypatch.setattr(limits, "MOST_THINGS", limits.things(core.state) + 3)
    assert "things at once" in pile_up(core, PILING["aspects"])


def test_a_game_that_is_over_a_limit_can_be_played_and_thinned_out(core, monkeypatch):
    for n in range(5):
        core.add_zone(name=f"Room {n}")
    monkeypatch.setattr(limits, "PILES", [replace(pile, most=2) for pile in limits.PILES])
    core.edit_zone(zone="Room 1", name="Hall")
    core.remove_zone(zone="Room 0")
    with pytest.raises(Refused, match="at most 2 zones"):
        core.add_zone(name="One More")


def test_only_so_many_mistakes_are_explained(core):
    with pytest.raises(Malformed, match="more mistakes") as error:
        core.add_character(name="X", stunts=[dict.fromkeys("abcdefghij", 1)] * 200)
    assert len(error.value.problems) == MOST_MISTAKES + 1


def test_a_huge_key_is_not_remembered():
    inputs._fold.cache_clear()
    assert inputs.fold("X" * 100_000) == "x" * 100_000
    assert inputs._fold.cache_info().currsize == 0


def test_long_names_are_compared_by_their_beginnings():
    name = "The Tollman Who Counts Every Coin Twice Over" + "ab" * 200
    assert did_you_mean(name[:44] + "z" * 400, ["Vera", name]) == f"Did you mean “{name}”?"
