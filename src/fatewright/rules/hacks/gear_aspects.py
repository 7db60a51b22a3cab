"""Gear aspects, from the Fate System Toolkit."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

import pydantic

from fatewright.kit import (
    BLANK,
    AddAspect,
    AddCharacter,
    Ask,
    Aspect,
    AspectSheet,
    Badge,
    Character,
    Command,
    Compel,
    Desk,
    Field,
    Hack,
    Name,
    Offer,
    OfferCompel,
    Play,
    Proposal,
    Refusal,
    Rule,
    Settings,
    Slots,
    State,
    Subject,
    counted,
    events,
    steady,
)

GEAR = "gear"
IS_GEAR: Field[bool] = Field(GEAR, bool, False, (AspectSheet, AddAspect))
TAKES_AWAY: Field[bool] = Field("takes_away", bool, False, (OfferCompel,))
_BACKSTORY = ("backstory", "free", "")
"""The places on a sheet that have no job of their own."""

A = TypeVar("A", AspectSheet, AddAspect)


class GearSettings(Settings):
    limit: int = pydantic.Field(3, ge=1, le=20, description="The most gear aspects on a player character")
    replaces_backstory: bool = pydantic.Field(False, description="Gear takes the place of the backstory aspects")


class RestoreGear(Command):
    """The story has brought lost gear back. That is free."""

    do = "restore_gear"
    gm_only = True

    aspect: Name

    def decide(self, play: Play) -> None:
        lost = (aspect for aspect in play.state.aspects.values() if aspect.kind == GEAR and aspect.suspended)
        play.emit(events.AspectChanged(play.find("piece of lost gear", self.aspect, lost).id, "suspended", False))


class GearAspects(Hack):
    """Gear that matters is an aspect. It costs no refresh, and a compel can take it away for a while."""

    name = "gear-aspects"
    title = "Gear aspects"
    rank = 15
    aspect_kinds = (GEAR,)
    fields = (IS_GEAR, TAKES_AWAY)
    commands = (RestoreGear,)
    settings: GearSettings

    def fill(self, slots: Slots) -> Slots:
        if not self.settings.replaces_backstory:
            return slots
        return replace(slots, roles=tuple(role for role in slots.roles if role not in _BACKSTORY))

    def explain(self) -> Iterable[Rule]:
        instead = ", in place of backstory aspects" if self.settings.replaces_backstory else ""
        yield Rule(
            "Gear",
            f"A player character has up to {counted(self.settings.limit, 'gear aspect')}{instead}, for no refresh. "
            "Losing one is a compel, and getting it back is free once the story allows.",
        )

    @steady
    def redirect(self, command: Command) -> Command:
        if isinstance(command, AddCharacter):
            return command.model_copy(update={"aspects": tuple(map(_as_kind, command.aspects))})
        return _as_kind(command) if isinstance(command, AddAspect) else command

    @steady
    def check_command(self, play: Play, command: Command) -> Refusal | None:
        if not isinstance(command, AddAspect) or command.kind != GEAR:
            return None
        if not command.owner:
            return self.refuse("Gear belongs to someone. Name its owner.", forceable=False)
        owner = play.mine(command.owner)
        if not owner.npc and len(play.state.aspects_of(owner.id, GEAR)) >= self.settings.limit:
            most = counted(self.settings.limit, "gear aspect")
            return self.refuse(f"{owner.name} has room for {most}, lost ones included. Remove one first.")
        return None

    def warnings(self, state: State, character: Character) -> Iterable[str]:
        if not character.npc and (held := len(state.aspects_of(character.id, GEAR))) > self.settings.limit:
            yield f"This sheet has room for {counted(self.settings.limit, 'gear aspect')}, and has {held}."

    def check_compel(self, state: State, proposal: Proposal) -> Refusal | None:
        if TAKES_AWAY.of(proposal) and (proposal.aspect.kind, proposal.aspect.owner) != (GEAR, proposal.target.id):
            return self.refuse("Only the target's own gear can be taken away. Compel its owner.", forceable=False)
        return None

    @steady
    def react(self, play: Play, event: events.Event) -> None:
        match event:
            case events.Settled(Compel() as compel, "accepted") if TAKES_AWAY.of(compel):
                if (gear := play.state.aspects.get(compel.aspect)) and not gear.suspended:
                    play.emit(events.AspectChanged(gear.id, "suspended", True))

    def offers(self, desk: Desk, subject: Subject) -> Iterable[Offer]:
        if isinstance(subject, Character):
            words = Ask("text", "Gear that matters", required=True, hint="My Mother's Sextant")
            yield Offer("Add the gear", AddAspect(text=BLANK, kind=GEAR, owner=subject.id), "New gear", (words,))
        elif isinstance(subject, Aspect) and subject.kind == GEAR and subject.suspended:
            yield Offer("Give it back", RestoreGear(aspect=subject.id), note="It costs nothing.", primary=True)

    def variants(self, offer: Offer, desk: Desk) -> Sequence[Offer]:
        command = offer.command
        if isinstance(command, OfferCompel) and not offer.asks_for("target"):
            gear = desk.view.aspects[command.aspect]
            if gear.kind == GEAR and command.target == (gear.owner,):
                label = offer.label.replace(f"Compel {desk.name(gear.owner)}", "Take it away")
                note = f"{offer.note} If they accept, it is out of play until the story brings it back."
                return offer, offer.variant(label, note, takes_away=True)
        return (offer,)

    def badges(self, view: State, subject: Subject) -> Iterable[Badge]:
        if isinstance(subject, Aspect) and subject.kind == GEAR and subject.suspended:
            yield Badge("lost", "Out of play until the story brings it back.", "bad")
        elif isinstance(subject, Compel) and TAKES_AWAY.of(subject):
            yield Badge("loses the gear", "Accept, and it is out of play until the story brings it back.", "bad")


def _as_kind(aspect: A) -> A:
    """`gear: true` is short for `kind: gear`."""
    if not IS_GEAR.of(aspect):
        return aspect
    extras = {key: value for key, value in aspect.extras.items() if key != IS_GEAR.name}
    return aspect.model_copy(update={"kind": GEAR, "extras": extras})
