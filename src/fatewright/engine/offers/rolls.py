"""What can be done about an open roll."""

from collections.abc import Iterable, Iterator
from functools import partial

from fatewright.dice.ladder import signed
from fatewright.engine.books import aspects, standing
from fatewright.engine.commands.actions import Overcome
from fatewright.engine.commands.compels import Cancel
from fatewright.engine.commands.invokes import Invoke
from fatewright.engine.commands.rolls import Adjust, Defend, Help, Pass, Resolve, RollDice, Split
from fatewright.engine.grammar import does
from fatewright.engine.hooks import BONUS, INVOKE_BONUS, OPPOSITION, REROLL, Invocation, Payment
from fatewright.engine.offer import Ask, Offer, made
from fatewright.engine.offers.actions import by_a_stunt, fitting_stunts, granting, stunt_asks, using
from fatewright.engine.offers.vetting import Desk
from fatewright.engine.parts import Part
from fatewright.engine.ruleset import Ruleset
from fatewright.engine.slots import Rating, Score
from fatewright.model.cast import GM, Action, Aspect, Character
from fatewright.model.pending import Goal, Outcome, Roll, Side
from fatewright.model.records import replace
from fatewright.model.state import State


def for_roll(desk: Desk, roll: Roll) -> list[Offer]:
    waiting = [offer for index in standing.unrolled(desk.view, roll) for offer in _to_roll(desk, roll, index)]
    return [*waiting, *desk.vetted(_closing(desk, roll), open_only=True)]


def endings(desk: Desk, roll: Roll) -> Iterable[Offer]:
    """The ways to bring a roll to its close, not yet vetted."""
    return desk.varied(_closing(desk, roll))


def _rated(
    desk: Desk, kind: type[Defend | RollDice | Overcome], character: Character, group: str, **fields: str
) -> list[Offer]:
    """One offer for each rating, best first, and those that the rules block last."""
    offers = (_with_rating(desk, kind, character, rating, group, **fields) for rating in desk.ratings(character))
    vetted = (by_a_stunt(desk, character, offer) for offer in desk.vetted(offers))
    ordered = sorted(vetted, key=lambda offer: bool(offer.blocked))
    return [replace(offer, primary=True) for offer in ordered[:1]] + ordered[1:]


def _with_rating(
    desk: Desk,
    kind: type[Defend | RollDice | Overcome],
    character: Character,
    rating: Rating,
    group: str,
    **fields: str,
) -> Offer:
    stunts = fitting_stunts(desk, character, rating, Action.DEFEND if kind is Defend else Action.OVERCOME)
    command = made(kind, by=character.id, using=using(rating), stunts=granting(stunts), **fields)
    asks = (*stunt_asks(stunts), *desk.asks(kind))
    return Offer(f"{rating.name[:1].upper()}{rating.name[1:]} {signed(rating.value)}", command, group, asks, rolls=True)


def defences(desk: Desk, roll: Roll, me: Character, rating: Rating) -> Iterable[Offer]:
    """The offers to oppose a roll with one rating, not yet vetted."""
    return desk.varied([_with_rating(desk, Defend, me, rating, _opposing(roll, me), answering=roll.id)])


def _opposing(roll: Roll, me: Character) -> str:
    return does(me, "opposes" if roll.goal.action is Action.OVERCOME else "defends")


def for_contender(desk: Desk, character: Character) -> list[Offer]:
    """Whatever they rolled in the last exchange comes first."""
    if not desk.plays(character.id):
        return []
    last = desk.view.last_roll[0] if desk.view.last_roll else None
    sides = last.sides if last and last.goal is Goal.CONTEST else ()
    again = next((f"{side.using} ".casefold() for side in sides if side.by == character.id), None)
    offers = _rated(desk, Overcome, character, does(character, "rolls"))
    offers.sort(key=lambda offer: not (again and offer.label.casefold().startswith(again)))
    return [replace(offer, primary=offer is offers[0]) for offer in offers]


def _to_roll(desk: Desk, roll: Roll, index: int) -> list[Offer]:
    side, cast = roll.sides[index], desk.view.characters
    if side.by is None:
        return [o for id in standing.contenders(desk.view, index) for o in for_contender(desk, cast[id])]
    me = cast[side.by]
    if not desk.plays(me.id):
        return []
    if side.declared:
        command = RollDice(by=me.id, answering=roll.id)
        return desk.vetted([Offer("Roll the dice", command, does(me, "rolls"), rolls=True, primary=True)])
    if index == 0:
        return _rated(desk, RollDice, me, does(me, "rolls"), answering=roll.id)
    if not roll.actor.ready:
        return []
    group = _opposing(roll, me)
    decline = Offer("No defence (+0)", Defend(by=me.id, answering=roll.id, passive=True), group)
    return [*_rated(desk, Defend, me, group, answering=roll.id), *desk.vetted([decline])]


