"""Headings that other publishers and GMs use in place of 5e's own, or beside them."""

import re
from dataclasses import dataclass

from fatewright.srd.blocks import HEADINGS, Kind
from fatewright.srd.reading.spelling import nearest

_SYNONYM = re.compile(r"(?:special |other |combat |standard |melee |ranged |weapon )?(\w+)(?: options)?")
_NOUNS: dict[str, Kind] = {
    **dict.fromkeys(("actions", "action", "attacks"), "action"),
    **dict.fromkeys(("traits", "features", "abilities", "qualities", "passives"), "trait"),
    "reactions": "reaction",
}
_VAGUE_NOUNS = ("options", "powers", "maneuvers", "manoeuvres", "moves", "techniques")
_ADJECTIVES: dict[str, Kind] = {
    **dict.fromkeys(("legendary", "villain", "boss", "epic", "paragon", "elite", "solo"), "legendary"),
    **dict.fromkeys(("bonus", "swift", "minor"), "bonus_action"),
    "mythic": "mythic",
    "free": "trait",
}


@dataclass(frozen=True, slots=True)
class Heading:
    kind: Kind
    sure: bool = False
    """Whether it is only another word for one of 5e's."""
    in_a_round: int | None = None


def other_heading(text: str) -> Heading | None:
    found = re.fullmatch(r"(?=[A-Z])((?:[\w'&/-]+ ){0,3}\w+)(?: \([^()]{1,60}\))?:?", text)
    if not found:
        return None
    *before, noun = (title := found[1].lower()).split()
    if (synonym := _SYNONYM.fullmatch(title)) and synonym[1] in _NOUNS:
        return Heading(_NOUNS[synonym[1]], sure=True)
    if noun not in _NOUNS and noun not in _VAGUE_NOUNS:
        meant = nearest(title, HEADINGS.values())
        return next((Heading(kind) for kind, heading in HEADINGS.items() if heading == meant), None)
    if (kind := _NOUNS.get(noun, "action")) == "action":
        kind = next((_ADJECTIVES[meant] for word in before if (meant := nearest(word, _ADJECTIVES))), kind)
    # The rules for villain actions allow one in a round.
    return Heading(kind, in_a_round=1 if "villain" in before else None)
