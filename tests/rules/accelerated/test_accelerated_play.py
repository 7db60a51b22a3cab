import pytest

from fatewright.errors import Refused


@pytest.mark.parametrize(("follow_core", "invokes"), [(False, {}), (True, {"GM": 1})])
def test_failing_on_a_known_aspect_gives_the_opponent_nothing(kites_with, follow_core, invokes):
    kites = kites_with(follow_core=follow_core)
    kites.create_advantage(by="Pia", aspect="Vain", dice=-1, difficulty=2)
    kites.resolve()
    assert kites.invokes_on("Vain") == invokes


def test_a_failed_search_may_find_the_aspect_for_an_opponents_free_invoke(kites):
    kites.sit("Ann", plays="Pia")
    kites.add_aspect(text="Rotten Rigging", hidden=True)
    kites.create_advantage(by="Pia", aspect="Rotten Rigging", dice=-1, difficulty=2)
    kites.resolve()
    kites.tap("Find it, but an opponent gets the free invoke", "Ann")
    assert kites.invokes_on("Rotten Rigging") == {"GM": 1}


def test_a_tie_discovers_an_aspect(kites):
    kites.add_aspect(text="Rotten Rigging", hidden=True)
    kites.create_advantage(by="Pia", aspect="Rotten Rigging", dice=2, difficulty=2)
    kites.resolve()
    assert kites.invokes_on("Rotten Rigging") == {"Pia": 1}


@pytest.mark.parametrize(("follow_core", "boosts"), [(False, 1), (True, 0)])
def test_opposing_an_overcome_with_style_earns_a_boost(kites_with, follow_core, boosts):
    kites = kites_with(follow_core=follow_core)
    kites.overcome(by="Pia", target="Baron", dice=0)
    kites.defend(by="Baron", using="Forceful", dice=0)
    kites.resolve()
    assert kites.of("Baron")["boosts"] == boosts


def test_a_player_who_invokes_anothers_aspect_against_them_pays_them_after_the_scene(kites):
    kites.overcome(by="Pia", target="Tam", dice=0)
    kites.defend(by="Tam", dice=0)
    kites.invoke(by="Pia", aspect="Afraid of Heights")
    assert kites.of("Tam")["fate_points"] == 3
    kites.end_scene()
    assert kites.of("Tam")["fate_points"] == 4


@pytest.mark.parametrize(("follow_core", "owed"), [(False, 0), (True, 1)])
def test_invokes_between_players_and_npcs_pay_nobody(kites_with, follow_core, owed):
    kites = kites_with(follow_core=follow_core)
    kites.attack(by="Baron", target="Tam", dice=0)
    kites.defend(by="Tam", dice=0)
    kites.invoke(by="Baron", aspect="Afraid of Heights")
    kites.invoke(by="Tam", aspect="Vain")
    assert (kites.of("Tam")["owed"], kites.summary()["gm"]["owed"]) == (owed, owed)


def test_two_free_invokes_stack_but_nothing_else_does(kites):
    kites.add_aspect(text="Updraught", free_invokes={"Pia": 3})
    kites.overcome(by="Pia", dice=0)
    kites.invoke(by="Pia", aspect="Updraught")
    with pytest.raises(Refused, match="has been invoked on this roll"):
        kites.invoke(by="Pia", aspect="Updraught", pay="fate_point")
    kites.invoke(by="Pia", aspect="Updraught")
    with pytest.raises(Refused, match="has been invoked on this roll"):
        kites.invoke(by="Pia", aspect="Updraught")
    assert kites.summary()["roll"]["total"] == 4


def test_following_core_a_paid_invoke_stacks_on_a_free_one(kites_with):
    kites = kites_with(follow_core=True)
    kites.add_aspect(text="Updraught", free_invokes={"Pia": 1})
    kites.overcome(by="Pia", dice=0, invokes=[{"aspect": "Updraught"}] * 2)
    assert (kites.summary()["roll"]["total"], kites.of("Pia")["fate_points"]) == (4, 2)


@pytest.mark.parametrize(("answer", "points"), [("accept", (2, 4)), ("refuse", (3, 2))])
def test_a_player_who_compels_offers_their_own_point(kites, answer, points):
    kites.compel(by="Pia", target="Tam", aspect="Afraid of Heights")
    kites.do(answer, by="Tam")
    assert (kites.of("Pia")["fate_points"], kites.of("Tam")["fate_points"]) == points


def test_a_compel_cannot_be_refused_without_a_fate_point_nor_with_a_consequence(kites):
    kites.set_pool(target="Tam", count=0)
    kites.compel(target="Tam", aspect="Afraid of Heights")
    assert kites.offered()["Refuse"].blocked
    with pytest.raises(Refused, match="only fate points"):
        kites.refuse(by="Tam", consequences={"moderate": "Shame"})


def test_an_npcs_concession_joins_the_next_scenes_pool(kites):
    kites.start_conflict(sides=[["Pia"], ["Baron"]])
    kites.concede(by="Baron")
    kites.start_scene()
    assert kites.summary()["gm"]["fate_points"] == 3


def test_a_helper_needs_no_rating_and_gives_up_their_action(kites):
    kites.start_conflict(sides=[["Pia", "Tam"], ["Baron"]])
    kites.overcome(by="Pia", using="Forceful", helpers=["Tam"], dice=0, difficulty=1)
    assert kites.summary()["roll"]["total"] == 2
    kites.resolve()
    kites.end_turn(by="Baron")
    assert kites.summary()["turn"] == "Pia"


def test_the_gm_can_limit_the_number_of_helpers(kites_with):
    with pytest.raises(Refused, match="At most 1"):
        kites_with(most_helpers=1).overcome(by="Pia", helpers=["Tam", "Baron"])


@pytest.mark.parametrize(("harm", "first"), [("physical", "Pia"), ("mental", "Tam")])
def test_the_quickest_goes_first_in_a_fight_and_the_most_careful_in_an_argument(kites, harm, first):
    kites.start_conflict(sides=[["Baron"], ["Pia", "Tam"]], harm=harm)
    assert kites.summary()["turn"] == first


def test_there_is_no_full_defence(kites):
    kites.start_conflict(sides=[["Baron"], ["Pia"]])
    assert "Full defence" not in kites.offered()


@pytest.mark.parametrize(("follow_core", "victories"), [(False, 2), (True, 1)])
def test_a_winner_with_style_scores_two_even_if_a_rival_has_style(kites_with, follow_core, victories):
    kites = kites_with(follow_core=follow_core)
    kites.start_contest(sides=[["Pia"], ["Baron"]], difficulty=0)
    kites.overcome(by="Pia", dice=4)
    kites.overcome(by="Baron", dice=3)
    kites.resolve()
    assert kites.summary()["victories"] == {"Pia": victories, "Baron": 0}


def test_a_task_of_a_challenge_can_be_met_with_an_advantage_once(kites):
    kites.start_challenge(tasks=["Patch the sail +3", "Land +1"])
    kites.tap(kites.offered(using=["Quick"])["Create it for the task: Patch the sail (+3)"], aspect="Taut", dice=1)
    kites.resolve()
    assert (kites.state.challenge.tasks[0].outcome, kites.invokes_on("Taut")) == ("success", {"Pia": 1})
    with pytest.raises(Refused, match="has had its roll"):
        kites.advantage_task(by="Tam", task=1, aspect="Tauter")
    with pytest.raises(Refused, match="no task 3"):
        kites.advantage_task(by="Tam", task=3, aspect="Tauter")
