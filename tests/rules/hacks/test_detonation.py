import pytest

from fatewright.errors import NotYours, Refused


@pytest.fixture
def hold(seated):
    table = seated(["core", "detonation"], {"name": "Ines", "aspects": ["Smuggler"]}, {"name": "Warden", "npc": "main"})
    table.add_aspect(text="Powder Kegs", detonable=True)
    table.overcome(by="Ines", dice=0, difficulty=5)
    return table


def test_detonating_is_one_free_invoke_and_leaves_a_worse_aspect_with_none(hold):
    offer = hold.offers("Ines")["Detonate: +2"]
    assert (offer.price, [ask.field for ask in offer.asks if ask.required]) == (0, ["detonate"])
    hold.tap("Detonate: +2", "Ines", detonate="Ablaze")
    assert (hold.stands("total"), hold.of("Ines")["fate_points"]) == (2, 3)
    assert (hold.held_on("Powder Kegs"), hold.held_on("Ablaze"), hold.shown("Ablaze")) == (None, {}, [])


def test_a_detonation_can_buy_a_reroll(hold):
    hold.tap("Detonate: +2", "Ines", detonate="Ablaze", effect="reroll", dice=3)
    assert hold.stands("total") == 3


def test_only_what_the_gm_has_flagged_can_be_detonated(hold):
    hold.add_aspect(text="Rotten Beams")
    with pytest.raises(Refused, match="flag"):
        hold.invoke(by="Ines", aspect="Rotten Beams", detonate="Cave-In")
    with pytest.raises(NotYours):
        hold.send("Ines", "edit_aspect", aspect="Rotten Beams", detonable=True)
    hold.tap("Make it detonable", about="Rotten Beams")
    assert hold.shown("Rotten Beams") == ["detonable"]


def test_a_character_aspect_is_never_detonated(hold):
    hold.edit_aspect(aspect="Smuggler", detonable=True)
    with pytest.raises(Refused, match="situation aspect"):
        hold.invoke(by="Ines", aspect="Smuggler", detonate="Ruined", force=True)


@pytest.mark.parametrize("closing", ["resolve", "cancel"])
def test_its_free_invokes_last_for_that_roll_and_are_then_lost(hold, closing):
    hold.set_invokes(aspect="Powder Kegs", holder="Ines", count=3)
    hold.invoke(by="Ines", aspect="Powder Kegs")
    hold.invoke(by="Ines", aspect="Powder Kegs", detonate="Ablaze")
    hold.invoke(by="Ines", aspect="Powder Kegs")
    assert hold.stands("total") == 6
    for more in ({"pay": "fate_point"}, {"detonate": "Sinking"}):
        with pytest.raises(Refused, match="has been detonated"):
            hold.invoke(by="Ines", aspect="Powder Kegs", **more)
    hold.do(closing)
    assert hold.held_on("Powder Kegs") is None


def test_the_replacement_sits_on_the_scene_even_if_the_old_aspect_had_an_owner(hold):
    hold.add_aspect(text="Lit Lantern", owner="Warden", detonable=True)
    hold.invoke(by="Ines", aspect="Lit Lantern", detonate="Burning Oil")
    assert "Burning Oil is in play." in hold.log()


def test_the_gm_can_let_an_npc_detonate(hold):
    hold.invoke(by="Warden", aspect="Powder Kegs", detonate="Ablaze")
    assert (hold.stands("against"), hold.summary()["gm"]["fate_points"]) == (7, 1)
