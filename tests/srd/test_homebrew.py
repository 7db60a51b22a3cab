"""How GMs, generators and other publishers write a block, each tried on an invented monster."""

import pytest

from fatewright import srd
from fatewright.srd import Affinity, Damage, Save

SAVE = "DC 12 Dexterity saving throw"
SPRAY = (
    f"The hound shakes. Each creature in a 15-foot cone must make a {SAVE}, "
    "taking 10 (3d6) fire damage on a failed save, or half as much damage on a successful one."
)
BITE = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 6 (1d8 + 2) piercing damage."
HOUND = f"""Slag Hound
Medium elemental, unaligned
Armor Class 13
Hit Points 39 (6d8 + 12)
Speed 30 ft.
STR DEX CON INT WIS CHA
14 (+2) 12 (+1) 14 (+2) 8 (-1) 12 (+1) 8 (-1)
Saving Throws Str +4, Con +4
Skills Perception +3, Stealth +3
Damage Resistances cold, fire
Condition Immunities poisoned
Senses darkvision 60 ft., passive Perception 13
Languages Ignan
Challenge 2 (450 XP)
Keen Nose. The hound smells metal.
Actions
Multiattack. The hound makes two bite attacks.
Bite. {BITE}
Spark Spray (Recharge 5-6). {SPRAY}
Reactions
Flinch. The hound ducks.
"""
NAMES = ("Keen Nose", "Multiattack", "Bite", "Spark Spray (Recharge 5-6)", "Flinch")
WEAPONS = ("bludgeoning", "piercing", "slashing")


def only(text):
    [block] = srd.read(text, "hound.txt").blocks
    return block


def hound(old="", new=""):
    assert old in HOUND
    return only(HOUND.replace(old, new, 1))


def said(block):
    return " ".join(map(str, block.warnings))


@pytest.fixture
def same(numbers):
    def everything(block):
        kept = (block.name, block.hit_dice, block.speed, block.resistances, block.condition_immunities, block.languages)
        return numbers(block), kept, block.type, block.passive_perception, [trait.name for trait in block.traits]

    def same(block, warning=""):
        assert everything(block) == everything(hound())
        assert warning in said(block) if warning else not block.warnings

    return same


@pytest.mark.parametrize(
    "more",
    [
        "\n> <br>&nbsp;&nbsp;&nbsp; It holds on.",
        "\n><br>It holds on.",
        "\n> <BR/>&emsp;It holds on.",
        "<br><br>It holds on.",
        "\n> </br> It holds on.",
        "\n<br>It holds on.",
        "\n> <br>\n> It holds on.",
        '\n> <br clear="all">It holds on.',
        "\n> <p></p>It holds on.",
        "\n> <div style='margin-top:9px'></div> It holds on.",
        "\n\\column\n> It holds on.",
        "<br>",
    ],
)
def test_a_break_in_a_blockquote_does_not_end_the_block(more, same):
    text = "> " + HOUND.replace("\n", "\n>\n> ")
    for name in NAMES:
        text = text.replace(f"> {name}.", f"> ***{name}.***")
    same(only(text.replace(BITE, BITE + more)))


