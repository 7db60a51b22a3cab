"""The characters that come with a base."""

from fatewright.engine.commands.cast import AddCharacter, TakeCharacter
from fatewright.engine.inputs import Command, Name, fold
from fatewright.engine.play import Play
from fatewright.engine.reading import read
from fatewright.errors import NotFound, did_you_mean


class AddReadyMade(Command):
    """Add one of the rules' ready-made characters. A player's is theirs; the GM can give it to a `person`."""

    do = "add_ready_made"

    sheet: Name
    name: Name | None = None
    person: Name | None = None

    def decide(self, play: Play) -> None:
        sheets = {str(sheet["name"]): sheet for sheet in play.rules.base.ready_made}
        if not (sheet := next((s for name, s in sheets.items() if fold(name) == fold(self.sheet)), None)):
            hint = did_you_mean(self.sheet, sheets)
            raise NotFound(f"These rules have no ready-made character called “{self.sheet}”. {hint}", "names")
        if self.person:
            play.gm_only("give a character to someone")
            play.find("person", self.person, play.state.seated)
        id = play.new_id("c")
        play.run(read(AddCharacter, {**sheet, "name": self.name or sheet["name"]}, play.rules.vocabulary))
        if self.person:
            play.run(TakeCharacter(target=id, person=self.person))
