"""fatewright roll."""

from random import Random
from typing import Annotated

import typer

from fatewright.cli.output import AsJson, say, say_json


def roll(
    dice: Annotated[list[str] | None, typer.Argument(help="Such as 4dF+2 or 2d6-1. Default: 4dF.")] = None,
    seed: Annotated[int | None, typer.Option(help="Seed the dice, to get the same roll again.")] = None,
    as_json: AsJson = False,
) -> None:
    """Roll some dice."""
    from fatewright.dice.expression import throw
    from fatewright.dice.ladder import LADDER, signed

    thrown = throw(" ".join(dice or ["4dF"]), Random(seed))
    on_ladder = all(not handful.sides for handful in thrown.handfuls)
    if as_json:
        handfuls = [{"sides": h.sides or "F", "sign": h.sign, "faces": h.faces} for h in thrown.handfuls]
        word = LADDER.word(thrown.total) if on_ladder else ""
        parts = {"expression": thrown.expression, "dice": handfuls, "modifier": thrown.modifier}
        say_json({**parts, "total": thrown.total, "ladder": word or None})
        return
    terms = [f"{'−' if handful.sign < 0 else '+'} {handful}" for handful in thrown.handfuls]
    terms += [signed(thrown.modifier)] * bool(thrown.modifier)
    say(f"{' '.join(terms).removeprefix('+ ')} = {LADDER.name(thrown.total) if on_ladder else thrown.total}")
