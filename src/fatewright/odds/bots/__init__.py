"""Bots that play every side of a conflict, from the engine's offers. They know no base and no hack."""

from dataclasses import dataclass
from functools import partial
from typing import Literal

from fatewright.engine.books import scenes, standing, turns
from fatewright.engine.commands.actions import Overcome
from fatewright.engine.commands.conflicts import EndTurn, HandTurn, Move
from fatewright.engine.commands.rolls import Choose
from fatewright.engine.hooks import Attempt
from fatewright.engine.offers import actions, characters, waiting
from fatewright.engine.parts import Part
from fatewright.engine.ruleset import Ruleset
from fatewright.engine.slots import Rating
from fatewright.model.cast import Action, Character
from fatewright.model.pending import Choice, Goal, Hit, Pending, Roll
from fatewright.model.state import State
from fatewright.model.struggles import Conflict, team_of
from fatewright.odds.bots import invoking, moves
from fatewright.odds.bots.scouting import Plan, Scout
from fatewright.odds.bots.stakes import Stakes, room_of
from fatewright.odds.bouts import Bout

Invokes = Literal["none", "bonus", "all"]

MOST_EXCHANGES = 100
"""A fight that outlasts this many is a stalemate."""
_MOST_COMMANDS_A_TURN = 100
"""For rules under which a turn need never end."""


@dataclass(frozen=True, slots=True)
class Conduct:
    """What the bots may do."""

    invokes: Invokes = "all"
    advantages: bool = True
    """Without this they create one only when they cannot attack."""


class Bots:
    """The players of any number of runs from one opening state."""

    def __init__(self, opening: State, rules: Ruleset, conduct: Conduct) -> None:
        assert opening.conflict
        self.conduct, sides = conduct, opening.conflict.sides
        self.stakes = Stakes(rules, invoking=conduct.invokes != "none")
        self.scout = Scout(opening, rules, self.stakes)
        self.foes = {me: [id for side in sides if me not in side for id in side] for own in sides for me in own}

    def play(self, bout: Bout) -> int:
        """Play to the end or to a stalemate, and say how many exchanges that took."""
        assert bout.state.conflict
        run, first = _Run(self, bout), bout.state.conflict.exchange
        turn, exchange, commands = None, first, 0
        while (conflict := bout.state.conflict) and conflict.exchange - first < MOST_EXCHANGES:
            if conflict.turn != turn or conflict.exchange != exchange:
                turn, exchange, commands = conflict.turn, conflict.exchange, bout.commands
            if bout.commands - commands > _MOST_COMMANDS_A_TURN * len(conflict.order) or not run.step(conflict):
                break
        return max(run.latest - first, 0) + 1


