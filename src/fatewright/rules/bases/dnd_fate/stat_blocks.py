"""A converted monster, in words."""

from collections.abc import Iterator

from fatewright import srd
from fatewright._base_kit import spoken
from fatewright.kit import Rule, signed
from fatewright.srd.writing import description, details, vitals


def lines(monster: srd.Monster) -> Iterator[Rule]:
    abilities = (
        f"{a.upper()} {signed(monster.abilities[a]) if a in monster.abilities else '?'}" for a in srd.ABILITIES
    )
    facts = (f"{label} {text}" for label, text in (*vitals(monster), *details(monster)) if text)
    yield Rule(monster.name, " · ".join(filter(None, (description(monster), *facts))))
    yield Rule("Abilities", ", ".join(abilities))
    for action in (*monster.traits, *monster.actions):
        kind = "" if action.kind in ("trait", "action") else f" ({spoken(action.kind)})"
        yield Rule(action.title + kind, action.text)
    for unread in monster.unread:
        yield Rule(f"Not converted: {unread.field}", unread.text)
    if monster.notes:
        yield Rule("Notes", monster.notes)


def in_full(monster: srd.Monster) -> str:
    wounds = ", ".join(monster.wound_slots) or "None, so one critical slays it"
    first, abilities, *rest = (f"{line.topic}: {line.text}" for line in lines(monster))
    return "\n\n".join((f"{first}\n{abilities}\nWound slots: {wounds}", *rest))
