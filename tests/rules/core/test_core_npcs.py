import pytest
from tables import core_table


def facing(tier, **sheet):
    return core_table({"name": "Thug", "npc": tier, **sheet})


def shoot(table, size):
    table.hit("Thug", size, by="Vera", using="Shoot")
    return table.of("Thug")


@pytest.mark.parametrize(("tier", "most"), [("average", 0), ("fair", 1), ("good", 2)])
def test_a_nameless_npc_falls_to_a_hit_past_its_best_box(tier, most):
    assert shoot(facing(tier), most + 1)["out"] == "taken_out"
    if most:
        assert shoot(facing(tier), most)["stress"] == [most]


def test_a_nameless_npc_has_one_track_for_all_harm_and_no_consequences():
    table = facing("fair")
    table.hit("Thug", 1, by="Vera", using="Provoke")
    assert (shoot(table, 1)["out"], table.sheet("Thug").slots) == ("taken_out", ())


def test_a_skill_too_high_for_the_tier_is_a_warning():
    assert facing("fair", skills={"Fight": 3}).warnings() == ["Thug: The best skill of fair NPCs is +2, not +3."]


@pytest.mark.parametrize(("rating", "tier"), [(1, "average"), (2, "fair"), (3, "good"), (4, "supporting")])
def test_an_npc_typed_as_one_line_finds_its_tier(core, rating, tier):
    core.add_npc(line=f"Thug, Fight +{rating}")
    assert core.sheet("Thug").npc == tier


def test_a_supporting_npc_has_full_tracks_two_slots_and_one_stunt():
    table = facing("supporting", skills={"Physique": 3}, stunts=["One", "Two"])
    assert table.boxes("Thug") == {"physical": [1, 2, 3, 4], "mental": [1, 2]}
    assert [slot.severity for slot in table.sheet("Thug").slots] == ["mild", "moderate"]
    assert table.warnings() == ["Thug: This kind of NPC has 1 stunt, not 2."]


def test_a_main_npc_has_a_full_sheet_and_no_skill_cap():
    table = facing("main", skills={"Fight": 6})
    assert (table.sheet("Thug").slots, table.warnings()) == (table.sheet("Vera").slots, [])


def test_a_nameless_npc_can_be_a_plain_difficulty():
    table = facing("fair")
    table.attack(by="Vera", using="Shoot", dice=0, target="Thug", difficulty=2)
    table.resolve()
    assert table.of("Thug")["out"] == "taken_out"


@pytest.mark.parametrize(("skill", "total"), [("Fight", 5), ("Notice", 0)])
def test_a_mob_adds_one_for_each_member_past_the_first_in_skills_that_it_has(skill, total):
    table = facing("fair", members=4, skills={"Fight": 2})
    table.overcome(by="Thug", using=skill, dice=0)
    assert table.roll["total"] == total


@pytest.mark.parametrize(
    ("tier", "size", "members", "stress"), [("average", 3, 1, []), ("fair", 5, 2, [1]), ("good", 5, 3, [2])]
)
def test_a_hit_spills_from_one_member_of_a_mob_to_the_next(tier, size, members, stress):
    mob = shoot(facing(tier, members=4), size)
    assert (mob["members"], mob["stress"], mob["out"]) == (members, stress, None)


def test_a_hurt_member_costs_less_to_remove_and_the_bonus_shrinks():
    table = facing("fair", members=3, skills={"Fight": 2})
    shoot(table, 1)
    shoot(table, 1)
    table.overcome(by="Thug", using="Fight", dice=0)
    assert table.roll["total"] == 3


def test_a_mob_is_out_with_its_last_member():
    assert shoot(facing("fair", members=2), 4)["out"] == "taken_out"
