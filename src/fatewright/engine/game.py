"""A game: its history, the state that the history adds up to, and undo."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random

from fatewright.engine.books import payoffs
from fatewright.engine.commands.scenes import StartSession
from fatewright.engine.commands.table import Undo
from fatewright.engine.inputs import Command
from fatewright.engine.offer import counted
from fatewright.engine.offers.rolls import anyone_can_change
from fatewright.engine.play import Play
from fatewright.engine.ruleset import RulesEntry, Ruleset
from fatewright.engine.view import revision, view
from fatewright.errors import NotYours, Refused
from fatewright.model import events as e
from fatewright.model.apply import apply
from fatewright.model.cast import GM, Person
from fatewright.model.journal import Entry, Fact
from fatewright.model.pending import Roll
from fatewright.model.state import State

HOST = Person("host", "The GM")
"""Whoever made the game, and its first GM."""


@dataclass(frozen=True, slots=True)
class Shown:
    """What a page showed beside a command. If either has changed since, the command is refused."""

    price: int | None = None
    watches: str = ""
    revision: int = 0


@dataclass(slots=True)
class Step:
    entry: Entry
    before: State
    undone: bool = False


class Game:
    def __init__(self, entries: Iterable[Entry] = (), rng: Random | None = None) -> None:
        self.rng = rng or Random()
        self.state = State()
        self.steps: list[Step] = []
        self._standing: list[Step] = []
        self._keys: set[str] = set()
        self._rules: tuple[object, Ruleset] | None = None
        for entry in entries:
            self.record(entry)

    @classmethod
    def new(cls, rules: Sequence[RulesEntry], name: str = "", rng: Random | None = None) -> "Game":
        """A game in its first session and scene, with nobody in the cast."""
        game = cls(rng=rng)
        events = (e.RulesChosen(Ruleset(rules).choices), e.PersonSeated(HOST), e.GmChanged(HOST.id), e.GameNamed(name))
        game.record(Entry(1, HOST.id, "new_game", tuple(Fact(event, "new_game") for event in events), fixed=True))
        game.do(StartSession(), fixed=True)
        return game

    @property
    def rules(self) -> Ruleset:
        if not self._rules or self._rules[0] is not self.state.rules:
            self._rules = (self.state.rules, Ruleset(self.state.rules))
        return self._rules[1]

    def do(self, command: Command, seat: str | None = None, *, fixed: bool = False) -> Entry:
        """Decide and record at once, as the GM unless a seat is given."""
        entry = self.decide(command, self.state.gm if seat is None else seat, fixed=fixed)
        self.record(entry)
        return entry

    def decide(
        self,
        command: Command,
        seat: str,
        *,
        key: str = "",
        shown: Shown | None = None,
        live: bool = False,
        fixed: bool = False,
    ) -> Entry:
        """What a command would do. Nothing changes until the entry is recorded.

        At a `live` table, a roll that nobody can change any more closes by itself.
        """
        if isinstance(command, Undo):
            facts = [Fact(e.Undone(self.undoable(seat, command.entry).entry.number), command.do)]
        else:
            facts = self._play(command, seat, shown or Shown(), live)
        return Entry(len(self.steps) + 1, seat, command.do, tuple(facts), key, fixed)

    def seat(self, person: Person) -> Entry:
        """Someone sits down. That is no move in the game, so undo passes over it."""
        return Entry(len(self.steps) + 1, person.id, SEAT, (Fact(e.PersonSeated(person), SEAT),))

    def record(self, entry: Entry) -> None:
        step = Step(entry, self.state)
        self.steps.append(step)
        self._keys.add(entry.key)
        if entry.facts and isinstance(entry.facts[0].event, e.Undone):
            self._take_back(self._standing.pop())
            return
        self._apply(entry)
        if entry.facts and entry.do not in _OUTSIDE_PLAY:
            self._standing.append(step)

    def has_done(self, key: str) -> bool:
        return bool(key) and key in self._keys

    def undoable(self, seat: str, number: int | None = None) -> Step:
        """The step that undo would take back for this seat."""
        if not self._standing or self._standing[-1].entry.fixed:
            raise Refused("There is nothing to undo.", "undo")
        step = self._standing[-1]
        if number not in (None, step.entry.number):
            raise Refused("Something else has happened since. Look at the log, and try again.", "undo")
        if seat != self.state.gm:
            if step.entry.seat != seat:
                raise NotYours("Someone else has acted since. Ask the GM to undo it.", "undo")
            if any(isinstance(fact.event, e.DiceFell | e.DiceThrown) for fact in step.entry.facts):
                raise NotYours("The dice have fallen. Ask the GM to undo it.", "undo")
        return step

    def _apply(self, entry: Entry) -> None:
        for fact in entry.facts:
            self.state = apply(self.state, fact.event)

    def _take_back(self, step: Step) -> None:
        step.undone = True
        self.state = replace(step.before, people=self.state.people, notes=self.state.notes)

    def _play(self, command: Command, seat: str, shown: Shown, live: bool) -> list[Fact]:
        if shown.watches and revision(view(self.state, seat), shown.watches) != shown.revision:
            raise Refused("That changed just before you acted, so nothing was done. Look again.", STALE)
        play = Play(self.state, self.rules, seat, self.rng)
        play.run(command)
        if None not in (shown.price, play.price) and shown.price != play.price:
            raise Refused(
                f"That now costs {counted(play.price or 0, 'fate point')}, so nothing was done. Look again.", STALE
            )
        for roll in play.state.waiting(Roll) if live else ():
            if roll.id in play.state.pending and not anyone_can_change(play.state, play.rules, roll):
                payoffs.close(play, roll)
        secret = all(fact.audience for fact in play.facts)
        overrides = (
            Fact(e.RuleOverridden(rule), rule, GM if secret else "") for rule in dict.fromkeys(play.overridden)
        )
        return [*overrides, *play.facts]


SEAT, STALE = "seat", "stale"
_OUTSIDE_PLAY = (SEAT, "name_seat", "write_notes")
"""Who is here and their private notes are nobody's to undo."""
