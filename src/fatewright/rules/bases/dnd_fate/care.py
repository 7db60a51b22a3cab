"""Damage and healing by hand, and looking after the dying."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

import pydantic

from fatewright._base_kit import ACTION, SetOut
from fatewright.kit import Ask, Character, Command, Count, Desk, Malformed, Name, Offer, Play, Refused, Several, listed
from fatewright.rules.bases.dnd_fate import amounts, boxes, health
from fatewright.rules.bases.dnd_fate.economy import Cost
from fatewright.rules.bases.dnd_fate.settings import PART

_GROUP = "Damage and healing"


def reachable(play: Play, character: Character) -> Character:
    if not health.within_reach(play.state, character):
        how = "slain" if character.out == health.SLAIN else "out of this scene"
        raise Refused(f"{character.name} is {how}. Choose someone else, or have the GM bring them back.", "targets")
    return character


def _dying(play: Play, character: Character) -> Character:
    if health.down(play.state, character) != health.DYING:
        raise Refused(f"{character.name} is not dying. Choose someone who is.", "dying")
    return character


class Hurt(Command):
    """Deal damage with no roll to hit, such as “2d6 fire”. `critical` adds a wound."""

    do = "hurt"

    target: Name
    amount: amounts.Dealt
    critical: bool = False
    magical: bool = False

    def decide(self, play: Play) -> None:
        target, damage = reachable(play, play.mine(self.target)), amounts.read_damage(self.amount)
        dealt = [(amounts.roll(play, target.id, damage.dice, damage.type), damage.type)]
        health.hurt(play, target.id, dealt, None, critical=self.critical, magical=self.magical)


class Heal(Command):
    """Restore hit points, or give `temporary` ones. Wounds stay. `boxes` chooses the health boxes to clear."""

    do = "heal"

    target: Name
    amount: amounts.Dealt
    temporary: bool = False
    boxes: Several[Count] = ()

    def decide(self, play: Play) -> None:
        target, dice = reachable(play, play.mine(self.target)), amounts.read_damage(self.amount).dice
        if Counter(self.boxes) - Counter(marked := boxes.marked(target)):
            there = f"Marked: {listed(map(str, marked))}." if marked else "None is."
            raise Refused(f"Only a marked health box can be cleared. {there}", "healing")
        if self.boxes and amounts.Amount.of(dice).dice:
            raise Malformed("Roll first, and then choose boxes, with the number rolled as the amount.")
        if self.boxes and sum(self.boxes) > amounts.Amount.of(dice).flat:
            play.refuse("healing", f"Those boxes come to {sum(self.boxes)}, and the healing to {dice}. Clear fewer.")
        amount = amounts.roll(play, target.id, dice, "healing")
        if self.temporary:
            health.shield(play, target.id, amount)
        else:
            health.heal(play, target.id, amount, self.boxes)


class DeathSave(Command):
    """A plain d20 against 10, once in each exchange. `face` is what a real one showed."""

    do = "death_save"

    by: Name
    face: Annotated[Count, pydantic.Field(ge=1, le=20)] | None = None

    def decide(self, play: Play) -> None:
        me = _dying(play, play.mine(self.by))
        if play.state.mark(me.id, PART, health.SAVED):
            play.refuse("dying", f"{me.name}'s next death save comes in the next exchange. Wait for it.")
        health.death_save(play, me.id, self.face)


class Stabilize(Command):
    """Stop someone dying, after a Medicine check, a kit or a spell. With `by`, it takes that character's action."""

    do = "stabilize"
    gm_only = True

    target: Name
    by: Name | None = None

    def decide(self, play: Play) -> None:
        target = _dying(play, play.character(self.target))
        if self.by:
            Cost(ACTION).check(play, helper := play.character(self.by))
            Cost(ACTION).pay(play, helper)
        health.stabilize(play, target.id)


class BringBack(SetOut):
    def decide(self, play: Play) -> None:
        health.revive(play, play.character(self.target))
        if play.character(self.target).out or not play.facts:
            super().decide(play)


def death_saves(desk: Desk, me: Character) -> Iterator[Offer]:
    if health.down(desk.view, me) == health.DYING:
        note = "A d20: 10 or more passes. Three of a kind decide it."
        yield Offer(f"{me.name}'s death save", DeathSave(by=me.id), note=note, primary=True)


def offers(desk: Desk, me: Character) -> Iterator[Offer]:
    if health.down(desk.view, me) == health.DYING:
        yield from death_saves(desk, me)
        face = Ask("face", "It showed", "number", required=True)
        yield Offer("Take that roll", DeathSave(by=me.id, face=10), "A death save with a real d20", (face,))
        yield Offer("Stabilize", Stabilize(target=me.id), note="After a Medicine check against Fair (+2), or a kit.")
    if health.within_reach(desk.view, me):
        amount = Ask("amount", "Amount", required=True, hint="7, or 2d6 fire")
        critical = Ask("critical", "The damage wounds, like a critical", "flag", more=True)
        temporary = Ask("temporary", "The hit points are temporary", "flag", more=True)
        marked = tuple((str(value), str(value)) for value in boxes.marked(me))
        which = (Ask("boxes", "Boxes to clear", "picks", marked, more=True),) if marked else ()
        yield Offer("Damage", Hurt(target=me.id, amount="1"), _GROUP, (amount, critical))
        yield Offer("Heal", Heal(target=me.id, amount="1"), _GROUP, (amount, temporary, *which))
