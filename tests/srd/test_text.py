import pytest

from fatewright import srd
from fatewright.srd import Damage, Save, Unread

SCORES = "STR DEX CON INT WIS CHA\n8 (-1) 15 (+2) 10 (+0) 3 (-4) 12 (+1) 6 (-2)"
NEWT = f"""Ember Newt
Tiny elemental, unaligned
Armor Class 12
Hit Points 5 (2d4)
Speed 20 ft.
{SCORES}
Skills Stealth +4
Challenge 1/2 (100 XP)
Actions
Nip. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 4 (1d4 + 2) fire damage.
"""


def newt(old="", new=""):
    assert old in NEWT
    [block] = srd.read(NEWT.replace(old, new, 1), "newt.txt").blocks
    return block


def action(text):
    return newt("Nip.", f"{text}\nNip.").actions[0]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (SCORES, "STR 8 (-1) DEX 15 (+2) CON 10 (+0) INT 3 (-4) WIS 12 (+1) CHA 6 (-2)"),
        (SCORES, "STR\n8 (-1)\nDEX\n15 (+2)\nCON\n10 (+0)\nINT\n3 (-4)\nWIS\n12 (+1)\nCHA\n6 (-2)"),
        (SCORES, "STR\nDEX\nCON\nINT\nWIS\nCHA\n8\n(-1)\n15\n(+2)\n10\n(0)\n3\n(-4)\n12\n(+1)\n6\n(-2)"),
        (SCORES, "Strength: 8, Dexterity: 15, Constitution: 10,\nIntelligence: 3, Wisdom: 12, Charisma: 6"),
        (SCORES, "STR\tDEX\tCON\tINT\tWIS\tCHA\n8\t15\t10\t3\t12\t6\n-1\t+2\t+0\t-4\t+1\t-2"),
        (SCORES, "STR DEX CON\n8(-1) 15(+2) 10(+0)\nINT WIS CHA\n3(-4) 12(+1) 6(\u20142)"),
        (SCORES, "Str 8 Int 3\nMOD SAVE\n-1 -1 -4 -4\nDex 15 +2 +2 Wis 12 +1 +1\nCon 10 +0 +0 Cha 6 -2 -2"),
        (SCORES, "Mod Save\nSTR 8 -1\n-1\nDEX 15 +2\n+2\nCON 10 +0\n+0\nINT 3 -4\n-4\nWIS 12 +1\n+1\nCHA 6 -2\n-2"),
        ("Armor Class 12", "ARMOUR CLASS: 12"),
        ("Armor Class 12", "Armor Class\n12"),
        ("Armor Class 12", "<p><strong>Armor Class</strong>&nbsp;12</p>"),
        ("unaligned\nArmor Class 12\nHit Points", "unaligned AC 12 HP"),
        ("Ember Newt", "EMBER NEWT"),
        ("1/2", "½"),
        ("1/2", "0.5"),
        ("Challenge 1/2 (100 XP)", "Challenge Rating: 1/2 (100 XP) Proficiency Bonus +2"),
        ("Stealth +4", "Stealth\n+4"),
        ("Actions\n", "ACTIONS\n\n41\n\n"),
        ("Actions\n", "Actions "),
        ("Actions\n", "A CTIONS\n"),
        ("Actions\n", ""),
        ("Ember Newt", "---\nac: 12\nhp: 5\n---\n# Ember Newt"),
        ("Nip.", "Nip:"),
        ("Nip.", "Nip"),
        ("Nip. ", "#### Nip\n"),
        ("Nip.", "\x1b[32mNip.\x1b[0m"),
        ("Nip.", "**Nip**."),
        ("Nip.", "• Nip."),
        ("damage.", "dam-\nage."),
        ("fire", "\ufb01re"),
        ("+4 to", "+ 4 to"),
    ],
)
def test_another_spelling_reads_the_same_with_no_warning(old, new):
    assert newt(old, new) == newt()
    assert not newt(old, new).warnings


