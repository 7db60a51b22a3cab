import pytest

from fatewright.errors import Refused


@pytest.fixture
def rolling(seated):
    """Vera stands at +1 against +3, and holds two free invokes on the Fog."""
    seated.add_aspect(text="Fog", free_invokes={"Vera": 2})
    seated.overcome(by="Vera", using="Notice", dice=-2, difficulty=3)
    return seated


def test_an_invoke_adds_two_for_a_fate_point(rolling):
    rolling.tap(rolling.offered("Ann", do="invoke", aspect=rolling.id_of("Ex-Cop"))["+2 ties"], "Ann")
    assert (rolling.roll["total"], rolling.points("Vera")) == (3, 2)


def test_an_invoke_needs_a_fate_point_or_a_free_invoke(rolling):
    rolling.set_pool(target="Vera", count=0)
    with pytest.raises(Refused, match="Vera has 0"):
        rolling.invoke(by="Vera", aspect="Ex-Cop")
    rolling.invoke(by="Vera", aspect="Fog")
    assert rolling.roll["total"] == 3


def test_a_reroll_stands_even_if_worse_and_keeps_the_bonuses(rolling):
    rolling.invoke(by="Vera", aspect="Ex-Cop")
    rolling.invoke(by="Vera", aspect="Never Sleeps", effect="reroll", dice=-3)
    assert (rolling.roll["dice"], rolling.roll["total"]) == (-3, 2)


def test_a_bystander_can_back_the_roller_or_the_difficulty(rolling):
    rolling.tap(rolling.offered("Bob", aspect=rolling.id_of("Sword for Hire"))["+2 to Vera: ties"], "Bob")
    rolling.tap(rolling.offered("Bob", aspect=rolling.id_of("Bad Knee"))["+2 to the difficulty"], "Bob")
    assert (rolling.roll["total"], rolling.roll["against"], rolling.points("Bram")) == (3, 5, 1)


def test_a_players_invoke_on_an_npcs_roll_goes_against_it(core):
    core.overcome(by="Warden", using="Notice", dice=0, difficulty=1)
    core.invoke(by="Vera", aspect="Ex-Cop")
    assert (core.roll["total"], core.roll["against"]) == (2, 3)


def test_nobody_rerolls_anothers_dice(rolling):
    with pytest.raises(Refused, match="Only your own dice"):
        rolling.invoke(by="Bram", aspect="Bad Knee", effect="reroll")


def test_an_invoke_can_put_an_obstacle_where_there_was_none(seated):
    seated.invoke(by="Warden", aspect="Keeper of the Gate", effect="opposition", against="Vera")
    seated.tap(seated.offered("Ann", do="roll")["Athletics +2"], "Ann", dice=1)
    assert (seated.roll["total"], seated.roll["against"]) == (3, 2)


def test_invokes_can_come_before_the_dice(core):
    core.overcome(by="Vera", roll="later")
    core.invoke(by="Vera", aspect="Ex-Cop")
    core.tap("Roll the dice", dice=1)
    core.invoke(by="Vera", aspect="Never Sleeps")
    assert core.roll["total"] == 5


def test_an_aspect_is_paid_for_once_on_a_roll(rolling):
    rolling.invoke(by="Vera", aspect="Ex-Cop")
    for payer in ("Vera", "Bram"):
        with pytest.raises(Refused, match="paid for once"):
            rolling.invoke(by=payer, aspect="Ex-Cop", helping="Vera")


def test_each_side_can_pay_for_the_same_aspect(rolling):
    rolling.invoke(by="Vera", aspect="Fog", pay="fate_point")
    rolling.invoke(aspect="Fog")
    assert (rolling.roll["total"], rolling.roll["against"]) == (3, 5)


def test_free_invokes_stack_with_each_other_and_a_paid_one_and_the_aspect_stays(rolling):
    for _ in range(3):
        rolling.invoke(by="Vera", aspect="Fog")
    assert (rolling.roll["total"], rolling.points("Vera"), rolling.invokes_on("Fog")) == (7, 2, {})


def test_free_invokes_can_be_handed_over(rolling):
    rolling.tap("Vera gives one", "Ann", to="Bram")
    assert rolling.invokes_on("Fog") == {"Vera": 1, "Bram": 1}


def test_a_paid_invoke_against_someone_pays_them_when_the_scene_ends(rolling):
    rolling.invoke(by="Warden", aspect="Owes the Wrong People")
    assert (rolling.pool, rolling.points("Vera")) == (1, 3)
    rolling.end_scene()
    assert rolling.points("Vera") == 4


def test_that_point_waits_through_a_contest_that_follows_a_conflict(core):
    core.start_conflict(sides=[["Warden"], ["Bram"]])
    core.attack(by="Warden", using="Fight", dice=-4, target="Bram", invokes=[{"aspect": "Bad Knee"}])
    core.cancel()
    core.end_conflict()
    core.start_contest(sides=[["Warden"], ["Bram"]])
    with pytest.raises(Refused, match="no rest"):
        core.catch_breath()
    assert (core.points("Bram"), core.of("Bram")["owed"]) == (3, 1)


def test_a_free_invoke_against_someone_pays_nothing(rolling):
    rolling.set_invokes(aspect="Never Sleeps", holder="Warden", count=1)
    rolling.invoke(by="Warden", aspect="Never Sleeps")
    assert rolling.of("Vera")["owed"] == 0


def test_invoking_an_allys_aspect_pays_them_nothing(rolling):
    rolling.invoke(by="Vera", aspect="Sword for Hire")
    assert rolling.of("Bram")["owed"] == 0


def test_both_sides_invoke_until_both_have_passed(core):
    core.overcome(by="Vera", dice=1, target="Bram")
    core.defend(by="Bram", dice=0)
    core.do("pass", by="Vera")
    core.invoke(by="Bram", aspect="Sword for Hire")
    core.do("pass", by="Bram")
    assert core.waiting == ["roll"]
    core.do("pass", by="Vera")
    assert "roll" not in core.waiting


def test_a_story_detail_costs_a_fate_point_once_the_gm_allows_it(seated):
    seated.add_aspect(text="Fog", free_invokes={"Vera": 1})
    seated.tap(seated.offered("Ann", aspect=seated.id_of("Fog"))["Vera declares it"], "Ann", detail="The guard is lost")
    seated.tap("Allow it")
    assert (seated.points("Vera"), seated.invokes_on("Fog")) == (2, {"Vera": 1})
    assert "Vera declares: The guard is lost." in seated.log()


def test_a_vetoed_story_detail_costs_nothing(seated):
    seated.send("Ann", "invoke", by="Vera", aspect="Ex-Cop", effect="detail", detail="I have the key")
    seated.tap("Veto it")
    assert (seated.points("Vera"), seated.waiting) == (3, [])