@pytest.mark.parametrize("opens", ["The hound", "Slag Hound", "SLAG HOUND", "Old Tom's pet"])
@pytest.mark.parametrize("mark", [": ", " - ", " \u2013 ", " \u2014 ", "- ", ":\n", "\n", ".\n", " : "])
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_name_may_end_with_any_mark(opens, mark, gap, same):
    text = HOUND.replace("The hound", opens)
    for name in NAMES:
        text = text.replace(f"{name}. ", name + mark)
    same(only(text.replace("\n", gap)))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("5-6). The hound", "5-6): Slag Hound"),
        ("Multiattack. The hound", "Multiattack: Slag Hound"),
        ("Multiattack. The hound makes", "Multi-attack:"),
        ("Multiattack. The", "Multiattack The"),
        ("Spark Spray (Recharge 5-6). ", "Spark Spray [Recharge 5-6]. "),
        ("Spark Spray (Recharge 5-6). ", "Spark Spray, Recharge 5-6: "),
        ("Spark Spray (Recharge 5-6). ", "Spark Spray. (Recharge 5-6) "),
        ("Spark Spray (Recharge 5-6). ", "Spark Spray: Recharge 5-6. "),
        ("Recharge 5-6", "recharges on a 5 or 6"),
        ("Spark Spray", "3. Spark Spray"),
        ("Spark Spray", "Action 3: Spark Spray"),
        ("damage.\nSpark", "damage. Spark"),
        ("damage.\nSpark", "damage.Spark"),
        ("damage.\nSpark", "damage\nSpark"),
        ("bite attacks.\n", "bite attacks\n"),
        *(("DC 12", dc) for dc in ("DC +12", "DC+12", "DC: 12", "DC=12", "dc 12", "DC (12)", "DC [12]", "D.C. 12")),
        *(("DC 12", dc) for dc in ("DC-12", "12 DC", "DC ++12", "DC + 12", "Difficulty Class 12")),
        *(
            (SAVE, save)
            for save in (
                *("DC 12 Dex. save", "DC 12 DEX ST", "DC 12 (Dexterity) saving throw", "Dexterity DC 12 saving throw"),
                *("Dexterity saving throw against DC 12", "Dexterity saving throw with a DC of 12", "DC 12 Dexterity"),
                *("Dex save, DC +12", "DC 12 saving throw (Dex)", "Dexterity save vs. DC 12", "save (Dex, DC 12)"),
                "DC 12 Dexterity savingthrow",
            )
        ),
        *(
            ("39 (6d8 + 12)", health)
            for health in (
                *("39 6d8+12", "39 6d8 + 12", "39 [6d8+12]", "39, 6d8+12", "39 / 6d8+12", "39 - 6d8+12"),
                *("6d8+12 (39)", "6d8 + 12 = 39", "(6d8+12) 39", "39 hp (6d8+12)", "39/39 (6d8+12)", "39 or 6d8+12"),
                *("39 (6d8+12; bloodied 19)", "39\nHit Dice 6d8+12", "39(6d8+12)", "39 6D8+12", "39\n6d8+12"),
            )
        ),
        *(
            ("Str +4, Con +4", saves)
            for saves in (
                *("Str (+4) Con (+4)", "Str(+4), Con(+4)", "Str [+4]; Con [+4]", "+4 Str, +4 Con", "Str (4), Con (4)"),
                *("STR: +4 / CON: +4", "Str = +4, Con = +4", "Strength save +4 and Constitution save +4"),
                "Str ( +4 ), Con +4 (+6 when hot)",
            )
        ),
        ("Perception +3, Stealth +3", "Perception (+3) Stealth (+3)"),
        ("Perception +3, Stealth +3", "Wisdom (Perception) +3, Stealth (Dex) +3"),
        *(("cold, fire", types) for types in ("Cold and Fire", "cold/fire", "cold damage; fire damage", "cold & fire")),
        ("passive Perception 13", "Passive Perception (13)"),
        *(("Actions", heading) for heading in ("Attacks", "ATTACKS:", "Action Options", "Combat Actions")),
        ("Keen Nose", "Special Abilities\nKeen Nose"),
        ("XP)\n", "XP)Proficiency Bonus +2"),
        ("XP)\n", "XP) Proficiency Bonus +2 "),
        ("Keen Nose", "Source: My notes\nKeen Nose"),
    ],
)
def test_another_wording_reads_the_same_with_no_warning(old, new, same):
    same(hound(old, new))
    assert srd.convert(hound(old, new)).dcs == (2,)


@pytest.mark.parametrize("joint", ["", " "])
@pytest.mark.parametrize("line", [*range(2, HOUND.count("\n") - 1), None])
def test_any_line_break_or_all_of_them_may_be_lost(line, joint, same):
    lines = HOUND.splitlines(keepends=True)
    same(only("".join(text.replace("\n", joint) if line in (n, None) else text for n, text in enumerate(lines))))


def test_a_copy_of_a_web_page_may_have_no_space_between_its_cells(same):
    text = HOUND.replace("STR DEX CON INT WIS CHA", "STRDEXCONINTWISCHA").replace(") 1", ")1").replace(") 8", ")8")
    for label in ("Class", "Points", "Speed", "Throws", "Skills", "Resistances", "Immunities", "Senses", "Languages"):
        text = text.replace(f"{label} ", label, 1)
    same(only(text.replace("\n", "")))


def test_a_short_line_ends_a_trait_that_has_no_full_stop():
    block = hound(
        "metal.", "metal\nHot Hide. Whoever touches the hound, or stands beside it for a whole turn, is singed."
    )
    assert [trait.name for trait in block.traits] == ["Keen Nose", "Hot Hide"]


def test_a_capital_inside_a_name_is_no_lost_break():
    assert hound("Slag Hound", "McSpeed the IronGear").name == "McSpeed the IronGear"


@pytest.mark.parametrize(
    "top",
    [
        *("SLAG HOUND      CR 2 BRUTE (450 XP)", "Slag Hound (CR 2)", "Slag Hound [CR 2]", "Slag Hound - CR 2"),
        *("Slag Hound, CR2", "Slag Hound\tChallenge 2 (450 XP)", "CR 2 Slag Hound", "## Slag Hound | cr: 2"),
        *("Slag Hound\nCR 2 Brute", "Slag Hound \u2014 Challenge Rating 2", "(CR 2) Slag Hound", "Slag HoundCR 2"),
    ],
)
def test_a_rating_may_stand_beside_the_name(top, same):
    same(only(HOUND.replace("Challenge 2 (450 XP)\n", "").replace("Slag Hound", top)))
    same(hound("Slag Hound", top))


