"""Short and long rests."""

from collections.abc import Iterator

from fatewright._base_kit import in_conflict, slot_text
from fatewright.kit import (
    Ask,
    Character,
    Command,
    Count,
    Desk,
    Malformed,
    Name,
    Offer,
    Play,
    Refused,
    State,
    counted,
    events,
)
from fatewright.rules.bases.dnd_fate import amounts, boxes, care, economy, health, spells, wounds
from fatewright.rules.bases.dnd_fate.figures import figure

HIT_DICE = "hit dice"
_GROUP = "Rest"


def hit_dice_left(state: State, character: Character) -> int:
    return max(0, figure(state, character).level - state.pool(character.id, economy.used(HIT_DICE)))


class Resting(Command):
    by: Name | None = None
    """Without it, the whole party."""

    def resters(self, play: Play) -> list[Character]:
        if self.by:
            found = [care.reachable(play, play.mine(self.by))]
        else:
            play.gm_only("rest the whole party; say who rests with “by”")
            found = [pc for pc in play.state.party if health.within_reach(play.state, pc)]
        if not found:
            raise Refused("Nobody is here to rest. Add a player character first.", "rest")
        for character in found:
            if in_conflict(play.state, character.id):
                play.refuse("rest", "There is no rest in a conflict. End it first.")
            if health.down(play.state, character) == health.DYING:
                play.refuse("rest", f"{character.name} is dying. Heal or stabilize them first.")
        return found


class ShortRest(Resting):
    """Regain what a short rest restores, and spend `hit_dice`. `faces` is what real ones showed."""

    do = "short_rest"

    hit_dice: Count = 0
    faces: amounts.Faces = ()

    def decide(self, play: Play) -> None:
        resters, count = self.resters(play), self.hit_dice or len(self.faces)
        if count and not self.by:
            raise Malformed("Each character spends their own Hit Dice. Say whose with “by”.")
        if count > (left := hit_dice_left(play.state, resters[0])):
            have = f"{left} Hit {'Die' if left == 1 else 'Dice'}"
            raise Refused(f"{resters[0].name} has {have} left. Spend no more, or take a long rest.", "rest")
        amounts.check_faces(self.faces, [f"{count}d{figure(play.state, resters[0]).hit_die}"])
        for character in resters:
            self._rest(play, character, count)

    def _rest(self, play: Play, character: Character, count: int) -> None:
        me, id = figure(play.state, character), character.id
        play.emit(events.Noted(id, "takes a short rest"))
        if count:
            play.gain(id, count, economy.used(HIT_DICE), "spent")
            dice = amounts.plus(f"{count}d{me.hit_die}", count * me.abilities["con"])
            health.heal(play, id, amounts.roll(play, id, dice, "in Hit Dice", iter(self.faces)))
        economy.catch_breath(play, character)
        restored = [action.pool for action in me.actions if action.per == "short_rest"]
        if me.calling and me.calling.slots_per == "short_rest":
            restored += map(spells.slot_name, range(1, 10))
        for name in restored:
            economy.restore(play, id, name)


class LongRest(Resting):
    """Regain everything, and demote one wound: the one that `demote` names, else the mildest."""

    do = "long_rest"

    demote: Name | None = None

    def decide(self, play: Play) -> None:
        if self.demote and not self.by:
            raise Malformed("Say whose wound is demoted with “by”.")
        for character, wound in [(c, wounds.to_demote(play, c, self.demote)) for c in self.resters(play)]:
            id = character.id
            play.emit(events.Noted(id, "takes a long rest"))
            if lost := sum(boxes.marked(character)) + play.state.pool(id, health.DAMAGE):
                health.heal(play, id, max(lost, figure(play.state, character).hit_points))
            for (owner, pool), count in play.state.pools.items():
                if owner == id and (pool in (health.TEMPORARY, health.DAMAGE) or pool.startswith(economy.used(""))):
                    play.gain(id, -count, pool, "rest")
            if wound:
                wounds.demote(play, character, wound)


def for_party() -> Iterator[Offer]:
    yield Offer("Short rest", ShortRest(), _GROUP, note="Each player spends Hit Dice from their character's panel.")
    yield Offer("Long rest", LongRest(), _GROUP, note="All is regained, and each mildest wound goes down a rank.")


def offers(desk: Desk, me: Character) -> Iterator[Offer]:
    if in_conflict(desk.view, me.id) or not health.within_reach(desk.view, me):
        return
    left, die = hit_dice_left(desk.view, me), figure(desk.view, me).hit_die
    spend = Ask("hit_dice", f"Hit Dice to spend ({left}d{die} left)", "number", hint="0")
    faces = Ask("faces", "Faces of real dice", more=True, hint="4 2")
    yield Offer("Short rest", ShortRest(by=me.id), "Short rest" * bool(left), (spend, faces) if left else ())
    choices = [wound for wound in wounds.taken(me) if wounds.can_demote(me, wound)]
    named = tuple((wound.aspect or "", f"{slot_text(desk.view, wound)} ({wound.severity})") for wound in choices)
    which = (Ask("demote", "Wound to demote", "pick", named, hint="The mildest"),) if len(named) > 1 else ()
    note = f"Of {counted(len(wounds.taken(me)), 'wound')}, a long rest demotes one." if choices else ""
    yield Offer("Long rest", LongRest(by=me.id), "Long rest" * bool(which), which, note)
