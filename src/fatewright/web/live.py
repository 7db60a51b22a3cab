"""A game in memory that follows the database. Every change is stored, then shown."""

import asyncio
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TypeVar

import sqlalchemy as sql

from fatewright.engine.game import Game, OutOfReach, Shown, Start, Step
from fatewright.errors import Refused
from fatewright.model.events import GameNamed, RulesChosen
from fatewright.model.journal import Entry
from fatewright.store import history, snapshots, tables
from fatewright.store.database import Listing, News, Overtaken, Store, StoreError

T = TypeVar("T")
_Decide = Callable[[], Entry | None]
_Also = Callable[[sql.Connection], None] | None

_MOST_RACES = 100
_DICE = secrets.SystemRandom()


class LiveGame:
    def __init__(self, store: Store, game: str, most_bytes: int = 0) -> None:
        self.id, self._store = game, store
        self._outside = store.outside(game)
        self.game = store.game(game, _DICE)
        """Replaced when undo walks back past its recent steps, so keep no hold on it."""
        self.used = time.monotonic()
        self.gone = False
        self._most_bytes, self._bytes = most_bytes, most_bytes and store.size(game)
        self._turn = asyncio.Lock()
        self._watchers: set[asyncio.Event] = set()
        self._revoked: set[tuple[str, str]] = set()

    @property
    def listing(self) -> Listing:
        """With the current `invite` and `tv` tokens."""
        return self._outside.listing

    @property
    def revision(self) -> int:
        """Changes whenever the chat, the pause, a seat or a link does."""
        return self._outside.revision

    def history(self, after: int = 0) -> Iterator[Step]:
        """Every step after this entry, oldest first. It reads the database, so walk far only in a thread."""
        return self._store.history(self.id, after)

    async def submit(self, seat: str, command: object, key: str = "", shown: Shown | None = None) -> Entry | None:
        """Decide, store and show a command. One whose key has been seen before does nothing."""
        # Every command has a key, so that a write whose answer was lost is not made twice.
        key = tables.storable(f"{seat}/{key or secrets.token_hex(8)}")

        def decide() -> Entry:
            if (person := self.game.state.people.get(seat)) and person.left:
                raise Refused("You no longer have a seat at this table. Ask the GM.", "seats")
            return self.game.decide(self.game.rules.read(command), seat, key=key, shown=shown, live=True)

        return await self._play(key, decide)

    def close(self) -> None:
        self.gone = True
        self._announce()

    def _announce(self) -> None:
        self.used = time.monotonic()
        for changed in self._watchers:
            changed.set()

    # Writing

    async def _play(self, key: str, decide: _Decide, also: _Also = None) -> Entry | None:
        """`also` is written in the same transaction."""
        # A socket that closes must not part a stored entry from its place in memory.
        return await asyncio.shield(self._until_stored(key, decide, also))

    async def _until_stored(self, key: str, decide: _Decide, also: _Also) -> Entry | None:
        """Whoever loses the race for an entry's number catches up and decides again."""
        async with self._turn:
            for lost in range(_MOST_RACES):
                if self.game.has_done(key):
                    return None
                length = self.game.length
                try:
                    if entry := decide():
                        await self._append(entry, also)
                    return entry
                except (Refused, Overtaken) as error:
                    if lost > 2:
                        # A busy server would else win every time.
                        await asyncio.sleep(_DICE.random() * 0.02)
                    await self.catch_up()
                    if self.game.length != length:
                        continue
                    # Memory holds only the recent keys.
                    if await asyncio.to_thread(self._store.has_done, self.id, key):
                        return None
                    if isinstance(error, Refused):
                        raise
            raise Refused("The table is very busy, so nothing was done. Try again.", "busy")

    async def _append(self, entry: Entry, also: _Also) -> None:
        if self._bytes > self._most_bytes:
            raise Refused(
                f"This game has filled the {self._most_bytes / 1e6:g} MB that the server allows. "
                "Export the campaign and play it elsewhere, or ask whoever runs the server.",
                "limits",
            )
        row, labels = history.row(self.id, entry), self._labels(entry)

        def whole(db: sql.Connection) -> None:
            history.add(db, [row])
            if labels:
                db.execute(tables.games.update().where(tables.games.c.id == self.id).values(labels))
            if also:
                also(db)

        await (self._change(whole) if also or labels else self._store.writer.write(row))
        self._record([entry])
        if entry.number % snapshots.EVERY == 0 and self.game.length == entry.number:
            asyncio.get_running_loop().run_in_executor(None, self._snapshot, Start(entry.number, self.game.state))
        await self._reach_back()

    def _labels(self, entry: Entry) -> dict[str, str]:
        """What the home page should say of the game, if this entry changes that."""
        if any(isinstance(fact.event, GameNamed | RulesChosen) for fact in self.game.at_stake(entry)):
            after = self.game.after(entry)
            return {"name": after.name, "rules": Game(start=Start(0, after)).title}
        return {}

    def _snapshot(self, start: Start) -> None:
        packed = snapshots.packed(start)
        with suppress(StoreError), self._store.database.writing() as db:
            snapshots.keep(db, self.id, [packed])

    async def _change(self, write: Callable[[sql.Connection], T]) -> T:
        """Change something outside the log."""

        def store() -> T:
            with self._store.changing(self.id) as db:
                return write(db)

        async def store_then_show() -> T:
            result = await asyncio.to_thread(store)
            # It is stored, so it must not be reported as refused.
            with suppress(StoreError):
                await self.catch_up()
            return result

        return await asyncio.shield(store_then_show())

    # Following

    async def catch_up(self) -> None:
        """Read whatever has been stored since, by any process."""
        self.take(await asyncio.to_thread(self._store.news, self.id, self.game.length, self.revision))
        await self._reach_back()

    def take(self, news: News) -> None:
        self._record(news.entries)
        if news.outside and news.outside.revision > self.revision:
            self._revoked = (self._revoked | self._outside.passes) - news.outside.passes
            self._outside = news.outside
            self._announce()

    def _record(self, stored: list[Entry]) -> None:
        """Any that are here already are passed over, so reading and writing need not take turns."""
        game, length = self.game, self.game.length
        with suppress(OutOfReach):
            for entry in stored:
                if entry.number == game.length + 1:
                    game.record(entry)
                    self._bytes += self._most_bytes and history.size(entry)
        if game.length != length:
            game.forget()
            self._announce()

    async def _reach_back(self) -> None:
        if self.game.needs_more:
            # If this fails, the next look at the database tries again.
            with suppress(StoreError):
                deeper = await asyncio.to_thread(self._store.game, self.id, _DICE)
                if deeper.length >= self.game.length:
                    self.game = deeper
                    self._announce()
