import pytest

from fatewright.errors import Malformed, Refused

MARSHAL = {"name": "Marshal", "aspects": ["Sworn", "Proud"], "skills": {"Fight": 1, "Notice": 1}}
USURPER = {"name": "Usurper", "npc": "main", "aspects": ["Half Machine"], "skills": {"Notice": 1, "Athletics": 1}}
SIDES = [["Marshal"], ["Usurper"]]


@pytest.fixture
def hall(seated):
    return seated(["core", "duel"], MARSHAL, USURPER, {"name": "Page"})


@pytest.fixture
def duel(hall):
    hall.start_conflict(sides=SIDES, first="Marshal")
    return hall


def holder(table):
    return table.summary()["upper_hand"]


def flourish(table, by="Marshal", **fields):
    table.overcome(by=by, dice=4, difficulty=0, **fields)
    table.resolve()


@pytest.mark.parametrize("using", ["Fight", "Provoke"])
def test_every_attack_needs_the_upper_hand(duel, using):
    with pytest.raises(Refused, match="needs the upper hand"):
        duel.attack(by="Marshal", using=using, target="Usurper")
    assert duel.shown() == ["Duel: nobody has the upper hand"]


def test_the_upper_hand_replaces_an_overcomes_boost(duel):
    flourish(duel)
    duel.tap("The upper hand", "Marshal")
    assert (holder(duel), duel.of("Marshal")["boosts"], duel.shown("Marshal")) == ("Marshal", 0, ["upper hand"])


def test_the_usual_reward_is_the_default(duel):
    flourish(duel)
    duel.choose(by="Marshal")
    assert (holder(duel), duel.of("Marshal")["boosts"]) == (None, 1)


def test_an_advantage_keeps_one_free_invoke_and_provoke_can_win_it(duel):
    duel.create_advantage(by="Marshal", using="Provoke", aspect="Seething", dice=4, difficulty=0)
    duel.resolve()
    duel.tap("A free invoke, and the upper hand", "Marshal")
    assert (holder(duel), duel.held_on("Seething")) == ("Marshal", {"Marshal": 1})


def test_the_holder_just_takes_the_usual_reward(duel):
    duel.set_upper_hand(target="Marshal")
    flourish(duel)
    assert (duel.summary()["waiting"], duel.of("Marshal")["boosts"]) == ([], 1)


@pytest.mark.parametrize("using", ["Fight", "Shoot"])
def test_a_weapon_skill_never_wins_it(duel, using):
    flourish(duel, using=using)
    assert (duel.summary()["waiting"], duel.of("Marshal")["boosts"]) == ([], 1)


@pytest.mark.parametrize(
    ("on_defence", "using", "waiting"), [(True, "Athletics", ["choice"]), (True, "Fight", []), (False, "Athletics", [])]
)
def test_a_dodge_with_style_can_win_it_but_a_parry_cannot(seated, on_defence, using, waiting):
    table = seated(["core", {"duel": {"on_defence": on_defence}}], MARSHAL, USURPER)
    table.start_conflict(sides=SIDES, initiative={"Marshal": 3, "Usurper": 0})
    table.attack(by="Marshal", using="Fight", target="Usurper", dice=-1)
    table.defend(by="Usurper", using=using, dice=3)
    table.resolve()
    assert table.summary()["waiting"] == waiting


def test_it_is_kept_through_a_miss_until_the_other_wins_it(duel):
    duel.tap("Give the upper hand")
    duel.attack(by="Marshal", using="Fight", target="Usurper", dice=-2, difficulty=1)
    duel.resolve()
    assert holder(duel) == "Marshal"
    flourish(duel, "Usurper")
    with pytest.raises(Refused, match="Wait for their choice"):
        duel.attack(by="Marshal", using="Fight", target="Usurper")
    duel.choose(by="Usurper", option="upper_hand")
    assert (holder(duel), duel.shown("Marshal")) == ("Usurper", [])


