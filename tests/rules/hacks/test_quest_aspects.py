import pytest

from fatewright.errors import NotYours, Refused

QUEST = "Free the Salt Road"


@pytest.fixture
def party(seated):
    table = seated(["core", "quest-aspects"], {"name": "Ines"}, {"name": "Bram"}, {"name": "Warden", "npc": "main"})
    table.tap("Begin the quest", text=QUEST)
    return table


def points(table):
    return [table.of(name)["fate_points"] for name in ("Ines", "Bram")]


def test_a_quest_outlasts_the_session_and_anyone_can_invoke_it(party):
    party.end_session()
    party.start_session()
    party.overcome(by="Bram", dice=0, difficulty=5)
    party.invoke(by="Bram", aspect=QUEST)
    party.invoke(by="Warden", aspect=QUEST)
    party.end_scene()
    assert points(party) == [3, 2]


def test_one_answer_accepts_for_everyone(party):
    party.tap("Compel the party", about=QUEST)
    party.send("Bram", "accept", by="Bram")
    assert points(party) == [4, 4]


def test_refusing_costs_everyone_a_point(party):
    party.compel(target="party", aspect=QUEST)
    party.refuse(by="Ines")
    assert points(party) == [2, 2]


def test_the_party_cannot_refuse_if_anyone_has_no_points(party):
    party.set_pool(target="Bram", count=0)
    party.compel(target="party", aspect=QUEST)
    with pytest.raises(Refused, match="Bram has 0"):
        party.refuse(by="Ines")


def test_a_player_proposes_it_for_free(party):
    party.tap("Compel the party", "Ines", QUEST)
    party.approve()
    party.accept(by="Ines")
    assert points(party) == [4, 4]


def test_a_quest_never_compels_one_of_the_party_alone(party):
    assert [label for label in party.offers(about=QUEST) if label.startswith("Compel")] == ["Compel the party"]
    with pytest.raises(Refused, match="everyone at once"):
        party.compel(target="Ines", aspect=QUEST)


def test_a_quest_has_no_owner(party):
    with pytest.raises(Refused, match="whole party"):
        party.add_aspect(text="Get Rich", kind="quest", owner="Ines")


def test_resolving_it_is_a_milestone_of_the_gms_choosing(party):
    with pytest.raises(NotYours):
        party.send("Ines", "resolve_quest", aspect=QUEST, milestone="major")
    party.tap("Resolve it: major")
    assert (party.held_on(QUEST), party.of("Ines")["refresh"]) == (None, 4)


def test_only_a_quest_is_resolved(party):
    party.add_aspect(text="Fog")
    with pytest.raises(Refused, match="no quest called"):
        party.resolve_quest(aspect="Fog")
