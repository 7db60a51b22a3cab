"""The table as one seat may know it. Pages, offers and summaries are all made from this."""

from dataclasses import replace
from zlib import crc32

from fatewright.engine.inputs import fold
from fatewright.engine.secrets import admits, is_secret, named_in, sees
from fatewright.model.cast import Aspect, Character, Countdown, Mark, Scene, Stunt
from fatewright.model.pending import Choice, Discovery, Goal, Pending, Roll
from fatewright.model.state import State

_UNSAID = "…"
"""In place of the words that harm overwrote, which may have been a secret."""


def view(state: State, seat: str) -> State:
    """Built field by field, so that a new field stays private until it is listed here."""
    notes = {seat: state.notes[seat]} if seat in state.notes else {}
    if seat == state.gm:
        return replace(state, notes=notes)

    def seen(id: str) -> bool:
        return sees(state, seat, id)

    def shown(item: Pending) -> bool:
        return not is_secret(item) and all(map(seen, named_in(item)))

    def aspect(whole: Aspect) -> Aspect:
        return replace(whole, free_invokes={who: n for who, n in whole.free_invokes.items() if seen(who)})

    # Where aspects are rolled, a stunt or one of its fields may name a hidden one.
    unseen = {(a.owner, fold(a.text)) for a in state.aspects.values() if a.owner and a.hidden and not seen(a.id)}
    unsaid = {(s.id, text) for id, text in unseen for s in state.characters[id].stunts}

    def mark(whole: Mark) -> Mark:
        names_one = unsaid and isinstance(whole.value, str) and (whole.owner, fold(whole.value)) in unsaid
        return replace(whole, value=_UNSAID) if names_one else whole

    last = state.last_roll
    return State(
        name=state.name,
        rules=state.rules,
        gm=state.gm,
        people=state.people,
        notes=notes,
        characters={id: _character(c, seat, unseen) for id, c in state.characters.items() if seen(id)},
        aspects={id: aspect(whole) for id, whole in state.aspects.items() if seen(id)},
        zones={zone.id: zone for zone in state.open_zones},
        scenes={state.scene: Scene(state.scene, state.scenes[state.scene].name)} if state.scene else {},
        scene=state.scene,
        countdowns={id: _countdown(c) for id, c in state.countdowns.items() if not (c.hidden or c.scene)},
        boundaries=state.boundaries,
        pools={key: count for key, count in state.pools.items() if seen(key[0])},
        marks={key: mark(m) for key, m in state.marks.items() if seen(m.owner) and admits(state, seat, m.audience)},
        pending={id: _item(item) for id, item in state.pending.items() if shown(item)},
        last_roll=(_roll(last[0]), last[1]) if last and shown(last[0]) else None,
        conflict=state.conflict,
        contest=state.contest,
        challenge=state.challenge,
        difficulty=state.difficulty,
        clock=state.clock,
        running=state.running,
        serial=state.serial,
    )


def _character(whole: Character, seat: str, unseen: set[tuple[str, str]]) -> Character:
    def stunt(written: Stunt) -> Stunt:
        return (
            replace(written, using=_UNSAID) if written.using and (whole.id, fold(written.using)) in unseen else written
        )

    own = whole.player == seat and not whole.npc
    open_sheet = not whole.npc or whole.player == seat
    return Character(
        id=whole.id,
        name=whole.name,
        npc=whole.npc,
        player=whole.player,
        skills=whole.skills if open_sheet else {},
        stunts=tuple(map(stunt, whole.stunts)) if open_sheet else (),
        refresh=whole.refresh,
        members=whole.members,
        boxes=whole.boxes,
        tracks=whole.tracks,
        slots=tuple(slot if own or not slot.replaced else replace(slot, replaced=_UNSAID) for slot in whole.slots),
        out=whole.out,
        zone=whole.zone,
        present=whole.present,
        notes=whole.notes if own else "",
        portrait=whole.portrait,
    )


def _countdown(whole: Countdown) -> Countdown:
    outcome = whole.outcome if whole.run_out else ""
    return Countdown(whole.id, whole.name, whole.boxes, whole.marked, whole.trigger, outcome)


def _roll(roll: Roll) -> Roll:
    return replace(roll, aspect=None) if roll.goal is Goal.HIDDEN_ASPECT else roll


def _item(item: Pending) -> Pending:
    if isinstance(item, Choice | Discovery):
        return replace(item, roll=_roll(item.roll))
    return _roll(item) if isinstance(item, Roll) else item


def revision(seen: State, watched: str) -> int:
    """A fingerprint of an item ("#p4") or of one field ("#c2/name"), as a view shows it."""
    id, _, field = watched.partition("/")
    thing: object = None
    for table in (seen.pending, seen.characters, seen.aspects, seen.zones, seen.scenes, seen.countdowns, seen.notes):
        thing = table.get(id, thing)
    if isinstance(thing, Roll):
        # Someone saying that they are done changes nothing that an offer shows.
        thing = replace(thing, sides=tuple(replace(side, done=False) for side in thing.sides))
    elif isinstance(thing, Character) and field.startswith("#"):
        thing = next((stunt for stunt in thing.stunts if stunt.id == field), None)
    elif isinstance(thing, Character) and field.startswith("skills/"):
        thing = thing.skills.get(field.removeprefix("skills/"))
    elif field == "marks":
        thing = [mark for mark in seen.marks.values() if mark.owner == id]
    elif field:
        thing = getattr(thing, field, None) if field in getattr(thing, "__slots__", ()) else seen.pool(id, field)
    return crc32(repr(thing).encode(errors="replace"))
