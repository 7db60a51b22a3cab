"""A field that gives something for each of several characters, such as their dice for initiative."""

from collections.abc import Mapping, Sequence
from typing import Annotated

import pydantic

from fatewright.kit import Malformed, Name, Play, Several


def _as_lines(value: object) -> object:
    """A script gives a mapping and the page gives lines. Both are kept as lines, such as “Marshal: +2”."""
    if not isinstance(value, Mapping):
        return value
    return [f"{name}: {_written(given)}" for name, given in value.items()]


def _written(given: object) -> str:
    if isinstance(given, list | tuple):
        return ", ".join(map(str, given))
    # With a d20, a bare 2 would be read as its face.
    return f"{given:+d}" if type(given) is int else str(given)


ByName = Annotated[
    Several[Name], pydantic.BeforeValidator(_as_lines), pydantic.WithJsonSchema({"type": ["object", "array"]})
]


def by_character(play: Play, lines: Sequence[str]) -> dict[str, str]:
    given = {}
    for name, _, value in (line.rpartition(":") for line in lines):
        if not (name.strip() and value.strip()):
            raise Malformed("Give initiative by name, such as “Marshal: +2”.")
        given[play.character(name.strip()).id] = value.strip()
    return given
