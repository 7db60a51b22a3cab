import pytest
from tables import Playing

from fatewright import Malformed, Refused
from fatewright.engine.core import catalog
from fatewright.engine.core.parts import Base

BASES = [name for name, part in catalog.parts().items() if issubclass(part, Base)]


def test_the_gm_reads_the_whole_sum(seated):
    seated.secret_roll(by="Vera", using="Notice", dice=1, difficulty=2, bonus=2)
    assert seated.read_by("host")[-1] == (
        "In secret: Vera at Fantastic (+6) (Notice +3, bonus +2, typed dice +1) against Fair (+2). "
        "Succeeds by 4, with style."
    )


@pytest.mark.parametrize("base", BASES)
def test_nothing_of_a_secret_roll_reaches_a_player_whose_own_character_makes_it(base):
    table = Playing([base], [{"name": "Vera"}, {"name": "Bram"}], seed=1)
    table.sit("Ann", plays="Vera")
    before, told = (table.state, table.read_by("Ann")), len(table.read_by("host"))
    table.secret_roll(by="Vera")
    table.secret_roll(by="Bram", target="Vera")
    table.secret_throw(dice="2d6+1")
    assert (table.state, table.read_by("Ann")) == before
    assert ["secret" in line for line in table.read_by("host")[told:]] == [True] * 3


def test_a_player_can_still_undo_their_move_so_the_button_betrays_nothing(seated):
    seated.send("Ann", "rate_skill", target="Vera", skill="Lore", rating=1)
    seated.secret_roll(by="Warden", using="Notice", target="Vera", opposed_with="Athletics")
    seated.secret_throw()
    seated.send("Ann", "undo")
    assert "Lore" not in seated.sheet("Vera").skills


def test_players_have_no_secret_rolls(seated):
    with pytest.raises(Refused, match="Only the GM"):
        seated.send("Ann", "secret_throw")


def test_it_faces_one_thing(core):
    with pytest.raises(Malformed, match="Leave one out"):
        core.secret_roll(by="Vera", target="Bram", difficulty=1)
