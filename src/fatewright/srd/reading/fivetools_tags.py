"""5etools' tags, such as {@hit 4}, as the words that it shows for them."""

import re

from fatewright.srd.terms import ABILITIES, ABILITY_NAMES

_TAG = re.compile(r"\{@(\w{1,30}) ?([^{}]{0,2000})\}")
_FIXED = {
    "h": "Hit: ",
    "m": "Miss: ",
    "hom": "Hit or Miss: ",
    "actSaveSuccess": "Success:",
    "actSaveSuccessOrFail": "Failure or Success:",
    "actTrigger": "Trigger:",
    "actResponse": "Response:",
}
_UNLESS_GIVEN = {
    "hitYourSpellAttack": "your spell attack modifier",
    "dcYourSpellSave": "your spell save DC",
    "coinflip": "flip a coin",
}
_FIRST_PART = (
    *("b", "bold", "i", "italic", "s", "strike", "s2", "strikeDouble", "u", "underline", "u2", "underlineDouble"),
    *(
        "sup",
        "sub",
        "kbd",
        "code",
        "style",
        "font",
        "color",
        "highlight",
        "help",
        "note",
        "tip",
        "footnote",
        "homebrew",
    ),
    *("comic", "comicH1", "comicH2", "comicH3", "comicH4", "comicNote", "loader", "area"),
    *("filter", "book", "adventure", "link", "5etools", "5etoolsImg", "5etoolsAudio"),
)
_SHOWN_PART = {
    **dict.fromkeys(_FIRST_PART, 0),
    **dict.fromkeys(("dice", "damage", "autodice"), 1),
    **dict.fromkeys(("deity", "card"), 3),
    **dict.fromkeys(("quickref", "subclass"), 4),
    "classFeature": 5,
    "subclassFeature": 7,
}
"""Which part, between the bars, replaces the first where it is given. In a link to anything else it is the third."""
_ORDINALS = {"1": "First ", "2": "Second ", "3": "Third "}


def untagged(text: str) -> str:
    for _ in range(4):  # Tags nest, but not far.
        text = _TAG.sub(_tag, text)
    return text


def _tag(tag: re.Match[str]) -> str:
    name, parts = tag[1], [part.strip() for part in tag[2].split("|")] + [""] * 8
    value, second = parts[:2]
    match name:
        case "atk" | "atkr":
            codes = [code.strip() for code in value.split(",")]
            reach = " or ".join(w for w in ("Melee", "Ranged") if any(w[0].lower() in code for code in codes))
            means = "Spell" if "s" in value else "Weapon"
            return f"{reach} Attack Roll:" if name == "atkr" else f"{reach} {means} Attack:".strip()
        case "hit" | "d20" | "initiative":
            return second or (f"+{value}" if value[:1].isdigit() else value)
        case "dc":
            return f"DC {second or value}"
        case "recharge":
            return f"(Recharge {value or 6})"
        case "actSave":
            return f"{dict(zip(ABILITIES, ABILITY_NAMES, strict=True)).get(value, value).title()} Saving Throw:"
        case "actSaveFail":
            return f"{_ORDINALS.get(value, '')}Failure:"
        case "actSaveFailBy":
            return f"Failure by {value} or More:"
        case "chance":
            return second or f"{value} percent"
        case "scaledice" | "scaledamage":
            return parts[4] or parts[2]
        case "ability" | "savingThrow" | "skillCheck":
            number = value.rpartition(" ")[2]
            return second or (f"+{number}" if name != "ability" and number.isdigit() else number)
        case "unit":
            return second if value == "1" else parts[2] or second
    if name in _UNLESS_GIVEN:
        return value or _UNLESS_GIVEN[name]
    return _FIXED.get(name) or parts[_SHOWN_PART.get(name, 2)] or value
