import pytest
from tables import dry_table

from fatewright.errors import Refused


def test_a_helper_gives_up_their_action_for_one(dry):
    dry.start_conflict(sides=[["Pip", "Oda"], ["Ogre"]], first="Pip")
    dry.overcome(by="Pip", using="Good Cook", dice=2, helpers="Oda")
    dry.resolve()
    assert (dry.roll["total"], dry.open_offers(do="hand_turn")) == (4, ["Ogre goes next", "Ogre"])


def test_the_narrator_can_limit_the_helpers():
    with pytest.raises(Refused, match="At most 1 can help"):
        dry_table(most_helpers=1).overcome(by="Pip", helpers=["Oda", "Ogre"])


def test_a_challenge_is_a_row_of_overcomes(dry):
    dry.start_challenge(tasks=["Force the door +3", "Build a barricade"])
    for task, name in enumerate(("Pip", "Oda"), start=1):
        dry.overcome(by=name, task=task, dice=3)
        dry.resolve()
    dry.end_challenge()
    assert dry.log()[-1] == "The challenge ends. Force the door: done at a minor cost; Build a barricade: done."


@pytest.mark.parametrize(
    ("minimum", "totals", "victories", "twist"),
    [
        pytest.param(None, (2, 0), (1, 0), False, id="the best roll scores"),
        pytest.param(None, (3, 0), (2, 0), False, id="a lead of three scores two"),
        pytest.param(2, (1, 0), (0, 0), False, id="under the minimum nobody scores"),
        pytest.param(2, (2, -4), (1, 0), False, id="reaching the minimum is enough"),
        pytest.param(2, (5, 3), (1, 0), False, id="two need a lead over the runner-up"),
        pytest.param(2, (5, 2), (2, 0), False, id="and over the minimum"),
        pytest.param(2, (2, 2), (0, 0), True, id="a tie at the minimum is a twist"),
        pytest.param(2, (1, 1), (0, 0), False, id="a tie under it is nothing"),
    ],
)
def test_an_exchange_is_scored_against_the_rival_and_the_minimum(dry, minimum, totals, victories, twist):
    dry.start_contest(sides=[["Pip"], ["Ogre"]], difficulty=minimum)
    dry.exchange(Pip=totals[0], Ogre=totals[1])
    assert tuple(dry.summary()["victories"].values()) == victories
    assert ("An Unexpected Twist" in dry.aspects) is twist


def test_the_first_of_any_number_of_sides_to_reach_three_wins(dry):
    dry.start_contest(sides=[["Pip"], ["Oda"], ["Ogre"]])
    for _ in range(3):
        assert dry.summary()["winner"] is None
        dry.exchange(Pip=0, Oda=4, Ogre=2)
    assert dry.summary()["winner"] == "Oda"
