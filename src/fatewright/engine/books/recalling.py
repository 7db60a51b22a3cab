"""Running a command that may name NPCs who are in the archive."""

from fatewright.engine.books.refit_archive import catch_up
from fatewright.engine.inputs import Command
from fatewright.engine.play import InArchive, Play
from fatewright.model import events as e


def run_with_archive(play: Play, command: Command) -> None:
    start, wanted = play.state, list[str]()
    while True:
        try:
            play.run(command)
            return
        except InArchive as missing:
            # From the beginning, since a command keeps hold of the state that it started from.
            wanted.append(missing.id)
            play.start_again(start)
            with play.preamble():
                play.emit(e.CharactersRecalled(tuple(wanted)))
                catch_up(play, wanted)
