import pytest

from fatewright.errors import Refused


@pytest.fixture
def boosted(core):
    core.win_by(3, "overcome", "Vera")
    return core


def test_a_boost_is_invoked_once_for_free_and_is_gone(boosted):
    boosted.overcome(by="Vera", dice=0, invokes=[{"boost": True}])
    assert (boosted.roll["total"], boosted.points("Vera")) == (2, 3)
    assert "Momentum" not in boosted.aspects


def test_a_boost_can_be_lent(boosted):
    boosted.tap("Vera gives one", to="Bram")
    assert (boosted.of("Vera")["boosts"], boosted.of("Bram")["boosts"]) == (0, 1)


def test_a_boost_cannot_be_paid_for(boosted):
    boosted.overcome(by="Bram")
    with pytest.raises(Refused, match="only ever invoked for free"):
        boosted.invoke(by="Bram", aspect="Momentum")


def test_a_boost_cannot_be_compelled(boosted):
    with pytest.raises(Refused, match="too fleeting"):
        boosted.compel(target="Vera", aspect="Momentum")


@pytest.mark.parametrize(("keep", "left"), [([], 0), (["Momentum"], 1)])
def test_a_boost_ends_with_the_scene_unless_the_next_follows_straight_on(boosted, keep, left):
    boosted.start_scene(keep=keep)
    assert boosted.of("Vera")["boosts"] == left
