"""Habits of real notes, wikis and exports, each tried on an invented monster."""

import json

import pytest

from fatewright import srd
from fatewright.srd import Damage, Save

SCORES = "|STR|DEX|CON|INT|WIS|CHA|\n|-|-|-|-|-|-|\n|8 (-1)|15 (+2)|10 (+0)|3 (-4)|12 (+1)|6 (-2)|"
VITALS = "**Armor Class** 12\n**Hit Points** 5 (2d4)\n**Speed** 20 ft."
NIP = "***Nip.*** *Melee Weapon Attack:* +4 to hit, reach 5 ft., one target. *Hit:* 4 (1d4 + 2) fire damage."
PUFF = "Each creature must make a DC 11 Dexterity saving throw or take 3 (1d6) fire damage."
NEWT = f"""# Ember Newt
*Tiny elemental, unaligned*
{VITALS}

{SCORES}

**Saving Throws** Dex +4
## Actions
{NIP}

***Puff (Recharge 6).*** {PUFF}
"""
FENCE = "```statblock\nname: Ember Newt\nac: 12\nhp: 5\nstats: [8, 15, 10, 3, 12, 6]\n{}\n```"


def only(text):
    [block] = srd.read(text, "newt.md").blocks
    return block


def newt(old="", new=""):
    assert old in NEWT
    return only(NEWT.replace(old, new, 1))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("# Ember Newt", "```ad-statblock\ntitle: Ember Newt\n![token](newt.webp#token)"),
        ("20 ft.", "20 ft.![a newt](newt.jpg) {width:325px,mix-blend-mode:multiply}"),
        ("+4 to hit", "`dice:1d20+4|noform|text(+4)` to hit"),
        ("+4 to hit", "`dice: d20+4` (`+4`) to hit"),
        ("+4 to hit", "`dice: d20+4` (+4 to hit)"),
        ("4 (1d4 + 2)", "`dice:1d4+2|noform|avg|text(4)` (`1d4 + 2`)"),
        ("*Tiny elemental, unaligned*", "**Size:** Tiny\n**Type:** elemental\n**Alignment:** unaligned"),
        (VITALS, "| Armor Class | Hit Points | Speed |\n|---|---|---|\n| 12 | 5 (2d4) | 20 ft. |"),
        (
            f"{SCORES}\n\n**Saving Throws** Dex +4",
            "||STR|DEX|CON|INT|WIS|CHA|\n|Score|8|15|10|3|12|6|\n|Mod|-1|+2|+0|-4|+1|-2|\n|Save|-1|+4|+0|-4|+1|-2|",
        ),
        (f"{NIP}\n\n***Puff (Recharge 6).*** ", f"### Nip\n{NIP[11:]}\n### Puff (Recharge 6)\n"),
    ],
)
def test_a_wikis_layout_gives_the_same_block(old, new):
    assert newt(old, new) == newt()
    assert not newt(old, new).warnings


@pytest.mark.parametrize(
    "text",
    [
        "Each creature makes a DC 11 Dex save or takes 3 (1d6) fire damage (half on success).",
        "15-foot cone, 3 (1d6) fire damage, DC 11 Dexterity save for half.",
        "It takes 3 (1d6) fire damage, or half as much with a successful DC 11 Dexterity saving throw.",
        "It makes a DC 11 Dexterity saving throw or takes 3 (1d6) fire damage and glows until the end of its turn. "
        "On a success it takes half damage.",
        "Dexterity Saving Throw: DC 11. Failure: If it is Tiny, it dies. Otherwise, it takes 3 (1d6) fire damage. "
        "Success: Half damage.",
    ],
)
def test_a_saves_damage_is_found_wherever_the_sentence_puts_it(text):
    assert newt(PUFF, text).actions[1].save == Save("dex", 11, (Damage("1d6", "fire"),), half=True)


def test_a_save_that_the_monster_makes_itself_is_forced_on_nobody():
    block = newt(PUFF, "If its meal fights back, the newt must succeed on a DC 11 Constitution saving throw or spit.")
    assert block.actions[1].save is None
    assert srd.convert(block).dcs == (1,)
    assert [attack.save for attack in srd.monster("kraken").attacks] == [None, None]


@pytest.mark.parametrize(
    ("intro", "count"),
    [
        ("Only one legendary action can be used at a time. It has 2 per round.", 2),
        ("After a legendary action it rests. It can take four legendary actions.", 4),
        ("Only one legendary action option can be used at a time.", None),
    ],
)
def test_legendary_actions_are_counted_only_from_words_that_count_them(intro, count):
    block = only(f"{NEWT}## Legendary Actions\n{intro}\n\n***Dart (Costs 2 Uses).*** It moves.")
    assert (block.legendary_actions, block.actions[-1].cost, bool(block.warnings)) == (count, 2, count is None)


def test_a_name_can_say_that_it_takes_a_bonus_action():
    assert [a.title for a in newt("Recharge 6", "Bonus Action; Recharge 6").of_kind("bonus_action")] == [
        "Puff (Recharge 6)"
    ]


@pytest.mark.parametrize("text", ["It attacks with its tail and twice with its claws.", "It attacks three times."])
def test_a_multiattack_is_counted_without_the_word_makes(text):
    assert newt(NIP, f"***Multiattack.*** {text}\n\n{NIP}").multiattack == 3


