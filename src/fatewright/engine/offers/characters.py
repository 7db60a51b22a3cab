"""What can be done with a character, apart from rolling."""

from collections.abc import Iterator

from fatewright.engine.books import requests, sheets, turns
from fatewright.engine.books.hits import Way
from fatewright.engine.books.sheets import StuntSheet
from fatewright.engine.commands.aspects import AddAspect
from fatewright.engine.commands.attempts import is_used
from fatewright.engine.commands.cast import (
    PC,
    DropRequest,
    EditCharacter,
    RateSkill,
    ReleaseCharacter,
    RemoveCharacter,
    SetPool,
    TakeCharacter,
)
from fatewright.engine.commands.conflicts import (
    Concede,
    EndTurn,
    FullDefence,
    HandTurn,
    JoinConflict,
    Move,
    concession_award,
)
from fatewright.engine.commands.harm import Impose, MarkBox, SetOut
from fatewright.engine.commands.stunts import AddStunt, EditStunt, RemoveStunt, UseStunt
from fatewright.engine.grammar import does
from fatewright.engine.offer import Ask, Offer, counted, spoken, words
from fatewright.engine.offers.actions import stunt_label
from fatewright.engine.offers.vetting import BLANK, Desk
from fatewright.engine.offers.waiting import naming, way_label
from fatewright.engine.parts import Part
from fatewright.model.cast import Action, Character, Period, Stunt, Track
from fatewright.model.pending import Goal, Roll
from fatewright.model.records import replace
from fatewright.model.state import KERNEL


def for_turn(desk: Desk, character: Character) -> list[Offer]:
    """The moves of a conflict that need no roll."""
    return desk.vetted(_turn(desk, character), open_only=True)


def _turn(desk: Desk, me: Character) -> Iterator[Offer]:
    view, conflict = desk.view, desk.view.conflict
    for part in desk.rules.each(Part.turn_offers) if turns.in_conflict(view, me.id) else ():
        yield from part.turn_offers(desk, me)
    if conflict and conflict.turn == me.id:
        for zone in view.open_zones:
            yield Offer(f"Move to {zone.name}", Move(by=me.id, to=zone.id))
        if bonus := desk.slots.full_defence:
            note = f"No action, and +{bonus} on every defence until your next turn."
            yield Offer("Full defence", FullDefence(by=me.id), note=note)
        yield Offer("End turn", EndTurn(by=me.id))
    elif conflict and conflict.elective and me.id in conflict.order:
        yield Offer(
            does(me, "goes first" if conflict.turn else "goes next"), HandTurn(to=me.id), primary=not conflict.turn
        )
    attacked = any(r.goal is Goal.ATTACK and me.id in r.parties[1:] for r in view.waiting(Roll))
    if attacked or (conflict and conflict.turn == me.id):
        yield _concede(desk, me)


def _concede(desk: Desk, me: Character) -> Offer:
    award = concession_award(desk.view, desk.rules, me)
    label = f"Concede: gain {counted(award, 'fate point')}" if award else "Concede"
    return Offer(label, Concede(by=me.id), note="You lose what is at stake, but have a say in how.")


def for_request(desk: Desk, person: str, wanted: Character) -> list[Offer]:
    """The answers to someone who has asked to play a character."""
    if not desk.is_gm:
        return desk.vetted([Offer("Never mind", DropRequest(person=person))])
    yes = Offer(f"Let {desk.name(person)} play", TakeCharacter(target=wanted.id, person=person), primary=True)
    return desk.vetted([yes, Offer("No", DropRequest(person=person))])


def for_character(desk: Desk, character: Character) -> list[Offer]:
    return [*desk.vetted(desk.from_parts(character)), *desk.vetted(_playing(desk, character))]


