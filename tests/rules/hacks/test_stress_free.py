import pytest

from fatewright.errors import Refused

RULES = ["core", "stress-free"]
WARDEN = {"name": "Warden", "npc": "main"}


def hit(table, size, target, using=None):
    table.attack(by="Warden", using=using, target=target, dice=0, difficulty=-size)
    table.resolve()


@pytest.mark.parametrize("base", ["core", "condensed"])
@pytest.mark.parametrize(("physique", "extra"), [(0, 0), (2, 0), (3, 1), (4, 2), (5, 2)])
def test_physique_gives_mild_slots_and_never_boxes(seated, base, physique, extra):
    table = seated([base, "stress-free"], {"name": "Bram", "skills": {"Physique": physique}})
    assert (table.boxes("Bram"), table.soaks("Bram")) == ({}, [2, 4, 6, *[2] * extra])


def test_an_extra_slot_takes_only_its_own_kind_of_harm(seated):
    table = seated(RULES, {"name": "Bram", "skills": {"Will": 3}}, WARDEN)
    table.impose(target="Bram", consequences={"mild": "Bruised"})
    hit(table, 1, "Bram", "Fight")
    with pytest.raises(Refused, match="no free mild"):
        table.absorb(by="Bram", consequences={"mild": "Cut"})
    table.cancel()
    hit(table, 1, "Bram", "Provoke")
    table.absorb(by="Bram", consequences={"mild": "Rattled"})
    assert table.of("Bram")["consequences"] == ["Bruised", "Rattled"]


def test_the_lightest_hit_costs_a_consequence(seated):
    table = seated(RULES, {"name": "Bram"}, WARDEN)
    hit(table, 1, "Bram", "Fight")
    assert table.offers("Bram")["A mild consequence"].primary
    assert "Stress boxes" not in table.offers()


def test_any_hit_removes_a_nameless_npc(seated):
    table = seated(RULES, {"name": "Guard", "npc": "good"}, WARDEN)
    hit(table, 1, "Guard", "Fight")
    assert table.of("Guard")["out"] == "taken_out"


@pytest.mark.parametrize(("base", "tier"), [("core", "good"), ("accelerated", "mook")])
def test_a_mob_loses_one_member_for_each_shift(seated, base, tier):
    table = seated([base, "stress-free"], {"name": "Guards", "npc": tier, "members": 3}, WARDEN)
    hit(table, 2, "Guards")
    assert (table.of("Guards")["members"], table.of("Guards")["out"]) == (1, None)
    hit(table, 2, "Guards")
    assert (table.of("Guards")["members"], table.of("Guards")["out"]) == (0, "taken_out")


@pytest.mark.parametrize("base", ["accelerated", "black-mirror"])
def test_a_base_with_no_physique_or_will_gives_no_extra_slots(seated, base):
    plain, bare = (seated([base, *hacks], {"name": "Bram"}) for hacks in ([], ["stress-free"]))
    assert (bare.boxes("Bram"), bare.soaks("Bram")) == ({}, plain.soaks("Bram"))


def test_turning_it_on_in_mid_campaign_takes_the_boxes_away(seated):
    table = seated(["core"], {"name": "Bram"})
    table.set_rules(rules=RULES)
    assert table.boxes("Bram") == {}
