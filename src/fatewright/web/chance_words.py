"""The chance of a roll, and what an invoke would do to it, as the table words them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from fatewright.dice.ladder import signed
from fatewright.engine import wording
from fatewright.engine.books import standing
from fatewright.engine.commands.chances import chances_shown
from fatewright.engine.commands.invokes import Invoke
from fatewright.engine.grammar import does
from fatewright.engine.hooks import BONUS, INVOKE_BONUS, REROLL
from fatewright.engine.offer import Offer
from fatewright.engine.offers.vetting import Desk
from fatewright.model.pending import Goal, Roll
from fatewright.odds import chances
from fatewright.odds.asking import Uncompiled, raised


def percent(chance: float) -> str:
    """Only what is certain reads as 0% or 100%."""
    rounded = round(100 * chance)
    if rounded in (0, 100) and abs(100 * chance - rounded) > 1e-9:
        return ">99%" if rounded else "<1%"
    return f"{rounded}%"


def _worded(chance: chances.Chance, aim: str = "") -> str:
    return f"{percent(chance.success)}{aim}" + (f", tie {percent(chance.tie)}" if chance.tie else "")


def before(desk: Desk, offer: Offer) -> list[str]:
    """For a button that rolls: its chance as it stands, then with each flag that changes the dice."""
    if not (chances_shown(desk.view) and (prospect := chances.before(desk, offer))):
        return []
    supposing = "" if prospect.supposing is None else f"if they have {signed(prospect.supposing)}: "
    others = (f"{label.lower()} {percent(chance.success)}" for label, chance in prospect.instead)
    return [supposing + _worded(prospect.chance), *others]


def after(desk: Desk, roll: Roll, by: str, offers: Iterable[Offer]) -> Iterator[tuple[str, str]]:
    """What each kind of invoke that is open to someone would do for their side, once all have rolled."""
    index = standing.side_in(desk.view, roll, by)
    several = len(roll.sides) > 2 and index == 0 and roll.goal is not Goal.CONTEST
    if index is None or several or not chances_shown(desk.view) or standing.unrolled(desk.view, roll):
        return
    effects = {offer.command.effect for offer in offers if isinstance(offer.command, Invoke) and not offer.blocked}
    defending = index > 0 and roll.goal is not Goal.CONTEST
    if BONUS in effects:
        said = wording.verdict(roll.goal, chances.result_for(desk, raised(roll, index, INVOKE_BONUS), index))
        said = said[:1].lower() + said[1:]
        if defending and not roll.actor.passive and said != "a tie":
            said = does(desk.view.characters[roll.actor.by or ""], said)
        yield f"With {signed(INVOKE_BONUS)}", said
    if REROLL in effects:
        aim = "stop it" if defending else {Goal.ATTACK: "hit", Goal.CONTEST: "lead"}.get(roll.goal, "succeed")
        with suppress(Uncompiled):
            yield "With a reroll", _worded(chances.of_a_throw(desk, roll, index), f" to {aim}")
