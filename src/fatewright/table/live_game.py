"""A game in memory that follows the database. Every change is stored, then shown."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import TypeVar

import sqlalchemy as sql

from fatewright.engine.game import RECENT, Game, OutOfReach, Shown, Start, Step
from fatewright.engine.moves.game.boundaries import LiftBoundary, SetBoundary
from fatewright.errors import FatewrightError, Refused
from fatewright.model.events import GameNamed, RulesChosen
from fatewright.model.journal import Entry
from fatewright.model.state import State
from fatewright.store import history, pictures, receipts, snapshots, tables
from fatewright.store.database import Gone, Listing, News, Overtaken, Store, StoreError

T = TypeVar("T")

_MOST_RACES = 100
_DICE = secrets.SystemRandom()
_log = logging.getLogger("fatewright")


@dataclass(slots=True)
class Change:
    """Something that adds one entry to the log."""

    decide: Callable[[], Entry | None]
    key: str = ""
    """The entry's, by which a retry is known."""
    also: Callable[[sql.Connection], None] | None = None
    """Written in the same transaction."""
    urgent: bool = False
    """It keeps someone safe, so no quota stops it, and if it cannot be stored it is shown meanwhile."""
    receipt: str = ""
    """Stored in place of the key, if the entry must bear no trace of who sent it."""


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
        self._packer = snapshots.Packer()
        self._unsaved: list[Change] = []
        self._stored: State | None = None
        """What the database adds up to, while the game's state shows unsaved changes too."""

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

    async def submit(
        self, seat: str, command: object, key: str = "", shown: Shown | None = None, browser: str = ""
    ) -> Entry | None:
        """Decide, store and show a command. One whose key has been seen before does nothing."""
        # Every command has a key, so that a write whose answer was lost is not made twice.
        key = tables.storable(key or secrets.token_hex(8))

        def decide() -> Entry:
            if (person := self.game.state.people.get(seat)) and person.left:
                raise Refused("You no longer have a seat at this table. Ask the GM.", "seats")
            read = self.game.rules.read(command)
            change.urgent = isinstance(read, SetBoundary)
            return self.game.decide(read, seat, key=change.key, shown=shown, live=True)

        change = Change(decide, f"{seat}/{key}", receipt=receipts.receipt(browser, key))
        return await self._play(change)

    @property
    def has_unsaved(self) -> bool:
        return bool(self._unsaved)

    async def save(self) -> None:
        """Try again to store what has only been shown."""
        async with self._turn:
            with suppress(StoreError):
                await self._store_unsaved()

    def close(self) -> None:
        self.gone = True
        self._announce()

    def _announce(self) -> None:
        self.used = time.monotonic()
        for changed in self._watchers:
            changed.set()

    # Writing

    async def _play(self, change: Change) -> Entry | None:
        # A socket that closes must not part a stored entry from its place in memory.
        return await asyncio.shield(self._in_turn(change))

    async def _in_turn(self, change: Change) -> Entry | None:
        async with self._turn:
            with suppress(StoreError):
                await self._store_unsaved()
            try:
                return await self._until_stored(change)
            except StoreError as error:
                if not change.urgent or isinstance(error, Gone):
                    raise
                _log.warning("A line, a veil or a seat's removal is waiting to be stored. %s", error)
            with self._as_stored():
                if not self._is_unsaved(change.key) and change.decide():
                    self._unsaved.append(change)
            self._announce()
            with suppress(StoreError):
                await self._store_unsaved()
            return None

    async def _store_unsaved(self) -> None:
        while self._unsaved:
            await asyncio.to_thread(self._store.release_reserve)
            # Another server may have done the same meanwhile.
            with suppress(Refused):
                await self._until_stored(self._unsaved[0])
            with self._as_stored():
                del self._unsaved[0]

    @contextmanager
    def _as_stored(self) -> Iterator[None]:
        """Entries are decided and recorded on the stored state. Unsaved changes are laid over it again afterwards."""
        if self._stored:
            self.game.state, self._stored = self._stored, None
        try:
            yield
        finally:
            for change in self._unsaved:
                with suppress(FatewrightError):
                    if not self.game.has_done(change.key) and (entry := change.decide()):
                        self._stored = self._stored or self.game.state
                        self.game.state = self.game.after(entry)

    def _is_unsaved(self, key: str) -> bool:
        return any(key == change.key for change in self._unsaved)

    def _is_stored(self, change: Change) -> bool:
        kept = ((tables.entries, change.key), (tables.receipts, change.receipt))
        return any(self._store.has_key(table, self.id, key) for table, key in kept)

    async def _until_stored(self, change: Change) -> Entry | None:
        """Whoever loses the race for an entry's number catches up and decides again."""
        for lost in range(_MOST_RACES):
            if self.game.has_done(change.key):
                return None
            length = self.game.length
            try:
                with self._as_stored():
                    entry = change.decide()
                if entry:
                    await self._append(entry, change)
                return entry
            except FatewrightError as error:
                if isinstance(error, StoreError) and not isinstance(error, Overtaken):
                    raise
                if lost > 2:
                    # A busy server would else win every time.
                    await asyncio.sleep(_DICE.random() * 0.02)
                await self.catch_up()
                if self.game.length != length:
                    continue
                # Memory holds only the recent keys.
                if await asyncio.to_thread(self._is_stored, change):
                    return None
                if not isinstance(error, Overtaken):
                    raise
        raise Refused("The table is very busy, so nothing was done. Try again.", "busy")

    async def _append(self, entry: Entry, change: Change) -> None:
        # Only by lifting lines could there be no end to setting them.
        allowed = self._most_bytes * (2 if entry.do == LiftBoundary.do else 1)
        if self._bytes > allowed and not change.urgent:
            raise Refused(
                f"This game has filled the {self._most_bytes / 1e6:g} MB that the server allows. "
                "Export the campaign and play it elsewhere, or ask whoever runs the server.",
                "limits",
            )
        row, labels = history.row(self.id, entry), self._labels(entry)

        def whole(db: sql.Connection) -> None:
            if not (entry.seat or receipts.claim(db, self.id, change.receipt)):
                raise Overtaken("That has been done already.")
            history.add(db, [row])
            if labels:
                db.execute(tables.games.update().where(tables.games.c.id == self.id).values(labels))
            if change.also:
                change.also(db)

        alone = entry.seat and not (change.also or labels)
        await (self._store.writer.write(row) if alone else self._change(whole))
        self._record([entry])
        if entry.number % snapshots.EVERY == 0 and self.game.length == entry.number:
            start = Start(entry.number, self._stored or self.game.state)
            asyncio.get_running_loop().run_in_executor(None, self._tidy, start, self.game.reachable)
        await self._reach_back()

    def _labels(self, entry: Entry) -> dict[str, str]:
        """What the home page should say of the game, if this entry changes that."""
        if any(isinstance(fact.event, GameNamed | RulesChosen) for fact in self.game.at_stake(entry)):
            after = self.game.after(entry)
            return {"name": after.name, "rules": Game(start=Start(0, after)).title}
        return {}

    def _tidy(self, start: Start, reachable: list[State]) -> None:
        """Keep a snapshot, and free the pictures that not even undo needs."""
        packed, used = self._packer.packed(start), pictures.used_in(reachable)
        with suppress(StoreError), self._store.database.writing() as db:
            snapshots.keep(db, self.id, [packed])
            pictures.free(db, self.id, used, start.number - RECENT)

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
        with suppress(OutOfReach), self._as_stored():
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
                    with self._as_stored():
                        self.game = deeper
                    self._announce()
