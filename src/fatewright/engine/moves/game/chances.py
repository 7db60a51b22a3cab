"""Whether the page shows the chance of a roll."""

from fatewright.engine.core.inputs import Command
from fatewright.engine.core.play import Play
from fatewright.model import events as e
from fatewright.model.cast import GM, Mark
from fatewright.model.state import KERNEL, TABLE, State

_OFF = "chances off"


def chances_shown(state: State) -> bool:
    return not state.mark(TABLE, KERNEL, _OFF)


class ShowChances(Command):
    """Show everyone the chance of each roll, or with `shown: false` show nobody."""

    do = "show_chances"
    gm_only = True

    shown: bool = True

    def decide(self, play: Play) -> None:
        if self.shown == chances_shown(play.state):
            return
        play.emit(e.Noted(GM, f"turns the chances {'on' if self.shown else 'off'}"))
        if self.shown:
            play.clear_mark(TABLE, KERNEL, _OFF)
        else:
            play.set_mark(Mark(TABLE, KERNEL, _OFF, True))
