"""What an item rolls. From dnd5e 4 that is in its activities; before, it was in the item itself."""

import re
from dataclasses import dataclass

from fatewright.srd.reading import numbers
from fatewright.srd.reading.foundry.formulas import Numbers, at, system_of
from fatewright.srd.reading.records import Record, as_list, as_record, integer, words
from fatewright.srd.terms import ABILITIES, ABILITY_NAMES, DAMAGE_TYPES

_ATTACKS = ("mwak", "rwak", "msak", "rsak")


@dataclass(frozen=True, slots=True)
class Activity:
    """Each part is in a stat block's words, with a ? for a number that cannot be worked out."""

    id: str
    given: Record
    ability: str = ""
    attack: str = ""
    """Melee Weapon Attack: +4 to hit, reach 5 ft., one target"""
    bonus: str = ""
    damage: tuple[str, ...] = ()
    """Each reads 5 (1d6 + 2) slashing."""
    two_handed: str = ""
    saves: tuple[str, ...] = ()
    """The abilities that may be saved with."""
    dc: str = ""
    half: bool = False

    def hit(self) -> str:
        first, *riders = (f"{part} damage" for part in self.damage)
        versatile = f", or {self.two_handed} damage if used with two hands{',' * bool(riders)}" * bool(self.two_handed)
        return " plus ".join((first + versatile, *riders))

    def save(self) -> str:
        return f"DC {self.dc} {' or '.join(map(ability_name, self.saves))}"


def ability_name(code: str) -> str:
    return dict(zip(ABILITIES, ABILITY_NAMES, strict=True)).get(code, code).title()


def amount(dice: str | None, types: object) -> str:
    return f"{numbers.with_average(dice) if dice else '(?d?)'} {words(types, ' or ')}".strip()


def activities(item: Record, actor: Numbers) -> list[Activity]:
    system = system_of(item)
    given = system.get("activities")
    listed = given.items() if isinstance(given, dict) else ((words(at(a, "_id")), a) for a in as_list(given))
    found = [_current(id, as_record(each), item, actor) for id, each in listed]
    return found or _legacy(system, item, actor)


def _current(id: str, given: Record, item: Record, actor: Numbers) -> Activity:
    system, weapon = system_of(item), item.get("type") == "weapon"
    parts = [(_formula(part), at(part, "types")) for part in as_list(at(given, "damage.parts") or given.get("healing"))]
    if given.get("type") != "attack":
        ability = words(at(given, "save.dc.calculation"))
        dc = actor.total(at(given, "save.dc.formula") or "?") if ability in ("", "flat") else actor.dc(ability)
        return Activity(
            id,
            given,
            ability,
            damage=tuple(amount(actor.dice(formula, ability=ability or "spell"), types) for formula, types in parts),
            saves=tuple(map(words, as_list(at(given, "save.ability")))),
            dc=words(dc) or "?",
            half=at(given, "damage.onSave") == "half",
        )
    kind = words(at(system, "type.value"))
    far = kind.endswith("R") or (
        kind in ("natural", "") and at(system, "range.value") and not at(system, "range.reach")
    )
    ranged = words(at(given, "attack.type.value")) or ("ranged" if far else "melee")
    code = f"{ranged[0]}{'s' if at(given, 'attack.type.classification') == 'spell' else 'w'}ak"
    ability = words(at(given, "attack.ability")) or _usual_ability(system, code, actor, either=kind == "natural")
    two_handed = ""
    if weapon and at(given, "damage.includeBase") is not False and (base := _formula(at(system, "damage.base"))):

        def wielded(formula: str) -> str:
            rolled = re.search(r"d\d", formula) and "@mod" not in formula and not (kind == "natural" and "s" in code)
            return f"{formula} + @mod" if rolled else formula

        parts.insert(0, (wielded(base), at(system, "damage.base.types")))
        if "ver" in _properties(system):
            larger = re.sub(r"(?<=d)\d{1,2}", lambda sides: str(int(sides[0]) + 2), base, count=1)
            two_handed = wielded(_formula(at(system, "damage.versatile")) or larger)
    reaching = given if at(given, "range.override") or not (weapon and _distances(system)) else system
    return _attack(Activity(id, given, ability), code, parts, two_handed, at(given, "attack"), reaching, system, actor)


