"""An oracle for the fight solver: every dice result, invoke and choice, played as commands through the real engine."""

from itertools import product
from random import Random

from fatewright.engine import menus
from fatewright.engine.core.desk import Desk
from fatewright.engine.core.play import Play
from fatewright.engine.rules import load_rules
from fatewright.errors import Refused


class Walk:
    """The fight as a graph of the positions that the engine reaches. A node is a kind and its branches."""

    def __init__(self, state, a, b, effects=(), using=((), ())):
        self.rules, self.cast, self.effects = load_rules(state.rules), (a, b), effects
        self.using, self.rng = dict(zip(self.cast, using, strict=True)), Random(0)
        ways = self.rules.slots.dice.ways
        self.dice = {result: count / sum(ways.values()) for result, count in ways.items()}
        for number in range(4 * bool(effects)):
            state = self.do(state, "add_aspect", text=f"At hand {number}")
        self.nodes, self.turns, self.unwalked = [("won", 1), ("won", 0)], {}, []
        self.start = self.settled(self.do(state, "start_conflict", sides=[[a], [b]], first=a), a)
        self.order = list(range(len(self.nodes)))
        # Values settle soonest with the last turns first, and each turn after all that it leads to.
        for turn in self.unwalked:
            first = len(self.nodes)
            self.walk(*turn)
            self.order[:0] = [*range(first, len(self.nodes)), turn[0]]

    def a_wins(self):
        values = [0.5] * len(self.nodes)
        while True:
            before = values[:]
            for number in self.order:
                kind, branches = self.nodes[number]
                if kind == "won":
                    values[number] = branches
                elif kind == "dice":
                    values[number] = sum(p * values[node] for p, node in branches)
                else:
                    values[number] = (max if kind == self.cast[0] else min)(values[node] for node in branches)
            if max(abs(old - new) for old, new in zip(before, values, strict=True)) < 1e-12:
                return values[self.start]

    def do(self, state, do, **fields):
        return self.run(state, self.rules.read({"do": do, **fields}))

    def run(self, state, command):
        play = Play(state, self.rules, state.gm, self.rng)
        play.run(command)
        return play.state

    def node(self, kind, branches):
        self.nodes.append((kind, branches))
        return len(self.nodes) - 1

    def other(self, who):
        return self.cast[who == self.cast[0]]

    def settled(self, state, next_up):
        """Play out the choices and hits that are waiting, up to the next turn."""
        for lost, who in enumerate(reversed(self.cast)):
            if state.characters[who].out:
                return lost
        for item in state.pending.values():
            offers = menus.for_item(Desk(state, self.rules, state.gm), item)
            answers = [o.command for o in offers if not o.blocked and o.command.do in ("absorb", "choose")]
            return self.node(item.parties[0], [self.settled(self.run(state, one), next_up) for one in answers])
        for who in self.cast:
            for boost in state.boosts_of(who)[bool(self.effects) :]:
                state = self.do(state, "remove_aspect", aspect=boost.id)
        if not state.conflict.turn:
            state = self.do(state, "hand_turn", to=next_up)
        if (key := (next_up, *(self.held(state, who) for who in self.cast))) not in self.turns:
            self.turns[key] = self.node("won", None)
            self.unwalked.append((self.turns[key], state, next_up))
        return self.turns[key]

    def held(self, state, who):
        character = state.characters[who]
        boxes = tuple(sorted((t.name, t.boxes[box]) for t in character.tracks for box in t.marked))
        slots = tuple(sorted(slot.severity for slot in character.slots if slot.aspect))
        free = sum(a.free_invokes.get(who, 0) for a in state.aspects.values() if a.kind != "boost")
        return boxes, slots, bool(self.effects) and (state.pool(state.purse(who)), free, len(state.boosts_of(who)))

    def walk(self, number, state, by):
        branches, known, target = [], {}, self.other(by)
        for ours, theirs in product(self.dice, repeat=2):
            rolled = self.do(state, "attack", by=by, target=target, using=self.using[by][:1], dice=ours)
            rolled = self.do(rolled, "defend", by=target, using=self.using[target][-1:], dice=theirs)
            branches.append((self.dice[ours] * self.dice[theirs], self.bidding(rolled, by, False, known)))
        self.nodes[number] = ("dice", branches)

    def bidding(self, state, who, passed, known):
        (roll,) = state.pending.values()
        sides = tuple((side.dice.value, *sorted(use.effect for use in side.uses)) for side in roll.sides)
        if (key := (sides, who, passed)) in known:
            return known[key]
        if passed or not self.effects:
            if sides not in known:
                known[sides] = self.settled(self.do(state, "resolve"), roll.sides[1].by)
            choices = [known[sides]]
        else:
            choices = [self.bidding(state, self.other(who), True, known)]
        for effect, aspect in product(self.effects, self.to_invoke(state, who, roll)):
            falls = [({"dice": result}, p) for result, p in self.dice.items()] if effect == "reroll" else [({}, 1)]
            try:
                after = [(p, self.do(state, "invoke", by=who, aspect=aspect, effect=effect, **f)) for f, p in falls]
            except Refused:
                continue
            choices.append(self.node("dice", [(p, self.bidding(s, self.other(who), False, known)) for p, s in after]))
        known[key] = self.node(who, choices)
        return known[key]

    def to_invoke(self, state, who, roll):
        """A boost, else a free invoke, else a fate point on an aspect that this roll has not had."""
        free = [a.id for a in (*state.boosts_of(who), *state.aspects.values()) if a.free_invokes.get(who)]
        used = {use.aspect for side in roll.sides for use in side.uses if use.by == who}
        fresh = [a.id for a in state.aspects.values() if a.kind == "situation" and a.id not in used]
        return (free or fresh * bool(state.pool(state.purse(who))))[:1]
