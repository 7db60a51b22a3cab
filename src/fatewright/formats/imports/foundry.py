"""Actors from Foundry: those of Fate Core Official, with its character defaults, and those of FateX."""

import operator
from collections.abc import Callable, Iterator
from typing import Any

from fatewright.errors import Malformed
from fatewright.formats.imports import labels, loose
from fatewright.formats.imports.found import Boxes, Found, Person, Wound
from fatewright.formats.imports.loose import Record, at, records

_OFFICIAL = ("fate-core-official", "ModularFate", "FateCoreOfficial")
_FATEX_ITEMS = ("aspect", "stress", "consequence", "stunt")
_ACTIONS = {"overcome": "overcome", "caa": "create_advantage", "attack": "attack", "defend": "defend"}
_MOST_BOXES = 100
_COMPARISONS: dict[int | None, Callable[[int, int], bool]] = dict(
    enumerate((operator.eq, operator.ne, operator.gt, operator.lt, operator.ge, operator.le))
)


def read(data: Record) -> Found | None:
    system = _system(data)
    if "default_name" in data:
        person = _official(data.get("default_name"), data, records(data.get("extras")))
        person.note("Description", loose.text(data.get("default_description")))
        return Found("a Fate Core Official character default", [person])
    if "skillTotal" in data or "refreshTotal" in data or ("identifier" in data and "types" in data):
        raise Malformed("These are a Foundry world's settings, with no character in them. Export an actor instead.")
    if not system and not ("items" in data and "type" in data):
        return None
    if data.get("type") == "Thing":
        raise Malformed("This is a Fate Core Official container, not a character. Export an actor instead.")
    if data.get("type") in _OFFICIAL or ("tracks" in system and "aspects" in system):
        person = _official(data.get("name"), system, records(data.get("items")))
        return Found("a Fate Core Official actor", [person])
    if "fatepoints" in system or any(item.get("type") in _FATEX_ITEMS for item in records(data.get("items"))):
        return Found("a FateX actor", [_fatex(data)])
    origin = loose.line(at(data, "flags", "exportSource", "system") or at(data, "_stats", "systemId"))[:40]
    raise Malformed(
        f"This is a Foundry file for another game{f' ({origin})' if origin else ''}, or not an actor. "
        "Export an actor from Fate Core Official or FateX."
    )


def _system(document: Record) -> Record:
    """Before Foundry 10 it was called data."""
    return next((found for key in ("system", "data") if isinstance(found := document.get(key), dict)), {})


def _official(name: object, system: Record, extras: list[Record]) -> Person:
    """An active extra's entries are already on the actor, so only its words are read."""
    person, details = Person(loose.line(name)), system.get("details")
    person.fate_points = loose.count(at(details, "fatePoints", "current"))
    person.refresh = loose.count(at(details, "fatePoints", "refresh"))
    for key in ("pronouns", "description", "biography", "notes"):
        if at(details, key, "GM"):
            person.gm_notes = "\n".join(filter(None, (person.gm_notes, loose.text(at(details, key, "value")))))
        else:
            person.note(key.capitalize(), loose.text(at(details, key, "value")))
    person.note("Boosts", str(loose.count(at(details, "fatePoints", "boosts")) or ""))
    for aspect in records(system.get("aspects")):
        label, text = loose.line(aspect.get("name")), loose.text(aspect.get("value"))
        person.aspects.append((labels.role(label), text))
        person.note(text or label, loose.text(aspect.get("notes")))
    for skill in records(system.get("skills")):
        label, rank = loose.line(skill.get("name"))[:200], loose.number(skill.get("rank")) or 0
        if label and (rank or not skill.get("hidden")):
            person.rate(label, rank)
    person.stunts = [_stunt(stunt) for stunt in records(system.get("stunts"))]
    for track in records(system.get("tracks")):
        if track.get("enabled") is not False:
            _track(person, track)
    for extra in extras:
        body = _system(extra)
        idle = (e.get("name") for key in ("aspects", "skills", "stunts", "tracks") for e in records(body.get(key)))
        words = [at(body, "description", "value"), body.get("permissions"), body.get("costs")]
        words += ["Not in use: " + ", ".join(map(loose.line, idle))] if body.get("active") is False else []
        text = "\n".join(filter(None, map(loose.text, words)))
        person.note("Extra", f"{loose.line(extra.get('name'))}\n{text}".strip())
    return person


def _stunt(stunt: Record) -> dict[str, Any]:
    actions = [action for key, action in _ACTIONS.items() if stunt.get(key) is True]
    skill, bonus = loose.line(stunt.get("linked_skill"))[:200], loose.number(stunt.get("bonus")) or 0
    return {
        "name": loose.line(stunt.get("name"))[:200] or "Stunt",
        "text": "\n".join(filter(None, (loose.text(stunt.get(key)) for key in ("description", "notes")))),
        "bonus": bonus if abs(bonus) <= 99 else 0,
        "using": None if skill in ("None", "Special") else skill,
        "action": actions[0] if len(actions) == 1 else None,
    }