@pytest.mark.parametrize("beside", [" (CR 2)", ", CR 2", " CR 2 (450 XP)"])
def test_a_rating_may_stand_beside_the_type(beside, same):
    same(only(HOUND.replace("unaligned", f"unaligned{beside}").replace("Challenge 2 (450 XP)\n", "")))


@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [
        ("Slag Hound", "Slag Hound (CR 3)", "The name's line says 3"),
        *(("Dexterity", slip, f"“{slip}” as Dexterity") for slip in ("Dexterty", "Dextreity", "dexerity")),
        ("saving throw,", "savign throw,", "“savign” as saving"),
        ("saving throw,", "saving trow,", "“trow”"),
        (SAVE, "Dexterty saving throw (DC 12)", "“Dexterty” as Dexterity"),
        ("piercing", "peircing", "“peircing” as piercing"),
        ("Stealth", "Stelth", "“Stelth” as stealth"),
        ("Multiattack", "Multiatack", "as Multiattack"),
        ("Damage Resistances", "Damage Resistences", "as Damage Resistances"),
        ("Languages", "Langauges", "as Languages"),
        ("Challenge", "Chalenge", "as Challenge"),
        ("Hit Points", "Hit Ponts", "as Hit Points"),
        ("Armor Class", "Armor Clas", "as Armor Class"),
        ("Reactions", "Reactons", "“Reactons” is not one of 5e's headings"),
        ("Languages", "Damage Threshold 10\nLanguages", "“Damage Threshold 10” has no known label"),
        ("Challenge", "Weaknesses radiant\nChallenge", "“Weaknesses radiant” has no known label"),
        ("Keen Nose", "Morale 8\nKeen Nose", "“Morale 8” has no known label"),
    ],
)
def test_a_slip_is_mended_or_set_apart_with_a_warning(old, new, warning, same):
    same(hound(old, new), warning)


@pytest.mark.parametrize(
    ("text", "expected", "warning"),
    [
        ("cold, electricity, fire", [Affinity(("cold", "electricity", "fire"))], "“electricity” is not one of"),
        ("void and cold", [Affinity(("void", "cold"))], "“void”"),
        ("cold; holy water; fire", [Affinity(("cold", "holy water", "fire"))], "“holy water”"),
        ("cold, lightening", [Affinity(("cold", "lightning"))], "“lightening” as lightning"),
        (
            "sonic, bludgeoning, piercing, and slashing from nonmagical attacks",
            [Affinity(("sonic",)), Affinity(WEAPONS, "from nonmagical attacks")],
            "“sonic”",
        ),
        (
            "bludgeoning, piercing, and slashing from nonmagical attacks, cold",
            [Affinity(WEAPONS, "from nonmagical attacks"), Affinity(("cold",))],
            "",
        ),
        ("cold, non-magical B/P/S", [Affinity(("cold",)), Affinity(WEAPONS, "nonmagical")], ""),
        ("cold, and damage from spells", [Affinity(("cold",)), Affinity((), "damage from spells")], ""),
        ("cold, fire while in dim light", [Affinity(("cold", "fire"), "while in dim light")], ""),
        ("all damage", [Affinity(srd.DAMAGE_TYPES)], ""),
    ],
)
@pytest.mark.parametrize("label", ["Resistances", "Immunities", "Vulnerabilities"])
def test_one_odd_entry_in_a_list_of_damage_does_not_change_the_others(label, text, expected, warning):
    block = hound("Resistances cold, fire", f"{label} {text}")
    assert list(getattr(block, label.lower())) == expected
    assert warning in said(block) if warning else not block.warnings
    assert only(srd.write(block)) == block


def test_a_condition_among_damage_immunities_is_a_condition():
    block = hound("Resistances cold, fire", "Immunities poison, charmed, fire")
    assert (block.immunities, block.condition_immunities) == ((Affinity(("poison", "fire")),), ("poisoned", "charmed"))


