import pytest

from fatewright import Refused
from fatewright.engine import menus
from fatewright.engine.core.desk import Desk
from fatewright.engine.effects import wrapping_up
from fatewright.engine.moves.scenes import session_offers
from fatewright.engine.rules import load_rules
from fatewright.screens import next_session


def desk(table, seat="host"):
    return Desk(table.seen_by(seat), load_rules(table.state.rules), seat)


def choosing(table):
    return [pc.name for pc in session_offers.unfinished(desk(table))]


def test_each_player_finishes_for_themself_and_the_gm_for_anyone(seated):
    with pytest.raises(Refused, match="still under way"):
        seated.wrap_up(by="Vera")
    seated.end_session()
    assert choosing(seated) == ["Vera", "Bram"]
    seated.tap("Done", "Ann")
    assert (choosing(seated), seated.read_by("Bob")[-1]) == (["Bram"], "Vera is ready for the next session.")
    with pytest.raises(Refused, match="do not play Bram"):
        seated.send("Ann", "wrap_up", by="Bram")
    seated.wrap_up(by="Bram")
    assert choosing(seated) == []


def test_a_milestone_or_the_next_sessions_end_asks_everyone_again(seated):
    seated.end_session()
    seated.wrap_up(by="Vera")
    seated.milestone(size="minor")
    assert choosing(seated) == ["Vera", "Bram"]
    assert [milestone.name for milestone in session_offers.reached(desk(seated, "Ann"))] == ["minor"]
    seated.wrap_up(by="Vera")
    seated.start_session()
    seated.end_session()
    assert (choosing(seated), session_offers.reached(desk(seated))) == (["Vera", "Bram"], [])


def test_a_player_is_told_what_healed_and_which_stunts_are_back(seated):
    seated.add_stunt(target="Vera", name="Old Badge", per="session")
    seated.add_stunt(target="Vera", name="Spare Gun", per="session")
    seated.impose(target="Vera", consequences={"moderate": "Cracked Ribs"})
    seated.start_recovery(target="Vera", consequence="moderate")
    seated.next_session()
    seated.use_stunt(by="Vera", stunt="Old Badge")
    seated.end_session()
    view, vera = seated.seen_by("Ann"), seated.sheet("Vera").id
    assert wrapping_up.kept(view, vera, wrapping_up.HEALED) == ("Cracked Ribs",)
    assert wrapping_up.kept(view, vera, wrapping_up.STUNTS_BACK) == ("Old Badge",)


def test_untreated_harm_can_be_treated_between_sessions(seated):
    seated.impose(target="Vera", consequences={"moderate": "Cracked Ribs"})
    seated.end_session()
    (treatment,) = menus.recovery(desk(seated, "Ann"), seated.sheet("Vera"))
    assert treatment.group == "Vera treats Cracked Ribs"
    seated.tap(treatment, "Ann", using="Shoot", dice=4)
    seated.resolve()
    (slot,) = (slot for slot in seated.sheet("Vera").slots if slot.aspect)
    assert wrapping_up.outlook(desk(seated).rules, slot) == "It is healing, and clears when session 2 ends."


@pytest.mark.parametrize(("held", "scenario", "then"), [(1, False, 3), (5, False, 5), (5, True, 3)])
def test_the_fate_points_that_are_promised_are_the_ones_that_come(core, held, scenario, then):
    core.set_pool(target="Vera", count=held)
    core.end_session(scenario=scenario)
    assert f"{then} next session" in next_session.fate_points(core.state, desk(core).rules, core.sheet("Vera"))
    core.start_session()
    assert core.points("Vera") == then
