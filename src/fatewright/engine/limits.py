"""What can pile up in a game. Any command may add to a pile, a hack's included, so the piles are checked afterwards."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from fatewright.errors import Refused
from fatewright.model.state import State

MOST_THINGS = 20_000
"""On the table at once. Each event copies what it touches, so this bounds the work of one."""


@dataclass(frozen=True, slots=True)
class Pile:
    part: str
    """The field of the state that holds it."""
    most: int
    refusal: str
    sizes: Callable[[State], Iterable[int]]


def _heaps(keys: Iterable[object]) -> Iterable[int]:
    return Counter(filter(None, keys)).values()


PILES = (
    Pile(
        "pending", 100, "At most {} things can wait at once. Settle or cancel some first.", lambda s: [len(s.pending)]
    ),
    Pile(
        "aspects",
        200,
        "A character or a scene holds at most {} aspects. Remove some first.",
        lambda s: _heaps(a.owner or a.scene or "in play" for a in s.aspects.values()),
    ),
    Pile(
        "characters",
        200,
        "A character holds at most {} stunts, and as many skills. Remove some first.",
        lambda s: (max(len(c.stunts), len(c.skills)) for c in s.characters.values()),
    ),
    Pile(
        "characters",
        200,
        "At most {} characters can be in a scene. Send some off stage first.",
        lambda s: [sum(c.present for c in s.characters.values())],
    ),
    Pile(
        "characters",
        20,
        "A player plays at most {} player characters. Release one first.",
        lambda s: _heaps(c.player for c in s.characters.values() if not c.npc and c.player != s.gm),
    ),
    Pile(
        "zones",
        200,
        "A scene holds at most {} zones. Remove some first.",
        lambda s: _heaps(zone.scene for zone in s.zones.values()),
    ),
    Pile(
        "pools",
        100,
        "A character holds at most {} pools. Empty some first.",
        lambda s: _heaps(owner for owner, _ in s.pools),
    ),
)


def things(state: State) -> int:
    return sum(len(held) for name in state.__slots__ if isinstance(held := getattr(state, name), dict))


def check_room(before: State, after: State) -> None:
    """Only growth is refused, so a game that came in over a limit can still be played and thinned out."""
    for pile in PILES:
        changed = getattr(after, pile.part) is not getattr(before, pile.part)
        if changed and (over := _over(pile, after)) and over > _over(pile, before):
            raise Refused(pile.refusal.format(pile.most), "limits")
    if (held := things(after)) > MOST_THINGS and held > things(before):
        raise Refused(f"A game holds at most {MOST_THINGS:,} things at once. Remove some first.", "limits")


def _over(pile: Pile, state: State) -> int:
    return sum(size - pile.most for size in pile.sizes(state) if size > pile.most)
