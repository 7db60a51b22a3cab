import pytest

from fatewright.errors import NotYours, Refused

PASS = "Forged Pass"
INES = {"name": "Ines", "aspects": [{"text": PASS, "gear": True}, "Smuggler", "Vain"]}


@pytest.fixture
def table(seated):
    return seated(["core", "gear-aspects"], INES, {"name": "Warden", "npc": "main"})


def test_gear_takes_no_place_on_the_sheet_and_costs_no_refresh(table):
    assert table.of("Ines")["refresh"] == 3
    assert "Trouble" not in table.offers("Ines")
    assert table.sheet_warnings("Ines") == ""


def test_a_character_has_room_for_three(table):
    table.tap("Add the gear", "Ines", text="Sextant")
    table.add_aspect(text="Pistol", owner="Ines", gear=True)
    assert "room for 3" in table.offers("Ines")["Add the gear"].blocked.reason


def test_a_sheet_over_the_limit_plays_with_a_warning(seated):
    gear = [{"text": text, "gear": True} for text in ("Sextant", "Pistol")]
    table = seated(["core", {"gear-aspects": {"limit": 1}}], {"name": "Ines", "aspects": gear})
    assert "room for 1 gear aspect, and has 2" in table.sheet_warnings("Ines")


def test_gear_can_replace_the_backstory(seated):
    table = seated(["core", {"gear-aspects": {"replaces_backstory": True}}], INES)
    assert "Backstory" not in table.offers("Ines")
    table.add_aspect(text="Raised at Sea", kind="character", owner="Ines")
    assert "room for 2 aspects" in table.sheet_warnings("Ines")


def test_invoking_gear_against_its_owner_pays_them(table):
    table.overcome(by="Ines", dice=0, target="Warden")
    table.defend(by="Warden", dice=0)
    table.invoke(by="Warden", aspect=PASS)
    table.end_scene()
    assert table.of("Ines")["fate_points"] == 4


def test_losing_gear_is_a_compel_and_getting_it_back_is_free(table):
    table.tap("Take it away", about=PASS)
    assert table.shown() == ["loses the gear"]
    table.accept(by="Ines")
    assert (table.of("Ines")["fate_points"], table.shown(PASS)) == (4, ["lost"])
    table.overcome(by="Ines", dice=0, difficulty=2)
    with pytest.raises(Refused, match="out of play"):
        table.invoke(by="Ines", aspect=PASS)
    with pytest.raises(NotYours):
        table.send("Ines", "restore_gear", aspect=PASS)
    table.tap("Give it back")
    table.invoke(by="Ines", aspect=PASS)
    assert table.of("Ines")["fate_points"] == 3


def test_refusing_the_compel_keeps_the_gear(table):
    table.compel(target="Ines", aspect=PASS, takes_away=True)
    table.refuse(by="Ines")
    assert (table.of("Ines")["fate_points"], table.shown(PASS)) == (2, [])


def test_an_ordinary_compel_leaves_the_gear(table):
    table.tap("Compel Ines", about=PASS)
    table.accept(by="Ines")
    assert table.shown(PASS) == []


def test_only_gear_is_taken_away(table):
    with pytest.raises(Refused, match="own gear"):
        table.compel(target="Ines", aspect="Vain", takes_away=True)
