"""What can pile up in a game."""

from dataclasses import replace

import pytest
from intrigue import STAT_BLOCK
from seated import Seated

from fatewright.engine.core import inputs, limits
from fatewright.engine.core.validation import MOST_MISTAKES
from fatewright.errors import Malformed, Refused, did_you_mean
from fatewright.store.vetting import Rehearsal

PILING = {
    "answers can be awaited": lambda n: {"do": "compel", "target": "Vera", "aspect": "Rain"},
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


def test_one_roll_cannot_wait_on_a_crowd(core):
    core.add_character(name="Guard", npc="supporting")
    for _ in range(5):
        core.copy_character(target="Guard", count=20)
    crowd = [character.id for character in core.state.characters.values() if character.npc]
    with pytest.raises(Refused, match="Aim at fewer"):
        core.attack(by="Vera", target=crowd, force=True)
    core.attack(by="Vera", target=crowd[:40], force=True)


@pytest.mark.parametrize(
    "sheet",
    [
        {"aspects": [f"Aspect {n}" for n in range(200)], "stunts": [{"name": f"Trick {n}"} for n in range(200)]},
        {"stunts": [{"name": f"Trick {n}", "text": "x" * 20_000} for n in range(8)]},
    ],
    ids=["things", "text"],
)
def test_a_few_words_cannot_copy_a_great_deal(core, sheet):
    core.add_character(name="Titan", npc="main", scene=core.state.scene, **sheet)
    with pytest.raises(Refused, match="Copy less"):
        core.copy_character(target="Titan", count=20)
    for _ in range(2):
        core.copy_character(target="Titan", count=5)
    with pytest.raises(Refused, match="Copy less"):
        core.copy_scene()


@pytest.mark.slow
def test_pasted_monsters_pile_up_only_so_far_and_can_always_be_kept(monkeypatch):
    table, block = Seated("dnd-fate"), STAT_BLOCK
    for batch in "ABC":
        table.paste_monster(block="\n\n".join(block.replace("Bog Warden", f"Bog {batch}{n}") for n in range(70)))
    table.tap("Keep the 100 with nothing to check")
    monkeypatch.setattr(limits, "PILES", [replace(pile, most=210) for pile in limits.PILES])
    with pytest.raises(Refused, match="pasted monsters"):
        table.paste_monster(block=block)


def test_a_campaign_file_cannot_bring_in_more_than_play_could_make(core, monkeypatch):
    for n in range(5):
        core.add_zone(name=f"Room {n}")
    monkeypatch.setattr(limits, "PILES", [replace(pile, most=2) for pile in limits.PILES if pile.part == "zones"])
    rehearsal, (*allowed, last) = Rehearsal(()), core._game.steps
    for step in allowed:
        rehearsal.record(step.entry)
    with pytest.raises(Malformed, match="at most 4 zones"):
        rehearsal.record(last.entry)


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