@pytest.mark.parametrize(
    ("heading", "kind"),
    [
        *(("VILLAIN ACTIONS", "legendary"), ("### Villain Actions", "legendary"), ("**Epic Actions**", "legendary")),
        *(("Legendary Reactions", "reaction"), ("Swift Actions", "bonus_action"), ("Bloodied Traits", "trait")),
        *(("Psionic Powers:", "action"), ("Mounted Actions (1/Turn)", "action"), ("## Phase Two", "action")),
        *(("Phase 2", "action"), ("WHEN BLOODIED", "action"), ("Tricks", "action")),
    ],
)
@pytest.mark.parametrize("intro", ["", "The hound can use each of these once.\n"])
@pytest.mark.parametrize("name", ["Black Sky.", "Action 1: Black Sky!", "**Action 1: Black Sky.**"])
def test_entries_under_another_heading_can_be_rolled(heading, kind, intro, name):
    block = only(
        f"{HOUND}{heading}\n{intro}{name} Each enemy must make a DC 14 Wisdom saving throw.\nRegroup. It moves."
    )
    sky, regroup = block.of_kind(kind)[-2:]
    assert (sky.name, sky.save, regroup.name) == ("Black Sky", Save("wis", 14), "Regroup")
    assert "is not one of 5e's headings" in said(block)
    assert block.of_kind("reaction")[0].text == "The hound ducks."


@pytest.mark.parametrize(
    "prose",
    [
        "### Armor Class\nHides are counted.\n### Hit Points\nUse the average.\n### Speed\nMud halves it.",
        "ARMOR CLASS\nHides are counted.\nHIT POINTS\nUse the average.\nCHALLENGE\nA guide.",
        "**Armor Class.** Hides are counted.\n\n**Hit Points.** Use the average.\n\n**Speed.** Mud halves it.",
        "Armor Class 10 is bare skin on a beast.\nHit Points 0 means that it is dead.\nSpeed 30 is a walk",
        "- Armor Class\n- Hit Points\n- Speed\n- Skills\n- Actions",
        "Contents\nArmor Class ........ 3\nHit Points ........ 4\nSpeed ........ 4",
        "| Name | AC | HP |\n|-|-|-|\n| Hound | 13 | 39 |",
        "## Size\nMedium beasts, for example, fill a square\n## Armor Class\nHides count.\n## Hit Points\nRoll them.",
        "### Armor Class\n10 + Dex\n### Hit Points\nUse the average.\n### Speed\nIn feet.",
        "### AC\n10 + its Dexterity modifier.\n### HP\n1d8 for each level.\n### Speed\nIn feet.",
    ],
)
def test_a_books_words_about_stat_blocks_are_no_monster(prose, same):
    same(only(f"# How to Read an Entry\n{prose}\n\n# Beasts\n\n{HOUND}"))
    assert [block.name for block in srd.read(f"{HOUND}\n# How to Read an Entry\n{prose}").blocks] == ["Slag Hound"]


@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [
        ("Dexterity", "Reflex", "was not read as a saving throw"),
        ("Dexterity", "Dx", "was not read as a saving throw"),
        ("DC 12 ", "", "was not read as a saving throw"),
        ("DC 12", "DC twelve", "was not read as a saving throw"),
        ("DC 12", "CD 12", "was not read as a saving throw"),
        ("10 (3d6) fire damage", "10 (3d6) burn", "is not rolled"),
        ("piercing damage.", "piercing damage. It also burns for 1d6 fire damage.", "is not rolled"),
        ("Recharge 5-6", "Rechrage 5-6", "was not read as a recharge"),
        ("Recharge 5-6", "5-6", "was not read as a recharge"),
        ("ducks.", "kicks (+4 to hit, 1d4 damage).", "was not read as an attack"),
        ("ducks.", "ducks. Damage Immunities acid", "Put it on a line of its own"),
        ("ducks.", "ducks {@b and", "Cannot work out"),
        ("Ignan", "Ignan, and DC 12 Wisdom save to resist", "was taken for part of this line"),
        ("Spark Spray (Recharge 5-6).", "spark spray:", "was taken for part of this"),
        ("ducks.", "ducks.\nLair Actions\nAll make a DC 13 Wisdom\nsaving throw.", "line 23: Slag Hound.Notes"),
        ("Reactions", "Reactions\nwhen hit it deals 2d6 fire damage", "is in no action"),
        ("Slag Hound", f"Kick. {BITE}\nSlag Hound", "above the first stat block"),
    ],
)
def test_what_looks_like_a_rule_and_is_not_read_gets_a_warning(old, new, warning):
    assert warning in " ".join(map(str, srd.read(HOUND.replace(old, new, 1), "hound.txt").warnings))


@pytest.mark.parametrize(
    "then",
    [
        "A burnt creature must then make a DC 15 Constitution saving throw or take 3 (1d6) poison damage.",
        "Constitution Saving Throw: DC 15, each burnt creature. Failure: 3 (1d6) Poison damage.",
    ],
)
def test_each_later_save_is_read_and_converted(then):
    block = hound("successful one.", f"successful one. It can repeat the {SAVE}. {then}")
    spray = srd.convert(block).actions[2]
    assert (spray.save.dc, spray.later_saves, block.warnings) == (2, (Save("con", 5, (Damage("1d6", "poison"),)),), ())
