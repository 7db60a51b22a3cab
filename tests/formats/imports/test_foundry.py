"""Actors from Foundry. No real export was at hand: these are made up, from the two systems' data models."""

import pytest
from made_up import bring, fatex_actor, imported, official_actor
from tables import Playing

from fatewright.errors import Malformed


@pytest.mark.parametrize("body", ["system", "data"])
def test_a_fate_core_official_actor(body):
    actor = official_actor()
    actor[body] = actor.pop("system")
    assert imported(actor).cast[0] == {
        "name": "Ines",
        "aspects": [{"text": "Owes Everyone", "role": "trouble"}, {"text": "Smuggler", "role": "high_concept"}],
        "skills": {"Stealth": 3, "Physique": 1},
        "stunts": [{"name": "Second Skin", "bonus": 2, "using": "Stealth", "action": "create_advantage"}],
        "refresh": 2,
        "fate_points": 1,
        "tracks": [
            {"name": "physical", "boxes": [1, 2, 3], "harm": "physical", "marked": [2]},
            {"name": "mental", "boxes": [1, 1], "harm": "mental"},
            {"name": "Indebted", "boxes": [1, 1], "harm": "none", "marked": [1], "clears": False},
        ],
        "slots": ["mild", {"severity": "moderate", "name": "In Peril"}],
        "consequences": {"mild": "Bruised", "moderate": "Cornered"},
        "notes": "Biography: Born at sea.\nExtra: Cloak",
        "gm_notes": "Secretly the heir",
    }


def test_the_gms_notes_are_kept_even_from_the_characters_player():
    table = Playing(["core"], [])
    bring(table, imported(official_actor()))
    ann = table.sit("Ann", plays="Ines")
    assert "heir" in repr(table.state)
    assert "heir" not in repr(table.seen_by(ann)) + str(table.read_by(ann))
    assert "gm_notes" not in imported(official_actor(), purpose="player").cast[0]


@pytest.mark.parametrize("body", ["system", "data"])
def test_a_fatex_actor(body):
    assert imported(fatex_actor(body)).cast[0] == {
        "name": "Ines",
        "aspects": ["Smuggler"],
        "skills": {"Physique": 1},
        "stunts": [{"name": "Second Skin", "text": "Lost in a crowd."}],
        "refresh": 2,
        "fate_points": 1,
        "tracks": [
            {"name": "physical", "boxes": [1, 2, 3], "harm": "physical", "marked": [1, 3]},
            {"name": "mental", "boxes": [2, 4], "harm": "mental"},
        ],
        "slots": ["mild", {"severity": "severe", "name": "Doomed"}],
        "consequences": {"mild": "Bruised", "severe": "Doomed"},
        "notes": "Extra: Cloak\nGrey.",
    }


@pytest.mark.parametrize(
    ("data", "said"),
    [
        ({"type": "Thing", "items": []}, "container"),
        ({"skillTotal": 20, "skills": {}}, "settings"),
        ({"type": "character", "system": {"hp": 9}, "flags": {"exportSource": {"system": "dnd5e"}}}, r"game \(dnd5e"),
    ],
)
def test_what_is_no_fate_actor_says_what_it_is(data, said):
    with pytest.raises(Malformed, match=said):
        imported(data)
