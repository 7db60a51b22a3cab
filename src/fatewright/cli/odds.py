"""fatewright odds."""

from __future__ import annotations

import re
from collections.abc import Iterable
from enum import StrEnum
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from fatewright.cli.output import AsJson, say, say_json, warn
from fatewright.errors import Malformed, did_you_mean

if TYPE_CHECKING:
    from fatewright.engine.core.ruleset import Ruleset
    from fatewright.odds.fights import Matchup

MOST_RATING = 30
MOST_INVOKES = 20
MOST_CONTEST_INVOKES = 5
MOST_FATE_POINTS = 99
MOST_RUNS = 1_000_000
_BAR = 40
_LONGEST_FRACTION = 60

odds = typer.Typer(help="Work out the odds of dice, a roll, a contest or a fight.", no_args_is_help=True)

Rules = Annotated[
    str, typer.Option("--rules", metavar="LIST", help="A base or a house-rules file, then any hacks: core,low-powered.")
]


class Invoking(StrEnum):
    NONE = "none"
    BONUS = "bonus"
    ALL = "all"


class Harm(StrEnum):
    PHYSICAL = "physical"
    MENTAL = "mental"


def _rating(name: str, about: str) -> Any:
    return typer.Option(name, min=-MOST_RATING, max=MOST_RATING, metavar="N", help=about)


@odds.command()
def dice(
    name: Annotated[
        str | None, typer.Argument(help="4df, dry, d20, d6-d6, 4d6 or 4d6-pips. Default: the rules' own.")
    ] = None,
    rules: Rules = "core",
    as_json: AsJson = False,
) -> None:
    """The chance of each result on a set of dice."""
    from fatewright.dice.ladder import signed
    from fatewright.dice.systems import DICE_SYSTEMS, FATE_DICE
    from fatewright.odds.asking import distance, distribution

    system = _read(rules).slots.dice if name is None else DICE_SYSTEMS.get(name.strip().lower())
    if not system:
        raise Malformed(f"There are no dice called “{name}”. {did_you_mean(name or '', DICE_SYSTEMS)}")
    chances = distribution(system)
    apart = distance(chances, distribution(FATE_DICE))
    if as_json:
        say_json({"dice": system.name, "distribution": chances, "distance_from_4df": apart})
        return
    say(f"{system.name}: {system.about}", bold=True)
    say(f"{'Result':>6} {'Chance':>9} {'':>6} {'Or more':>8}")
    for result, chance in chances.items():
        or_more = sum(p for other, p in chances.items() if other >= result)
        bar = "#" * round(_BAR * chance / max(chances.values()))
        say(f"{signed(result):>6} {chance!s:>9} {float(chance):>6.1%} {float(or_more):>8.1%}  {bar}")
    if apart:
        say(f"Distance from 4dF (total variation): {_exactly(apart)}")


