import pytest
from random_play import RandomPlay

OPTIONS = ("single_track", "conditions", "extreme_consequences", "full_defence", "split_totals", "weapon_ratings")


@pytest.mark.parametrize("steps", [30, pytest.param(400, marks=pytest.mark.slow)])
def test_every_optional_rule_at_once_keeps_the_books(steps):
    assert RandomPlay([{"condensed": dict.fromkeys(OPTIONS, True)}], seed=1).run(steps).happened["DiceFell"]
