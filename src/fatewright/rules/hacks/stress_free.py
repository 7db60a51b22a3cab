"""Stress-Free, from the Fate System Toolkit."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from fatewright.kit import (
    Character,
    Desk,
    EditCharacter,
    Growth,
    Hack,
    Hit,
    Offer,
    Phase,
    Play,
    Rule,
    Shape,
    Slots,
    State,
    events,
    steady,
    take_out,
)

_TOUGHNESS = (Growth(3, (), extra_slots=1), Growth(4, (), extra_slots=2))


class StressFree(Hack):
    """Nobody has stress boxes, so every hit leaves a mark. Fights are short."""

    name = "stress-free"
    title = "Stress-Free"
    rank = 21
    phase = Phase.LIMIT
    needs = {"stress": "that base has no stress boxes to remove"}

    def fill(self, slots: Slots) -> Slots:
        tracks = (replace(t, boxes=(), growth=_TOUGHNESS if t.skills else ()) for t in slots.stress.tracks)
        return replace(slots, stress=replace(slots.stress, tracks=tuple(tracks), npc_boxes=False))

    def explain(self) -> Iterable[Rule]:
        yield Rule(
            "Stress-Free",
            "There are no stress boxes. A skill that would add some gives an extra mild slot at +3 and two at +4. "
            "Any hit removes a nameless NPC, and a group loses one member for each shift.",
        )

    def shape(self, shape: Shape, state: State, character: Character) -> Shape:
        # A base may have given boxes of its own accord, as to a group.
        return replace(shape, tracks=())

    @steady
    def land(self, play: Play, hit: Hit) -> bool:
        group = play.state.characters[hit.target]
        if not (group.members and play.slots.tier(group).nameless):
            return False
        left = max(0, group.members - hit.size)
        play.emit(events.CharacterChanged(group.id, "members", left))
        if left:
            play.emit(events.Settled(hit, "absorbed"))
        else:
            take_out(play, hit)
        return True

    def variants(self, offer: Offer, desk: Desk) -> Sequence[Offer]:
        return () if isinstance(offer.command, EditCharacter) and offer.asks_for("boxes") else (offer,)
