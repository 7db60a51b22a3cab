import pytest

from fatewright.errors import Refused


@pytest.mark.parametrize(
    ("attack", "defences"), [("Fight", {"Athletics", "Fight"}), ("Shoot", {"Athletics"}), ("Provoke", {"Will"})]
)
def test_each_attack_has_its_defences_and_the_gm_may_allow_others(dive, attack, defences):
    dive.attack(by="Warden", target="Ines", using=attack, dice=0)
    offers = [offer for offer in dive.offered(do="defend", by=dive.sheet("Ines").id).values() if offer.command.using]
    assert {offer.command.using[0] for offer in offers if not offer.blocked} == defences
    assert all(offer.blocked.forceable for offer in offers if offer.blocked)


def test_any_skill_opposes_an_advantage(dive):
    dive.create_advantage(by="Warden", target="Rui", aspect="Muddled", dice=0)
    dive.defend(by="Rui", using="Academics", dice=0)
    assert dive.summary()["roll"]["against"] == 4


def test_opposing_an_overcome_with_style_earns_a_boost(dive):
    dive.overcome(by="Warden", target="Ines", dice=0)
    dive.defend(by="Ines", using="Athletics", dice=0)
    dive.resolve()
    assert dive.of("Ines")["boosts"] == 1


@pytest.mark.parametrize(("label", "boosts"), [("It works, at a minor cost", 0), ("Fail, but gain a boost", 1)])
def test_a_tied_overcome_is_a_minor_cost_or_a_failure_with_a_boost(dive, label, boosts):
    dive.add_aspect(text="Jammed Hatch")
    dive.overcome(by="Ines", removes="Jammed Hatch", dice=2, difficulty=2)
    dive.resolve()
    dive.tap(label)
    assert (dive.of("Ines")["boosts"], "Jammed Hatch" in dive.summary()["aspects"]) == (boosts, bool(boosts))


@pytest.mark.parametrize(("dice", "invokes", "boosts"), [(0, {}, 1), (1, {"Ines": 1}, 0), (3, {"Ines": 2}, 0)])
def test_only_a_success_reveals_an_unknown_aspect(dive, dice, invokes, boosts):
    dive.add_aspect(text="Cracked Hull", hidden=True)
    dive.create_advantage(by="Ines", aspect="Cracked Hull", dice=dice, difficulty=0)
    dive.resolve()
    assert (dive.invokes_on("Cracked Hull"), dive.of("Ines")["boosts"]) == (invokes, boosts)
    assert dive.state.aspects[dive.id_of("Cracked Hull")].hidden == (dice == 0)


def test_after_a_failure_the_opponent_may_reveal_it_for_a_free_invoke(dive):
    dive.add_aspect(text="Cracked Hull", hidden=True)
    dive.create_advantage(by="Ines", aspect="Cracked Hull", dice=-1, difficulty=0)
    dive.resolve()
    dive.tap("Reveal it, and take a free invoke")
    assert dive.invokes_on("Cracked Hull") == {"GM": 1}


def test_a_boost_can_be_passed_on_but_not_compelled_or_kept_past_the_scene(dive):
    dive.add_aspect(text="Head Start", kind="boost", owner="Ines")
    dive.give_invokes(by="Ines", aspect="Head Start", to="Rui")
    with pytest.raises(Refused, match="too fleeting"):
        dive.compel(target="Rui", aspect="Head Start")
    assert "keep" not in [ask.field for ask in dive.offered()["On to a new scene"].asks]
    dive.start_scene(keep=["Head Start"])
    assert dive.of("Rui")["boosts"] == 0


def test_free_invokes_stack_and_only_a_paid_one_pays_the_enemy(dive):
    dive.set_invokes(aspect="Deep in Debt", holder="Warden", count=3)
    dive.overcome(by="Warden", target="Ines", dice=0, invokes=[{"aspect": "Deep in Debt"}] * 4)
    assert (dive.summary()["roll"]["total"], dive.of("Ines")["owed"]) == (8, 1)


