"""What is at hand for wording one event."""

from collections.abc import Iterable
from dataclasses import dataclass

from fatewright.dice.ladder import Ladder
from fatewright.model.pending import Roll
from fatewright.model.state import State
from fatewright.text.english import listed


class Who(str):
    """A name within a line."""


class What(str):
    """An aspect's words within a line."""


class Faces(str):
    """Dice within a line, which are read at a glance and so not to be broken."""


Words = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Moment:
    """The table on either side of an event. Things go by the names that they had before it."""

    before: State
    after: State
    cause: str
    ladder: Ladder
    seat: str

    def who(self, id: str | None) -> Who:
        return Who((self.before if id in self.before.characters else self.after).name_of(id))

    def what(self, id: str | None) -> What:
        aspect = self.before.aspects.get(id or "") or self.after.aspects.get(id or "")
        return What(aspect.text if aspect else "an aspect")

    def named(self, id: str) -> str:
        """An aspect, a stunt or anyone."""
        if id in self.after.aspects:
            return self.what(id)
        stunts = (stunt for character in self.after.characters.values() for stunt in character.stunts)
        return next((stunt.name for stunt in stunts if stunt.id == id), None) or self.who(id)

    def names(self, ids: Iterable[str]) -> Who:
        return Who(listed(map(self.who, ids)))

    def roll(self, id: str) -> Roll:
        roll = self.after.pending.get(id) or self.before.pending[id]
        assert isinstance(roll, Roll)
        return roll


def sentence(text: str) -> str:
    """Words that a person typed, closed with a full stop if they left it off."""
    return text if text.endswith((".", "!", "?", "…", "”", '"')) else f"{text}."
