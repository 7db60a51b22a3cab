from dungeon import dungeon


def test_a_save_that_follows_an_actions_first_can_be_called_for():
    table = dungeon({"name": "Devil", "monster": "ice devil"})
    offer = table.offered(do="call_save", difficulty=7)["Call for it"]
    assert offer.group == "Wall of Ice: then CON, DC 7"
    assert (offer.command.ability, offer.command.amount, offer.command.half) == ("con", "5d6 cold", True)
    table.tap(offer, target=["Rook"])
    assert table.roll
