import pytest

from fatewright import Refused, Table

CAST = [{"name": "Vera", "skills": {"Fight": 2, "Shoot": 1}}, {"name": "Warden", "npc": "main"}]


@pytest.fixture
def declared():
    table = Table("core", CAST)
    table.attack(by="Vera", using="Fight", target="Warden", roll="later")
    return table


def test_saying_a_declared_attack_again_throws_its_dice(declared):
    declared.attack(by="Vera", using="Fight", target="Warden", dice=1)
    assert (declared.summary()["roll"]["total"], declared.summary()["waiting"]) == (3, ["roll"])


def test_another_attack_waits_for_the_declared_one(declared):
    with pytest.raises(Refused, match="has a roll open"):
        declared.attack(by="Vera", using="Shoot", target="Warden", dice=1)


def test_a_tied_advantage_is_counted_as_a_boost_and_not_as_an_aspect():
    table = Table("core", CAST)
    table.create_advantage(by="Vera", aspect="Smoke", dice=1, difficulty=1)
    table.resolve()
    assert (table.summary()["cast"]["Vera"]["boosts"], table.summary()["aspects"]) == (1, {})
