"""Phrases that the log, the offers and the page share."""

from fatewright.dice.ladder import signed
from fatewright.dice.systems import DICE_SYSTEMS, FATE_DICE, Dice
from fatewright.model.cast import Period
from fatewright.model.pending import Choice, Goal, Outcome, Payoff, Result, Roll, Side
from fatewright.model.state import State


def faces(dice: Dice) -> str:
    if dice.system == FATE_DICE.name:
        return " ".join("−0+"[face + 1] for face in dice.faces)
    shown = list(map(str, dice.faces))
    if (system := DICE_SYSTEMS.get(dice.system)) and system.against:
        shown.insert(len(shown) - system.against, "against")
    return " ".join(shown)


def sum_of(side: Side) -> str:
    """How a total is made, such as “Shoot +3, dice +1, invokes +2”."""
    parts: dict[str, int] = {}
    for term in side.terms:
        parts[term.label] = parts.get(term.label, 0) + term.value
    pieces = [f"{label} {signed(value)}" for label, value in parts.items()]
    if side.dice:
        pieces.append(f"{'typed ' if side.dice.typed else ''}dice {signed(side.dice.value)}")
    if bonuses := [use.bonus for use in side.uses if use.bonus]:
        pieces.append(f"invoke{'s' if len(bonuses) > 1 else ''} {signed(sum(bonuses))}")
    pieces += [f"{use.grade} invoke" for use in side.uses if use.certain]
    return ", ".join(pieces)


def verdict(goal: Goal, result: Result) -> str:
    shifts, outcome = result.shifts, result.outcome
    if result.verdict:
        return result.verdict
    if outcome is Outcome.TIE:
        return "A tie"
    if goal is Goal.CONTEST:
        return f"{'Ahead' if shifts > 0 else 'Behind'} by {abs(shifts)}"
    wins, loses = ("Hits", "Misses") if goal is Goal.ATTACK else ("Succeeds", "Fails")
    style = ", with style" if outcome is Outcome.STYLE else ""
    return f"{wins if shifts > 0 else loses} by {abs(shifts)}{style}"


def lowered(label: str) -> str:
    """A label, to stand within a sentence."""
    return label[:1].lower() + label[1:]


def task_result(state: State, index: int) -> tuple[str, bool | None]:
    """What came of a task of the open challenge, and whether it is done. None while that is not settled."""
    assert state.challenge
    task = state.challenge.tasks[index]
    if task.outcome is None:
        return "not tried", None
    if any(choice.roll.task == index and not choice.defending for choice in state.waiting(Choice)):
        return "undecided", None
    payoff = task.payoff or Payoff(achieved=task.outcome is not Outcome.FAIL)
    if not payoff.achieved:
        return "failed, but with a boost" if payoff.boost else "failed", False
    if payoff.cost:
        return f"done at a {payoff.cost} cost", True
    if payoff.foe_invokes:
        return "done, but with a free invoke for an opponent", True
    if task.outcome is Outcome.TIE:
        return "done on a tie", True
    return "done with style" if task.outcome is Outcome.STYLE else "done", True


def healing(heals: tuple[Period, int]) -> str:
    period, count = heals
    return "at the next major milestone" if period is Period.ARC else f"when {period} {count} ends"


def aim(state: State, roll: Roll) -> tuple[str, str]:
    """What the actor is doing, and the aspect's words if it is about one."""
    aspect, zone = state.aspects.get(roll.aspect or ""), state.zones.get(roll.zone or "")
    text = aspect.text if aspect else roll.text
    match roll.goal:
        case Goal.ATTACK if roll.actor.passive:
            return f"uses {roll.actor.using} on", ""
        case Goal.ATTACK:
            return "attacks", ""
        case Goal.NEW_ASPECT:
            return "tries to create", roll.text
        case Goal.KNOWN_ASPECT:
            return "works on", text or "an aspect"
        case Goal.HIDDEN_ASPECT:
            return "looks for something hidden", ""
        case Goal.TREAT:
            return "treats", text or "a consequence"
        case Goal.MOVE:
            return f"makes for {zone.name if zone else 'another zone'}", ""
    if roll.task is not None and state.challenge and roll.task < len(state.challenge.tasks):
        return "tries", state.challenge.tasks[roll.task].text
    return ("tries to remove", text) if text else ("tries to overcome", "")
