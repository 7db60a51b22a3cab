"""fatewright rules."""

import json
import shutil
import textwrap
from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated, Any

import typer

from fatewright.cli.output import AsJson, say, say_json, warn
from fatewright.errors import Malformed


def rules(
    combination: Annotated[
        str | None,
        typer.Option("--rules", metavar="LIST", help="A base or a house-rules file, then any hacks: core,duel."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List the bases and hacks, or sum up one combination.

    Each rule of a combination is shown with its source. One that cannot work exits 2 and says why.
    """
    if combination is None:
        _list_parts(as_json)
    else:
        _sum_up(combination, as_json)


def _list_parts(as_json: bool) -> None:
    from fatewright.engine.core import catalog
    from fatewright.engine.core.parts import Base

    groups: dict[str, list[dict[str, Any]]] = {"bases": [], "hacks": []}
    for part in catalog.parts().values():
        settings = {
            key: {
                "default": None if field.is_required() else _plain(field.get_default(call_default_factory=True)),
                "description": field.description or "",
            }
            for key, field in part.settings_type().model_fields.items()
        }
        about: dict[str, Any] = {
            "name": part.name,
            "title": part.title,
            "description": part.description(),
            "settings": settings,
        }
        groups["bases" if issubclass(part, Base) else "hacks"].append(about)
    if as_json:
        say_json(groups)
        return
    for group, parts in groups.items():
        say(group.capitalize(), bold=True)
        for about in parts:
            _entry(about["name"], about["description"])
            if about["settings"]:
                _entry("", f"Settings: {', '.join(about['settings'])}.")
        say()
    say("To see a combination: fatewright rules --rules core,duel")


def _plain(value: object) -> object:
    from pydantic_core import to_jsonable_python

    return to_jsonable_python(value, fallback=str)


def _sum_up(combination: str, as_json: bool) -> None:
    from fatewright.engine.rules_summary import rulebook
    from fatewright.formats.rules import read_rules

    try:
        resolved = read_rules(combination, Path())
    except Malformed as error:
        # A place in a list that was typed on the command line is no help.
        raise Malformed(*(p if p.file else replace(p, path=p.path[1:]) for p in error.problems)) from None
    page = rulebook(resolved)
    warn(resolved.warnings)
    if as_json:
        parts = [asdict(choice) for choice in resolved.choices]
        lines = [asdict(rule) for rule in page]
        say_json({"title": resolved.title, "parts": parts, "rules": lines, "warnings": resolved.warnings})
        return
    say(resolved.title, bold=True)
    for rule in page:
        _entry(rule.topic, f"{rule.text} [{rule.source}]")
    say("\nSettings", bold=True)
    for part in (resolved.base, *(hack for hack in resolved.hacks if not hack.amends_base)):
        if settings := part.settings.model_dump(mode="json"):
            _entry(part.name, ", ".join(f"{k}: {json.dumps(v, ensure_ascii=False)}" for k, v in settings.items()))


def _entry(term: str, text: str) -> None:
    width = min(max(shutil.get_terminal_size().columns, 60), 120)
    head = f"  {term:<20} "
    say(textwrap.fill(text, width, initial_indent=head, subsequent_indent=" " * 23, break_on_hyphens=False))
