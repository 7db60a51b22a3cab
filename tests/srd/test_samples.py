"""Real stat blocks, checked against the current 5e-database and against each other."""

import json
import textwrap
from collections import defaultdict

import pytest

from fatewright import srd
from fatewright.srd.terms import ABILITY_NAMES

KEY_DIFFERS = {
    ("Aboleth", "Tentacle"): "The key adds the acid of a disease that starts a minute later.",
    ("Behir", "Swallow"): "The key lists acid that is dealt on later turns.",
    ("Djinni", "Scimitar"): "The rider is lightning or thunder, and the key's first option is only lightning.",
    ("Octopus", "Ink Cloud"): "The key gives a bonus of 0 to what is no attack.",
    ("Pit Fiend", "Mace"): "The key leaves out the 6d6 fire that is in its own prose.",
}
FILES_DIFFER = {
    ("Druid", ("action", "Quarterstaff")): "Older copies have one alternative for two hands and shillelagh.",
    ("Lich", "skills"): "Arcana is +18 in some copies and +19 in others.",
    ("Swarm of Rats", "saves"): "The 2024 PDF has DEX +2, and the Markdown +0.",
    ("Werewolf", "skills"): "Three copies leave out Stealth.",
}

WARNED = {
    ("5e-database", "Giant Rat (Diseased)", "Bite"),  # Its average is misprinted.
    # Each leaves out an action or a trait that has a DC.
    *(("fantasy-statblocks", name) for name in ("Archmage", "Druid", "Lich")),
    ("5etools", "Adult Red Dragon"),
    ("homebrewery-v3", "Stone giant"),
    # Their skills differ.
    *((form, "Lich") for form in ("5etools", "markdown-srd-wiki")),
    *((form, "Werewolf") for form in ("markdown-5thsrd", "text-2014-pdf")),
    ("markdown-srd-wiki", "Werewolf (Lycanthrope)"),
}


@pytest.fixture(scope="module")
def readings(samples):
    return {path: srd.read(path.read_bytes(), path.name) for path in sorted(samples.glob("*/*"))}


def test_the_bestiary_agrees_with_the_answer_key(samples):
    key = json.loads((samples / "5e-database" / "5e-SRD-Monsters.json").read_bytes())
    assert len(key) == 334
    differs = set()
    for given in key:
        block = srd.stat_block(given["index"])
        assert (block.armor_class, block.hit_points) == (given["armor_class"][0]["value"], given["hit_points"])
        assert list(block.scores.values()) == [given[name] for name in ABILITY_NAMES]
        ours = {action.short_name: action for action in block.of_kind("action")}
        assert {a.short_name for a in block.attacks} <= {a["name"].partition(" (")[0] for a in given.get("actions", ())}
        for theirs in given.get("actions", ()):
            action = ours[theirs["name"].partition(" (")[0]]
            parts = [part["from"]["options"][0] if "from" in part else part for part in theirs.get("damage", ())]
            dealt = tuple(srd.Damage(p["damage_dice"].replace(" ", ""), p["damage_type"]["index"]) for p in parts)
            saved = action.save.damage if action.save else ()
            if theirs.get("attack_bonus") != action.bonus or dealt not in (action.damage, action.damage + saved):
                differs.add((block.name, action.name))
            if "dc" in theirs:
                assert (action.save.dc, action.save.ability) == (
                    theirs["dc"]["dc_value"],
                    theirs["dc"]["dc_type"]["index"],
                )
    assert differs == set(KEY_DIFFERS)


@pytest.mark.slow
def test_every_sample_is_read_whole(readings):
    blocks = [block for reading in readings.values() for block in reading.blocks]
    assert [path for path, reading in readings.items() if reading.problems] == []
    assert [block.name for block in blocks if block.unread or srd.convert(block).missing] == []
    warned = {
        (path.parent.name, *warning.path)
        for path, reading in readings.items()
        for warning in reading.warnings
        if warning.path[-1] != "Legendary Actions"
    }
    assert warned == WARNED


@pytest.mark.slow
def test_every_sample_agrees_with_the_other_forms_of_its_edition(readings, numbers):
    copies = defaultdict(list)
    for path, reading in readings.items():
        for block in reading.blocks:
            name = block.name.partition(" (")[0] if "wiki" in path.parent.name else block.name
            copies["2024" in path.parent.name, name.lower()].append(block)
    differs = set()
    for first, *others in copies.values():
        for other in others:
            assert len(other.attacks) == len(first.attacks), first.name
            ours, theirs = numbers(first), numbers(other)
            # Some files leave out their reactions or legendary actions.
            differs |= {(first.name, key) for key in ours.keys() & theirs.keys() if ours[key] != theirs[key]}
    assert differs == set(FILES_DIFFER)


@pytest.mark.slow
@pytest.mark.parametrize("width", [47, 56, 71, 92])
def test_a_book_of_every_sample_reads_back_when_hard_wrapped(readings, numbers, width):
    blocks = [block for reading in readings.values() for block in reading.blocks]
    lines = (line for block in blocks for line in srd.write(block).split("\n"))
    book = "\n".join(textwrap.fill(line, width, break_on_hyphens=False) for line in lines if line)
    assert [(b.name, numbers(b)) for b in srd.read(book).blocks] == [(b.name, numbers(b)) for b in blocks]