def _closing(desk: Desk, roll: Roll) -> Iterator[Offer]:
    view = desk.view
    if standing.complete(view, desk.rules, roll):
        twist = (Ask("twist", "If it is a tie, the twist", more=True),) if roll.goal is Goal.CONTEST else ()
        if desk.is_gm:
            yield Offer("Resolve", made(Resolve, answering=roll.id), asks=twist, primary=True, watches=roll.id)
        undecided = dict.fromkeys(roll.sides[index].by or "" for index in standing.undecided(view, roll))
        for by in filter(desk.plays, undecided):
            if not desk.is_gm:
                label = "I’m done" if len(desk.own) < 2 else f"{desk.name(by)} is done"
                yield Offer(label, Pass(by=by, answering=roll.id), primary=True, watches=roll.id)
            elif view.characters[by].npc and len(standing.undecided(view, roll)) > 1:
                yield Offer(does(view.characters[by], "is done"), Pass(by=by, answering=roll.id), watches=roll.id)
    if roll.split and roll.actor.ready and not any(side.dice for side in roll.sides[1:]):
        shares = dict(zip((side.by or "" for side in roll.sides[1:]), standing.shares(roll), strict=True))
        asks = tuple(Ask(f"shares.{id}", desk.name(id), "number", default=n, required=True) for id, n in shares.items())
        yield Offer("Split it so", Split(shares=shares, answering=roll.id), "Split the total", asks, watches=roll.id)
    for helper in desk.own if not desk.is_gm else ():
        own_side = standing.side_in(view, roll, helper.id) is not None
        if helper.id not in roll.parties and (own_side or standing.side_for(view, roll, helper.id) == 0):
            note = "It takes your action."
            yield Offer(f"{helper.name} helps: +1", Help(by=helper.id, answering=roll.id), note=note)


def stepping_in(desk: Desk, roll: Roll) -> list[Offer]:
    """The rarer moves on a roll: taking someone's place, opposing actively, adjusting and cancelling."""
    return desk.vetted(_stepping_in(desk, roll), open_only=True)


def _stepping_in(desk: Desk, roll: Roll) -> Iterator[Offer]:
    for side in roll.sides[1:] if roll.goal is not Goal.CONTEST else ():
        for me in (c for c in desk.own if c.id not in roll.parties and (side.passive or not side.ready)):
            ratings = [rating for rating in desk.ratings(me) if rating.key]
            using = Ask("using", "With", "pick", tuple((r.key or "", f"{r.name} {signed(r.value)}") for r in ratings))
            label = f"Defend in {desk.name(side.by)}'s place" if side.by else "Oppose it actively"
            command = Defend(by=me.id, answering=roll.id, protecting=side.by)
            yield Offer(label, command, does(me, "steps in"), (using,) if ratings else (), rolls=True)
    for helper in desk.own if desk.is_gm else ():
        yield Offer(helper.name, Help(by=helper.id, answering=roll.id), "Teamwork: +1 for their action")
    amount = (Ask("amount", "Add", "number", default=1, required=True),)
    for side in roll.sides:
        if side.by or side.passive:
            label = f"To {desk.name(side.by) if side.by else 'the difficulty'}"
            yield Offer(label, Adjust(amount=1, side=side.by, answering=roll.id), "Adjust by hand", amount)
    yield Offer("Cancel this roll", Cancel(answering=roll.id), "Cancel")


def voices(desk: Desk, roll: Roll) -> list[str]:
    """Who this seat could invoke as, likeliest first."""
    own = [character.id for character in desk.own]
    inside = [id for id in own if standing.side_in(desk.view, roll, id) is not None]
    if not desk.is_gm:
        return inside + [id for id in own if id not in inside]
    inside.sort(key=lambda id: (desk.view.characters[id].player is not None, not desk.view.characters[id].npc))
    rest = [id for id in own if id not in inside and not desk.view.characters[id].hidden]
    opposing = any(side.passive for side in roll.sides) and desk.view.purse(roll.actor.by or GM) != GM
    return [*inside, *[GM] * opposing, *rest]


def within_reach(view: State, by: str, aspect: Aspect) -> bool:
    if aspect.scene or aspect.suspended or (aspect.owner and not view.characters[aspect.owner].present):
        return False
    if aspect.hidden and view.purse(by) != GM and aspect.owner != by:
        return False
    return aspect.kind != "boost" or aspects.holder_for(view, aspect, by) is not None


def likely_aspects(desk: Desk, roll: Roll, by: str) -> list[Aspect]:
    """The aspects that someone could invoke: those with a free invoke first, then their own, then their foes'."""
    view = desk.view
    foes = standing.foes(view, roll, standing.side_for(view, roll, by))
    zone = view.characters[by].zone if by in view.characters else None

    def rank(aspect: Aspect) -> int:
        if aspects.holder_for(view, aspect, by):
            return 0
        if aspect.owner == by and aspect.kind not in ("consequence", "condition", "situation"):
            return 1 + 2 * (aspect.role == "trouble" or aspect.hidden)
        if aspect.owner in foes:
            return 2 if aspect.kind != "character" else 4
        return 3 if aspect.owner is None and aspect.zone in (None, zone) else 5

    return sorted((aspect for aspect in view.aspects.values() if within_reach(view, by, aspect)), key=rank)


