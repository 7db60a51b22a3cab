import pytest

from fatewright.errors import Refused


@pytest.fixture
def keep(seated):
    """Four zones in a row. Everyone is at the Gate, and it is Vera's turn."""
    for zone in ("Gate", "Yard", "Hall", "Tower"):
        seated.add_zone(name=zone)
    for name in ("Vera", "Bram", "Warden"):
        seated.move(by=name, to="Gate")
    seated.start_conflict(sides=[["Vera", "Bram"], ["Warden"]])
    return seated


def test_one_open_border_a_turn_is_free(keep):
    keep.tap("Move to Yard", "Ann")
    with pytest.raises(Refused, match="had this turn's move"):
        keep.move(by="Vera", to="Hall")
    assert "Attack Warden" in keep.open_offers("Ann", using=["Shoot"])


def test_going_further_takes_a_roll(keep):
    with pytest.raises(Refused, match="more than one zone away"):
        keep.move(by="Vera", to="Hall")
    assert "Reach Hall" in keep.open_offers("Ann")


@pytest.mark.parametrize("where", [{"zone": "Yard"}, {"owner": "Vera"}])
def test_an_aspect_in_the_way_stops_the_free_move(keep, where):
    keep.add_aspect(text="Brambles", obstacle=True, **where)
    with pytest.raises(Refused, match="In the way: Brambles"):
        keep.move(by="Vera", to="Yard")


@pytest.mark.parametrize(
    ("shifts", "zone", "boosts"), [(-1, "Gate", (0, 0)), (0, "Hall", (0, 1)), (1, "Hall", (0, 0)), (3, "Hall", (1, 0))]
)
def test_a_forced_move_is_the_action_and_has_its_own_outcomes(keep, shifts, zone, boosts):
    keep.win_by(shifts, "overcome", "Vera", using="Athletics", move_to="Hall")
    assert (keep.of("Vera")["zone"], keep.turn) == (zone, "Warden")
    assert (keep.of("Vera")["boosts"], keep.of("Warden")["boosts"]) == boosts


@pytest.mark.parametrize(
    ("skill", "zone", "reaches"),
    [("Fight", "Gate", True), ("Fight", "Yard", False), ("Shoot", "Hall", True), ("Shoot", "Tower", False)],
)
def test_fight_reaches_its_own_zone_and_shoot_two_more(keep, skill, zone, reaches):
    if zone != "Gate":
        keep.move(by="Warden", to=zone, force=True)
    assert ("Attack Warden" in keep.open_offers("Ann", using=[skill])) is reaches


@pytest.mark.parametrize(("hits_self", "hit"), [(False, 0), (True, 2)])
def test_everyone_in_a_zone_defends_against_the_whole_total(keep, hits_self, hit):
    keep.attack(by="Vera", using="Shoot", dice=-2, zone="Gate", hits_self=hits_self)
    for name in ("Bram", "Warden", *["Vera"] * hits_self):
        keep.defend(by=name, passive=True)
    keep.resolve()
    assert [keep.of(name)["hit"] for name in ("Bram", "Warden", "Vera")] == [2, 2, hit]
