import pytest

from fatewright.errors import Refused

EVERYONE = [["Vera", "Bram"], ["Warden"]]


def order(table):
    return [table.state.name_of(id) for id in table.state.conflict.order]


@pytest.fixture
def fight(seated):
    """Vera, then the Warden, then Bram."""
    seated.start_conflict(sides=EVERYONE)
    return seated


@pytest.mark.parametrize(
    ("harm", "skills"), [("physical", ("Notice", "Athletics", "Physique")), ("mental", ("Empathy", "Rapport", "Will"))]
)
def test_three_skills_in_turn_settle_the_order(core, harm, skills):
    for name, ratings in {"D": (1, 1, 0), "C": (1, 1, 1), "B": (1, 2, 0), "A": (2, 0, 0)}.items():
        core.add_character(name=name, skills=dict(zip(skills, ratings, strict=True)))
    core.start_conflict(sides=[["D", "C"], ["B", "A"]], harm=harm)
    assert order(core) == ["A", "B", "C", "D"]


def test_the_gm_can_break_a_tie_by_changing_the_order(fight):
    fight.tap("Warden before Vera")
    assert (order(fight), fight.turn) == (["Warden", "Vera", "Bram"], "Warden")


def test_all_npcs_can_act_at_the_best_ones_place(core):
    core.add_npc(line="Thug, Fight +1")
    core.start_conflict(sides=[["Vera", "Bram"], ["Warden", "Thug"]], npcs_together=True)
    assert order(core) == ["Vera", "Warden", "Thug", "Bram"]


def test_each_character_has_one_action_in_an_exchange(fight):
    fight.win_by(1, "overcome", "Vera")
    with pytest.raises(Refused, match="Warden's turn"):
        fight.overcome(by="Vera")
    fight.end_turn()
    fight.end_turn()
    assert (fight.turn, fight.state.conflict.exchange) == ("Vera", 2)


def test_a_conflict_ends_when_one_side_is_all_out(fight):
    fight.concede(by="Vera")
    assert fight.turn == "Warden"
    fight.hit("Bram", 30, by="Warden", using="Fight")
    assert fight.state.conflict is None


def test_a_latecomer_takes_their_place_by_rating(core):
    core.start_conflict(sides=[["Vera"], ["Bram"]])
    core.tap("Join Bram's side")
    assert order(core) == ["Vera", "Warden", "Bram"]


def test_full_defence_adds_two_until_your_next_turn(fight):
    fight.tap("Full defence", "Ann")
    for defence in (4, 2):
        fight.attack(by="Warden", using="Fight", dice=-4, target="Vera")
        fight.defend(by="Vera", using="Athletics", dice=0)
        assert fight.roll["against"] == defence
        fight.resolve()
        fight.end_turn(by="Bram")
        fight.end_turn(by="Vera")


def test_a_side_task_waits_for_an_exchange_in_which_nothing_lands_on_you(fight):
    fight.start_challenge(tasks=["Pick the lock +1"])
    fight.end_turn()
    fight.win_by(1, "create_advantage", "Warden", target="Bram", aspect="Shoved")
    with pytest.raises(Refused, match="caught in this exchange"):
        fight.overcome(by="Bram", task=1)
    for _ in range(3):
        fight.end_turn()
    fight.win_by(1, "overcome", "Bram", task=1)
    assert fight.state.challenge.tasks[0].outcome == "success"


def test_a_hit_whose_size_is_chosen_late_does_not_spoil_the_next_exchange(core):
    core.start_conflict(sides=[["Vera"], ["Warden"]])
    core.start_challenge(tasks=["Pick the lock +1"])
    core.end_turn()
    core.hit("Vera", 4, by="Warden", using="Fight")
    core.absorb(by="Vera", consequences={"moderate": "Gash"})
    assert "Pick the lock (+1)" in core.open_offers(by=core.sheet("Vera").id)


def test_a_target_can_concede_before_the_dice_and_the_attacker_keeps_the_action(fight):
    fight.end_turn()
    fight.attack(by="Warden", using="Fight", target="Bram", roll="later")
    fight.tap("Concede: gain 1 fate point", "Bob")
    assert (fight.of("Bram")["out"], fight.waiting, fight.turn) == ("conceded", [], "Warden")


def test_nobody_concedes_once_the_dice_are_thrown(fight):
    fight.attack(by="Vera", using="Shoot", target="Warden")
    with pytest.raises(Refused, match="too late"):
        fight.concede(by="Warden")


def test_conceding_pays_for_this_conflicts_consequences_when_it_ends(core):
    core.impose(target="Bram", consequences={"severe": "Old Wound"})
    core.start_conflict(sides=EVERYONE, first="Warden")
    core.hit("Bram", 2, by="Warden", using="Fight")
    core.absorb(by="Bram", consequences={"mild": "Cut"})
    core.concede(by="Bram")
    assert core.points("Bram") == 3
    core.end_conflict()
    assert (core.points("Bram"), core.pool) == (5, 2)


def test_winning_or_being_taken_out_pays_nothing(core):
    core.start_conflict(sides=[["Vera"], ["Bram"]])
    core.hit("Bram", 30, by="Vera", using="Shoot")
    core.end_scene()
    assert (core.points("Vera"), core.points("Bram")) == (3, 3)
