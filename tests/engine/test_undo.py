import pytest

from fatewright.engine.game import Game
from fatewright.errors import NotYours, Refused


def test_the_gm_walks_back_one_command_at_a_time_to_exactly_what_was(core):
    states = []
    for command in (
        {"do": "start_conflict", "sides": [["Vera"], ["Warden"]]},
        {"do": "attack", "by": "Vera", "using": "Shoot", "dice": 4, "target": "Warden", "difficulty": 0},
        {"do": "resolve"},
        {"do": "choose"},
        {"do": "absorb", "by": "Warden", "taken_out": True},
        {"do": "end_session"},
    ):
        states.append(core.state)
        core.do(command)
    for state in reversed(states):
        core.undo()
        assert core.state == state


def test_undo_stops_at_the_setting_up(core):
    with pytest.raises(Refused, match="nothing to undo"):
        core.undo()


def test_a_player_undoes_their_own_last_command(seated):
    seated.send("Ann", "set_pool", target="Vera", count=9)
    seated.send("Ann", "undo")
    assert seated.points("Vera") == 3


def test_a_player_cannot_undo_once_someone_else_has_acted(seated):
    seated.send("Ann", "set_pool", target="Vera", count=9)
    seated.send("Bob", "set_pool", target="Bram", count=9)
    with pytest.raises(NotYours, match="Someone else has acted"):
        seated.send("Ann", "undo")


def test_a_player_cannot_undo_the_dice(seated):
    seated.send("Ann", "overcome", by="Vera")
    with pytest.raises(NotYours, match="dice have fallen"):
        seated.send("Ann", "undo")


def test_an_undo_that_names_an_older_entry_is_refused(core):
    core.add_aspect(text="Fog")
    shown = core._game.steps[-1].entry.number
    core.add_aspect(text="Rain")
    with pytest.raises(Refused, match="Something else has happened"):
        core.undo(entry=shown)


def test_undo_passes_over_people_sitting_down_and_their_notes(core):
    core.add_aspect(text="Fog")
    core.sit("Ann")
    core.send("Ann", "write_notes", text="Trust nobody")
    core.undo()
    assert ("Fog" in core.aspects, core.seen_by("Ann").notes) == (False, {"Ann": "Trust nobody"})


def test_a_history_with_undos_replays_to_the_same_table_and_can_be_undone_further(core):
    for text in ("Fog", "Rain"):
        core.add_aspect(text=text)
    core.undo()
    reopened = Game(step.entry for step in core._game.steps)
    assert reopened.state == core.state
    assert reopened.undoable("host").entry == core._game.undoable("host").entry


def test_the_gms_undo_passes_over_the_notes_that_a_player_has_typed_since(seated):
    seated.mark_box(target="Vera", track="physical", box=1)
    seated.send("Ann", "edit_character", target="Vera", notes="A whole paragraph")
    seated.undo()
    assert (seated.of("Vera")["stress"], seated.sheet("Vera").notes) == ([], "A whole paragraph")
    seated.send("Ann", "undo")
    assert (seated.of("Vera")["stress"], seated.sheet("Vera").notes) == ([], "")
    assert Game(step.entry for step in seated._game.steps).state == seated.state


def test_notes_are_undone_before_the_character_that_they_are_on(seated):
    seated.send("Ann", "add_character", name="Cass")
    seated.send("Ann", "edit_character", target="Cass", notes="A whole paragraph")
    seated.undo()
    assert seated.sheet("Cass").notes == ""
    seated.undo()
    assert "Cass" not in seated.summary()["cast"]