class _Run:
    def __init__(self, bots: Bots, bout: Bout) -> None:
        self.bots, self.bout = bots, bout
        self.targets: dict[str, str] = {}
        """Whom each is fighting. They choose at random, and keep at it until that foe is out or out of reach."""
        self.defences: tuple[Rating, ...] = ()
        """The answers to the move just made, best first."""
        self.latest = 0
        """The exchange of the latest turn. A blow is absorbed after its exchange has ended."""

    def step(self, conflict: Conflict) -> bool:
        """Play a command or two. False if nothing can be done."""
        for item in self.bout.state.pending.values():
            if self._answer(item) or self.bout.answer_plainly(item):
                return True
        if not conflict.turn:
            return self._hand_on(conflict)
        self.latest = conflict.exchange
        me = self.bout.state.characters[conflict.turn]
        return self._act(me, conflict) or self._turn_offer(me, EndTurn)

    # Taking a turn

    def _act(self, me: Character, conflict: Conflict) -> bool:
        bout, cast = self.bout, self.bout.state.characters
        standing_foes = [id for id in self.bots.foes[me.id] if not cast[id].out]
        if self.targets.get(me.id) not in standing_foes:
            near = [id for id in standing_foes if cast[id].zone == me.zone]
            self.targets[me.id] = bout.rng.choice(near or standing_foes)
        foe, alone = cast[self.targets[me.id]], len(standing_foes) == 1
        plan = self.bots.scout.plan(me.id, foe.id, alone=alone)
        if turns.ACTION in conflict.spent:
            return self._attack(me, foe, plan)
        may_gather = plan.saves_up and self.bots.conduct.advantages and not conflict.spent
        gathering = may_gather and len(invoking.free_invokes(bout.state, me, foe.id)) < plan.saves_up
        if gathering and self._advantage(me, foe if alone else None, plan):
            return True
        if self._attack(me, foe, plan) or self._approach(me, foe):
            return True
        for other in (cast[id] for id in standing_foes if id != foe.id):
            if self._attack(me, other, self.bots.scout.plan(me.id, other.id, alone=False)):
                self.targets[me.id] = other.id
                return True
        return self._cross(me, foe) or self._advantage(me, foe if alone else None, plan)

    def _attack(self, me: Character, foe: Character, plan: Plan) -> bool:
        for move in plan.attacks:
            if (command := moves.attack(self.bout.desk, me, move.rating, foe)) and self.bout.do(command):
                self.defences = move.defences
                return True
        return False

    def _advantage(self, me: Character, foe: Character | None, plan: Plan) -> bool:
        if not plan.advantage:
            return False
        self.defences = plan.advantage.defences
        command = moves.advantage(self.bout.desk, me, plan.advantage.rating, foe)
        return command is not None and self.bout.do(command)

    def _nearer(self, me: Character, foe: Character, zone: str | None) -> bool:
        now, then = (scenes.distance(self.bout.state, start, foe.zone) for start in (me.zone, zone))
        return now is not None and then is not None and then < now

    def _approach(self, me: Character, foe: Character) -> bool:
        offers = characters.for_turn(self.bout.desk, me) if me.zone != foe.zone else ()
        return self.bout.take(o for o in offers if isinstance(o.command, Move) and self._nearer(me, foe, o.command.to))

    def _cross(self, me: Character, foe: Character) -> bool:
        """Roll to reach a foe who is too far for a free move, or behind an obstacle."""
        desk = self.bout.desk
        for rating in desk.ratings(me) if self._nearer(me, foe, foe.zone) else ():
            offers = (offer for offer in actions.for_rating(desk, me, rating) if not offer.blocked)
            if self.bout.take(o for o in offers if isinstance(o.command, Overcome) and o.command.move_to == foe.zone):
                return True
        return False

    def _hand_on(self, conflict: Conflict) -> bool:
        """A side keeps the turn for as long as it can."""
        state, team = self.bout.state, team_of(conflict.sides, conflict.last)
        waiting_ids = sorted(turns.yet_to_act(state), key=lambda id: team_of(conflict.sides, id) != team)
        return any(self._turn_offer(state.characters[id], HandTurn) for id in waiting_ids)

    def _turn_offer(self, me: Character, kind: type[EndTurn | HandTurn]) -> bool:
        return self.bout.take(o for o in characters.for_turn(self.bout.desk, me) if isinstance(o.command, kind))

    # Answering

    def _answer(self, item: Pending) -> bool:
        if isinstance(item, Roll):
            return self._see_through(item)
        if isinstance(item, Hit):
            return self.bout.take(waiting.answers(self.bout.desk, item))
        return isinstance(item, Choice) and self._choose(item)

    def _see_through(self, roll: Roll) -> bool:
        bout, conduct = self.bout, self.bots.conduct
        if standing.unrolled(bout.state, roll):
            ratings, self.defences = self.defences, ()
            return any(map(partial(moves.defend, bout, roll), ratings))
        if conduct.invokes != "none" and roll.goal is not Goal.CONTEST:
            actor, other = roll.actor.by, roll.sides[1].by
            barred = self._barred(bout.state, actor, other), self._barred(bout.state, other, actor)
            matters = roll.goal is Goal.ATTACK or any(barred)
            if matters and invoking.invoke(bout, roll, self.bots.stakes, barred, rerolls=conduct.invokes == "all"):
                return True
        return moves.resolve(bout, roll)

    def _barred(self, state: State, me: str | None, foe: str | None) -> bool:
        """Whether a part of the rules vetoes one fighter's best attack on another."""
        if not (self.bout.rules.each(Part.check_attempt) and me and foe and foe in self.bots.foes.get(me, ())):
            return False
        cast, best = state.characters, self.bots.scout.plan(me, foe, alone=True).attacks[:1]
        attempts = (Attempt(cast[me], Action.ATTACK, move.rating, targets=(cast[foe],)) for move in best)
        return any(any(self.bout.rules.vetoes(Part.check_attempt, state, attempt)) for attempt in attempts)

    def _choose(self, choice: Choice) -> bool:
        """Whatever lets its owner attack, else whatever is worth most."""
        bout, roll = self.bout, choice.roll
        actor, other = roll.actor.by, roll.sides[choice.side].by
        foe = other if choice.owner == actor else actor
        room = room_of(bout.state.characters[other], roll.harm) if other else None
        sign = -1 if choice.options[0].foe_chooses else 1
        worths = {payoff.option: sign * self.bots.stakes.of_payoff(payoff, room) for payoff in choice.options}
        commands = [o.command for o in waiting.answers(bout.desk, choice) if isinstance(o.command, Choose)]
        commands.sort(key=lambda command: -worths.get(command.option or "", 0))
        for command in commands if self._barred(bout.state, choice.owner, foe) else ():
            if (trial := bout.fork()).do(command) and not self._barred(trial.state, choice.owner, foe):
                return bout.do(command)
        return any(map(bout.do, commands))