def test_it_goes_when_the_duel_ends_even_if_a_choice_was_waiting(duel):
    duel.set_upper_hand(target="Usurper")
    flourish(duel)
    duel.end_conflict()
    duel.choose(option="upper_hand")
    assert (holder(duel), duel.shown()) == (None, [])


@pytest.mark.parametrize(
    ("marshal", "usurper", "first", "held"),
    [
        (2, 0, "Marshal", None),
        ("+++0", 0, "Marshal", "Marshal"),
        (-4, 0, "Usurper", "Usurper"),
        (1, 1, "Usurper", None),
    ],
)
def test_initiative_is_notice_with_the_upper_hand_for_style_and_athletics_for_a_tie(
    hall, marshal, usurper, first, held
):
    hall.start_conflict(sides=SIDES, initiative={"Marshal": marshal, "Usurper": usurper})
    assert (hall.summary()["turn"], holder(hall)) == (first, held)


def test_initiative_is_rolled_unless_real_dice_are_typed_in(hall):
    hall.start_conflict(sides=SIDES, initiative=["Marshal: +2"])
    rolls = [line for line in hall.log() if "for initiative" in line]
    assert sorted("typed" in line for line in rolls) == [False, True]
    assert "Marshal rolls Good (+3) for initiative: Notice +1, typed dice +2." in rolls


def test_initiative_must_name_a_duellist(hall):
    with pytest.raises(Refused, match="not in this duel"):
        hall.start_conflict(sides=SIDES, initiative={"Page": 1})
    with pytest.raises(Malformed, match="by name"):
        hall.start_conflict(sides=SIDES, initiative=["+2"])


def test_with_an_unrolled_order_nobody_starts_with_it(seated):
    table = seated(["core", {"duel": {"roll_initiative": False}}], {**MARSHAL, "skills": {"Notice": 9}}, USURPER)
    table.start_conflict(sides=SIDES)
    assert (table.summary()["turn"], holder(table)) == ("Marshal", None)


def test_style_is_judged_after_invokes_and_the_attack_waits_a_turn(duel):
    duel.overcome(by="Marshal", dice=1, difficulty=0)
    duel.invoke(by="Marshal", aspect="Sworn")
    duel.resolve()
    duel.choose(option="upper_hand")
    with pytest.raises(Refused, match="Usurper's turn"):
        duel.attack(by="Marshal", using="Fight", target="Usurper")
    duel.end_turn(by="Usurper")
    duel.attack(by="Marshal", using="Fight", target="Usurper")
    assert duel.summary()["waiting"] == ["roll"]


def test_the_opponent_can_always_oppose_an_easy_roll(duel):
    duel.overcome(by="Marshal", dice=3, difficulty=0)
    duel.tap("Oppose it actively", using="Athletics", dice=0)
    duel.resolve()
    assert (duel.stands("outcome"), duel.summary()["waiting"]) == ("success", [])


def test_a_third_party_makes_it_an_ordinary_conflict(duel):
    duel.set_upper_hand(target="Usurper")
    duel.join_conflict(target="Page", ally="Marshal")
    duel.attack(by="Marshal", using="Fight", target="Usurper")
    assert (holder(duel), duel.summary()["waiting"]) == (None, ["roll"])


@pytest.mark.parametrize(
    "start",
    [
        {"sides": SIDES, "harm": "mental"},
        {"sides": SIDES, "duel": False},
        {"sides": [["Marshal", "Page"], ["Usurper"]]},
        {"sides": [["Marshal"], ["Guards"]]},
    ],
)
def test_only_a_physical_fight_of_one_against_one_is_a_duel(hall, start):
    hall.add_npc(line="4 guards, Fight +1")
    hall.start_conflict(first="Marshal", **start)
    hall.attack(by="Marshal", using="Provoke", target=start["sides"][1])
    assert hall.shown() == []
