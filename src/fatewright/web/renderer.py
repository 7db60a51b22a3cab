"""Drawing a live table again and again, with as little drawn afresh as can be.

A screen is a tree of drawings. Each is kept until something that it read has changed, and one that another screen at
the table has just made is used if this seat would have read the same.
"""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b
from typing import Any
from weakref import WeakValueDictionary, ref

from jinja2.runtime import Macro
from markupsafe import Markup

from fatewright.engine.core.view import Viewer
from fatewright.screens.facts import Facts, detached, look
from fatewright.screens.read_tracking import Reads, Watch, differ
from fatewright.screens.recent_log import RecentLog
from fatewright.screens.screen import Screen
from fatewright.table.rooms import Room
from fatewright.table.threads import Stopwatch

Piece = tuple[Callable[..., str], *tuple[Any, ...]]
"""What draws it, and the arguments that follow the screen."""
_NO_PIECES: Mapping[str, Piece] = {}
_MOST_KEPT_CHARACTERS = 2_000_000


@dataclass(frozen=True, slots=True)
class _Drawing:
    piece: Piece
    reads: Reads
    digest: bytes
    """Of its HTML. The browser holds that, and a copy here would be a sixth of a table's memory."""
    inner: Mapping[str, Piece]


class _RecentHtml(dict[bytes, str]):
    """The HTML of the newest drawings at any table, by digest. A table's other screens borrow it at once or never."""

    _characters = 0

    def keep(self, digest: bytes, html: str) -> None:
        if self._characters > _MOST_KEPT_CHARACTERS:
            self.clear()
            self._characters = 0
        self._characters += len(html)
        self[digest] = html


_recent_html = _RecentHtml()


class _GappedScreen(Screen):
    """A screen that leaves a named gap for each kept piece, so that neither depends on what the other reads."""

    inner: dict[str, Piece]

    def kept(self, macro: Callable[..., str], *ids: str) -> str:
        name, piece, gap = _gap(macro, *ids)
        self.inner[name] = piece
        return gap


@lru_cache(maxsize=4096)
def _gap(macro: Macro, *ids: str) -> tuple[str, Piece, Markup]:
    name = "/".join((macro.name, *ids))
    # Users' text is escaped, so nothing else can look like this. pieces.js fills it in.
    return name, (macro, *ids), Markup(f"<!{name}>")


class _Shared:
    """What the screens at one table share. It goes when the last of them does."""

    def __init__(self, room: Room) -> None:
        self.recent_log = RecentLog(room)
        self.renderers: list[ref[Renderer]] = []
        self.long_drawing = asyncio.Lock()
        """One at a time, so that a table takes one thread and its other screens can borrow what was drawn."""


_shared: WeakValueDictionary[Room, _Shared] = WeakValueDictionary()


class Renderer:
    """One screen's drawings."""

    def __init__(self, room: Room, seat: str) -> None:
        self._shared = _shared[room] = _shared.get(room) or _Shared(room)
        self._seat, self._viewer = seat, Viewer(seat)
        self._facts: Facts = {}
        self._drawings: dict[str, _Drawing] = {}
        self._quick: Mapping[str, Piece] | None = None
        """The fragments that it drew last, if that was quick."""
        self._shared.renderers = [*(renderer for renderer in self._shared.renderers if renderer()), ref(self)]

    def forget(self, name: str) -> None:
        """Send this piece next time, changed or not."""
        self._drawings.pop(name, None)

    async def news(self, origin: str, fragments: Mapping[str, Piece]) -> dict[str, str]:
        """As `redraw`, but in a thread unless it is likely to be quick. Leave this renderer alone meanwhile."""
        room, watch = self._shared.recent_log.room, Stopwatch()

        def redraw(facts: Facts | None = None) -> dict[str, str]:
            with watch:
                return self.redraw(origin, fragments, facts)

        if fragments == self._quick and not room.is_large:
            news = redraw()
        else:
            async with self._shared.long_drawing:
                facts = detached(self._look(origin))
                news = await room.in_thread(lambda: redraw(facts))
        self._quick = fragments if watch.was_quick else None
        return news

    def redraw(self, origin: str, fragments: Mapping[str, Piece], facts: Facts | None = None) -> dict[str, str]:
        """The pieces, by name, that the screen does not hold already. Given `facts`, it does not look at the room."""
        facts = facts or self._look(origin)
        was, before, drawings, news = self._facts, self._drawings, {}, {}
        changed = {name for name, fact in facts.items() if was.get(name) is not fact and name != "view"}
        changed = {name for name in changed if differ(was.get(name), facts[name])}
        wanted = [fragments]
        for pieces in wanted:
            for name, piece in pieces.items():
                drawing = old = before.get(name)
                if (
                    not drawing
                    or drawing.piece != piece
                    or not (changed.isdisjoint(drawing.reads.names) or drawing.reads.hold(facts, changed))
                ):
                    drawing, html = self._borrow(facts, name, piece, old) or _draw(facts, piece)
                    if not old or old.digest != drawing.digest:
                        news[name] = html
                drawings[name] = drawing
                if drawing.inner:
                    wanted.append(drawing.inner)
        self._facts, self._drawings = facts, drawings
        return news

    def _look(self, origin: str) -> Facts:
        return look(self._shared.recent_log, self._seat, origin, self._viewer)

    def _borrow(self, facts: Facts, name: str, piece: Piece, stale: _Drawing | None) -> tuple[_Drawing, str] | None:
        tried = {id(stale)}
        for renderer in self._shared.renderers:
            if (neighbour := renderer()) and (theirs := neighbour._drawings.get(name)) and id(theirs) not in tried:
                html = _recent_html.get(theirs.digest)
                if html is not None and theirs.piece == piece and theirs.reads.hold(facts, theirs.reads.names):
                    return theirs, html
                tried.add(id(theirs))
        return None


def _draw(facts: Facts, piece: Piece) -> tuple[_Drawing, str]:
    screen = _GappedScreen.of(watch := Watch(facts))
    screen.inner = {}
    encoded = str(piece[0](screen, *piece[1:])).encode(errors="replace")
    _recent_html.keep(digest := blake2b(encoded, digest_size=15).digest(), html := encoded.decode())
    return _Drawing(piece, watch.reads(), digest, screen.inner or _NO_PIECES), html
