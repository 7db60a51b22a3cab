"""Invoking for effect, from the Fate System Toolkit."""

from collections.abc import Iterable, Sequence

import pydantic

from fatewright.kit import (
    BONUS,
    GM,
    AddAspect,
    Ask,
    Aspect,
    AspectFields,
    Badge,
    Character,
    Command,
    Desk,
    EditAspect,
    Field,
    Hack,
    Invocation,
    Invoke,
    Line,
    Mark,
    Offer,
    Play,
    Refusal,
    Roll,
    Rule,
    Settings,
    State,
    Subject,
    charge_refresh,
    counted,
    events,
    side_in,
    steady,
)

SPECIAL = "special"
EFFECT: Field[str] = Field(
    "effect", Line, "", (AspectFields,), Ask("effect", "Special effect", hint="Produce a hidden blade")
)
_PAID = "refresh paid"


class EffectSettings(Settings):
    free_effects: int = pydantic.Field(
        2, ge=0, le=20, description="Free effects for each player character; more cost 1 refresh each"
    )
    npc_limit: int = pydantic.Field(2, ge=0, le=20, description="The most effects on an NPC")


class AspectEffects(Hack):
    """An aspect can carry a special effect, which an invoke buys in place of +2 or a reroll."""

    name = "aspect-effects"
    title = "Aspect effects"
    rank = 10
    fields = (EFFECT,)
    effects = (SPECIAL,)
    sheet_marks = (_PAID,)
    settings: EffectSettings

    def explain(self) -> Iterable[Rule]:
        yield Rule(
            "Aspect effects",
            "A fate point or a free invoke buys an aspect's effect, with or without a roll. "
            f"A player character has {counted(self.settings.free_effects, 'free effect')}, "
            f"and pays 1 refresh for each one more. An NPC has at most {self.settings.npc_limit}.",
        )

    def check_invoke(self, state: State, invocation: Invocation) -> Refusal | None:
        aspect = invocation.aspect
        if invocation.effect != SPECIAL:
            return None
        if _on_a_sheet(aspect) and aspect.owner != invocation.by:
            return self.refuse(f"Only {state.name_of(aspect.owner)} can use an effect of {aspect.text}. Take +2.")
        if not EFFECT.kept(state, aspect.id):
            return self.refuse(f"{aspect.text} has no special effect. Give it one, or invoke it for +2.")
        return None

    def invoked(self, play: Play, invocation: Invocation) -> None:
        if invocation.effect == SPECIAL and (effect := EFFECT.kept(play.state, invocation.aspect.id)):
            play.emit(events.Noted(invocation.aspect.id, "takes effect", effect))

    def check_command(self, play: Play, command: Command) -> Refusal | None:
        owner = _gaining_an_effect(play, command)
        if not owner:
            return None
        held = len(_with_effects(play.state, owner))
        if owner.npc and held >= self.settings.npc_limit:
            return self.refuse(f"An NPC has at most {counted(self.settings.npc_limit, 'effect')}. Remove one first.")
        if not owner.npc and held >= self.settings.free_effects and owner.refresh <= play.slots.refresh.floor:
            return self.refuse(f"Another effect costs 1 refresh, and {owner.name} has none to spare. Remove one first.")
        return None

    def refresh_spent(self, state: State, character: Character) -> int:
        return 0 if character.npc else max(0, len(_with_effects(state, character)) - self.settings.free_effects)

    def sheet_changed(self, play: Play, character: Character) -> None:
        due, paid = self.refresh_spent(play.state, character), play.state.mark(character.id, self.name, _PAID)
        # A new sheet's refresh already allows for its effects, so only later changes are charged.
        if isinstance(paid, int) and due != paid:
            charge_refresh(play, character.id, due - paid)
        play.set_mark(Mark(character.id, self.name, _PAID, due))

    def rules_changed(self, play: Play, character: Character, was: Character) -> None:
        # The kernel has charged for the effects as they stand.
        play.clear_mark(character.id, self.name, _PAID)

    @steady
    def react(self, play: Play, event: events.Event) -> None:
        # Harm and boosts go with no edit to the sheet, and their effects with them.
        for character in play.state.characters.values() if isinstance(event, events.AspectRemoved) else ():
            if play.state.mark(character.id, self.name, _PAID):
                self.sheet_changed(play, character)

    def warnings(self, state: State, character: Character) -> Iterable[str]:
        if character.npc and (held := len(_with_effects(state, character))) > self.settings.npc_limit:
            yield f"An NPC has at most {counted(self.settings.npc_limit, 'aspect effect')}, not {held}."

    def offers(self, desk: Desk, subject: Subject) -> Iterable[Offer]:
        if isinstance(subject, Character):
            for aspect in _with_effects(desk.view, subject):
                yield from _outside_a_roll(desk, aspect, subject.id, EFFECT.kept(desk.view, aspect.id))
        elif isinstance(subject, Aspect) and EFFECT.kept(desk.view, subject.id):
            if subject.owner and _on_a_sheet(subject):
                yield from _outside_a_roll(desk, subject, subject.owner, "Use its effect")
            else:
                for by in [c.id for c in desk.own] + [GM] * desk.is_gm:
                    yield from _outside_a_roll(desk, subject, by, f"Use it as {desk.name(by)}")

    def variants(self, offer: Offer, desk: Desk) -> Sequence[Offer]:
        command = offer.command
        if isinstance(command, Invoke) and command.aspect and command.effect == BONUS and not command.extras:
            aspect = desk.view.aspects[command.aspect]
            effect = EFFECT.kept(desk.view, aspect.id)
            if effect and (aspect.owner == command.by or not _on_a_sheet(aspect)):
                return offer, offer.variant("Effect", effect, effect=SPECIAL)
        return (offer,)

    def badges(self, view: State, subject: Subject) -> Iterable[Badge]:
        if isinstance(subject, Aspect) and (effect := EFFECT.kept(view, subject.id)):
            yield Badge("effect", effect, "gold")


def _on_a_sheet(aspect: Aspect) -> bool:
    return aspect.owner is not None and aspect.kind != "situation"


def _with_effects(state: State, character: Character) -> list[Aspect]:
    return [a for a in state.aspects_of(character.id) if _on_a_sheet(a) and EFFECT.kept(state, a.id)]


def _gaining_an_effect(play: Play, command: Command) -> Character | None:
    if isinstance(command, AddAspect) and EFFECT.of(command) and command.owner and command.kind != "situation":
        return play.mine(command.owner)
    if isinstance(command, EditAspect) and EFFECT.of(command):
        aspect = play.aspect(command.aspect)
        if aspect.owner and _on_a_sheet(aspect) and not EFFECT.kept(play.state, aspect.id):
            return play.mine(aspect.owner)
    return None


def _outside_a_roll(desk: Desk, aspect: Aspect, by: str, label: str) -> Iterable[Offer]:
    """On a roll, the effect stands beside that aspect's +2 instead."""
    rolling = any(side_in(desk.view, roll, by) is not None for roll in desk.view.waiting(Roll))
    if not (rolling or aspect.scene or aspect.suspended):
        effect = EFFECT.kept(desk.view, aspect.id)
        note = aspect.text if label == effect else effect
        yield Offer(label, Invoke(by=by, aspect=aspect.id, effect=SPECIAL), "Aspect effect", note=note)
