"""fatewright compare."""

from __future__ import annotations

import csv
import io
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fatewright.cli.forecast import Cores, Runs, Seed, played, say_table
from fatewright.cli.output import AsJson, inert, say, say_json, warn
from fatewright.errors import FatewrightError, Malformed

if TYPE_CHECKING:
    from fatewright.formats.fights import Variant
    from fatewright.odds.tallies import Forecast

_STANDARD_OUTPUT = Path("-")
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r\n]")  # noqa: RUF001


def compare(
    file: Annotated[
        Path | None,
        typer.Argument(
            help="A script that ends with a conflict open. Default: two like PCs with no skills.", metavar="[FILE]"
        ),
    ] = None,
    rules: Annotated[
        list[str] | None, typer.Option(metavar="LIST", help="Rules to play it under, such as core,duel. Give several.")
    ] = None,
    setting: Annotated[
        str | None, typer.Option(metavar="NAME=VALUES", help="A setting to vary: dice=4df,dry or skill_cap=4..6.")
    ] = None,
    gap: Annotated[
        str | None, typer.Option(metavar="VALUES", help="What to add to every roll of the first side: -2..2 or 0,2.")
    ] = None,
    runs: Runs = 1000,
    seed: Seed = None,
    cores: Cores = None,
    csv_file: Annotated[
        Path | None, typer.Option("--csv", metavar="PATH", help="Write the table as CSV. Give - for standard output.")
    ] = None,
    chart: Annotated[Path | None, typer.Option(metavar="PATH", help="Draw it to a .png, .svg or .pdf file.")] = None,
    as_json: AsJson = False,
) -> None:
    """Forecast one fight under several rulesets, or over a range of a setting or a skill gap."""
    from fatewright.cli import charts
    from fatewright.formats.fights import Source, variants
    from fatewright.formats.files import load

    if not rules and setting is None and gap is None:
        raise Malformed("Say what to compare: --rules once for each ruleset, or a --setting, or a --gap.")
    if as_json and csv_file == _STANDARD_OUTPUT:
        raise Malformed("--json and --csv - both write to standard output. Give --csv a file.")
    _check_outputs([path for path in (csv_file, chart) if path and path != _STANDARD_OUTPUT], file)
    if chart:
        charts.check(chart)
    source = Source(load(file), file.parent) if file else Source()
    seed = source.seed if seed is None else seed
    wanted, warnings = variants(source, seed, rules or (), setting, gap)
    warn(warnings)
    found = played([variant.fight for variant in wanted], runs, seed, cores)
    name = (setting or "").partition("=")[0].strip()
    labels = [_labels(variant, name) for variant in wanted]
    if as_json:
        keys = ({"rules": v.rules, "setting": {name: v.setting} if name else None, "gap": v.gap} for v in wanted)
        say_json({"seed": seed, "rows": [key | asdict(each) for key, each in zip(keys, found, strict=True)]})
    elif csv_file == _STANDARD_OUTPUT:
        typer.echo(_csv(labels, found), nl=False)
    else:
        _show(labels, found, seed)
    if csv_file and csv_file != _STANDARD_OUTPUT:
        _write(csv_file, _csv(labels, found).encode("utf-8-sig"))  # Excel needs the mark to read UTF-8.
    if chart:
        _write(chart, charts.drawn(labels, found, chart.suffix))


Labels = dict[str, str | int]
"""What sets one row apart, by column."""


def _labels(variant: Variant, setting: str) -> Labels:
    labels: Labels = {"rules": variant.rules}
    if setting:
        value = variant.setting
        labels[setting] = value if isinstance(value, str) or type(value) is int else json.dumps(value)
    if variant.gap is not None:
        labels["gap"] = variant.gap
    return labels


def _show(labels: Sequence[Labels], found: Sequence[Forecast], seed: int) -> None:
    stalled, sides = any(each.stalemates for each in found), found[0].sides
    wins = (f"{side.leader} wins" for side in sides)
    heads = [
        *(key.rpartition(".")[2].capitalize() for key in labels[0]),
        *wins,
        *["Stalemates"] * stalled,
        "Exchanges",
        "Fate points",
    ]
    rows = [
        [
            *(f"{value:+}" if key == "gap" else str(value) for key, value in label.items()),
            *(f"{side.wins:.1%} ± {side.margin * 100:.1f}" for side in each.sides),
            *[f"{each.stalemates:.1%}"] * stalled,
            f"{each.exchanges.mean:.1f}",
            f"{sum(side.fate_points for side in each.sides):.1f}",
        ]
        for label, each in zip(labels, found, strict=True)
    ]
    say_table(heads, rows, words=len(labels[0].keys() - {"gap"}))
    say(f"Runs of each: {found[0].runs:,}, from seed {seed}. The margins are for 95%.")


def _csv(labels: Sequence[Labels], found: Sequence[Forecast]) -> str:
    columns = [[*label.items(), *_figures(each)] for label, each in zip(labels, found, strict=True)]
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(_cell(head) for head, _ in columns[0])
    writer.writerows([_cell(value) for _, value in row] for row in columns)
    return text.getvalue()


def _figures(found: Forecast) -> Iterator[tuple[str, str | float]]:
    yield "runs", found.runs
    for number, side in enumerate(found.sides, start=1):
        yield f"side_{number}", ", ".join(side.names)
        yield f"side_{number}_wins", round(side.wins, 6)
        yield f"side_{number}_margin", round(side.margin, 6)
        yield f"side_{number}_fate_points", round(side.fate_points, 6)
    yield "stalemates", round(found.stalemates, 6)
    yield "exchanges", round(found.exchanges.mean, 6)


def _cell(value: str | float) -> str | float:
    """A spreadsheet runs text that starts like a formula, and names come from other people's files."""
    if not isinstance(value, str):
        return value
    # One that splits at semicolons would find a new cell after each.
    return ";".join("'" + part if _FORMULA.match(part) else part for part in inert(value).split(";"))


def _check_outputs(paths: Sequence[Path], script: Path | None) -> None:
    """Before the runs, which can be long."""
    taken = [script.resolve()] if script else []
    for path in paths:
        if path.is_dir() or not path.parent.is_dir():
            cause = "it is a folder" if path.is_dir() else f"there is no folder {path.parent}"
            raise Malformed(f"Cannot write {path}: {cause}. Choose another path.")
        if path.resolve() in taken:
            raise Malformed(f"{path} is named twice, and would be overwritten. Choose another path.")
        taken.append(path.resolve())


def _write(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        raise FatewrightError(f"Cannot write {path}: {error.strerror}. Choose another path.") from None
