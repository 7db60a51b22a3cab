"""An actor's own numbers, and the formulas that refer to them, such as 1d6 + @mod."""

import re
from fractions import Fraction
from typing import Any

from fatewright.srd.reading.fields import challenge_rating
from fatewright.srd.reading.records import Record, as_record, integer, words
from fatewright.srd.terms import ABILITIES, SKILLS, modifier, proficiency

SKILL_CODES = {name[:3]: name for name in SKILLS if not name.startswith(("per", "int", "sle"))} | {
    "itm": "intimidation",
    "per": "persuasion",
    "prc": "perception",
    "prf": "performance",
    "slt": "sleight of hand",
}
_TERM = re.compile(r"([+-]*)(?:(\d{0,3}d\d{1,4})|(\d{1,4})(?:\*(\d{1,2}))?)(?=[+-]|$)")
_MOST_CHARACTERS = 200


def at(value: object, path: str) -> Any:
    for key in path.split("."):
        value = value.get(key) if isinstance(value, dict) else None
    return value


def system_of(document: Record) -> Record:
    """Before Foundry 10 it was called data."""
    return as_record(document.get(document.first("system", "data")))


class Numbers:
    def __init__(self, system: Record) -> None:
        self.system = system
        scores = {ability: integer(at(system, f"abilities.{ability}.value")) for ability in ABILITIES}
        self.modifiers = {ability: modifier(score) for ability, score in scores.items() if score is not None}
        self.proficiency = proficiency(Fraction(challenge_rating(words(at(system, "details.cr"))) or 0))
        self.spellcasting = words(at(system, "attributes.spellcasting"))

    def modifier(self, ability: str) -> int | None:
        if ability in ("spell", "spellcasting"):
            return self.modifiers.get(self.spellcasting, 0)
        return 0 if ability == "none" else self.modifiers.get(ability)

    def dc(self, ability: str) -> int | None:
        extra = at(self.system, "bonuses.spell.dc") if ability.startswith("spell") else ""
        return self.total("8 + @prof + @mod", extra, ability=ability)

    def value(self, path: str, ability: str = "") -> int | None:
        """What @path stands for, where `ability` is the one that is rolled with."""
        if path == "mod":
            return self.modifier(ability)
        if path in ("prof", "attributes.prof"):
            return self.proficiency
        if path in ("attributes.spelldc", "attributes.spell.dc"):
            return self.dc("spell")
        if path in ("attributes.spellmod", "attributes.spell.mod"):
            return self.modifier("spell")
        if path == "attributes.spell.attack":
            return self.total("@prof + @mod", ability="spell")
        if found := re.fullmatch(r"abilities\.(\w+)\.(mod|dc|attack)", path):
            added = {"mod": "", "dc": "8 + @prof", "attack": "@prof"}[found[2]]
            return self.total("@mod", added, ability=found[1])
        if (found := re.fullmatch(r"skills\.(\w+)\.(total|passive)", path)) and found[1] in SKILL_CODES:
            bonus = self.skill(found[1])
            return bonus if bonus is None or found[2] == "total" else 10 + bonus
        return integer(at(self.system, path))

    def dice(self, *parts: object, ability: str = "") -> str | None:
        """The sum of some formulas, as 1d6+2. None for any that is more than dice and whole numbers added up."""

        def known(reference: re.Match[str]) -> str:
            number = None if reference[1].startswith("skills") and ability else self.value(reference[1], ability)
            return "?" if number is None else str(number)

        text = "+".join(filter(None, (words(part).strip() for part in parts)))
        text = re.sub(r"\[[^\[\]]*\]|\s", "", re.sub(r"@([\w.]+)", known, text[:_MOST_CHARACTERS]))
        text = re.sub(r"\((\d+)\)(?=d)", r"\1", text)
        if not re.search(r"\*|[\w-]\(|\)\w", text):
            text = re.sub("[()]", "", text)
        terms = _TERM.findall(text := text.lower())
        if _TERM.sub("", text) or any(dice and sign.count("-") % 2 for sign, dice, _, _ in terms):
            return None
        flat = sum((-1) ** sign.count("-") * int(number or 0) * int(times or 1) for sign, _, number, times in terms)
        rolled = "+".join(dice for _, dice, _, _ in terms if dice)
        return f"{rolled}{flat:+d}".removesuffix("+0") if rolled else str(flat)

    def total(self, *parts: object, ability: str = "") -> int | None:
        return integer(self.dice(*parts, ability=ability))

    def save(self, ability: str) -> int | None:
        own = at(self.system, f"abilities.{ability}")
        return self._trained(ability, at(own, "proficient"), at(own, "bonuses.save"), "save")

    def skill(self, code: str) -> int | None:
        own = at(self.system, f"skills.{code}")
        ability = words(at(own, "ability")) or SKILLS[SKILL_CODES[code]]
        return self._trained(ability, at(own, "value"), at(own, "bonuses.check"), "check", "skill")

    def _trained(self, ability: str, level: object, bonus: object, *general: str) -> int | None:
        """`level` is 0.5, 1, or 2 for expertise."""
        halves = {"0.5": 1, "1": 2, "2": 4}.get("1" if level is True else words(level), 0)
        others = (at(self.system, f"bonuses.abilities.{key}") for key in general)
        return self.total("@mod", self.proficiency * halves // 2, bonus, *others, ability=ability or "?")
