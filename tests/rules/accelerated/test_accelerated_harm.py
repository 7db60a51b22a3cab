import pytest

from fatewright.errors import Refused


@pytest.mark.parametrize("rating", range(-1, 7))
def test_there_is_one_track_of_three_boxes_at_every_rating(kites, rating):
    kites.add_character(name="Ox", skills=dict.fromkeys(("Forceful", "Careful", "Physique", "Will"), rating))
    assert kites.boxes("Ox") == {"stress": [1, 2, 3]}
    assert [slot.soaks for slot in kites.sheet("Ox").slots] == [2, 4, 6]


def test_all_harm_shares_the_track_one_box_a_hit_until_the_scene_ends(kites):
    kites.hit("Pia", 3, by="Baron", harm="mental")
    with pytest.raises(Refused, match="at most 1 stress box"):
        kites.absorb(by="Pia", stress=[1, 2])
    kites.tap("The 3 box")
    kites.hit("Pia", 2, by="Baron", harm="physical")
    kites.absorb(by="Pia", stress=[2])
    assert kites.of("Pia")["stress"] == [2, 3]
    kites.end_scene()
    assert kites.of("Pia")["stress"] == []


def test_no_extreme_consequence_saves_a_character_from_sixteen_shifts(kites):
    kites.hit("Pia", 16, by="Baron")
    assert kites.of("Pia")["out"] == "taken_out"


def test_no_roll_treats_a_consequence(kites):
    kites.impose(target="Pia", consequences={"moderate": "Sprain"})
    assert not kites.offered(do="treat")
    with pytest.raises(Refused, match="No roll treats"):
        kites.treat(by="Tam", target="Pia", consequence="moderate")


def test_each_consequence_clears_by_itself_in_its_own_time(kites):
    kites.impose(target="Pia", consequences={"mild": "Graze", "moderate": "Sprain", "severe": "Break"})
    kites.end_scene()
    assert kites.of("Pia")["consequences"] == ["Sprain", "Break"]
    kites.next_session()
    assert kites.of("Pia")["consequences"] == ["Sprain", "Break"]
    kites.end_session()
    assert kites.of("Pia")["consequences"] == ["Break"]
    kites.end_session(scenario=True)
    assert kites.of("Pia")["consequences"] == []


def test_a_mild_consequence_waits_for_a_scene_that_ends_in_rest(kites):
    kites.impose(target="Pia", consequences={"mild": "Graze"})
    kites.start_scene(rest=False)
    assert kites.of("Pia")["consequences"] == ["Graze"]
    kites.end_scene()
    assert kites.of("Pia")["consequences"] == []


@pytest.mark.parametrize(("size", "left"), [("minor", ["Break"]), ("significant", []), ("major", [])])
def test_a_milestone_clears_harm_in_its_second_session(kites, size, left):
    kites.impose(target="Pia", consequences={"moderate": "Sprain", "severe": "Break"})
    kites.milestone(size=size)
    assert kites.of("Pia")["consequences"] == ["Sprain", "Break"]
    kites.next_session()
    kites.milestone(size=size)
    assert kites.of("Pia")["consequences"] == left


@pytest.mark.parametrize(("using", "total"), [("Brawling", 2), ("Thinking", -2), (None, 0), ("Quick", 0)])
def test_a_mook_rolls_plus_two_minus_two_or_nothing_whatever_its_numbers(kites, using, total):
    kites.add_npc(line="4 thugs, skilled at Brawling, bad at Thinking, Paid by the Hour")
    kites.overcome(by="Thugs", using=using, dice=0)
    assert (kites.summary()["roll"]["total"], kites.of("Thugs")["aspects"]) == (total, ["Paid by the Hour"])


def test_a_mook_is_offered_its_own_three_ratings(kites):
    kites.add_npc(line="4 thugs, Brawling +2, Thinking -2")
    kites.attack(by="Pia", target="Thugs", dice=0)
    defences = kites.offered(do="defend", by=kites.sheet("Thugs").id)
    assert list(defences) == ["Brawling +2", "Anything else +0", "Thinking −2", "No defence (+0)"]


@pytest.mark.parametrize(("members", "boxes"), [(None, []), (1, []), (2, [1]), (3, [1]), (4, [1, 2]), (7, [1, 2, 3])])
def test_a_group_of_mooks_has_a_box_for_every_two_members(kites, members, boxes):
    kites.add_character(name="Thugs", npc="mook", members=members)
    assert kites.boxes("Thugs").get("stress", []) == boxes
    assert not kites.sheet("Thugs").slots


def test_a_group_marks_its_own_boxes_and_falls_as_one(kites):
    kites.add_character(name="Thugs", npc="mook", members=4)
    kites.hit("Thugs", 2, by="Pia")
    assert (kites.of("Thugs")["stress"], kites.of("Thugs")["out"]) == ([2], None)
    kites.hit("Thugs", 2, by="Pia")
    assert kites.of("Thugs")["out"] == "taken_out"


def test_a_lone_mook_may_be_given_up_to_two_boxes(kites):
    kites.add_character(name="Brute", npc="mook", boxes=2)
    assert (kites.boxes("Brute"), kites.warnings()) == ({"stress": [1, 2]}, [])
    kites.edit_character(target="Brute", boxes=3)
    kites.rate_skill(target="Brute", skill="Brawling", rating=3)
    assert len(kites.warnings()) == 2


def test_stress_free_leaves_no_boxes_and_adds_no_slots(kites_with):
    kites = kites_with("stress-free")
    kites.add_character(name="Thugs", npc="mook", members=4)
    kites.hit("Thugs", 2, by="Pia")
    assert (kites.boxes("Pia"), len(kites.sheet("Pia").slots), kites.of("Thugs")["members"]) == ({}, 3, 2)
