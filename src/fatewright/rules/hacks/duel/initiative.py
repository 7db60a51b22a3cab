"""The opposed roll that opens a duel."""

from collections.abc import Sequence

from fatewright.kit import (
    PHYSICAL,
    ByName,
    Character,
    ConflictStart,
    Field,
    Play,
    Rating,
    Refused,
    StartConflict,
    events,
    signed,
)

_USUAL_SKILL = "Notice"


DICE: Field[tuple[str, ...]] = Field("initiative", ByName, (), (StartConflict,))
USING: Field[tuple[str, ...]] = Field("initiative_using", ByName, (), (StartConflict,))


def roll(play: Play, start: ConflictStart, pair: Sequence[str]) -> dict[str, int]:
    """Each duellist's total."""
    typed, using = _by_id(play, DICE.of(start), pair), _by_id(play, USING.of(start), pair)
    totals = {}
    for id in pair:
        rating, dice = _rating(play, play.state.characters[id], using.get(id)), play.dice(typed.get(id))
        totals[id] = rating.value + dice.value
        how = f"{rating.name} {signed(rating.value)}, {'typed ' if dice.typed else ''}dice {signed(dice.value)}"
        play.emit(events.Noted(id, f"rolls {play.slots.ladder.name(totals[id])} for initiative", f"{how}."))
    return totals


def _by_id(play: Play, lines: Sequence[str], pair: Sequence[str]) -> dict[str, str]:
    given = play.by_character(lines, "initiative")
    for id in given.keys() - set(pair):
        raise Refused(f"{play.state.name_of(id)} is not in this duel, so rolls no initiative. Leave them out.", "duel")
    return given


def _rating(play: Play, character: Character, using: str | None) -> Rating:
    """The one named, else what decides the turn order, else their best that the table knows of."""
    state, ratings = play.state, play.slots.ratings
    noticing = (name for name in ratings.names if ratings.base_name(name) == _USUAL_SKILL)
    usual = (*play.slots.turn_order.by.get(PHYSICAL, ()), *noticing, _USUAL_SKILL)[0]
    if using or usual in ratings.names:
        return ratings.find(state, character, [using or usual])
    known = (r for r in ratings.listed(state, character) if not (r.aspect and state.aspects[r.aspect].hidden))
    return next(known, None) or ratings.find(state, character, ())
