"""What the table says came of a roll is what came of it."""

import pytest
from dungeon import dungeon
from tables import BRAM, VERA, WARDEN, Playing

from fatewright.engine.core import phrases
from fatewright.engine.core.desk import Desk
from fatewright.errors import Refused
from fatewright.formats.recap import recap
from fatewright.model.pending import Roll
from fatewright.screens.roll_card import RollCard, Verdict


def challenge(rules="core"):
    table = Playing(rules, [VERA, BRAM, WARDEN], seed=1)
    table.start_challenge(tasks=["Bar the door"])
    return table


def told(table):
    game = table._game
    return recap(game.steps, game.state, game.rules, secrets=False)


def verdicts(table):
    desk = Desk(table.seen_by("host"), table._game.rules, "host")
    rolls = desk.view.waiting(Roll)
    return (RollCard(desk, rolls[0]) if rolls else RollCard(desk, *desk.view.last_roll)).verdicts


@pytest.mark.parametrize(
    ("rules", "shifts", "option", "result", "done"),
    [
        ("core", -2, "serious_cost", "done at a serious cost", True),
        ("core", -2, "fail", "failed", False),
        ("core", 3, None, "done with style", True),
        ("condensed", 0, "usual", "done at a minor cost", True),
        ("condensed", 0, "boost", "failed, but with a boost", False),
        ("dnd-fate", 0, None, "done on a tie", True),
    ],
)
def test_a_task_is_recorded_by_what_came_of_it(rules, shifts, option, result, done):
    table = challenge(rules)
    table.win_by(shifts, "overcome", "Bram", task=1, choosing=option)
    assert phrases.task_result(table.state, 0) == (result, done)
    table.end_challenge()
    assert table.log()[-1] == f"The challenge ends. Bar the door: {result}."
    assert f"Bar the door: {result}." in told(table)


def test_a_tied_advantage_that_makes_no_aspect_does_not_meet_its_task():
    table = challenge("accelerated")
    table.win_by(0, "advantage_task", "Bram", task=1, aspect="Planks")
    assert phrases.task_result(table.state, 0) == ("failed, but with a boost", False)


def test_nothing_calls_a_roll_a_failure_while_it_could_still_succeed_at_a_cost():
    table = challenge()
    table.win_by(-2, "overcome", "Bram", task=1)
    assert (phrases.task_result(table.state, 0), table.log()[-1]) == (("undecided", None), "Bram falls short by 2.")
    table.choose(option="serious_cost")
    assert verdicts(table) == [Verdict("Succeed at a serious cost", "Short by 2", "good")]
    table.undo()
    table.choose(option="fail")
    assert verdicts(table) == [Verdict("Fails by 2", "", "bad")]


@pytest.mark.parametrize("ending", ["end_challenge", "end_scene"])
def test_a_choice_that_an_ending_overtakes_is_not_put_in_anyones_mouth(ending):
    table = challenge()
    table.win_by(-2, "overcome", "Bram", task=1)
    table.do(ending)
    said = [line for line in table.log() if "chosen" in line or "chooses" in line or "challenge ends" in line]
    assert said == ["Bram has not chosen, so the default stands: fail.", "The challenge ends. Bar the door: failed."]
    assert table.waiting == []


def test_a_contest_is_won_by_the_team_and_scripts_still_know_it_by_its_first_name(core):
    core.start_contest(sides=[["Vera", "Bram"], ["Warden"]], victories=2)
    core.overcome(by="Warden", dice=0)
    with pytest.raises(Refused, match="Still to roll: Vera or Bram"):
        core.resolve()
    core.overcome(by="Bram", dice=3)
    assert verdicts(core) == [Verdict("Bram is ahead by 3", "2 victories for Vera and Bram", "good")]
    core.resolve()
    assert core.log()[-2:] == ["Vera and Bram score 2 victories (2–0).", "Vera and Bram win the contest."]
    assert "**Vera and Bram** win the contest." in told(core)
    assert (core.summary()["winner"], core.summary()["victories"]) == ("Vera", {"Vera": 2, "Warden": 0})


def test_a_lead_short_of_the_minimum_is_not_shown_as_a_victory(dry):
    dry.start_contest(sides=[["Pip"], ["Ogre"]], difficulty=4)
    dry.overcome(by="Pip", dice=2)
    dry.overcome(by="Ogre", dice=0)
    assert verdicts(dry)[0].then == "No victory"
    assert "+2 scores 1" in dry.offered(do="invoke", by=dry.sheet("Pip").id)


@pytest.mark.parametrize(
    ("do", "declared", "other"),
    [("create_advantage", {"aspect": "Smoke"}, {"aspect": "Fire"}), ("overcome", {"task": 1}, {"task": 2})],
)
def test_a_declared_roll_is_not_thrown_by_an_action_with_another_aim(core, do, declared, other):
    core.start_challenge(tasks=["Bar the door", "Calm the crowd"])
    core.do(do, by="Bram", roll="later", **declared)
    assert core.open_offers(do=do, by=core.sheet("Bram").id) == []
    with pytest.raises(Refused, match="has a roll open"):
        core.do(do, by="Bram", dice=2, **other)
    core.do(do, by="Bram", dice=2, **declared)
    assert core.roll["total"] == 2


def test_a_friends_failed_save_is_bad_news_whoever_cast_the_spell():
    table = dungeon()
    table.cast(by="Wren", spell="fireball", target=["Rook", "Ogre"], dice=-4)
    assert [(verdict.text, verdict.tone) for verdict in verdicts(table)] == [
        ("Rook: failed the save", "bad"),
        ("Ogre: failed the save", "good"),
    ]
