"""Years of NPCs. To a GM, one in the archive is no different from any other in the roster."""

import pytest
from tables import Playing

from fatewright.engine.effects import archive
from fatewright.engine.game import Game
from fatewright.errors import NotFound


def crowd_out(table):
    for number in range(archive.AT_HAND):
        table.add_npc(line=f"Newcomer {number}", roster=True)


def is_archived(table, name):
    return name in [npc.character.name for npc in table.state.archive.values()]


@pytest.fixture
def long_ago(seated):
    seated.add_stunt(target="Warden", name="Riposte", bonus=2)
    seated.impose(target="Warden", consequences={"mild": "Split Lip"})
    seated.edit_character(target="Warden", present=False, gm_notes="Bribed")
    seated.before = seated.of("Warden")
    crowd_out(seated)
    assert is_archived(seated, "Warden")
    return seated


def test_an_archived_npc_is_still_in_the_summary_and_comes_back_whole(long_ago):
    assert long_ago.of("Warden") == long_ago.before
    long_ago.edit_character(target="warden", present=True)
    assert long_ago.of("Warden") == long_ago.before
    assert "Bribed" in repr(long_ago.state.marks)
    assert Game(step.entry for step in long_ago._game.steps).state == long_ago.state


def test_any_command_that_names_one_or_their_aspect_works_and_undoes_whole(long_ago):
    before = long_ago.state
    long_ago.edit_aspect(aspect="Proud", text="Humbled")
    assert ("Humbled" in long_ago.of("Warden")["aspects"], is_archived(long_ago, "Warden")) == (True, True)
    long_ago.attack(by="Warden", using="Fight", target="Vera", dice=0)
    assert long_ago.roll["total"] == 4
    long_ago.undo()
    long_ago.undo()
    assert long_ago.state == before


def test_a_player_cannot_name_one(long_ago):
    with pytest.raises(NotFound, match="no character called"):
        long_ago.send("Ann", "attack", by="Vera", using="Shoot", target="Warden")


def test_one_who_is_healing_heals_on_time(seated):
    seated.impose(target="Warden", consequences={"moderate": "Broken Arm"})
    seated.start_recovery(target="Warden", consequence="Broken Arm")
    seated.next_session()
    crowd_out(seated)
    seated.next_session()
    assert (seated.of("Warden")["consequences"], is_archived(seated, "Warden")) == ([], True)


def roster(table):
    waiting = [c.name for c in table.state.characters.values() if c.npc and not c.present]
    return waiting + [npc.character.name for npc in table.state.archive.values() if not archive.is_throwaway(npc)]


def test_one_scene_foes_leave_the_roster_and_anyone_who_may_matter_stays(core):
    for line in ("4 thugs +1", "Lookout, Notice +1", "Mara, Contacts +2", "3 monks +1"):
        core.add_npc(line=line)
    core.copy_character(target="Warden")
    core.set_out(target="Lookout")
    core.edit_character(target="Monks", notes="They saw everything.")
    core.end_scene()
    assert roster(core) == ["Mara", "Monks"]
    core.edit_character(target="Thugs", present=True)
    core.end_session()
    assert "Thugs" in roster(core)


def test_a_hundred_fights_with_six_goblins_fill_nothing():
    table = Playing(["dnd-fate"], seed=1)
    for _ in range(100):
        table.add_monsters(monster="Goblin", count=6)
        table.hurt(target="Goblin 6", amount=50)
        table.start_scene()
    assert (roster(table), len(table.state.archive)) == ([], archive.THROWAWAYS_KEPT)
