"""The closed vocabularies of 5e."""

from fractions import Fraction

ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
ABILITY_NAMES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
SIZES = ("Tiny", "Small", "Medium", "Large", "Huge", "Gargantuan")
HIT_DICE = dict(zip(SIZES, (4, 6, 8, 10, 12, 20), strict=True))
CREATURE_TYPES = (
    *("aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey"),
    *("fiend", "giant", "humanoid", "monstrosity", "ooze", "plant", "undead"),
)
DAMAGE_TYPES = (
    *("acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic"),
    *("piercing", "poison", "psychic", "radiant", "slashing", "thunder"),
)
WEAPON_DAMAGE = ("bludgeoning", "piercing", "slashing")
CONDITIONS = (
    *("blinded", "charmed", "deafened", "exhaustion", "frightened", "grappled", "incapacitated", "invisible"),
    *("paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned", "unconscious"),
)
SKILLS = {
    "athletics": "str",
    **dict.fromkeys(("acrobatics", "sleight of hand", "stealth"), "dex"),
    **dict.fromkeys(("arcana", "history", "investigation", "nature", "religion"), "int"),
    **dict.fromkeys(("animal handling", "insight", "medicine", "perception", "survival"), "wis"),
    **dict.fromkeys(("deception", "intimidation", "performance", "persuasion"), "cha"),
}
"""Each skill, and the ability that it rests on."""


def modifier(score: int) -> int:
    return (score - 10) // 2


def proficiency(rating: Fraction) -> int:
    return 2 + (max(int(rating), 1) - 1) // 4


def titled(text: str) -> str:
    """Capitals as the books set them: Sleight of Hand, Will-o'-Wisp."""
    words = text.split()
    return " ".join(w if i and w in ("of", "or", "and", "the") else w[0].upper() + w[1:] for i, w in enumerate(words))
