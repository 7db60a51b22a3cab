import pytest

from fatewright.errors import Refused


def test_the_ladder_goes_down_to_horrifying(dive):
    dive.overcome(by="Ines", dice=-4, difficulty="Catastrophic")
    assert "rolls Horrifying (−4)" in dive.log()[-1]
    assert dive.summary()["roll"]["against"] == -3


def test_the_third_aspect_is_a_relationship(dive):
    assert [a.role for a in dive.state.aspects_of(dive.sheet("Ines").id)] == ["high_concept", "trouble", "relationship"]


def test_there_are_nineteen_skills_in_a_pyramid(dive):
    assert len(dive.offered(do="rate_skill", target=dive.sheet("Rui").id)) == 19
    assert dive.warnings() == []
    dive.rate_skill(target="Rui", skill="Lore", rating=4)
    assert dive.warnings() == ["Rui: A new character has 1 skill at +4, not 2."]


def test_a_new_scenario_takes_no_fate_points_away(dive):
    dive.set_pool(target="Ines", count=5)
    dive.end_session(scenario=True)
    dive.start_session()
    assert dive.of("Ines")["fate_points"] == 5


def test_the_summary_gives_the_difficulty_guide(dive):
    assert "+2 for each thing that makes it hard" in dive.rulebook()


def test_there_is_no_significant_milestone(dive):
    assert list(dive.offered(do="milestone")) == ["Minor", "Major"]


def test_a_minor_milestone_gives_one_change_and_heals_nothing(dive):
    dive.impose(target="Ines", consequences={"moderate": "The Bends"})
    dive.milestone(size="minor")
    assert not dive.offered(do="mend_consequence")
    dive.swap_skills(by="Ines", first="Athletics", second="Fight")
    with pytest.raises(Refused, match="Wait for a milestone"):
        dive.swap_skills(by="Ines", first="Athletics", second="Fight")


def test_a_major_milestone_gives_a_skill_point_and_a_new_high_concept_but_no_refresh(dive):
    dive.milestone(size="major")
    dive.rewrite_aspect(by="Rui", aspect="Ship's Doctor", text="Harbour Surgeon")
    dive.raise_skill(by="Rui", skill="Lore")
    assert (dive.of("Rui")["refresh"], dive.of("Rui")["skills"]["Lore"]) == (3, 1)
    assert not dive.offered(do="raise_skill", by=dive.sheet("Rui").id)


def test_the_gm_may_add_refresh_and_a_second_skill_point_to_a_major_milestone(dive):
    with pytest.raises(Refused, match="Only a major"):
        dive.milestone(size="minor", extra_refresh=True)
    dive.tap("Major", extra_refresh=True, extra_skill_point=True)
    dive.raise_skill(by="Rui", skill=["Lore", "Will"])
    assert dive.of("Rui")["refresh"] == 4


def test_only_the_columns_hold_a_skill_back_and_points_can_be_saved(dive):
    dive.add_character(name="Vet", skills={"Fight": 4, "Shoot": 4, "Lore": 3, "Will": 3, "Drive": 2, "Crafts": 2})
    dive.milestone(size="major")
    with pytest.raises(Refused, match="at least as many"):
        dive.raise_skill(by="Rui", skill="Academics")
    dive.milestone(size="major")
    dive.raise_skill(by="Vet", skill=["Fight", "Notice"])
    assert dive.of("Vet")["skills"]["Fight"] == 5


def test_a_minor_npc_has_one_point_boxes_and_no_consequences(dive):
    dive.add_npc(line="Guard, Fight +2")
    assert (dive.boxes("Guard"), dive.sheet("Guard").slots) == ({"stress": [1, 1]}, ())
    dive.hit("Guard", 2, by="Ines")
    assert dive.of("Guard")["stress"] == [1, 1]
    dive.hit("Guard", 1, by="Ines")
    assert dive.of("Guard")["out"] == "taken_out"


@pytest.mark.parametrize("count", range(5))
def test_a_minor_npc_may_have_up_to_three_boxes(dive, count):
    dive.add_character(name="Guard", npc="minor", boxes=count)
    assert dive.boxes("Guard").get("stress", []) == [1] * count
    assert bool(dive.warnings()) == (count > 3)


def test_there_are_no_mobs(dive):
    dive.add_npc(line="4 guards, Fight +2")
    dive.overcome(by="Guards", using="Fight", dice=0)
    assert dive.summary()["roll"]["total"] == 2
    assert "no mobs" in dive.warnings()[0]
