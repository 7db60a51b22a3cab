"""A sheet brings its own tracks and slots, and the harm in them."""

import pytest
from tables import core_table, dry_table

from fatewright.errors import Malformed, NotYours, Refused

MAGE = {
    "name": "Mage",
    "tracks": [
        {"name": "Stress", "boxes": [1, 1, 1, 1], "marked": [2]},
        {"name": "Indebted", "boxes": [1, 1], "harm": "none", "marked": 1, "clears": False},
    ],
    "slots": [{"severity": "moderate", "name": "In Peril"}, "severe"],
    "consequences": {"Moderate": "Cornered"},
}


def boxes(table, name):
    return {track.name: track.boxes for track in table.sheet(name).tracks}


def test_own_tracks_and_slots_stand_in_for_the_rules_and_keep_their_harm():
    table = core_table(MAGE)
    assert boxes(table, "Mage") == {"Stress": (1, 1, 1, 1), "Indebted": (1, 1)}
    assert [slot.severity for slot in table.sheet("Mage").slots] == ["moderate", "severe", "extreme"]
    assert (table.of("Mage")["stress"], table.of("Mage")["consequences"]) == ([1, 1], ["Cornered"])


def test_own_tracks_outlive_an_edit_and_one_that_does_not_clear_outlives_the_scene():
    table = core_table(MAGE)
    table.rate_skill(target="Mage", skill="Physique", rating=3)
    table.end_scene()
    assert table.of("Mage")["tracks"] == {"Stress": [], "Indebted": [1]}


def test_tracks_that_are_as_the_rules_give_still_grow():
    tracks = [{"name": "Physical", "boxes": [1, 2]}, {"name": "mental", "boxes": [1, 2]}]
    table = core_table({"name": "Ines", "tracks": tracks, "slots": ["mild", "moderate", "severe"]})
    table.rate_skill(target="Ines", skill="Physique", rating=5)
    assert boxes(table, "Ines")["physical"] == (1, 2, 3, 4)
    assert [slot.severity for slot in table.sheet("Ines").slots].count("mild") == 2


def test_a_list_with_no_boxes_only_marks():
    table = core_table({"name": "Ines", "tracks": {"name": "mental", "marked": 2}})
    assert table.of("Ines")["tracks"] == {"physical": [], "mental": [2]}


def test_refitting_brings_back_the_usual_tracks_and_leaves_harm_as_an_aspect():
    table = core_table(MAGE)
    table.refit_character(target="Mage")
    assert boxes(table, "Mage") == {"physical": (1, 2), "mental": (1, 2)}
    assert table.of("Mage")["consequences"] == ["Cornered"]


def test_rules_with_no_stress_pass_over_tracks_and_keep_a_consequence_as_an_aspect():
    table = dry_table(MAGE)
    assert (boxes(table, "Mage"), table.of("Mage")["consequences"]) == ({}, ["Cornered"])
    assert len(table.sheet("Mage").slots) == 3


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"consequences": {"moderat": "Limp"}}, "Did you mean “moderate”"),
        ({"tracks": [{"name": "physcal", "marked": 1}]}, "Did you mean “physical”"),
        ({"tracks": [{"name": "physical", "marked": 3}]}, "has 2 boxes"),
        ({"tracks": [{"name": "a", "boxes": [1], "mraked": 1}]}, "Did you mean “marked”"),
        ({"tracks": [{"name": n, "boxes": [1] * 20} for n in "ab"]}, "may soak"),
    ],
)
def test_a_mistake_in_them_is_named(keys, said):
    with pytest.raises(Malformed, match=said):
        core_table({"name": "Ines", **keys})


def test_an_import_has_a_limit(core):
    with pytest.raises(Refused, match="in parts"):
        core.import_sheets(scenes=[{"name": "Docks", "aspects": ["Fog"] * 200}] * 20)


def test_an_import_is_one_step_to_undo(core):
    before = core.state
    scene = {"name": "Docks", "zones": "Pier", "aspects": [{"text": "Fog", "zone": "Pier"}], "cast": {"name": "Rat"}}
    core.import_sheets(cast=[MAGE, {"name": "Ines"}], scenes=[scene])
    assert {"Mage", "Ines", "Rat"} <= set(core.summary()["cast"])
    core.undo()
    assert core.state == before


@pytest.mark.parametrize(
    "fields",
    [
        {"cast": [{"name": "A"}, {"name": "B"}]},
        {"cast": {"name": "A", "npc": "main"}},
        {"cast": {"name": "A", "gm_notes": "A spy"}},
        {"scenes": {"name": "Docks"}},
    ],
)
def test_a_player_imports_one_character_of_their_own_and_no_more(core, fields):
    ann = core.sit("Ann")
    with pytest.raises(NotYours):
        core.decide(ann, "import_sheets", **fields)
    core.decide(ann, "import_sheets", cast=MAGE)
    assert core.sheet("Mage").player == ann