@pytest.mark.parametrize(
    ("old", "new", "field"),
    [
        ("Class 12", "Class l2", "Armor Class"),
        ("1/2", "l/2", "Challenge"),
        ("damage.", "damage.\nTail (+3 to hit, 1d6 fire)", "Nip"),
        ("15 (+2)", "l5 (+2)", "Abilities"),
        ("15 (+2)", "15 (+3)", "Abilities"),
        ("(1d4 + 2)", "(ld4 + 2)", "Nip"),
        ("(1d4 + 2)", "(1 d4 + 2)", "Nip"),
        ("Hit: 4", "Hit: 9", "Nip"),
        ("+4 to", "4 to", "Nip"),
    ],
)
def test_a_slip_that_can_mean_only_one_thing_is_mended_with_a_warning(old, new, field, numbers):
    block = newt(old, new)
    assert numbers(block) == numbers(newt())
    assert [warning.path for warning in block.warnings] == [("Ember Newt", field)]


@pytest.mark.parametrize("value", ["1 2", "1S", "twelve", "11 + the spell's level", "1?", "120", "12.5", "-3"])
def test_an_armor_class_is_never_guessed(value):
    block = newt("Class 12", f"Class {value}")
    assert (block.armor_class, block.hit_points) == (None, 5)
    assert block.unread == (Unread("Armor Class", value),)
    assert str(block.warnings[0]).startswith(f"newt.txt, line 3: Ember Newt.Armor Class: Cannot read “{value}”.")
    assert f"Armor Class {value}\n" in srd.write(block)


def test_hit_points_are_not_worked_out_from_their_dice():
    assert newt("Points 5", "Points").hit_points is None


@pytest.mark.parametrize("line", ["Armor Class 12\n", "Hit Points 5 (2d4)\n", SCORES + "\n"])
def test_a_missing_line_is_reported_and_the_rest_is_read(line):
    block = newt(line, "")
    assert "missing" in block.warnings[0].message
    assert srd.convert(block).missing
    assert block.actions == newt().actions


def test_five_scores_under_six_names_are_not_shifted_along():
    assert newt("15 (+2) ", "").scores == {}


def test_one_garbled_score_loses_no_other():
    block = newt("15 (+2)", "## (+2)")
    assert block.scores == {"str": 8, "con": 10, "int": 3, "wis": 12, "cha": 6}
    assert srd.convert(block).missing == ("DEX",)
    assert srd.read(srd.write(block)).blocks[0].scores == block.scores


@pytest.mark.parametrize("dice", ["(1d? + 2)", "(Sd4 + 2)", "(1d4 + )", "(999d4)", "(1d0)"])
def test_garbled_dice_give_no_damage_and_keep_their_text(dice):
    block = newt("(1d4 + 2)", dice)
    assert (block.actions[0].bonus, block.actions[0].damage) == (4, ())
    assert dice in block.actions[0].text
    assert [(warning.path[1], warning.line) for warning in block.warnings] == [("Nip", 11)]


@pytest.mark.parametrize("bonus", ["+?", "+1 1", "+3 + PB", "your spell attack modifier"])
def test_a_garbled_bonus_makes_no_attack(bonus):
    block = newt("+4 to", f"{bonus} to")
    assert block.attacks == ()
    assert "bonus to hit" in block.warnings[0].message


@pytest.mark.parametrize("dc", ["DC 1 3", "DC 1S", "DC ??", "DC 130"])
def test_a_garbled_dc_is_left_as_it_is(dc):
    monster = srd.convert(newt("damage.", f"damage, and it must make a {dc} Wisdom saving throw."))
    assert monster.dcs == ()
    assert dc in monster.actions[0].text
    assert dc in monster.warnings[0]


def test_an_unknown_skill_is_reported_and_the_others_are_kept():
    block = newt("Stealth +4", "Cookery +9, Stealth +4")
    assert block.skills == {"stealth": 4}
    assert "Cookery +9" in block.warnings[0].message


def test_a_bad_block_does_not_lose_or_lend_to_its_neighbours():
    bad = "Ash Newt\nTiny elemental, unaligned\nArmor Class ??\nSpeed 5 ft.\n"
    first, second, third = srd.read(NEWT + bad + NEWT).blocks
    assert first == third == newt()
    assert (second.name, second.armor_class, second.hit_points, second.scores) == ("Ash Newt", None, None, {})


def test_blocks_with_no_type_line_are_still_told_apart():
    text = NEWT.replace("Tiny elemental, unaligned\n", "")
    assert [(block.name, len(block.attacks)) for block in srd.read(text * 2).blocks] == [("Ember Newt", 1)] * 2