def _playing(desk: Desk, me: Character) -> Iterator[Offer]:
    view = desk.view
    if not (me.player or me.npc or desk.is_gm or requests.waiting(view).get(desk.seat) == me):
        yield Offer(f"Play {me.name}", TakeCharacter(target=me.id), primary=True)
    if turns.in_conflict(view, me.id) and not me.out:
        yield _concede(desk, me)
    elif view.conflict and not me.out:
        for side in view.conflict.sides:
            yield Offer(f"Join {desk.name(side[0])}'s side", JoinConflict(target=me.id, ally=side[0]), "Conflict")
        yield Offer("Join as a new side", JoinConflict(target=me.id), "Conflict")
    if me.hidden and (me.present or not me.npc):
        yield Offer("Reveal to the table", EditCharacter(target=me.id, hidden=False, present=True), primary=True)
    for zone in view.open_zones:
        if zone.id != me.zone and me.present:
            yield Offer(zone.name, Move(by=me.id, to=zone.id), "Move to")
    for stunt in me.stunts:
        if not (stunt.action or stunt.bonus or is_used(view, stunt)):
            yield Offer(stunt_label(stunt), UseStunt(by=me.id, stunt=stunt.id), "Use a stunt", note=stunt.text)
    for slot in {(s.name, s.severity): s for s in reversed(me.slots) if not s.aspect}.values():
        fields, asks = naming(desk, me, (slot,))
        command = Impose.model_validate({"target": me.id, **fields})
        yield Offer(way_label(desk, Way((), (slot,))), command, "Impose harm", asks)
    yield from _managing(desk, me)


def _managing(desk: Desk, me: Character) -> Iterator[Offer]:
    group = "At the table"
    if me.out or me.members == 0:
        yield Offer("Bring back in", SetOut(target=me.id, out="back"), group)
    else:
        yield Offer("Take out", SetOut(target=me.id), group)
    if me.npc and not me.hidden:
        yield Offer("Hide from players", EditCharacter(target=me.id, hidden=True), group)
    label = "Leave the scene" if me.present else "Enter the scene"
    yield Offer(label, EditCharacter(target=me.id, present=not me.present), group)
    if me.player:
        label = f"Stop playing {me.name}" if me.player == desk.seat else f"Take back from {desk.name(me.player)}"
        yield Offer(label, ReleaseCharacter(target=me.id), group)
    for person in desk.view.seated if desk.is_gm else ():
        if person.id not in (me.player, desk.seat):
            yield Offer(f"Give to {person.name}", TakeCharacter(target=me.id, person=person.id), group)
    yield Offer("Remove from the game", RemoveCharacter(target=me.id), group)


def for_sheet(desk: Desk, character: Character) -> list[Offer]:
    """Every edit to a sheet."""
    if not desk.plays(character.id):
        return []
    boxes = (box(character, track, position) for track in character.tracks for position in range(len(track.boxes)))
    stunts = (offer for stunt in character.stunts for offer in stunt_edits(desk, character, stunt))
    new = (*new_aspects(desk, character), new_stunt(desk, character))
    return desk.vetted([*numbers(desk, character), *skills(desk, character), *new, *stunts, *boxes])


def box(character: Character, track: Track, position: int) -> Offer:
    marked = position in track.marked
    command = MarkBox(target=character.id, track=track.name, box=position + 1, marked=not marked)
    return Offer(str(track.boxes[position]), command, track.name)


def _edit(me: Character, ask: Ask) -> Offer:
    command = EditCharacter.model_validate({"target": me.id, ask.field: ask.default})
    return Offer(ask.label, command, ask.label, (ask,), watches=f"{me.id}/{ask.field}")


def numbers(desk: Desk, me: Character) -> Iterator[Offer]:
    """One offer for each single field of a sheet, so that two people editing it do not collide."""
    yield _edit(me, Ask("name", "Name", default=me.name, required=True))
    if not me.npc:
        points = Ask("count", "Fate points", "number", default=desk.view.pool(me.id), required=True)
        command = SetPool(target=me.id, count=desk.view.pool(me.id))
        yield Offer(points.label, command, points.label, (points,), watches=f"{me.id}/fate_points")
        yield _edit(me, Ask("refresh", "Refresh", "number", default=me.refresh, required=True))
    if desk.is_gm:
        kinds = ((PC, "Player character"), *words(tier.name for tier in desk.slots.tiers))
        yield _edit(me, Ask("npc", "Kind", "pick", kinds, me.npc or PC, required=True))
        if desk.slots.tier(me).nameless:
            yield _edit(me, Ask("members", "How many", "number", default=me.members, hint="1"))
        if me.npc and desk.slots.stress.tracks:
            yield _edit(me, Ask("boxes", "Stress boxes", "number", default=me.boxes, hint="As usual"))
    for ask in desk.asks(EditCharacter, me.id):
        yield Offer(ask.label, EditCharacter(target=me.id), ask.label, (ask,), watches=f"{me.id}/marks/{ask.field}")
    if desk.is_gm or not me.npc:
        yield _edit(me, Ask("notes", "Notes", "text", default=me.notes))
    # An NPC's notes are the GM's already, so it has these only if it came with them.
    secret = desk.view.mark(me.id, KERNEL, sheets.GM_NOTES)
    if desk.is_gm and (secret or not me.npc):
        ask = Ask("gm_notes", "For the GM's eyes", "text", default=secret or "")
        yield replace(_edit(me, ask), watches=f"{me.id}/marks/{sheets.GM_NOTES}")


