"""The Python API."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random
from typing import Any

from fatewright.engine import log
from fatewright.engine.commands.cast import AddCharacter
from fatewright.engine.game import Game
from fatewright.engine.reading import read
from fatewright.engine.summary import summary


class Table:
    """A game in memory, inside its first session and scene. Commands are the GM's."""

    def __init__(
        self,
        rules: str | Sequence[str | Mapping[str, Any]] = "core",
        cast: Sequence[Mapping[str, Any]] = (),
        *,
        seed: int | None = None,
    ) -> None:
        self._game = Game.new(rules.split(",") if isinstance(rules, str) else rules, rng=Random(seed))
        for sheet in cast:
            self._game.do(read(AddCharacter, sheet, self._game.rules.vocabulary), fixed=True)

    def do(self, command: str, /, **fields: Any) -> None:
        self._game.do(self._game.rules.read({"do": command, **fields}))

    def __getattr__(self, command: str) -> Callable[..., None]:
        if command.startswith("_") or command not in self._game.rules.commands:
            raise AttributeError(command)
        return partial(self.do, command)

    def summary(self) -> dict[str, Any]:
        return summary(self._game.state, self._game.rules)

    def log(self) -> list[str]:
        ladder = self._game.rules.slots.ladder
        return [str(line) for step in self._game.steps if not step.undone for line in log.lines(step, ladder)]
