"""The bog warden has STR +4, DEX -1, CON +3 and WIS +1, and a proficiency bonus of 3."""

import json
import re

import pytest

from fatewright import srd
from fatewright.srd import Affinity, Damage, Save


@pytest.fixture
def warden(forms):
    def warden(*items, effects=(), **changes):
        actor = json.loads(forms["foundry-activities.json"])
        for path, value in changes.items():
            group, key = path.split("_")
            actor["system"].setdefault(group, {})[key] = value
        [block] = srd.read(json.dumps(actor | {"items": items, "effects": effects})).blocks
        return block

    return warden


def item(kind="feat", text="", name="Thing", **system):
    return {"name": name, "type": kind, "system": {"description": {"value": text}, **system}}


def worn(kind, value, equipped=True, **armor):
    return item("equipment", name=kind, type={"value": kind}, equipped=equipped, armor={"value": value, **armor})


@pytest.mark.parametrize(
    ("ac", "items", "expected"),
    [
        ({"calc": "default"}, [], 14),
        ({"calc": "default", "flat": 30}, [worn("light", 12), worn("shield", 2)], 18),
        ({"calc": "default"}, [worn("medium", 14, dex=2, magicalBonus=1)], 17),
        ({"calc": "default"}, [worn("heavy", 18), worn("shield", 2, equipped=False)], 18),
        ({"calc": "default"}, [item("equipment", equipped=True, armor={"type": "medium", "value": 13})], 15),
        ({"calc": "natural", "flat": 15}, [worn("shield", 2)], 17),
        ({"calc": "flat", "flat": 15}, [worn("shield", 2)], 15),
        ({"calc": "mage"}, [], 17),
        ({"calc": "unarmoredBarb"}, [], 17),
        ({"calc": "custom", "formula": "12 + @abilities.wis.mod + @prof"}, [], 16),
        ({"calc": "custom", "formula": "max(12, @abilities.wis.mod)"}, [], None),
        ({"calc": "natural", "flat": None}, [], None),
    ],
)
def test_armor_class_is_worked_out_as_foundry_does(warden, ac, items, expected):
    block = warden(*items, attributes_ac=ac, abilities_dex={"value": 18})
    assert (block.armor_class, bool(block.warnings)) == (expected, expected is None)


def test_an_effect_adds_to_armor_class_and_any_other_on_a_number_gets_a_warning(warden):
    changes = [{"key": "system.attributes.ac.bonus", "value": "+1"}, {"key": "system.abilities.str.value", "value": 25}]
    block = warden(
        effects=[{"name": "Ring", "changes": changes}, {"name": "Off", "disabled": True, "changes": changes}]
    )
    assert (block.armor_class, [warning.path[1] for warning in block.warnings]) == (15, ["Effects"])


@pytest.mark.parametrize(
    ("system", "bonus", "dice"),
    [
        ({}, 7, "1d6+4"),
        ({"actionType": "rwak", "range": {"value": 80, "long": 320}}, 2, "1d6-1"),
        ({"ability": "con", "attackBonus": "2"}, 8, "1d6+3"),
        ({"proficient": False}, 4, "1d6+4"),
        ({"attack": {"bonus": "9", "flat": True}}, 9, "1d6+4"),
        ({"magicalBonus": 1}, 8, "1d6+5"),
        ({"actionType": "msak"}, 4, "1d6+1"),
        ({"damage": {"parts": [["(1d6 + @abilities.con.mod)[cold]", ""]]}}, 7, "1d6+3"),
    ],
)
def test_an_attack_with_no_words_is_made_from_its_numbers(warden, system, bonus, dice):
    usual = {"actionType": "mwak", "damage": {"parts": [["1d6 + @mod", "cold"]]}}
    block = warden(item("weapon", **usual | system), attributes_spellcasting="wis")
    [attack] = block.attacks
    assert (attack.bonus, attack.damage, block.warnings) == (bonus, (Damage(dice, "cold"),), ())


def test_a_formula_that_is_not_a_sum_is_not_guessed(warden):
    block = warden(item("weapon", actionType="mwak", damage={"parts": [["(@prof + 1)d6", "cold"]]}))
    assert (block.attacks[0].damage, "Cannot read the damage" in block.warnings[0].message) == ((), True)


def test_words_that_disagree_with_the_numbers_get_a_warning(warden):
    block = warden(item("weapon", "Melee Weapon Attack: +5 to hit. Hit: 1 cold damage.", actionType="mwak"))
    assert (block.attacks[0].bonus, "Foundry rolls +7" in block.warnings[0].message) == (5, True)


