"""How fast one seat may go. Every allowance is far above play, and refills by itself."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from fatewright.errors import Refused
from fatewright.table.rooms import Room


@dataclass(frozen=True, slots=True)
class Rate:
    burst: float
    a_second: float
    excess: str


MESSAGES = Rate(1000, 20, "sent too much at once")
"""Commands, panels, pings and portraits."""
CHAT = Rate(120, 1, "said too much at once")
PAGES = Rate(200, 1, "asked for too many pages at once")
"""Pages, files, uploads and new sockets."""
JOINS = Rate(40, 1 / 15, "tried to join too many times")
"""From one address, which may be a whole classroom."""
WORK = Rate(30, 0.2, "kept the server busy for too long")
"""Seconds of processor time, since a few costly messages do the harm of many cheap ones."""

MOST_SOCKETS, MOST_TV_SOCKETS = 20, 50
TV = "tv"

_MOST_CHARGED = 5
_CHARACTERS_EACH = 2000
_BREATH = 0.05
_ROUNDING = 0.001
_MOST_TRACKED = 1000

_full_at: WeakKeyDictionary[Room, dict[tuple[str, Rate], float]] = WeakKeyDictionary()
"""When each allowance will be whole again."""


class TooFast(Refused):
    pass


def take(room: Room, who: str, rate: Rate) -> None:
    """Use one of an allowance, or refuse."""
    _check(room, who, rate)
    _charge(room, who, rate, 1)


async def admit(room: Room, seat: str, length: int = 0) -> None:
    """One more message from a socket. A long one counts as several, or one seat could soon fill the disk."""
    try:
        _check(room, seat, WORK)
        take(room, seat, MESSAGES)
        _charge(room, seat, MESSAGES, length // _CHARACTERS_EACH)
    except TooFast:
        # Nothing more is read meanwhile, so a flood is slowed as well as refused.
        await asyncio.sleep(_BREATH)
        raise


@contextmanager
def working(room: Room, seat: str) -> Iterator[None]:
    began = time.thread_time() + room.seconds_in_threads
    try:
        yield
    finally:
        # Other tables' work runs while this seat's waits, so a slow phone could be charged for any amount of it.
        _charge(room, seat, WORK, min(time.thread_time() + room.seconds_in_threads - began, _MOST_CHARGED))


def crowding(room: Room, seat: str) -> str:
    most = MOST_TV_SOCKETS if seat == TV else MOST_SOCKETS
    if room.here[seat] >= most:
        return f"This table is open on {most} of your screens already. Close one."
    try:
        take(room, seat, PAGES)
    except TooFast as refusal:
        return str(refusal)
    return ""


def _check(room: Room, who: str, rate: Rate) -> None:
    behind = _full_at.get(room, {}).get((who, rate), 0) - time.monotonic()
    if behind > 0 and (wait := behind - (rate.burst - 1) / rate.a_second) > _ROUNDING:
        seconds = "a second" if wait < 1 else f"{int(wait) + 1} seconds"
        raise TooFast(f"You have {rate.excess}, so nothing was done. Wait {seconds}, and try again.", "limits")


def _charge(room: Room, who: str, rate: Rate, amount: float) -> None:
    now, kept = time.monotonic(), _full_at.setdefault(room, {})
    kept[who, rate] = max(now, kept.pop((who, rate), now)) + amount / rate.a_second
    if len(kept) > _MOST_TRACKED:
        del kept[next(iter(kept))]
