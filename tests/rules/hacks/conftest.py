import pytest
from seated import Seated

from fatewright.engine.effects import sheets


class HackTable(Seated):
    """Each player character has a seat, which goes by the character's name."""

    def __init__(self, rules, *cast):
        super().__init__(rules, cast, seed=1)
        for sheet in cast:
            if "npc" not in sheet:
                self.sit(sheet["name"], plays=sheet["name"])

    def offers(self, seat=None, about=None):
        """By label. `about` keeps those on one aspect."""
        return self.offered(seat, **({"aspect": self.id_of(about)} if about else {}))

    def tap(self, label, seat=None, about=None, **answers):
        """At a live table, where a roll that nobody can change closes by itself."""
        offer = self.offers(seat, about)[label]
        assert set(answers) <= {"dice", *(ask.field for ask in offer.asks)}
        command = self._game.rules.read(offer.command.written() | answers)
        self._game.record(self._game.decide(command, seat or self.state.gm, live=True))

    def shown(self, name=None):
        """The badges of a character or an aspect; else of the table and all that is waiting."""
        things = {c.name: c for c in self.state.characters.values()} | {a.text: a for a in self.state.aspects.values()}
        subjects = [things[name]] if name else [None, *self.state.pending.values()]
        return [text for subject in subjects for text in self.badges(subject)]

    def sheet_warnings(self, name):
        return " ".join(sheets.warnings(self.state, self._game.rules, self.sheet(name)))

    def soaks(self, name):
        """What each slot soaks, but for those that overwrite an aspect."""
        lasting = self._game.rules.slots.lasting
        return [slot.soaks for slot in self.sheet(name).slots if not lasting.severity(slot.severity).overwrites]

    def stands(self, key):
        return self.summary()["roll"][key]

    def held_on(self, aspect):
        """Its free invokes, or None if it is not in play."""
        return self.summary()["aspects"].get(aspect, {}).get("free_invokes")


@pytest.fixture
def seated():
    return HackTable
