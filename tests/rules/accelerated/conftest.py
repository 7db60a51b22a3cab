import pytest
from seated import Seated

CAST = [
    {
        "name": "Pia",
        "aspects": ["Kite Courier", "Never Backs Down", "Owes the Guild"],
        "skills": {"Quick": 3, "Flashy": 2, "Clever": 2, "Sneaky": 1, "Forceful": 1},
    },
    {
        "name": "Tam",
        "aspects": ["Apprentice Weatherwright", "Afraid of Heights", "Pia's Cousin"],
        "skills": {"Careful": 3, "Clever": 2, "Sneaky": 2, "Quick": 1, "Flashy": 1},
    },
    {"name": "Baron", "npc": "main", "aspects": ["Sky Pirate", "Vain"], "skills": {"Forceful": 3, "Quick": 2}},
]


@pytest.fixture
def kites_with():
    return lambda *hacks, **settings: Seated([{"accelerated": settings}, *hacks], CAST)


@pytest.fixture
def kites(kites_with):
    return kites_with()
