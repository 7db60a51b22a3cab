"""The geometry of a chart of chances. templates/plot.html draws it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import ceil
from typing import ClassVar


@dataclass(frozen=True, slots=True)
class Series:
    name: str
    chances: Mapping[int, float]
    margins: Mapping[int, float] = field(default_factory=dict)
    """Of the chances that were simulated."""


@dataclass(frozen=True)
class Plot:
    title: str
    across: str
    """What the horizontal axis measures."""
    series: Sequence[Series]
    bars: bool = False

    width: ClassVar[int] = 340
    height: ClassVar[int] = 236
    left: ClassVar[int] = 40
    top: ClassVar[int] = 10
    bottom: ClassVar[int] = 194

    @cached_property
    def steps(self) -> list[int]:
        return sorted({step for series in self.series for step in series.chances})

    @cached_property
    def ticks(self) -> list[float]:
        """Lines always reach 100%. Bars reach the tenth above the tallest."""
        if not self.bars:
            return [0, 0.25, 0.5, 0.75, 1]
        tallest = max((chance for series in self.series for chance in series.chances.values()), default=1)
        return [tenth / 10 for tenth in range(ceil(10 * tallest) + 1)]

    @property
    def _band(self) -> float:
        return (self.width - self.left) / len(self.steps)

    @property
    def bar_width(self) -> float:
        return round(0.8 * self._band / len(self.series), 1)

    def x(self, step: int) -> float:
        return round(self.left + self._band * (self.steps.index(step) + 0.5), 1)

    def bar_x(self, step: int, place: int) -> float:
        return round(self.x(step) + self.bar_width * (place - len(self.series) / 2), 1)

    def y(self, chance: float) -> float:
        return round(self.bottom - (self.bottom - self.top) * min(1, max(0, chance / self.ticks[-1])), 1)

    def line(self, series: Series) -> str:
        return " ".join(f"{self.x(step)},{self.y(chance)}" for step, chance in sorted(series.chances.items()))
