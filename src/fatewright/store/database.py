"""Games in SQLite. A command is one row, so it is stored whole or not at all."""

import secrets
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

import platformdirs
import sqlalchemy as sql
from sqlalchemy.exc import DBAPIError, IntegrityError

from fatewright.errors import FatewrightError
from fatewright.model.journal import Entry
from fatewright.store import codec, tables


class StoreError(FatewrightError):
    pass


class Overtaken(StoreError):
    """Another server wrote this entry's number first."""


@dataclass(frozen=True, slots=True)
class Listing:
    id: str
    invite: str
    name: str
    rules: str
    played: float


def default_path() -> Path:
    return platformdirs.user_data_path("fatewright", appauthor=False) / "games.db"


def _hashed(token: str) -> str:
    return sha256(token.encode()).hexdigest()


class Store:
    def __init__(self, place: str | Path) -> None:
        text = str(place).removeprefix("sqlite:///")
        if "://" in text:
            raise StoreError("Games are kept in SQLite. Give --db a file's path, such as games.db.")
        self.path = Path(text).expanduser()
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StoreError(f"Cannot make the folder {self.path.parent}: {error.strerror}. Choose another.") from None
        # The rollback journal is left on: older SQLite can corrupt a write-ahead log under two writers.
        self._engine = sql.create_engine(sql.URL.create("sqlite", database=str(self.path)))
        self._lock = threading.Lock()
        self._prepare()

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self) -> Iterator[sql.Connection]:
        try:
            with self._lock, self._engine.begin() as connection:
                yield connection
        except IntegrityError:
            raise Overtaken("Another server is playing this game and got there first. Try again.") from None
        except DBAPIError as error:
            raise StoreError(
                f"Cannot use {self.path.name}: {error.orig}. Nothing was changed. "
                "Check that it is a Fatewright database, that it can be written and that the disk has room."
            ) from None

    def _prepare(self) -> None:
        with self._transaction() as db:
            found = set(sql.inspect(db).get_table_names())
            if found and tables.about.name not in found:
                raise StoreError(f"{self.path} holds some other program's data. Give --db another path.")
            version = db.scalar(sql.select(tables.about.c.format)) if found else None
            if version is not None and version > tables.FORMAT:
                raise StoreError(f"{self.path} was saved by a newer Fatewright. Upgrade to open it.")
            if version is None:
                tables.metadata.create_all(db)
                db.execute(tables.about.insert().values(format=tables.FORMAT))

    def create(self, name: str, rules: str, entries: Sequence[Entry]) -> Listing:
        listing = Listing(secrets.token_hex(6), secrets.token_urlsafe(16), name, rules, time.time())
        with self._transaction() as db:
            db.execute(
                tables.games.insert().values(
                    id=listing.id, invite=listing.invite, name=name, rules=rules, played=listing.played
                )
            )
            _insert(db, listing.id, entries)
        return listing

    def append(self, game: str, entries: Sequence[Entry], seating: tuple[str, str] | None = None) -> None:
        """`seating` is a browser's token and the person that it becomes."""
        with self._transaction() as db:
            _insert(db, game, entries)
            db.execute(tables.games.update().where(tables.games.c.id == game).values(played=time.time()))
            if seating:
                db.execute(tables.seats.insert().values(game=game, browser=_hashed(seating[0]), person=seating[1]))

    def relabel(self, game: str, name: str, rules: str) -> None:
        with self._transaction() as db:
            db.execute(tables.games.update().where(tables.games.c.id == game).values(name=name, rules=rules))

    def entries(self, game: str, after: int = 0) -> list[Entry]:
        stored = tables.entries.c
        with self._transaction() as db:
            query = sql.select(tables.entries).where(stored.game == game, stored.number > after)
            rows = db.execute(query.order_by(stored.number)).all()
        try:
            return [Entry(r.number, r.seat, r.command, codec.decode(r.facts), r.key, r.fixed) for r in rows]
        except (ValueError, KeyError, TypeError) as error:
            raise StoreError("This game's history is damaged. Restore the database from a backup.") from error

    def listings(self) -> list[Listing]:
        return self._listings(sql.true())

    def listing(self, game: str) -> Listing | None:
        return next(iter(self._listings(tables.games.c.id == game)), None)

    def invited_to(self, invite: str) -> Listing | None:
        return next(iter(self._listings(tables.games.c.invite == invite)), None)

    def _listings(self, where: sql.ColumnElement[bool]) -> list[Listing]:
        with self._transaction() as db:
            rows = db.execute(sql.select(tables.games).where(where).order_by(tables.games.c.played.desc()))
            return [Listing(*row) for row in rows]

    def person(self, game: str, token: str) -> str | None:
        seats = tables.seats.c
        with self._transaction() as db:
            found: str | None = db.scalar(
                sql.select(seats.person).where(seats.game == game, seats.browser == _hashed(token))
            )
        return found

    def is_host(self, token: str) -> bool:
        with self._transaction() as db:
            return db.scalar(sql.select(tables.hosts).where(tables.hosts.c.browser == _hashed(token))) is not None

    def add_host(self, token: str) -> None:
        if not self.is_host(token):
            with self._transaction() as db:
                db.execute(tables.hosts.insert().values(browser=_hashed(token)))


def _insert(db: sql.Connection, game: str, entries: Sequence[Entry]) -> None:
    rows = [
        {"game": game, "number": e.number, "seat": e.seat, "command": e.do, "key": e.key, "fixed": e.fixed}
        | {"at": time.time(), "facts": codec.encode(e.facts)}
        for e in entries
    ]
    db.execute(tables.entries.insert(), rows)
