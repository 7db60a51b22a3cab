"""The state after every hundredth entry, so that a long game opens quickly.

A snapshot is a cache. One that other code wrote, or that cannot be read, is passed over and made again.
"""

import io
import pickle
import zlib
from collections.abc import Sequence
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from hashlib import sha256
from importlib import resources
from typing import NamedTuple

import sqlalchemy as sql

from fatewright.engine.game import Start
from fatewright.model.state import State
from fatewright.store.tables import snapshots

EVERY = 100
_PACKAGES = ("fatewright.model", "fatewright.dice")


@cache
def _stamp() -> str:
    """Of all the code that says what a state is, and how entries add up to one."""
    files = [file for package in _PACKAGES for file in resources.files(package).iterdir() if file.is_file()]
    files += [resources.files("fatewright.engine") / "game.py", resources.files("fatewright.store") / "codec.py"]
    return sha256(b"".join(sorted(file.read_bytes() for file in files))).hexdigest()[:16]


class _Reader(pickle.Unpickler):
    """A database may come from anywhere, so this builds the model's plain values and calls nothing else."""

    def find_class(self, module: str, name: str) -> type:
        if module.rpartition(".")[0] in _PACKAGES and "." not in name:
            found = super().find_class(module, name)
            if isinstance(found, type) and (is_dataclass(found) or issubclass(found, Enum)):
                return found
        raise pickle.UnpicklingError(name)


class Packed(NamedTuple):
    number: int
    state: bytes


def packed(start: Start) -> Packed:
    return Packed(start.number, zlib.compress(pickle.dumps(start.state), 1))


def keep(db: sql.Connection, game: str, run: Sequence[Packed]) -> None:
    """`run` is in order, with no gap."""
    if run:
        between = snapshots.c.number.between(run[0].number, run[-1].number)
        db.execute(snapshots.delete().where(snapshots.c.game == game, between))
        db.execute(snapshots.insert(), [{"game": game, "stamp": _stamp(), **each._asdict()} for each in run])


def outdated(db: sql.Connection, least: int) -> list[str]:
    """The games of at least this many entries whose snapshots were made by other code."""
    s = snapshots.c
    return list(db.scalars(sql.select(s.game).where(s.number == least, s.stamp != _stamp())))


def nearest(db: sql.Connection, game: str, number: int) -> Start:
    """The newest that is no later than this entry, else the very beginning."""
    s = snapshots.c
    query = sql.select(s.number, s.state).where(s.game == game, s.number <= number, s.stamp == _stamp())
    if row := db.execute(query.order_by(s.number.desc()).limit(1)).first():
        try:
            state = _Reader(io.BytesIO(zlib.decompress(row.state))).load()
        except Exception:  # Damaged bytes can raise nearly anything.
            state = None
        if isinstance(state, State):
            return Start(row.number, state)
    return Start()
