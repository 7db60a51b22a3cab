"""Everything that can go wrong through no fault of the program."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

_COMPARED = 40


class FatewrightError(Exception):
    """The message names the cause and the fix, and nothing has changed."""


@dataclass(frozen=True, slots=True)
class Problem:
    """One mistake in some input, at a path of keys and list positions, and where that is if it came from a file."""

    path: tuple[str | int, ...]
    message: str
    file: str = ""
    line: int | None = None

    def __str__(self) -> str:
        place = ", ".join(filter(None, (self.file, f"line {self.line}" if self.line else "")))
        keys = ".".join(str(step + 1) if isinstance(step, int) else step[:80] for step in self.path)
        return ": ".join(filter(None, (place, keys, self.message)))


class Malformed(FatewrightError):
    """The input cannot be read: a wrong key, type or value."""

    def __init__(self, *problems: Problem | str) -> None:
        self.problems = tuple(Problem((), p) if isinstance(p, str) else p for p in problems)
        super().__init__("\n".join(map(str, self.problems)))


class Refused(FatewrightError):
    """The command was understood, but cannot be done now. `rule` names the rule that stops it."""

    def __init__(self, message: str, rule: str = "", *, forceable: bool = False) -> None:
        super().__init__(message)
        self.rule = rule
        self.forceable = forceable


class NotFound(Refused):
    """A name matches nothing that this seat can see."""


class Ambiguous(Refused):
    """A name or an answer fits more than one thing."""


class NotYours(Refused):
    """The command belongs to another seat."""


def did_you_mean(given: str, known: Iterable[str]) -> str:
    """A sentence that suggests the nearest known name, else lists them."""
    names = {name.casefold(): name for name in known}
    # Comparing takes time with the cube of the length, so only beginnings are compared.
    starts = {key[:_COMPARED]: name for key, name in reversed(names.items())}
    if close := get_close_matches(given.casefold()[:_COMPARED], starts, n=1):
        return f"Did you mean “{starts[close[0]]}”?"
    if not names:
        return "There are none."
    listed = list(names.values())
    return f"Choose from: {', '.join(listed[:20])}{', …' if len(listed) > 20 else '.'}"
