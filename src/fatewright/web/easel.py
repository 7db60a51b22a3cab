"""Drawing a live table again and again, with as little drawn afresh as can be.

A screen is a tree of drawings. Each is kept until something that it read has changed, and one that another screen at
the table has just made is used if this seat would have read the same.
"""

import re
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import Any
from weakref import WeakSet, WeakValueDictionary

from markupsafe import Markup

from fatewright.web.chronicle import Chronicle
from fatewright.web.rooms import Room
from fatewright.web.screen import Screen
from fatewright.web.sight import Facts, look
from fatewright.web.watching import Reads, Watch, differ

Piece = tuple[Callable[..., Any], *tuple[Hashable, ...]]
"""What draws it, and the arguments that follow the screen."""

# Users' text is escaped, so only `kept` can write this.
_GAP = re.compile(r"<!(\d+)>")


@dataclass(frozen=True, slots=True)
class _Drawing:
    reads: Reads
    around: list[str]
    inner: list[Piece]
    """What goes in each gap between the strings around them."""


class _Sitting(Screen):
    """A screen that leaves a gap for each piece that is kept, so that neither depends on what the other reads."""

    pieces: list[Piece]

    def kept(self, macro: Callable[..., str], *about: Hashable) -> str:
        self.pieces.append((macro, *about))
        return Markup(f"<!{len(self.pieces) - 1}>")


class _Gallery:
    """What the screens at one table share. It goes when the last of them does."""

    def __init__(self, room: Room) -> None:
        self.chronicle = Chronicle(room)
        self.easels: WeakSet[Easel] = WeakSet()


_galleries: WeakValueDictionary[Room, _Gallery] = WeakValueDictionary()


class Easel:
    """One screen's drawings."""

    def __init__(self, room: Room, seat: str) -> None:
        self._gallery = _galleries[room] = _galleries.get(room) or _Gallery(room)
        self._seat = seat
        self._facts: Facts = {}
        self._drawings: dict[Piece, _Drawing] = {}
        self._before: dict[Piece, _Drawing] = {}
        self._changed: set[str] = set()
        self._shown: dict[str, int] = {}
        self._gallery.easels.add(self)

    def forget(self, name: str) -> None:
        """Send this fragment next time, changed or not."""
        self._shown.pop(name, None)

    def redraw(self, origin: str, fragments: Mapping[str, Piece]) -> dict[str, str]:
        """The fragments that differ from those last returned."""
        facts = look(self._gallery.chronicle, self._seat, origin)
        was, self._facts = self._facts, facts
        self._changed = {name for name, fact in facts.items() if name != "view" and differ(was.get(name), fact)}
        self._before, self._drawings = self._drawings, {}
        redrawn = {
            name: self._html(piece)
            for name, piece in fragments.items()
            if self._update(piece) or name not in self._shown
        }
        self._before = {}
        changed = {name: html for name, html in redrawn.items() if self._shown.get(name) != hash(html)}
        self._shown.update((name, hash(html)) for name, html in changed.items())
        return changed

    def _update(self, piece: Piece) -> bool:
        """Bring a piece and all inside it up to date. Returns whether any of it was replaced."""
        drawing, replaced = self._before.get(piece), False
        if not drawing or (
            (among := drawing.reads.names & self._changed) and not drawing.reads.hold(self._facts, among)
        ):
            drawing, replaced = self._borrow(piece, drawing) or self._draw(piece), True
        self._drawings[piece] = drawing
        for inner in drawing.inner:
            replaced |= self._update(inner)
        return replaced

    def _borrow(self, piece: Piece, stale: _Drawing | None) -> _Drawing | None:
        tried = [stale]
        for neighbour in self._gallery.easels:
            if (theirs := neighbour._drawings.get(piece)) and all(theirs is not other for other in tried):
                if theirs.reads.hold(self._facts, theirs.reads.names):
                    return theirs
                tried.append(theirs)
        return None

    def _draw(self, piece: Piece) -> _Drawing:
        screen = _Sitting.of(watch := Watch(self._facts))
        screen.pieces = []
        split = _GAP.split(str(piece[0](screen, *piece[1:])))
        watch.reads.done()
        return _Drawing(watch.reads, split[::2], [screen.pieces[int(number)] for number in split[1::2]])

    def _html(self, piece: Piece) -> str:
        drawing = self._drawings[piece]
        parts = [drawing.around[0]]
        for inner, after in zip(drawing.inner, drawing.around[1:], strict=True):
            parts += (self._html(inner), after)
        return "".join(parts)
