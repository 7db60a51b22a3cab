"""Finding the names in a script's expectations that belong to nobody and nothing."""

import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from typing import Any

from fatewright.engine.core.inputs import fold, keyword
from fatewright.errors import Problem, did_you_mean
from fatewright.formats.files import Keys
from fatewright.model.cast import GM
from fatewright.model.state import State

_COMPARED = 40


class ScriptNames:
    """Every character and aspect that a script has had so far."""

    def __init__(self) -> None:
        self._known: dict[str, dict[str, str]] = {"character": {}, "aspect": {}}
        self._written: set[str] = set()

    def learn(self, state: State, command: object = None) -> None:
        """A command's words count as aspects too, since with other dice it might have made one."""
        self._known["character"] |= {fold(c.name): c.name for c in state.characters.values()}
        self._known["aspect"] |= {fold(aspect.text): aspect.text for aspect in state.aspects.values()}
        self._written.update(map(fold, _texts(command)))

    def unknown(self, expected: Mapping[str, Any]) -> Iterator[Problem]:
        """Names that are expected to be there, and never were."""
        for path, noun, name, absent in _names(expected):
            if not absent and self._is_new(noun, name):
                yield self._problem(path, noun, name)

    def misspelt(self, expected: Mapping[str, Any]) -> Iterator[Problem]:
        """Names that are expected to be gone, and would pass only because they are misspelt."""
        for path, noun, name, absent in _names(expected):
            # “Goblin 3” is no slip for “Goblin 2”.
            others = (known[:_COMPARED] for known in self._known[noun] if _unnumbered(known) != _unnumbered(fold(name)))
            if absent and self._is_new(noun, name) and get_close_matches(fold(name)[:_COMPARED], list(others), 1, 0.75):
                yield self._problem(path, noun, name)

    def _is_new(self, noun: str, name: str) -> bool:
        return fold(name) not in self._known[noun] and not (noun == "aspect" and fold(name) in self._written)

    def _problem(self, path: Keys, noun: str, name: str) -> Problem:
        hint = did_you_mean(name, self._known[noun].values())
        return Problem(("expect", *path), f"Up to here, no {noun} is called “{name[:80]}”. {hint}")


def _names(expected: Mapping[str, Any]) -> Iterator[tuple[Keys, str, str, bool]]:
    """Each name: where it is, what it names, and whether that is expected to be absent."""
    for key, value in ((keyword(key), value) for key, value in expected.items()):
        if key in ("turn", "winner", "upper_hand") and isinstance(value, str):
            yield (key,), "character", value, False
        for name, wanted in value.items() if key in ("cast", "victories", "aspects") else ():
            yield (key, name), "aspect" if key == "aspects" else "character", name, wanted is None
            inner = {keyword(k): v for k, v in wanted.items()} if isinstance(wanted, Mapping) else {}
            if isinstance(holders := inner.get("free_invokes"), Mapping):
                path = (key, name, "free_invokes")
                yield from (((*path, holder), "character", holder, False) for holder in holders if fold(holder) != GM)
            yield from (((key, name, "aspects"), "aspect", text, False) for text in _texts(inner.get("aspects")))


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _texts(item)


def _unnumbered(name: str) -> str:
    return re.sub(r" ?[0-9]+$", "", name)