def _track(person: Person, track: Record) -> None:
    name, aspect = loose.line(track.get("name"))[:200] or "Track", track.get("aspect")
    worth, ticks = loose.count(track.get("harm_can_absorb")), track.get("box_values")
    if not isinstance(ticks, list) or not ticks:
        ticks = [False] * min(loose.count(track.get("boxes")) or 0, _MOST_BOXES)
    marked = [n for n, ticked in enumerate(ticks, 1) if ticked is True]
    condition = bool(at(aspect, "as_name")) or "name" in loose.line(aspect).casefold()
    when_marked = bool(at(aspect, "when_marked")) or "marked" in loose.line(aspect)
    person.note(name, loose.text(track.get("notes")))
    severity = labels.severity_worth(worth)
    if (when_marked and len(ticks) <= 1 and (severity or not ticks)) or (condition and severity and len(ticks) == 1):
        own = labels.slot_name(name) if ticks else ""
        text = loose.text(at(aspect, "name")) * (not condition) or name * len(marked)
        person.slots.append(Wound(severity or labels.severity(name) or "mild", text, own, labels.harm(name)))
    elif ticks:
        rising = track.get("label") == "escalating"
        values = [n if rising else worth or 1 for n in range(1, len(ticks) + 1)]
        stress = not (condition or when_marked) and bool(rising or worth or labels.says(labels.STRESS, name))
        person.tracks.append(Boxes(name, values, marked, labels.harm(name), stress))
        person.note(name, "" if condition else loose.text(at(aspect, "name")))


def _fatex(actor: Record) -> Person:
    person, system, items = Person(loose.line(actor.get("name"))), _system(actor), records(actor.get("items"))
    person.fate_points = loose.count(at(system, "fatepoints", "current"))
    person.refresh = loose.count(at(system, "fatepoints", "refresh"))
    person.note("Biography", loose.text(at(system, "biography", "value")))
    for item in items:
        if item.get("type") == "skill" and (name := loose.line(item.get("name"))[:200]):
            person.rate(name, loose.number(_system(item).get("rank")) or 0)
    for item in items:
        kind, body, name = item.get("type"), _system(item), loose.line(item.get("name"))[:200]
        label, value = loose.line(body.get("label")) or name, loose.text(body.get("value"))
        about = "\n".join(dict.fromkeys(loose.text(body.get(key)) for key in ("shortDescription", "description")))
        if kind == "aspect":
            person.aspects.append((labels.role(label), value))
        elif kind == "stunt":
            person.stunts.append({"name": name or "Stunt", "text": about.strip()})
        elif kind == "stress" and _enabled(person, item):
            person.tracks += _fatex_stress(person, item)
        elif kind == "consequence" and (value or _enabled(person, item)):
            severity = labels.severity_worth(loose.count(body.get("icon"))) or labels.severity(label) or "mild"
            own = label[:200] if loose.number(body.get("type")) == 1 else ""
            text = own * bool(body.get("active")) if own else value
            person.slots.append(Wound(severity, text, own, labels.harm(label)))
        elif kind not in ("skill", "stress", "consequence"):
            person.note(loose.line(kind).capitalize(), f"{name}\n{about.strip()}".strip())
    return person


def _fatex_stress(person: Person, item: Record) -> list[Boxes]:
    body, name = _system(item), loose.line(item.get("name"))[:200] or "Stress"
    earned = sum(loose.count(r.get("argument")) or 0 for r, met in _references(person, item, 1) if met)
    size = min((loose.count(body.get("size")) or 0) + earned, _MOST_BOXES)
    written = loose.line(body.get("value"))
    mask = int(written) if written.isdecimal() and len(written) < 40 else 0
    style, custom = loose.number(body.get("labelType")), loose.line(body.get("customLabel")).split()
    custom += [""] * size
    values = [1 if style == 1 else (loose.count(custom[n]) or 1) if style == 2 else n + 1 for n in range(size)]
    marked = [n + 1 for n in range(size) if mask >> n & 1]
    return [Boxes(name, values, marked, labels.harm(name))] if size else []


def _references(person: Person, item: Record, kind: int) -> Iterator[tuple[Record, bool]]:
    """Each condition on a skill, and whether it is met. Those of kind 0 enable the item, and of kind 1 add boxes."""
    ratings = {name.casefold(): rating for name, rating in person.skills.items()}
    for reference in records(at(item, "flags", "fatex", "skillReferences")):
        if (loose.number(reference.get("type")) or 0) == kind:
            compare = _COMPARISONS.get(loose.number(reference.get("operator")), operator.ge)
            rating = ratings.get(loose.line(reference.get("skill")).casefold(), 0)
            yield reference, compare(rating, loose.number(reference.get("condition")) or 0)


def _enabled(person: Person, item: Record) -> bool:
    met = [met for _, met in _references(person, item, 0)]
    needs_all = loose.number(at(item, "flags", "fatex", "skillReferenceSettings", "conjunction")) == 1
    return not met or (all(met) if needs_all else any(met))
