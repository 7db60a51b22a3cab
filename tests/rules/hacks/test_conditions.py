import pytest

from fatewright.errors import Malformed, Refused

CAST = (
    {"name": "Bram"},
    {"name": "Ines", "skills": {"Will": 5}},
    {"name": "Warden", "npc": "main"},
)


@pytest.fixture
def table(seated):
    return seated(["core", "conditions"], *CAST)


def hit(table, size, target="Bram", using="Fight"):
    table.attack(by="Warden", using=using, target=target, dice=0, difficulty=-size)
    table.resolve()
    if size >= 3:
        table.choose(option="full_hit")


@pytest.mark.parametrize(("name", "soaks"), [("default", [1, 1, 2, 2, 4, 4]), ("fight-fire", [1, 1, 1, 1, 2, 4, 4])])
def test_both_sets_soak_fourteen(seated, name, soaks):
    assert seated(["core", {"conditions": {"set": name}}], *CAST).soaks("Bram") == soaks


def test_your_own_set_must_soak_fourteen_unless_you_insist(seated):
    own = {"fleeting": ["Cold"], "sticky": [{"Lost": "a landmark"}], "lasting": ["Frostbitten"]}
    with pytest.raises(Malformed, match="soak 7 shifts"):
        seated(["core", {"conditions": own}])
    table = seated(["core", {"conditions": {**own, "any_total": True}}], *CAST)
    table.impose(target="Bram", condition="Lost")
    assert (table.soaks("Bram"), table.shown("Lost")) == ([1, 2, 4], ["until a landmark"])


def test_no_two_conditions_share_a_name(seated):
    with pytest.raises(Malformed, match="name of its own"):
        seated(["core", {"conditions": {"fleeting": ["Cold", "cold"], "any_total": True}}])


def test_a_hit_takes_one_stress_box_and_any_number_of_conditions(table):
    hit(table, 6)
    with pytest.raises(Refused, match="at most 1 stress box"):
        table.absorb(by="Bram", stress=[1, 2], conditions=["Angry", "Hungry"])
    table.absorb(by="Bram", stress=[2], conditions=["Angry", "Frightened", "Hungry"])
    assert [table.held_on(name) for name in ("Angry", "Frightened", "Hungry")] == [{"Warden": 1}] * 3


def test_any_condition_soaks_either_kind_of_harm(table):
    hit(table, 4, using="Provoke")
    table.tap("Wounded", "Bram")
    assert table.of("Bram")["conditions"] == ["Wounded"]


def test_a_lasting_condition_soaks_four_in_all_and_cannot_be_taken_twice(table):
    hit(table, 5)
    with pytest.raises(Refused, match="covers 4 of 5"):
        table.absorb(by="Bram", conditions=["Wounded"])
    table.absorb(by="Bram", conditions=["Wounded", "Angry"])
    table.start_recovery(target="Bram", consequence="Wounded")
    hit(table, 4)
    with pytest.raises(Refused, match="no free condition"):
        table.absorb(by="Bram", conditions=["Wounded"])


@pytest.mark.parametrize(("extreme", "out"), [(False, "taken_out"), (True, None)])
def test_there_is_no_extreme_consequence_unless_it_is_kept(seated, extreme, out):
    bram = {"name": "Bram", "aspects": ["Sellsword", "Bad Knee"]}
    table = seated(["core", {"conditions": {"extreme": extreme}}], bram, CAST[2])
    hit(table, 17)
    assert table.of("Bram")["out"] == out


def test_treatment_clears_one_box_and_the_next_full_session_the_other(table):
    table.impose(target="Bram", condition="Wounded")
    table.end_session()
    table.start_session()
    assert table.shown("Wounded") == ["2 of 2 boxes"]
    table.tap("Treat Bram's Wounded", "Ines", dice=4)
    table.resolve()
    assert (table.stands("against"), table.shown("Wounded")) == (4, ["1 of 2 boxes"])
    table.end_session()
    table.start_session()
    assert table.of("Bram")["conditions"] == ["Wounded"]
    table.end_session()
    assert table.of("Bram")["conditions"] == []


def test_treating_yourself_is_two_harder(table):
    table.impose(target="Bram", condition="Broken")
    table.treat(by="Bram", target="Bram", condition="Broken", dice=0)
    assert table.stands("against") == 6


def test_an_imposed_condition_is_no_compel_and_gives_one_free_invoke(table):
    table.tap("Hungry")
    table.impose(target="Bram", condition="Hungry", by="Warden")
    table.impose(target="Bram", condition="Angry", by="Warden")
    assert (table.held_on("Hungry"), table.held_on("Angry")) == ({"GM": 1}, {"Warden": 1})
    assert (table.of("Bram")["fate_points"], table.summary()["waiting"]) == (3, [])


@pytest.mark.parametrize("breather", ["end_scene", "catch_breath"])
def test_a_breather_clears_fleeting_conditions_and_no_others(table, breather):
    table.impose(target="Bram", conditions=["Angry", "Hungry"])
    table.start_scene(rest=False)
    assert table.of("Bram")["conditions"] == ["Angry", "Hungry"]
    table.do(breather)
    assert table.of("Bram")["conditions"] == ["Hungry"]


def test_a_sticky_condition_waits_for_its_trigger_and_no_roll_treats_it(table):
    table.impose(target="Bram", condition="Hungry")
    with pytest.raises(Refused, match="No roll treats"):
        table.treat(by="Ines", target="Bram", condition="Hungry")
    assert table.offers()["Clear it now"].note == "It stays until a good meal."
    table.tap("Clear it now")
    assert table.of("Bram")["conditions"] == []


def test_conceding_pays_for_each_condition_marked_in_the_conflict(table):
    table.impose(target="Bram", condition="Hungry")
    table.start_conflict(sides=[["Warden"], ["Bram"]])
    hit(table, 2)
    table.absorb(by="Bram", conditions=["Angry", "Frightened"])
    table.concede(by="Bram")
    assert table.of("Bram")["fate_points"] == 6


def test_an_extra_mild_slot_becomes_two_fleeting_conditions_named_when_taken(table):
    assert sum(table.soaks("Ines")) == 16
    hit(table, 2, "Ines", "Provoke")
    table.absorb(by="Ines", conditions=["Stung", "Flustered"])
    assert table.shown("Stung") == ["until a breather"]
