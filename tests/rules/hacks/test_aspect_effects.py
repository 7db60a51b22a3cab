import pytest

from fatewright.errors import Refused

RULES = ["core", "aspect-effects"]
BLADE = {"text": "Smuggler", "effect": "Produce a hidden blade"}


def effects(count):
    return [{"text": f"Aspect {n}", "effect": f"Effect {n}"} for n in range(count)]


@pytest.fixture
def table(seated):
    return seated(RULES, {"name": "Ines", "aspects": [BLADE, "Vain"]}, {"name": "Bram"})


def test_an_effect_costs_a_fate_point_and_needs_no_roll(table):
    table.tap("Use its effect", "Ines")
    assert table.of("Ines")["fate_points"] == 2
    assert "Smuggler takes effect: Produce a hidden blade" in " ".join(table.log())


def test_a_free_invoke_buys_an_effect(table):
    table.set_invokes(aspect="Smuggler", holder="Ines", count=1)
    table.tap("Produce a hidden blade", "Ines")
    assert (table.of("Ines")["fate_points"], table.held_on("Smuggler")) == (3, {})


def test_an_aspect_with_no_effect_has_none_to_buy(table):
    with pytest.raises(Refused, match="no special effect"):
        table.invoke(by="Ines", aspect="Vain", effect="special")
    assert (table.shown("Smuggler"), table.shown("Vain")) == (["effect"], [])


def test_an_effect_on_a_sheet_is_its_owners_alone(table):
    assert "Use its effect" not in table.offers("Bram")
    with pytest.raises(Refused, match="Only Ines"):
        table.invoke(by="Bram", aspect="Smuggler", effect="special")


def test_anyone_can_use_the_effect_of_a_situation_aspect(table):
    table.add_aspect(text="Thick Fog", effect="Slip out of sight")
    table.tap("Use it as Bram", "Bram")
    assert table.of("Bram")["fate_points"] == 2


def test_on_a_roll_an_effect_adds_nothing_and_is_that_aspects_invoke(table):
    table.overcome(by="Ines", dice=0, difficulty=2)
    table.tap("Effect", "Ines", "Smuggler")
    assert table.stands("total") == 0
    with pytest.raises(Refused, match="paid for once"):
        table.invoke(by="Ines", aspect="Smuggler")


@pytest.mark.parametrize(("count", "refresh"), [(2, 3), (3, 2), (4, 1)])
def test_two_effects_are_free_and_each_one_more_costs_a_refresh(seated, count, refresh):
    sheet = seated(RULES, {"name": "Ines", "aspects": effects(count)}).of("Ines")
    assert (sheet["refresh"], sheet["fate_points"]) == (refresh, refresh)


def test_a_written_refresh_stands_with_a_warning(seated):
    table = seated(RULES, {"name": "Ines", "aspects": effects(3), "refresh": 3})
    assert table.of("Ines")["refresh"] == 3
    assert "refresh 2" in table.sheet_warnings("Ines")


def test_an_effect_added_in_play_costs_refresh_until_it_is_removed(seated):
    table = seated(["core", {"aspect-effects": {"free_effects": 1}}], {"name": "Ines", "aspects": [BLADE, "Vain"]})
    table.edit_aspect(aspect="Vain", effect="Turn every head")
    assert table.of("Ines")["refresh"] == 2
    table.edit_aspect(aspect="Vain", effect="")
    assert table.of("Ines")["refresh"] == 3


def test_effects_cannot_take_refresh_below_one(seated):
    table = seated(RULES, {"name": "Ines", "aspects": [*effects(4), "Vain"]})
    with pytest.raises(Refused, match="none to spare"):
        table.edit_aspect(aspect="Vain", effect="Turn every head")
    table.edit_aspect(aspect="Aspect 0", effect="Reworded")
    assert table.of("Ines")["refresh"] == 1


def test_an_npc_has_at_most_two_effects(seated):
    table = seated(RULES, {"name": "Warden", "npc": "main", "aspects": effects(2)})
    with pytest.raises(Refused, match="at most 2"):
        table.add_aspect(text="Tall", kind="character", owner="Warden", effect="Reach it")
    table.add_aspect(text="Tall", kind="character", owner="Warden", effect="Reach it", force=True)
    assert "at most 2 aspect effects, not 3" in table.sheet_warnings("Warden")
