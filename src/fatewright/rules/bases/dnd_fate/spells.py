"""Casting a spell."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice
from typing import Annotated

import pydantic

from fatewright import srd
from fatewright._base_kit import ACTION, foes, in_conflict, options, reveal
from fatewright.kit import (
    Ask,
    Character,
    Command,
    Count,
    Desk,
    Line,
    Malformed,
    Mark,
    Name,
    Offer,
    Period,
    Play,
    Refused,
    Several,
    Side,
    State,
    Term,
    TypedDice,
    add_aspect,
    counted,
    events,
    listed,
)
from fatewright.rules.bases.dnd_fate import amounts, attacks, blows, care, economy, edges, health
from fatewright.rules.bases.dnd_fate.figures import Figure, figure
from fatewright.rules.bases.dnd_fate.settings import PART

_TAKES = {"1 action": ACTION, "1 bonus action": economy.BONUS_ACTION, "1 reaction": economy.REACTION}
_DC_BASE_5E = 8
_LASTING = "keeps up "
"""The start of the mark for a spell that goes on striking. It holds the slot that was spent."""
_STABILIZES = "Spare the Dying"


def slot_name(level: int) -> str:
    return f"level {level} slots"


def slots_left(state: State, character: Character) -> dict[int, int]:
    """By level, for the levels at which it has any slots."""
    most = enumerate(figure(state, character).slots, start=1)
    return {n: max(0, count - state.pool(character.id, economy.used(slot_name(n)))) for n, count in most if count}


def _lasting(state: State, caster: Character, spell: srd.Spell) -> int:
    """The slot with which it was cast in this scene, or 0."""
    return int(str(state.mark(caster.id, PART, _LASTING + spell.name) or 0))


def _damage(me: Figure, spell: srd.Spell, slot: int) -> tuple[srd.Damage, ...]:
    damage = spell.damage_at(slot, me.level)
    if not (damage and spell.adds_modifier):
        return damage
    return (replace(damage[0], dice=amounts.plus(damage[0].dice, me.casting)), *damage[1:])


def _healing(me: Figure, spell: srd.Spell, slot: int) -> str:
    dice = spell.healing_at(slot)
    return dice and amounts.plus(dice, me.casting * spell.adds_modifier)


class Cast(Command):
    """Cast with the lowest `slot` that will do, or the one given. `again` strikes with one that lasts, for no slot."""

    do = "cast"

    by: Name
    spell: Name
    target: Several[Name] = ()
    slot: Annotated[Count, pydantic.Field(ge=1, le=9)] | None = None
    ritual: bool = False
    again: bool = False
    aspect: Line = ""
    dice: TypedDice | None = None
    damage: amounts.Faces = ()
    advantage: bool = False
    disadvantage: bool = False

    def decide(self, play: Play) -> None:
        caster = play.mine(self.by)
        me = figure(play.state, caster)
        if not (spell := me.spell(self.spell)):
            spell = srd.spell(self.spell)
            play.refuse("spells", f"{caster.name} does not know {spell.name}. Add it to the sheet first.")
        if me.hampered:
            play.refuse(
                "armour", f"{caster.name} cannot cast in armour that they are not proficient with. Take it off."
            )
        cost = self._cost(play, caster, spell)
        slot = self._slot(play, caster, spell)
        targets = self._targets(play, caster, spell, spell.strikes_at(slot, me.level))
        healing = _healing(me, spell, slot)
        dc = me.spell_dc
        blow = blows.Blow(spell.name, _damage(me, spell, slot), self.damage, magical=True, spell=True, half=spell.half)
        amounts.check_faces(self.damage, [healing] if healing else [part.dice for part in blow.damage])
        if self.dice is not None:
            play.slots.dice.read(self.dice)

        reveal(play, caster.id, *(target.id for target in targets))
        how = " as a ritual" if self.ritual else f" at level {slot}" if slot > spell.level else ""
        whom = f" on {listed(dict.fromkeys(target.name for target in targets))}" if targets else ""
        play.emit(
            events.Noted(
                caster.id, f"uses {spell.name} again{whom}" if self.again else f"casts {spell.name}{how}{whom}"
            )
        )
        cost.pay(play, caster)
        if slot and not (self.ritual or self.again):
            play.gain(caster.id, 1, economy.used(slot_name(slot)), "spent")
        if spell.again:
            play.set_mark(Mark(caster.id, PART, _LASTING + spell.name, slot, audience=caster.id, until=Period.SCENE))
        if self.aspect:
            add_aspect(play, self.aspect, free_invokes={caster.id: 1})
        if spell.temporary:
            health.shield(play, caster.id, amounts.roll(play, caster.id, healing, "hit points", iter(self.damage)))
        elif spell.name == _STABILIZES:
            for target in (target for target in targets if health.down(play.state, target) == health.DYING):
                health.stabilize(play, target.id)
        elif healing and targets:
            amount = amounts.roll(play, caster.id, healing, "healing", iter(self.damage))
            for target in targets:
                health.heal(play, target.id, amount)
        elif spell.attack:
            extras = {**edges.extras(advantage=self.advantage, disadvantage=self.disadvantage), **blow.packed()}
            side = Side(caster.id, declared=True, using=spell.name, terms=(Term(spell.name, dc),), extras=extras)
            for target in targets:
                blows.open_attack(play, side, target, self.dice)
        elif spell.save:
            saved = replace(blow, save=spell.save, dc=dc, dc_5e=dc + _DC_BASE_5E)
            blows.open_saves(play, caster.id, saved, targets, self.dice)
        elif blow.damage and targets:
            dealt = blows.rolled(play, caster.id, blow)
            for target in targets:
                health.hurt(play, target.id, dealt, caster.id, magical=True)

    def _cost(self, play: Play, caster: Character, spell: srd.Spell) -> economy.Cost:
        if self.again and not _lasting(play.state, caster, spell):
            raise Refused(f"{caster.name} has no {spell.name} that still lasts. Cast it first.", "spells")
        takes = spell.again if self.again else None if self.ritual else _TAKES.get(spell.casting_time)
        if self.ritual and not spell.ritual:
            play.refuse("spells", f"{spell.name} is not a ritual. Spend a slot on it.")
        if not takes and in_conflict(play.state, caster.id):
            play.refuse("spells", f"{spell.name} takes too long to cast in a conflict. Wait until it is over.")
        (cost := economy.Cost(takes or ACTION)).check(play, caster)
        return cost

    def _slot(self, play: Play, caster: Character, spell: srd.Spell) -> int:
        if not spell.level or self.ritual or self.again:
            if self.slot:
                raise Malformed("A cantrip, a ritual or a spell used again spends no slot. Leave out the slot.")
            return _lasting(play.state, caster, spell) if self.again else spell.level
        if self.slot and self.slot < spell.level:
            raise Refused(f"{spell.name} needs a slot of level {spell.level} or higher. Choose one.", "spell slots")
        free = [level for level, count in slots_left(play.state, caster).items() if count and level >= spell.level]
        slot = self.slot or min(free, default=spell.level)
        if slot not in free:
            other = "Choose another level." if free else "Rest first, or cast something lower."
            play.refuse("spell slots", f"{caster.name} has no level {slot} slot left. {other}")
        return slot

    def _targets(self, play: Play, caster: Character, spell: srd.Spell, strikes: int) -> Sequence[Character]:
        """Darts, rays and beams are dealt out to the targets in turn."""
        named = [care.reachable(play, play.character(name)) for name in self.target]
        if not spell.healing and (spell.attack or spell.save) and any(target.id == caster.id for target in named):
            raise Refused(f"{caster.name} cannot roll against their own spell. Deal that damage by hand.", "targets")
        for target in named:
            if not spell.area and not spell.healing and target.id != caster.id:
                blows.check_seen(play, target)
        if not (spell.attack or spell.strikes):
            return list({target.id: target for target in named}.values())
        if len(named) > strikes:
            play.refuse("spells", f"{spell.name} reaches {counted(strikes, 'target')}. Choose fewer.")
        return list(islice(cycle(named), max(strikes, len(named))))


def described(spell: srd.Spell) -> str:
    facts = (
        f"Level {spell.level}" if spell.level else "Cantrip",
        *(spell.casting_time, spell.range, spell.area),
        f"concentration, {spell.duration.lower()}" if spell.concentration else spell.duration,
    )
    return f"{' · '.join(filter(None, facts))}\n{spell.text}"


def offers(desk: Desk, caster: Character, spell: srd.Spell) -> Iterator[Offer]:
    anew = list(_castings(desk, caster, spell))
    if not _lasting(desk.view, caster, spell):
        yield from anew
        return
    for offer in anew:
        again = offer.command.model_copy(update={"again": True})
        label = f"{offer.label.replace('Cast it', 'Cast').replace('Cast', 'Strike again')}, with no slot"
        yield replace(offer, label=label, command=again, asks=tuple(a for a in offer.asks if a.field != "slot"))
    yield from (replace(offer, group="Cast it anew", note="", primary=False) for offer in anew)


def _castings(desk: Desk, caster: Character, spell: srd.Spell) -> Iterator[Offer]:
    me = figure(desk.view, caster)
    free = {n: count for n, count in slots_left(desk.view, caster).items() if count and n >= spell.level > 0}
    slots = tuple((str(level), _slot_label(me, spell, level, count)) for level, count in free.items())
    asks = [Ask("slot", "Slot", "pick", slots, slots[0][0], required=True)] if len(slots) > 1 else []
    asks += edges.ASKS if spell.attack else ()
    asks.append(Ask("aspect", "An aspect that it leaves, with one free use", more=bool(spell.attack), hint="On Fire"))
    asks += [replace(attacks.FACES_ASK, label="Faces of real dice")] if spell.damage or spell.healing else []
    command = Cast(by=caster.id, spell=spell.name)
    plain = Offer("Cast it", command, "", tuple(asks), described(spell), rolls=bool(spell.attack), primary=True)
    others, likely = attacks.others_in_reach(desk, caster), foes(desk, caster)
    if spell.attack and likely and spell.strikes_at(max(free, default=0), me.level) == 1:
        for foe in likely:
            yield replace(plain, label=f"Cast at {foe.name}", command=command.model_copy(update={"target": (foe.id,)}))
    elif spell.name == _STABILIZES and (dying := [c for c in others if health.down(desk.view, c) == health.DYING]):
        yield replace(plain, asks=(Ask("target", "Target", "pick", options(dying), dying[0].id, required=True),))
    elif (spell.healing and not spell.temporary) or ((spell.attack or spell.save or spell.damage) and others):
        among = [caster, *others] if spell.healing else others
        among.sort(key=lambda other: (other in likely) == bool(spell.healing))
        yield replace(plain, asks=(Ask("target", "Targets", "picks", options(among)), *asks), area=bool(spell.area))
    else:
        yield plain
    if spell.ritual and not in_conflict(desk.view, caster.id):
        ritual = command.model_copy(update={"ritual": True})
        kept = tuple(ask for ask in asks if ask.field != "slot")
        yield replace(plain, label="As a ritual, with no slot", command=ritual, asks=kept, primary=False)


def _slot_label(me: Figure, spell: srd.Spell, level: int, count: int) -> str:
    strikes = spell.strikes_at(level, me.level)
    effect = _healing(me, spell, level) or listed(map(str, _damage(me, spell, level)))
    return f"Level {level} ({count} left){': ' * bool(effect)}{f'{strikes} × ' * (strikes > 1)}{effect}"
