import pytest

from fatewright.errors import Refused


def test_each_helper_with_the_skill_adds_one(core):
    core.overcome(by="Vera", using="Notice", dice=0, helpers=["Bram", "Warden"])
    assert core.roll["total"] == 5


def test_a_helper_without_the_skill_adds_nothing(core):
    core.overcome(by="Vera", using="Shoot", dice=0, helpers="Bram")
    assert core.roll["total"] == 4


def test_the_best_at_the_skill_is_the_one_who_rolls(core):
    with pytest.raises(Refused, match="Vera is better at Notice"):
        core.overcome(by="Bram", using="Notice", helpers="Vera")


def test_helpers_share_the_cost(core):
    core.win_by(-1, "overcome", "Vera", using="Notice", helpers="Bram", choosing="serious_cost")
    assert "It comes at a serious cost to Vera and Bram: the GM says what." in core.log()


def test_in_a_conflict_helping_takes_the_helpers_action(seated):
    seated.start_conflict(sides=[["Vera", "Bram"], ["Warden"]])
    seated.overcome(by="Vera", using="Notice", dice=0)
    seated.tap("Bram helps: +1", "Bob")
    seated.resolve()
    seated.end_turn(by="Warden")
    assert (seated.roll["total"], seated.turn) == (4, "Vera")


def test_nobody_helps_the_other_side_of_a_conflict(core):
    core.start_conflict(sides=[["Vera", "Bram"], ["Warden"]])
    core.overcome(by="Vera", using="Notice")
    with pytest.raises(Refused, match="nobody to help"):
        core.help(by="Warden")


def test_allies_can_stack_advantages_on_one_roll_instead(core):
    core.win_by(3, "create_advantage", "Bram", aspect="Distraction")
    core.give_invokes(by="Bram", aspect="Distraction", to="Vera", count=2)
    core.overcome(by="Vera", dice=0, invokes=[{"aspect": "Distraction"}] * 2)
    assert (core.roll["total"], core.points("Vera")) == (4, 3)
