"""The tables that this server has open."""

import asyncio
import secrets
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from fatewright.engine.commands.cast import TakeCharacter
from fatewright.engine.game import HOST, Game
from fatewright.errors import Refused
from fatewright.model.cast import Person
from fatewright.model.journal import Entry
from fatewright.store import chat, pictures, seats, tables
from fatewright.store.chat import Message
from fatewright.store.database import Listing, Store, StoreError
from fatewright.store.tokens import hashed
from fatewright.web.live import LiveGame
from fatewright.web.quotas import Quotas

MOST_SEATS = 100
IDLE_SECONDS = 120


class Room(LiveGame):
    """A game, the people at it, and what they share outside its log. Who may do what is for the caller to check."""

    def __init__(self, store: Store, game: str, most_bytes: int, on_arrival: Callable[[str], None]) -> None:
        super().__init__(store, game, most_bytes)
        self.here: Counter[str] = Counter()
        """How many sockets each seat has on this server."""
        self.online: Counter[str] = Counter()
        """Above 0 for a seat that is connected to any server."""
        self._elsewhere: set[str] = set()
        self._on_arrival = on_arrival

    @contextmanager
    def watched(self, seat: str, changed: asyncio.Event) -> Iterator[None]:
        self._watchers.add(changed)
        self._count(seat, +1)
        try:
            yield
        finally:
            self._watchers.discard(changed)
            self._count(seat, -1)

    def _count(self, seat: str, change: int) -> None:
        self.here += Counter({seat: change})
        self._show_who_is_online()
        self._on_arrival(self.id)

    def see_elsewhere(self, connected: set[str]) -> None:
        if connected != self._elsewhere:
            self._elsewhere = connected
            self._show_who_is_online()

    def _show_who_is_online(self) -> None:
        self.online = self.here + Counter(self._elsewhere)
        self._announce()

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

    @property
    def paused(self) -> bool:
        return self._outside.paused

    @property
    def removed(self) -> frozenset[str]:
        """People who are still in the game's history, but have lost their seats."""
        return frozenset(person.id for person in self.game.state.people.values() if person.left)

    @property
    def claimed(self) -> set[str]:
        """People whose seat some browser holds. After an import, that is only the host."""
        return {HOST.id, *self._outside.seats.values()}

    def chat(self, seat: str) -> list[Message]:
        """The recent messages that reach this seat, oldest first."""
        return [message for message in self._outside.chat if message.reaches(seat)]

    def shuts_out(self, token: str, seat: str = "") -> bool:
        """Whether a browser has lost this seat, or a TV, which has none, its link. A socket asks whenever it wakes."""
        return self.gone or (bool(self._revoked) and (hashed(token), seat) in self._revoked)

    async def say(self, seat: str, text: str, to: str | None = None, key: str = "") -> None:
        if to is not None:
            self._person(to)
        await self._change(lambda db: chat.say(db, self.id, seat, to, text, key and f"{seat}/{key}"))

    async def pause(self, paused: bool = True) -> None:
        """It takes no seat, so that nothing can record who asked."""
        update = tables.games.update().where(tables.games.c.id == self.id).values(paused=paused)
        await self._change(lambda db: db.execute(update))

    async def remove_seat(self, person: str) -> None:
        """Their browsers are shut out, and their characters are free."""

        def decide() -> Entry:
            if self._person(person) in (HOST.id, self.game.state.gm):
                raise Refused("The host's seat and the GM's cannot be removed. Choose a player's.", "seats")
            return self.game.unseat(person)

        await self._play("", decide, lambda db: seats.remove(db, self.id, person))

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


class Rooms:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.quotas: Quotas | None = None
        """Set if anyone may create games."""
        self.held: dict[str, Room] = {}
        self.heavy_work = asyncio.Lock()
        """Whole campaigns go in and out one at a time, so that they cannot crowd out play."""
        self.on_arrival: Callable[[str], None] = lambda game: None
        """Told a game's id when someone connects to it or leaves."""

    def open(self, listing: Listing) -> Room:
        if not (room := self.held.get(listing.id)):
            most_bytes = self.quotas.game_bytes if self.quotas and listing.creator else 0
            room = self.held[listing.id] = Room(self.store, listing.id, most_bytes, lambda id: self.on_arrival(id))
        elif self.store.database.shared:
            # Whoever is asking may have sat down a moment ago, on another server.
            with suppress(StoreError):
                room.take(self.store.news(room.id, room.game.length, room.revision))
        room.used = time.monotonic()
        return room

    def create(self, game: Game, creator: str | None = None) -> Listing:
        return self.store.create(game.state.name, game.rules.title, [step.entry for step in game.steps], creator)

    async def delete(self, game: str) -> None:
        await asyncio.to_thread(self.store.delete, game)
        self.close(game)

    def close(self, game: str) -> None:
        """The game has been deleted."""
        if room := self.held.pop(game, None):
            room.close()

    def drop_idle(self) -> None:
        long_ago = time.monotonic() - IDLE_SECONDS
        self.held = {id: room for id, room in self.held.items() if room.here or room.used > long_ago}
