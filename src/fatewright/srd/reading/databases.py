"""5e-database, Open5e v1 and v2, Fantasy Statblocks and Improved Initiative.

Their attacks are read from the prose, since the structured copies are the ones more often wrong.
"""

import re
from collections.abc import Mapping

from fatewright.srd.blocks import Kind
from fatewright.srd.reading.draft import Draft
from fatewright.srd.reading.records import Filler, Record, as_list, as_record, bracketed, feet, words
from fatewright.srd.terms import ABILITIES, ABILITY_NAMES, SKILLS

_LISTS = {
    "Damage Vulnerabilities": "damage_vulnerabilities",
    "Damage Resistances": "damage_resistances",
    "Damage Immunities": "damage_immunities",
    "Condition Immunities": "condition_immunities",
}
_SECTIONS: Mapping[str, Kind] = {
    "special_abilities": "trait",
    "traits": "trait",
    "actions": "action",
    "bonus_actions": "bonus_action",
    "reactions": "reaction",
    "legendary_actions": "legendary",
    "mythic_actions": "mythic",
}
_OTHER_SECTION = re.compile(r"(?:actions|effects|attacks|features)$")


def snake_case(record: Record, file: str) -> Draft:
    """5e-database, Open5e v1 and Fantasy Statblocks all descend from one file, and still share most keys."""
    fill, get = Filler(record, file, record.get("name")), record.get
    fill.describe("size", get("size"), get("type"), get("subtype"), get("alignment"))
    armor, health = record.first("armor_class", "ac"), record.first("hit_points", "hp")
    fill.put("Armor Class", armor, f"{_armor(get(armor))} {bracketed(get(record.first('armor_desc', 'ac_class')))}")
    fill.put(
        "Hit Points", health, f"{words(get(health))} {bracketed(get(record.first('hit_points_roll', 'hit_dice')))}"
    )
    fill.put("Speed", "speed", feet(get("speed")))
    if "stats" not in record:
        fill.scores("strength", ((name, get(name)) for name in ABILITY_NAMES))
    elif isinstance(get("stats"), dict):
        fill.put("Abilities", "stats")
    else:
        fill.put(
            "Abilities", "stats", f"{' '.join(ABILITIES)} {words([words(s) or '?' for s in as_list(get('stats'))])}"
        )
    trained = [(words(p.get("proficiency")), words(p.get("value"))) for p in fill.items("proficiencies")]
    saves = [f"{name.partition(':')[2]} {bonus}" for name, bonus in trained if name.startswith("Saving")]
    skills = [f"{name.partition(':')[2]} {bonus}" for name, bonus in trained if name.startswith("Skill")]
    by_name = {name: get(f"{name}_save") for name in ABILITY_NAMES}
    fill.put("Saving Throws", record.first("saves", "proficiencies"), words([saves, by_name, _pairs(get("saves"))]))
    listed = record.first("skillsaves", "skills", "proficiencies")
    loose = {skill: get(skill.replace(" ", "_")) for skill in SKILLS}
    fill.put("Skills", listed, words([skills, loose, _pairs(get("skillsaves")), get("skills")]))
    for label, key in _LISTS.items():
        fill.put(label, key, words(get(key), "; "))
    passive = words(get("passive"))
    fill.put("Senses", "senses", words([feet(get("senses")), passive and f"passive Perception {passive}"]))
    fill.put("Languages", "languages")
    fill.put("Gear", "gear")
    fill.put("Challenge", record.first("challenge_rating", "cr"))
    if "proficiencies" in record:  # 5e-database holds only the SRD, where every legendary creature has three.
        fill.put("Legendary Actions", "legendary_actions", "3 legendary actions")
    else:
        fill.put("Legendary Actions", record.first("legendary_desc", "legendary_description"))
    for key, kind in _SECTIONS.items():
        for item in fill.items(key):
            name = f"{words(item.get('name'))} {_usage(as_record(item.get('usage')))}"
            fill.entry(kind, name, words(item.get(item.first("desc", "description")), "\n"), item.line)
    if spells := as_list(get("spells")):
        lines = [words([f"{k}: {words(v)}" for k, v in s.items()] if isinstance(s, dict) else s) for s in spells]
        fill.entry("trait", "Spellcasting", "\n".join(lines), record.line_of("spells"))
    fill.note(get(record.first("desc", "description")))
    for key in (key for key in record if key not in _SECTIONS and _OTHER_SECTION.search(key)):
        for item in fill.items(key):
            fill.note(words([item.get("name"), item.get("desc")], ". "), key)
    return fill.draft


def _pairs(value: object) -> list[object]:
    """One-key maps, or maps of a name and a desc."""
    items = as_list(value)
    return [words([i["name"], i.get("desc")], " ") if isinstance(i, dict) and "name" in i else i for i in items]


