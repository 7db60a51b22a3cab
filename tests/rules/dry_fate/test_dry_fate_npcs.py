import pytest
from tables import dry_table


def competences(table, name):
    return [table.badges(aspect)[0] for aspect in table.state.aspects_of(table.sheet(name).id, "character")]


@pytest.mark.parametrize(
    ("npc", "rated", "conditions", "stunts"), [("lieutenant", ["+3", "+1"], 1, 2), ("boss", ["+4", "+1", "+3"], 3, 3)]
)
def test_a_main_npc_follows_its_template_and_has_no_refresh(npc, rated, conditions, stunts):
    table = dry_table({"name": "Foe", "npc": npc, "aspects": list("ABC"[: len(rated)]), "stunts": list("XYZ"[:stunts])})
    assert (competences(table, "Foe"), len(table.sheet("Foe").slots)) == (rated, conditions)
    assert (table.of("Foe")["refresh"], table.warnings()) == (0, [])
    table.add_stunt(target="Foe", name="One Too Many")
    assert table.warnings() == [f"Foe: This kind of NPC has {stunts} stunts, not {stunts + 1}."]


@pytest.mark.parametrize(("name", "weak_spot"), [("+1", "−2"), ("+2", "−2"), ("+3", "−1")])
def test_an_extra_has_a_name_and_a_weak_spot(dry, name, weak_spot):
    dry.add_npc(line=f"Ninja {name}, Timid Alone")
    assert competences(dry, "Ninja") == [name, weak_spot]


def test_any_hit_removes_an_extra(dry):
    dry.add_npc(line="Ninja +2, Timid Alone")
    dry.hit("Ninja", 1, by="Pip")
    assert dry.of("Ninja")["out"] == "taken_out"


@pytest.fixture
def horde(dry):
    dry.add_npc(line="5 ninjas +2, Timid Alone")
    return dry


def total(table, using):
    table.overcome(by="Ninjas", using=using, dice=0)
    found = table.roll["total"]
    table.cancel()
    return found


def test_every_two_in_a_horde_add_a_condition_and_one_to_its_name_alone(horde):
    assert (len(horde.sheet("Ninjas").slots), total(horde, "Ninjas")) == (2, 4)
    assert (total(horde, "Timid Alone"), total(horde, None)) == (-2, 0)


def test_each_condition_takes_one_off_a_horde_and_a_hit_that_it_cannot_mark_ends_it(horde):
    for left in (3, 2):
        horde.hit("Ninjas", 1, by="Pip")
        assert total(horde, "Ninjas") == left
    horde.hit("Ninjas", 1, by="Pip")
    assert horde.of("Ninjas")["out"] == "taken_out"


def test_an_npcs_competences_are_seen_only_by_a_player_who_is_given_it(dry):
    dry.sit("Ann", plays="Ogre")
    dry.sit("Bob")
    concept = dry.state.aspects[dry.id_of("Toll-Bridge Tyrant")]
    assert (dry.badges(concept, "Ann"), dry.badges(concept, "Bob")) == (["+4"], [])
    dry.edit_character(target="Ogre", npc="pc")
    assert dry.badges(concept, "Bob") == ["+4"]


def test_a_horde_of_nobody_says_why_it_cannot_act():
    table = dry_table({"name": "Rats", "npc": "extra", "members": 0})
    assert table.warnings() == [
        "Rats: This group has no members, so it cannot act. Set how many there are to bring it back."
    ]