def test_a_players_compel_costs_a_point_which_comes_back_if_it_is_withdrawn(dive):
    dive.sit("Ann", plays="Ines")
    dive.send("Ann", "compel", by="Ines", target="Rui", aspect="Shaky Hands")
    assert dive.of("Ines")["fate_points"] == 2
    dive.tap(*dive.offered(do="cancel").values())
    assert dive.of("Ines")["fate_points"] == 3


def test_a_self_compel_after_the_fact_just_pays(dive):
    dive.compel(by="Rui", target="Rui", aspect="Shaky Hands", retroactive=True)
    assert (dive.of("Rui")["fate_points"], dive.summary()["waiting"]) == (4, [])


@pytest.mark.parametrize(("npc", "earned"), [("main", 2), ("minor", 0)])
def test_only_a_main_npc_earns_points_and_they_can_wait_for_its_next_scene(dive, npc, earned):
    dive.add_character(name="Foe", npc=npc, aspects=["Bad Knee"])
    dive.start_conflict(sides=[["Ines"], ["Foe"]], first="Ines")
    dive.attack(by="Ines", target="Foe", dice=-4, invokes=[{"aspect": "Bad Knee"}])
    dive.defend(by="Foe", dice=0)
    dive.resolve()
    dive.concede(by="Foe")
    dive.start_scene(hold_owed=True)
    assert dive.summary()["gm"]["fate_points"] == 2
    dive.start_scene()
    assert dive.summary()["gm"]["fate_points"] == 2 + earned


def test_teamwork_adds_no_more_than_the_leaders_rating(dive):
    dive.overcome(by="Ines", using="Notice", helpers=["Rui", "Warden"], dice=0)
    assert dive.summary()["roll"]["total"] == 2


@pytest.fixture
def race(dive):
    dive.start_contest(sides=[["Ines", "Rui"], ["Warden"]])
    return dive


@pytest.mark.parametrize("aspect", ["Shortcut", "Harbour Tyrant"])
def test_a_failed_advantage_in_a_contest_forfeits_the_whole_sides_roll(race, aspect):
    race.create_advantage(by="Rui", aspect=aspect, dice=-1, difficulty=0)
    race.resolve()
    race.choose(by="Rui", option="fail")
    with pytest.raises(Refused, match="forfeits"):
        race.overcome(by="Ines")


@pytest.mark.parametrize("aspect", ["Shortcut", "Harbour Tyrant"])
def test_giving_the_other_side_a_free_invoke_keeps_the_roll(race, aspect):
    race.create_advantage(by="Rui", aspect=aspect, dice=-1, difficulty=0)
    race.resolve()
    race.choose(by="Rui", option="opponent_invoke")
    race.overcome(by="Ines", dice=1)
    assert (race.invokes_on(aspect), race.summary()["roll"]["total"]) == ({"Warden": 1}, 1)


def exchange(table, ours, theirs, **fields):
    table.overcome(by="Ines", dice=ours, **fields)
    table.overcome(by="Warden", dice=theirs)
    table.resolve()


def test_in_a_dangerous_contest_the_beaten_roller_and_helpers_take_the_margin(dive):
    dive.tap("Start the contest", danger="physical", victories=5)
    assert (dive.badges(), dive.state.contest.goal) == (["Dangerous contest"], 5)
    exchange(dive, 2, 0)
    assert dive.of("Warden")["hit"] == 0
    exchange(dive, -1, 1, helpers=["Rui"])
    assert (dive.of("Ines")["hit"], dive.of("Rui")["hit"]) == (2, 2)


def test_the_danger_ends_with_its_contest(dive):
    dive.start_contest(sides=[["Ines"], ["Warden"]], danger="mental")
    dive.end_contest()
    dive.start_contest(sides=[["Ines"], ["Warden"]])
    exchange(dive, -1, 1)
    assert (dive.of("Ines")["hit"], dive.badges()) == (0, [])
