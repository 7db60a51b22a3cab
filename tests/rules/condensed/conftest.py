import pytest
from seated import Seated

CAST = [
    {
        "name": "Ines",
        "aspects": ["Salvage Diver", "Deep in Debt", "Rui Saved My Life"],
        "skills": {"Athletics": 4, "Fight": 3, "Shoot": 3, "Physique": 2, "Notice": 1},
    },
    {
        "name": "Rui",
        "aspects": ["Ship's Doctor", "Shaky Hands"],
        "skills": {"Academics": 4, "Empathy": 3, "Athletics": 2, "Notice": 1},
    },
    {"name": "Warden", "npc": "main", "aspects": ["Harbour Tyrant"], "skills": {"Fight": 3, "Notice": 1}},
]


@pytest.fixture
def dive_with():
    return lambda *hacks, **settings: Seated([{"condensed": settings}, *hacks], CAST)


@pytest.fixture
def dive(dive_with):
    return dive_with()
