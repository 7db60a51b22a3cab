import pytest

from fatewright.errors import Refused


def test_the_usual_spread_of_approaches_breaks_no_limit(kites):
    assert kites.warnings() == []


def test_a_second_approach_at_plus_three_is_warned_of(kites):
    kites.rate_skill(target="Pia", skill="Careful", rating=3)
    assert kites.warnings() == ["Pia: A new character has 1 approach at +3, not 2."]


def test_a_sheet_has_room_for_five_aspects(kites):
    kites.add_character(name="Six", aspects=list("ABCDEF"))
    assert kites.warnings() == ["Six: This sheet has room for 5 aspects, and has 6."]


def test_three_stunts_are_free_and_the_fourth_costs_refresh(kites):
    kites.add_character(name="Three", stunts=list("ABC"))
    kites.add_character(name="Four", stunts=list("ABCD"))
    assert (kites.of("Three")["refresh"], kites.of("Four")["refresh"]) == (3, 2)


@pytest.mark.parametrize("approach", ["Careful", "Clever", "Flashy", "Forceful", "Quick", "Sneaky"])
def test_any_approach_attacks_and_defends(kites, approach):
    kites.attack(by="Pia", target="Baron", using=approach, dice=0)
    kites.defend(by="Baron", using=approach, dice=0)
    ratings = (kites.of(name)["skills"].get(approach, 0) for name in ("Pia", "Baron"))
    assert kites.summary()["roll"]["shifts"] == next(ratings) - next(ratings)


def test_a_stunt_adds_two_to_one_approach_and_action(kites):
    kites.add_stunt(target="Pia", name="Dive", bonus=2, action="overcome", using="Quick")
    with pytest.raises(Refused, match="goes with Quick"):
        kites.overcome(by="Pia", using="Flashy", stunts=["Dive"])
    kites.overcome(by="Pia", using="Quick", stunts=["Dive"], dice=0)
    assert kites.summary()["roll"]["total"] == 5


def test_a_once_per_session_stunt_returns_with_the_next_session(kites):
    kites.add_stunt(target="Pia", name="Shortcut", per="session")
    kites.use_stunt(by="Pia", stunt="Shortcut")
    kites.start_scene()
    with pytest.raises(Refused, match="once per session"):
        kites.use_stunt(by="Pia", stunt="Shortcut")
    kites.next_session()
    assert kites.offered(do="use_stunt")


def test_a_new_scenario_tops_fate_points_up_but_takes_none_away(kites):
    kites.set_pool(target="Pia", count=5)
    kites.set_pool(target="Tam", count=0)
    kites.end_session(scenario=True)
    kites.start_session()
    assert (kites.of("Pia")["fate_points"], kites.of("Tam")["fate_points"]) == (5, 3)


def test_a_minor_milestone_buys_one_change_and_any_two_approaches_can_swap(kites):
    kites.tap("Minor")
    assert {"Swap them", "Rewrite it", "Take it"} <= kites.offered(by=kites.sheet("Pia").id).keys()
    kites.swap_skills(by="Pia", first="Quick", second="Careful")
    assert kites.of("Pia")["skills"]["Careful"] == 3
    with pytest.raises(Refused, match="Wait for a milestone"):
        kites.rewrite_aspect(by="Pia", aspect="Owes the Guild", text="Paid Up")


def test_significant_milestones_raise_an_approach_to_five_with_no_columns(kites):
    for _ in range(3):
        kites.milestone(size="significant")
    kites.raise_skill(by="Pia", skill=["Quick", "Quick"])
    with pytest.raises(Refused, match=r"cap is \+5"):
        kites.raise_skill(by="Pia", skill="Quick")
    assert kites.warnings() == []


def test_only_a_major_milestone_adds_refresh_and_rewrites_the_high_concept(kites):
    kites.milestone(size="significant")
    with pytest.raises(Refused, match="new high concept"):
        kites.rewrite_aspect(by="Pia", aspect="Kite Courier", text="Guildmistress")
    kites.milestone(size="major")
    kites.rewrite_aspect(by="Pia", aspect="Kite Courier", text="Guildmistress")
    assert (kites.of("Pia")["refresh"], kites.of("Pia")["aspects"][0]) == (4, "Guildmistress")


def test_the_summary_gives_the_difficulty_guide_and_speaks_of_approaches(kites):
    assert "+0 if easy, +2 if tough, +4 if very hard" in kites.rulebook()
    assert "Approaches: Careful" in kites.rulebook()
