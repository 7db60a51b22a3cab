import pytest

from fatewright.errors import NotYours, Refused
from fatewright.formats.samples import samples
from fatewright.model.cast import Person


@pytest.fixture
def joined(core):
    core.sit("Ann")
    core.sit("Bob")
    return core


def test_a_free_character_with_no_secrets_is_taken_at_once(joined):
    joined.tap("Play Vera", "Ann")
    assert joined.sheet("Vera").player == "Ann"


@pytest.mark.parametrize(
    "secret",
    [
        {"do": "edit_character", "target": "Vera", "notes": "She shot the mayor"},
        {"do": "add_aspect", "text": "She shot the mayor", "kind": "character", "owner": "Vera", "hidden": True},
    ],
    ids=["notes", "aspect"],
)
def test_a_character_with_a_secret_waits_for_the_gms_yes(joined, secret):
    offered = joined.offered("Ann")
    joined.do(secret)
    assert joined.offered("Ann") == offered
    joined.tap("Play Vera", "Ann")
    assert joined.read_by("Bob")[-1] == "Ann asks to play Vera."
    assert "mayor" not in repr((joined.seen_by("Ann"), joined.read_by("Ann")))
    joined.tap("Let Ann play")
    assert "mayor" in repr(joined.seen_by("Ann"))
    assert not joined.offered(do="drop_request")


def test_a_character_that_someone_else_has_played_waits_for_the_gms_yes(joined):
    joined.tap("Play Bram", "Bob")
    joined.send("Bob", "release_character", target="Bram")
    joined.tap("Play Bram", "Ann")
    assert joined.sheet("Bram").player is None
    joined.tap("Play Bram", "Bob")
    assert joined.sheet("Bram").player == "Bob"
    assert not joined.offered(do="drop_request")


def test_so_does_one_whose_player_lost_their_seat(joined):
    joined.send("Bob", "add_character", name="Cass")
    joined._game.record(joined._game.unseat("Bob"))
    joined.tap("Play Cass", "Ann")
    assert joined.sheet("Cass").player is None


def test_the_gm_can_say_no_and_another_player_cannot(joined):
    joined.edit_character(target="Vera", notes="A secret")
    joined.tap("Play Vera", "Ann")
    with pytest.raises(NotYours):
        joined.send("Bob", "drop_request", person="Ann")
    joined.tap(joined.offered(do="drop_request")["No"])
    assert joined.read_by("Ann")[-1] == "The GM does not give Vera to Ann."
    with pytest.raises(Refused, match="not waiting"):
        joined.send("Ann", "drop_request")


@pytest.mark.parametrize("name", samples())
def test_a_newcomer_takes_any_character_of_a_sample_game_at_once(name):
    game = samples()[name].game()
    game.record(game.seat(Person("ann", "Ann")))
    for pc in game.state.party:
        game.do(game.rules.read({"do": "take_character", "target": pc.id}), "ann")
    assert {pc.player for pc in game.state.party} == {"ann"}
