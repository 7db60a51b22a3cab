import pytest

from fatewright.errors import Refused


def test_a_total_is_dice_skill_stunt_invokes_and_help(core):
    core.add_stunt(target="Vera", name="Eagle Eye", bonus=2, using="Notice")
    core.overcome(by="Vera", using="Notice", dice="+-0+", stunts="Eagle Eye", helpers="Bram")
    core.invoke(by="Vera", aspect="Ex-Cop")
    assert core.roll["total"] == 1 + 3 + 2 + 1 + 2


def test_a_total_can_run_off_either_end_of_the_ladder(core):
    core.overcome(by="Vera", using="Shoot", dice=4, invokes=[{"aspect": "Ex-Cop"}])
    assert core.roll["total"] == 10
    core.overcome(by="Bram", dice=-4)
    assert core.roll["total"] == -4


@pytest.mark.parametrize(("dice", "outcome"), [(-1, "fail"), (0, "tie"), (1, "success"), (2, "success"), (3, "style")])
def test_shifts_decide_the_outcome(core, dice, outcome):
    core.overcome(by="Vera", using="Notice", dice=dice, difficulty=3)
    assert (core.roll["shifts"], core.roll["outcome"]) == (dice, outcome)


def test_the_difficulty_is_average_until_the_gm_sets_another_for_the_scene(core):
    core.overcome(by="Vera", dice=0)
    assert core.roll["against"] == 1
    core.set_difficulty(difficulty="Good")
    core.overcome(by="Vera", dice=0)
    assert core.roll["against"] == 3
    core.start_scene()
    core.overcome(by="Vera", dice=0)
    assert core.roll["against"] == 1


def test_active_opposition_costs_no_action(core):
    core.start_conflict(sides=[["Vera"], ["Warden"]])
    core.overcome(by="Vera", using="Athletics", dice=1, target="Warden")
    core.defend(by="Warden", using="Athletics", dice=0)
    core.resolve()
    assert (core.roll["against"], core.turn) == (1, "Warden")


def test_a_character_can_take_the_place_of_a_difficulty(core):
    core.overcome(by="Vera", using="Stealth", dice=1)
    core.tap(core.offered(do="defend", by=core.sheet("Warden").id)["Oppose it actively"], using="Notice", dice=1)
    assert core.roll["against"] == 3


def test_a_failed_overcome_simply_fails_by_default(core):
    core.add_aspect(text="Locked Door")
    core.win_by(-1, "overcome", "Vera", removes="Locked Door")
    assert core.open_offers(do="choose") == ["Fail", "Succeed at a serious cost"]
    core.choose()
    assert "Locked Door" in core.aspects


def test_a_failed_overcome_can_succeed_at_a_serious_cost(core):
    core.add_aspect(text="Locked Door")
    core.win_by(-1, "overcome", "Vera", removes="Locked Door", choosing="serious_cost")
    assert "Locked Door" not in core.aspects
    assert "It comes at a serious cost to Vera: the GM says what." in core.log()


def test_the_gm_can_make_a_cost_a_consequence(core):
    core.tap(
        core.offered(do="impose", target=core.sheet("Vera").id)["A mild consequence"], consequences={"mild": "Cut"}
    )
    assert core.of("Vera")["consequences"] == ["Cut"]


def test_a_tied_overcome_works_at_a_minor_cost(core):
    core.add_aspect(text="Locked Door")
    core.win_by(0, "overcome", "Vera", removes="Locked Door")
    assert "Locked Door" not in core.aspects
    assert "It comes at a minor cost to Vera: the GM says what." in core.log()


@pytest.mark.parametrize(("shifts", "boosts"), [(2, 0), (3, 1)])
def test_only_style_adds_a_boost_to_an_overcome(core, shifts, boosts):
    core.win_by(shifts, "overcome", "Vera")
    assert core.of("Vera")["boosts"] == boosts


def test_opposing_an_overcome_earns_no_boost(core):
    core.overcome(by="Vera", dice=-2, target="Warden")
    core.defend(by="Warden", using="Notice", dice=2)
    core.resolve()
    assert core.of("Warden")["boosts"] == 0


def test_an_overcome_does_not_remove_a_character_aspect(core):
    with pytest.raises(Refused, match="Only a situation aspect"):
        core.overcome(by="Vera", removes="Proud")
