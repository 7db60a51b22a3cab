"""Offers to roll behind the GM's screen."""

from collections.abc import Iterator

from fatewright.dice.ladder import signed
from fatewright.engine.core.desk import Desk
from fatewright.engine.core.hooks import Rating
from fatewright.engine.core.offer import Ask, Offer
from fatewright.engine.effects.dice import usual_difficulty
from fatewright.engine.moves.rolls.secret_rolls import SecretRoll, SecretThrow
from fatewright.model.cast import Character


def secret_throw() -> Offer:
    return Offer("Roll in secret", SecretThrow(), "Secret roll", (Ask("dice", "Secret dice", hint="4dF"),))


def secret_rolls(desk: Desk, me: Character, rating: Rating) -> Iterator[Offer]:
    """Against a number, or against anyone on the other side of the screen."""
    if not desk.is_gm:
        return
    roll = SecretRoll(by=me.id, using=(rating.key,) if rating.key else ())
    usual = desk.slots.ladder.name(usual_difficulty(desk.view, desk.rules))
    bonus = Ask("bonus", "Bonus, for a stunt or an aspect", "number", more=True)
    asks = (Ask("difficulty", "Difficulty", "number", hint=usual), bonus)
    yield Offer("Roll in secret", roll, "In secret", asks, rolls=True)
    for foe in (c for c in desk.able if bool(c.npc) != bool(me.npc)):
        keys = tuple((r.key, f"{r.name} {signed(r.value)}") for r in desk.ratings(foe) if r.key)
        using = (Ask("opposed_with", f"{foe.name} rolls", "pick", keys, hint="Nothing special"),) * bool(keys)
        command = roll.model_copy(update={"target": foe.id})
        yield Offer("Roll both in secret", command, f"Against {foe.name}", (*using, bonus), rolls=True)
