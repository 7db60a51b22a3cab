"""What can be done with an aspect."""

from collections.abc import Iterator

from fatewright.dice.ladder import signed
from fatewright.engine.books import aspects, harm, turns
from fatewright.engine.commands.actions import Treat
from fatewright.engine.commands.aspects import SCENE, EditAspect, RemoveAspect, SetInvokes
from fatewright.engine.commands.compels import PARTY, OfferCompel
from fatewright.engine.commands.harm import Clear, Heal
from fatewright.engine.commands.invokes import GiveInvokes, Invoke
from fatewright.engine.hooks import DETAIL, OPPOSITION
from fatewright.engine.offer import Ask, Offer, options
from fatewright.engine.offers import rolls
from fatewright.engine.offers.actions import treatment_note
from fatewright.engine.offers.vetting import BLANK, Desk
from fatewright.model.cast import GM, Aspect, Character, Slot
from fatewright.model.pending import Roll

COMPEL, EDIT = "Compel", "Edit"


def for_aspect(desk: Desk, aspect: Aspect) -> list[Offer]:
    live = not aspect.scene and not aspect.suspended
    return [
        *(_on_open_rolls(desk, aspect) if live else ()),
        *desk.vetted(_compels(desk, aspect) if live and aspect.kind != "boost" else ()),
        *desk.vetted(desk.from_parts(aspect)),
        *desk.vetted(_spending(desk, aspect) if live else ()),
        *desk.vetted(_recovery(desk, aspect), open_only=True),
        *desk.vetted(_editing(desk, aspect)),
    ]


def _on_open_rolls(desk: Desk, aspect: Aspect) -> Iterator[Offer]:
    for roll in desk.view.waiting(Roll):
        for by in rolls.voices(desk, roll):
            involved = not desk.is_gm or by in (GM, *roll.parties) or by in aspect.free_invokes
            if involved and rolls.within_reach(desk.view, by, aspect):
                yield from rolls.invokes_of(desk, roll, by, aspect)


def _compels(desk: Desk, aspect: Aspect) -> Iterator[Offer]:
    by = (
        GM
        if desk.is_gm
        else next((c.id for c in desk.own if c.id == aspect.owner), desk.own[0].id if desk.own else None)
    )
    if by is None:
        return
    asks = (
        Ask("complication", "The complication", hint="Say it aloud, or write it here"),
        Ask("retroactive", "It has happened already: just pay it", "flag", more=True),
        *desk.asks(OfferCompel),
    )
    note = "They take the complication and a fate point, or pay one to refuse."
    owner = [c for c in desk.present if c.id == aspect.owner]
    likely = owner or [c for c in desk.able if not c.npc]
    for target in likely:
        command = OfferCompel(by=by, aspect=aspect.id, target=(target.id,))
        yield Offer(f"Compel {target.name}", command, COMPEL, asks, note, primary=bool(owner))
    if not owner and len(likely) > 1:
        yield Offer("Compel the party as one", OfferCompel(by=by, aspect=aspect.id, target=(PARTY,)), COMPEL, asks)
    if len(desk.able) > 1:
        whom = Ask("target", "Targets", "picks", options(desk.able), required=True)
        command = OfferCompel(by=by, aspect=aspect.id, target=(desk.able[0].id,))
        note = "Each answers for themself. A player pays for each target but their own character."
        yield Offer("Compel them", command, "Compel others", (whom, *asks), note)


def _spending(desk: Desk, aspect: Aspect) -> Iterator[Offer]:
    holders = [c.id for c in desk.own if aspects.holder_for(desk.view, aspect, c.id) == c.id]
    holders += [GM] * (desk.is_gm and GM in aspect.free_invokes)
    owner = [c.id for c in desk.own if c.id == aspect.owner]
    speakers = (
        holders if aspect.kind == "boost" else (owner or [GM]) + holders if desk.is_gm else [c.id for c in desk.own]
    )
    for by in dict.fromkeys(speakers):
        what = Ask("detail", "What is true", required=True)
        command = Invoke(by=by, aspect=aspect.id, effect=DETAIL, detail=BLANK)
        note = "It needs no roll, and the GM may veto it."
        yield Offer(f"{desk.name(by)} declares it", command, "Declare a story detail", (what, *desk.asks(Invoke)), note)
        if others := [c for c in desk.able if c.id != by and not c.hidden and not turns.rolling(desk.view, c.id)]:
            whom = Ask("against", "Who", "pick", options(others), others[0].id, required=True)
            command = Invoke(by=by, aspect=aspect.id, effect=OPPOSITION, against=others[0].id)
            note = "They must overcome +2 where they would have needed no roll."
            yield Offer(f"{desk.name(by)} invokes it", command, "Make someone roll against it", (whom,), note)
    for by in holders:
        if others := [c for c in desk.able if c.id != by]:
            to = Ask("to", "To", "pick", options(others), others[0].id, required=True)
            gift = GiveInvokes(by=by, aspect=aspect.id, to=others[0].id)
            yield Offer(f"{desk.name(by)} gives one", gift, "Hand over a free invoke", (to,))


