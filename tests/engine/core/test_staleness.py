import pytest

from fatewright.engine.core.view import revision
from fatewright.engine.game import Shown
from fatewright.errors import Refused


def on_screen(table, seat, offer):
    """A way to send an offer later, with what the page showed now."""
    shown = Shown(offer.price, offer.watches, revision(table.seen_by(seat), offer.watches))
    return lambda **answers: table.decide(seat, shown=shown, **offer.command.written() | answers)


def test_a_free_invoke_that_is_gone_does_not_become_a_paid_one(seated):
    seated.add_aspect(text="Fog", free_invokes={"Vera": 1})
    seated.overcome(by="Vera", dice=0)
    send = on_screen(seated, "Ann", seated.offered("Ann", aspect=seated.id_of("Fog"))["Reroll"])
    seated.set_invokes(aspect="Fog", holder="Vera", count=0)
    with pytest.raises(Refused, match="now costs 1 fate point"):
        send()
    assert seated.points("Vera") == 3


def test_an_invoke_on_a_roll_that_has_changed_is_refused(seated):
    seated.overcome(by="Vera", dice=0)
    send = on_screen(seated, "Ann", seated.offered("Ann", aspect=seated.id_of("Ex-Cop"))["+2 succeeds"])
    seated.adjust(amount=3)
    with pytest.raises(Refused, match="changed just before"):
        send()


def test_the_other_side_passing_does_not_make_an_invoke_stale(seated):
    seated.overcome(by="Vera", dice=0, target="Bram")
    seated.defend(by="Bram", dice=1)
    send = on_screen(seated, "Ann", seated.offered("Ann", aspect=seated.id_of("Ex-Cop"))["+2 succeeds"])
    seated.send("Bob", "pass", by="Bram")
    send()
    assert seated.roll["total"] == 2


def test_two_people_editing_one_sheet_collide_only_on_the_same_field(seated):
    offers = seated.offered("Ann", do="rate_skill")
    lore, drive = (on_screen(seated, "Ann", offers[skill]) for skill in ("Lore", "Drive"))
    seated.rate_skill(target="Vera", skill="Lore", rating=2)
    drive(rating=1)
    with pytest.raises(Refused, match="changed just before"):
        lore(rating=1)
    assert seated.of("Vera")["skills"].items() >= {"Lore": 2, "Drive": 1}.items()


def test_a_commands_key_is_remembered_so_that_a_retry_can_act_once(core):
    game = core._game
    entry = game.decide(game.rules.read({"do": "throw"}), "host", key="tap-1")
    assert not game.has_done("tap-1")
    game.record(entry)
    assert (game.has_done("tap-1"), game.has_done("")) == (True, False)
