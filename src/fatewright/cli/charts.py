"""The chart that `compare` draws: how often the first side wins, beside how long the fight lasts."""

from __future__ import annotations

import io
from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from fatewright.errors import FatewrightError, Malformed

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from fatewright.odds.tallies import Forecast

_KINDS = (".png", ".svg", ".pdf")
_MARKERS = "osD^vP*X"


def check(path: Path) -> None:
    if path.suffix.lower() not in _KINDS:
        raise Malformed(f"Cannot tell what kind of picture {path} is. End its name with .png, .svg or .pdf.")
    if not find_spec("matplotlib"):
        raise FatewrightError("A chart needs matplotlib. In your clone, run: pip install '.[charts]'. Or use --csv.")


def drawn(labels: Sequence[Mapping[str, str | int]], found: Sequence[Forecast], suffix: str) -> bytes:
    """The last column of `labels` runs along the bottom, and the others make the series."""
    import matplotlib
    from matplotlib.figure import Figure

    *apart, along = labels[0]
    series: dict[str, list[tuple[str | int, Forecast]]] = {}
    for label, each in zip(labels, found, strict=True):
        series.setdefault(", ".join(str(label[key]) for key in apart), []).append((label[along], each))
    # A dollar sign in a name is no formula.
    with matplotlib.rc_context({"text.parse_math": False, "axes.spines.top": False, "axes.spines.right": False}):
        figure = Figure(figsize=(10, 4.2), dpi=144, layout="constrained")
        wins, lengths = figure.add_subplot(1, 2, 1), figure.add_subplot(1, 2, 2)
        for number, (name, points) in enumerate(series.items()):
            _plot(wins, lengths, name, points, number, len(series))
        wins.set(title=f"{found[0].sides[0].leader} wins (%)", ylim=(-2, 102))
        lengths.set(title="Mean length (exchanges)", ylim=(0, 1.1 * max(each.exchanges.mean for each in found)))
        for axes in (wins, lengths):
            axes.set_xlabel(along)
            axes.grid(axis="y", alpha=0.3)
        if len(series) > 1:
            figure.legend(*wins.get_legend_handles_labels(), loc="outside upper center", ncols=3, frameon=False)
        figure.savefig(picture := io.BytesIO(), format=suffix[1:].lower())
    return picture.getvalue()


def _plot(
    wins: Axes, lengths: Axes, name: str, points: Sequence[tuple[str | int, Forecast]], number: int, count: int
) -> None:
    """Numbers are joined by a line. Names stand side by side."""
    values = [value for value, _ in points]
    numbers = [value for value in values if isinstance(value, int)]
    joined = len(numbers) == len(values)
    places = numbers if joined else list(range(len(values)))
    at = [place + (0 if joined else (number - (count - 1) / 2) * 0.4 / count) for place in places]
    style = _MARKERS[number % len(_MARKERS)] + "-" * joined
    sides = [each.sides[0] for _, each in points]
    wins.errorbar(at, [100 * s.wins for s in sides], [100 * s.margin for s in sides], fmt=style, capsize=3, label=name)
    lengths.plot(at, [each.exchanges.mean for _, each in points], style)
    for axes in (wins, lengths):
        if not joined:
            axes.set_xticks(places, [str(value).replace(",", ",\n") for value in values])
            axes.set_xlim(-0.5, len(values) - 0.5)
        elif len(values) <= 15:
            axes.set_xticks(places)
