import pytest
from dungeon import dungeon

from fatewright import Malformed, Refused


def test_an_attack_meets_a_fixed_ac_and_nobody_defends(table):
    table.attack(by="Rook", using="Longsword", target="Snik", dice=1, damage=[2])
    assert (table.roll["total"], table.roll["against"]) == (6, 5)
    assert not table.offered(do="defend")
    with pytest.raises(Refused):
        table.defend(by="Snik", using="dex")
    table.resolve()
    assert table.hp("Snik") == 2


def test_a_tie_deals_the_flat_modifier(table):
    table.strike("Rook", "Snik", 0)
    assert table.hp("Snik") == 4


def test_a_tie_can_be_set_to_deal_the_lowest_roll():
    table = dungeon(tie_damage="lowest")
    table.strike("Rook", "Snik", 0)
    assert table.hp("Snik") == 3


def test_a_wide_margin_is_only_a_hit(table):
    table.strike("Rook", "Ogre", 3, damage=[1])
    assert (table.roll["outcome"], table.hp("Ogre"), table.of("Rook")["boosts"]) == ("success", 55, 0)


def test_plus_four_hits_any_ac_for_the_maximum_and_a_wound(table):
    table.edit_character(target="Rook", armor_class=15)
    table.strike("Snik", "Rook", 4)
    assert (table.roll["outcome"], table.hp("Rook"), table.of("Rook")["wounds"]) == ("success", 12, ["mild"])
    assert table.invokes_on("Gashed Arm") == {"Snik": 1}


def test_minus_four_misses_any_ac():
    table = dungeon({"name": "Zed", "monster": "zombie"})
    table.strike("Rook", "Zed", -4)
    assert table.roll == {"dice": -4, "total": 1, "against": -2, "shifts": 3, "outcome": "fail"}
    assert table.hp("Zed") == 22


def test_a_plus_two_makes_no_critical_but_a_reroll_can(table):
    table.attack(by="Rook", target="Ogre", dice=2)
    table.invoke(by="Rook", aspect="Human Fighter")
    table.resolve()
    assert table.of("Ogre")["wounds"] == []
    table.attack(by="Rook", target="Ogre", dice=-4)
    table.invoke(by="Rook", aspect="Human Fighter", effect="reroll", dice=4)
    table.resolve()
    assert table.of("Ogre")["wounds"] == ["moderate"]


@pytest.mark.parametrize(("dice", "rolled"), [("d20", [20]), ("dry", 5)])
def test_other_dice_make_criticals_too(dice, rolled):
    table = dungeon(dice=dice)
    table.strike("Rook", "Ogre", rolled)
    assert table.of("Ogre")["wounds"] == ["moderate"]


def test_damage_is_halved_doubled_or_ignored_by_its_type():
    table = dungeon({"name": "Bones", "monster": "skeleton"}, {"name": "Imp", "monster": "imp"})
    table.hurt(target="Bones", amount="3 bludgeoning")
    table.hurt(target="Bones", amount="9 poison")
    table.strike("Rook", "Imp", 1, damage=[2])
    assert (table.hp("Bones"), table.hp("Imp")) == (7, 8)
    table.strike("Rook", "Imp", 1, damage=[2], magical=True)
    assert table.hp("Imp") == 3


def test_two_hands_and_extra_damage_change_the_dice(table):
    table.strike("Rook", "Ogre", 0, when="in two hands", extra_damage="2d6", damage=[10, 6, 6])
    assert table.hp("Ogre") == 59 - 25


def test_faces_that_the_dice_cannot_show_are_reported(table):
    with pytest.raises(Malformed, match="one for each of d8"):
        table.attack(by="Rook", target="Ogre", damage=[9])


@pytest.mark.parametrize(("edge", "keep"), [("advantage", max), ("disadvantage", min)])
def test_an_edge_rolls_all_the_dice_twice_and_keeps_one(table, edge, keep):
    for _ in range(8):
        table.overcome(by="Rook", using="str", **{edge: True})
        twice = next(line for line in reversed(table.log()) if f"with {edge}" in line)
        assert table.roll["dice"] == keep(map(int, twice.split(": ")[1][:-1].replace("−", "-").split(" and ")))


def test_advantage_and_disadvantage_cancel(table):
    table.overcome(by="Rook", using="str", advantage=True, disadvantage=True)
    assert "twice" not in " ".join(table.log())


def test_a_hidden_target_must_be_found_first(table):
    table.create_advantage(by="Snik", using="Stealth", aspect="Hidden", owner="Snik", dice=0)
    table.resolve()
    with pytest.raises(Refused, match="Overcome that aspect"):
        table.attack(by="Rook", target="Snik")
    table.overcome(by="Rook", using="Perception", removes="Hidden", target="Snik", dice=3)
    table.defend(by="Snik", using="Stealth", dice=0)
    table.resolve()
    table.strike("Rook", "Snik", 0)
    assert table.hp("Snik") == 4


def test_a_bite_that_hits_forces_its_save():
    table = dungeon({"name": "Spider", "monster": "giant spider"})
    table.sit("Ann", "Rook")
    table.strike("Spider", "Rook", 2, "Bite")
    bitten = table.hp("Rook")
    table.send("Ann", "roll", by="Rook", dice=-4)
    table.resolve()
    assert "Spider's Bite against Rook: failed the save." in table.log()
    assert table.hp("Rook") <= bitten - 2


def test_a_swarm_at_half_its_hit_points_bites_half_as_hard():
    table = dungeon({"name": "Rats", "monster": "swarm of rats"})
    table.hurt(target="Rats", amount="11")
    table.strike("Rats", "Ogre", 3, damage=[6, 6])
    table.hurt(target="Rats", amount="1")
    table.strike("Rats", "Ogre", 3, damage=[6])
    assert table.hp("Ogre") == 59 - 18
