import pytest

from fatewright import Refused
from fatewright.model.cast import Person


def on_stage(table, seat="Ann"):
    return [c.name for c in table.seen_by(seat).characters.values() if c.npc and c.present]


@pytest.mark.parametrize("name", ["Ann", "ANN", "the gm"])
def test_a_second_person_cannot_have_the_name_of_the_first(seated, name):
    with pytest.raises(Refused, match="Add an initial"):
        seated._game.seat(Person("other", name))
    with pytest.raises(Refused, match="Add an initial"):
        seated.send("Bob", "name_seat", name=name)


def test_the_name_of_someone_who_has_left_is_free(seated):
    seated._game.record(seated._game.unseat("Bob"))
    seated.send("Ann", "name_seat", name="Bob")
    assert seated.state.people["Ann"].name == "Bob"


def test_a_second_group_of_thugs_gets_a_number(seated):
    seated.add_npc(line="4 thugs")
    seated.add_npc(line="4 thugs")
    assert on_stage(seated) == ["Warden", "Thugs", "Thugs 2"]


def test_so_does_one_who_enters_or_is_revealed_beside_a_namesake(seated):
    seated.prepare_scene(name="Later")
    seated.add_npc(line="Warden", scene="Later")
    seated.start_scene(scene="Later")
    seated.add_npc(line="Spy", hidden=True)
    seated.add_npc(line="Spy")
    assert on_stage(seated) == ["Warden", "Warden 2", "Spy"]
    assert on_stage(seated, "host") == ["Warden", "Warden 2", "Spy 2", "Spy"]


def test_a_players_name_for_a_character_gives_no_hidden_one_away(seated):
    seated.add_npc(line="Shade", hidden=True)
    seated.send("Ann", "edit_character", target="Vera", name="Shade")
    assert seated.read_by("Ann")[-1] == "Vera is now called Shade."


def test_a_character_cannot_be_renamed_to_match_another(seated):
    with pytest.raises(Refused, match="Another character is called bram"):
        seated.send("Ann", "edit_character", target="Vera", name="bram")


def test_zones_are_told_apart_too(core):
    core.add_zone(name="Roof")
    core.add_zone(name="Roof")
    assert [zone.name for zone in core.state.open_zones] == ["Roof", "Roof 2"]
