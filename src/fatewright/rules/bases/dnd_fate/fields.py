"""The keys of a mashup sheet."""

import re
from collections.abc import Callable, Mapping
from typing import Annotated, Any, Protocol

import pydantic

from fatewright import srd
from fatewright._base_kit import Sheet
from fatewright.kit import (
    Ask,
    CharacterFields,
    Command,
    Count,
    Field,
    Modifier,
    Name,
    NotFound,
    Several,
    did_you_mean,
    fold,
)
from fatewright.rules.bases.dnd_fate.amounts import read_damage
from fatewright.srd.terms import ABILITY_NAMES, titled

NONE = "none"
_ON = (CharacterFields,)
_ATTACK = re.compile(r"(?P<name>.+): *(?P<ability>\w+), *(?P<damage>.+)")


class _Named(Protocol):
    @property
    def name(self) -> str: ...


def _from_srd(find: Callable[[str], _Named], *, optional: bool = False) -> pydantic.AfterValidator:
    def spelled(name: str) -> str:
        try:
            return "" if optional and fold(name) == NONE else find(name).name
        except NotFound as error:
            raise ValueError(str(error)) from None

    return pydantic.AfterValidator(spelled)


def _one_of(known: tuple[str, ...], noun: str) -> pydantic.AfterValidator:
    def spelled(name: str) -> str:
        if fold(name) not in known:
            raise ValueError(f"“{name}” is not {noun}. {did_you_mean(name, known)}")
        return fold(name)

    return pydantic.AfterValidator(spelled)


def ability_named(name: str) -> str:
    if fold(name) not in (*srd.ABILITIES, *ABILITY_NAMES):
        raise ValueError(f"“{name}” is not an ability. {did_you_mean(name, srd.ABILITIES)}")
    return fold(name)[:3]


def _ability_lines(given: Mapping[str, int]) -> tuple[str, ...]:
    return tuple(f"{ability} {modifier}" for ability, modifier in given.items())


def _attack_line(given: object) -> object:
    if not isinstance(given, Mapping):
        return given
    keys = {fold(str(key)): value for key, value in given.items()}
    if keys.keys() - {"ability"} != {"name", "damage"}:
        raise ValueError("An attack has a name, an ability and damage: {name: Claw, ability: str, damage: 1d4+3}.")
    return f"{keys['name']}: {keys.get('ability', 'str')}, {keys['damage']}"


def read_attack(line: str) -> tuple[str, str, srd.Damage]:
    if not (found := _ATTACK.fullmatch(line)):
        raise ValueError(f"“{line}” is not an attack. Write it like Claw: str, 1d4+3 slashing.")
    return found["name"], ability_named(found["ability"]), read_damage(found["damage"])


def _picks(name: str, label: str, item: Any, known: tuple[str, ...] = ()) -> Field[tuple[str, ...]]:
    return Field(name, Several[item], (), _ON, Ask(name, label, "picks", tuple((k, titled(k)) for k in known)))


def _override(name: str, label: str, annotation: Any) -> Field[int | None]:
    """One that overrides what is worked out. Asked as a line, since emptying a line can clear it."""
    blank = pydantic.BeforeValidator(lambda given: None if given == "" else given)
    return Field(name, Annotated[annotation | None, blank], None, _ON, Ask(name, label))


Ability = Annotated[Name, pydantic.AfterValidator(ability_named)]
_DamageType = Annotated[Name, _one_of(srd.DAMAGE_TYPES, "a type of damage")]
_Skill = Annotated[Name, _one_of(tuple(srd.SKILLS), "a skill")]
_Attack = Annotated[
    Name,
    pydantic.BeforeValidator(_attack_line),
    pydantic.AfterValidator(lambda line: "{}: {}, {}".format(*read_attack(line))),
    pydantic.WithJsonSchema({"type": ["object", "string"]}),
]

MONSTER: Field[str | None] = Field("monster", Name, None, (Sheet,))
CLASS: Field[str] = Field(
    "class", Annotated[Name, _from_srd(srd.character_class, optional=True)], "", _ON, Ask("class", "Class")
)
LEVEL: Field[int] = Field(
    "level", Annotated[Count, pydantic.Field(ge=1, le=20)], 1, _ON, Ask("level", "Level", "number")
)
ABILITIES: Field[tuple[str, ...]] = Field(
    "abilities", Annotated[dict[Ability, Modifier], pydantic.AfterValidator(_ability_lines)], (), _ON
)
MODIFIERS: Mapping[str, Field[int]] = {
    ability: Field(ability, Modifier, 0, _ON, Ask(ability, ability.upper(), "number")) for ability in srd.ABILITIES
}
HIT_POINTS = _override("hit_points", "Most hit points", Count)
ARMOR_CLASS = _override("armor_class", "AC, less 10", Modifier)
WEARS: Field[str] = Field(
    "wears", Annotated[Name, _from_srd(srd.armor, optional=True)], "", _ON, Ask("wears", "Armour")
)
SHIELD: Field[bool] = Field("shield", bool, False, _ON, Ask("shield", "Shield", "flag"))
TRAINED = _picks("trained", "Trained skills", _Skill, tuple(sorted(srd.SKILLS)))
WEAPONS = _picks("weapons", "Weapons", Annotated[Name, _from_srd(srd.weapon)])
SPELLS = _picks("spells", "Spells", Annotated[Name, _from_srd(srd.spell)])
SAVES = _picks("saves", "Trained saves, beyond the class's", Ability, srd.ABILITIES)
RESISTS = _picks("resistances", "Resistances", _DamageType, srd.DAMAGE_TYPES)
IMMUNE = _picks("immunities", "Immunities", _DamageType, srd.DAMAGE_TYPES)
VULNERABLE = _picks("vulnerabilities", "Vulnerabilities", _DamageType, srd.DAMAGE_TYPES)
ATTACKS: Field[tuple[str, ...]] = Field(
    "attacks", Several[_Attack], (), _ON, Ask("attacks", "Other attacks", "lines", hint="Claw: str, 1d4+3 slashing")
)

_LISTS = (TRAINED, WEAPONS, SPELLS, SAVES, RESISTS, IMMUNE, VULNERABLE, ATTACKS)
KEPT: tuple[Field[Any], ...] = (CLASS, LEVEL, *MODIFIERS.values(), HIT_POINTS, ARMOR_CLASS, WEARS, SHIELD, *_LISTS)


def with_modifiers_apart(command: Command) -> Command:
    """`abilities` is short for six keys, which are kept apart so that each can be edited alone."""
    extras = {key: value for key, value in command.extras.items() if key != ABILITIES.name}
    given = {ability: int(modifier) for ability, modifier in map(str.split, ABILITIES.of(command))}
    return command.model_copy(update={"extras": {**given, **extras}})
