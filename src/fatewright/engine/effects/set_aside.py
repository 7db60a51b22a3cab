"""What a sheet had under other rules, kept so that it returns with them.

A `layout` names the room that the rules give one kind of thing, such as a character's stress tracks. A thing's
`Versions` say what it was in each layout that it has met, oldest first. A new version is always made from the
oldest, so a chain of changes blurs nothing, and a layout that comes back gets its own version back.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property
from typing import Any, Generic, TypeVar
from zlib import crc32

import pydantic

from fatewright.engine.core.play import Play
from fatewright.model.cast import GM, Mark
from fatewright.model.state import KERNEL, State

T = TypeVar("T")
Versions = dict[str, T]
MOST_VERSIONS = 30


def layout(*room: object) -> str:
    return f"{crc32(repr(room).encode(errors='replace')):08x}"


class Kept(Generic[T]):
    """One typed value for each owner, in a mark that only the GM's view holds."""

    def __init__(self, key: str, kind: Any) -> None:
        self._key, self._kind = f"set aside: {key}", kind

    @cached_property
    def _adapter(self) -> pydantic.TypeAdapter[T]:
        return pydantic.TypeAdapter(self._kind)

    def get(self, state: State, owner: str) -> T | None:
        written = state.mark(owner, KERNEL, self._key)
        return self._adapter.validate_json(written) if isinstance(written, str) else None

    def put(self, play: Play, owner: str, value: T | None) -> None:
        if value:
            written = self._adapter.dump_json(value, exclude_defaults=True).decode()
            play.set_mark(Mark(owner, KERNEL, self._key, written, audience=GM))
        else:
            play.clear_mark(owner, KERNEL, self._key)


def latest(versions: Versions[T]) -> Versions[T]:
    """The oldest version, and as many of the newest as are kept."""
    oldest, *later = versions.items()
    return dict((oldest, *later[-MOST_VERSIONS:]))


def worth_keeping(versions: Versions[T]) -> Versions[T]:
    """Nothing, if the thing is the same everywhere."""
    oldest, *later = versions.values()
    return latest(versions) if any(version != oldest for version in later) else {}


def converted(
    play: Play,
    kept: Kept[Versions[T]],
    owner: str,
    value: T,
    was: str,
    now: str,
    convert: Callable[[T], T],
    *,
    misfit: bool = False,
) -> T:
    """A value's version for the layout `now`. One that has been changed in play counts as new.

    A `misfit` had no place in the old layout, so converting would never lead back to it.
    """
    versions = kept.get(play.state, owner) or {}
    if was not in versions or versions[was] != value:
        versions = {was: value}
    needed = misfit or len(versions) > 1
    if now not in versions:
        versions[now] = convert(next(iter(versions.values())))
    kept.put(play, owner, latest(versions) if needed else worth_keeping(versions))
    return versions[now]


def place(
    things: Sequence[Versions[T | None]],
    now: str,
    spot: Callable[[T], Hashable],
    *searches: Callable[[T], Iterable[T]],
) -> None:
    """Give each thing a version for the layout `now`, with no two in one `spot`.

    Each has its old spot if it can, else the first free one that a search finds, else None: it is set aside.
    """
    taken: set[Hashable] = set()

    def settled(thing: Versions[T | None], choices: Iterable[T]) -> bool:
        thing[now] = found = next((choice for choice in choices if spot(choice) not in taken), None)
        taken.update(() if found is None else [spot(found)])
        return found is not None

    oldest = [next(version for version in thing.values() if version is not None) for thing in things]
    left = []
    for thing, first in zip(things, oldest, strict=True):
        if now not in thing or ((old := thing[now]) is not None and not settled(thing, [old])):
            thing[now] = None
            left.append((thing, first))
    for search in searches:
        left = [(thing, first) for thing, first in left if not settled(thing, search(first))]
