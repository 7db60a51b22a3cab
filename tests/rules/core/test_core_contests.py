import pytest

from fatewright.errors import Refused


@pytest.fixture
def chase(core):
    core.start_contest(sides=[["Vera", "Bram"], ["Warden"]])
    return core


def score(table):
    return tuple(table.summary()["victories"].values())


def test_a_side_rolls_once_in_an_exchange_and_the_rest_help(chase):
    chase.overcome(by="Vera", using="Notice", dice=0, helpers="Bram")
    assert chase.roll["total"] == 4
    with pytest.raises(Refused, match="has rolled in this exchange"):
        chase.overcome(by="Bram")


def test_a_player_can_help_whichever_side_is_theirs(seated):
    seated.start_contest(sides=[["Warden"], ["Vera", "Bram"]])
    seated.overcome(by="Vera", using="Notice", dice=0)
    seated.tap("Bram helps: +1", "Bob")
    assert seated.roll["against"] == 4


@pytest.mark.parametrize(("total", "victories"), [(0, (0, 1)), (3, (1, 0)), (4, (2, 0))])
def test_the_best_scores_one_victory_or_two_for_a_lead_of_three_and_no_boost(chase, total, victories):
    chase.exchange(Vera=total, Warden=1)
    assert (score(chase), chase.of("Vera")["boosts"]) == (victories, 0)


@pytest.mark.parametrize(("totals", "victories"), [((5, 4), (2, 0)), ((6, 5), (1, 0)), ((0, 1), (0, 1))])
def test_against_the_surroundings_style_counts_only_if_no_other_side_has_it(core, totals, victories):
    core.start_contest(sides=[["Vera"], ["Warden"]], difficulty=2)
    core.exchange(Vera=totals[0], Warden=totals[1])
    assert score(core) == victories


def test_sides_with_different_difficulties_compare_shifts(chase):
    chase.overcome(by="Vera", dice=1, difficulty=0)
    chase.overcome(by="Warden", dice=3, difficulty=3)
    chase.resolve()
    assert score(chase) == (1, 0)


def test_a_tie_scores_nothing_and_brings_a_twist(chase):
    chase.overcome(by="Vera", dice=1)
    chase.overcome(by="Warden", dice=1)
    chase.tap("Resolve", twist="A Cart Overturns")
    assert score(chase) == (0, 0)
    assert "A Cart Overturns" in chase.aspects


def test_the_first_to_three_victories_wins(chase):
    chase.exchange(Vera=3, Warden=0)
    assert chase.summary()["winner"] is None
    chase.exchange(Vera=1, Warden=0)
    assert chase.summary()["winner"] == "Vera"


def test_a_failed_advantage_forfeits_the_exchange(chase):
    chase.win_by(-1, "create_advantage", "Warden", aspect="Shortcut", choosing="fail")
    with pytest.raises(Refused, match="forfeits"):
        chase.overcome(by="Warden")
    chase.exchange(Vera=-2)
    assert score(chase) == (1, 0)


def test_a_helper_whose_advantage_fails_adds_nothing(chase):
    chase.win_by(-1, "create_advantage", "Bram", aspect="Shortcut", choosing="fail")
    chase.rate_skill(target="Bram", skill="Notice", rating=1)
    chase.overcome(by="Vera", using="Notice", helpers="Bram", dice=0)
    summary = chase.summary()
    assert summary["roll"]["total"] == summary["cast"]["Vera"]["skills"]["Notice"]


def test_a_tied_advantage_keeps_the_roll(chase):
    chase.win_by(0, "create_advantage", "Warden", aspect="Shortcut")
    chase.exchange(Vera=0, Warden=1)
    assert score(chase) == (0, 1)


def test_an_advantage_is_tried_once_in_an_exchange_and_before_the_roll(chase):
    chase.win_by(1, "create_advantage", "Warden", aspect="Shortcut")
    with pytest.raises(Refused, match="has tried an advantage"):
        chase.create_advantage(by="Warden", aspect="Shortcut")
    chase.overcome(by="Vera")
    with pytest.raises(Refused, match="comes before"):
        chase.create_advantage(by="Vera", aspect="Second Wind")


def test_an_attack_turns_the_contest_into_a_conflict(chase):
    chase.attack(by="Warden", using="Fight", target="Bram")
    assert (chase.state.open_contest, chase.turn) == (None, "Warden")
