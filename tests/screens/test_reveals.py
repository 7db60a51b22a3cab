"""A move that would show the table something hidden says so first, and no other move does."""

import pytest
from tables import BRAM, VERA, WARDEN

SPY = {"name": "Spy", "npc": "main", "hidden": True, "aspects": ["Light-Footed"], "skills": {"Fight": 2}}


@pytest.fixture
def table(playing):
    return playing("core", [VERA, BRAM, WARDEN, SPY])


def panel(table, name, subject="", detail="", seat=None):
    ids = {a.text: a.id for a in table.state.aspects.values()} | {c.name: c.id for c in table.state.characters.values()}
    return table.text(seat, "panel", name, ids.get(subject, ""), detail)


def test_compelling_says_what_it_reveals(table):
    assert "Compel Warden reveals “Takes Bribes”" in panel(table, "aspect", "Takes Bribes")
    assert "Compel Spy reveals Spy" in panel(table, "aspect", "Light-Footed")
    in_the_open = panel(table, "aspect", "Proud")
    assert "Spy (reveals them)" in in_the_open
    assert "Compel Warden reveals" not in in_the_open


@pytest.mark.parametrize("struggle", ["Conflict", "Contest"])
def test_every_side_of_a_struggle_marks_a_hidden_npc(table, struggle):
    said = panel(table, "struggle", detail=struggle)
    assert said.count("Spy (reveals them)") == 3
    assert said.count("reveals") == 3


def test_joining_a_conflict_says_so(table):
    table.start_conflict(sides=[["Vera"], ["Warden"]])
    assert "Join as a new side reveals Spy" in panel(table, "character", "Spy")


def test_targets_and_aspects_to_work_on_say_so(table):
    said = panel(table, "rating", "Vera", "Shoot")
    assert "Spy (reveals them)" in said
    assert "Takes Bribes (success reveals it)" in said
    assert "Light-Footed (reveals Spy)" in said
    assert "Attack Warden reveals" not in said


def test_a_hidden_npc_rolls_alone_in_secret_but_not_against_anyone(table):
    said = panel(table, "rating", "Spy", "Fight")
    assert "Attack Vera reveals Spy" in said
    assert "Vera (reveals Spy)" in said
    assert said.partition("Roll against")[2].partition("Options")[0].count("reveals") == 0


def test_an_invoke_says_so(table):
    table.attack(by="Warden", using="Fight", target="Vera", dice=0)
    table.defend(by="Vera", using="Athletics", dice=0)
    roll, warden = next(iter(table.state.pending)), table.sheet("Warden").id
    said = table.text(None, "panel", "invokes", roll, warden)
    assert "Takes Bribes 1 fate point reveals it" in said


def test_a_player_is_warned_of_their_own_secret_and_learns_of_no_other(table):
    table.add_aspect(text="Runaway Heir", kind="character", owner="Vera", hidden=True)
    assert "reveals “Runaway Heir”" in panel(table, "aspect", "Runaway Heir", seat="Ann")
    said = panel(table, "rating", "Vera", "Shoot", seat="Ann")
    assert (said.count("reveals"), "Spy" in said) == (1, False)


def test_casting_a_hidden_npc_in_a_later_scene_reveals_nothing_yet(table):
    table.prepare_scene(name="Docks")
    said = table.text(None, "panel", "scene", list(table.state.scenes)[-1], "")
    assert "Spy" in said
    assert "reveals" not in said
