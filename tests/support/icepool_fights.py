"""Fights with no invokes, written for icepool from the rule books alone: an oracle, and the benchmark's peer."""

from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from functools import cache
from itertools import combinations

import icepool
from icepool import Die, d6

FATE_DICE = 4 @ Die([-1, 0, 1])
_PAIR = d6.lowest(2)
DRY_DICE = icepool.map(lambda plus, minus: 0 if plus == minus else plus if plus < minus else -minus, _PAIR, _PAIR)

Absorb = Callable[[Hashable, int], Iterable[Hashable]]


def one_box_and_any_slots(room, hit):
    """Fate Core and Accelerated. The ways with something to spare are left out."""
    boxes, slots = room
    for count in range(len(slots) + 1):
        for taken in combinations(slots, count):
            rest, left = tuple(_without(slots, taken)), hit - sum(taken)
            if left <= 0 and hit > sum(taken) - min(taken):
                yield boxes, rest
            for box in boxes if left > 0 else ():
                if box >= left and box + sum(taken) - min(taken, default=box) < hit:
                    yield tuple(_without(boxes, [box])), rest


def _without(values, some):
    values = list(values)
    for value in some:
        values.remove(value)
    return values


def three_conditions(free, shifts):
    """Dry Fate."""
    left = free - (2 if shifts >= 3 else 1)
    return [left] if left >= 0 else []


def a_wins(dice: Die, gap: int, absorb: Absorb, room: Hashable) -> Fraction:
    """A memoised recursion over both sides' room for harm. Misses are rerolled away once, before it starts."""
    margin = dice - dice
    ways = cache(lambda room, hit: tuple(set(absorb(room, hit))))
    won, lost = (Fraction(1), Die([True])), (Fraction(0), Die([False]))

    def first_hit(a_first):
        """Who lands the next hit: A's are above 0, and B's below."""

        def landed(by_a, by_b):
            hits = [hit for hit in (max(by_a, 0), -max(by_b, 0)) if hit]
            return hits[0 if a_first else -1] if hits else icepool.Reroll

        return icepool.map(landed, margin + gap, margin - gap).simplify()

    next_hit = {a_first: first_hit(a_first) for a_first in (True, False)}

    @cache
    def after(a, b, hit):
        if hit > 0:
            return min((fight(a, left, False) for left in ways(b, hit)), default=won, key=lambda end: end[0])[1]
        return max((fight(left, b, True) for left in ways(a, -hit)), default=lost, key=lambda end: end[0])[1]

    @cache
    def fight(a, b, a_first):
        die = next_hit[a_first].map(lambda hit: after(a, b, hit), star=False).simplify()
        return die.probability(True), die

    return fight(room, room, True)[0]
