import pytest


@pytest.fixture
def fight(dry):
    dry.start_conflict(sides=[["Pip"], ["Ogre"]], first="Pip")
    return dry


def idle(table, *names):
    for name in names:
        table.hand_turn(to=name)
        table.end_turn()


def test_a_boost_is_free_and_goes_when_used(dry):
    dry.win_by(3, "overcome", "Pip")
    dry.overcome(by="Pip", dice=0, invokes=[{"boost": True}])
    assert (dry.roll["total"], dry.of("Pip")["boosts"], dry.points("Pip")) == (2, 0, 3)


def test_an_unused_boost_lasts_to_the_end_of_the_next_round(fight):
    fight.win_by(3, "overcome", "Pip")
    idle(fight, "Ogre", "Ogre")
    assert fight.of("Pip")["boosts"] == 1
    idle(fight, "Pip")
    assert fight.log()[-2] == "Momentum fades, unused."


def test_a_boost_chosen_after_a_rounds_last_action_belongs_to_that_round(fight):
    fight.end_turn()
    fight.hand_turn(to="Ogre")
    fight.win_by(3, "attack", "Ogre", target="Pip", choosing="boost")
    fight.absorb(by="Pip", conditions="Dazed")
    idle(fight, "Pip")
    assert fight.of("Ogre")["boosts"] == 1
    idle(fight, "Ogre")
    assert fight.of("Ogre")["boosts"] == 0


def test_with_no_rounds_a_boost_lasts_the_scene(dry):
    dry.win_by(3, "overcome", "Pip")
    dry.win_by(1, "overcome", "Pip")
    assert dry.of("Pip")["boosts"] == 1
    dry.end_scene()
    assert dry.of("Pip")["boosts"] == 0
