"""The bog warden has STR +4, DEX -1 and CON +3, and a proficiency bonus of 3."""

import json

import pytest

from fatewright import srd


@pytest.fixture
def warden(forms):
    def warden(**changes):
        [block] = srd.read(json.dumps(json.loads(forms["tetra-cube.monster"]) | changes)).blocks
        return block

    return warden


@pytest.mark.parametrize(
    ("armor", "clumsy", "nimble"),
    [
        *(("none", 9, 14), ("natural armor", 14, 19), ("mage armor", 9, 14), ("padded armor", 10, 15)),
        *(("leather armor", 10, 15), ("studded leather", 11, 16), ("hide armor", 11, 14), ("chain shirt", 12, 15)),
        *(("scale mail", 13, 16), ("breastplate", 13, 16), ("half plate", 14, 17), ("ring mail", 14, 14)),
        *(("chain mail", 16, 16), ("splint", 17, 17), ("plate", 18, 18)),
    ],
)
def test_armor_class_is_worked_out_from_armor_dex_and_shield(warden, armor, clumsy, nimble):
    assert warden(armorName=armor).armor_class == clumsy
    assert warden(armorName=armor, dexPoints=18, shieldBonus=2).armor_class == nimble + 2


def test_other_armor_is_as_written_and_unknown_armor_is_not_guessed(warden):
    other = warden(armorName="other", otherArmorDesc="17 (_barkskin_)", shieldBonus=2)
    assert (other.armor_class, other.armor_note) == (17, "(barkskin)")
    assert warden(armorName="mage armor").armor_note == "(12 with mage armor)"
    assert warden(armorName="mithral web").armor_class is None


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"size": "tiny", "conPoints": 10}, (20, "8d4")),
        ({"size": "gargantuan", "conPoints": 8, "hitDice": 3}, (28, "3d20-3")),
        ({"customHP": True, "hpText": "99"}, (99, "")),
        ({"size": "colossal"}, (None, "")),
    ],
)
def test_hit_points_come_from_size_and_hit_dice_unless_custom(warden, changes, expected):
    block = warden(**changes)
    assert (block.hit_points, block.hit_dice) == expected


@pytest.mark.parametrize(
    ("changes", "cr", "bonus"),
    [
        *(({"cr": cr}, str(cr), 4 + bonus) for cr, bonus in (("0", 2), ("1/8", 2), (4, 2), ("9", 4), ("30", 9))),
        ({"cr": "*", "customCr": "7 (2,900 XP)", "customProf": "6"}, "7", 10),
        ({"cr": "*", "customCr": "", "customProf": 1}, "", 5),
    ],
)
def test_proficiency_follows_the_rating_unless_custom(warden, changes, cr, bonus):
    block = warden(**changes)
    assert (block.cr, block.attacks[0].bonus, block.saves["con"], block.warnings) == (cr, bonus, bonus - 1, ())


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        *(("[MON]", "warden"), ("[mons]", "wardens"), ("[DEX]", "-1"), ("[str atk + 1]", "+8"), ("[3D6]", "10 (3d6)")),
        *(("[CON SAVE -2]", "12"), ("[DEX D4]", "1 (1d4 - 1)"), ("[STR 2D6 + 2]", "13 (2d6 + 6)"), ("[sic]", "[sic]")),
    ],
)
def test_a_shortcode_is_written_out(warden, code, shown):
    assert warden(abilities=[{"name": "Odd", "desc": f"It has {code} here."}]).traits[0].text == f"It has {shown} here."


def test_a_shortcode_that_is_not_known_gets_a_warning(warden):
    assert "[STR DMG]" in warden(abilities=[{"name": "Odd", "desc": "It deals [STR DMG]."}]).warnings[0].message


def test_speeds_senses_and_languages(warden):
    languages = [{"name": "Sylvan", "speaks": True}, {"name": "Giant", "speaks": False}]
    block = warden(flySpeed=40, hover=True, blindsight=10, blind=True, telepathy=60, languages=languages)
    assert block.speed == "20 ft., fly 40 ft. (hover), swim 30 ft."
    assert block.senses == "blindsight 10 ft. (blind beyond this radius), tremorsense 30 ft."
    assert block.languages == "Sylvan, understands Giant, telepathy 60 ft."
    assert warden(customSpeed=True, speedDesc="5 ft. (rooted)").speed == "5 ft. (rooted)"


def test_bonus_mythic_and_lair_actions_are_read_if_they_are_switched_on(warden):
    lists = {key: [{"name": key.title(), "desc": "The [MON] stirs."}] for key in ("bonusActions", "mythics", "lairs")}
    block = warden(**lists, isMythic=True, isLair=True)
    assert [len(block.of_kind(kind)) for kind in ("bonus_action", "mythic")] == [1, 1]
    assert ("Lairs. The warden stirs." in block.notes, block.warnings) == (True, ())
    block = warden(**lists)
    assert (block.of_kind("mythic"), block.notes, len(block.warnings)) == ((), "", 2)
