"""Importing a file: from its bytes to one command and a report. No path or address in it is ever followed."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from fatewright.engine import catalog
from fatewright.engine.commands.cast import MOST_CHARACTERS
from fatewright.engine.commands.imports import ImportSheets
from fatewright.engine.inputs import LONGEST_LIST
from fatewright.engine.parts import Base
from fatewright.engine.ruleset import Ruleset
from fatewright.errors import Malformed, Problem
from fatewright.formats import files
from fatewright.formats.checking import best_rules, kind_of
from fatewright.formats.imports import fari, fitting, foundry, loose
from fatewright.formats.imports.found import Found
from fatewright.formats.imports.trial import Item, Purpose, Trial
from fatewright.model.state import State

__all__ = ["MOST_BYTES", "Import", "Item", "Purpose", "read_import"]

MOST_BYTES = 20_000_000
"""A Fari backup may hold pictures. Our own sheets have the smaller limit of every YAML file."""
MOST_DEPTH = 60
MOST_VALUES = 1_000_000

_NOT_SHEETS = {
    "script": "This is a script. Run it with “fatewright play”, or import a file that holds only its sheets.",
    "house-rules": "These are house rules. Paste them under Rules, Change, or name them with --rules.",
}


@dataclass
class Import:
    source: str
    rules: Ruleset
    cast: list[dict[str, Any]] = field(default_factory=list)
    scenes: list[dict[str, Any]] = field(default_factory=list)
    off_stage: bool = False
    """A backup holds the GM's secrets among the party, so nobody in it is shown until the GM says."""
    report: list[Item] = field(default_factory=list)

    @property
    def command(self) -> dict[str, Any]:
        return {"do": ImportSheets.do, "cast": self.cast, "scenes": self.scenes, "off_stage": self.off_stage}


def read_import(
    data: bytes, name: str, rules: Ruleset | None = None, *, state: State | None = None, purpose: Purpose = "any"
) -> Import:
    """Fit a file to `rules`, or to the base that suits it best. `state` is the table that it is for."""
    try:
        if len(data) > MOST_BYTES:
            raise Malformed(f"This is larger than {MOST_BYTES // 1_000_000} MB. Export one character or scene from it.")
        found = _foreign(data)
        if found is None:
            document = files.read_yaml(data, name)
            if advice := _NOT_SHEETS.get(kind_of(document)):
                raise Malformed(advice)
            trial = Trial(rules or best_rules(document), state, purpose)
            return Import("a Fatewright sheet", trial.rules, trial.own_sheets(document), report=trial.report)
        if not (found.cast or found.scenes):
            raise Malformed(f"This is {found.source}, with no character or scene in it. Export it again.")
        casts = [len(found.cast), *(len(scene.cast) for scene in found.scenes)]
        if max(len(found.scenes), *casts) > LONGEST_LIST or sum(casts) > MOST_CHARACTERS:
            most = f"{LONGEST_LIST} characters or scenes, or {MOST_CHARACTERS} characters with the scenes' NPCs"
            raise Malformed(f"This holds over {most}. Export the ones that you need.")
        trial = Trial(rules or _likely_base(found), state, purpose)
        cast, scenes = list(map(trial.person, found.cast)), list(map(trial.place, found.scenes))
        return Import(found.source, trial.rules, cast, scenes, found.backup and purpose != "player", trial.report)
    except Malformed as error:
        placed = (p if p.file else Problem(p.path, p.message, name, p.line) for p in error.problems)
        raise Malformed(*placed) from None


def _foreign(data: bytes) -> Found | None:
    """None for what may be one of our own files."""
    if data.startswith(b"PK\x03\x04"):
        raise Malformed("This is a zip file. Unpack it, and import the character or scene in it.")
    text = files.unfenced(files.decoded(data)).strip(" \t\r\n\x1a")
    if not text.startswith(("{", "[")):
        return None
    try:
        parsed = json.loads(text.replace("\xa0", " "), strict=False)
    except RecursionError:
        raise _too_deep() from None
    except ValueError as error:
        if not re.search(r'"(fariType|pages|stressTracks|indexCards|system|default_name)"', text):
            return None
        cause = f"This is not whole JSON: {getattr(error, 'msg', 'a number is too long')}. Export it again."
        raise Malformed(Problem((), cause, line=getattr(error, "lineno", None))) from None
    _check_size(parsed)
    each = [
        fari.read(one) or foundry.read(one) for one in ([parsed] if isinstance(parsed, dict) else loose.records(parsed))
    ]
    found = [one for one in each if one]
    if len(each) <= 1 or not found:
        return found[0] if found else None
    if len(found) < len(each):
        raise Malformed("This list mixes another tool's characters with something else. Import them apart.")
    cast, scenes = [p for one in found for p in one.cast], [s for one in found for s in one.scenes]
    return Found("a list of characters", cast, scenes)


def _too_deep() -> Malformed:
    return Malformed(f"This is nested more than {MOST_DEPTH} deep. Is it the right file?")


def _check_size(parsed: object) -> None:
    level, values = [parsed], 0
    for _ in range(MOST_DEPTH):
        inner = (
            item.values() if isinstance(item, Mapping) else item for item in level if isinstance(item, dict | list)
        )
        level = [item for items in inner for item in items]
        if (values := values + len(level)) > MOST_VALUES:
            raise Malformed(f"This holds over {MOST_VALUES:,} values. Export the characters that you need.")
    if level:
        raise _too_deep()


def _likely_base(found: Found) -> Ruleset:
    people = [*found.cast, *(person for scene in found.scenes for person in scene.cast)]
    bases = sorted((part for part in catalog.parts().values() if issubclass(part, Base)), key=lambda part: part.rank)
    return max((Ruleset([base.name]) for base in bases), key=lambda rules: fitting.likeness(people, rules))
