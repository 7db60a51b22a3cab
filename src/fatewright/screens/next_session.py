"""What the next session will bring, found by starting it on the side."""

from fatewright.engine.core.ruleset import Ruleset
from fatewright.engine.moves.scenes.sessions import StartSession
from fatewright.model.cast import Character
from fatewright.model.state import State
from fatewright.odds.asking import rehearse


def fate_points(view: State, rules: Ruleset, pc: Character) -> str:
    usual, afresh = (rehearse(view, rules, StartSession(scenario=new, force=True)).pool(pc.id) for new in (False, True))
    unless = f", or {afresh} if a new scenario starts" if afresh != usual else ""
    return f"Fate points: {view.pool(pc.id)} now, and {usual} next session{unless}."
