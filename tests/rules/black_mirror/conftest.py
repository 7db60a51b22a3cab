import pytest
from seated import Seated

CAST = [
    {
        "name": "Noor",
        "aspects": ["Ratings Analyst", "Craves Approval", "Raised by a Feed"],
        "good_at": ["Lying", "Numbers", "Running"],
        "bad_at": ["Fighting", "Driving", "Apologies"],
    },
    {
        "name": "Eli",
        "aspects": ["Content Moderator", "Cannot Look Away", "Noor's Brother"],
        "good_at": ["Noticing", "Waiting", "Computers"],
        "bad_at": ["Sleeping", "Crowds", "Lying"],
    },
    {"name": "Auditor", "npc": "main", "aspects": ["Always Smiling"], "good_at": ["Threats"], "bad_at": ["Jokes"]},
]


@pytest.fixture
def episode_with():
    def episode(*hacks, **settings):
        table = Seated([{"black-mirror": settings}, *hacks], CAST)
        table.sit("Ann", plays="Noor")
        table.sit("Bob", plays="Eli")
        table.add_aspect(text="Everyone Is Scored", kind="theme")
        return table

    return episode


@pytest.fixture
def episode(episode_with):
    return episode_with()
