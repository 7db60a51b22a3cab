"""The settings of bases and hacks that a game has dropped, house rules among them, kept for when they return."""

from fatewright.engine.core.play import Play
from fatewright.engine.core.ruleset import Ruleset
from fatewright.engine.effects.set_aside import Kept
from fatewright.model.state import TABLE, PartChoice, State

_SETTINGS: Kept[list[PartChoice]] = Kept("settings", list[PartChoice])


def earlier_settings(state: State) -> list[PartChoice]:
    return _SETTINGS.get(state, TABLE) or []


def keep_settings(play: Play, before: Ruleset) -> None:
    in_use = {part.name for part in play.rules.parts}
    known = (*earlier_settings(play.state), *before.choices)
    _SETTINGS.put(play, TABLE, [choice for choice in known if choice.settings and choice.name not in in_use])
