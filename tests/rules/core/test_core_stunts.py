import pytest

from fatewright.errors import Refused


def test_a_bonus_applies_only_when_the_stunt_is_used(core):
    core.add_stunt(target="Vera", name="Eagle Eye", bonus=2, action="overcome", using="Notice")
    core.overcome(by="Vera", using="Notice", dice=0)
    assert core.roll["total"] == 3
    core.overcome(by="Vera", using="Notice", dice=0, stunts="Eagle Eye")
    assert core.roll["total"] == 5


def test_a_stunt_keeps_to_its_skill_and_action(core):
    core.add_stunt(target="Vera", name="Eagle Eye", bonus=2, action="overcome", using="Notice")
    with pytest.raises(Refused, match="goes with Notice"):
        core.overcome(by="Vera", using="Shoot", stunts="Eagle Eye")
    with pytest.raises(Refused, match="helps to overcome"):
        core.create_advantage(by="Vera", using="Notice", aspect="Clue", stunts="Eagle Eye")


@pytest.mark.parametrize(("limit", "label"), [({}, ""), ({"per": "scene"}, ", with Ram (once per scene)")])
def test_a_stunt_that_gives_a_skill_a_new_action_puts_it_on_offer(seated, limit, label):
    seated.add_stunt(target="Vera", name="Ram", action="attack", using="Drive", **limit)
    seated.tap(seated.offered("Ann", do="attack", using=["Drive"])[f"Attack Warden{label}"], "Ann")
    assert "Vera uses the stunt Ram." in seated.log()


@pytest.mark.parametrize(
    ("per", "renew"),
    [("conflict", ["end_conflict"]), ("scene", ["start_scene"]), ("session", ["end_session", "start_session"])],
)
def test_a_limited_stunt_returns_when_its_period_ends(core, per, renew):
    core.add_stunt(target="Vera", name="Hunch", per=per)
    core.start_conflict(sides=[["Vera"], ["Warden"]])
    core.tap(f"Hunch (once per {per})")
    with pytest.raises(Refused, match=f"once per {per}"):
        core.use_stunt(by="Vera", stunt="Hunch")
    for command in renew:
        core.do(command)
    assert core.open_offers(do="use_stunt") == [f"Hunch (once per {per})"]


def test_a_stunt_can_cost_a_fate_point_for_each_use(core):
    core.add_stunt(target="Vera", name="Called Shot", bonus=2, cost=1)
    core.overcome(by="Vera", stunts="Called Shot")
    assert core.points("Vera") == 2
    core.set_pool(target="Vera", count=0)
    with pytest.raises(Refused, match="Do without the stunt"):
        core.overcome(by="Vera", stunts="Called Shot")


def test_an_upgrade_needs_its_first_stunt_and_adds_to_it(core):
    core.add_stunt(target="Vera", name="Hawk Eye", bonus=2, requires="Eagle Eye")
    assert "Vera: Hawk Eye needs the stunt Eagle Eye first." in core.warnings()
    core.add_stunt(target="Vera", name="Eagle Eye", bonus=2)
    core.overcome(by="Vera", dice=0, stunts=["Eagle Eye", "Hawk Eye"])
    assert (core.roll["total"], core.warnings()) == (4, [])
