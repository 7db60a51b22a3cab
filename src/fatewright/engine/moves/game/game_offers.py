"""Offers about the game itself, and for numbers set by hand."""

from collections.abc import Iterator

from fatewright.engine.core.desk import BLANK, Desk
from fatewright.engine.core.offer import Ask, Offer
from fatewright.engine.effects.dice import usual_difficulty
from fatewright.engine.moves.characters.cast import SetPool
from fatewright.engine.moves.game.boundaries import LiftBoundary, SetBoundary
from fatewright.engine.moves.game.chances import ShowChances, chances_shown
from fatewright.engine.moves.game.settings import Appeal, HandGm, NameGame, NameSeat, Throw, WriteNotes
from fatewright.engine.moves.scenes.scenes import (
    SetDifficulty,
)
from fatewright.model.cast import GM, Boundary


def game(desk: Desk) -> Iterator[Offer]:
    name = Ask("name", "Name of the game", default=desk.view.name, required=True)
    yield Offer("Rename", NameGame(name=desk.view.name or BLANK), "Name", (name,))
    own = Ask("name", "Your name", default=desk.name(desk.seat), required=True)
    yield Offer("Rename", NameSeat(name=desk.name(desk.seat)), "Your name", (own,))
    shown = chances_shown(desk.view)
    yield Offer("Hide them from everyone" if shown else "Show them", ShowChances(shown=not shown), "Chances of rolls")
    for person in desk.view.seated:
        if person.id != desk.view.gm:
            yield Offer(
                person.name, HandGm(person=person.id), "Hand the GM's role to", note="They will see every secret."
            )


def by_hand(desk: Desk) -> Iterator[Offer]:
    pool = desk.view.pool(GM)
    count = Ask("count", "GM's pool", "number", default=pool, required=True)
    yield Offer("GM's pool", SetPool(count=pool), "GM's pool", (count,), watches=f"{GM}/fate_points")
    usual = usual_difficulty(desk.view, desk.rules)
    ask = Ask("difficulty", "Difficulty", "number", default=usual)
    yield Offer("Difficulty", SetDifficulty(difficulty=usual), "Difficulty", (ask,), desk.slots.difficulty_guide)


def notes(desk: Desk) -> Offer:
    text = desk.view.notes.get(desk.seat, "")
    ask = Ask("text", "Your private notes", "text", default=text)
    return Offer("Notes", WriteNotes(text=text), "Notes", (ask,), watches=desk.seat)


def appeal(desk: Desk, offer: Offer) -> Offer | None:
    """What a player has beside a blocked move, where the GM would have “Allow anyway”."""
    if desk.is_gm or not offer.blocked or not offer.blocked.forceable:
        return None
    move = f"{offer.group}: {offer.label}" if offer.group and offer.group not in offer.label else offer.label
    return Offer("Ask the GM", Appeal(move=move[:200], reason=offer.blocked.reason[:300]))


def bare_roll() -> Offer:
    return Offer("Roll", Throw(), "Bare roll", (Ask("dice", "Roll any dice", hint="4dF"),))


def new_boundaries() -> Iterator[Offer]:
    what = (Ask("text", "Something that you do not want in this game", required=True),)
    yield Offer("Add as a line", SetBoundary(text=BLANK), "Lines and veils", what)
    yield Offer("Add as a veil", SetBoundary(text=BLANK, kind="veil"), "Lines and veils", what)


def lift(boundary: Boundary) -> Offer:
    return Offer("Lift", LiftBoundary.model_validate({"text": boundary.text, "kind": boundary.kind}))
