"""Which rating stands for which, when a game moves between skills and approaches."""

_APPROACHES = {
    "Careful": ("Notice", "Empathy", "Crafts", "Will"),
    "Clever": ("Investigate", "Lore", "Academics"),
    "Flashy": ("Rapport", "Provoke", "Contacts", "Resources"),
    "Forceful": ("Fight", "Physique"),
    "Quick": ("Athletics", "Shoot", "Drive"),
    "Sneaky": ("Stealth", "Burglary", "Deceive"),
}
COUNTERPARTS = {
    **_APPROACHES,
    **{skill: (approach,) for approach, skills in _APPROACHES.items() for skill in skills},
    "Academics": ("Lore", "Clever"),
}