@odds.command()
def roll(
    rating: Annotated[int, _rating("--rating", "What is added to the dice.")],
    difficulty: Annotated[int, _rating("--difficulty", "The number to reach.")],
    rules: Rules = "core",
    invokes: Annotated[
        int, typer.Option(min=0, max=MOST_INVOKES, metavar="N", help="Invokes to spend, played best.")
    ] = 0,
    flags: Annotated[
        list[str] | None,
        typer.Option("--with", metavar="FLAG", help="Turn on a flag that the rules add to a roll, such as advantage."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """The chance of each outcome of one roll."""
    from fatewright.odds.rolls import roll_odds

    found = roll_odds(_read(rules), rating, difficulty, invokes, flags or ())
    if as_json:
        chances = {str(outcome): chance for outcome, chance in found.chances.items()}
        say_json({**chances, "tie_or_better": found.tie_or_better, "assumptions": found.assumptions})
        return
    say(f"A tie or better: {_exactly(found.tie_or_better)}", bold=True)
    for outcome, chance in found.chances.items():
        say(f"  {outcome:<8} {float(chance):>6.1%}  {chance}")
    _assuming(found.assumptions)


@odds.command()
def contest(
    a: Annotated[int, _rating("--a", "A's rating.")],
    b: Annotated[int, _rating("--b", "B's rating.")],
    rules: Rules = "core",
    fate_points: Annotated[str, typer.Option(metavar="A,B", help="Each side's invokes for the whole contest.")] = "0,0",
    as_json: AsJson = False,
) -> None:
    """The chance that A wins a contest."""
    from fatewright.odds.contests import contest_odds

    found = contest_odds(_read(rules), a, b, _points(fate_points, MOST_CONTEST_INVOKES))
    if as_json:
        say_json({"a_wins": found.a_wins, "assumptions": found.assumptions})
        return
    say(f"A wins: {_exactly(found.a_wins)}", bold=True)
    _assuming(found.assumptions)


@odds.command()
def fight(
    a: Annotated[str, typer.Option("--a", metavar="N|SHEET", help="Who attacks first: a rating, or a sheet's file.")],
    b: Annotated[str, typer.Option("--b", metavar="N|SHEET", help="The other: a rating, or a sheet's file.")],
    rules: Rules = "core",
    fate_points: Annotated[
        str | None, typer.Option(metavar="A,B", help="Each side's fate points. Default: the sheets', or refresh.")
    ] = None,
    invokes: Annotated[
        Invoking, typer.Option(help="None, only for +2, or for rerolls too, which takes ten times as long.")
    ] = Invoking.BONUS,
    harm: Annotated[Harm, typer.Option(help="The kind of conflict.")] = Harm.PHYSICAL,
    runs: Annotated[
        int, typer.Option(min=1, max=MOST_RUNS, metavar="N", help="Fights to play, if it must simulate.")
    ] = 500,
    seed: Annotated[int, typer.Option(metavar="N", help="Seed the dice, if it must simulate.")] = 0,
    as_json: AsJson = False,
) -> None:
    """The chance that A takes B out, when both play their best."""
    from dataclasses import asdict, replace

    from rich.console import Console
    from rich.progress import Progress

    from fatewright.odds.fights import fight_odds

    points = None if fate_points is None else _points(fate_points, MOST_FATE_POINTS)
    matchup = replace(_matchup(_read(rules), a, b, points), invokes=invokes.value, harm=harm.value)
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Working it out", total=1)
        found = fight_odds(matchup, runs=runs, seed=seed, progress=lambda done: bar.update(task, completed=done))
    if as_json:
        say_json(asdict(found))
        return
    if found.exact:
        how = f"{found.a_wins:.2%}, solved over {found.states:,} states"
    else:
        how = f"{found.a_wins:.1%} ± {found.margin:.1%}, simulated over {found.runs:,} fights"
    say(f"{matchup.state.name_of(matchup.a)} wins: {how}", bold=True)
    _assuming(found.assumptions)


def _read(rules: str) -> Ruleset:
    from fatewright.formats.rules import read_rules

    resolved = read_rules(rules, Path())
    warn(resolved.warnings)
    return resolved


def _number(text: str) -> int | None:
    from fatewright.dice.ladder import plain_minus

    return int(plain) if re.fullmatch(r"[+-]?[0-9]{1,9}", plain := plain_minus(text).strip()) else None


def _points(text: str, most: int) -> tuple[int, int]:
    match [_number(piece) for piece in text.split(",")]:
        case [int(a), int(b)] if min(a, b) >= 0 and max(a, b) <= most:
            return a, b
    raise Malformed(f"--fate-points takes two numbers from 0 to {most}, A's and then B's, such as 3,3. Not “{text}”.")


def _matchup(rules: Ruleset, a: str, b: str, points: tuple[int, int] | None) -> Matchup:
    from fatewright.engine.game import Game
    from fatewright.formats.files import load
    from fatewright.formats.sheets import add_sheets
    from fatewright.odds.fights import bare_matchup, sheets_matchup

    first, second = _number(a), _number(b)
    if first is not None and second is not None:
        if max(abs(first), abs(second)) > MOST_RATING:
            raise Malformed(f"A rating runs from −{MOST_RATING} to +{MOST_RATING}. Give a smaller one.")
        return bare_matchup(rules, first, second, fate_points=points)
    if first is not None or second is not None:
        raise Malformed("Give --a and --b as two ratings, such as 3 and 2, or as two sheets' files. Not one of each.")
    game = Game.new(rules.choices)
    for count, file in enumerate((a, b), start=1):
        warn(add_sheets(game, load(Path(file))))
        if len(game.state.characters) > count:
            raise Malformed(f"{file} holds several sheets. Give a file with one, or use fatewright forecast.")
    return sheets_matchup(game.state, *game.state.characters, fate_points=points)


def _exactly(chance: Fraction) -> str:
    return f"{float(chance):.2%}" + (f" ({chance})" if len(str(chance)) <= _LONGEST_FRACTION else "")


def _assuming(assumptions: Iterable[str]) -> None:
    say("\nAssumptions")
    for assumption in assumptions:
        say(f"- {assumption}")
