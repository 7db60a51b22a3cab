"""What a house-rules file can say. Whatever it leaves out stays as the base has it."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal, TypeVar

import pydantic
from pydantic import AfterValidator, BeforeValidator
from pydantic import Field as Key

from fatewright.kit import Count, Form, Keyword, Modifier, Name, Settings, Several, fold

T = TypeVar("T")
N = TypeVar("N", bound=Iterable[str])


def _distinct(names: N) -> N:
    seen = set()
    for name in names:
        if fold(name) in seen:
            raise ValueError(f"“{name}” is given twice. Keep one.")
        seen.add(fold(name))
    return names


def _by_name(value: object) -> object:
    """Names alone stand for things with nothing more to say about them."""
    names = [value] if isinstance(value, str) else value
    if isinstance(names, list | tuple) and all(isinstance(name, str) for name in names):
        return dict.fromkeys(_distinct(names))
    return value


def _slots(value: object) -> object:
    if type(value) is int and 0 <= value <= MOST:
        return ["high_concept", "trouble", *["free"] * MOST][:value]
    if isinstance(value, int | float):
        raise ValueError(f"Give a number from 0 to {MOST}, or a list of the slots' names.")
    return value


MOST = 12
"""Of tracks, boxes, slots or pools."""

Short = Annotated[Name, Key(max_length=60)]
Names = Annotated[Several[Short], Key(max_length=60), AfterValidator(_distinct)]
Named = Annotated[
    dict[Short, T],
    Key(max_length=MOST),
    AfterValidator(_distinct),
    BeforeValidator(_by_name),
]
Small = Annotated[Count, Key(ge=1, le=20)]
Harm = Keyword[Literal["physical", "mental"]]


class _Entry(Form):
    @classmethod
    def _shorthand(cls, data: object) -> object:
        return {} if data is None else data


class HouseAttack(_Entry):
    harm: Harm = "physical"
    defended_by: Names = Key(
        default=(), description="The skills that stop it. Default: those that stop that kind of harm"
    )
    reach: Count | None = Key(default=None, description="In zones. Default: any distance")


class HouseSkills(Form):
    """A list alone stands for `only`."""

    only: Names | None = Key(default=None, description="A whole new list")
    add: Names = ()
    remove: Names = ()
    rename: dict[Short, Short] = Key(
        default={}, description="Old name to new. It keeps its part in attacks, stress and turns"
    )
    attacks: Named[HouseAttack] = Key(default={}, description="Skills that attack, beyond the base's")
    spread: Annotated[Several[Modifier], Key(min_length=1)] | None = Key(
        default=None, description="A new character's ratings"
    )

    @classmethod
    def _shorthand(cls, data: object) -> object:
        return {"only": data} if isinstance(data, list | tuple) else data


class HouseRefresh(Form):
    """A number alone stands for `start`."""

    start: Count | None = None
    free_stunts: Count | None = None
    floor: Count | None = Key(default=None, description="The least that stunts may bring it down to")

    @classmethod
    def _shorthand(cls, data: object) -> object:
        return {"start": data} if isinstance(data, int | str) else data


class HouseTrack(_Entry):
    """A number or a list alone stands for `boxes`."""

    boxes: Annotated[Count, Key(le=MOST)] | Annotated[tuple[Small, ...], Key(max_length=MOST)] | None = Key(
        default=None, description="How many, or the value of each. 0 removes the track"
    )
    harm: Keyword[Literal["physical", "mental", "any", "none"]] | None = Key(
        default=None, description="The hits that it soaks. With none, it is marked only by hand"
    )
    grows_with: Names | None = Key(default=None, description="Skills that add a box at +1 and another at +3")

    @classmethod
    def _shorthand(cls, data: object) -> object:
        return {"boxes": data} if isinstance(data, int | str | list | tuple) else super()._shorthand(data)

    @pydantic.field_validator("boxes", mode="wrap")
    @classmethod
    def _one_message(cls, value: object, check: pydantic.ValidatorFunctionWrapHandler) -> object:
        try:
            return check(value)
        except pydantic.ValidationError:
            raise ValueError(f"Give a number of boxes up to {MOST}, or their values, such as [1, 2, 3].") from None


class HouseCondition(_Entry):
    """A number alone stands for `soaks`."""

    soaks: Small = 1
    clears: Keyword[Literal["scene", "session", "scenario"]] | None = Key(
        default=None, description="It clears when this ends, after any treatment. Default: when the GM says"
    )
    treat: Modifier | None = Key(default=None, description="The difficulty of the roll that treats it")

    @classmethod
    def _shorthand(cls, data: object) -> object:
        if isinstance(data, list | tuple):
            raise ValueError(
                "Each key is one condition. For fleeting, sticky and lasting sets, use the conditions hack."
            )
        return {"soaks": data} if isinstance(data, int | str) else super()._shorthand(data)


class HousePool(_Entry):
    """A number alone stands for `start`."""

    start: Count = 0
    most: Count | None = None
    refills: Keyword[Literal["scene", "session", "scenario"]] | None = Key(
        default=None, description="It is topped up to its start when this begins"
    )
    bonus: Annotated[Count, Key(le=20)] = Key(default=0, description="What a point adds to a roll, once a roll")
    held_by: Keyword[Literal["each", "party", "gm"]] = Key(
        default="each", description="Each player character has one, or the party shares one, or it is the GM's"
    )

    @classmethod
    def _shorthand(cls, data: object) -> object:
        return {"start": data} if isinstance(data, int | str) else super()._shorthand(data)

    @pydantic.model_validator(mode="after")
    def _starts_within_its_limit(self) -> "HousePool":
        if self.most is not None and self.start > self.most:
            raise ValueError(f"It starts at {self.start}, but holds at most {self.most}. Change one of them.")
        return self


class HouseTurnOrder(Form):
    """`elective` or `fixed` alone, or one list of skills for both kinds of conflict."""

    elective: bool | None = Key(default=None, description="Whoever has acted names who is next")
    physical: Names | None = Key(default=None, description="The skills compared, in turn, to see who goes first")
    mental: Names | None = None

    @classmethod
    def _shorthand(cls, data: object) -> object:
        if isinstance(data, str):
            if fold(data) not in ("elective", "fixed"):
                raise ValueError("Write elective or fixed, or list the skills that decide, such as [Notice].")
            return {"elective": fold(data) == "elective"}
        return {"elective": False, "physical": data, "mental": data} if isinstance(data, list | tuple) else data


def _rungs(value: object) -> object:
    if isinstance(value, list | tuple):
        raise ValueError("Say which rung each word is for, such as {3: Sharp} or {Good: Sharp}.")
    return value


def _words(ladder: Mapping[int, str]) -> Mapping[int, str]:
    if odd := next((word for word in ladder.values() if any(c.isdigit() or c in "()+" for c in word)), None):
        raise ValueError(f"“{odd}” would be mistaken for a number. Use only words.")
    return ladder


class HouseSettings(Settings):
    name: Short | None = Key(default=None, description="What to call these rules")
    skills: HouseSkills | None = None
    aspects: Annotated[Several[Keyword[Short]], Key(max_length=MOST), BeforeValidator(_slots)] | None = Key(
        default=None, description="A player character's aspect slots: how many, or the name of each"
    )
    refresh: HouseRefresh | None = None
    tracks: Named[HouseTrack] = Key(default={}, description="Stress tracks to change, add or remove")
    consequences: Annotated[Several[Keyword[Short]], Key(max_length=MOST)] | None = Key(
        default=None, description="The severity of each slot"
    )
    conditions: Named[HouseCondition] = Key(
        default={}, description="They replace consequences, unless those are listed too"
    )
    pools: Named[HousePool] = Key(default={}, description="More kinds of points")
    ladder: Annotated[dict[Modifier, Short], BeforeValidator(_rungs), AfterValidator(_words)] = Key(
        default={}, description="A rung, by number or usual word, to its new word"
    )
    turn_order: HouseTurnOrder | None = None
