import pytest
from tables import dry_table

from fatewright.errors import Refused


def foggy(**settings):
    table = dry_table(**settings)
    table.add_aspect(text="Fog", free_invokes={"Pip": 2})
    table.overcome(by="Pip", dice=0)
    return table


@pytest.mark.parametrize(
    ("use", "total", "against"),
    [({"effect": "bonus"}, 2, 2), ({"effect": "opposition"}, 0, 4), ({"effect": "reroll", "dice": -1}, -1, 2)],
)
def test_a_use_buys_two_for_the_roll_two_for_the_opposition_or_a_reroll(use, total, against):
    table = foggy()
    table.invoke(by="Pip", aspect="Lucky Charm", **use)
    assert (table.roll["total"], table.roll["against"], table.points("Pip")) == (total, against, 2)


@pytest.mark.parametrize("pay", [None, "fate_point"])
def test_an_aspect_is_used_once_in_an_action_whether_free_or_paid(pay):
    table = foggy()
    table.invoke(by="Pip", aspect="Fog")
    with pytest.raises(Refused, match="has been used in this action"):
        table.invoke(by="Pip", aspect="Fog", pay=pay)
    table.invoke(by="Pip", aspect="Lucky Charm")
    assert table.roll["total"] == 4


def test_a_table_can_let_free_uses_stack_and_the_aspect_outlasts_them():
    table = foggy(stack_free_uses=True)
    table.invoke(by="Pip", aspect="Fog")
    table.invoke(by="Pip", aspect="Fog")
    assert (table.roll["total"], table.points("Pip"), table.invokes_on("Fog")) == (4, 3, {})


@pytest.mark.parametrize(("aspect", "points"), [("Fog", 3), ("Lucky Charm", 2)])
def test_a_free_use_or_a_fate_point_declares_an_event_if_the_narrator_agrees(aspect, points):
    table = foggy()
    table.sit("Ann", plays="Pip")
    table.tap(table.offered("Ann", aspect=table.id_of(aspect))["Pip declares it"], "Ann", detail="A cart blocks them")
    table.tap("Allow it")
    assert (table.points("Pip"), table.roll["outcome"]) == (points, "fail")
    assert "Pip declares: A cart blocks them." in table.log()


@pytest.mark.parametrize(("answer", "points"), [("accept", 4), ("refuse", 2)])
def test_a_compel_pays_a_point_or_costs_one(dry, answer, points):
    dry.compel(target="Pip", aspect="Sticky Fingers")
    dry.do(answer, by="Pip")
    assert dry.points("Pip") == points


def test_the_narrators_pool_hostile_uses_and_compel_fees_are_as_in_fate_core(dry):
    dry.win_by(1, "overcome", "Ogre", target="Pip", invokes=[{"aspect": "Sticky Fingers"}])
    dry.compel(by="Oda", target="Pip", aspect="Good Cook")
    assert (dry.pool, dry.of("Pip")["owed"], dry.points("Oda")) == (1, 1, 2)


@pytest.mark.parametrize(("shifts", "held"), [(-1, {"GM": 1}), (0, {"Pip": 1}), (2, {"Pip": 1}), (3, {"Pip": 2})])
def test_a_new_advantage_always_appears_and_the_roll_says_who_can_use_it(dry, shifts, held):
    dry.win_by(shifts, "create_advantage", "Pip", aspect="Smoke")
    assert dry.invokes_on("Smoke") == held
    assert any("minor cost" in line for line in dry.log()) is (shifts == 0)


@pytest.mark.parametrize(
    ("dice", "text", "held"), [(3, "Valuable Allies", {"Pip": 1}), (0, "Hostile Warriors", {"GM": 1})]
)
def test_an_advantage_can_change_an_aspect(dry, dice, text, held):
    dry.add_aspect(text="Hostile Warriors")
    offer = dry.offered(do="create_advantage", by=dry.sheet("Pip").id)["Roll"]
    dry.tap(offer, aspect="Hostile Warriors", becomes="Valuable Allies", difficulty=5, dice=dice)
    dry.resolve()
    assert dry.invokes_on(text) == held


@pytest.mark.parametrize(
    ("aspect", "why"), [("Too Honest", "at milestones"), ("Weary", "until it is cleared"), ("New", "in play")]
)
def test_an_advantage_does_not_rewrite_a_hero_a_condition_or_nothing(dry, aspect, why):
    dry.impose(target="Oda", condition="Weary")
    with pytest.raises(Refused, match=why):
        dry.create_advantage(by="Pip", aspect=aspect, becomes="Something Else")


def test_an_overcome_removes_an_aspect(dry):
    dry.add_aspect(text="Burning Store")
    dry.win_by(1, "overcome", "Pip", removes="Burning Store")
    assert "Burning Store" not in dry.aspects


@pytest.mark.parametrize(("shifts", "choosing", "cost"), [(-1, "serious_cost", "serious"), (0, None, "minor")])
def test_a_failure_can_work_with_a_complication_and_a_tie_has_a_small_one(dry, shifts, choosing, cost):
    dry.win_by(shifts, "overcome", "Pip", choosing=choosing)
    assert dry.log()[-1] == f"It comes at a {cost} cost to Pip: the GM says what."


def test_any_active_opposition_is_a_defence_and_can_earn_a_boost(dry):
    dry.overcome(by="Pip", dice=0, target="Ogre")
    dry.defend(by="Ogre", using="Wants Gold", dice=0)
    dry.resolve()
    assert dry.of("Ogre")["boosts"] == 1
