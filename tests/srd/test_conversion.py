import json
from dataclasses import replace

import pytest

from fatewright import srd
from fatewright.errors import Malformed
from fatewright.srd import Damage, Monster, StatBlock
from fatewright.srd.monsters import convert_prose


def test_the_goblin_converts_as_the_mashup_shows():
    goblin = srd.monster("goblin")
    assert (goblin.armor_class, goblin.hit_points, goblin.wound_slots, goblin.passive_perception) == (5, 7, (), -1)
    assert goblin.abilities == {"str": -1, "dex": 2, "con": 0, "int": 0, "wis": -1, "cha": -1}
    assert goblin.skills == {"stealth": 3}
    assert goblin.aspects == ("Humanoid", "Goblinoid", "Nimble Escape")
    scimitar = goblin.attacks[0]
    assert (scimitar.bonus, scimitar.bonus_5e, scimitar.damage) == (2, 4, (Damage("1d6+2", "slashing"),))
    assert "+2 to hit" in scimitar.text


@pytest.mark.parametrize(
    ("con", "slots"),
    [
        (3, ""),
        (13, ""),
        (14, "moderate"),
        (17, "moderate"),
        (18, "moderate severe"),
        (22, "mild moderate severe"),
        (27, "mild moderate severe"),
        (28, "mild moderate moderate severe"),
        (32, "mild moderate moderate severe severe"),
    ],
)
def test_wound_slots_add_up_with_constitution(con, slots):
    assert srd.convert(StatBlock(name="Lump", scores={"con": con})).wound_slots == tuple(slots.split())


def test_halving_rounds_down_and_never_rolls_below_the_bare_modifier():
    lump = srd.convert(StatBlock(name="Lump", scores={"str": 20, "dex": 2}, saves={"str": 7}, skills={"stealth": -1}))
    assert (lump.saves, lump.save_bonus("str"), lump.save_bonus_5e("str")) == ({"str": 3}, 5, 7)
    assert (lump.skills, lump.skill_bonus("stealth"), lump.skill_bonus("athletics")) == ({"stealth": -1}, -1, 5)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("(spell save DC 17, +9 to hit with spells)", "(spell save DC 7, +4 to hit with spells)"),
        ("Melee Attack Roll: +5, reach 5 ft.", "Melee Attack Roll: +2, reach 5 ft."),
        ("a DC 8 check", "a DC -2 check"),
        ("with a DC of 5 + the damage", "with a DC of -5 + the damage"),
        ("the web (AC 10; hp 5)", "the web (AC 0; hp 5)"),
        ("adds 2 to its AC against 1 attack", "adds 2 to its AC against 1 attack"),
    ],
)
def test_numbers_in_prose_are_converted(before, after):
    assert convert_prose(before) == after


def test_a_second_armor_class_is_kept_as_a_converted_note():
    assert (srd.monster("mage").armor_class, srd.monster("mage").armor_note) == (2, "(5 with mage armor)")


def test_a_monster_survives_being_stored_as_json(form):
    monster = srd.convert(srd.read(form).blocks[0])
    assert Monster.from_json(json.loads(json.dumps(monster.to_json()))) == monster


def test_a_monster_can_be_corrected_through_its_text():
    goblin = srd.monster("goblin")
    [block] = srd.read(goblin.text_5e.replace("Armor Class 15", "Armor Class 17")).blocks
    corrected = srd.convert(block)
    assert replace(corrected, text_5e="", warnings=()) == replace(goblin, armor_class=7, text_5e="")
    assert corrected.warnings[0].startswith("line 1: Goblin: This differs")


def test_json_that_is_no_monster_is_refused_by_field():
    with pytest.raises(Malformed, match="hit_points"):
        Monster.from_json({"name": "Lump", "hit_points": "lots"})
