import pytest
from tables import Playing

from fatewright.errors import Refused
from fatewright.rules.common.core_data import SKILLS


def made(settings=None, ratings=(), **sheet):
    return Playing([{"core": settings}], [{"name": "Ida", "skills": dict(zip(SKILLS, ratings, strict=False)), **sheet}])


def test_a_full_sheet_draws_no_warning():
    assert made(ratings=(4, 3, 3, 2, 2, 2, 1, 1, 1, 1), aspects=list("ABCDE"), stunts=list("XYZ")).warnings() == []


def test_a_name_a_high_concept_and_a_top_skill_are_enough_to_start():
    table = made(ratings=(4,), aspects=["Smuggler"])
    assert table.warnings() == []
    assert table.open_offers(do="add_aspect", kind="character") == ["Trouble", "Backstory"]


def test_a_new_sheet_says_what_is_left_to_place_until_the_first_milestone():
    table = made(ratings=(4, 3, 2, 2, 2, 1, 1))
    assert table.unspent("Ida") == "Still to place: +3, +1, +1."
    assert made({"skills_by": "points"}, (2, 1)).unspent("Ida") == "Still to spend: 17 points."
    table.milestone(size="minor")
    assert table.unspent("Ida") == ""


def test_a_sixth_aspect_is_a_warning():
    assert made(aspects=list("ABCDEF")).warnings() == ["Ida: This sheet has room for 5 aspects, and has 6."]


def test_a_broken_pyramid_is_a_warning():
    assert made(ratings=(4, 4)).warnings() == ["Ida: A new character has 1 skill at +4, not 2."]


def test_a_skill_that_is_not_on_the_sheet_rolls_at_nothing():
    table = made()
    table.overcome(by="Ida", using="Lore", dice=1)
    assert table.roll["total"] == 1


def test_skills_can_be_bought_with_twenty_points_in_columns():
    points = {"skills_by": "points"}
    assert made(points, (4, 4, 3, 3, 2, 2, 1, 1)).warnings() == []
    assert "20 skill points, not 21" in made(points, (4, 4, 3, 3, 2, 2, 1, 1, 1)).warnings()[0]
    assert "at least as many at +1" in made(points, (2, 2, 1)).warnings()[0]


def test_the_table_can_raise_the_starting_cap():
    assert "stop at +4" in made(ratings=(5,)).warnings()[0]
    assert made({"skill_cap": 5}, (5,)).warnings() == []


@pytest.mark.parametrize(("stunts", "refresh"), [(0, 3), (3, 3), (4, 2), (5, 1)])
def test_each_stunt_past_the_third_costs_a_refresh(stunts, refresh):
    ida = made(stunts=list("UVWXYZ"[:stunts])).of("Ida")
    assert (ida["refresh"], ida["fate_points"]) == (refresh, refresh)


def test_refresh_never_goes_below_one():
    assert "at most 5 stunts" in made(stunts=list("UVWXYZ")).warnings()[0]
    with pytest.raises(Refused, match="below 1"):
        made(stunts=list("UVWXY")).add_stunt(target="Ida", name="Z")


def test_a_paid_stunt_in_mid_session_costs_a_fate_point_at_once():
    table = made(stunts=list("XYZ"))
    assert table.offered(do="add_stunt")["Add the stunt"].price == 1
    table.add_stunt(target="Ida", name="Fourth")
    assert (table.of("Ida")["refresh"], table.points("Ida")) == (2, 2)
