import pytest

from fatewright.errors import Malformed, Refused

BOXES = [(-1, 3), (0, 3), (1, 4), (2, 4), (3, 6), (4, 6), (5, 6), (6, 6)]


@pytest.mark.parametrize(("rating", "count"), BOXES)
@pytest.mark.parametrize(
    ("skill", "harm", "other"), [("Physique", "physical", "mental"), ("Will", "mental", "physical")]
)
def test_stress_boxes_are_right_at_every_rating(dive, skill, harm, other, rating, count):
    dive.rate_skill(target="Rui", skill=skill, rating=rating)
    assert dive.boxes("Rui") == {harm: [1] * count, other: [1] * 3}
    milds = [slot.harm for slot in dive.sheet("Rui").slots if slot.severity == "mild"]
    assert milds == ([None, harm] if rating >= 5 else [None])


@pytest.mark.parametrize(("rating", "count"), BOXES)
@pytest.mark.parametrize("skill", ["Physique", "Will"])
def test_a_single_track_is_three_longer_and_grows_with_the_better_skill(dive_with, skill, rating, count):
    dive = dive_with(single_track=True)
    dive.rate_skill(target="Rui", skill=skill, rating=rating)
    assert dive.boxes("Rui") == {"stress": [1] * (count + 3)}


def test_a_hit_marks_any_number_of_boxes_and_they_clear_with_the_scene(dive):
    dive.hit("Ines", 3, by="Warden")
    dive.tap("3 boxes")
    assert dive.of("Ines")["tracks"] == {"physical": [1, 1, 1], "mental": []}
    dive.end_scene()
    assert dive.of("Ines")["stress"] == []


def test_treatment_is_rolled_against_the_consequence_and_names_the_usual_skills(dive):
    dive.impose(target="Ines", consequences={"moderate": "The Bends"})
    offer = dive.offered(by=dive.sheet("Rui").id, using=["Academics"])["Treat Ines's The Bends"]
    assert "Academics treats physical harm, and Empathy mental" in offer.note
    dive.tap(offer, dice=1)
    assert (dive.summary()["roll"]["against"], dive.summary()["roll"]["outcome"]) == (4, "success")


def test_a_treated_severe_consequence_clears_at_a_major_milestone_and_no_sooner(dive):
    dive.impose(target="Ines", consequences={"severe": "Crushed Ribs"})
    dive.treat(by="Rui", target="Ines", using="Academics", consequence="severe", dice=3)
    dive.resolve()
    for _ in range(2):
        dive.end_session(scenario=True)
        dive.start_session()
    assert dive.of("Ines")["consequences"] == ["Crushed Ribs"]
    dive.milestone(size="major")
    assert dive.of("Ines")["consequences"] == []


def test_one_major_milestone_starts_recovery_and_the_next_ends_it(dive):
    dive.impose(target="Ines", consequences={"mild": "Cut", "moderate": "The Bends", "severe": "Crushed Ribs"})
    dive.milestone(size="major")
    assert [bool(slot.heals) for slot in dive.sheet("Ines").slots] == [False, True, True]
    dive.milestone(size="major")
    assert dive.of("Ines")["consequences"] == ["Cut"]


def test_extreme_consequences_are_optional(dive_with):
    extreme = {"consequences": {"extreme": "One Lung"}, "overwrite": "Deep in Debt"}
    off, on = dive_with(), dive_with(extreme_consequences=True)
    for dive in (off, on):
        dive.hit("Ines", 8, by="Warden")
    with pytest.raises(Refused, match="no free extreme"):
        off.absorb(by="Ines", **extreme)
    on.absorb(by="Ines", **extreme)
    assert on.of("Ines")["aspects"][1] == "One Lung"
    on.milestone(size="major")
    assert on.offered(do="mend_consequence")


def test_weapon_ratings_are_optional(dive_with):
    with pytest.raises(Malformed, match="weapon"):
        dive_with().hit("Ines", 1, by="Warden", weapon=2)
    dive = dive_with(weapon_ratings=True)
    dive.hit("Ines", 1, by="Warden", weapon=2)
    assert dive.of("Ines")["hit"] == 3


def test_conditions_split_each_consequence_in_two(dive_with):
    dive = dive_with(conditions=True)
    assert [slot.soaks for slot in dive.sheet("Rui").slots] == [1, 1, 2, 2, 3, 3]
    dive.hit("Rui", 5, by="Warden")
    dive.tap("3 boxes and Injured")
    assert (dive.of("Rui")["conditions"], dive.invokes_on("Injured")) == (["Injured"], {"Warden": 1})


def test_a_condition_recovers_as_its_consequence_would(dive_with):
    dive = dive_with(conditions=True)
    dive.impose(target="Ines", condition="Scratched")
    dive.treat(by="Rui", target="Ines", using="Academics", condition="Scratched", dice=0)
    assert dive.summary()["roll"]["against"] == 2
    dive.start_scene()
    assert dive.of("Ines")["conditions"] == ["Scratched"]
    dive.end_scene()
    assert dive.of("Ines")["conditions"] == []


def test_an_extra_mild_slot_becomes_two_more_conditions(dive_with):
    dive = dive_with(conditions=True)
    dive.rate_skill(target="Rui", skill="Will", rating=5)
    extra = [(slot.name, slot.soaks) for slot in dive.sheet("Rui").slots if slot.harm == "mental"]
    assert extra == [("Frightened (mental)", 1), ("Frightened (mental) 2", 1)]


def test_only_one_kind_of_conditions_can_be_played(dive_with):
    assert dive_with("conditions").of("Rui")["conditions"] == []
    with pytest.raises(Malformed, match="Conditions cannot be played with Fate Condensed"):
        dive_with("conditions", conditions=True)


def test_a_great_many_ways_to_absorb_are_cut_short_but_the_extreme_ones_stay(dive_with):
    dive = dive_with(conditions=True, extreme_consequences=True)
    dive.rate_skill(target="Ines", skill="Physique", rating=5)
    dive.hit("Ines", 9, by="Warden")
    labels = [label for label, offer in dive.offered(do="absorb").items() if not offer.command.taken_out]
    assert sum("extreme" not in label for label in labels) == 40
    assert "1 box and an extreme consequence" in labels
