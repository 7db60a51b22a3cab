"""5etools JSON, whose prose is full of tags such as {@hit 4}."""

from collections.abc import Mapping
from typing import Any

from fatewright.srd.blocks import Kind
from fatewright.srd.reading.draft import Draft
from fatewright.srd.reading.fivetools_tags import untagged
from fatewright.srd.reading.records import Filler, Record, as_list, as_record, bracketed, feet, words
from fatewright.srd.terms import ABILITIES, SIZES

_SIZES = {size[0]: size for size in SIZES}
_ALIGNMENTS = {"L": "lawful", "C": "chaotic", "G": "good", "E": "evil", "N": "neutral", "U": "unaligned"}
_SECTIONS: Mapping[str, Kind] = {
    "trait": "trait",
    "action": "action",
    "bonus": "bonus_action",
    "reaction": "reaction",
    "legendary": "legendary",
    "mythic": "mythic",
}
_LISTS = {
    "Damage Vulnerabilities": "vulnerable",
    "Damage Resistances": "resist",
    "Damage Immunities": "immune",
    "Condition Immunities": "conditionImmune",
}
_MOST_DEPTH = 12


def fivetools(record: Record, file: str) -> Draft:
    fill, get = Filler(record, file, record.get("name")), record.get
    sizes = [_SIZES.get(words(size), words(size)) for size in as_list(get("size"))]
    fill.describe("type", sizes, *_type(get("type")), _alignment(get("alignment")))
    fill.put("Armor Class", "ac", untagged(words([_armor(item) for item in as_list(get("ac"))])))
    health = as_record(get("hp"))
    average = words(health.get(health.first("average", "special")))
    fill.put("Hit Points", "hp", f"{average} {bracketed(health.get('formula'))}" if health else None)
    fill.put("Speed", "speed", untagged(feet(get("speed"))))
    fill.scores("str", ((ability, get(ability)) for ability in ABILITIES))
    fill.put("Saving Throws", "save")
    skills = as_record(get("skill"))
    fill.put("Skills", "skill", words({k: v for k, v in skills.items() if k != "other"}) if skills else None)
    for choice in as_list(skills.get("other")):
        fill.note(f"It has one more skill, of: {words(as_record(choice).get('oneOf'))}.")
    for label, key in _LISTS.items():
        fill.put(label, key, untagged(_listed(get(key), key, "; ")))
    passive = words(get("passive"))
    fill.put("Senses", "senses", untagged(words([get("senses"), passive and f"passive Perception {passive}"])))
    fill.put("Languages", "languages", untagged(words(get("languages"))))
    gear = (words(as_record(item).get("item", item)).partition("|")[0] for item in as_list(get("gear")))
    fill.put("Gear", "gear", words(list(gear)))
    fill.put("Challenge", "cr", words(as_record(get("cr")).get("cr", get("cr"))))
    # The format leaves the number out when it is three.
    count = f"{words(get('legendaryActions')) or 3} legendary actions"
    fill.put("Legendary Actions", "legendaryActions", f"{_prose(get('legendaryHeader'))} {count}")
    for key, kind in _SECTIONS.items():
        for item in fill.items(key):
            fill.entry(kind, untagged(words(item.get("name"))), _prose(item.get("entries")), item.line)
    for item in fill.items("spellcasting"):
        kind = _SECTIONS.get(words(item.get("displayAs")), "trait")
        fill.entry(kind, untagged(words(item.get("name"))), _spellcasting(item), item.line)
    for item in fill.items("variant"):
        fill.note(_prose(item), "variant")
    return fill.draft


def _prose(entries: Any, depth: int = 0) -> str:
    if depth > _MOST_DEPTH:
        return ""
    if isinstance(entries, list):
        return "\n".join(_prose(entry, depth + 1) for entry in entries)
    if not isinstance(entries, dict):
        return untagged(words(entries))
    if "rows" in entries:
        return "\n".join(untagged(words(row, ": ")) for row in as_list(entries["rows"]))
    name = untagged(words(entries.get("name"))).rstrip(".:")
    body = _prose(entries.get("entries") or entries.get("entry") or entries.get("items"), depth + 1)
    return f"{name}. {body}" if name else body


def _spellcasting(item: Record) -> str:
    lists: list[tuple[str, Any]] = []
    shown = Record({key: value for key, value in item.items() if key not in as_list(item.get("hidden"))})
    lists.append(("At will", shown.get("will")))
    for key, period in (("daily", "day"), ("rest", "rest"), ("restLong", "long rest")):
        for uses, spells in as_record(shown.get(key)).items():
            lists.append((f"{uses.rstrip('e')}/{period}{' each' * uses.endswith('e')}", spells))
    for level, given in as_record(shown.get("spells")).items():
        slots = words(as_record(given).get("slots"))
        label = "Cantrips (at will)" if level == "0" else f"Level {level}" + f" ({slots} slots)" * bool(slots)
        lists.append((label, as_record(given).get("spells")))
    lines = [f"{label}: {words([_prose(s) for s in as_list(spells)])}" for label, spells in lists if spells]
    return _prose([item.get("headerEntries"), *lines, item.get("footerEntries")])


def _type(given: Any) -> tuple[str, list[str]]:
    if not isinstance(given, dict):
        return words(given), []
    kind = words(as_record(given.get("type")).get("choose", given.get("type")), " or ")
    if size := _SIZES.get(words(given.get("swarmSize"))):
        kind = f"swarm of {size} {kind}{'s' * (kind != 'undead')}"
    tags = as_list(given.get("tags"))
    return kind, [words([t.get("prefix"), t.get("tag")], " ") if isinstance(t, dict) else words(t) for t in tags]


def _alignment(given: Any) -> str:
    codes = [words(code) for code in as_list(given) if not isinstance(code, dict)]
    if codes == ["A"] or len(codes) > 2:
        shunned = [_ALIGNMENTS[code] for code in "LCGE" if code not in codes]
        if len(shunned) == 1:
            only = {"good": "evil", "lawful": "chaotic", "evil": "good", "chaotic": "lawful"}[shunned[0]]
            return f"any {only if len(codes) == 4 else 'non-' + shunned[0]} alignment"
        return "any alignment"
    return " ".join(_ALIGNMENTS.get(code, code) for code in codes)


def _armor(item: Any) -> str:
    if not isinstance(item, dict):
        return words(item)
    number = item.get("ac", item.get("special"))
    return words([words(number) or "?", bracketed(item.get("from")), item.get("condition")], " ")


def _listed(given: Any, key: str, joiner: str, depth: int = 0) -> str:
    parts = []
    for item in as_list(given) if depth < _MOST_DEPTH else ():
        if isinstance(item, dict):
            inner = _listed(item.get(key), key, ", ", depth + 1)
            parts.append(words([item.get("special"), item.get("preNote"), inner, item.get("note")], " "))
        else:
            parts.append(words(item))
    return joiner.join(parts)
