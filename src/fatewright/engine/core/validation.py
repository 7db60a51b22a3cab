"""Reading a form, with every mistake reported at once in plain words."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, TypeVar, get_args

import pydantic
from pydantic_core import ErrorDetails

from fatewright.engine.core import catalog
from fatewright.engine.core.inputs import Command, FieldError, Form, Input, Vocabulary, keyword
from fatewright.errors import Malformed, Problem, did_you_mean

F = TypeVar("F", bound=Form)
Path = tuple[str | int, ...]

MOST_MISTAKES = 200
"""Each is worded with a search for what was meant, which takes time."""
_MOST_READINGS = 10
_BROKEN_TEXT = "This holds a broken character. Type it again."
_WANTED = {
    "string": "text",
    "int": "a whole number",
    "bool": "true or false",
    "tuple": "a list",
    "list": "a list",
    "dict": "a mapping of keys to values",
    "model": "a mapping of keys to values",
}


@dataclass(frozen=True, slots=True)
class NeedsPart(Problem):
    """A key or command that belongs to a base or hack that is not in play."""

    parts: tuple[str, ...] = ()


def read(kind: type[F], data: object, vocabulary: Vocabulary | None = None) -> F:
    vocabulary = vocabulary or Vocabulary()
    problems: dict[Path, Problem] = {}
    for _ in range(_MOST_READINGS):
        try:
            form = kind.model_validate(data, context=vocabulary)
        except pydantic.ValidationError as error:
            details = error.errors(include_url=False)
        except UnicodeEncodeError:
            raise Malformed(_BROKEN_TEXT) from None
        else:
            if problems:
                break
            return form
        for problem in _problems(details[:MOST_MISTAKES], kind, vocabulary):
            problems.setdefault(problem.path, problem)
        if len(details) > MOST_MISTAKES:
            raise Malformed(*problems.values(), "There are more mistakes after these. Mend these first.")
        # A mistake in a part's field hides the rest of its mapping, so read again without it.
        before = data
        for detail in details:
            if isinstance(cause := detail.get("ctx", {}).get("error"), FieldError):
                data = without(data, (*detail["loc"], cause.key))
        if data == before:
            break
    raise Malformed(*problems.values())


def without(data: Any, path: Path) -> Any:
    """A copy of some input, less the key at a path."""
    step, rest = path[0], path[1:]
    if isinstance(step, int) and isinstance(data, list | tuple):
        return [without(item, rest) if position == step else item for position, item in enumerate(data)]
    if isinstance(step, int):  # One item stood for a list of one.
        return without(data, rest)
    if not isinstance(data, Mapping):
        return data
    at = [key for key in data if keyword(str(key)) == keyword(step)]
    return {key: without(value, rest) if key in at else value for key, value in data.items() if rest or key not in at}


def read_command(data: object, commands: Mapping[str, type[Command]], vocabulary: Vocabulary) -> Command:
    if not isinstance(data, Mapping):
        raise Malformed("A command is a mapping with “do” and its fields, such as {do: end_scene}.")
    fields = {key: value for key, value in data.items() if keyword(str(key)) != "do"}
    names = [value for key, value in data.items() if key not in fields]
    if len(names) != 1 or not isinstance(names[0], str):
        raise Malformed("A command needs one “do” that says what to do, such as {do: end_scene}.")
    if kind := commands.get(name := keyword(names[0])):
        return read(kind, fields, vocabulary)
    if parts := [p.name for p in catalog.parts().values() if any(c.do == name for c in p.commands)]:
        raise Malformed(_needs(("do",), name, parts))
    raise Malformed(Problem(("do",), f"There is no command “{name[:80]}”. {did_you_mean(name, commands)}"))


def _needs(path: Path, name: str, parts: list[str]) -> Problem:
    message = f"“{name}” belongs to {' or '.join(parts)}. Turn that on in the rules, or leave it out."
    return NeedsPart(path, message, parts=tuple(parts))


def _problems(details: list[ErrorDetails], kind: type[Form], vocabulary: Vocabulary) -> Iterator[Problem]:
    holders = {detail["loc"][:depth] for detail in details for depth in range(len(detail["loc"]))}
    for detail in details:
        if detail["type"] == "too_short" and detail["loc"] in holders:
            continue  # It is only short of the items that were faulty.
        cause = detail.get("ctx", {}).get("error")
        path = tuple(step for step in detail["loc"] if step != "[key]")
        if isinstance(cause, FieldError):
            inner = cause.cause
            yield Problem((*path, cause.key), inner if isinstance(inner, str) else _explain(inner.errors()[0]))
        elif detail["type"] == "extra_forbidden":
            yield _unknown_key(_form_at(kind, path[:-1]), path, detail["input"], vocabulary)
        else:
            yield Problem(path, _explain(detail))


def _unknown_key(kind: type[Form], path: Path, value: object, vocabulary: Vocabulary) -> Problem:
    key = str(path[-1])
    known = [name for name in kind.model_fields if name != "extras"]
    if issubclass(kind, Input):
        known += [field.name for field in vocabulary.fields_on(kind)]
        installed = catalog.parts().values()
        if parts := [p.name for p in installed for f in p.fields if f.name == key and issubclass(kind, f.on)]:
            return _needs(path, key, parts)
    if value is None and ":" in key:
        fix = "Put a space after the colon."
    elif value is None and not get_close_matches(key, known):
        fix = "If it is the end of some text with a comma in it, put that text in quotes."
    elif "text" in known and isinstance(value, str) and not get_close_matches(key, known):
        fix = f"If it starts some text with a colon in it, put that text in quotes. {did_you_mean(key, known)}"
    else:
        fix = did_you_mean(key, known)
    return Problem(path, f"There is no such key. {fix}")


def _form_at(kind: type[Form], path: Path) -> type[Form]:
    for step in path:
        if isinstance(step, str) and step in kind.model_fields:
            kind = next(_forms_in(kind.model_fields[step].annotation), kind)
    return kind


def _forms_in(annotation: Any) -> Iterator[type[Form]]:
    if isinstance(annotation, type) and issubclass(annotation, Form):
        yield annotation
    for argument in get_args(annotation):
        yield from _forms_in(argument)


def _explain(detail: ErrorDetails) -> str:
    kind, limits, given = detail["type"], detail.get("ctx", {}), detail["input"]
    if kind == "missing":
        return "This is needed. Add it."
    if kind == "value_error":
        return str(limits["error"])
    if kind in ("literal_error", "enum"):
        known = [word.strip("'") for word in limits["expected"].replace(" or ", ", ").split(", ")]
        return f"{_shown(given)} is not one of the choices. {did_you_mean(str(given), known)}"
    if kind in ("too_long", "string_too_long"):
        return f"This is too long. Shorten it to {limits['max_length']}."
    if kind == "too_short":
        return f"Give at least {limits['min_length']}."
    if kind in ("greater_than_equal", "less_than_equal"):
        bound = f"at least {limits['ge']}" if "ge" in limits else f"at most {limits['le']}"
        return f"Give a number that is {bound}, not {given}."
    if kind == "string_unicode":
        return _BROKEN_TEXT
    if wanted := _WANTED.get(kind.partition("_")[0]):
        return f"Give {wanted}, not {_shown(given)}."
    return f"{detail['msg']}."


def _shown(value: object) -> str:
    if value is None:
        return "nothing"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, Mapping):
        return "a mapping"
    return "a list" if isinstance(value, list | tuple) else f"“{str(value)[:60]}”"
