"""Nothing piles up, and many things can wait at once."""

import pytest

from fatewright.errors import Ambiguous, Refused


def test_a_roll_stays_open_while_anyone_could_invoke(seated):
    seated.decide("Ann", "overcome", by="Vera", dice=2)
    assert seated.waiting == ["roll"]


def test_a_roll_that_nobody_can_change_closes_by_itself(seated):
    for target in ("Vera", "Bram", None):
        seated.set_pool(target=target, count=0)
    seated.decide("Ann", "overcome", by="Vera", dice=2)
    assert (seated.waiting, seated.log()[-1]) == ([], "Vera succeeds by 1.")


def test_a_roll_against_a_number_closes_when_its_owner_moves_on(seated):
    seated.decide("Ann", "create_advantage", by="Vera", dice=2, aspect="Cover")
    seated.decide("Ann", "overcome", by="Vera")
    assert (seated.waiting, seated.invokes_on("Cover")) == (["roll"], {"Vera": 1})


def test_a_choice_takes_its_default_when_its_owner_moves_on(seated):
    seated.win_by(-1, "overcome", "Vera")
    seated.decide("Ann", "overcome", by="Vera")
    assert "Vera has not chosen, so the default stands: fail." in seated.log()


def test_an_opposed_roll_must_be_finished_first(seated):
    seated.overcome(by="Vera", target="Warden")
    with pytest.raises(Refused, match="has a roll open"):
        seated.decide("Ann", "overcome", by="Vera")


def test_several_people_roll_at_once_and_an_answer_says_which_it_means(seated):
    seated.decide("Ann", "overcome", by="Vera", dice=2)
    seated.decide("Bob", "overcome", by="Bram", dice=3)
    with pytest.raises(Ambiguous, match="answering"):
        seated.resolve()
    seated.resolve(answering="Bram")
    assert (seated.waiting, seated.log()[-1]) == (["roll"], "Bram succeeds by 2.")


def test_a_scene_does_not_end_over_a_hit_that_is_waiting(core):
    core.hit("Vera", 1, by="Warden", using="Fight")
    with pytest.raises(Refused, match="still waiting"):
        core.end_scene()


def test_ending_a_scene_settles_other_rolls_and_leaves_compels(core):
    core.overcome(by="Vera", dice=2)
    core.compel(target="Bram", aspect="Bad Knee")
    core.end_scene()
    assert core.waiting == ["compel"]
    assert "Vera succeeds by 1." in core.log()
