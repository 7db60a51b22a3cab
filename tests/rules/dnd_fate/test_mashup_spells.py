import pytest
from dungeon import dungeon

from fatewright import Refused


def test_a_fireball_is_rolled_once_against_ability_plus_proficiency_and_a_save_halves_it():
    table = dungeon({"name": "Scout", "monster": "assassin"})
    table.cast(by="Wren", spell="fireball", target=["Ogre", "Scout"], dice=4, damage=[3] * 7 + [4], aspect="On Fire")
    assert table.roll["total"] == 7
    table.resolve()
    assert (table.hp("Ogre"), table.hp("Scout")) == (59 - 25, 78 - 12)
    assert table.invokes_on("On Fire") == {"Wren": 1}


def test_a_monsters_save_dc_is_ten_less_than_its_own():
    table = dungeon({"name": "Hound", "monster": "hell hound"})
    table.use_feature(by="Hound", feature="Fire Breath", target="Rook", dice=0, damage=[1] * 6)
    assert (table.roll["total"], table.roll["against"]) == (2, 1)
    table.resolve()
    assert table.hp("Rook") == 14


def test_slots_go_by_class_and_level_and_come_back_with_a_long_rest(table):
    assert table.of("Wren")["spell_slots"] == {"1": 4, "2": 3, "3": 2}
    table.cast(by="Wren", spell="fireball")
    table.cast(by="Wren", spell="fireball")
    table.short_rest()
    with pytest.raises(Refused, match="no level 3 slot"):
        table.cast(by="Wren", spell="fireball")
    table.long_rest()
    assert table.of("Wren")["spell_slots"]["3"] == 2


def test_a_warlocks_slots_come_back_with_a_short_rest():
    table = dungeon({"name": "Hex", "class": "warlock", "level": 3, "spells": ["hellish rebuke"]})
    table.cast(by="Hex", spell="hellish rebuke")
    assert table.of("Hex")["spell_slots"] == {"2": 1}
    table.short_rest(by="Hex")
    assert table.of("Hex")["spell_slots"] == {"2": 2}


def test_a_higher_slot_throws_more_darts(table):
    table.cast(by="Wren", spell="magic missile", slot=2, target=["Ogre", "Snik"], damage=[2])
    assert (table.hp("Ogre"), table.hp("Snik"), table.of("Wren")["spell_slots"]["2"]) == (53, 1, 2)


def test_a_cantrip_is_free_grows_with_level_and_can_be_a_critical(table):
    table.cast(by="Wren", spell="fire bolt", target="Ogre", dice=4)
    table.resolve()
    assert (table.hp("Ogre"), table.of("Ogre")["wounds"]) == (39, ["moderate"])
    assert table.of("Wren")["spell_slots"] == {"1": 4, "2": 3, "3": 2}


def test_each_ray_is_its_own_attack(table):
    table.cast(by="Wren", spell="scorching ray", target=["Ogre", "Snik"])
    assert table.waiting == ["roll"] * 3


def test_a_spell_of_prose_shows_its_text_and_spends_its_slot_unless_it_is_a_ritual(table):
    offers = table.offered(spell="Detect Magic")
    assert "you sense the presence of magic" in offers["Cast it"].note
    table.tap(offers["Cast it"])
    table.tap(offers["As a ritual, with no slot"])
    assert (table.of("Wren")["spell_slots"]["1"], table.waiting) == (3, [])


def test_a_reaction_spell_needs_no_turn(table):
    table.fight("Ogre", "Wren")
    table.cast(by="Wren", spell="shield")
    assert "reaction used" in table.badges(table.sheet("Wren"))


def test_only_a_spell_on_the_sheet_can_be_cast(table):
    with pytest.raises(Refused, match="does not know Wish"):
        table.cast(by="Wren", spell="wish")


def test_the_gm_can_call_for_any_save(table):
    table.call_save(by="Ogre", target=["Rook", "Wren"], ability="dex", difficulty=2, amount="9 fire", half=True, dice=0)
    table.resolve()
    assert (table.hp("Rook"), table.hp("Wren")) == (11, 23)
