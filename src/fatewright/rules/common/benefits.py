"""Spending what milestones grant: the benefits that most bases share."""

from collections.abc import Iterator
from typing import ClassVar

from fatewright._base_kit import StuntSheet, check_room_for_stunt, options, reword, stunt_asks, write_stunt
from fatewright.kit import BLANK, Ask, Badge, Character, Command, Desk, Name, Offer, Play, State, Subject

CHANGE = "minor change"
RAISE = "advance"
CONCEPT = "new high concept"
BOUGHT_REFRESH = "stunt from new refresh"
PAST_CAP = "step past the cap"
HIGH_CONCEPT = "high_concept"
_PERMISSIONS = (CONCEPT, PAST_CAP)
"""These are leave to do a thing, not points: however many milestones gave it, one use ends it."""


class Benefit(Command):
    """Spends one of a pool that a milestone filled."""

    by: Name

    def claim(self, play: Play, *pools: str) -> tuple[Character, str]:
        me = play.mine(self.by)
        pool = next((pool for pool in pools if play.state.pool(me.id, pool)), None)
        if not pool:
            play.refuse("milestones", f"{me.name} has no {pools[-1]} to spend. Wait for a milestone.")
        return me, pool or pools[-1]

    def spend(self, play: Play, me: Character, pool: str) -> None:
        play.gain(me.id, -play.state.pool(me.id, pool) if pool in _PERMISSIONS else -1, pool, "spent")


class RewriteAspect(Benefit):
    """Reword an aspect. The high concept needs a major milestone."""

    do = "rewrite_aspect"

    aspect: Name
    text: Name

    def decide(self, play: Play) -> None:
        aspect = play.find("aspect", self.aspect, play.state.aspects_of(play.mine(self.by).id, "character"))
        me, pool = self.claim(play, CONCEPT if aspect.role == HIGH_CONCEPT else CHANGE)
        if any(slot.aspect == aspect.id for slot in me.slots):
            play.refuse("milestones", f"{aspect.text} is lasting harm. Wait for a major milestone.")
        self.spend(play, me, pool)
        reword(play, aspect, self.text)


class BuyStunt(Benefit, StuntSheet):
    """Take a new stunt, paying refresh if the free ones are gone."""

    do = "buy_stunt"
    pools: ClassVar[tuple[str, ...]] = (BOUGHT_REFRESH, CHANGE)

    def decide(self, play: Play) -> None:
        me, pool = self.claim(play, *self.pools)
        check_room_for_stunt(play, me)
        paid = pool if play.state.pool(me.id, pool) else ""
        self.spend(play, me, pool)
        write_stunt(play, me, self, paid=paid)


class ExchangeStunt(Benefit, StuntSheet):
    """Give up one stunt for another."""

    do = "exchange_stunt"

    stunt: Name

    def decide(self, play: Play) -> None:
        me, pool = self.claim(play, CHANGE)
        old = play.find("stunt", self.stunt, me.stunts)
        self.spend(play, me, pool)
        write_stunt(play, me, self, old.id)


COMMANDS: tuple[type[Command], ...] = (RewriteAspect, BuyStunt, ExchangeStunt)


def heading(what: str) -> str:
    return f"Milestone: {what}"


def offers(desk: Desk, me: Character) -> Iterator[Offer]:
    view, words = desk.view, Ask("text", "It becomes", required=True)
    own = [a for a in view.aspects_of(me.id, "character") if all(slot.aspect != a.id for slot in me.slots)]
    for pool, what in ((CHANGE, "rewrite an aspect"), (CONCEPT, "rewrite the high concept")):
        able = [aspect for aspect in own if (aspect.role == HIGH_CONCEPT) == (pool == CONCEPT)]
        if view.pool(me.id, pool) and able:
            which = Ask("aspect", "Aspect", "pick", options(able), able[0].id, required=True)
            yield Offer(
                "Rewrite it", RewriteAspect(by=me.id, aspect=able[0].id, text=BLANK), heading(what), (which, words)
            )
    if any(view.pool(me.id, pool) for pool in BuyStunt.pools):
        yield Offer("Take it", BuyStunt(by=me.id, name=BLANK), heading("take a stunt"), stunt_asks(desk, me))
    if view.pool(me.id, CHANGE) and me.stunts:
        which = Ask(
            "stunt", "Give up", "pick", tuple((s.id, s.name) for s in me.stunts), me.stunts[0].id, required=True
        )
        command = ExchangeStunt(by=me.id, stunt=me.stunts[0].id, name=BLANK)
        yield Offer("Exchange it", command, heading("exchange a stunt"), (which, *stunt_asks(desk, me)))


def badges(view: State, subject: Subject) -> Iterator[Badge]:
    if not isinstance(subject, Character):
        return
    for pool in (CHANGE, RAISE):
        if count := view.pool(subject.id, pool):
            yield Badge(f"{pool} ×{count}", "From a milestone. Tap the name to spend it.", "gold")
