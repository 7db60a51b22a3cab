"""A game: its history, the state that the history adds up to, and undo."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from fatewright.engine.books import archive, names, payoffs
from fatewright.engine.commands.scenes import StartSession
from fatewright.engine.commands.table import Undo
from fatewright.engine.inputs import Command
from fatewright.engine.limits import check_room
from fatewright.engine.offer import counted
from fatewright.engine.offers.rolls import anyone_can_change
from fatewright.engine.play import Play
from fatewright.engine.ruleset import RulesEntry, Ruleset
from fatewright.engine.view import revision, view
from fatewright.errors import Malformed, NotYours, Refused
from fatewright.model import events as e
from fatewright.model.apply import apply
from fatewright.model.archive import recalled_for
from fatewright.model.cast import GM, Person
from fatewright.model.journal import Entry, Fact
from fatewright.model.pending import Roll
from fatewright.model.state import State

HOST = Person("host", "The GM")
"""Whoever made the game, and its first GM."""
RECENT = 60
"""How many steps a game keeps when it is told to forget."""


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


@dataclass(frozen=True, slots=True)
class Start:
    """The state after so many entries."""

    number: int = 0
    state: State = field(default_factory=State)


class RulesMissing(Malformed):
    """A base or hack that the game uses is not installed, or no longer takes its settings."""


class OutOfReach(Exception):
    """An undo names a step from before the game's start. Begin from an earlier one."""


class Game:
    def __init__(self, entries: Iterable[Entry] = (), rng: Random | None = None, start: Start | None = None) -> None:
        start = start or Start()
        self.rng = rng or Random()
        self.state = start.state
        self.length = start.number
        """How many entries there have been, forgotten ones included."""
        self.steps: list[Step] = []
        """Newest last. They are all here unless the game has a `start` or is told to `forget`."""
        self._partial = start.number > 0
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
            try:
                self._rules = (self.state.rules, Ruleset(self.state.rules))
            except Malformed as error:
                raise RulesMissing(
                    "This game's rules cannot be loaded, so it can be read and exported, but not played.",
                    *error.problems,
                ) from None
        return self._rules[1]

    @property
    def title(self) -> str:
        """Of its rules, which need not be installed."""
        try:
            return self.rules.title
        except RulesMissing:
            return " · ".join(choice.name for choice in self.state.rules)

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
        if command.do in _UNSIGNED:
            seat = key = ""
        return Entry(self.length + 1, seat, command.do, tuple(facts), key, fixed)

    def seat(self, person: Person) -> Entry:
        """Someone sits down. That is no move in the game, so undo passes over it."""
        names.check_person(self.state, person)
        return Entry(self.length + 1, person.id, SEAT, (Fact(e.PersonSeated(person), SEAT),))

    def unseat(self, id: str) -> Entry:
        """Someone leaves for good, and their characters are free. Undo passes over that too."""
        played = (c for c in self.state.characters.values() if c.player == id)
        freed = (Fact(e.CharacterChanged(character.id, "player", None), "follow") for character in played)
        left = Fact(e.PersonSeated(replace(self.state.people[id], left=True)), SEAT)
        return Entry(self.length + 1, self.state.gm, SEAT, (left, *freed))

    def record(self, entry: Entry) -> None:
        step = Step(entry, self.state)
        self.state = self.after(entry)
        self.length += 1
        self.steps.append(step)
        self._keys.add(entry.key)
        if undoes(entry):
            self._standing.pop().undone = True
        elif entry.facts and entry.do not in _OUTSIDE_PLAY:
            self._standing.append(step)

    def after(self, entry: Entry) -> State:
        """The state that recording this entry would give."""
        if not (number := undoes(entry)):
            return _applied(self.state, entry)
        if self.needs_more:
            raise OutOfReach
        if self._standing[-1].entry.number != number:
            raise ValueError(f"Entry {number} is not the newest that stands.")
        return _taken_back(self.state, self._standing[-1].before)

    def at_stake(self, entry: Entry) -> tuple[Fact, ...]:
        """The facts that an entry brings about or takes back."""
        return self._standing[-1].entry.facts if undoes(entry) else entry.facts

    def forget(self) -> None:
        """Let go of all but the recent steps. Whoever calls this must watch `needs_more`."""
        self._keys.difference_update(step.entry.key for step in self.steps[:-RECENT])
        self._partial |= len(self._standing) > RECENT
        del self.steps[:-RECENT], self._standing[:-RECENT]

    @property
    def needs_more(self) -> bool:
        """Whether the step that undo would take back is one that this game does not hold."""
        return self._partial and not self._standing

    def has_done(self, key: str) -> bool:
        """Among the steps that it holds."""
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

    def _play(self, command: Command, seat: str, shown: Shown, live: bool) -> list[Fact]:
        if shown.watches:
            seen = recalled_for(view(self.state, seat), shown.watches.partition("/")[0])
            if revision(seen, shown.watches) != shown.revision:
                raise Refused("That changed just before you acted, so nothing was done. Look again.", STALE)
        play = Play(self.state, self.rules, seat, self.rng)
        play.run(command)
        archive.keep_what_was_worked_on(play)
        if play.state.characters is not self.state.characters:
            names.tell_apart(play, self.state)
            archive.put_away(play)
        check_room(self.state, play.state)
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


def undoes(entry: Entry) -> int:
    """The number of the entry that this one takes back, or 0."""
    return event.entry if entry.facts and isinstance(event := entry.facts[0].event, e.Undone) else 0


def walk(entries: Iterable[Entry], undone: Container[int], state: State) -> Iterator[Step]:
    """Steps one at a time. Told which entries will be undone, it need remember no others."""
    befores: dict[int, State] = {}
    for entry in entries:
        if entry.number in undone:
            befores[entry.number] = state
        step = Step(entry, state, entry.number in undone)
        state = _taken_back(state, befores.pop(number)) if (number := undoes(entry)) else _applied(state, entry)
        yield step


def _applied(state: State, entry: Entry) -> State:
    for fact in entry.facts:
        state = apply(state, fact.event)
    return state


def _taken_back(state: State, before: State) -> State:
    if left := {person.id for person in state.people.values() if person.left}:
        cast = {id: replace(c, player=None) if c.player in left else c for id, c in before.characters.items()}
        before = replace(before, characters=cast, gm=state.gm if before.gm in left else before.gm)
    return replace(before, people=state.people, notes=state.notes, boundaries=state.boundaries)


SEAT, STALE = "seat", "stale"
_UNSIGNED = ("set_boundary",)
"""Stored with no trace of who sent them. Sending one twice does nothing, so they need no key."""
_OUTSIDE_PLAY = (SEAT, "name_seat", "write_notes", *_UNSIGNED, "lift_boundary", "secret_roll", "secret_throw")
"""Who is here, their notes and their limits are nobody's to undo. A secret roll must not take a player's undo away."""