def test_a_save_with_no_words_is_made_from_its_numbers(warden):
    damage = {"onSave": "half", "parts": [{"number": 2, "denomination": 8, "types": ["acid"]}]}
    save = {"type": "save", "save": {"ability": "dex", "dc": {"calculation": "str"}}, "damage": damage}
    uses = {"max": "@prof", "recovery": [{"period": "lr"}]}
    [spit] = warden(item(activities={"a": save | {"activation": {"type": "bonus"}}}, uses=uses)).actions
    assert (spit.kind, spit.uses, spit.per) == ("bonus_action", 3, "long_rest")
    assert spit.save == Save("dex", 15, (Damage("2d8", "acid"),), half=True)


@pytest.mark.parametrize(
    ("markup", "shown"),
    [
        ("[[/damage 2d6 fire]] damage", "7 (2d6) fire damage"),
        ("[[/damage formula=1d6+2 type=cold average=true]]", "5 (1d6 + 2) cold"),
        ("[[/damage 1d6 + @abilities.str.mod fire &amp; 1d4 acid]]", "7 (1d6 + 4) fire damage plus 2 (1d4) acid"),
        ("7 ([[/damage 2d6]]) fire damage", "7 (2d6) fire damage"),
        ("[[/damage 2d6 fire]] fire damage", "7 (2d6) fire damage"),
        ("[[/heal 2d4 + 2]]", "7 (2d4 + 2)"),
        ("[[/r 2d6 # Burn]] and [[1d4]]", "2d6 and 1d4"),
        ("[[/save dex 13]]", "DC 13 Dexterity saving throw"),
        ("[[/save ability=wis dc=@abilities.con.dc format=long]]", "DC 14 Wisdom saving throw"),
        ("DC 13 [[/save dex]] saving throw", "DC 13 Dexterity saving throw"),
        ("[[/check ability=str skill=ath dc=12]] check", "DC 12 Strength (Athletics) check"),
        ("[[/skill perception 15]]", "DC 15 Wisdom (Perception) check"),
        ("[[lookup @name]], [[lookup @name style=lowercase]]", "Bog Warden, bog warden"),
        ("[[lookup @nothing]]{the beast}", "the beast"),
        ("&amp;Reference[prone] in &Reference[rule=DifficultTerrain]", "prone in Difficult Terrain"),
        ("@UUID[Compendium.dnd5e.spells.Item.ztgcdrWPshKRpFd0]{Fireball}", "Fireball"),
        ("</p><ul><li>one</li><li>two &lt; three</li></ul><p>", "one\ntwo < three"),
    ],
)
def test_an_enricher_is_written_out(warden, markup, shown):
    block = warden(item(text=f"<p>{markup}</p>"))
    assert (block.traits[0].text, block.warnings) == (shown, ())


@pytest.mark.parametrize("markup", ["[[/damage]]", "[[lookup @nothing]]", "[[/award 5gp]]", "@UUID[ztgcdrWPshKRpFd0]"])
def test_an_enricher_that_cannot_be_worked_out_gets_a_warning(warden, markup):
    assert markup in warden(item(text=markup)).warnings[0].message


def test_spells_gear_lair_actions_and_the_rest(warden):
    block = warden(
        item("spell", name="Light", level=0),
        item("spell", name="Fog Cloud", level=1),
        item("loot", name="Toll Box"),
        item(name="Legendary Resistance", text="It passes."),
        item(name="Flood", text="The water rises.", activation={"type": "lair"}),
        attributes_spellcasting="wis",
        resources_legres={"max": 2},
        traits_di={"value": ["slashing"], "bypasses": ["mgc", "sil"], "custom": "acid"},
        details_type={"value": "beast", "swarm": "tiny"},
    )
    resistance, spells = block.traits
    assert (resistance.title, block.gear) == ("Legendary Resistance (2/Day)", "Toll Box")
    assert spells.text.endswith("DC 12, +4 to hit with spell attacks):\nAt will: Light\nLevel 1: Fog Cloud")
    assert (block.notes, block.type, block.warnings) == ("Flood. The water rises.", "swarm of tiny beasts", ())
    assert block.immunities[0] == Affinity(("slashing",), "from nonmagical attacks that aren't silvered")


def test_a_player_character_is_refused_and_the_npcs_beside_it_are_read(forms):
    actor = json.loads(forms["foundry-legacy.json"])
    reading = srd.read(f"{json.dumps(actor | {'type': 'character'})}\n{json.dumps(actor)}")
    assert (len(reading.blocks), "Export a dnd5e NPC" in reading.problems[0].message) == (1, True)
    assert "Export a dnd5e NPC" in srd.read(json.dumps(actor | {"type": "character"})).problems[0].message


@pytest.mark.parametrize("name", ["foundry-legacy.json", "foundry-activities.json"])
def test_numbers_may_be_saved_as_text_and_a_broken_file_gives_no_monster_of_its_parts(forms, name):
    assert srd.read(re.sub(r'(?<=": )(\d+)', r'"\1"', forms[name])).blocks == srd.read(forms[name]).blocks
    reading = srd.read(forms[name].rstrip("}\n") + ",}")
    assert (reading.blocks, "not valid JSON" in reading.problems[0].message) == ((), True)
