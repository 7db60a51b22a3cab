import pytest

from fatewright.errors import Refused


def swing(table, shifts):
    """The Warden's Fight +4 against Bram's +3."""
    table.attack(by="Warden", using="Fight", dice=shifts - 1, target="Bram")
    table.defend(by="Bram", using="Fight", dice=0)
    table.resolve()


def harm_and_boosts(table):
    return table.of("Bram")["hit"], table.of("Warden")["boosts"], table.of("Bram")["boosts"]


def test_a_miss_does_nothing(core):
    swing(core, -2)
    assert harm_and_boosts(core) == (0, 0, 0)


def test_a_tie_gives_the_attacker_exactly_one_boost(core):
    swing(core, 0)
    assert harm_and_boosts(core) == (0, 1, 0)


def test_a_hit_is_as_big_as_its_shifts(core):
    swing(core, 2)
    assert harm_and_boosts(core) == (2, 0, 0)


@pytest.mark.parametrize(("option", "result"), [("full_hit", (4, 0, 0)), ("boost", (3, 1, 0))])
def test_style_can_trade_a_shift_for_a_boost(core, option, result):
    swing(core, 4)
    core.choose(by="Warden", option=option)
    assert harm_and_boosts(core) == result


def test_a_defence_with_style_earns_a_boost(core):
    swing(core, -3)
    assert harm_and_boosts(core) == (0, 0, 1)


def test_nobody_slips_in_an_action_while_the_attacker_chooses_how_hard_they_are_hit(core):
    core.start_conflict(sides=[["Warden"], ["Bram"]])
    swing(core, 4)
    with pytest.raises(Refused, match="yet to say how hard"):
        core.attack(by="Bram", using="Fight", target="Warden")


def test_a_character_defends_any_number_of_times_in_an_exchange(core):
    core.start_conflict(sides=[["Vera", "Bram"], ["Warden"]], first="Bram")
    for attacker, skill in (("Bram", "Fight"), ("Vera", "Shoot")):
        core.attack(by=attacker, using=skill, dice=-4, target="Warden")
        core.defend(by="Warden", using="Athletics", dice=0)
        core.resolve()
    assert core.turn == "Warden"


def test_whoever_defends_in_anothers_place_takes_the_hit(seated):
    seated.attack(by="Warden", using="Fight", dice=1, target="Vera")
    seated.tap("Defend in Vera's place", "Bob", using="Fight", dice=0)
    seated.resolve()
    assert (seated.of("Bram")["hit"], seated.of("Vera")["hit"]) == (2, 0)


def test_whoever_defends_in_anothers_place_takes_the_aspect_too(core):
    core.create_advantage(by="Warden", using="Fight", dice=0, target="Vera", owner="Vera", aspect="Pinned")
    core.defend(by="Bram", protecting="Vera", using="Fight", dice=0)
    core.resolve()
    assert core.state.aspects[core.id_of("Pinned")].owner == core.sheet("Bram").id


def test_declining_to_defend_opposes_at_nothing(seated):
    seated.attack(by="Warden", using="Fight", dice=-2, target="Bram")
    seated.tap("No defence (+0)", "Bob")
    assert (seated.roll["against"], seated.roll["shifts"]) == (0, 2)


def test_a_bare_difficulty_earns_no_boost_but_a_passive_npc_does(core):
    core.win_by(-3, "attack", "Bram", using="Fight")
    assert not [aspect for aspect in core.state.aspects.values() if aspect.kind == "boost"]
    core.win_by(-3, "attack", "Bram", using="Fight", target="Warden")
    assert core.of("Warden")["boosts"] == 1


def test_a_total_can_be_split_between_targets(core):
    core.attack(by="Warden", using="Fight", dice=1, target=["Vera", "Bram"])
    core.tap("Split it so", shares={"Vera": 4, "Bram": 1})
    core.defend(by="Vera", using="Athletics", dice=0)
    core.defend(by="Bram", using="Fight", dice=-4)
    core.resolve()
    assert (core.of("Vera")["hit"], core.of("Bram")["hit"]) == (2, 2)


def test_the_shares_must_add_up_to_the_total(core):
    core.attack(by="Warden", using="Fight", dice=1, target=["Vera", "Bram"])
    with pytest.raises(Refused, match="add up to the total, 5"):
        core.split(shares={"Vera": 5, "Bram": 5})


def test_a_split_advantage_gives_one_free_invoke_for_each_target_that_it_beats(core):
    core.create_advantage(by="Warden", using="Fight", dice=4, target=["Vera", "Bram"], aspect="Scattered")
    core.defend(by="Vera", passive=True)
    core.defend(by="Bram", passive=True)
    core.resolve()
    assert core.invokes_on("Scattered") == {"Warden": 2}
