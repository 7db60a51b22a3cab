"""A stat block as plain text in the 2014 layout, which reads back to the same numbers."""

from collections.abc import Iterator, Mapping

from fatewright.srd.blocks import HEADINGS, Creature, StatBlock
from fatewright.srd.terms import ABILITIES, modifier, titled


def write(block: StatBlock) -> str:
    """What could not be read is put back where it stood, and a missing number is a ?, for the GM to fill in."""
    unread = {item.field: item.text for item in block.unread}
    scores = (
        f"{a.upper()} {s} ({modifier(s):+d})" if (s := block.scores.get(a)) else f"{a.upper()} ?" for a in ABILITIES
    )
    lines = [block.name, description(block)]
    lines += [f"{label} {unread.get(label, text)}" for label, text in vitals(block)]
    lines.append("  ".join(scores))
    lines += [f"{label} {unread.get(label, text)}" for label, text in details(block) if text or label in unread]
    for kind, heading in HEADINGS.items():
        if actions := block.of_kind(kind):
            lines += ["", heading]
            if kind == "legendary" and block.legendary_actions:
                lines.append(f"It can take {block.legendary_actions} legendary actions.")
            lines.append("\n\n".join(f"{action.title}. {action.text}".strip() for action in actions))
    if block.notes:
        lines += ["", "Description", block.notes]
    return "\n".join(lines) + "\n"


def description(creature: Creature) -> str:
    """Small humanoid (goblinoid), neutral evil."""
    tags = f"({', '.join(creature.tags)})" if creature.tags else ""
    kind = " ".join(filter(None, (creature.size, creature.type, tags)))
    return ", ".join(filter(None, (kind, creature.alignment)))


def vitals(creature: Creature) -> Iterator[tuple[str, str]]:
    """The labelled lines above the abilities."""
    armor, hit_points = ("?" if number is None else number for number in (creature.armor_class, creature.hit_points))
    yield "Armor Class", f"{armor} {creature.armor_note}".strip()
    yield "Hit Points", f"{hit_points} ({creature.hit_dice})".removesuffix(" ()")
    if creature.speed:
        yield "Speed", creature.speed


def details(creature: Creature) -> Iterator[tuple[str, str]]:
    """The labelled lines below the abilities, empty ones included."""
    passive = "" if creature.passive_perception is None else f"passive Perception {creature.passive_perception}"
    yield "Saving Throws", _bonuses(creature.saves)
    yield "Skills", _bonuses(creature.skills)
    yield "Damage Vulnerabilities", "; ".join(map(str, creature.vulnerabilities))
    yield "Damage Resistances", "; ".join(map(str, creature.resistances))
    yield "Damage Immunities", "; ".join(map(str, creature.immunities))
    yield "Condition Immunities", ", ".join(creature.condition_immunities)
    yield "Gear", creature.gear
    yield "Senses", ", ".join(filter(None, (creature.senses, passive)))
    yield "Languages", creature.languages
    yield "Challenge", creature.cr


def _bonuses(bonuses: Mapping[str, int]) -> str:
    return ", ".join(f"{titled(name)} {bonus:+d}" for name, bonus in bonuses.items())
