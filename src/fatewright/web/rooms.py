"""Games that are being played: each is stored, then shown."""

import asyncio
import secrets
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from fatewright.engine import log
from fatewright.engine.commands.cast import TakeCharacter
from fatewright.engine.game import Game, Shown, Step
from fatewright.errors import Refused
from fatewright.model.cast import Person
from fatewright.model.journal import Entry
from fatewright.store.database import Listing, Overtaken, Store

MOST_SEATS = 100


class Room:
    def __init__(self, store: Store, listing: Listing, game: Game) -> None:
        self.listing, self.game = listing, game
        self.online: Counter[str] = Counter()
        self._store = store
        self._turn = asyncio.Lock()
        self._watchers: set[asyncio.Event] = set()
        self._lines: dict[int, list[log.Line]] = {}

    @contextmanager
    def watched(self, seat: str, changed: asyncio.Event) -> Iterator[None]:
        self._watchers.add(changed)
        self.online[seat] += 1
        self._announce()
        try:
            yield
        finally:
            self._watchers.discard(changed)
            self.online[seat] -= 1
            self._announce()

    def lines(self, step: Step, seat: str) -> list[log.Line]:
        if step.entry.number not in self._lines:
            self._lines[step.entry.number] = log.lines(step, self.game.rules.slots.ladder)
        return list(log.seen_by(step, self._lines[step.entry.number], self.game.state, seat))

    async def submit(self, seat: str, command: object, key: str = "", shown: Shown | None = None) -> Entry | None:
        """Decide, store and show a command. One whose key has been seen before does nothing."""
        key = key and f"{seat}/{key}"
        async with self._turn:
            if self.game.has_done(key):
                return None
            entry = self.game.decide(self.game.rules.read(command), seat, key=key, shown=shown, live=True)
            await self._commit(entry)
            return entry

    async def join(self, token: str, name: str, character: str | None) -> None:
        person = Person(f"seat-{secrets.token_hex(4)}", name)
        async with self._turn:
            if len(self.game.state.people) >= MOST_SEATS:
                raise Refused(f"This table has {MOST_SEATS} seats, and all are taken. Ask the GM.", "seats")
            if self._store.person(self.listing.id, token):
                return
            # Decided before sitting down, so that a character who has just been taken changes nothing.
            if character:
                self.game.decide(TakeCharacter(target=character), person.id)
            await self._commit(self.game.seat(person), (token, person.id))
            if character:
                await self._commit(self.game.decide(TakeCharacter(target=character), person.id))

    async def _commit(self, entry: Entry, seating: tuple[str, str] | None = None) -> None:
        # A socket that closes must not part a stored entry from its place in memory.
        await asyncio.shield(asyncio.ensure_future(self._store_then_show(entry, seating)))

    async def _store_then_show(self, entry: Entry, seating: tuple[str, str] | None) -> None:
        game, before = self.game, self.game.state
        try:
            await asyncio.to_thread(self._store.append, self.listing.id, [entry], seating)
        except Overtaken:
            for theirs in self._store.entries(self.listing.id, after=len(game.steps)):
                game.record(theirs)
            self._announce()
            raise
        game.record(entry)
        self._announce()
        if (before.name, before.rules) != (game.state.name, game.state.rules):
            await asyncio.to_thread(self._store.relabel, self.listing.id, game.state.name, game.rules.title)

    def _announce(self) -> None:
        for changed in self._watchers:
            changed.set()


class Rooms:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._open: dict[str, Room] = {}

    def open(self, listing: Listing) -> Room:
        if listing.id not in self._open:
            game = Game(self.store.entries(listing.id), rng=secrets.SystemRandom())
            self._open[listing.id] = Room(self.store, listing, game)
        return self._open[listing.id]

    def create(self, game: Game) -> Listing:
        return self.store.create(game.state.name, game.rules.title, [step.entry for step in game.steps])
