"""Whatever random play leads to, the TV can be drawn, and it shows nothing that any player has not been shown."""

import pytest
from random_play import SECRET, RandomPlay

from fatewright.engine.view import view
from fatewright.formats.samples import samples
from fatewright.web import tv
from fatewright.web.easel import Easel
from fatewright.web.rooms import Rooms


@pytest.mark.slow
@pytest.mark.parametrize("name", samples())
def test_the_tv_keeps_every_secret(store, name):
    play, rooms = RandomPlay(samples()[name].rules, seed=3), Rooms(store)
    room = rooms.open(rooms.create(play.game))
    room.game = play.game
    easel, shown = Easel(room, tv.NOBODY), {}
    known = {seat: set() for seat in play.game.state.people}
    for _ in range(20):
        play.run(1)
        for seat, secrets in known.items():
            secrets.update(SECRET.findall(repr(view(play.game.state, seat))))
        shown |= easel.redraw("", tv.PIECES)
        assert set(SECRET.findall("".join(shown.values()))) <= set.intersection(*known.values())
    assert known["host"] > set.intersection(*known.values())
    assert "Warden" in "".join(shown.values())