def test_a_plugins_own_export_is_read():
    block = only(
        FENCE.format("""size: Tiny/Small
passive: 11
skillsaves:
  - {name: <STATBLOCK-WIKI-LINK>rules/5e#Stealth|Stealth<STATBLOCK-WIKI-LINK>, desc: "+4"}
traits:
  0: { name: 'Warm, Dry Skin', desc: 'It steams, a little.' }
actions:
  - [<name>, <description>]
  - ...
legendary_actions:
  - { name: 'The newt can take 2 legendary actions, choosing from these', desc: 'Only one at a time.' }
  - { name: Dart, desc: 'It moves.' }""")
    )
    assert (block.size, block.passive_perception, block.skills) == ("Tiny/Small", 11, {"stealth": 4})
    assert [(a.name, a.text) for a in (*block.traits, *block.actions)] == [
        ("Warm, Dry Skin", "It steams, a little."),
        ("Dart", "It moves."),
    ]
    assert (block.legendary_actions, block.warnings) == (2, ())


def test_hit_dice_that_are_far_from_the_hit_points_get_a_warning_in_a_tools_file_too():
    assert not only(FENCE.format("hit_dice: 1d4")).warnings
    assert only(FENCE.format("hit_dice: 2d4 + 9")).warnings[0].message.startswith("2d4+9 averages 14, not 5")


def copied(forms, changes, **own):
    file = json.loads(forms["5etools.json"])
    copy = {key: file["monster"][0].get(key) for key in ("name", "source")} | changes
    file["monster"].insert(0, {"name": "Elder Warden", "_copy": copy, **own})
    return srd.read(json.dumps(file, indent=1), "fens.json")


def test_a_5etools_copy_is_made_from_its_original_in_the_same_file(forms):
    original = only(forms["5etools.json"])
    first, second, *rest = (action.name for action in original.of_kind("action"))
    kick = {"name": "Kick", "entries": ["{@atk mw} {@hit 9} to hit. {@h}2 ({@damage 1d4}) cold damage."]}
    changes = {
        "*": {"mode": "replaceTxt", "replace": "the warden", "with": "Old Moss", "flags": "i"},
        "action": [{"mode": "replaceArr", "replace": first, "items": kick}, {"mode": "removeArr", "names": second}],
        "reaction": "remove",
    }
    reading = copied(forms, {"_mod": changes}, ac=[19], legendary=None)
    elder, untouched = reading.blocks
    assert (elder.name, elder.armor_class, elder.scores) == ("Elder Warden", 19, original.scores)
    assert [action.name for action in elder.actions] == ["Kick", *rest]
    assert "Old Moss" in elder.traits[0].text
    assert (untouched, reading.warnings) == (original, ())


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"name": "Mire Warden"}, "not whole in this file"),
        ({"name": "Elder Warden", "source": None}, "not whole in this file"),
        ({"_templates": [{"name": "Ghostly"}]}, "needs a template"),
        ({"_mod": {"action": {"mode": "scalarAddHit", "scalar": 2}}}, "“scalarAddHit”, cannot be made"),
        ({"_mod": {"*": {"mode": "replaceTxt", "replace": "(a+)+$", "with": ""}}}, "“replaceTxt”, cannot be made"),
        ({"_mod": {"*": [{"mode": "replaceTxt", "replace": "e", "with": "eee"}] * 20}}, "cannot be made"),
    ],
)
def test_a_copy_that_cannot_be_made_exactly_is_reported_and_the_rest_are_read(forms, changes, why):
    reading = copied(forms, changes)
    assert [block.name for block in reading.blocks] == ["Bog Warden"]
    assert str(reading.problems[0]).startswith("fens.json, line 5: Elder Warden: This is only a list of changes")
    assert why in reading.problems[0].message


@pytest.mark.parametrize(
    ("name", "old", "new", "said"),
    [
        ("goblin", "Armor Class 15", "Armor Class 16", "Armor Class 16, not 15"),
        ("goblin", "Stealth +6", "Arcana +2", "Arcana +2 is added; no Stealth +6"),
        ("goblin", "+4 to hit", "+5 to hit", "Scimitar (+5, 1d6+2 slashing), not (+4, 1d6+2 slashing)"),
        ("wolf", "DC 11", "DC 12", "no DC 11; DC 12 is added"),
    ],
)
def test_a_block_that_differs_from_the_srds_of_its_name_says_where(name, old, new, said):
    text = srd.monster(name).text_5e
    assert not only(text).warnings
    [warning] = only(text.replace(old, new, 1)).warnings
    assert f"differs from the built-in monster of that name: {said}." in warning.message


def test_another_edition_or_another_monster_of_the_same_name_is_no_slip():
    assert not newt("Ember Newt", "Goblin").warnings
    assert not only(srd.monster("goblin").text_5e.replace("Armor Class 15", "AC 12 Initiative +2 (12)")).warnings


def test_a_bonus_is_halved_in_the_text_without_the_words_to_hit():
    [nip] = srd.convert(newt("+4 to hit", "+4")).attacks
    assert (nip.bonus, nip.text[:24]) == (2, "Melee Weapon Attack: +2,")


def test_a_short_file_cannot_be_made_long_by_copies(forms):
    [original] = json.loads(forms["5etools.json"])["monster"]
    copy = {"_copy": {"name": "X"}}
    original = original | {"name": "X", "source": None, "trait": [{"name": "Long", "entries": ["word " * 2000]}]}
    reading = srd.read(json.dumps([original, *[copy] * 200]))
    assert 10 < len(reading.blocks) < 30
    assert "too many copies" in reading.problems[-1].message