def test_a_block_that_lost_its_line_breaks_is_still_read(forms, numbers):
    [block] = srd.read(forms["text-2014.txt"].replace("\n", " ")).blocks
    assert (block.name, block.legendary_actions, len(block.traits)) == ("Bog Warden", 2, 1)
    assert numbers(block) == numbers(srd.read(forms["text-2014.txt"]).blocks[0])


def test_a_trait_may_start_with_a_label():
    block = newt("Actions", "Speed Burst. The newt runs twice as far.\nActions")
    assert (block.speed, block.traits[0].name) == ("20 ft.", "Speed Burst")


def test_an_average_run_into_its_dice_is_not_taken_for_their_count():
    block = newt("4 (1d4", "41d4")
    assert (block.actions[0].damage, len(block.warnings)) == ((), 1)


def test_a_variant_does_not_add_its_attack():
    block = newt("damage.\n", "damage.\nVariant: Old Newts\nChomp. Melee Weapon Attack: +9 to hit. Hit: 9 fire damage.")
    assert [attack.name for attack in block.attacks] == ["Nip"]
    assert "Chomp" in block.notes
    assert "kept as text" in block.warnings[0].message


@pytest.mark.parametrize(
    ("hit", "usual", "others"),
    [
        ("1d6+2 slashing", "1d6+2 slashing", []),
        ("5 (1d6 + 2).", "1d6+2", []),
        ("5 1d6 + 2) slashing damage.", "1d6+2 slashing", []),
        ("1 (1d4 − 1) acid damage plus 1 cold damage.", "1d4-1 acid + 1 cold", []),
        ("3 (1d6) fire or cold damage.", "1d6 fire or cold", []),
        ("7 (2d6) acid damage, or 3 (1d6) acid damage if it is hurt.", "2d6 acid", ["1d6 acid"]),
        ("3 (1d6) acid damage, plus 2 (1d4) acid damage if it hid.", "1d6 acid", ["1d6 acid + 1d4 acid"]),
        (
            "3 (1d6) acid damage. If it ran, the target takes an extra 2 (1d4) cold damage.",
            "1d6 acid",
            ["1d6 acid + 1d4 cold"],
        ),
        ("3 (1d6) acid damage, and the target takes 2 (1d4) acid damage each day.", "1d6 acid", []),
        ("The target is stuck, and takes 2 (1d4) acid damage each day.", "", []),
    ],
)
def test_a_plus_adds_and_an_or_replaces(hit, usual, others):
    spit = action(f"Spit. Ranged Weapon Attack: +1 to hit, range 20/60 ft., one target. Hit: {hit}")
    assert " + ".join(map(str, spit.damage)) == usual
    assert [" + ".join(map(str, other.damage)) for other in spit.alternatives] == others


def test_damage_behind_a_save_belongs_to_the_save():
    sting = newt(
        "damage.", "damage, and it must succeed on a DC 11 Constitution saving throw or take 2 (1d4) acid damage."
    )
    assert sting.actions[0].damage == (Damage("1d4+2", "fire"),)
    assert sting.actions[0].save == Save("con", 11, (Damage("1d4", "acid"),), half=False)


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("makes three attacks: one with its nip and two with its tail.", 3),
        ("makes one Nip attack and two Tail attacks, or it makes two Spit attacks.", 3),
        ("makes two nip attacks. It can replace one attack with a spit.", 2),
        ("makes two nip attacks. If it is warm, it can also make a tail attack.", 3),
        ("makes 1d4 nip attacks.", None),
    ],
)
def test_multiattack_counts_the_most_that_it_allows(text, count):
    assert action(f"Multiattack. The newt {text}").multiattack == count


@pytest.mark.parametrize(
    ("limit", "expected"),
    [
        ("Recharge 6", (6, None, "")),
        ("Recharge 4\xad6", (4, None, "")),
        ("Recharge 56", (5, None, "")),
        ("3/Day, or 4/Day in Lair", (None, 3, "day")),
        ("Recharges after a Short or Long Rest", (None, 1, "short_rest")),
        ("Recharges after a Long Rest", (None, 1, "long_rest")),
    ],
)
def test_a_limit_is_taken_out_of_the_name(limit, expected):
    flare = action(f"Flare ({limit}). The newt glows.")
    assert (flare.name, (flare.recharge, flare.uses, flare.per)) == ("Flare", expected)
    assert action(f"{flare.title}. {flare.text}") == flare
