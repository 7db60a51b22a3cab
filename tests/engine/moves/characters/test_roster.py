import pytest
from tables import Playing

from fatewright import Refused


def names_seen(table, seat="Ann"):
    return [c.name for c in table.seen_by(seat).characters.values() if c.npc]


def test_an_npc_in_the_roster_waits_unseen_through_any_number_of_scenes(seated):
    seated.add_npc(line="4 archers, Shoot +2", roster=True)
    seated.start_scene()
    assert names_seen(seated) == ["Warden"]
    seated.tap(seated.offered(do="edit_character", target=seated.sheet("Archers").id)["Bring on"])
    assert names_seen(seated) == ["Warden", "Archers"]


def test_a_copy_has_the_sheet_and_none_of_the_harm(seated):
    seated.add_stunt(target="Warden", name="Riposte", bonus=2, per="scene")
    seated.use_stunt(by="Warden", stunt="Riposte")
    seated.impose(target="Warden", consequences={"mild": "Split Lip"})
    seated.mark_box(target="Warden", track="physical", box=1)
    seated.copy_character(target="Warden", count=2)
    copy = seated.of("Warden 3")
    assert copy["aspects"] == ["Keeper of the Gate", "Proud", "Takes Bribes"]
    assert (copy["stress"], copy["consequences"]) == ([], [])
    assert seated.sheet("Warden 3").skills == seated.sheet("Warden").skills
    seated.use_stunt(by="Warden 3", stunt="Riposte")
    assert "Takes Bribes" not in repr((seated.seen_by("Ann"), seated.read_by("Ann")))


def test_copies_leave_with_the_scene_and_the_original_stays_secret(seated):
    seated.add_npc(line="Assassin, Fight +3", roster=True)
    seated.copy_character(target="Assassin", name="Masked Figure", hidden=False)
    assert names_seen(seated) == ["Warden", "Masked Figure"]
    assert "Assassin" not in " ".join(seated.read_by("Ann"))
    seated.end_scene()
    assert not seated.sheet("Masked Figure").present


def test_a_copy_of_a_hidden_npc_is_hidden_unless_told_otherwise(seated):
    seated.add_npc(line="Spy", hidden=True)
    seated.copy_character(target="Spy")
    assert names_seen(seated) == ["Warden"]


def test_a_copy_keeps_the_competences_of_its_aspects_from_the_players(dry):
    dry.sit("Ann", plays="Pip")
    dry.edit_aspect(aspect="Wants Gold", competence=5)
    dry.copy_character(target="Ogre")
    dry.overcome(by="Ogre 2", using="Wants Gold", dice=0)
    assert dry.roll["total"] == 5
    own = {a.id for a in dry.state.aspects_of(dry.sheet("Ogre 2").id)}
    assert not [mark for mark in dry.seen_by("Ann").marks.values() if mark.owner in own]


def test_a_copy_of_a_slain_monster_has_its_stat_block_and_all_its_hit_points():
    table = Playing(["dnd-fate"], [{"name": "Grik", "monster": "goblin"}], seed=1)
    whole = table.of("Grik")["hit_points"]
    table.hurt(target="Grik", amount=50)
    table.copy_character(target="Grik")
    assert (table.of("Grik 2")["hit_points"], table.of("Grik 2")["out"]) == (whole, None)
    table.attack(by="Grik 2", using="Scimitar", difficulty=0)


def test_what_is_planned_for_a_known_npc_is_not_told(seated):
    seated.edit_character(target="Warden", present=False)
    seated.prepare_scene(name="The Ambush")
    before = (seated.seen_by("Ann"), seated.read_by("Ann"))
    seated.cast_in_scene(target="Warden", scene="The Ambush")
    assert (seated.seen_by("Ann"), seated.read_by("Ann")) == before
    assert seated.read_by("host")[-2:] == [
        "Warden is cast in The Ambush.",
        "Warden will appear when that scene starts.",
    ]
    seated.start_scene(scene="The Ambush")
    assert seated.sheet("Warden").present


@pytest.mark.parametrize("hidden", [False, True])
def test_one_from_the_roster_appears_with_their_scene_unless_they_stay_hidden(seated, hidden):
    seated.add_npc(line="Spy", roster=True)
    seated.prepare_scene(name="The Docks")
    seated.cast_in_scene(target="Spy", scene="The Docks", hidden=hidden)
    seated.start_scene(scene="The Docks")
    assert (seated.sheet("Spy").present, "Spy" in names_seen(seated)) == (True, not hidden)


def test_a_copy_of_a_scene_can_be_played_after_the_first(seated):
    seated.prepare_scene(name="Checkpoint", notes="They want papers.")
    seated.add_zone(name="Road", scene="Checkpoint")
    seated.add_zone(name="Hut", scene="Checkpoint")
    seated.add_aspect(text="Sandbags", zone="Hut", scene="Checkpoint")
    seated.add_npc(line="2 guards, Fight +1", zone="Hut", scene="Checkpoint")
    seated.add_countdown(name="Relief arrives", scene="Checkpoint")
    seated.copy_scene(scene="Checkpoint")
    seated.start_scene(scene="Checkpoint")
    assert "Checkpoint 2" not in repr((seated.seen_by("Ann"), seated.read_by("Ann")))
    seated.remove_countdown(countdown="Relief arrives")
    seated.start_scene(scene="Checkpoint 2")
    view = seated.seen_by("Ann")
    road, hut = view.open_zones
    assert (hut.name, hut.borders) == ("Hut", (road.id,))
    assert [a.text for a in view.aspects.values() if a.zone == hut.id] == ["Sandbags"]
    assert [c.name for c in view.characters.values() if c.zone == hut.id] == ["Guards 2"]
    assert [countdown.name for countdown in view.countdowns.values()] == ["Relief arrives"]
    assert seated.state.scenes[view.scene].notes == "They want papers."


def test_the_open_scene_can_be_kept_for_later_in_one_step_that_undoes_whole(core):
    core.add_aspect(text="Driving Rain", free_invokes={"Vera": 1})
    before = core.state
    core.copy_scene(name="The Gate Again")
    core.undo()
    assert core.state == before
    core.copy_scene(name="The Gate Again")
    core.start_scene(scene="The Gate Again")
    assert core.invokes_on("Driving Rain") == {}


def test_copying_stops_at_the_size_of_a_cast(core, monkeypatch):
    monkeypatch.setattr("fatewright.engine.moves.characters.cast.MOST_CHARACTERS", 5)
    with pytest.raises(Refused, match="at most 5 characters"):
        core.copy_character(target="Warden", count=3)
