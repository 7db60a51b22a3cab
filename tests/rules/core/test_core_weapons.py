import pytest
from tables import core_table

from fatewright.errors import Malformed


def blow(shifts, weapon=0, armor=0, using="Fight"):
    table = core_table(weapon_ratings=True)
    table.edit_character(target="Warden", weapon=weapon)
    table.edit_character(target="Bram", armor=armor)
    table.win_by(shifts, "attack", "Warden", using=using, target="Bram")
    return table.of("Bram")["hit"], table.of("Warden")["boosts"], "choice" in table.waiting


def test_ratings_are_off_unless_the_table_wants_them(core):
    with pytest.raises(Malformed, match="weapon"):
        core.edit_character(target="Warden", weapon=2)


def test_a_weapon_adds_to_a_hit_but_not_to_its_style():
    assert blow(2, weapon=2) == (4, 0, False)


def test_with_a_weapon_a_tie_is_a_hit_in_place_of_the_boost():
    assert blow(0, weapon=2) == (2, 0, False)


def test_a_weapon_never_rescues_a_miss():
    assert blow(-1, weapon=4) == (0, 0, False)


def test_armour_takes_its_rating_off_a_hit():
    assert blow(2, weapon=1, armor=2) == (1, 0, False)


@pytest.mark.parametrize("shifts", [1, 3])
def test_a_hit_that_armour_stops_gives_the_attacker_just_one_boost(shifts):
    assert blow(shifts, armor=3) == (0, 1, False)


def test_swords_and_mail_do_nothing_to_mental_harm():
    assert blow(1, weapon=3, armor=1, using="Provoke") == (1, 0, False)
