"""What a bot does with its turn."""

from collections.abc import Iterable, Mapping, Sequence

from fatewright.engine.core.hooks import Attempt, Rating
from fatewright.engine.effects import scenes, turns
from fatewright.engine.moves.conflicts import conflict_offers, conflicts
from fatewright.engine.moves.rolls import rating_offers
from fatewright.engine.moves.rolls.actions import Overcome
from fatewright.model.cast import Action, Character
from fatewright.model.struggles import Conflict
from fatewright.odds.bots import invoking, moves
from fatewright.odds.bots.scouting import Move, Plan, Scout
from fatewright.odds.bouts import Bout


class Turns:
    def __init__(self, bout: Bout, scout: Scout, foes: Mapping[str, Sequence[str]], *, gathering: bool) -> None:
        self._bout, self._scout, self._foes, self._gathering = bout, scout, foes, gathering
        self._targets: dict[str, str] = {}
        """Whom each is fighting: someone near, at random, until that foe is out."""
        self.defences: tuple[Rating, ...] = ()
        """The answers to the move just made, best first."""

    def take(self, me: Character, conflict: Conflict) -> bool:
        return self._act(me, conflict) or self._plain_move(me, conflicts.EndTurn)

    def hand_on(self) -> bool:
        """Under an elective order, everyone is named in the same order each exchange."""
        state = self._bout.state
        return any(self._plain_move(state.characters[id], conflicts.HandTurn) for id in turns.yet_to_act(state))

    def _act(self, me: Character, conflict: Conflict) -> bool:
        state = self._bout.state
        standing = [id for id in self._foes[me.id] if not state.characters[id].out]
        if self._targets.get(me.id) not in standing:
            near = [id for id in standing if state.characters[id].zone == me.zone]
            self._targets[me.id] = self._bout.rng.choice(near or standing)
        foe, alone = state.characters[self._targets[me.id]], len(standing) == 1
        plan = self._scout.plan(me.id, foe.id, alone=alone)
        if turns.ACTION in conflict.spent:
            return self._attack(me, foe, plan.attacks)
        if me.zone != foe.zone and self._close_in(me, foe, plan):
            return True
        may_gather = plan.saves_up and self._gathering and not conflict.spent
        gathering = may_gather and len(invoking.free_invokes(self._bout, me, foe.id)) < plan.saves_up
        if (gathering and self._advantage(me, foe, plan, alone)) or self._attack(me, foe, plan.attacks):
            return True
        for other in (state.characters[id] for id in standing if id != foe.id):
            if self._attack(me, other, self._scout.plan(me.id, other.id, alone=False).attacks):
                self._targets[me.id] = other.id
                return True
        return self._advantage(me, foe, plan, alone)

    def _attack(self, me: Character, foe: Character, best_first: Iterable[Move]) -> bool:
        for move in best_first:
            if (command := moves.attack(self._bout.desk, me, move.rating, foe)) and self._bout.do(command):
                self.defences = move.defences
                return True
        return False

    def _advantage(self, me: Character, foe: Character, plan: Plan, opposed: bool) -> bool:
        if not plan.advantage:
            return False
        self.defences = plan.advantage.defences
        command = moves.advantage(self._bout.desk, me, plan.advantage.rating, foe if opposed else None)
        return command is not None and self._bout.do(command)

    def _close_in(self, me: Character, foe: Character, plan: Plan) -> bool:
        """If the best attack cannot reach: step nearer, else use one nearly as good, else roll to get there."""
        bout, state = self._bout, self._bout.state
        if not plan.attacks:
            return False
        best = plan.attacks[0]
        if not bout.rules.slots.ratings.check(state, Attempt(me, Action.ATTACK, best.rating, targets=(foe,))):
            return False
        far = scenes.distance(state, me.zone, foe.zone) or 0
        for offer in conflict_offers.for_turn(bout.desk, me):
            step = offer.command
            if isinstance(step, conflicts.Move) and (scenes.distance(state, step.to, foe.zone) or 0) < far:
                return bout.do(step)
        if self._attack(me, foe, (move for move in plan.attacks[1:] if move.worth >= best.worth - 1)):
            return True
        self.defences = ()
        for rating in bout.desk.ratings(me):
            offers = rating_offers.for_rating(bout.desk, me, rating)
            if bout.take(o for o in offers if isinstance(o.command, Overcome) and o.command.move_to == foe.zone):
                return True
        return False

    def _plain_move(self, me: Character, kind: type[conflicts.EndTurn | conflicts.HandTurn]) -> bool:
        return self._bout.take(o for o in conflict_offers.for_turn(self._bout.desk, me) if isinstance(o.command, kind))
