import pytest

from fatewright.errors import NotYours


@pytest.mark.parametrize(
    "command",
    [
        {"do": "overcome", "by": "Bram"},
        {"do": "overcome", "by": "Warden"},
        {"do": "overcome", "by": "Vera", "helpers": "Bram"},
        {"do": "overcome", "by": "Vera", "force": True},
        {"do": "compel", "target": "Bram", "aspect": "Bad Knee"},
        {"do": "set_pool", "target": "Bram", "count": 0},
        {"do": "set_pool", "count": 0},
        {"do": "set_pool", "target": "Vera", "pool": "advance", "count": 9},
        {"do": "edit_aspect", "aspect": "Bad Knee", "text": "Good Knee"},
        {"do": "edit_character", "target": "Vera", "npc": "main"},
        {"do": "add_aspect", "text": "Fog"},
        {"do": "add_aspect", "text": "Lucky", "owner": "Vera", "kind": "boost"},
        {"do": "add_character", "name": "Spy", "hidden": True},
        {"do": "take_character", "target": "Bram"},
        {"do": "take_character", "target": "Warden"},
        {"do": "hand_gm", "person": "Ann"},
        {"do": "end_scene"},
        {"do": "milestone", "size": "major"},
    ],
    ids=lambda command: " ".join(map(str, command.values())),
)
def test_a_player_cannot_act_for_others_or_as_the_gm(seated, command):
    before = seated.state
    with pytest.raises(NotYours):
        seated.send("Ann", **command)
    assert seated.state is before


def test_a_player_edits_their_own_sheet(seated):
    seated.send("Ann", "edit_aspect", aspect="Ex-Cop", text="Private Eye")
    seated.send("Ann", "rate_skill", target="Vera", skill="drive", rating="Fair")
    assert (seated.of("Vera")["aspects"][0], seated.of("Vera")["skills"]["Drive"]) == ("Private Eye", 2)


def test_a_player_cannot_answer_for_another_but_the_gm_can(seated):
    seated.hit("Bram", 1, by="Warden", using="Fight")
    with pytest.raises(NotYours):
        seated.send("Ann", "absorb", by="Bram", stress=1)
    seated.absorb(by="Bram", stress=1)
    assert seated.of("Bram")["stress"] == [1]


def test_a_player_cannot_rub_out_their_own_harm(seated):
    seated.impose(target="Vera", consequences={"mild": "Cut"})
    with pytest.raises(NotYours):
        seated.send("Ann", "remove_aspect", aspect="Cut")


def test_a_character_that_a_player_makes_is_theirs(seated):
    seated.send("Ann", "add_character", name="Ida")
    assert seated.sheet("Ida").player == "Ann"


def test_a_player_who_is_given_an_npc_can_use_its_stunts(seated):
    seated.add_stunt(target="Warden", name="Bellow")
    seated.take_character(target="Warden", person="Ann")
    seated.tap("Bellow", "Ann")
    assert seated.log()[-1] == "Warden uses the stunt Bellow."


def test_the_gms_role_changes_hands_with_its_secrets(seated):
    secret = seated.id_of("Takes Bribes")
    seated.hand_gm(person="Ann")
    assert (secret in seated.seen_by("Ann").aspects, secret in seated.seen_by("host").aspects) == (True, False)
    with pytest.raises(NotYours):
        seated.send("host", "end_scene")
