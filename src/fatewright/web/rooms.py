"""Games that are being played. Every change is stored, then shown."""

import asyncio
import secrets
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

import sqlalchemy as sql

from fatewright.engine import log
from fatewright.engine.commands.cast import TakeCharacter
from fatewright.engine.game import HOST, RECENT, Game, OutOfReach, Shown, Start, Step
from fatewright.errors import FatewrightError, Refused
from fatewright.model.cast import Person
from fatewright.model.events import GameNamed, RulesChosen
from fatewright.model.journal import Entry
from fatewright.store import chat, history, pictures, seats, snapshots, tables
from fatewright.store.chat import Message
from fatewright.store.database import Listing, Outside, Overtaken, Store, StoreError
from fatewright.store.tokens import hashed

T = TypeVar("T")

MOST_SEATS = 100
_MOST_RACES = 50
_DICE = secrets.SystemRandom()


class Room:
    def __init__(self, store: Store, game: str) -> None:
        self.id, self._store = game, store
        self._outside = store.outside(game)
        self.game = store.game(game, _DICE)
        self.online: Counter[str] = Counter()
        self.used = time.monotonic()
        self._turn = asyncio.Lock()
        self._watchers: set[asyncio.Event] = set()
        self._lines: dict[int, list[log.Line]] = {}
        self._revoked: set[tuple[str, str]] = set()

    @property
    def listing(self) -> Listing:
        """With the current `invite` and `tv` tokens."""
        return self._outside.listing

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

    def _announce(self) -> None:
        self.used = time.monotonic()
        for changed in self._watchers:
            changed.set()

    # The log

    def lines(self, step: Step, seat: str) -> list[log.Line]:
        if (worded := self._lines.get(step.entry.number)) is None:
            if len(self._lines) > 2 * RECENT:
                self._lines.clear()
            worded = self._lines[step.entry.number] = log.lines(step, self.game.rules.slots.ladder)
        return list(log.seen_by(step, worded, self.game.state, seat))

    def history(self, after: int = 0) -> Iterator[Step]:
        """Every step after this entry, oldest first. It reads the database, so walk far only in a thread."""
        return self._store.history(self.id, after)

    async def submit(self, seat: str, command: object, key: str = "", shown: Shown | None = None) -> Entry | None:
        """Decide, store and show a command. One whose key has been seen before does nothing."""
        key = tables.storable(f"{seat}/{key or secrets.token_hex(8)}")

        def decide() -> Entry:
            if seat in self.removed:
                raise Refused("You no longer have a seat at this table. Ask the GM.", "seats")
            return self.game.decide(self.game.rules.read(command), seat, key=key, shown=shown, live=True)

        return await self._play(key, decide)

    async def join(self, token: str, name: str, character: str | None) -> None:
        person = Person(f"seat-{secrets.token_hex(4)}", name)

        def decide() -> Entry | None:
            if self._store.person(self.id, token):
                return None
            if len(self.game.state.people) - len(self.removed) >= MOST_SEATS:
                raise Refused(f"This table has {MOST_SEATS} seats, and all are taken. Ask the GM.", "seats")
            # Decided before sitting down, so that a character who has just been taken changes nothing.
            if character:
                self.game.decide(TakeCharacter(target=character), person.id)
            return self.game.seat(person)

        if await self._play("", decide, lambda db: seats.sit(db, self.id, token, person.id)) and character:
            await self.submit(person.id, TakeCharacter(target=character).written())

    async def _play(
        self, key: str, decide: Callable[[], Entry | None], also: Callable[[sql.Connection], None] | None = None
    ) -> Entry | None:
        # A socket that closes must not part a stored entry from its place in memory.
        return await asyncio.shield(self._until_stored(key, decide, also))

    async def _until_stored(
        self, key: str, decide: Callable[[], Entry | None], also: Callable[[sql.Connection], None] | None
    ) -> Entry | None:
        """Whoever loses a race for an entry's number catches up and decides again."""
        async with self._turn:
            for _ in range(_MOST_RACES):
                if self.game.has_done(key):
                    return None
                length = self.game.length
                try:
                    if entry := decide():
                        await self._append(entry, also)
                    return entry
                except (Refused, Overtaken) as error:
                    # Memory holds only the recent keys, and perhaps not the newest entries.
                    done = bool(key) and await asyncio.to_thread(self._store.has_done, self.id, key)
                    await self.catch_up()
                    if done:
                        return None
                    if isinstance(error, Refused) and self.game.length == length:
                        raise
            raise Refused("The table is very busy, so nothing was done. Try again.", "busy")

    async def _append(self, entry: Entry, also: Callable[[sql.Connection], None] | None) -> None:
        row, labels = history.row(self.id, entry), self._labels(entry)

        def whole(db: sql.Connection) -> None:
            history.add(db, [row])
            if labels:
                db.execute(tables.games.update().where(tables.games.c.id == self.id).values(labels))
            if also:
                also(db)

        await (self._change(whole) if also or labels else self._store.writer.write(row))
        await self._take([entry])
        if self.game.length == entry.number and entry.number % snapshots.EVERY == 0:
            asyncio.get_running_loop().run_in_executor(None, self._snapshot, Start(entry.number, self.game.state))

    def _labels(self, entry: Entry) -> dict[str, str]:
        """What the home page should say of the game, if this entry changes that."""
        if any(isinstance(fact.event, GameNamed | RulesChosen) for fact in self.game.at_stake(entry)):
            after = self.game.after(entry)
            return {"name": after.name, "rules": Game(start=Start(0, after)).title}
        return {}

    def _snapshot(self, start: Start) -> None:
        with suppress(StoreError), self._store.database.writing() as db:
            snapshots.keep(db, self.id, [snapshots.packed(self.id, start)])

    async def _take(self, entries: list[Entry]) -> None:
        """Record entries that are stored, less any that are here already."""
        before = self.game.length
        with suppress(OutOfReach):
            for entry in entries:
                if entry.number == self.game.length + 1:
                    self.game.record(entry)
        if self.game.needs_more:
            # Undo has walked back past all that memory holds.
            deeper = await asyncio.to_thread(self._store.game, self.id, _DICE)
            self.game = deeper if deeper.length >= self.game.length else self.game
        if self.game.length != before:
            self.game.forget()
            self._announce()

    async def catch_up(self) -> None:
        """Read whatever another process has stored."""
        entries = await asyncio.to_thread(self._store.entries, self.id, self.game.length)
        await self._take(entries)
        self._see(await asyncio.to_thread(self._store.outside, self.id))

    # Outside the log. Who may do these is for the caller to check.

    @property
    def paused(self) -> bool:
        return self._outside.paused

    @property
    def revision(self) -> int:
        """Changes whenever the chat, the pause, a seat or a link does."""
        return self._outside.revision

    @property
    def removed(self) -> frozenset[str]:
        """People who are still in the game's history, but have lost their seats."""
        return self._outside.removed

    @property
    def claimed(self) -> set[str]:
        """People whose seat some browser holds. After an import, that is only the host."""
        return {HOST.id, *self._outside.seats.values()}

    def chat(self, seat: str) -> list[Message]:
        """The recent messages that reach this seat, oldest first."""
        return [message for message in self._outside.chat if message.reaches(seat)]

    def shuts_out(self, token: str, seat: str = "") -> bool:
        """Whether a browser has lost this seat, or a TV, which has none, its link. A socket asks whenever it wakes."""
        return bool(self._revoked) and (hashed(token), seat) in self._revoked

    async def say(self, seat: str, text: str, to: str | None = None, key: str = "") -> None:
        if to is not None:
            self._person(to)
        await self._change(lambda db: chat.say(db, self.id, seat, to, text, key and f"{seat}/{key}"))

    async def pause(self, paused: bool = True) -> None:
        """It takes no seat, so that nothing can record who asked."""
        update = tables.games.update().where(tables.games.c.id == self.id).values(paused=paused)
        await self._change(lambda db: db.execute(update))

    async def remove_seat(self, person: str) -> None:
        if self._person(person) in (HOST.id, self.game.state.gm):
            raise Refused("The host's seat and the GM's cannot be removed. Choose a player's.", "seats")
        await self._change(lambda db: seats.remove(db, self.id, person))

    async def offer_seat(self, person: str) -> str:
        """A token for `take_seat`, good once and for `seats.MOVE_SECONDS`. It cannot be shown again."""
        self._person(person)
        return await self._change(lambda db: seats.offer(db, self.id, person))

    async def take_seat(self, token: str, browser: str) -> str:
        """Move a seat to this browser, and say whose it is. The browsers that had it are shut out."""
        return await self._change(lambda db: seats.move(db, self.id, token, browser))

    async def replace_link(self, kind: seats.Link) -> None:
        await self._change(lambda db: seats.replace_link(db, self.id, kind, self._store.secret))

    async def add_picture(self, data: bytes) -> str:
        """Returns its digest."""
        picture = pictures.Picture(data)
        await self._change(lambda db: pictures.add(db, self.id, [picture]))
        return picture.digest

    async def picture(self, digest: str) -> pictures.Picture | None:
        return await asyncio.to_thread(self._store.picture, self.id, digest)

    def _person(self, id: str) -> str:
        if id not in self.game.state.people or id in self.removed:
            raise Refused("That person has no seat at this table. Choose again.", "seats")
        return id

    async def _change(self, write: Callable[[sql.Connection], T]) -> T:
        def store() -> T:
            with self._store.changing(self.id) as db:
                return write(db)

        async def store_then_show() -> T:
            result = await asyncio.to_thread(store)
            # It is stored, so it must not be reported as refused.
            with suppress(FatewrightError):
                self._see(await asyncio.to_thread(self._store.outside, self.id))
            return result

        return await asyncio.shield(store_then_show())

    def _see(self, now: Outside) -> None:
        was = self._outside
        if now.revision > was.revision:
            self._revoked |= was.passes
            self._revoked -= now.passes
            self._outside = now
            self._announce()


class Rooms:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._open: dict[str, Room] = {}

    def open(self, listing: Listing) -> Room:
        if listing.id not in self._open:
            self._open[listing.id] = Room(self.store, listing.id)
        return self._open[listing.id]

    def create(self, game: Game, creator: str | None = None) -> Listing:
        return self.store.create(game.state.name, game.rules.title, [step.entry for step in game.steps], creator)
