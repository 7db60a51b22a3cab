"""Who may know of what."""

from collections.abc import Iterator
from dataclasses import fields

from fatewright.model import events as e
from fatewright.model.cast import EVERYONE, GM, Mark
from fatewright.model.pending import Choice, Compel, Detail, Discovery, Goal, Hit, Pending, Roll
from fatewright.model.state import State

_REFERRING = frozenset({"character", "aspect", "owner", "holder", "zone", "scene", "countdown", "item", "mark"})
_REFERRING_FIELDS = {kind: [f.name for f in fields(kind) if f.name in _REFERRING] for kind in e.EVENTS.values()}
_SHEET_EVENTS = (e.SkillRated, e.StuntWritten, e.StuntRemoved)


def admits(state: State, seat: str, audience: str) -> bool:
    """An audience is everyone, the GM, a character (its player and the GM) or one person alone."""
    if audience in (EVERYONE, seat):
        return True
    if audience in state.people:
        return False
    character = state.characters.get(audience)
    return seat == state.gm or (character is not None and character.player == seat)


def audience_of(state: State, id: str) -> str:
    if character := state.characters.get(id):
        return GM if character.hidden else EVERYONE
    if aspect := state.aspects.get(id):
        owner = state.characters.get(aspect.owner or "")
        if aspect.scene or (owner and owner.hidden):
            return GM
        if aspect.hidden:
            return owner.id if owner and not owner.npc else GM
    elif zone := state.zones.get(id):
        return EVERYONE if zone.scene == state.scene else GM
    elif id in state.scenes:
        return EVERYONE if id == state.scene else GM
    elif countdown := state.countdowns.get(id):
        return GM if countdown.hidden or countdown.scene else EVERYONE
    elif item := state.pending.get(id):
        return GM if is_secret(item) else EVERYONE
    elif id.startswith("#t"):
        for holder in state.characters.values():
            if any(stunt.id == id for stunt in holder.stunts):
                return GM if holder.hidden else holder.id if holder.npc else EVERYONE
    return EVERYONE


def sees(state: State, seat: str, id: str) -> bool:
    return seat == state.gm or admits(state, seat, audience_of(state, id))


def is_secret(item: Pending) -> bool:
    roll = item.roll if isinstance(item, Choice | Discovery) else item
    return isinstance(roll, Roll) and roll.secret


def named_in(item: Pending) -> Iterator[str]:
    """The characters and aspects whose words a pending item shows."""
    match item:
        case Roll():
            yield from filter(None, (item.on, None if item.goal is Goal.HIDDEN_ASPECT else item.aspect))
            for side in item.sides:
                yield from filter(None, (side.by, side.rated, *side.helpers))
                for use in side.uses:
                    yield from (use.by, use.aspect)
        case Choice() | Discovery():
            yield from named_in(item.roll)
        case Hit():
            yield from (item.by, item.target)
        case Compel():
            yield from (item.by, item.aspect, *(stake.target for stake in item.stakes))
        case Detail():
            yield from (item.use.by, item.use.aspect)


def subjects(event: e.Event) -> Iterator[str]:
    """The ids of all that an event is about."""
    for name in _REFERRING_FIELDS[type(event)]:
        value = getattr(event, name)
        if value is not None:
            yield value if isinstance(value, str) else value.owner if isinstance(value, Mark) else value.id
    if isinstance(event, e.Invoked | e.Regraded):
        yield from (event.use.by, event.use.aspect)
    elif isinstance(event, e.CostPaid):
        yield from event.characters


def event_audience(event: e.Event, before: State, after: State) -> str:
    if isinstance(event, e.NotesWritten):
        return event.owner
    if isinstance(event, e.MarkSet | e.MarkCleared) and event.mark.audience:
        return event.mark.audience
    if isinstance(event, e.SlotChanged) and event.slot.replaced:
        return GM if after.characters[event.character].npc else event.character
    if isinstance(event, _SHEET_EVENTS) and after.characters[event.character].npc:
        return GM
    # What a thing becomes decides, so a reveal is public and a hiding is not. What is gone goes by what it was.
    gone = isinstance(event, e.CharacterRemoved | e.AspectRemoved | e.ZoneRemoved | e.SceneRemoved | e.CountdownRemoved)
    state = before if gone or isinstance(event, e.Settled | e.RollClosed) else after
    audiences = {audience_of(state, id) for id in subjects(event)} - {EVERYONE}
    return GM if len(audiences) > 1 else next(iter(audiences), EVERYONE)
