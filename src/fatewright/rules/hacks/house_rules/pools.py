"""More kinds of points than fate points: mana, momentum, doom."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Annotated

import pydantic

from fatewright.kit import (
    GM,
    TABLE,
    Badge,
    Character,
    Command,
    Count,
    Desk,
    Mark,
    Name,
    NotFound,
    Offer,
    Period,
    Play,
    Refused,
    Roll,
    Rule,
    State,
    Subject,
    Term,
    did_you_mean,
    events,
    fold,
    signed,
)
from fatewright.rules.hacks.house_rules.settings import HousePool, HouseSettings

PART = "house-rules"
Pools = Mapping[str, HousePool]


def pools_of(house: HouseSettings) -> Pools:
    # The capital keeps a pool called "owed" apart from the kernel's.
    return {name[:1].upper() + name[1:]: pool for name, pool in house.pools.items()}


def _owners(cast: Iterable[Character], pool: HousePool) -> list[str]:
    if pool.held_by == "each":
        return [character.id for character in cast if not character.npc]
    return [GM if pool.held_by == "gm" else TABLE]


def _draws_on(character: Character, pool: HousePool) -> str | None:
    """Whose points a character spends, if any."""
    if character.npc:
        return GM if pool.held_by == "gm" else None
    return {"each": character.id, "party": TABLE}.get(pool.held_by)


def stock(play: Play, pools: Pools, cast: Collection[Character]) -> None:
    """Give each pool its starting points, once."""
    for name, pool in pools.items():
        for owner in _owners(cast, pool):
            if not play.state.mark(owner, PART, name):
                play.set_mark(Mark(owner, PART, name, True))
                play.gain(owner, pool.start - play.state.pool(owner, name), name, "sheet")


def refill(play: Play, pools: Pools, period: Period) -> None:
    for name, pool in pools.items():
        for owner in _owners(play.state.characters.values(), pool) if pool.refills == period else ():
            play.gain(owner, max(0, pool.start - play.state.pool(owner, name)), name, f"new {period}")


class _Points(Command):
    pool: Name
    by: Name | None = None

    def found(self, play: Play) -> tuple[str, HousePool, str]:
        """The pool's name, its rule and its owner."""
        house = next(hack.settings for hack in play.rules.hacks if isinstance(hack.settings, HouseSettings))
        pools = pools_of(house)
        if not (name := next((name for name in pools if fold(name) == fold(self.pool)), None)):
            raise NotFound(f"There is no pool called “{self.pool}”. {did_you_mean(self.pool, pools)}", PART)
        pool, by = pools[name], play.agent(self.by)
        if by == GM:
            if pool.held_by == "each":
                raise Refused(f"Each player character has their own {name}. Say whose with “by”.", PART)
            return name, pool, _owners((), pool)[0]
        if not (owner := _draws_on(play.state.characters[by], pool)):
            whose = "the GM and NPCs" if pool.held_by == "gm" else "player characters"
            raise Refused(f"{name} is for {whose}, so {play.state.name_of(by)} has none. Name one of them.", PART)
        return name, pool, owner

    def afford(self, play: Play, name: str, owner: str, count: int) -> None:
        if (held := play.state.pool(owner, name)) < count:
            play.refuse(PART, f"That takes {count} {name}, and {'only ' * bool(held)}{held} left. Gain more first.")


Some = Annotated[Count, pydantic.Field(ge=1)]


class GainPoints(_Points):
    """Add to a pool of the house rules."""

    do = "gain_points"

    count: Some = 1

    def decide(self, play: Play) -> None:
        name, pool, owner = self.found(play)
        if pool.most is not None and play.state.pool(owner, name) + self.count > pool.most:
            play.refuse(PART, f"{name} holds at most {pool.most}. Spend some first.")
        play.gain(owner, self.count, name, "gained")


