"""Many runs, added up."""

from random import Random

import pytest

from fatewright.engine.moves.conflicts.conflicts import StartConflict
from fatewright.engine.rules import load_rules
from fatewright.errors import Malformed
from fatewright.odds import cores, forecasts
from fatewright.odds.bare import bare_fighters
from fatewright.odds.forecasts import MOST_RUNS, Fight
from fatewright.odds.tallies import Tally, margin


def even(*rules):
    state, a, b = bare_fighters(load_rules(rules))
    return Fight(state, StartConflict(sides=((a,), (b,))))


def test_a_seed_gives_the_same_forecast_on_any_number_of_cores(monkeypatch):
    fights, done = [even("dry-fate"), even("core", "stress-free")], []
    alone = forecasts.forecasts(fights, 8, 7, workers=1)
    monkeypatch.setattr(forecasts, "_ALONE_SECONDS", 0)
    monkeypatch.setattr(cores, "count", lambda: 2)
    assert forecasts.forecasts(fights, 8, 7, progress=done.append) == alone
    assert sum(done) == 16
    assert forecasts.forecasts(fights, 8, 8, workers=1) != alone


def test_a_run_does_not_depend_on_those_played_before_it():
    backwards, fight = Tally(), even("core", "duel")
    for run in reversed(range(5)):
        backwards.add(fight.play(0, range(run, run + 1)))
    assert backwards == even("core", "duel").play(0, range(5))


def test_each_run_rolls_its_own_initiative():
    fight = even("core", "duel")
    assert len({fight._opened(Random(seed)).conflict.turn for seed in range(12)}) == 2


def test_the_loser_is_out_and_has_taken_the_harm():
    state, a, b = bare_fighters(load_rules(["accelerated"]), (0, 2))
    (found,) = forecasts.forecasts([Fight(state, StartConflict(sides=((a,), (b,))), edges={b: 9})], 5, workers=1)
    loser, winner = found.cast
    assert [side.wins for side in found.sides] == [0, 1]
    assert (loser.out, winner.out, winner.harm) == (1, 0, {"stress": 0, "consequences": 0})
    assert loser.harm["consequences"] > 0
    assert (loser.fate_points, 0 < winner.fate_points <= 2) == (0, True)


def test_the_margin_is_the_textbooks_in_the_middle_and_never_nothing():
    assert margin(0.5, 1000) == pytest.approx(0.031, abs=0.0005)
    assert margin(1, 100) == pytest.approx(0.037, abs=0.0005)


@pytest.mark.parametrize("runs", [0, MOST_RUNS + 1])
def test_the_runs_have_a_limit(runs):
    with pytest.raises(Malformed, match="from 1 to 1,000,000"):
        forecasts.forecasts([even("core")], runs)
