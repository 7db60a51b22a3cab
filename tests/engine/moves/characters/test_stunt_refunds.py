"""Removing what was bought gives back what it cost, and never more."""

import pytest
from tables import core_table


@pytest.fixture
def table():
    return core_table({"name": "Ida", "aspects": ["Smuggler"], "stunts": ["A", "B", "C"]})


def purse(table):
    return table.of("Ida")["refresh"], table.points("Ida")


def test_a_stunt_bought_in_this_session_gives_back_its_fate_point(table):
    table.add_stunt(target="Ida", name="D")
    table.edit_stunt(target="Ida", stunt="D", name="E")
    assert purse(table) == (2, 2)
    table.remove_stunt(target="Ida", stunt="E")
    assert purse(table) == (3, 3)


def test_one_that_cost_no_fate_point_gives_none(table):
    table.set_pool(target="Ida", count=0)
    table.add_stunt(target="Ida", name="D", force=True)
    table.remove_stunt(target="Ida", stunt="D")
    table.remove_stunt(target="Ida", stunt="C")
    assert purse(table) == (3, 0)


def test_the_next_session_has_made_the_point_good_already(table):
    table.set_pool(target="Ida", count=1)
    table.add_stunt(target="Ida", name="D")
    table.next_session()
    table.remove_stunt(target="Ida", stunt="D")
    assert purse(table) == (3, 2)


def test_a_milestones_stunt_gives_back_the_benefit(table):
    table.milestone(size="minor")
    table.buy_stunt(by="Ida", name="D")
    table.remove_stunt(target="Ida", stunt="D")
    assert (*purse(table), table.state.pool(table.sheet("Ida").id, "minor change")) == (3, 3, 1)


def test_stunts_that_the_floor_let_off_give_no_refresh():
    table = core_table({"name": "Ida", "stunts": list("ABCDEFG")})
    seen = []
    for name in "GFE":
        table.remove_stunt(target="Ida", stunt=name)
        seen.append(table.of("Ida")["refresh"])
    assert seen == [1, 1, 2]


def test_an_effect_gives_its_refresh_back_however_it_goes(table):
    table.set_rules(rules=["core", {"aspect-effects": {"free_effects": 0}}])
    table.impose(target="Ida", consequences={"mild": "Scar"})
    for aspect in ("Smuggler", "Scar"):
        table.edit_aspect(aspect=aspect, effect="Frighten a child")
    assert purse(table) == (1, 3)
    table.clear(target="Ida", consequence="Scar")
    assert purse(table) == (2, 3)
    table.edit_aspect(aspect="Smuggler", effect="")
    assert purse(table) == (3, 3)


def test_effects_that_the_floor_let_off_give_no_refresh(table):
    table.set_rules(rules=["core", {"aspect-effects": {"free_effects": 0}}])
    table.add_character(name="Una", aspects=[{"text": text, "effect": "A flourish"} for text in "WXYZ"])
    seen = []
    for text in "WXYZ":
        table.remove_aspect(aspect=text)
        seen.append(table.of("Una")["refresh"])
    assert seen == [1, 1, 2, 3]
