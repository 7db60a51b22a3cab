"""Tracks and slots that a sheet brings with it, in place of those that the rules would give."""

import json
from collections.abc import Sequence
from typing import Annotated, Any, Literal

import pydantic

from fatewright.engine.core.inputs import Count, Form, Keyword, Line, Name, Several, fold
from fatewright.engine.core.slots import MENTAL, PHYSICAL, SlotRule
from fatewright.model.cast import Mark, Track
from fatewright.model.state import KERNEL, State

TRACKS, SLOTS = "own tracks", "own slots"
MOST_TRACKS, MOST_BOXES, MOST_SLOTS = 20, 30, 12
MOST_TO_SOAK, MOST_VALUES = 20, 8
"""The boxes that one hit may choose among, and their different values. Every way to cover it is worked out."""
ANY, BY_HAND = "any", "none"


class TrackSheet(Form):
    name: Name
    boxes: Annotated[Several[Annotated[Count, pydantic.Field(ge=1)]], pydantic.Field(max_length=MOST_BOXES)] = ()
    harm: Keyword[Literal["physical", "mental", "any", "none"]] | None = None
    marked: Several[Annotated[Count, pydantic.Field(ge=1)]] = ()
    clears: bool = True

    def made(self, usual: Sequence[Track]) -> Track:
        """What it leaves out is as on the rules' track of that name."""
        like = next((track for track in usual if fold(track.name) == fold(self.name)), Track(self.name, ()))
        harm = like.harm if self.harm is None else None if self.harm == ANY else self.harm
        return Track(like.name, self.boxes or like.boxes, harm)


class SlotSheet(Form):
    severity: Keyword[Name]
    name: Line = ""
    harm: Keyword[Literal["physical", "mental"]] | None = None

    @classmethod
    def _shorthand(cls, data: object) -> object:
        return {"severity": data} if isinstance(data, str) else data


def too_many_to_soak(tracks: Sequence[Track]) -> bool:
    for kind in (PHYSICAL, MENTAL):
        boxes = [box for track in tracks if track.harm in (None, kind) for box in track.boxes]
        if len(boxes) > MOST_TO_SOAK or len(set(boxes)) > MOST_VALUES:
            return True
    return False


def mark_of(id: str, key: str, sheets: Sequence[Form]) -> Mark:
    written = (sheet.model_dump_json(exclude_defaults=True, exclude={"marked"}) for sheet in sheets)
    return Mark(id, KERNEL, key, tuple(written))


def _kept(state: State, id: str, key: str) -> list[dict[str, Any]] | None:
    written = state.mark(id, KERNEL, key)
    return list(map(json.loads, written)) if isinstance(written, tuple) else None


def own_tracks(state: State, id: str) -> list[TrackSheet] | None:
    kept = _kept(state, id, TRACKS)
    return None if kept is None else [TrackSheet(**track) for track in kept]


def clears_with_rest(state: State, id: str, track: Track) -> bool:
    return all(own.clears for own in own_tracks(state, id) or () if fold(own.name) == fold(track.name))


def own_slots(state: State, id: str) -> list[tuple[SlotRule, str | None]] | None:
    kept = _kept(state, id, SLOTS)
    return None if kept is None else [(SlotRule(s["severity"], s.get("name", "")), s.get("harm")) for s in kept]


def has_own(state: State, id: str) -> bool:
    return any(state.mark(id, KERNEL, key) is not None for key in (TRACKS, SLOTS))
