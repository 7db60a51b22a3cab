"""Questions about one field of a view. What is drawn from an answer is kept until the answer changes."""

from typing import NamedTuple

from fatewright.engine.core.inputs import SHEET
from fatewright.model.cast import Aspect, Mark
from fatewright.model.pending import Roll
from fatewright.model.state import State

ACTING, ACTED = "acting", "has acted"


class Listed(NamedTuple):
    """What a list of the cast needs of a character: nothing that a hit changes, short of taking them out."""

    id: str
    name: str
    npc: str | None
    player: str | None
    purse: str
    zone: str | None
    present: bool
    hidden: bool
    out: str | None


def lineup(view: State) -> list[Listed]:
    return [
        Listed(c.id, c.name, c.npc, c.player, c.purse, c.zone, c.present, c.hidden, c.out)
        for c in view.characters.values()
    ]


def turn_of(view: State, id: str) -> str:
    if not (conflict := view.conflict):
        return ""
    return ACTING if conflict.turn == id else ACTED if id in conflict.acted else ""


def labelled_marks(view: State, owner: str) -> list[Mark]:
    return [mark for mark in view.marks.values() if mark.owner == owner and mark.label and mark.part != SHEET]


def loose_aspects(view: State, zone: str | None, scene: str | None) -> list[Aspect]:
    return [a for a in view.aspects.values() if not a.owner and a.zone == zone and a.scene == scene]


def actors(view: State) -> set[str | None]:
    """Whoever is acting in each open roll, and None for anything else that is waiting."""
    return {item.actor.by if isinstance(item, Roll) else None for item in view.pending.values()}