class SpendPoints(_Points):
    """Take from a pool of the house rules. What that buys is for the table to say."""

    do = "spend_points"

    count: Some = 1

    def decide(self, play: Play) -> None:
        name, _, owner = self.found(play)
        self.afford(play, name, owner, self.count)
        play.gain(owner, -self.count, name, "used")


class SpendOnRoll(_Points):
    """Spend a point from a pool of the house rules, and add its bonus to your open roll."""

    do = "spend_on_roll"

    by: Name
    answering: Name | None = None

    def decide(self, play: Play) -> None:
        name, pool, owner = self.found(play)
        me = play.mine(self.by)
        if not pool.bonus:
            raise Refused(f"{name} adds nothing to a roll. Give it a “bonus” in the house rules.", PART)
        places = {roll.id: i for roll in play.state.waiting(Roll) for i, id in _rollers(roll) if id == me.id}
        rolls = [roll for roll in play.state.waiting(Roll) if roll.id in places]
        roll = play.item(self.answering, rolls, f"{me.name} has no open roll. Roll first.")
        side, term = roll.sides[places[roll.id]], Term(f"a point of {name}", pool.bonus)
        if term in side.terms:
            play.refuse(PART, f"This roll has had its point of {name}. Invoke an aspect instead.")
        self.afford(play, name, owner, 1)
        play.gain(owner, -1, name, "used")
        play.emit(events.TermAdded(roll.id, places[roll.id], term), "follow")
        play.emit(events.Noted(me.id, f"adds {signed(pool.bonus)} with {name}"))


def _rollers(roll: Roll) -> Iterator[tuple[int, str]]:
    return ((i, side.by) for i, side in enumerate(roll.sides) if side.by and side.ready and not side.passive)


def offers(desk: Desk, subject: Subject, pools: Pools) -> Iterator[Offer]:
    for name, pool in pools.items():
        if isinstance(subject, Roll):
            for _, id in _rollers(subject) if pool.bonus else ():
                me = desk.view.characters.get(id)
                if me and desk.plays(id) and (owner := _draws_on(me, pool)) and desk.view.pool(owner, name):
                    command = SpendOnRoll(pool=name, by=id, answering=subject.id)
                    label = f"{name}: {signed(pool.bonus)} for {me.name}"
                    # Being primary keeps the roll open while it could still be bought.
                    yield Offer(label, command, "Spend a point", primary=True, watches=subject.id)
        elif isinstance(subject, Character):
            if not subject.npc and desk.plays(subject.id) and _draws_on(subject, pool):
                yield from _up_and_down(name, subject.id)
        elif subject is None and pool.held_by != "each":
            yield from _up_and_down(name, None)


def _up_and_down(name: str, by: str | None) -> Iterator[Offer]:
    yield Offer("Spend one", SpendPoints(pool=name, by=by), name)
    yield Offer("Gain one", GainPoints(pool=name, by=by), name)


def held(state: State, character: Character | None, pools: Pools) -> dict[str, int]:
    """A character's own pools, or else the shared ones."""
    if character:
        return {n: state.pool(character.id, n) for n, p in pools.items() if p.held_by == "each" and not character.npc}
    return {n: state.pool(_owners((), p)[0], n) for n, p in pools.items() if p.held_by != "each"}


def badges(view: State, subject: Subject, pools: Pools) -> Iterator[Badge]:
    if subject is None or isinstance(subject, Character):
        for name, count in held(view, subject, pools).items():
            most = pools[name].most
            yield Badge(f"{name} {count}" + ("" if most is None else f"/{most}"), explained(name, pools[name]).text)


def explained(name: str, pool: HousePool) -> Rule:
    who = {"each": "Each player character starts", "party": "The party shares it, and starts", "gm": "The GM starts"}
    return Rule(
        name,
        f"{who[pool.held_by]} with {pool.start}"
        + ("." if pool.most is None else f", and can hold {pool.most}.")
        + f" Each {pool.refills} tops it up to {pool.start}." * bool(pool.refills)
        + f" Once a roll, a point adds {signed(pool.bonus)}." * bool(pool.bonus),
    )
