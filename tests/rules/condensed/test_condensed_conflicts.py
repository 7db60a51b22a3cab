import pytest

from fatewright.errors import Refused

SIDES = [["Ines", "Rui"], ["Warden"]]


def test_each_actor_names_the_next_and_the_last_opens_the_next_exchange(dive):
    dive.start_conflict(sides=SIDES, first="Rui")
    dive.end_turn()
    assert dive.summary()["turn"] is None
    with pytest.raises(Refused, match="has acted"):
        dive.hand_turn(to="Rui")
    for name in ("Warden", "Ines"):
        dive.tap(f"{name} goes next")
        dive.end_turn()
    dive.hand_turn(to="Ines")
    assert dive.summary()["turn"] == "Ines"


@pytest.fixture
def docks(dive):
    for zone in ("Quay", "Gangway", "Deck"):
        dive.add_zone(name=zone)
    dive.move(by="Ines", to="Quay")
    dive.move(by="Warden", to="Deck")
    dive.start_conflict(sides=SIDES, first="Ines")
    return dive


def test_one_zone_is_free_and_the_next_takes_the_action(docks):
    docks.tap("Move to Gangway")
    assert docks.summary()["turn"] == "Ines"
    docks.tap("Move to Deck, as your action")
    assert (docks.of("Ines")["zone"], docks.summary()["turn"]) == ("Deck", None)


def test_the_action_crosses_any_distance_unless_something_is_in_the_way(docks):
    assert "Move to Deck, as your action" in docks.offered()
    docks.add_aspect(text="Spilled Cargo", zone="Gangway", obstacle=True)
    with pytest.raises(Refused, match="In the way: Spilled Cargo"):
        docks.dash(by="Ines", to="Deck")
    docks.overcome(by="Ines", move_to="Deck", dice=1, difficulty=0)
    docks.resolve()
    assert docks.of("Ines")["zone"] == "Deck"


def test_a_shot_past_the_next_zone_needs_a_clear_line(docks):
    shot = {"by": docks.sheet("Ines").id, "using": ["Shoot"]}
    assert not docks.offered(**shot)["Attack Warden"].blocked
    docks.add_aspect(text="Spilled Cargo", zone="Gangway", obstacle=True)
    assert "needs a clear line" in docks.offered(**shot)["Attack Warden"].blocked.reason


def test_full_defence_is_off_by_default(dive):
    dive.start_conflict(sides=SIDES, first="Ines")
    assert "Full defence" not in dive.offered()


@pytest.fixture
def guarded(dive_with):
    dive = dive_with(full_defence=True)
    dive.start_conflict(sides=[["Ines"], ["Warden"]], first="Ines")
    dive.tap("Full defence", focus="the winch")
    dive.hand_turn(to="Warden")
    return dive


@pytest.mark.parametrize("action", ["attack", "overcome"])
@pytest.mark.parametrize(("outside", "defence", "boosts"), [(False, 6, 0), (True, 4, 1)])
def test_full_defence_adds_two_within_its_focus_and_only_that_tests_it(guarded, action, outside, defence, boosts):
    guarded.do(action, by="Warden", target="Ines", using="Fight", dice=1)
    guarded.tap("Athletics +4", dice=0, outside_focus=outside)
    assert guarded.summary()["roll"]["against"] == defence
    guarded.cancel()
    guarded.end_turn()
    guarded.hand_turn(to="Ines")
    assert guarded.of("Ines")["boosts"] == boosts


def test_an_untested_full_defence_gives_a_boost_on_the_next_turn(guarded):
    assert guarded.badges(guarded.sheet("Ines")) == ["guarding the winch"]
    guarded.end_turn()
    guarded.hand_turn(to="Ines")
    assert (guarded.of("Ines")["boosts"], guarded.badges(guarded.sheet("Ines"))) == (1, [])


def test_splitting_a_total_is_off_by_default(dive):
    assert dive.offered()["Attack them"].asks[0].kind == "pick"
    with pytest.raises(Refused, match="optional rule"):
        dive.attack(by="Warden", target=["Ines", "Rui"], using="Fight")


def test_each_target_of_a_split_total_needs_at_least_one(dive_with):
    dive = dive_with(split_totals=True)
    dive.attack(by="Warden", target=["Ines", "Rui"], using="Fight", dice=1)
    with pytest.raises(Refused, match=r"at least \+1"):
        dive.split(shares={"Ines": 0, "Rui": 4})
    dive.split(shares={"Ines": 1, "Rui": 3})
    assert dive.summary()["roll"]["total"] == 1


def test_a_share_of_nothing_misses_however_poor_the_defence(dive_with):
    dive = dive_with(split_totals=True)
    dive.attack(by="Warden", target=["Ines", "Rui"], using="Fight", dice=-2)
    for name in ("Ines", "Rui"):
        dive.defend(by=name, dice=-1)
    dive.resolve()
    assert (dive.of("Ines")["hit"], dive.of("Rui")["hit"]) == (2, 0)
