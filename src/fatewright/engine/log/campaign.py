"""Wording prep, session zero and the end of a session."""

from fatewright.engine import wording
from fatewright.engine.books.wrapping_up import DONE
from fatewright.engine.log.moment import Moment, What, Words, sentence
from fatewright.engine.offer import counted
from fatewright.model import events as e
from fatewright.model.cast import Countdown, Mark
from fatewright.model.pending import Side
from fatewright.model.state import KERNEL


def of_campaign(at: Moment, event: e.Event) -> Words:
    match event:
        case e.CountdownWritten(countdown):
            return _countdown(at.before.countdowns.get(countdown.id), countdown)
        case e.CountdownRemoved(id):
            return ("The countdown ", What(at.before.countdowns[id].name), " is gone.")
        case e.BoundarySet(boundary):
            return (f"A new {boundary.kind}: {sentence(boundary.text)}",)
        case e.BoundaryLifted(boundary):
            return (f"A {boundary.kind} is lifted: {sentence(boundary.text)}",)
        case e.RolledAside(roll, result):
            own, other = roll.sides
            against = _effort(at, other) if other.by else (at.ladder.name(other.total),)
            return ("In secret: ", *_effort(at, own), " against ", *against, f". {wording.verdict(roll.goal, result)}.")
        case e.CharacterChanged(id, "scene", scene) if at.cause == "cast_in_scene":
            later = at.after.scenes.get(str(scene))
            return (at.who(id), f" is cast in {later.name}." if later else " waits for no scene now.")
        case e.MarkSet(Mark(id, part, key)) if (part, key) == (KERNEL, DONE):
            return (at.who(id), " is ready for the next session.")
        case e.MarkCleared(Mark(id, part, key)) if (part, key) == (KERNEL, DONE):
            return (at.who(id), " is still choosing.")
    return ()


def _effort(at: Moment, side: Side) -> Words:
    faces = f" [{wording.faces(side.dice)}]" if side.dice and side.dice.faces else ""
    return (at.who(side.by), f" at {at.ladder.name(side.total)} ({wording.sum_of(side)}{faces})")


def _countdown(old: Countdown | None, new: Countdown) -> Words:
    """Only what the new one says is used: the old one may have been a secret."""
    name, count = What(new.name), f"{new.marked} of {new.boxes}"
    if old is None:
        how = "is prepared" if new.scene else "starts unseen" if new.hidden else "starts"
        return ("The countdown ", name, f" {how}, with {counted(new.boxes, 'box')}.")
    if old.hidden != new.hidden:
        return ("The countdown ", name, " is hidden." if new.hidden else f" is revealed, at {count}.")
    if new.run_out and not old.run_out:
        return (name, f" runs out: {sentence(new.outcome)}" if new.outcome else " runs out.")
    if (old.marked, old.boxes) != (new.marked, new.boxes):
        return (name, f": {count}.")
    return ("A countdown is now called ", name, ".") if old.name != new.name else ()