def _recovery(desk: Desk, aspect: Aspect) -> Iterator[Offer]:
    owner = desk.view.characters.get(aspect.owner or "")
    for slot in owner.slots if owner else ():
        if owner and slot.aspect == aspect.id:
            if harm.severity_of(desk.rules, slot).treat is not None:
                yield from _treatments(desk, owner, slot)
            yield Offer("Clear it now", Clear(target=owner.id, consequence=aspect.id), "Recovery")
            if harm.severity_of(desk.rules, slot).heals:
                yield Offer("Start recovery with no roll", Heal(target=owner.id, consequence=aspect.id), "Recovery")
                yield Offer("Make it milder", Heal(target=owner.id, consequence=aspect.id, lessen=True), "Recovery")


def _treatments(desk: Desk, patient: Character, slot: Slot) -> Iterator[Offer]:
    for healer in (c for c in desk.own if bool(c.npc) == bool(patient.npc)):
        ratings = tuple((r.key, f"{r.name} {signed(r.value)}") for r in desk.ratings(healer) if r.key)
        asks = (Ask("using", "With", "pick", ratings), Ask("becomes", "Once treated, call it", hint="Splinted Arm"))
        command = Treat(by=healer.id, target=(patient.id,), consequence=slot.aspect)
        yield Offer(
            "Roll", command, f"{healer.name} treats it", asks[not ratings :], treatment_note(desk, slot), rolls=True
        )


def _editing(desk: Desk, aspect: Aspect) -> Iterator[Offer]:
    words = Ask("text", "Words", default=aspect.text, required=True)
    yield Offer("Reword", EditAspect(aspect=aspect.id, text=aspect.text), EDIT, (words,), watches=f"{aspect.id}/text")
    if aspect.kind not in ("boost", "consequence", "condition"):
        label = "Reveal to the table" if aspect.hidden else "Hide from the table"
        yield Offer(label, EditAspect(aspect=aspect.id, hidden=not aspect.hidden), EDIT)
    yield Offer("Remove", RemoveAspect(aspect=aspect.id), EDIT)
    if asks := desk.asks(EditAspect, aspect.id):
        yield Offer("Set", EditAspect(aspect=aspect.id), "Details", asks, watches=f"{aspect.id}/marks")
    zones = [zone for zone in desk.view.zones.values() if zone.scene == (aspect.scene or desk.view.scene)]
    if zones and aspect.kind == "situation" and not aspect.owner:
        places = ((SCENE, "The whole scene"), *((zone.id, zone.name) for zone in zones))
        where = Ask("zone", "Where", "pick", places, aspect.zone or SCENE, required=True)
        blocks = Ask("obstacle", "It blocks the way into that zone", "flag", default=aspect.obstacle)
        yield Offer("Place it", EditAspect(aspect=aspect.id, zone=aspect.zone or SCENE), "Zone", (where, blocks))
    if zones and aspect.kind == "situation" and aspect.owner:
        label = "It no longer hinders moving" if aspect.obstacle else "It hinders moving"
        yield Offer(label, EditAspect(aspect=aspect.id, obstacle=not aspect.obstacle), "Zone")
    if aspect.kind != "boost":
        holder = Ask("holder", "Held by", "pick", options(desk.present), hint="The GM")
        count = Ask("count", "How many", "number", default=1, required=True)
        yield Offer("Set", SetInvokes(aspect=aspect.id, count=1), "Free invokes, by hand", (holder, count))
