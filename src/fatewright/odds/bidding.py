"""Best play with invokes once both sides have rolled, for many fights at once.

The sides take turns, the actor first, to spend one invoke or pass, until both pass. The actor wants the value high.
Every array here is (the actor's dice, the other's dice, the fights). Without rerolls only the margin between
the dice matters, and it takes the first axis alone.
"""

from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fatewright.odds.asking import Distribution, Invokes

Values = NDArray[Any]
"""Floats, or fractions where the answer must be one."""


class Hand(NamedTuple):
    """What one side can spend."""

    invokes: int
    boost: int = 0
    """It is spent first, since no second one can be held."""


class Tally(NamedTuple):
    """The bonuses taken on this roll."""

    lead: int
    left: tuple[float, float]
    """How many more each side may take."""


Closing = Callable[[Hand, Hand, int], Values]
"""The values when the roll closes with these hands, and bonuses that add up to this lead for the actor."""


class Throw:
    """Both sides' dice, and what their invokes can do about them."""

    def __init__(
        self, dice: tuple[Distribution, Distribution], invokes: tuple[Invokes, Invokes], kind: type, apart: bool = False
    ) -> None:
        self.invokes = invokes
        if not (apart or any(side.rerolls for side in invokes)):
            dice = (_difference(*dice), {0: Fraction(1)})
        self.chances: tuple[Values, ...] = tuple(np.array([kind(p) for p in side.values()]) for side in dice)
        self.margins: NDArray[np.int64] = np.subtract.outer(list(dice[0]), list(dice[1]))
        self.weights = np.multiply.outer(*self.chances).ravel()

    def expected(self, values: Values) -> Values:
        mean: Values = self.weights @ values.reshape(len(self.weights), -1)
        return mean

    def rerolled(self, values: Values, side: int) -> Values:
        rerolled: Values
        if side:
            rerolled = (self.chances[1] @ values)[:, None]
        else:
            rerolled = (self.chances[0] @ values.reshape(len(values), -1)).reshape(1, *values.shape[1:])
        return rerolled


def _difference(ours: Distribution, theirs: Distribution) -> Distribution:
    margins: dict[int, Any] = {}
    for mine, p in ours.items():
        for other, q in theirs.items():
            margins[mine - other] = margins.get(mine - other, 0) + p * q
    return dict(sorted(margins.items()))


_BEST = (np.maximum, np.minimum)


class Bidding:
    def __init__(self, throw: Throw, closing: Closing) -> None:
        self._throw, self._closing = throw, closing
        self._start = Tally(0, (throw.invokes[0].bonuses, throw.invokes[1].bonuses))
        self._known: dict[tuple[int, int], dict[object, Values]] = {}

    def opening(self, actor: Hand, other: Hand) -> Values:
        """The values just after the dice fall."""
        return self._moving(0, (actor, other), self._start)

    def forget(self, invokes: tuple[int, int]) -> None:
        """Closing with so many invokes is now worth something else. Nothing with more may have been asked yet."""
        self._known.pop(invokes, None)

    def _memory(self, hands: tuple[Hand, Hand]) -> dict[object, Values]:
        return self._known.setdefault((hands[0].invokes, hands[1].invokes), {})

    def _moving(self, side: int, hands: tuple[Hand, Hand], tally: Tally) -> Values:
        """A side spends, or passes and lets the other choose between spending and closing the roll."""
        known, key = self._memory(hands), (side, hands, tally)
        if (values := known.get(key)) is None:
            values = self._closing(*hands, tally.lead)
            self._spend_if_better(values, 1 - side, hands, tally)
            self._spend_if_better(values, side, hands, tally)
            known[key] = values
        return values

    def _spend_if_better(self, values: Values, side: int, hands: tuple[Hand, Hand], tally: Tally) -> None:
        invokes, boost = hands[side]
        if not (invokes or boost):
            return
        spent, rule = Hand(invokes + boost - 1), self._throw.invokes[side]
        hands = (hands[0], spent) if side else (spent, hands[1])
        if tally.left[side]:
            lead, (ours, theirs) = tally
            if side:
                after = Tally(lead - rule.bonus, (ours, theirs - 1))
            else:
                after = Tally(lead + rule.bonus, (ours - 1, theirs))
            _BEST[side](values, self._moving(1 - side, hands, after), out=values)
        if rule.rerolls:
            known, key = self._memory(hands), (side, hands, tally, "rerolled")
            if key not in known:
                known[key] = self._throw.rerolled(self._moving(1 - side, hands, tally), side)
            _BEST[side](values, known[key], out=values)
