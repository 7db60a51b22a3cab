import pytest
from tables import dry_table

from fatewright.errors import Refused


def mark(table, *names):
    for name in names:
        table.impose(target="Pip", condition=name)


@pytest.mark.parametrize("shifts", [1, 2])
def test_a_hit_marks_one_condition_with_a_free_use_for_the_attacker(dry, shifts):
    dry.hit("Pip", shifts, by="Ogre")
    dry.tap("A condition", conditions=["Dazed"])
    assert (dry.of("Pip")["conditions"], dry.invokes_on("Dazed"), dry.boxes("Pip")) == (["Dazed"], {"Ogre": 1}, {})


@pytest.mark.parametrize(("label", "due", "boosts"), [("Two conditions", 2, 0), ("One condition and a boost", 1, 1)])
def test_with_style_the_attacker_picks_two_conditions_or_one_and_a_boost(dry, label, due, boosts):
    dry.win_by(7, "attack", "Ogre", target="Pip")
    dry.tap(label)
    assert (dry.of("Pip")["hit"], dry.of("Ogre")["boosts"]) == (due, boosts)


def test_the_target_picks_among_conditions_that_were_named_in_advance(dry):
    dry.edit_character(target="Pip", conditions=["Weary", "Shaken", "Bleeding"])
    dry.hit("Pip", 1, by="Ogre")
    assert dry.open_offers(do="absorb") == ["Weary", "Shaken", "Bleeding", "Be taken out"]
    with pytest.raises(Refused, match="no free condition “Sleepy”"):
        dry.absorb(by="Pip", conditions="Sleepy")


def test_the_third_condition_leaves_you_standing_and_the_next_hit_does_not(dry):
    mark(dry, "Weary", "Shaken")
    dry.hit("Pip", 1, by="Ogre")
    dry.absorb(by="Pip", conditions="Bleeding")
    assert dry.of("Pip")["out"] is None
    dry.hit("Pip", 1, by="Ogre")
    assert dry.of("Pip")["out"] == "taken_out"


def test_a_target_who_cannot_mark_all_that_is_due_is_taken_out(dry):
    mark(dry, "Weary", "Shaken")
    dry.hit("Pip", 3, by="Ogre")
    assert (dry.of("Pip")["out"], dry.of("Pip")["conditions"]) == ("taken_out", ["Weary", "Shaken"])


def test_a_target_who_will_not_mark_one_is_taken_out(dry):
    dry.hit("Pip", 1, by="Ogre")
    dry.tap("Be taken out")
    assert (dry.of("Pip")["out"], dry.of("Pip")["conditions"]) == ("taken_out", [])


def test_a_condition_stays_until_the_narrator_clears_it(dry):
    mark(dry, "Weary")
    dry.next_session()
    assert dry.of("Pip")["conditions"] == ["Weary"]
    dry.tap("Clear it now")
    assert "Weary" not in dry.aspects


@pytest.fixture
def grim():
    return dry_table(crippling_attack=True)


def cripple(table, aspect="Good Cook"):
    table.absorb(by="Pip", consequences={"crippling": "One-Handed Cook"}, overwrite=aspect)


def test_crippling_attacks_are_off_unless_the_table_wants_them(dry):
    dry.hit("Pip", 3, by="Ogre")
    with pytest.raises(Refused, match="no free crippling"):
        cripple(dry)


def test_a_hit_with_style_can_rewrite_an_aspect_in_place_of_any_conditions(grim):
    grim.hit("Pip", 3, by="Ogre")
    grim.tap(grim.offered(do="absorb")["A crippling consequence"], consequences={"crippling": "One-Handed Cook"})
    assert (grim.of("Pip")["conditions"], grim.invokes_on("One-Handed Cook")) == ([], {"Ogre": 1})
    grim.overcome(by="Pip", using="One-Handed Cook", dice=0)
    assert grim.roll["total"] == 1


def test_a_plain_hit_cripples_only_a_target_with_no_condition_left(grim):
    grim.hit("Pip", 1, by="Ogre")
    with pytest.raises(Refused, match="no free crippling"):
        cripple(grim)
    mark(grim, "Weary", "Shaken", "Bleeding")
    cripple(grim)
    assert grim.of("Pip")["out"] is None


def test_a_crippling_attack_may_rewrite_the_high_concept(grim):
    grim.hit("Pip", 3, by="Ogre")
    cripple(grim, "Halfling Burglar")
    assert (grim.of("Pip")["aspects"][0], grim.invokes_on("One-Handed Cook")) == ("One-Handed Cook", {"Ogre": 1})
    grim.overcome(by="Pip", using="One-Handed Cook", dice=0)
    assert grim.roll["total"] == 3


def test_a_crippling_attack_is_taken_once_between_major_milestones(grim):
    grim.hit("Pip", 3, by="Ogre")
    cripple(grim)
    grim.hit("Pip", 3, by="Ogre")
    assert "A crippling consequence" not in grim.offered(do="absorb")
    grim.milestone(size="major")
    assert "A crippling consequence" in grim.offered(do="absorb")


def test_an_extra_is_never_crippled(grim):
    grim.add_npc(line="Goblin +1, Cowardly")
    grim.hit("Goblin", 3, by="Pip")
    assert grim.of("Goblin")["out"] == "taken_out"
