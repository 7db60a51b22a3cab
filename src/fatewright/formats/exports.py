"""Characters as sheets that `fatewright import` reads back. Each is made from a view, so it holds only that."""

import io
import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.representer import SafeRepresenter

from fatewright.engine.books import own_harm
from fatewright.engine.books.aspects import PASSING_KINDS
from fatewright.engine.books.carried import NOT_CARRIED
from fatewright.engine.books.harm import slot_text
from fatewright.engine.books.sheets import GM_NOTES, AspectSheet, Sheet, StuntSheet
from fatewright.engine.inputs import Input, fold
from fatewright.engine.ruleset import Ruleset
from fatewright.model.cast import Aspect, Character
from fatewright.model.state import KERNEL, State

_HARM = ("consequence", "condition")
_RESERVED = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")
"""Names that Windows keeps for devices."""


def sheet_of(view: State, rules: Ruleset, character: Character) -> dict[str, Any]:
    id = character.id

    def added(kind: type[Input], owner: str) -> dict[str, Any]:
        kept = ((field, field.kept(view, owner)) for field in rules.vocabulary.fields_on(kind))
        return {field.name: list(it) if isinstance(it, tuple) else it for field, it in kept if it != field.default}

    def aspect(one: Aspect) -> dict[str, Any]:
        kind = None if one.kind == "character" else one.kind
        return _given(text=one.text, role=one.role, kind=kind, hidden=one.hidden) | added(AspectSheet, one.id)

    kinds = ("character", *rules.aspect_kinds)
    stunts = ({key: str(it) if isinstance(it, str) else it for key, it in asdict(s).items()} for s in character.stunts)
    sheet = _given(
        name=character.name,
        npc=character.npc,
        hidden=character.hidden,
        aspects=[aspect(one) for one in view.aspects_of(id) if one.kind in kinds and one.kind not in PASSING_KINDS],
        skills=dict(character.skills),
        stunts=[_given(**{**stunt, "id": None}) | added(StuntSheet, stunt["id"]) for stunt in stunts],
    )
    numbers = {"members": character.members, "boxes": character.boxes}
    numbers |= {} if character.npc else {"refresh": character.refresh, "fate_points": view.pool(id)}
    pools = {name: n for (owner, name), n in view.pools.items() if owner == id and n and name not in NOT_CARRIED}
    sheet |= {key: number for key, number in numbers.items() if number is not None} | added(Sheet, id)
    notes = _given(pools=pools, notes=character.notes, gm_notes=view.mark(id, KERNEL, GM_NOTES))
    return sheet | _harm(view, character) | notes


def _given(**keys: Any) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value}


def _harm(view: State, character: Character) -> dict[str, Any]:
    """Tracks and slots are written out only where they are the sheet's own, so that the rest follow the rules."""
    marked = {fold(track.name): sorted(box + 1 for box in track.marked) for track in character.tracks}
    written: dict[str, Any] = {}
    if (own := own_harm.own_tracks(view, character.id)) is not None:
        now = {fold(track.name): list(track.boxes) for track in character.tracks}
        written["tracks"] = [
            track.model_dump(mode="json", exclude_defaults=True)
            | _given(boxes=now.get(fold(track.name)), marked=marked.get(fold(track.name)))
            for track in own
        ]
    elif any(marked.values()):
        written["tracks"] = [{"name": t.name, "marked": marked[fold(t.name)]} for t in character.tracks if t.marked]
    if (slots := own_harm.own_slots(view, character.id)) is not None:
        written["slots"] = [_given(severity=rule.severity, name=rule.name, harm=harm) for rule, harm in slots]
    filled = [slot for slot in character.slots if slot.aspect]
    loose = (a for a in view.aspects_of(character.id) if a.kind in _HARM and a.id not in {s.aspect for s in filled})
    taken: dict[str, list[str]] = {}
    for severity, text in (*((s.severity, slot_text(view, s)) for s in filled), *((a.role, a.text) for a in loose)):
        taken.setdefault(severity or "consequence", []).append(text)
    return written | _given(consequences=taken, healing=[slot_text(view, slot) for slot in filled if slot.heals])


class _Representer(SafeRepresenter):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def _text(self, text: str) -> Any:
        # Our reader takes “nULL” for null, trims lines and mends no-break spaces, unless quotes and escapes stop it.
        guarded = text.lower() in ("null", "true", "false") or re.search(r"[^\S \n]| \n", text)
        return self.represent_scalar("tag:yaml.org,2002:str", text, '"' if guarded else "|" if "\n" in text else None)

    def _list(self, items: list[object]) -> Any:
        return self.represent_sequence("tag:yaml.org,2002:seq", items, all(isinstance(item, int) for item in items))


_Representer.add_representer(str, _Representer._text)
_Representer.add_representer(list, _Representer._list)


def as_yaml(data: object) -> str:
    yaml = YAML(typ="safe", pure=True)
    yaml.default_flow_style, yaml.width, yaml.allow_unicode = False, 100_000, True
    yaml.Representer = _Representer
    yaml.representer.sort_base_mapping_type_on_output = False
    yaml.dump(data, text := io.StringIO())
    return text.getvalue().replace("\xa0", "\\_")


def file_name(name: str, ending: str) -> str:
    """Letters and digits in any script, and nothing that a file system or a header would read as more."""
    stem = re.sub(r"[\W_]+", "-", unicodedata.normalize("NFKC", name).casefold())[:50].strip("-") or "unnamed"
    return f"{stem}{'-1' if _RESERVED.fullmatch(stem) else ''}{ending}"


def sheet_files(view: State, rules: Ruleset, characters: Iterable[Character] | None = None) -> Mapping[str, str]:
    """A file for each character, by default all in the view: its name, and its text."""
    found: dict[str, str] = {}
    for character in view.characters.values() if characters is None else characters:
        name, count = file_name(character.name, ".yaml"), 1
        while name in found:
            name = file_name(character.name, f"-{(count := count + 1)}.yaml")
        found[name] = as_yaml(sheet_of(view, rules, character))
    return found