def skills(desk: Desk, me: Character) -> Iterator[Offer]:
    names = desk.slots.ratings.names
    for name in dict.fromkeys((*names, *me.skills)):
        rating = me.skills.get(name, 0)
        ask = Ask("rating", name, "number", default=rating)
        command = RateSkill(target=me.id, skill=name, rating=rating)
        yield Offer(name, command, name, (ask,), watches=f"{me.id}/skills/{name}")


def new_skill(desk: Desk, me: Character) -> Offer:
    asks = (Ask("skill", "Name", required=True), Ask("rating", "Rating", "number", default=1, required=True))
    return Offer("Add it", RateSkill(target=me.id, skill=BLANK, rating=1), f"Another {desk.slots.ratings.noun}", asks)


def new_aspects(desk: Desk, me: Character) -> Iterator[Offer]:
    """One for each blank slot, or for an aspect beyond them when none is blank."""
    for role in dict.fromkeys(sheets.blank_roles(desk.view, desk.rules, me)) or [""]:
        label = spoken(role).capitalize() or "Another aspect"
        command = AddAspect(text=BLANK, kind="character", owner=me.id, role=role or None)
        added = (ask for ask in desk.asks(AddAspect) if ask.kind == "number")
        yield Offer(label, command, label, (Ask("text", label, required=True), *added))


def stunt_asks(desk: Desk, me: Character, stunt: Stunt | None = None) -> tuple[Ask, ...]:
    old = stunt or Stunt("", "")
    ratings = tuple((rating.name, rating.name) for rating in desk.ratings(me) if rating.key)
    ratings += ((old.using, old.using),) if old.using and (old.using, old.using) not in ratings else ()
    others = tuple((s.name, s.name) for s in me.stunts if s is not stunt)
    asks = (
        Ask("name", "Name", default=old.name, required=True),
        Ask("text", "What it does", "text", default=old.text),
        Ask("bonus", "Bonus", "number", default=old.bonus or None, hint="+2"),
        Ask("action", "Only when you", "picks", words(Action), old.actions),
        Ask("using", "Using", "pick", ratings, old.using, hint="Anything"),
        Ask("per", "Once per", "pick", words(("conflict", "scene", "session")), old.per, hint="No limit"),
        Ask("cost", "Fate points for each use", "number", default=old.cost or None, more=True),
        Ask("requires", "Needs the stunt", "pick", others, old.requires, more=True),
        *desk.asks(StuntSheet, stunt.id if stunt else None),
    )
    return tuple(ask for ask in asks if ask.options or ask.kind != "pick")


def new_stunt(desk: Desk, me: Character) -> Offer:
    paid = not me.npc and sheets.paid_stunts(desk.rules, len(me.stunts) + 1)
    now = ", and a fate point now" if Period.SESSION in desk.view.running else ""
    note = f"This one costs 1 refresh{now}." if paid else ""
    return Offer("Add the stunt", AddStunt(target=me.id, name=BLANK), "New stunt", stunt_asks(desk, me), note)


def stunt_edits(desk: Desk, me: Character, stunt: Stunt) -> Iterator[Offer]:
    command, group = EditStunt(target=me.id, stunt=stunt.id, name=stunt.name), stunt_label(stunt)
    yield Offer("Rewrite it", command, group, stunt_asks(desk, me, stunt), watches=f"{me.id}/{stunt.id}")
    yield Offer("Remove it", RemoveStunt(target=me.id, stunt=stunt.id), group)
