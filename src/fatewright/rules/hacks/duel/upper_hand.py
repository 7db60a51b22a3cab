"""The token, and the duel that it belongs to."""

from fatewright.kit import TABLE, Command, Mark, Name, Period, Play, Refused, State, events

DUEL = "duel"
UPPER_HAND = "upper_hand"
_ON = "on"


def begin(play: Play) -> None:
    play.set_mark(Mark(TABLE, DUEL, _ON, True, "It is a duel: only the upper hand can attack", until=Period.CONFLICT))


def call_off(play: Play) -> None:
    give(play, None)
    play.clear_mark(TABLE, DUEL, _ON)


def duellists(state: State) -> tuple[str, ...]:
    return state.conflict.order if state.conflict and state.mark(TABLE, DUEL, _ON) else ()


def holder(state: State) -> str | None:
    return next((id for id in state.characters if state.mark(id, DUEL, UPPER_HAND)), None)


def give(play: Play, to: str | None) -> None:
    if (held := holder(play.state)) and held != to:
        play.clear_mark(held, DUEL, UPPER_HAND)
    if to:
        play.set_mark(Mark(to, DUEL, UPPER_HAND, True, "holds the upper hand", until=Period.CONFLICT))


class SetUpperHand(Command):
    """Move the token by hand. Without `target`, nobody holds it."""

    do = "set_upper_hand"
    gm_only = True

    target: Name | None = None

    def decide(self, play: Play) -> None:
        target = play.character(self.target) if self.target else None
        if not duellists(play.state):
            raise Refused("There is no duel. Start a physical conflict between two characters.", DUEL)
        if target and target.id not in duellists(play.state):
            raise Refused(f"{target.name} is not in this duel. Choose one of the two who are.", DUEL)
        if not target and (held := holder(play.state)):
            play.emit(events.Noted(held, "loses the upper hand"))
        give(play, target.id if target else None)
