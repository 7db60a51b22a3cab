import pytest

from fatewright.errors import NotYours, Refused


@pytest.fixture
def fight(dry):
    dry.sit("Ann", plays="Pip")
    dry.sit("Bob", plays="Oda")
    for zone in ("Bank", "Bridge", "Far Side"):
        dry.add_zone(name=zone)
    dry.move(by="Ogre", to="Bank")
    dry.start_conflict(sides=[["Pip", "Oda"], ["Ogre"]])
    return dry


def test_the_highest_competence_starts_unless_the_narrator_names_another(fight):
    assert fight.turn == "Ogre"
    fight.tap("Pip goes first")
    assert fight.turn == "Pip"


def test_whoever_acted_names_the_next_from_those_who_have_not(fight):
    fight.end_turn()
    fight.hand_turn(to="Pip")
    fight.end_turn()
    assert (fight.turn, fight.open_offers("Ann", do="hand_turn")) == (None, ["Oda goes next"])
    with pytest.raises(NotYours):
        fight.send("Bob", "hand_turn", to="Oda")


def test_the_last_to_act_may_name_themself_to_open_the_next_round(fight):
    fight.end_turn()
    for name in ("Pip", "Oda"):
        fight.hand_turn(to=name)
        fight.end_turn()
    fight.tap("Oda goes next", "Bob")
    assert (fight.turn, fight.state.conflict.exchange) == ("Oda", 2)


def test_each_character_has_one_action_in_a_round(fight):
    fight.win_by(1, "create_advantage", "Ogre", aspect="Shaking Bridge")
    with pytest.raises(Refused, match="Nobody has the turn"):
        fight.attack(by="Ogre", target="Pip")


def test_the_next_zone_is_free_and_a_distant_one_takes_a_roll(fight):
    assert {*fight.open_offers(do="move", by=fight.sheet("Ogre").id)} == {"Move to Bridge", "Bridge"}
    fight.win_by(1, "overcome", "Ogre", move_to="Far Side")
    assert fight.of("Ogre")["zone"] == "Far Side"


@pytest.mark.parametrize(("shifts", "boosts"), [(-3, (0, 1)), (-1, (0, 0)), (0, (1, 0))])
def test_an_attack_that_does_not_beat_the_defence_does_no_harm(fight, shifts, boosts):
    fight.win_by(shifts, "attack", "Ogre", target="Pip")
    assert (fight.of("Pip")["hit"], (fight.of("Ogre")["boosts"], fight.of("Pip")["boosts"])) == (0, boosts)


def test_giving_in_pays_one_and_one_for_each_condition_of_this_conflict_when_it_ends(dry):
    dry.impose(target="Pip", condition="Old Limp")
    dry.start_conflict(sides=[["Pip", "Oda"], ["Ogre"]])
    dry.hit("Pip", 1, by="Ogre")
    dry.absorb(by="Pip", conditions="Dazed")
    dry.concede(by="Pip")
    assert dry.points("Pip") == 3
    dry.concede(by="Oda")
    assert (dry.points("Pip"), dry.points("Oda"), dry.state.conflict) == (5, 4, None)


def test_giving_in_comes_before_the_dice(fight):
    fight.attack(by="Ogre", target="Pip")
    with pytest.raises(Refused, match="too late"):
        fight.concede(by="Pip")


def test_a_conflict_can_end_by_common_accord(fight):
    fight.tap("End the conflict")
    assert (fight.state.conflict, fight.points("Pip")) == (None, 3)
