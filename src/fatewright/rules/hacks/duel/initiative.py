"""The opposed roll that opens a duel."""

from collections.abc import Mapping, Sequence
from typing import Annotated

import pydantic

from fatewright.kit import (
    PHYSICAL,
    Character,
    Field,
    Malformed,
    Name,
    Play,
    Rating,
    Refused,
    Several,
    StartConflict,
    events,
    signed,
)

_USUAL_SKILL = "Notice"


def _as_lines(value: object) -> object:
    """A script gives a mapping and the page gives lines. Both are kept as lines, such as “Marshal: +2”."""
    if not isinstance(value, Mapping):
        return value
    return [f"{name}: {', '.join(map(str, v)) if isinstance(v, list | tuple) else v}" for name, v in value.items()]


_ByName = Annotated[
    Several[Name], pydantic.BeforeValidator(_as_lines), pydantic.WithJsonSchema({"type": ["object", "array"]})
]
DICE: Field[tuple[str, ...]] = Field("initiative", _ByName, (), (StartConflict,))
USING: Field[tuple[str, ...]] = Field("initiative_using", _ByName, (), (StartConflict,))


def roll(play: Play, start: StartConflict, pair: Sequence[str]) -> dict[str, int]:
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
    given = {}
    for name, _, value in (line.rpartition(":") for line in lines):
        if not (name.strip() and value.strip()):
            raise Malformed("Give initiative by name, such as “Marshal: +2”.")
        character = play.character(name.strip())
        if character.id not in pair:
            raise Refused(f"{character.name} is not in this duel, so rolls no initiative. Leave them out.", "duel")
        given[character.id] = value.strip()
    return given


def _rating(play: Play, character: Character, using: str | None) -> Rating:
    """The one named, else what decides the turn order, else their best that the table knows of."""
    state, ratings = play.state, play.slots.ratings
    usual = (*play.slots.turn_order.by.get(PHYSICAL, ()), _USUAL_SKILL)[0]
    if using or usual in ratings.names:
        return ratings.find(state, character, [using or usual])
    known = (r for r in ratings.listed(state, character) if not (r.aspect and state.aspects[r.aspect].hidden))
    return next(known, None) or ratings.find(state, character, ())
