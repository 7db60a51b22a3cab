"""Whether to invoke on a roll, and which aspect."""

from collections.abc import Iterator

from fatewright.engine.core.hooks import BONUS, INVOKE_BONUS
from fatewright.engine.core.offer import Offer
from fatewright.engine.core.parts import Part
from fatewright.engine.effects import roll_status
from fatewright.engine.moves.aspects import invoke_offers
from fatewright.engine.moves.aspects.invokes import Invoke
from fatewright.model.cast import GM, Aspect, Character
from fatewright.model.pending import Goal, Roll
from fatewright.model.state import State
from fatewright.odds.bots.stakes import MOST_IN_A_ROW, Stakes
from fatewright.odds.bouts import Bout


def free_invokes(bout: Bout, me: Character, foe: str | None) -> list[Aspect]:
    """Each free invoke that bears on a foe, with boosts first, since they do not keep."""
    found: list[Aspect] = []
    bearing = None, me.id, foe
    for aspect in bout.charged:
        if aspect.owner in bearing and not aspect.scene:
            count = aspect.free_invokes.get(me.id, 0) + (aspect.free_invokes.get(GM, 0) if me.npc else 0)
            at = 0 if aspect.kind == "boost" else len(found)
            found[at:at] = [aspect] * count
    return found


def invoke(bout: Bout, roll: Roll, stakes: Stakes, barred: tuple[bool, bool], *, rerolls: bool) -> bool:
    """Make one invoke for whichever side first gains by one, if any does."""
    state, results = bout.state, None
    for index, side in enumerate(roll.sides):
        # An attack on several is left as it fell, by its maker.
        if not side.by or (index == 0 and (side.passive or len(roll.sides) > 2)):
            continue
        me, foe = state.characters[side.by], roll.sides[0 if index else 1].by
        free = free_invokes(bout, me, foe)
        points = state.pool(me.purse)
        if points and me.npc and bout.rules.slots.tier(me).nameless:
            points = 0
        if me.out or not (free or points):
            continue
        results = results or roll_status.results(bout.rules, roll)
        target = state.characters.get(roll.sides[index or 1].by or "") if roll.goal is Goal.ATTACK else None
        worths = stakes.worths(roll.goal, stakes.room(target, roll.harm) if target else None, barred)
        shifts, sign = results[(index or 1) - 1].shifts, -1 if index else 1
        dice, bonuses = side.dice.value if rerolls and side.dice else None, MOST_IN_A_ROW
        purse = min(len(free), MOST_IN_A_ROW), min(points, MOST_IN_A_ROW)
        while best := stakes.best_invoke(worths, shifts, sign, dice, *purse, bonuses):
            effect, count = best
            if effect == BONUS and not _can_lift(bout, roll, index, count, sized=stakes.by_shifts):
                bonuses = count - 1
            elif bout.take(_offers(bout, roll, me, foe, free, effect)):
                return True
            elif effect == BONUS:
                bonuses = 0
            else:
                dice = None
    return False


def _can_lift(bout: Bout, roll: Roll, index: int, count: int, *, sized: bool) -> bool:
    """Whether the rules would allow that many +2s, and let them count."""
    if not sized:
        lifted = roll_status.raised(roll, index, INVOKE_BONUS * count)
        now, then = (roll_status.results(bout.rules, each)[(index or 1) - 1].outcome for each in (roll, lifted))
        if now is then:
            return False
    if count == 1 or not bout.rules.each(Part.check_invoke):
        return True
    trial, me, foe = bout.fork(), bout.state.characters[roll.sides[index].by or ""], roll.sides[0 if index else 1].by
    return all(trial.take(_offers(trial, roll, me, foe, free_invokes(trial, me, foe), BONUS)) for _ in range(count))


def _offers(bout: Bout, roll: Roll, me: Character, foe: str | None, free: list[Aspect], effect: str) -> Iterator[Offer]:
    """Plain invokes only: a finer grade or a special effect is a judgement about the story."""
    desk = bout.desk
    for aspect in _relevant(bout.state, roll, me, foe, free):
        for offer in invoke_offers.invocations(desk, roll, me.id, aspect, effect):
            if not offer.command.extras:
                yield offer
    for offer in desk.varied(desk.from_parts(roll)):
        if isinstance(command := offer.command, Invoke) and (command.by, command.effect) == (me.id, effect):
            yield offer


def _relevant(state: State, roll: Roll, me: Character, foe: str | None, free: list[Aspect]) -> Iterator[Aspect]:
    """Free invokes, then one's own aspects and the scene's, then the foe's passing troubles."""
    yield from free
    if not state.pool(me.purse):
        return
    used = [use.aspect for side in roll.sides for use in side.uses if use.paid and use.by == me.id]
    for owners in ((me.id, None), (foe,)):
        for aspect in state.aspects.values():
            if aspect.owner in owners and aspect.id not in used and _helps(aspect, me):
                yield from [aspect] * invoke_offers.within_reach(state, me.id, aspect)


def _helps(aspect: Aspect, me: Character) -> bool:
    harm = aspect.kind in ("consequence", "condition")
    if aspect.owner == me.id:
        return not harm and aspect.role != "trouble"
    return aspect.owner is None or harm or aspect.kind == "situation"
