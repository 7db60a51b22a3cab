"""What the commands print. Results go to standard output, and everything else to standard error."""

import codecs
import io
import json
import re
import sys
from collections.abc import Iterable
from typing import Annotated

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]

MOST_PROBLEMS = 50
_ACTIVE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


_PLAIN = {"−": "-", "–": "-", "→": "->", "×": "x", "“": '"', "”": '"', "’": "'", "…": "...", "·": "-"}


def suit_the_terminal() -> None:
    """An old code page lacks some of our characters, and must not turn −2 into ?2."""
    codecs.register_error("fatewright", _plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="fatewright")


def _plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_PLAIN.get(character, "?") for character in error.object[error.start : error.end]), error.end


def inert(text: str) -> str:
    """Files come from other people, and a control character in one must not drive the terminal."""
    return _ACTIVE.sub(lambda match: ascii(match[0])[1:-1], text)


def say(text: str = "", *, bold: bool = False) -> None:
    typer.secho(inert(text), bold=bold or None)


def say_json(value: object) -> None:
    typer.echo(json.dumps(value, indent=2, default=str))


def warn(warnings: Iterable[object]) -> None:
    for warning in warnings:
        typer.secho(inert(f"Warning: {warning}"), err=True, fg="yellow")


def complain(problems: Iterable[object]) -> None:
    found = list(problems)
    for problem in found[:MOST_PROBLEMS]:
        typer.secho(inert(str(problem)), err=True, fg="red")
    if more := found[MOST_PROBLEMS:]:
        typer.echo(f"… and {len(more)} more.", err=True)