def _armor(value: object) -> str:
    parts = []
    for item in as_list(value):
        if not isinstance(item, dict):
            parts.append(words(item))
            continue
        worn = words(item.get("armor") or item.get("desc")).lower()
        source = bracketed(worn or ("natural armor" if item.get("type") == "natural" else ""))
        when = (
            f"{word} {words(item[key]).lower()}"
            for key, word in (("spell", "with"), ("condition", "while"))
            if key in item
        )
        parts.append(" ".join(filter(None, (words(item.get("value")) or "?", source, *when))))
    return ", ".join(parts)


def _usage(usage: Record) -> str:
    kind = words(usage.get("type")).lower().replace("_", " ")
    number = words(usage.get(usage.first("min_value", "times", "param")))
    if "rest" in kind:
        return f"(Recharges after a {words(usage.get('rest_types'), ' or ') or 'Short or Long'} Rest)"
    return f"(Recharge {number})" if "recharge" in kind else f"({number}/Day)" if kind == "per day" else ""


_ACTION_TYPES: Mapping[str, Kind] = {
    "BONUS_ACTION": "bonus_action",
    "REACTION": "reaction",
    "LEGENDARY_ACTION": "legendary",
}


def open5e_v2(record: Record, file: str) -> Draft:
    fill, get = Filler(record, file, record.get("name")), record.get
    fill.describe("size", get("size"), get("type"), None, get("alignment"))
    fill.put("Armor Class", "armor_class", f"{words(get('armor_class'))} {bracketed(get('armor_detail'))}")
    fill.put("Hit Points", "hit_points", f"{words(get('hit_points'))} {bracketed(get('hit_dice'))}")
    fill.put("Speed", "speed", feet(get("speed")))
    fill.scores("ability_scores", as_record(get("ability_scores")).items())
    # For 2024 monsters it lists all six saves, trained or not.
    bare = as_record(get("modifiers"))
    saves = {name: bonus for name, bonus in _filled(get("saving_throws")).items() if bonus != bare.get(name)}
    fill.put("Saving Throws", "saving_throws", words(saves))
    fill.put("Skills", "skill_bonuses", words(_filled(get("skill_bonuses"))))
    lists = as_record(get("resistances_and_immunities")) or record
    for label, key in _LISTS.items():
        fill.put(label, "resistances_and_immunities", words(lists.get(lists.first(f"{key}_display", key))))
    senses = {name: get(f"{name}_range") for name in ("blindsight", "darkvision", "tremorsense", "truesight")}
    fill.put("Senses", "passive_perception", feet(senses | {"passive Perception": get("passive_perception")}))
    fill.put("Languages", "languages", words(as_record(get("languages")).get("as_string")))
    fill.put("Challenge", record.first("challenge_rating", "challenge_rating_text", "challenge_rating_decimal"))
    for item in fill.items("traits"):
        fill.entry("trait", item.get("name"), words(item.get("desc")), item.line)
    for item in sorted(fill.items("actions"), key=lambda item: words(item.get("order_in_statblock")).zfill(4)):
        kind = _ACTION_TYPES.get(words(item.get("action_type")), "action")
        cost = words(item.get("legendary_action_cost")) if kind == "legendary" else ""
        limits = [bracketed(item.get("limited_to_form")), _usage(as_record(item.get("usage_limits")))]
        name = words([item.get("name"), *limits, cost and f"(Costs {cost} Actions)"], " ")
        if item.get("action_type") == "LAIR_ACTION":
            fill.note(f"{name}. {words(item.get('desc'))}")
        else:
            fill.entry(kind, name, words(item.get("desc")), item.line)
    return fill.draft


def _filled(bonuses: object) -> Record:
    """Some records have a 0 for every save and skill, which stands for a form left blank."""
    given = as_record(bonuses)
    return Record() if len(given) >= len(ABILITIES) and not any(given.values()) else given


def improved_initiative(record: Record, file: str) -> Draft:
    fill, get = Filler(record, file, record.get("Name")), record.get
    fill.put("Type", "Type")
    for label, key in (("Armor Class", "AC"), ("Hit Points", "HP")):
        value = as_record(get(key))
        fill.put(label, key, f"{words(value.get('Value'))} {bracketed(value.get('Notes'))}" if value else None)
    fill.scores("Abilities", as_record(get("Abilities")).items())
    for label, key in (("Saving Throws", "Saves"), ("Skills", "Skills")):
        fill.put(label, key, words([words([i.get("Name"), i.get("Modifier")], " ") for i in fill.items(key)]))
    for label in ("Speed", *_LISTS, "Senses", "Languages", "Challenge"):
        fill.put(label, label.replace(" ", ""))
    for key, kind in _SECTIONS.items():
        for item in fill.items(key.title().replace("_", "")):
            name = f"{words(item.get(item.first('Name', 'name')))} {bracketed(item.get('Usage'))}"
            fill.entry(kind, name, words(item.get(item.first("Content", "desc"))), item.line)
    fill.note(get("Description"))
    return fill.draft
