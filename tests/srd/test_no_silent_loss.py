"""A block that is retyped carelessly gives the same numbers, or a warning."""

import re
from random import Random

import pytest

from fatewright import srd

MONSTERS = (
    *("adult red dragon", "ankheg", "basilisk", "behir", "chimera", "ghast", "giant scorpion", "gorgon", "hell hound"),
    *("kraken", "lich", "mummy lord", "steam mephit", "vrock", "wight", "winter wolf", "wyvern"),
)
KEYWORDS = (
    r"\b(?:Armor|Class|Points|Saving|Throws|Skills|Damage|Resistances|Immunities|Condition|Senses|Challenge|Actions"
    r"|Reactions|Legendary|Melee|Weapon|Attack|Recharge|Multiattack|Strength|Dexterity|Constitution|Wisdom|saving|throw"
    r"|fire|cold|poison|acid|necrotic|piercing|slashing|bludgeoning|Perception|Stealth|plus|DC|Hit|hit|Day|Costs)\b"
)


def somewhere(pattern, *replacements):
    def change(text, rng):
        top = text.index("Armor Class") if "Armor Class" in text else 0
        if not (places := list(re.compile(pattern).finditer(text, top))):
            return text
        place, new = rng.choice(places), rng.choice(replacements)
        return (
            text[: place.start()] + (new(place[0], rng) if callable(new) else place.expand(new)) + text[place.end() :]
        )

    return change


def misspelt(word, rng):
    at = rng.randrange(len(word) - 1)
    return word[:at] + rng.choice(["", word[at] * 2, "x"]) + word[at + 1 :]


CHANGES = [
    somewhere(KEYWORDS, misspelt, misspelt, lambda word, _: word.upper(), lambda word, _: word.lower()),
    somewhere(r"(?m)^([A-Z][\w ]{2,25}(?: \([^()]*\))?)\. ", r"\1: ", r"\1 - ", r"\1 ", r"\1\n", r"\1, ", r"- \1. "),
    somewhere(r"(?m)^[A-Z][\w ]{2,25}\. ", lambda name, _: name.lower(), lambda name, _: name.upper()),
    somewhere(r"\.?\n+", "", " ", ". ", "\n", "<br>", "\n\n\n"),
    somewhere(" ", "\n", "  ", "\n\n"),
    somewhere(r"DC (\d+)", r"DC +\1", r"DC\1", r"(DC \1)", r"\1", r"DC: \1", r"difficulty \1", r"TN \1"),
    somewhere(r"(\d+) \((\d+d\d+[^()]*)\)", r"\1 \2", r"\1 [\2]", r"\2 (\1)", r"\2", r"(\2)"),
    somewhere(r"([+-]\d+)( to hit)?", r"(\1)\2", r"[\1]\2", r"\1"),
    somewhere(r"(?m)^(?=[A-Z][\w ]{2,25}[.(])", "Phase Two\n", "## Tactics\n", "SPECIAL MOVES\n", "Morale 7\n", "12\n"),
    somewhere(r"\((Recharge [^()]*|\d/Day)\)", r"[\1]", r"- \1", r"\1", r"{\1}"),
]


def in_play(block):
    """Every number that is rolled or counted, whichever name it is under."""
    moves = [
        (a.bonus, a.damage, a.save, a.later_saves, a.recharge, a.uses, a.cost, a.multiattack, a.kind)
        for a in (*block.traits, *block.actions)
        if a.bonus is not None or a.save or a.recharge or a.uses or a.multiattack
    ]
    lists = [[each.types for each in kind] for kind in (block.resistances, block.immunities, block.vulnerabilities)]
    above = (block.armor_class, block.hit_points, block.scores, block.saves, block.skills, block.cr)
    return *above, block.passive_perception, block.condition_immunities, lists, moves


def silent_changes(name, rounds):
    # Under another name, so that the built-in monster cannot give a slip away.
    text = srd.monster(name).text_5e.replace(srd.monster(name).name, "Old Horror", 1)
    [original] = (reading := srd.read(text)).blocks
    assert not reading.warnings
    rng = Random(f"{name} {rounds}")
    for _ in range(rounds):
        changed = rng.choice(CHANGES)(text, rng)
        reading = srd.read(changed)
        if not reading.warnings and [in_play(block) for block in reading.blocks] != [in_play(original)]:
            at = next(index for index, (a, b) in enumerate(zip(text, changed, strict=False)) if a != b)
            yield changed[max(0, at - 40) : at + 50]


@pytest.mark.parametrize("rounds", [6, pytest.param(40, marks=pytest.mark.slow)])
def test_a_careless_copy_gives_the_same_numbers_or_a_warning(rounds):
    assert [change for name in MONSTERS for change in silent_changes(name, rounds)] == []
