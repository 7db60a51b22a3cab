import pytest

from fatewright.errors import Refused


def strike(table, size, using="Fight"):
    table.hit("Vera", size, by="Warden", using=using)


@pytest.mark.parametrize(("skill", "track"), [("Physique", "physical"), ("Will", "mental")])
@pytest.mark.parametrize(("rating", "boxes"), [(-1, 2), (0, 2), (1, 3), (2, 3), (3, 4), (4, 4), (5, 4)])
def test_physique_and_will_lengthen_their_tracks(core, skill, track, rating, boxes):
    core.rate_skill(target="Vera", skill=skill, rating=rating)
    assert core.boxes("Vera")[track] == list(range(1, boxes + 1))


def test_superb_physique_adds_a_mild_slot_for_physical_harm_only(core):
    core.rate_skill(target="Vera", skill="Physique", rating=5)
    strike(core, 4, "Provoke")
    with pytest.raises(Refused, match="no free mild"):
        core.absorb(by="Vera", consequences={"mild": ["Rattled", "Shaken"]})
    core.cancel()
    strike(core, 4)
    core.absorb(by="Vera", consequences={"mild": ["Bruised", "Winded"]})
    assert core.of("Vera")["consequences"] == ["Bruised", "Winded"]


def test_a_hit_marks_one_box_at_most(core):
    strike(core, 3)
    with pytest.raises(Refused, match="at most 1 stress box"):
        core.absorb(by="Vera", stress=[1, 2])


def test_a_box_must_be_on_the_track_of_the_harm(core):
    strike(core, 3)
    with pytest.raises(Refused, match="no free 3 box for physical harm"):
        core.absorb(by="Vera", stress=3)


def test_a_higher_box_serves_when_the_exact_one_is_taken(seated):
    strike(seated, 1)
    seated.absorb(by="Vera", stress=1)
    strike(seated, 1)
    seated.tap("The 2 box", "Ann")
    assert seated.of("Vera")["stress"] == [1, 2]


@pytest.mark.parametrize("rest", ["catch_breath", "end_scene"])
def test_a_rest_clears_stress_and_leaves_consequences(core, rest):
    strike(core, 3)
    core.absorb(by="Vera", stress=1, consequences={"mild": "Bruised"})
    core.do(rest)
    assert (core.of("Vera")["stress"], core.of("Vera")["consequences"]) == ([], ["Bruised"])


def test_stress_stays_when_there_is_no_time_to_rest(core):
    strike(core, 1)
    core.absorb(by="Vera", stress=1)
    core.start_scene(rest=False)
    assert core.of("Vera")["stress"] == [1]


def test_physical_and_mental_harm_share_the_consequence_slots(core):
    strike(core, 2)
    core.absorb(by="Vera", consequences={"mild": "Bruised"})
    strike(core, 2, "Provoke")
    with pytest.raises(Refused, match="no free mild"):
        core.absorb(by="Vera", consequences={"mild": "Rattled"})


def test_a_box_and_any_consequences_must_cover_the_whole_hit(core):
    strike(core, 14)
    three = {"mild": "Cut", "moderate": "Gash", "severe": "Maimed"}
    with pytest.raises(Refused, match="covers 13 of 14"):
        core.absorb(by="Vera", stress=1, consequences=three)
    core.absorb(by="Vera", stress=2, consequences=three)
    assert core.of("Vera")["out"] is None


def test_each_consequence_gives_the_attacker_a_free_invoke(core):
    strike(core, 6)
    core.absorb(by="Vera", consequences={"mild": "Cut", "moderate": "Gash"})
    assert core.invokes_on("Cut") == core.invokes_on("Gash") == {"Warden": 1}


def test_an_extreme_consequence_absorbs_eight_and_replaces_an_aspect(core):
    strike(core, 8)
    core.absorb(by="Vera", consequences={"extreme": "One Eye"}, overwrite="Never Sleeps")
    assert core.of("Vera")["aspects"] == ["Ex-Cop", "One Eye", "Owes the Wrong People"]
    assert core.invokes_on("One Eye") == {"Warden": 1}


def test_an_extreme_consequence_alone_can_save_someone_with_nothing_else_left(seated):
    seated.impose(target="Vera", consequences={"mild": "Cut", "moderate": "Gash", "severe": "Maimed"})
    strike(seated, 5)
    assert seated.open_offers("Ann", do="absorb") == ["An extreme consequence", "Be taken out"]


def test_an_extreme_consequence_spares_the_high_concept(core):
    strike(core, 8)
    with pytest.raises(Refused, match="cannot be replaced"):
        core.absorb(by="Vera", consequences={"extreme": "One Eye"}, overwrite="Ex-Cop")


def test_an_extreme_consequence_comes_once_between_major_milestones(core):
    strike(core, 8)
    core.absorb(by="Vera", consequences={"extreme": "One Eye"}, overwrite="Never Sleeps")
    core.milestone(size="significant")
    strike(core, 8)
    with pytest.raises(Refused, match="no free extreme"):
        core.absorb(by="Vera", consequences={"extreme": "One Arm"}, overwrite="Owes the Wrong People")
    core.milestone(size="major")
    core.absorb(by="Vera", consequences={"extreme": "One Arm"}, overwrite="Owes the Wrong People")
    assert core.of("Vera")["aspects"] == ["Ex-Cop", "One Eye", "One Arm"]


@pytest.mark.parametrize(("size", "out"), [(22, None), (23, "taken_out")])
def test_a_hit_that_nothing_could_cover_takes_the_target_out(core, size, out):
    strike(core, size)
    assert core.of("Vera")["out"] == out


def test_a_target_may_choose_to_be_taken_out_and_marks_nothing(seated):
    strike(seated, 1)
    seated.tap("Be taken out", "Ann")
    assert (seated.of("Vera")["out"], seated.of("Vera")["stress"]) == ("taken_out", [])