def invokes(desk: Desk, roll: Roll, by: str) -> list[Offer]:
    return [offer for aspect in likely_aspects(desk, roll, by) for offer in invokes_of(desk, roll, by, aspect)]


def invocations(desk: Desk, roll: Roll, by: str, aspect: Aspect, effect: str) -> Iterable[Offer]:
    """The offers to invoke one aspect for one effect, not yet vetted, and with no word on what that would do."""
    return desk.varied([_invoke(desk, roll, by, aspect, effect.capitalize(), effect)])


def _invoke(
    desk: Desk,
    roll: Roll,
    by: str,
    aspect: Aspect,
    label: str,
    effect: str,
    primary: bool = False,
    helping: str | None = None,
) -> Offer:
    command = made(Invoke, by=by, aspect=aspect.id, effect=effect, helping=helping, answering=roll.id)
    group = f"Invoke as {desk.name(by)}"
    return Offer(label, command, group, desk.asks(Invoke), rolls=effect == REROLL, primary=primary, watches=roll.id)


def invokes_of(desk: Desk, roll: Roll, by: str, aspect: Aspect) -> list[Offer]:
    index = standing.side_for(desk.view, roll, by)
    side, offer = roll.sides[index], partial(_invoke, desk, roll, by, aspect)

    bonus = _worth(desk, roll, index, by, aspect)
    if (gain := desk.gains.get(key := (f"{roll.id}/{index}", bonus))) is None:
        gain = desk.gains[key] = _what_a_bonus_does(desk, roll, index, bonus)
    offers = [offer(f"{signed(bonus)} {gain}".strip(), BONUS, bool(gain))]
    if side.dice and by in (side.by, *side.helpers):
        offers.append(offer("Reroll", REROLL))
    if by != GM and standing.side_in(desk.view, roll, by) is None:
        # A bystander may back any side, so each of their offers says which.
        offers[0] = replace(offers[0], label=f"{signed(bonus)} to {_backed(desk, side)}{': ' * bool(gain)}{gain}")
        for place, other in enumerate(roll.sides):
            if other is not side and (other.by or other.passive):
                effect = BONUS if other.by else OPPOSITION
                label = f"{signed(_worth(desk, roll, place, by, aspect, effect))} to {_backed(desk, other)}"
                offers.append(offer(label, effect, helping=other.by))
    return desk.vetted(offers)


def _worth(desk: Desk, roll: Roll, index: int, by: str, aspect: Aspect, effect: str = BONUS) -> int:
    """What an invoke would do for a side, whether the rules add it there or take it from the other."""
    payment = Payment.FREE if aspects.holder_for(desk.view, aspect, by) else Payment.FATE_POINT
    invocation = Invocation(by, aspect, effect, payment, roll, index, INVOKE_BONUS)
    for part in desk.rules.each(Part.invocation):
        invocation = part.invocation(invocation, desk.view)
    return invocation.bonus if invocation.index == index else -invocation.bonus


def _backed(desk: Desk, side: Side) -> str:
    return desk.name(side.by) if side.by else "the difficulty" if side.passive else "the side yet to roll"


def _what_a_bonus_does(desk: Desk, roll: Roll, index: int, bonus: int) -> str:
    """A word or two if it would change the outcome; else nothing."""
    several = len(roll.sides) > 2 and index == 0 and roll.goal is not Goal.CONTEST
    if several or not standing.complete(desk.view, desk.rules, roll):
        return ""
    raised = standing.raised(roll, index, bonus)
    if roll.goal is Goal.CONTEST:
        return _in_a_contest(index, standing.score(desk.rules, roll), standing.score(desk.rules, raised))
    now, then = (standing.results(desk.rules, each)[max(0, index - 1)] for each in (roll, raised))
    if then.outcome is now.outcome:
        return ""
    if then.outcome is Outcome.TIE:
        return "ties"
    if index:
        return "stops it" if then.outcome is Outcome.FAIL else "denies style"
    if then.outcome is Outcome.STYLE:
        return "with style"
    return "hits" if roll.goal is Goal.ATTACK else "succeeds"


def _in_a_contest(index: int, now: Score, then: Score) -> str:
    if then == now:
        return ""
    if then.winner == index:
        return f"scores {then.victories}"
    return "ties" if then.winner is None else "denies style"


def anyone_can_change(state: State, rules: Ruleset, roll: Roll) -> bool:
    if not standing.complete(state, rules, roll) or standing.awaits_ruling(state, roll):
        return True
    desk = Desk(state, rules, state.gm)
    if any(offer.primary for offer in desk.vetted(desk.from_parts(roll), open_only=True)):
        return True
    # Whoever has fate points settles the question at once.
    return any(
        not offer.blocked
        for by in sorted(voices(desk, roll), key=lambda by: not state.pool(state.purse(by)))
        for aspect in likely_aspects(desk, roll, by)
        for offer in invokes_of(desk, roll, by, aspect)
    )
