import pytest

from fatewright.errors import Refused


@pytest.fixture
def siege(seated):
    seated.tap("Start the challenge", tasks=["Bar the door, Physique +2", "Calm the crowd +3"])
    return seated


def test_each_task_is_one_roll_and_the_results_are_read_together(siege):
    siege.overcome(by="Bram", task=1, dice=0)
    siege.resolve()
    with pytest.raises(Refused, match="has had its roll"):
        siege.overcome(by="Bram", task=1)
    siege.tap("End the challenge")
    assert siege.log()[-1] == "The challenge ends. Bar the door: done at a minor cost; Calm the crowd: not tried."


def test_a_task_that_names_a_skill_is_rolled_with_it(siege):
    assert "Bar the door (+2)" in siege.open_offers("Bob", using=["Physique"])
    with pytest.raises(Refused, match="calls for Physique"):
        siege.overcome(by="Bram", task=1, using="Fight")


def test_a_boost_carries_from_one_task_to_the_next(siege):
    siege.win_by(3, "overcome", "Bram", task=1)
    siege.overcome(by="Bram", task=2, using="Empathy", dice=0, invokes=[{"boost": True}])
    assert siege.roll["shifts"] == 1


def test_an_advantage_completes_no_task(siege):
    siege.win_by(3, "create_advantage", "Bram", aspect="Planks")
    assert [task.outcome for task in siege.state.challenge.tasks] == [None, None]


def test_there_are_no_attacks_in_a_challenge(siege):
    with pytest.raises(Refused, match="no attacks in a challenge"):
        siege.attack(by="Bram", using="Fight", target="Warden")
