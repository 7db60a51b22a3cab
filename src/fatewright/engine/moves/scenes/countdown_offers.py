"""Offers to add, mark and edit countdowns."""

from collections.abc import Iterator
from dataclasses import replace

from fatewright.engine.core.desk import BLANK
from fatewright.engine.core.offer import Ask, Offer
from fatewright.engine.moves.scenes.countdowns import (
    USUAL_BOXES,
    AddCountdown,
    EditCountdown,
    MarkCountdown,
    RemoveCountdown,
)
from fatewright.model.cast import Countdown, Scene

_TRIGGER = Ask("trigger", "Mark a box when", hint="An exchange ends, or someone makes a noise")
_OUTCOME = Ask("outcome", "When it runs out", hint="The riders reach the gate")


def new_countdown(scene: Scene | None = None) -> Offer:
    asks = (
        Ask("name", "Countdown", required=True, hint="Riders arrive"),
        Ask("boxes", "Boxes", "number", default=USUAL_BOXES, required=True),
        _TRIGGER,
        _OUTCOME,
        Ask("hidden", "Hidden until you reveal it", "flag", default=True),
    )
    command = AddCountdown(name=BLANK, hidden=True, scene=scene.id if scene else None)
    return Offer("Add the countdown", command, "Add a countdown", asks)


def countdown_box(countdown: Countdown, position: int) -> Offer:
    """Tapping a box marks up to it, and tapping the last marked one clears it."""
    marked = position if countdown.marked == position + 1 else position + 1
    return Offer(str(position + 1), MarkCountdown(countdown=countdown.id, marked=marked))


def countdown_sight(countdown: Countdown) -> Offer:
    label = "Reveal" if countdown.hidden else "Hide"
    return Offer(label, EditCountdown(countdown=countdown.id, hidden=not countdown.hidden))


def for_countdown(countdown: Countdown) -> Iterator[Offer]:
    for ask in (
        Ask("name", "Name", default=countdown.name, required=True),
        Ask("boxes", "Boxes", "number", default=countdown.boxes, required=True),
        replace(_TRIGGER, default=countdown.trigger),
        replace(_OUTCOME, default=countdown.outcome),
    ):
        command = EditCountdown(countdown=countdown.id)
        yield Offer(ask.label, command, ask.label, (ask,), watches=f"{countdown.id}/{ask.field}")
    yield countdown_sight(countdown)
    yield Offer("Remove it", RemoveCountdown(countdown=countdown.id))