def _legacy(system: Record, item: Record, actor: Numbers) -> list[Activity]:
    code = words(system.get("actionType"))
    ability = words(system.get("ability")) or _usual_ability(system, code, actor, either=False)
    pairs = ([*as_list(part), "", ""] for part in as_list(at(system, "damage.parts")))
    parts = [(words(formula), kind) for formula, kind, *_ in pairs if formula]
    found = []
    if code in _ATTACKS:
        attack = system.get("attack") or {"bonus": system.get("attackBonus")}
        # Monsters' items often keep a save's damage in the versatile formula.
        two_handed = words(at(system, "damage.versatile")) if "ver" in _properties(system) else ""
        found.append(_attack(Activity("", system, ability), code, parts, two_handed, attack, system, system, actor))
        parts = [(words(system.get("formula")), "")] if system.get("formula") else []
    damage = tuple(amount(actor.dice(formula, ability=ability), kind) for formula, kind in parts)
    if saved := words(at(system, "save.ability")):
        scaling = words(at(system, "save.scaling"))
        dc = integer(at(system, "save.dc"))
        if scaling not in ("", "flat") and not (dc and scaling == "spell" and not actor.spellcasting):
            dc = actor.dc(scaling)
        found.append(Activity("", system, ability, damage=damage, saves=(saved,), dc=words(dc) or "?"))
    return found or [Activity("", system, ability, damage=damage)]


def _attack(
    bare: Activity,
    code: str,
    parts: list[tuple[str, object]],
    two_handed: str,
    attack: object,
    reaching: Record,
    system: Record,
    actor: Numbers,
) -> Activity:
    magic, general = system.get("magicalBonus"), at(actor.system, f"bonuses.{code}")
    trained = "@prof" if system.get("proficient") not in (0, "0") else ""
    usual = () if at(attack, "flat") else ("@mod", trained, magic, at(general, "attack"))
    bonus = numbers.signed(actor.total(*usual, at(attack, "bonus"), ability=bare.ability))

    def dealt(formula: str, types: object, *extra: object) -> str:
        flavor = [kind for kind in DAMAGE_TYPES if f"[{kind}]" in formula]
        return amount(actor.dice(formula, *extra, ability=bare.ability), types or flavor)

    added = (magic, at(general, "damage"))
    damage = tuple(dealt(formula, types, *(() if index else added)) for index, (formula, types) in enumerate(parts))
    how, aim = _aim(code, reaching, _properties(system))
    return Activity(
        bare.id,
        bare.given,
        bare.ability,
        f"{how} {'Spell' if code[1] == 's' else 'Weapon'} Attack: {bonus} to hit, {aim}, one target",
        bonus,
        damage,
        dealt(two_handed, parts[0][1], *added) if two_handed and parts else "",
    )


def _aim(code: str, reaching: Record, properties: list[str]) -> tuple[str, str]:
    units = "m" if at(reaching, "range.units") == "m" else "ft."
    distances, reach = _distances(reaching), words(at(reaching, "range.reach"))
    usual = f"{reach} {units}" if reach else f"{10 if 'rch' in properties else 5} ft."
    if code[0] == "r":
        return "Ranged", f"range {distances or '?'} {units}"
    if "thr" in properties and distances:
        return "Melee or Ranged", f"reach {usual} or range {distances} {units}"
    return "Melee", f"reach {usual if reach or not distances else f'{distances} {units}'}"


def _distances(holder: Record) -> str:
    return words([words(at(holder, f"range.{key}")).lstrip("0") for key in ("value", "long")], "/")


def _properties(system: Record) -> list[str]:
    given = system.get("properties")
    return [key for key, held in given.items() if held] if isinstance(given, dict) else list(map(words, as_list(given)))


def _usual_ability(system: Record, code: str, actor: Numbers, *, either: bool) -> str:
    if code not in ("mwak", "rwak"):
        return "spell"
    if either or "fin" in _properties(system):
        return max(("str", "dex"), key=lambda ability: actor.modifiers.get(ability, 0))
    return "dex" if code == "rwak" else "str"


def _formula(part: object) -> str:
    if at(part, "custom.enabled"):
        return words(at(part, "custom.formula"))
    sides = words(at(part, "denomination") or None)
    return words([sides and f"{words(at(part, 'number')) or 1}d{sides}", at(part, "bonus")], " + ")
