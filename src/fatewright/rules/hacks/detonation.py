"""Detonating situation aspects, from the Fate System Toolkit."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from fatewright.kit import (
    BLANK,
    BONUS,
    DETAIL,
    REROLL,
    AddAspect,
    Ask,
    Aspect,
    Badge,
    Desk,
    EditAspect,
    Field,
    Hack,
    Invocation,
    Invoke,
    Mark,
    Name,
    Offer,
    Payment,
    Play,
    Refusal,
    Roll,
    Rule,
    State,
    Subject,
    add_aspect,
    events,
    remove_aspect,
    side_for,
)

DETONABLE: Field[bool] = Field("detonable", bool, False, (AddAspect, EditAspect), public=True)
DETONATE: Field[str | None] = Field("detonate", Name, None, (Invoke,))
_GOES_WITH = "goes with"
"""The mark on a detonated aspect that still has free invokes. It names the roll that they last for."""


class Detonation(Hack):
    """Wreck a situation aspect for one free invoke, and something worse takes its place."""

    name = "detonation"
    title = "Detonation"
    rank = 12
    fields = (DETONABLE, DETONATE)

    def explain(self) -> Iterable[Rule]:
        yield Rule(
            "Detonation",
            "Anyone may destroy a situation aspect that the GM has flagged, and invoke it once for free as it goes. "
            "They name the new danger that replaces it, which has no free invoke.",
        )

    def invocation(self, invocation: Invocation, state: State) -> Invocation:
        return replace(invocation, payment=Payment.GRANTED) if DETONATE.of(invocation) else invocation

    def check_invoke(self, state: State, invocation: Invocation) -> Refusal | None:
        aspect, roll = invocation.aspect, invocation.roll
        if last_roll := state.mark(aspect.id, self.name, _GOES_WITH):
            if invocation.payment is not Payment.FREE or not roll or roll.id != last_roll:
                return self.refuse(f"{aspect.text} has been detonated. Only its free invokes are left, for that roll.")
        elif DETONATE.of(invocation):
            if aspect.kind != "situation" or invocation.effect == DETAIL:
                reason = "Only a situation aspect is detonated, and not for a story detail. Invoke it as usual."
                return self.refuse(reason, forceable=False)
            if not DETONABLE.kept(state, aspect.id):
                return self.refuse(f"{aspect.text} cannot be detonated. Ask the GM to flag it, or invoke it as usual.")
        return None

    def invoked(self, play: Play, invocation: Invocation) -> None:
        aspect, roll = play.state.aspects.get(invocation.aspect.id), invocation.roll
        if aspect and (wreckage := DETONATE.of(invocation)):
            play.emit(events.Noted(aspect.id, "is detonated"))
            if roll and roll.id and aspect.free_invokes:
                play.set_mark(Mark(aspect.id, self.name, _GOES_WITH, roll.id))
            else:
                remove_aspect(play, aspect, "spent")
            add_aspect(play, wreckage, hidden=bool(roll and roll.secret))
        elif aspect and not aspect.free_invokes and play.state.mark(aspect.id, self.name, _GOES_WITH):
            remove_aspect(play, aspect)

    def react(self, play: Play, event: events.Event) -> None:
        if isinstance(event, events.RollClosed | events.Settled):
            closed = event.item if isinstance(event, events.RollClosed) else event.item.id
            for aspect in play.state.aspects.values():
                if play.state.mark(aspect.id, self.name, _GOES_WITH) == closed:
                    remove_aspect(play, aspect)

    def offers(self, desk: Desk, subject: Subject) -> Iterable[Offer]:
        if desk.is_gm and isinstance(subject, Aspect) and subject.kind == "situation":
            flagged = DETONABLE.kept(desk.view, subject.id)
            command = EditAspect(aspect=subject.id, extras={DETONABLE.name: not flagged})
            yield Offer("Make it safe" if flagged else "Make it detonable", command, "Detonation")

    def variants(self, offer: Offer, desk: Desk) -> Sequence[Offer]:
        command = offer.command
        if isinstance(command, AddAspect) and command.kind == "situation":
            return (offer.asking(Ask(DETONABLE.name, "It can be detonated", "flag", more=True)),)
        if isinstance(command, Invoke) and command.aspect and command.effect == BONUS and not command.extras:
            roll = desk.view.pending.get(command.answering or "")
            if isinstance(roll, Roll) and self._live(desk.view, desk.view.aspects[command.aspect]):
                return offer, _detonating(offer, command, desk, roll)
        return (offer,)

    def badges(self, view: State, subject: Subject) -> Iterable[Badge]:
        if isinstance(subject, Aspect) and self._live(view, subject):
            yield Badge("detonable", "Destroy it on a roll for one free invoke. Something worse replaces it.", "gold")
        elif isinstance(subject, Aspect) and view.mark(subject.id, self.name, _GOES_WITH):
            yield Badge("detonated", "Its free invokes last until this roll closes.", "bad")

    def _live(self, state: State, aspect: Aspect) -> bool:
        flagged = aspect.kind == "situation" and DETONABLE.kept(state, aspect.id)
        return flagged and not state.mark(aspect.id, self.name, _GOES_WITH)


def _detonating(offer: Offer, command: Invoke, desk: Desk, roll: Roll) -> Offer:
    asks = [Ask(DETONATE.name, "The new danger", required=True, hint="The Hold Is Ablaze")]
    side = roll.sides[side_for(desk.view, roll, command.by or "")]
    if side.dice and side.by == command.by and not any(use.certain for use in side.uses):
        asks.append(Ask("effect", "Reroll in place of +2", "flag", more=True, sends=REROLL))
    note = "It is destroyed, and what you name threatens everyone."
    return offer.variant("Detonate: +2", note, detonate=BLANK).asking(*asks)
