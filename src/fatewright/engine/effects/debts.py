"""Fate points that are earned now and arrive later, each with the reason that the log gives when it does."""

from collections import Counter

from fatewright.engine.core.play import Play
from fatewright.model.cast import GM, Mark
from fatewright.model.state import KERNEL, OWED, State

_REASONS = "owed for"
"""The mark that holds a reason for each point that a character is owed."""


def _reasons(state: State, owner: str) -> tuple[str, ...]:
    kept = state.mark(owner, KERNEL, _REASONS)
    return kept if isinstance(kept, tuple) else ()


def owe(play: Play, purse: str, reason: str) -> None:
    play.gain(purse, 1, OWED, reason)
    # The GM's points come as part of the next scene's pool.
    if purse != GM:
        play.set_mark(Mark(purse, KERNEL, _REASONS, (*_reasons(play.state, purse), reason)))


def due(state: State) -> dict[str, int]:
    """What a rest or the end of the scene would pay to each character."""
    return {owner: count for (owner, pool), count in state.pools.items() if pool == OWED and owner != GM}


def pay(play: Play) -> None:
    for owner, count in due(play.state).items():
        reasons = _reasons(play.state, owner)[-count:]
        play.gain(owner, -count, OWED, "paid")
        play.clear_mark(owner, KERNEL, _REASONS)
        for reason, points in Counter((*reasons, *[OWED] * (count - len(reasons)))).items():
            play.gain(owner, points, rule=reason)
