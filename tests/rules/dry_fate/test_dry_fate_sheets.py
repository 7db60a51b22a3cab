import pytest
from tables import Playing

from fatewright.errors import NotFound, Refused


def made(**sheet):
    return Playing("dry-fate", [{"name": "Ida", **sheet}])


def rated(*competences):
    return [{"text": text, "competence": n} for text, n in zip("ABCDE", competences, strict=False)]


def competences(table, name="Ida"):
    return [table.badges(aspect)[0] for aspect in table.state.aspects_of(table.sheet(name).id)]


def test_five_aspects_start_at_three_two_two_one_and_one(dry):
    roles = [aspect.role for aspect in dry.state.aspects_of(dry.sheet("Pip").id)]
    assert roles == ["high_concept", "trouble", "motivation", "free", "free"]
    assert competences(dry, "Pip") == ["+3", "+2", "+1", "+2", "+1"]


def test_the_other_four_competences_go_in_any_order():
    assert made(aspects=rated(3, 1, 2, 2, 1)).warnings() == []


@pytest.mark.parametrize(
    ("given", "warning"),
    [((2, 2, 1), "high concept starts at +3"), ((3, 2, 2, 2), "two competences at +2"), ((3, 2, 2), "one is +1")],
)
def test_another_spread_is_a_warning(given, warning):
    (said,) = made(aspects=rated(*given)).warnings()
    assert warning in said


def test_blank_aspects_are_filled_in_play_with_the_competences_that_are_left():
    table = made(aspects=["A", "B", "C"])
    assert table.unspent("Ida") == "Still to place: +2, +1."
    table.tap("Free", text="D", competence=1)
    table.tap("Free", text="E")
    assert (competences(table), table.warnings()) == (["+3", "+2", "+1", "+1", "+2"], [])


def test_a_roll_adds_one_competence_for_no_fate_point_and_the_aspect_can_be_invoked_too(dry):
    dry.overcome(by="Pip", using="Halfling Burglar", dice=0)
    assert (dry.roll["total"], dry.points("Pip")) == (3, 3)
    dry.invoke(by="Pip", aspect="Halfling Burglar")
    assert dry.roll["total"] == 5


def test_competences_do_not_stack(dry):
    with pytest.raises(NotFound, match="do not stack"):
        dry.overcome(by="Pip", using=["Halfling Burglar", "Good Cook"])


def test_with_no_fitting_occupation_the_roll_is_at_nothing_against_fair(dry):
    dry.overcome(by="Pip", dice=1)
    assert (dry.roll["total"], dry.roll["against"]) == (1, 2)


def test_only_a_characters_aspect_is_asked_for_a_competence(dry):
    dry.add_aspect(text="Fog")
    for text, asked in (("Fog", False), ("Good Cook", True)):
        offers = dry.offered(do="edit_aspect", aspect=dry.id_of(text)).values()
        assert any(ask.field == "competence" for offer in offers for ask in offer.asks) is asked


@pytest.mark.parametrize(("stunts", "refresh"), [(2, 3), (3, 2), (4, 1)])
def test_refresh_is_three_and_two_stunts_are_free(stunts, refresh):
    assert made(stunts=list("WXYZ"[:stunts])).of("Ida")["refresh"] == refresh


def test_only_the_narrator_lets_refresh_go_below_one():
    table = made(stunts=list("WXYZ"))
    with pytest.raises(Refused, match="below 1"):
        table.add_stunt(target="Ida", name="V")
    table.add_stunt(target="Ida", name="V", force=True)
    assert table.of("Ida")["refresh"] == 0


def test_one_kind_of_stunt_adds_two_to_an_action(dry):
    dry.add_stunt(target="Pip", name="Shady Friends", bonus=2, action="create_advantage", using="Halfling Burglar")
    dry.create_advantage(by="Pip", using="Halfling Burglar", dice=0, aspect="A Tip", stunts="Shady Friends")
    assert dry.roll["total"] == 5


def test_the_other_kind_works_once_in_a_session(dry):
    dry.add_stunt(target="Pip", name="Sneak Attack", action="attack", per="session")
    dry.attack(by="Pip", using="Halfling Burglar", dice=0, target="Ogre", stunts="Sneak Attack")
    dry.tap(dry.offered(do="defend", by=dry.sheet("Ogre").id)["No occupation +0"], dice=3)
    dry.resolve()
    dry.start_scene()
    with pytest.raises(Refused, match="once per session"):
        dry.attack(by="Pip", target="Ogre", stunts="Sneak Attack")


@pytest.mark.parametrize(("held", "after"), [(0, 3), (6, 6)])
def test_spare_fate_points_are_kept_even_into_a_new_scenario(dry, held, after):
    dry.set_pool(target="Pip", count=held)
    dry.end_session(scenario=True)
    dry.start_session()
    assert dry.points("Pip") == after
