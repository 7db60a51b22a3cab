"""What a character rolls: attacks, spells, abilities, skills and saves."""

from collections.abc import Iterator, Mapping, Sequence

from fatewright import srd
from fatewright.kit import (
    Action,
    Attempt,
    Character,
    Goal,
    Malformed,
    NotFound,
    Rating,
    Ratings,
    Refusal,
    State,
    Term,
    did_you_mean,
    fold,
    listed,
    signed,
)
from fatewright.rules.bases.dnd_fate.figures import PHYSICAL, UNARMED, Figure, figure
from fatewright.srd.terms import ABILITY_NAMES, titled

ARMOUR_PENALTY = Term("unproficient armour", -2)
NUMBERS = {
    **dict.fromkeys(("HP", "Hit points"), "hit_points"),
    **dict.fromkeys(("AC", "Armor class", "Armour class"), "armor_class"),
    **dict.fromkeys(("Level", "Lvl"), "level"),
    **{ability.upper(): ability for ability in srd.ABILITIES},
    **{titled(ability): ability[:3] for ability in ABILITY_NAMES},
}
"""What takes a number in an NPC's line, and its key on the sheet."""
_PLAIN = Rating(None, "no ability", 0)


def save_rating(me: Figure, ability: str) -> Rating:
    return Rating(f"{ability} save", f"{ability.upper()} save", me.saves[ability])


def saved_with(key: str | None) -> str | None:
    """The ability of a save's rating."""
    ability, _, rest = (key or "").partition(" ")
    return ability if rest == "save" and ability in srd.ABILITIES else None


def is_check(key: str | None) -> bool:
    return key is None or key in srd.ABILITIES or key in srd.SKILLS


def penalty(me: Figure, key: str | None) -> tuple[Term, ...]:
    ability = saved_with(key) or srd.SKILLS.get(key or "") or me.attacks_with.get(key or "") or key
    return (ARMOUR_PENALTY,) if me.hampered and ability in PHYSICAL else ()


def _moves(me: Figure) -> Iterator[Rating]:
    armed = len(me.attacks_with) > 1 or bool(me.spells)
    for action in me.actions:
        name = action.name
        tag = " · legendary" * (action.kind == "legendary" and "legendary" not in name)
        if action.bonus is not None:
            said = signed(action.bonus) + tag if tag else None
            yield Rating(name, name, action.bonus, at_hand=not (armed and name == UNARMED), said=said)
        elif action.save:
            yield Rating(name, name, action.save.dc, at_hand=action.kind != "trait", said=f"DC {action.save.dc}{tag}")
    for spell in me.spells:
        said = None if spell.attack else f"DC {me.spell_dc}" if spell.save else ""
        yield Rating(spell.name, spell.name, me.spell_dc, at_hand=True, said=said)


def _checks(me: Figure) -> Iterator[Rating]:
    for ability in srd.ABILITIES:
        yield Rating(ability, ability.upper(), me.abilities[ability], at_hand=False)
    for skill in sorted(me.skills, key=lambda skill: (-me.skills[skill], skill)):
        yield Rating(skill, titled(skill), me.skills[skill], at_hand=False)


class Rolls(Ratings):
    noun = "skill"
    about = (
        "For abilities, share out 2, 2, 2, 1, 1, 0 and add the race's +2 and +1. "
        "A trained skill or save adds proficiency: +2 at level 1, and one more every four levels."
    )
    example = "3 goblins"

    def listed(self, state: State, character: Character) -> Sequence[Rating]:
        me = figure(state, character)
        return (*_moves(me), *_checks(me))

    def find(self, state: State, character: Character, using: Sequence[str]) -> Rating:
        if not using:
            return _PLAIN
        if len(using) > 1:
            raise NotFound(f"One thing is rolled at a time. Choose {listed(using, 'or')}.", "rolls")
        me = figure(state, character)
        first, space, rest = fold(using[0]).replace("saving throw", "save").partition(" ")
        wanted = f"{first[:3] if first in ABILITY_NAMES else first}{space}{rest}"
        if ability := saved_with(wanted):
            return save_rating(me, ability)
        if action := me.action(using[0]):
            wanted = fold(action.name)
        ratings = self.listed(state, character)
        if found := next((rating for rating in ratings if fold(rating.name) in (wanted, fold(using[0]))), None):
            return found
        hint = did_you_mean(using[0], (rating.name for rating in ratings))
        raise NotFound(f"{character.name} has nothing to roll called “{using[0]}”. {hint}", "rolls")

    def sheet_for(self, name: str, rated: Mapping[str, int], phrases: Sequence[str]) -> dict[str, object]:
        numbers: dict[str, int] = {}
        for text, value in rated.items():
            if not (key := NUMBERS.get(text)):
                raise NotFound(f"“{text}” takes no number here. Write it like “Smith, STR +2, AC 1, HP 11”.", "names")
            if key in numbers:
                raise Malformed(f"{text} is given twice. Keep one.")
            if key == "armor_class" and value >= 10:
                raise Malformed(f"AC here is 5e's less 10, so write “AC {value - 10}”. The sheet takes a higher one.")
            if key in srd.ABILITIES and value >= 8:
                modifier = signed((value - 10) // 2)
                raise Malformed(f"Give the modifier, not the score: “{text} {modifier}”. The sheet takes a higher one.")
            numbers[key] = value
        return {"npc": "main", "aspects": phrases, **numbers}

    def unspent(self, state: State, character: Character) -> str:
        own = character.npc and not figure(state, character).monster
        return "This is no monster, so it has no stat block, and only the numbers that you give it." if own else ""

    def check(self, state: State, attempt: Attempt) -> Refusal | None:
        key = attempt.rating.key
        if attempt.against and attempt.against.goal is Goal.ATTACK:
            return Refusal("attacks", "An attack is rolled against AC, with no defence. Use an aspect instead.", False)
        if attempt.action is not Action.ATTACK and not (is_check(key) or saved_with(key)):
            return Refusal("checks", f"{attempt.rating.name} makes no check. Roll an ability or a skill.", False)
        return None
